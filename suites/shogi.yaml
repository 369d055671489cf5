# Shogi and its relatives. `no_drop_mate` is the rule book's ban on mating with a dropped pawn; set
# it to null to count such drops, as Fairy-Stockfish and SjaakII do.
format: 1
variants:
  minishogi:
    board: 5x5
    start: rbsgk/4p/5/P4/KGSBR[] w - - 0 1
    pieces:
      p: {name: Shogi Pawn, betza: fW}
      s: {name: Silver, betza: FfW}
      g: {name: Gold, betza: WfF}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      h: {name: Dragon Horse, betza: BW}
      d: {name: Dragon King, betza: RF}
      k: {name: King, betza: K, royal: always}
      +p: {as: g}
      +s: {as: g}
      +b: {as: h}
      +r: {as: d}
    promotion: {to: promoted, zone: -1, when: touching, optional: true}
    must_stay_mobile: true
    drops: {captures: true, per_file: {p: 1}}
    no_drop_mate: p
  mini: {extends: minishogi}
  gorogoro:
    extends: minishogi
    board: 5x6
    start: sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w - - 0 1
    promotion: {zone: -2..-1}
  judkins:
    extends: gorogoro
    board: 6x6
    start: rbnsgk/5p/6/6/P5/KGSNBR[] w - - 0 1
    pieces:
      n: {name: Shogi Knight, betza: fN}
      +n: {as: g}
  euroshogi:
    extends: judkins
    board: 8x8
    start: 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1[] w - - 0 1
    pieces:
      n: {name: Euroshogi Knight, betza: fNsW}
    promotion: {zone: -3..-1, optional: false}
  shogi:
    extends: judkins
    board: 9x9
    start: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1
    pieces:
      l: {name: Lance, betza: fR}
      +l: {as: g}
    promotion: {zone: -3..-1}
  checkshogi:
    extends: shogi
    start: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 1+1 0 1
    check_count: true
  okisakishogi:
    extends: shogi
    board: 10x10
    start: lnsgkqgsnl/1r6b1/pppppppppp/10/10/10/10/PPPPPPPPPP/1B6R1/LNSGQKGSNL[] w - - 0 1
    pieces:
      n: {name: Knight, betza: N}
      q: {name: Queen, betza: Q}
      l: {name: Reverse Chariot, betza: vR}
  shoshogi:
    extends: shogi
    start: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL w - - 0 1
    pieces:
      k: {name: Commoner, royal: last}
      e: {name: Drunk Elephant, betza: FfsW}
      +e: {as: k}
    drops: null
    no_drop_mate: null
  yarishogi:
    board: 7x9
    start: rnnkbbr/7/ppppppp/7/7/7/PPPPPPP/7/RBBKNNR[] w - - 0 1
    pieces:
      p: {name: Shogi Pawn, betza: fW}
      n: {name: Yari Knight, betza: fRfN}
      b: {name: Yari Bishop, betza: fFfR}
      r: {name: Yari Rook, betza: fsR}
      s: {name: Yari Silver, betza: fWfFbR}
      g: {name: Yari Gold, betza: fsWfFbR}
      l: {name: Rook, betza: R}
      k: {name: King, betza: K, royal: always}
      +p: {as: s}
      +n: {as: g}
      +b: {as: g}
      +r: {as: l}
    promotion: {to: promoted, zone: -3..-1, when: touching, optional: true}
    must_stay_mobile: true
    drops: {captures: true, per_file: {p: 1}}
  torishogi:
    board: 7x7
    start: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR[] w - - 0 1
    pieces:
      s: {name: Shogi Pawn, betza: fW}
      f: {name: Falcon, betza: FfsW}
      c: {name: Crane, betza: FvW}
      l: {name: Left Quail, betza: fRrbBlbF}
      r: {name: Right Quail, betza: fRlbBrbF}
      p: {name: Pheasant, betza: bFfD}
      g: {name: Goose, betza: fAbD}
      e: {name: Eagle, betza: fsWbRfBbF2}
      k: {name: King, betza: K, royal: always}
      +s: {as: g}
      +f: {as: e}
    promotion: {to: promoted, zone: -2..-1, when: touching}
    must_stay_mobile: true
    drops: {captures: true, per_file: {s: 2}}
    no_drop_mate: s
  kyotoshogi:
    extends: minishogi
    start: p+nks+l/5/5/5/+LSK+NP[] w - - 0 1
    pieces:
      l: {name: Lance, betza: fR}
      n: {name: Shogi Knight, betza: fN}
      +p: {as: r}
      +s: {as: b}
      +l: {as: g}
      +n: {as: g}
      +b: null
      +r: null
    promotion: {to: other_face, zone: all, optional: false}
    must_stay_mobile: false
    drops: {either_face: true, per_file: null}
    no_drop_mate: null
  micro:
    extends: kyotoshogi
    board: 4x5
    start: kb+r+l/p3/4/3P/+L+RBK[] w - - 0 1
    pieces:
      +p: {as: n}
      +l: {as: s}
      +b: {as: g}
      +r: {as: g}
      +s: null
      +n: null
    promotion: {on_capture: true}
  dobutsu:
    board: 3x4
    start: gle/1c1/1C1/ELG[] w - - 0 1
    pieces:
      c: {name: Shogi Pawn, betza: fW}
      e: {name: Ferz, betza: F}
      g: {name: Wazir, betza: W}
      h: {name: Gold, betza: WfF}
      l: {name: Commoner, betza: K}
      +c: {as: h}
    promotion: {to: promoted, zone: -1, when: touching}
    drops: {captures: true}
    extinction: {pieces: l}
    goal: {pieces: l, zone: -1, safe: true}
  # As lishogi counts it: there is no check, and each path of a two-step move is a move.
  chushogi:
    board: 12x12
    start: lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm/pppppppppppp/3i4i3/12/12/3I4I3/PPPPPPPPPPPP/MVRHDNQDHRVM/A1B1TOXT1B1A/LFCSGKEGSCFL w - - 0 1
    duplicates: count
    pieces:
      p: {name: Pawn, betza: fW}
      i: {name: Go-Between, betza: vW}
      l: {name: Lance, betza: fR}
      a: {name: Reverse Chariot, betza: vR}
      f: {name: Ferocious Leopard, betza: FvW}
      c: {name: Copper, betza: vWfF}
      s: {name: Silver, betza: FfW}
      g: {name: Gold, betza: WfF}
      e: {name: Drunk Elephant, betza: FfsW}
      t: {name: Blind Tiger, betza: FbsW}
      o: {name: Kirin, betza: FD}
      x: {name: Phoenix, betza: WA}
      m: {name: Side Mover, betza: sRvW}
      v: {name: Vertical Mover, betza: vRsW}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      h: {name: Dragon Horse, betza: BW}
      d: {name: Dragon King, betza: RF}
      q: {name: Queen, betza: Q}
      n: {name: Lion, betza: KNADmcaKmcabK}
      k: {name: King, betza: K}
      +p: {as: g}
      +i: {as: e}
      +l: {name: White Horse, betza: vRfB}
      +a: {name: Whale, betza: vRbB}
      +f: {as: b}
      +c: {as: m}
      +s: {as: v}
      +g: {as: r}
      +e: {as: k, name: Prince}
      +t: {name: Flying Stag, betza: vRFsW}
      +o: {as: n}
      +x: {as: q}
      +m: {name: Free Boar, betza: BsR}
      +v: {name: Flying Ox, betza: BvR}
      +b: {as: h}
      +r: {as: d}
      +h: {name: Horned Falcon, betza: BbsRfWfDfmcavW}
      +d: {name: Soaring Eagle, betza: RbBfFfAfmcavF}
    promotion:
      - {to: promoted, zone: -4..-1, when: entering, optional: true}
      - {to: promoted, zone: -4..-1, when: touching, optional: true, on_capture: true}
      - {pieces: p l, to: promoted, zone: -1, optional: true}
    protected_pieces: {pieces: n, unworthy: p i}
    extinction: {pieces: k}
