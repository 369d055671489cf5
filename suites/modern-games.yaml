# Modern games with rules of their own for the king, for promotion or for captures.
format: 1
variants:
  metamachy:
    board: 12x12
    start: cm3al3mc/ernbikqibnre/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/ERNBIKQIBNRE/CM3AL3MC w Ff - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFfmnnD}
      i: {name: Prince, betza: KfmnnD}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      c: {name: Cannon, betza: mRcpR}
      e: {name: Elephant, betza: FA}
      m: {name: Camel, betza: C}
      l: {name: Lion, betza: KNAD}
      a: {name: Eagle, betza: FyafsF}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p i, to: q l a, zone: -1}
    opening_leaps: {pieces: {k: {betza: mDmAmN}}}
    safe_passage: {moves: first, leaps: true}
  gross:
    extends: chess
    board: 12x12
    start: mavwx2xwvam/1ronbqkbnor1/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/1RONBQKBNOR1/MAVWX2XWVAM w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH, first_move_zone: 3}
      m: {name: Marshall, betza: RN}
      a: {name: Archbishop, betza: BN}
      v: {name: Vao, betza: mBcpB}
      x: {name: Cannon, betza: mRcpR}
      w: {name: Wizard, betza: FC}
      o: {name: Champion, betza: WAD}
    castling: {kingside: i j, queenside: e d c}
    promotion:
      - {pieces: p, to: b n v w, zone: 10, optional: true}
      - {pieces: p, to: b n v w x o r, zone: 11, optional: true}
      - {pieces: p, to: b n v w x o r m a q, zone: 12}
    promotion_limits: {m: 2, a: 2, v: 2, x: 2, w: 2, o: 2, q: 3, r: 6, b: 6, n: 6}
  wildebeest:
    extends: chess
    board: 11x10
    start: rnccgkqbbnr/ppppppppppp/11/11/11/11/11/11/PPPPPPPPPPP/RNBBQKGCCNR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move_zone: 2 3, also: {betza: fmnnH, from: 2}}
      c: {name: Camel, betza: C}
      g: {name: Wildebeest, betza: NC}
    castling: {kingside: g h i j, queenside: e d c b}
    promotion: {to: q g}
  pemba:
    extends: chess
    board: 10x10
    start: cjwzddzwjc/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/CJWZDDZWJC w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      c: {name: Cannon, betza: mRcpR}
      w: {name: Crocodile, betza: mBcpB}
      j: {name: Camel, betza: C}
      z: {name: Giraffe, betza: Z}
      d: {name: Machine, betza: WD}
      e: {name: Elephant, betza: FA}
    castling: {kingside: h, queenside: d}
    promotion: {to: q r b n c w j z d e}
  elven:
    extends: chess
    board: 10x10
    start: r3k4r/dnbgqwebnd/pppppppppp/10/10/10/10/PPPPPPPPPP/DNBEWQGBND/R4K3R w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      d: {name: Dwarf, betza: K}
      e: {name: Elf, betza: BW}
      g: {name: Goblin, betza: RF}
      w: {name: Warlock, betza: KNADcaKcabKmabK, duplicates: merge}
    castling: {kingside: {white: i, black: h}, queenside: {white: c, black: b}}
    promotion: {zone: -3..-1}
    protected_pieces: {pieces: w, unworthy: all, trades: never, defended: after, retaliation: never}
  werewolf:
    extends: chess
    start: rnbwkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBWKBNR w KQkq - 0 1
    pieces:
      q: null
      w: {name: Werewolf, betza: Q3ADcafK, duplicates: merge}
    promotion: {to: r b n}
    contagion: {pieces: w}
  caissa:
    board: 10x10
    start: drubqkburd/1l6l1/pppppppppp/10/10/10/10/PPPPPPPPPP/1L6L1/DRUBQKBURD w - - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move: zone, first_move_zone: 3}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: BmW}
      r: {name: Rook, betza: R}
      d: {name: Dragon, betza: DDAA}
      u: {name: Unicorn, betza: BNN}
      l: {name: Lion, betza: mQcpQ}
      k: {name: Prince Consort, betza: K}
      q: {name: Queen, betza: Q, royal: always}
    promotion: {pieces: p, to: n r b u d l k, zone: -1}
    promotion_limits: {r: 2, b: 2, u: 2, d: 2, l: 2, k: 2}
    safe_passage: true
  musketeer:
    extends: chess
    board: 8x10
    first_rank: 0
    start: "*c****l*/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/*C****L* w KQkq - 0 1"
    pieces:
      c: {name: Cannon, betza: KDsN}
      l: {name: Leopard, betza: NB2}
    promotion: {to: q r b n c l, zone: -2}
    waiting_row: true
