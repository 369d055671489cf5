# Games that end before mate: on a goal square, by a count of checks, or when pieces run out.
format: 1
variants:
  kingofthehill:
    extends: chess
    goal: {pieces: k, zone: d4..e5}
  racingkings:
    extends: nocastle
    start: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
    giving_check: never
    goal: {pieces: k, zone: {white: 8, black: 8}, reply: true}
  3check:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1
    check_count: true
  5check:
    extends: 3check
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1
  horde:
    extends: chess
    start: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
    pieces:
      p: {first_move_zone: {white: 1..2, black: 7}}
    en_passant: {zone: 3 6}
    extinction: {pieces: all}
  extinction:
    extends: chess
    pieces:
      k: {name: Commoner, royal: none}
    promotion: {to: k q r b n}
    extinction: {pieces: k q r b n p}
  kinglet:
    extends: extinction
    promotion: {to: k}
    extinction: {pieces: p}
  threekings:
    extends: extinction
    start: knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1
    promotion: {to: q r b n}
    extinction: {pieces: k, at: 2}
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
  jesonmor:
    board: 9x9
    start: nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1
    pieces:
      n: {name: Knight, betza: N}
    goal: {pieces: n, zone: e5, reply: true}
  breakthrough:
    start: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1
    pieces:
      p: {name: Breakthrough, betza: fmWfF}
    goal: {pieces: p, zone: -1}
  fox-and-hounds:
    start: 1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1
    pieces:
      f: {name: Fox, betza: mF}
      h: {name: Hound, betza: fmF}
    goal: {pieces: f, zone: {white: 8}}
  clobber:
    board: 5x6
    start: PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w - - 0 1
    pieces:
      p: {name: Clobber, betza: cW}
  clobber10:
    extends: clobber
    board: 10x10
    start: PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP w - - 0 1
