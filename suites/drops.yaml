# Chess with pieces in hand, which are dropped or gated in.
format: 1
variants:
  crazyhouse:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1
    drops: {captures: true, zones: {p: 2..-2}}
  loop:
    extends: crazyhouse
    drops: {keep_promotion: true}
  chessgi:
    extends: loop
    drops: {zones: {p: 1..-2}}
  capahouse:
    extends: capablanca
    start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1
    drops: {captures: true, zones: {p: 2..-2}}
  # One board of two: captures go to a partner, so the hands only shrink.
  bughouse:
    extends: crazyhouse
    drops: {captures: false}
  koedem:
    extends: bughouse
    pieces:
      k: {name: Commoner, royal: none}
    forced_drop: k
    extinction: {pieces: k, opponent_has: 2}
  pocketknight:
    extends: bughouse
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1
  dragon:
    extends: bughouse
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1
    pieces:
      d: {name: Archbishop, betza: BN}
    drops: {zone: 1}
    promotion: {to: d q r b n}
  placement:
    extends: bughouse
    start: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1
    drops: {zone: 1, opposite_colours: b}
    forced_drop: all
    castling: {after_drop: true, king_file: e}
  seirawan:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1
    pieces:
      h: {name: Archbishop, betza: BN}
      e: {name: Chancellor, betza: RN}
    gating: true
    promotion: {to: h e q r b n}
  shouse:
    extends: seirawan
    drops: {captures: true, zones: {p: 2..-2}}
