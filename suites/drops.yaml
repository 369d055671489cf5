# Chess with pieces in hand, which are dropped or gated in.
format: 1
variants:
  crazyhouse:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1
    drops: {captures: true, zones: {p: 2..-2}}
  loop:
    extends: crazyhouse
    drops: {keep_promotion: true}
  chessgi:
    extends: loop
    drops: {zones: {p: 1..-2}}
  capahouse:
    extends: capablanca
    start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1
    drops: {captures: true, zones: {p: 2..-2}}
  # One board of two: captures go to a partner, so the hands only shrink.
  bughouse:
    extends: crazyhouse
    drops: {captures: false}
  koedem:
    extends: bughouse
    pieces:
      k: {name: Commoner, royal: none}
    forced_drop: k
    extinction: {pieces: k, opponent_has: 2}
  pocketknight:
    extends: bughouse
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1
  dragon:
    extends: bughouse
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1
    pieces:
      d: {name: Archbishop, betza: BN}
    drops: {zone: 1}
    promotion: {to: d q r b n}
  placement:
    extends: bughouse
    start: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1
    drops: {zone: 1, opposite_colours: b}
    forced_drop: all
    castling: {after_drop: true, king_file: e}
  seirawan:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1
    pieces:
      h: {name: Archbishop, betza: BN}
      e: {name: Chancellor, betza: RN}
    gating: true
    promotion: {to: h e q r b n}
  shouse:
    extends: seirawan
    drops: {captures: true, zones: {p: 2..-2}}
