# Orthodox chess, and games that differ from it only in their setup.
format: 1
variants:
  chess:
    board: 8x8
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move: zone, first_move_zone: 2}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      k: {name: King, betza: K, royal: always}
    castling: {king: k, partners: r, kingside: -2, queenside: c}
    promotion: {pieces: p, to: q r b n, zone: -1}
  normal: {extends: chess}
  armageddon: {extends: chess}
  misere: {extends: chess}
  fischerandom: {extends: chess, chess960: true, aliases: chess960 frc fischerrandom}
  nocastle:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    castling: null
  raazuvaa:
    extends: nocastle
    pieces:
      p: {first_move_zone: none}
  losalamos:
    extends: raazuvaa
    board: 6x6
    start: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
    pieces: {b: null}
    promotion: {to: q r n}
  gardner:
    extends: raazuvaa
    board: 5x5
    start: rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
cases:
  - name: chess start
    variant: chess
    perft: [20, 400, 8902, 197281, 4865609, 119060324]
    benchmark: 6
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 5); SjaakII 1.4.1 (to depth 5); Stockfish 15.1 (to depth 5); Ethereal 12.00 (to depth 5)
  - name: chess Kiwipete
    variant: chess
    fen: r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1
    perft: [48, 2039, 97862, 4085603, 193690690]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00 (to depth 4)
  - name: chess rook ending with pinned en passant
    variant: chess
    fen: 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1
    perft: [14, 191, 2812, 43238, 674624, 11030083]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 5); SjaakII 1.4.1 (to depth 5); Stockfish 15.1; Ethereal 12.00
  - name: chess promotions and checks
    variant: chess
    fen: r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1
    perft: [6, 264, 9467, 422333, 15833292]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00
  - name: chess promotion by capture beside castling
    variant: chess
    fen: rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8
    perft: [44, 1486, 62379, 2103487, 89941194]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00 (to depth 4)
  - name: chess quiet middlegame
    variant: chess
    fen: r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10
    perft: [46, 2079, 89890, 3894594, 164075551]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00 (to depth 4)
  - name: chess promotions and checks, colours reversed
    variant: chess
    fen: r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1
    perft: [6, 264, 9467, 422333, 15833292]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00
  - name: chess en passant that uncovers a rook
    variant: chess
    fen: 3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1
    perft: [18, 92, 1670, 10138, 185429, 1134888]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess en passant that uncovers a bishop
    variant: chess
    fen: 8/8/4k3/8/2p5/8/B2P2K1/8 w - - 0 1
    perft: [13, 102, 1266, 10276, 135655, 1015133]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess en passant that gives check
    variant: chess
    fen: 8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1
    perft: [15, 126, 1928, 13931, 206379, 1440467]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess short castling that gives check
    variant: chess
    fen: 5k2/8/8/8/8/8/8/4K2R w K - 0 1
    perft: [15, 66, 1198, 6399, 120330, 661072]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess long castling that gives check
    variant: chess
    fen: 3k4/8/8/8/8/8/8/R3K3 w Q - 0 1
    perft: [16, 71, 1286, 7418, 141077, 803711]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess castling rights lost to captures
    variant: chess
    fen: r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq - 0 1
    perft: [26, 1141, 27826, 1274206]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess castling prevented by attacks
    variant: chess
    fen: r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1
    perft: [44, 1494, 50509, 1720476]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess promotion out of check
    variant: chess
    fen: 2K2r2/4P3/8/8/8/8/8/3k4 w - - 0 1
    perft: [11, 133, 1442, 19174, 266199, 3821001]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess discovered check
    variant: chess
    fen: 8/8/1P2K3/8/2n5/1q6/8/5k2 b - - 0 1
    perft: [29, 165, 5160, 31961, 1004658]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess promotion that gives check
    variant: chess
    fen: 4k3/1P6/8/8/8/8/K7/8 w - - 0 1
    perft: [9, 40, 472, 2661, 38983, 217342]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess underpromotion that gives check
    variant: chess
    fen: 8/P1k5/K7/8/8/8/8/8 w - - 0 1
    perft: [6, 27, 273, 1329, 18135, 92683]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess self-stalemate
    variant: chess
    fen: K1k5/8/P7/8/8/8/8/8 w - - 0 1
    perft: [2, 6, 13, 63, 382, 2217]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess stalemate and mate by a pawn
    variant: chess
    fen: 8/k1P5/8/1K6/8/8/8/8 w - - 0 1
    perft: [10, 25, 268, 926, 10857, 43261, 567584]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess stalemate and mate by a queen
    variant: chess
    fen: 8/8/2k5/5q2/5n2/8/5K2/8 b - - 0 1
    perft: [37, 183, 6559, 23527]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess promotions on both sides
    variant: chess
    fen: n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1
    perft: [24, 496, 9483, 182838, 3605103]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess all four castlings
    variant: chess
    fen: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
    perft: [26, 568, 13744, 314346]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess 218 moves
    variant: chess
    fen: R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1
    perft: [218, 99, 19073, 85043]
    source: Stockfish 15.1; Ethereal 12.00; to depth 1 also Fairy-Stockfish c19b5f6, chessops 0.15.1 and SjaakII 1.4.1
  - name: chess position 1
    variant: chess
    fen: 1rbqk2r/p1pn1ppp/4p2n/4P3/1b6/1PP5/P2PKPPP/RNBQ2NR b k - 2 8
    perft: [38, 920, 35639]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 2
    variant: chess
    fen: r1bqk2r/pppp1ppp/n3p1Nn/1B6/1b6/4P1P1/PPPPQP1P/RNB1K2R b KQkq - 3 7
    perft: [28, 1006, 28973]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess check by castling, castling queenside by White
    variant: chess
    fen: r1bk1b2/pp2pp2/5npr/P1P1n2p/8/N7/P1P1PPPP/R3KBNR w KQ - 2 10
    perft: [23, 662, 15090]
    source: Fairy-Stockfish c19b5f6
  - name: chess double check, discovered check
    variant: chess
    fen: 2b1k1nr/prpp1qpp/P7/6pQ/3b1p2/N3P3/PP3KPP/R1B2BR1 b k - 0 14
    perft: [30, 881, 29278]
    source: Fairy-Stockfish c19b5f6
  - name: chess castling queenside by Black, castling kingside by Black
    variant: chess
    fen: r3k2r/4n3/n5p1/8/P4P2/2P2NP1/3P2P1/RN2K2R b KQkq - 1 21
    perft: [29, 797, 22337]
    source: Fairy-Stockfish c19b5f6
  - name: chess promotion to Bishop, promotion to Knight
    variant: chess
    fen: 8/3k4/P7/2p5/2P4n/6p1/7p/5K2 b - - 1 56
    perft: [17, 51, 856, 4571]
    source: Fairy-Stockfish c19b5f6
  - name: chess en passant by Pawn, capture by King
    variant: chess
    fen: r4N2/1p2ppp1/n4n2/1kP5/p1Pp1P2/8/4P3/B3K2b b - c3 0 26
    perft: [6, 86, 2817, 42423]
    source: Fairy-Stockfish c19b5f6
  - name: chess castling kingside by White, check by Knight
    variant: chess
    fen: r3qb1r/ppp1p3/n3k3/3p2pp/3P4/4PN2/PPP2PPP/RNB1K2R w KQ - 2 14
    perft: [27, 807, 21597]
    source: Fairy-Stockfish c19b5f6
  - name: chess forbidden castling
    variant: chess
    fen: 2kr1bnr/p1p1pp1p/1p4p1/8/3P2P1/3QP3/b1n1NP1P/R1B1K2R w KQ - 0 12
    perft: [4, 134, 4458]
    source: Fairy-Stockfish c19b5f6
  - name: normal start
    variant: normal
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: normal position 1
    variant: normal
    fen: rn1qkbnr/pp2pppp/8/2pp2P1/P5b1/5N1B/RPPPPP1P/1NBQK2R w Kkq - 3 7
    perft: [25, 796, 21177]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: normal position 2
    variant: normal
    fen: r3k2r/P6p/b2p1pnP/P2P1P2/4p1p1/6P1/7b/R3K2R w KQkq - 1 34
    perft: [14, 385, 6457]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: armageddon start
    variant: armageddon
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: armageddon position 1
    variant: armageddon
    fen: r3k2r/1pp2p1p/2N4b/P2pp1p1/1PP1n2P/3P2qb/3P1PB1/R1B1KQNR b KQkq - 6 21
    perft: [43, 1296, 54843]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: armageddon position 2
    variant: armageddon
    fen: rN2k2r/6p1/5Pn1/1bB5/8/3P1N1p/RP2K2P/1Nq1QBR1 b kq - 1 30
    perft: [40, 1597, 61918]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: misere start
    variant: misere
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: misere position 1
    variant: misere
    fen: rnbqk2r/pp1p1p2/B5pb/4p3/PP1pN2p/4nPP1/2PB3P/R1Q1K1NR b KQkq - 1 12
    perft: [37, 1170, 41275]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: misere position 2
    variant: misere
    fen: r3k2r/1bn2pBn/pp1pp3/7p/1p1PPP2/P1P3P1/3Q2PN/R3KB1R b KQkq - 0 22
    perft: [29, 1094, 31706]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: fischerandom start
    variant: fischerandom
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom position 1
    variant: fischerandom
    fen: bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9
    perft: [21, 528, 12189, 326672]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom position 2
    variant: fischerandom
    fen: 2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9
    perft: [21, 807, 18002, 667366]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom position 3
    variant: fischerandom
    fen: b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9
    perft: [20, 479, 10471, 273318]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom position 4
    variant: fischerandom
    fen: 3r2kr/bbpp4/6p1/P3Pn1p/2P1nPPP/1p1BP3/1PN5/B2R2KR b HDhd - 0 31
    perft: [46, 1134, 49677]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom position 5
    variant: fischerandom
    fen: bb1r1kr1/ppp1n3/3qppp1/7p/BP1Pp2P/P1P2PP1/1N6/B2RnKRN b GDgd - 0 19
    perft: [38, 915, 35360]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; Stockfish 15.1; Ethereal 12.00
  - name: fischerandom check by castling, castling queenside by White
    variant: fischerandom
    fen: r1bk1b2/pp2pp2/5npr/P1P1n2p/8/N7/P1P1PPPP/R3KBNR w HA - 2 10
    perft: [23, 662, 15090]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom double check, discovered check
    variant: fischerandom
    fen: 2b1k1nr/prpp1qpp/P7/6pQ/3b1p2/N3P3/PP3KPP/R1B2BR1 b h - 0 14
    perft: [30, 881, 29278]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom castling queenside by Black, castling kingside by Black
    variant: fischerandom
    fen: r3k2r/4n3/n5p1/8/P4P2/2P2NP1/3P2P1/RN2K2R b HAha - 1 21
    perft: [29, 797, 22337]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom promotion to Bishop, promotion to Knight
    variant: fischerandom
    fen: 8/3k4/P7/2p5/2P4n/6p1/7p/5K2 b - - 1 56
    perft: [17, 51, 856, 4571]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom en passant by Pawn, capture by King
    variant: fischerandom
    fen: r4N2/1p2ppp1/n4n2/1kP5/p1Pp1P2/8/4P3/B3K2b b - c3 0 26
    perft: [6, 86, 2817, 42423]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom castling kingside by White, check by Knight
    variant: fischerandom
    fen: r3qb1r/ppp1p3/n3k3/3p2pp/3P4/4PN2/PPP2PPP/RNB1K2R w HA - 2 14
    perft: [27, 807, 21597]
    source: Fairy-Stockfish c19b5f6
  - name: fischerandom forbidden castling
    variant: fischerandom
    fen: 2kr1bnr/p1p1pp1p/1p4p1/8/3P2P1/3QP3/b1n1NP1P/R1B1K2R w HA - 0 12
    perft: [4, 134, 4458]
    source: Fairy-Stockfish c19b5f6
  - name: nocastle start
    variant: nocastle
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: nocastle position 1
    variant: nocastle
    fen: 8/4P3/k4bB1/P6N/4K3/7N/7P/3b2RR w - - 0 54
    perft: [27, 545, 15488]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: nocastle position 2
    variant: nocastle
    fen: 8/4k3/2r4P/1p1B4/5n2/5K2/8/8 w - - 4 106
    perft: [15, 410, 6372]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: nocastle double check, discovered check
    variant: nocastle
    fen: 2b2br1/3pp2p/2n1k1pn/qNp2p2/3PP3/5P1P/r1PNQ1P1/R3KB1R w - - 0 18
    perft: [28, 942, 27005]
    source: Fairy-Stockfish c19b5f6
  - name: nocastle promotion to Bishop, promotion to Knight
    variant: nocastle
    fen: rnb1kbr1/pp1q1p2/4B2n/3Q2B1/7p/P3PP2/1pP4P/2R1K1NR b - - 0 15
    perft: [39, 1551]
    source: Fairy-Stockfish c19b5f6
  - name: nocastle en passant by Pawn, capture by King
    variant: nocastle
    fen: 8/p4p2/2n4R/1pP2kP1/2pP1n2/8/8/rNB2K2 b - d3 0 28
    perft: [30, 754, 19932]
    source: Fairy-Stockfish c19b5f6
  - name: nocastle answer to a check
    variant: nocastle
    fen: rn1q1b1r/p1pppkp1/b4n2/1p5P/1P5N/P7/2PQpP1P/1RBK2NR w - - 0 16
    perft: [4, 107, 3662]
    source: Fairy-Stockfish c19b5f6
  - name: raazuvaa start
    variant: raazuvaa
    perft: [12, 144, 2124, 31250]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: raazuvaa position 1
    variant: raazuvaa
    fen: r3k2r/p2ppp2/1N1p2p1/1b4Pp/4Q3/BP3P1P/P5B1/R3K1qR w - - 1 29
    perft: [3, 92, 3668, 107098]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: raazuvaa position 2
    variant: raazuvaa
    fen: 4K3/8/8/5k2/8/8/8/8 b - - 53 120
    perft: [8, 34, 248, 1490, 10322, 64392]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: raazuvaa double check, discovered check
    variant: raazuvaa
    fen: 1rb2kr1/pppp2pp/N3p3/2q3N1/7b/P2P4/RPPP1nPP/2B1K1R1 b - - 1 16
    perft: [36, 601, 19376]
    source: Fairy-Stockfish c19b5f6
  - name: raazuvaa promotion to Bishop, promotion to Knight
    variant: raazuvaa
    fen: 6r1/1p3p1P/p7/8/6P1/1P1k4/1r6/6K1 w - - 1 44
    perft: [12, 312, 3246]
    source: Fairy-Stockfish c19b5f6
  - name: raazuvaa check by Pawn, check by Bishop
    variant: raazuvaa
    fen: rnb3n1/pppp4/4p1p1/4R3/6k1/1PPP3r/P2K2P1/RN3B2 w - - 1 21
    perft: [25, 537, 12367]
    source: Fairy-Stockfish c19b5f6
  - name: raazuvaa check by Knight, capture by King
    variant: raazuvaa
    fen: r1b1kb2/p2p1N2/nR2p1pp/1Qp5/6n1/8/2PPPPPP/3K1BR1 b - - 3 15
    perft: [20, 589, 11958]
    source: Fairy-Stockfish c19b5f6
  - name: raazuvaa answer to a check
    variant: raazuvaa
    fen: rnbqkb1r/pppppppp/8/8/N7/4Pn2/PPP1QPPP/R1B1KBNR w - - 2 5
    perft: [4, 52, 1342, 20119]
    source: Fairy-Stockfish c19b5f6
  - name: losalamos start
    variant: losalamos
    perft: [10, 100, 1212, 14332, 191846]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: losalamos position 1
    variant: losalamos
    fen: 6/2P3/6/1K1k2/6/6 w - - 0 1
    perft: [8, 49, 508, 3117, 39171, 187431]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: losalamos position 2
    variant: losalamos
    fen: r3Qr/4k1/3p2/1NN1Pp/2K2p/R4R b - - 1 27
    perft: [3, 105, 1490, 39023]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: losalamos position 3
    variant: losalamos
    fen: rn1qk1/2P2n/p5/P1N3/2P1P1/R1QKq1 w - - 0 15
    perft: [1, 16, 356, 5812, 121772]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: losalamos double check, discovered check
    variant: losalamos
    fen: rnk1nr/pqpppp/1p2P1/P2N1K/1PPP1P/RNQ2R b - - 6 6
    perft: [16, 225, 3448, 49701]
    source: Fairy-Stockfish c19b5f6
  - name: losalamos pin, promotion to Knight
    variant: losalamos
    fen: r3kr/1pp1Pp/1p2p1/1q4/PPP1PP/RQ1K1R w - - 1 11
    perft: [13, 237, 2900, 49660]
    source: Fairy-Stockfish c19b5f6
  - name: losalamos capture by Rook, capture by King
    variant: losalamos
    fen: r3nr/p1p1k1/4pP/2N3/PPQn1P/1R1K1R b - - 0 11
    perft: [6, 127, 1892, 41065]
    source: Fairy-Stockfish c19b5f6
  - name: gardner start
    variant: gardner
    perft: [7, 53, 506, 4775, 52512]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: gardner position 1
    variant: gardner
    fen: 4k/3pp/b3q/3P1/4K w - - 0 9
    perft: [2, 19, 52, 498, 1512, 15297, 49955]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: gardner position 2
    variant: gardner
    fen: 1n1Q1/3b1/1kR2/rP3/3K1 b - - 3 16
    perft: [3, 63, 549, 8854, 81449]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: gardner double check, discovered check
    variant: gardner
    fen: 1rb2/R1Pkp/Bp1p1/2PPP/3QK w - - 1 12
    perft: [18, 102, 1772, 13378]
    source: Fairy-Stockfish c19b5f6
  - name: gardner pin, check by Knight
    variant: gardner
    fen: rn2k/Q2b1/2B1p/P1nP1/3K1 b - - 0 9
    perft: [12, 178, 1953, 26742]
    source: Fairy-Stockfish c19b5f6
  - name: gardner check by Rook, capture by King
    variant: gardner
    fen: r4/3k1/1p3/nP1p1/3RK w - - 0 15
    perft: [3, 33, 208, 2386, 17969]
    source: Fairy-Stockfish c19b5f6
  - name: gardner capture by Queen
    variant: gardner
    fen: rNbqk/pp1p1/2p1P/PPP1P/R1BQK b - - 0 3
    perft: [11, 141, 1633, 21617]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "chess: en passant off a pin while in check", variant: chess, fen: 8/4K3/2R5/3k4/3pP3/3Q4/8/8 b - e3 0 1, perft: [2, 60, 167], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant off a pin while in check (White)", variant: chess, fen: 8/8/3q4/3Pp3/3K4/2r5/4k3/8 w - e6 0 1, perft: [2, 60, 167], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant by either of two pieces", variant: chess, fen: r3k3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [22, 602, 11369], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant by either of two pieces (White)", variant: chess, fen: r3k2r/2b2N2/8/2PpP3/8/8/4p3/R3K3 w Qkq d6 0 1, perft: [22, 602, 11369], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant on the h-file", variant: chess, fen: r3k2r/6Q1/8/5BPp/p7/8/8/R3K2R w KQkq h6 0 2, perft: [49, 539], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant on the h-file (Black)", variant: chess, fen: r3k2r/8/8/P7/5bpP/8/6q1/R3K2R b KQkq h3 0 2, perft: [49, 539], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: castling, an enemy on king's target", variant: chess, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: castling, an enemy on king's target (White)", variant: chess, fen: 4k2r/8/1N6/8/8/8/8/R1q1K3 w Qk - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant keeps the king shielded", variant: chess, fen: 2k5/7p/8/8/1pP5/5K2/p7/2Q5 b - c3 0 1, perft: [13, 323, 4378], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant keeps the king shielded (White)", variant: chess, fen: 2q5/P7/5k2/1Pp5/8/8/7P/2K5 w - c6 0 1, perft: [13, 323, 4378], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant leaves the king in check", variant: chess, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant leaves the king in check (White)", variant: chess, fen: 8/q5K1/7N/4Ppk1/8/8/5P2/8 w - f6 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant along a pin", variant: chess, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501, 5219], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: en passant along a pin (White)", variant: chess, fen: 8/P2K4/5k2/1Pp4q/q7/8/7P/8 w - c6 0 1, perft: [12, 501, 5219], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: double step off a pin on a rank", variant: chess, fen: 8/8/8/3k4/8/8/1KPqR3/8 w - - 0 1, perft: [16, 304, 4294], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: double step off a pin on a rank (Black)", variant: chess, fen: 8/1kpQr3/8/8/3K4/8/8/8 b - - 0 1, perft: [16, 304, 4294], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: legal en passant on the king's rank", variant: chess, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: legal en passant on the king's rank (White)", variant: chess, fen: 5k2/8/7N/rq1PPpK1/5R2/5R2/8/8 w - f6 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion stops one of two checks", variant: chess, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion stops one of two checks (Black)", variant: chess, fen: 1q6/8/3n4/8/5bR1/2R1B1N1/1Q2pRq1/nKQ4k b - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion discovers a check", variant: chess, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412, 7293], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion discovers a check (Black)", variant: chess, fen: 8/8/2P3N1/3k4/b7/Q7/qp5K/8 b - - 0 1, perft: [19, 412, 7293], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion along a pin", variant: chess, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358, 4723], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion along a pin (White)", variant: chess, fen: 7b/q5P1/7N/5pk1/8/8/1K3P2/8 w - - 0 1, perft: [15, 358, 4723], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: King capture out of double check", variant: chess, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: King capture out of double check (Black)", variant: chess, fen: 3NBK2/2B5/2k5/1b6/8/P7/8/8 b - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: double step discovers a check", variant: chess, fen: 3r4/1K1N1r2/1n1q4/7b/8/1Q6/2P1R3/3k4 w - - 0 1, perft: [33, 1326], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: double step discovers a check (Black)", variant: chess, fen: 3K4/2p1r3/1q6/8/7B/1N1Q4/1k1n1R2/3R4 b - - 0 1, perft: [33, 1326], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion takes a castling Rook", variant: chess, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418, 10762], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion takes a castling Rook (Black)", variant: chess, fen: r3k2r/2P5/8/8/8/8/6p1/4K2R b Kkq - 0 1, perft: [32, 418, 10762], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant off a pin while in check", variant: normal, fen: 8/8/K1R5/3k4/3pP3/3Q4/8/5q2 b - e3 0 1, perft: [2, 29, 472], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: promotion along a pin", variant: normal, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant by either of two pieces", variant: normal, fen: r1Qqk3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [21, 869], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant gives check", variant: normal, fen: 8/8/Q7/Pp6/4K3/k7/8/8 w - b6 0 2, perft: [21, 114, 2808], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: move off a pin while in check", variant: normal, fen: 8/3Nk1B1/3q4/5R1b/8/B7/2PpR3/3K4 b - - 1 1, perft: [3, 67, 1854], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: promotion stops one of two checks", variant: normal, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: Rook move along a pin", variant: normal, fen: 4k2r/8/1p6/8/4r3/r3RP2/8/R3K2R w KQk - 0 1, perft: [25, 677], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant takes the checker", variant: normal, fen: 8/5p2/8/4k3/4pPK1/7n/8/8 b - f3 0 1, perft: [7, 36, 434], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant keeps the king shielded", variant: normal, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: King capture along the line of a check", variant: normal, fen: 1Knq4/4q3/8/pP1P4/5k2/1r1pQN2/7R/8 b - - 0 2, perft: [5, 175, 6095], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: Bishop move along a pin", variant: normal, fen: Nkq5/5r2/2r1b1n1/1B3B2/6K1/3N4/8/1Q6 w - - 1 2, perft: [32, 1210], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: double step along a pin", variant: normal, fen: 8/8/2qq4/3k4/8/8/2P1R3/2K5 w - - 0 1, perft: [17, 492], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: double step discovers a check", variant: normal, fen: 3r4/1K1N1r2/1n1q4/7b/8/1Q6/2P1R3/3k4 w - - 0 1, perft: [33, 1326], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling gives check", variant: normal, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling through Knight's check", variant: normal, fen: r3k2r/8/4N3/8/pP6/8/3P4/R3K2R b KQkq b3 0 1, perft: [20, 585], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling, an enemy in Rook's path", variant: normal, fen: 3k4/8/8/8/8/8/8/Rn2K2R w KQ - 1 2, perft: [22, 157], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling through Rook's check", variant: normal, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling, an enemy on king's target", variant: normal, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling, an enemy on Rook's target", variant: normal, fen: r3kB1r/8/7n/8/3B4/8/8/R3K3 b Qkq - 0 1, perft: [22, 697], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling through Queen's check", variant: normal, fen: r1b1k1r1/2Pq3R/2B5/2P5/8/8/8/R3K3 w Qq - 2 2, perft: [34, 758], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant leaves the king in check", variant: normal, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant along a pin", variant: normal, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant off a pin on a diagonal", variant: normal, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant exposes the king on a rank", variant: normal, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: legal en passant on the king's rank", variant: normal, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling, a friend in Rook's path", variant: normal, fen: r3k1b1/8/8/1n2B3/8/8/8/RQ2K2R w KQq - 0 1, perft: [47, 1218], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: promotion towards the a-file", variant: normal, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: King capture out of double check", variant: normal, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: Pawn move takes the checker", variant: normal, fen: 1Knq4/4q3/8/pP1PN3/5k2/1r1pp3/5Q1R/8 b - - 1 2, perft: [4, 123, 4047], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: capture of a castling Rook", variant: normal, fen: r3k2r/8/8/8/8/8/6b1/4K2R b Kkq - 0 1, perft: [34, 387], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: promotion takes a castling Rook", variant: normal, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: Rook moves and returns", variant: normal, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling after one Rook is taken", variant: normal, fen: r3k2r/6K1/8/8/8/8/8/8 w kq - 0 1, perft: [3, 65, 265], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: castling after a check is over", variant: normal, fen: 8/4r3/5P2/8/8/5P2/8/k3K2R w K - 1 2, perft: [5, 43, 640], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "normal: en passant removes its victim", variant: normal, fen: 8/8/8/5Pp1/8/3k4/8/3K4 w - g6 0 2, perft: [4, 25, 123], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "armageddon: promotion along a pin", variant: armageddon, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant off a pin while in check", variant: armageddon, fen: 8/8/K1R5/3k4/3pP3/3Q4/8/5q2 b - e3 0 1, perft: [2, 29, 472], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: promotion stops one of two checks", variant: armageddon, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant gives check", variant: armageddon, fen: 8/8/Q7/Pp6/4K3/k7/8/8 w - b6 0 2, perft: [21, 114, 2808], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant along a pin", variant: armageddon, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant keeps the king shielded", variant: armageddon, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: Bishop move along a pin", variant: armageddon, fen: Nkq5/1q2PrQ1/2r1b1n1/1B3B2/6K1/3N4/8/1Q6 w - - 1 2, perft: [49, 2013], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling, a friend in Rook's path", variant: armageddon, fen: 4k2r/2P5/8/6Q1/7P/8/8/RQ2K2R w KQk - 0 1, perft: [60, 417], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling gives check", variant: armageddon, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling through Rook's check", variant: armageddon, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant by either of two pieces", variant: armageddon, fen: r3k3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [22, 602], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant on the h-file", variant: armageddon, fen: r3k2r/6Q1/8/5BPp/p7/8/8/R3K2R w KQkq h6 0 2, perft: [49, 539], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling, an enemy on king's target", variant: armageddon, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant takes the checker", variant: armageddon, fen: 8/5p2/8/4k3/4pPK1/7n/8/8 b - f3 0 1, perft: [7, 36, 434], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling through Queen's check", variant: armageddon, fen: r1b1k1r1/2Pq3R/2B5/2P5/8/8/8/R3K3 w Qq - 2 2, perft: [34, 758], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant leaves the king in check", variant: armageddon, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant off a pin on a diagonal", variant: armageddon, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: en passant exposes the king on a rank", variant: armageddon, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: legal en passant on the king's rank", variant: armageddon, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: promotion discovers a check", variant: armageddon, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: King capture out of double check", variant: armageddon, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: double step discovers a check", variant: armageddon, fen: 3r4/1K1N1r2/1n1q4/7b/8/1Q6/2P1R3/3k4 w - - 0 1, perft: [33, 1326], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: promotion towards the a-file", variant: armageddon, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: capture of a castling Rook", variant: armageddon, fen: r3k2r/8/8/8/8/8/6b1/4K2R b Kkq - 0 1, perft: [34, 387], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: promotion takes a castling Rook", variant: armageddon, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: Rook moves and returns", variant: armageddon, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling after a spare Rook moves", variant: armageddon, fen: R7/5k2/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6}
  - {name: "armageddon: castling after a check is over", variant: armageddon, fen: 8/4r3/5P2/8/8/5P2/8/k3K2R w K - 1 2, perft: [5, 43, 640], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: promotion along a pin", variant: misere, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant off a pin while in check", variant: misere, fen: 8/8/K1R5/3k4/3pP3/3Q4/8/5q2 b - e3 0 1, perft: [2, 29, 472], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant gives check", variant: misere, fen: 8/8/Q7/Pp6/4K3/k7/8/8 w - b6 0 2, perft: [21, 114, 2808], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: promotion stops one of two checks", variant: misere, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant by either of two pieces", variant: misere, fen: r1Qqk3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [21, 869], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: double step blocks a check", variant: misere, fen: R1q5/r1p3K1/3Q4/Pp6/8/k7/8/8 b - - 1 2, perft: [7, 175, 3792], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: Rook move along a pin", variant: misere, fen: 4k2r/8/1p6/8/4r3/r3RP2/8/R3K2R w KQk - 0 1, perft: [25, 677], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant along a pin", variant: misere, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant keeps the king shielded", variant: misere, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: double step along a pin", variant: misere, fen: 8/8/2qq4/3k4/8/8/2P1R3/2K5 w - - 0 1, perft: [17, 492], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling, a friend in Rook's path", variant: misere, fen: 4k2r/2P5/8/6Q1/7P/8/8/RQ2K2R w KQk - 0 1, perft: [60, 417], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: move off a pin while in check", variant: misere, fen: 8/3Nk1B1/3q4/5R1b/8/B7/2PpR3/3K4 b - - 1 1, perft: [3, 67, 1854], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling gives check", variant: misere, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling through Knight's check", variant: misere, fen: r3k2r/8/4N3/8/pP6/8/3P4/R3K2R b KQkq b3 0 1, perft: [20, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling, an enemy in Rook's path", variant: misere, fen: 3k4/8/8/8/8/8/8/Rn2K2R w KQ - 1 2, perft: [22, 157], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling through Rook's check", variant: misere, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant on the h-file", variant: misere, fen: r3k2r/6Q1/8/5BPp/p7/8/8/R3K2R w KQkq h6 0 2, perft: [49, 539], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling, an enemy on king's target", variant: misere, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant takes the checker", variant: misere, fen: 8/5p2/8/4k3/4pPK1/7n/8/8 b - f3 0 1, perft: [7, 36, 434], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling through Queen's check", variant: misere, fen: r1b1k1r1/2Pq3R/2B5/2P5/8/8/8/R3K3 w Qq - 2 2, perft: [34, 758], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant leaves the king in check", variant: misere, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant off a pin on a diagonal", variant: misere, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant exposes the king on a rank", variant: misere, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: legal en passant on the king's rank", variant: misere, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: promotion discovers a check", variant: misere, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: promotion towards the a-file", variant: misere, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: King capture out of double check", variant: misere, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: Knight move off a pin", variant: misere, fen: 8/1K1N1r2/3q4/3k3b/8/8/2P1R3/8 w - - 0 1, perft: [16, 487], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: promotion takes a castling Rook", variant: misere, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: Rook moves and returns", variant: misere, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling after a spare Rook moves", variant: misere, fen: R7/5k2/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: castling after a check is over", variant: misere, fen: 8/4r3/5P2/8/8/5P2/8/k3K2R w K - 1 2, perft: [5, 43, 640], source: Fairy-Stockfish c19b5f6}
  - {name: "misere: en passant removes its victim", variant: misere, fen: 8/8/8/5Pp1/8/3k4/8/3K4 w - g6 0 2, perft: [4, 25, 123], source: Fairy-Stockfish c19b5f6}
  - {name: "fischerandom: promotion along a pin", variant: fischerandom, fen: 6N1/8/8/K4k2/6p1/8/2p5/1Q6 b - - 0 1, perft: [11, 194, 2049], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through King's check", variant: fischerandom, fen: rk1r4/4K3/8/8/8/8/8/8 b da - 1 1, perft: [23, 95, 2359], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files d and e", variant: fischerandom, fen: 1r1k3r/6P1/8/8/8/8/8/1R1KRr2 w EBb - 0 1, perft: [23, 523, 12260], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files d and h", variant: fischerandom, fen: 2rkr2r/8/8/2p1B3/4Pp2/6N1/3b4/2RK3R b HChc e3 0 1, perft: [31, 977], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files c and d", variant: fischerandom, fen: r1kr4/4qn2/P7/3R3b/8/8/6q1/R1K5 b Ada - 1 1, perft: [61, 1062], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files e and c", variant: fischerandom, fen: 2r5/2B1k3/8/8/2N5/8/1B3n2/2R1KR2 w FC - 1 2, perft: [36, 637], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files d and b", variant: fischerandom, fen: 1r1kr3/8/8/8/8/8/8/1RbKR3 w EBeb - 0 1, perft: [21, 513, 10833], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files f and a", variant: fischerandom, fen: r4k2/1P6/2P5/5B2/2P2R2/8/P7/Rr3KBR w HAa - 1 2, perft: [5, 100, 4338], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files b and c", variant: fischerandom, fen: 1kr2r2/8/8/8/2p1p3/1q2P3/1p6/1KR5 b Cc - 0 1, perft: [37, 257, 9261], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant off a pin while in check", variant: fischerandom, fen: 8/3p4/R1P5/K2k4/1pPp4/3R4/8/8 b - c3 0 1, perft: [7, 130, 1028], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files e and d", variant: fischerandom, fen: 3rkr2/8/8/8/Pp6/1P6/2P5/3RKR2 b FDfd a3 0 1, perft: [21, 409, 8258], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files c and f", variant: fischerandom, fen: 1rk2r2/2P5/8/8/3p1PR1/8/8/1RKN1R2 w FBfb - 0 1, perft: [32, 541, 17383], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files c and h", variant: fischerandom, fen: 2k4r/8/8/5Ppp/4q3/2p5/8/R1K4R w HAh g6 0 2, perft: [20, 755, 13432], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on d, Rook on g", variant: fischerandom, fen: r2k2r1/8/4P3/8/8/8/2K5/Rn6 b ga - 1 1, perft: [28, 359, 8918], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant exposes the king on a rank", variant: fischerandom, fen: 8/8/3k4/QrpP1K2/8/8/8/8 w - c6 0 2, perft: [21, 207, 4668], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files c and g", variant: fischerandom, fen: 1rkr4/8/8/8/5p2/q6p/1Rb5/1RK3R1 w GBb - 1 2, perft: [14, 680, 10971], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files f and h", variant: fischerandom, fen: 5k2/rP6/2P5/5B2/2P2R2/8/P7/R4KBR w HA - 1 2, perft: [48, 441], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on h", variant: fischerandom, fen: rk6/4B3/8/8/8/8/8/RK5R w HAa - 0 1, perft: [33, 310, 9196], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files d and g", variant: fischerandom, fen: rq1k2r1/R1N5/4P3/8/8/8/8/1n1K4 b ga - 1 1, perft: [25, 374, 11263], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant along a pin", variant: fischerandom, fen: K7/3R4/8/Q1pP4/3k4/5b2/8/8 w - c6 0 2, perft: [28, 319, 8709], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: King capture out of double check", variant: fischerandom, fen: 8/6Q1/8/8/8/r3K3/3b4/5k2 w - - 1 2, perft: [3, 67, 1558], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on f, Rook on d", variant: fischerandom, fen: 3r1k1r/8/8/8/3pP3/8/7P/5K1R b Hhd e3 0 1, perft: [23, 212, 4606], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: Bishop move along a pin", variant: fischerandom, fen: 2r2kr1/8/3b4/pP6/1Q6/R7/8/2R2K2 b Cgc - 1 2, perft: [29, 1037], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files f and c", variant: fischerandom, fen: 2r2kr1/8/3b4/pP6/8/R7/8/1R2QK2 b gc - 1 2, perft: [33, 1082], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on h", variant: fischerandom, fen: 3k4/8/8/5N2/8/8/8/K6R w H - 1 2, perft: [25, 96, 2211], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files f and a", variant: fischerandom, fen: 5k2/rP6/8/2b2B2/2P2R2/5b2/P4P2/R4K1R w HA - 1 2, perft: [37, 723], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on d, Rook on e", variant: fischerandom, fen: 2rkr3/8/8/3PpP2/5P2/8/8/1NRKR3 w ECec e6 0 2, perft: [25, 423, 9959], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on g, Rook on c", variant: fischerandom, fen: 2r3kr/8/8/p5p1/1Pp5/5p2/8/6KR b Hhc b3 0 1, perft: [26, 269, 6211], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on e, Rook on g", variant: fischerandom, fen: 4k1r1/8/8/2b5/8/6P1/4K3/2R2NR1 b g - 1 1, perft: [24, 491, 11186], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files d and f", variant: fischerandom, fen: 1r1k1r2/8/8/pP6/8/1n6/8/1R1K1R2 w FBfb a6 0 2, perft: [19, 455, 8632], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: legal en passant on the king's rank", variant: fischerandom, fen: 8/8/n1kBR3/2q1PpPK/8/8/8/8 w - f6 0 2, perft: [16, 313, 5000], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and f", variant: fischerandom, fen: k4r2/8/8/8/8/6Q1/1R6/K4R2 w Ff - 0 1, perft: [52, 605], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files e and g", variant: fischerandom, fen: 4krr1/8/8/2b5/8/6P1/8/R3KNR1 b Gg - 1 1, perft: [27, 456, 13445], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant keeps the king shielded", variant: fischerandom, fen: 2q5/4r3/3k4/Q1pP4/2K5/8/8/8 w - c6 0 2, perft: [21, 543, 9897], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files c and e", variant: fischerandom, fen: 2kNr3/8/4p3/r7/8/8/3n4/R1K5 b Ae - 2 2, perft: [30, 390, 10815], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files f and b", variant: fischerandom, fen: 1r3k2/2p5/8/1P5r/8/8/8/1R2qKR1 w GBb - 1 2, perft: [3, 96, 1542], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on d, Rook on h", variant: fischerandom, fen: 2rk3r/8/8/2p1B3/4Pp2/6N1/3b4/2RK3R b HChc e3 0 1, perft: [29, 920], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on d, Rook on f", variant: fischerandom, fen: 1r1k4/8/8/pP6/8/1n6/8/1R1K1R2 w FBb a6 0 2, perft: [20, 312, 6418], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and e", variant: fischerandom, fen: k3r3/4Q3/8/8/2P5/8/N7/K3R3 b Ee - 0 1, perft: [8, 292, 3327], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and d", variant: fischerandom, fen: k2r4/8/8/8/8/8/n7/K3R3 b d - 1 1, perft: [19, 282, 5244], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and h", variant: fischerandom, fen: 3k4/8/8/1r3N2/B7/8/8/K6R w H - 1 2, perft: [26, 389, 9755], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on e", variant: fischerandom, fen: k6r/4Q3/8/8/2P5/8/N7/K3R3 w E - 1 2, perft: [40, 480, 18243], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files d and h", variant: fischerandom, fen: 2rk2r1/8/8/2p1B3/4Pp2/6N1/3b4/2RK3R w HCc - 1 2, perft: [34, 792], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files f and c", variant: fischerandom, fen: 2r2kr1/8/2N5/pP6/8/R7/8/2R1QK2 w Cgc a6 0 2, perft: [45, 759], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on g, Rook on b", variant: fischerandom, fen: 1r4kr/5q2/8/8/Pp6/8/1N6/1R2qbKR b HBhb a3 0 1, perft: [64, 726], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on g, Rook on e", variant: fischerandom, fen: 6kr/8/4P1p1/8/8/8/8/4R1KR w HEh - 0 1, perft: [22, 212, 4392], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: double step discovers a check", variant: fischerandom, fen: 2r1QK2/4p3/8/8/1q4P1/8/4k3/8 b - - 0 1, perft: [41, 309, 11478], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and h", variant: fischerandom, fen: 2k5/8/8/5N2/8/8/8/K5NR w H - 1 2, perft: [21, 99, 2284], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and e", variant: fischerandom, fen: 1k2r3/4Q3/8/8/2P5/8/8/K3Rq2 w E - 1 2, perft: [30, 579, 16533], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on f, Rook on c", variant: fischerandom, fen: 2r2kr1/2p3R1/8/pP6/8/R7/8/2R2K2 w Cgc a6 0 2, perft: [41, 494], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files d and f", variant: fischerandom, fen: 1r1k4/8/8/pP6/8/1n6/8/1R1KnR2 w FBb a6 0 2, perft: [18, 338, 6496], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files e and b", variant: fischerandom, fen: r3k2r/8/1P6/8/6pP/5bP1/8/1R2K3 w Bh - 1 2, perft: [12, 357, 5414], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files b and h", variant: fischerandom, fen: rk6/4B3/8/8/8/8/8/RK2R2R w HAa - 0 1, perft: [38, 365, 13276], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files g and e", variant: fischerandom, fen: 6kr/6q1/4P1p1/8/8/8/8/2n1R1KR w HEh - 0 1, perft: [19, 492, 9353], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files e and b", variant: fischerandom, fen: 1rB1k3/3N4/8/8/8/8/8/4K1R1 b Gb - 0 1, perft: [12, 250, 3384], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on c, Rook on d", variant: fischerandom, fen: rBkr4/1R1p4/8/8/8/p7/8/2KR4 b Dda - 0 1, perft: [14, 402, 6935], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files f and e", variant: fischerandom, fen: r3rkr1/7b/8/8/8/8/8/4RKR1 b GEge - 0 1, perft: [35, 599], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on f, Rook on e", variant: fischerandom, fen: 5k1r/4b3/7R/8/8/8/8/4RK1R w HEh - 0 1, perft: [34, 524, 16368], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files b and h", variant: fischerandom, fen: rk6/3bB3/8/8/7q/8/8/RK5R w HAa - 0 1, perft: [28, 976], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files e and d", variant: fischerandom, fen: 4k3/8/3r4/8/N7/8/3Q4/2rRK2R w HD - 1 2, perft: [37, 896], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on d", variant: fischerandom, fen: rk1r1n2/8/8/3Pp3/8/8/8/RK1R4 w DAda e6 0 2, perft: [21, 381, 8343], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on f", variant: fischerandom, fen: 1k3r2/8/8/1p3PpP/8/4p3/8/1K3R2 w Ff g6 0 2, perft: [18, 304, 4798], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files g and e", variant: fischerandom, fen: 6kr/8/4P1p1/8/8/8/2n5/4R1KR w HEh - 0 1, perft: [21, 321, 6702], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on c, Rook on f", variant: fischerandom, fen: 1rk2r2/2P5/8/8/3p1P2/8/8/1RK2R2 w FBfb - 0 1, perft: [24, 389, 9014], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on h, Rook on a", variant: fischerandom, fen: r6k/8/4p3/8/1pPp4/8/4K3/8 b a c3 0 1, perft: [22, 162, 2944], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files h and a", variant: fischerandom, fen: r6k/8/2N1p3/8/1pP5/8/4K3/8 b a c3 0 1, perft: [19, 298, 4911], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files b and e", variant: fischerandom, fen: rk2r3/2n5/8/8/8/8/8/RK2R3 b EAea - 0 1, perft: [26, 513, 12846], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files g and b", variant: fischerandom, fen: 1r4k1/8/8/8/Pp5Q/8/8/1R2qbKR b HBb a3 0 1, perft: [35, 778], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files g and c", variant: fischerandom, fen: 2r3kr/2B5/8/p5p1/1Pp5/5p2/8/1Q2b1KR b Hhc b3 0 1, perft: [29, 834], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on e", variant: fischerandom, fen: rk2r3/2n5/8/8/4b3/8/2Q5/RK2R3 b EAea - 0 1, perft: [34, 798], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files b and f", variant: fischerandom, fen: 1k3r2/8/8/1p3PpP/8/4p3/7n/1K3R2 w Ff g6 0 2, perft: [17, 338, 5217], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on g, Rook on f", variant: fischerandom, fen: 6rk/8/8/6Pp/2P5/8/8/5RKn w Fg h6 0 2, perft: [18, 241, 4089], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files b and e", variant: fischerandom, fen: rk2r1B1/2n5/8/8/8/8/8/RK6 b Aea - 0 1, perft: [25, 377, 9443], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files g and f", variant: fischerandom, fen: 4Rrkr/8/1PP5/8/8/8/8/5RKR w HFhf - 0 1, perft: [34, 353, 10412], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files c and d", variant: fischerandom, fen: rBkr4/1R1p3p/8/8/8/p7/8/2KRn3 w Dda - 1 2, perft: [25, 453, 12085], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on g, Rook on a", variant: fischerandom, fen: r5k1/8/8/3p2Pp/5p2/8/8/R5K1 w Aa h6 0 2, perft: [20, 372, 6164], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files h and a", variant: fischerandom, fen: r5bk/8/4p3/8/1p1p4/3K4/2P5/8 b a - 1 1, perft: [18, 119, 2288], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files b and d", variant: fischerandom, fen: 1k1r1n2/8/8/3Pp3/6R1/8/8/1K1R2Q1 w Dd e6 0 2, perft: [38, 498, 19690], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files g and c", variant: fischerandom, fen: 2rb2kr/8/8/p1p3p1/1Pp5/5p2/8/4b1KR b Hhc b3 0 1, perft: [32, 321, 9317], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files g and a", variant: fischerandom, fen: r5k1/6r1/8/3p2Pp/5p2/8/8/R1Q3K1 w Aa h6 0 2, perft: [30, 758], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on f", variant: fischerandom, fen: k4r2/5P2/N7/8/8/6Q1/1R6/K4R2 w Ff - 0 1, perft: [55, 408], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files d and g", variant: fischerandom, fen: r2kN1r1/8/4P3/8/8/8/8/Rn1K4 b Aga - 1 1, perft: [26, 358, 8277], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on d", variant: fischerandom, fen: k2r4/8/8/7q/8/8/n3P3/K3R3 b d - 1 1, perft: [40, 396, 15378], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on h, Rook on g", variant: fischerandom, fen: 6rk/8/8/6Pp/2P5/8/8/R5Kn b g - 1 2, perft: [15, 252, 4133], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on g", variant: fischerandom, fen: rk6/8/8/3p4/8/8/8/1K4R1 w Ga - 0 1, perft: [16, 192, 2950], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files g and a", variant: fischerandom, fen: r5k1/8/8/3p2Pp/5p1b/8/8/R5K1 w Aa h6 0 2, perft: [18, 388, 5989], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: double step off a pin on a rank", variant: fischerandom, fen: 5b2/2k2pR1/7K/8/8/8/8/8 b - - 0 1, perft: [14, 87, 1394], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files h and g", variant: fischerandom, fen: 6rk/8/8/6Pp/2P5/5q2/8/3R2Kn b g - 1 2, perft: [37, 469, 16341], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and f", variant: fischerandom, fen: k4r2/3N1P2/N7/8/8/6Q1/1R6/KB3R2 w Ff - 0 1, perft: [64, 460], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on g", variant: fischerandom, fen: k5r1/8/8/8/6pP/8/8/K5R1 b Gg h3 0 1, perft: [15, 204, 3091], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and g", variant: fischerandom, fen: kr6/8/8/8/6pP/8/8/K5R1 w G - 1 2, perft: [11, 173, 2335], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files b and g", variant: fischerandom, fen: rk6/8/8/3p4/8/8/3q4/1K4R1 w Ga - 0 1, perft: [12, 347, 3290], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on c, Rook on e", variant: fischerandom, fen: 2k1r3/8/4p3/r7/8/R7/3n4/2K5 b e - 2 2, perft: [30, 435, 12301], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on f, Rook on b", variant: fischerandom, fen: 1r3k2/8/8/1Pp5/8/8/8/1R3KR1 w GBb c6 0 2, perft: [23, 260, 6276], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files b and c", variant: fischerandom, fen: 1kr5/8/8/8/6Pp/8/5r2/1KR4r b Cc g3 0 1, perft: [38, 263, 9119], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files g and b", variant: fischerandom, fen: 1rq3kr/8/8/8/Pp6/8/8/1R2qbKR b HBhb a3 0 1, perft: [56, 652], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files c and f", variant: fischerandom, fen: 1rk2r2/2P5/8/8/3p1P2/4n3/8/1RK2R2 w FBfb - 0 1, perft: [21, 473, 10335], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant off a pin on a diagonal", variant: fischerandom, fen: 6K1/8/3k4/Q1pP4/2q5/q7/8/8 w - c6 0 2, perft: [19, 517, 9262], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on b, Rook on c", variant: fischerandom, fen: 1kr5/8/8/8/7p/8/5rP1/1K3R1r b c - 1 1, perft: [35, 275, 9463], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on e, Rook on b", variant: fischerandom, fen: 1r2k3/8/7B/8/8/8/8/1R2K1R1 b GBb - 0 1, perft: [15, 435, 6607], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on e, Rook on d", variant: fischerandom, fen: 3rk3/3pr3/6r1/4PpP1/8/8/8/3RK3 w Dd f6 0 2, perft: [16, 370, 6138], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on e, Rook on c", variant: fischerandom, fen: 4k1r1/8/8/2b5/8/6P1/8/2R1K1R1 w GCg - 0 1, perft: [16, 365, 6737], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files f and b", variant: fischerandom, fen: 1r3k2/8/8/1Pp4r/1q6/8/8/1R3KR1 w GBb c6 0 2, perft: [21, 734, 14138], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files c and e", variant: fischerandom, fen: 2k1r3/8/4p3/r7/Qp6/R7/3n4/2K5 b e - 2 2, perft: [29, 607, 13813], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: en passant leaves the king in check", variant: fischerandom, fen: 2Rq4/8/8/K1pP4/3pk3/8/8/8 w - c6 0 2, perft: [5, 104, 1132], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: promotion takes a castling Rook", variant: fischerandom, fen: r2k1r2/8/8/8/8/8/1pR5/R2K4 b Afa - 0 1, perft: [31, 604, 16623], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: Rook moves and returns", variant: fischerandom, fen: K2k3r/8/8/8/8/8/8/8 b h - 0 1, perft: [16, 39, 647, 2671, 47741], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling after a spare Rook moves", variant: fischerandom, fen: Rr2k3/8/8/8/8/8/8/4KR2 w F - 1 2, perft: [22, 177, 4275], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "nocastle: promotion takes the checker", variant: nocastle, fen: 8/8/2K5/1n6/1B6/8/1p1p4/Q3k3 b - - 1 1, perft: [10, 230, 3643], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant off a pin while in check", variant: nocastle, fen: 1bN1R3/2q2r1b/3P4/2QPpP2/5Kp1/8/8/4k3 w - e6 0 2, perft: [8, 185, 5325], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant keeps the king shielded", variant: nocastle, fen: 8/8/8/R3K3/Pp6/8/1R6/k7 b - a3 0 1, perft: [3, 67, 216], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: legal en passant on the king's rank", variant: nocastle, fen: 8/8/8/2KPpPq1/7R/k7/8/8 w - e6 0 2, perft: [23, 465], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: promotion discovers a check", variant: nocastle, fen: 8/8/8/6n1/6pP/2k5/K3pq2/8 b - h3 0 1, perft: [36, 148], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: double step along a pin", variant: nocastle, fen: 2R5/1Kp2q2/8/8/2k5/8/8/8 b - - 0 1, perft: [27, 310], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant off a pin on a diagonal", variant: nocastle, fen: 8/7b/8/3PpP2/6pR/k7/2K5/8 w - e6 0 2, perft: [15, 116, 1776], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant along a pin", variant: nocastle, fen: 8/4b3/2R5/2Pp4/8/K2k4/8/8 w - d6 0 2, perft: [15, 222], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant exposes the king on a rank", variant: nocastle, fen: 8/2p2r2/8/4R3/k4pPR/5K2/8/8 b - g3 0 1, perft: [12, 311], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: en passant leaves the king in check", variant: nocastle, fen: 2N1R3/1K3r1b/8/2QPpP2/6pR/8/8/4k3 w - e6 0 2, perft: [9, 150, 5422], source: Fairy-Stockfish c19b5f6}
  - {name: "nocastle: move off a pin on a file", variant: nocastle, fen: 1Q4K1/2b5/8/8/3PN3/3p2Q1/8/6rk w - - 2 2, perft: [33, 515], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: promotion along a pin", variant: raazuvaa, fen: 8/4b3/k7/8/6K1/r7/3np2b/5QR1 b - - 1 1, perft: [41, 713], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: promotion takes the checker", variant: raazuvaa, fen: 8/8/1r6/8/1Q6/2N5/1Pp1KR2/BR5k b - - 1 1, perft: [8, 268, 4325], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: Queen move along a pin", variant: raazuvaa, fen: 8/8/8/8/8/3b3q/4Q1P1/1k3K2 w - - 0 1, perft: [5, 97, 1788], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: Rook move along a pin", variant: raazuvaa, fen: 1k6/8/1r6/8/1Q6/2NK4/1P3R2/1R6 b - - 1 1, perft: [8, 381], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: promotion off a pin on a rank", variant: raazuvaa, fen: 8/q4PK1/6P1/8/8/3k3r/4q3/8 w - - 1 2, perft: [3, 165, 886], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: promotion discovers a check", variant: raazuvaa, fen: 8/RPk5/8/8/8/2P1K3/8/8 w - - 0 1, perft: [20, 113, 2539], source: Fairy-Stockfish c19b5f6}
  - {name: "raazuvaa: King capture out of double check", variant: raazuvaa, fen: 7Q/3q4/8/2b5/3K4/8/8/k7 w - - 1 2, perft: [5, 87, 1408], source: Fairy-Stockfish c19b5f6}
  - {name: "losalamos: promotion off a pin on a rank", variant: losalamos, fen: 6/3KPq/3R2/6/3r2/2k3 w - - 0 1, perft: [6, 125, 1391], source: Fairy-Stockfish c19b5f6}
  - {name: "losalamos: promotion along a pin", variant: losalamos, fen: 6/5k/P5/2K3/q1pP2/1Q4 b - - 1 1, perft: [17, 168, 2706], source: Fairy-Stockfish c19b5f6}
  - {name: "losalamos: move off a pin while in check", variant: losalamos, fen: Q2K2/6/q2P2/k1Qr2/3q1P/6 b - - 1 1, perft: [3, 52, 1052], source: Fairy-Stockfish c19b5f6}
  - {name: "gardner: promotion off a pin while in check", variant: gardner, fen: 5/3r1/2B2/qpK2/k3Q b - - 1 1, perft: [2, 15, 150], source: Fairy-Stockfish c19b5f6}
  - {name: "chess: double step stops one of two checks", variant: chess, fen: 2K5/3R1p2/6B1/2Q4k/8/8/8/2r5 b - - 0 1, perft: [4, 112, 1682], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: double step stops one of two checks (White)", variant: chess, fen: 2R5/8/8/8/2q4K/6b1/3r1P2/2k5 w - - 0 1, perft: [4, 112, 1682], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: king takes a castling Rook", variant: chess, fen: 8/8/8/7N/8/8/1k1P1R2/R3K2R b KQ - 1 1, perft: [3, 95, 317], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: king takes a castling Rook (White)", variant: chess, fen: r3k2r/1K1p1r2/8/8/7n/8/8/8 w kq - 1 1, perft: [3, 95, 317], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files e and f", variant: fischerandom, fen: 4kr2/8/8/4q3/4p3/8/5P2/1R2KRn1 w FBf - 0 1, perft: [16, 573, 8745], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and b", variant: fischerandom, fen: kr6/4K3/8/8/8/8/8/8 b b - 1 1, perft: [15, 89, 1425], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: promotion off a pin on a file", variant: fischerandom, fen: 8/8/b7/5b2/8/RRK5/p7/kN6 b - - 0 1, perft: [18, 271, 4019], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files g and d", variant: fischerandom, fen: 2nr2kr/8/p5r1/8/8/4b3/1p3PB1/1R4K1 b hd - 1 1, perft: [47, 415, 19685], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on c, Rook on h", variant: fischerandom, fen: 2k4r/8/8/2Pp4/1R6/8/8/2K5 b h - 1 2, perft: [16, 296, 4714], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on b", variant: fischerandom, fen: kr6/8/8/5K2/8/8/8/8 b b - 1 1, perft: [16, 110, 1796], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files e and g", variant: fischerandom, fen: 4k1r1/8/6N1/7P/8/2n5/8/2R1K2R b Cg - 1 1, perft: [15, 349, 5468], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: promotion takes the checker", variant: fischerandom, fen: r7/1rrk4/8/1b6/8/8/2p5/RBKR4 b A - 2 2, perft: [10, 138, 4951], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files c and h", variant: fischerandom, fen: 2k2b1r/8/8/3p4/1R6/8/8/2K5 b h - 0 2, perft: [18, 289, 6214], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files a and c", variant: fischerandom, fen: k1r5/8/8/4pP2/7p/8/8/K1R5 w Cc e6 0 2, perft: [18, 285, 4307], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling, king on a, Rook on c", variant: fischerandom, fen: k1r5/8/8/4pP2/7p/8/3r4/K2R4 b c - 1 2, perft: [33, 343, 9791], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files c and g", variant: fischerandom, fen: r1k5/8/8/8/8/8/8/RBK2qR1 w GAa - 0 2, perft: [4, 113, 2187], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and c", variant: fischerandom, fen: k1r2R2/8/8/4pP2/7p/8/3r4/K2R4 b c - 1 2, perft: [23, 398, 8516], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and d", variant: fischerandom, fen: 2b5/8/4k3/3p3n/5P2/8/8/K2RB3 w D - 0 2, perft: [17, 222, 4525], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion off a pin while in check", variant: chess, fen: KQ6/8/8/8/QrP5/8/p7/kR6 b - - 1 1, perft: [2, 67, 736], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: promotion off a pin while in check (White)", variant: chess, fen: Kr6/P7/8/qRp5/8/8/8/kq6 w - - 1 1, perft: [2, 67, 736], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: blocked castling, files a and b", variant: fischerandom, fen: k2r3Q/N2p1R2/8/8/8/8/8/KR3R2 w B - 0 2, perft: [52, 442], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: promotion off a pin on a rank", variant: fischerandom, fen: 8/q4P1K/8/2p5/7k/8/8/8 w - - 0 2, perft: [5, 96, 670], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and c, variant: fischerandom, fen: rkr5/1p6/4n3/8/8/3N4/1P6/RKR5 w CAca - 0 1, perft: [27, 695, 18290], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and d, variant: fischerandom, fen: rk1r4/1p6/4n3/8/8/3N4/1P6/RK1R4 b DAda - 0 1, perft: [29, 669, 19177], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and e, variant: fischerandom, fen: rk2r3/1p6/4n3/8/8/3N4/1P6/RK2R3 w EAea - 0 1, perft: [29, 725, 20521], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and f, variant: fischerandom, fen: rk3r2/1p6/4n3/8/8/3N4/1P6/RK3R2 b FAfa - 0 1, perft: [31, 860, 24618], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and g, variant: fischerandom, fen: rk4r1/1p6/4n3/8/8/3N4/1P6/RK4R1 w GAga - 0 1, perft: [31, 893, 25276], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on b and rooks on a and h, variant: fischerandom, fen: rk5r/1p6/4n3/8/8/3N4/1P6/RK5R b HAha - 0 1, perft: [33, 949, 27989], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on a and d, variant: fischerandom, fen: r1kr4/2p5/4n3/8/8/3N4/2P5/R1KR4 b DAda - 0 1, perft: [29, 696, 19625], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on a and e, variant: fischerandom, fen: r1k1r3/2p5/4n3/8/8/3N4/2P5/R1K1R3 w EAea - 0 1, perft: [31, 804, 23895], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on a and f, variant: fischerandom, fen: r1k2r2/2p5/4n3/8/8/3N4/2P5/R1K2R2 b FAfa - 0 1, perft: [32, 949, 27809], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on a and g, variant: fischerandom, fen: r1k3r1/2p5/4n3/8/8/3N4/2P5/R1K3R1 w GAga - 0 1, perft: [33, 982, 29456], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on a and h, variant: fischerandom, fen: r1k4r/2p5/4n3/8/8/3N4/2P5/R1K4R b HAha - 0 1, perft: [34, 1044, 31664], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on b and d, variant: fischerandom, fen: 1rkr4/2p5/4n3/8/8/3N4/2P5/1RKR4 w DBdb - 0 1, perft: [24, 599, 14799], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on b and e, variant: fischerandom, fen: 1rk1r3/2p5/4n3/8/8/3N4/2P5/1RK1R3 b EBeb - 0 1, perft: [26, 714, 18514], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on b and f, variant: fischerandom, fen: 1rk2r2/2p5/4n3/8/8/3N4/2P5/1RK2R2 w FBfb - 0 1, perft: [31, 832, 22988], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on b and g, variant: fischerandom, fen: 1rk3r1/2p5/4n3/8/8/3N4/2P5/1RK3R1 b GBgb - 0 1, perft: [31, 865, 24189], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on c and rooks on b and h, variant: fischerandom, fen: 1rk4r/2p5/4n3/8/8/3N4/2P5/1RK4R w HBhb - 0 1, perft: [32, 918, 26453], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on a and e, variant: fischerandom, fen: r2kr3/3p4/4n3/8/8/3N4/3P4/R2KR3 w EAea - 0 1, perft: [29, 723, 20081], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on a and f, variant: fischerandom, fen: r2k1r2/3p4/4n3/8/8/3N4/3P4/R2K1R2 b FAfa - 0 1, perft: [32, 915, 26930], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on a and g, variant: fischerandom, fen: r2k2r1/3p4/4n3/8/8/3N4/3P4/R2K2R1 w GAga - 0 1, perft: [32, 950, 27614], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on a and h, variant: fischerandom, fen: r2k3r/3p4/4n3/8/8/3N4/3P4/R2K3R b HAha - 0 1, perft: [34, 1009, 30975], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on b and e, variant: fischerandom, fen: 1r1kr3/3p4/4n3/8/8/3N4/3P4/1R1KR3 b EBeb - 0 1, perft: [27, 728, 18661], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on b and f, variant: fischerandom, fen: 1r1k1r2/3p4/4n3/8/8/3N4/3P4/1R1K1R2 w FBfb - 0 1, perft: [32, 914, 25364], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on b and g, variant: fischerandom, fen: 1r1k2r1/3p4/4n3/8/8/3N4/3P4/1R1K2R1 b GBgb - 0 1, perft: [33, 948, 27908], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on b and h, variant: fischerandom, fen: 1r1k3r/3p4/4n3/8/8/3N4/3P4/1R1K3R w HBhb - 0 1, perft: [33, 1005, 29188], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on c and e, variant: fischerandom, fen: 2rkr3/3p4/4n3/8/8/3N4/3P4/2RKR3 w ECec - 0 1, perft: [25, 551, 14288], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on c and f, variant: fischerandom, fen: 2rk1r2/3p4/4n3/8/8/3N4/3P4/2RK1R2 b FCfc - 0 1, perft: [29, 721, 19533], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on c and g, variant: fischerandom, fen: 2rk2r1/3p4/4n3/8/8/3N4/3P4/2RK2R1 w GCgc - 0 1, perft: [28, 747, 20157], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on d and rooks on c and h, variant: fischerandom, fen: 2rk3r/3p4/4n3/8/8/3N4/3P4/2RK3R b HChc - 0 1, perft: [31, 804, 22690], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on a and f, variant: fischerandom, fen: r3kr2/4p3/4n3/8/8/3N4/4P3/R3KR2 b FAfa - 0 1, perft: [29, 800, 21988], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on a and g, variant: fischerandom, fen: r3k1r1/4p3/4n3/8/8/3N4/4P3/R3K1R1 w GAga - 0 1, perft: [33, 949, 28330], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on a and h, variant: fischerandom, fen: r3k2r/4p3/4n3/8/8/3N4/4P3/R3K2R b HAha - 0 1, perft: [33, 1007, 29980], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on b and f, variant: fischerandom, fen: 1r2kr2/4p3/4n3/8/8/3N4/4P3/1R2KR2 w FBfb - 0 1, perft: [31, 801, 22048], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on b and g, variant: fischerandom, fen: 1r2k1r1/4p3/4n3/8/8/3N4/4P3/1R2K1R1 b GBgb - 0 1, perft: [32, 947, 27079], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on b and h, variant: fischerandom, fen: 1r2k2r/4p3/4n3/8/8/3N4/4P3/1R2K2R w HBhb - 0 1, perft: [34, 1003, 30225], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on c and f, variant: fischerandom, fen: 2r1kr2/4p3/4n3/8/8/3N4/4P3/2R1KR2 b FCfc - 0 1, perft: [28, 719, 18910], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on c and g, variant: fischerandom, fen: 2r1k1r1/4p3/4n3/8/8/3N4/4P3/2R1K1R1 w GCgc - 0 1, perft: [31, 857, 24748], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on c and h, variant: fischerandom, fen: 2r1k2r/4p3/4n3/8/8/3N4/4P3/2R1K2R b HChc - 0 1, perft: [32, 915, 26101], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on d and f, variant: fischerandom, fen: 3rkr2/4p3/4n3/8/8/3N4/4P3/3RKR2 w FDfd - 0 1, perft: [24, 561, 13295], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on d and g, variant: fischerandom, fen: 3rk1r1/4p3/4n3/8/8/3N4/4P3/3RK1R1 b GDgd - 0 1, perft: [28, 671, 18071], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on e and rooks on d and h, variant: fischerandom, fen: 3rk2r/4p3/4n3/8/8/3N4/4P3/3RK2R w HDhd - 0 1, perft: [27, 726, 18897], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on a and g, variant: fischerandom, fen: r4kr1/5p2/4n3/8/8/3N4/5P2/R4KR1 w GAga - 0 1, perft: [31, 863, 24277], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on a and h, variant: fischerandom, fen: r4k1r/5p2/4n3/8/8/3N4/5P2/R4K1R b HAha - 0 1, perft: [34, 1042, 31874], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on b and g, variant: fischerandom, fen: 1r3kr1/5p2/4n3/8/8/3N4/5P2/1R3KR1 b GBgb - 0 1, perft: [31, 861, 24292], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on b and h, variant: fischerandom, fen: 1r3k1r/5p2/4n3/8/8/3N4/5P2/1R3K1R w HBhb - 0 1, perft: [34, 1041, 30773], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on c and g, variant: fischerandom, fen: 2r2kr1/5p2/4n3/8/8/3N4/5P2/2R2KR1 w GCgc - 0 1, perft: [29, 776, 21299], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on c and h, variant: fischerandom, fen: 2r2k1r/5p2/4n3/8/8/3N4/5P2/2R2K1R b HChc - 0 1, perft: [33, 949, 27986], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on d and g, variant: fischerandom, fen: 3r1kr1/5p2/4n3/8/8/3N4/5P2/3R1KR1 b GDgd - 0 1, perft: [28, 649, 18081], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on d and h, variant: fischerandom, fen: 3r1k1r/5p2/4n3/8/8/3N4/5P2/3R1K1R w HDhd - 0 1, perft: [28, 820, 21969], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on e and g, variant: fischerandom, fen: 4rkr1/5p2/4n3/8/8/3N4/5P2/4RKR1 w GEge - 0 1, perft: [27, 601, 15785], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on f and rooks on e and h, variant: fischerandom, fen: 4rk1r/5p2/4n3/8/8/3N4/5P2/4RK1R b HEhe - 0 1, perft: [27, 754, 19704], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on a and h, variant: fischerandom, fen: r5kr/6p1/4n3/8/8/3N4/6P1/R5KR b HAha - 0 1, perft: [32, 948, 27489], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on b and h, variant: fischerandom, fen: 1r4kr/6p1/4n3/8/8/3N4/6P1/1R4KR w HBhb - 0 1, perft: [33, 945, 27316], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on c and h, variant: fischerandom, fen: 2r3kr/6p1/4n3/8/8/3N4/6P1/2R3KR b HChc - 0 1, perft: [31, 862, 24103], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on d and h, variant: fischerandom, fen: 3r2kr/6p1/4n3/8/8/3N4/6P1/3R2KR w HDhd - 0 1, perft: [27, 738, 19830], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on e and h, variant: fischerandom, fen: 4r1kr/6p1/4n3/8/8/3N4/6P1/4R1KR b HEhe - 0 1, perft: [26, 734, 19358], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king on g and rooks on f and h, variant: fischerandom, fen: 5rkr/6p1/4n3/8/8/3N4/6P1/5RKR w HFhf - 0 1, perft: [29, 703, 18495], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: castling, a friend on Rook's target", variant: chess, fen: r3k3/4P3/8/8/2pPp3/7n/2B5/R2BK2R w KQq - 1 2, perft: [26, 419, 11948], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: castling, a friend on Rook's target (Black)", variant: chess, fen: r2bk2r/2b5/7N/2PpP3/8/8/4p3/R3K3 b Qkq - 1 2, perft: [26, 419, 11948], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: Knight move off a pin", variant: fischerandom, fen: 2r2kr1/8/8/pP6/7b/R4n2/5Q2/2R2K2 b Cgc - 1 2, perft: [31, 1092], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom: castling through check, files e and a", variant: fischerandom, fen: 4kr2/1p4n1/8/8/8/8/r2r4/R3KR2 w FAf - 1 2, perft: [13, 443, 7031], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess: Rook moves and returns", variant: chess, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
