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
