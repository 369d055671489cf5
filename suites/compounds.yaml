# Chess on 8x8 with compound pieces.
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
  - name: fairy check by castling, castling queenside by White
    variant: fairy
    fen: r1bk1b2/pp2pp2/5npr/P1P1n2p/8/N7/P1P1PPPP/R3KBNR w KQ - 2 10
    perft: [23, 662, 15090]
    source: Fairy-Stockfish c19b5f6
  - name: fairy double check, discovered check
    variant: fairy
    fen: 2b1k1nr/prpp1qpp/P7/6pQ/3b1p2/N3P3/PP3KPP/R1B2BR1 b k - 0 14
    perft: [30, 881, 29278]
    source: Fairy-Stockfish c19b5f6
  - name: fairy castling queenside by Black, castling kingside by Black
    variant: fairy
    fen: r3k2r/4n3/n5p1/8/P4P2/2P2NP1/3P2P1/RN2K2R b KQkq - 1 21
    perft: [29, 797, 22337]
    source: Fairy-Stockfish c19b5f6
  - name: fairy promotion to Bishop, promotion to Knight
    variant: fairy
    fen: 8/3k4/P7/2p5/2P4n/6p1/7p/5K2 b - - 1 56
    perft: [17, 51, 856, 4571]
    source: Fairy-Stockfish c19b5f6
  - name: fairy en passant by Pawn, capture by King
    variant: fairy
    fen: r4N2/1p2ppp1/n4n2/1kP5/p1Pp1P2/8/4P3/B3K2b b - c3 0 26
    perft: [6, 86, 2817, 42423]
    source: Fairy-Stockfish c19b5f6
  - name: fairy castling kingside by White, check by Knight
    variant: fairy
    fen: r3qb1r/ppp1p3/n3k3/3p2pp/3P4/4PN2/PPP2PPP/RNB1K2R w KQ - 2 14
    perft: [27, 807, 21597]
    source: Fairy-Stockfish c19b5f6
  - name: fairy forbidden castling
    variant: fairy
    fen: 2kr1bnr/p1p1pp1p/1p4p1/8/3P2P1/3QP3/b1n1NP1P/R1B1K2R w KQ - 0 12
    perft: [4, 134, 4458]
    source: Fairy-Stockfish c19b5f6
  - name: fairy silver, ferz, commoner and compounds
    variant: fairy
    fen: 1sf1kmca/3p4/8/8/8/8/3P4/ACM1KFS1 w - - 0 1
    perft: [31, 873, 26656]
    source: Fairy-Stockfish c19b5f6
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
  - name: amazon check by castling, castling kingside by Black
    variant: amazon
    fen: 1n2k2r/p1pp3p/4p2n/6p1/6PP/N7/1PPPP3/1RB2KNR b k - 2 16
    perft: [21, 386, 8347]
    source: Fairy-Stockfish c19b5f6
  - name: amazon double check, discovered check
    variant: amazon
    fen: 8/1R4Pk/2P5/5P2/8/8/8/2K4N w - - 1 50
    perft: [25, 58, 1341, 4176]
    source: Fairy-Stockfish c19b5f6
  - name: amazon en passant by Pawn, castling queenside by White
    variant: amazon
    fen: rn2k2r/p2p4/b4n1p/1P3Pp1/5P2/2p4B/1BPP3P/R3K2R w KQkq g6 0 18
    perft: [29, 710, 18864]
    source: Fairy-Stockfish c19b5f6
  - name: amazon castling queenside by Black, forbidden castling
    variant: amazon
    fen: r3k2r/8/2p5/5Rpp/N7/2P5/P7/1K6 b kq - 0 27
    perft: [18, 376, 7047]
    source: Fairy-Stockfish c19b5f6
  - name: amazon capture of a castling piece, pin
    variant: amazon
    fen: 5rk1/6pp/4b3/3B1P2/P7/1P6/2P1Nn2/R1b1K2R b KQ - 0 22
    perft: [29, 928, 26778]
    source: Fairy-Stockfish c19b5f6
  - name: amazon check by Pawn, capture by King
    variant: amazon
    fen: r1b2b2/1pp1pkB1/2a1p3/p2N2p1/8/P4KP1/2nP1P1r/3R4 b - - 1 20
    perft: [47, 1001, 46173]
    source: Fairy-Stockfish c19b5f6
  - name: amazon answer to a check
    variant: amazon
    fen: rn1akbr1/p1pp2pp/5p1n/4A3/p7/1P2P2N/P1PPKP1P/1RB2R2 b q - 0 10
    perft: [4, 180, 4618]
    source: Fairy-Stockfish c19b5f6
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
  - name: georgian double check, discovered check
    variant: georgian
    fen: 8/8/p5k1/B6p/p1b3nP/1n1r4/K7/8 b - - 5 52
    perft: [36, 306, 10968]
    source: Fairy-Stockfish c19b5f6
  - name: georgian promotion to Amazon, promotion to Bishop
    variant: georgian
    fen: 8/6P1/2P1k3/8/P4P2/2K4P/4b3/8 w - - 1 52
    perft: [14, 176, 2701, 32809]
    source: Fairy-Stockfish c19b5f6
  - name: georgian pin, check by Knight
    variant: georgian
    fen: rn2kbr1/pbpppp1p/2A1a1p1/1p6/3P1PPP/8/1nP1PKB1/R1B3NR b - - 1 11
    perft: [41, 1675]
    source: Fairy-Stockfish c19b5f6
  - name: georgian capture by King, answer to a check
    variant: georgian
    fen: 4r3/8/p2kR3/1pp2p2/P7/2P1PNP1/2P2K2/2B5 b - - 1 32
    perft: [5, 138, 2367]
    source: Fairy-Stockfish c19b5f6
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
  - name: almost check by castling, castling queenside by Black
    variant: almost
    fen: r3kb1r/pp2p1p1/2p4p/8/PP3Pb1/4BB2/8/RN1K2NR b kq - 2 20
    perft: [26, 706, 17715]
    source: Fairy-Stockfish c19b5f6
  - name: almost double check, discovered check
    variant: almost
    fen: 4R3/2C3Pk/8/1r6/1P4p1/5pP1/3N4/6K1 w - - 2 38
    perft: [45, 552, 22255]
    source: Fairy-Stockfish c19b5f6
  - name: almost castling queenside by White, capture of a castling piece
    variant: almost
    fen: r1b1kb1r/2nppp1p/p7/1p2N1p1/8/1PP4P/P1P1PPB1/R3K2R w KQkq - 0 12
    perft: [35, 673, 22598]
    source: Fairy-Stockfish c19b5f6
  - name: almost en passant by Pawn, forbidden castling
    variant: almost
    fen: r3kbnr/Npp1p3/8/5Ppp/3Pp2P/5P2/bPP1P3/n1B1KB1R b Kkq d3 0 15
    perft: [32, 771, 24220]
    source: Fairy-Stockfish c19b5f6
  - name: almost castling kingside by Black, pin
    variant: almost
    fen: r2bk2r/1p2n1pp/2p2n2/p4pB1/RP1P4/2N2N2/2P1RPPP/3C2K1 b kq - 2 15
    perft: [26, 1171, 31117]
    source: Fairy-Stockfish c19b5f6
  - name: almost check by Pawn, capture by King
    variant: almost
    fen: 3b4/8/8/2pk4/3pP2p/P7/5K1P/2B5 b - e3 0 31
    perft: [7, 95, 1290, 17985]
    source: Fairy-Stockfish c19b5f6
  - name: almost check by Chancellor
    variant: almost
    fen: rnck2nr/p1p1ppbp/b7/1p1p2N1/2C4P/1P2P3/P1PPNPB1/1RBK3R w - - 0 13
    perft: [52, 1345]
    source: Fairy-Stockfish c19b5f6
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
  - name: sortofalmost check by castling, castling kingside by Black
    variant: sortofalmost
    fen: r1b1k2r/3p2p1/np1b4/1N2p2p/P6P/5K2/2PB4/R6R b kq - 0 23
    perft: [26, 896, 22575]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost double check, discovered check
    variant: sortofalmost
    fen: 2kr4/pp1n2pr/2B5/4pb1p/P1Cp2pP/8/5R2/2RK2N1 w - - 1 21
    perft: [43, 975, 40441]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost en passant by Pawn, promotion to Queen
    variant: sortofalmost
    fen: r1b2rk1/p4p1p/2B2b2/1p3p2/PP3pP1/3P3P/1p6/2B4K b - g3 0 25
    perft: [34, 684, 22037]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost castling queenside by White, castling kingside by White
    variant: sortofalmost
    fen: rnb1kb1r/5p2/2p2n1p/p2p2P1/1Pp5/N5P1/PB1PNPB1/R3K2R w KQkq - 0 12
    perft: [43, 1444]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost castling queenside by Black, capture of a castling piece
    variant: sortofalmost
    fen: r3k1nr/qp3pb1/4b1p1/p6p/2P1C2P/1P4PN/P2PPP2/R1B1K2R b KQkq - 0 13
    perft: [34, 1089, 36680]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost promotion to Chancellor, check by Knight
    variant: sortofalmost
    fen: 4K3/3P4/2k2b2/1p6/pP6/8/8/8 w - - 1 43
    perft: [6, 74, 656, 8439]
    source: Fairy-Stockfish c19b5f6
  - name: sortofalmost forbidden castling, capture by King
    variant: sortofalmost
    fen: 2b2br1/1p1kp1p1/4p3/4P2p/3P2P1/4P3/3n4/q3K2R w K - 0 25
    perft: [3, 96, 1461, 42743]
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
  - name: chigorin check by castling, castling queenside by Black
    variant: chigorin
    fen: r3k1br/6p1/2p4p/pp3p2/1b1K2b1/NR2P1b1/P1P4P/2N2NNR b kq - 3 16
    perft: [46, 890, 39464]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin double check, discovered check
    variant: chigorin
    fen: r3kb2/1b1p2pr/pp6/2pp3p/5qP1/7K/PPP2P2/R1NN3R b q - 0 22
    perft: [45, 854, 33254]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin castling queenside by White, castling kingside by White
    variant: chigorin
    fen: 2kr1b1r/pb1p2p1/1ppp4/5P1p/1bP1PN2/1P5P/3N4/R3K2R w KQ - 4 16
    perft: [29, 633, 17424]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin promotion to Chancellor, promotion to Knight
    variant: chigorin
    fen: 8/3P4/2k5/8/8/6p1/6K1/8 w - - 1 45
    perft: [9, 69, 648, 4494]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin en passant by Pawn, forbidden castling
    variant: chigorin
    fen: r1b1kbbr/1p1p2pp/8/p1b1pP2/P3p3/6P1/1PPP2P1/RNN1K2R w KQkq e6 0 10
    perft: [28, 915, 23945]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin promotion to Bishop, promotion to Queen
    variant: chigorin
    fen: 8/6k1/7R/8/8/5N2/1K5p/8 b - - 1 47
    perft: [7, 187, 1831, 41634]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin castling kingside by Black, capture of a castling piece
    variant: chigorin
    fen: r1b1k2r/pp1p1ppb/2p4p/8/1b1P1bPq/1NP5/PP2PP2/RN2KNNR b KQkq - 0 8
    perft: [54, 1204]
    source: Fairy-Stockfish c19b5f6
  - name: chigorin capture by Chancellor, answer to a check
    variant: chigorin
    fen: rbb1kbbr/pp1pp1pp/2p2p2/8/6PP/P4P2/1PPPPq2/RNNCKNNR w KQkq - 1 5
    perft: [2, 56, 1616, 46933]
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
  - name: perfect check by castling, castling queenside by White
    variant: perfect
    fen: c4k1b/1pp4p/2Q5/6n1/Pp2N3/8/1MPG4/C3K2R w KQ - 0 23
    perft: [79, 1842]
    source: Fairy-Stockfish c19b5f6
  - name: perfect double check, discovered check
    variant: perfect
    fen: 4k1r1/1p6/8/6p1/3b4/6KP/5n2/4m3 b - - 1 40
    perft: [37, 87, 3374, 11759]
    source: Fairy-Stockfish c19b5f6
  - name: perfect promotion to Amazon, promotion to Archbishop
    variant: perfect
    fen: c4qkb/1ppQP2p/2g4n/6P1/Pp2Pr2/2N5/1MP5/C2GK2R w KQ - 1 19
    perft: [68, 3629]
    source: Fairy-Stockfish c19b5f6
  - name: perfect en passant by Pawn, check by Pawn
    variant: perfect
    fen: 8/1r2k2B/1p4p1/pPp1Pp2/2N3n1/8/8/4K3 w - f6 0 35
    perft: [15, 273, 3716]
    source: Fairy-Stockfish c19b5f6
  - name: perfect castling queenside by Black, capture of a castling piece
    variant: perfect
    fen: c3k2r/mqpp1ppp/ppgp1b2/6N1/2P2PP1/3P4/PP2P2P/C1Q1KB1R b KQkq - 0 11
    perft: [44, 1255]
    source: Fairy-Stockfish c19b5f6
  - name: perfect check by Knight, pin
    variant: perfect
    fen: c1q2b1r/1ppp4/1G1p1k1p/2n4Q/8/6P1/PPPP1P1P/C3KB1R b KQ - 4 15
    perft: [26, 1429, 32661]
    source: Fairy-Stockfish c19b5f6
  - name: perfect capture by King, answer to a check
    variant: perfect
    fen: c2k2nr/1qppp2p/p7/5pb1/8/2M2P2/2P1P1PP/2QgKB1R w - - 2 22
    perft: [3, 114, 3220]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "fairy: promotion along a pin", variant: fairy, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant off a pin while in check", variant: fairy, fen: 8/4K3/2R5/3k4/3pP3/3Q4/8/8 b - e3 0 1, perft: [2, 60, 167], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant keeps the king shielded", variant: fairy, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: castling through Knight's check", variant: fairy, fen: r3k2r/8/4N3/8/pP6/8/3P4/R3K2R b KQkq b3 0 1, perft: [20, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: castling, an enemy in Rook's path", variant: fairy, fen: 3k4/8/8/8/8/8/8/Rn2K2R w KQ - 1 2, perft: [22, 157], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: castling through Rook's check", variant: fairy, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: castling, an enemy on king's target", variant: fairy, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant leaves the king in check", variant: fairy, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant along a pin", variant: fairy, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant off a pin on a diagonal", variant: fairy, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: en passant exposes the king on a rank", variant: fairy, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: legal en passant on the king's rank", variant: fairy, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: promotion discovers a check", variant: fairy, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: promotion towards the a-file", variant: fairy, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: King capture out of double check", variant: fairy, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: double step discovers a check", variant: fairy, fen: 3r4/1K1N1r2/1n1q4/7b/8/1Q6/2P1R3/3k4 w - - 0 1, perft: [33, 1326], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: promotion takes a castling Rook", variant: fairy, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: Rook moves and returns", variant: fairy, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6}
  - {name: "fairy: castling after a spare Rook moves", variant: fairy, fen: R7/5k2/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant gives check", variant: amazon, fen: 8/8/7A/a3NpPK/7p/4k3/8/8 w - f6 0 2, perft: [27, 628], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: promotion away from the a-file", variant: amazon, fen: r3k2r/NP4P1/4p1p1/8/1B6/8/8/R3K1RR w KQkq - 0 1, perft: [54, 785], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: castling through Pawn's check", variant: amazon, fen: 4k2r/8/5P2/Pp6/8/6n1/2p5/R3K2R w KQk b6 0 2, perft: [20, 436], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant off a pin while in check", variant: amazon, fen: 8/6a1/8/a3NpP1/4k1Kp/8/8/8 w - f6 0 2, perft: [2, 92, 898], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: double step discovers a check", variant: amazon, fen: 1b2K3/2P2p2/6b1/3k4/8/8/8/8 b - - 0 1, perft: [19, 199], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: promotion off a pin on a file", variant: amazon, fen: 2k5/1p6/1K6/8/1N6/1a6/2p5/1AA5 b - - 0 1, perft: [26, 535], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant by either of two pieces", variant: amazon, fen: r3k2r/4b3/8/8/pPp5/8/8/R3K2R b KQkq b3 0 1, perft: [33, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant exposes the king on a rank", variant: amazon, fen: 8/8/8/a4pPK/4k3/8/8/8 w - f6 0 2, perft: [4, 120, 507], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: castling, an enemy in Rook's path", variant: amazon, fen: r3k2r/1P6/1N2p1p1/8/1B6/8/8/Rn2K1RR w KQkq - 0 1, perft: [47, 999], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant takes the checker", variant: amazon, fen: 4K3/8/8/k7/1Pp5/8/8/8 b - b3 0 1, perft: [6, 33, 199], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant off a pin on a diagonal", variant: amazon, fen: 8/8/5K1B/8/5pP1/3R4/8/2k5 b - g3 0 1, perft: [3, 81, 466], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant along a pin", variant: amazon, fen: 8/5a2/8/2A5/1P1pP3/7K/3P1k2/8 b - e3 0 1, perft: [33, 734], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: promotion along a pin", variant: amazon, fen: 4b1n1/5P2/2a2RK1/8/8/8/1k6/8 w - - 0 1, perft: [12, 477], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant leaves the king in check", variant: amazon, fen: 8/8/2P2p2/1K6/pP6/A5p1/4r3/2k5 b - b3 0 1, perft: [3, 62, 460], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant keeps the king shielded", variant: amazon, fen: 8/8/3A4/8/3Pp3/pK6/2n5/3k4 b - d3 0 1, perft: [12, 359], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: en passant on the a-file", variant: amazon, fen: 4A3/8/2K5/8/Pp2P3/8/4k3/8 b - a3 0 1, perft: [10, 279, 1986], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: promotion takes a castling Rook", variant: amazon, fen: r3k2r/8/8/7R/n7/8/1p6/R3K3 b Qkq - 1 1, perft: [29, 604], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: king takes a castling Rook", variant: amazon, fen: r3k2r/1K6/8/2p5/3P4/2p5/8/2a5 w kq - 0 2, perft: [6, 268, 1479], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: Rook moves and returns", variant: amazon, fen: 4k2r/2K5/8/8/8/8/8/8 b k - 0 1, perft: [13, 71, 1190, 6549, 118294], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: castling after a spare Rook moves", variant: amazon, fen: 4k2r/8/8/8/8/8/r7/2KR4 b k - 1 1, perft: [27, 311, 7477], source: Fairy-Stockfish c19b5f6}
  - {name: "amazon: castling after a check is over", variant: amazon, fen: 4k3/8/8/3B4/8/8/8/R3K2r w Q - 0 2, perft: [4, 59, 1633], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion discovers a check", variant: georgian, fen: 6b1/5p2/R5ak/1Kp5/5p2/4A1N1/4p3/5b2 b - - 1 1, perft: [20, 600], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion along a pin", variant: georgian, fen: 6b1/5p2/R5a1/2p4k/5p2/K3A3/4p3/3B4 b - - 1 1, perft: [37, 1377], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: double step blocks a check", variant: georgian, fen: 4A1b1/3p1p2/8/R1A4k/2K2p2/4R3/4p3/8 b - - 0 1, perft: [5, 280, 2613], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: Rook move along a pin", variant: georgian, fen: 6b1/4Ap2/3N4/8/5p2/K1R1r3/8/3kn3 w - - 0 2, perft: [37, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: Bishop move along a pin", variant: georgian, fen: 8/8/8/P4b2/8/5B2/2B5/AK3k2 w - - 0 1, perft: [29, 317], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: King capture out of double check", variant: georgian, fen: 3B4/8/1Kp5/8/3b4/4P3/8/kr6 w - - 1 2, perft: [4, 103, 1047], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion away from the a-file", variant: georgian, fen: 8/8/8/7p/8/1k5K/pP6/1A6 b - - 0 1, perft: [12, 189, 1512], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion takes the checker", variant: georgian, fen: 6B1/8/2P5/1r6/4p3/KR6/1p5p/k5A1 b - - 1 1, perft: [8, 148, 3371], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: move off a pin while in check", variant: georgian, fen: 8/1N6/8/2K3r1/3N4/4aB2/5N2/4k3 w - - 1 2, perft: [5, 204, 3898], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: King capture into check by a pinned piece", variant: georgian, fen: 8/7b/8/8/2A5/1n1r4/2K5/5kba w - - 0 2, perft: [30, 1090], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion off a pin on a rank", variant: georgian, fen: 8/2K2p2/R5a1/2p5/5p2/4A3/2A1p2k/8 b - - 1 1, perft: [31, 1597], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion off a pin while in check", variant: georgian, fen: 6BB/8/2P5/1r6/4p3/KR2B3/1p6/k5A1 b - - 0 1, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion on the h-file", variant: georgian, fen: 8/8/2K5/8/8/8/7p/5k2 b - - 0 1, perft: [9, 68, 780], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: promotion off a pin on a file", variant: georgian, fen: 8/7k/2K5/8/8/8/7p/6NR b - - 0 1, perft: [5, 60, 429], source: Fairy-Stockfish c19b5f6}
  - {name: "georgian: rule 'en_passant'", variant: georgian, fen: 2K5/8/8/8/2k1p3/8/3P4/8 w - - 0 1, perft: [7, 57, 427], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: promotion off a pin", variant: almost, fen: 8/c1PK4/R7/Pp6/k5n1/8/8/8 w - b6 0 2, perft: [14, 220], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant off a pin while in check", variant: almost, fen: 8/8/8/6k1/6pP/6C1/8/7K b - h3 0 1, perft: [5, 94, 412], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: King capture out of double check", variant: almost, fen: 6B1/8/p6B/8/4r3/2K5/2n5/2nnbk2 w - - 0 2, perft: [1, 33, 513], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: Chancellor move along a pin", variant: almost, fen: r3k1cR/3r4/4P3/6p1/8/8/8/R3K3 b Qq - 0 1, perft: [31, 637], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: double step discovers a check", variant: almost, fen: C7/K7/8/8/8/8/k2P1R1P/6b1 w - - 0 1, perft: [17, 97, 2247], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: castling, an enemy in Rook's path", variant: almost, fen: rC2k1br/3r1b2/4P1B1/6p1/8/8/2p3C1/R3K1bR b KQkq - 1 1, perft: [3, 153, 5576], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant along a pin", variant: almost, fen: 8/8/8/1k2r1P1/2pPp3/8/4B3/4K3 b - d3 0 1, perft: [16, 200], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: Chancellor move blocks a check", variant: almost, fen: 8/4K2P/8/8/pP4c1/8/R5k1/8 b - b3 0 1, perft: [7, 150, 2849], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant on the a-file", variant: almost, fen: 8/8/1K6/8/Pp6/8/8/1kr5 b - a3 0 1, perft: [18, 122, 2206], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant keeps the king shielded", variant: almost, fen: 8/7b/7p/5nC1/5pPN/5K2/8/6k1 b - g3 0 1, perft: [15, 228], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant off a pin on a diagonal", variant: almost, fen: 3b4/7K/8/1n2pP2/5krC/3b4/8/4c3 w - e6 0 2, perft: [11, 241, 3143], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: legal en passant on the king's rank", variant: almost, fen: 3K4/8/8/6P1/1kpPp1C1/8/8/8 b - d3 0 1, perft: [10, 190, 1402], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant exposes the king on a rank", variant: almost, fen: 3K4/8/8/6P1/1k1Pp1C1/6p1/8/8 b - d3 0 1, perft: [9, 154, 1247], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant on the h-file", variant: almost, fen: r3k3/8/8/8/6pP/P5K1/8/8 b q h3 0 1, perft: [15, 101, 1690], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: castling through Rook's check", variant: almost, fen: r3k2r/3r4/4P3/6p1/8/8/8/R3K2R w KQkq - 0 1, perft: [25, 813], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: capture of a castling Rook", variant: almost, fen: 4k2r/8/8/4B3/8/8/8/4K2R w Kk - 0 1, perft: [28, 358], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: promotion takes a castling Rook", variant: almost, fen: 4k2r/5NP1/8/8/8/8/8/R3K2R w KQk - 0 1, perft: [40, 355], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: castling after a spare Rook moves", variant: almost, fen: R7/4k3/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4459], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: castling after a check is over", variant: almost, fen: R3k2r/2r5/8/8/8/8/8/4K3 b k - 0 1, perft: [4, 71, 1783], source: Fairy-Stockfish c19b5f6}
  - {name: "almost: en passant ends after castling", variant: almost, fen: 4k2r/5p2/5b2/6pP/8/8/8/R3K2R w KQk g6 0 2, perft: [24, 440], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant gives check", variant: sortofalmost, fen: 8/5R2/6K1/8/4pP2/8/8/1b3k2 b - f3 0 1, perft: [10, 157, 1765], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: promotion along a pin", variant: sortofalmost, fen: 1qRb4/2PC4/7B/K2N3p/6PP/8/2k5/8 w - - 1 2, perft: [36, 614], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: promotion blocks a check", variant: sortofalmost, fen: nq1K4/2PN4/7B/7p/6pP/8/3q4/4k3 w - - 1 2, perft: [9, 327, 4553], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: Queen move along a pin", variant: sortofalmost, fen: 3k4/7p/1qp2K2/B3n3/8/8/8/8 b - - 0 1, perft: [16, 136, 2875], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant off a pin while in check", variant: sortofalmost, fen: qB6/2r5/k7/1pP5/2K5/8/8/8 w - b6 0 2, perft: [5, 108, 1017], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: legal en passant on the king's rank", variant: sortofalmost, fen: 8/8/2K5/8/1k2pPpR/8/6r1/8 b - f3 0 1, perft: [19, 277], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: Rook move blocks a check", variant: sortofalmost, fen: 8/7P/8/2N5/3qb3/4rP2/3R1k2/3K4 b - - 1 1, perft: [6, 84, 2884], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling through Rook's check", variant: sortofalmost, fen: r3k2r/8/8/8/6p1/8/6P1/2KR4 b kq - 1 1, perft: [24, 345], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant leaves the king in check", variant: sortofalmost, fen: 5K2/8/7b/6pP/5b2/6k1/8/8 w - g6 0 2, perft: [4, 68, 328], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant on the a-file", variant: sortofalmost, fen: 8/8/8/pPp5/2r5/k7/8/K7 w - a6 0 2, perft: [3, 41, 101], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant takes the checker", variant: sortofalmost, fen: qB6/8/k7/1pP5/2K5/8/8/8 w - b6 0 2, perft: [6, 70, 738], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling, an enemy on king's target", variant: sortofalmost, fen: r2Bk1Rr/8/4p1p1/3B4/8/8/8/R3K1RR b KQkq - 0 1, perft: [3, 148, 2761], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling, an enemy in Rook's path", variant: sortofalmost, fen: rC2k2r/8/6P1/8/8/2P5/1K6/8 b kq - 0 1, perft: [2, 26, 523], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant off a pin on a diagonal", variant: sortofalmost, fen: 8/8/7K/5pP1/8/1k6/8/2b5 w - f6 0 2, perft: [4, 60, 375], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant exposes the king on a rank", variant: sortofalmost, fen: 8/8/8/2q2pPK/8/1k6/8/2b5 w - f6 0 2, perft: [4, 145, 536], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant along a pin", variant: sortofalmost, fen: 3K1C2/8/8/5pP1/7b/5k1n/8/2b5 w - f6 0 2, perft: [16, 342], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: promotion off a pin on a file", variant: sortofalmost, fen: kqqb4/2PC4/7B/3N3p/7P/8/2K5/8 w - - 1 2, perft: [31, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling through Knight's check", variant: sortofalmost, fen: 4k2r/8/8/PpBP4/4n3/2n5/8/R3K3 w Qk b6 0 2, perft: [21, 566], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: en passant on the h-file", variant: sortofalmost, fen: 8/2P3K1/7B/7p/6pP/8/8/4k3 b - h3 0 1, perft: [6, 96, 566], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: capture of a castling Rook", variant: sortofalmost, fen: r3k3/PP6/6P1/8/8/8/1K6/8 w q - 0 1, perft: [17, 100, 1436], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling after a spare Rook moves", variant: sortofalmost, fen: r3k3/8/8/2R5/8/8/8/4K2R w Kq - 0 1, perft: [29, 388, 10835], source: Fairy-Stockfish c19b5f6}
  - {name: "sortofalmost: castling after a check is over", variant: sortofalmost, fen: r3k2R/8/8/8/8/1q6/8/4K3 b q - 0 1, perft: [4, 67, 2279], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant off a pin on a file", variant: chigorin, fen: 8/8/8/3k3K/1pPp1r2/8/1P1C4/8 b - c3 0 1, perft: [6, 109, 1693], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: Rook move along a pin", variant: chigorin, fen: 7C/6C1/P5pq/8/8/r7/4K3/2R3rk b - - 1 2, perft: [25, 777], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant gives check", variant: chigorin, fen: 8/8/2k5/1pP5/8/6K1/8/2R5 w - b6 0 2, perft: [19, 102, 1970], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: promotion discovers a check", variant: chigorin, fen: 8/kP1R1N2/q2r2CK/8/8/8/P7/3N4 w - - 0 2, perft: [25, 527], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: promotion off a pin on a rank", variant: chigorin, fen: 8/K3P2q/8/8/3Nk3/2P1r3/8/8 w - - 0 1, perft: [14, 347], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant keeps the king shielded", variant: chigorin, fen: 8/8/8/2R5/qpPp1K2/8/8/2k5 b - c3 0 1, perft: [23, 379], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: promotion takes the checker", variant: chigorin, fen: r7/5k2/8/8/8/8/3Rp3/4KR2 b - - 2 2, perft: [9, 152, 2610], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant exposes the king on a rank", variant: chigorin, fen: 7N/8/8/8/CpPk4/5K2/8/8 b - c3 0 1, perft: [4, 84, 415], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: castling through Pawn's check", variant: chigorin, fen: 4k3/8/8/8/8/8/r2Rp3/4K2R w K - 1 2, perft: [22, 254], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant along a pin", variant: chigorin, fen: 8/4K3/8/5pP1/7b/8/8/7k w - f6 0 2, perft: [9, 72, 517], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant off a pin on a diagonal", variant: chigorin, fen: 5K2/8/2k5/1pP5/1q6/8/8/r1R3b1 w - b6 0 2, perft: [14, 476], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: legal en passant on the king's rank", variant: chigorin, fen: 7K/8/8/8/kpPp1rC1/8/1P1C4/b7 b - c3 0 1, perft: [15, 461], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: castling through Queen's check", variant: chigorin, fen: r3kq2/1P6/P7/8/8/8/1r6/4K2R w Kq - 0 1, perft: [17, 486], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: King capture along the line of a check", variant: chigorin, fen: 5K2/C5p1/5q2/8/8/6k1/8/8 w - - 1 2, perft: [3, 98, 1398], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant leaves the king in check", variant: chigorin, fen: 8/q3K3/2k5/RpP5/8/8/8/2R3b1 w - b6 0 2, perft: [6, 117, 1895], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: castling, an enemy in Rook's path", variant: chigorin, fen: rC2k3/8/P7/8/8/8/1r5q/4K2R b Kq - 0 1, perft: [5, 67, 2084], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: move off a pin while in check", variant: chigorin, fen: 8/8/8/8/Cp1k4/2P5/8/4K3 b - - 0 1, perft: [6, 102, 635], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant on the a-file", variant: chigorin, fen: r3k2r/8/1P6/pP6/8/8/8/R3K2R w KQkq a6 0 2, perft: [25, 490], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: en passant on the h-file", variant: chigorin, fen: 4k2r/8/8/8/6pP/8/6q1/4K2R b Kk h3 0 1, perft: [32, 190], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: capture of a castling Rook", variant: chigorin, fen: r3k3/8/8/4b3/8/8/8/R3K2R b KQq - 0 1, perft: [29, 633], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: promotion takes a castling Rook", variant: chigorin, fen: r3k2r/1P6/8/8/8/8/8/4K2R w Kkq - 0 1, perft: [21, 372], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: Rook moves and returns", variant: chigorin, fen: 8/8/8/k7/8/8/8/4K2R w K - 1 2, perft: [15, 70, 1254, 7439, 139815], source: Fairy-Stockfish c19b5f6}
  - {name: "chigorin: castling after a check is over", variant: chigorin, fen: 4k3/8/8/q7/8/8/2C5/4K2R w K - 1 2, perft: [7, 174, 4603], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant off a pin on a diagonal", variant: perfect, fen: c2rk2r/4q1P1/2N2b2/1pPpP3/3K4/4G3/4Q3/6q1 w kq d6 0 2, perft: [42, 1867], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: Chancellor move along a pin", variant: perfect, fen: 4k2r/2p3B1/8/8/8/6n1/1m6/cC2K2R w Kk - 0 2, perft: [22, 830], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: double step gives check", variant: perfect, fen: 8/8/3K4/1k6/8/8/3bP3/5M2 w - - 0 1, perft: [14, 177, 2778], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: promotion towards the a-file", variant: perfect, fen: c3k2r/1P4B1/2p5/8/8/8/2b5/1Q2K1CR w Kkq - 0 2, perft: [53, 1440], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant off a pin while in check", variant: perfect, fen: c3k2r/4q3/8/1pPpP3/4K3/7B/8/8 w kq d6 0 2, perft: [8, 326, 3776], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant on the h-file", variant: perfect, fen: 8/6k1/8/6Pp/6R1/8/8/4K2R w K h6 0 2, perft: [24, 166], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: Bishop move along a pin", variant: perfect, fen: 8/8/8/8/g7/kB6/1r1p4/2QK4 w - - 0 1, perft: [14, 271], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: promotion takes the checker", variant: perfect, fen: c1m1k2r/1P2q3/8/QpPpPK2/8/8/8/8 w kq d6 0 2, perft: [10, 254, 5840], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: promotion discovers a check", variant: perfect, fen: 8/8/8/8/8/k7/qr1p2K1/Q7 b - - 1 1, perft: [19, 261], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant along a pin", variant: perfect, fen: 8/6K1/8/4C1M1/3pPp2/8/6MQ/2k3r1 b - e3 0 1, perft: [13, 688], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: Rook move along a pin", variant: perfect, fen: C1r1k2r/2p3B1/1c6/8/3b4/8/8/4K2R b Kk - 2 2, perft: [47, 1225], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling, a friend in partner's path", variant: perfect, fen: c3k2r/6B1/8/2p5/8/8/8/CB2K2R w KQkq - 0 2, perft: [39, 918], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: legal en passant on the king's rank", variant: perfect, fen: 7g/8/5C2/8/Q1pPGK1k/1p2P3/8/8 b - d3 0 1, perft: [18, 752], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling through Amazon's check", variant: perfect, fen: 4k2r/2p3B1/8/5g2/8/8/2b5/cQ2K2R w Kk - 0 2, perft: [23, 1299], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling, an enemy on partner's target", variant: perfect, fen: 4kB1r/2p5/1c6/8/3b4/8/8/C3K2R b KQk - 2 2, perft: [45, 1264], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant exposes the king on a rank", variant: perfect, fen: 7g/8/5C2/8/1kpPGK2/1p2P3/8/2b5 b - d3 0 1, perft: [28, 899], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling, an enemy on king's target", variant: perfect, fen: 2k5/8/8/8/8/8/8/C3K1mR w KQ - 0 1, perft: [24, 279], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling through Queen's check", variant: perfect, fen: c3k2r/3q4/p1B5/8/8/8/6R1/C3Kn2 w Qkq - 0 1, perft: [35, 934], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling, an enemy in partner's path", variant: perfect, fen: c3k2r/2p3B1/8/8/8/8/8/Cb2K2R w KQkq - 0 2, perft: [33, 997], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling through Pawn's check", variant: perfect, fen: c2rk2r/4q1P1/8/1pPpP3/3K4/4G3/1Q6/6q1 b kq - 1 2, perft: [57, 1910], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling through Archbishop's check", variant: perfect, fen: 4k2r/3R4/8/8/6m1/8/8/C3K3 w Qk - 0 1, perft: [28, 665], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling through Chancellor's check", variant: perfect, fen: 2k5/8/8/5c2/8/8/8/C3K2R w KQ - 0 1, perft: [25, 544], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant on the a-file", variant: perfect, fen: 8/8/1k6/8/Pp6/2n3K1/8/C7 b - a3 0 1, perft: [17, 300], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: capture of a castling partner", variant: perfect, fen: 4k2r/2p3B1/8/8/8/8/8/cB2K3 w k - 0 2, perft: [14, 337], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: promotion takes a castling partner", variant: perfect, fen: c3k2r/8/8/1P6/8/1R6/1p6/C3K3 b Qkq - 0 1, perft: [42, 805], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: partner moves and returns", variant: perfect, fen: 4k2r/8/8/5K2/8/8/8/8 b k - 0 1, perft: [15, 99, 1703, 9581, 172872], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling after one partner is taken", variant: perfect, fen: c3k2r/2p5/8/8/3b4/8/8/C3K2R b KQkq - 0 1, perft: [41, 918], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling after a spare partner moves", variant: perfect, fen: 4k2r/8/8/8/8/8/5K2/c6R b k - 1 2, perft: [31, 433, 12218], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: castling after a check is over", variant: perfect, fen: c3k2R/8/8/8/8/8/g7/4K3 b q - 0 1, perft: [4, 61, 2079], source: Fairy-Stockfish c19b5f6}
  - {name: "perfect: en passant removes its victim", variant: perfect, fen: 8/8/4k3/8/4pP2/8/K7/8 b - f3 0 1, perft: [9, 52, 412], source: Fairy-Stockfish c19b5f6}
