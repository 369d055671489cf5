# Wa shogi, with the letters and the promotions of SjaakII, and Dai shogi.
format: 1
variants:
  wa-shogi:
    aliases: washogi
    board: 11x11
    start: hmlcvkwgudo/1e3s3f1/ppprpppxppp/3p3p3/11/11/11/3P3P3/PPPXPPPRPPP/1F3S3E1/ODUGWKVCLMH w - - 0 1
    pieces:
      p: {name: Sparrow Pawn, betza: fW}
      o: {name: Oxcart, betza: fR}
      h: {name: Liberated Horse, betza: fRbW2}
      l: {name: Swooping Owl, betza: fWbF}
      u: {name: Strutting Crow, betza: fWbF}
      c: {name: Flying Cock, betza: sWfF}
      g: {name: Flying Goose, betza: vWfF}
      m: {name: Climbing Monkey, betza: vWfF}
      d: {name: Blind Dog, betza: fFsWbW}
      v: {name: Violent Stag, betza: FfW}
      w: {name: Violent Wolf, betza: WfF}
      s: {name: Swallow's Wings, betza: sRvW}
      r: {name: Running Rabbit, betza: fRFbW}
      f: {name: Flying Falcon, betza: BfW}
      x: {name: Treacherous Fox, betza: FAvWvD}
      e: {name: Cloud Eagle, betza: vRsWbFfB3}
      k: {name: Crane King, betza: K, royal: always}
      +p: {as: w, name: Golden Bird}
      +o: {name: Plodding Ox, betza: K}
      +h: {name: Heavenly Horse, betza: ffNbbN}
      +l: {as: e}
      +u: {as: f}
      +c: {name: Raiding Falcon, betza: vRsWfF}
      +g: {as: s}
      +m: {as: v}
      +d: {as: w}
      +v: {name: Roaming Boar, betza: FfsW}
      +w: {name: Bear's Eyes, betza: K}
      +s: {name: Gliding Swallow, betza: R}
      +r: {as: x}
      +f: {name: Tenacious Falcon, betza: BvRsW}
    promotion: {to: promoted, zone: -3..-1, when: touching, optional: true}
    must_stay_mobile: true
  wa-shogi-drop:
    extends: wa-shogi
    aliases: washogi-drops
    start: hmlcvkwgudo/1e3s3f1/ppprpppxppp/3p3p3/11/11/11/3P3P3/PPPXPPPRPPP/1F3S3E1/ODUGWKVCLMH[] w - - 0 1
    drops: {captures: true, per_file: {p: 1}}
    no_drop_mate: p
  # The pieces of chu shogi keep their letters. Lions may be traded, and a move counts once.
  daishogi:
    extends: chushogi
    aliases: dai-shogi dai
    board: 15x15
    start: l(kt)(st)(ig)csgkgsc(ig)(st)(kt)l/a1(cs)1f1tet1f1(cs)1a/1(vo)1(ab)1(ew)xno(ew)1(ab)1(vo)1/r(fd)mvbhdqdhbvm(fd)r/ppppppppppppppp/4i5i4/15/15/15/4I5I4/PPPPPPPPPPPPPPP/R(FD)MVBHDQDHBVM(FD)R/1(VO)1(AB)1(EW)ONX(EW)1(AB)1(VO)1/A1(CS)1F1TET1F1(CS)1A/L(KT)(ST)(IG)CSGKGSC(IG)(ST)(KT)L w - - 0 1
    duplicates: merge
    pieces:
      kt: {name: Knight, betza: fN}
      st: {name: Stone General, betza: fF}
      ig: {name: Iron General, betza: fWfF}
      cs: {name: Cat Sword, betza: F}
      ew: {name: Evil Wolf, betza: fsWfF}
      ab: {name: Angry Boar, betza: W}
      vo: {name: Violent Ox, betza: R2}
      fd: {name: Flying Dragon, betza: B2}
      +kt: {as: g}
      +st: {as: g}
      +ig: {as: g}
      +cs: {as: g}
      +ew: {as: g}
      +ab: {as: g}
      +vo: {as: g}
      +fd: {as: g}
    promotion:
      - {to: promoted, zone: -5..-1, when: entering, optional: true}
      - {to: promoted, zone: -5..-1, when: touching, optional: true, on_capture: true}
    protected_pieces: null
cases:
  - name: wa-shogi start
    variant: wa-shogi
    perft: [51, 2601, 126574]
    source: SjaakII 1.4.1
  - name: wa-shogi position 1
    variant: wa-shogi
    fen: h1lcvkw1u1o/me1s4gfd/p1prppp1ppp/1p1p2xp3/11/11/11/2PPP2PP2/PP1X1PPR1PP/OF3SC2E1/D1UGWKV1LMH b 1 8
    perft: [45, 1890, 82948]
    source: SjaakII 1.4.1
  - name: wa-shogi position 2
    variant: wa-shogi
    fen: h1lcvkw1u1o/1me3gxd2/5sp4/ppp1pp1pppp/3p7/7P3/2rP7/1P2P3PP1/PDF1SPPRE1P/3W3VC1H/O1UG1K2LM1 b 0 23
    perft: [53, 2537, 135591]
    source: SjaakII 1.4.1
  - name: wa-shogi-drop start
    variant: wa-shogi-drop
    perft: [51, 2601, 126574]
    source: SjaakII 1.4.1
  - name: wa-shogi-drop position 1
    variant: wa-shogi-drop
    fen: hmlcvkw1+R1o/1e1r2sg1fd/4pppx1pp/pppp3p3/11/8U2/11/3P1P1P2P/PPPXP1P1PP1/1FG2S1V1E1/ODU1WK1CLMH[P] b 0 8
    perft: [44, 2326, 105924]
    source: SjaakII 1.4.1
  - name: wa-shogi-drop position 2
    variant: wa-shogi-drop
    fen: 1ml1vk1gud1/he2cws2fo/+Rpp1ppp4/3p4p1p/7p3/7Pxp1/5P5/PP1PP1P4/1D1X4PPP/1F3SC2wM/O1UG1KVRL1H[Pep] b 0 23
    perft: [137, 8082]
    source: SjaakII 1.4.1
  - name: daishogi start
    variant: daishogi
    perft: {1: 71, 2: 5041}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Copper, capture by King
    variant: daishogi
    fen: 1(cs)2fs1tksf1(st)2/3h1get2(ig)c(cs)(vo)l/2(fd)1(ew)(ig)1no(ew)g(ab)(kt)1a/m1v1b1xcd1bv1mr/4ppp1pphp3/3(ab)i5p3p/2p7(fd)2p1/10i4/3MI2N7/1P3PPP2I4/4P1O1PPPPPPP/1(FD)2B1(EW)1D1BFV(FD)R/(ST)(CS)(VO)SFD2H(EW)1(AB)M(VO)A/3(AB)1CT2+lS(IG)1(ST)L/1(KT)1(IG)1GXEK1C(CS)1(KT)1 w - - 0 75
    perft: {1: 108, 2: 11972}
    source: legwork only (fast and reference generators)
  - name: daishogi ending by extinction, capture by White Horse
    variant: daishogi
    fen: 1(cs)2fs1tksf1(st)2/3h1get2(ig)c(cs)1l/2(fd)1(ew)(ig)1no(ew)g(ab)(kt)(vo)a/m1v1b1xcd1bvm1r/3(ab)ppp1pphp(fd)2/+l1p1i5p3p/13p1/10i4/4I2N7/1PM2PPP2I4/4P1O1PPPPPPP/1(FD)2B3D1BFV(FD)R/1(CS)(VO)SF(EW)D1H(EW)1(AB)M(VO)A/1(ST)1(AB)1CT1KGS(IG)1(ST)L/1(KT)1(IG)1GXE1TC(CS)1(KT)1 b - - 4 68
    perft: {1: 120, 2: 12152}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Blind Tiger, capture by Ferocious Leopard
    variant: daishogi
    fen: l1(fd)1ctgkenc(cs)3/a1(cs)1f3gsf(st)3/(kt)(vo)(st)(ig)(ab)(ew)s1(ew)t+B(ab)(ig)(vo)+L/1rmv4dh1vm(fd)1/ppp1p3p+Bpppp1/3p1p1p1p5/10i4/15/10PP3/8P(EW)5/R1P1PbXP1P2M(KT)1/1(FD)V5D2FV2/(VO)1M(AB)H(EW)ON1G1(AB)2(FD)/A1(CS)(IG)1SE1T1S(ST)3/L(KT)(ST)FC1G1TKC(IG)(VO)(CS)1 b - - 0 53
    perft: {1: 90, 2: 13084}
    source: legwork only (fast and reference generators)
  - name: daishogi promotion to Drunk Elephant, capture off the destination by Horned Falcon
    variant: daishogi
    fen: l(kt)4gk1f2(st)1l/a(st)(ig)cfxs1gts(ig)1(fd)a/r(cs)(vo)(ab)1bteo(ew)c(ab)1(cs)(kt)/1(fd)mv(ew)hdqd2vm(vo)1/pBppn1ppp2ppr1/5p2bpp2p1/14p/15/7P2P4/2P1i3D6/PP1PPPP1PP1P+hPP/ARMVB1DQ1(EW)V(AB)M(FD)R/(VO)1(KT)(AB)HNG1(EW)1G1(KT)(VO)A/L1(CS)(FD)FTKETSFC1(ST)L/O1(ST)(IG)CS4X(IG)1(CS)1 b - - 1 71
    perft: {1: 99, 2: 9832}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Drunk Elephant, capture by Gold
    variant: daishogi
    fen: 3(ig)1sk1xs1f1(cs)l/2(cs)(st)fct1tc(ig)3a/2(kt)(ab)h(ew)dg1(ew)(ab)v(kt)(vo)(st)/1+Av3egd1b1m1r/(vo)pmpp1np1ppp(fd)pp/L1p1ip2p6/6o2q5/15/10i2H1/9X3P1/1PPPPP1PPP2P1P/1M1VB2D3V1(FD)R/(KT)(CS)(AB)1F1(EW)1+bB(EW)(AB)M(VO)(ST)/1(FD)2(IG)S1EG1C(IG)(CS)1A/2(ST)NCTGKT1SF1(KT)L w - - 2 73
    perft: {1: 108, 2: 12715}
    source: legwork only (fast and reference generators)
  - name: daishogi capture off the destination by Soaring Eagle, capture by Soaring Eagle
    variant: daishogi
    fen: l2fxsgk1g1(ig)(st)(kt)1/(cs)1(ig)(st)1ct1tf1c(cs)1l/a(vo)(kt)(ab)nh(ew)eobs(ab)(vo)1a/r(fd)mvb1dq(ew)hvm1(fd)r/p1p+Vppppp1p1ppp/1p9p3/4i10/10I4/15/2+d1I10/PPP1PPPPPPPPPPP/R(FD)M1B1DHDHBVMR1/A(CS)1(AB)(EW)EGXQ(EW)1(AB)(IG)1(FD)/1(VO)C(ST)FT1OTCF1(VO)1A/L(KT)1(IG)1S1KGS1(CS)(ST)(KT)L b - - 0 50
    perft: {1: 79, 2: 6264}
    source: legwork only (fast and reference generators)
  - name: daishogi promotion to Queen, capture by Phoenix
    variant: daishogi
    fen: l(vo)1(ig)ctgktsc3l/a1(cs)(ab)f1seg1f(st)(cs)1a/r1(kt)n(st)x1do(ew)(ig)(ab)(kt)1(vo)/1(fd)mvbh(ew)qdhbvm(fd)r/ppppppppppppppp/4i10/10X4/15/15/4I1P3I4/PPPPPP1PPPPPPPP/R(FD)MVB1DNDEBVM(FD)R/(KT)(VO)(IG)(AB)H(EW)OQ(EW)1H(AB)(IG)(VO)A/A1(CS)CF1T1T1SC(CS)1L/L1(ST)2SGKG2F(ST)(KT)1 w - - 1 28
    perft: {1: 80, 2: 3688}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Iron General, capture by Cat Sword
    variant: daishogi
    fen: l1(fd)1ctgkenc(cs)3/a1(cs)1f3g1f(st)3/(kt)(vo)(st)(ig)(ab)(ew)s1(ew)ts(ab)(ig)(vo)+L/1rmv4dh1vm(fd)1/ppp1p3p1pppp1/3p1p1p1p+B4/10i4/15/10PP3/8P(EW)5/R1P1P1XP1P2M(KT)1/1(FD)V5D2FV2/(VO)1MbH(EW)ON1G1(AB)2(FD)/A1(CS)(IG)1SE1T1S(ST)3/L(KT)(ST)FC1G1TKC(IG)(VO)(CS)1 w - - 0 55
    perft: {1: 142, 2: 12501}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Kirin, capture off the destination by Lion
    variant: daishogi
    fen: 3(ig)1skx1s3(cs)l/1(vo)(cs)(st)fct1tc(ig)f2a/2(kt)(ab)h(ew)1gg(ew)(ab)v(kt)(vo)(st)/1(fd)v1bendd1b1m(fd)r/1pmppp+Dpopppppp/2p1i3p6/9q5/10i4/10I4/13P1/1PPPPP1PPPPPP1P/(CS)1MVBQ1XDH1V1(FD)R/A1(AB)1F(EW)2OB(EW)(AB)M(VO)(ST)/L(FD)2(IG)S1E2C(IG)(CS)1A/1(KT)(ST)NCTGKGTSF1(KT)L b - - 0 56
    perft: {1: 90, 2: 8995}
    source: legwork only (fast and reference generators)
  - name: daishogi promotion to Gold
    variant: daishogi
    fen: 1(kt)2cskt1sc(ig)1(kt)l/l(st)v1ftg1x1g(st)(cs)(vo)a/a(vo)1(cs)(ab)1edo(ew)1b(ab)r1/r(fd)m(ig)bh(ew)qdf1v2m/pp1pppppp1pppp(fd)/2p5n5p/4i4(KT)i4/15/4I10/5P4IP3/PPPPP1PPPPP1PPh/R(FD)M(EW)V1DXDH(AB)2(FD)R/A(CS)(AB)B2HEO(EW)S1V(CS)(VO)/L(VO)(IG)(ST)1TGQT1FNM(ST)A/1(KT)1CFS1KG1C(IG)2L w - - 0 54
    perft: {1: 67, 2: 7340}
    source: legwork only (fast and reference generators)
  - name: daishogi promotion to Whale, capture by Reverse Chariot
    variant: daishogi
    fen: 1(cs)n(ig)1t1kgsc3l/l2cfqg1stf(st)(cs)1a/a(vo)(kt)(ab)(st)xe1(ew)1(ab)1(kt)1(vo)/r(fd)mvbh(ew)o1(ig)bv2r/p1pppppp1ppp1p(fd)/1p10m2/4i10/10I4/4I10/6PE3P3/PPPPPP1P1PP1PP1/R(FD)M1V1(EW)D2TVM(FD)1/(KT)(VO)(IG)B(AB)D2(EW)QH(AB)(IG)(CS)A/A1(CS)(ST)1S1G1KSC1(VO)L/L2FC1G2TOF(ST)(KT)1 w - - 0 85
    perft: {1: 87, 2: 6782}
    source: legwork only (fast and reference generators)
  - name: daishogi capture by Flying Ox, move of Flying Ox
    variant: daishogi
    fen: l(kt)1(ig)csgkgsc(ig)1(kt)l/a(st)(cs)1f1te1n1(st)(cs)1a/1(vo)(fd)1(ab)(ew)xtof(ew)(ab)1(vo)1/r1mvbhdqdhb1m(fd)r/p1ppppppppp2pp/1p2i5H4/15/15/15/4I1P3I4/PPPPPP1PPP+v1PPP/1(FD)MVB1DQDHBVM1R/R(VO)2(AB)(EW)ONX(EW)(AB)F1(VO)(FD)/A1(CS)1F1TEKS2(CS)1A/L(KT)(ST)(IG)CSG1GTC(IG)(ST)(KT)L b - - 1 14
    perft: {1: 85, 2: 9601}
    source: legwork only (fast and reference generators)
  - name: daishogi promotion to Soaring Eagle, capture by Evil Wolf
    variant: daishogi
    fen: l(kt)1c2gko2s(st)1l/a(st)(ig)1fxstgtf(ig)1(fd)a/r(cs)(vo)(ab)1b1e1(ew)c(ab)m(cs)(kt)/1(fd)1v(ew)hdqd1v2(vo)1/p1ppn1ppp2ppr1/+B4p3pp2p1/14p/15/7P2P4/2P5D6/PP1V1PP1PPVPMPP/ARM(AB)B1D1+b(EW)1(AB)1(FD)R/(VO)1(KT)1H1G1(EW)SG1(KT)(VO)A/L(ST)(CS)1FTKET1FC(IG)(ST)L/O1(FD)(IG)CSN3X2(CS)1 w - - 0 84
    perft: {1: 116, 2: 11649}
    source: legwork only (fast and reference generators)
  - name: wa-shogi check by Raiding Falcon, promotion to Raiding Falcon
    variant: wa-shogi
    fen: h2vc2ud2/1s4k3f/mpl2ppwppo/p1p1p2C2p/11/3p7/9M1/1PD3PPP2/P1PG1P1R1PP/OFU1V5H/5KL1E2 w - - 0 67
    perft: {1: 47, 2: 1794}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Raiding Falcon, move of Raiding Falcon
    variant: wa-shogi
    fen: 1e8u/hl1v3sw1o/m1p1kpp1dpp/1p2p6/p2p7/7g3/8V2/P3P5P/1P1U1G+c1P1M/O3D2SR2/K2W6H b - - 0 81
    perft: {1: 52, 2: 1912}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi check by Roaming Boar, promotion to Roaming Boar
    variant: wa-shogi
    fen: em1v7/hclkw1g1ufo/pp1r1pp1p1p/3pV3d1s/2p8/11/4G6/3P1P1P3/PPP1P1P1PPP/O1U1WSK2EH/2D3CRLM1 w - - 2 48
    perft: {1: 49, 2: 1330}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Bear's Eyes, move of Bear's Eyes
    variant: wa-shogi
    fen: h2lr1k2ud/6sf3/m1pxe1p1ppo/pp3p1pg2/3G1c4p/11/3P7/4DP1+w3/PPP1PEP2PP/O2WV1K1RLM/FUS7H b - - 3 79
    perft: {1: 64, 2: 3154}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Violent Stag, check by Climbing Monkey
    variant: wa-shogi
    fen: "+O1cl2xfs1u/3k2w3o/1epvpp2p1p/1p1p3p1p1/11/8dM1/3P3P3/2P2m1EP1P/1PDWP1P2PH/1U+F2KV1L2/4SG3C1 b - - 1 71"
    perft: {1: 52, 2: 2508}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Swallow's Wings, check by Flying Goose
    variant: wa-shogi
    fen: em4g4/hclwv5o/pp4p1pfp/3Gkp1u3/2p7s/11/6E4/3PPP1P1P1/PPPW2P1P1P/O2S3RL2/2DU2CK1MH w - - 3 72
    perft: {1: 48, 2: 1848}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Roaming Boar, move of Roaming Boar
    variant: wa-shogi
    fen: hel4s3/m4v1wgd1/pp1+V2pu1po/2p2p4p/7pk2/10M/1P2PG5/6PP1P1/P1PD4C1P/OS1UW4LH/2F4K3 w - - 1 74
    perft: {1: 45, 2: 1677}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Bear's Eyes, check by Violent Wolf
    variant: wa-shogi
    fen: h1l7f/s1m1w1uk2o/2c1p2dp1p/1epv1W1p1p1/11/10M/5V1C3/3P3P1P1/4P1P1P1P/5S3EH/6K2L1 w - - 8 70
    perft: {1: 46, 2: 2087}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Swooping Owl, move of Heavenly Horse
    variant: wa-shogi
    fen: 1m9/helskv1g3/ppp2pp1w2/3p4pp1/3c7/7P3/1PP6P1/4G+H2P2/P3K1P4/D6V+o2/OU6L2 w - - 0 63
    perft: {1: 27, 2: 1045}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Violent Wolf, capture by Sparrow Pawn
    variant: wa-shogi
    fen: 1e1v3s3/hl6wuo/mpp1kpp1dpp/4p2gp2/p2p7/5c5/11/2U1PP1p2P/PP3GPVP1M/O2WD2S1EH/K7R2 b - - 1 71
    perft: {1: 52, 2: 2226}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi check by Strutting Crow, check by Blind Dog
    variant: wa-shogi
    fen: h1l4sg2/2e8/pm3vpwdpo/5p1u2p/11/10M/1P2P6/9PP/P1PD1k5/OS6L1H/5U1K3 w - - 7 93
    perft: {1: 29, 2: 1182}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi check by Plodding Ox, capture by Plodding Ox
    variant: wa-shogi
    fen: 3l1vx1s1u/1+O1c2w3o/2pkpp2p1p/1p1p3E1p1/11/11/7P3/1D2+m1G1P1P/1P1+f2P1LPH/2+F3V4/2U3SK1C1 w - - 0 86
    perft: {1: 60, 2: 2363}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi check by Flying Cock, check by Running Rabbit
    variant: wa-shogi
    fen: 1l1s1k3uf/he1r5do/p1p1pp2ppp/1p3wvp3/11/2m8/2c1K6/7P3/PPPGPPP1PPP/O1D1V1SE1M1/FU1W3C1LH b - - 23 58
    perft: {1: 46, 2: 1635}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Heavenly Horse, capture by Liberated Horse
    variant: wa-shogi
    fen: el1cv1w1u1o/hm1k1s1d1f1/ppp1ppp1ppp/3p2gp3/11/11/3P7/3W2PP2H/PPP2P2PP1/1DU1KS1RME1/O1FG1XVLC2 w - - 3 23
    perft: {1: 53, 2: 1699}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Heavenly Horse
    variant: wa-shogi
    fen: 1elc1kwg1d1/2m1vsx1u1o/1pprpp2ppp/3p3p3/11/11/3X7/3P3P3/+hPPGPPP1PPP/4KS2LE1/1DUW2VC1MH b - - 1 13
    perft: {1: 28, 2: 1145}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi double check
    variant: wa-shogi
    fen: h2s6f/1elrkv2udo/p1p1pp2ppp/1pm2w1p3/11/11/3c7/3K3P3/PPP1PPP1PPP/ODGWV1SE1MH/FU6CL1 b - - 3 48
    perft: {1: 48, 2: 1164}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi promotion to Plodding Ox, capture by Oxcart
    variant: wa-shogi
    fen: hm4u3f/sl1cw5o/p3p1kdp1p/1ppv3p1p1/O10/3W7/5V1C1M1/3P3P1P1/1e2P1P1P1P/1U3S3EH/6K2L1 w - - 0 63
    perft: {1: 46, 2: 2012}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi check by Sparrow Pawn, check by Flying Falcon
    variant: wa-shogi
    fen: 1ml3fg1u1/hecv1w2d1o/p1p1p3ppp/1p1p1pkp3/9K1/3P7/11/2X4P3/PPPGPPP1PPP/O1UF1VCR1LM/1DS1W5H b - - 0 40
    perft: {1: 37, 2: 1301}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi capture by Swallow's Wings, capture by Crane King
    variant: wa-shogi
    fen: h1lc3g2d/m1ev1sk1ufo/ppp2+Fp1ppp/3p3pw2/7x3/11/11/P2P+rP1P3/1PPX1VPRPPP/1D2WSC1EM1/O1UG2K1L1H b - - 0 17
    perft: {1: 7, 2: 390, 3: 19402}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi pin, check by Treacherous Fox
    variant: wa-shogi
    fen: e2v2kw1d1/hl8o/1p2s2cup1/p2Eppx3p/6g4/11/11/3PPW1PV1P/PPrK1PP1PP1/O1DUG2LC1M/F5S3H b - - 0 53
    perft: {1: 54, 2: 2459}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop double check, discovered check
    variant: wa-shogi-drop
    fen: hf5gdu1/1el5sfo/pm5+Oppp/1p8X/2Pp7/5v2P2/3Pp2g3/2+rC2Pk3/PPX1PP1CSPP/5K2LEH/1DUW2V2M1[PPPWppr] w - - 1 65
    perft: {1: 139, 2: 19723}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Roaming Boar, promotion to Roaming Boar
    variant: wa-shogi-drop
    fen: hel1k1V1wwo/m1csr2g1ud/ppp1ppp2p1/3p2xpp1p/11/11/1X9/3PP2P3/PPP1KPPRPPP/O1G3CVLMH/1UFD1S3E1[F] w - - 3 38
    perft: {1: 117, 2: 3991}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Bear's Eyes, check by Gliding Swallow
    variant: wa-shogi-drop
    fen: hk7d1/m1l3g1u2/p1p+W1p3+MP/ep1+Spfv2C1/3p2p3x/5h4V/1G9/2PPXP2P1O/1PS4+rLP1/1DU2W5/O5K2C1[PPPPPRFpppe] w - - 1 73
    perft: {1: 261, 2: 43887}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop capture by Roaming Boar, move of Roaming Boar
    variant: wa-shogi-drop
    fen: hml3s2d1/ec2w1f4/ppp1ppx1p2/3p2p2po/7p2p/1W4U1kP1/5V1P3/PXKPGPe4/1P3SPCM1+v/OF1D6G/1U4R1L1H[ppppr] b - - 0 86
    perft: {1: 131, 2: 6797}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop capture by Raiding Falcon, move of Raiding Falcon
    variant: wa-shogi-drop
    fen: hl2s1w1duf/e3v1g3o/8pp1/1k1p+G4vE/P3+M2D3/1PK8/7P3/3+c1W3FP/4PPP3H/2+p2M+o1+r2/1U3S2LR1[PPPPPPCXXppppp] b - - 0 91
    perft: {1: 126, 2: 30146}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop promotion to Cloud Eagle, capture by Swooping Owl
    variant: wa-shogi-drop
    fen: helkv3u2/2ms2wg1do/+Fpp1p1p1p+G1/2L1c2p1ep/3pXR5/11/1P9/2WP1P1P3/P1P1VC2P1P/OFU5M1+p/2D2KS3H[PPPRXpp] w - - 1 68
    perft: {1: 249, 2: 16981}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop capture by Heavenly Horse, move of Heavenly Horse
    variant: wa-shogi-drop
    fen: 2lc1s1k2p/he5p3/prv1p6/1pp2p+H4/3p2w1p2/4M6/PPxP1d1R2U/9P1/1WPKPP1+mP1+o/O1VG3CL2/FD1U3S2x[PPPPPgfe] w - - 0 87
    perft: {1: 68, 2: 18732}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop drop of Swooping Owl, check by Swooping Owl
    variant: wa-shogi-drop
    fen: 1el3wu1+R1/hmr1v5v/ppp1pw2p2/s1D2k1pg2/3p2p1x1H/11/KM1P3C3/4PP1PP2/PPP+s7/ODX5E2/1U6+oP1[PPFFppplcg] b - - 1 64
    perft: {1: 316, 2: 45526}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Heavenly Horse, drop of Blind Dog
    variant: wa-shogi-drop
    fen: h1lc1sku2p/+Fer4+G1E1/p1v1pp2pp1/1ppp3H3/x5w4/11/1P4K+rm1o/3P3P1PP/PWPVPP2P2/O1U4CLS1/FD1G7[PPMDXp] w - - 5 59
    perft: {1: 284, 2: 16702}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop promotion to Violent Stag, promotion to Swallow's Wings
    variant: wa-shogi-drop
    fen: hl2s1wd1uf/e1k1v1g3o/pm2pp2ppp/G2p2M2v1/F2c3pr2/P1p3D2x1/7P3/5W4P/3KPPP+oPP1/2U5REH/5S2L2[PPpppcx] w - - 0 65
    perft: {1: 85, 2: 17763}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Plodding Ox, check by Oxcart
    variant: wa-shogi-drop
    fen: h1l1vswg1d1/me1rc1k1uf+R/ppp1ppp3p/3p3p3/9x1/6O4/5X1P3/3P7/PPP1PPP1PPP/DF3S1V1E1/O1UGWK1CLMH[PP] w - - 1 11
    perft: {1: 55, 2: 2187}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Liberated Horse, drop of Liberated Horse
    variant: wa-shogi-drop
    fen: helc1sku2p/m1r4+G1Eo/p1v1pp2pp1/xppp7/6w4/6x4/1P9/3P2MP2P/PWPVPPP1P2/O1U3CKLS+r/FD1G7[PPPDFh] b - - 2 50
    perft: {1: 126, 2: 25016}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop check by Strutting Crow, drop of Strutting Crow
    variant: wa-shogi-drop
    fen: h1e2s2g1o/m1l4rw1d/p1p1ppc+P3/1p4kp1pp/2P2f5/5v5/3E7/1P1P1G5/P2K1PP2PP/O+fXWS3LCH/3U5M1[PUVRppppdx] w - - 1 60
    perft: {1: 305, 2: 66680}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop promotion to Gliding Swallow, drop of Oxcart
    variant: wa-shogi-drop
    fen: h8d1/m1l1S1gEu2/pepk1p2fp1/1p1cp1v3+M/3p2p1x2/10V/1G9/2PP4P1H/PPS2P3P1/1DU1XW5/O4K2LC1[PPPPOWRFpppr] w - - 1 57
    perft: {1: 408, 2: 58207}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop promotion to Flying Falcon
    variant: wa-shogi-drop
    fen: hml3wgu1o/ecsv5d1/ppp1p2x1pp/X4kp1p2/3f3p3/3r3G3/7P3/1P2PP2P2/P4uPR1PP/O5S1CME/1DW1K1V1L1H[PPPpf] b - - 2 34
    perft: {1: 153, 2: 8185}
    source: confirmed by Sjaak II 1.4.1
  - name: wa-shogi-drop drop of Swallow's Wings, answer to a check
    variant: wa-shogi-drop
    fen: h1c1k1d3u/ml2ev2f1o/pp3pp1wpp/3p3pg1x/1x3R5/4K3p2/11/1RPS3P3/PP2WPP1PPP/O2GD1VC1EM/F1U6LH[PPSpp] w - - 0 59
    perft: {1: 9, 2: 552}
    source: confirmed by Sjaak II 1.4.1
