# Chess with other pawns.
format: 1
variants:
  torpedo:
    extends: chess
    pieces:
      p: {first_move_zone: all}
  berolina:
    extends: chess
    pieces:
      p: {name: Berolina Pawn, betza: fmFfceWifmnA}
  pawnsideways:
    extends: chess
    pieces:
      p: {name: Sideways Pawn, betza: fsmWfceFifmnD}
  pawnback:
    extends: chess
    pieces:
      p: {name: Retreating Pawn, betza: vmWfceFifmnD, confined_to: 2..-1}
  legan:
    extends: chess
    start: knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1
    pieces:
      p: {name: Legan Pawn, betza: flmFflcW}
    promotion:
      zone: {white: a5..a8 b8..d8, black: e1..h1 h2..h4}
  triple-step:
    extends: chess
    board: 8x10
    start: rnbqkbnr/pppppppp/8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH}
cases:
  - name: torpedo start
    variant: torpedo
    perft: [20, 400, 9194, 209719]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: torpedo position 1
    variant: torpedo
    fen: rnbqkbnr/1ppppppp/8/6P1/p7/8/PPPPPP1P/RNBQKBNR w KQkq - 0 1
    perft: [20, 421, 9685, 232819]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: torpedo position 2
    variant: torpedo
    fen: r3kb1r/ppp1qpp1/n1P2nb1/1P6/4B2p/N6N/P5PP/1RK3R1 b kq - 0 19
    perft: [34, 869, 32282]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: torpedo position 3
    variant: torpedo
    fen: r3k2r/1pp2q1p/3b1p1n/B2p2p1/1n1PpNB1/1P6/PN2PP1P/R2K3R b kq - 1 26
    perft: [40, 1354, 52971]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: torpedo check by castling, castling kingside by White
    variant: torpedo
    fen: 1n2Nk2/4p3/4b3/2P5/8/B7/3P4/1n1bK2R w K - 2 36
    perft: [24, 570, 13991]
    source: Fairy-Stockfish c19b5f6
  - name: torpedo forbidden en passant, answer to a check
    variant: torpedo
    fen: rnbqkb1r/pp1Ppp1p/2p3pn/8/8/5N2/PPPPQPPP/RNB1KB1R b KQkq d6 0 5
    perft: [4, 124, 3139]
    source: Fairy-Stockfish c19b5f6
  - name: torpedo double check, discovered check
    variant: torpedo
    fen: 8/4B3/R4Pk1/6P1/8/7P/1P1KN3/8 w - - 1 45
    perft: [39, 181, 7133, 23419]
    source: Fairy-Stockfish c19b5f6
  - name: torpedo castling queenside by Black, castling kingside by Black
    variant: torpedo
    fen: r3k2r/1b2np2/1p5p/pP1p4/5q2/N2B2P1/7P/1K1R2NR b kq b4 0 19
    perft: [49, 1193]
    source: Fairy-Stockfish c19b5f6
  - name: torpedo castling queenside by White, forbidden castling
    variant: torpedo
    fen: r3kb1r/pQ1p2pp/6n1/4Bp2/1N1N4/8/P2P1PbP/R3K2R w KQkq - 0 18
    perft: [49, 1354]
    source: Fairy-Stockfish c19b5f6
  - name: torpedo pin, check by Bishop
    variant: torpedo
    fen: 6rk/1b2b3/8/3B4/7p/5K2/r2BNn1P/R6R w - - 0 33
    perft: [35, 1506, 47497]
    source: Fairy-Stockfish c19b5f6
  - name: berolina start
    variant: berolina
    perft: [30, 900, 28328]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina position 1
    variant: berolina
    fen: rnbqkbnr/pppp1ppp/8/2p5/5P2/8/PPP1PPPP/RNBQKBNR w KQkq c5d6 2 2
    perft: [37, 1256, 46643]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina position 2
    variant: berolina
    fen: k7/6P1/8/8/8/2K2p2/4p3/8 w - - 0 1
    perft: [16, 152, 1983]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina position 3
    variant: berolina
    fen: rnbqkbnr/pp1p1ppp/8/2pPp3/8/8/PP1PPPPP/RNBQKBNR w KQkq c5d6 0 1
    perft: [32, 1047]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina position 4
    variant: berolina
    fen: rn2k2r/1bq1p3/5n2/ppppPN2/2PQ1bpP/P3P2P/3NP2P/1RB1KB1R b Kkq - 0 20
    perft: [45, 1474, 60971]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina position 5
    variant: berolina
    fen: r2nk2r/p5p1/p3bBp1/p2P1p1p/1Pp5/N6N/2PPQPBb/R3K2R w KQkq - 2 17
    perft: [52, 1530, 76851]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: berolina double check, discovered check
    variant: berolina
    fen: 3k1b1r/2n3pp/6p1/P1p1ppp1/7r/2N4P/P1RBPKbP/3Q2N1 w - - 0 23
    perft: [33, 1153, 38615]
    source: Fairy-Stockfish c19b5f6
  - name: berolina check by castling, castling kingside by White
    variant: berolina
    fen: 5r2/1b1n2p1/5k2/2Pp3p/4p3/7N/PPQPB3/R1B1K2R w KQ - 1 23
    perft: [40, 997, 39508]
    source: Fairy-Stockfish c19b5f6
  - name: berolina forbidden castling, promotion to Bishop
    variant: berolina
    fen: rn2k2r/4n3/B1N2R2/3p1p2/P2P4/8/pP1B1KPP/6R1 b kq - 2 21
    perft: [27, 1406, 38805]
    source: Fairy-Stockfish c19b5f6
  - name: berolina en passant by Berolina Pawn, capture of a castling piece
    variant: berolina
    fen: rn1qkbn1/3pp1p1/2p5/1PpPp2r/1P1P2P1/7P/4bP1P/RNB1KBNR w KQq e5d6 0 14
    perft: [33, 1155, 35545]
    source: Fairy-Stockfish c19b5f6
  - name: berolina castling queenside by Black, castling kingside by Black
    variant: berolina
    fen: r3k2r/p1p2bpp/n1p4n/6pp/P3P3/3P4/1PK1P2P/1R4NR b kq - 3 16
    perft: [39, 819, 31751]
    source: Fairy-Stockfish c19b5f6
  - name: berolina castling queenside by White, pin
    variant: berolina
    fen: r1b1kbnr/pp2p3/2n4p/q3pB2/2PP4/N3P1P1/2PBP2P/R3K1NR w KQkq - 0 12
    perft: [37, 1187, 41589]
    source: Fairy-Stockfish c19b5f6
  - name: berolina check by Berolina Pawn
    variant: berolina
    fen: rnb4r/pppk2pp/2p5/2bpP1N1/8/8/P1PBPPPn/RNQK1B1R w - - 0 10
    perft: [38, 1210, 47055]
    source: Fairy-Stockfish c19b5f6
  - name: berolina answer to a check
    variant: berolina
    fen: rnb1kbnr/ppp2ppp/2p5/6N1/8/8/PPPqPPPP/RNBQKBR1 w Qkq - 0 4
    perft: [4, 142, 5351]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways start
    variant: pawnsideways
    perft: [20, 400, 10022]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways position 1
    variant: pawnsideways
    fen: r1bqk2r/p1pnppb1/5n2/6Pp/8/P3P3/P1PP1PP1/RNBQK1NR b KQkq - 0 7
    perft: [30, 1072, 36513]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways position 2
    variant: pawnsideways
    fen: 1n5r/rpkbb2Q/5n1p/pPpppPqp/PB5P/N1P2N2/5PPP/R3K2R w KQ - 1 29
    perft: [37, 1596, 58991]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways double check, discovered check
    variant: pawnsideways
    fen: 1rq1kb1r/p2p2B1/7p/2p1p1p1/2KP4/8/P1n1NPPP/Rb3BR1 b k - 6 20
    perft: [46, 978, 45258]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways check by castling, castling queenside by White
    variant: pawnsideways
    fen: 8/1b3k2/2p5/3p4/p7/4r3/P3N1P1/R3K2R w KQ - 2 32
    perft: [24, 684, 17631]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways promotion to Bishop, promotion to Knight
    variant: pawnsideways
    fen: 3r4/1r3kPp/7P/pp6/2p3p1/6K1/7R/3R2N1 w - - 18 46
    perft: [36, 1016, 32359]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways en passant by Sideways Pawn, castling kingside by Black
    variant: pawnsideways
    fen: rn2k2r/p2p2pp/5p2/4P3/1Pp1P3/6q1/3B4/2KR4 b kq b3 1 22
    perft: [46, 894, 38800]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways castling queenside by Black, forbidden castling
    variant: pawnsideways
    fen: r3k2r/p1p2ppQ/bpn1p2n/1P6/2P5/1N2P2B/1P3K1P/R1B2RN1 b kq - 2 16
    perft: [35, 1575]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways capture of a castling piece
    variant: pawnsideways
    fen: rnbqk1nr/1p1pppbp/8/2p3Q1/1p6/3PBP2/P1P1P1PP/RN2KBNR b KQkq - 2 6
    perft: [41, 1805]
    source: Fairy-Stockfish c19b5f6
  - name: pawnsideways answer to a check
    variant: pawnsideways
    fen: rnbq1b1r/pppppkp1/5p1n/4N1p1/1P6/2N1P3/PBPKPPPP/R3QB1R b - - 19 10
    perft: [4, 152, 4379]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback start
    variant: pawnback
    perft: [20, 400, 9222]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback position 1
    variant: pawnback
    fen: rnb2bnr/3ppkp1/p1p5/3N4/PQ6/q3PP1N/1P1P2PP/R1B1K2R w KQ - 3 18
    perft: [48, 1392, 61077]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback position 2
    variant: pawnback
    fen: r3k1n1/2Qp1Rpr/b3p2p/p7/P2P4/N1P4N/7P/R5K1 b q - 0 18
    perft: [22, 970, 19689]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback check by castling, castling queenside by Black
    variant: pawnback
    fen: r3kbnr/5npp/1pp2p2/4p3/P5b1/8/2PK1P1P/7R b kq - 1 19
    perft: [42, 789, 32350]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback forbidden en passant, pin
    variant: pawnback
    fen: 1rb1kr2/2pq1pbp/p7/3Pp3/p7/5N2/1P2PPPP/1R1K1B1R w - e6 2 17
    perft: [24, 886, 21289]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback promotion to Bishop, promotion to Knight
    variant: pawnback
    fen: r3r1k1/3P4/p3p3/3p3p/3P1B1P/5N2/P1P2PB1/R3K2R w KQ - 1 26
    perft: [46, 854, 37213]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback double check, discovered check
    variant: pawnback
    fen: 4k2r/2pp4/4p2n/8/BpN2P1K/8/1RPP2PP/1Q4NR b k - 0 22
    perft: [18, 483, 9424]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback en passant by Retreating Pawn, capture of a castling piece
    variant: pawnback
    fen: r1bqkb1r/2Bppp2/8/6Pp/2PnP1P1/7N/2n4P/RN1K1B1R w kq h6 1 21
    perft: [35, 1265, 41967]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback forbidden castling, check by Retreating Pawn
    variant: pawnback
    fen: r3k3/p2R4/b2p1p2/6n1/p1PP4/8/PK6/3R4 b q - 0 27
    perft: [20, 522, 10416]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback check by Knight, capture by Queen
    variant: pawnback
    fen: rnb1kbnr/7N/p2p4/1p2pp2/P2q4/5P2/2P1P1PP/1R1QKB1R w kq - 2 13
    perft: [27, 1215, 32890]
    source: Fairy-Stockfish c19b5f6
  - name: pawnback answer to a check
    variant: pawnback
    fen: rnb1kbn1/ppNqp1p1/3p3r/5p1p/8/3P4/PPP1PPPP/1RBKQBNR b q - 0 8
    perft: [3, 99, 2955]
    source: Fairy-Stockfish c19b5f6
  - name: legan start
    variant: legan
    perft: [8, 64, 724, 8138]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: legan position 1
    variant: legan
    fen: kb2Pn2/1b5N/8/5r2/n3Q3/5KR1/8/3pr3 w - - 2 53
    perft: [2, 74, 1893, 69560]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: legan position 2
    variant: legan
    fen: knbr4/b1pp1p2/n1p5/r2p1P1P/p1ppPN1R/3P1PPN/4P1QB/4RB1K b - - 0 8
    perft: [19, 354, 7443]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: legan double check, discovered check
    variant: legan
    fen: k7/5p2/r1p3P1/2P2b2/4PPr1/1p5K/2P5/6R1 b - - 1 28
    perft: [24, 288, 6927]
    source: Fairy-Stockfish c19b5f6
  - name: legan check by Legan Pawn, promotion to Bishop
    variant: legan
    fen: 8/8/4p2p/1k6/p5p1/1P1P2P1/4N1KB/8 b - - 6 48
    perft: [12, 148, 1502, 17912]
    source: Fairy-Stockfish c19b5f6
  - name: legan pin, check by Knight
    variant: legan
    fen: k1brp3/bqpp4/R1p3P1/r7/p5P1/5PPN/4nPQB/3PRBNK b - - 0 6
    perft: [28, 479, 13459]
    source: Fairy-Stockfish c19b5f6
  - name: legan capture by King, answer to a check
    variant: legan
    fen: 1k6/b1p2p2/Q1n5/2pp4/2p1P3/3PPPq1/2p1B1KB/8 w - - 0 25
    perft: [4, 80, 1581, 25214]
    source: Fairy-Stockfish c19b5f6
  - name: legan check by Rook
    variant: legan
    fen: 2q1p3/bkpRn3/6P1/2pp4/1np1P3/3P1PP1/2p1BP1B/4Q2K w - - 1 17
    perft: [22, 476, 11099]
    source: Fairy-Stockfish c19b5f6
  - name: triple-step start
    variant: triple-step
    perft: [28, 784, 23190, 685277]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step en passant on either square
    variant: triple-step
    fen: 4k3/3p4/8/2P5/4P3/1p6/3p4/8/2P5/4K3 w - - 0 1
    perft: [10, 96, 983, 9734, 98978]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step castling, promotion and blocked steps
    variant: triple-step
    fen: r3k2r/pPpp1ppp/2n5/4PN2/1b6/6B1/3p1n2/2N5/PPP1PPpP/R3K2R w KQkq - 0 1
    perft: [47, 2089, 88399]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step FEN names one square of the two
    variant: triple-step
    fen: 4k3/8/8/8/8/1pP5/3p4/8/8/4K3 b - c3 0 1
    moves: e10d10 e10f10 e10d9 e10e9 e10f9 b5b4 b5c4 d4d3 d4c3
    source: counted by rule, since the pawn on c5 has passed both c3 and c4
  - name: triple-step check by castling, forbidden castling
    variant: triple-step
    fen: r3k2r/8/2pb4/8/pQ1N3B/3P4/P3P3/5K2/1P6/R4R2 b kq - 0 29
    perft: [28, 1523, 42316]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step double check, discovered check
    variant: triple-step
    fen: 2b2r2/1p1p2bk/2p5/2P1pn2/8/1p3K2/1P6/4q3/8/8 b - - 3 37
    perft: [50, 130, 6241, 20766]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step castling queenside by White, promotion to Bishop
    variant: triple-step
    fen: r5qr/p1ppk2P/bp6/8/6n1/1P6/8/B1P4P/P2PBPP1/R3K1NR w KQ - 1 15
    perft: [40, 1768]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step en passant by Pawn, castling kingside by White
    variant: triple-step
    fen: r1bknbn1/pp1ppp1r/7p/2p2Pp1/8/6P1/3P2B1/P1PQ1N2/1B2P2P/1N2K2R w K g8 0 16
    perft: [44, 1139, 49220]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step capture of a castling piece, castling queenside by Black
    variant: triple-step
    fen: r3kb1r/2pqnpp1/8/7p/3B4/4PP2/3P4/1P5P/P1P3b1/RN2K1NR b KQkq - 0 14
    perft: [53, 1578]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step pin, capture by King
    variant: triple-step
    fen: rnb2b2/2p1pp2/1p6/7p/p7/P7/5Pk1/2P2n1N/1P1BB2P/R2K3R b - - 0 23
    perft: [30, 805, 23481]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: triple-step capture by Knight, answer to a check
    variant: triple-step
    fen: r4q2/1b3rk1/1ppp4/1n3p2/4p1pp/7P/P5P1/1P1P1N2/3K4/RN2bB2 w - - 1 34
    perft: [7, 315, 7399]
    source: Fairy-Stockfish c19b5f6 with its own definition