cases:
  - name: kingofthehill start
    variant: kingofthehill
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: kingofthehill position 1
    variant: kingofthehill
    fen: rnb2b1r/ppp2ppp/3k4/8/1PKp1pn1/3Pq3/PBP1P2P/RN1Q1B1R w - - 4 12
    perft: [21, 943, 19003]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: kingofthehill position 2
    variant: kingofthehill
    fen: rnb1kbNr/1p2pp2/3P1P2/8/pP5N/4q3/P6P/RNBK1BbR b kq b3 0 17
    perft: [52, 1277, 59101]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: kingofthehill position 3
    variant: kingofthehill
    fen: rn2kbnr/pp2p1pQ/2p2p1q/8/2pP4/5N1P/PP2PP1P/RNB1KB1R b KQkq d3 0 9
    perft: [28, 851, 23164]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings start
    variant: racingkings
    perft: [21, 421, 11264, 296242]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings position 1
    variant: racingkings
    fen: 6r1/2K5/5k2/8/3R4/8/8/8 w - - 0 1
    perft: [17, 322, 5493, 86041]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings position 2
    variant: racingkings
    fen: 6R1/2k5/5K2/8/3r4/8/8/8 b - - 0 1
    perft: [17, 322, 5493, 86009]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings position 3
    variant: racingkings
    fen: 4brn1/2K2k2/8/8/8/8/8/8 w - - 0 1
    perft: [6, 33, 178, 3151, 12981, 265932]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings position 4
    variant: racingkings
    fen: 8/2K5/k7/8/8/8/8/4r3 b - - 15 111
    perft: [15, 81, 704, 3627, 48877]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: racingkings position 5
    variant: racingkings
    fen: 8/8/8/8/1Q6/4B2K/k3N3/8 b - - 15 22
    perft: [1, 36, 49, 1666, 5112]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: 3check start
    variant: 3check
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: 3check position 1
    variant: 3check
    fen: 7r/1p4p1/pk3p2/RN6/8/P5Pp/3p1P1P/4R1K1 w - - 1+3 1 39
    perft: [25, 547, 12407]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: 3check position 2
    variant: 3check
    fen: rn1qkbnr/1ppb2p1/3pp3/p2P1p2/4PPp1/2P4B/PP1N3P/R1BQK1NR b KQkq f3 3+3 0 8
    perft: [37, 1009, 36286]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: 3check position 3
    variant: 3check
    fen: r1b1kb1r/pp1pp2p/n4p2/2p2nN1/q2P1P2/P1N3P1/1PPKP2P/1RB1QB1R b - - 2+2 0 11
    perft: [35, 951, 33090]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: 5check start
    variant: 5check
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: 5check position 1
    variant: 5check
    fen: 5k1r/8/8/1N4Pp/6n1/5PB1/3K3R/3R4 w - h6 4+4 0 35
    perft: [38, 541, 19935]
    source: Fairy-Stockfish c19b5f6
  - name: 5check position 2
    variant: 5check
    fen: 2R2b1R/1Q2r3/3p1nk1/P5P1/P3p1P1/3N2P1/2K5/8 b - - 1+2 3 83
    perft: [24, 1132, 21279]
    source: Fairy-Stockfish c19b5f6
  - name: horde start
    variant: horde
    perft: [8, 128, 1274, 23310]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 1
    variant: horde
    fen: 4k3/pp4q1/3P2p1/8/P3PP2/PPP2r2/PPP5/PPPP4 b - - 0 1
    perft: [30, 241, 6633, 56539]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 2
    variant: horde
    fen: k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - - 0 1
    perft: [13, 172, 2205, 33781]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 3
    variant: horde
    fen: 4k3/7r/8/P7/2p1n2P/3p2P1/1P3P2/PPP1PPP1 w - - 0 1
    perft: [14, 366, 5141, 128809]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 4
    variant: horde
    fen: rnbqkbnr/6p1/2p1Pp1P/P1PPPP2/Pp4PP/1p2PPPP/1P2PPPP/PP1nPPPP b kq a3 0 18
    perft: [34, 435, 14481, 197287]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 5
    variant: horde
    fen: rnb1kbnr/pp2Pppp/5P2/PPpP2PP/1P2PPPP/PPP1PPP1/PP1PPPPP/PrPPPPPP w kq c6 0 8
    perft: [21, 421, 8334]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: horde position 6
    variant: horde
    fen: 4k2r/5p1p/n2QPP1b/4p1P1/PPPPP1qp/PP1P1PPP/PPPPPPPP/PPP1PPPP w k - 0 23
    perft: [27, 427, 11056]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: extinction start
    variant: extinction
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: extinction position 1
    variant: extinction
    fen: rnbqb1kr/pppppppp/8/8/8/8/PPPPPPPP/RNBQB1KR w HAha - 0 1
    chess960: true
    perft: [20, 400, 8844, 195286]
    source: Fairy-Stockfish c19b5f6
  - name: extinction position 2
    variant: extinction
    fen: r2k2nr/6qp/2p1p2b/2P2b2/1nQ3pP/5pP1/RP1B1P2/1N1NK1r1 b - h3 0 31
    perft: [50, 1728, 81948]
    source: Fairy-Stockfish c19b5f6
  - name: extinction position 3
    variant: extinction
    fen: r1bqkbnr/ppppp1p1/n7/8/Q3p2p/2P5/PP1P1PPP/RNBK1BNR w kq - 0 6
    perft: [35, 770, 26960]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet start
    variant: kinglet
    perft: [20, 400, 8902, 197742]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet position 1
    variant: kinglet
    fen: 4kbr1/4p2p/8/2pP2p1/1R5P/5P2/1P6/2nK2NR w - c6 0 26
    perft: [26, 502, 12641]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet position 2
    variant: kinglet
    fen: 8/8/8/p7/P4R2/5p1n/8/8 b - - 17 78
    perft: [5, 45, 217, 2545, 15849]
    source: Fairy-Stockfish c19b5f6
  - name: threekings start
    variant: threekings
    perft: [20, 400, 8942, 199514]
    source: Fairy-Stockfish c19b5f6
  - name: threekings position 1
    variant: threekings
    fen: k1b1qbnk/Q2p1k2/np5p/2pPppp1/P4P1P/1PP3PN/3BP2K/KN2KB2 w - c6 0 18
    perft: [33, 986, 33235]
    source: Fairy-Stockfish c19b5f6
  - name: threekings position 2
    variant: threekings
    fen: k3kb1k/qpp1p2p/p1B3pn/4P3/P1pPbB2/2N3PN/1PP2P1P/K3K2K w - - 1 14
    perft: [35, 974, 32830]
    source: Fairy-Stockfish c19b5f6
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
  - name: jesonmor start
    variant: jesonmor
    perft: [30, 900, 27960]
    source: Fairy-Stockfish c19b5f6
  - name: jesonmor position 1
    variant: jesonmor
    fen: nn1nnn1nn/9/3n1n3/9/9/9/3N1N3/9/NN1NNN1NN w - - 4 3
    perft: [34, 1156, 37564]
    source: Fairy-Stockfish c19b5f6
  - name: jesonmor position 2
    variant: jesonmor
    fen: 4n2n1/1n2nn1n1/9/nn5n1/9/9/5NN2/1N3N1N1/N1N3N1N w - - 46 24
    perft: [38, 1482, 53745]
    source: Fairy-Stockfish c19b5f6
  - name: jesonmor position 3
    variant: jesonmor
    fen: nn7/2n2n3/n5n2/9/N2nn4/9/2NN3n1/2N2N3/NN5N1 w - - 22 17
    perft: [32, 37, 0]
    source: Fairy-Stockfish c19b5f6
  - name: breakthrough start
    variant: breakthrough
    perft: [22, 484, 11132, 256036]
    source: Fairy-Stockfish c19b5f6
  - name: breakthrough position 1
    variant: breakthrough
    fen: 1p2pp1p/2p2ppp/2P5/8/8/3P2P1/1p1P2PP/1PP1PP1P w - - 1 26
    perft: [21, 358, 6898, 121264]
    source: Fairy-Stockfish c19b5f6
  - name: breakthrough position 2
    variant: breakthrough
    fen: p7/p3p2p/p3ppPp/p1pp1PP1/P2p4/2P4P/P1p2P2/P7 w - - 0 36
    perft: [18, 389, 5983, 129575]
    source: Fairy-Stockfish c19b5f6
  - name: breakthrough position 3
    variant: breakthrough
    fen: p1p2p1p/pppppppp/1pp1p1p1/3P4/P7/P7/1PPPPPPP/1PPPPPP1 w - - 16 9
    perft: [26, 568, 14876]
    source: Fairy-Stockfish c19b5f6
  - name: fox-and-hounds start
    variant: fox-and-hounds
    perft: [2, 14, 56, 344, 1032, 6264, 23387]
    source: Fairy-Stockfish c19b5f6
  - name: fox-and-hounds position 1
    variant: fox-and-hounds
    fen: 8/2F5/8/6h1/1h6/8/8/2h1h3 b - - 43 22
    perft: [4, 16, 28, 112, 352, 1205, 2506]
    source: Fairy-Stockfish c19b5f6
  - name: fox-and-hounds position 2
    variant: fox-and-hounds
    fen: 8/4F3/8/8/3h4/h5h1/5h2/8 w - - 40 21
    perft: [4, 12, 48, 272, 1043, 4026, 14270]
    source: Fairy-Stockfish c19b5f6
  - name: clobber start
    variant: clobber
    perft: [49, 2116, 80063]
    source: Fairy-Stockfish c19b5f6
  - name: clobber position 1
    variant: clobber
    fen: pP1pP/2Pp1/P1p1p/P1Pp1/1P1p1/pPpPP b - - 0 6
    perft: [10, 82, 553, 3032, 13526, 46560, 124150]
    source: Fairy-Stockfish c19b5f6
  - name: clobber position 2
    variant: clobber
    fen: P3p/1PP1p/p2Pp/1p3/p2PP/1p2P w - - 0 9
    perft: [1, 1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: clobber10 start
    variant: clobber10
    perft: [180, 31252]
    source: Fairy-Stockfish c19b5f6
  - name: clobber10 position 1
    variant: clobber10
    fen: PP2ppp3/1PPPP1PPp1/pp1P1P1p1p/p1PPp2p2/PP1pp4P/P1pp1P2PP/2P1Pp2p1/P2P3p1p/2p2pp1p1/1PP1pPpP1p b - - 0 24
    perft: [17, 272, 4092, 58440]
    source: Fairy-Stockfish c19b5f6
  - name: clobber10 position 2
    variant: clobber10
    fen: 1P1P1P2P1/P3p1P3/P1pp1P3p/1P2P5/p1p2P2P1/pp1pP1PP1p/p4p2P1/2p1p1p2P/p1P1p2p1P/pp1p1PP1P1 b - - 0 29
    perft: [2, 2, 0]
    source: Fairy-Stockfish c19b5f6
