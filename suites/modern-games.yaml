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
  - name: "metamachy: en passant blocks a check"
    variant: metamachy
    fen: 12/1K10/12/12/Ppa9/12/12/12/k11/12/12/12 w - b9 0 2
    perft: {1: 7, 2: 323, 3: 1779}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Cannon move along a pin"
    variant: metamachy
    fen: 7i4/12/12/12/2C9/1B10/12/7k4/5n6/2Kp1A1c2c1/7R4/12 b - - 0 1
    perft: {1: 34, 2: 1179}
    source: legwork only (fast and reference generators)
  - name: "metamachy: legal en passant on the king's rank"
    variant: metamachy
    fen: 12/12/12/4Q7/4p7/12/7LR3/1kq1q2PpKC1/12/12/12/12 b - h4 0 1
    perft: {1: 66, 2: 4769}
    source: legwork only (fast and reference generators)
  - name: "metamachy: King leap gives check"
    variant: metamachy
    fen: 3E8/K4k2q3/11P/12/12/12/12/12/12/12/12/12 b f - 0 1
    perft: {1: 40, 2: 414}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Bishop move along a pin"
    variant: metamachy
    fen: 12/12/12/12/4p7/12/12/2q5QK2/12/7P2b1/11k/12 b - - 0 1
    perft: {1: 42, 2: 1206}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Camel move along a pin"
    variant: metamachy
    fen: 12/5k6/12/12/12/5m6/12/12/6A5/12/5K6/12 b Ff - 0 1
    perft: {1: 16, 2: 765}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion on the a-file"
    variant: metamachy
    fen: 6b5/7P4/I11/9K2/12/12/12/12/12/11k/12/12 w - - 0 1
    perft: {1: 19, 2: 206, 3: 4536}
    source: legwork only (fast and reference generators)
  - name: "metamachy: double step off a pin while in check"
    variant: metamachy
    fen: 2qn8/12/9Q2/4Q7/4p7/12/12/1c5PpK2/12/9k2/12/12 w - - 1 2
    perft: {1: 6, 2: 212}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion takes the checker"
    variant: metamachy
    fen: 2q9/1I10/12/4Q7/4p7/12/7m4/7PpK2/3a8/12/11k/12 w - - 1 2
    perft: {1: 9, 2: 601}
    source: legwork only (fast and reference generators)
  - name: "metamachy: King leap onto an enemy"
    variant: metamachy
    fen: 12/5k6/3C8/12/12/12/3N8/3Pp7/12/12/5K6/12 b Ff d4 0 1
    perft: {1: 21, 2: 792}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant leaves the king in check"
    variant: metamachy
    fen: 12/12/4i7/4Q7/4p7/12/12/2q1q2PpK2/6Q5/12/12/9k2 b - h4 0 1
    perft: {1: 4, 2: 280}
    source: legwork only (fast and reference generators)
  - name: "metamachy: move out of double check"
    variant: metamachy
    fen: 12/12/7Q4/12/12/2e9/1P10/r11/I8a2/1K9r/4k7/12 w - - 1 2
    perft: {1: 6, 2: 542}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Cannon move blocks a check"
    variant: metamachy
    fen: 9L2/9e2/9K2/4R7/4P4k2/12/12/Pp1C8/3b8/4I7/3B8/12 w - - 1 2
    perft: {1: 6, 2: 103}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Elephant move takes the checker"
    variant: metamachy
    fen: 9L2/9e2/9K2/4R7/4P7/4k7/1E10/Pp10/3b8/4I7/12/12 w - - 0 2
    perft: {1: 8, 2: 180}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant on the l-file"
    variant: metamachy
    fen: 12/12/12/12/1k8Pp/12/11K/12/12/12/12/12 w - l9 0 2
    perft: {1: 7, 2: 64, 3: 476, 4: 3958}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant exposes the king on a rank"
    variant: metamachy
    fen: 12/12/12/2K1iPr5/5k6/12/4p7/12/12/12/12/12 w - e10 1 2
    perft: {1: 7, 2: 231, 3: 1952}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Elephant move along a pin"
    variant: metamachy
    fen: 12/12/10k1/12/12/12/6e5/12/12/3B8/5K6/12 b F - 0 1
    perft: {1: 12, 2: 317, 3: 4164}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Elephant move blocks a check"
    variant: metamachy
    fen: 3E8/K4k6/11P/12/12/4q7/12/12/12/12/12/12 w f - 1 2
    perft: {1: 5, 2: 266, 3: 2911}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion on the l-file"
    variant: metamachy
    fen: 11Q/12/12/12/12/2K9/12/4I7/4Ip6/2k8p/1C10/12 b - e3 1 1
    perft: {1: 13, 2: 856}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion off a pin on a rank"
    variant: metamachy
    fen: 7i4/12/12/12/2C9/1B10/12/12/1K3n3L2/1Q1pk2c2c1/12/12 b - - 0 1
    perft: {1: 44, 2: 3287}
    source: legwork only (fast and reference generators)
  - name: "metamachy: double step along a pin"
    variant: metamachy
    fen: 3k4q3/12/4q4p2/3C8/8P3/12/3p5I2/12/10b1/3m4KQ2/12/12 w - - 1 2
    perft: {1: 50, 2: 3572}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant along a pin"
    variant: metamachy
    fen: 12/11K/11m/12/12/1P3q6/6R1Q3/6Pp4/7Ie3/9Q2/4k7/12 b - g4 0 1
    perft: {1: 53, 2: 3705}
    source: legwork only (fast and reference generators)
  - name: "metamachy: double step off a pin on a bent line"
    variant: metamachy
    fen: 12/12/12/12/12/11a/K1P9/12/12/12/12/7k4 w - - 0 1
    perft: {1: 5, 2: 170, 3: 1047}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Eagle move along a pin"
    variant: metamachy
    fen: 12/12/12/12/7P4/9q2/10A1/11K/12/12/10k1/12 w - - 0 1
    perft: {1: 7, 2: 237}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion off a pin on a file"
    variant: metamachy
    fen: 6bq4/7P4/11e/c11/12/6IK4/12/12/12/11k/12/12 w - - 0 1
    perft: {1: 15, 2: 804}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Knight move along a pin"
    variant: metamachy
    fen: 3E8/K1n2k2q3/A10P/12/12/12/12/12/12/12/12/12 b f - 0 1
    perft: {1: 39, 2: 1164}
    source: legwork only (fast and reference generators)
  - name: "metamachy: promotion off a pin on a bent line"
    variant: metamachy
    fen: 12/12/9K2/12/9E2/12/12/5pP5/5A6/3kp7/12/12 b - g4 0 1
    perft: {1: 8, 2: 323, 3: 2677}
    source: legwork only (fast and reference generators)
  - name: "metamachy: move stops one of two checks"
    variant: metamachy
    fen: 12/12/7Q4/12/12/K11/1e9a/1c10/I11/4a7/12/3k8 w - - 1 2
    perft: {1: 3, 2: 276}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Rook move takes the checker"
    variant: metamachy
    fen: 9L2/9e2/9K2/12/4P7/4k7/12/Pp10/3b8/12/12/3R8 w - - 1 2
    perft: {1: 5, 2: 139}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant off a pin on a file"
    variant: metamachy
    fen: 12/12/12/4Q7/4p7/12/8R3/2q1q2PpK2/12/8k3/12/12 b - h4 0 1
    perft: {1: 67, 2: 3442}
    source: legwork only (fast and reference generators)
  - name: "metamachy: double step off a pin on a diagonal"
    variant: metamachy
    fen: 12/12/12/4Q7/4p7/12/12/2q4PpK2/12/12/11k/12 b - h4 0 1
    perft: {1: 40, 2: 1419}
    source: legwork only (fast and reference generators)
  - name: "metamachy: en passant by either of two pieces"
    variant: metamachy
    fen: 12/5k6/12/10p1/12/12/12/9pPp/1p10/12/5K6/12 b Ff k4 0 1
    perft: {1: 29, 2: 604}
    source: legwork only (fast and reference generators)
  - name: "metamachy: move off a pin while in check"
    variant: metamachy
    fen: 12/12/7Q4/12/12/K11/Re10/r11/I11/4a7/12/3k8 w - - 0 2
    perft: {1: 4, 2: 243}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Lion near the edge"
    variant: metamachy
    fen: 11K/12/12/12/Pp10/12/L11/12/12/3k8/12/12 w - b9 0 2
    perft: {1: 19, 2: 141, 3: 3104}
    source: legwork only (fast and reference generators)
  - name: "metamachy: Eagle near the edge"
    variant: metamachy
    fen: 12/A4k4q1/3K7p/1r10/12/12/12/12/12/12/12/12 w f - 2 2
    perft: {1: 17, 2: 379}
    source: legwork only (fast and reference generators)
  - name: "gross: Vao move along a pin"
    variant: gross
    fen: 12/12/A11/1v10/12/12/12/2K6R2/3O8/12/9q2/9k2 b - - 0 1
    perft: {1: 14, 2: 601}
    source: legwork only (fast and reference generators)
  - name: "gross: Wizard move along a pin"
    variant: gross
    fen: 12/12/2px1MQ5/3n1w6/M11/8aK2/12/m5P5/k2n8/12/12/12 b - - 1 1
    perft: {1: 51, 2: 2396}
    source: legwork only (fast and reference generators)
  - name: "gross: promotion off a pin on a file"
    variant: gross
    fen: 12/12/12/7M4/6k5/3Q8/12/5pP5/12/12/6p5/5BX3K1 b - g4 0 1
    perft: {1: 3, 2: 215, 3: 1708}
    source: legwork only (fast and reference generators)
  - name: "gross: promotion discovers a check"
    variant: gross
    fen: 6r5/1r1R1P1k4/8M3/12/10B1/12/12/12/12/12/1R4K5/12 w Q - 2 2
    perft: {1: 20, 2: 268}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant stops one of two checks"
    variant: gross
    fen: 12/4O7/12/12/3a7V/12/12/6BpPp2/12/5ok2BX1/9K2/11b b - i4 0 1
    perft: {1: 3, 2: 138}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant off a pin while in check"
    variant: gross
    fen: 12/12/12/12/11V/9k2/8Pbq1/9p2/7N4/9X2/7O4/5K6 b - i4 0 1
    perft: {1: 5, 2: 199}
    source: legwork only (fast and reference generators)
  - name: "gross: Rook move along a pin"
    variant: gross
    fen: 12/3R8/12/12/2R7rk/12/12/9K2/12/12/12/12 b - - 1 1
    perft: {1: 12, 2: 499}
    source: legwork only (fast and reference generators)
  - name: "gross: promotion along a pin"
    variant: gross
    fen: 12/12/12/7M4/12/3Q8/10k1/5pP5/12/12/6p5/5B4K1 b - g4 0 1
    perft: {1: 17, 2: 1051}
    source: legwork only (fast and reference generators)
  - name: "gross: double step off a pin while in check"
    variant: gross
    fen: 1K10/12/k1p2M6/12/12/5r2a3/12/m4Q6/3n8/12/12/1B10 b - - 1 1
    perft: {1: 7, 2: 344}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant out of double check"
    variant: gross
    fen: 12/9Q2/9K2/12/12/9k2/8P3/7V1p2/6P2a2/12/7O4/12 b - i4 0 1
    perft: {1: 8, 2: 421}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant discovers a check"
    variant: gross
    fen: 12/12/12/12/2k9/12/4r2PpK1n/12/12/12/12/12 b - h5 0 1
    perft: {1: 32, 2: 210}
    source: legwork only (fast and reference generators)
  - name: "gross: legal en passant on the king's rank"
    variant: gross
    fen: 12/12/12/12/QK3PpP1m1k/12/8p3/12/12/12/12/12 w - g9 0 2
    perft: {1: 33, 2: 915}
    source: legwork only (fast and reference generators)
  - name: "gross: King capture into check by a pinned piece"
    variant: gross
    fen: 12/12/2p2MQ5/8N3/M11/3x2B1aK2/12/m5P5/k2n8/12/12/12 w - - 2 2
    perft: {1: 72, 2: 2964}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant exposes the king on a rank"
    variant: gross
    fen: 12/12/K11/12/2O9/12/2M1Pp2k3/12/1W10/12/p7b3/12 b - e5 0 1
    perft: {1: 28, 2: 1044}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Champion's check"
    variant: gross
    fen: 12/1r4k3r1/12/12/12/12/12/9P2/7o4/12/1R4K5/12 w Qkq - 0 1
    perft: {1: 21, 2: 1061}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Queen's check"
    variant: gross
    fen: 12/1r4k5/12/12/12/12/12/9P2/3o8/12/2R1Q1K5/12 b q - 1 1
    perft: {1: 36, 2: 1624}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant exposes the king on a diagonal"
    variant: gross
    fen: 12/12/4k7/12/12/12/8P1q1/9p2/12/11Q/7O4/5K6 b - i4 0 1
    perft: {1: 31, 2: 1131}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant on the l-file"
    variant: gross
    fen: 12/12/12/12/10Pp/6P5/6k5/12/K11/12/12/12 w - l9 0 2
    perft: {1: 8, 2: 71, 3: 639}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant off a pin on a diagonal"
    variant: gross
    fen: 12/3Q8/12/12/12/5K6/9v2/6BpPp2/12/5o5k/12/11b b - i4 0 1
    perft: {1: 31, 2: 1728}
    source: legwork only (fast and reference generators)
  - name: "gross: Cannon move takes the checker"
    variant: gross
    fen: 12/12/2px1MQ5/12/M11/8aK2/12/m5P5/k2n8/12/12/12 b - - 1 1
    perft: {1: 7, 2: 408}
    source: legwork only (fast and reference generators)
  - name: "gross: Knight move off a pin"
    variant: gross
    fen: 12/12/2p9/12/2a9/5r2aK2/4b7/m4Q6/1M1n7k/12/12/12 b - - 1 1
    perft: {1: 85, 2: 3346}
    source: legwork only (fast and reference generators)
  - name: "gross: double step discovers a check"
    variant: gross
    fen: 12/10K1/9p2/8a3/12/4k7/12/12/12/12/10O1/12 b - - 1 1
    perft: {1: 33, 2: 410}
    source: legwork only (fast and reference generators)
  - name: "gross: double step stops one of two checks"
    variant: gross
    fen: 12/12/2p2M6/1V10/12/5r2aK2/12/m4Q6/3n8/12/12/9k2 b - - 1 1
    perft: {1: 4, 2: 256}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Wizard's check"
    variant: gross
    fen: 6W5/1r4k3r1/12/12/5O6/12/Pp10/12/12/2p9/1R3VK3R1/12 b KQkq a5 0 1
    perft: {1: 46, 2: 2564}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Pawn's check"
    variant: gross
    fen: 12/1r4k5/6P5/12/12/12/12/12/12/12/1R4K3R1/1Q10 b KQq - 0 1
    perft: {1: 21, 2: 1291}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Bishop's check"
    variant: gross
    fen: 12/1r4k3r1/12/10b1/2Pp8/3X1N6/12/12/12/12/1R4K3R1/12 w KQkq d9 0 2
    perft: {1: 58, 2: 2505}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Marshall's check"
    variant: gross
    fen: 12/1r4k5/12/12/12/12/pPp1M7/12/12/o11/6K3R1/12 b Kq b5 0 1
    perft: {1: 31, 2: 1668}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant along a pin"
    variant: gross
    fen: 12/12/12/11B/12/12/4r2Pp3/6K5/12/5k6/12/12 b - h5 0 1
    perft: {1: 25, 2: 238}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Knight's check"
    variant: gross
    fen: 5k6/1r8r1/8M3/12/10B1/12/12/12/12/7n4/1R4K5/12 w Q - 2 2
    perft: {1: 61, 2: 2352}
    source: legwork only (fast and reference generators)
  - name: "gross: double step gives an enemy a screen"
    variant: gross
    fen: 12/9M2/9p2/11V/11V/12/10q1/9p2/7N4/8Pw2/6O5/3k1K6 b - - 1 1
    perft: {1: 38, 2: 1686}
    source: legwork only (fast and reference generators)
  - name: "gross: double step out of double check"
    variant: gross
    fen: 12/12/2px1M6/1k10/M11/8aK2/12/m4QP5/3n8/7V4/12/12 b - - 1 1
    perft: {1: 4, 2: 234}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Archbishop's check"
    variant: gross
    fen: 6k5/7O2r1/12/12/12/8a1v1/12/12/12/12/1R4K3R1/12 w KQ - 2 2
    perft: {1: 46, 2: 2077}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Vao's check"
    variant: gross
    fen: 12/1r4k3r1/12/12/5O6/4V7/P11/12/12/2p9/1R4K3R1/12 b KQkq - 0 1
    perft: {1: 54, 2: 3158}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant off a pin on a rank"
    variant: gross
    fen: 12/9M2/9p2/12/11V/12/8P1q1/1k7pM1/12/9w2/7O4/5K6 b - i4 0 1
    perft: {1: 36, 2: 1784}
    source: legwork only (fast and reference generators)
  - name: "gross: promotion off a pin on a rank"
    variant: gross
    fen: 12/12/12/7M4/12/3Q8/12/5pP5/12/12/5kpM4/5BX3K1 b - g4 0 1
    perft: {1: 4, 2: 382, 3: 3612}
    source: legwork only (fast and reference generators)
  - name: "gross: Wizard move takes the checker"
    variant: gross
    fen: 12/9M2/9p2/12/11V/9k2/8P1q1/9p2/7N4/9w2/7O4/5K6 b - i4 0 1
    perft: {1: 9, 2: 381}
    source: legwork only (fast and reference generators)
  - name: "gross: double step blocks a check"
    variant: gross
    fen: 12/9M2/9p2/11V/11V/12/8P1q1/9p2/7N4/9w2/7O4/3k1K6 b - i4 0 1
    perft: {1: 8, 2: 325}
    source: legwork only (fast and reference generators)
  - name: "gross: castling, an enemy in king's path"
    variant: gross
    fen: 12/6kO2r1/12/12/12/8a1v1/12/12/12/12/1R4K3R1/12 b KQk - 1 1
    perft: {1: 6, 2: 253}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant, victim's origin occupied"
    variant: gross
    fen: 12/9Q2/12/8X3/12/8K3/8P3/7V1p2/6P2a2/12/7Om3/8k3 b - i4 0 1
    perft: {1: 37, 2: 2311}
    source: legwork only (fast and reference generators)
  - name: "gross: Bishop move along a pin"
    variant: gross
    fen: 12/4V7/k1px1M6/12/12/5r2aK2/4b7/m4QP5/3n8/12/12/12 b - - 1 1
    perft: {1: 75, 2: 3059}
    source: legwork only (fast and reference generators)
  - name: "gross: castling through Rook's check"
    variant: gross
    fen: 9v2/1r4k3r1/12/12/5O6/12/Pp6R3/12/12/2p9/6K3R1/12 b Kkq a5 0 1
    perft: {1: 46, 2: 2519}
    source: legwork only (fast and reference generators)
  - name: "gross: promotion takes a castling Rook"
    variant: gross
    fen: 2X9/1r4k5/12/12/12/12/12/12/12/2p9/1R4K5/12 b Qq - 0 1
    perft: {1: 42, 2: 1511}
    source: legwork only (fast and reference generators)
  - name: "gross: castling Rook moves away"
    variant: gross
    fen: 12/1r4k5/11K/12/12/12/12/12/12/12/12/12 b q - 0 1
    perft: {1: 27, 2: 114, 3: 3133}
    source: legwork only (fast and reference generators)
  - name: "gross: castling after one Rook moves"
    variant: gross
    fen: 12/6k5/12/12/12/12/12/12/12/12/1R4K3R1/12 w KQ - 0 1
    perft: {1: 44, 2: 324, 3: 14643}
    source: legwork only (fast and reference generators)
  - name: "gross: castling after one Rook is taken"
    variant: gross
    fen: 7x4/1r4k5/12/12/12/12/12/12/12/12/1R3QK3R1/12 b KQq - 0 1
    perft: {1: 41, 2: 2516}
    source: legwork only (fast and reference generators)
  - name: "gross: castling after a spare Rook moves"
    variant: gross
    fen: 12/1r4k5/12/12/12/12/12/12/12/12/10r1/5K6 b q - 1 2
    perft: {1: 49, 2: 126, 3: 6082}
    source: legwork only (fast and reference generators)
  - name: "gross: castling after a check is over"
    variant: gross
    fen: 12/1r4k3R1/7m4/12/12/12/12/12/12/12/6K5/12 b q - 0 1
    perft: {1: 7, 2: 171, 3: 7698}
    source: legwork only (fast and reference generators)
  - name: "gross: double step allows en passant"
    variant: gross
    fen: 12/12/p4k6/12/1P10/12/12/12/12/12/3K8/12 b - - 0 1
    perft: {1: 11, 2: 102, 3: 1075}
    source: legwork only (fast and reference generators)
  - name: "gross: en passant ends after castling"
    variant: gross
    fen: 12/1r4k3r1/12/2x9/12/12/8pP2/12/12/10P1/1R4K3R1/12 b KQkq j5 0 1
    perft: {1: 65, 2: 2288}
    source: legwork only (fast and reference generators)
  - name: "gross: limit of rule 'promotion_limits: a'"
    variant: gross
    fen: 6a5/7k4/12/12/10K1/12/12/8Pp2/12/12/8p3/12 b - i4 0 1
    perft: {1: 29, 2: 234}
    source: legwork only (fast and reference generators)
  - name: "gross: limit of rule 'promotion_limits: x'"
    variant: gross
    fen: 9k2/1P10/1K10/12/4pP6/12/12/4X2q3R/12/12/12/12 w - e9 0 2
    perft: {1: 46, 2: 1567}
    source: legwork only (fast and reference generators)
  - name: "gross: limit of rule 'promotion_limits: o'"
    variant: gross
    fen: o11/1r4k5/12/12/11W/12/12/12/12/10p1/1R5K4/12 b q - 1 1
    perft: {1: 39, 2: 1087}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: promotion along a pin"
    variant: wildebeest
    fen: 11/p10/11/C10/1q9/11/1B1r5k1/11/5K1p2b/6Q4 b - - 0 1
    perft: {1: 59, 2: 1635}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: King capture into check by a pinned piece"
    variant: wildebeest
    fen: 11/11/11/11/11/1k2r6/2Pp7/KP4q4/9P1/11 b - c3 0 1
    perft: {1: 6, 2: 41, 3: 2010}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant off a pin while in check"
    variant: wildebeest
    fen: 11/11/5q5/3RpP3k1/5K5/11/11/11/9P1/11 w - e8 0 2
    perft: {1: 6, 2: 185, 3: 3477}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant keeps the king shielded"
    variant: wildebeest
    fen: 6q4/5n5/8B2/6pP3/11/11/11/3k7/11/6K1B2 w - g8 0 2
    perft: {1: 23, 2: 586}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant on the k-file"
    variant: wildebeest
    fen: 5k4r/7b3/11/9P1/10p/11/11/5P5/1b9/R4K4R w KQk k8 0 2
    perft: {1: 37, 2: 1382}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: double step off a pin on a diagonal"
    variant: wildebeest
    fen: r4k5/1P9/11/10q/11/11/6b1q2/7P3/1c6p2/Rr2nK4R w KQq - 0 1
    perft: {1: 27, 2: 2043}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling, an enemy in king's path"
    variant: wildebeest
    fen: r4k5/1P9/11/10q/11/11/11/11/11/R4K1b2R w KQq - 0 1
    perft: {1: 28, 2: 1345}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant on the a-file"
    variant: wildebeest
    fen: r4k5/11/4p6/11/4C6/Pp9/11/11/5p5/R4K4R b KQq a4 0 1
    perft: {1: 20, 2: 637}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant exposes the king on a diagonal"
    variant: wildebeest
    fen: 3b3k3/10q/3q7/2PR2P4/7pG2/P7K2/4P6/11/11/11 w - h8 0 2
    perft: {1: 5, 2: 284}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant by either of two pieces"
    variant: wildebeest
    fen: 11/11/3C7/5K5/3PpP5/6k1G2/11/11/11/11 w - e7 0 2
    perft: {1: 28, 2: 140, 3: 3522}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant exposes the king on a rank"
    variant: wildebeest
    fen: 6q4/5n5/5n2B2/K5pP2q/11/11/11/3k2B4/11/11 w - g8 0 2
    perft: {1: 26, 2: 1331}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling through Knight's check"
    variant: wildebeest
    fen: r4k4r/11/11/2pP7/11/2P8/11/11/5n5/R4K4R w KQkq c8 0 2
    perft: {1: 36, 2: 1452}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: promotion on the k-file"
    variant: wildebeest
    fen: r4k5/1P8P/11/10q/11/R10/11/11/3c7/5K4R w Kq - 0 1
    perft: {1: 37, 2: 1549}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant off a pin on a rank"
    variant: wildebeest
    fen: 3b3k3/10q/3q7/2PR1KP2r1/7pG2/P10/4P6/11/11/11 w - h8 0 2
    perft: {1: 26, 2: 1700}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling through Wildebeest's check"
    variant: wildebeest
    fen: r4k4r/4G6/R10/11/8P2/11/2P8/11/11/1N3K5 b kq - 1 1
    perft: {1: 25, 2: 916}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: legal en passant on the king's rank"
    variant: wildebeest
    fen: 11/11/11/11/11/6p4/k5Pp1KR/11/11/11 b - g3 0 1
    perft: {1: 7, 2: 107, 3: 765}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: Knight move off a pin"
    variant: wildebeest
    fen: r4k5/11/11/11/6r4/6N4/6K4/11/11/11 w q - 0 1
    perft: {1: 7, 2: 259, 3: 3280}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: Bishop move along a pin"
    variant: wildebeest
    fen: 11/11/p10/11/k10/11/11/4K6/4b6/1g3B5 b - - 0 1
    perft: {1: 15, 2: 150, 3: 3016}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: double step along a pin"
    variant: wildebeest
    fen: k10/11/p10/11/11/11/11/4K6/Q3b6/1g3B5 b - - 0 1
    perft: {1: 22, 2: 732}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant along a pin"
    variant: wildebeest
    fen: 11/3K7/11/3RpP3k1/4P6/1b9/8b2/11/9P1/5q5 w - e8 0 2
    perft: {1: 23, 2: 1021}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: double step off a pin on a rank"
    variant: wildebeest
    fen: 11/11/11/11/1k9/3pr6/2Pp7/KP4q4/9P1/11 w - - 1 2
    perft: {1: 9, 2: 411, 3: 3456}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: King capture out of double check"
    variant: wildebeest
    fen: 11/11/3C7/5K5/3PpP5/5Ck1G2/4G6/11/11/2Q8 b - - 1 2
    perft: {1: 2, 2: 144, 3: 410}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: double step discovers a check"
    variant: wildebeest
    fen: 11/1k9/11/11/11/11/11/11/8P2/R7KQ1 w - - 0 1
    perft: {1: 33, 2: 165}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: promotion discovers a check"
    variant: wildebeest
    fen: r4k4r/11/11/11/11/11/11/11/qp3K5/R1C8 b kq - 1 1
    perft: {1: 60, 2: 697}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: Queen move along a pin"
    variant: wildebeest
    fen: 11/3k3p2q/3q1b5/6P4/3R4G2/P7K2/4P6/11/3R7/11 b - - 2 2
    perft: {1: 38, 2: 1418}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant leaves the king in check"
    variant: wildebeest
    fen: 3b3kb2/10q/11/2P3Ppr2/8G2/P10/2K1P6/7q3/11/6r4 w - h8 0 2
    perft: {1: 7, 2: 632}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: en passant off a pin on a diagonal"
    variant: wildebeest
    fen: 3b3k3/10q/3q7/2P3Pp3/8G2/P7K2/4P6/11/11/11 w - h8 0 2
    perft: {1: 22, 2: 1399}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: Queen move blocks a check"
    variant: wildebeest
    fen: r4k5/1P9/11/10q/11/11/6b4/11/11/R4RK4 b q - 1 1
    perft: {1: 8, 2: 217}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: capture of a castling Rook"
    variant: wildebeest
    fen: 5k4r/11/9G1/11/11/11/11/11/11/R4K5 w Qk - 0 1
    perft: {1: 32, 2: 520}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: promotion takes a castling Rook"
    variant: wildebeest
    fen: r4k5/1P9/11/10q/11/11/6b4/11/11/R4K5 w Qq - 0 1
    perft: {1: 19, 2: 958}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling after one Rook is taken"
    variant: wildebeest
    fen: 5k4r/11/11/11/11/11/11/9n1/11/R4K4R b KQk - 0 1
    perft: {1: 28, 2: 868}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling after a spare Rook moves"
    variant: wildebeest
    fen: R10/5k5/11/11/11/11/11/11/11/5K4R w K - 1 2
    perft: {1: 41, 2: 215, 3: 8686}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: castling after a check is over"
    variant: wildebeest
    fen: r4k4R/8n2/11/11/11/11/11/11/11/5K5 b q - 0 1
    perft: {1: 5, 2: 95, 3: 2473}
    source: legwork only (fast and reference generators)
  - name: "wildebeest: double step allows en passant"
    variant: wildebeest
    fen: 11/p10/11/1P2B6/8k2/11/11/11/11/6K4 b - - 0 1
    perft: {1: 11, 2: 245, 3: 2445}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant off a pin while in check"
    variant: pemba
    fen: 10/4P5/4k1r3/8w1/6Pp2/6K3/7J2/10/3B1c4/7Q2 w - h7 0 2
    perft: {1: 5, 2: 166}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Elephant's check"
    variant: pemba
    fen: 10/1r3k4/10/10/1pdPp5/10/10/6W3/rR3K2R1/5e4 w KQq e7 0 2
    perft: {1: 30, 2: 1091}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Camel's check"
    variant: pemba
    fen: 3J6/1r3k2r1/Z9/10/1e8/4R5/10/9z/5K2R1/10 b Kkq - 0 1
    perft: {1: 31, 2: 1227}
    source: legwork only (fast and reference generators)
  - name: "pemba: Crocodile move along a pin"
    variant: pemba
    fen: 8K1/7D1Q/6W2d/P9/9k/4p5/8Q1/1wp2P4/10/5B2q1 w - - 1 2
    perft: {1: 35, 2: 794}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion stops one of two checks"
    variant: pemba
    fen: 2E1c5/3P6/6WN2/10/6q2k/1W1Pp5/2Z1K5/5P3C/10/10 w - - 1 2
    perft: {1: 1, 2: 42, 3: 1917}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion off a pin while in check"
    variant: pemba
    fen: 10/10/10/10/6B3/10/3N3KWw/10/2p7/1k6R1 b - - 1 1
    perft: {1: 3, 2: 126, 3: 2009}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling discovers a check"
    variant: pemba
    fen: 5r4/5k2r1/10/10/10/6Pp2/10/8Z1/5K2R1/10 b Kk g4 0 1
    perft: {1: 29, 2: 412}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step discovers a check"
    variant: pemba
    fen: 10/10/6W3/10/10/1KpPp5/2Z7/2kq1P3C/10/10 w - - 1 2
    perft: {1: 31, 2: 382}
    source: legwork only (fast and reference generators)
  - name: "pemba: Bishop move along a pin"
    variant: pemba
    fen: 8K1/2B3Q3/6W3/10/3q2z3/4p2p2/2b5Q1/5P2b1/7J1k/10 b - - 0 1
    perft: {1: 53, 2: 2996}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion discovers a check"
    variant: pemba
    fen: 10/10/10/10/6B3/10/K2N6/3W6/2p7/1k1b6 b - - 1 1
    perft: {1: 14, 2: 187, 3: 2782}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant stops one of two checks"
    variant: pemba
    fen: 10/8Q1/6W3/6K3/10/2pPp5/10/1k2RP4/10/7w2 b - d4 0 1
    perft: {1: 4, 2: 196, 3: 1806}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling Rook exposes the king"
    variant: pemba
    fen: 10/1r3k2d1/10/10/1pdPp5/8j1/1E8/6W3/rR3K2R1/10 w KQq e7 0 2
    perft: {1: 30, 2: 1357}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion takes the checker"
    variant: pemba
    fen: 2E1c5/3P6/6WN2/10/6q2k/1W1PpE4/2Z1K5/5P3C/10/10 w - - 1 2
    perft: {1: 16, 2: 508}
    source: legwork only (fast and reference generators)
  - name: "pemba: legal en passant on the king's rank"
    variant: pemba
    fen: 10/10/6W3/2C7/2n7/QKpPp3k1/2Z7/5P3C/4q5/10 b - d4 0 1
    perft: {1: 35, 2: 1798}
    source: legwork only (fast and reference generators)
  - name: "pemba: Cannon move blocks a check"
    variant: pemba
    fen: 10/1R3k2r1/3c6/10/10/10/10/4c5/5K1j2/10 b k - 0 1
    perft: {1: 8, 2: 175}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Bishop's check"
    variant: pemba
    fen: 10/1r3k4/10/10/10/p2b6/10/10/1R3K2R1/10 w KQq - 1 2
    perft: {1: 31, 2: 1049}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Pawn's check"
    variant: pemba
    fen: 10/Rr3k2r1/10/10/10/10/10/7p2/5K2R1/10 w Kkq - 0 1
    perft: {1: 28, 2: 738}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant on the j-file"
    variant: pemba
    fen: 10/10/10/8Nk/9p/8pP/1Z8/7Kp1/10/10 b - j4 0 1
    perft: {1: 6, 2: 79, 3: 613}
    source: legwork only (fast and reference generators)
  - name: "pemba: King capture into check by a pinned piece"
    variant: pemba
    fen: 8K1/5W2Q1/5k4/10/10/4p5/10/2pP1P4/10/8q1 b - - 1 1
    perft: {1: 28, 2: 810}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant exposes the king on a rank"
    variant: pemba
    fen: 2N6J/10/10/10/10/CpP1K2kr1/10/10/10/10 b - c4 0 1
    perft: {1: 18, 2: 314}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling, an enemy in Rook's path"
    variant: pemba
    fen: 10/1rJ2k2r1/Z9/10/1e8/10/10/9z/5K2R1/10 b Kkq - 1 1
    perft: {1: 32, 2: 761}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Queen's check"
    variant: pemba
    fen: 10/1r3k4/10/10/10/p2b3q2/10/10/1R3K2R1/10 w KQq - 1 2
    perft: {1: 29, 2: 1704}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant takes the checker"
    variant: pemba
    fen: 10/10/10/7KQ1/1k8/Pp8/10/10/10/10 b - a4 0 1
    perft: {1: 8, 2: 229, 3: 1242}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Crocodile's check"
    variant: pemba
    fen: R9/J4k2r1/9r/10/4j5/2j7/1W8/10/1R3K4/10 b Qk - 0 1
    perft: {1: 46, 2: 1319}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant keeps the king shielded"
    variant: pemba
    fen: 10/1c8/10/7KQ1/k9/Pp8/10/10/Q9/10 b - a4 0 1
    perft: {1: 17, 2: 830}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Machine's check"
    variant: pemba
    fen: 1r3r4/5k4/4p5/10/1pdP6/8j1/1E2d5/6W3/1R3K2R1/10 w KQ - 1 2
    perft: {1: 29, 2: 1273}
    source: legwork only (fast and reference generators)
  - name: "pemba: Cannon move along a pin"
    variant: pemba
    fen: 10/1r3k4/4p5/10/1pd7/8j1/1E2d5/6W3/1r1C1K2R1/10 w Kq - 0 2
    perft: {1: 28, 2: 1257}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion on the a-file"
    variant: pemba
    fen: 10/8K1/2k7/10/10/6wp2/10/10/p9/10 b - - 1 1
    perft: {1: 34, 2: 268}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant off a pin on a diagonal"
    variant: pemba
    fen: 10/7N2/6K3/10/8Pp/9q/3k6/10/10/10 w - j7 0 2
    perft: {1: 13, 2: 338, 3: 3877}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion on the j-file"
    variant: pemba
    fen: 8r1/9P/10/8e1/10/8K1/3k6/10/10/10 w - - 0 1
    perft: {1: 26, 2: 502}
    source: legwork only (fast and reference generators)
  - name: "pemba: Elephant move along a pin"
    variant: pemba
    fen: k9/10/6W3/2C7/4e5/1KpPp5/2Z7/5P1B1C/4q5/10 b - d4 0 1
    perft: {1: 27, 2: 1274}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion out of double check"
    variant: pemba
    fen: 10/10/10/10/6B3/10/3N3K1w/3W6/2p7/1k6R1 b - - 1 1
    perft: {1: 12, 2: 624}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step off a pin on a rank"
    variant: pemba
    fen: 10/10/10/10/8Q1/4p3b1/9k/2pPKP3q/10/10 w - - 2 2
    perft: {1: 26, 2: 615}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling through Knight's check"
    variant: pemba
    fen: 10/1r3k2r1/2N7/10/10/10/10/10/1R3K2R1/10 b KQkq - 0 1
    perft: {1: 31, 2: 1149}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step off a pin while in check"
    variant: pemba
    fen: 10/10/6W3/10/6q3/3Pp5/2Z1K5/5P3C/9k/7b2 w - - 1 2
    perft: {1: 2, 2: 81, 3: 2043}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion along a pin"
    variant: pemba
    fen: 6K3/10/10/10/6B3/10/k2N4Ww/10/2p7/3B6 b - - 1 1
    perft: {1: 22, 2: 776}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion off a pin on a rank"
    variant: pemba
    fen: 10/10/10/10/6B3/3K6/3N4Ww/10/Q1p4k2/10 b - - 1 1
    perft: {1: 15, 2: 700}
    source: legwork only (fast and reference generators)
  - name: "pemba: promotion off a pin on a file"
    variant: pemba
    fen: 8rq/9P/10/8eK/10/2d2E4/3k6/10/10/10 w - - 0 1
    perft: {1: 9, 2: 324, 3: 4199}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step out of double check"
    variant: pemba
    fen: 6B3/10/6W1w1/10/6q2k/1W1Pp5/2Z1K5/5P3C/10/10 w - - 1 2
    perft: {1: 3, 2: 110, 3: 3064}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant blocks a check"
    variant: pemba
    fen: 10/10/10/8w1/6Pp2/2k7/10/4K5/10/10 w - h7 0 2
    perft: {1: 6, 2: 81, 3: 602}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant along a pin"
    variant: pemba
    fen: 8Q1/10/10/2P7/9K/1pPp4C1/10/10/k9/5Q4 b - c4 0 1
    perft: {1: 6, 2: 384, 3: 2171}
    source: legwork only (fast and reference generators)
  - name: "pemba: en passant out of double check"
    variant: pemba
    fen: 10/10/9k/8w1/6Pp2/6K3/10/10/3Bc5/10 w - h7 0 2
    perft: {1: 7, 2: 165, 3: 2479}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step along a pin"
    variant: pemba
    fen: B9/6R3/6p3/4Kb4/10/10/10/6k3/10/10 b - - 0 1
    perft: {1: 20, 2: 508}
    source: legwork only (fast and reference generators)
  - name: "pemba: double step gives an enemy a screen"
    variant: pemba
    fen: 6B3/10/3q2W1w1/10/9k/1W1Pp5/2Z1K5/5P3C/10/10 w - - 1 2
    perft: {1: 39, 2: 1326}
    source: legwork only (fast and reference generators)
  - name: "pemba: Rook move blocks a check"
    variant: pemba
    fen: 10/J4k2r1/5E4/10/4j5/2j7/1W8/6R3/1R3K3r/5C4 w Qk - 1 2
    perft: {1: 4, 2: 58, 3: 2403}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling, an enemy on king's target"
    variant: pemba
    fen: 10/1r3k1Nr1/Z1R7/10/10/10/10/9z/3j1K2R1/10 b Kkq - 1 1
    perft: {1: 37, 2: 1511}
    source: legwork only (fast and reference generators)
  - name: "pemba: capture of a castling Rook"
    variant: pemba
    fen: 10/5k2r1/7P2/10/1Pp5c1/10/10/3K6/10/10 w k c7 0 2
    perft: {1: 12, 2: 330, 3: 3840}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling Rook moves away"
    variant: pemba
    fen: 10/5k2r1/10/10/10/10/10/10/1K8/10 b k - 1 1
    perft: {1: 21, 2: 160, 3: 3808}
    source: legwork only (fast and reference generators)
  - name: "pemba: Rook moves and returns"
    variant: pemba
    fen: 10/5k2r1/10/10/10/10/9K/10/10/10 b k - 1 1
    perft: {1: 21, 2: 53, 3: 1179, 4: 4552, 5: 103710}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling after one Rook moves"
    variant: pemba
    fen: 10/1r3k2r1/10/10/10/10/10/10/5K4/10 b kq - 0 1
    perft: {1: 35, 2: 252, 3: 9452}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling after one Rook is taken"
    variant: pemba
    fen: 9E/1r3k2r1/10/10/10/10/10/10/1R3K2R1/10 w KQkq - 0 1
    perft: {1: 35, 2: 1031}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling after a spare Rook moves"
    variant: pemba
    fen: 10/1r3k4/10/10/10/10/10/10/8r1/5K4 b q - 1 2
    perft: {1: 40, 2: 102, 3: 4057}
    source: legwork only (fast and reference generators)
  - name: "pemba: castling after a check is over"
    variant: pemba
    fen: 10/1r3k2R1/10/10/10/3b6/10/10/5K4/10 b q - 2 2
    perft: {1: 7, 2: 157, 3: 4934}
    source: legwork only (fast and reference generators)
  - name: "pemba: Machine near the edge"
    variant: pemba
    fen: 10/10/10/10/d9/10/1c8/k9/5C4/1K8 b - - 0 1
    perft: {1: 25, 2: 485}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant off a pin while in check"
    variant: elven
    fen: 10/5K4/10/10/3k6/1pPp6/B2Q6/10/10/10 b - c4 0 1
    perft: {1: 6, 2: 222, 3: 1440}
    source: legwork only (fast and reference generators)
  - name: "elven: Goblin move takes the checker"
    variant: elven
    fen: qR8/1GNB6/1q7K/gp4ke1R/1Pp7/1W8/10/9b/10/10 w - c7 0 2
    perft: {1: 6, 2: 216}
    source: legwork only (fast and reference generators)
  - name: "elven: Queen move along a pin"
    variant: elven
    fen: q9/2NB6/2p7/Qp4k3/1P8/1W8/K9/10/8b1/9g w - - 1 2
    perft: {1: 41, 2: 1791}
    source: legwork only (fast and reference generators)
  - name: "elven: castling through Goblin's check"
    variant: elven
    fen: r3k5/q9/10/10/4g5/10/10/10/8q1/R4K2Er w Qq - 0 2
    perft: {1: 15, 2: 1253}
    source: legwork only (fast and reference generators)
  - name: "elven: promotion takes the checker"
    variant: elven
    fen: 2Q7/10/1K4q3/1pp4P2/10/10/10/10/10/2k7 w - - 0 2
    perft: {1: 12, 2: 308}
    source: legwork only (fast and reference generators)
  - name: "elven: promotion off a pin on a file"
    variant: elven
    fen: 2Q4g2/10/6q3/1pp4P2/1E8/7K2/10/10/10/2k7 w - - 0 2
    perft: {1: 37, 2: 1644}
    source: legwork only (fast and reference generators)
  - name: "elven: King capture out of double check"
    variant: elven
    fen: 10/7K2/10/10/2N7/3k6/3R6/1E7G/b9/10 b - - 1 1
    perft: {1: 2, 2: 107, 3: 638}
    source: legwork only (fast and reference generators)
  - name: "elven: Bishop move along a pin"
    variant: elven
    fen: q9/2NB6/2p5B1/Qp8/eP4b3/1W8/10/2K7/10/1k8 b - - 2 2
    perft: {1: 28, 2: 1295}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant keeps the king shielded"
    variant: elven
    fen: 10/10/9k/5b4/1p2G1p3/3K4pP/7P2/10/7N2/B8Q b - j4 0 1
    perft: {1: 16, 2: 633}
    source: legwork only (fast and reference generators)
  - name: "elven: Goblin move along a pin"
    variant: elven
    fen: qR8/1GNB6/3k6/1p5e1R/wPp7/1W8/10/7K1b/10/10 w - c7 0 2
    perft: {1: 69, 2: 3173}
    source: legwork only (fast and reference generators)
  - name: "elven: promotion off a pin while in check"
    variant: elven
    fen: 2Q7/10/Wr6K1/wp5P2/q1pD6/5e4/10/10/10/2k7 w - - 0 2
    perft: {1: 19, 2: 1006}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant on the a-file"
    variant: elven
    fen: 10/10/10/3p6/8K1/Pp2r5/10/10/2k7/10 b - a4 0 1
    perft: {1: 27, 2: 179, 3: 4670}
    source: legwork only (fast and reference generators)
  - name: "elven: Warlock move along a pin"
    variant: elven
    fen: q9/2NB6/10/Qp4k3/ePp7/1W8/10/3K5b/10/10 w - c7 0 2
    perft: {1: 38, 2: 1370}
    source: legwork only (fast and reference generators)
  - name: "elven: King capture into check by a pinned piece"
    variant: elven
    fen: q9/2NB6/q9/Qp4k3/1Pp7/1W1K6/10/10/10/10 w - c7 0 2
    perft: {1: 14, 2: 534}
    source: legwork only (fast and reference generators)
  - name: "elven: castling, an enemy in Rook's path"
    variant: elven
    fen: 4k4r/10/10/10/10/3pPp4/2D7/10/10/Rq3K3R w KQk - 1 2
    perft: {1: 4, 2: 154}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant discovers a check"
    variant: elven
    fen: qR8/1GNB6/10/1p1d3e1R/RPp1k5/1W8/10/7K1b/10/10 w - c7 0 2
    perft: {1: 82, 2: 2845}
    source: legwork only (fast and reference generators)
  - name: "elven: move off a pin while in check"
    variant: elven
    fen: q9/2NB6/10/Qp1R2k3/1Pp2d4/1W8/3E6/7K2/10/10 b - - 1 2
    perft: {1: 5, 2: 285}
    source: legwork only (fast and reference generators)
  - name: "elven: Pawn move blocks a check"
    variant: elven
    fen: 3q6/2NB6/2p7/1Q4k3/eP8/1W8/10/3K5b/10/10 b - - 0 2
    perft: {1: 9, 2: 321}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant exposes the king on a rank"
    variant: elven
    fen: 3G6/4K5/10/2p7/10/k1Pp4R1/10/10/10/10 b - c4 0 1
    perft: {1: 6, 2: 228, 3: 1661}
    source: legwork only (fast and reference generators)
  - name: "elven: castling, an enemy in king's path"
    variant: elven
    fen: 4k4r/10/10/1q8/10/3pPp4/2D7/10/10/R4Kr2R w KQk - 0 2
    perft: {1: 4, 2: 215}
    source: legwork only (fast and reference generators)
  - name: "elven: castling through Rook's check"
    variant: elven
    fen: r3k5/q9/10/10/10/10/10/10/8q1/2KR4Er b q - 1 2
    perft: {1: 69, 2: 1460}
    source: legwork only (fast and reference generators)
  - name: "elven: castling, an enemy on king's target"
    variant: elven
    fen: 4k5/10/10/r9/10/10/10/10/10/R1d2K3R w KQ - 1 2
    perft: {1: 26, 2: 662}
    source: legwork only (fast and reference generators)
  - name: "elven: legal en passant on the king's rank"
    variant: elven
    fen: 4K5/10/10/10/10/Q1pP1rk3/4P5/10/10/10 b - d4 0 1
    perft: {1: 20, 2: 471}
    source: legwork only (fast and reference generators)
  - name: "elven: promotion off a pin on a rank"
    variant: elven
    fen: 10/10/10/1KP1g5/2P7/2k7/10/10/10/10 w - - 0 1
    perft: {1: 5, 2: 137, 3: 1034}
    source: legwork only (fast and reference generators)
  - name: "elven: castling, an enemy on Rook's target"
    variant: elven
    fen: r1B1k4r/10/10/10/5N2n1/5pP2p/7b2/10/10/5K3R b Kkq g4 0 1
    perft: {1: 40, 2: 1116}
    source: legwork only (fast and reference generators)
  - name: "elven: move exposes the king on a diagonal"
    variant: elven
    fen: 2Q1K5/10/W9/wpp4P2/q9/10/10/10/10/2k7 w - - 0 2
    perft: {1: 39, 2: 1447}
    source: legwork only (fast and reference generators)
  - name: "elven: double step off a pin on a rank"
    variant: elven
    fen: 10/6k3/10/4p5/3E6/10/7b2/5g2PK/10/10 w - - 0 1
    perft: {1: 20, 2: 706}
    source: legwork only (fast and reference generators)
  - name: "elven: promotion blocks a check"
    variant: elven
    fen: 2Q7/10/Wr6K1/wpp4P2/q2D6/10/10/10/10/2k7 w - - 0 2
    perft: {1: 23, 2: 859}
    source: legwork only (fast and reference generators)
  - name: "elven: double step blocks a check"
    variant: elven
    fen: 3q6/2NB6/r1p7/1Q8/eP8/1W8/K3k5/9b/10/10 b - - 2 2
    perft: {1: 7, 2: 332}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant along a pin"
    variant: elven
    fen: q9/4K5/1k8/1p8/1Pp7/b9/10/10/10/10 w - c7 0 2
    perft: {1: 6, 2: 169, 3: 844}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant by either of two pieces"
    variant: elven
    fen: 4k4r/10/10/1q8/10/3pPp4/10/10/10/R4K3R b KQk e4 0 1
    perft: {1: 46, 2: 1319}
    source: legwork only (fast and reference generators)
  - name: "elven: en passant off a pin on a diagonal"
    variant: elven
    fen: 10/5K4/10/3k6/10/1pPp6/B9/10/10/10 b - c4 0 1
    perft: {1: 9, 2: 104, 3: 938}
    source: legwork only (fast and reference generators)
  - name: "elven: capture of a castling Rook"
    variant: elven
    fen: 4k4r/10/9D/3b6/10/8pP/10/10/10/R4K3R b KQk j4 0 1
    perft: {1: 29, 2: 812}
    source: legwork only (fast and reference generators)
  - name: "elven: castling Rook moves away"
    variant: elven
    fen: 10/10/8k1/10/10/10/10/10/10/5K3R w K - 0 1
    perft: {1: 18, 2: 92, 3: 1910}
    source: legwork only (fast and reference generators)
  - name: "elven: castling after a spare Rook moves"
    variant: elven
    fen: 10/10/10/10/10/9R/6k3/10/10/R4K4 w Q - 2 2
    perft: {1: 37, 2: 194, 3: 7024}
    source: legwork only (fast and reference generators)
  - name: "werewolf: promotion along a pin"
    variant: werewolf
    fen: 8/8/8/8/4k3/4n3/3K2pr/5R1B b - - 1 1
    perft: {1: 20, 2: 298}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant off a pin while in check"
    variant: werewolf
    fen: 6k1/3w4/8/1RpP4/3K4/8/8/8 w - c6 0 2
    perft: {1: 8, 2: 174, 3: 2155}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant keeps the king shielded"
    variant: werewolf
    fen: 2K5/8/8/1RpP3k/2r5/3B4/B7/8 w - c6 0 2
    perft: {1: 28, 2: 341}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant by either of two pieces"
    variant: werewolf
    fen: 8/K1B5/8/PpP5/2P5/5p2/4k3/6b1 w - b6 0 2
    perft: {1: 17, 2: 246, 3: 3420}
    source: legwork only (fast and reference generators)
  - name: "werewolf: King capture into check by a pinned piece"
    variant: werewolf
    fen: 1k6/5b2/1w6/1RpP4/2K5/8/8/8 w - c6 0 2
    perft: {1: 10, 2: 153, 3: 1489}
    source: legwork only (fast and reference generators)
  - name: "werewolf: double step discovers a check"
    variant: werewolf
    fen: 8/8/8/6K1/8/7B/6P1/5k2 w - - 0 1
    perft: {1: 15, 2: 64, 3: 931}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling through Pawn's check"
    variant: werewolf
    fen: r3k2r/2n1P3/8/8/8/8/1p6/R1n1K2R b KQkq - 0 1
    perft: {1: 36, 2: 706}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant takes the checker"
    variant: werewolf
    fen: 2k5/8/8/1RpP4/3K4/8/8/8 w - c6 0 2
    perft: {1: 9, 2: 32, 3: 508, 4: 2414}
    source: legwork only (fast and reference generators)
  - name: "werewolf: move off a pin while in check"
    variant: werewolf
    fen: 6r1/4R3/8/4r1N1/4k3/1KB5/Pp6/6w1 b - - 0 1
    perft: {1: 6, 2: 177}
    source: legwork only (fast and reference generators)
  - name: "werewolf: double step stops one of two checks"
    variant: werewolf
    fen: 6r1/3BRp2/8/6N1/8/1KB4k/Pp6/6w1 b - - 0 1
    perft: {1: 4, 2: 164, 3: 4324}
    source: legwork only (fast and reference generators)
  - name: "werewolf: legal en passant on the king's rank"
    variant: werewolf
    fen: 8/5k2/8/KRpP3r/8/8/8/8 w - c6 0 2
    perft: {1: 13, 2: 230, 3: 3596}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling, an enemy in Rook's path"
    variant: werewolf
    fen: 1r2k3/8/8/8/8/8/8/Rb2K2R w KQ - 1 2
    perft: {1: 23, 2: 443}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant exposes the king on a rank"
    variant: werewolf
    fen: 1w6/8/8/K1pP3r/8/k7/8/8 w - c6 0 2
    perft: {1: 2, 2: 53, 3: 114, 4: 3218}
    source: legwork only (fast and reference generators)
  - name: "werewolf: promotion blocks a check"
    variant: werewolf
    fen: 2kr3K/6P1/8/8/8/8/8/8 w - - 1 2
    perft: {1: 4, 2: 50, 3: 233, 4: 3524}
    source: legwork only (fast and reference generators)
  - name: "werewolf: double step along a pin"
    variant: werewolf
    fen: 2k5/2p5/3W4/3PK3/8/8/8/2R5 b - - 0 2
    perft: {1: 3, 2: 107, 3: 379}
    source: legwork only (fast and reference generators)
  - name: "werewolf: Knight move off a pin"
    variant: werewolf
    fen: 6r1/8/2r5/6N1/8/2Bk4/Pp4K1/8 w - - 1 2
    perft: {1: 20, 2: 608}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling, an enemy on king's target"
    variant: werewolf
    fen: r3k2r/8/8/2W3Pp/8/8/8/R1b1K2R w KQkq h6 0 2
    perft: {1: 43, 2: 870}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling through Knight's check"
    variant: werewolf
    fen: r3k2r/8/2N5/4Pp1b/8/8/7R/R3K2R b KQkq - 1 2
    perft: {1: 25, 2: 813}
    source: legwork only (fast and reference generators)
  - name: "werewolf: promotion takes the checker"
    variant: werewolf
    fen: 6K1/8/8/8/5k2/8/6p1/5R2 b - - 1 1
    perft: {1: 9, 2: 129, 3: 1262}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant leaves the king in check"
    variant: werewolf
    fen: 1w6/8/8/2pPK3/8/k7/8/8 w - c6 0 2
    perft: {1: 6, 2: 101, 3: 666}
    source: legwork only (fast and reference generators)
  - name: "werewolf: capture of a castling Rook"
    variant: werewolf
    fen: 4k2r/5N2/8/8/8/8/8/4K2R w Kk - 0 1
    perft: {1: 21, 2: 231, 3: 4500}
    source: legwork only (fast and reference generators)
  - name: "werewolf: promotion takes a castling Rook"
    variant: werewolf
    fen: 4k2r/8/8/8/3PpR2/8/6p1/4K2R b Kk d3 0 1
    perft: {1: 20, 2: 381}
    source: legwork only (fast and reference generators)
  - name: "werewolf: Rook moves and returns"
    variant: werewolf
    fen: r3k2K/8/8/8/8/8/8/8 b q - 0 1
    perft: {1: 16, 2: 39, 3: 645, 4: 2663, 5: 47608}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling after one Rook is taken"
    variant: werewolf
    fen: r3k2r/6K1/8/8/8/8/8/8 w kq - 0 1
    perft: {1: 3, 2: 65, 3: 265}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling after a spare Rook moves"
    variant: werewolf
    fen: r3k1r1/8/8/8/8/8/3K4/8 b q - 1 1
    perft: {1: 25, 2: 177, 3: 4924}
    source: legwork only (fast and reference generators)
  - name: "werewolf: castling after a check is over"
    variant: werewolf
    fen: 4k3/8/8/3B4/8/8/8/R3K2r w Q - 0 2
    perft: {1: 4, 2: 59, 3: 1633}
    source: legwork only (fast and reference generators)
  - name: "werewolf: en passant ends after castling"
    variant: werewolf
    fen: 4k2r/1p6/3n4/pP3R2/8/8/8/4K2R w Kk a6 0 2
    perft: {1: 29, 2: 513}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion along a pin"
    variant: caissa
    fen: 4B4u/8P1/8N1/8P1/8Pp/10/10/10/7q2/Q9 w - j7 0 2
    perft: {1: 29, 2: 534}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant off a pin while in check"
    variant: caissa
    fen: 3L6/10/4L1r3/10/6q3/6pPpR/10/6Q1B1/6b3/10 b - h4 0 1
    perft: {1: 11, 2: 712}
    source: legwork only (fast and reference generators)
  - name: "caissa: legal en passant on the king's rank"
    variant: caissa
    fen: 3L6/10/4L1r3/10/10/q5pPpR/10/6Q1B1/6b3/10 b - h4 0 1
    perft: {1: 36, 2: 2390}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion towards the a-file"
    variant: caissa
    fen: 10/10/5D4/10/10/7Lq1/10/7K2/3Q3p1d/6U3 b - - 0 1
    perft: {1: 26, 2: 993}
    source: legwork only (fast and reference generators)
  - name: "caissa: Prince Consort move along a pin"
    variant: caissa
    fen: 2b7/10/10/10/9b/8q1/7u2/6K2p/10/4Q5 w - - 0 2
    perft: {1: 11, 2: 549}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant keeps the king shielded"
    variant: caissa
    fen: 10/5Q3U/10/10/5pP3/1p8/10/5r4/10/q9 w - f7 0 2
    perft: {1: 34, 2: 880}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant exposes the king on a rank"
    variant: caissa
    fen: 10/9U/10/10/R3QpP1q1/1p8/10/10/10/10 w - f7 0 2
    perft: {1: 39, 2: 337}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion on the a-file"
    variant: caissa
    fen: 10/4q5/6L3/10/10/10/Q9/5l4/p9/10 b - - 1 1
    perft: {1: 51, 2: 1973}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant off a pin on a rank"
    variant: caissa
    fen: 10/9U/1d8/10/4dpP1QD/1p8/10/10/2q7/10 w - f7 0 2
    perft: {1: 33, 2: 1418}
    source: legwork only (fast and reference generators)
  - name: "caissa: move out of double check"
    variant: caissa
    fen: 9Q/8L1/1p8/8R1/7p2/4d5/10/8qP/10/10 b - - 2 2
    perft: {1: 12, 2: 509}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant blocks a check"
    variant: caissa
    fen: 10/9U/7Q2/10/5pP3/1p6L1/3l6/5r4/10/q9 w - f7 0 2
    perft: {1: 22, 2: 1030}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant on the a-file"
    variant: caissa
    fen: q9/10/10/8Q1/pPd7/10/10/10/10/10 w - a7 0 2
    perft: {1: 19, 2: 405}
    source: legwork only (fast and reference generators)
  - name: "caissa: double step off a pin on a diagonal"
    variant: caissa
    fen: 10/10/9q/10/10/10/9b/8P1/8N1/6Q3 w - - 0 1
    perft: {1: 15, 2: 306}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion off a pin on a rank"
    variant: caissa
    fen: 10/10/5D2Dd/8R1/7Ln1/5R3B/10/10/3Q3pq1/10 b - - 2 2
    perft: {1: 13, 2: 986}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant leaves the king in check"
    variant: caissa
    fen: 10/10/10/5q4/1K8/pPRl4Q1/10/10/L9/10 b - b4 0 1
    perft: {1: 27, 2: 1123}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant off a pin on a diagonal"
    variant: caissa
    fen: 10/7U2/10/4Q5/10/3pP5/3k2P3/1q8/10/10 b - e4 0 1
    perft: {1: 15, 2: 627}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant along a pin"
    variant: caissa
    fen: 3L6/10/4L1r3/4q5/10/6pPp1/10/6Q1B1/6b3/10 b - h4 0 1
    perft: {1: 41, 2: 2203}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion off a pin on a file"
    variant: caissa
    fen: 7L2/10/5D4/10/10/7L2/10/7K2/3Q3p1d/6Uq2 b - - 0 1
    perft: {1: 11, 2: 866}
    source: legwork only (fast and reference generators)
  - name: "caissa: Unicorn move along a pin"
    variant: caissa
    fen: 10/10/10/9u/10/10/6Uq2/10/4Q5/10 w - - 0 1
    perft: {1: 19, 2: 355}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant exposes the king on a file"
    variant: caissa
    fen: 5Q4/9U/10/10/5pP3/1p6L1/3l6/5r4/5d4/q9 w - f7 0 2
    perft: {1: 53, 2: 2668}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion gives an enemy a screen"
    variant: caissa
    fen: 10/10/5D3d/8R1/7Ln1/5R4/10/10/3Q3p2/q7L1 b - - 2 2
    perft: {1: 21, 2: 1285}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant exposes the king on a diagonal"
    variant: caissa
    fen: 10/7Q1P/10/1R1Nq5/5pP3/3l6/10/10/10/10 w - f7 0 2
    perft: {1: 33, 2: 804}
    source: legwork only (fast and reference generators)
  - name: "caissa: Knight move along a pin"
    variant: caissa
    fen: 10/7Q2/10/10/10/10/3q6/5n4/7U2/10 b - - 0 1
    perft: {1: 13, 2: 434}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant out of double check"
    variant: caissa
    fen: 7D2/4Q5/10/10/9q/7pP1/10/6L3/10/10 b - i4 0 1
    perft: {1: 9, 2: 521, 3: 4212}
    source: legwork only (fast and reference generators)
  - name: "caissa: double step off a pin on a rank"
    variant: caissa
    fen: 10/10/q1p2R4/10/1p8/10/10/10/L9/Q9 b - - 0 1
    perft: {1: 15, 2: 584}
    source: legwork only (fast and reference generators)
  - name: "caissa: promotion blocks a check"
    variant: caissa
    fen: 10/10/7D2/10/10/10/4Q5/2P7/2p7/q6R2 b - - 1 1
    perft: {1: 9, 2: 472, 3: 3510}
    source: legwork only (fast and reference generators)
  - name: "caissa: Prince Consort move blocks a check"
    variant: caissa
    fen: 10/10/4qD4/6R2r/10/7L2/8U1/7K2/3Q5d/6uN2 w - - 0 2
    perft: {1: 10, 2: 364}
    source: legwork only (fast and reference generators)
  - name: "caissa: move off a pin while in check"
    variant: caissa
    fen: 10/10/5D3d/8R1/7Ln1/5R2q1/10/10/3Q3p2/10 b - - 2 2
    perft: {1: 7, 2: 382}
    source: legwork only (fast and reference generators)
  - name: "caissa: double step allows en passant"
    variant: caissa
    fen: 10/10/Q8p/7n2/8P1/7q2/10/10/10/10 b - - 0 1
    perft: {1: 24, 2: 285}
    source: legwork only (fast and reference generators)
  - name: "caissa: en passant ends after an ordinary move"
    variant: caissa
    fen: 10/Q9/10/10/Pp8/10/10/10/6q3/10 w - b7 0 2
    perft: {1: 14, 2: 201, 3: 2587}
    source: legwork only (fast and reference generators)
  - name: "caissa: Pawn blocked by an enemy"
    variant: caissa
    fen: 2u2b4/1r3k4/3bp5/5pPq2/ppUp6/l5P3/1dP4P2/P1DP6/6K1r1/4Q2U2 w - - 1 38
    perft: {1: 57, 2: 3439}
    source: legwork only (fast and reference generators)
  - name: "caissa: Prince Consort near the edge"
    variant: caissa
    fen: 9q/5L4/9K/10/5Pp3/1Q8/10/2B7/10/10 w - g7 0 2
    perft: {1: 61, 2: 301}
    source: legwork only (fast and reference generators)
  - name: "caissa: limit of rule 'promotion_limits: u'"
    variant: caissa
    fen: 10/9Q/9u/10/6p2q/10/10/P9/6p2l/10 b - - 0 1
    perft: {1: 36, 2: 118}
    source: legwork only (fast and reference generators)
  - name: "caissa: rule 'promotion_limits: d'"
    variant: caissa
    fen: 5Q4/10/5D4/10/3U6/5R1L2/5d4/10/7p1d/8q1 b - - 0 1
    perft: {1: 31, 2: 1793}
    source: legwork only (fast and reference generators)
  - name: "musketeer: legal en passant on the king's rank"
    variant: musketeer
    fen: "******1*/8/8/5q2/6b1/R2pPpk1/8/1K6/8/******** b - e3 0 1"
    perft: {1: 26, 2: 421}
    source: legwork only (fast and reference generators)
  - name: "musketeer: promotion takes the checker"
    variant: musketeer
    fen: "******1*/1qq2K2/2kP4/8/8/8/8/8/8/******** w - - 1 2"
    perft: {1: 15, 2: 183, 3: 1431}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant off a pin while in check"
    variant: musketeer
    fen: "******1*/4qkr1/4b3/8/5pP1/6K1/2R1pR2/3R4/8/******** w - f6 0 2"
    perft: {1: 6, 2: 136, 3: 4047}
    source: legwork only (fast and reference generators)
  - name: "musketeer: promotion along a pin"
    variant: musketeer
    fen: "******1*/2q5/2kP4/4K3/8/8/8/8/8/******** w - - 1 2"
    perft: {1: 12, 2: 117, 3: 1297}
    source: legwork only (fast and reference generators)
  - name: "musketeer: double step discovers a check"
    variant: musketeer
    fen: "******1*/8/8/8/4B3/1K2q2q/2L1c3/3P4/4k3/******** w - - 0 2"
    perft: {1: 9, 2: 394}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling Rook crosses an attack"
    variant: musketeer
    fen: "*1****1*/r3k2r/8/8/7b/8/8/8/1R2K2R/*1****1* b Kkq - 1 1"
    perft: {1: 27, 2: 544}
    source: legwork only (fast and reference generators)
  - name: "musketeer: promotion discovers a check"
    variant: musketeer
    fen: "******1*/8/2kP2Q1/8/8/3K4/8/8/8/******** w - - 1 2"
    perft: {1: 29, 2: 139, 3: 4353}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant on the h-file"
    variant: musketeer
    fen: "*1****1*/7K/1R6/8/2l3Pp/8/8/6pk/8/*1****1* w - h6 0 2"
    perft: {1: 19, 2: 500}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant exposes the king on a rank"
    variant: musketeer
    fen: "******1*/4k3/8/8/q2PpK2/8/8/4Q3/8/******** w - e6 0 2"
    perft: {1: 28, 2: 574}
    source: legwork only (fast and reference generators)
  - name: "musketeer: Leopard move along a pin"
    variant: musketeer
    fen: "******1*/4q3/8/6L1/5pPK/8/2R1pk2/3R4/1B6/******** w - f6 0 2"
    perft: {1: 35, 2: 631}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling through Queen's check"
    variant: musketeer
    fen: "*1****1*/r3k2r/8/8/7b/8/8/8/1RqQK2R/*1****1* b Kkq - 1 1"
    perft: {1: 40, 2: 839}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling, an enemy on Rook's target"
    variant: musketeer
    fen: "******1*/r2Nk3/p7/8/8/8/p7/8/5K2/******** b q - 0 1"
    perft: {1: 10, 2: 82, 3: 1072}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling, an enemy in Rook's path"
    variant: musketeer
    fen: "******1*/r3k2r/8/2R5/8/1N6/8/8/Rr2K2R/*1****1* w KQkq - 0 2"
    perft: {1: 5, 2: 160}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant along a pin"
    variant: musketeer
    fen: "******1*/3qq3/8/8/5pP1/7K/2R1pk2/3R4/1B6/******** w - f6 0 2"
    perft: {1: 32, 2: 913}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant takes the checker"
    variant: musketeer
    fen: "******1*/8/8/8/5kb1/3pPp2/3K4/8/8/******** b - e3 0 1"
    perft: {1: 7, 2: 37, 3: 438, 4: 2910}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant keeps the king shielded"
    variant: musketeer
    fen: "********/7K/R7/8/8/Pp6/1R6/8/k7/******** b - a3 0 1"
    perft: {1: 2, 2: 53, 3: 133, 4: 3466}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant off a pin on a diagonal"
    variant: musketeer
    fen: "********/8/8/8/k7/Pp6/1RQ5/6p1/6K1/******** b - a3 0 1"
    perft: {1: 4, 2: 101, 3: 403}
    source: legwork only (fast and reference generators)
  - name: "musketeer: double step off a pin on a rank"
    variant: musketeer
    fen: "******1*/4k3/8/8/8/8/8/qP2K3/8/******** w - - 0 1"
    perft: {1: 8, 2: 160, 3: 1085}
    source: legwork only (fast and reference generators)
  - name: "musketeer: move off a pin while in check"
    variant: musketeer
    fen: "********/8/8/2k5/1q6/8/pR6/1K6/8/******** w - - 0 2"
    perft: {1: 7, 2: 180, 3: 2117}
    source: legwork only (fast and reference generators)
  - name: "musketeer: promotion on the a-file"
    variant: musketeer
    fen: "*1****1*/r3k2r/8/8/8/8/8/1p6/R2K4/*1****1* b kq - 1 1"
    perft: {1: 38, 2: 340}
    source: legwork only (fast and reference generators)
  - name: "musketeer: King capture out of double check"
    variant: musketeer
    fen: "******1*/3Q4/2k3Q1/8/8/3K4/8/8/8/******** b - - 0 2"
    perft: {1: 2, 2: 69, 3: 139, 4: 4911}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant leaves the king in check"
    variant: musketeer
    fen: "******1*/4q3/8/8/5pPK/8/2R1pk2/3R4/8/******** w - f6 0 2"
    perft: {1: 3, 2: 65, 3: 1515}
    source: legwork only (fast and reference generators)
  - name: "musketeer: King capture into check by a pinned piece"
    variant: musketeer
    fen: "********/1b6/8/3k4/3NQ3/8/6K1/8/8/******** b - - 0 1"
    perft: {1: 4, 2: 75, 3: 484}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling through Cannon's check"
    variant: musketeer
    fen: "*1****1*/r3k2r/8/8/3n4/8/3c4/2L5/R3K2R/*1****1* w KQkq - 0 1"
    perft: {1: 30, 2: 1303}
    source: legwork only (fast and reference generators)
  - name: "musketeer: capture of a castling Rook"
    variant: musketeer
    fen: "********/r3k3/1Kp5/8/8/8/8/3P4/8/******** w q - 0 1"
    perft: {1: 5, 2: 69, 3: 363}
    source: legwork only (fast and reference generators)
  - name: "musketeer: promotion takes a castling Rook"
    variant: musketeer
    fen: "*1****1*/4k2r/6P1/8/8/8/8/8/R3K2R/*1****1* w KQk - 0 1"
    perft: {1: 38, 2: 355}
    source: legwork only (fast and reference generators)
  - name: "musketeer: Rook moves and returns"
    variant: musketeer
    fen: "********/r3k3/8/8/8/1K6/8/8/8/******** b q - 1 1"
    perft: {1: 16, 2: 85, 3: 1458, 4: 8549, 5: 157519}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling after a spare Rook moves"
    variant: musketeer
    fen: "*1****1*/7R/3k4/8/8/8/8/8/R3K3/*1****1* w Q - 1 2"
    perft: {1: 30, 2: 155, 3: 4695}
    source: legwork only (fast and reference generators)
  - name: "musketeer: castling after a check is over"
    variant: musketeer
    fen: "*1****1*/R3k2r/8/8/8/8/3q4/8/4K3/*1****1* b k - 0 1"
    perft: {1: 4, 2: 58, 3: 1973}
    source: legwork only (fast and reference generators)
  - name: "musketeer: en passant ends after castling"
    variant: musketeer
    fen: "*1****1*/4k2r/7p/8/5Pp1/8/6P1/8/R3K2R/*1****1* w KQk g6 0 2"
    perft: {1: 28, 2: 284}
    source: legwork only (fast and reference generators)
