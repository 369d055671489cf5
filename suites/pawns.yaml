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
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "torpedo: promotion off a pin on a diagonal", variant: torpedo, fen: q7/1Pn5/8/8/1k6/8/6K1/8 w - - 0 1, perft: [12, 274], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant takes the checker", variant: torpedo, fen: 8/4k3/8/6Pp/6KQ/8/8/2q5 w - h6 0 2, perft: [7, 166, 2388], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: double step off a pin while in check", variant: torpedo, fen: 8/8/2R5/Q7/1pP5/8/Q2k4/5K2 b - c3 0 1, perft: [5, 215, 772], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant exposes the king on a rank", variant: torpedo, fen: 8/8/8/8/Q1pP3k/2K1p3/8/8 b - d3 0 1, perft: [10, 184, 2176], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: King capture into check by a pinned piece", variant: torpedo, fen: 3k2n1/1r3K2/4P3/6q1/7Q/4P3/8/8 w - - 1 2, perft: [2, 28, 563], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant keeps the king shielded", variant: torpedo, fen: 8/8/2R5/8/1pP5/8/8/2k2K2 b - c3 0 1, perft: [8, 125, 952], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling, an enemy on Rook's target", variant: torpedo, fen: r3k3/8/1b6/5P2/4r3/4Q3/8/R3Kn1R w KQq - 0 1, perft: [28, 720], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant off a pin on a diagonal", variant: torpedo, fen: 8/P6K/8/1Q6/pPp5/8/8/5k2 b - b3 0 1, perft: [8, 202, 1851], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant on the a-file", variant: torpedo, fen: 8/8/6r1/pP6/2Q5/8/5k2/2K5 w - a6 0 2, perft: [30, 489], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: King capture out of double check", variant: torpedo, fen: 8/8/p7/8/1B6/1nK5/8/3nbk2 w - - 0 2, perft: [4, 81, 848], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: legal en passant on the king's rank", variant: torpedo, fen: 8/8/8/8/QrpP3k/1PK1p3/8/8 b - d3 0 1, perft: [18, 274], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: promotion on the h-file", variant: torpedo, fen: 8/8/1k5P/8/8/4K3/8/8 w - - 0 1, perft: [13, 103, 1508], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling through Pawn's check", variant: torpedo, fen: r3k3/2P5/2R5/8/2Q5/8/8/R3K1bR b KQq - 0 1, perft: [20, 1005], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: double step blocks a check", variant: torpedo, fen: 6n1/8/1r3q2/8/3K4/4PNk1/8/8 w - - 0 2, perft: [7, 267, 2634], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: promotion away from the a-file", variant: torpedo, fen: 3rk3/2P5/2R5/8/2Q5/8/8/R3K1bR w KQ - 1 2, perft: [58, 915], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: move off a pin while in check", variant: torpedo, fen: r3k3/8/5P2/b7/4r3/4Q3/8/R3K2R w KQq - 1 2, perft: [5, 99, 4057], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: en passant along a pin", variant: torpedo, fen: 8/8/2R5/Q7/1pP5/8/3k4/5K2 b - c3 0 1, perft: [7, 233, 1493], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: capture of a castling Rook", variant: torpedo, fen: 4k2r/8/8/8/R7/6n1/8/4K2R b Kk - 1 1, perft: [21, 493], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: promotion takes a castling Rook", variant: torpedo, fen: r3k2r/1P6/8/1K6/6p1/8/7P/8 w kq - 0 1, perft: [15, 273], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: Rook moves and returns", variant: torpedo, fen: 4k2r/8/8/8/8/8/6K1/8 b k - 0 1, perft: [15, 74, 1284, 6560, 122443], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling after a spare Rook moves", variant: torpedo, fen: R7/4k3/8/8/8/8/8/2R1K2R w K - 1 2, perft: [39, 193, 7658], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling after the enemy king moves", variant: torpedo, fen: 4k2r/8/8/8/8/8/8/4K2R w Kk - 0 1, perft: [15, 182, 2769], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling after a check is over", variant: torpedo, fen: R3k2r/8/8/3r4/8/8/8/4K3 b k - 1 1, perft: [4, 64, 1689], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: promotion along a pin", variant: berolina, fen: 2qn4/R1P5/8/8/8/2K5/8/2k5 w - - 1 2, perft: [17, 225], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant off a pin while in check", variant: berolina, fen: 8/q7/k7/2Pp1P2/3K4/8/8/8 w - d5c6 0 2, perft: [7, 114, 997], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: Rook move along a pin", variant: berolina, fen: 8/8/k7/4Pp2/b1r2R1K/3r4/8/8 w - f5e6 0 2, perft: [10, 371], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant discovers a check", variant: berolina, fen: 8/8/4K3/1q6/1Pp5/8/b7/2k5 b - c3b4 0 1, perft: [26, 144], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: promotion stops one of two checks", variant: berolina, fen: 2q5/R1P4R/K7/1nn5/8/8/8/2k5 w - - 1 2, perft: [3, 96, 2463], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant along a pin", variant: berolina, fen: 8/8/8/Rqk5/bPp5/4K3/2Q5/8 b - c3b4 0 1, perft: [9, 268, 4286], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant exposes the king on a rank", variant: berolina, fen: 8/8/8/3K4/1kpP1R2/8/8/8 b - c3d4 0 1, perft: [8, 143, 1012], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: castling through Berolina Pawn's check", variant: berolina, fen: r3k1Br/3P3R/8/8/8/8/8/4K3 b kq - 1 1, perft: [13, 289], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant keeps the king shielded", variant: berolina, fen: 8/8/8/2Q5/1QKPp3/6p1/8/6k1 b - e3d4 0 1, perft: [10, 342], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: legal en passant on the king's rank", variant: berolina, fen: 8/8/5n2/8/Q1K1Ppk1/8/8/8 b - f3e4 0 1, perft: [17, 403], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant takes the checker", variant: berolina, fen: K7/8/8/6k1/5pP1/8/8/8 b - f3g4 0 1, perft: [8, 34, 267], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: move off a pin while in check", variant: berolina, fen: 8/8/8/Rqk5/b1Q5/4K3/3P4/8 b - - 0 1, perft: [3, 88, 1710], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: King capture into check by a pinned piece", variant: berolina, fen: r3kqRr/4q2R/8/8/8/8/5n2/4K3 w kq - 2 2, perft: [3, 88, 1538], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: en passant leaves the king in check", variant: berolina, fen: 4K3/8/k7/4Pp2/b4R2/3r4/8/8 w - f5e6 0 2, perft: [4, 90, 1507], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: capture of a castling Rook", variant: berolina, fen: r3k3/8/8/4b3/8/8/8/R3K3 b Qq - 0 1, perft: [29, 381], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: promotion takes a castling Rook", variant: berolina, fen: r3k3/P7/8/8/8/8/8/4K2R w Kq - 0 1, perft: [23, 185], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: king takes a castling Rook", variant: berolina, fen: r3k2r/1K6/8/1Pp5/8/8/8/8 w kq c5b6 0 2, perft: [7, 171, 858], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: Rook moves and returns", variant: berolina, fen: 8/8/8/k7/8/8/8/4K2R w K - 0 1, perft: [15, 70, 1254, 7439, 139815], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: castling after a spare Rook moves", variant: berolina, fen: 7R/4k3/8/8/8/8/8/R3K3 w Q - 1 2, perft: [30, 155, 4695], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: castling after a check is over", variant: berolina, fen: R3k2r/8/5q2/8/8/8/8/4K3 b k - 0 1, perft: [4, 64, 2132], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: promotion blocks a check", variant: pawnsideways, fen: 1q5K/4nPP1/5b2/8/8/2R1P1k1/8/b7 w - - 1 2, perft: [6, 230, 3870], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant off a pin while in check", variant: pawnsideways, fen: 5q2/5q2/8/2r2Pp1/2k2K2/8/8/6r1 w - g6 1 2, perft: [3, 154, 726], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: Queen move along a pin", variant: pawnsideways, fen: r3k3/1P1N4/P7/8/1b6/2BQr1r1/4R1p1/4KQqR w Kq - 0 1, perft: [46, 1399], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: double step off a pin on a rank", variant: pawnsideways, fen: 8/k2p3Q/8/8/Pp2K3/8/8/8 b - a3 1 1, perft: [10, 230, 2250], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant along a pin", variant: pawnsideways, fen: 5r2/8/7k/8/3nPp2/3p4/1Q6/2B2K2 b - e3 1 1, perft: [27, 690], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling through Knight's check", variant: pawnsideways, fen: r3k2r/5N2/8/8/P3pPp1/8/8/Rn1nK2R b KQkq f3 1 1, perft: [34, 793], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: promotion discovers a check", variant: pawnsideways, fen: 6qk/5K1P/8/3P4/8/2R1P3/8/7Q w - - 1 2, perft: [6, 35, 774], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant exposes the king on a rank", variant: pawnsideways, fen: 8/8/3k4/K1pP1r1N/8/3Q4/8/8 w - c6 1 2, perft: [28, 414], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant leaves the king in check", variant: pawnsideways, fen: 8/5q1K/8/2r2Pp1/2k5/8/8/8 w - g6 1 2, perft: [2, 66, 179], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant takes the checker", variant: pawnsideways, fen: 5r2/8/8/5k2/2pnPp1R/3p3n/1Q6/5K2 b - e3 1 1, perft: [7, 202, 5369], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant off a pin on a diagonal", variant: pawnsideways, fen: 8/4K3/8/4N1Pp/7q/1k6/8/4n3 w - h6 1 2, perft: [16, 380], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: en passant keeps the king shielded", variant: pawnsideways, fen: 6QK/8/6b1/3B2Pp/2P4r/3k3b/8/8 w - h6 1 2, perft: [26, 555], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: legal en passant on the king's rank", variant: pawnsideways, fen: 5r2/8/8/8/k2nPpQR/3p3n/1Q6/5K2 b - e3 1 1, perft: [27, 1162], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: promotion off a pin on a file", variant: pawnsideways, fen: r5nK/7P/7r/8/5q2/2R1P1k1/8/b7 w - - 1 2, perft: [5, 180, 992], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: double step blocks a check", variant: pawnsideways, fen: 8/4Bp2/8/4k2R/8/8/3K4/8 b - - 1 1, perft: [5, 144, 909], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: double step stops one of two checks", variant: pawnsideways, fen: 6K1/5p2/7p/4k2R/5B2/8/8/8 b - - 1 1, perft: [5, 126, 1067], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling, an enemy in Rook's path", variant: pawnsideways, fen: 4k2r/6P1/3R1n2/8/8/8/8/Rr2K2R w KQk - 0 2, perft: [5, 142, 5524], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: Queen move blocks a check", variant: pawnsideways, fen: 5r2/6k1/8/8/3n3R/3pp2n/1Q6/5K2 w - - 0 2, perft: [4, 108, 2653], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling through Sideways Pawn's check", variant: pawnsideways, fen: r3k3/8/P7/8/8/6r1/5Rp1/4K2R w Kq - 0 1, perft: [27, 706], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: promotion by Black", variant: pawnsideways, fen: 4k2r/8/8/8/8/R7/1p6/4K3 b k - 1 1, perft: [21, 341], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: promotion takes a castling Rook", variant: pawnsideways, fen: r3k3/1P6/8/8/8/8/8/R3K2R w KQq - 0 1, perft: [36, 407], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: Rook moves and returns", variant: pawnsideways, fen: r3k3/8/8/8/8/8/8/1K6 b q - 0 1, perft: [16, 52, 890, 4594, 85735], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling after one Rook is taken", variant: pawnsideways, fen: r3k2r/8/1N6/8/8/8/8/R3K2R w KQkq - 0 1, perft: [32, 661], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling after a spare Rook moves", variant: pawnsideways, fen: 7R/3k4/8/8/8/3P4/8/R3K3 w Q - 1 2, perft: [33, 172, 5579], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnsideways: castling after a check is over", variant: pawnsideways, fen: r3k3/8/8/8/8/8/8/R3K1qR w KQq - 0 1, perft: [3, 90, 1774], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: promotion along a pin", variant: pawnback, fen: 8/b6Q/1k5p/8/8/6b1/2QK1p2/R2n2BR b - - 1 2, perft: [17, 805], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant along a pin", variant: pawnback, fen: 8/8/8/3p2k1/1K2Ppr1/8/3B4/8 b - e3 1 1, perft: [13, 179, 2768], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: move stops one of two checks", variant: pawnback, fen: 8/8/N7/3k4/8/3B4/3K1r2/4b3 w - - 0 2, perft: [4, 87, 1294], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: double step gives check", variant: pawnback, fen: 3Rq3/K7/8/8/7B/8/5PR1/4k3 w - - 0 1, perft: [30, 504], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: promotion takes the checker", variant: pawnback, fen: 1b6/P7/8/1kpP4/8/4P1K1/8/8 w - c6 1 2, perft: [11, 125, 2090], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant keeps the king shielded", variant: pawnback, fen: r3k3/1pr5/8/pPB5/KP3q2/8/8/8 w q a6 1 2, perft: [13, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling through Retreating Pawn's check", variant: pawnback, fen: r3k3/1P6/2N5/8/8/8/2p5/R3K2R w KQq - 0 1, perft: [41, 595], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant off a pin on a diagonal", variant: pawnback, fen: 5Q2/8/1q6/2Pp4/8/k7/5K2/2b5 w - d6 1 2, perft: [24, 674], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant exposes the king on a rank", variant: pawnback, fen: 8/8/6K1/8/1k2pPQ1/8/8/8 b - f3 1 1, perft: [10, 241, 1954], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling, a friend in Rook's path", variant: pawnback, fen: r4kB1/8/8/8/8/8/8/RR2K2R w KQ - 1 2, perft: [38, 486], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant takes the checker", variant: pawnback, fen: 7K/6P1/5q2/6k1/4pP2/4p3/8/4Q3 b - f3 1 1, perft: [8, 156, 3264], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant off a pin while in check", variant: pawnback, fen: 8/8/8/6k1/K5pP/8/5nR1/8 b - h3 1 1, perft: [7, 81, 891], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: legal en passant on the king's rank", variant: pawnback, fen: 2k5/8/2N5/1KPPpP1q/8/8/1p6/8 w - e6 1 2, perft: [21, 505], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: move off a pin while in check", variant: pawnback, fen: 8/6Q1/7p/8/5R2/4p3/2Q1b1k1/R2nK2R b KQ - 2 2, perft: [1, 67, 890], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling through Bishop's check", variant: pawnback, fen: r3kN2/4b3/8/2Pp4/b7/8/8/R3K2R w KQq d6 1 2, perft: [27, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling through Knight's check", variant: pawnback, fen: 8/7Q/7p/8/8/4p1k1/2Q2n2/R3K2R w KQ - 1 2, perft: [54, 576], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: capture of a castling Rook", variant: pawnback, fen: 4k2r/6P1/8/8/8/8/8/4K2R w Kk - 0 1, perft: [24, 222], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: king takes a castling Rook", variant: pawnback, fen: r3k2r/1K6/8/8/8/8/3P1n2/8 w kq - 0 1, perft: [6, 175, 1067], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: Rook moves and returns", variant: pawnback, fen: 8/8/8/8/8/8/1k6/4K2R w K - 0 1, perft: [15, 99, 1691, 7954, 145206], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling after the enemy king moves", variant: pawnback, fen: r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1, perft: [15, 220], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: castling after a check is over", variant: pawnback, fen: 4k3/4N3/8/8/8/5Q2/8/R3K2r w Q - 0 2, perft: [5, 68, 2662], source: Fairy-Stockfish c19b5f6}
  - {name: "pawnback: en passant ends after castling", variant: pawnback, fen: r3k2r/8/5p1b/6R1/6pP/8/6P1/Rn2K2R b KQkq h3 1 1, perft: [30, 873], source: Fairy-Stockfish c19b5f6}
  - {name: "legan: promotion towards the a-file", variant: legan, fen: 5k2/8/8/rP1K4/2Pn4/8/8/8 w - - 0 1, perft: [9, 148, 1713], source: Fairy-Stockfish c19b5f6}
  - {name: "legan: King capture into check by a pinned piece", variant: legan, fen: 6R1/8/8/4K3/8/5RR1/6kb/8 b - - 0 1, perft: [2, 40, 98], source: Fairy-Stockfish c19b5f6}
  - {name: "legan: promotion off a pin while in check", variant: legan, fen: 8/8/4K3/7k/6p1/5B2/7Q/8 b - - 1 1, perft: [2, 73, 423], source: Fairy-Stockfish c19b5f6}
  - {name: "legan: promotion takes the checker", variant: legan, fen: 2N1k3/3p4/8/8/Q6K/8/3R4/3pQ1q1 b - - 1 1, perft: [9, 283, 5534], source: Fairy-Stockfish c19b5f6}
  - {name: "legan: b8..d8 in rule 'promotion: zone: white'", variant: legan, fen: 3q4/8/b2P4/R3K1R1/8/6n1/6k1/8 w - - 0 1, perft: [20, 531, 9747], source: Fairy-Stockfish c19b5f6}
  - {name: "triple-step: double step blocks a check", variant: triple-step, fen: 3K1k2/2p4r/1P6/q5r1/1B6/1N2q3/8/8/8/2Q5 b - - 0 2, perft: [10], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant off a pin while in check", variant: triple-step, fen: 8/2r5/8/2P1P3/1n1p4/2Kp4/8/3k4/2n5/2r5 w - d8 0 2, perft: [5], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: legal en passant on the king's rank", variant: triple-step, fen: 8/8/5R2/8/7P/6R1/k3pPpQ/6p1/8/3K4 b - f3 0 1, perft: [7], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: King capture out of double check", variant: triple-step, fen: 2B5/8/kR6/1r6/8/8/5K2/8/8/8 b - - 1 1, perft: [3, 65], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: Rook move along a pin", variant: triple-step, fen: 8/8/1R6/1r6/8/8/1k3K2/8/8/8 b - - 1 1, perft: [11, 188], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "torpedo: en passant by either of two pieces", variant: torpedo, fen: 8/5p1K/7Q/8/1pPp4/8/8/k7 b - c3 0 1, perft: [11, 256, 2459], source: Fairy-Stockfish c19b5f6}
  - {name: "torpedo: castling, a friend in Rook's path", variant: torpedo, fen: rb2k3/8/1b3P2/8/4r3/4Q3/8/R3K2R b KQq - 0 1, perft: [29, 800], source: Fairy-Stockfish c19b5f6}
  - {name: "berolina: castling through Queen's check", variant: berolina, fen: r3k2r/8/2b3q1/8/1Q6/8/8/R1B1K2R b KQkq - 1 1, perft: [51, 2236], source: Fairy-Stockfish c19b5f6}
  - {name: "triple-step: promotion along a pin", variant: triple-step, fen: 3b4/2P5/1K6/R7/p6k/8/3Q4/8/8/8 w - - 0 1, perft: [49, 289], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: double step off a pin on a rank", variant: triple-step, fen: 8/7r/8/8/7Q/8/8/3k4/3r1P1K/8 w - - 0 1, perft: [11, 201, 4084], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant off a pin on a diagonal", variant: triple-step, fen: 8/8/8/6k1/2bK4/8/3pPp2/8/3B3b/Q7 b - e3 0 1, perft: [22, 655], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: Bishop move along a pin", variant: triple-step, fen: K1k5/7n/8/1pPB2r1/8/1N2q3/1n4b1/2b5/8/2Q5 w - b8 0 2, perft: [29, 1543], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant keeps the king shielded", variant: triple-step, fen: 8/8/k7/6K1/8/Pp6/4p3/8/8/Q7 b - a4 0 1, perft: [8, 191, 1435], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant exposes the king on a rank", variant: triple-step, fen: 2k5/2N5/8/KpP3r1/8/8/8/8/8/2Q5 w - b8 0 2, perft: [30, 575], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant exposes the king on a diagonal", variant: triple-step, fen: 8/8/3K4/8/7B/6P1/5p2/8/8/2k5 b - g3 0 1, perft: [6, 78, 572], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant along a pin", variant: triple-step, fen: 2k5/K6n/8/1pP3r1/3b4/1N6/8/8/8/2Q5 w - b8 0 2, perft: [28, 850], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: castling, an enemy on king's target", variant: triple-step, fen: r3k1Rr/4p3/8/8/8/8/8/8/8/R3K3 b Qkq - 0 1, perft: [3, 86, 2443], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant off a pin on a rank", variant: triple-step, fen: 8/4N3/8/1q1P3K/kPp5/8/3q4/8/8/8 w - c7c8 0 2, perft: [9, 368], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: double step stops one of two checks", variant: triple-step, fen: 1k6/1pn4n/8/2P3r1/2n5/KN2q3/5b2/2b5/1P6/2Q5 w - - 1 2, perft: [3, 200, 4146], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: double step off a pin on a diagonal", variant: triple-step, fen: 8/8/8/8/8/8/7q/2Nk4/3r1P2/4K3 w - - 0 1, perft: [9, 299, 2197], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: en passant on the h-file", variant: triple-step, fen: 8/8/8/6k1/8/6pP/8/8/4K3/8 b - h4 0 1, perft: [9, 78, 561], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: Rook moves and returns", variant: triple-step, fen: 4k2r/8/8/K7/8/8/8/8/8/8 b k - 1 1, perft: [17, 80, 1601, 9594, 199175], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: castling after a spare Rook moves", variant: triple-step, fen: r3k3/8/8/8/8/8/4r3/8/5K2/8 b q - 0 1, perft: [33, 174, 5873], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "triple-step: castling after a check is over", variant: triple-step, fen: r3k3/8/6R1/8/8/8/8/8/8/R3K2r w Qq - 1 2, perft: [4, 130, 3794], source: Fairy-Stockfish c19b5f6 with its own definition}
