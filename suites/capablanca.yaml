# Capablanca chess and its relatives: compound pieces on 10x8 and 9x9.
format: 1
variants:
  capablanca:
    extends: chess
    board: 10x8
    start: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
    pieces:
      a: {name: Archbishop, betza: BN}
      c: {name: Chancellor, betza: RN}
    promotion: {to: a c q r b n}
  caparandom: {extends: capablanca, chess960: true}
  gothic:
    extends: capablanca
    start: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1
  embassy:
    extends: capablanca
    start: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
    castling: {kingside: h, queenside: b}
  janus:
    extends: chess
    board: 10x8
    start: rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1
    pieces:
      j: {name: Archbishop, betza: BN}
    castling: {kingside: i, queenside: b}
    promotion: {to: j q r b n}
  centaur:
    extends: chess
    board: 10x8
    start: rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
    pieces:
      c: {name: Centaur, betza: KN}
    promotion: {to: c q r b n}
  modern:
    extends: chess
    board: 9x9
    start: rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1
    pieces:
      m: {name: Archbishop, betza: BN}
    castling: {kingside: g}
    promotion: {to: m q r b n}
  chancellor:
    extends: chess
    board: 9x9
    start: rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1
    pieces:
      c: {name: Chancellor, betza: RN}
    castling: {kingside: g}
    promotion: {to: c q r b n}