cases:
  - name: metamachy start
    variant: metamachy
    perft: [56, 3136, 181030]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 1
    variant: metamachy
    fen: 5q2c3/1rn2k3lrC/1p7bp1/5p6/2pp3p1p2/CP7P2/6p1p3/3P1P2P3/9E1P/2P2N1N4/5KQ3R1/1M2L5M1 w Ff - 0 1
    perft: [101, 7695]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 2
    variant: metamachy
    fen: 12/9L2/12/11p/2Q4Qak1P/12/4b3p3/8P3/cm3p6/4iP1L4/1l3K1I4/12 w F e4 0 1
    perft: [5, 270]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 3
    variant: metamachy
    fen: cm2la4mc/ern1ikqibnre/1pp3pppppp/12/p2pP7/12/5p6/P3PP6/2P3PK4/1P5PPPPb/ERN1I1QIBNRE/CMB2AL3MC b f e7 0 1
    perft: [77, 5752]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 4
    variant: metamachy
    fen: 9b2/3Pk2r4/7c1p2/2R6P1m/p7p3/P4p1iP3/5PpP4/C11/3P6N1/8K1P1/8L3/12 b - - 0 1
    perft: [39, 2674]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 5
    variant: metamachy
    fen: 12/1rP2kPi2r1/2b9/12/10pP/3pP7/8p3/CP3q6/6BPP3/2B1N7/1R2AKI2N2/4I1L3a1 w Ff - 0 1
    perft: [10, 763]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 6
    variant: metamachy
    fen: cm3al3mc/ernbikq1b1re/10p1/6p3P1/3pppPi3p/2pPP4n2/p1P2P3p1P/1p5p1P2/1Q5Pp3/PP2L3P3/ER1BIK1I1NRE/CM2NA1B2MC w Ff - 0 1
    perft: [93, 8289]
    source: Jocly (jocly2 a0d78e0)
  - name: metamachy position 7
    variant: metamachy
    fen: c1LQia2c3/er5m2re/4nk1b2p1/4m1p3P1/5pP4p/2p2P5n/p1P2I3p1P/Pl1q3p1P2/1P1pIA1Pp1B1/7bP3/CR1BMK4RE/7N2MC b F - 0 1
    perft: [11, 1011]
    source: Jocly (jocly2 a0d78e0)
  - name: gross start
    variant: gross
    perft: [72, 5184]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 1
    variant: gross
    fen: 2V8A/1roaw1k3r1/3p3p1p2/12/5p2p2p/12/2p6PP1/1bx1P1p5/9B2/P10P/1RO2QK3R1/M1V1X6M w KQkq - 0 1
    perft: [93, 7389]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 2
    variant: gross
    fen: 1avx3xbva1/1ro5n3/6kb3m/1p2n2o1w2/1w1pp4prp/pP3ppqpPpP/m1p1P1Pp4/P1OP1P1PP3/1VP4N3O/1NA4QAVP1/R3B1KB1W2/M2WXX4RM w - a9a8 0 1
    perft: [119, 13442]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 3
    variant: gross
    fen: 9v2/1r2b1k5/p4q1p2pp/6p5/1w7p2/o2p8/1P1P3P2P1/Pp3P6/3OP7/6P5/3N3K1O2/MA7VA1 b q a4 0 1
    perft: [66, 3685]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 4
    variant: gross
    fen: 9v2/1r3x4O1/7kn1N1/5p1n4/1p3P6/4p1p1p3/p3P1P5/7K4/a2p8/12/1R4q3Rw/2N5v3 b - - 0 1
    perft: [93, 3629]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 5
    variant: gross
    fen: 2owx2xwv1m/ar1nX1k1n1r1/3p7p/5q5P/2m2p6/1P3Pp2p2/1P4P3bP/9p2/3p1P1P3M/A11/1RON1QKBN1R1/M1VW1B1XW1A1 w KQkq - 0 1
    perft: [98, 12487]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 6
    variant: gross
    fen: 6n2v2/1r4kx2Q1/n3va5M/Bo10/P2wp1p5/6Np4/2P2P1P2p1/4pNP3p1/12/7b2O1/1R2qAK3R1/3b8 w KQq - 0 1
    perft: [5, 502, 48556]
    source: Jocly (jocly2 a0d78e0)
  - name: gross position 7
    variant: gross
    fen: 2n9/7k2W1/12/5N2P2P/1w6r3/V5o3p1/p3m5P1/12/12/12/12/5K6 b - - 0 1
    perft: [76, 2459]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest start
    variant: wildebeest
    perft: [45, 2025, 95829]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 1
    variant: wildebeest
    fen: r6c2B/11/11/4k6/P7P1p/P10/2P4CPP1/11/9N1/5K4R w K - 0 1
    perft: [43, 970, 38463]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 2
    variant: wildebeest
    fen: r4k4r/5C5/Pn4b4/1P9/2p1p4p1/7n3/2P1Pp1b3/11/2g8/7K2R w kq c8c7 0 1
    perft: [26, 1801, 43424]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 3
    variant: wildebeest
    fen: r4k1b1n1/p4cq4/2p6gb/2pp3C1p1/4p3p1p/1PP1P5P/5pPCPP1/11/P6P3/RN1B1K2G1R b KQq g3 0 1
    perft: [53, 2228, 115831]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 4
    variant: wildebeest
    fen: r4k4r/5P2P2/3P7/4P1P4/5B5/c8Pp/2p7P/p7p2/8B2/R4K5 b Qkq - 0 1
    perft: [24, 929, 23365]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 5
    variant: wildebeest
    fen: r1c1gk3nr/P10/11/2c1N1p1P1p/3p2P3P/P4q1P3/6p4/11/1B1p7/R1G2K3NR w KQkq - 0 1
    perft: [5, 259, 8739]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 6
    variant: wildebeest
    fen: 3G4k2/11/6P4/4nC5/10p/10P/11/11/3BK1p4/9N1 w - - 0 1
    perft: [38, 496, 17516, 250536]
    source: Jocly (jocly2 a0d78e0)
  - name: wildebeest position 7
    variant: wildebeest
    fen: Q4k3nr/5c5/3c7/2g4P1q1/11/5P1N2p/PP4pP2P/P10/9G1/RNB2K2C1R b KQk - 0 1
    perft: [5, 274, 12457]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba start
    variant: pemba
    perft: [34, 1156, 42444]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 1
    variant: pemba
    fen: 4ddz3/e1r7/2W1bwp3/1zp7/1pPpk3pp/4p1PpP1/PP2P5/1N2K5/10/5D2J1 w - d7 0 1
    perft: [30, 1301, 36769]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 2
    variant: pemba
    fen: 1n8/10/10/10/10/4Wk4/3D6/3W6/10/e2J4K1 w - - 0 1
    perft: [37, 369, 13675, 164036]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 3
    variant: pemba
    fen: 10/5k4/4P5/9W/5P4/3K6/2p6P/10/10/10 b - - 0 1
    perft: [8, 157, 966, 19051, 125329]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 4
    variant: pemba
    fen: r4ked2/4cjP1C1/Z2P3P2/p1q5jc/nZ8/4p4Z/2E1n5/3z1p1pEQ/1B3b4/2K5JR b - - 0 1
    perft: [2, 104, 7906]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 5
    variant: pemba
    fen: 4d2w1c/2n2k2We/1R8/2p3n1Bj/3p6/P1c1p3p1/4P3P1/Z4P4/E1N1w1B1R1/CJD1KDZ2C w - - 0 1
    perft: [69, 2982, 201200]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 6
    variant: pemba
    fen: 4N5/10/10/10/10/5k4/10/8w1/2W5R1/3K6 w - - 0 1
    perft: [21, 358, 10638, 174055]
    source: Jocly (jocly2 a0d78e0)
  - name: pemba position 7
    variant: pemba
    fen: cjwzddzwjc/ernbqkbnre/pp2pppppp/10/2pp6/1P2PP2P1/10/P1PP2PP1P/ERNBQKBNRE/CJWZDDZWJC b KQkq - 0 1
    perft: [42, 2582, 112501]
    source: Jocly (jocly2 a0d78e0)
  - name: elven start
    variant: elven
    perft: [60, 3600, 215150]
    source: SjaakII 1.4.1; Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 1
    variant: elven
    fen: rw2k3br/1n7d/pW2pp2p1/10/1q8/10/N9/P2P3P2/10/R4K4 w Qkq - 0 1
    perft: [48, 2436]
    source: SjaakII 1.4.1; Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 2
    variant: elven
    fen: 2r1k4r/10/1pp5p1/3p6/10/4Pp4/9p/2W4P2/w8D/6K2R b k - 0 1
    perft: [43, 1579]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 3
    variant: elven
    fen: 3bkq3r/1n4ebnd/1d6p1/P4p4/P1pp1PBp1p/P2gP1P2P/3P5w/4BQ4/DN6ND/R2E1KG2R w KQk - 0 1
    perft: [76, 5850]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 4
    variant: elven
    fen: E2nk1ne1r/9d/5p4/5Q4/1P7P/3W4P1/7P2/3b3P2/DNB4B1D/R4KN2R w KQk - 0 1
    perft: [7, 183, 18463]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 5
    variant: elven
    fen: 4k5/d2g5d/p2w1p2p1/1pBp6/1qp1p3Pp/W3PPPp2/10/1PPP3P1P/DN6N1/R2B1K4 b Q - 0 1
    perft: [66, 3478]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 6
    variant: elven
    fen: r3kw3r/1nb2g1bn1/1d1Qe4d/p7p1/Pp1Pppp2p/E3PPPpP1/W4BGQ2/1P5P1P/D1B5ND/R2N1K3R b KQkq - 0 1
    perft: [72, 5963]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: elven position 7
    variant: elven
    fen: r3k3wr/10/10/10/10/9p/10/2n7/9D/5K3R w Kkq - 0 1
    perft: [12, 504, 8695]
    source: Jocly (jocly2 a0d78e0) with the pass added
  - name: werewolf start
    variant: werewolf
    perft: [23, 529, 13657]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 1
    variant: werewolf
    fen: rnb1kb1r/p2p3p/5n2/1pp1pwpP/PP2p3/N1PW4/R2P1PPR/2B1KBN1 w kq - 0 1
    perft: [42, 1549, 61826]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 2
    variant: werewolf
    fen: r5kb/W7/8/8/8/8/4w3/5K1R w - - 0 1
    perft: [2, 50, 964, 25818]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 3
    variant: werewolf
    fen: 8/5n2/8/1N6/3K2R1/8/Pnp5/3W1bNk b - - 0 1
    perft: [21, 680, 13169]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 4
    variant: werewolf
    fen: r3kbnr/p1ppp2p/8/8/8/PPW4N/4PPP1/RNBWKB1R b KQkq - 0 1
    perft: [20, 817, 16546]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 5
    variant: werewolf
    fen: rn1wkbnr/ppp2p1p/3p4/4pPp1/P5bP/8/1PPPP1P1/RNBWKBNR w KQkq g6 0 1
    perft: [26, 862, 24287]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 6
    variant: werewolf
    fen: r3k3/P7/8/8/8/1w2K1p1/3R4/8 w q - 0 1
    perft: [6, 146, 2007, 49384]
    source: Jocly (jocly2 a0d78e0)
  - name: werewolf position 7
    variant: werewolf
    fen: r1b1k2r/2p4w/5p2/Pp1p4/1P1P1P1P/8/2W1B3/R3K2R b KQkq - 0 1
    perft: [32, 1259, 40345]
    source: Jocly (jocly2 a0d78e0)
  - name: caissa start
    variant: caissa
    perft: [56, 3127]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 1
    variant: caissa
    fen: d7rd/2q2r3b/B8L/5p1PuD/PppppP3p/b1uPP3pP/3L2P1P1/10/1B1R1U4/1Q6R1 w - - 0 1
    perft: [77, 6175]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 2
    variant: caissa
    fen: 1rl7/2q1r1P3/5b4/10/1p1P1p1p1p/1Pp2P2PB/P6p2/6Lp2/4l4Q/1R6RD w - - 0 1
    perft: [59, 4136]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 3
    variant: caissa
    fen: 4q3L1/10/6L3/ub1P3P1D/Bp4pP2/pPp7/P3rR4/1Q8/2n3lU2/7B2 b - - 0 1
    perft: [50, 3792]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 4
    variant: caissa
    fen: 5N2r1/1B8/10/2Q2l2R1/9b/10/q9/4p5/10/4b5 w - - 0 1
    perft: [41, 2455]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 5
    variant: caissa
    fen: 3b6/3q2D3/5d4/1P3u3p/4p5/P9/7p2/10/d9/1R2Q3R1 w - - 0 1
    perft: [38, 2378]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 6
    variant: caissa
    fen: 10/10/10/8P1/10/7Q2/10/2qn6/5b4/8R1 w - - 0 1
    perft: [31, 932, 23919]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: caissa position 7
    variant: caissa
    fen: 10/10/3d5R/10/p5p3/P5p2P/8p1/10/5q4/R2D5Q b - - 0 1
    perft: [28, 840, 19844]
    source: SjaakII 1.4.1 (double step tied to the third rank)
  - name: musketeer start
    variant: musketeer
    perft: [20, 400, 8822, 193743]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 1
    variant: musketeer
    fen: "*****l**/rnbqkbcr/pppp1p1p/5np1/4p3/1P1P4/6P1/P1P1PP1P/RNBQKBNR/******CL w KQkq - 0 1"
    perft: [31, 893, 26977]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 2
    variant: musketeer
    fen: "******c*/r1b1k1nl/1p6/n3B2r/3p4/5PP1/8/2PB4/R1L1K1NR/*******C w KQq - 0 1"
    perft: [38, 1049, 41251]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 3
    variant: musketeer
    fen: "******c*/L5nr/8/8/5k1P/5N2/6p1/3pK3/R6R/******** b - - 0 1"
    perft: [19, 568, 11687]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 4
    variant: musketeer
    fen: "********/rn3k2/4Qpbp/R1lp4/1pP1p1rP/1Pc4R/5b2/2PN1Kn1/1LB1C3/******** b - - 0 1"
    perft: [3, 132, 6922, 286216]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 5
    variant: musketeer
    fen: l*******/r1B1k3/8/1N6/8/1p3P2/1P2p2P/8/R3K2R/L******* w KQ - 0 1
    perft: [31, 375, 10757, 157938]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 6
    variant: musketeer
    fen: "********/4ck2/1P1b4/6BN/pn6/1p1K4/8/2p5/RNb5/******** w - - 0 1"
    perft: [6, 222, 5531, 206490]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: musketeer position 7
    variant: musketeer
    fen: "**c*l***/rnbqkbnr/2pppp1p/8/pP4p1/7P/2N5/1PPPPPP1/R1BQKBNR/**LC**** b KQkq - 0 1"
    perft: [23, 622, 15504]
    source: Musketeer-Stockfish (ianfab 38ea1f4)
  - name: metamachy forbidden en passant
    variant: metamachy
    fen: 3i3k4/1rnm1nalb1re/2bp1p2p3/4c5pC/1p3m6/2p1C4p2/6Pi4/7K1P2/1P3P6/1EPPP1QPN1PP/R3ILAI2R1/1NB4B4 w - h7 1 43
    perft: {1: 3, 2: 299}
    source: legwork only (fast and reference generators)
  - name: metamachy promotion to Eagle, promotion to Lion
    variant: metamachy
    fen: c5ke4/n3m3Ini1/p5p3p1/12/12/12/12/6PPP3/4PB2b2M/P1I9/5K6/12 w - - 3 82
    perft: {1: 53, 2: 2311}
    source: legwork only (fast and reference generators)
  - name: metamachy double check, discovered check
    variant: metamachy
    fen: cm8m1/2nb5nr1/p1r1i1k1pppp/1pe4i4/4pp1pe3/2K9/6I5/PP8Pc/1R1N5E1M/3PP1LPPP2/E3M4NR1/C3I2Q1BC1 b - - 6 45
    perft: {1: 72, 2: 6031}
    source: legwork only (fast and reference generators)
  - name: metamachy check by Elephant, check by Camel
    variant: metamachy
    fen: cr3a1i1bmc/e1n2q3nr1/1ppp1lpppp2/p3i4e1p/4p4mp1/1k10/2N2P6/12/2E1KA3M2/PPPPP1PPPPPN/C2RI2I2RE/1M2B3LB1C w - - 17 26
    perft: {1: 88, 2: 7481}
    source: legwork only (fast and reference generators)
  - name: metamachy pin, check by Rook
    variant: metamachy
    fen: 4ia6/1rn1m1l1inr1/1p1pppp1pp2/5k3m1p/10p1/4Q7/12/6p3Pc/2E4q1E2/1PBBPPI2L2/R1N1IKA2N2/1M8MC w F - 0 33
    perft: {1: 136, 2: 11195}
    source: legwork only (fast and reference generators)
  - name: gross check by castling, castling queenside by Black
    variant: gross
    fen: 1av2x2wva1/1r4kbn1r1/1mppp1pppppm/4n7/1w10/12/O2P8/1W5P2P1/4N5O1/PP3KP1PP1P/1b3W1BVAR1/MA5X1N1M b kq - 0 28
    perft: {1: 109, 2: 9407}
    source: legwork only (fast and reference generators)
  - name: gross promotion to Vao, check by Knight
    variant: gross
    fen: 3k3r4/5w3x2/10p1/3oN1w5/12/2p9/12/4P2PP3/2OP2P2pm1/1BP9/6R5/2R5K3 b - - 0 86
    perft: {1: 85, 2: 4031}
    source: legwork only (fast and reference generators)
  - name: gross check by Champion, check by Wizard
    variant: gross
    fen: 1r1w6a1/2m2n1or2m/3p6p1/2p3o2p2/4w1n1pb1p/1p8k1/1NPPK1P1P3/9WP1/6V2M2/1P6WP2/A3N5R1/MR6B1A1 b - - 4 61
    perft: {1: 100, 2: 6872}
    source: legwork only (fast and reference generators)
  - name: gross castling queenside by White, check by Bishop
    variant: gross
    fen: 5wxv2a1/1r2bk1w1mr1/2o3np1pp1/1p5npo2/11p/3p1p6/3B3a4/1O10/2NP2O4P/1PP1PB2P1P1/AR4K3RM/1M1WV1X1W3 w KQ - 0 47
    perft: {1: 95, 2: 10435}
    source: legwork only (fast and reference generators)
  - name: gross castling kingside by Black, check by Vao
    variant: gross
    fen: m5n2v1m/aro1b1k3ra/p1pp1ppp1pp1/1p2p6X/2n6p2/11b/12/4N1Q5/2P9/PP1PPBPOPPPv/1RO3K1N1RM/MA1W1XB1WVA1 b KQkq - 4 23
    perft: {1: 87, 2: 9226}
    source: legwork only (fast and reference generators)
  - name: wildebeest check by castling, castling kingside by Black
    variant: wildebeest
    fen: rn1c1k4r/p2ppp2p2/9pn/1gpc7/1p1b7/11/4PP5/6KP2N/bPPP1Q2PPP/R1B2C4R b kq - 1 22
    perft: {1: 71, 2: 2987}
    source: legwork only (fast and reference generators)
  - name: wildebeest double check, discovered check
    variant: wildebeest
    fen: 1n8r/rppp1p1bppp/4pQ2n2/2Pc1G1p3/p4k5/11/7C2P/3C3PNP1/P1P1PPP1P2/1R1B2K1R2 w - - 6 29
    perft: {1: 86, 2: 2923}
    source: legwork only (fast and reference generators)
  - name: wildebeest promotion to Queen, promotion to Wildebeest
    variant: wildebeest
    fen: 8k2/R10/1P9/11/4p6/3p5K1/9P1/6N4/3p7/11 b - - 0 73
    perft: {1: 6, 2: 209, 3: 2242}
    source: legwork only (fast and reference generators)
  - name: wildebeest castling queenside by White, pin
    variant: wildebeest
    fen: 3r3br2/p2p1kp4/1p2p3p2/7P3/3P6q/1P3P5/3P3C3/N6P3/P1PB4PGP/R4K3NR w KQ - 0 25
    perft: {1: 60, 2: 3024}
    source: legwork only (fast and reference generators)
  - name: pemba promotion to Bishop, promotion to Camel
    variant: pemba
    fen: c1w1d2wen/ernb1k2rc/ppp1pdpppp/1Q4Z2j/3p6/9Z/3zP5/2W2P1P1P/E3R1B2p/CJKDND1WRC b kq - 1 30
    perft: {1: 58, 2: 3493}
    source: legwork only (fast and reference generators)
  - name: pemba castling kingside by White, castling queenside by White
    variant: pemba
    fen: cj3d1wjc/ern2kb1re/2Bpd1pppp/5p1wW1/10/5p4/P5P1N1/1zPPB2PPP/ER3K2RE/CJ1ZDD3C w KQkq - 0 22
    perft: {1: 71, 2: 3752}
    source: legwork only (fast and reference generators)
  - name: pemba double check, check by Pawn
    variant: pemba
    fen: 4ddkzj1/1rR4r2/p1b2p3w/j9/2p1p3pb/3JP1KP2/1p2Q3ZJ/3P1P4/E4DB1W1/C1B1D3N1 b - - 1 48
    perft: {1: 56, 2: 3436}
    source: legwork only (fast and reference generators)
  - name: pemba castling queenside by Black, forbidden castling
    variant: pemba
    fen: cj1z1dzbjc/er3k2r1/3pn1ppp1/p2pd2Q2/b1W1Zp3p/2P4P2/5P4/PP1PP1P1PP/1RNB1K1NR1/1JW1D1D1EC b KQkq - 0 21
    perft: {1: 55, 2: 4046}
    source: legwork only (fast and reference generators)
  - name: pemba check by Elephant, check by Crocodile
    variant: pemba
    fen: 1j2bdzwc1/er1w1kbnr1/1p1pdqpppp/c2np1p3/2P3j1e1/Z3z1P3/2E2BN1PJ/PPP2PDPEP/1WR1K1B1R1/1J1ZDQ1W1C b kq - 1 23
    perft: {1: 59, 2: 3187}
    source: legwork only (fast and reference generators)
  - name: elven forbidden en passant, capture by King
    variant: elven
    fen: r3k3dr/dn2qb2n1/p4pp1wp/7p2/1pKppP2p1/2p7/9P/PP1PPPNPPD/2BRW1G1R1/1D3EQ1B1 w kq e7 0 27
    perft: {1: 1, 2: 58, 3: 2771}
    source: legwork only (fast and reference generators)
  - name: elven double check, discovered check
    variant: elven
    fen: 2rb3rb1/dn4eknd/1pp1p4p/4p2p2/3p2p3/1p1P6/B6Kpg/PEPNP1P3/D3W1R3/1R1Q1G4 b - - 1 41
    perft: {1: 58, 2: 3060}
    source: legwork only (fast and reference generators)
  - name: elven check by Dwarf, capture by Dwarf
    variant: elven
    fen: 1d2r5/3W6/7R1d/5p3p/6p3/1k5P2/9N/1DG6r/9D/6K2b w - - 4 51
    perft: {1: 80, 2: 3265}
    source: legwork only (fast and reference generators)
  - name: elven en passant by Pawn, pin
    variant: elven
    fen: 2k4db1/d1rgb4r/ppp2pp1qp/2pe6/4p1Pp2/Q2P3n2/9P/PPP1PPEP2/1N5GD1/RD4WRK1 w - h7 0 30
    perft: {1: 59, 2: 3832}
    source: legwork only (fast and reference generators)
  - name: elven check by Knight, castling queenside by Black
    variant: elven
    fen: r3k3dr/dn1gqb2n1/p3ppp1wp/7p2/1p1p1P2p1/1Kp7/9P/PP1PPPNPPD/2BRW1G1R1/1D3E1QB1 b kq - 1 24
    perft: {1: 55, 2: 2763}
    source: legwork only (fast and reference generators)
  - name: werewolf check by castling, castling queenside by White
    variant: werewolf
    fen: 1rb5/1ppkp2p/p1n4W/6B1/4p3/7P/P1P1WPP1/R3KBNR w KQ - 0 12
    perft: {1: 45, 2: 665}
    source: legwork only (fast and reference generators)
  - name: werewolf double check, discovered check
    variant: werewolf
    fen: 8/8/2k3P1/p2p4/P1B1p1pr/5P1P/4N3/2RKb1R1 w - - 1 30
    perft: {1: 27, 2: 467, 3: 12865}
    source: legwork only (fast and reference generators)
  - name: werewolf castling kingside by White, pin
    variant: werewolf
    fen: 1rb3k1/8/6pp/pB6/1P2Pn2/6b1/P1P2W1P/R3K2R w KQ - 0 23
    perft: {1: 30, 2: 867}
    source: legwork only (fast and reference generators)
  - name: werewolf forbidden castling
    variant: werewolf
    fen: r6W/2p1k3/8/8/p6P/5N2/2n1BPP1/R3K2R w KQ - 0 24
    perft: {1: 3, 2: 72, 3: 2642}
    source: legwork only (fast and reference generators)
  - name: werewolf capture of a castling piece
    variant: werewolf
    fen: rnb1kbnr/ppp2ppp/8/3Np3/w7/3W4/1PPPPPPP/RNB1KB1R b KQkq - 0 5
    perft: {1: 44, 2: 1811}
    source: legwork only (fast and reference generators)
  - name: werewolf check by Pawn
    variant: werewolf
    fen: rw2k2r/3p2p1/3b1p1n/3P4/4pN2/8/PPPKPPPP/3R1B1R b kq - 1 14
    perft: {1: 37, 2: 889}
    source: legwork only (fast and reference generators)
  - name: caissa capture by Knight
    variant: caissa
    fen: 4R5/5D2q1/1Q8/10/8B1/P9/10/2P7/10/1n8 b - - 0 58
    perft: {1: 3, 2: 186, 3: 1423}
    source: legwork only (fast and reference generators)
  - name: caissa promotion to Rook, check by Prince Consort
    variant: caissa
    fen: 1q8/10/10/10/p8p/6k2P/P9/2p7/Qp8/8K1 b - - 1 58
    perft: {1: 33, 2: 277, 3: 8971}
    source: legwork only (fast and reference generators)
  - name: caissa en passant by Pawn, double check
    variant: caissa
    fen: 1rd2kb3/5q4/10/5B1p2/2pP4pp/2P2P4/P2Q5P/1D2BL1P2/9R/DR8 w - c7 0 32
    perft: {1: 100, 2: 2569}
    source: legwork only (fast and reference generators)
  - name: caissa capture by Prince Consort, capture by Queen
    variant: caissa
    fen: 4qk1d2/5B4/4pp4/4r3p1/2pp3p1P/b5Pp2/1R3P4/3P3KB1/4L5/4Q4R b - - 0 32
    perft: {1: 7, 2: 373, 3: 15140}
    source: legwork only (fast and reference generators)
  - name: musketeer check by castling, castling queenside by Black
    variant: musketeer
    fen: "********/r3k2N/n7/6C1/8/8/1P2L2N/P2K3P/7R/******** b q - 1 35"
    perft: {1: 10, 2: 402, 3: 5287}
    source: legwork only (fast and reference generators)
  - name: musketeer double check, discovered check
    variant: musketeer
    fen: "******l*/2rk2nr/pp4p1/2p1p3/q4P2/1n1P4/7N/5L2/C3KB1R/******** b K - 0 28"
    perft: {1: 40, 2: 1033}
    source: legwork only (fast and reference generators)
  - name: musketeer en passant by Pawn, forbidden castling
    variant: musketeer
    fen: "********/r1c1kblr/1p2pp1p/p4n2/2p3pP/8/3P2L1/PPQPb1B1/RCB1K2R/******** w KQkq g6 0 15"
    perft: {1: 38, 2: 1149}
    source: legwork only (fast and reference generators)
  - name: musketeer capture of a castling piece, castling kingside by Black
    variant: musketeer
    fen: "********/rc2k2r/1b1npp1p/1ppp4/p6P/2P1P1n1/1P6/Pb1C4/RN2KB1R/******** b KQkq - 1 20"
    perft: {1: 40, 2: 1146}
    source: legwork only (fast and reference generators)
  - name: musketeer check by Pawn, pin
    variant: musketeer
    fen: "********/1R1ck3/4p3/7p/2p1B3/b1p1PP2/7P/3KP3/5B2/******** b - - 3 36"
    perft: {1: 14, 2: 349, 3: 5665}
    source: legwork only (fast and reference generators)
  - name: musketeer check by Knight
    variant: musketeer
    fen: "******l*/rcbqkbnr/p1ppppp1/8/1p5p/C2nP3/7N/PPPN1PPP/R1BQKBLR/******** b KQq - 0 7"
    perft: {1: 30, 2: 1008}
    source: legwork only (fast and reference generators)
