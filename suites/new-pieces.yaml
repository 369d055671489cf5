# Chess on 8x8 with other pieces: divergent pieces, riders, hoppers and lame leapers.
format: 1
variants:
  knightmate:
    extends: chess
    start: rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1
    pieces:
      n: null
      m: {name: Commoner, betza: K}
      k: {name: Royal Knight, betza: N}
    promotion: {to: m q r b}
  hoppelpoppel:
    extends: chess
    pieces:
      n: {name: Knibis, betza: mNcB}
      b: {name: Biskni, betza: mBcN}
  newzealand:
    extends: chess
    pieces:
      n: {name: Kniroo, betza: mNcR}
      r: {name: Rookni, betza: mRcN}
  nightrider:
    extends: chess
    pieces:
      n: {name: Nightrider, betza: NN}
  grasshopper:
    extends: chess
    start: rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1
    pieces:
      p: {first_move_zone: none}
      g: {name: Grasshopper, betza: gQ}
    promotion: {to: q r b n g}
  paradigm:
    extends: chess
    pieces:
      b: {name: Dragon Bishop, betza: BnN}
cases:
  - name: knightmate start
    variant: knightmate
    perft: [18, 324, 6765, 139774]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: knightmate position 1
    variant: knightmate
    fen: r1bq1bm1/3k1ppr/4p3/2pP3p/1m6/PP3MP1/M2P1PBP/R1BQK2R w KQ - 0 17
    perft: [27, 1031, 30811]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: knightmate position 2
    variant: knightmate
    fen: rm2k2r/ppp2pm1/6p1/2B1pP1p/1QP5/P2pP2P/3P1MBR/R3K3 b Qkq - 0 33
    perft: [21, 825, 15919]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: knightmate double check, discovered check
    variant: knightmate
    fen: rm3bmr/p3pp1p/2p4p/8/P2PP2k/5Bq1/1P3PPP/R3K1MR w - - 1 16
    perft: [20, 501, 10087]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate check by castling, castling queenside by Black
    variant: knightmate
    fen: r3k1mr/6pp/8/4Bp2/8/1P2P3/P1PKb1PP/R1M4R b kq - 0 18
    perft: [26, 715, 18325]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate promotion to Bishop, promotion to Commoner
    variant: knightmate
    fen: r1b1k2r/2m2m2/p4p1p/4p3/5B1P/bP1P3P/Kp2PP2/4RB2 b kq - 1 23
    perft: [41, 758, 30864]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate en passant by Pawn, forbidden castling
    variant: knightmate
    fen: rmb1k1mr/pp3p1p/4p1Q1/2Pp3B/8/2P5/1P3MPq/RM2K2R w KQkq d6 0 14
    perft: [46, 1059, 42990]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate castling kingside by White, castling queenside by White
    variant: knightmate
    fen: 1rb5/mppp4/7k/5B2/1PPp4/5P1q/PM3MP1/R3K2R w KQ - 0 22
    perft: [40, 694, 24719]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate capture of a castling piece, capture by Royal Knight
    variant: knightmate
    fen: 2kr1m1r/1m1p2p1/pB2pp2/8/2P2Pp1/6P1/MP6/R3K1MR b KQ - 1 17
    perft: [29, 911, 25564]
    source: Fairy-Stockfish c19b5f6
  - name: knightmate answer to a check
    variant: knightmate
    fen: rmbqkbmr/ppppp1pp/5p2/7Q/8/4P3/PPPP1PPP/RMB1KBMR b KQkq - 1 2
    perft: [3, 117, 1974]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel start
    variant: hoppelpoppel
    perft: [20, 400, 9034, 202459]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: hoppelpoppel position 1
    variant: hoppelpoppel
    fen: 5br1/rp4p1/1k6/p1pbBp2/8/4Pp1N/BP6/1R2K2R w K - 0 22
    perft: [31, 634, 19243]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: hoppelpoppel position 2
    variant: hoppelpoppel
    fen: r1b1k2r/p1p1Ppb1/n6p/2p3N1/6p1/Np1p2P1/PP1P3P/R1BQKR2 b kq - 1 18
    perft: [24, 749, 18202]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: hoppelpoppel forbidden en passant, answer to a check
    variant: hoppelpoppel
    fen: 2bq3r/1ppp2p1/7p/1P6/R2Ppk2/B1P5/7P/1NQ1KB1R b K d3 0 19
    perft: [4, 141, 2837]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel check by castling, castling queenside by Black
    variant: hoppelpoppel
    fen: r3k2r/1b2b3/N1p5/3p2pp/3P4/4RK2/5PPP/1N6 b kq - 3 23
    perft: [19, 385, 8392]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel double check, discovered check
    variant: hoppelpoppel
    fen: 4kb1r/p1r1pp1p/R1p5/6p1/4p1P1/3P1N1P/1q1nKP2/1NB3R1 b k - 1 19
    perft: [39, 958, 35917]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel capture of a castling piece, promotion to Biskni
    variant: hoppelpoppel
    fen: 2r4r/8/8/1k1b4/2B1P2p/8/1P4p1/RN2K2R b KQ - 1 36
    perft: [36, 904, 30144]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel en passant by Pawn, check by Biskni
    variant: hoppelpoppel
    fen: rn1k1bn1/1p1bp1p1/1r1p4/p4pPp/2BNPP1R/8/PPP5/R1BQKN2 w - f6 0 15
    perft: [49, 1278]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel castling queenside by White
    variant: hoppelpoppel
    fen: r1bqkb1r/p2p1n1p/2p2p2/1pn4N/1P1p4/2NQ4/P1P1PPPP/R3KB1R w KQkq - 0 11
    perft: [41, 1101, 42529]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel castling kingside by White
    variant: hoppelpoppel
    fen: r3kb1r/p1p1ppp1/7p/1pP5/6bP/2nBP3/PP1N1PP1/R1BNK2R w KQkq - 4 12
    perft: [30, 1037, 29269]
    source: Fairy-Stockfish c19b5f6
  - name: hoppelpoppel forbidden castling
    variant: hoppelpoppel
    fen: Q4r1k/1p1b1p1p/6N1/2p3p1/1n1P2P1/4q2P/3BB3/4K2R w K - 2 21
    perft: [28, 1277, 33802]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand start
    variant: newzealand
    perft: [20, 400, 8976, 200310]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: newzealand position 1
    variant: newzealand
    fen: 2bqkbnr/rp4pp/2pp1p2/p6N/P1P1B3/1P6/3BPP1P/RN1QK2R w KQ - 1 17
    perft: [38, 909, 35016]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: newzealand position 2
    variant: newzealand
    fen: 1nb1k2r/2rq4/7p/p5Q1/p5P1/5n2/2P1PP2/1N2KBR1 b k - 0 16
    perft: [41, 1272, 46194]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: newzealand double check, discovered check
    variant: newzealand
    fen: 1rb5/ppkp4/2pNp1n1/4Q3/PP5p/7B/4P2P/R3K1NR w KQ - 1 22
    perft: [48, 560, 24514]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand en passant by Pawn, castling queenside by Black
    variant: newzealand
    fen: r3kb1r/p3n1p1/7p/3b4/1pP4P/4Q1P1/1P1P1P2/n1B1K2R b Kkq c3 0 17
    perft: [30, 615, 17314]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand promotion to Bishop, promotion to Kniroo
    variant: newzealand
    fen: rnb3k1/3P4/4p1n1/pB4pp/8/4PN2/P1PP2PP/R1BQK2R w KQ - 0 14
    perft: [40, 759, 29922]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand castling kingside by Black, check by Pawn
    variant: newzealand
    fen: 3qk2r/p1ppb1pp/6P1/2P5/Pp3p2/1P5N/2P2PKP/1RB1n3 b k - 1 20
    perft: [26, 410, 11186]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand forbidden castling, capture by King
    variant: newzealand
    fen: 2kr3r/p1pp4/1p5p/5n2/1P1P4/8/1PP1bPBP/R1B1K2R w KQ - 0 13
    perft: [32, 981, 30932]
    source: Fairy-Stockfish c19b5f6
  - name: newzealand check by Rookni, answer to a check
    variant: newzealand
    fen: r1r5/6R1/8/4k2K/8/8/2b5/3b4 w - - 0 48
    perft: [4, 117, 1566, 49862]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider start
    variant: nightrider
    perft: [24, 576, 15586, 419019, 12273896]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6
  - name: nightrider middlegame
    variant: nightrider
    fen: r1bqk2r/pp2bppp/2np1n2/2p1p3/2B1P3/2NP1N2/PPP1QPPP/R1B1K2R w KQkq - 0 8
    perft: [47, 1825, 83095, 3204259]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: nightrider position 1
    variant: nightrider
    fen: 2k5/2p1B3/p1P3p1/8/r5p1/P3P1K1/5R1P/3R4 w - - 3 39
    perft: [40, 379, 13958]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: nightrider position 2
    variant: nightrider
    fen: 2Q3k1/8/1N6/6K1/8/5P2/8/8 b - - 0 61
    perft: [3, 110, 262, 9247, 26207]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: nightrider check by castling, castling queenside by Black
    variant: nightrider
    fen: r3k2r/1p2np2/p7/1Pp4p/8/8/1PPK1PPP/R6R b kq - 0 13
    perft: [31, 953, 28009]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider double check, discovered check
    variant: nightrider
    fen: 8/1k6/8/6r1/2P5/7P/3r2pK/8 b - - 1 28
    perft: [36, 108, 3524, 13688]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider en passant by Pawn, castling kingside by White
    variant: nightrider
    fen: r1b1kN1r/pp2pp2/2p5/6Pp/1n1P2P1/2P5/qP1BPPB1/RNQ1K2R w KQkq h6 0 12
    perft: [38, 1447]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider castling queenside by White, forbidden castling
    variant: nightrider
    fen: r1b2r2/pp1p2pB/1qpbkp1n/6Q1/PPP2P2/2N3P1/3P3P/R3K2R w KQ - 4 13
    perft: [50, 1634]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider capture of a castling piece, pin
    variant: nightrider
    fen: r3kN1r/pp1bpp2/2B5/6PP/1n1P4/2P5/qP1BPP2/RNQ1K2R b KQkq - 0 13
    perft: [40, 1407]
    source: Fairy-Stockfish c19b5f6
  - name: nightrider answer to a check
    variant: nightrider
    fen: rnbq1b1r/ppppkppp/8/4N3/8/5n2/PPP1PPPP/R1BQKBR1 w Q - 2 4
    perft: [3, 69, 2661]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper start
    variant: grasshopper
    perft: [28, 782, 22314, 635298, 19157556]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper middlegame
    variant: grasshopper
    fen: r1b1k2r/g1qnb1gg/p1gppn1p/1pp1g1p1/2PPG1P1/PPN1PN1P/GB1QG1BG/R3K2R w KQkq - 0 16
    perft: [42, 1686, 68510, 2765847]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper position 1
    variant: grasshopper
    fen: 6b1/b1P2N2/2P5/p7/G7/7G/2K1k3/8 w - - 7 93
    perft: [19, 308, 5500, 97634]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper castling kingside by Black, promotion to Bishop
    variant: grasshopper
    fen: rn2k2r/1g4gg/p1nb1ppR/g1pp4/8/P1PP1P2/1GpGK1G1/1RB2BN1 b kq - 0 23
    perft: [42, 933, 37636]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper castling queenside by White, castling kingside by White
    variant: grasshopper
    fen: rnqk1bn1/gg1b4/pppppp1r/7Q/PP4P1/3P1PP1/1G3GBG/R3K2R w KQ - 0 23
    perft: [41, 956, 37207]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper castling queenside by Black, double check
    variant: grasshopper
    fen: r3k3/gq1ng3/pp1p3P/2p5/P1P3Pb/1P2KB2/3BN2g/1N5R b q - 1 37
    perft: [33, 851, 27409]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper forbidden castling, check by Pawn
    variant: grasshopper
    fen: 1n3b1G/r2gn3/b2B1k2/1Np1p1p1/2p2P2/2P5/4G3/R3K1gR w KQ - 0 34
    perft: [34, 820, 28511]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper capture of a castling piece, pin
    variant: grasshopper
    fen: r1b1k1nr/3gggbg/Q1np1p1p/1gp1p1pg/1q1PB3/P1P2PNP/GGGG2gG/RNB2R1K w kq - 1 19
    perft: [45, 1751]
    source: Fairy-Stockfish c19b5f6
  - name: grasshopper answer to a check
    variant: grasshopper
    fen: 1r2kbnr/g3q2g/pp1pp1pp/P4gg1/3p3G/2PPP1PP/GGgKGG2/RGB3Nb w - - 1 19
    perft: [4, 178, 4486]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm start
    variant: paradigm
    perft: [20, 400, 9062]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm position 1
    variant: paradigm
    fen: r2k3r/1p6/p3n1pp/b1npp2P/P7/1PQPP3/8/R3K2R w KQ - 0 32
    perft: [24, 809, 21432]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm position 2
    variant: paradigm
    fen: rnb1k2r/2ppBp2/8/p3p2p/PP5p/p1Pb4/R2PP3/2BQ1KNR b k - 0 19
    perft: [34, 1047, 34816]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm check by castling, castling queenside by Black
    variant: paradigm
    fen: r3k2r/4p2p/6Pb/P1n5/5qP1/N7/2P1P2R/R1QK1BN1 b kq - 0 20
    perft: [51, 1473]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm double check, discovered check
    variant: paradigm
    fen: r5k1/3p4/p1p5/1P2pp2/K3Pp2/N3n3/4N3/8 b - - 1 35
    perft: [26, 383, 9718]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm en passant by Pawn, castling kingside by White
    variant: paradigm
    fen: 1n2k2r/3p1pp1/1B6/pPp1pn2/1b6/1P6/2PP1Q2/R1B1K2R w KQk c6 0 18
    perft: [47, 1501]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm promotion to Dragon Bishop, promotion to Knight
    variant: paradigm
    fen: 8/8/8/5k2/5P2/1K6/p7/8 b - - 1 51
    perft: [10, 73, 858, 5294]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm castling queenside by White, forbidden castling
    variant: paradigm
    fen: 2kr3r/1pp1pp2/7p/3P4/1q5P/3b4/PPPN1NP1/R3K2R w KQ - 3 14
    perft: [24, 1226, 27902]
    source: Fairy-Stockfish c19b5f6
  - name: paradigm answer to a check
    variant: paradigm
    fen: rnb3n1/pp1p2pr/4kqb1/2p4p/3NP3/3P4/PPPB1P1P/2KR1BNR b - - 1 14
    perft: [6, 195, 7130]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "nightrider: King capture into check by a pinned piece", variant: nightrider, fen: R3q2N/3Pk3/8/8/K7/1nr5/8/1N6 w - - 0 1, perft: [25, 530], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: move off a pin while in check", variant: nightrider, fen: 1K6/1Q1Q1P1k/5n2/8/1p4P1/8/1r3P1q/7n w - - 1 2, perft: [5, 185, 5370], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: promotion towards the a-file", variant: nightrider, fen: 3rk3/1P2P3/8/8/1Pp4q/8/5P2/R3K2R w KQ - 1 2, perft: [27, 695], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant gives check", variant: nightrider, fen: 6QK/8/8/6Pp/2P3k1/7b/7r/8 w - h6 0 2, perft: [17, 234], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: King move into check by a pinned piece", variant: nightrider, fen: 8/7K/7R/R3Pk1r/4pP1R/8/8/5Q2 b - f3 0 1, perft: [5, 156, 1013], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant off a pin while in check", variant: nightrider, fen: 5b2/7p/8/3K3k/6Pp/7Q/8/8 b - g3 0 1, perft: [3, 56, 634], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: promotion on the h-file", variant: nightrider, fen: r3k2r/8/8/8/Pp6/1b6/6p1/RR2K2R b KQkq a3 0 1, perft: [41, 667], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling, an enemy in Rook's path", variant: nightrider, fen: r3k3/8/8/1r6/4b3/8/8/Rb2K1nR w KQq - 0 1, perft: [20, 873], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: Nightrider move along a pin", variant: nightrider, fen: r3k3/2n5/N7/8/1Pp5/8/8/4K2R b Kq b3 0 1, perft: [14, 254], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: double step gives check", variant: nightrider, fen: 8/1Q3P2/8/6Kn/1p5Q/8/1r3P2/4k3 w - - 1 2, perft: [39, 607], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: promotion off a pin while in check", variant: nightrider, fen: 4q3/Q1BK1P1r/7k/8/1p4P1/6n1/5P1q/8 w - - 1 2, perft: [2, 67, 1503], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: legal en passant on the king's rank", variant: nightrider, fen: 8/8/8/KPpPr3/7k/8/8/8 w - c6 0 2, perft: [7, 119, 672], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: double step off a pin while in check", variant: nightrider, fen: 8/1Q3P1k/8/4b2n/8/8/1r3P1K/8 w - - 1 2, perft: [4, 136, 3348], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: double step stops one of two checks", variant: nightrider, fen: 1K6/1Q3P1k/8/7n/1p4P1/8/1r3P1q/8 w - - 1 2, perft: [3, 96, 2205], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant takes the checker", variant: nightrider, fen: 8/7K/7R/R3P1kr/4pP1R/8/8/8 b - f3 0 1, perft: [3, 63, 306], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling through Queen's check", variant: nightrider, fen: r3k2r/2p5/8/2p5/8/8/3Q4/R3K2R b KQkq - 0 1, perft: [25, 1036], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling through Pawn's check", variant: nightrider, fen: r3k3/4P1B1/8/3p4/1Pp5/3P4/5R2/R3K2R b KQq b3 0 1, perft: [16, 728], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant along a pin", variant: nightrider, fen: 5r2/k6q/3P1P2/2p2Pp1/8/8/8/1K6 w - g6 0 2, perft: [8, 247, 1840], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling through Bishop's check", variant: nightrider, fen: 8/8/8/2k5/8/8/4b3/R3K3 w Q - 1 2, perft: [13, 180, 2955], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant off a pin on a diagonal", variant: nightrider, fen: 6K1/8/8/2pPr3/2b4k/8/P7/8 w - c6 0 2, perft: [7, 168, 1103], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling, a friend in Rook's path", variant: nightrider, fen: r6r/3k4/8/8/Pp6/8/8/RR2K2R w KQ - 1 2, perft: [23, 647], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant exposes the king on a rank", variant: nightrider, fen: 6K1/8/8/4P3/k3pP1R/8/8/8 b - f3 0 1, perft: [6, 90, 656], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: en passant leaves the king in check", variant: nightrider, fen: 8/7p/8/3K4/6Pp/7Q/8/5k2 b - g3 0 1, perft: [4, 84, 411], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: capture of a castling Rook", variant: nightrider, fen: 8/8/8/6B1/8/8/1k6/R3K2R b KQ - 0 1, perft: [4, 125, 552], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: promotion takes a castling Rook", variant: nightrider, fen: r3k3/1P6/8/8/2p5/8/1P6/R3K2R w KQq - 0 1, perft: [36, 445], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling after a spare Rook moves", variant: nightrider, fen: 4k2r/8/8/8/8/8/r7/2KR4 b k - 1 1, perft: [27, 311, 7477], source: Fairy-Stockfish c19b5f6}
  - {name: "nightrider: castling after a check is over", variant: nightrider, fen: 4k3/8/8/4B3/8/8/8/r3K2R w K - 0 2, perft: [4, 62, 1727], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: promotion discovers a check", variant: knightmate, fen: 3q4/3RPk2/5K2/8/2R5/8/1PQ1Q3/b1r5 w - - 0 1, perft: [58, 1170], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant gives check", variant: knightmate, fen: 8/8/k7/K7/Pp6/8/8/Q3b3 b - a3 0 1, perft: [10, 155, 1508], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant off a pin while in check", variant: knightmate, fen: 8/8/3q4/3Pp3/3K4/M7/8/4k3 w - e6 0 2, perft: [4, 88, 657], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant by either of two pieces", variant: knightmate, fen: r3k3/8/8/2PpP3/8/8/4p3/4K2R w Kq d6 0 2, perft: [17, 241], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: castling through Royal Knight's check", variant: knightmate, fen: r3k2r/3K4/8/8/8/8/2q5/1R6 b kq - 1 1, perft: [46, 541], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: Royal Knight capture out of double check", variant: knightmate, fen: K6r/8/1mb5/3B4/8/8/8/6k1 w - - 0 2, perft: [1, 23, 281], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: promotion takes the checker", variant: knightmate, fen: K5qr/5P2/8/8/b3r3/1b6/8/6k1 w - - 1 2, perft: [10, 362], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: double step along a pin", variant: knightmate, fen: 1q6/8/8/8/2R5/8/kPQ5/bK6 w - - 0 1, perft: [31, 541], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant takes the checker", variant: knightmate, fen: 8/8/8/1Pp5/1M1K4/8/P6k/8 w - c6 0 2, perft: [8, 34, 481], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: castling, an enemy on Rook's target", variant: knightmate, fen: r3kB1r/2B5/8/8/8/5b2/8/R3K2R b KQkq - 0 1, perft: [31, 1053], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: castling through Rook's check", variant: knightmate, fen: r3k2r/3R1q2/8/7B/8/8/8/R3K2R b KQkq - 0 1, perft: [20, 674], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant along a pin", variant: knightmate, fen: 8/3q4/1m6/1Pp2r2/KM6/8/P6k/8 w - c6 0 2, perft: [11, 450], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant exposes the king on a rank", variant: knightmate, fen: 8/8/6K1/8/1k2pPQ1/8/8/8 b - f3 0 1, perft: [7, 136, 718], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant off a pin on a diagonal", variant: knightmate, fen: 8/1Q1p4/3k4/8/4Pp2/1K3PQ1/8/8 b - e3 0 1, perft: [5, 132, 607], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant on the h-file", variant: knightmate, fen: 8/8/8/7P/6pP/k4pK1/8/3B4 b - h3 0 1, perft: [5, 52, 330], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: en passant leaves the king in check", variant: knightmate, fen: 8/1K5r/8/5Ppk/8/8/8/8 w - g6 0 2, perft: [4, 56, 265], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: legal en passant on the king's rank", variant: knightmate, fen: 7k/8/8/rP3PpK/8/8/8/8 w - g6 0 2, perft: [6, 64, 347], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: capture of a castling Rook", variant: knightmate, fen: 4k2r/8/6K1/2p5/8/8/8/8 w k - 0 1, perft: [4, 49, 259], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: promotion takes a castling Rook", variant: knightmate, fen: r3k2r/6P1/8/8/3K4/8/8/8 w kq - 0 1, perft: [16, 270], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: Rook moves and returns", variant: knightmate, fen: 4k2r/8/8/3K4/8/8/8/8 b k - 0 1, perft: [12, 68, 1166, 6159, 105664], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: castling after a spare Rook moves", variant: knightmate, fen: 2k5/8/8/8/8/8/1R6/R3K3 w Q - 0 1, perft: [29, 63, 1764], source: Fairy-Stockfish c19b5f6}
  - {name: "knightmate: castling after a check is over", variant: knightmate, fen: 4k3/8/8/8/8/8/6Q1/R3K2r w Q - 0 2, perft: [6, 78, 2409], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: promotion off a pin on a rank", variant: hoppelpoppel, fen: 8/N3q3/1K6/8/2Pp4/4q3/1R4pk/5N2 b - c3 0 1, perft: [45, 719], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: Queen move along a pin", variant: hoppelpoppel, fen: 7K/8/4rR2/2n1krRp/6n1/2q1p3/3PR2p/N7 b - - 1 1, perft: [32, 802], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: promotion discovers a check", variant: hoppelpoppel, fen: 8/N7/8/8/2PpK3/7k/q5p1/5N1n b - c3 0 1, perft: [26, 316], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant off a pin while in check", variant: hoppelpoppel, fen: 8/n7/8/6k1/1p3Pp1/1K4R1/8/8 b - f3 0 1, perft: [7, 103, 845], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: promotion off a pin on a file", variant: hoppelpoppel, fen: 8/N7/8/2Q5/2PpK1R1/8/q5p1/5Nkn b - c3 0 1, perft: [19, 627], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant along a pin", variant: hoppelpoppel, fen: 8/1k4q1/1N2Q3/4PpP1/3K4/8/8/8 w - f6 0 2, perft: [31, 418], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant takes the checker", variant: hoppelpoppel, fen: 8/n7/8/6k1/1p3Pp1/1K6/8/8 b - f3 0 1, perft: [8, 53, 531], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant exposes the king on a rank", variant: hoppelpoppel, fen: 8/n7/8/6p1/3Q1Ppk/1K6/8/5Q2 b - f3 0 1, perft: [8, 370, 2950], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant keeps the king shielded", variant: hoppelpoppel, fen: 8/n7/8/5k2/Qp3Pp1/1K6/8/5Q2 b - f3 0 1, perft: [9, 288, 2507], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: legal en passant on the king's rank", variant: hoppelpoppel, fen: 8/8/8/8/1QKPp2k/8/5P2/8 b - d3 0 1, perft: [6, 153, 896], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: en passant on the a-file", variant: hoppelpoppel, fen: 6R1/8/1n6/pP6/3k4/8/8/6K1 w - a6 0 2, perft: [19, 254], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: Rook moves and returns", variant: hoppelpoppel, fen: 8/8/8/8/8/8/8/k3K2R w K - 1 2, perft: [15, 39, 683, 3367, 61448], source: Fairy-Stockfish c19b5f6}
  - {name: "hoppelpoppel: castling after a check is over", variant: hoppelpoppel, fen: R3k2r/8/8/8/8/8/1r6/4K3 b k - 0 1, perft: [4, 61, 1636], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: promotion off a pin on a diagonal", variant: newzealand, fen: 1qnr4/2P5/3K4/kpP1Q3/1q1r4/8/R7/8 w - b6 0 2, perft: [36, 1212], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: double step gives check", variant: newzealand, fen: 8/1Q1n4/2q5/KR6/8/3B4/2P5/1k6 w - - 2 2, perft: [30, 721], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling through Pawn's check", variant: newzealand, fen: r3k2r/4p1P1/1Q6/2pP4/8/7B/b1p5/R3K3 w Qkq c6 0 2, perft: [44, 922], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant off a pin while in check", variant: newzealand, fen: r1n5/k7/4R3/1pP1Q3/2KB4/8/8/6Nn w - b6 0 2, perft: [6, 63, 2146], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant along a pin", variant: newzealand, fen: 2n5/K7/4R3/kpP1Q2n/3q4/8/8/6Nn w - b6 0 2, perft: [34, 1098], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling, an enemy in Rookni's path", variant: newzealand, fen: rR2k3/8/8/8/8/1r6/1p6/2R1K3 b q - 1 1, perft: [31, 521], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant on the h-file", variant: newzealand, fen: 8/8/2N5/7K/6pP/8/5k2/8 b - h3 0 1, perft: [10, 119, 826], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant keeps the king shielded", variant: newzealand, fen: 2Q5/8/8/5K2/2Pp4/8/8/2kB4 b - c3 0 1, perft: [6, 174, 971], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant exposes the king on a rank", variant: newzealand, fen: 8/8/8/8/Q4pPk/2K5/8/8 b - g3 0 1, perft: [5, 138, 812], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant leaves the king in check", variant: newzealand, fen: 8/8/7K/8/5pP1/5B2/3q1k1Q/8 b - g3 0 1, perft: [4, 95, 1495], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant takes the checker", variant: newzealand, fen: 8/8/8/3Pp3/5K2/7p/8/4k3 w - e6 0 2, perft: [9, 54, 375], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: legal en passant on the king's rank", variant: newzealand, fen: 8/8/8/8/QK3pPk/7p/2Q5/8 b - g3 0 1, perft: [6, 249, 1371], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling gives check", variant: newzealand, fen: r3k3/8/4K3/8/P7/1rR5/1pn5/8 b q - 0 1, perft: [26, 380], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling through Rookni's check", variant: newzealand, fen: r3k2r/8/2R5/8/8/8/8/R3K2R b KQkq - 1 1, perft: [21, 758], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: promotion on the a-file", variant: newzealand, fen: r3k3/8/8/8/P7/1r6/1pn5/R3K3 b Qq - 0 1, perft: [37, 266], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: en passant by either of two pieces", variant: newzealand, fen: r1q1k2r/8/p7/PpPP4/8/8/8/4K2R w Kkq b6 0 2, perft: [18, 484], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: promotion takes a castling Rookni", variant: newzealand, fen: r3k2r/8/8/8/8/8/1p6/R3K3 b Qkq - 0 1, perft: [33, 373], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: Rookni moves and returns", variant: newzealand, fen: 8/8/8/8/8/8/1k6/R3K3 w Q - 1 2, perft: [15, 96, 1389, 6204, 104455], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling after one Rookni is taken", variant: newzealand, fen: r3k2r/8/1R6/8/8/8/8/R3K2R w KQkq - 0 1, perft: [39, 795], source: Fairy-Stockfish c19b5f6}
  - {name: "newzealand: castling after a check is over", variant: newzealand, fen: 4k2r/8/8/4r3/8/8/2r5/R3K2R w KQk - 1 2, perft: [6, 222, 5519], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: promotion along a pin", variant: grasshopper, fen: 2b5/q2P3r/8/4N1p1/4k1K1/8/8/8 w - - 0 1, perft: [13, 462], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling through Knight's check", variant: grasshopper, fen: r3kr1r/1P5q/8/8/7q/4n1B1/7R/R3K2R w KQkq - 0 1, perft: [35, 1785], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: Rook move along a pin", variant: grasshopper, fen: rRr1k2r/8/8/8/8/8/7R/R3K2R b KQkq - 0 1, perft: [24, 845], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: promotion gives an enemy a screen", variant: grasshopper, fen: 8/8/8/8/g7/8/2p1K3/1k1G4 b - - 1 1, perft: [10, 71, 802], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling through Queen's check", variant: grasshopper, fen: r3k3/7P/4G3/6Q1/8/1G6/8/4K2R b Kq - 0 1, perft: [12, 473], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling through Pawn's check", variant: grasshopper, fen: 1r2k3/2n5/8/1p6/8/8/4p3/4K2R w K - 1 2, perft: [12, 178, 2832], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: King capture into check by a pinned piece", variant: grasshopper, fen: 8/8/8/2P5/5KPQ/5N1q/5k2/5rN1 b - - 0 1, perft: [3, 38, 577], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: promotion off a pin on a file", variant: grasshopper, fen: 8/g1G5/1p5g/3p4/1k1K4/3b4/1p6/bQG5 b - - 0 1, perft: [18, 239], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: promotion blocks a check", variant: grasshopper, fen: 8/8/8/8/g7/3G4/2pK1B2/1k6 b - - 1 1, perft: [8, 94, 863], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling gives check", variant: grasshopper, fen: r3k2r/8/8/8/8/8/B2K4/8 b kq - 1 1, perft: [23, 299], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: King move out of double check", variant: grasshopper, fen: 2k5/1P6/G7/3p4/8/8/1K6/g7 b - - 0 1, perft: [5, 60, 466], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: move off a pin while in check", variant: grasshopper, fen: r1r1k2r/1P1q4/2Q5/8/8/8/4R3/R3K2R b KQkq - 1 1, perft: [3, 213, 7473], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: promotion takes a castling Rook", variant: grasshopper, fen: 4k2r/8/8/8/8/8/6p1/4K2R b Kk - 0 1, perft: [25, 226], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: king moves and returns", variant: grasshopper, fen: r3kQ2/8/8/8/8/8/6K1/8 b q - 1 1, perft: [2, 37, 509, 10259, 141131], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling after one Rook is taken", variant: grasshopper, fen: r3k1Br/6K1/6P1/8/8/8/8/8 w kq - 0 1, perft: [9, 169, 1713], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling after a spare Rook moves", variant: grasshopper, fen: 4k2r/8/8/R7/8/8/8/R3K3 w Qk - 0 1, perft: [25, 335, 8482], source: Fairy-Stockfish c19b5f6}
  - {name: "grasshopper: castling after a check is over", variant: grasshopper, fen: r3k2R/8/5b2/8/8/8/8/4K3 b q - 0 1, perft: [4, 62, 1567], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: legal en passant on the king's rank", variant: paradigm, fen: 7b/5RPk/8/r2QpP1K/8/4r3/2B5/8 w - e6 0 2, perft: [54, 1031], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: Rook move along a pin", variant: paradigm, fen: 5b2/8/K7/8/8/k5rQ/r7/8 b - - 0 1, perft: [28, 454], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: promotion along a pin", variant: paradigm, fen: K7/8/8/8/8/2k5/3p4/4B3 b - - 0 1, perft: [9, 67, 803], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant on the h-file", variant: paradigm, fen: 8/8/1p6/7k/6pP/4n3/8/R3K2R b KQ h3 0 1, perft: [12, 196, 2199], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant off a pin on a file", variant: paradigm, fen: r3k3/8/4q3/4Pp2/8/8/8/R3K2R w KQq f6 0 2, perft: [26, 790], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: double step off a pin on a rank", variant: paradigm, fen: 7b/2k1pRPR/7p/1r3P2/b1KB1r1Q/4r3/8/8 b - - 2 2, perft: [48, 1175], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: promotion takes the checker", variant: paradigm, fen: 5b1b/5RPk/8/r3pP2/1K6/4r3/2B5/8 w - e6 0 2, perft: [8, 117, 2977], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant exposes the king on a rank", variant: paradigm, fen: 7b/5RPk/8/r3pP1K/8/4r3/2B5/8 w - e6 0 2, perft: [31, 527], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant takes the checker", variant: paradigm, fen: 7b/5RPk/8/r3pP2/3B1K2/4r3/8/8 w - e6 0 2, perft: [5, 124, 3739], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant along a pin", variant: paradigm, fen: 7b/3q1RPk/6q1/4pP2/8/7K/2B5/8 w - e6 0 2, perft: [27, 750], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant by either of two pieces", variant: paradigm, fen: 8/8/7r/1pPpP3/k5P1/8/1K6/8 w - d6 0 2, perft: [11, 191, 1478], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: castling through Knight's check", variant: paradigm, fen: r3kr2/8/8/8/8/8/1n6/R3K2R w KQq - 1 2, perft: [21, 524], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant off a pin on a diagonal", variant: paradigm, fen: 8/8/4q3/7k/6pP/4n3/4Q3/R3K2R b KQ h3 0 1, perft: [29, 812], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant off a pin on a bent line", variant: paradigm, fen: 8/8/8/7k/5BpP/4n3/8/R3K2R b KQ h3 0 1, perft: [7, 194, 1397], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: castling, a friend in Rook's path", variant: paradigm, fen: r3k3/8/8/8/8/8/8/RR2K2R w KQq - 0 1, perft: [31, 420], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: castling through Pawn's check", variant: paradigm, fen: r3k2r/4P3/8/6P1/8/8/8/R1B1K3 b Qkq - 0 1, perft: [22, 455], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: King capture out of double check", variant: paradigm, fen: 4K2R/5R1k/6q1/4pP2/8/8/2B5/8 b - - 0 2, perft: [1, 18, 337], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: King capture into check by a pinned piece", variant: paradigm, fen: 5b1b/4R1Pk/8/r3pP2/1KQ5/4r3/2B5/8 b - - 1 2, perft: [29, 1139], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: en passant on the a-file", variant: paradigm, fen: 8/3k4/8/8/Pp6/8/6K1/8 b - a3 0 1, perft: [10, 89, 710], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: capture of a castling Rook", variant: paradigm, fen: r3k3/1K6/8/8/8/8/8/8 w q - 0 1, perft: [4, 49, 243], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: promotion takes a castling Rook", variant: paradigm, fen: r3k2r/1P6/5P2/8/8/8/8/R3K3 w Qkq - 0 1, perft: [25, 422], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: Rook moves and returns", variant: paradigm, fen: r3k3/8/8/8/8/8/8/4K3 b q - 1 1, perft: [16, 71, 1287, 7626, 145232], source: Fairy-Stockfish c19b5f6}
  - {name: "paradigm: castling after a check is over", variant: paradigm, fen: R3k2r/1q6/8/8/8/8/8/4K3 b k - 0 1, perft: [6, 89, 2782], source: Fairy-Stockfish c19b5f6}
