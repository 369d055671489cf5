# Time these beside a chess program.
format: 1
cases:
  - name: start
    variant: chess
    perft: {6: 119060324}
    benchmark: true
    source: Stockfish 15.1
  - name: Kiwipete
    variant: chess
    fen: r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1
    perft: {5: 193690690}
    benchmark: true
    source: Stockfish 15.1
  - name: middlegame
    variant: chess
    fen: r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10
    perft: {5: 164075551}
    benchmark: true
    source: Stockfish 15.1
  - name: closed middlegame
    variant: chess
    fen: r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8
    perft: {5: 40340011}
    benchmark: true
    source: Stockfish 15.1
  - name: rook ending
    variant: chess
    fen: 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1
    perft: {7: 178633661}
    benchmark: true
    source: Stockfish 15.1
