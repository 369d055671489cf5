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
