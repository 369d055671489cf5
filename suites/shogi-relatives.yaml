# Relatives of shogi with pieces of their own, from dobutsu on 3x4 to chu shogi on 12x12.
format: 1
variants:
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
      +p: {as: r, sfen: r}
      +s: {as: b, sfen: b}
      +l: {as: g, sfen: t}
      +n: {as: g, sfen: g}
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
      +p: {as: n, sfen: null}
      +l: {as: s, sfen: null}
      +b: {as: g}
      +r: {as: g}
      +s: null
      +n: null
    promotion: {on_capture: true}
  dobutsu:
    board: 3x4
    start: gle/1c1/1C1/ELG[] w - - 0 1
    pieces:
      c: {name: Shogi Pawn, betza: fW, aliases: p}
      e: {name: Ferz, betza: F, aliases: b}
      g: {name: Wazir, betza: W, aliases: r}
      h: {name: Gold, betza: WfF}
      l: {name: Commoner, betza: K, aliases: k}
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
  - name: yarishogi double check, discovered check
    variant: yarishogi
    fen: 1k4+N/r6/p+P3p1/4P2/4N1b/n4PP/P1PP3/BB+n1K2/6R[PPPPPRbr] w - - 0 35
    perft: [90, 8103]
    source: Fairy-Stockfish c19b5f6
  - name: yarishogi pin, capture by Rook
    variant: yarishogi
    fen: 1+N2n+R1/p2bk2/2pR3/4p+Np/7/B4PP/+b1P1P1R/1+p1K3/7[PPPPPNBr] w - - 0 62
    perft: [133, 8082]
    source: Fairy-Stockfish c19b5f6
  - name: yarishogi answer to a check, capture by King
    variant: yarishogi
    fen: rkn4/3b3/pppppp1/7/7/2P1P+N1/P+nKP1N+r/RBB1R1B/7[Pppp] w - - 0 20
    perft: [5, 141, 8213]
    source: Fairy-Stockfish c19b5f6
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
  - name: torishogi double check, discovered check
    variant: torishogi
    fen: 1k1L1ps/3P2f/1F1s3/s1sS1ss/S2SSSS/3K1SC/pLC1CPR[SCRss] w - - 7 31
    perft: [87, 2384]
    source: Fairy-Stockfish c19b5f6
  - name: torishogi check by Goose, pin
    variant: torishogi
    fen: 2k1+S2/1S2p1r/1p4s/1KC3s/Cs+Ssl1c/3+f3/S2PF2[SSCLRssssssp] w - - 0 79
    perft: [130, 9316]
    source: Fairy-Stockfish c19b5f6
  - name: torishogi capture by Eagle, move of Eagle
    variant: torishogi
    fen: 5sc/pr1C2S/2p1P+fs/2KS2k/sL2s2/7/1l4c[SSSSSSssssfcrp] b - - 1 72
    perft: [179, 6948]
    source: Fairy-Stockfish c19b5f6
  - name: torishogi capture by Goose, answer to a check
    variant: torishogi
    fen: rpc1cpl/2k2f1/ss1Fsss/2s2sS/SS1+sSSR/LK3C1/1P3P1[SSSC] b - - 0 16
    perft: [4, 223, 6138]
    source: Fairy-Stockfish c19b5f6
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
  - name: kyotoshogi double check, discovered check
    variant: kyotoshogi
    fen: 1k3/n3l/1+N3/+pLK2/4+S[ps] w - - 1 10
    perft: [15, 796, 8160]
    source: Fairy-Stockfish c19b5f6
  - name: kyotoshogi capture by Shogi Pawn, capture by Shogi Knight
    variant: kyotoshogi
    fen: 3s1/Lk3/2N2/4+l/2K1P[Psn] w - - 1 9
    perft: [43, 2826, 41635]
    source: Fairy-Stockfish c19b5f6
  - name: kyotoshogi capture by Silver, capture by Rook
    variant: kyotoshogi
    fen: 4+P/3k1/5/1+ls2/+p2LK[snn] b - - 0 16
    perft: [14, 82, 7573, 31305]
    source: Fairy-Stockfish c19b5f6
  - name: kyotoshogi capture by Lance, capture by Bishop
    variant: kyotoshogi
    fen: pk3/3l+s/3+N1/+S2N+P/2K2[l] b - - 0 6
    perft: [39, 562, 8298]
    source: Fairy-Stockfish c19b5f6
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
  - name: micro double check, discovered check
    variant: micro
    fen: 3k/4/1R2/B+pR+P/L1K1[BL] w - - 1 29
    perft: [63, 58, 2682, 6948]
    source: Fairy-Stockfish c19b5f6
  - name: micro capture by Shogi Knight, promotion to Shogi Pawn
    variant: micro
    fen: k1+r1/+b2+l/L2+P/4/1+R1K[PB] w - - 1 5
    perft: [58, 463, 15836]
    source: Fairy-Stockfish c19b5f6
  - name: micro pin, capture by Shogi Pawn
    variant: micro
    fen: k2+l/1+r1P/1+bB1/p3/+L1K1[r] b - - 0 7
    perft: [32, 198, 3902, 39581]
    source: Fairy-Stockfish c19b5f6
  - name: micro capture by Bishop, forbidden drop
    variant: micro
    fen: 1k2/1P2/+r1bL/1lK1/+bR2[p] b - - 0 35
    perft: [6, 56, 1946, 25613]
    source: Fairy-Stockfish c19b5f6
  - name: micro check by Shogi Pawn
    variant: micro
    fen: 1k1+l/p1+r1/4/K2P/+L+RB1[B] b - - 6 5
    perft: [11, 267, 2326, 30824]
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
  - name: dobutsu ending by goal, capture by Gold
    variant: dobutsu
    fen: 1+C1/Ceg/3/1Ll[Ge] w - - 1 15
    perft: [15, 172, 1965, 17636]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu drop of Ferz, capture by Wazir
    variant: dobutsu
    fen: 1g1/lG1/1Ec/1L1[CE] w - - 0 13
    perft: [23, 165, 2929, 27789]
    source: Fairy-Stockfish c19b5f6
  - name: dobutsu forbidden drop
    variant: dobutsu
    fen: 1ee/2L/1G1/g2[Lcc] b - - 0 7
    perft: [0]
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
  - name: chushogi promotion to Flying Stag, capture by Blind Tiger
    variant: chushogi
    sfen: lf1ntokgshf1/acr1s1dxtbm1/mv2d2g1rv1/1p3epppRpl/p3T3i2a/3I7c/2q5I3/P2PO1P3H+h/MPP1PP1PP3/ARS3X3VM/1V1CDG1GE1CA/LF1BDKT1BSFL b - 1
    perft: [91, 8402]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to Lion, capture by King
    variant: chushogi
    sfen: 1f1sgek1ghfl/2b1txo1s1ca/2rch2dbrvm/2ppt2ppppp/1p3O6/12/8i3/8I2P/1PP2P+DPPPP1/1VR1G3HRBM/C1BT+l1XTGFVA/1H1S1KE1SC1L b - 1
    perft: [79, 4335]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi capture by White Horse, capture by Whale
    variant: chushogi
    sfen: lvfb1x1g1cf1/ah1csgtk1sv+L/m1r1detor1m1/pppppp1dp3/6pp1p2/3i8/12/3N1PO+A2q1/PPPPP2PPPM1/M1VHDS3HR1/A1RCT1EXDG2/LBFSGKQTBCF1 b - 1
    perft: [109, 7069]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to White Horse, capture by Lance
    variant: chushogi
    sfen: lf1exk1gsdfl/acs2ht3ca/1v7rv1/mp1dpptpp1pm/p5p2p2/3i4i3/12/3P4IP1L/P2E+bPP1P1M1/AM1T2D1NVC1/1FBH1DGQS1R1/L1CSK1OGT1F1 b - 1
    perft: [88, 7627]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to Drunk Elephant, capture by Flying Ox
    variant: chushogi
    sfen: lb1sge1gs1fl/afctoxkthbca/mvrhdq5m/ppppppppd1pp/8n3/12/9+v2/1P1i4I3/PVPPPPPPP1PP/M1RHDE1DH1VM/A1BOT1QXS1FA/LFCSGTKG2BL w - 1
    perft: [122, 5003]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to Whale, capture by Ferocious Leopard
    variant: chushogi
    sfen: lfc1ge1gs1fl/aNbstkxtobca/3hdqd1hrvm/3ppppppppp/1v2n3i3/12/3I8/8I3/PP+rPPPPPPPPP/MBRHD1QDHRVM/AV1STOXT1B1A/LFC1GKEGSCFL w - 1
    perft: [109, 10769]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to Queen, capture off the destination by Soaring Eagle
    variant: chushogi
    sfen: lf2g1kgs1cl/acbsteothfva/mvr1h1q+Dbr1m/pppp1pp1pp1p/10p1/12/3I8/PP8P1/2Px+dPP1PV1P/MVRHDQ3RC1/ACBNTGXTG2A/LF1S1KOES1FL w - 1
    perft: [92, 7417]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi promotion to Soaring Eagle, capture off the destination by Lion
    variant: chushogi
    sfen: lfcsge1kscfl/a1v1t1gtob1a/mbrhdq2hrvm/pp1Rppdxpppp/3i4i3/12/12/12/P3P3PPPP/1M1HDNGEHRVM/AnBSTX2TBFA/LFC1GKO1SC1L w - 1
    perft: [137, 11380]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi lion may not take a defended lion from afar
    variant: chushogi
    sfen: 11k/12/12/12/12/12/12/12/g11/n11/12/N10K b - 1
    perft: [26, 1199]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi lion may trade after a worthy capture
    variant: chushogi
    sfen: 11k/12/12/12/12/12/12/12/g11/n11/s11/N10K b - 1
    perft: [27, 1121]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi lion may not trade after taking a pawn
    variant: chushogi
    sfen: 11k/12/12/12/12/12/12/12/g11/n11/p11/N10K b - 1
    perft: [26, 1085]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi go-between taken on the way still defends
    variant: chushogi
    sfen: 11k/12/12/12/12/12/12/12/12/n11/i11/N10K b - 1
    perft: [26, 1198]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  - name: chushogi lion may not be taken straight back
    variant: chushogi
    sfen: n10k/12/12/12/12/5r6/12/12/12/5N6/12/R10K b - 1
    perft: [116, 6108]
    source: shogiops 0.18.0, with the middle and last squares of its lion moves put in order
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "torishogi: move off a pin while in check", variant: torishogi, fen: "4+F2/L6/7/r3c2/1+fc4/C1P1k2/1KR4[ssp] b - - 1 1", perft: [15, 283], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: promotion off a pin", variant: torishogi, fen: "7/7/2L4/7/4sK1/7/6k[s] b - - 0 1", perft: [40, 388], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Eagle move along a pin", variant: torishogi, fen: "7/4R2/1L5/rP5/1+f4K/k6/1p5[Sp] b - - 1 1", perft: [48, 2426], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Right Quail move along a pin", variant: torishogi, fen: "7/L6/k6/r6/1+f1+s3/7/R5K[sp] b - - 1 1", perft: [100, 851], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Falcon move along a pin", variant: torishogi, fen: "7/7/1L5/1Rf4/6K/4k2/7[p] b - - 1 1", perft: [52, 453], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Goose move along a pin", variant: torishogi, fen: "7/4k2/2p+s3/7/r+F4L/1S3K1/1+s2CfC[Ss] b - - 1 1", perft: [53, 2272], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: King capture into check by a pinned piece", variant: torishogi, fen: "1lr4/1S1P3/3kp2/2+sc2p/2sL3/1K5/5+f1[Ssr] w - - 0 2", perft: [43, 3878], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Left Quail move blocks a check", variant: torishogi, fen: "K6/1s5/1L5/3l3/2p4/4k2/7[Sp] b - - 1 1", perft: [10, 401], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Crane move along a pin", variant: torishogi, fen: "7/L6/1c5/r6/1+f4K/4k2/7[p] b - - 1 1", perft: [63, 309], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: promotion blocks a check", variant: torishogi, fen: "2c4/7/7/7/6R/K3f2/4k2[] b - - 1 1", perft: [4, 43, 522], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: promotion stops one of two checks", variant: torishogi, fen: "7/r6/4k2/7/1f2R2/1+Fs4/CK5[ss] b - - 1 1", perft: [4, 72, 2987], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Goose move blocks a check", variant: torishogi, fen: "3+s3/+ss5/KL5/7/2p4/4k2/7[p] b - - 1 1", perft: [11, 79, 3671], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Falcon move blocks a check", variant: torishogi, fen: "7/7/1L5/3+sf1R/5+SK/4k2/5p1[sp] b - - 1 1", perft: [9, 97, 5885], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: rule 'promotion: when'", variant: torishogi, fen: "k2K3/2F4/7/7/1s5/7/7[] w - - 0 1", perft: [10, 21, 283], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Rook move along a pin", variant: yarishogi, fen: "6k/7/7/r1+RKB1r/7/7/7/7/1P5[] w - - 0 1", perft: [9, 195, 4719], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Knight move blocks a check", variant: yarishogi, fen: "3K3/7/B+R5/7/7/1n2Rb1/1P5/2+N+rk2/2N4[] w - - 0 2", perft: [9, 227, 8293], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Shogi Pawn drop mates", variant: yarishogi, fen: "k1K4/2+BN3/1+B5/7/4r2/5+P1/7/7/2+r4[P] w - - 1 2", perft: [75, 1779], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Silver move along a pin", variant: yarishogi, fen: "5b1/1k3+P1/5K1/+B6/5b1/6P/5+p1/7/P6[PN] w - - 0 2", perft: [98, 1416], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Silver move takes the checker", variant: yarishogi, fen: "3K3/n6/B6/7/2prr2/k3Rb1/1P2+p2/2+N4/7[] b - - 1 1", perft: [7, 130, 4588], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: promotion off a pin while in check", variant: yarishogi, fen: "5+R1/7/7/5N1/b6/4pk+p/4+PrP/2p4/5+RK[P] b - - 0 1", perft: [7, 483], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Knight drop stops one of two checks", variant: yarishogi, fen: "7/+N6/2K4/k3R2/2R1+B2/2+p4/7/P6/7[pn] b - - 0 1", perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Bishop drop mates", variant: yarishogi, fen: "7/7/7/7/K1k4/7/7/7/7[b] b - - 0 1", perft: [59, 120], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Shogi Pawn drop blocks a check", variant: yarishogi, fen: "5b1/1k3+P1/5K1/+B6/7/6P/5+p1/7/P6[PN] w - - 0 2", perft: [10, 152, 9527], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: promotion blocks a check", variant: yarishogi, fen: "3K3/4+R2/B+R5/7/3r3/2+N2b1/1P5/4k2/7[] b - - 0 1", perft: [9, 370], source: Fairy-Stockfish c19b5f6}
  - {name: "kyotoshogi: Shogi Pawn drop mates", variant: kyotoshogi, fen: "2k2/5/K1+l+L1/5/4N[p] b - - 0 1", perft: [48, 339], source: Fairy-Stockfish c19b5f6}
  - {name: "kyotoshogi: Lance drop blocks a check", variant: kyotoshogi, fen: "5/2+S2/2k1+P/5/3K1[Nl] b - - 0 1", perft: [6, 297, 11643], source: Fairy-Stockfish c19b5f6}
  - {name: "kyotoshogi: Lance drop stops one of two checks", variant: kyotoshogi, fen: "5/2+S2/1k2+P/5/3K1[l] b - - 0 1", perft: [4, 68, 3453], source: Fairy-Stockfish c19b5f6}
  - {name: "micro: Shogi Knight move blocks a check", variant: micro, fen: "KR2/4/+r+pb1/1k+P1/2L1[L] w - - 1 2", perft: [4, 42, 594], source: Fairy-Stockfish c19b5f6}
  - {name: "micro: promotion stops one of two checks", variant: micro, fen: "k+B2/4/1b2/LP2/KR2[Lp] b - - 0 1", perft: [1, 34, 1847], source: Fairy-Stockfish c19b5f6}
  - {name: "micro: Bishop move along a pin", variant: micro, fen: "1+l2/B1R1/1b2/LP2/K2k[p] b - - 1 1", perft: [30, 315], source: Fairy-Stockfish c19b5f6}
  - {name: "micro: Lance move off a pin", variant: micro, fen: "1+lB1/1+R1b/k1L1/4/KP2[] w - - 0 1", perft: [7, 21, 327], source: Fairy-Stockfish c19b5f6}
  - {name: "micro: Rook move off a pin", variant: micro, fen: "1+l1k/2r1/LB2/KP2/4[p] b - - 1 1", perft: [30, 228], source: Fairy-Stockfish c19b5f6}
  - {name: "chushogi: long White Horse move", variant: chushogi, fen: 12/5k6/12/12/12/12/5+L6/12/12/5+v6/L4K6/12 w - - 0 1, perft: [41], source: shogiops 0.18.0}
  - {name: "chushogi: Whale move (1,-1)", variant: chushogi, fen: 12/12/12/12/12/12/12/k3K7/2+a9/2x9/12/12 b - - 1 1, perft: [30], source: shogiops 0.18.0}
  - {name: "chushogi: Bishop (+f) move (1,1)", variant: chushogi, fen: 12/12/12/12/10K1/12/7P2k1/p11/12/12/11+f/12 b - - 1 1, perft: [15], source: shogiops 0.18.0}
  - {name: "chushogi: Side Mover (+c) move (1,0)", variant: chushogi, fen: 12/5+hG5/6K5/12/11H/10+Ck/12/12/12/12/12/12 w - - 0 1, perft: [38], source: shogiops 0.18.0}
  - {name: "chushogi: Rook (+g) move (0,1)", variant: chushogi, fen: 12/12/12/10+g1/10K1/1+gk9/7P4/p11/12/12/12/12 b - - 1 1, perft: [36], source: shogiops 0.18.0}
  - {name: "chushogi: Flying Stag move (0,1)", variant: chushogi, fen: 12/8k1+R1/12/12/12/10+tK/12/12/12/12/12/12 b - - 1 1, perft: [24], source: shogiops 0.18.0}
  - {name: "chushogi: Lion (+o)'s move K", variant: chushogi, fen: 12/12/12/10+o1/10K1/2k6B2/7P4/p11/12/12/12/12 b - - 1 1, perft: [84], source: shogiops 0.18.0}
  - {name: "chushogi: Soaring Eagle near the edge", variant: chushogi, fen: 12/12/11+D/11K/12/2k9/7P4/p11/12/12/12/12 w - - 0 1, perft: [25], source: shogiops 0.18.0}
  - {name: "chushogi: limit of rule 'promotion: 2: zone'", variant: chushogi, fen: 12/12/12/7D4/4k7/6t5/12/12/12/12/3K8/12 w - - 1 2, perft: [34, 510, 16590], source: shogiops 0.18.0}
  - {name: "torishogi: Right Quail is taken into the hand", variant: torishogi, fen: "7/3R3/4k2/7/7/1+F2K2/7[s] b - - 1 1", perft: [6, 140, 5992], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Pheasant is taken into the hand", variant: torishogi, fen: "4R2/7/2p4/7/k6/5K1/7[s] w - - 0 1", perft: [11, 449, 4476], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Goose (+s) is taken into the hand", variant: torishogi, fen: "3+s3/+ss5/K6/7/2p4/4k2/7[Lp] w - - 0 1", perft: [46, 2355, 27981], source: Fairy-Stockfish c19b5f6}
  - {name: "torishogi: Eagle (+f) is taken into the hand", variant: torishogi, fen: "k2K3/1+F5/7/7/1s5/7/7[] b - - 0 1", perft: [1, 3, 162], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Bishop is taken into the hand", variant: yarishogi, fen: "7/7/7/7/K6/4B2/P3k2/7/7[B] b - - 0 1", perft: [8, 528, 6559], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Silver (+p) is taken into the hand", variant: yarishogi, fen: "7/7/1b5/n6/7/7/2k4/+B+p5/KB5[] w - - 1 2", perft: [1, 7, 299], source: Fairy-Stockfish c19b5f6}
  - {name: "yarishogi: Yari Gold (+b) is taken into the hand", variant: yarishogi, fen: "3k3/2n4/7/1N+b1R2/7/2K4/7/P6/7[] w - - 0 1", perft: [25, 239, 4155], source: Fairy-Stockfish c19b5f6}
