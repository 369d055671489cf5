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
