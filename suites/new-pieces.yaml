# Chess on 8x8 with other pieces: compounds, divergent pieces, riders, hoppers and lame leapers.
format: 1
variants:
  fairy:
    extends: chess
    pieces:
      s: {name: Silver, betza: FfW}
      f: {name: Ferz, betza: F}
      a: {name: Archbishop, betza: BN}
      c: {name: Chancellor, betza: RN}
      m: {name: Commoner, betza: K}
  amazon:
    extends: chess
    start: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
    pieces:
      q: null
      a: {name: Amazon, betza: QN}
    promotion: {to: a r b n}
  georgian:
    extends: amazon
    start: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w - - 0 1
    castling: null
    en_passant: {zone: none}
  almost:
    extends: chess
    start: rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
    pieces:
      q: null
      c: {name: Chancellor, betza: RN}
    promotion: {to: c r b n}
  sortofalmost:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
    pieces:
      c: {name: Chancellor, betza: RN}
    promotion:
      to: {white: c r b n, black: q r b n}
  chigorin:
    extends: sortofalmost
    start: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
    promotion:
      to: {white: c r n, black: q r b}
  perfect:
    extends: chess
    start: cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1
    pieces:
      c: {name: Chancellor, betza: RN}
      m: {name: Archbishop, betza: BN}
      g: {name: Amazon, betza: QN}
    castling: {partners: r c}
    promotion: {to: g c m q r b n}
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
  - name: fairy start
    variant: fairy
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: fairy position 1
    variant: fairy
    fen: r3kb1r/pp3ppp/n6n/2pBpb2/2Pp4/1P4P1/P1RPP2P/3QK1NR b Kkq - 1 12
    perft: [31, 794, 22951]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: fairy position 2
    variant: fairy
    fen: r1b1k2r/1p1pBpp1/2n5/p3p2p/P1p1N2P/1PPB4/2QP1KP1/RN5R b kq - 0 15
    perft: [24, 963, 21811]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: amazon start
    variant: amazon
    perft: [22, 484, 12483, 318185]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: amazon position 1
    variant: amazon
    fen: rnbak2r/ppp1bp2/2p4n/6p1/4A3/8/PP1PP2P/RNB2KNR b kq - 1 11
    perft: [31, 1234, 40801]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: amazon position 2
    variant: amazon
    fen: r3kb1r/2pppppp/np5n/pB1a3b/3P1P2/P1N3AN/1PPB2PP/R3K2R w KQkq - 6 13
    perft: [47, 2119, 90694]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: georgian start
    variant: georgian
    perft: [22, 484, 12483]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: georgian position 1
    variant: georgian
    fen: 8/p7/6k1/8/2p4K/5n2/8/8 w - - 15 99
    perft: [3, 54, 247, 3813, 19675]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: georgian position 2
    variant: georgian
    fen: 8/8/p3p3/1Nk5/8/7P/6K1/8 w - - 11 57
    perft: [14, 120, 1501, 12379, 148323]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: almost start
    variant: almost
    perft: [22, 484, 11895]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: almost position 1
    variant: almost
    fen: 8/1k5P/8/8/8/3K4/p7/8 b - - 0 1
    perft: [12, 140]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: almost position 2
    variant: almost
    fen: r3k2r/1b1p3p/3bp3/p1N1n1p1/2P4P/PP3p2/R4PN1/2B1K2R b Kkq - 1 30
    perft: [35, 1051, 36933]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: almost position 3
    variant: almost
    fen: r1b1k1nr/pppp2p1/B6p/3N4/1b1pPp2/2P4P/PP1N1cP1/R1B1K2R w KQkq - 0 15
    perft: [33, 1155, 29765]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: sortofalmost start
    variant: sortofalmost
    perft: [22, 440, 10815]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost position 1
    variant: sortofalmost
    fen: 8/1k5P/8/8/8/3K4/p7/8 b - - 0 1
    perft: [12, 139]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost position 2
    variant: sortofalmost
    fen: 4k2r/1p3n2/4b2b/q2p2p1/1p1P4/1p2PPNp/5BPP/R3KB1R w KQk - 0 35
    perft: [25, 806, 20673]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost position 3
    variant: sortofalmost
    fen: r2k2nr/1p3p1N/7b/2P1p1p1/Cn1p1B2/P2PP2b/1P1N1P1P/R3K2R w KQ - 0 31
    perft: [34, 1193, 40193]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin start
    variant: chigorin
    perft: [26, 416, 11408]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin position 1
    variant: chigorin
    fen: 8/1k5P/8/8/8/3K4/p7/8 b - - 0 1
    perft: [11, 117]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin position 2
    variant: chigorin
    fen: rbbqk2r/2pp3p/R7/5Np1/4P3/1b5P/2PP1CP1/1NN1K2R b Kkq - 0 15
    perft: [27, 1313, 36601]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin position 3
    variant: chigorin
    fen: r1b1k2r/3p2b1/2pbN3/N4p1p/P2P3q/4PbN1/1P4PP/RN2K2R b KQkq - 0 20
    perft: [47, 1290, 55677]
    source: Fairy-Stockfish c19b5f6
  - name: perfect start
    variant: perfect
    perft: [23, 529, 15082]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: perfect position 1
    variant: perfect
    fen: c3k2r/pppppppp/8/8/8/8/PPPPPPPP/C3K2R w KQkq - 0 1
    perft: [26, 676, 17500]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: perfect position 2
    variant: perfect
    fen: c6r/pM1kb1p1/mn2p2p/1q1Ng3/2pG4/Q1P1P2P/P2P1PP1/C3KBR1 w Q - 1 25
    perft: [60, 2843]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: perfect position 3
    variant: perfect
    fen: 4kbnr/1pqppp1p/2m3p1/6G1/1P6/1M1p1P2/cQ2P1PP/C3KBNR w KQk - 0 11
    perft: [66, 3071]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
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