cases:
  - name: crazyhouse start
    variant: crazyhouse
    perft: [20, 400, 8902, 197281, 4888832]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1 (to depth 4); SjaakII 1.4.1 (to depth 4)
  - name: crazyhouse middlegame
    variant: crazyhouse
    fen: r1b1k2r/ppp2ppp/2n1p3/q2pP3/1b1P4/2NB4/PPP2PPP/R1BQK2R[Nn] w KQkq - 0 10
    perft: [69, 4624, 242418, 13044219]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse position 1
    variant: crazyhouse
    fen: 2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - - 0 1
    perft: [301, 75353]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 2
    variant: crazyhouse
    fen: 2k5/8/8/8/8/8/8/4K3[Qn] w - - 0 1
    perft: [67, 3083, 88634]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 3
    variant: crazyhouse
    fen: r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq - 0 1
    perft: [42, 1347, 58057]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 4
    variant: crazyhouse
    fen: r2Nk2r/ppp1b2p/q1n1pppn/1b1p4/NP1PQ1p1/5P1B/P1P1P2P/1RB1K2R[] w Kkq - 0 18
    perft: [43, 1570, 73434]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse position 5
    variant: crazyhouse
    fen: 1b1rk2r/P1n2b1p/2p3qP/p1pp3P/P2B1Pp1/n1bRP3/N1R5/2nK4[qpppp] b - - 1 122
    perft: [107, 3004]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1; SjaakII 1.4.1
  - name: crazyhouse en passant by Pawn, castling kingside by Black
    variant: crazyhouse
    fen: rnbqk2r/pppp1ppp/7n/4p3/1Pp4P/N4N2/P1PPPKP1/1RBQ1B1R[B] b kq b3 0 6
    perft: [29, 1678]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse double check, discovered check
    variant: crazyhouse
    fen: 1n6/1b2r3/2P2n2/2p1kP2/3qr3/8/3Np2R/n~1rNK3[PPPppppppppbbbq] b - - 1 62
    perft: [185, 8837]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse castling queenside by White, capture of a castling piece
    variant: crazyhouse
    fen: rQb1k2r/pp1p1p1p/1b4pb/4p3/1P6/3Pq3/P2NNP2/R3KB1R[PNNpppp] w KQkq - 2 13
    perft: [103, 6502]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse castling queenside by Black, forbidden castling
    variant: crazyhouse
    fen: r3k2r/Pp1qb3/n1p5/3p2Q1/P1nP1B1p/p1PP4/4R1BP/2K4R[PNNppppb] b kq - 0 33
    perft: [106, 11466]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse castling kingside by White, drop of Rook
    variant: crazyhouse
    fen: r1bqkbnr/ppp1pppp/3p4/8/1P1N4/P3P3/2PPBPPP/nNBQK2R[R] w Kkq - 0 7
    perft: [65, 1694]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse forbidden drop, answer to a check
    variant: crazyhouse
    fen: rnq2b1r/p1pppk2/b5p1/1N5P/1P3Q2/PR6/2P1Bn1P/2B1K1NR[PPPppp] b - - 1 20
    perft: [6, 499, 26400]
    source: Fairy-Stockfish c19b5f6
  - name: crazyhouse promoted queen goes to the hand as a pawn
    variant: crazyhouse
    fen: 1r5k/P7/8/8/8/8/8/7K[] w - - 0 1
    perft: [11, 108, 1644, 16600]
    source: Fairy-Stockfish c19b5f6
  - name: loop start
    variant: loop
    perft: [20, 400, 8902, 197281]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 1
    variant: loop
    fen: 5R2/2p1Nb2/2B4k/6p1/8/P3PP2/1PPqR3/3R1BKn[QBNPPPPrrrnppp] b - - 1 1
    perft: [157, 31983]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 2
    variant: loop
    fen: r3k1Nr/pp3p1p/n2Bp1p1/1q1b4/1Q4P1/N6N/1pP1PP1P/R3KB1R[BPPpp] b KQkq - 1 20
    perft: [73, 7202]
    source: Fairy-Stockfish c19b5f6
  - name: loop position 3
    variant: loop
    fen: 1k6/1N4p1/1PP2BPP/r1P2n2/PRPP2Pp/1pPbn1r1/2RN2B1/BK2Q3[QPPp] w - - 3 89
    perft: [99, 4644]
    source: Fairy-Stockfish c19b5f6
  - name: loop forbidden en passant, pin
    variant: loop
    fen: 1r1Bkr2/1bnp2p1/p2bp1pn/1P2Ppp1/2P4P/4N3/P4P1K/1R1Q1R1B[PPQpn] w - f6 0 44
    perft: [115, 10886]
    source: Fairy-Stockfish c19b5f6
  - name: loop en passant by Pawn, capture of a castling piece
    variant: loop
    fen: rn2k1nB/pP3p2/6p1/Q1pp2Pp/2b2p2/6q1/2P1PP1P/RN2KB2[BRpppnr] w Qq h6 0 20
    perft: [119, 14942]
    source: Fairy-Stockfish c19b5f6
  - name: loop double check, castling queenside by White
    variant: loop
    fen: 1r1k1bQ1/p3N3/6p1/3p1pB1/1pPn1P2/2P4r/PP1NP1P1/R3KB1R[PPNBpnq] w KQ - 0 22
    perft: [150, 18735]
    source: Fairy-Stockfish c19b5f6
  - name: loop castling queenside by Black, castling kingside by Black
    variant: loop
    fen: r3k2r/pp3pqp/n1p2P2/5n2/6PP/PbN2P2/P1PPP3/R1BQKB1R[PBpn] b KQkq - 0 14
    perft: [104, 8954]
    source: Fairy-Stockfish c19b5f6
  - name: loop castling kingside by White, capture by King
    variant: loop
    fen: r1b2b1r/Rpkpn2p/6p1/2P1pp2/5N2/3B4/1BPP1PPP/3nK2R[PNQpppq] w K - 0 20
    perft: [149, 11911]
    source: Fairy-Stockfish c19b5f6
  - name: loop forbidden castling, forbidden drop
    variant: loop
    fen: 1n1qnrk1/2pp1ppp/BpP2n2/7P/1r1QP3/B1P5/3pBPPp/R3K1NR[PBp] w KQ - 0 17
    perft: [4, 230, 23282]
    source: Fairy-Stockfish c19b5f6
  - name: loop promoted queen goes to the hand as a queen
    variant: loop
    fen: 1r5k/P7/8/8/8/8/8/7K[] w - - 0 1
    perft: [11, 108, 1644, 16764]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi start
    variant: chessgi
    perft: [20, 400, 8902, 197281]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 1
    variant: chessgi
    fen: 5Rp1/2p1Nb2/2B4k/6p1/8/P3PP2/1PPqR3/3R1BKn[QBNPPPPrrrnpp] b - - 1 48
    perft: [161, 32816]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 2
    variant: chessgi
    fen: r3kr2/p4pb1/b2p1npb/4n1p1/2N5/1PPP4/4RPPP/3QKBNR[QPPppp] b q - 3 17
    perft: [58, 5739]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi position 3
    variant: chessgi
    fen: 2pk1bQr/2p1pB2/p4P2/1pN1P1p1/6qp/2P1P1B1/RPKPP1PP/1NB4R[RNn] w - - 1 28
    perft: [117, 6178]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: chessgi check by castling, castling kingside by White
    variant: chessgi
    fen: rnb2b1r/1p3Pp1/p2p3p/5k1n/1P5P/2PP4/P2P2P1/R1BQK2R[Qpppnnb] w KQ - 1 17
    perft: [64, 5521]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi en passant by Pawn, castling queenside by Black
    variant: chessgi
    fen: r3kb1N/pppb4/1q2n3/2Pp1p1p/P3pPPP/4B3/1PQ1P3/RN2KB1R[PNRp] b KQq f3 0 22
    perft: [70, 9205]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi double check, discovered check
    variant: chessgi
    fen: 3kqbQ1/p1p1pp2/3p4/3n2p1/B7/P1NP1NPP/RrpKPP1R/1PB2B2[ppnr] b - - 0 19
    perft: [137, 4622]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi castling queenside by White, capture of a castling piece
    variant: chessgi
    fen: rnp1kb1B/2pp1p1p/p7/1p1B1P2/1q3P1P/2PP4/PP3PP1/R3Kn1R[Rnnbq] w KQq - 0 20
    perft: [71, 9025]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi castling kingside by Black, drop of Bishop
    variant: chessgi
    fen: rnb1k2r/pp1p2pp/p1p5/4Pp2/1b1P2nP/N1P1P3/P1P1Q3/2qRKBNR[pb] b Kkq - 1 15
    perft: [105, 2446]
    source: Fairy-Stockfish c19b5f6
  - name: chessgi forbidden castling, forbidden drop
    variant: chessgi
    fen: r1b1k2r/pp1p1B1p/n1p2np1/4Pp2/1P1P3P/N3P2N/q1PQ4/3RKB1R[PBpp] b Kkq - 1 22
    perft: [5, 541, 41627]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse start
    variant: capahouse
    perft: [28, 784, 25228]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse position 1
    variant: capahouse
    fen: rn2qkc1nr/1pp1bB1pp1/p3pp2p1/9p/10/N3P3P1/1PPP2PP1P/R4KB1NR[CABPPaqp] w KQkq - 0 15
    perft: [220, 36104]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse position 2
    variant: capahouse
    fen: 1QC7/6kP2/2n5Q~P/1p5a2/3pr~1A2n/p3b3p1/PrpR4r1/RbK2C4[QBbnnpppppppppp] w - - 1 116
    perft: [190, 28448]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse forbidden en passant, drop of Rook
    variant: capahouse
    fen: rn1bk1b1r1/1ppp1qpppp/10/p3pP2q1/P2PP5/a2P3P1R/1P3P2PK/2NB1NB3[PRpnacc] w - e6 0 23
    perft: [17, 3804]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse double check, castling kingside by Black
    variant: capahouse
    fen: r3qk3r/2b1p2pcp/B~pn3pn1p/2p1p5/P4PPP1p/2P1P5/1P1CP1ABpP/RN1B1Q1RK1[NBA] b kq - 1 39
    perft: [55, 8792]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse en passant by Pawn, drop of Knight
    variant: capahouse
    fen: 2k2Br3/2q1pp4/2n1p3b1/p5p1pp/4aNpP2/3PP1Q1P1/PPP1c3RP/1R1B1KB3[RCppppnna] b - h3 0 52
    perft: [202, 25617]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse castling queenside by Black, capture of a castling piece
    variant: capahouse
    fen: r4k2cQ/p1ppb1pp1p/2n2p4/1p8/6n3/P8N/NPP2PPPqP/R2B1KBC1R[PPRApppba] b KQq - 0 13
    perft: [190, 30410]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse castling queenside by White, castling kingside by White
    variant: capahouse
    fen: r1kb4r1/1pn1p1p1pB/pp1c2C2n/AP1pp5/P3A5/2P1B1P3/6NBPP/R4K3R[Ppppppnqq] w KQ - 1 36
    perft: [120, 18717]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse forbidden castling, drop of Queen
    variant: capahouse
    fen: r4k3r/ppb1pbp3/A1n1p1p1pA/3p5p/P2P6/1PN6N/2P1PC2PP/R2B1K3R[PPQCppnbq] w KQkq - 0 21
    perft: [188, 36671]
    source: Fairy-Stockfish c19b5f6
  - name: capahouse capture by King
    variant: capahouse
    fen: rnAb3cr1/1ppppbpp1p/p3pkq3/8C1/9P/P1N3Q3/1PPPPpPPP1/R2B1KB1NR[PNA] w K - 0 17
    perft: [189, 6502]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse start
    variant: bughouse
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse position 1
    variant: bughouse
    fen: r3kbnr/pp1bpppp/2np4/8/8/B2P1P2/PPPKP1PP/R2Q1BNR[] b kq - 2 7
    perft: [31, 771, 23885]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse position 2
    variant: bughouse
    fen: 3N~1br~1/2B~5/2B5/P4k2/5Nb1/8/5K2/1N5R[] w - - 3 67
    perft: [47, 801, 33496]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse check by castling, castling queenside by White
    variant: bughouse
    fen: r1bk1b2/pp2pp2/5npr/P1P1n2p/8/N7/P1P1PPPP/R3KBNR[] w KQ - 2 10
    perft: [23, 662, 15090]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse double check, discovered check
    variant: bughouse
    fen: 2b1k1nr/prpp1qpp/P7/6pQ/3b1p2/N3P3/PP3KPP/R1B2BR1[] b k - 0 14
    perft: [30, 881, 29278]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse castling queenside by Black, castling kingside by Black
    variant: bughouse
    fen: r3k2r/4n3/n5p1/8/P4P2/2P2NP1/3P2P1/RN2K2R[] b KQkq - 1 21
    perft: [29, 797, 22337]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse promotion to Bishop, promotion to Knight
    variant: bughouse
    fen: 8/3k4/P7/2p5/2P4n/6p1/7p/5K2[] b - - 1 56
    perft: [17, 51, 856, 4571]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse en passant by Pawn, capture by King
    variant: bughouse
    fen: r4N2/1p2ppp1/n4n2/1kP5/p1Pp1P2/8/4P3/B3K2b[] b - c3 0 26
    perft: [6, 86, 2817, 42423]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse castling kingside by White, check by Knight
    variant: bughouse
    fen: r3qb1r/ppp1p3/n3k3/3p2pp/3P4/4PN2/PPP2PPP/RNB1K2R[] w KQ - 2 14
    perft: [27, 807, 21597]
    source: Fairy-Stockfish c19b5f6
  - name: bughouse forbidden castling
    variant: bughouse
    fen: 2kr1bnr/p1p1pp1p/1p4p1/8/3P2P1/3QP3/b1n1NP1P/R1B1K2R[] w KQ - 0 12
    perft: [4, 134, 4458]
    source: Fairy-Stockfish c19b5f6
  - name: koedem start
    variant: koedem
    perft: [20, 400, 8902]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 1
    variant: koedem
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR[KQ] w kq - 0 1
    perft: [34]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 2
    variant: koedem
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR[Q] w KQkq - 0 1
    perft: [54]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 3
    variant: koedem
    fen: r1b1k2r/p1ppqp1p/6p1/1pn1p2n/1b1P2P1/N3Q3/PPPBPPBP/R3K1NR[] b KQkq - 1 11
    perft: [41, 1811, 74743]
    source: Fairy-Stockfish c19b5f6
  - name: koedem position 4
    variant: koedem
    fen: r1b1N~3/7r/n5R~p/3N~3P/1q~6/q~7/P7/4q~1N1[] b - - 3 39
    perft: [70, 1958, 136458]
    source: Fairy-Stockfish c19b5f6
  - name: koedem en passant by Pawn, castling kingside by White
    variant: koedem
    fen: r2nkb1r/8/1Q1qb3/4p1Pp/5P2/N3p1P1/PPPPN3/R1B1K2R[] w KQkq h6 0 21
    perft: [44, 2041]
    source: Fairy-Stockfish c19b5f6
  - name: koedem castling kingside by Black, castling queenside by Black
    variant: koedem
    fen: r3k2r/ppqb1p2/5npp/2pp4/P2p2P1/5P2/QB1NP1BP/5RK1[] b kq - 4 18
    perft: [42, 1347]
    source: Fairy-Stockfish c19b5f6
  - name: koedem promotion to Bishop, promotion to Knight
    variant: koedem
    fen: rn2kb1r/3P4/6pn/8/p4P1P/P4B2/2P2PP1/1RBq3R[] w kq - 0 19
    perft: [40, 1446]
    source: Fairy-Stockfish c19b5f6
  - name: koedem castling queenside by White
    variant: koedem
    fen: rn2kb1r/pb1pp1p1/2Q4B/1p2p3/5n2/P2P2P1/1PPNPP1P/R3KB1R[] w KQkq - 3 12
    perft: [48, 1436]
    source: Fairy-Stockfish c19b5f6
  - name: koedem capture by Commoner
    variant: koedem
    fen: rn1qkb2/pbppp1p1/6r1/1p5p/1P3p2/3P1N1P/P1Pn1PPR/1RBK1BN1[] w - - 0 13
    perft: [26, 926, 24342]
    source: Fairy-Stockfish c19b5f6
  - name: koedem king in hand is not extinct
    variant: koedem
    fen: k6k/8/8/8/8/8/P7/8[K] w - - 0 1
    perft: [61, 366, 3090, 27552]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight start
    variant: pocketknight
    perft: [52, 2565, 88617]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pocketknight position 1
    variant: pocketknight
    fen: rnbqkbnr/pp4pp/3p1p2/8/1PBpP2P/7N/1PPP1PP1/RNBQK2R[] w KQkq - 0 9
    perft: [42, 1134, 46182]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pocketknight position 2
    variant: pocketknight
    fen: 1r1qkb1r/p2ppR2/bp4B1/8/2p2p2/1PP5/PP1K1P2/R2Q4[] w - - 0 20
    perft: [36, 717, 26689]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pocketknight check by castling, castling queenside by Black
    variant: pocketknight
    fen: r3k3/1p3p2/2n1b3/pn2B2p/n6P/4P3/2pK4/R6R[] b q - 0 27
    perft: [43, 1339]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight double check, discovered check
    variant: pocketknight
    fen: rn5k/8/6pp/4p1q1/PB3Nb1/3p4/3P2K1/8[] b - - 1 33
    perft: [29, 436, 13696]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight en passant by Pawn, castling kingside by White
    variant: pocketknight
    fen: Q1b1k1nr/2pp3p/n4pp1/1pP1B2B/4N3/7N/P2P1PPP/RN2K2R[] w KQk b6 0 13
    perft: [46, 720, 32196]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight castling kingside by Black, forbidden castling
    variant: pocketknight
    fen: r3k2r/3b1pb1/n1Npp2n/6pp/P1P5/3P4/4PPPP/RN1QKB1R[] b KQkq - 2 15
    perft: [31, 889, 28434]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight castling queenside by White, pin
    variant: pocketknight
    fen: rnk2b1r/1p2n3/p2p3p/2p2p2/1q1PN2P/4P3/P1PB1PP1/R3KBR1[] w Q - 0 18
    perft: [31, 996, 29543]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight forbidden drop, capture by King
    variant: pocketknight
    fen: rnb1kbnr/pppp1Qp1/3p4/6qp/4P3/8/PPPP1PPP/RNB1KBNR[n] b KQkq - 0 4
    perft: [2, 70, 4483]
    source: Fairy-Stockfish c19b5f6
  - name: pocketknight check by Pawn
    variant: pocketknight
    fen: 6r1/5p2/3pkp2/1P6/3P1P2/4r1R1/7P/1R3K1b[] w - - 1 32
    perft: [24, 721, 15726]
    source: Fairy-Stockfish c19b5f6
  - name: dragon start
    variant: dragon
    perft: [20, 400, 8982]
    source: Fairy-Stockfish c19b5f6
  - name: dragon position 1
    variant: dragon
    fen: rnbqk2r/1pp1ppb1/p4n1p/3p4/PP1P1P2/2P5/4P1PP/RN1QKBNR[Dd] b KQkq - 0 7
    perft: [33, 788, 26200]
    source: Fairy-Stockfish c19b5f6
  - name: dragon position 2
    variant: dragon
    fen: n3k3/np6/3PP3/p4RBp/d3P3/1b1N2R1/PbD5/3K4[] b - - 2 48
    perft: [28, 1139, 32127]
    source: Fairy-Stockfish c19b5f6
  - name: dragon check by castling, castling kingside by Black
    variant: dragon
    fen: r1b1k2r/1Rp4p/4p3/p2P2p1/8/b1N2K2/5B1P/5B1R[] b kq - 0 24
    perft: [28, 1077, 28934]
    source: Fairy-Stockfish c19b5f6
  - name: dragon double check, discovered check
    variant: dragon
    fen: 8/1R3Pk1/8/B7/P5P1/8/8/6K1[] w - - 1 54
    perft: [29, 159, 4597, 15248]
    source: Fairy-Stockfish c19b5f6
  - name: dragon en passant by Pawn, capture of a castling piece
    variant: dragon
    fen: rnq1k1nr/3dp3/2Q5/3p2N1/3P1pP1/8/P1PNP3/RDB1KB1R[] b KQkq g3 0 17
    perft: [29, 1354, 43094]
    source: Fairy-Stockfish c19b5f6
  - name: dragon forbidden drop, forbidden castling
    variant: dragon
    fen: rnb1k2r/pp2pQ1p/2p4n/P5p1/4p2P/4P3/P1PP1PP1/bDB1KBNR[d] b Kkq - 0 10
    perft: [4, 148, 4579]
    source: Fairy-Stockfish c19b5f6
  - name: dragon castling queenside by White, check by Archbishop
    variant: dragon
    fen: rnb1kd1r/1ppp1ppp/2q4n/4D3/2N3P1/1P1P4/P3PP1P/R3KBNR[] w KQkq - 3 12
    perft: [42, 1509]
    source: Fairy-Stockfish c19b5f6
  - name: dragon castling queenside by Black, drop of Archbishop
    variant: dragon
    fen: r3kbnr/1p3pp1/2npp2p/8/1P3P1q/3K3P/P2PP2P/RNB2B1R[d] b kq - 1 12
    perft: [48, 761, 34462]
    source: Fairy-Stockfish c19b5f6
  - name: dragon castling kingside by White
    variant: dragon
    fen: rdb1kb1r/2pn2pp/D1n1p3/5pq1/6PP/1P2P3/P1PP1P2/RNB1K2R[] w KQkq - 0 12
    perft: [36, 1494, 49907]
    source: Fairy-Stockfish c19b5f6
  - name: placement start
    variant: placement
    perft: [40, 1600, 50560]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 1
    variant: placement
    fen: rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/QR1BKNN1[RBk] w - - 0 1
    perft: [2, 2, 2, 40, 800, 17804]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 2
    variant: placement
    fen: 1n1r1q2/pppppppp/8/8/8/8/PPPPPPPP/1N1B1R1N[KQRBkrbbn] b - - 0 4
    perft: [17, 272, 2816, 25344, 145152]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 3
    variant: placement
    fen: r3k3/pppppppp/8/8/8/8/PPPPPPPP/R6R[Kr] w q - 0 1
    perft: [6, 36, 828, 18492]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 4
    variant: placement
    fen: br1nk2r/Q1B1qppp/3p3n/1p1Pp3/3N4/1P5N/P1P1PPPP/RKbB4[] b k - 1 24
    perft: [37, 1243, 45101]
    source: Fairy-Stockfish c19b5f6
  - name: placement position 5
    variant: placement
    fen: kb5r/p1R4p/1P6/3nP1p1/bPQ1B3/6P1/7P/Bn4RK[] w - - 0 31
    perft: [50, 1052, 52780]
    source: Fairy-Stockfish c19b5f6
  - name: placement castling queenside by Black, capture by Pawn
    variant: placement
    fen: r3krnB/pb1ppp1p/8/2p3p1/3N2P1/3P4/P1PQPP2/1BR1K1R1[] b q - 2 20
    perft: [27, 829, 21223]
    source: Fairy-Stockfish c19b5f6
  - name: placement forbidden castling, capture by Knight
    variant: placement
    fen: 1b2k2r/2p2p2/4N1r1/6pP/pn2P3/6N1/1PPP1P1n/1KRRB3[] b k - 0 26
    perft: [29, 654, 18530]
    source: Fairy-Stockfish c19b5f6
  - name: placement castling kingside by Black
    variant: placement
    fen: 1b2k2r/2p2p2/4r3/6pP/pn2P3/8/1PPP1P1n/1KRRB2N[] b k - 1 27
    perft: [36, 403, 14273]
    source: Fairy-Stockfish c19b5f6
  - name: placement castling kingside by White, check by Queen
    variant: placement
    fen: nb1rbk1r/Qppp1ppp/B7/4p3/3n1P2/1NN1P3/PPP3PP/2BRK2R[] w K - 0 16
    perft: [43, 1168, 47699]
    source: Fairy-Stockfish c19b5f6
  - name: placement capture of a castling piece, check by Rook
    variant: placement
    fen: b3krRr/5p2/8/pp2p2p/P1p2P1P/4B1K1/1N4P1/4RB1Q[] w k - 0 31
    perft: [34, 648, 20546]
    source: Fairy-Stockfish c19b5f6
  - name: placement double check, discovered check
    variant: placement
    fen: 7r/kpp2b2/7p/3n1P2/2K2P1P/P2B2NR/6P1/8[] b - - 2 39
    perft: [29, 433, 11807]
    source: Fairy-Stockfish c19b5f6
  - name: placement promotion to Bishop, promotion to Knight
    variant: placement
    fen: nqbrk1nb/pPp1rppp/4p3/8/4p3/8/1PPP1PPP/NQNKBBRR[] w - - 0 14
    perft: [32, 871, 25916]
    source: Fairy-Stockfish c19b5f6
  - name: placement en passant by Pawn, capture by King
    variant: placement
    fen: 8/7R/p7/4Pk2/P5Pp/1Ppp4/8/7K[] b - g3 0 43
    perft: [8, 140, 1178, 19615]
    source: Fairy-Stockfish c19b5f6
  - name: placement check by Knight
    variant: placement
    fen: rn1k2rb/1pp1pp1p/3p2p1/pN3n2/1P6/3N1P2/P1KPP1PP/B2R1BRQ[] b - - 0 20
    perft: [36, 1206, 41569]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan start
    variant: seirawan
    perft: [28, 784, 24830, 782599]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 1
    variant: seirawan
    fen: reb1k2r/ppppqppp/2nb1n2/4p3/4P3/N1P2N2/PB1PQPPP/RE2KBHR[h] b KQkqc - 3 7
    perft: [35, 876, 30174, 890467]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 2
    variant: seirawan
    fen: qbbrnkrn/pppppppp/8/8/8/8/PPPPPPPP/QBBRNKRN[EHeh] w GDABCEFHgdabcefh - 0 1
    chess960: true
    perft: [26, 676, 21170]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan position 3
    variant: seirawan
    fen: rhk3n1/2p5/n4pr1/2Q1p3/8/5q1P/PP2PP1P/R3KB1R[] w KQ - 2 26
    perft: [35, 1286, 39895]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan position 4
    variant: seirawan
    fen: 5bk1/p1p3p1/3pp2p/2E2p2/1pP2Nh1/4P3/P4P2/R3KNq1[] b Q - 1 29
    perft: [30, 815, 25716]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: seirawan check by castling, castling kingside by White
    variant: seirawan
    fen: 2he1b1r/5p2/3p1k1p/r7/2P5/N1q3P1/PB1PN2P/R3K2R[] w KQ - 2 20
    perft: [24, 927, 22056]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan forbidden en passant, check by Queen
    variant: seirawan
    fen: 3e2r1/2Nk3p/r2p4/p2PppP1/6K1/P2Q4/2P3P1/R1E5[] w - f6 0 31
    perft: [7, 163, 6182]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan double check, discovered check
    variant: seirawan
    fen: 8/kP5R/6p1/8/6b1/1p4P1/8/2K3N1[] w - - 0 45
    perft: [24, 272, 6173]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan en passant by Pawn, capture of a castling piece
    variant: seirawan
    fen: r1b1kbnr/pp1pppp1/2e5/q5p1/1pP5/5PP1/PP1PP1P1/R1BQKB1R[H] b KQCDFkq c3 0 12
    perft: [50, 1728]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan castling queenside by Black, castling kingside by Black
    variant: seirawan
    fen: r3k2r/2qpppb1/2e2np1/7p/P1Q2P2/2N2NP1/1PPP3P/R1B1KB2[] b Qkq - 0 18
    perft: [51, 2170]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan castling queenside by White, check by Knight
    variant: seirawan
    fen: r3kb1r/ppphpppp/n4e2/P5B1/2N5/2P2H2/1PP1PPP1/R3KB1q[] w Qkq - 2 13
    perft: [40, 2005]
    source: Fairy-Stockfish c19b5f6
  - name: seirawan check by Pawn, check by Archbishop
    variant: seirawan
    fen: r1b2e1r/ppp1bppp/4k1H1/3q4/1nP4P/4h3/PP1PPP2/ERB1K2R[] w - - 0 18
    perft: [30, 1676, 43408]
    source: Fairy-Stockfish c19b5f6
  - name: shouse start
    variant: shouse
    perft: [92, 7944, 546694]
    source: Fairy-Stockfish c19b5f6
  - name: shouse position 1
    variant: shouse
    fen: r1bqk2r/ppppnp1p/3b4/3np1e1/2BNP2p/5Q2/PPPP1PP1/RNB1K2R[EHPh] w KQBCkqcd - 0 10
    perft: [162, 12196]
    source: Fairy-Stockfish c19b5f6
  - name: shouse position 2
    variant: shouse
    fen: 4k2r/1b2Nh1p/3e1p1b/1pe1p1p1/2N1P2p/qPP4N/1PQBPPPP/R3KB1R[NPPhr] w KQFk - 1 30
    perft: [103, 13546]
    source: Fairy-Stockfish c19b5f6
  - name: shouse castling queenside by Black, capture of a castling piece
    variant: shouse
    fen: r3kb1r/pp1qpppp/2p5/3p1b2/3P1Hnq/2N1E1P1/PPPP1PP1/REB1KBNR[Nh] b KQCFGkqf - 3 10
    perft: [79, 7214]
    source: Fairy-Stockfish c19b5f6
  - name: shouse en passant by Pawn, capture by King
    variant: shouse
    fen: rrq5/nb1Nk2p/1pppp3/pb1hb1PP/1Ppr~2r1/P1P4K/8/RH2E2Q[Epppnnb] b a b3 0 59
    perft: [143, 9691]
    source: Fairy-Stockfish c19b5f6
  - name: shouse double check, promotion to Archbishop
    variant: shouse
    fen: r1b1rk2/pr1ppP2/1bnp2Bp/3P1EN1/P2E2Pp/B2PN3/qp1NPKPP/hR6[Pqh] w ac - 1 42
    perft: [83, 6838]
    source: Fairy-Stockfish c19b5f6
  - name: shouse castling queenside by White, castling kingside by White
    variant: shouse
    fen: 2N~1kB1r/3hq1h1/2N5/p2pe3/2p1n3/R2N1N1P/P1Q1BP2/R3K2R[PPPPPEppppbb] w KQk - 0 48
    perft: [136, 17810]
    source: Fairy-Stockfish c19b5f6
  - name: shouse castling kingside by Black, drop of Rook
    variant: shouse
    fen: rnb1k2r/1p1p1pp1/4p2P/h6p/1q2n1P1/P1NPp3/3P1E1N/R1E1KB2[PPPBpbrqh] b QFkqc - 0 32
    perft: [277, 30476]
    source: Fairy-Stockfish c19b5f6
  - name: shouse forbidden castling, forbidden drop
    variant: shouse
    fen: r2qkbnr/3ppepp/b2Q4/p7/6e1/H2Bp1h1/PBPN2PP/RNN1K2R[PPpppp] w KQkqdfg - 1 20
    perft: [4, 337, 31584]
    source: Fairy-Stockfish c19b5f6