cases:
  - name: capablanca start
    variant: capablanca
    perft: [28, 784, 25228, 805128, 28741319]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 4)
  - name: capablanca middlegame
    variant: capablanca
    fen: r2b1k3r/p1p1ppp1p1/Bpqp3c1n/nC5p2/3Ab2P2/aP2PP3p/PQ1P2P2P/R4K3R w KQkq - 8 24
    perft: [50, 3011, 146011, 8414999]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 3)
  - name: capablanca position 1
    variant: capablanca
    fen: r4k3r/pp1pp1p3/1b3pb3/5C2p1/1p1P1AP1np/P1P1P4N/3Q4PP/RN3K3R w KQkq - 0 27
    perft: [67, 2638]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: capablanca double check, discovered check
    variant: capablanca
    fen: 5k3r/pB5pp1/10/2p2pP2p/7PP1/2PP5K/b2Nn5/7R2 b k - 1 37
    perft: [34, 1139, 37587]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca en passant by Pawn, promotion to Archbishop
    variant: capablanca
    fen: rn8/1P5n1k/7p2/P2Pp5/10/8rp/6K3/10 w - e6 0 42
    perft: [14, 470, 5518]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca castling queenside by White, castling kingside by White
    variant: capablanca
    fen: 10/10/10/1p3k3B/3Bp5/N1P3PNP1/P8P/R4K3R w KQ - 3 33
    perft: [44, 227, 9764]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca castling queenside by Black, capture of a castling piece
    variant: capablanca
    fen: r4k2nr/1ppaqppbpp/2n5c1/2B7/5P4/PP8/2PPP1PP1b/RN1BQK2NR b KQkq - 2 11
    perft: [70, 2327]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca forbidden castling, check by Knight
    variant: capablanca
    fen: rn1b1k3r/2pppBp1pp/3a2p3/pP5n2/10/10/PP1PPPPP1q/RN2QKB1N1 b Qkq - 3 14
    perft: [51, 1322]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca check by Queen, check by Rook
    variant: capablanca
    fen: 1n4kcnr/2bpp2ppp/r5bp2/ppP1p5/N2P2P3/P7BP/R1P1P4R/3qQK2N1 b - - 1 20
    perft: [48, 1441]
    source: Fairy-Stockfish c19b5f6
  - name: capablanca answer to a check
    variant: capablanca
    fen: rn1bqkbcnr/pppppppppp/3aA5/10/10/10/PPPPPPPPPP/RN1BQKBCNR b KQkq - 3 2
    perft: [2, 52, 2125]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom start
    variant: caparandom
    perft: [28, 784, 25228]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: caparandom position 1
    variant: caparandom
    fen: 6ab2/pbp1c1k1q1/n1P1n3p1/1p5p1r/1P3p4/N2p3A2/P1CP1NPP1P/4RK1B1R w JE - 2 28
    perft: [46, 1971, 92407]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: caparandom position 2
    variant: caparandom
    fen: 4r1kqr1/p2p2p1ap/2b3Qpc1/1ppnpP2pP/1b4p3/N1PPP5/PP3N1PP1/BA2R2RK1 b ie - 0 25
    perft: [41, 1812, 70763]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: caparandom double check, discovered check
    variant: caparandom
    fen: 5k3r/pB5pp1/10/2p2pP2p/7PP1/2PP5K/b2Nn5/7R2 b j - 1 37
    perft: [34, 1139, 37587]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom en passant by Pawn, promotion to Archbishop
    variant: caparandom
    fen: rn8/1P5n1k/7p2/P2Pp5/10/8rp/6K3/10 w - e6 0 42
    perft: [14, 470, 5518]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom castling queenside by White, castling kingside by White
    variant: caparandom
    fen: 10/10/10/1p3k3B/3Bp5/N1P3PNP1/P8P/R4K3R w JA - 3 33
    perft: [44, 227, 9764]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom castling queenside by Black, capture of a castling piece
    variant: caparandom
    fen: r4k2nr/1ppaqppbpp/2n5c1/2B7/5P4/PP8/2PPP1PP1b/RN1BQK2NR b JAja - 2 11
    perft: [70, 2327]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom forbidden castling, check by Knight
    variant: caparandom
    fen: rn1b1k3r/2pppBp1pp/3a2p3/pP5n2/10/10/PP1PPPPP1q/RN2QKB1N1 b Aja - 3 14
    perft: [51, 1322]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom check by Queen, check by Rook
    variant: caparandom
    fen: 1n4kcnr/2bpp2ppp/r5bp2/ppP1p5/N2P2P3/P7BP/R1P1P4R/3qQK2N1 b - - 1 20
    perft: [48, 1441]
    source: Fairy-Stockfish c19b5f6
  - name: caparandom answer to a check
    variant: caparandom
    fen: rn1bqkbcnr/pppppppppp/3aA5/10/10/10/PPPPPPPPPP/RN1BQKBCNR b JAja - 3 2
    perft: [2, 52, 2125]
    source: Fairy-Stockfish c19b5f6
  - name: gothic start
    variant: gothic
    perft: [28, 784, 25283]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: gothic position 1
    variant: gothic
    fen: r1b2k1b1r/1ppp1qp1pp/p1c1pp1n2/5a1P2/3n6/1P3B2PN/P1PPPP1PAP/RNBQCK3R w KQkq - 1 14
    perft: [40, 2318, 91020]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: gothic position 2
    variant: gothic
    fen: r3ck1b1r/p1pq1ppppp/b2pp2n2/1p6a1/2B3P2P/2BP1n1A1N/PPPQPPCPP1/RN3K3R w KQkq - 9 17
    perft: [54, 2756, 141788]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: gothic double check, discovered check
    variant: gothic
    fen: rnb1ck1bnr/ppp1pppppp/5q4/10/5a4/NC2P5/PPPP2PP1P/R1BQ1K1BNR b KQkq - 2 7
    perft: [64, 1908]
    source: Fairy-Stockfish c19b5f6
  - name: gothic castling queenside by Black, castling kingside by Black
    variant: gothic
    fen: r4k3r/p1p1pppp1p/p6n1b/8P1/2Pn2P3/N9/PP3KP1PP/4R2BNR b kq - 2 17
    perft: [37, 1093, 38886]
    source: Fairy-Stockfish c19b5f6
  - name: gothic castling queenside by White, castling kingside by White
    variant: gothic
    fen: 7b1Q/4p1pp2/6kB2/p2p1p4/1nP5n1/7N2/1P3P3P/R4K3R w KQ - 0 27
    perft: [47, 1016, 43461]
    source: Fairy-Stockfish c19b5f6
  - name: gothic en passant by Pawn, check by Pawn
    variant: gothic
    fen: 10/10/1kN4p2/p9/4P3Pp/2P7/7K1P/5r4 b - i3 0 43
    perft: [26, 391, 8740]
    source: Fairy-Stockfish c19b5f6
  - name: gothic promotion to Archbishop, promotion to Bishop
    variant: gothic
    fen: 5k4/3B2a3/3p1p1B2/p3p1p1N1/P3P5/3P5P/1P4Pp2/RN3K3R b KQ - 0 27
    perft: [13, 362, 5862]
    source: Fairy-Stockfish c19b5f6
  - name: gothic forbidden castling, check by Archbishop
    variant: gothic
    fen: r1b2ka1n1/pp1ppppp1p/2n2Q4/10/7A2/N3bC4/P1P1PPPPPP/R4K1BNR w KQq - 1 12
    perft: [61, 2219]
    source: Fairy-Stockfish c19b5f6
  - name: gothic answer to a check
    variant: gothic
    fen: rnb2k1bn1/pppp1ppppr/3A6/9p/P1P2a4/3Cq2P1N/1P1P1PP1PP/RNBQ1K1B1R b KQq - 0 9
    perft: [4, 200, 9895]
    source: Fairy-Stockfish c19b5f6
  - name: embassy start
    variant: embassy
    perft: [28, 784, 25281, 809539]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: embassy position 1
    variant: embassy
    fen: 1r3n1b1r/1p2pp1cpp/3k1B3n/pPpp1pqpa1/2P4P1A/P2P2KNP1/N1b5BP/RC5R2 w - - 0 31
    perft: [5, 249, 10799]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: embassy position 2
    variant: embassy
    fen: rnbk4nr/p2p1c1p1p/9b/q1pP1A4/4pP2PP/N3Q5/PpK1P2p2/R1BQ1C1B1R b - f3 0 24
    perft: [59, 2850]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: embassy check by castling, castling queenside by Black
    variant: embassy
    fen: r3k4r/p9/10/4P1ppPP/P9/BPK3P3/4b1P3/1N6N1 b kq - 0 37
    perft: [26, 516, 14295]
    source: Fairy-Stockfish c19b5f6
  - name: embassy double check, discovered check
    variant: embassy
    fen: r1b1k5/p8p/p1p7/7pp1/PP2P1n3/4P2K1P/1b1N6/RN8 b q - 1 34
    perft: [32, 390, 12642]
    source: Fairy-Stockfish c19b5f6
  - name: embassy en passant by Pawn, castling kingside by White
    variant: embassy
    fen: 2r4b1r/2kBappnpp/2p7/pP2p5/3P3q1P/5PP3/1P5P2/R3K4R w KQ a6 0 30
    perft: [39, 2239]
    source: Fairy-Stockfish c19b5f6
  - name: embassy promotion to Archbishop, promotion to Bishop
    variant: embassy
    fen: 1r8/6k1Pp/p8n/1pK7/r8R/10/7PP1/2B5N1 w - - 1 34
    perft: [37, 1083, 36932]
    source: Fairy-Stockfish c19b5f6
  - name: embassy castling kingside by Black, capture of a castling piece
    variant: embassy
    fen: rB2k4r/N4pp1bp/6p2n/2p5p1/7N2/5P4/PPP1P1PPb1/R2QK2B1R b KQkq - 0 16
    perft: [35, 1552]
    source: Fairy-Stockfish c19b5f6
  - name: embassy capture by King, capture by Chancellor
    variant: embassy
    fen: rnbqkc1bnr/pppApppppp/5a4/10/10/10/PPPPPPPPPP/RNBQKC1BNR b KQkq - 0 2
    perft: [6, 162, 6953]
    source: Fairy-Stockfish c19b5f6
  - name: embassy check by Queen
    variant: embassy
    fen: 1rbqkc1bnr/pppp2ppBp/4p5/5p1C2/10/3n1A1P1N/PPPKPPP1PP/RN1Q3B1R b - - 0 10
    perft: [39, 2282]
    source: Fairy-Stockfish c19b5f6
  - name: janus start
    variant: janus
    perft: [28, 782, 24747, 772074]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: janus position 1
    variant: janus
    fen: rB2k1b2r/bp2p3p1/p1j3qp2/3p1pP2p/1P8/1NpP1P1n1P/P1B1PQP1PN/R3K4R w KQkq f6 0 34
    perft: [55, 3217]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: janus position 2
    variant: janus
    fen: 6b1j1/3pk2p2/rnpj4p1/4p5/p6P1B/1PP1N1P2B/3PNP2r1/R3K4R w KQ - 2 24
    perft: [48, 2114, 95684]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: janus check by castling, castling queenside by White
    variant: janus
    fen: 6bn1r/2kp1p1p1p/1p1n1p4/1P8/1p1P1p1P2/9P/4B1P3/R3K2N1R w KQ - 1 26
    perft: [35, 684, 23272]
    source: Fairy-Stockfish c19b5f6
  - name: janus double check, en passant by Pawn
    variant: janus
    fen: 6r3/1kp3p2r/10/pP8/4Pp2B1/7PN1/P1K1NP2P1/1R4B3 w - a6 0 39
    perft: [40, 1118, 42794]
    source: Fairy-Stockfish c19b5f6
  - name: janus promotion to Archbishop, promotion to Bishop
    variant: janus
    fen: r2bk1b1jr/p2pnpp2p/1p4p3/2p1j5/3PP5/6N3/2PJ2P1pP/N2BKQB2R b Kkq - 1 15
    perft: [48, 2380]
    source: Fairy-Stockfish c19b5f6
  - name: janus castling queenside by Black, forbidden castling
    variant: janus
    fen: r3k4r/p1ppb1p2n/5p3R/1P8/10/1B3P2N1/P2KPP1PP1/R1N3B3 b kq - 0 23
    perft: [28, 1087, 30446]
    source: Fairy-Stockfish c19b5f6
  - name: janus castling kingside by Black, check by Queen
    variant: janus
    fen: r1n1k4r/3p1p3n/1p2Pp3p/1p5ppb/9P/P5P1B1/4BK2P1/q6NJR b kq - 0 25
    perft: [48, 1318]
    source: Fairy-Stockfish c19b5f6
  - name: janus castling kingside by White, pin
    variant: janus
    fen: r2bk5/1pppq1p3/3n5p/p7J1/7P2/7P2/PPb1P1PB1P/R2BK4R w KQq - 0 21
    perft: [39, 1452]
    source: Fairy-Stockfish c19b5f6
  - name: janus check by Pawn, check by Knight
    variant: janus
    fen: r8r/1p4pppp/p1p2p2n1/3k1N4/P7P1/2P6b/3P5K/R1N7 w - - 0 29
    perft: [24, 834, 20648]
    source: Fairy-Stockfish c19b5f6
  - name: janus answer to a check
    variant: janus
    fen: r1nbkqb1jr/1pJjpppppp/6n3/3p6/10/9P/PPPPPPPPP1/R1NBKQBNJR b KQkq - 0 5
    perft: [1, 28, 1478, 44838]
    source: Fairy-Stockfish c19b5f6
  - name: centaur start
    variant: centaur
    perft: [28, 784, 24490]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: centaur position 1
    variant: centaur
    fen: r1nbk1bn2/ppp3pp2/1c2p2cpr/3pP4p/6q1P1/CN5P1P/PPPPQPP3/R4KB2R w Q - 3 21
    perft: [43, 2637, 111904]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: centaur position 2
    variant: centaur
    fen: r4k1n1r/p2p2pp2/4b5/bp3pQ1pp/3P2B2c/CP4PPP1/P1P3KC1P/R5BN1R b kq - 1 26
    perft: [43, 2198, 87569]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: centaur double check, discovered check
    variant: centaur
    fen: 10/1P2k5/10/4N5/4R5/3p6/10/7K2 w - - 5 66
    perft: [30, 183, 5869, 32252]
    source: Fairy-Stockfish c19b5f6
  - name: centaur check by castling, castling kingside by Black
    variant: centaur
    fen: rcn1qk3r/1pbpp1p2p/2p3p3/p4p2P1/1P5Kb1/P3PP1n2/2P1P4P/RCNBQ1BN1R b kq - 1 16
    perft: [47, 1430]
    source: Fairy-Stockfish c19b5f6
  - name: centaur en passant by Pawn, castling kingside by White
    variant: centaur
    fen: r1c2k2cr/3p6/p2p2n3/1p3p1pPN/4P5/1N4P3/CPP1PP4/R2BQK3R w KQkq h6 0 21
    perft: [39, 1448]
    source: Fairy-Stockfish c19b5f6
  - name: centaur castling queenside by White, capture of a castling piece
    variant: centaur
    fen: r2b1k4/Qpp1pnp3/5p2p1/3p6/6P3/7cNp/1N2B2P2/R4K3R w KQq - 0 26
    perft: [45, 1762]
    source: Fairy-Stockfish c19b5f6
  - name: centaur castling queenside by Black, pin
    variant: centaur
    fen: r4k2cr/2cp6/3p6/ppQ2P1pnN/10/1N4P3/CPP1PP4/R2B3RK1 b kq - 1 24
    perft: [42, 1914]
    source: Fairy-Stockfish c19b5f6
  - name: centaur check by Centaur, capture by King
    variant: centaur
    fen: 10/10/4k1c3/4R5/9p/n2K6/10/10 b - - 8 64
    perft: [6, 96, 2284, 39352]
    source: Fairy-Stockfish c19b5f6
  - name: centaur check by Queen, capture by Bishop
    variant: centaur
    fen: rcnbqk1ncr/ppp1pbpppp/5p4/3p3B2/4P5/C5P3/PPPP1P1PPP/R1N1QKBNCR b KQ - 6 6
    perft: [36, 1602]
    source: Fairy-Stockfish c19b5f6
  - name: modern start
    variant: modern
    perft: [24, 576, 15831, 433729]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: modern position 1
    variant: modern
    fen: r3k3r/nb2pnp1p/1p1p1p3/qmp3M2/6b2/3PP1Q1P/6P1N/PPP2P1P1/R3K1B1R b KQkq - 5 25
    perft: [66, 2930]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: modern position 2
    variant: modern
    fen: r3k1b1r/pb1pp1ppp/1pq2p2n/n8/7mP/3M1P1P1/NP1PP4/P1PB2P1N/R3KQB1R w KQkq - 3 17
    perft: [42, 2308, 94932]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: modern check by castling, castling kingside by White
    variant: modern
    fen: r1b2m2r/pppp1k2p/2n5b/4p1p2/P8/2P6/6N2/1P1PP1PPP/RNB1K3R w KQ - 0 12
    perft: [30, 1190, 35767]
    source: Fairy-Stockfish c19b5f6
  - name: modern double check, discovered check
    variant: modern
    fen: 1Q4b1R/3k5/6n2/1ppBpp3/9/1P2PBP2/2PR3P1/9/2K6 w - - 1 31
    perft: [57, 725, 41080]
    source: Fairy-Stockfish c19b5f6
  - name: modern en passant by Pawn, check by Pawn
    variant: modern
    fen: r4qbr1/pbp2kppp/2n6/3ppP3/5n3/P7P/2N1P4/RP1B1Q1P1/4K1BNR w K e7 0 19
    perft: [34, 1350, 48917]
    source: Fairy-Stockfish c19b5f6
  - name: modern promotion to Archbishop, promotion to Bishop
    variant: modern
    fen: 9/9/3k5/P2P5/9/1K5P1/9/4p4/2n6 b - - 0 57
    perft: [14, 111, 1802, 12324]
    source: Fairy-Stockfish c19b5f6
  - name: modern castling queenside by Black, castling kingside by Black
    variant: modern
    fen: r3k3r/p1pqpp1b1/6p1p/1p1p3p1/9/3N5/P1B6/1PPPPPP2/R1B1K1Q1R b KQkq - 0 16
    perft: [34, 1115, 38760]
    source: Fairy-Stockfish c19b5f6
  - name: modern castling queenside by White, capture of a castling piece
    variant: modern
    fen: rnbqk2nr/pp1pppp1p/4m4/2p6/9/4P4/P8/1BPP1PPPP/R3KQBNR w KQkq - 0 7
    perft: [36, 1216, 44527]
    source: Fairy-Stockfish c19b5f6
  - name: modern forbidden castling, pin
    variant: modern
    fen: rnq1k3r/p1pbpp3/6Q1b/1p1p3Pp/5p1n1/P1P5P/N8/1P1PPP1P1/R1B1K1B1R b KQkq - 0 14
    perft: [36, 1653]
    source: Fairy-Stockfish c19b5f6
  - name: modern capture by Archbishop, answer to a check
    variant: modern
    fen: rq3mr2/p3ppp1p/p1b2kQ1n/2pp5/6B2/7P1/1P1P5/P1K1PPP1P/2R3BNR b - - 2 19
    perft: [4, 161, 6208]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor start
    variant: chancellor
    perft: [24, 576, 15896, 436656]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: chancellor position 1
    variant: chancellor
    fen: r1b1k2br/pp1pp1p1p/nq3n1pB/2p2pC2/P8/3cN2P1/3P5/QPP1PPP1P/R3K2BR w KQkq - 12 23
    perft: [57, 2615, 131232]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: chancellor position 2
    variant: chancellor
    fen: 2b4br/1p1pkpp2/7p1/7np/9/C2P2c2/9/1PPN1P1PP/RNB1K3R w KQ - 0 17
    perft: [38, 1514, 54599]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: chancellor check by castling, castling queenside by Black
    variant: chancellor
    fen: r3k3r/2n6/9/1pB1b1ppp/6R2/PP7/2N6/3KN3P/8b b kq - 0 27
    perft: [43, 1779]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor double check, discovered check
    variant: chancellor
    fen: 2kr3br/B1p6/1p1p1p1p1/4n1p1p/7P1/2P3P1K/6N1P/P2b1P3/4R4 b - - 2 24
    perft: [38, 1158, 42811]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor en passant by Pawn, pin
    variant: chancellor
    fen: 6B1r/1p1k5/1q1p5/5ppPp/6Q2/RP2P4/9/4b1K2/6C2 w - i7 0 37
    perft: [52, 1692]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor promotion to Bishop, promotion to Chancellor
    variant: chancellor
    fen: r1b1k2br/ppp4p1/n4n3/6p1p/3B5/P1P6/3P5/1P2N2pP/RN2K3R b KQkq - 0 15
    perft: [43, 1249]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor castling queenside by White, castling kingside by White
    variant: chancellor
    fen: rn1q1rk2/1bpp3p1/7n1/1p2pp2p/3b5/8Q/6PN1/1P1PNP1PP/R3K3R w KQ - 2 16
    perft: [51, 2438]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor castling kingside by Black, capture by King
    variant: chancellor
    fen: 2bBk3r/3qpppp1/pr3n2p/9/9/1P4P1P/9/P2PPP1P1/1RBQ1KNR1 b k - 0 18
    perft: [47, 1452]
    source: Fairy-Stockfish c19b5f6
  - name: chancellor capture by Knight, answer to a check
    variant: chancellor
    fen: 3r4r/p2p3k1/n2n2p2/4bp2p/9/PN3N2P/5PPK1/6P1B/1R7 w - - 3 33
    perft: [5, 207, 6769]
    source: Fairy-Stockfish c19b5f6
