# Games in which a side that can capture must.
format: 1
variants:
  giveaway:
    extends: extinction
    forced_capture: true
    extinction: {pieces: all}
  antichess:
    extends: giveaway
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    castling: null
  suicide: {extends: antichess}
  codrus:
    extends: giveaway
    promotion: {to: q r b n}
    extinction: {pieces: k}
  losers:
    extends: chess
    forced_capture: true
    extinction: {pieces: all, at: 1}
cases:
  - name: giveaway start
    variant: giveaway
    perft: [20, 400, 8067, 153299]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway position 1
    variant: giveaway
    fen: 8/1p6/8/8/8/8/P7/8 w - - 0 1
    perft: [2, 4, 4, 3]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway position 2
    variant: giveaway
    fen: 8/2p5/8/8/8/8/P7/8 w - - 0 1
    perft: [2, 4, 4, 4, 4, 4, 4, 4, 12, 36, 312, 2557]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway position 3
    variant: giveaway
    fen: rnbqkbnr/ppppp2p/5p2/5Pp1/8/8/PPPPP1PP/RNBQKBNR w KQkq g6 0 3
    perft: [1, 1, 19, 19, 22, 396, 8650]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway position 4
    variant: giveaway
    fen: 6R1/8/5N2/1P6/P3B3/P6p/4PP1P/5K1R w - - 0 29
    perft: [41, 3, 6, 0]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway promotion to Bishop, promotion to Commoner
    variant: giveaway
    fen: Bn1qkbnr/N1pp1Q2/8/6p1/8/8/PPPp3P/RNB1K2R b KQk - 0 10
    perft: [12, 61, 272, 1788, 7419, 48892]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway en passant by Pawn, forbidden castling
    variant: giveaway
    fen: r7/8/p3n3/2pP4/P3P3/1N5P/5P2/R3KB2 w Q c6 0 20
    perft: [4, 29, 41, 232, 2380, 12868]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway castling queenside by Black, castling kingside by Black
    variant: giveaway
    fen: r3k2r/pp2pp1p/n4np1/2p5/5P2/7N/NPK1P1PP/R4B1R b kq - 2 11
    perft: [27, 602, 11541]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway castling kingside by White, castling queenside by White
    variant: giveaway
    fen: r3kb1r/p4pp1/1p5n/3p4/8/7B/PPQ1PP2/R3K2R w KQkq - 0 13
    perft: [43, 716, 9769]
    source: Fairy-Stockfish c19b5f6
  - name: giveaway ending by extinction, capture by Queen
    variant: giveaway
    fen: 4k3/3ppp2/1p4p1/8/6Pq/8/8/3r4 b - - 0 25
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: antichess start
    variant: antichess
    perft: [20, 400, 8067, 153299]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: antichess position 1
    variant: antichess
    fen: r3k2B/p6R/8/2pppP2/8/1P3P2/6P1/4K3 w - e6 0 24
    perft: [3, 25, 162, 1485, 20720]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: antichess position 2
    variant: antichess
    fen: 1r4nr/3bkp1p/1p6/3p4/8/5P1N/1PP1P1PP/1N2KB1R w - - 0 16
    perft: [20, 134, 1241, 20353]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: antichess promotion to Bishop, promotion to Commoner
    variant: antichess
    fen: r1b5/1P1p4/4p1p1/7p/5rnP/6P1/4PK2/1N3B1R w - - 0 22
    perft: [11, 27, 111, 222, 1238, 6542, 35327]
    source: Fairy-Stockfish c19b5f6
  - name: antichess en passant by Pawn, capture by Knight
    variant: antichess
    fen: 1r6/p3k2R/1p6/4npP1/3N4/P3P3/P1PP1K2/R7 w - f6 0 20
    perft: [3, 48, 109, 894, 6338, 49018]
    source: Fairy-Stockfish c19b5f6
  - name: antichess ending by extinction, capture by Commoner
    variant: antichess
    fen: 8/1kB5/8/8/q7/8/3k4/8 b - - 3 40
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: antichess capture by Queen, capture by Bishop
    variant: antichess
    fen: rnbqkbn1/pppQp3/7p/7p/P3P3/5N2/1PP2PPP/R3KBNR b - - 0 8
    perft: [4, 120, 1063, 19782]
    source: Fairy-Stockfish c19b5f6
  - name: suicide start
    variant: suicide
    perft: [20, 400, 8067]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: suicide position 1
    variant: suicide
    fen: 5r2/8/p7/P4p2/3P2pP/8/8/8 b - h3 0 39
    perft: [1, 1, 11, 11, 127, 124, 1461]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: suicide position 2
    variant: suicide
    fen: 2b4r/2Np3p/8/6p1/1q6/6P1/R1PP3P/4K2R b - - 0 17
    perft: [1, 1, 11, 267, 2696, 59215]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: codrus start
    variant: codrus
    perft: [20, 400, 8067, 153299]
    source: Fairy-Stockfish c19b5f6
  - name: codrus position 1
    variant: codrus
    fen: 5bnr/2pp2pp/P4k2/R3Q1P1/8/2N1K3/1P1PP1PP/2B2BNR w - - 1 15
    perft: [3, 1, 2, 19]
    source: Fairy-Stockfish c19b5f6
  - name: codrus position 2
    variant: codrus
    fen: rnbqkbnr/p1ppp2p/8/1pP3p1/8/P7/1P1PPPPP/RNBQKB1R w KQkq b6 0 6
    perft: [1, 2, 38, 362, 4841, 58414]
    source: Fairy-Stockfish c19b5f6
  - name: codrus position 3
    variant: codrus
    fen: rnbqkbnr/pppppp1p/8/8/4P1Q1/6P1/PPPP1P1P/RNB1KBNR b KQkq - 0 3
    perft: [20, 44, 175, 2309, 21531]
    source: Fairy-Stockfish c19b5f6
  - name: codrus en passant by Pawn, forbidden castling
    variant: codrus
    fen: 4k2r/1p1n2pp/4p3/2p2pP1/5P2/7N/P1P1B3/R3K2R w KQk f6 0 16
    perft: [1, 2, 58, 1017, 13766]
    source: Fairy-Stockfish c19b5f6
  - name: codrus castling queenside by White, castling kingside by White
    variant: codrus
    fen: 2kr2nr/1b1p2pp/p1p5/5p2/P4p2/B1P2P2/P2P2PP/R3K2R w KQ - 3 13
    perft: [26, 353, 6420]
    source: Fairy-Stockfish c19b5f6
  - name: codrus castling queenside by Black, castling kingside by Black
    variant: codrus
    fen: r3k2r/ppp3p1/n7/4p3/7p/N2P1P1P/1PK1P1P1/3R1BNR b kq - 0 13
    perft: [25, 508, 7558]
    source: Fairy-Stockfish c19b5f6
  - name: codrus capture of a castling piece, ending by extinction
    variant: codrus
    fen: r2qkb1r/1bppNpp1/8/8/4P3/N7/PPPP2nP/R1B1K2R b KQkq - 0 10
    perft: [7, 87, 459, 2403, 10850, 31092]
    source: Fairy-Stockfish c19b5f6
  - name: losers start
    variant: losers
    perft: [20, 400, 8067, 152955]
    source: Fairy-Stockfish c19b5f6
  - name: losers position 1
    variant: losers
    fen: 3q1b2/3bpkp1/3p4/2pP1p2/2P2P2/3KP3/6R1/1N3BN1 w - c6 0 18
    perft: [2, 3, 28, 643, 6740, 121029]
    source: Fairy-Stockfish c19b5f6
  - name: losers position 2
    variant: losers
    fen: rn2kbn1/p1ppq1p1/bp6/5p1p/8/PP4PN/1RPPBP1P/1NB1K2R b Kq - 1 9
    perft: [3, 19, 70, 403, 5196, 33456]
    source: Fairy-Stockfish c19b5f6
  - name: losers double check, discovered check
    variant: losers
    fen: 4r3/6k1/8/p1pp4/P7/4n3/1r6/4K3 b - - 15 36
    perft: [42, 36, 1282, 3632]
    source: Fairy-Stockfish c19b5f6
  - name: losers check by castling, castling kingside by Black
    variant: losers
    fen: r3k2r/ppp2p1p/7p/4p3/4P3/N6N/P2K1PPR/b4B2 b kq - 0 13
    perft: [23, 423, 6945]
    source: Fairy-Stockfish c19b5f6
  - name: losers promotion to Bishop, promotion to Knight
    variant: losers
    fen: 8/8/2k5/P5P1/2p3P1/2P2K2/4p3/8 b - - 1 41
    perft: [11, 30, 243, 1536, 16384]
    source: Fairy-Stockfish c19b5f6
  - name: losers en passant by Pawn, check by Pawn
    variant: losers
    fen: 2b5/1p1p4/6P1/1p6/2k3pP/b7/P5K1/5R2 b - h3 0 29
    perft: [1, 1, 17, 279, 3792, 47895]
    source: Fairy-Stockfish c19b5f6
  - name: losers castling queenside by White, castling kingside by White
    variant: losers
    fen: 3r2n1/p2k2p1/8/3p4/3P4/2P2P1P/P7/R3K2R w KQ - 0 19
    perft: [18, 324, 5779]
    source: Fairy-Stockfish c19b5f6
  - name: losers capture of a castling piece, pin
    variant: losers
    fen: R1b1k1nr/1ppp1pbp/4p3/8/7q/8/2PPPPP1/1N1QKBNR b Kk - 0 7
    perft: [2, 2, 26, 57, 139, 329, 1405, 4808]
    source: Fairy-Stockfish c19b5f6
  - name: losers ending by extinction, forbidden castling
    variant: losers
    fen: 2Q1k2r/4n3/8/5p1p/p2K3p/8/8/8 b k - 0 33
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: losers capture by King, capture by Rook
    variant: losers
    fen: r3kbn1/p2nB1pr/1p6/3p4/3P4/5P2/PP2N1PP/R3KB1R b KQq - 0 12
    perft: [4, 68, 76, 218, 3209]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "giveaway: en passant by either of two pieces", variant: giveaway, fen: 8/1P6/8/3PpP2/8/8/p7/8 w - e6 0 2, perft: [2, 10, 70], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: en passant on the h-file", variant: giveaway, fen: 4K3/8/8/8/3b2pP/8/8/8 b - h3 0 1, perft: [1, 5, 70], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: en passant on the a-file", variant: giveaway, fen: 8/3P4/8/pP6/8/8/6k1/8 w - a6 0 2, perft: [1, 8, 48], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: promotion on the h-file", variant: giveaway, fen: 8/P7/8/8/8/8/7p/8 b - - 0 1, perft: [5, 25, 105], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: promotion takes a castling Rook", variant: giveaway, fen: R3k2r/8/8/8/8/8/6p1/R3K2R b KQk - 0 1, perft: [6, 6, 8], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: Rook moves and returns", variant: giveaway, fen: 8/8/8/8/8/3b4/8/4K2R w K - 0 1, perft: [15, 115, 1348, 10256, 133901], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: castling after a spare Rook moves", variant: giveaway, fen: 4k2r/8/8/8/8/8/8/R3K2r b Qk - 0 1, perft: [1, 1, 15], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: castling after a second king moves", variant: giveaway, fen: R3k2r/8/8/8/8/8/8/2k1K3 b k - 0 1, perft: [20, 22, 196], source: Fairy-Stockfish c19b5f6}
  - {name: "antichess: en passant on the h-file", variant: antichess, fen: 8/6B1/8/1p6/6pP/8/3P4/8 b - h3 0 1, perft: [1, 11, 22], source: Fairy-Stockfish c19b5f6}
  - {name: "antichess: en passant on the a-file", variant: antichess, fen: 8/8/8/pPR1P3/8/8/4p3/8 w - a6 0 2, perft: [1, 5, 60], source: Fairy-Stockfish c19b5f6}
  - {name: "antichess: promotion on the h-file", variant: antichess, fen: 8/7P/8/2p5/n7/8/8/8 w - - 0 1, perft: [5, 20, 136], source: Fairy-Stockfish c19b5f6}
  - {name: "antichess: en passant by either of two pieces", variant: antichess, fen: 8/k7/6R1/2PpP3/8/6P1/8/8 w - d6 0 2, perft: [2, 10, 91], source: Fairy-Stockfish c19b5f6}
  - {name: "antichess: promotion by Black", variant: antichess, fen: 8/8/8/8/1P6/8/2p5/8 b - - 0 1, perft: [5, 5, 51], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: promotion towards the a-file", variant: suicide, fen: 8/8/P3q3/8/8/8/5p2/4B1K1 b - - 0 1, perft: [12, 73, 216], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: en passant on the a-file", variant: suicide, fen: 8/8/8/pPR1P3/8/8/4p3/8 w - a6 0 2, perft: [1, 5, 60], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: promotion on the a-file", variant: suicide, fen: 1RR5/P7/8/4p3/8/8/8/8 w - - 0 2, perft: [25, 25, 594], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: en passant by either of two pieces", variant: suicide, fen: 8/k7/6R1/2PpP3/8/6P1/8/8 w - d6 0 2, perft: [2, 10, 91], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: Queen move (-1,-1)", variant: suicide, fen: 8/8/8/8/B1pP4/8/1q6/8 b - d3 0 1, perft: [2, 14, 203], source: Fairy-Stockfish c19b5f6}
  - {name: "suicide: Queen move (-1,0)", variant: suicide, fen: 8/8/8/6q1/6Pp/2q2P2/8/8 b - g3 0 1, perft: [3, 2, 27], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: promotion on the h-file", variant: codrus, fen: 8/2k5/6K1/5P2/8/8/7p/8 b - - 0 1, perft: [12, 96, 1157], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: en passant on the a-file", variant: codrus, fen: 7k/8/8/pP4P1/7K/8/8/8 w - a6 0 2, perft: [1, 3, 18], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: en passant on the h-file", variant: codrus, fen: r3k2r/8/6p1/6Pp/8/8/8/4K2R w Kkq h6 0 2, perft: [2, 3, 12], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: castling, an enemy in Rook's path", variant: codrus, fen: rQ2k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1, perft: [3, 6, 18], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: en passant by either of two pieces", variant: codrus, fen: 8/8/2K5/4PpP1/8/k7/8/8 w - f6 0 2, perft: [2, 10, 100], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: promotion by White", variant: codrus, fen: r3k3/1P5N/8/8/8/3p4/3p4/R3K3 w Qq - 0 1, perft: [6, 21, 1], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: promotion takes a castling Rook", variant: codrus, fen: r3k2r/8/8/8/3p4/8/6p1/4K2R b Kkq - 0 1, perft: [5, 25, 640], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: king takes a castling Rook", variant: codrus, fen: 8/8/8/8/8/8/6k1/2R1K2R b K - 1 1, perft: [1, 15, 45], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: taken castling Rook is replaced", variant: codrus, fen: r3k3/8/8/8/8/8/8/R2RK2R b KQq - 0 1, perft: [1, 1, 5, 125], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: king moves and returns", variant: codrus, fen: 8/8/8/8/8/8/6k1/R3K3 w Q - 0 1, perft: [16, 114, 1386, 7299, 104243], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion off a pin on a diagonal", variant: losers, fen: 2q5/3P4/p3K3/r7/q7/4k3/8/8 w - - 0 1, perft: [4, 128, 657], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: Rook move along a pin", variant: losers, fen: 4k2r/7p/2P5/8/8/8/8/r1R1K2R w k - 0 2, perft: [2, 11, 13], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling through Knight's check", variant: losers, fen: 4k2r/4q2R/2P3N1/8/8/4Q3/8/r1R1K3 b k - 0 2, perft: [3, 8, 19], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: en passant discovers a check", variant: losers, fen: 4k3/4r3/8/pP4P1/Q2P4/8/8/6K1 w - a6 0 2, perft: [2, 20, 325], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion takes the checker", variant: losers, fen: 8/8/6B1/8/8/6kp/1K2p1r1/5N2 b - - 1 1, perft: [4, 22, 421], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling through Rook's check", variant: losers, fen: r3k2r/8/8/8/8/8/B7/R2RK3 b Qkq - 0 1, perft: [1, 1, 13], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: en passant by either of two pieces", variant: losers, fen: 4k3/3p4/8/1K3PpP/3B4/8/8/8 w - g6 0 2, perft: [2, 10, 220], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling, an enemy on Rook's target", variant: losers, fen: r2Nk2r/3p4/8/3q2P1/8/8/8/R3K2R b KQkq - 0 1, perft: [6, 12, 43], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: en passant keeps the king shielded", variant: losers, fen: 8/6N1/6k1/8/5KPp/1p6/8/6R1 b - g3 0 1, perft: [2, 18, 148], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling, an enemy in Rook's path", variant: losers, fen: rB2k3/8/8/8/5B1P/8/2P5/4K2R b Kq - 0 1, perft: [1, 1, 0], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: double step along a pin", variant: losers, fen: r7/7N/3k4/8/8/8/P7/K7 w - - 0 1, perft: [7, 8, 13], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling through Pawn's check", variant: losers, fen: 4k2r/6PR/2P5/8/8/8/8/r1R1K3 b k - 0 2, perft: [2, 4, 7], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion on the a-file", variant: losers, fen: 2r1k2r/7p/2P5/8/8/8/1p6/R3K2R b k - 0 2, perft: [5, 9, 21], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: castling, an enemy on king's target", variant: losers, fen: 2k5/8/8/3p4/8/8/8/R1r1K1QR w KQ - 1 2, perft: [1, 4, 148], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: en passant leaves the king in check", variant: losers, fen: 8/8/4RK2/4R3/P1kpPp2/8/5p2/5B2 b - e3 0 1, perft: [4, 82, 298], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion off a pin on a file", variant: losers, fen: q2rn1Q1/3P2qR/5P2/8/8/5Bk1/8/1R1K4 w - - 0 2, perft: [5, 19, 127], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion on the h-file", variant: losers, fen: q5Qq/5nPR/5n2/8/3K4/5Bk1/8/1R6 w - - 0 2, perft: [9, 36, 226], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: capture of a castling Rook", variant: losers, fen: r3k2r/8/8/8/8/2B5/8/4K2R w Kkq - 0 1, perft: [2, 19, 312], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: promotion takes a castling Rook", variant: losers, fen: 4k2r/r4N2/8/2p5/8/8/1p6/R3K2b b Qk - 0 1, perft: [7, 25, 335], source: Fairy-Stockfish c19b5f6}
  - {name: "losers: taken castling Rook is replaced", variant: losers, fen: r3k2r/8/8/8/8/8/1r6/4K1RR b Kkq - 0 1, perft: [1, 1, 30, 287], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: taken castling Rook is replaced", variant: giveaway, fen: R1q1k3/8/8/8/8/2q5/8/R3K2R b KQ - 0 1, perft: [3, 6, 28, 465], source: Fairy-Stockfish c19b5f6}
  - {name: "codrus: castling with the Rook attacked", variant: codrus, fen: 8/8/8/8/8/2k5/5Nb1/4K2R w K - 0 1, perft: [19, 136, 1490], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: king takes a castling Rook", variant: giveaway, fen: 4k2r/6K1/8/8/8/8/8/RR2K2R w KQk - 0 1, perft: [2, 10, 253], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway: double step allows en passant", variant: giveaway, fen: 8/4pp2/8/4P3/8/P7/8/8 b - - 0 1, perft: [3, 3, 4], source: Fairy-Stockfish c19b5f6}