cases:
  - name: crazyhouse start
    variant: crazyhouse
    perft: [20, 400, 8902, 197281, 4888832]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4)
  - name: crazyhouse middlegame
    variant: crazyhouse
    fen: r1b1k2r/ppp2ppp/2n1p3/q2pP3/1b1P4/2NB4/PPP2PPP/R1BQK2R[Nn] w KQkq - 0 10
    perft: [69, 4624, 242418, 13044219]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse position 1
    variant: crazyhouse
    fen: 2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - - 0 1
    perft: [301, 75353]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 2
    variant: crazyhouse
    fen: 2k5/8/8/8/8/8/8/4K3[Qn] w - - 0 1
    perft: [67, 3083, 88634]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 3
    variant: crazyhouse
    fen: r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq - 0 1
    perft: [42, 1347, 58057]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 4
    variant: crazyhouse
    fen: r2Nk2r/ppp1b2p/q1n1pppn/1b1p4/NP1PQ1p1/5P1B/P1P1P2P/1RB1K2R[] w Kkq - 0 18
    perft: [43, 1570, 73434]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 5
    variant: crazyhouse
    fen: 1b1rk2r/P1n2b1p/2p3qP/p1pp3P/P2B1Pp1/n1bRP3/N1R5/2nK4[qpppp] b - - 1 122
    perft: [107, 3004]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: loop start
    variant: loop
    perft: [20, 400, 8902, 197281]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 1
    variant: loop
    fen: 5R2/2p1Nb2/2B4k/6p1/8/P3PP2/1PPqR3/3R1BKn[QBNPPPPrrrnppp] b - - 1 1
    perft: [157, 31983]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 2
    variant: loop
    fen: r3k1Nr/pp3p1p/n2Bp1p1/1q1b4/1Q4P1/N6N/1pP1PP1P/R3KB1R[BPPpp] b KQkq - 1 20
    perft: [73, 7202]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 3
    variant: loop
    fen: 1k6/1N4p1/1PP2BPP/r1P2n2/PRPP2Pp/1pPbn1r1/2RN2B1/BK2Q3[QPPp] w - - 3 89
    perft: [99, 4644]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi start
    variant: chessgi
    perft: [20, 400, 8902, 197281]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 1
    variant: chessgi
    fen: 5Rp1/2p1Nb2/2B4k/6p1/8/P3PP2/1PPqR3/3R1BKn[QBNPPPPrrrnpp] b - - 1 48
    perft: [161, 32816]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 2
    variant: chessgi
    fen: r3kr2/p4pb1/b2p1npb/4n1p1/2N5/1PPP4/4RPPP/3QKBNR[QPPppp] b q - 3 17
    perft: [58, 5739]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 3
    variant: chessgi
    fen: 2pk1bQr/2p1pB2/p4P2/1pN1P1p1/6qp/2P1P1B1/RPKPP1PP/1NB4R[RNn] w - - 1 28
    perft: [117, 6178]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: capahouse start
    variant: capahouse
    perft: [28, 784, 25228]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse position 1
    variant: capahouse
    fen: rn2qkc1nr/1pp1bB1pp1/p3pp2p1/9p/10/N3P3P1/1PPP2PP1P/R4KB1NR[CABPPaqp] w KQkq - 0 15
    perft: [220, 36104]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse position 2
    variant: capahouse
    fen: 1QC7/6kP2/2n5Q~P/1p5a2/3pr~1A2n/p3b3p1/PrpR4r1/RbK2C4[QBbnnpppppppppp] w - - 1 116
    perft: [190, 28448]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse start
    variant: bughouse
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse position 1
    variant: bughouse
    fen: r3kbnr/pp1bpppp/2np4/8/8/B2P1P2/PPPKP1PP/R2Q1BNR[] b kq - 2 7
    perft: [31, 771, 23885]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse position 2
    variant: bughouse
    fen: 3N~1br~1/2B~5/2B5/P4k2/5Nb1/8/5K2/1N5R[] w - - 3 67
    perft: [47, 801, 33496]
    source: Fairy-Stockfish c19b5f6
  - name: koedem start
    variant: koedem
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 1
    variant: koedem
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR[KQ] w kq - 0 1
    perft: [34]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 2
    variant: koedem
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR[Q] w KQkq - 0 1
    perft: [54]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 3
    variant: koedem
    fen: r1b1k2r/p1ppqp1p/6p1/1pn1p2n/1b1P2P1/N3Q3/PPPBPPBP/R3K1NR[] b KQkq - 1 11
    perft: [41, 1811, 74743]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 4
    variant: koedem
    fen: r1b1N~3/7r/n5R~p/3N~3P/1q~6/q~7/P7/4q~1N1[] b - - 3 39
    perft: [70, 1958, 136458]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight start
    variant: pocketknight
    perft: [52, 2565, 88617]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pocketknight position 1
    variant: pocketknight
    fen: rnbqkbnr/pp4pp/3p1p2/8/1PBpP2P/7N/1PPP1PP1/RNBQK2R[] w KQkq - 0 9
    perft: [42, 1134, 46182]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pocketknight position 2
    variant: pocketknight
    fen: 1r1qkb1r/p2ppR2/bp4B1/8/2p2p2/1PP5/PP1K1P2/R2Q4[] w - - 0 20
    perft: [36, 717, 26689]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: dragon start
    variant: dragon
    perft: [20, 400, 8982]
    source: Fairy-Stockfish c19b5f6
  - name: dragon position 1
    variant: dragon
    fen: rnbqk2r/1pp1ppb1/p4n1p/3p4/PP1P1P2/2P5/4P1PP/RN1QKBNR[Dd] b KQkq - 0 7
    perft: [33, 788, 26200]
    source: Fairy-Stockfish c19b5f6
  - name: dragon position 2
    variant: dragon
    fen: n3k3/np6/3PP3/p4RBp/d3P3/1b1N2R1/PbD5/3K4[] b - - 2 48
    perft: [28, 1139, 32127]
    source: Fairy-Stockfish c19b5f6
  - name: placement start
    variant: placement
    perft: [40, 1600, 50560]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 1
    variant: placement
    fen: rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/QR1BKNN1[RBk] w - - 0 1
    perft: [2, 2, 2, 40, 800, 17804]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 2
    variant: placement
    fen: 1n1r1q2/pppppppp/8/8/8/8/PPPPPPPP/1N1B1R1N[KQRBkrbbn] b - - 0 4
    perft: [17, 272, 2816, 25344, 145152]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 3
    variant: placement
    fen: r3k3/pppppppp/8/8/8/8/PPPPPPPP/R6R[Kr] w q - 0 1
    perft: [6, 36, 828, 18492]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 4
    variant: placement
    fen: br1nk2r/Q1B1qppp/3p3n/1p1Pp3/3N4/1P5N/P1P1PPPP/RKbB4[] b k - 1 24
    perft: [37, 1243, 45101]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 5
    variant: placement
    fen: kb5r/p1R4p/1P6/3nP1p1/bPQ1B3/6P1/7P/Bn4RK[] w - - 0 31
    perft: [50, 1052, 52780]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan start
    variant: seirawan
    perft: [28, 784, 24830, 782599]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 1
    variant: seirawan
    fen: reb1k2r/ppppqppp/2nb1n2/4p3/4P3/N1P2N2/PB1PQPPP/RE2KBHR[h] b KQkqc - 3 7
    perft: [35, 876, 30174, 890467]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 2
    variant: seirawan
    fen: qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN[EHeh] w GDABCEFHgdabcefh - 0 1
    chess960: true
    perft: [26, 676, 21170]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan position 3
    variant: seirawan
    fen: rhk3n1/2p5/n4pr1/2Q1p3/8/5q1P/PP2PP1P/R3KB1R[] w KQ - 2 26
    perft: [35, 1286, 39895]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 4
    variant: seirawan
    fen: 5bk1/p1p3p1/3pp2p/2E2p2/1pP2Nh1/4P3/P4P2/R3KNq1[] b Q - 1 29
    perft: [30, 815, 25716]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shouse start
    variant: shouse
    perft: [92, 7944, 546694]
    source: Fairy-Stockfish c19b5f6
  - name: shouse position 1
    variant: shouse
    fen: r1bqk2r/ppppnp1p/3b4/3np1e1/2BNP2p/5Q2/PPPP1PP1/RNB1K2R[EHPh] w KQBCkqcd - 0 10
    perft: [162, 12196]
    source: Fairy-Stockfish c19b5f6
  - name: shouse position 2
    variant: shouse
    fen: 4k2r/1b2Nh1p/3e1p1b/1pe1p1p1/2N1P2p/qPP4N/1PQBPPPP/R3KB1R[NPPhr] w KQFk - 1 30
    perft: [103, 13546]
    source: Fairy-Stockfish c19b5f6