cases:
  - name: minishogi start
    variant: minishogi
    perft: [14, 181, 2512, 35401, 533203, 8276188]
    benchmark: 6
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0 (to depth 5); SjaakII 1.4.1 (to depth 5)
  - name: minishogi middlegame
    variant: minishogi
    fen: 2rgk/2s1p/5/PGS2/K2R1[Bb] w - - 0 6
    perft: [33, 669, 16864, 271923, 6022840]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6
  - name: minishogi position 1
    variant: minishogi
    fen: 2+B2/+PK3/1r3/1k2g/3+sB[GPSR] w - - 0 77
    perft: [2, 34, 2481, 39480]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: minishogi position 2
    variant: minishogi
    fen: 2G1+S/2R2/P+R1PK/1b2B/1kSG1[] w - - 0 118
    perft: [27, 44, 981, 7549, 140200]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: mini start
    variant: mini
    perft: [14, 181, 2512, 35401]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: mini position 1
    variant: mini
    fen: 5/3pG/2k2/+r4/K4[PBBgssr] w - - 4 94
    perft: [1, 69, 3422]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: mini position 2
    variant: mini
    fen: 2K1g/4+b/+rs2p/1kb2/1+r1+s+p[g] b - - 3 87
    perft: [39, 36, 1237, 2364, 70334]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: gorogoro start
    variant: gorogoro
    perft: [16, 250, 4166, 67517]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: gorogoro position 1
    variant: gorogoro
    fen: +P+P1K1/2+P2/G4/1s2+s/kg+p1p/+p2gg[Ss] b - - 1 74
    perft: [31, 905, 21274]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: gorogoro position 2
    variant: gorogoro
    fen: k1+P1p/2pg1/s1+P1s/5/K2s1/5[GGPPgs] b - - 3 81
    perft: [62, 2587, 112168]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: judkins start
    variant: judkins
    perft: [20, 336, 6183, 118345]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: judkins position 1
    variant: judkins
    fen: +b3k1/2s2+R/3n2/3G2/3B2/1KSN2[PRgp] b - - 0 14
    perft: [2, 145, 9093]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: judkins position 2
    variant: judkins
    fen: 1+P+R1+bk/p5/2+R3/3gnS/1K3b/4+n+s[G] b - - 8 85
    perft: [12, 529, 6408]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: euroshogi start
    variant: euroshogi
    perft: [25, 625, 15424, 380499]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: euroshogi position 1
    variant: euroshogi
    fen: p+P3G2/rpB1+B2k/r3b3/1nG5/KPnP2pP/4BN2/G5G1/4+p3[PPPPPPPnp] w - - 0 115
    perft: [4, 367, 27079]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: euroshogi position 2
    variant: euroshogi
    fen: 3k4/+P1p2+Pg1/1n5n/1b6/1G1+p2G1/6+bN/+rBK4p/5B1+p[GPPPPPPRnpppp] w - - 0 48
    perft: [160, 17477]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shogi start
    variant: shogi
    perft: [30, 900, 25470, 719731, 19861490]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0 (to depth 4); SjaakII 1.4.1 (to depth 4)
  - name: shogi middlegame
    variant: shogi
    fen: ln1g3nl/1r2s1gk1/p2p1psp1/2p1p1p1p/1p5P1/2PPP1P1P/PPSG1PN2/2G2S1R1/LNK5L[Bb] w - - 0 20
    perft: [74, 5421, 269453, 14605504]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: shogi position 1
    variant: shogi
    fen: ln4s2/sg3g1bl/p1R1k1p1n/7p1/P2ppS1P1/1p1G2P1p/L1B1PR2P/1G4K1L/1N1S3N1[PPPppp] b - - 0 44
    perft: [5, 350, 17233]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: shogi position 2
    variant: shogi
    fen: 2+P1k4/L4gs2/1+N1+L3p1/8l/2gP+S4/4N4/gpN2KnG1/p3P1p1+b/1+r6b[LSSRppppppppppp] w - - 0 112
    perft: [196, 12725]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0; SjaakII 1.4.1
  - name: checkshogi start
    variant: checkshogi
    perft: [30, 900, 25470]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: checkshogi position 1
    variant: checkshogi
    fen: lns2gs2/1r2gk3/pppp1p2P/3Lp1pp1/5n3/1P4P+b1/P2PPP1P1/LBKGG1R2/1NS4NL[Pps] b - - 1+1 1 17
    perft: [92, 4112]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: checkshogi position 2
    variant: checkshogi
    fen: lns2gbnl/3rgks2/pppp1pp+Pp/4p4/9/9/PPPPPPP1P/1BS2KS1R/LN2GG1NL[P] b - - 1+1 0 11
    perft: [23, 729, 16804]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: okisakishogi start
    variant: okisakishogi
    perft: [37, 1369, 48211]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi position 1
    variant: okisakishogi
    fen: 5sk2l/2P7/6n1s1/lp2Pgp1q1/p2N1pPR1p/PPn1B5/L2GRP3P/1SG4p2/2BG2KQ+nL/3S2+p3[Pppppp] w - - 4 110
    perft: [6, 484, 38441]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi position 2
    variant: okisakishogi
    fen: 1n1g1k3l/3r2s3/2G2l2Np/7pN1/3pPp4/1l4N2P/6P3/+l9/2pSGK2R1/G1BS1QS3[PPPPPPQBpppppp] b - - 0 59
    perft: [77, 19375]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi start
    variant: shoshogi
    perft: [26, 676, 17368, 445372]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shoshogi position 1
    variant: shoshogi
    fen: 4G4/9/n8/9/9/8k/4P2S1/9/4K1+n2 b - - 8 82
    perft: [4, 47, 381, 4345, 41470]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shoshogi position 2
    variant: shoshogi
    fen: 4k4/lr1gg1sbl/2se2n1p/pppppp1p1/1n4pPP/2PP4S/P3PPP1L/LSEG1G1R1/BN2K2N1 b - - 9 29
    perft: [35, 1090, 38682]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: yarishogi start
    variant: yarishogi
    perft: [20, 400, 7960, 158404]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: yarishogi position 1
    variant: yarishogi
    fen: 3k3/1r3br/1p1bppp/p1p4/2P1P1N/P4PP/BRn4/2BRN2/3K3[Pnpp] w - - 2 25
    perft: [4, 250, 12823]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: yarishogi position 2
    variant: yarishogi
    fen: 3k3/1rr3b/ppp1p2/1B1p3/P3npp/2Pn1PP/R2NP2/2BKN1R/7[Bpp] w - - 4 27
    perft: [56, 1671, 57201]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: torishogi start
    variant: torishogi
    perft: [17, 288, 5430, 103857]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: torishogi position 1
    variant: torishogi
    fen: 1ck2+S1/1r1Ccl1/1s1p2s/1Ss1P2/4S1S/3RS+s1/1P+sLK1S[PCSSffsss] b - - 2 60
    perft: [2, 173, 13253]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: torishogi position 2
    variant: torishogi
    fen: r1k2p1/2pc1Ss/SsC1lP1/1Ssl1sR/+s3S1S/1F2c2/1P1K3[SSSScfss] w - - 0 47
    perft: [2, 195, 9638]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: kyotoshogi start
    variant: kyotoshogi
    perft: [12, 137, 1636, 18268, 225903]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: kyotoshogi position 1
    variant: kyotoshogi
    fen: p1ks+l/1n1S1/5/5/+L1K+NP[] b - - 3 2
    perft: [5, 58, 1418, 13284]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: kyotoshogi position 2
    variant: kyotoshogi
    fen: 4+N/2N1+P/2K2/+LL2+p/4k[SS] b - - 2 33
    perft: [3, 145, 2249, 93312]
    source: Fairy-Stockfish c19b5f6; shogiops 0.18.0
  - name: micro start
    variant: micro
    perft: [9, 80, 767, 7256, 71328]
    source: Fairy-Stockfish c19b5f6
  - name: micro position 1
    variant: micro
    fen: 1b1+l/p1kR/4/3P/+L1+RK[b] b - - 0 4
    perft: [5, 48, 1349, 15225]
    source: Fairy-Stockfish c19b5f6
  - name: micro position 2
    variant: micro
    fen: k2+l/4/b+l2/R2K/4[PPBr] b - - 0 13
    perft: [38, 1760, 34878]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu start
    variant: dobutsu
    perft: [4, 17, 123, 976, 8122, 71677]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu position 1
    variant: dobutsu
    fen: g1e/1cL/lC1/E1G[] w - - 4 3
    perft: [7, 44, 300, 2290]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu position 2
    variant: dobutsu
    fen: g1e/1C1/Ll1/E1G[C] w - - 1 3
    perft: [12, 110, 893, 7708, 65403]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu position 3
    variant: dobutsu
    fen: g1e/1cl/1CL/E1G[] w - - 2 2
    perft: [5, 26, 196, 1517, 12604, 111997]
    source: Fairy-Stockfish c19b5f6
  - name: chushogi start
    variant: chushogi
    sfen: lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm/pppppppppppp/3i4i3/12/12/3I4I3/PPPPPPPPPPPP/MVRHDNQDHRVM/A1B1TOXT1B1A/LFCSGKEGSCFL b - 1
    perft: [36, 1296, 52599]
    source: shogiops 0.18.0
  - name: chushogi position 1
    variant: chushogi
    sfen: lfcsgekgscfl/avb1txothb1a/m1rhdqnd1rvm/ppppppppp1p1/3i4i2p/9p2/12/2PIN2PI3/PP1PPPP1PPPP/MVRHD1QDHRVM/A1B1TOX1TB1A/LFCSGKEGSCFL b - 11
    perft: [87, 3306]
    source: shogiops 0.18.0
  - name: chushogi position 2
    variant: chushogi
    sfen: lfcsgekgs1fl/a3txot3a/mv1bd2d1n1m/pprppp1p4/3i2p5/2p9/12/3I4I2P/PP1PPPPPPP2/M1VHD1QD1HBM/A1B1TOXT3A/LFCSGKEGSCFL b - 37
    perft: [52, 5616]
    source: shogiops 0.18.0
  - name: chushogi position 3
    variant: chushogi
    sfen: lfcsgek1scfl/avbhtx1tgb1a/m1r1dd2hrvm/pppp1No1pppp/7p4/8i3/12/1P1I4I3/PVP1XP1PPPPP/M1RH4HRVM/A1BT1O1TDBFA/LFC1GKEGSC1L w 8i 40
    perft: [59, 7835]
    source: shogiops 0.18.0
  - name: chushogi position 4
    variant: chushogi
    sfen: 1f9l/3se1gt2na/c2o1k3sm1/6p3m1/11p/12/3I4i3/11P/3PXPPF4/1M9M/1C1G7A/1F1SK2GC2L w - 180
    perft: [76, 4560]
    source: shogiops 0.18.0
  - name: chushogi position 5
    variant: chushogi
    sfen: lfcsgekgbcfl/a3txots2a/m+Bhbdqndhrvm/pp1pppppppp1/11p/3i4i3/12/3I3PI3/PPPPPPP1PPPP/MVRHD1QDNRVM/A1B1TOX1T2A/LFCSGKEGSCFL b - 15
    perft: [69, 3378]
    source: shogiops 0.18.0
  - name: chushogi position 6
    variant: chushogi
    sfen: lfcsgek1scfl/avb1txogt1va/m1rhdqnd3m/pppHppppp2p/10p1/12/3r8/4P2PI3/PPPP1PP1PPPP/MV4QD1RVM/A1bT1OXTGBCA/LFCSGKE1S1FL w - 28
    perft: [80, 5125]
    source: shogiops 0.18.0
  - name: chushogi position 7
    variant: chushogi
    sfen: lf1sgekgscfl/a1bctxot1b1a/mvrhdq1dhrvm/ppppppppppp1/3i4i2p/12/12/3IP3I3/PPPP1PPPPPPP/MVRHD1XDHRVM/AFBSTO1T1B1A/L1CG1KEGSCFL w 6j 14
    perft: [28, 1234, 35528]
    source: shogiops 0.18.0
  - name: chushogi position 8
    variant: chushogi
    sfen: l1csgekgshf1/afbhtxo2bc1/m2d2qt2v1/1v1pppppp1p+A/12/8i3/3I8/4P1P5/PPPP1PDPP1P1/MVR5H1R1/A3TGTO2V1/LFCSDKEGS+dFL b - 67
    perft: [79, 5553]
    source: shogiops 0.18.0
  - name: chushogi position 9
    variant: chushogi
    sfen: lf1s2kgsf2/acrg3et3/mv1t6B1/pp6p3/3p8/8I3/2p9/PP10/2P3P1P3/MVR6H1M/A2T4TF1A/LFCSGK1G3L b - 93
    perft: [66, 2314]
    source: shogiops 0.18.0
  - name: chushogi position 10
    variant: chushogi
    sfen: lfcsgekgscfl/a1b1txotdb1a/mvrhdq2hrvm/pppppppppppp/3i4i3/12/12/P1P5I3/1P2HPPPPPPP/MVR3QDHR1M/A1B1T1X1GBVA/LFCSGKETSCFL w 8i 18
    perft: [30, 1742, 54582]
    source: shogiops 0.18.0
