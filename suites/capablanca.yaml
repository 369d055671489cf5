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
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "capablanca: en passant gives check", variant: capablanca, fen: 10/10/5Q4/K2PpP2c1/3pP2c2/b2q1k2q1/10/10 w - e6 0 2, perft: [23, 1465], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion discovers a check", variant: capablanca, fen: 2nq6/C3P3k1/5K4/10/10/10/3r6/10 w - - 0 1, perft: [26, 870], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling, a friend on Rook's target", variant: capablanca, fen: 5k1a1r/10/10/5c2n1/9A/2nP6/2p2Q4/3R1K3R b Kk - 1 1, perft: [45, 1030], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: Bishop move along a pin", variant: capablanca, fen: 2b7/10/5k4/5Bn3/6K3/10/5Q4/10 w - - 0 1, perft: [30, 389, 11777], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant off a pin while in check", variant: capablanca, fen: 5k3r/10/2q7/2Pp4q1/2K7/10/10/10 w k d6 0 2, perft: [5, 274, 1331], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: Knight move takes the checker", variant: capablanca, fen: 5K1N2/4pp4/2Q3c3/3P1P4/1Q1pP5/b2q1q4/6k3/10 w - - 1 2, perft: [5, 217, 9311], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion takes the checker", variant: capablanca, fen: 10/10/4K5/10/10/10/2p5p1/3Q5k b - - 1 1, perft: [13, 244, 3817], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant takes the checker", variant: capablanca, fen: 10/9k/10/pP3P4/1K8/10/10/10 w - a6 0 2, perft: [8, 45, 345], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: move stops one of two checks", variant: capablanca, fen: 10/p9/10/3P3k2/10/3q2K1R1/4r5/3Qa5 w - - 1 2, perft: [1, 39, 751], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant off a pin on a diagonal", variant: capablanca, fen: 10/6A3/10/10/3pPp4/2k7/10/2K7 b - e3 0 1, perft: [6, 109, 725], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling, an enemy in king's path", variant: capablanca, fen: r4kR2r/10/10/10/10/10/10/R4K4 b Qkq - 1 1, perft: [4, 98, 2404], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: King capture into check by a pinned piece", variant: capablanca, fen: r4kR2r/5r4/5C4/10/10/10/10/R4K4 b Qkq - 1 1, perft: [2, 58, 1460], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling gives check", variant: capablanca, fen: 3K1k3r/2c7/10/3Pp5/10/2q5A1/9b/10 b k - 1 2, perft: [54, 284, 13465], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant on the j-file", variant: capablanca, fen: 10/10/10/5c2Pp/9k/10/8P1/9K w - j6 0 2, perft: [6, 137, 675], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling through Knight's check", variant: capablanca, fen: 5k3r/1C8/8N1/10/10/5nB3/4K5/r8R b k - 1 2, perft: [36, 1742], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: double step off a pin on a rank", variant: capablanca, fen: 5K4/k3p2C2/6Q3/3P1P4/1Q1pP5/b1Aq1q4/10/10 b - - 0 2, perft: [35, 2397], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling, an enemy on Rook's target", variant: capablanca, fen: r4k4/10/4P5/10/10/10/10/R4K1q1R w KQq - 0 2, perft: [3, 96, 2241], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant keeps the king shielded", variant: capablanca, fen: 1rq7/10/6k3/1pP7/10/10/10/1K8 w - b6 0 2, perft: [7, 219, 1239], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant along a pin", variant: capablanca, fen: 7b2/1B8/10/6R3/4pP4/10/10/1K5k2 b - f3 0 1, perft: [13, 339, 4169], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant exposes the king on a rank", variant: capablanca, fen: 1rq7/10/P5k3/KpP2r4/10/10/10/10 w - b6 0 2, perft: [3, 115, 816], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion off a pin on a rank", variant: capablanca, fen: 2nq6/2c1P1K3/10/10/10/10/3r6/2k7 w - - 0 1, perft: [5, 250, 2540], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion off a pin on a file", variant: capablanca, fen: 2nqr5/4P5/k9/10/4K5/10/3r6/10 w - - 0 1, perft: [5, 195, 1636], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion on the j-file", variant: capablanca, fen: 5k3r/10/10/10/3pPp4/10/8p1/5K3R b Kk e3 0 1, perft: [32, 355, 8854], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling through Pawn's check", variant: capablanca, fen: 6k2r/10/10/10/3pPp4/10/8p1/5K3R w K - 1 2, perft: [16, 325, 4399], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: double step discovers a check", variant: capablanca, fen: 1K8/2p7/10/10/10/6b3/10/k9 b - - 0 1, perft: [15, 64, 966], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion off a pin while in check", variant: capablanca, fen: 10/10/4K5/10/10/7B2/8p1/3Q5k b - - 1 1, perft: [1, 40, 311], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant leaves the king in check", variant: capablanca, fen: 5K4/10/10/3PpP4/3pP2c2/b2q6/9k/10 w - e6 0 2, perft: [5, 248, 1288], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: promotion takes a castling Rook", variant: capablanca, fen: 5k3r/10/10/10/3pPp4/10/8p1/5K3R b Kk e3 0 1, perft: [32, 355, 8854], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: Rook moves and returns", variant: capablanca, fen: 3K1k3r/10/10/10/10/10/10/10 b k - 1 1, perft: [14, 41, 747, 4063, 80312], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling after a spare Rook moves", variant: capablanca, fen: 3r1k3r/10/10/10/10/10/6K3/10 b k - 2 2, perft: [27, 192, 5791], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: castling after a check is over", variant: capablanca, fen: r4kR2r/10/3K6/10/10/10/10/10 b kq - 1 1, perft: [3, 37, 940], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on b, Rook on c", variant: caparandom, fen: rk2b3Q1/10/10/10/10/10/10/RKR7 w CAa - 0 1, perft: [43, 433], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on b", variant: caparandom, fen: kr8/10/b9/6p3/Ppa7/1A8/10/KRc7 b Bb a3 0 1, perft: [50, 607], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: promotion along a pin", variant: caparandom, fen: 9q/6A1Pq/9B/3pP5/5K4/10/1k8/10 w - d6 0 2, perft: [29, 713], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and h", variant: caparandom, fen: 10/2k7/10/10/6A3/4p5/10/K5aR2 w H - 0 1, perft: [34, 468], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on j", variant: caparandom, fen: 10/1C4B3/8k1/10/10/10/10/K8R w J - 1 2, perft: [45, 150], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on e", variant: caparandom, fen: 10/2k7/10/10/10/10/3P6/K3R5 w E - 1 2, perft: [21, 155], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and c", variant: caparandom, fen: 7kr1/10/10/1Pp7/1P7q/10/10/2R4KR1 w ICi c6 0 2, perft: [22, 697], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and h", variant: caparandom, fen: 7rkr/7N2/9R/10/2p7/2b7/10/4c2RK1 b Hjh - 1 1, perft: [38, 1040], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on b", variant: caparandom, fen: 1rk3r3/2q7/10/10/10/6B3/2A5p1/1RK3R3 w GBgb - 1 2, perft: [29, 1358], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and b", variant: caparandom, fen: 1r3kr3/6b2P/5n4/7pA1/10/10/10/4RK4 b gb - 1 2, perft: [24, 754], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on c", variant: caparandom, fen: 2rkr5/10/10/10/7P2/10/7b2/R2K6 b ec - 1 1, perft: [36, 393], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files d and f", variant: caparandom, fen: 10/6B3/7P2/5p1QPp/9k/10/10/RR1K1R1c2 w FA j6 0 2, perft: [49, 606], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant off a pin while in check", variant: caparandom, fen: 10/7pK1/10/9k/8Pp/3p5R/10/8c1 b - i3 0 1, perft: [3, 34, 710], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through King's check", variant: caparandom, fen: 1r1k5r/3p2K3/10/3p6/10/9c/10/10 b jb - 0 1, perft: [44, 199], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on a", variant: caparandom, fen: r2Nk2r2/10/10/10/8b1/6P3/10/R3K3R1 w IAa - 1 2, perft: [27, 842], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and g", variant: caparandom, fen: 1r3kr3/1R4b2C/5n4/7pP1/10/10/10/5K4 b gb - 1 2, perft: [20, 610], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and f", variant: caparandom, fen: r2Nkr4/10/2b7/3pPR4/10/10/5N4/4KR1r2 b Ffa - 1 2, perft: [36, 847], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and a", variant: caparandom, fen: r5k2r/6P3/10/10/10/10/4B5/R4K4 b ja - 1 1, perft: [24, 535], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: promotion discovers a check", variant: caparandom, fen: 6kc1C/p7Q1/3K4a1/10/10/8p1/1P5p2/4c1C1a1 b - - 1 2, perft: [13, 363], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and g", variant: caparandom, fen: 5br1k1/3P6/10/10/10/5P4/4r5/6R1KR w JGg - 0 1, perft: [30, 981], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files c and j", variant: caparandom, fen: 2k6r/10/10/5q4/10/9b/5N2B1/R1Kr5R w JAj - 0 2, perft: [4, 121, 3674], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and c", variant: caparandom, fen: 2r1k3r1/10/10/10/10/8p1/2p7/3RK3R1 b Iic - 1 1, perft: [33, 558], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and j", variant: caparandom, fen: 7k1r/10/10/10/10/6P3/4p5/3R3KQR w JDj - 0 1, perft: [34, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: promotion off a pin on a file", variant: caparandom, fen: 10/5p2QC/10/10/6K3/7Rp1/1P5p1Q/4c2kC1 b - - 1 2, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and g", variant: caparandom, fen: 3rk1r3/10/10/10/Pp5r2/10/10/4K1R3 b Ggd a3 0 1, perft: [42, 556], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and c", variant: caparandom, fen: 2r2k2r1/10/10/K3p2c2/4pP4/3R6/1p8/10 b ic f3 0 1, perft: [56, 1169], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and i", variant: caparandom, fen: 2r2k2r1/10/10/4p5/4p5/10/1p3P4/5K1R2 b ic - 1 1, perft: [34, 477], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files g and d", variant: caparandom, fen: 6kr2/7n2/10/10/7P2/10/10/3R1aKR1n w HDh - 0 1, perft: [20, 478], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and b", variant: caparandom, fen: 4rCBk2/4R5/10/10/10/6B3/4p5/1R5KR1 w IB - 1 2, perft: [73, 744], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and g", variant: caparandom, fen: 6rk1r/10/10/p5p3/10/10/10/4a1RK2 w Gjg - 0 2, perft: [9, 304, 4236], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: promotion stops one of two checks", variant: caparandom, fen: 10/5p2Q1/5P4/10/10/8pk/1P5p2/4c2ACK b - - 1 2, perft: [1, 39, 728], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and b", variant: caparandom, fen: kr8/10/b9/6p3/Pp8/1A8/10/KR8 b Bb a3 0 1, perft: [22, 545], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and f", variant: caparandom, fen: 7k1r/10/5b4/6Q3/10/10/10/1A2rR1K1R w JFj - 0 1, perft: [54, 1277], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files c and i", variant: caparandom, fen: r1k5r1/7p2/10/10/10/10/10/R1KR6 b Aia - 1 1, perft: [27, 614], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant leaves the king in check", variant: caparandom, fen: 10/7pK1/5N4/5k4/8Pp/3p6/2c7/8cA b - i3 0 1, perft: [9, 186, 6625], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and a", variant: caparandom, fen: r4kr3/10/10/9N/1p8/10/10/2KR4b1 b ga - 1 1, perft: [35, 637], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files d and j", variant: caparandom, fen: r2k1a3r/10/5q4/10/9N/6P3/2K7/9R b ja - 1 1, perft: [62, 1118], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files b and f", variant: caparandom, fen: rk3r2A1/10/10/5p1Pp1/3q6/P9/10/R1K2R4 b fa - 1 2, perft: [49, 942], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: double step discovers a check", variant: caparandom, fen: 10/1r3p3K/10/10/5Q4/8p1/2k4pC1/4c5 b - - 1 2, perft: [38, 1432], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on g, Rook on f", variant: caparandom, fen: 5rk2r/10/10/10/10/10/3b2p3/1R4K2R b Jjf - 1 1, perft: [37, 763], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and f", variant: caparandom, fen: k4r4/10/4b3q1/10/10/3N6/10/K4R4 b Ff - 2 2, perft: [51, 1174], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and h", variant: caparandom, fen: c5kr2/10/10/10/1Pp7/3n6/10/6KR2 b Hh b3 0 1, perft: [36, 397], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: legal en passant on the king's rank", variant: caparandom, fen: 4n5/10/10/2q1kPp2K/10/10/2c7/3B6 w - g6 0 2, perft: [14, 659], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files c and h", variant: caparandom, fen: 2k4r2/5p4/10/10/1B6P1/1P8/10/R1K4R2 b HAh - 0 1, perft: [20, 685], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on f, Rook on h", variant: caparandom, fen: 4rk4/10/10/10/10/10/10/2A2K1R2 w He - 0 1, perft: [27, 375], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant exposes the king on a rank", variant: caparandom, fen: 4n5/7Q2/10/2q2Pp2K/3a3P2/9R/2c7/1k1B6 w - g6 0 2, perft: [43, 2422], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and a", variant: caparandom, fen: r7kr/10/10/4Q5/10/10/10/R7K1 b Aja - 0 1, perft: [25, 1035], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on a", variant: caparandom, fen: 1r6kr/10/10/4Q5/10/10/10/R7K1 w Aj - 1 2, perft: [46, 996], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and d", variant: caparandom, fen: k2r6/10/10/10/10/10/10/K2R6 w Dd - 0 1, perft: [18, 284], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files d and g", variant: caparandom, fen: 1r1k2r3/10/10/pP8/10/10/10/1R1K2R3 w GBgb a6 0 2, perft: [25, 533], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant along a pin", variant: caparandom, fen: 1b8/6A1P1/10/3pP5/3k1K4/10/10/10 w - d6 0 2, perft: [24, 180], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and d", variant: caparandom, fen: 3rk3r1/10/10/2a7/pPp7/10/10/3RK3R1 b IDid b3 0 1, perft: [45, 960], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on j", variant: caparandom, fen: 1r1k5r/3p6/7K2/3p6/10/9c/10/10 b jb - 0 1, perft: [45, 273], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and d", variant: caparandom, fen: 3r1k2qR/10/10/10/10/10/10/3R1K4 w Dd - 1 2, perft: [24, 502], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on d", variant: caparandom, fen: 3r4kr/10/10/10/10/10/10/8KR b Jjd - 0 1, perft: [26, 242], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files f and b", variant: caparandom, fen: 1rC2kr3/6b3/5n4/7pP1/10/10/10/1R3K4 b Bgb - 1 2, perft: [3, 83, 2024], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on g", variant: caparandom, fen: 1r1k2r3/10/10/pP4b3/10/10/10/1R1K2R3 w GBgb a6 0 2, perft: [20, 620], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files i and a", variant: caparandom, fen: 1r6kr/10/10/4Q5/10/10/10/R3B3K1 w Aj - 1 2, perft: [49, 1061], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on b", variant: caparandom, fen: 1r2k5/10/3pq5/9r/4Q3pP/10/10/1R2K1R3 b GBb j3 0 1, perft: [35, 1034], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and g", variant: caparandom, fen: k5r3/10/10/10/10/10/10/K5R3 w Gg - 0 1, perft: [18, 284], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on j", variant: caparandom, fen: 2k6r/10/10/10/8b1/10/R9/2K6R b Jj - 2 2, perft: [28, 882], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files d and e", variant: caparandom, fen: 2rkr5/10/10/10/7P2/10/4Q2b2/R2K6 b ec - 1 1, perft: [33, 1103], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on a", variant: caparandom, fen: 10/1k8/10/10/10/n9/10/R6K2 w A - 0 1, perft: [14, 154, 2684], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files d and f", variant: caparandom, fen: 3k1r4/10/10/10/8P1/10/9R/1R1K1R4 w FBf - 0 1, perft: [44, 650], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on d", variant: caparandom, fen: 3r3kr1/10/10/5p4/2P1Q5/10/2PBA5/3R3K2 w Did - 0 1, perft: [55, 1164], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on h", variant: caparandom, fen: r3k5/10/10/2PpP5/10/10/10/4K2R2 w Ha d6 0 2, perft: [21, 331], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant takes the checker", variant: caparandom, fen: 10/7pk1/10/3PpP4/5K4/10/10/2A7 w - e6 0 2, perft: [9, 67, 1207], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on f", variant: caparandom, fen: 2k2r4/10/10/10/10/10/10/R1K7 b Af - 0 1, perft: [19, 250], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling Rook exposes the king", variant: caparandom, fen: Cr2k5/10/3pq5/9r/4Q3pP/8q1/10/1R2K1R3 b GBb j3 0 1, perft: [46, 1610], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files b and e", variant: caparandom, fen: rk2rA4/8p1/10/10/10/2B7/10/RK2R5 w EAea - 0 1, perft: [47, 954], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on i", variant: caparandom, fen: 10/10/10/Pp8/10/3k6/10/3K4R1 w I b6 0 2, perft: [17, 98, 1815], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files b and e", variant: caparandom, fen: rk3A4/8p1/10/10/10/2B7/10/RKQ1R5 w EAa - 0 1, perft: [54, 560], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files c and e", variant: caparandom, fen: 2k1r5/10/10/10/10/10/10/R1K1R4b b EAe - 0 1, perft: [24, 595], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and a", variant: caparandom, fen: 7r2/1k8/10/10/10/n6n2/10/R6K2 w A - 0 1, perft: [11, 328], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files b and f", variant: caparandom, fen: rk3r4/10/10/5p1Pp1/3q6/P9/10/RK3R4 w FAfa i6 0 2, perft: [19, 954], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and d", variant: caparandom, fen: 3rQ2kr1/10/10/5p4/2P7/10/2PBA5/3R3K2 b Did - 1 1, perft: [3, 146, 3041], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on i", variant: caparandom, fen: k7r1/10/10/10/2p4pP1/10/10/K7R1 b Ii i3 0 1, perft: [19, 274], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on g", variant: caparandom, fen: Rr2k5/10/4q5/3p5r/4Q3pP/10/10/4K1R3 w Gb - 0 2, perft: [29, 651], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files c and f", variant: caparandom, fen: 2k2r4/10/10/10/10/10/10/2K3R3 b f - 1 1, perft: [18, 305], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files g and a", variant: caparandom, fen: ra4k3/10/10/10/3A6/10/2P3Kn2/2c1N3R1 b a - 2 2, perft: [34, 1156], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, an enemy in Rook's path", variant: caparandom, fen: rQ1k3r2/10/10/10/10/10/10/N2K3R2 b Hha - 0 1, perft: [3, 101, 2223], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on h", variant: caparandom, fen: 7rk1/7N1r/9R/10/2p7/10/10/7RK1 w Hh - 2 2, perft: [37, 630], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and f", variant: caparandom, fen: 5r1k1r/1P8/10/9q/7B2/10/7b2/5R1K2 w Fjf - 1 2, perft: [32, 1482], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on e", variant: caparandom, fen: 4r2k2/5c4/9p/P9/10/10/4r5/a3R2KR1 b IEe - 0 1, perft: [60, 1045], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and g", variant: caparandom, fen: 6rkr1/10/2p7/10/10/10/10/6RKR1 w IGig - 0 1, perft: [22, 433], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant off a pin on a diagonal", variant: caparandom, fen: 10/7p2/6q3/3PpP4/8k1/10/2K7/2A7 w - e6 0 2, perft: [23, 632], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and d", variant: caparandom, fen: 3r2k3/10/10/10/10/10/10/3R2KR2 b HDd - 0 1, perft: [15, 343], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on g", variant: caparandom, fen: 10/10/10/10/10/10/k9/2K3R3 w G - 0 1, perft: [17, 49, 881], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files g and j", variant: caparandom, fen: 10/10/p9/4Pp4/10/10/10/3k2K1NR w J f6 0 2, perft: [17, 110, 2162], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files d and i", variant: caparandom, fen: 10/10/10/Pp1a2B3/1r8/3k6/10/3K4R1 w I b6 0 2, perft: [29, 1009], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on f", variant: caparandom, fen: r3kr4/10/2b7/2PpPR4/10/10/5N4/4KR4 w Ffa d6 0 2, perft: [26, 675], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and i", variant: caparandom, fen: k7r1/10/10/10/2pR3pP1/10/10/K7R1 b Ii i3 0 1, perft: [18, 480], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and b", variant: caparandom, fen: 1r2n1k3/10/10/10/10/10/7n2/1R4K3 w Bb - 0 1, perft: [16, 354], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files e and f", variant: caparandom, fen: r3kr4/1N8/2b7/3pPR4/10/10/5N4/4KR1r2 w Ffa d6 0 2, perft: [26, 833], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on h", variant: caparandom, fen: r2k6/10/10/4Pp4/5P4/10/10/3K3R2 w Ha f6 0 2, perft: [20, 283], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on g, Rook on d", variant: caparandom, fen: 3r2k1r1/10/10/10/8R1/10/10/6K3 b id - 1 1, perft: [24, 454], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on b, Rook on f", variant: caparandom, fen: rk3r4/10/10/5p1Pp1/3q6/P9/10/R1K2R4 b fa - 1 2, perft: [51, 704], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files c and g", variant: caparandom, fen: 10/10/10/10/10/10/k9/2K3RQ2 w G - 0 1, perft: [31, 80, 3150], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files g and b", variant: caparandom, fen: 1r4k3/10/10/10/10/10/10/1R2R1K3 w Bb - 0 1, perft: [25, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on b", variant: caparandom, fen: 1r6k1/10/6P3/10/5b4/10/7c1R/8K1 b b - 1 1, perft: [50, 334], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and a", variant: caparandom, fen: r6k2/10/5R4/5Pp3/6R3/6P3/10/R4N1K2 w Aa g6 0 2, perft: [41, 651], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on b, Rook on e", variant: caparandom, fen: rk2rA4/8p1/10/10/10/2B7/4R5/RK2R5 w EAea - 0 1, perft: [56, 1105], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and i", variant: caparandom, fen: k2R4r1/10/10/10/2p4p2/10/8P1/K7R1 b Ii - 1 1, perft: [3, 71, 1256], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on f", variant: caparandom, fen: k4r4/10/4b3q1/10/10/10/1N8/K8R b f - 2 2, perft: [52, 964], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on i", variant: caparandom, fen: 2k5r1/10/4K5/10/10/10/10/10 b i - 1 1, perft: [18, 113, 2177], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files d and b", variant: caparandom, fen: 1rNk6/10/8p1/10/10/10/10/1RK2R4 b b - 1 1, perft: [14, 317], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files e and h", variant: caparandom, fen: r3k5/3p6/10/2P1P5/10/10/10/4K1cR2 w Ha - 1 2, perft: [3, 87, 1272], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files b and h", variant: caparandom, fen: 1k5r2/10/10/10/10/10/r9/RK5R2 w HAh - 1 2, perft: [18, 537], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: en passant keeps the king shielded", variant: caparandom, fen: 3k3K2/p9/10/1a8/3Pp5/4P5/10/3C6 b - d3 0 1, perft: [22, 419], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on f", variant: caparandom, fen: 6Bk1r/8r1/5b4/6Q3/10/10/6A3/1A3R1K1R w JFj - 0 1, perft: [78, 2321], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and f", variant: caparandom, fen: 5r2kr/10/10/10/Pp8/10/9C/2N2R2KR b JFjf a3 0 1, perft: [26, 887], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files f and i", variant: caparandom, fen: 5kB1r1/10/3ab5/10/10/5P4/10/R4K3R b Ai - 1 1, perft: [46, 1290], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on c, Rook on e", variant: caparandom, fen: 2k1r5/P3p5/10/10/10/10/10/R1K1R4b b EAe - 0 1, perft: [19, 571], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files f and h", variant: caparandom, fen: 4rk4/10/10/10/10/10/10/2A2KBR2 w He - 0 1, perft: [33, 442], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files f and d", variant: caparandom, fen: 5k2qR/10/10/10/10/10/8r1/2bR1K4 w D - 1 2, perft: [19, 616], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on b, Rook on i", variant: caparandom, fen: 1k6r1/R9/10/10/10/10/5r4/1K8 b i - 1 1, perft: [33, 541], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files c and e", variant: caparandom, fen: 2k1r1R3/P3p5/10/10/10/10/10/R1K1R4b b EAe - 0 1, perft: [15, 615], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files b and i", variant: caparandom, fen: 1k6r1/R9/1B8/10/10/10/5r4/1K4n1r1 b i - 1 1, perft: [42, 933], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and e", variant: caparandom, fen: 3nr2k2/5c4/9p/P9/7c2/7p2/4r5/a3R2KR1 b IEe - 0 1, perft: [78, 1365], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and e", variant: caparandom, fen: 4r3k1/10/10/7Pp1/4R2a2/10/10/4R3K1 w Ee i6 0 2, perft: [27, 883], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on c", variant: caparandom, fen: 2r1k5/4q3p1/10/10/6K3/5R4/10/10 b c - 0 1, perft: [39, 656], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files f and c", variant: caparandom, fen: 2rR1k2r1/10/10/K3p2c2/4p5/10/1p3P4/10 b ic - 1 1, perft: [4, 67, 3363], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files d and h", variant: caparandom, fen: r2k3r1N/7P2/10/3Pp5/6n3/10/10/3K1C1R2 w Hha e6 0 2, perft: [29, 783], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on e, Rook on j", variant: caparandom, fen: 4k4r/10/C9/2PpP5/N9/p9/10/4K4R w Jj d6 0 2, perft: [39, 568], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and d", variant: caparandom, fen: k2r6/4A5/10/2PpP5/10/10/10/K2Rr5 w Dd d6 0 2, perft: [24, 499], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and b", variant: caparandom, fen: 1r6k1/10/6P3/10/5b4/8N1/7c1R/4R3K1 b b - 1 1, perft: [49, 858], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files i and b", variant: caparandom, fen: 1r2R3k1/10/6P3/10/5b4/8N1/7c2/8KR b Jb - 1 1, perft: [3, 45, 1804], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files e and i", variant: caparandom, fen: 3Nk2Br1/10/10/10/8b1/6P3/10/R3K3R1 b IAi - 0 1, perft: [17, 615], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and b", variant: caparandom, fen: 1r2k5/3Cp5/3pq5/9r/4Q3pP/10/10/1R2K1R3 b GBb j3 0 1, perft: [47, 2177], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on f", variant: caparandom, fen: 5r2k1/10/10/10/Pp8/1P8/9C/2N5KR b Jf a3 0 1, perft: [19, 462], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files b and h", variant: caparandom, fen: 1k8/10/10/10/10/10/r9/RK5RC1 w HA - 1 2, perft: [27, 483], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on d, Rook on f", variant: caparandom, fen: r2k6/10/10/1pP7/2P7/10/10/R2K1R4 w FAa b6 0 2, perft: [31, 452], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and h", variant: caparandom, fen: k6r2/b9/10/10/10/10/10/K6R2 b Hh - 0 1, perft: [24, 370], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files h and b", variant: caparandom, fen: 1r3CBk2/10/10/10/10/10/10/1R2q2KR1 w IBb - 0 2, perft: [5, 158, 6037], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files e and b", variant: caparandom, fen: 1r1Ck5/r3p5/3pq5/10/4Q3p1/10/9P/1R2K1R3 b GBb - 1 1, perft: [2, 68, 2653], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and i", variant: caparandom, fen: 4r1k1r1/6P3/4p5/10/10/10/10/R5K3 b ie - 1 1, perft: [19, 326], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and j", variant: caparandom, fen: 3rk5/5q4/p9/1pP7/10/10/10/4K4R w Jd b6 0 2, perft: [14, 548], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on c", variant: caparandom, fen: 7kr1/10/10/1Pp7/1P8/10/10/2R4KR1 w ICi c6 0 2, perft: [25, 286], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on b", variant: caparandom, fen: 7k1r/10/10/5p4/10/10/10/1R5K1R w JBj - 0 2, perft: [28, 353], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files g and e", variant: caparandom, fen: 4r1kr2/10/4N5/10/10/10/10/4RcK1A1 w Ehe - 1 2, perft: [3, 71, 1785], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on h", variant: caparandom, fen: 10/2k7/10/10/10/4p5/10/K6R2 w H - 0 1, perft: [19, 153, 2810], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on a, Rook on d", variant: caparandom, fen: k2r6/3a6/10/10/10/10/10/K2R6 w Dd - 0 1, perft: [18, 493], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and c", variant: caparandom, fen: 1k1n6/10/4p5/2p7/10/10/10/K1R1c5 w C - 0 2, perft: [6, 115, 1261], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files i and f", variant: caparandom, fen: 4Ar2k1/10/10/10/Pp8/1P8/9C/2N5KR b Jf a3 0 1, perft: [14, 473], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on i, Rook on c", variant: caparandom, fen: 10/10/k9/10/10/10/10/2R5KR w JC - 1 2, perft: [27, 120], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and j", variant: caparandom, fen: 10/1C4B3/8k1/10/10/10/10/Kb7R w J - 1 2, perft: [43, 433], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files a and f", variant: caparandom, fen: k1a2r4/10/4b3q1/10/10/10/1N8/K8R b f - 2 2, perft: [55, 1023], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files a and j", variant: caparandom, fen: 10/1C4Bk2/10/10/4b5/10/10/K8R w J - 1 2, perft: [43, 577], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files b and c", variant: caparandom, fen: rk2b3Q1/10/10/10/10/10/1b8/RKR7 w CAa - 0 1, perft: [42, 751], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files i and d", variant: caparandom, fen: 3r4kr/5N4/10/10/10/10/3p6/8KR b Jjd - 0 1, perft: [28, 392], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: blocked castling, files i and d", variant: caparandom, fen: 2Qr4kr/3n6/10/10/10/10/10/8KR b Jjd - 0 1, perft: [22, 504], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files d and h", variant: caparandom, fen: r2k3r2/10/10/10/10/10/10/3K3R2 w Hha - 0 1, perft: [17, 410], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and a", variant: caparandom, fen: r2Nk3r1/10/10/7b2/10/6P3/10/R3K3R1 w IAia - 1 2, perft: [29, 918], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on g, Rook on b", variant: caparandom, fen: 1r4k3/4p5/9A/10/7Pp1/4P5/10/1R4KR2 b HBb h3 0 1, perft: [20, 563], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files g and f", variant: caparandom, fen: 5rk2r/10/10/10/10/10/10/5RK2R w JFjf - 0 1, perft: [25, 535], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on h, Rook on g", variant: caparandom, fen: 6rk1r/10/10/p5p3/10/10/10/6RK2 w Gjg - 0 2, perft: [15, 352], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on g, Rook on a", variant: caparandom, fen: r5k3/10/10/10/10/2P7/10/2c1N1K1R1 b Ia - 0 2, perft: [28, 426], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files e and h", variant: caparandom, fen: r3k5/10/6c3/2PpP5/10/10/10/4K2R2 w Ha d6 0 2, perft: [20, 759], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files h and e", variant: caparandom, fen: 4r2k2/5c4/9p/P9/10/10/10/a3R2KR1 b IEe - 0 1, perft: [46, 1074], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on f, Rook on d", variant: caparandom, fen: 5k2qR/10/10/10/10/10/8r1/3R1K4 w D - 1 2, perft: [22, 547], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files c and j", variant: caparandom, fen: 2k6r/10/10/10/8b1/10/10/R1K6R w JAj - 1 2, perft: [27, 668], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling through check, files f and h", variant: caparandom, fen: r1B2k1r2/10/10/1Pp6r/10/3R6/10/5K1R2 w Hha c6 0 2, perft: [42, 1461], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: capture of a castling Rook", variant: caparandom, fen: r2k6/1K8/9C/10/10/10/10/10 w a - 0 1, perft: [23, 207], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: promotion takes a castling Rook", variant: caparandom, fen: r2k3r2/1P8/10/10/10/10/10/3K3R2 w Hha - 0 1, perft: [29, 516], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: Rook moves and returns", variant: caparandom, fen: 10/10/10/10/10/10/k9/2K3R3 w G - 0 1, perft: [17, 49, 881, 3189, 61832], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling after a spare Rook moves", variant: caparandom, fen: 1r4k3/10/10/10/10/10/10/1R2R1K3 w Bb - 0 1, perft: [25, 369, 10081], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling after a check is over", variant: caparandom, fen: r4kRr2/10/10/10/10/10/10/5K4 b a - 0 1, perft: [4, 46, 1214], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: promotion along a pin", variant: gothic, fen: 5b4/4P1n3/3K6/10/2k7/10/10/10 w - - 0 1, perft: [10, 127, 1995], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: double step gives check", variant: gothic, fen: 6K1kr/5p3n/10/3q6/10/10/10/10 b - - 0 1, perft: [33, 73, 2407], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant off a pin while in check", variant: gothic, fen: 10/10/10/3kB5/2Pp6/10/10/1K1Q6 b - c3 0 1, perft: [6, 203, 973], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant along a pin", variant: gothic, fen: 3Ra5/q9/10/4k1pP2/4n5/2q1C4K/10/10 w - g6 0 2, perft: [23, 1058], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant discovers a check", variant: gothic, fen: 5K4/4N5/10/3C1pP1k1/10/5q4/10/10 w - f6 0 2, perft: [30, 883], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: Rook move along a pin", variant: gothic, fen: 2Q7/10/2Q7/2q2R3K/10/10/2k7/10 w - - 2 2, perft: [47, 471], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling, an enemy on king's target", variant: gothic, fen: r4k4/4c5/10/10/10/7b2/6P3/R4K2nR w KQq - 0 1, perft: [22, 972], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling through Pawn's check", variant: gothic, fen: r4k3r/10/2C7/10/10/10/n7p1/R2a1K3R w KQkq - 0 1, perft: [41, 1674], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant exposes the king on a rank", variant: gothic, fen: 10/10/1K8/10/3C1Pp1k1/3N6/10/10 b - f3 0 1, perft: [9, 288, 2029], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant off a pin on a diagonal", variant: gothic, fen: 3R6/q9/8K1/4k1pP2/6q3/10/10/10 w - g6 0 2, perft: [20, 937], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant takes the checker", variant: gothic, fen: 10/10/10/3kB5/2Pp6/10/10/1K8 b - c3 0 1, perft: [7, 105, 638], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling, an enemy in Rook's path", variant: gothic, fen: rC3k3r/10/10/10/10/10/n7p1/R2a1K3R b KQkq - 1 1, perft: [4, 125, 5450], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: legal en passant on the king's rank", variant: gothic, fen: 10/10/10/8b1/3C1Pprk1/3N6/10/4K5 b - f3 0 1, perft: [20, 395], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: promotion on the j-file", variant: gothic, fen: 5k3r/3n6/10/10/10/10/8p1/R1B2K3R b KQk - 0 1, perft: [33, 794], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant on the a-file", variant: gothic, fen: 10/10/1k2P5/7P2/Pp3K4/10/2p7/10 b - a3 0 1, perft: [15, 148, 2334], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling Rook crosses an attack", variant: gothic, fen: r4k3r/10/10/9R/10/10/n6B2/R2a1K4 b Qkq - 1 1, perft: [38, 1200], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant leaves the king in check", variant: gothic, fen: 3R6/q6K2/10/4k1pP2/10/10/10/10 w - g6 0 2, perft: [7, 195, 3222], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant by either of two pieces", variant: gothic, fen: r4k4/10/9P/7p2/1pPp6/10/10/R3CK3R b KQq c3 0 1, perft: [19, 674], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: promotion takes a castling Rook", variant: gothic, fen: 5k3r/3n6/10/10/10/10/8p1/R1B2K3R b KQk - 0 1, perft: [33, 794], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling after one Rook is taken", variant: gothic, fen: r4k1r1r/10/10/10/10/10/10/R4K3R w KQkq - 0 1, perft: [27, 817], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling after a spare Rook moves", variant: gothic, fen: 5k3r/10/7K2/10/10/10/1r8/10 b k - 0 1, perft: [31, 187, 6060], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: castling after a check is over", variant: gothic, fen: 5k1A2/10/10/10/10/10/10/r4K3R w K - 1 2, perft: [4, 61, 1771], source: Fairy-Stockfish c19b5f6}
  - {name: "gothic: en passant removes its victim", variant: gothic, fen: 10/10/10/3k6/2Pp6/10/10/1K8 b - c3 0 1, perft: [8, 44, 321], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: Archbishop move along a pin", variant: embassy, fen: 4K4B/8a1/10/2R1Pp4/5kp3/10/p2p6/2A7 b - - 1 2, perft: [21, 444], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: Queen move along a pin", variant: embassy, fen: 4k4r/10/10/10/10/10/10/Rc1QK5 w Qk - 0 1, perft: [13, 314], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: promotion off a pin on a rank", variant: embassy, fen: 4K5/10/10/2R1Pp4/6p3/4pa4/k2pR5/2A7 b - - 1 2, perft: [2, 58, 1499], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: legal en passant on the king's rank", variant: embassy, fen: 2q7/7r2/10/K1R1Ppkr2/6p3/4qaN3/10/10 w - f6 0 2, perft: [23, 1422], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: Chancellor move along a pin", variant: embassy, fen: r3k5/10/1q7P/10/1p1pq4Q/4C5/2P7/R3K4R w KQq - 2 2, perft: [42, 1398], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant off a pin on a diagonal", variant: embassy, fen: 10/3q1k4/10/pP8/K9/10/10/10 w - a6 0 2, perft: [3, 89, 438], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: King capture out of double check", variant: embassy, fen: r4K1R1r/R3n2Ak1/4a5/10/10/10/10/10 w - - 1 2, perft: [1, 41, 1163], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant along a pin", variant: embassy, fen: 5K4/10/10/2PpP5/9k/q9/6P3/10 w - d6 0 2, perft: [10, 256, 2177], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling Rook crosses an attack", variant: embassy, fen: 1kr7/10/8qP/10/1pPp6/6p3/10/R3K4R w KQ - 1 2, perft: [23, 910], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant leaves the king in check", variant: embassy, fen: 2q7/K6r2/10/2R1Ppk3/6p3/4qa4/1A8/10 w - f6 0 2, perft: [1, 70, 792], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling, an enemy in Rook's path", variant: embassy, fen: rRN1k4r/10/10/10/10/10/10/R3K3rR w KQkq - 0 2, perft: [4, 144, 5122], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling, a friend in Rook's path", variant: embassy, fen: 4k5/10/9P/7p2/rp1p6/10/2P7/R3K3CR w KQ - 2 2, perft: [32, 459], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant on the j-file", variant: embassy, fen: 10/10/10/5K2Pp/2p7/4k5/10/10 w - j6 0 2, perft: [8, 69, 561], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling through Knight's check", variant: embassy, fen: r3k4r/10/10/10/10/10/n9/R3K4R w KQkq - 0 1, perft: [21, 546], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling through Rook's check", variant: embassy, fen: rc2k5/6P3/9P/4br1p2/10/4C5/2PP6/R3K4R w KQq - 2 2, perft: [50, 1611], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant exposes the king on a rank", variant: embassy, fen: 10/10/6k3/KpP2c4/10/10/10/10 w - b6 0 2, perft: [5, 148, 853], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant off a pin on a file", variant: embassy, fen: 10/1Q8/10/10/Pp8/3K6/1k8/10 b - a3 0 1, perft: [7, 205, 893], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant keeps the king shielded", variant: embassy, fen: 5K4/10/2P2C4/10/4pP4/10/10/5k4 b - f3 0 1, perft: [7, 162, 1061], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling through Pawn's check", variant: embassy, fen: r3k5/10/10/6Pp2/10/10/4p5/R3K4R w KQq h6 0 2, perft: [26, 402], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling through Archbishop's check", variant: embassy, fen: r2k6/6P3/9P/1a8/10/4C5/2P7/R3K4R w KQ - 2 2, perft: [53, 1189], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling through Chancellor's check", variant: embassy, fen: rc1k6/2p2cP3/9P/10/10/2b1C5/2PP6/R3K4R w KQ - 2 2, perft: [48, 1877], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: en passant takes the checker", variant: embassy, fen: 10/3k6/10/3Pp5/5K4/10/10/10 w - e6 0 2, perft: [9, 61, 456], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling, an enemy on Rook's target", variant: embassy, fen: 1kr7/10/9P/7p2/1pPp6/10/10/R1b1KC3R w KQ - 1 2, perft: [35, 823], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: promotion off a pin on a file", variant: embassy, fen: 3k6/10/10/2R1Pp4/6p3/10/c2p3K2/2AC6 b - - 1 2, perft: [17, 556], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: double step stops one of two checks", variant: embassy, fen: 8A1/5p4/10/10/1N8/10/2k3K3/10 b - - 1 1, perft: [6, 150, 933], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: double step discovers a check", variant: embassy, fen: 6Rq1r/4Kpr3/10/10/1k8/10/5q4/10 b - - 1 1, perft: [64, 764], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: Rook move along a pin", variant: embassy, fen: 5KRq2/10/10/10/9k/10/10/10 w - - 0 1, perft: [4, 77, 1139], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: capture of a castling Rook", variant: embassy, fen: r3k5/10/5a4/2p7/10/10/10/R3K5 b Qq - 0 1, perft: [37, 497], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: promotion takes a castling Rook", variant: embassy, fen: r3k4r/1P8/10/10/2P7/10/10/4K4R w Kkq - 0 1, perft: [30, 576], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: Rook moves and returns", variant: embassy, fen: 10/10/1P8/10/10/10/1k8/R3K5 w Q - 1 2, perft: [16, 69, 1177, 5349, 106658], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling after a spare Rook moves", variant: embassy, fen: 4k4r/2R7/10/10/10/10/10/4K4R w Kk - 0 1, perft: [33, 409, 12319], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: castling after a check is over", variant: embassy, fen: r3k5/10/10/10/10/10/10/R3K2r1R w KQq - 1 2, perft: [4, 112, 2862], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: double step allows en passant", variant: embassy, fen: 10/9p/10/5K2P1/10/4k5/10/10 b - - 0 1, perft: [8, 64, 578], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: promotion along a pin", variant: janus, fen: 10/10/7p2/10/KpP1r5/4k5/3q1p4/2Q3Q3 b - c3 0 1, perft: [25, 653], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: Archbishop move along a pin", variant: janus, fen: 6BK2/7J2/5J4/3n6/3b6/10/1k7P/10 w - - 1 2, perft: [25, 396], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: promotion takes the checker", variant: janus, fen: 10/10/7p2/10/Kp2r5/4k5/2Pq1p4/2Q1Q5 b - - 1 1, perft: [8, 126, 3238], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: promotion discovers a check", variant: janus, fen: 10/10/2k4p2/10/1pP7/10/3q1p2K1/2Q7 b - c3 0 1, perft: [31, 606], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant off a pin while in check", variant: janus, fen: 10/10/9q/8pP/6n2K/8r1/10/k4j4 w - i6 0 2, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling, an enemy on Rook's target", variant: janus, fen: r3k2N1r/1P8/6b3/q9/10/10/R2B3p1j/2b1K4R b Kkq - 1 1, perft: [65, 1994], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: double step stops one of two checks", variant: janus, fen: 3r2B3/7J2/5b4/3n6/1r5K2/10/2P5qP/k9 w - - 0 2, perft: [2, 134, 2439], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: King capture into check by a pinned piece", variant: janus, fen: 3k1K4/2N1Q5/P9/2j7/10/10/10/10 b - - 0 1, perft: [2, 14, 249], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: double step off a pin on a rank", variant: janus, fen: 9Q/1Q2pk4/P9/7K2/10/10/10/10 b - - 1 1, perft: [3, 149, 657], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling, a friend on king's target", variant: janus, fen: r3k3nr/2R7/10/10/5pPp2/10/10/R3K5 b Qkq g3 0 1, perft: [26, 760], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant off a pin on a diagonal", variant: janus, fen: 10/10/10/9B/8pP/1K8/p9/5k2N1 b - j3 0 1, perft: [9, 107, 1286], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: double step off a pin while in check", variant: janus, fen: 3r2B3/7J2/5J4/3n6/1r2K5/1B8/1bP5qP/1j1k6 w - - 1 2, perft: [4, 253, 6808], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant along a pin", variant: janus, fen: 7K2/10/3q6/4Pp4/1k8/2q7/10/10 w - f6 0 2, perft: [6, 312, 1644], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant takes the checker", variant: janus, fen: 10/10/k9/p4PpP2/5KJ3/10/10/6Q3 w - g6 0 2, perft: [8, 26, 1070], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: legal en passant on the king's rank", variant: janus, fen: 10/10/k9/r3pPpPK1/5JJ3/10/10/6Q3 w - g6 0 2, perft: [58, 634], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant exposes the king on a rank", variant: janus, fen: 2k7/10/8b1/3K1Pp2r/10/10/10/1b7q w - g6 0 2, perft: [8, 327, 2043], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling through Queen's check", variant: janus, fen: r3k4r/10/10/q9/1Q8/10/j1pB3p2/3RK5 b kq - 0 1, perft: [61, 1887], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling through Knight's check", variant: janus, fen: r3k4r/1N7R/10/q9/10/10/j2B3p2/R2bK5 b Qkq - 1 1, perft: [55, 1468], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: promotion by White", variant: janus, fen: r3k4r/1P8/10/q9/10/10/3B3p2/R2bK4R w KQkq - 0 1, perft: [34, 1560], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: en passant leaves the king in check", variant: janus, fen: 5b4/1K7r/10/8pP/10/10/10/k4j4 w - i6 0 2, perft: [5, 180, 561], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: capture of a castling Rook", variant: janus, fen: 4k4r/10/10/10/5B4/10/10/R3K4R w KQk - 0 1, perft: [42, 631], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: promotion takes a castling Rook", variant: janus, fen: r3k4r/1P8/10/q9/10/10/3B3p2/R2bK4R w KQkq - 0 1, perft: [34, 1560], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: Rook moves and returns", variant: janus, fen: 10/10/10/10/8k1/10/10/4K4R w K - 0 1, perft: [17, 90, 1670, 9839, 199086], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling after a spare Rook moves", variant: janus, fen: r1R7/5k4/10/10/10/10/10/R3K5 w Q - 2 2, perft: [32, 465, 13052], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling after a check is over", variant: janus, fen: 4k5/10/10/10/10/6J3/10/R3K4r w Q - 0 2, perft: [6, 106, 3098], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: promotion discovers a check", variant: centaur, fen: 1b1Q6/2P7/1k8/4K5/10/10/10/10 w - - 0 1, perft: [34, 256], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: double step along a pin", variant: centaur, fen: 2k7/q1p5K1/6p3/1p8/10/10/10/2R7 b - - 0 1, perft: [23, 470], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: Rook move along a pin", variant: centaur, fen: 6c3/10/4k5/KQ1q6/10/R9/10/q9 w - - 1 2, perft: [9, 447], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant off a pin while in check", variant: centaur, fen: 10/10/10/3k6/3pP5/1K8/p9/3R6 b - e3 0 1, perft: [6, 116, 1286], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: Centaur move along a pin", variant: centaur, fen: 10/10/4b3k1/10/2PpP1c3/1KQ2B4/p9/10 b - e3 0 1, perft: [25, 516], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling, an enemy in king's path", variant: centaur, fen: r3Nk3r/10/10/10/2B7/10/Rr6p1/1ncb1K3R b Kkq - 0 1, perft: [63, 1726], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant along a pin", variant: centaur, fen: 10/k9/10/6n3/2KpP1r3/10/p8Q/3R2Q3 b - e3 0 1, perft: [27, 1294], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: promotion off a pin while in check", variant: centaur, fen: 2nNc5/2KPq3q1/4R5/4n5/10/10/P5k3/10 w - - 0 2, perft: [3, 186, 3916], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: King capture out of double check", variant: centaur, fen: 2n1C5/3Pq3K1/k6c2/4n5/10/10/P9/10 w - - 1 2, perft: [4, 188, 2808], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: Bishop move along a pin", variant: centaur, fen: 5k3r/10/10/10/10/3q6/4B5/5K3R w Kk - 0 1, perft: [16, 591], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling through Knight's check", variant: centaur, fen: 3r1k4/4n5/2P7/5B4/10/8n1/10/R4K3R w KQ - 1 2, perft: [39, 1002], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling into check", variant: centaur, fen: r4k3r/10/9R/10/10/10/10/R2b1K2R1 b Qkq - 1 1, perft: [31, 1147], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant on the a-file", variant: centaur, fen: r4k3r/10/7P2/pP8/10/10/10/R4K3R w KQkq a6 0 2, perft: [28, 588], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant leaves the king in check", variant: centaur, fen: 10/10/10/6K3/7pP1/2n4Q2/10/9k b - i3 0 1, perft: [2, 56, 469], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant keeps the king shielded", variant: centaur, fen: 1K8/10/10/Pp8/1r8/10/10/9k w - b6 0 2, perft: [7, 107, 681], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling, a friend in king's path", variant: centaur, fen: r4k3r/10/10/10/10/10/10/R4KC2R w KQkq - 0 1, perft: [33, 818], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant takes the checker", variant: centaur, fen: 10/10/4P5/4Pp4/5bK3/2k7/10/10 w - f6 0 2, perft: [7, 125, 786], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant exposes the king on a rank", variant: centaur, fen: 10/10/10/10/2QpP2k2/1KR7/p9/3R6 b - e3 0 1, perft: [12, 428], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant off a pin on a diagonal", variant: centaur, fen: 10/6k3/10/10/3pP5/1K8/pQ8/10 b - e3 0 1, perft: [13, 247], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: legal en passant on the king's rank", variant: centaur, fen: 10/10/10/10/2QpPN1k2/1KR7/p9/3R6 b - e3 0 1, perft: [12, 507], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling, a friend in Rook's path", variant: centaur, fen: rb3k4/10/10/10/10/3P3P2/10/R4K3R b KQq - 0 1, perft: [20, 520], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling through Centaur's check", variant: centaur, fen: r4k3r/10/10/10/10/8c1/cr8/Rn1b1K3R w KQkq - 0 1, perft: [14, 906], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling, an enemy on king's target", variant: centaur, fen: r1b2k3r/10/10/10/10/10/Rr8/1ncb1K2qR w Kkq - 0 2, perft: [1, 64, 1184], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling, an enemy in Rook's path", variant: centaur, fen: r4k4/1p8/10/P9/10/10/10/Rr3K3R w KQq - 1 2, perft: [4, 102, 2518], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: en passant by either of two pieces", variant: centaur, fen: 5k3r/10/8p1/1R3PpP2/10/10/10/R4K4 w Qk g6 0 2, perft: [33, 574], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling through Pawn's check", variant: centaur, fen: r4k3r/10/10/10/10/10/cr6p1/Rncb1K3R w KQkq - 0 1, perft: [14, 838], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: capture of a castling Rook", variant: centaur, fen: r4k4/C9/4K5/10/10/10/10/10 w q - 0 1, perft: [14, 147, 2138], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: promotion takes a castling Rook", variant: centaur, fen: 5k3r/p9/10/10/10/10/8p1/5K3R b Kk - 0 1, perft: [28, 301], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling Rook moves away", variant: centaur, fen: 10/4k5/10/10/10/10/10/5K3R w K - 0 1, perft: [16, 120, 2320], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling after the enemy king moves", variant: centaur, fen: 5k3r/10/10/10/10/10/10/R4K4 b Qk - 0 1, perft: [16, 253], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: castling after a check is over", variant: centaur, fen: r4k3R/10/10/10/10/4q5/10/5K4 b q - 0 1, perft: [4, 56, 2324], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: promotion off a pin while in check", variant: modern, fen: 8K/9/9/9/8p/1B7/9/1p1p1b3/Q3k4 b - - 0 1, perft: [11, 199, 3555], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: promotion on the i-file", variant: modern, fen: r3k3r/7P1/9/9/6p2/9/9/9/4KRq2 w kq - 2 2, perft: [14, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant off a pin on a file", variant: modern, fen: 9/b8/9/9/3k5/1pPp3K1/3R5/9/9 b - c3 0 1, perft: [8, 155, 1951], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling through Knight's check", variant: modern, fen: r3k3r/5NP2/9/9/9/7p1/9/1M7/R3K3R b KQkq - 0 1, perft: [26, 1217], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: double step discovers a check", variant: modern, fen: b8/1p7/9/2k2B3/2N6/9/6K2/7M1/9 b - - 0 2, perft: [8, 222, 1540], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant keeps the king shielded", variant: modern, fen: 9/9/2K6/8Q/9/7pP/7p1/9/8k b - i3 0 1, perft: [5, 146, 830], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: legal en passant on the king's rank", variant: modern, fen: 9/b8/9/9/9/kpPp2QK1/3R5/9/9 b - c3 0 1, perft: [12, 496], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: Archbishop move along a pin", variant: modern, fen: 9/9/9/4k4/2m6/9/9/5M3/6K2 w - - 0 1, perft: [7, 138, 2479], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant off a pin on a diagonal", variant: modern, fen: 9/9/9/9/2Q6/1pPp3K1/k8/9/9 b - c3 0 1, perft: [6, 176, 1056], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant leaves the king in check", variant: modern, fen: 9/9/9/9/9/1pPp3K1/3B5/R7k/9 b - c3 0 1, perft: [2, 68, 232], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling through Bishop's check", variant: modern, fen: 4k3r/P8/3B5/9/9/9/1N7/4K4/R6nR b k - 1 1, perft: [17, 751], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling through Queen's check", variant: modern, fen: r3k3r/9/9/p8/9/1pP6/3Q5/9/R3K3R b KQkq c3 0 1, perft: [23, 1107], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant exposes the king on a rank", variant: modern, fen: 9/9/9/9/9/k2pP2R1/9/1K7/9 b - e3 0 1, perft: [4, 72, 445], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant along a pin", variant: modern, fen: 9/9/9/1B7/9/3pP2R1/9/1K7/6k2 b - e3 0 1, perft: [4, 110, 601], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling, an enemy in Rook's path", variant: modern, fen: 4k3r/P8/3B5/9/9/9/1N7/9/R3K2nR w KQk - 0 1, perft: [45, 707], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling through Rook's check", variant: modern, fen: r3k3r/9/9/9/6p2/9/9/9/4KR3 b kq - 1 1, perft: [27, 374], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant on the a-file", variant: modern, fen: r3k3r/9/1n7/9/9/Pp7/9/9/R3K3R b KQkq a3 0 1, perft: [33, 723], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: King move into check by a pinned piece", variant: modern, fen: 9/9/3N5/1p3B3/9/K4Mr2/5M3/9/1k7 b - - 0 2, perft: [14, 709], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: capture of a castling Rook", variant: modern, fen: 9/9/9/9/9/9/9/R6k1/4K3R b K - 1 1, perft: [3, 86, 323], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: promotion takes a castling Rook", variant: modern, fen: r3k3r/7P1/9/9/9/9/9/9/R3K3R w KQkq - 0 1, perft: [39, 833], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: Rook moves and returns", variant: modern, fen: r3k4/9/9/9/9/9/9/9/5K3 b q - 0 1, perft: [17, 80, 1575, 9469, 197546], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling after a spare Rook moves", variant: modern, fen: 9/9/9/9/9/9/7k1/R8/4K3R w K - 2 2, perft: [33, 119, 3810], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: castling after a check is over", variant: modern, fen: r3k2Qr/6K2/9/9/9/9/9/9/9 b kq - 1 1, perft: [3, 45, 1124], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant removes its victim", variant: modern, fen: 8k/9/9/9/9/6Pp1/9/9/3K5 b - g3 0 1, perft: [5, 29, 170], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: promotion off a pin on a rank", variant: chancellor, fen: 9/1K2P1r2/9/k1pP1Q3/1p7/1n1p5/9/9/b8 w - c7 0 2, perft: [31, 648], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: Queen move along a pin", variant: chancellor, fen: 9/q8/Qr3k3/K2b5/9/9/9/9/9 w - - 0 2, perft: [2, 68, 679], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant off a pin while in check", variant: chancellor, fen: c8/9/2P6/Pp7/K7B/9/k8/9/9 w - b7 0 2, perft: [2, 34, 402], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: King capture into check by a pinned piece", variant: chancellor, fen: bn7/4P1r2/3kQ4/2pP5/1p2K4/1n1p5/9/9/b8 b - - 1 2, perft: [1, 27, 569], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: Chancellor move along a pin", variant: chancellor, fen: r3k1c1R/9/9/9/9/9/9/9/4K4 b q - 0 1, perft: [20, 269], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: promotion along a pin", variant: chancellor, fen: 9/9/9/9/1k2r4/9/9/3Kp4/5B3 b - - 1 1, perft: [25, 197], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant exposes the king on a rank", variant: chancellor, fen: bn7/k3PQr2/9/1KpPqQ3/1p7/1n1p5/9/9/9 w - c7 0 2, perft: [38, 1473], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: promotion towards the a-file", variant: chancellor, fen: 9/1pR6/9/k1P6/2K6/2n2B3/2qB5/1p7/B8 b - - 0 1, perft: [29, 828], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant by either of two pieces", variant: chancellor, fen: 2K6/9/9/7P1/9/pPp6/9/9/k8 b - b3 0 1, perft: [7, 47, 298], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling through Rook's check", variant: chancellor, fen: r3k3r/9/9/9/6p2/9/9/9/4KR3 b kq - 1 1, perft: [27, 374], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling, an enemy on Rook's target", variant: chancellor, fen: 4k3r/6R2/9/9/p8/1Pp6/9/9/R3Kr2R w KQk - 1 2, perft: [4, 95, 3565], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant on the a-file", variant: chancellor, fen: 9/1c7/6P2/pP7/9/2p6/4N4/4K4/1k7 w - a7 0 2, perft: [17, 343], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant keeps the king shielded", variant: chancellor, fen: 2K3b2/4P1r2/9/k1pP1Q3/1pr6/1npp5/9/9/b8 w - c7 0 2, perft: [34, 1103], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant leaves the king in check", variant: chancellor, fen: 9/2P3K2/9/9/2N6/pPp4p1/9/k2R5/4B4 b - b3 0 1, perft: [3, 123, 529], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling through Knight's check", variant: chancellor, fen: r3k3r/9/4N4/9/9/9/1P7/9/2R2K2R b kq - 1 1, perft: [25, 794], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant takes the checker", variant: chancellor, fen: 9/9/P1P6/Pp7/K7B/9/k8/9/9 w - b7 0 2, perft: [3, 11, 158], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant off a pin on a diagonal", variant: chancellor, fen: 1q7/9/4b4/4PpP1P/9/2k3K2/9/9/9 w - f7 0 2, perft: [10, 372], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling through Pawn's check", variant: chancellor, fen: r3k3r/4P4/9/4Q4/9/9/1P7/9/2R2K2R b kq - 1 1, perft: [24, 1175], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: legal en passant on the king's rank", variant: chancellor, fen: 9/9/9/9/9/2kPp1KC1/9/9/9 b - d3 0 1, perft: [9, 197, 1437], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: King capture out of check", variant: chancellor, fen: R3k3r/3N5/9/9/9/9/9/2b6/4K4 b k - 0 1, perft: [3, 72, 1968], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: promotion leaves the king in check", variant: chancellor, fen: 9/2p1P4/9/k2P1K3/9/9/3p5/9/b8 w - - 0 2, perft: [6, 96, 1089], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant along a pin", variant: chancellor, fen: bn7/4P1r2/9/k1pP1Q3/1p2K4/1n1p5/9/9/b8 w - c7 0 2, perft: [31, 894], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling Rook moves away", variant: chancellor, fen: 9/9/9/9/9/3k5/9/9/R3K4 w Q - 0 1, perft: [17, 115, 2179], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling after one Rook is taken", variant: chancellor, fen: r3k1c1r/9/9/9/9/9/9/9/4K3R w Kkq - 0 1, perft: [16, 587], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling after a spare Rook moves", variant: chancellor, fen: 8R/5k3/9/9/9/9/9/9/R3K4 w Q - 1 2, perft: [33, 177, 5945], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: castling after a check is over", variant: chancellor, fen: 4k4/9/9/4p4/3Q5/9/9/9/R3K3r w Q - 0 2, perft: [4, 78, 2991], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant removes its victim", variant: chancellor, fen: 9/9/9/7Pp/3k5/9/9/5K3/9 w - i7 0 2, perft: [10, 86, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: double step allows en passant", variant: chancellor, fen: 9/9/6k2/1K7/9/7p1/9/6P2/6R2 w - - 0 1, perft: [18, 161, 3320], source: Fairy-Stockfish c19b5f6}
  - {name: "chancellor: en passant ends after castling", variant: chancellor, fen: r3k3r/9/1P7/9/9/6Pp1/9/5P3/R3K3R b KQkq g3 0 1, perft: [31, 868], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: king takes a castling Rook", variant: capablanca, fen: 10/10/2P1N5/10/Pp8/10/1k8/R4K3R b KQ a3 0 1, perft: [6, 187, 853], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: en passant ends after castling", variant: capablanca, fen: r4k4/5p4/8pp/6pP2/10/10/10/5K3R w Kq g6 0 2, perft: [17, 368, 6014], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: Archbishop move takes the checker", variant: capablanca, fen: r4k3r/10/8A1/10/10/5a4/n9/R3K4R w kq - 2 2, perft: [3, 119, 3812], source: Fairy-Stockfish c19b5f6}
  - {name: "capablanca: double step blocks a check", variant: capablanca, fen: rRn2k4/10/9P/1b1A3p2/1p1p6/10/2P7/R3CK3R w KQq - 2 2, perft: [8, 156, 8777], source: Fairy-Stockfish c19b5f6}
  - {name: "caparandom: castling, king on g, Rook on e", variant: caparandom, fen: 4r1k1r1/10/4p5/10/10/10/10/4R1K3 w Eie - 0 1, perft: [16, 360], source: Fairy-Stockfish c19b5f6}
  - {name: "embassy: double step blocks a check", variant: embassy, fen: 4K5/4p5/5P4/2R4k2/6pA2/5a4/1A5Q2/10 b - - 0 2, perft: [6, 377, 4458], source: Fairy-Stockfish c19b5f6}
  - {name: "janus: castling through Archbishop's check", variant: janus, fen: r3k4r/1N7R/10/q9/1J8/10/j2B3p2/R2bK5 b Qkq - 1 1, perft: [51, 2088], source: Fairy-Stockfish c19b5f6}
  - {name: "centaur: move off a pin while in check", variant: centaur, fen: 7N1Q/3r2Rnk1/10/4q3n1/10/10/10/7K2 b - - 0 1, perft: [1, 18, 859], source: Fairy-Stockfish c19b5f6}
  - {name: "modern: en passant discovers a check", variant: modern, fen: 9/9/9/9/8K/7pP/6mp1/9/8k b - i3 0 1, perft: [22, 68, 1249], source: Fairy-Stockfish c19b5f6}
