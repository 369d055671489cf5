# Games that end before mate: on a goal square, by a count of checks, or when pieces run out.
format: 1
variants:
  kingofthehill:
    extends: chess
    aliases: koth
    goal: {pieces: k, zone: d4..e5}
  racingkings:
    extends: nocastle
    start: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
    giving_check: never
    goal: {pieces: k, zone: {white: 8, black: 8}, reply: true}
  3check:
    extends: chess
    aliases: threecheck three-check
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
  - name: kingofthehill check by castling, castling queenside by Black
    variant: kingofthehill
    fen: r3k1nr/ppp2ppp/n7/5b2/5PP1/P6N/P1P1N2P/1RBK1B1R b kq - 2 10
    perft: [31, 729, 22399]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill double check, discovered check
    variant: kingofthehill
    fen: r1b3nr/pppp1k1p/n3q2b/4ppp1/3P4/PQN1K1PN/1PP1PP1P/R1B2B1R b - - 3 9
    perft: [27, 775, 22305]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill promotion to Bishop, promotion to Knight
    variant: kingofthehill
    fen: r3kb1r/p2n2P1/n7/2p4p/P7/3PP1P1/3B1Pb1/R3K1N1 w Qkq - 1 23
    perft: [33, 902, 27342]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill en passant by Pawn, ending by goal
    variant: kingofthehill
    fen: 1rbqkbnr/1pp1p2p/3p1p2/p4Pp1/P4K2/8/RPPPP1PP/1Nn1QBNR w k g6 0 10
    perft: [6, 121, 2938]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill castling kingside by White, forbidden castling
    variant: kingofthehill
    fen: r2B1rk1/p2p1p2/3b3p/2p1N3/6P1/2n2P2/1P2B2P/R3K2R w KQ - 2 18
    perft: [41, 1084, 41898]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill castling kingside by Black, capture by King
    variant: kingofthehill
    fen: r2Bk2r/p2p1p2/3b3p/2pnN3/6P1/2N2P2/1P5P/R3KB1R b KQkq - 0 16
    perft: [28, 1319, 35852]
    source: Fairy-Stockfish c19b5f6
  - name: kingofthehill check by Knight
    variant: kingofthehill
    fen: rnbq1b2/p1pppkp1/5n1r/1p3p1p/1P6/3P1N2/P1PQPPPP/R1BK1BNR w - - 1 7
    perft: [27, 750, 22371]
    source: Fairy-Stockfish c19b5f6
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
  - name: racingkings ending by goal, capture by King
    variant: racingkings
    fen: 8/4bK2/2k5/8/8/8/7q/8 w - - 6 27
    perft: [6, 108, 417, 9237, 39355]
    source: Fairy-Stockfish c19b5f6
  - name: racingkings pin, capture by Bishop
    variant: racingkings
    fen: 8/8/1BQ5/8/8/kb2n1N1/2rR3K/qrb1NBR1 w - - 3 5
    perft: [47, 1451]
    source: Fairy-Stockfish c19b5f6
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
  - name: 3check promotion to Bishop, promotion to Knight
    variant: 3check
    fen: r1q1k2r/2pbp1P1/p2p4/5p2/6P1/8/PPQ3B1/R3K3 w Qkq - 2+2 1 23
    perft: [48, 1197]
    source: Fairy-Stockfish c19b5f6
  - name: 3check check by castling, castling queenside by Black
    variant: 3check
    fen: r3kb1r/2p1p1p1/8/8/bp2p2p/B7/2PK1P1P/R4BNR b kq - 2+2 0 18
    perft: [29, 745, 21560]
    source: Fairy-Stockfish c19b5f6
  - name: 3check double check, discovered check
    variant: 3check
    fen: rnb3k1/8/5r1p/PppP4/4PpP1/1P5P/2N2K2/R1Q4R b - g3 3+1 0 26
    perft: [31, 1084, 31429]
    source: Fairy-Stockfish c19b5f6
  - name: 3check castling kingside by Black, forbidden castling
    variant: 3check
    fen: r3k2r/1pp2N1n/7p/pbbq2p1/6P1/4PP2/1PPP3P/R1B1K1NR b KQkq - 1+3 0 15
    perft: [51, 1232]
    source: Fairy-Stockfish c19b5f6
  - name: 3check castling kingside by White, check by Knight
    variant: 3check
    fen: r1b1kb1r/ppppqp1p/4Nnp1/8/8/N4PP1/1nPPP1BP/R1BQK2R w KQkq - 3+3 0 9
    perft: [31, 941, 28061]
    source: Fairy-Stockfish c19b5f6
  - name: 3check pin, check by Bishop
    variant: 3check
    fen: 3kr1nr/3p1bB1/7p/n1p1Pp2/5P2/1R2K2P/P1P1P1q1/3Q1BNR w - - 1+3 0 19
    perft: [35, 1313, 36305]
    source: Fairy-Stockfish c19b5f6
  - name: 3check answer to a check
    variant: 3check
    fen: rn1q1b1r/p1pppkp1/b4n2/1p5P/1P5N/P7/2PQpP1P/1RBK2NR w - - 3+2 0 16
    perft: [4, 107, 3662]
    source: Fairy-Stockfish c19b5f6
  - name: 3check FEN with the checks given
    variant: 3check
    fen: 4k3/8/8/8/8/8/r7/1R2K3 w - - 0 1 +2+0
    perft: [12, 198, 2698, 42345]
    source: Fairy-Stockfish c19b5f6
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
  - name: 5check check by castling, castling queenside by Black
    variant: 5check
    fen: r3kn1r/1pp1pp1Q/8/p4bp1/8/2P5/PRPK1PPP/2B3NR b kq - 4+4 2 15
    perft: [33, 981, 30154]
    source: Fairy-Stockfish c19b5f6
  - name: 5check promotion to Bishop, promotion to Knight
    variant: 5check
    fen: r4rk1/1pP5/3B1p1b/n7/5P2/2NP4/4P2P/R3KB1q w Q - 3+4 0 23
    perft: [34, 1069, 34577]
    source: Fairy-Stockfish c19b5f6
  - name: 5check double check, discovered check
    variant: 5check
    fen: r3k2r/p1pn1N2/6Q1/1p2p3/8/b7/PPP1PPPP/R1BK1B1R w kq - 5+4 1 16
    perft: [45, 1109, 48659]
    source: Fairy-Stockfish c19b5f6
  - name: 5check en passant by Pawn, ending by check_count
    variant: 5check
    fen: 1n2q1nr/2p2kBp/8/1p2pPp1/b7/p6P/P2PKPPR/1R4N1 w - e6 1+5 0 23
    perft: [30, 725, 19196]
    source: Fairy-Stockfish c19b5f6
  - name: 5check castling kingside by Black, forbidden castling
    variant: 5check
    fen: r3k2r/1Bp5/3p3b/p5Bp/2P5/1P3p1N/P4P1P/RN3RK1 b kq - 3+4 3 20
    perft: [20, 538, 10993]
    source: Fairy-Stockfish c19b5f6
  - name: 5check castling kingside by White, check by Knight
    variant: 5check
    fen: 3r2nB/3p1p2/B1k5/p5pp/6P1/P2P1b2/N2P4/R2QK2R w KQ - 3+3 0 20
    perft: [34, 722, 24506]
    source: Fairy-Stockfish c19b5f6
  - name: 5check capture by King, answer to a check
    variant: 5check
    fen: rn1q1b1r/p1pppkp1/b4n2/1p5P/1P5N/P7/2PQpP1P/1RBK2NR w - - 5+4 0 16
    perft: [4, 107, 3662]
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
  - name: horde double check, discovered check
    variant: horde
    fen: 8/1k3NR1/8/5P2/6PP/1P1PPP1P/PPPPPPP1/P1PPPPP1 w - - 1 56
    perft: [22, 155, 3602, 15037]
    source: Fairy-Stockfish c19b5f6
  - name: horde castling kingside by Black, pin
    variant: horde
    fen: R1b1k2r/1pppq1bp/1P3p1P/2P1pPp1/PPPPPPPP/P1PPPPPP/PPPPPPPP/PPPPPPPP b k - 0 8
    perft: [22, 375, 7662]
    source: Fairy-Stockfish c19b5f6
  - name: horde capture of a castling piece, en passant by Pawn
    variant: horde
    fen: rnbqkbnr/1p2ppP1/2pP2P1/pP5p/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq a6 0 5
    perft: [21, 499, 9416]
    source: Fairy-Stockfish c19b5f6
  - name: horde forbidden castling, capture by Knight
    variant: horde
    fen: r3kb1r/pppbPppp/2n5/1P3PP1/PPPP1P1P/PPPPPPPP/PPPPPPPP/PPPPPPPP b kq - 0 6
    perft: [23, 318, 6717]
    source: Fairy-Stockfish c19b5f6
  - name: horde castling queenside by Black, capture by Rook
    variant: horde
    fen: r3kbnr/pbpnpp2/5p1P/2P2P1P/PP1PP1P1/PPPPP1PP/PPPPPPPP/PPPPPPPP b kq - 0 9
    perft: [24, 263, 6260]
    source: Fairy-Stockfish c19b5f6
  - name: horde check by Bishop, check by Knight
    variant: horde
    fen: 1B6/4k1P1/8/PPP4P/1P2PP1P/P1p5/2P5/P1P5 w - - 1 74
    perft: [16, 84, 1433, 5352]
    source: Fairy-Stockfish c19b5f6
  - name: horde answer to a check
    variant: horde
    fen: 1nbqkbnr/rpp1pPpp/P7/P1Pp1P2/1PPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP b k - 0 4
    perft: [2, 24, 521, 6706]
    source: Fairy-Stockfish c19b5f6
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
  - name: extinction promotion to Bishop, promotion to Commoner
    variant: extinction
    fen: rn2kbnr/pp2P3/5Bpp/8/8/2N2q2/PPP1PP1P/R2QKB1R w KQkq - 0 12
    perft: [40, 1196, 49377]
    source: Fairy-Stockfish c19b5f6
  - name: extinction en passant by Pawn, castling queenside by White
    variant: extinction
    fen: r2qkbQr/1bppp3/2n5/pP3p1p/5p2/2NP4/PP1BP1PP/R3KBNR w KQkq a6 0 11
    perft: [43, 1093, 43719]
    source: Fairy-Stockfish c19b5f6
  - name: extinction forbidden castling
    variant: extinction
    fen: r1b1k2r/1p1p1Q2/n3p2p/p1p5/P1P5/bPN4P/3RPPP1/1K3BNR b kq - 0 15
    perft: [0]
    source: Fairy-Stockfish c19b5f6
  - name: extinction castling queenside by Black, castling kingside by Black
    variant: extinction
    fen: r3k2r/p1ppqppp/np2p2n/8/1b1PP3/2N2QP1/PPPB1P1P/R3K1NR b KQkq - 0 8
    perft: [36, 1401]
    source: Fairy-Stockfish c19b5f6
  - name: extinction castling kingside by White, capture by Commoner
    variant: extinction
    fen: r1b1kb1r/ppp1pppp/n6n/8/2p1P3/2P4N/PP1q1PPP/RNBQK2R w KQkq - 0 6
    perft: [29, 1048, 31209]
    source: Fairy-Stockfish c19b5f6
  - name: extinction capture by Rook
    variant: extinction
    fen: rnbq1b2/p1pppkp1/5nr1/1p3p1p/1P6/3P1N1P/P1PQPPPR/R1BK1BN1 b - - 2 8
    perft: [29, 751, 23109]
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
  - name: kinglet en passant by Pawn, castling queenside by Black
    variant: kinglet
    fen: r3k3/6Bp/2b5/4n2P/pPN5/3P4/P1P2q2/R4B2 b q b3 0 20
    perft: [51, 1286]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet castling queenside by White, ending by extinction
    variant: kinglet
    fen: 2r1Nbnr/2B5/8/1Q1P4/P5Pp/3P4/5PP1/R3KkNR w KQ - 0 24
    perft: [48, 1161]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet promotion to Commoner, castling kingside by Black
    variant: kinglet
    fen: 1n2k2r/8/5ppn/8/2Pp1P1p/8/p1P4P/1RB3K1 b k - 3 25
    perft: [22, 431, 9642]
    source: Fairy-Stockfish c19b5f6
  - name: kinglet castling kingside by White, capture of a castling piece
    variant: kinglet
    fen: rnb1k1nr/1ppp1p2/p5p1/4p1N1/QPP3p1/8/1P1Pq1B1/R1B1K2R w KQkq - 0 14
    perft: [45, 1637]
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
  - name: threekings capture by Rook, move of Rook
    variant: threekings
    fen: knb1k1nk/p1pp2bp/8/1P3qpQ/8/1PN4P/P1K3P1/4KrNK b - - 1 21
    perft: [48, 1737]
    source: Fairy-Stockfish c19b5f6
  - name: threekings promotion to Bishop, promotion to Knight
    variant: threekings
    fen: kn1qk1k1/pp1Q3p/7n/2p5/8/P3PP2/1KP2Kp1/2B2BNK b - - 0 15
    perft: [36, 1397]
    source: Fairy-Stockfish c19b5f6
  - name: threekings en passant by Pawn
    variant: threekings
    fen: 1kbk2n1/3p1k2/6B1/qp2p2P/1pP1P3/1P1PK2P/5P2/1K5K b - c3 0 25
    perft: [32, 741, 22850]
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
  - name: jesonmor ending by goal, capture by Knight
    variant: jesonmor
    fen: 9/9/9/9/4N4/6n2/9/8n/9 b - - 27 64
    perft: [11, 0]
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
  - name: breakthrough ending by goal, capture by Breakthrough
    variant: breakthrough
    fen: p7/p2p4/2pp2p1/p7/2PppPP1/5P2/1pP5/8 b - - 0 40
    perft: [24, 267, 6104]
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
  - name: fox-and-hounds ending by goal
    variant: fox-and-hounds
    fen: 8/6F1/8/8/1h6/8/1h6/4h1h1 w - - 0 25
    perft: [4, 8, 24, 54, 216, 270, 900, 720]
    source: Fairy-Stockfish c19b5f6
  - name: fox-and-hounds move of Hound
    variant: fox-and-hounds
    fen: 1h1h1h1h/8/8/8/8/8/3F4/8 b - - 1 1
    perft: [7, 28, 172, 516, 3132, 12474]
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
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "racingkings: Queen move along a pin", variant: racingkings, fen: 1q6/2Bk4/2r5/1B6/RKQ3r1/8/8/8 w - - 0 2, perft: [22, 548], source: Fairy-Stockfish c19b5f6}
  - {name: "racingkings: King capture that a rule forbids", variant: racingkings, fen: 3Rr3/3KR3/8/8/8/8/8/3k4 w - - 0 1, perft: [14, 121, 2172], source: Fairy-Stockfish c19b5f6}
  - {name: "racingkings: Bishop move along a pin", variant: racingkings, fen: 1q2b3/2Bk4/2r5/1B6/R1Q3r1/8/7K/8 w - - 0 2, perft: [28, 672], source: Fairy-Stockfish c19b5f6}
  - {name: "racingkings: King capture into check by a pinned piece", variant: racingkings, fen: 4q3/2Bk4/1rR5/1B6/1KQ3r1/R7/8/8 b - - 2 2, perft: [31, 895], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: double step discovers a check", variant: kingofthehill, fen: 3b4/2P5/1K6/6B1/8/8/3P4/2k1b3 w - - 0 1, perft: [20, 212], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: en passant off a pin while in check", variant: kingofthehill, fen: 8/8/2N5/2K2k2/4Pp2/5R2/5N2/8 b - e3 0 1, perft: [4, 114, 572], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: promotion takes the checker", variant: kingofthehill, fen: 8/8/6K1/8/r7/2n5/P1pp4/1R4k1 b - - 1 1, perft: [17, 273], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: promotion discovers a check", variant: kingofthehill, fen: 5r2/3PQ1Pk/8/2Q1Pp1r/8/5K2/8/8 w - f6 0 2, perft: [48, 729], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: move off a pin while in check", variant: kingofthehill, fen: 8/7b/8/6n1/1kB4R/8/2K1Rq2/8 w - - 1 2, perft: [7, 211, 5397], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: legal en passant on the king's rank", variant: kingofthehill, fen: 8/2q5/8/1K2PpPr/8/8/8/1k5b w - f6 0 2, perft: [7, 286, 1366], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: en passant off a pin on a diagonal", variant: kingofthehill, fen: 8/P6K/8/1Q6/pPp5/8/8/5k2 b - b3 0 1, perft: [7, 177, 1215], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling through Queen's check", variant: kingofthehill, fen: 1r2k2r/5p2/3B4/4b1Pp/8/1q6/6R1/R3K2R w KQk - 1 2, perft: [40, 1819], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: en passant leaves the king in check", variant: kingofthehill, fen: 8/8/7K/8/4pP1B/8/8/4k3 b - f3 0 1, perft: [4, 52, 334], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling through Pawn's check", variant: kingofthehill, fen: r3k2r/5p2/8/6Pp/8/2b5/3Pp1R1/R3K2R w KQkq - 1 2, perft: [26, 755], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: promotion off a pin on a file", variant: kingofthehill, fen: 8/k7/8/8/8/1KN3p1/p7/QBR5 b - - 0 1, perft: [6, 174, 1383], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling through Rook's check", variant: kingofthehill, fen: r3k2r/8/8/7R/8/8/8/3RK2R b Kkq - 0 1, perft: [19, 594], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: en passant exposes the king on a rank", variant: kingofthehill, fen: 8/2q5/8/1K3pPr/8/8/6P1/1k5b w - f6 0 2, perft: [6, 234, 1321], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: en passant on the h-file", variant: kingofthehill, fen: 8/K7/7k/8/6pP/8/8/8 b - h3 0 1, perft: [6, 34, 216], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: capture of a castling Rook", variant: kingofthehill, fen: 1b6/5k2/8/8/8/8/6pP/4K2R b K - 0 1, perft: [23, 153], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: Rook moves and returns", variant: kingofthehill, fen: 8/8/8/2k5/8/8/8/R3K3 w Q - 1 2, perft: [16, 109, 1506, 9158, 151316], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling after a spare Rook moves", variant: kingofthehill, fen: 4k2r/8/8/7r/8/8/8/R3K3 b Qk - 0 1, perft: [23, 327, 8055], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling after a check is over", variant: kingofthehill, fen: 4k3/7B/8/8/8/8/8/r3K2R w K - 0 2, perft: [4, 70, 1444], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: promotion along a pin", variant: 3check, fen: 5K2/3p4/q4k2/5qb1/1p5B/8/1p2B3/Q7 b - - 3+3 0 1, perft: [46, 998], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: promotion stops one of two checks", variant: 3check, fen: 2r5/1B1P4/1P6/1k6/3P1b2/8/6Q1/2K5 w - - 3+2 1 2, perft: [3, 90, 3260], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: Queen move along a pin", variant: 3check, fen: 7q/6k1/8/4q3/8/2Q5/1K6/8 b - - 3+1 0 1, perft: [24, 177], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant leaves the king in check", variant: 3check, fen: 8/2r4K/3k1p1b/5PpP/8/8/8/8 w - g6 3+2 0 2, perft: [4, 90, 178], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant keeps the king shielded", variant: 3check, fen: 8/8/8/k7/Pp6/2N5/5K2/R7 b - a3 3+2 0 1, perft: [5, 116, 625], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant takes the checker", variant: 3check, fen: 6K1/8/8/2k5/2pPp3/4R3/b1p2B2/3Q4 b - d3 2+3 0 1, perft: [8, 241, 3397], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling through Rook's check", variant: 3check, fen: 4k2r/8/7r/8/8/5R2/2K5/8 b k - 3+3 1 1, perft: [19, 377], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling through Queen's check", variant: 3check, fen: r3k3/8/5Q2/4B3/1Pp5/8/8/R3K3 b Qq b3 3+3 0 1, perft: [13, 527], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: legal en passant on the king's rank", variant: 3check, fen: 8/8/8/8/1QKPp2k/8/5P2/8 b - d3 3+3 0 1, perft: [6, 153, 896], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling, an enemy in Rook's path", variant: 3check, fen: rR2k3/8/8/1b6/8/5K2/8/8 b q - 2+3 1 1, perft: [4, 58, 1169], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant off a pin while in check", variant: 3check, fen: 8/6b1/8/1k4K1/Pp6/8/1R6/8 b - a3 2+1 0 1, perft: [7, 117, 1611], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant exposes the king on a rank", variant: 3check, fen: 8/8/8/8/1Q1Pp2k/8/2K2P1r/8 b - d3 3+3 0 1, perft: [9, 213, 2580], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant off a pin on a diagonal", variant: 3check, fen: 8/8/8/k7/Pp6/8/5K2/R3B3 b - a3 3+2 0 1, perft: [2, 32, 202], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant along a pin", variant: 3check, fen: 8/5b2/4B3/3K1Q2/2pPp3/4R3/2k5/3r4 b - d3 3+3 0 1, perft: [22, 636], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: double step discovers a check", variant: 3check, fen: 8/8/1b6/8/3P4/7K/k1P3Q1/8 w - - 3+3 1 2, perft: [26, 225], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: King capture along the line of a check", variant: 3check, fen: R3kB2/8/8/8/8/8/8/4K3 b - - 2+3 0 1, perft: [2, 46, 195], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: King capture out of double check", variant: 3check, fen: R7/4k3/4qn2/8/2p5/3p4/4K3/3r4 w - - 3+2 0 2, perft: [3, 106, 1441], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: en passant on the h-file", variant: 3check, fen: 8/8/8/4p3/5RpP/4k3/8/5K2 b - h3 3+3 0 1, perft: [7, 86, 520], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: Rook moves and returns", variant: 3check, fen: 4k2r/8/8/8/8/8/K7/8 b k - 3+3 0 1, perft: [15, 70, 1255, 6394, 120809], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling after one Rook is taken", variant: 3check, fen: r3k2r/8/8/8/8/8/8/B2K4 w kq - 3+3 0 1, perft: [12, 297], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling after a spare Rook moves", variant: 3check, fen: r3k3/8/8/8/8/8/3K4/7r b q - 3+2 1 2, perft: [30, 155, 4695], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: castling after a check is over", variant: 3check, fen: r3k2R/8/8/8/8/8/5r2/4K3 b q - 2+3 0 1, perft: [4, 60, 1534], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: promotion discovers a check", variant: 5check, fen: 3b4/2Q1P2k/8/2Pp2K1/8/8/3Q4/8 w - d6 5+1 0 2, perft: [44, 240], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant along a pin", variant: 5check, fen: 8/4qk1K/8/5PpP/6Rn/3b1R2/8/8 w - g6 5+5 0 2, perft: [23, 713], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: move off a pin while in check", variant: 5check, fen: 8/8/8/1pP5/KQqk4/5n2/7N/8 w - b6 5+4 0 2, perft: [3, 39, 451], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant off a pin while in check", variant: 5check, fen: 4K3/8/8/7k/6Pp/8/7R/8 b - g3 4+5 0 1, perft: [4, 61, 342], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant exposes the king on a rank", variant: 5check, fen: 7K/4n3/8/8/k2PpQ2/p3P3/7p/8 b - d3 5+5 0 1, perft: [15, 263], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: double step discovers a check", variant: 5check, fen: q7/Rp6/5n2/8/1R6/b4K2/8/k7 b - - 5+3 0 1, perft: [19, 431], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling through Pawn's check", variant: 5check, fen: r3k3/2P5/2R5/8/2Q5/8/8/R3K1bR b KQq - 5+5 0 1, perft: [20, 1005], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant off a pin on a diagonal", variant: 5check, fen: 8/8/8/k1K5/Pp6/2B5/8/R7 b - a3 5+5 0 1, perft: [2, 39, 158], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling, an enemy in Rook's path", variant: 5check, fen: rR2k2r/P7/8/8/4p3/4Q3/8/R3K2R b KQkq - 4+4 0 1, perft: [4, 222, 4072], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: legal en passant on the king's rank", variant: 5check, fen: 7K/4n3/8/8/k1nPpQ2/p3P3/7p/8 b - d3 5+5 0 1, perft: [23, 430], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: promotion on the a-file", variant: 5check, fen: rN1k2K1/1P2N3/2q1R3/8/8/2Q4Q/5n2/8 w - - 5+5 1 2, perft: [64, 1948], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant on the a-file", variant: 5check, fen: q7/2B5/8/pP6/8/8/K4k2/8 w - a6 5+4 0 2, perft: [16, 337], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: en passant leaves the king in check", variant: 5check, fen: 8/4q2K/8/5PpP/2k5/8/8/8 w - g6 5+4 0 2, perft: [4, 120, 452], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling through Rook's check", variant: 5check, fen: 3rk2r/8/8/8/8/8/8/R3K2R w KQk - 5+5 1 2, perft: [23, 489], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: promotion takes a castling Rook", variant: 5check, fen: r3k3/8/4N3/8/7P/8/6p1/4K2R b Kq - 5+5 0 1, perft: [21, 274], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: king takes a castling Rook", variant: 5check, fen: 8/8/8/8/8/8/1k6/R3K2R b KQ - 5+5 0 1, perft: [4, 89, 413], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: Rook moves and returns", variant: 5check, fen: 8/8/8/8/5k2/8/8/4K2R w K - 5+5 0 1, perft: [15, 99, 1703, 9581, 172872], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling after a spare Rook moves", variant: 5check, fen: r7/3k4/8/8/8/8/7R/4K2R w K - 5+5 1 2, perft: [21, 417, 9744], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling after the enemy king moves", variant: 5check, fen: r3k3/8/8/8/8/8/8/R3K3 b Qq - 5+5 0 1, perft: [16, 212], source: Fairy-Stockfish c19b5f6}
  - {name: "5check: castling after a check is over", variant: 5check, fen: qR2k2r/2K5/8/8/8/8/8/8 b k - 4+4 1 1, perft: [3, 34, 1061], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: double step off a pin", variant: horde, fen: 3Q2qR/4p3/5k2/6n1/4p3/8/8/8 b - - 0 2, perft: [25, 604, 12341], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant off a pin while in check", variant: horde, fen: 8/8/2n5/1k6/Pp5R/7P/3B4/1Q1r4 b - a3 0 1, perft: [5, 158, 2679], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion along a pin", variant: horde, fen: 8/8/8/8/8/1P2k3/3p1R2/2Q5 b - - 0 1, perft: [8, 165, 1606], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: double step discovers a check", variant: horde, fen: 8/8/8/8/8/8/kP4R1/3n4 w - - 0 2, perft: [14, 102, 1445], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant leaves the king in check", variant: horde, fen: 8/k7/8/8/4pP2/2N5/4n3/5PBP b - f3 0 1, perft: [7, 131, 1226], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: Rook move blocks a check", variant: horde, fen: 4k2r/8/3p1rN1/3P1b2/4Rr2/8/2q5/4q3 b k - 1 1, perft: [9, 112, 6945], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: double step along a pin", variant: horde, fen: R7/p7/8/8/8/8/k7/8 b - - 0 1, perft: [7, 59, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion takes the checker", variant: horde, fen: 8/8/8/8/7k/8/1P1p2R1/4B3 b - - 1 1, perft: [6, 90, 917], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling Rook crosses an attack", variant: horde, fen: r3k2r/8/7n/7P/3B4/2P5/7Q/8 b kq - 0 1, perft: [24, 676, 14584], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling into check", variant: horde, fen: 4k2r/4N3/3P4/8/8/8/8/8 b k - 0 1, perft: [13, 90, 1280], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling through Knight's check", variant: horde, fen: 4k2r/8/5nN1/8/8/2R5/8/8 b k - 1 1, perft: [19, 380, 6528], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling, an enemy in Rook's path", variant: horde, fen: rQ2k2r/8/8/3p4/8/1P6/8/8 b kq - 0 1, perft: [4, 58, 1070], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion discovers a check", variant: horde, fen: 8/P1k2P1R/8/4pP2/8/8/8/8 w - e6 0 2, perft: [18, 111, 2378], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion off a pin on a rank", variant: horde, fen: 8/8/8/8/8/1P6/k2p1R2/8 b - - 0 1, perft: [5, 59, 498], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant discovers a check", variant: horde, fen: 8/1B3q2/8/3PpP2/8/2P2k2/8/2b5 w - e6 0 2, perft: [9, 234, 1780], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: Bishop move along a pin", variant: horde, fen: 8/1B3q2/3P4/4pP2/4b3/2P2k2/8/2b5 b - - 0 2, perft: [35, 299, 9790], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: move stops one of two checks", variant: horde, fen: 5N2/3k3R/5r2/4pP2/8/7Q/8/8 b - - 0 2, perft: [5, 145, 1621], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant off a pin on a diagonal", variant: horde, fen: 8/8/8/k7/Pp6/7P/3B4/1Q6 b - a3 0 1, perft: [3, 80, 389], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling through Bishop's check", variant: horde, fen: 4k2r/8/8/pPB5/8/7P/8/8 b k - 1 2, perft: [11, 141, 2214], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling, an enemy on king's target", variant: horde, fen: 4k1Rr/8/8/8/4P3/8/1P6/8 b k - 1 1, perft: [4, 54, 820], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: King capture out of double check", variant: horde, fen: 5N2/3k3R/3P4/4pP2/8/7Q/8/8 b - - 0 2, perft: [5, 154, 534], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant keeps the king shielded", variant: horde, fen: 5k2/8/8/8/4pP2/2N5/8/5R1P b - f3 0 1, perft: [7, 132, 924], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: double step blocks a check", variant: horde, fen: 8/4p2P/5k2/6n1/3Qp3/8/8/8 b - - 1 2, perft: [5, 137, 1340], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant exposes the king on a rank", variant: horde, fen: 8/5R2/8/8/2k1pP1Q/2N5/8/7P b - f3 0 1, perft: [7, 237, 1499], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant takes the checker", variant: horde, fen: 8/8/2n5/1k6/Pp5R/1p5P/3B4/1Q1r4 b - a3 0 1, perft: [6, 185, 3340], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling through Rook's check", variant: horde, fen: r3k2r/8/2P5/8/3B1R1Q/8/2P1n3/8 b kq - 1 1, perft: [22, 834, 17325], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: legal en passant on the king's rank", variant: horde, fen: 8/5R2/8/8/3kpPnQ/2N5/7r/7P b - f3 0 1, perft: [22, 717, 12877], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion stops one of two checks", variant: horde, fen: 8/8/8/8/5R1k/8/1P1p4/4B3 b - - 1 1, perft: [3, 60, 560], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: move off a pin while in check", variant: horde, fen: 7R/4p3/4Qn1k/6n1/4p3/8/8/8 b - - 0 2, perft: [3, 93, 1011], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: move off a pin on a file", variant: horde, fen: 7B/4p3/8/6n1/4p2R/8/7r/7k b - - 0 2, perft: [12, 170, 2534], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: capture of a castling Rook", variant: horde, fen: r3k2r/6P1/8/8/8/8/8/8 w kq - 0 1, perft: [8, 90, 551], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling Rook moves away", variant: horde, fen: r3k3/8/8/8/8/8/8/3P4 b q - 0 1, perft: [16, 32, 562], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: taken castling Rook is replaced", variant: horde, fen: 4k2r/8/6N1/8/2P4r/8/8/8 w k - 1 2, perft: [7, 129, 802, 17335], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: Rook moves and returns", variant: horde, fen: r3k3/8/8/8/8/8/8/3P4 b q - 0 1, perft: [16, 32, 562, 829, 15272], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: castling after a check is over", variant: horde, fen: 2N1k2r/8/8/8/4R3/8/8/7b b k - 1 1, perft: [5, 76, 1334], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: promotion on the h-file", variant: extinction, fen: 8/2n5/6k1/1r3b2/1qPN4/1R2Q3/3K3p/1B6 b - - 1 1, perft: [44, 1490], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: castling, an enemy in Rook's path", variant: extinction, fen: r4kbN/8/8/3q1B2/pP6/6Q1/5p2/Rn2K2R w KQ - 1 2, perft: [54, 2551], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: en passant by either of two pieces", variant: extinction, fen: 3n4/2B3q1/K6k/1QPpPr2/8/p2b4/7N/7R w - d6 0 2, perft: [37, 1528], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: castling, an enemy on king's target", variant: extinction, fen: r3k2Q/4P3/8/B2q1b2/6p1/4n2N/8/1R2K1bR w Kq - 2 2, perft: [41, 2125], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: promotion takes a castling Rook", variant: extinction, fen: 4N3/8/4n3/3k4/1P6/4b2Q/1p2B1q1/R3K1r1 b Q - 0 1, perft: [52, 1732], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: king takes a castling Rook", variant: extinction, fen: 1N5b/1B3n2/8/3p4/8/Q6P/1k1q4/R3K2r b Q - 0 1, perft: [41, 1303], source: Fairy-Stockfish c19b5f6}
  - {name: "extinction: castling Rook moves away", variant: extinction, fen: 4k2r/4b3/Q2B4/3p4/2N2P2/8/3n1q2/4K2R w Kk - 0 1, perft: [42, 1572], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: en passant on the a-file", variant: kinglet, fen: 8/2P5/8/pP6/8/6p1/8/8 w - a6 0 2, perft: [3, 5, 18], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling, an enemy on king's target", variant: kinglet, fen: r1N1k2r/8/8/8/8/5npP/7P/R3K3 b Qkq - 1 1, perft: [32, 657], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: en passant by either of two pieces", variant: kinglet, fen: 8/8/8/2PpP3/6R1/p7/8/8 w - d6 0 2, perft: [18, 35, 473], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling, a friend in Rook's path", variant: kinglet, fen: r3k3/8/8/8/6p1/7r/2P5/RK2K2R w KQq - 1 2, perft: [22, 633], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling, an enemy on Rook's target", variant: kinglet, fen: 4kK1r/8/8/8/p7/8/P2P1p2/R3K2R b KQk - 1 1, perft: [17, 395], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling, an enemy in Rook's path", variant: kinglet, fen: b3k2r/2P1r3/8/8/8/5B2/4p3/Rb2K2R w KQk - 0 1, perft: [33, 998], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: capture of a castling Rook", variant: kinglet, fen: 7r/8/8/3p4/8/8/P7/4K2R b K - 0 1, perft: [15, 224], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: promotion takes a castling Rook", variant: kinglet, fen: 4k2r/8/8/2P5/8/8/6p1/R3K2R b KQk - 0 1, perft: [17, 374], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: king takes a castling Rook", variant: kinglet, fen: rK2k3/2P5/8/8/8/8/4p1Q1/R3K3 w Qq - 0 2, perft: [40, 447], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: Rook moves and returns", variant: kinglet, fen: 4k2r/8/8/8/8/8/1p4P1/8 b k - 0 1, perft: [16, 31, 555, 554, 10073], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling after one Rook moves", variant: kinglet, fen: r3k2r/8/8/8/P7/p7/8/4K2R b Kkq - 0 1, perft: [24, 336, 8316], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling after a spare Rook moves", variant: kinglet, fen: 8/8/3R4/pP3p2/8/1P6/8/4K2R w K a6 0 2, perft: [32, 64, 1991], source: Fairy-Stockfish c19b5f6}
  - {name: "kinglet: castling after a second king moves", variant: kinglet, fen: 4k2r/7k/8/8/2Pp4/8/8/R3K3 b Qk - 0 1, perft: [13, 221, 3976], source: Fairy-Stockfish c19b5f6}
  - {name: "threekings: promotion on the a-file", variant: threekings, fen: 4R2k/P2K2K1/8/4k1k1/2pPp3/8/4K3/8 w - - 1 2, perft: [39, 702], source: Fairy-Stockfish c19b5f6}
  - {name: "threekings: en passant on the h-file", variant: threekings, fen: 8/7K/2K5/3n1k2/kk4pP/6K1/8/8 b - h3 0 1, perft: [26, 547], source: Fairy-Stockfish c19b5f6}
  - {name: "threekings: en passant by either of two pieces", variant: threekings, fen: 4R2k/P2K2K1/8/4kk2/2pPp3/8/4K3/8 b - d3 0 1, perft: [19, 692], source: Fairy-Stockfish c19b5f6}
  - {name: "threekings: Rook move (0,1)", variant: threekings, fen: 8/3k4/2k5/K3K3/8/1k1pR2K/8/8 w - - 0 1, perft: [24, 552], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion off a pin while in check", variant: horde, fen: 8/5Rp1/8/8/8/8/2N2p2/4Qk2 b - - 0 1, perft: [1, 36, 353], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: promotion blocks a check", variant: horde, fen: 5q2/6p1/8/8/8/8/2N2pn1/1R2Q2k b - - 0 1, perft: [10, 245, 6636], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant along a pin", variant: horde, fen: 8/4P3/1pQ5/8/4pP2/1P6/8/7k b - f3 0 1, perft: [5, 135, 782], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: double step off a pin on a rank", variant: horde, fen: 8/2kp1Q2/8/8/8/5P2/8/8 b - - 0 1, perft: [7, 126, 706], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: en passant ends after castling", variant: horde, fen: 4k2r/8/8/p7/pP6/8/2P5/8 b k b3 0 1, perft: [18, 69, 1310], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: castling, an enemy in Rook's path", variant: kingofthehill, fen: 1r2k2r/P4p2/8/6Pp/8/8/6R1/Rb2K2R w KQk - 1 2, perft: [37, 916], source: Fairy-Stockfish c19b5f6}
  - {name: "3check: Chess960 castling, king on b", variant: 3check, fen: rk4r1/1p6/4n3/8/8/3N4/1P6/RK4R1 w GAga - 2+1 0 1, chess960: true, perft: [31, 893, 25162], source: Fairy-Stockfish c19b5f6}
  - {name: "kingofthehill: Chess960 castling, king on b", variant: kingofthehill, fen: rk4r1/1p6/4n3/8/8/3N4/1P6/RK4R1 w GAga - 0 1, chess960: true, perft: [31, 893, 25276], source: Fairy-Stockfish c19b5f6}
  - {name: "horde: Chess960 castling, king on b", variant: horde, fen: rk4r1/1p6/4n3/8/8/8/1P3PP1/PP6 b ga - 0 1, chess960: true, perft: [33, 256, 7985], source: Fairy-Stockfish c19b5f6}
