# Chess on boards of more than 64 squares, some with walls.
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
  grand:
    extends: capablanca
    board: 10x10
    start: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1
    pieces:
      p: {first_move_zone: 3}
    castling: null
    promotion: {zone: 8..10, optional: true}
    promotion_limits: {a: 1, c: 1, q: 1, r: 2, b: 2, n: 2}
    must_stay_mobile: true
  opulent:
    extends: grand
    start: rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1
    pieces:
      n: {name: Wazir Knight, betza: NW}
      w: {name: Wizard, betza: FC}
      l: {name: Half-Duck, betza: FDH}
    promotion: {to: a c q r b n w l}
    promotion_limits: {w: 2, l: 2}
  tencubed:
    extends: nocastle
    board: 10x10
    start: 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1
    pieces:
      p: {first_move_zone: 3}
      a: {name: Archbishop, betza: BN}
      m: {name: Chancellor, betza: RN}
      c: {name: Champion, betza: WAD}
      w: {name: Wizard, betza: FC}
    promotion: {to: a m q}
  shako:
    extends: chess
    board: 10x10
    start: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      e: {name: Ferz-Alfil, betza: FA}
      c: {name: Cannon, betza: mRcpR}
    castling: {kingside: h, queenside: d}
    promotion: {to: q r b n c e}
  wolf:
    extends: nocastle
    board: 8x10
    start: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ w - - 0 1
    pieces:
      p: {first_move_zone: 2 b3 c3 f3 g3}
      n: {name: Nightrider, betza: NN}
      w: {name: Chancellor, betza: RN}
      f: {name: Archbishop, betza: BN}
      s: {name: Sergeant, betza: fWfFifmnD, first_move: zone, first_move_zone: 2 b3 c3 f3 g3}
      e: {name: Queen Nightrider, betza: QNN}
      +p: {as: e}
    promotion:
      - {pieces: p s, to: q w f r b, zone: -1}
      - {pieces: p, to: promoted, zone: -1}
  gustav3:
    extends: chess
    board: 10x8
    start: arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1
    pieces:
      a: {name: Amazon, betza: QN}
    castling: {kingside: h, queenside: d}
    promotion: {to: a q r b n}
  troitzky:
    extends: nocastle
    board: 10x10
    start: "****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1"
    pieces:
      p: {first_move_zone: 3}
    promotion: {zone: a6 b8 c9 d9 e10 f10 g9 h9 i8 j6}
  omicron:
    extends: chess
    board: 12x10
    start: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      c: {name: Champion, betza: WAD}
      w: {name: Wizard, betza: FC}
    castling: {kingside: i, queenside: e}
    promotion: {to: c w q r b n, zone: -2..-1}
  omega:
    extends: omicron
    board: 12x12
    start: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH}
  # Not a historical game: well-known pieces on the largest board of the fast generator.
  chess16:
    extends: chess
    board: 16x16
    start: rcnwbmaqkambwncr/pppppppppppppppp/16/16/16/16/16/16/16/16/16/16/16/16/PPPPPPPPPPPPPPPP/RCNWBMAQKAMBWNCR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH}
      n: {name: Nightrider, betza: NN}
      c: {name: Cannon, betza: mRcpR}
      w: {name: Wizard, betza: FC}
      m: {name: Chancellor, betza: RN}
      a: {name: Archbishop, betza: BN}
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
  - name: grand start
    variant: grand
    perft: [65, 4225, 259514, 15921643]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 3)
  - name: grand middlegame
    variant: grand
    fen: 4kr1nr1/7bn1/1p1b2p3/p3p5/1q3Q1A2/3p2P1Pp/N1P2P3P/PP2p5/2B2B3R/4RK4 b - - 0 49
    perft: [47, 3045, 142078, 9008672]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 3)
  - name: grand position 1
    variant: grand
    fen: r8r/1nbqkcabn1/ppp2ppppp/3p6/4pP4/10/10/PPPPP1PPPP/1NBQKCABN1/R8R w - e7 0 3
    perft: [75, 5768]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: grand position 3
    variant: grand
    fen: 2B7/2Q7/10/1p1k6/1P2n5/3NK5/10/5N1A2/R6R2/4B5 w - - 3 129
    perft: [102, 165, 16139, 114172]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent start
    variant: opulent
    perft: [50, 2500, 133829]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent position 1
    variant: opulent
    fen: 2l7/10/10/w1p5p1/6pB1p/4p5/P4kr3/1B5K2/10/10 b - - 1 71
    perft: [6, 139, 3821, 88567]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent position 2
    variant: opulent
    fen: 10/1r8/5k4/10/3pP5/2w3P1P1/PK5P1B/2P2P4/9R/3R6 w - - 8 94
    perft: [3, 105, 3382, 103292]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: tencubed start
    variant: tencubed
    perft: [40, 1600, 68230]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: tencubed position 1
    variant: tencubed
    fen: 5k4/w1n6P/P2a1cw3/2p5P1/2P7/5r2PN/1p2K2C2/2C7/1RN1p5/5a2R1 b - - 2 62
    perft: [72, 2975]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: tencubed position 2
    variant: tencubed
    fen: 4k5/10/2b2q4/10/7a2/4r3w1/6a3/10/10/8K1 b - - 38 124
    perft: [94, 94, 8867, 20371]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako start
    variant: shako
    perft: [58, 3364, 185938, 10273158]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition) (to depth 2)
  - name: shako middlegame
    variant: shako
    fen: 5bc2c/er1b1k2r1/pp1pp1pppn/1p1n1q1e1p/E4p4/4P1N2P/P4P4/1PPP1NPPP1/1R1B1K2RE/3C1B1C2 w KQkq - 5 30
    perft: [59, 3674, 213660, 13255533]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition) (to depth 2)
  - name: shako position 1
    variant: shako
    fen: 4kc3c/ernbq1b1re/ppp3p1pp/3p2pp2/4p5/5P4/2PN2P3/PP1PP2PPP/ER1BQKBNR1/5C3C w KQ - 0 9
    perft: [8, 503, 26325]
    source: Fairy-Stockfish c19b5f6
  - name: shako position 2
    variant: shako
    fen: 4ncr1k1/1cr2P4/pp2p2pp1/P7PN/2Ep1p4/B3P1eN2/2P1n1P3/1B1P1K4/9p/5C2CR w - - 0 1
    perft: [62, 3089, 180467]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako position 3
    variant: shako
    fen: r5k3/4q2c2/1ebppnp3/1pp3BeEQ/10/2PE2P3/1P3P4/5NP2P/rR3KB3/7C2 w Q - 3 35
    perft: [76, 4940]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako position 4
    variant: shako
    fen: 10/rr3k4/ppppp5/10/10/10/10/6PPPP/5K2RR/10 w Kq - 0 1
    perft: [20, 460]
    source: Fairy-Stockfish c19b5f6
  - name: shako position 6
    variant: shako
    fen: c4b3c/e2b1k1nre/p1p3pp1p/1r3p2p1/1p1ppn4/1P2P4P/5PN3/P1PP2PPP1/2RBQK2Rq/CEC1NB4 w Kk - 1 12
    perft: [40, 2546, 104907]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: wolf start
    variant: wolf
    perft: [23, 529, 13722]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 1
    variant: wolf
    fen: 8/k5SP/8/8/8/8/8/8/8/7K w - - 0 1
    perft: [24, 94, 1982, 10587]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 2
    variant: wolf
    fen: q2rbb1k/psfpP1s1/5ns1/2w4p/PpPP4/7Q/8/5p2/1SSNPSS1/K1BBRF1W w - - 0 23
    perft: [69, 3466]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 3
    variant: wolf
    fen: 2q2bk1/3Q4/1s1p4/p3pp1p/7P/1p1s4/1s1PS1P1/BPK1s3/2b2S1F/6R1 w - - 0 52
    perft: [2, 75, 3025, 105740]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 start
    variant: gustav3
    perft: [22, 484, 12804, 331659]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 position 1
    variant: gustav3
    fen: ar1bq1bra1/*pp1npkp1*/*Q6B*/*2pp1P2*/*3P4*/*P1N3P1*/*1PP2P1P*/1R3KB1RA w KQ - 1 14
    perft: [56, 1371, 70967]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 position 2
    variant: gustav3
    fen: 1r3k3r/*1p1b1Np1*/*1qp1pQnp*/*p1bp2P1*/*1nPP2A1*/*N4P1B*/*P4P2*/1R3K2R1 b KQq - 0 26
    perft: [37, 1770, 59222]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky start
    variant: troitzky
    perft: [20, 400, 8766]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: troitzky position 1
    variant: troitzky
    fen: "****1k****/**rn2r1**/*5P2*/*P2q4*/7bN1/1PpR4P1/*2P5*/*3Pp3*/**R2Bn1**/****QK**** w - - 1 25"
    perft: [34, 1527, 52477]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: troitzky position 2
    variant: troitzky
    fen: "****2****/**1B4**/*8*/*2B1n3*/Q9/9k/*7R*/*4K3*/**6**/****2**** w - - 5 102"
    perft: [51, 400, 16422, 97319]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron start
    variant: omicron
    perft: [30, 900, 29540, 967381]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron position 1
    variant: omicron
    fen: w**********w/*1rc1qk2r1*/*1p1pp1pppp*/*p5nc2*/*bPP7*/*n2P1p1P1P*/*1RC3NCP1*/*P3PPP3*/*2NBQKB1RW*/W**********1 b Kkq - 0 16
    perft: [51, 2393, 123379]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron position 2
    variant: omicron
    fen: 1**********1/*1rwb1k2rc*/*p1pppqppNp*/*2cn2n3*/*Cp3pw3*/*1WP1B3P1*/*1P2P2C1W*/*NP1PQPPP1P*/*1R3KB1R1*/1**********1 b KQkq - 0 18
    perft: [58, 3987]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omega start
    variant: omega
    perft: [40, 1600, 67202, 2819484]
    source: SjaakII 1.4.1
  - name: omega position 1
    variant: omega
    fen: w**********w/*crnbqkbnrc*/*3p1ppp1p*/*10*/*p7p1*/*1PP1p5*/*10*/*7P2*/*6N3*/*P2PPPP1PP*/*CRNBQKB1RC*/W**********W b KQkq - 0 6
    perft: [50, 2396, 125311]
    source: SjaakII 1.4.1
  - name: omega position 2
    variant: omega
    fen: w**********w/*cr2qk1nBc*/*p2p1bp1p1*/*1p8*/*1np7*/*10*/*5Pp3*/*1Q1P5b*/*P3P5*/*1PP4PP1*/*CRN2KBNRC*/W**********W w KQq - 0 12
    perft: [57, 3549]
    source: SjaakII 1.4.1
  - name: omega position 3
    variant: omega
    fen: 1**********w/*crnbqkbnr1*/*pp1p6*/*w1p6p*/*4p1pC2*/*8pP*/*6p1P1*/*P5B3*/*1NPPP5*/*1P3P4*/*CR2QK1WR1*/W**********1 b KQkq - 0 17
    perft: [47, 2849, 133236]
    source: SjaakII 1.4.1
  - name: omega position 4
    variant: omega
    fen: 1**********w/*c1n2kb1rc*/*p8n*/*w3pqp3*/*7p2*/*1rpp6*/*10*/*P1PN1P4*/*3P2P1P1*/*1P2P5*/*CR1BQK1C2*/W**********W w Qk - 0 23
    perft: [44, 2750, 123482]
    source: SjaakII 1.4.1
  - name: omega position 5
    variant: omega
    fen: w**********w/*2n2kbn1c*/*10*/*p9*/*3P1p3p*/*8r1*/*1Pc7*/*4P2p1P*/*5B1C2*/*r4PPP2*/*1RC2KB3*/1**********W b Q - 1 28
    perft: [67, 2403]
    source: SjaakII 1.4.1
  - name: omega position 6
    variant: omega
    fen: 1**********w/*5k3c*/*c4n4*/*q1p1p1p3*/*3Rb2p2*/*3P1p1P1p*/*2p2PP2P*/*P9*/*10*/*5N1B1C*/*C4K2R1*/W**********W w K - 0 34
    perft: [53, 2420, 121305]
    source: SjaakII 1.4.1
  - name: omega position 7
    variant: omega
    fen: 1**********w/*2w4k1Q*/*c9*/*p3c5*/*5n4*/*10*/*2pP2P3*/*B8b*/*4PP4*/*N9*/*5K1Nr1*/W**********W b - - 1 39
    perft: [4, 159, 7919]
    source: SjaakII 1.4.1
  - name: omega position 8
    variant: omega
    fen: w**********1/*cr8*/*4k1P2n*/*10*/*p9*/*4pp4*/*p5W2B*/*1p8*/*6w3*/*CN3P4*/*1R3K1NRW*/1**********1 w KQ - 0 45
    perft: [63, 2420]
    source: SjaakII 1.4.1
  - name: omega position 9
    variant: omega
    fen: 1**********1/*6w1r1*/*5k4*/*10*/*8C1*/*10*/*5P4*/*3P3Q2*/*2N7*/*5K4*/*10*/1**********W b - - 0 50
    perft: [16, 867, 16828]
    source: SjaakII 1.4.1
  - name: omega position 10
    variant: omega
    fen: w**********1/*1r3k1w2*/*c9*/*10*/*p1p7*/*7R2*/*P4Pp3*/*2P7*/*10*/*10*/*C4K2b1*/W**********1 w q - 0 56
    perft: [33, 1261, 39204]
    source: SjaakII 1.4.1
  - name: omega position 11
    variant: omega
    fen: 1**********w/*5k1n2*/*3w5c*/*10*/*9p*/*10*/*10*/*1P8*/*4C5*/*5p4*/*R4KC3*/1**********1 b - - 1 61
    perft: [32, 983, 30464]
    source: SjaakII 1.4.1
  - name: omega position 12
    variant: omega
    fen: w**********1/*1r4k3*/*6w3*/*1n8*/*p9*/*c9*/*4p1c3*/*9C*/*N6W2*/*10*/*5K3R*/1**********1 w - - 5 67
    perft: [30, 1406, 44409]
    source: SjaakII 1.4.1
  - name: chess16 start
    variant: chess16
    perft: [80, 6309, 549865]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 castling, triple steps and promotion
    variant: chess16
    fen: r7k6r/pPp3pp1p3ppp/3n1c4w5/1P4P9/16/16/16/16/16/4B6b4/16/9p3p2/3N1W4C5/16/PPP2PP1P3PPpP/R7K6R w KQkq - 0 1
    perft: [128, 13320, 1585824]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 riders, cannons and compounds in the open
    variant: chess16
    fen: 8k7/7pp7/3a7m4/16/8c7/2n13/16/12q3/3Q12/16/14N1/8C7/16/4M6A4/7PP7/8K7 w - - 0 1
    perft: [143, 20351]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 checks across the whole board
    variant: chess16
    fen: k15/16/16/16/16/16/16/7r8/16/16/16/16/16/2N13/16/14BK b - - 0 1
    perft: [32, 1114, 34026]
    source: a throwaway brute-force counter that shares nothing with legwork
