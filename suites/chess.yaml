# Orthodox chess, and games that differ from it only in their setup or their pawns.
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
  fischerandom: {extends: chess, chess960: true}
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
  - name: chess position 2
    variant: chess
    fen: 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1
    perft: [14, 191, 2812, 43238, 674624, 11030083]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 5); SjaakII 1.4.1 (to depth 5); Stockfish 15.1; Ethereal 12.00
  - name: chess position 3
    variant: chess
    fen: r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1
    perft: [6, 264, 9467, 422333, 15833292]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00
  - name: chess position 4
    variant: chess
    fen: rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8
    perft: [44, 1486, 62379, 2103487, 89941194]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00 (to depth 4)
  - name: chess position 5
    variant: chess
    fen: r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10
    perft: [46, 2079, 89890, 3894594, 164075551]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00 (to depth 4)
  - name: chess position 6
    variant: chess
    fen: r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1
    perft: [6, 264, 9467, 422333, 15833292]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4); Stockfish 15.1; Ethereal 12.00
  - name: chess position 7
    variant: chess
    fen: 3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1
    perft: [18, 92, 1670, 10138, 185429, 1134888]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 8
    variant: chess
    fen: 8/8/4k3/8/2p5/8/B2P2K1/8 w - - 0 1
    perft: [13, 102, 1266, 10276, 135655, 1015133]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 9
    variant: chess
    fen: 8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1
    perft: [15, 126, 1928, 13931, 206379, 1440467]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 10
    variant: chess
    fen: 5k2/8/8/8/8/8/8/4K2R w K - 0 1
    perft: [15, 66, 1198, 6399, 120330, 661072]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 11
    variant: chess
    fen: 3k4/8/8/8/8/8/8/R3K3 w Q - 0 1
    perft: [16, 71, 1286, 7418, 141077, 803711]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 12
    variant: chess
    fen: r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq - 0 1
    perft: [26, 1141, 27826, 1274206]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 13
    variant: chess
    fen: r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1
    perft: [44, 1494, 50509, 1720476]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 14
    variant: chess
    fen: 2K2r2/4P3/8/8/8/8/8/3k4 w - - 0 1
    perft: [11, 133, 1442, 19174, 266199, 3821001]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 15
    variant: chess
    fen: 8/8/1P2K3/8/2n5/1q6/8/5k2 b - - 0 1
    perft: [29, 165, 5160, 31961, 1004658]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 16
    variant: chess
    fen: 4k3/1P6/8/8/8/8/K7/8 w - - 0 1
    perft: [9, 40, 472, 2661, 38983, 217342]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 17
    variant: chess
    fen: 8/P1k5/K7/8/8/8/8/8 w - - 0 1
    perft: [6, 27, 273, 1329, 18135, 92683]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 18
    variant: chess
    fen: K1k5/8/P7/8/8/8/8/8 w - - 0 1
    perft: [2, 6, 13, 63, 382, 2217]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 19
    variant: chess
    fen: 8/k1P5/8/1K6/8/8/8/8 w - - 0 1
    perft: [10, 25, 268, 926, 10857, 43261, 567584]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 20
    variant: chess
    fen: 8/8/2k5/5q2/5n2/8/5K2/8 b - - 0 1
    perft: [37, 183, 6559, 23527]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 21
    variant: chess
    fen: n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1
    perft: [24, 496, 9483, 182838, 3605103]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 22
    variant: chess
    fen: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1
    perft: [26, 568, 13744, 314346]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 23
    variant: chess
    fen: R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1
    perft: [218]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 24
    variant: chess
    fen: 1rbqk2r/p1pn1ppp/4p2n/4P3/1b6/1PP5/P2PKPPP/RNBQ2NR b k - 2 8
    perft: [38, 920, 35639]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
  - name: chess position 25
    variant: chess
    fen: r1bqk2r/pppp1ppp/n3p1Nn/1B6/1b6/4P1P1/PPPPQP1P/RNB1K2R b KQkq - 3 7
    perft: [28, 1006, 28973]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1; Stockfish 15.1; Ethereal 12.00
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
