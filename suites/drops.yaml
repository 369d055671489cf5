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
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "crazyhouse: en passant keeps the king shielded", variant: crazyhouse, fen: "2Q~3K1/8/8/3R1PpP/7B/6q~k/8/8[p] w - g6 0 2", perft: [38, 2284], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant keeps the king shielded (Black)", variant: crazyhouse, fen: "8/8/6Q~K/7b/3r1pPp/8/8/2q~3k1[P] b - g3 0 2", perft: [38, 2284], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant off a pin on a file", variant: crazyhouse, fen: "8/8/6q~1/q5Pp/6K1/8/8/7k[] w - h6 0 2", perft: [5, 204, 630], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant off a pin on a file (Black)", variant: crazyhouse, fen: "7K/8/8/6k1/Q5pP/6Q~1/8/8[] b - h3 0 2", perft: [5, 204, 630], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion along a pin", variant: crazyhouse, fen: "k5q~1/2P2P2/8/8/8/3p4/KR~6/8[] w - - 1 2", perft: [25, 322, 7508], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion along a pin (Black)", variant: crazyhouse, fen: "8/kr~6/3P4/8/8/8/2p2p2/K5Q~1[] b - - 1 2", perft: [25, 322, 7508], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: King move out of double check", variant: crazyhouse, fen: "5KB1/4Q3/8/3q4/4rB~2/3R4/3k4/b7[p] b - - 1 1", perft: [4, 173, 14639], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: King move out of double check (White)", variant: crazyhouse, fen: "B7/3K4/3r4/4Rb~2/3Q4/8/4q3/5kb1[P] w - - 1 1", perft: [4, 173, 14639], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion off a pin on a file", variant: crazyhouse, fen: "r~q~q~5/kPRN~1n2/8/4q3/1K1p4/2N5/P7/Q4B~Q~1[PNp] w - - 0 1", perft: [133, 9512], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion off a pin on a file (Black)", variant: crazyhouse, fen: "q4b~q~1/p7/2n5/1k1P4/4Q3/8/Kprn~1N2/R~Q~Q~5[pnP] b - - 0 1", perft: [133, 9512], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion off a pin while in check", variant: crazyhouse, fen: "2r1k3/q~PK1n~3/8/8/8/8/8/8[p] w - - 1 2", perft: [1, 77, 647], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion off a pin while in check (Black)", variant: crazyhouse, fen: "8/8/8/8/8/8/Q~pk1N~3/2R1K3[P] b - - 1 2", perft: [1, 77, 647], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: double step discovers a check", variant: crazyhouse, fen: "8/3p3p/8/2pKR~1q~1/p7/3N4/kP4Q~1/8[P] w - - 1 2", perft: [65, 1545], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: double step discovers a check (Black)", variant: crazyhouse, fen: "8/Kp4q~1/3n4/P7/2Pkr~1Q~1/8/3P3P/8[p] b - - 1 2", perft: [65, 1545], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant takes the checker", variant: crazyhouse, fen: "8/8/8/q5Pp/6K1/8/8/7k[] w - h6 0 2", perft: [7, 161, 2544], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant takes the checker (Black)", variant: crazyhouse, fen: "7K/8/8/6k1/Q5pP/8/8/8[] b - h3 0 2", perft: [7, 161, 2544], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant on the a-file", variant: crazyhouse, fen: "r3k2r/8/8/pP6/1N6/1r~6/8/R3K2R[] w KQkq a6 0 2", perft: [31, 943], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant on the a-file (Black)", variant: crazyhouse, fen: "r3k2r/8/1R~6/1n6/Pp6/8/8/R3K2R[] b KQkq a3 0 2", perft: [31, 943], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant exposes the king on a rank", variant: crazyhouse, fen: "8/1p6/8/8/1Q1pP1k1/8/6K1/8[] b - e3 0 1", perft: [7, 173, 1138], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant exposes the king on a rank (White)", variant: crazyhouse, fen: "8/6k1/8/1q1Pp1K1/8/8/1P6/8[] w - e6 0 1", perft: [7, 173, 1138], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant along a pin", variant: crazyhouse, fen: "4n3/k6b~/8/5Pp1/8/3Kp3/8/8[q] w - g6 0 2", perft: [8, 566, 7420], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant along a pin (Black)", variant: crazyhouse, fen: "8/8/3kP3/8/5pP1/8/K6B~/4N3[Q] b - g3 0 2", perft: [8, 566, 7420], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant leaves the king in check", variant: crazyhouse, fen: "2Q~5/1r~5K/8/3R1PpP/7B/6q~k/8/8[p] w - g6 0 2", perft: [8, 588, 20062], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant leaves the king in check (Black)", variant: crazyhouse, fen: "8/8/6Q~K/7b/3r1pPp/8/1R~5k/2q~5[P] b - g3 0 2", perft: [8, 588, 20062], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant off a pin on a diagonal", variant: crazyhouse, fen: "8/8/8/1k6/1Pp5/3Q~K3/8/8[] b - b3 0 1", perft: [6, 141, 1880], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant off a pin on a diagonal (White)", variant: crazyhouse, fen: "8/8/3q~k3/1pP5/1K6/8/8/8[] w - b6 0 1", perft: [6, 141, 1880], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling, an enemy in Rook's path", variant: crazyhouse, fen: "8/3kr~3/6B1/7b~/8/7n~/4N~2n~/Rn~2K2R[PBn] w KQ - 1 2", perft: [115, 8297], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling, an enemy in Rook's path (Black)", variant: crazyhouse, fen: "rN~2k2r/4n~2N~/7N~/8/7B~/6b1/3KR~3/8[pbN] b kq - 1 2", perft: [115, 8297], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion on the h-file", variant: crazyhouse, fen: "8/1KQ5/8/8/3k1n2/3p4/2p4p/8[] b - - 0 1", perft: [19, 451, 6796], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion on the h-file (White)", variant: crazyhouse, fen: "8/2P4P/3P4/3K1N2/8/8/1kq5/8[] w - - 0 1", perft: [19, 451, 6796], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: double step off a pin on a rank", variant: crazyhouse, fen: "3r4/3n1Q~pk/2n1K3/2b5/5R2/8/3r4/8[Q] b - - 0 1", perft: [44, 3024], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: double step off a pin on a rank (White)", variant: crazyhouse, fen: "8/3R4/8/5r2/2B5/2N1k3/3N1q~PK/3R4[q] w - - 0 1", perft: [44, 3024], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: King capture into check by a pinned piece", variant: crazyhouse, fen: "8/kPRr~4/2K5/2n~5/3Q4/2N5/P4p2/6Q~1[PNp] w - - 0 1", perft: [144, 7629], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: King capture into check by a pinned piece (Black)", variant: crazyhouse, fen: "6q~1/p4P2/2n5/3q4/2N~5/2k5/KprR~4/8[pnP] b - - 0 1", perft: [144, 7629], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: legal en passant on the king's rank", variant: crazyhouse, fen: "8/1p3K2/8/2b2p2/1Q1pPr~k1/8/8/8[] b - e3 0 1", perft: [21, 455, 11682], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: legal en passant on the king's rank (White)", variant: crazyhouse, fen: "8/8/8/1q1PpR~K1/2B2P2/8/1P3k2/8[] w - e6 0 1", perft: [21, 455, 11682], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion takes the checker", variant: crazyhouse, fen: "2r1k3/1PK5/8/8/8/8/8/8[] w - - 1 2", perft: [7, 40, 1125], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion takes the checker (Black)", variant: crazyhouse, fen: "8/8/8/8/8/8/1pk5/2R1K3[] b - - 1 2", perft: [7, 40, 1125], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling gives check", variant: crazyhouse, fen: "3k3r/7B~/8/8/1Pp1q~3/8/4Q3/R3K3[B] w Q - 1 2", perft: [77, 2170], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling gives check (Black)", variant: crazyhouse, fen: "r3k3/4q3/8/1pP1Q~3/8/8/7b~/3K3R[b] b q - 1 2", perft: [77, 2170], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling, a friend in Rook's path", variant: crazyhouse, fen: "r3k3/8/3B~4/8/8/8/8/RB2K2R[P] w KQq - 0 1", perft: [87, 1104], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling, a friend in Rook's path (Black)", variant: crazyhouse, fen: "rb2k2r/8/8/8/8/3b~4/8/R3K3[p] b Qkq - 0 1", perft: [87, 1104], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling through Rook's check", variant: crazyhouse, fen: "3k4/5r~2/8/8/8/8/8/R3K2R[] w KQ - 1 2", perft: [23, 373, 8967], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling through Rook's check (Black)", variant: crazyhouse, fen: "r3k2r/8/8/8/8/8/5R~2/3K4[] b kq - 1 2", perft: [23, 373, 8967], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: capture of a castling Rook", variant: crazyhouse, fen: "8/3k1r~2/8/8/8/8/1p6/R3K2R[P] b KQ - 0 1", perft: [26, 1349], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: capture of a castling Rook (White)", variant: crazyhouse, fen: "r3k2r/1P6/8/8/8/8/3K1R~2/8[p] w kq - 0 1", perft: [26, 1349], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling Rook moves away", variant: crazyhouse, fen: "3k4/8/8/8/8/8/8/R3K3[] w Q - 1 2", perft: [16, 71, 1286], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling Rook moves away (Black)", variant: crazyhouse, fen: "r3k3/8/8/8/8/8/8/3K4[] b q - 1 2", perft: [16, 71, 1286], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: Rook moves and returns", variant: crazyhouse, fen: "3k4/8/8/8/8/8/8/R3K3[] w Q - 1 2", perft: [16, 71, 1286, 7418, 141077], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: Rook moves and returns (Black)", variant: crazyhouse, fen: "r3k3/8/8/8/8/8/8/3K4[] b q - 1 2", perft: [16, 71, 1286, 7418, 141077], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling after a check is over", variant: crazyhouse, fen: "R3k2r/8/8/8/8/8/8/4K3[Rq] b k - 0 1", perft: [6, 454, 18308], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling after a check is over (White)", variant: crazyhouse, fen: "4k3/8/8/8/8/8/8/r3K2R[rQ] w K - 0 1", perft: [6, 454, 18308], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling after a Rook drop", variant: crazyhouse, fen: "4k2r/8/8/8/8/8/8/r3K2R[R] w Kk - 1 2", perft: [6, 157, 7049], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: castling after a Rook drop (Black)", variant: crazyhouse, fen: "R3k2r/8/8/8/8/8/8/4K2R[r] b Kk - 1 2", perft: [6, 157, 7049], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: dropped Rook may not castle", variant: crazyhouse, fen: "r3k2b/8/8/8/8/8/8/R3K3[Rr] w Qq - 0 2", perft: [75, 5060, 162169], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: dropped Rook may not castle (Black)", variant: crazyhouse, fen: "r3k3/8/8/8/8/8/8/R3K2B[rR] b Qq - 0 2", perft: [75, 5060, 162169], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant victim goes to the hand", variant: crazyhouse, fen: "7k/K7/8/8/5Pp1/8/8/8[P] b - f3 0 1", perft: [5, 253, 3681], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant victim goes to the hand (White)", variant: crazyhouse, fen: "8/8/8/5pP1/8/8/k7/7K[p] w - f6 0 1", perft: [5, 253, 3681], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promoted piece moves and is taken", variant: crazyhouse, fen: "8/8/1k2K3/p7/1B~6/8/8/8[p] w - - 0 2", perft: [17, 785, 12269, 188887], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promoted piece moves and is taken (Black)", variant: crazyhouse, fen: "8/8/8/1b~6/P7/1K2k3/8/8[P] b - - 0 2", perft: [17, 785, 12269, 188887], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant off a pin on a file", variant: loop, fen: "7K/8/8/3k4/3pPp2/2qR4/1bP5/8[] b - e3 0 1", perft: [8, 90, 2527], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant along a pin", variant: loop, fen: "7K/8/8/6k1/3pPp2/2qR4/1bP5/2B5[r] b - e3 0 1", perft: [78, 1022], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: drop mates", variant: loop, fen: "6n1/6Q1/4B2P/2q1N3/1p1kp3/1n6/PP2rN2/bKB5[p] b - - 1 1", perft: [65, 2861], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: promotion off a pin", variant: loop, fen: "4n3/1qP1K3/8/8/8/8/8/5k2[] w - - 0 1", perft: [6, 158, 2097], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: double step discovers a check", variant: loop, fen: "8/8/b7/1PpP4/8/8/kP1Q1p2/5K2[Nn] w - c6 0 2", perft: [78, 4446], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: promotion discovers a check", variant: loop, fen: "kr6/p7/8/8/3Pp3/4r3/4p1B1/R3KN1R[] b KQ d3 0 1", perft: [27, 598], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant keeps the king shielded", variant: loop, fen: "5Q2/R4N2/8/8/Pp6/1K6/3b4/k7[p] b - a3 0 1", perft: [51, 1444], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling gives check", variant: loop, fen: "Q6r/N2k2q1/Q6P/8/8/8/5N2/R3K2R[R] w KQ - 1 2", perft: [111, 2380], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling through Bishop's check", variant: loop, fen: "r3k2r/NP4q1/Q6P/8/8/3p1b2/5Nb1/R3K2R[] w KQkq - 0 1", perft: [45, 1602], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling through Rook's check", variant: loop, fen: "3rk3/N5p1/1p4P1/8/8/8/8/R3K3[Nq] w Q - 1 2", perft: [70, 4613], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: legal en passant on the king's rank", variant: loop, fen: "8/8/8/3K4/R2pPp1k/2qR4/8/8[] b - e3 0 1", perft: [22, 415], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling, an enemy on Rook's target", variant: loop, fen: "r3kB1r/NP4q1/Q6P/8/8/8/R4N2/4K1bR[n] b Kkq - 1 1", perft: [84, 4021], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant exposes the king on a rank", variant: loop, fen: "7K/8/8/8/1Q1pP1k1/3R4/1bP5/8[r] b - e3 0 1", perft: [64, 1691], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling, a friend on king's target", variant: loop, fen: "r3k1qr/8/8/8/8/8/3B4/R3K2R[] b KQkq - 0 1", perft: [38, 1006], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling through Queen's check", variant: loop, fen: "1r1qk2r/4P1P1/2P2Q2/8/7b/7B/5P2/R3K2R[] w KQk - 1 2", perft: [51, 1213], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling through Knight's check", variant: loop, fen: "r3k2r/8/4N3/8/pP6/8/3P4/R3K2R[] b KQkq b3 0 1", perft: [20, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant leaves the king in check", variant: loop, fen: "8/8/4K3/8/2pP4/8/2k3R1/8[] b - d3 0 1", perft: [6, 138, 624], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling Rook moves away", variant: loop, fen: "8/6k1/8/8/8/8/8/R3K3[] w Q - 0 1", perft: [16, 120, 2152], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling after one Rook moves", variant: loop, fen: "r3k2r/8/8/3K4/8/8/8/8[] b kq - 1 1", perft: [26, 179, 4913], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling after one Rook is taken", variant: loop, fen: "r3k2r/8/6N1/8/8/8/8/4K2R[p] w Kkq - 0 1", perft: [21, 1368], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: castling after a spare Rook moves", variant: loop, fen: "r3k3/8/8/8/4P3/8/3K4/7r[r] b q - 1 2", perft: [89, 464, 27423], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: en passant victim goes to the hand", variant: loop, fen: "8/8/2k5/3pP3/8/8/3K4/8[Qr] w - d6 0 2", perft: [70, 3343, 101514], source: Fairy-Stockfish c19b5f6}
  - {name: "loop: rule 'pieces: p: first_move'", variant: loop, fen: "8/8/8/8/8/8/3K1k2/8[P] w - - 0 1", perft: [51, 263, 3883], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant gives check", variant: chessgi, fen: "8/8/8/8/R1KPprk1/8/8/8[PBp] b - d3 0 1", perft: [66, 7663], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: drop mates", variant: chessgi, fen: "8/8/8/b2R4/R2Ppr2/ppq5/8/1K1k4[PBp] b - d3 0 1", perft: [85, 8571], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: promotion along a pin", variant: chessgi, fen: "5b2/4P3/8/2K5/8/8/7k/8[] w - - 1 2", perft: [12, 84, 2403], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: drop stops one of two checks", variant: chessgi, fen: "1q1Qn2R/3P2Pr/2NK4/1R6/3P1p1p/8/3k3p/8[P] w - - 2 2", perft: [4, 128, 9048], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: promotion off a pin on a file", variant: chessgi, fen: "1k1rn1Q1/1b1PP3/3K4/3n4/5p1p/3p2q1/Q6p/8[R] w - - 1 2", perft: [4, 143, 12394], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant off a pin while in check", variant: chessgi, fen: "1p6/8/1r6/pP5r/1K6/1N6/8/7k[q] w - a6 0 2", perft: [6, 491, 9990], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant takes the checker", variant: chessgi, fen: "8/8/8/pP6/1K6/1N6/8/7k[q] w - a6 0 2", perft: [8, 503], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: double step along a pin", variant: chessgi, fen: "8/1b6/2P5/5K1p/8/8/Q4P1k/4qr2[] w - - 0 1", perft: [26, 671], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: King capture into check by a pinned piece", variant: chessgi, fen: "8/8/R7/k7/8/5K2/4Q2p/3b1b2[] b - - 1 1", perft: [1, 21, 292], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling Rook crosses an attack", variant: chessgi, fen: "r3k3/4b3/2P1PBN1/8/8/2p5/p7/1R2K2R[] b Kq - 1 1", perft: [26, 905], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling through Knight's check", variant: chessgi, fen: "4k2r/8/8/8/8/6n1/1p6/R3K2R[] w KQk - 0 1", perft: [22, 518], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling through Rook's check", variant: chessgi, fen: "r3k2r/8/4P3/8/8/2p5/8/R3KR2[] b Qkq - 1 1", perft: [23, 491], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant by either of two pieces", variant: chessgi, fen: "8/8/4P3/8/5pPp/7R/KP6/6k1[p] b - g3 0 1", perft: [55, 940], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling out of check", variant: chessgi, fen: "r3k2R/8/4P3/8/8/2p5/8/R3K3[R] b Qq - 0 1", perft: [1, 86, 1278], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling, an enemy in Rook's path", variant: chessgi, fen: "r1p1k2r/8/4P3/8/8/2p5/8/Rn2K2R[] w KQkq - 0 1", perft: [23, 490], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant exposes the king on a rank", variant: chessgi, fen: "7K/8/8/8/R2Pp1k1/8/8/8[PBp] b - d3 0 1", perft: [60, 7334], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant on the h-file", variant: chessgi, fen: "8/8/1r6/2Q3Pp/6k1/4K3/8/8[] w - h6 0 2", perft: [27, 408], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: King capture out of double check", variant: chessgi, fen: "1q1Qn2R/3P2Pr/3K4/1R1n4/3P1p1p/8/3k3p/8[] w - - 2 2", perft: [4, 149, 5120], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant leaves the king in check", variant: chessgi, fen: "3K4/8/kq2N3/2pP4/8/8/8/3r4[] w - c6 0 2", perft: [5, 123, 1249], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant off a pin on a diagonal", variant: chessgi, fen: "5k2/8/2K5/8/1pP5/Q7/8/4b3[] b - c3 0 1", perft: [11, 256, 3547], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant along a pin", variant: chessgi, fen: "2q5/8/6B1/4pP2/3kr3/7K/8/8[Bp] w - e6 0 2", perft: [65, 4422], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: double step off a pin on a rank", variant: chessgi, fen: "8/8/4P3/6k1/7p/6pR/KP5q/8[Rpp] w - - 0 2", perft: [64, 3363], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling through Queen's check", variant: chessgi, fen: "r3k3/4b3/2P1PBN1/8/8/2p5/4K3/Rn1Q3R[] b q - 1 1", perft: [20, 994], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: capture of a castling Rook", variant: chessgi, fen: "r3k2r/1P6/8/8/8/8/8/4K2R[b] w Kkq - 0 1", perft: [23, 1469], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling Rook moves away", variant: chessgi, fen: "8/8/8/8/8/8/8/2k1K2R[r] w K - 0 1", perft: [13, 658, 8250], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling after one Rook moves", variant: chessgi, fen: "r3k2r/8/8/8/8/8/5K2/8[] b kq - 0 1", perft: [26, 185, 5241], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: castling after a spare Rook moves", variant: chessgi, fen: "r3k3/8/8/8/8/8/3K4/7r[r] b q - 1 2", perft: [90, 390, 23612], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: en passant victim goes to the hand", variant: chessgi, fen: "2K5/8/8/pP6/7k/8/8/8[q] w - a6 0 2", perft: [7, 462, 4879], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi: rule 'pieces: p: first_move'", variant: chessgi, fen: "4K3/8/8/8/8/1k6/8/8[PN] w - - 1 2", perft: [122, 922, 62888], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: Rook move along a pin", variant: capahouse, fen: "5N2kr/9R~/9K/7pPb/8C1/6b1r~A~/10/4b~5[] w - h6 0 2", perft: [26, 685], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: Archbishop move along a pin", variant: capahouse, fen: "8B1/7a2/6k3/10/KpP6q~/10/10/4b5[] b - c3 0 1", perft: [38, 219], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: double step discovers a check", variant: capahouse, fen: "10/7A~2/10/10/3K6/10/2P7/1k8[p] w - - 0 1", perft: [24, 1368], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling, a friend in Rook's path", variant: capahouse, fen: "rn3k3r/10/2b7/10/10/10/8p1/5K3R[] b Kkq - 0 1", perft: [47, 487], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant off a pin while in check", variant: capahouse, fen: "10/5p4/10/4kp4/2Q1pP4/10/4C~5/5K3R[A] b K f3 0 1", perft: [2, 244, 860], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: promotion off a pin on a rank", variant: capahouse, fen: "6A~3/1c3P2K1/10/7A1p/2k1nP2b1/4b5/10/7r2[Q] w - - 0 2", perft: [96, 4605], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: double step off a pin on a rank", variant: capahouse, fen: "6n3/4Qpkq~2/6r3/4C5/1B~4P3/2B~7/r~A8/2K3R~3[p] b - - 0 1", perft: [86, 5072], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling through Rook's check", variant: capahouse, fen: "r4k3r/10/4R~5/4B5/10/3a6/4c~5/R4K3R[p] b KQkq - 1 1", perft: [116, 4126], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling through Knight's check", variant: capahouse, fen: "r4k3r/2N~7/10/10/3c4pP/10/10/R4K3R[] b KQkq j3 0 1", perft: [47, 1128], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant along a pin", variant: capahouse, fen: "5N2k1/6q3/10/7pPb/8CK/6b1r~A~/10/10[] w - h6 0 2", perft: [27, 1183], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: Pawn drop stops one of two checks", variant: capahouse, fen: "10/3C2k3/10/10/10/10/r~AK7/10[Pp] b - - 1 1", perft: [3, 253, 14935], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant takes the checker", variant: capahouse, fen: "10/P9/7k2/4pP4/3K6/7b~2/10/10[c] w - e6 0 2", perft: [9, 811], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: legal en passant on the king's rank", variant: capahouse, fen: "2A7/10/10/r4Ppn~1K/10/10/8k1/10[] w - g6 0 2", perft: [13, 325], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant exposes the king on a rank", variant: capahouse, fen: "2A7/10/10/r4Pp2K/10/10/8k1/10[p] w - g6 0 2", perft: [14, 982], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant on the a-file", variant: capahouse, fen: "10/5K4/10/10/Pp8/10/2k7/10[P] b - a3 0 1", perft: [10, 653], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling through Pawn's check", variant: capahouse, fen: "r4k4/10/10/10/9r/10/8p1/5K3R[] w Kq - 1 2", perft: [11, 438], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling gives check", variant: capahouse, fen: "10/10/10/10/10/10/10/1k3K3R[A] w K - 0 1", perft: [93, 395], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling, a friend on king's target", variant: capahouse, fen: "r4k2c~r/10/10/10/10/10/8p1/5K3R[] b Kkq - 0 1", perft: [46, 525], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant by either of two pieces", variant: capahouse, fen: "r4k4/10/10/10/2pPp5/10/10/5K3R[] b Kq d3 0 1", perft: [21, 335], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant keeps the king shielded", variant: capahouse, fen: "9k/2p7/10/8K1/8pP/6P3/10/9Q~[PNb] b - j3 0 1", perft: [80, 11434], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling, a friend in king's path", variant: capahouse, fen: "r4k4/10/10/10/10/10/4RA~B3/R3CKbr2[] w Qq - 0 1", perft: [52, 1266], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: capture of a castling Rook", variant: capahouse, fen: "r4k3r/8K1/10/3A6/10/10/10/10[Ppa] w kq - 0 1", perft: [83, 12116], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: promotion takes a castling Rook", variant: capahouse, fen: "r4k3r/10/10/10/10/10/8p1/5K3R[] b Kkq - 0 1", perft: [40, 440], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling Rook moves away", variant: capahouse, fen: "10/10/10/10/10/10/10/1k3K3R[A] w K - 0 1", perft: [93, 395, 16455], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling after one Rook moves", variant: capahouse, fen: "5k3r/10/10/10/10/10/10/R4K3R[] w KQk - 0 1", perft: [28, 387, 10908], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling after a spare Rook moves", variant: capahouse, fen: "r4k4/10/10/10/10/10/R9/R4K4[] w Qq - 0 1", perft: [25, 352, 9814], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling after a check is over", variant: capahouse, fen: "5k4/10/10/10/10/5B~4/10/r4K3R[r] w K - 0 2", perft: [4, 378, 8651], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: castling after a Rook drop", variant: capahouse, fen: "9R/4k2a2/10/10/10/10/r9/R4K4[R] w Q - 1 2", perft: [98, 2975, 146243], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: double step allows en passant", variant: capahouse, fen: "2K7/10/10/9k/7p2/10/8P1/10[P] w - - 0 1", perft: [64, 378], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: en passant victim goes to the hand", variant: capahouse, fen: "2K7/10/10/9k/7pP1/10/10/10[P] b - i3 0 1", perft: [6, 377, 9303], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: piece promotes and is taken", variant: capahouse, fen: "5k3r/7PK1/10/10/10/10/10/10[] w k - 0 1", perft: [9, 79, 1157, 14796], source: Fairy-Stockfish c19b5f6}
  - {name: "capahouse: promoted piece moves and is taken", variant: capahouse, fen: "10/10/10/10/6Pk2/2K7/4r~5/10[p] b - - 0 1", perft: [79, 476, 19573, 153211], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: Pawn drop blocks a check", variant: bughouse, fen: "bq6/k7/8/1pPK4/1RB5/3p4/5Q2/8[PNB] w - b6 0 2", perft: [9, 146, 16105], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: legal en passant on the king's rank", variant: bughouse, fen: "8/8/6N1/3B2b1/Q2Ppbk1/5n1n/5r2/4B2K[p] b - d3 0 1", perft: [72, 2527], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: promotion along a pin", variant: bughouse, fen: "q7/7k/8/8/8/2p5/R1p5/KB6[] b - - 0 1", perft: [29, 198], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant off a pin while in check", variant: bughouse, fen: "8/8/K1p2b2/7k/5pPp/8/8/7Q[] b - g3 0 1", perft: [5, 97, 1372], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: Pawn drop stops one of two checks", variant: bughouse, fen: "4kR1r/8/1N4n1/pP5Q/3r4/8/4R3/4KN1R[p] b Kk - 0 2", perft: [1, 42, 2325], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling through Knight's check", variant: bughouse, fen: "4k3/p7/8/1Pp5/3r4/2n3n1/3Q1N2/R3KB1r[] w Q - 0 2", perft: [29, 1128], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: promotion discovers a check", variant: bughouse, fen: "4kq1r/4P3/1N4n1/pP5Q/3r4/8/2p1R3/4KN1R[] w Kk a6 0 2", perft: [42, 1356], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant off a pin on a diagonal", variant: bughouse, fen: "8/3R4/8/3B4/3Pp3/1K3k2/8/8[] b - d3 0 1", perft: [7, 175, 1355], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant exposes the king on a rank", variant: bughouse, fen: "5K2/8/8/8/Q2Pp1k1/8/8/8[] b - d3 0 1", perft: [9, 198, 1319], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling, an enemy on king's target", variant: bughouse, fen: "r3k2r/8/8/8/8/8/8/R1q1K2R[] w KQkq - 0 2", perft: [3, 119, 2366], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling through Pawn's check", variant: bughouse, fen: "r6r/3k4/8/8/8/8/2p5/R3K2R[] w KQ - 1 2", perft: [24, 756], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling, an enemy in Rook's path", variant: bughouse, fen: "rB2k2r/8/8/8/8/6q1/7P/5K1R[] b kq - 0 2", perft: [45, 394], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant keeps the king shielded", variant: bughouse, fen: "5K2/1k6/8/4Pp2/8/4N3/8/5r2[] w - f6 0 2", perft: [15, 271], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant along a pin", variant: bughouse, fen: "8/2k3B1/K1p2b2/5Pn1/5pPp/5q2/7B/7Q[] b - g3 0 1", perft: [38, 667], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling, an enemy on Rook's target", variant: bughouse, fen: "4k2r/p7/8/1Pp5/8/8/8/R2rK1BR[] w KQk - 1 2", perft: [4, 96, 2161], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling through Rook's check", variant: bughouse, fen: "4k2r/8/8/pPp5/3r4/8/8/R3K2R[] w KQk a6 0 2", perft: [22, 620], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: promotion takes a castling Rook", variant: bughouse, fen: "4k2r/6P1/8/6r1/8/8/3P4/4K2R[] w Kk - 1 2", perft: [23, 451], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: Rook moves and returns", variant: bughouse, fen: "4k2r/8/8/8/8/8/8/5K2[] b k - 1 1", perft: [15, 66, 1198, 6399, 120330], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling after a spare Rook moves", variant: bughouse, fen: "r3k3/8/8/8/8/8/8/R3K2R[] w Kq - 0 1", perft: [25, 339, 8494], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: castling after a Rook drop", variant: bughouse, fen: "4kr2/8/8/8/8/8/8/4K2R[R] w K - 1 2", perft: [72, 750, 24285], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant ends after castling", variant: bughouse, fen: "1Q1Bk2r/3n1p1P/2B2p1p/5Pp1/8/8/8/R3K2R[] w KQk g6 0 2", perft: [55, 337], source: Fairy-Stockfish c19b5f6}
  - {name: "bughouse: en passant ends after a drop", variant: bughouse, fen: "8/8/K7/8/Ppk5/8/8/8[Bp] b - a3 0 1", perft: [52, 3277, 42890], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: promotion towards the a-file", variant: koedem, fen: "4k1n1/r6P/8/3p4/8/8/8/R3K2R[] w KQ - 1 2", perft: [31, 672], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: castling, an enemy on king's target", variant: koedem, fen: "r3k3/1p6/5p2/5PpP/8/8/8/R3K1qR[] w KQq g6 0 2", perft: [23, 704], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: en passant on the a-file", variant: koedem, fen: "8/2R5/8/1b6/Pp6/8/8/8[] b - a3 0 1", perft: [11, 152, 1405], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: promotion on the a-file", variant: koedem, fen: "r3k3/4n3/5P2/3p4/8/8/1p6/R4RK1[] b q - 2 2", perft: [29, 636], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: promotion takes a castling Rook", variant: koedem, fen: "r3k1n1/8/5P2/3p4/8/8/1p6/R3K2R[] b KQq - 0 1", perft: [28, 666], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: Rook moves and returns", variant: koedem, fen: "8/8/8/8/8/8/8/R3K2n[] w Q - 0 2", perft: [16, 32, 565, 3300, 60360], source: Fairy-Stockfish c19b5f6}
  - {name: "koedem: castling after a spare Rook moves", variant: koedem, fen: "3R4/8/8/8/1p6/8/8/4K2R[] w K - 0 1", perft: [29, 29, 865], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: drop mates", variant: pocketknight, fen: "r3k1Br/N2n4/5q2/8/6b1/8/p2N2p1/RRb1K3[Np] b Qkq - 0 1", unreachable: true, perft: [103, 6658], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: double step stops one of two checks", variant: pocketknight, fen: "b7/8/8/8/3p4/qk5N/3pPrK1/R6n[Pn] w - - 2 2", unreachable: true, perft: [1, 94, 4620], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: promotion along a pin", variant: pocketknight, fen: "2q5/3P4/8/5K2/8/8/8/4k3[] w - - 0 1", perft: [12, 196, 2071], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant along a pin", variant: pocketknight, fen: "2q5/5k2/8/3PpP2/5PK1/7P/8/8[] w - e6 0 2", perft: [10, 226, 1818], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant off a pin while in check", variant: pocketknight, fen: "2qr4/5k2/8/2PPp3/3K1P2/7P/8/8[P] w - e6 0 2", unreachable: true, perft: [7, 189, 8573], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: double step discovers a check", variant: pocketknight, fen: "5K2/4p3/8/8/1q1k4/8/8/8[] b - - 0 1", perft: [26, 108, 3098], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant discovers a check", variant: pocketknight, fen: "2N5/1k5P/7K/pP6/8/1RP5/1pr5/1Q6[] w - a6 0 2", perft: [28, 352], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant takes the checker", variant: pocketknight, fen: "2N3bk/6rP/1p6/pP6/NK6/2P5/1pr5/1Q6[] w - a6 0 2", perft: [2, 57, 1277], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant keeps the king shielded", variant: pocketknight, fen: "2K5/k7/1p6/1Pp5/8/8/2r5/6Q1[] w - c6 0 2", perft: [23, 257], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: promotion discovers a check", variant: pocketknight, fen: "1qN3bk/6rP/1pK5/pP6/8/2P5/2r4R/1Q6[PB] w - a6 0 2", unreachable: true, perft: [121, 4498], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant off a pin on a diagonal", variant: pocketknight, fen: "2N3b1/6rP/1pK5/pP6/q7/2P5/2r2k2/1Q6[b] w - a6 0 2", unreachable: true, perft: [27, 2148], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant leaves the king in check", variant: pocketknight, fen: "8/8/8/8/1K2pP1n/8/3Q2k1/8[] b - f3 0 1", perft: [6, 162, 1063], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: legal en passant on the king's rank", variant: pocketknight, fen: "2qr4/5k2/8/1KPPpr2/5P2/7P/8/8[] w - e6 0 2", perft: [10, 269, 2082], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant exposes the king on a rank", variant: pocketknight, fen: "2qr4/5k2/8/1K1Ppr2/3N1P2/7P/8/8[] w - e6 0 2", perft: [14, 453], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: promotion off a pin on a rank", variant: pocketknight, fen: "8/8/b7/8/1Qp5/3b4/Rp3k2/2BKR3[] b - - 0 1", perft: [15, 512], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: promotion off a pin on a file", variant: pocketknight, fen: "8/8/b5BR/8/1Qp5/3b4/Rp6/1kBK4[] b - - 0 1", perft: [9, 348], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: castling through Pawn's check", variant: pocketknight, fen: "r4B1r/3k4/6Q1/6q1/5p2/8/2b3p1/R3K2R[PNn] w KQ - 2 2", unreachable: true, perft: [141, 12980], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: castling through Rook's check", variant: pocketknight, fen: "r3k2r/8/2P5/Pp6/8/8/8/R4RK1[] b kq - 1 2", perft: [19, 379], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: promotion on the a-file", variant: pocketknight, fen: "1R6/8/8/1R6/1P6/2K2p2/p7/1k6[] b - - 0 1", perft: [7, 122, 900], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: Pawn drop blocks a check", variant: pocketknight, fen: "8/8/1k6/4K3/1R6/2R5/8/q7[Np] b - - 2 2", unreachable: true, perft: [4, 320, 14626], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: capture of a castling Rook", variant: pocketknight, fen: "r3k2r/1P6/8/8/8/8/8/R3K3[N] w Qkq - 0 1", perft: [82, 1734], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: castling after a check is over", variant: pocketknight, fen: "4k3/8/8/8/8/8/8/r3K2R[N] w K - 0 2", perft: [6, 99, 4671], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: castling after a Rook drop", variant: pocketknight, fen: "4k2r/8/8/8/8/8/3K4/7R[r] b k - 1 1", unreachable: true, perft: [75, 1271, 44181], source: Fairy-Stockfish c19b5f6}
  - {name: "pocketknight: en passant victim goes to the hand", variant: pocketknight, fen: "8/2K2k2/8/8/1Pp5/8/8/8[p] b - b3 0 1", unreachable: true, perft: [54, 475, 8112], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: promotion off a pin on a file", variant: dragon, fen: "8/8/8/8/r4p1K/2kpPP2/2p1p3/2RD4[] b - - 1 1", perft: [9, 106, 2419], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: promotion along a pin", variant: dragon, fen: "8/8/8/8/r4p1K/2kpPP2/1n1pp3/4D3[] b - - 1 1", perft: [22, 220], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant gives check", variant: dragon, fen: "8/4k3/8/1r2Pp2/7n/1p1PQ3/6q1/KB6[b] w - f6 0 2", unreachable: true, perft: [22, 871], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: promotion blocks a check", variant: dragon, fen: "8/8/8/8/R7/pn6/Kp3q2/Q6k[] b - - 1 1", perft: [17, 145, 3887], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant off a pin while in check", variant: dragon, fen: "8/8/8/1k6/Pp6/2n5/7p/KQ5q[D] b - a3 0 1", perft: [8, 101, 2073], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: Rook move along a pin", variant: dragon, fen: "8/8/2qB1K2/5P2/8/2Q2r1k/8/d7[nr] b - - 1 1", unreachable: true, perft: [43, 540], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling through Archbishop's check", variant: dragon, fen: "4k2r/8/P7/8/1DpP4/2P5/7p/R3K3[d] b Qk d3 0 1", perft: [22, 521], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant keeps the king shielded", variant: dragon, fen: "8/8/5k2/4n3/4pPp1/8/2K5/5R2[] b - f3 0 1", perft: [17, 288], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant along a pin", variant: dragon, fen: "8/6b1/8/1r1DPp2/8/k2P4/8/KB6[B] w - f6 0 2", unreachable: true, perft: [31, 505], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling through Pawn's check", variant: dragon, fen: "r4B1r/3q1k2/2Q5/8/8/8/6p1/R3K2R[Dd] w KQ - 2 2", perft: [56, 2614], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling, an enemy on Rook's target", variant: dragon, fen: "r3k2r/4n3/8/5Pp1/8/8/8/4Kd1R[] w Kkq g6 0 2", perft: [14, 517], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant exposes the king on a rank", variant: dragon, fen: "8/8/8/1r2PpK1/8/k2P4/8/1B6[] w - f6 0 2", perft: [11, 173, 1791], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant on the a-file", variant: dragon, fen: "4k2r/8/8/8/Pp6/8/8/4K2R[Dd] b Kk a3 0 1", perft: [23, 457], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: legal en passant on the king's rank", variant: dragon, fen: "8/8/8/1r1DPpK1/8/k2P4/8/1B6[B] w - f6 0 2", unreachable: true, perft: [40, 514], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant takes the checker", variant: dragon, fen: "8/8/8/1r2Pp2/6K1/k2P4/8/1B6[r] w - f6 0 2", unreachable: true, perft: [9, 216, 1897], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant leaves the king in check", variant: dragon, fen: "2b3k1/8/6B1/2Pp4/p7/7K/8/8[R] w - d6 0 2", unreachable: true, perft: [5, 59, 1274], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant off a pin on a diagonal", variant: dragon, fen: "8/3K4/5k2/1B3PpP/8/7b/8/8[] w - g6 0 2", perft: [15, 132, 1831], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: King capture into check by a pinned piece", variant: dragon, fen: "r3kB1r/3q4/2Q5/8/8/8/3b2P1/R3K2R[Dd] w KQkq - 0 2", perft: [4, 144, 7700], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant on the h-file", variant: dragon, fen: "8/8/8/1K6/6pP/2k5/5p2/3B4[d] b - h3 0 1", perft: [19, 213], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: capture of a castling Rook", variant: dragon, fen: "8/k7/8/8/8/8/6p1/4K2R[d] b K - 0 1", perft: [23, 230], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: Rook moves and returns", variant: dragon, fen: "8/8/8/8/4k3/8/8/4K2R[] w K - 0 1", perft: [15, 99, 1684, 10348, 188119], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling after a spare Rook moves", variant: dragon, fen: "R7/5k2/8/8/8/8/8/4K2R[] w K - 1 2", perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling after a Rook drop", variant: dragon, fen: "8/8/8/8/8/8/8/k3K2R[R] w K - 1 2", unreachable: true, perft: [20, 51, 1189], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: dropped Rook may not castle", variant: dragon, fen: "5k2/5Br1/3p4/8/8/8/8/4K2R[Rd] w K - 0 1", unreachable: true, perft: [29, 573, 15988], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: en passant ends after castling", variant: dragon, fen: "r3k3/2Bp1dP1/8/4pP2/7p/8/8/R3K2R[D] w KQq e6 0 2", perft: [40, 1012], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: rule 'drops: zones'", variant: dragon, fen: "8/8/8/2k5/8/8/8/4K2R[Dp] b K - 0 1", unreachable: true, perft: [8, 168, 1211], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant discovers a check", variant: placement, fen: "8/3k3b/8/3PpP2/8/8/2KRr3/8[] w - e6 0 2", perft: [10, 149, 1836], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: Queen move along a pin", variant: placement, fen: "3k4/8/3r4/1PpP4/br1p4/1Q6/ppKP4/8[] w - c6 0 2", perft: [8, 223, 1677], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: King capture out of double check", variant: placement, fen: "3k4/8/3n4/3Q4/4b3/rR5q/2Kr4/1N1n4[] w - - 1 2", perft: [2, 104, 3316], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: promotion discovers a check", variant: placement, fen: "8/3k4/8/8/8/8/2K1p2r/8[] b - - 0 1", perft: [21, 129, 2992], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant on the h-file", variant: placement, fen: "1nkb4/3r3R/8/N7/6pP/8/8/1K6[] b - h3 0 1", perft: [25, 396], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant on the a-file", variant: placement, fen: "1nk5/8/8/pP6/8/8/8/1K6[] w - a6 0 2", perft: [7, 53, 355], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant keeps the king shielded", variant: placement, fen: "8/3k4/8/8/2pP4/8/2K5/3R4[] b - d3 0 1", perft: [10, 143, 1040], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant off a pin on a file", variant: placement, fen: "1nk5/8/1q6/pP6/8/8/8/1K6[] w - a6 0 2", perft: [5, 125, 685], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: en passant along a pin", variant: placement, fen: "1bk5/7q/N4N2/4bPp1/8/8/7P/1K5B[] w - g6 0 2", perft: [25, 746], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: promotion takes the checker", variant: placement, fen: "2k5/8/8/8/1N6/1p2p3/1p6/1KQn4[] b - - 1 1", perft: [9, 88, 739], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: promotion on the h-file", variant: placement, fen: "1Bk5/1q6/1R6/8/p7/8/7p/1K6[] b - - 1 1", perft: [25, 394], source: Fairy-Stockfish c19b5f6}
  - {name: "placement: move off a pin while in check", variant: placement, fen: "3k4/2p5/3r4/1P6/br6/1Q1p4/ppKP4/8[] w - - 0 2", perft: [3, 98, 831], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: promotion along a pin", variant: seirawan, fen: "8/5p2/8/7K/4k3/8/R1p5/1Q6[E] b - - 0 1", perft: [16, 383], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: legal en passant on the king's rank", variant: seirawan, fen: "3q4/8/8/4p3/k2pPpEE/8/3K4/8[] b - e3 0 1", perft: [26, 709], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: Chancellor move along a pin", variant: seirawan, fen: "8/7p/1e6/8/8/7k/7e/4K2R[] b K - 0 1", perft: [27, 97, 2424], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: King capture into check by a pinned piece", variant: seirawan, fen: "4k3/7B/4h3/B3KPpq/3p4/4E1eq/8/2b5[Eh] w - g6 0 2", perft: [30, 1469], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: promotion on the a-file", variant: seirawan, fen: "r3k2r/8/P7/8/1B5q/7b/pR1Kp3/1N5R[Hh] b BHkq - 2 2", perft: [70, 1870], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: en passant keeps the king shielded", variant: seirawan, fen: "2hb2e1/8/k7/5Pp1/8/8/6K1/8[] w - g6 0 2", perft: [10, 275, 1634], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling through Knight's check", variant: seirawan, fen: "2bqk2r/3N4/1PQ4P/8/8/8/8/R3K2R[Hhe] b KQkcd - 1 1", perft: [48, 2937], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling through Pawn's check", variant: seirawan, fen: "r3k2r/6Pp/P7/8/7q/7b/1R1K4/1N3B1R[Hh] b BFHkq - 2 2", perft: [50, 1895], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling through Chancellor's check", variant: seirawan, fen: "8/3e3p/8/8/8/7k/7e/4K2R[] w K - 1 2", perft: [3, 72, 516], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: en passant off a pin on a diagonal", variant: seirawan, fen: "2hb2e1/3h4/k1n1b3/5Pp1/8/7K/8/8[] w - g6 0 2", perft: [5, 214, 1330], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling, an enemy in Rook's path", variant: seirawan, fen: "rH2k2r/8/P7/4q3/7q/7b/4R3/1N1KHB1R[h] b kq - 2 2", perft: [56, 1963], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: en passant along a pin", variant: seirawan, fen: "8/8/7B/8/4Pp2/5h2/5P2/K1k5[h] b - e3 0 1", perft: [19, 120, 1667], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: en passant leaves the king in check", variant: seirawan, fen: "8/3B1q1K/4h3/5Pp1/3p2k1/6e1/8/8[Eh] w - g6 0 2", perft: [2, 89, 484], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: promotion on the h-file", variant: seirawan, fen: "8/1K5P/8/8/8/5ek1/8/8[] w - - 1 2", perft: [14, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: en passant takes the checker", variant: seirawan, fen: "8/8/8/3Kpk2/3pPpE1/8/8/8[] b - e3 0 1", perft: [3, 46, 193], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling Rook moves away", variant: seirawan, fen: "r3k2K/8/8/8/8/8/8/8[] b q - 0 1", perft: [16, 39, 645], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: Rook moves and returns", variant: seirawan, fen: "r3k2K/8/8/8/8/8/8/8[] b q - 0 1", perft: [16, 39, 645, 2663, 47608], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling after a spare Rook moves", variant: seirawan, fen: "r3k3/8/1r6/8/7K/8/8/8[e] b q - 0 1", perft: [47, 215, 8652], source: Fairy-Stockfish c19b5f6}
  - {name: "seirawan: castling after a check is over", variant: seirawan, fen: "3eqb2/3k4/8/8/8/8/8/R1B1K3[E] w QC - 1 2", perft: [10, 285, 7186], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: promotion off a pin on a diagonal", variant: shouse, fen: "8/1k5q/8/8/5p2/2P5/6p1/5EKB[Pp] b - - 1 1", perft: [77, 4099], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: King capture out of double check", variant: shouse, fen: "r2Ekb1r/P7/6B~1/1P6/3n4/1e~4p1/8/R1B1KB1R[b] b KQCkqf - 1 1", perft: [4, 173, 15752], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant takes the checker", variant: shouse, fen: "8/B7/8/E~Pp3k1/1K6/8/8/8[] w - c6 0 2", perft: [8, 66, 2191], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant off a pin while in check", variant: shouse, fen: "8/Bq~6/8/E~Pp3k1/1K6/6b1/8/8[] w - c6 0 2", perft: [7, 256, 6363], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: Rook move along a pin", variant: shouse, fen: "r3k3/r7/8/1q~6/6p1/2n~1r~3/4Q3/R3KB2[P] b QFq - 0 1", perft: [56, 2901], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: move off a pin while in check", variant: shouse, fen: "8/1n6/8/k6Q~/1h~K5/2H~5/8/8[P] b - - 1 1", perft: [3, 248, 3579], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant along a pin", variant: shouse, fen: "8/K7/8/PpP5/3q4/5N1k/8/3h~4[H] w - b6 0 2", perft: [72, 2172], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant on the h-file", variant: shouse, fen: "6r1/3R4/5K2/6Pp/6k1/8/8/8[E] w - h6 0 2", perft: [78, 973], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: Archbishop move blocks a check", variant: shouse, fen: "r1b1e1nr/3k3P/8/8/8/8/H~7/RN2KR~NR[BE] w KQBGacgh - 1 2", perft: [25, 624], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling through Rook's check", variant: shouse, fen: "r3k3/8/8/1q~6/3rn~1p1/8/2B1Q3/R3K3[b] w Qq - 2 2", perft: [30, 3231], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling gives check", variant: shouse, fen: "r3k2r/8/8/1q~6/6p1/2n~5/3K4/R2Q1B2[] b ADFkq - 1 1", perft: [56, 1272], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant off a pin on a diagonal", variant: shouse, fen: "q~kn3r1/3R4/5K2/N~N4Pp/7q~/8/8/8[E] w - h6 0 2", perft: [81, 2561], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant leaves the king in check", variant: shouse, fen: "1K6/8/8/1Pp5/8/4p3/7q/5k2[p] w - c6 0 2", perft: [4, 286, 1388], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: legal en passant on the king's rank", variant: shouse, fen: "8/3e~4/7h/4r1N~1/1k1BPpQ1/8/3K4/8[] b - e3 0 1", perft: [41, 1048], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling, an enemy in Rook's path", variant: shouse, fen: "rE2k1nr/2n~4P/4e3/2q5/1q~6/4e~3/H~2Bb~3/RN1bKR~NR[n] b KQBGkqg - 2 2", perft: [8, 322, 36990], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant exposes the king on a rank", variant: shouse, fen: "1K6/8/8/8/R~B~kPp2E/8/8/8[Pe] b - d3 0 1", perft: [63, 3817], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: Pawn drop stops one of two checks", variant: shouse, fen: "r3kb2/P7/e~4EB~1/1P6/8/1q4p1/8/R1BQKB1R[p] b KQCDqf - 1 1", perft: [1, 71, 4445], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant keeps the king shielded", variant: shouse, fen: "8/8/4p3/4p1k1/5pPp/8/K7/6E1[] b - g3 0 1", perft: [8, 139, 2260], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling, a friend in Rook's path", variant: shouse, fen: "r1b1k1n1/1b~6/8/pP6/Q~7/8/8/RN2K1NR[] w KQBGqcg a6 0 2", perft: [35, 742], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling through Queen's check", variant: shouse, fen: "r2qk2r/8/3Q4/8/2p5/8/3P4/R3K3[PP] b Qkqd - 1 1", perft: [31, 2237], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling Rook moves away", variant: shouse, fen: "4k2r/8/8/8/4K3/8/8/1N6[] b Bk - 0 1", perft: [15, 148, 2642], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling after one Rook moves", variant: shouse, fen: "r3k1nr/8/8/8/8/8/8/1N2K2R[HE] b KBkqg - 0 1", perft: [26, 4155, 93216], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling after one Rook is taken", variant: shouse, fen: "r3kb1r/8/8/8/8/8/8/4KB1R[Eh] w KFkqf - 0 1", perft: [95, 8729], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling after a spare Rook moves", variant: shouse, fen: "4k2r/8/8/2r~5/4K3/8/8/1N6[P] b Bk - 0 1", perft: [29, 1421, 39716], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: castling after a Rook drop", variant: shouse, fen: "4kn1r/1H~6/8/8/1b6/1p6/8/4K2R[Rp] w Kk - 1 2", perft: [10, 507, 30728], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant removes its victim", variant: shouse, fen: "8/2K5/8/1pP5/8/8/8/6k1[] w - b6 0 2", perft: [10, 59, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: en passant victim goes to the hand", variant: shouse, fen: "8/2K5/8/1pP5/8/8/8/6k1[] w - b6 0 2", perft: [10, 59, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "shouse: piece promotes and is taken", variant: shouse, fen: "7r/5kP1/8/8/8/8/8/E~K6[] w h - 1 2", perft: [25, 336, 10050, 135972], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: king takes a castling Rook", variant: crazyhouse, fen: "8/8/7r/8/8/8/1k6/R3K2R[n] b KQ - 0 1", perft: [77, 1576], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: king takes a castling Rook (White)", variant: crazyhouse, fen: "r3k2r/1K6/8/8/8/7R/8/8[N] w kq - 0 1", perft: [77, 1576], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion blocks a check", variant: crazyhouse, fen: "q2KR~1q~k/R~PRp4/5P1b~/2r1Pn2/2b4Q/8/8/8[Pp] w - - 1 2", perft: [11, 770, 70182], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promotion blocks a check (Black)", variant: crazyhouse, fen: "8/8/8/2B4q/2R1pN2/5p1B~/r~prP4/Q2kr~1Q~K[pP] b - - 1 2", perft: [11, 770, 70182], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: Bishop move along a pin", variant: crazyhouse, fen: "r3k2r/7B~/2b~5/8/B1p1q~3/8/1P2Q3/R3K3[] b Qkq - 1 1", perft: [25, 545, 18028], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: Bishop move along a pin (White)", variant: crazyhouse, fen: "r3k3/1p2q3/8/b1P1Q~3/8/2B~5/7b~/R3K2R[] w KQq - 1 1", perft: [25, 545, 18028], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: move off a pin while in check", variant: crazyhouse, fen: "r3k2r/7B~/6B1/8/2p1q~3/8/1P2Q3/R3K3[] b Qkq - 1 1", perft: [4, 100, 3283], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: move off a pin while in check (White)", variant: crazyhouse, fen: "r3k3/1p2q3/8/2P1Q~3/8/6b1/7b~/R3K2R[] w KQq - 1 1", perft: [4, 100, 3283], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: double step discovers a check", variant: dragon, fen: "6K1/5p2/3kb3/8/4R3/8/8/8[] b - - 0 1", perft: [17, 268], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling through Knight's check", variant: dragon, fen: "r3k2r/8/7b/8/b7/8/4P2n/R3K2R[Dd] w KQkq - 0 1", perft: [17, 611], source: Fairy-Stockfish c19b5f6}
  - {name: "dragon: castling, a friend in Rook's path", variant: dragon, fen: "r3k3/5p2/8/6Pp/8/8/8/RQ2K2R[] w KQq h6 0 2", perft: [37, 560], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: en passant ends after a drop", variant: crazyhouse, fen: "4K3/8/8/8/pP3k2/8/8/8[Pp] b - b3 0 1", perft: [55, 2761, 48854], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: piece promotes and is taken", variant: crazyhouse, fen: "8/1KQ5/8/8/3k4/8/2p5/8[] b - - 0 1", perft: [8, 217, 2026, 52387], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: promoted piece moves and is taken 2", variant: crazyhouse, fen: "8/8/1k2K3/8/1B~6/8/8/8[] w - - 0 2", perft: [17, 105, 1642, 9517], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse: Chess960 castling, king on b", variant: crazyhouse, fen: "rk4r1/1p6/8/8/8/8/1P6/RK4R1[Nn] w GAga - 0 1", chess960: true, perft: [80, 5869, 237077], source: Fairy-Stockfish c19b5f6}
