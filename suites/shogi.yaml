# Shogi on boards of all sizes. `no_drop_mate` is the rule book's ban on mating with a dropped
# pawn; set it to null to count such drops, as Fairy-Stockfish and SjaakII do.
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
  annanshogi:
    extends: shogi
    start: lnsgkgsnl/1r5b1/p1ppppp1p/1p5p1/9/1P5P1/P1PPPPP1P/1B5R1/LNSGKGSNL[] w - - 0 1
    pieces:
      p: {also: {betza: bxW}}
      l: {also: {betza: bxW}}
      n: {also: {betza: bxW}}
      s: {also: {betza: bxW}}
      g: {also: {betza: bxW}}
      b: {also: {betza: bxW}}
      r: {also: {betza: bxW}}
      h: {also: {betza: bxW}}
      d: {also: {betza: bxW}}
      k: {also: {betza: bxW}}
    induction: {replaces: true}
    must_stay_mobile: null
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
  - name: minishogi double check, discovered check
    variant: minishogi
    fen: +P4/2Kbk/4p/1G+b2/2+r2[ssgr] b - - 2 26
    perft: [71, 516, 32754]
    source: Fairy-Stockfish c19b5f6
  - name: minishogi capture by Shogi Pawn, promotion to Gold
    variant: minishogi
    fen: r1sg1/P2k1/4R/5/1KSB1[PBg] w - - 1 5
    perft: [47, 978, 30854]
    source: Fairy-Stockfish c19b5f6
  - name: minishogi promotion to Dragon Horse, capture by Silver
    variant: minishogi
    fen: 1bg2/3k1/Ks2p/GS2B/4R[Pr] w - - 0 8
    perft: [28, 761, 15484]
    source: Fairy-Stockfish c19b5f6
  - name: minishogi answer to a check
    variant: minishogi
    fen: rbsgk/4R/5/P4/KGSB1[P] b - - 0 1
    perft: [2, 46, 1325, 21120]
    source: Fairy-Stockfish c19b5f6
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
  - name: gorogoro drop of Silver, capture by Silver
    variant: gorogoro
    fen: sg1g1/1+P1s1/k4/2gs1/5/3K1[PPPPpsg] b - - 0 25
    perft: [90, 1923]
    source: Fairy-Stockfish c19b5f6
  - name: gorogoro answer to a check
    variant: gorogoro
    fen: 3gs/sk1g1/1p3/SPG1p/3GK/4S[PPP] w - - 0 10
    perft: [4, 68, 1771, 26945]
    source: Fairy-Stockfish c19b5f6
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
  - name: judkins double check, discovered check
    variant: judkins
    fen: G4k/2s1p1/1s3+B/P+b4/5+R/K3+n1[GNr] w - - 0 36
    perft: [62, 2461]
    source: Fairy-Stockfish c19b5f6
  - name: judkins capture by Shogi Pawn, capture by Shogi Knight
    variant: judkins
    fen: 1n4/p3k1/G2s2/6/5K/R1+n1B1[GBpsr] b - - 1 40
    perft: [92, 5355]
    source: Fairy-Stockfish c19b5f6
  - name: judkins capture by Silver, capture by Bishop
    variant: judkins
    fen: 6/2KP1k/2n3/2B3/+rp2+n1/1GSr2[SGB] w - - 0 13
    perft: [100, 2651]
    source: Fairy-Stockfish c19b5f6
  - name: judkins answer to a check
    variant: judkins
    fen: 2nsg1/4kp/6/P4R/1+r4/K1SN+b1[gb] w - - 0 6
    perft: [2, 138, 5323]
    source: Fairy-Stockfish c19b5f6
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
  - name: euroshogi double check, discovered check
    variant: euroshogi
    fen: bn1k1n+B1/3r4/ppp3p1/6G1/P2b2P1/5P2/1+rGK1+b2/2N2n2[PPGpppppppg] b - - 2 55
    perft: [113, 8781]
    source: Fairy-Stockfish c19b5f6
  - name: euroshogi promotion to Dragon King, drop of Rook
    variant: euroshogi
    fen: 3k1g2/n2N4/2P2n+Pp/7P/5G2/5P2/R+p2G3/B1g2K2[PPPPPPPBRNpppbb] w - - 0 86
    perft: [200, 19619]
    source: Fairy-Stockfish c19b5f6
  - name: euroshogi pin, capture by King
    variant: euroshogi
    fen: G2b3+P/8/1p2p2p/5kp1/PPP1+bN1P/3+n4/2+bg1p2/B1+prP1KN[RNppppgg] w - - 2 57
    perft: [101, 7610]
    source: Fairy-Stockfish c19b5f6
  - name: euroshogi answer to a check
    variant: euroshogi
    fen: 1ng1bb2/r2kg3/pp1pp1pp/5p2/8/NPBPPP1P/2GG1+nR1/4KBN1[Pppp] w - - 0 20
    perft: [3, 84, 5248]
    source: Fairy-Stockfish c19b5f6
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
  - name: shogi double check, discovered check
    variant: shogi
    fen: lnl3+B2/1r2P3l/3k3p1/1gp5+R/p8/PKP2P1S1/LP1P2PP1/3SG4/4+n1SN1[PPPPPSGGppbn] b - - 0 40
    perft: [154, 22590]
    source: Fairy-Stockfish c19b5f6
  - name: shogi check by Lance, capture by Dragon King
    variant: shogi
    fen: 1Sl6/1s1kp1nG1/2n5+B/5p3/l3K1Gp1/2Pp1PBP1/L+p4SgN/g+n1+R2S2/9[PPPPPPPPRLpp] w - - 2 80
    perft: [186, 10014]
    source: Fairy-Stockfish c19b5f6
  - name: shogi pin, capture by Dragon Horse
    variant: shogi
    fen: 1n1s5/l1r1g4/pppppp+B1P/6l2/6Pk1/4PP3/P+nNP2KPp/L1b2Gp2/4SgS1+n[PPSGRLp] w - - 1 48
    perft: [230, 8860]
    source: Fairy-Stockfish c19b5f6
  - name: shogi promotion to Dragon King, answer to a check
    variant: shogi
    fen: l1l6/1s1k2n2/2n1R1G1+B/G6p1/P4KG2/1pP1bP1S1/L5+sPN/g+n4S2/9[PPPPPPPPLppppr] w - - 4 71
    perft: [5, 641]
    source: Fairy-Stockfish c19b5f6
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
  - name: checkshogi discovered check, check by Shogi Pawn
    variant: checkshogi
    fen: lng1sg1nl/1r3s1b1/ppp1ppppp/3p5/1N2k4/P8/LPPPPPPPP/1BRG2S2/2SK1G1NL[] w - - 1+1 1 10
    perft: [22, 582, 12926]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi drop of Gold, check by Rook
    variant: checkshogi
    fen: 1nsg+N1s2/l1rk5/pp1p1p1p1/2p3p2/5b3/5S3/PPGPPP1+l1/LB1SK3R/1N1N1G2L[PPGpppp] w - - 1+1 0 26
    perft: [110, 4303]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi capture by Dragon King, move of Dragon King
    variant: checkshogi
    fen: lns1k2n+R/1g1rg4/ppppp1p1p/5p3/9/9/PPPPPPP1P/2SB2S+pL/LN1GKG3[PSBLn] w - - 1+1 1 14
    perft: [165, 10075]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi drop of Rook, capture by Dragon Horse
    variant: checkshogi
    fen: 3sgks1+N/l2+B1g3/pp1pp1pp1/2p2p2p/1P7/9/P1BPPPnPP/L1SGR3L/1N2KG1NS[RLpp] w - - 1+1 0 29
    perft: [125, 2684]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi capture by King, capture by Rook
    variant: checkshogi
    fen: 2k3s2/l1rLg1gbL/ps2pppp1/2pp5/1p2nNP2/2P6/PP1PPP1P1/LB1KGSR2/3S3G1[PNpn] b - - 1+1 0 31
    perft: [70, 5407]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi check by Lance, capture by Lance
    variant: checkshogi
    fen: 5k2b/ls1rg1g1P/p1nppspp1/bpp2p2p/9/SP1PPPP1+n/P1P4P1/L1G2GR1L/1N1K1S1N1[L] w - - 1+1 1 31
    perft: [66, 2610]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi pin
    variant: checkshogi
    fen: 1n1gk1sn1/lrs3g1l/pp1p1pppb/2p1p4/9/6P2/PPPPPP1PP/1BSK1G1R1/LN1G2S1L[Pn] w - - 1+1 0 8
    perft: [25, 1544, 36919]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi answer to a check
    variant: checkshogi
    fen: ln1g1gbnl/1rs2ks2/pppppp+Bpp/9/9/2P6/PP1PPPPPP/L3G3R/1NSGK1SNL[P] b - - 0+1 0 5
    perft: [0]
    source: Fairy-Stockfish c19b5f6
  - name: checkshogi promotion to Dragon Horse
    variant: checkshogi
    fen: ln1g1g1nl/1rs2ksb1/ppppppppp/9/9/2P6/PP1PPPPPP/1B2G3R/LNSGK1SNL[] w - - 1+1 1 4
    perft: [32, 690, 22073]
    source: Fairy-Stockfish c19b5f6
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
  - name: okisakishogi double check, discovered check
    variant: okisakishogi
    fen: 1s1gr1gsnb/l3k2g1l/p1pppPp2p/1p3p1p2/7+Bp1/1N8/1P7P/P2PPN2P1/2Q1K1R1SL/L1S3G1N1[Qppp] w - - 1 37
    perft: [131, 5114]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi check by Reverse Chariot, capture by Dragon King
    variant: okisakishogi
    fen: l2s5l/k4s1+S2/n2p4Qp/p1P5p1/1p2P5/P2N4q1/3P2+ng2/bP2K1PP1+r/S6G2/1G2NP3L[PPPPBpppgrl] b - - 0 96
    perft: [311, 39080]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi check by Dragon King, check by Silver
    variant: okisakishogi
    fen: 1s2r3nl/l4pgs2/pQplk3pp/5Pp3/n2p6/4b5/P3P+n2P1/1PPP2qR2/LK1G2SG2/B3G5[SNpppppp] w - - 0 62
    perft: [181, 12807]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi capture by King, capture by Reverse Chariot
    variant: okisakishogi
    fen: 1n4s3/1rs1ggq2l/lppp1ppnpp/10/6kp2/P4P4/8P1/1PGPP1PP1P/1BS1G1NR2/LN2K2S1L[PPPQb] b - - 0 24
    perft: [98, 9647]
    source: Fairy-Stockfish c19b5f6
  - name: okisakishogi answer to a check, capture by Bishop
    variant: okisakishogi
    fen: 5g3l/ls1+Np2s2/rp1p1n2p1/3B2pk2/p1K1+r3Np/3P6/P9/BPPG2P1qP/L1G5SL/2S5N1[PPPGppppq] w - - 2 59
    perft: [7, 1034]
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
  - name: shoshogi check by Lance, capture by Dragon King
    variant: shoshogi
    fen: 1+R7/5gg2/2p2p3/kp1s5/2P4p1/pP3P3/L8/2K3G1S/9 w - - 2 86
    perft: [34, 591, 19367]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi check by Commoner, promotion to Commoner
    variant: shoshogi
    fen: 3rk3b/s6sl/1p1pgpgpp/l1p6/p4P3/P3e1P1P/NPS4PL/LE2GSK2/3G5 b - - 6 46
    perft: [36, 1138, 41688]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi discovered check, capture by Shogi Knight
    variant: shoshogi
    fen: lng3snl/2rse1gb1/pppp1pppp/4pk3/5N3/6P2/PPPPPP1PP/1B1G1KG2/LNSE2SRL w - - 1 11
    perft: [29, 710, 20701]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi check by Silver, pin
    variant: shoshogi
    fen: 1n3g1n1/lrseg3l/1pp1sp2+b/p+B6p/3p3P1/P1k3P2/3P1P2P/L1SERSG1L/2KG5 w - - 0 38
    perft: [39, 1092, 42476]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi check by Shogi Knight, check by Shogi Pawn
    variant: shoshogi
    fen: 1ns2gsn1/lr2ge1bl/ppp2pppp/3pp4/3k5/2P4P1/PP1PPPPSP/L1S1ER2L/BNKGG2N1 w - - 1 19
    perft: [31, 738, 23304]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi check by Bishop, check by Gold
    variant: shoshogi
    fen: 4sg1n1/2r2gsb1/2pk1ppp1/pp7/4P2P1/1PP6/P1+nG1PPSL/L6R1/2K1S1GN1 b - - 0 56
    perft: [32, 1139, 35945]
    source: Fairy-Stockfish c19b5f6
  - name: shoshogi answer to a check, capture by Commoner
    variant: shoshogi
    fen: 1rs4n1/l3g3l/1p1p1kp1p/p1p1pp1p1/9/P7P/1PPG1PPPN/L1G2bR1L/2S2SK2 w - - 0 34
    perft: [5, 147, 3612]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "minishogi: Dragon Horse move along a pin", variant: minishogi, fen: "5/5/3+r1/3+B1/1k1K1[Pg] w - - 0 1", perft: [18, 578], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Dragon King move along a pin", variant: minishogi, fen: "1r+RK1/S4/3k1/2Pp1/5[B] w - - 1 2", perft: [26, 204], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: drop check, king must flee behind it", variant: minishogi, fen: "1k1+s1/2R2/1G2S/2rB1/3K1[P] w - - 1 2", perft: [38, 381], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Shogi Pawn drop stops one of two checks", variant: minishogi, fen: "5/5/2K+s1/4k/4+b[Ps] w - - 0 2", perft: [3, 102, 1667], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Bishop move along a pin", variant: minishogi, fen: "+b4/2R2/3gp/k2B1/1r1+SK[] w - - 1 2", perft: [14, 325], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Gold (+p) move (-1,0)", variant: minishogi, fen: "5/5/1+P3/3k1/K4[SRs] w - - 0 1", perft: [53, 1162], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Rook move along a pin", variant: shoshogi, fen: 9/9/4KR+r2/9/4k4/9/6P2/5g3/9 w - - 1 2, perft: [6, 113, 2583], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: promotion off a pin on a file", variant: shoshogi, fen: 5g3/9/3k4K/9/5n3/3b5/9/3R4+B/9 b - - 0 1, perft: [13, 272], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: promotion stops one of two checks", variant: shoshogi, fen: 4E4/9/6+B1K/4g4/9/3k1+R3/9/3b5/2r6 b - - 0 1, perft: [3, 90, 3943], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Dragon Horse move takes the checker", variant: shoshogi, fen: 9/9/9/4p1k2/9/3K+R4/3+rP4/2+B6/9 w - - 0 2, perft: [4, 49, 1097], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Dragon Horse move along a pin", variant: shoshogi, fen: 3E4K/9/6+B2/9/9/8k/2b6/9/8r w - - 2 2, perft: [16, 677], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Shogi Knight move takes the checker", variant: shoshogi, fen: 4E2n1/2r2e1K1/3k2+R2/9/9/9/2b6/9/9 b - - 1 1, perft: [10, 89, 3061], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Silver move along a pin", variant: shoshogi, fen: 9/7k1/9/9/9/1K1s1+r3/2+B6/1+L7/9 b - - 0 1, perft: [27, 444], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Dragon Horse move blocks a check", variant: shoshogi, fen: 3E4K/9/6+B2/5+R3/9/9/2b6/9/k7r w - - 2 2, perft: [4, 176, 5157], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Dragon King move along a pin", variant: shoshogi, fen: 3E4K/3k5/9/5+R3/9/9/2b6/9/9 w - - 2 2, perft: [13, 140, 3175], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: move off a pin while in check", variant: shoshogi, fen: 1K2E4/9/6+B2/4g4/4+p4/3k1+R3/9/9/2r6 b - - 1 1, perft: [4, 172, 5864], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Bishop move blocks a check", variant: shoshogi, fen: 2b1E4/9/6+B2/4g3+R/9/3k5/5K3/9/2r6 b - - 1 1, perft: [7, 292, 12062], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold near the edge", variant: shoshogi, fen: 9/9/9/g8/2K6/1S7/1k7/9/9 b - - 0 1, perft: [8, 64, 563], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+p) move (1,0)", variant: shoshogi, fen: 9/5B+p2/9/5k3/9/6P2/9/2K6/9 b - - 1 1, perft: [11, 295], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+s) move (0,1)", variant: shoshogi, fen: 4E4/7K1/3kb4/5+R+S2/9/9/9/9/9 w - - 0 1, perft: [37, 466], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+s) move (-1,0)", variant: shoshogi, fen: 1K2E4/9/3k5/5+R3/3+B5/9/9/1+S7/2r6 w - - 0 1, perft: [55, 1495], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+s) near the edge", variant: shoshogi, fen: 1K2E4/9/3k2+B2/5+R3/9/9/9/9/+SNr6 w - - 0 1, perft: [43, 1212], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+l) move (0,1)", variant: shoshogi, fen: 2b1E4/5+l3/6+B2/4g3+R/4s4/3k5/5K3/9/2r6 b - - 1 1, perft: [56, 1965], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Gold (+l) near the edge", variant: shoshogi, fen: 3r3k1/2gs5/1pnpgp1pl/3e1P2p/2P3+RP1/1P6P/6NKL/+l1G6/4G1+b2 b - - 2 54, perft: [40, 1170], source: Fairy-Stockfish c19b5f6}
  - {name: "shoshogi: Drunk Elephant near the edge", variant: shoshogi, fen: 6k1b/lrgs1s3/ppnpgpppl/8p/e1p2P1P1/4P1P2/NPPP4P/L3ERKSL/S1G1G2N1 b - - 0 28, perft: [28, 1008], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop check, king must flee behind it", variant: shogi, fen: "7l1/9/9/5N3/4kbK2/9/6p2/9/6r2[PPNnl] b - - 0 1", perft: [177, 21246], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop check, king must flee behind it (White)", variant: shogi, fen: "6R2/9/6P2/9/4KBk2/5n3/9/9/7L1[ppnNL] w - - 0 1", perft: [177, 21246], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon King move along a pin", variant: shogi, fen: "9/p5K2/9/9/4k4/9/9/4g1p+r1/8B[p] b - - 1 1", perft: [71, 439], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon King move along a pin (White)", variant: shogi, fen: "8b/4G1P+R1/9/9/4K4/9/9/P5k2/9[P] w - - 1 1", perft: [71, 439], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Rook move along a pin", variant: shogi, fen: "5kl2/9/9/5N3/5L3/9/6p2/9/1K3Rr2[PPN] w - - 0 2", perft: [134, 2185], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Rook move along a pin (Black)", variant: shogi, fen: "1k3rR2/9/6P2/9/5l3/5n3/9/9/5KL2[ppn] b - - 0 2", perft: [134, 2185], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse move along a pin", variant: shogi, fen: "9/4p1K2/9/9/4kS3/9/6+b2/4g1p2/8B[p] b - - 1 1", perft: [71, 1053], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse move along a pin (White)", variant: shogi, fen: "8b/4G1P2/6+B2/9/4Ks3/9/9/4P1k2/9[P] w - - 1 1", perft: [71, 1053], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop stops one of two checks", variant: shogi, fen: "5kl2/4+N4/9/9/5L3/9/6p2/9/1K3Rr2[PPNLn] b - - 0 2", perft: [2, 414, 29248], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop stops one of two checks (White)", variant: shogi, fen: "1k3rR2/9/6P2/9/5l3/9/9/4+n4/5KL2[ppnlN] w - - 0 2", perft: [2, 414, 29248], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin on a file", variant: shogi, fen: "1kp3ll1/6S2/3R5/9/6K2/9/6p2/9/6r2[PPSN] w - - 0 2", perft: [237, 8001], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin on a file (Black)", variant: shogi, fen: "6R2/9/6P2/9/6k2/9/3r5/6s2/1KP3LL1[ppsn] b - - 0 2", perft: [237, 8001], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin on a rank", variant: shogi, fen: "9/9/7k1/K4N+r2/9/9/9/9/9[P] w - - 1 2", perft: [73, 1430], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin on a rank (Black)", variant: shogi, fen: "9/9/9/9/9/k4n+R2/7K1/9/9[p] b - - 1 2", perft: [73, 1430], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin while in check", variant: shogi, fen: "9/9/6l1+b/5N1B1/4k1K2/9/6p2/9/9[PPSN] w - - 0 2", perft: [5, 78, 12924], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion off a pin while in check (Black)", variant: shogi, fen: "9/9/6P2/9/4K1k2/5n1b1/6L1+B/9/9[ppsn] b - - 0 2", perft: [5, 78, 12924], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop check, king must take", variant: shogi, fen: "7l1/9/9/5N3/4k1K2/9/6p2/9/6r2[PPNl] b - - 0 1", perft: [102, 12560], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop check, king must take (White)", variant: shogi, fen: "6R2/9/6P2/9/4K1k2/5n3/9/9/7L1[ppnL] w - - 0 1", perft: [102, 12560], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop blocks a check", variant: shogi, fen: "6ll1/9/3R5/9/4k1K2/9/6p2/9/6r2[PPNL] w - - 0 2", perft: [10, 347, 62409], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop blocks a check (Black)", variant: shogi, fen: "6R2/9/6P2/9/4K1k2/9/3r5/9/6LL1[ppnl] b - - 0 2", perft: [10, 347, 62409], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop check, a defender must take", variant: shogi, fen: "2K1+L1kl1/9/4G1P1+P/5+b3/9/9/6p2/9/6r2[PPNnl] w - - 0 2", perft: [133, 20118], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight drop check, a defender must take (Black)", variant: shogi, fen: "6R2/9/6P2/9/9/5+B3/4g1p1+p/9/2k1+l1KL1[ppnNL] b - - 0 2", perft: [133, 20118], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse move blocks a check", variant: shogi, fen: "6l1k/9/8+L/5N3/6K2/2+B6/6p2/9/6r2[PPNl] w - - 0 2", perft: [12, 1054], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse move blocks a check (Black)", variant: shogi, fen: "6R2/9/6P2/2+b6/6k2/5n3/8+l/9/6L1K[ppnL] b - - 0 2", perft: [12, 1054], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: King capture into check by a pinned piece", variant: shogi, fen: "9/p5K2/7p1/9/4k4/9/9/4g1p+r1/8B[] w - - 0 2", perft: [8, 136, 1444], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: King capture into check by a pinned piece (Black)", variant: shogi, fen: "8b/4G1P+R1/9/9/4K4/9/7P1/P5k2/9[] b - - 0 2", perft: [8, 136, 1444], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn drop stops one of two checks", variant: shogi, fen: "1kp3l2/6S2/1+R7/9/9/1n7/2+n3pB1/6l2/1K+N3r2[PPSNp] b - - 0 2", perft: [1], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn drop stops one of two checks (White)", variant: shogi, fen: "1k+n3R2/6L2/2+N3Pb1/1N7/9/9/1+r7/6s2/1KP3L2[ppsnP] w - - 0 2", perft: [1], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance move blocks a check", variant: shogi, fen: "1kpR2l2/9/9/1KG6/9/9/6pB1/6l2/4r4[PPSNLp] b - - 1 2", perft: [9, 2695], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance move blocks a check (White)", variant: shogi, fen: "4R4/6L2/6Pb1/9/9/1kg6/9/9/1KPr2L2[ppsnlP] w - - 1 2", perft: [9, 2695], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance move along a pin", variant: shogi, fen: "k8/9/G5l2/5NL2/6K2/9/6p2/9/6r2[PPN] w - - 0 2", perft: [135, 2820], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance move along a pin (Black)", variant: shogi, fen: "6R2/9/6P2/9/6k2/5nl2/g5L2/9/K8[ppn] b - - 0 2", perft: [135, 2820], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop stops one of two checks", variant: shogi, fen: "5kl2/4+N4/4+p4/9/5L3/9/6p2/9/1K3Rr2[PPNl] b - - 0 2", perft: [2, 279, 31206], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance drop stops one of two checks (White)", variant: shogi, fen: "1k3rR2/9/6P2/9/5l3/9/4+P4/4+n4/5KL2[ppnL] w - - 0 2", perft: [2, 279, 31206], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn drop check, king must flee behind it", variant: shogi, fen: "2K3k2/4+L3R/4G4/4B+b3/9/9/6p2/9/6r2[PPNnl] w - - 0 2", perft: [176, 25031], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn drop check, king must flee behind it (Black)", variant: shogi, fen: "6R2/9/6P2/9/9/4b+B3/4g4/4+l3r/2k3K2[ppnNL] b - - 0 2", perft: [176, 25031], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: King move into check by a pinned piece", variant: shogi, fen: "2K6/k2+s3R1/9/9/9/9/9/9/9[] w - - 1 2", perft: [27, 191, 4301], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: King move into check by a pinned piece (Black)", variant: shogi, fen: "9/9/9/9/9/9/9/K2+S3r1/2k6[] b - - 1 2", perft: [27, 191, 4301], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion stops one of two checks", variant: shogi, fen: "1kp3l2/6S2/1+R7/2G6/6K2/9/6pB1/6l2/4r4[PPSN] b - - 0 2", perft: [1], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: promotion stops one of two checks (White)", variant: shogi, fen: "4R4/6L2/6Pb1/9/6k2/2g6/1+r7/6s2/1KP3L2[ppsn] w - - 0 2", perft: [1], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+s) near the edge", variant: shogi, fen: "8B/9/9/5N2l/9/3k4+s/6p2/7p1/8K[PPNpl] b - - 0 1", perft: [132, 16085], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+s) near the edge (White)", variant: shogi, fen: "8k/7P1/6P2/3K4+S/9/5n2L/9/9/8b[ppnPL] w - - 0 1", perft: [132, 16085], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+n) near the edge", variant: shogi, fen: "1n1k1g2b/r2s2sg1/lpp1pppp1/p8/3p5/6P1l/PPPPPP1P+n/LBK2R3/1NS2G1G1[PSNpl] b - - 1 35", perft: [75, 8456], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+n) near the edge (White)", variant: shogi, fen: "1ns2g1g1/lbk2r3/pppppp1p+N/6p1L/3P5/P8/LPP1PPPP1/R2S2SG1/1N1K1G2B[psnPL] w - - 1 35", perft: [75, 8456], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+l) near the edge", variant: shogi, fen: "1g7/9/9/9/1+S7/2+R6/k1K6/+l8/9[P] b - - 0 1", perft: [8, 739, 6133], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+l) near the edge (White)", variant: shogi, fen: "9/+L8/K1k6/2+r6/1+s7/9/9/9/1G7[p] w - - 0 1", perft: [8, 739, 6133], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Silver move along a pin", variant: mini, fen: "5/b2K1/1k3/1s3/1R3[b] b - - 0 1", perft: [27, 247], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Rook move along a pin", variant: mini, fen: "3+sk/5/4S/3B1/1rR1K[P] w - - 1 2", perft: [25, 320], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Dragon Horse move along a pin", variant: mini, fen: "5/5/3+r1/3+B1/1k1K1[Pg] w - - 0 1", perft: [18, 578], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: drop check, king must take", variant: mini, fen: "5/5/1R2b/2k2/4K[Ppg] b - - 0 1", perft: [45, 1001], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: drop check, king must flee behind it", variant: mini, fen: "1k1+s1/2R2/1G2S/2rB1/3K1[P] w - - 1 2", perft: [38, 381], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: promotion off a pin on a diagonal", variant: mini, fen: "1+rk2/1b3/B4/1K3/5[] b - - 0 1", perft: [7, 42, 656], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: promotion stops one of two checks", variant: mini, fen: "2KSk/G1r2/3+Bb/1P3/5[s] w - - 1 2", perft: [2, 55, 1285], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Shogi Pawn drop stops one of two checks", variant: mini, fen: "5/5/2K+s1/4k/4+b[Ps] w - - 0 2", perft: [3, 102, 1667], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: move off a pin while in check", variant: mini, fen: "+b4/2R2/5/k2B1/1r2K[] w - - 1 2", perft: [2, 46, 553], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Dragon Horse move blocks a check", variant: mini, fen: "b4/+B1k2/5/4+R/3+SK[Pp] w - - 1 2", perft: [7, 113, 2860], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Shogi Pawn move blocks a check", variant: mini, fen: "3pk/2R2/2B1G/5/3SK[Pr] b - - 1 2", perft: [2], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Gold move along a pin", variant: mini, fen: "1r+SK1/5/3k1/3p1/5[B] w - - 1 2", perft: [22, 196], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: move that a rule forbids", variant: mini, fen: "5/g4/4+b/P1p2/+BK2k[] b - - 0 1", perft: [15, 82, 1052], source: Fairy-Stockfish c19b5f6}
  - {name: "gorogoro: drop check, a defender must take", variant: gorogoro, fen: "+P4/1k3/5/g4/1G+p2/K4[p] b - - 0 1", perft: [36, 255], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Shogi Knight drop stops one of two checks", variant: judkins, fen: "1r4/k3+R1/+B5/6/1b4/1K4[pn] b - - 0 1", perft: [2, 40, 2476], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: drop check, king must flee behind it", variant: judkins, fen: "4k1/G1+R3/6/1P4/1+B1K2/6[BNp] w - - 1 2", perft: [87, 1791], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Rook move along a pin", variant: judkins, fen: "2r2k/2R2b/2K2G/6/6/6[PB] w - - 1 2", perft: [68, 742], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: drop check, king must take", variant: judkins, fen: "2s2k/3Sp1/1N4/6/6/1K4[P] w - - 0 1", perft: [43, 203], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Dragon King move along a pin", variant: judkins, fen: "K1+R2r/4k1/6/6/6/6[B] w - - 1 2", perft: [39, 426], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: King capture into check by a pinned piece", variant: judkins, fen: "3+S1r/2+b1k1/5B/6/6/5K[p] b - - 2 2", perft: [5, 28, 1349], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Shogi Pawn drop check, a defender must take", variant: judkins, fen: "6/6/1n3N/6/1G4/K+S3k[p] b - - 0 1", perft: [32, 276], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold (+p) move (0,1)", variant: judkins, fen: "3K2/6/2b3/2k3/2+p3/6[] b - - 0 1", perft: [23, 80, 1618], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold (+n) near the edge", variant: judkins, fen: "4g1/5k/2G3/S3R1/1S3+n/1K1N2[PBBRp] b - - 0 20", perft: [33, 3351], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: drop check, king must flee behind it", variant: euroshogi, fen: "2k2+r+p1/5R2/2N5/5K2/6P1/3g3b/5G2/8[PBN] w - - 0 1", perft: [170, 2872], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: promotion off a pin on a rank", variant: euroshogi, fen: "7k/8/6B1/8/3gp3/4G3/7g/2K2Rr+p[PN] w - - 1 2", perft: [121, 1870], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: drop check, a defender must take", variant: euroshogi, fen: "8/8/3GN3/2+Rb1k2/2GBgB2/6+p+P/8/3+r1n1K[Ppn] b - - 1 2", perft: [120, 9041], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: drop check, king must take", variant: euroshogi, fen: "4g2p/1+r6/8/1p2+BB2/8/P2R4/2k5/KP+b5[p] b - - 0 1", perft: [65, 2373], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Dragon King move takes the checker", variant: euroshogi, fen: "8/8/1+n1G4/1b1K4/4gB2/8/6b1/2+R+r3k[Bpn] w - - 0 2", perft: [7, 787], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Dragon King move along a pin", variant: euroshogi, fen: "8/3K4/8/2p5/3k2+rR/7g/8/8[] b - - 2 2", perft: [15, 198, 5026], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: promotion off a pin while in check", variant: euroshogi, fen: "8/2+N5/1p1B4/p1p5/7K/2k1R3/3r4/4+B3[] b - - 1 2", perft: [5, 185, 2516], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: promotion stops one of two checks", variant: euroshogi, fen: "4g2p/8/8/1p2+BB2/2p5/2R5/2k5/7K[b] b - - 1 1", perft: [3, 111, 6280], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Shogi Pawn move along a pin", variant: euroshogi, fen: "2g4k/+n1+N1+nb2/1pKB3p/p+Pp4R/8/8/3rb3/4+B3[] b - - 1 2", perft: [45, 1126], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Gold (+n) near the edge", variant: euroshogi, fen: "3K3k/8/6P+N/8/3R4/3r4/8/8[Pp] w - - 0 1", perft: [59, 3308], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: limit of rule 'promotion: zone'", variant: euroshogi, fen: "8/3k4/3r4/8/4N3/8/8/3K4[] w - - 2 2", perft: [6, 94, 971], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Bishop move along a pin", variant: checkshogi, fen: "G8/4P4/2B6/3b2R2/4k4/9/4Kp3/9/5P3[Pl] b - - 1+1 0 1", perft: [69, 5963], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Dragon King move along a pin", variant: checkshogi, fen: "9/9/9/9/3G5/K6B1/6+rP1/5k3/2b6[PNpn] b - - 1+1 0 1", perft: [148, 19210], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Rook move along a pin", variant: checkshogi, fen: "8k/6B2/8r/3+S5/9/8+R/9/4K4/9[P] b - - 1+1 1 1", perft: [6, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Lance move along a pin", variant: checkshogi, fen: "+r8/9/9/9/L+S1G5/K6B1/p6P1/9/1+Rbk5[PN] w - - 1+1 0 2", perft: [148, 2501], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Dragon Horse move along a pin", variant: checkshogi, fen: "G2l5/S3P4/9/1+L+l3R2/2+P1k1+P2/2g1n4/4K+P3/4+L+B+N2/5Pb2[Pp] w - - 1+1 1 2", perft: [93, 7359], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: promotion off a pin on a file", variant: checkshogi, fen: "9/3l5/3N5/3K3k1/9/9/2g6/9/9[PLb] w - - 1+1 0 1", perft: [141, 12120], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Lance move off a pin", variant: checkshogi, fen: "9/B8/9/9/9/1k1r+p1b2/2pN1L3/3pK4/9[] w - - 1+1 0 2", perft: [16, 537], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Silver move along a pin", variant: checkshogi, fen: "G8/1B2P4/9/3s2R2/4k4/9/4Kp3/9/9[Pl] b - - 1+1 0 1", perft: [69, 6104], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Gold (+s) move (-1,0)", variant: checkshogi, fen: "9/9/4K1+s+N1/6kg1/9/9/9/9/9[] b - - 1+1 0 1", perft: [13, 123, 2687], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Gold (+s) near the edge", variant: checkshogi, fen: "G2k5/S3P4/9/3+l2R2/2+P3+P2/4n4/+s4p3/1Ss1+L1+N2/K4P3[Pp] b - - 1+1 0 1", perft: [78, 6706], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Dragon Horse (+b) near the edge", variant: checkshogi, fen: "G8/1B2P4/9/3s2R2/4k3+b/9/4Kp3/9/9[Pl] b - - 1+1 0 1", perft: [79, 6746], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Dragon King (+r) move (1,-1)", variant: checkshogi, fen: "9/9/5+r3/6+b1k/5P3/9/5K3/9/9[] b - - 1+1 0 1", perft: [29, 223], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: promotion off a pin while in check", variant: okisakishogi, fen: "4B5/6s3/6b3/3+rNK4/10/4k5/3P6/9N/10/10[L] w - - 2 2", perft: [4, 122, 15731], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Silver move along a pin", variant: okisakishogi, fen: "6+l1K1/3P2gS1+n/2p6g/8Q1/10/8r1/2b5k1/10/10/10[PSRp] w - - 1 2", perft: [255, 26758], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: promotion stops one of two checks", variant: okisakishogi, fen: "10/6k3/7GL1/10/q9/2l7/2b7/1s8/r6+sG1/1K4R3[Pp] b - - 1 1", perft: [5, 613], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: drop check, king must take", variant: okisakishogi, fen: "6k3/8b1/7G2/10/10/10/10/6G3/7+s2/6R2K[Pp] b - - 1 1", perft: [98, 9992], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: drop check, king must flee behind it", variant: okisakishogi, fen: "4k3K1/3P3R2/2p7/5L4/8p1/5g2r1/2b7/10/10/10[PSN] w - - 1 2", perft: [295, 8960], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Dragon Horse move along a pin", variant: okisakishogi, fen: "10/10/10/10/10/10/10/8sp/6k3/6r1+BK[pl] w - - 0 1", perft: [1, 7, 12], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Dragon King move along a pin", variant: okisakishogi, fen: "10/3q6/7r2/1g5+R2/+S5n1+L+s/6LK2/10/8s1/3k1p4/10[p] w - - 0 2", perft: [19, 2602], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Bishop move along a pin", variant: okisakishogi, fen: "10/10/10/9n/K9/10/7k2/10/4B5/5q4[] w - - 0 1", perft: [9, 286, 4881], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Dragon Horse move takes the checker", variant: okisakishogi, fen: "g9/3r6/10/10/2k5K1/10/10/10/7+b2/7B2[] b - - 1 1", perft: [9, 137, 6044], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: King capture into check by a pinned piece", variant: okisakishogi, fen: "4k3K1/3P3R2/2p7/10/8p1/5g2rS/2b7/10/10/10[PN] b - - 2 2", perft: [35, 6077], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: promotion blocks a check", variant: okisakishogi, fen: "10/3r4n+b/10/10/2k5K1/9L/5n4/10/10/2g4B2[p] b - - 1 1", perft: [15, 315], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Gold (+n) near the edge", variant: okisakishogi, fen: "6+l1K1/3P2gS1+n/2p6g/8Q1/10/8r1/8k1/10/10/10[PSRpb] b - - 0 1", perft: [185, 47445], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: rule 'drops: captures'", variant: okisakishogi, fen: "10/10/10/9p/10/1+n8/K8k/6b3/10/10[] w - - 0 2", perft: [3, 108, 3613], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Gold (+p) is taken into the hand", variant: minishogi, fen: "5/5/4p/4+P/K3k[] b - - 1 1", perft: [3, 13, 133], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Bishop move blocks a check", variant: shogi, fen: "6l1B/9/9/5N3/6K2/3k5/6p2/9/9[PPN] w - - 0 2", perft: [13, 161, 19706], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Bishop move blocks a check (Black)", variant: shogi, fen: "9/9/6P2/3K5/6k2/5n3/9/9/6L1b[ppn] b - - 0 2", perft: [13, 161, 19706], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn is taken into the hand", variant: shogi, fen: "9/5k3/5P3/5N3/6K2/9/9/9/9[] b - - 0 2", perft: [6, 61, 776], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn is taken into the hand (White)", variant: shogi, fen: "9/9/9/9/6k2/5n3/5p3/5K3/9[] w - - 0 2", perft: [6, 61, 776], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Silver is taken into the hand", variant: shogi, fen: "1Kl6/1s7/9/9/9/9/k8/9/9[pb] w - - 0 1", perft: [2, 326, 13004], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Silver is taken into the hand (Black)", variant: shogi, fen: "9/9/K8/9/9/9/9/1S7/1kL6[PB] b - - 0 1", perft: [2, 326, 13004], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold is taken into the hand", variant: shogi, fen: "1n2g4/2s1+P4/lrpp1p1pl/pp2N1k1p/2P6/PN1Bn2Ps/LP3PP2/2S1G+b2R/2GK2S1L[PGppp] b - - 1 40", perft: [41, 3963, 159005], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold is taken into the hand (White)", variant: shogi, fen: "2gk2s1l/2s1g+B2r/lp3pp2/pn1bN2pS/2p6/PP2n1K1P/LRPP1P1PL/2S1+p4/1N2G4[pgPPP] w - - 1 40", perft: [41, 3963, 159005], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse (+b) is taken into the hand", variant: shogi, fen: "1n2g4/2s1+P4/lrpp1p1pl/pp2N1k1p/2P6/PN1Bn2Ps/LP3PP2/2S1+b3R/2GK2S1L[PGpppg] w - - 0 41", perft: [2, 162, 23566], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse (+b) is taken into the hand (Black)", variant: shogi, fen: "2gk2s1l/2s1+B3r/lp3pp2/pn1bN2pS/2p6/PP2n1K1P/LRPP1P1PL/2S1+p4/1N2G4[pgPPPG] b - - 0 41", perft: [2, 162, 23566], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight is taken into the hand", variant: shogi, fen: "9/9/6k2/5N3/9/9/2K6/9/9[P] b - - 0 1", perft: [7, 552, 8544], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight is taken into the hand (White)", variant: shogi, fen: "9/9/2k6/9/9/5n3/6K2/9/9[p] w - - 0 1", perft: [7, 552, 8544], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance is taken into the hand", variant: shogi, fen: "9/6l2/7k1/5N3/6K2/9/9/9/9[PN] w - - 1 2", perft: [9, 88, 10399], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance is taken into the hand (Black)", variant: shogi, fen: "9/9/9/9/6k2/5n3/7K1/6L2/9[pn] b - - 1 2", perft: [9, 88, 10399], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+l) is taken into the hand", variant: shogi, fen: "9/9/B8/9/9/9/3+s5/1+l3+S3/RKS3k1P[pl] w - - 0 2", perft: [2, 288, 25877], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+l) is taken into the hand (Black)", variant: shogi, fen: "rks3K1p/1+L3+s3/3+S5/9/9/9/b8/9/9[PL] b - - 0 2", perft: [2, 288, 25877], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Gold (+p) is taken into the hand", variant: mini, fen: "5/5/4p/4+P/K3k[] b - - 1 1", perft: [3, 13, 133], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Gold (+s) is taken into the hand", variant: mini, fen: "5/5/2K+S1/3+sk/4+b[P] b - - 0 1", perft: [6, 69, 615], source: Fairy-Stockfish c19b5f6}
  - {name: "mini: Dragon Horse (+b) is taken into the hand", variant: mini, fen: "5/1g1k1/1+B3/5/4K[] b - - 1 1", perft: [11, 127, 1097], source: Fairy-Stockfish c19b5f6}
  - {name: "gorogoro: Silver is taken into the hand", variant: gorogoro, fen: "2+P2/PksS1/p4/1G3/2K2/5[P] w - - 0 1", perft: [40, 249, 7952], source: Fairy-Stockfish c19b5f6}
  - {name: "gorogoro: Gold (+s) is taken into the hand", variant: gorogoro, fen: "4S/2P2/1k3/5/+s4/1K3[Gpp] w - - 0 2", perft: [3, 90, 3284], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Silver is taken into the hand", variant: judkins, fen: "2s2k/4p1/1N4/6/6/1K4[P] w - - 0 1", perft: [34, 196, 2676], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold is taken into the hand", variant: judkins, fen: "6/3k2/K1+b3/6/4G1/6[] b - - 0 1", perft: [17, 122, 2106], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold (+p) is taken into the hand", variant: judkins, fen: "3+Rb1/2K3/4s1/1g4/+R4N/1+p2k+n[Bpsg] w - - 0 55", perft: [52, 3982, 147229], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold (+s) is taken into the hand", variant: judkins, fen: "K2+S2/4k1/6/6/6/6[Br] b - - 0 1", perft: [39, 1230, 24107], source: Fairy-Stockfish c19b5f6}
  - {name: "judkins: Gold (+n) is taken into the hand", variant: judkins, fen: "3K2/1+N1S2/k1b3/6/6/3+B2[P] b - - 1 1", perft: [3, 145, 2153], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Shogi Pawn is taken into the hand", variant: euroshogi, fen: "2Kp4/8/8/1k6/8/8/8/8[] w - - 0 2", perft: [4, 30, 597], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Gold is taken into the hand", variant: euroshogi, fen: "8/5K2/8/8/8/8/5G2/6k1[] b - - 0 1", perft: [3, 36, 635], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Bishop is taken into the hand", variant: euroshogi, fen: "3p4/2+N5/1pKB4/2p5/8/2k5/3r4/8[Rp] b - - 0 1", perft: [57, 3875, 117895], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Gold (+p) is taken into the hand", variant: euroshogi, fen: "8/8/2K4+P/2p2r2/8/2k1+b2g/8/8[R] b - - 0 1", perft: [36, 2222, 70007], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Dragon Horse (+b) is taken into the hand", variant: euroshogi, fen: "3p4/2+N5/1pK5/2p1+B3/3k4/8/3r4/4+B3[Rp] b - - 0 2", perft: [4, 327, 17090], source: Fairy-Stockfish c19b5f6}
  - {name: "euroshogi: Dragon King (+r) is taken into the hand", variant: euroshogi, fen: "8/8/8/8/8/8/1Pk3K1/1+R6[] b - - 1 1", perft: [4, 63, 870], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Shogi Pawn is taken into the hand", variant: checkshogi, fen: "9/9/5+r3/6+b1k/5P3/9/5K3/9/9[] b - - 1+1 0 1", perft: [29, 223, 7469], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Silver is taken into the hand", variant: checkshogi, fen: "9/9/9/9/3B5/1knr+p4/1+sb2L3/3pKs+n2/1L1GS4[p] w - - 1+1 0 1", perft: [29, 2563, 85420], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Gold is taken into the hand", variant: checkshogi, fen: "9/6B2/9/9/9/1knr+p4/1+sb2L3/3pKs+n2/1L1GS4[p] b - - 1+1 1 1", perft: [93, 2558, 150027], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Bishop is taken into the hand", variant: checkshogi, fen: "G8/4P4/2B6/3b2R2/4k4/9/4Kp3/9/5P3[Pl] b - - 1+1 0 1", perft: [69, 5963, 92284], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Rook is taken into the hand", variant: checkshogi, fen: "9/9/9/6R2/7k1/9/4Kp3/4+B4/1P3P3[Pl] b - - 1+1 0 1", perft: [71, 5599, 74017], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Gold (+s) is taken into the hand", variant: checkshogi, fen: "9/9/5+r+S2/6+b1k/5P1n1/9/5K3/9/9[] b - - 1+1 0 1", perft: [27, 323, 11778], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Dragon Horse (+b) is taken into the hand", variant: checkshogi, fen: "9/9/5+r+S+b1/8k/5P1n1/9/5K3/9/9[] w - - 1+1 1 2", perft: [14, 396, 7159], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Lance is taken into the hand", variant: checkshogi, fen: "9/9/1Kl6/1P7/9/9/5k3/6b2/9[] w - - 1+1 0 1", perft: [6, 130, 1916], source: Fairy-Stockfish c19b5f6}
  - {name: "checkshogi: Gold (+l) is taken into the hand", variant: checkshogi, fen: "1+sBK5/2R1+l4/9/9/9/9/7p1/8k/9[p] w - - 1+1 0 1", perft: [39, 2651, 106336], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Shogi Pawn is taken into the hand", variant: okisakishogi, fen: "9R/10/10/9p/10/10/K4b3k/n9/10/10[] w - - 1 2", perft: [28, 902, 27988], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Silver is taken into the hand", variant: okisakishogi, fen: "9R/10/10/9p/10/10/Ks3b3k/n9/10/10[] w - - 1 2", perft: [25, 937, 26144], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Gold is taken into the hand", variant: okisakishogi, fen: "10/9g/10/10/10/8K1/9L/1b8/7k2/6N3[] w - - 2 2", perft: [21, 636, 18035], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Rook is taken into the hand", variant: okisakishogi, fen: "6k3/8b1/10/6G3/10/10/10/6G2P/7+s2/6R2K[p] b - - 0 1", perft: [100, 2226, 69624], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Gold (+s) is taken into the hand", variant: okisakishogi, fen: "10/3q6/7r2/1g5+R2/+S5n1+L+s/6LK2/10/8s1/3k1p4/10[p] w - - 0 2", perft: [19, 2602, 97332], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Dragon Horse (+b) is taken into the hand", variant: okisakishogi, fen: "10/10/10/3Q6/10/4+b5/10/4G1s+Psp/5pk1S1/4+L1r+B1K[Ppl] b - - 1 1", perft: [2, 4, 571], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Dragon King (+r) is taken into the hand", variant: okisakishogi, fen: "10/10/10/8+l+R/10/10/K4b3k/n9/10/10[P] b - - 0 2", perft: [5, 492, 25817], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Reverse Chariot is taken into the hand", variant: okisakishogi, fen: "10/9g/10/10/10/10/9L/8k1/6K3/6N3[b] b - - 1 1", perft: [102, 1726, 49066], source: Fairy-Stockfish c19b5f6}
  - {name: "okisakishogi: Gold (+l) is taken into the hand", variant: okisakishogi, fen: "9R/10/10/8+lp/K7+L1/10/9k/n5b3/10/10[] b - - 0 1", perft: [44, 1481, 55515], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Rook move along a pin", variant: minishogi, fen: "3+sk/5/4S/3B1/1rR1K[P] w - - 1 2", perft: [25, 320], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: drop check, king must take", variant: minishogi, fen: "5/5/1R2b/2k2/4K[Ppg] b - - 0 1", perft: [45, 1001], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Silver move off a pin", variant: minishogi, fen: "4k/2R2/4G/3B1/1r1SK[P] w - - 1 2", perft: [33, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: move off a pin while in check", variant: minishogi, fen: "+b4/2R2/5/k2B1/1r2K[] w - - 1 2", perft: [2, 46, 553], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: promotion discovers a check", variant: minishogi, fen: "5/5/K4/1p3/k1b2[] b - - 0 1", perft: [6, 16, 148], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: promotion stops one of two checks", variant: minishogi, fen: "2KSk/G1r2/3+Bb/1P3/5[s] w - - 1 2", perft: [2, 55, 1285], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Silver move blocks a check", variant: minishogi, fen: "5/2R2/5/Sk1B1/r3K[] w - - 1 2", perft: [4, 26, 314], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Shogi Pawn move off a pin", variant: minishogi, fen: "5/GB3/1g2b/3P1/2K1k[] w - - 0 1", perft: [10, 101, 727], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: promotion off a pin on a diagonal", variant: minishogi, fen: "1+rk2/1b3/B4/1K3/5[] b - - 0 1", perft: [7, 42, 656], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Silver move along a pin", variant: minishogi, fen: "5/b2K1/1k3/1s3/1R3[b] b - - 0 1", perft: [27, 247], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Shogi Pawn move blocks a check", variant: minishogi, fen: "3pk/2R2/2B1G/5/3SK[Pr] b - - 1 2", perft: [2], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Gold is taken into the hand", variant: minishogi, fen: "4k/5/K4/4s/4G[] b - - 0 1", perft: [8, 58, 662], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Bishop is taken into the hand", variant: minishogi, fen: "4k/5/5/R1b2/K4[] w - - 0 1", perft: [7, 49, 526], source: Fairy-Stockfish c19b5f6}
  - {name: "minishogi: Dragon Horse (+b) is taken into the hand", variant: minishogi, fen: "5/1g1k1/1+B3/5/4K[] b - - 1 1", perft: [11, 127, 1097], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Bishop move along a pin", variant: shogi, fen: "K8/p8/9/9/4k4/5b3/9/4g1p2/8B[p] b - - 1 1", perft: [74, 411], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse move takes the checker", variant: shogi, fen: "1kp3ll1/9/3R4+B/2S6/6K2/9/6p2/9/6r2[PPSN] w - - 0 2", perft: [14, 526, 111150], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Silver move blocks a check", variant: shogi, fen: "1kp3ll1/9/3R5/5S3/4+b1Kp1/5L1+B1/6p2/9/6r2[PPNp] w - - 0 2", perft: [9, 799, 107930], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon King move blocks a check", variant: shogi, fen: "2Kl5/1+R7/9/5+b3/4k4/9/6p2/9/6r2[PPNpnl] w - - 0 2", perft: [7, 1581, 219061], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Pawn move blocks a check", variant: shogi, fen: "1kp3l2/6S2/4R4/9/6K2/9/6pB1/6l2/6r2[PPSN] b - - 1 2", perft: [4, 983, 18791], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Shogi Knight move blocks a check", variant: shogi, fen: "9/9/6l2/9/4k1K2/7N1/6p2/9/6r2[PPN] w - - 0 2", perft: [5, 140, 16073], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Silver is taken into the hand 2", variant: shogi, fen: "1K7/1s7/9/9/9/9/k8/9/9[] w - - 0 1", perft: [3, 25, 525], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold is taken into the hand 2", variant: shogi, fen: "9/9/9/6k2/9/9/9/4G+b3/3K5[] b - - 1 40", perft: [22, 188, 4077], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Bishop is taken into the hand", variant: shogi, fen: "K8/9/9/9/4k4/5b3/9/9/8B[] b - - 1 1", perft: [13, 48, 1187], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Rook is taken into the hand", variant: shogi, fen: "9/9/5k3/9/9/9/9/6r2/7SK[] w - - 0 2", perft: [3, 86, 1058], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+p) is taken into the hand", variant: shogi, fen: "nk7/9/1+P7/9/3K5/9/9/9/9[] b - - 0 1", perft: [2, 21, 586], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Dragon Horse (+b) is taken into the hand 2", variant: shogi, fen: "9/9/9/6k2/9/9/9/4+b4/3K5[] w - - 0 41", perft: [3, 52, 902], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+n) is taken into the hand", variant: shogi, fen: "9/9/9/9/9/5K3/6+n2/9/1k7[] w - - 0 2", perft: [6, 60, 734], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Lance is taken into the hand 2", variant: shogi, fen: "9/6l2/7k1/5N3/6K2/9/9/9/9[] w - - 1 2", perft: [5, 64, 770], source: Fairy-Stockfish c19b5f6}
  - {name: "shogi: Gold (+l) is taken into the hand 2", variant: shogi, fen: "9/9/9/9/9/9/9/1+l3+S3/1K4k2[] w - - 0 2", perft: [1, 3, 244], source: Fairy-Stockfish c19b5f6}
  - name: annanshogi start
    variant: annanshogi
    perft: [28, 784, 22726]
    source: shogiops 0.18.0
  - name: annanshogi position 1
    variant: annanshogi
    sfen: lns1kg1nl/4gs3/p1ppppp1p/2r4pb/1p7/2P4P1/P2PPPP1P/1B2G1GR1/LNS1K1SNL b p 11
    perft: [31, 806, 24403]
    source: shogiops 0.18.0
  - name: annanshogi position 2
    variant: annanshogi
    sfen: l1sgkg1n1/1r2ps2l/n1pp2B2/4p1bPp/2P6/Pp2P2P1/N2P1PN1P/2S3PR1/L2GKGS1L w P2p 24
    perft: [53, 2765, 146182]
    source: shogiops 0.18.0
  - name: annanshogi position 3
    variant: annanshogi
    sfen: 2sgkgs1l/7b1/n1pp1pn1p/2r6/7p1/2N5P/+l+p1PPPP2/5GBR1/l1S1K1SNL b 3Pg4p 37
    perft: [53, 5455]
    source: shogiops 0.18.0
  - name: annanshogi position 4
    variant: annanshogi
    sfen: lns1Bg3/4p4/p1pgk3n/1pr3p2/4S4/PP1R2PPp/2PPP1Pp1/l1S1GG3/+lN2KBSN1 w L2Pp 50
    perft: [32, 3094, 86070]
    source: shogiops 0.18.0
  - name: annanshogi position 5
    variant: annanshogi
    sfen: ln4kn1/1rsgrg3/1pp5+P/p3p1p2/1PS1s4/2P6/P2PP1K2/3S4+b/LN1G1B3 b L6Pgnlp 63
    perft: [110, 22947]
    source: shogiops 0.18.0
  - name: annanshogi double check, discovered check
    variant: annanshogi
    fen: 1n1g5/+P1p2g2l/+P2pp2S+L/5p1p1/1S2ks1B1/1PK6/L1PSN4/3nG2+p1/Pp1GL4[PPPPPBRNpr] w - - 1 66
    perft: {1: 234, 2: 21021}
    source: legwork only (fast and reference generators)
  - name: annanshogi check by King, capture by Dragon Horse
    variant: annanshogi
    fen: 5gs1L/4l1kbl/g1sp1rpN1/1P3P1p1/1pp1pK1n1/3+b4P/2P3P2/5S2p/1NS1GG1N1[pppppprl] b - - 0 34
    perft: {1: 152, 2: 3869}
    source: legwork only (fast and reference generators)
  - name: annanshogi check by Dragon King, capture by Dragon King
    variant: annanshogi
    fen: 1n1g1g2l/lr1sk4/P2p2ns1/1B2pp2p/5+b1p1/LP5P1/2P1PPPGN/5K2L/1N1+r2S2[PPPpppsg] b - - 1 21
    perft: {1: 166, 2: 7041}
    source: legwork only (fast and reference generators)
  - name: annanshogi promotion to Dragon King, forbidden drop
    variant: annanshogi
    fen: 2p1Lg1n1/l1k1rRs1+P/2gpppp1b/1n5p1/1l7/pP4bPL/2PP1PPSN/1S1PK4/2G3G2[PPNps] w - - 2 27
    perft: {1: 13, 2: 1081}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: King move into check by a pinned piece"
    variant: annanshogi
    fen: 1k1P5/9/3SG4/9/5s3/b8/1+R1+s5/4N4/S2K5[PR] b - - 0 1
    perft: {1: 6, 2: 649}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: drop check, king must flee behind it"
    variant: annanshogi
    fen: 7K1/9/9/+l2+sp4/g3k4/5R3/9/+pP7/4G4[PNLr] w - - 0 2
    perft: {1: 234, 2: 18944}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Shogi Knight drop stops one of two checks"
    variant: annanshogi
    fen: "+N8/n8/9/3k5/9/7+b1/9/1l3K+pP1/R2B5[PNL] w - - 0 2"
    perft: {1: 4, 2: 118}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Lance move along a pin"
    variant: annanshogi
    fen: 8k/6G1l/4K4/9/9/9/9/8+R/6S2[Pp] b - - 0 1
    perft: {1: 76, 2: 8058}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon King move along a pin"
    variant: annanshogi
    fen: 9/8g/9/2b6/3+R5/4K4/9/8k/9[] w - - 0 1
    perft: {1: 8, 2: 128, 3: 3422}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Bishop move along a pin"
    variant: annanshogi
    fen: 9/6+P2/9/6+s1+l/6+lk1/6bn1/4K4/9/3+B1+N3[P] b - - 0 1
    perft: {1: 22, 2: 1943}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon Horse move along a pin"
    variant: annanshogi
    fen: 1gl3g2/p6+L1/2R+nsk1PK/4+b4/3+B5/9/6s2/9/9[p] b - - 0 1
    perft: {1: 95, 2: 3700}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: move out of double check"
    variant: annanshogi
    fen: 4+s4/6k+r1/1n7/7p1/R8/1s3SS1p/9/+lBG2g3/pKG6[p] w - - 2 2
    perft: {1: 3, 2: 174}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Lance drop check, king must take"
    variant: annanshogi
    fen: "+n8/5R3/9/+l2+sp4/g3k4/9/6K2/1P7/4G4[PLrl] w - - 0 2"
    perft: {1: 180, 2: 26572}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon Horse move blocks a check"
    variant: annanshogi
    fen: 9/9/3+L5/1GK6/1N1P5/8L/4+R1k2/4+b4/9[p] b - - 2 2
    perft: {1: 7, 2: 282}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Shogi Pawn drop discovers a check"
    variant: annanshogi
    fen: 2g3+r2/5+b3/9/B8/2k6/9/9/8n/8K[p] b - - 1 1
    perft: {1: 109, 2: 1460}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Lance move takes the checker"
    variant: annanshogi
    fen: 8k/7+r1/1n7/7pl/R8/1s3SS1p/+l8/n7g/LKG6[p] w - - 0 2
    perft: {1: 3, 2: 269}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: King capture into check by a pinned piece"
    variant: annanshogi
    fen: 1k7/2l+b5/9/9/5+B3/9/9/2p6/1K7[Rp] w - - 0 1
    perft: {1: 94, 2: 6957}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Lance move blocks a check"
    variant: annanshogi
    fen: 2K2s3/6l1k/9/9/2+L2B3/9/9/9/9[Pg] b - - 1 1
    perft: {1: 7, 2: 723}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: move gives an enemy a screen"
    variant: annanshogi
    fen: 9/p6+L1/2R+n1k1P1/2G6/3K5/9/9/9/9[] b - - 0 1
    perft: {1: 13, 2: 231, 3: 3320}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon King move blocks a check"
    variant: annanshogi
    fen: 9/9/9/2K2r3/3P+R4/9/k4+bB2/9/9[] w - - 1 2
    perft: {1: 8, 2: 225}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: promotion off a pin on a rank"
    variant: annanshogi
    fen: 2k6/9/1P7/1+LKN1r2s/2PP+RS3/2G4G1/5+bBL1/9/9[Pp] w - - 1 2
    perft: {1: 92, 2: 7946}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: promotion discovers a check"
    variant: annanshogi
    fen: 9/4k4/9/9/9/7+b1/6p2/1l3K3/9[] b - - 0 1
    perft: {1: 23, 2: 134, 3: 3129}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Shogi Pawn is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/2K6/3P5/9/5+bk2/9/9[] b - - 0 1
    perft: {1: 19, 2: 129, 3: 2960}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Silver is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/2K6/2s1k4/9/9/9/9[] w - - 1 2
    perft: {1: 5, 2: 54, 3: 729}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/9/9/5k3/6p2/5K2g/8G[] b - - 0 1
    perft: {1: 11, 2: 76, 3: 1293}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Rook is taken into the hand"
    variant: annanshogi
    fen: 9/7K1/9/9/9/9/4Rg2k/9/9[] b - - 0 1
    perft: {1: 7, 2: 153, 3: 2332}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+p) is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/9/9/5k3/9/5K+p2/9[] w - - 0 2
    perft: {1: 3, 2: 32, 3: 623, 4: 4875}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+s) is taken into the hand"
    variant: annanshogi
    fen: 1k7/9/9/9/9/2K6/3+s5/9/9[] w - - 0 1
    perft: {1: 6, 2: 60, 3: 828}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon Horse (+b) is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/2K6/3+b5/9/6k2/9/9[] w - - 0 2
    perft: {1: 5, 2: 112, 3: 1309}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon King (+r) is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/1K7/3+b+R4/9/6k2/9/9[] b - - 1 2
    perft: {1: 25, 2: 526, 3: 10205}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Shogi Knight is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/9/2k6/9/9/8n/8K[] w - - 0 1
    perft: {1: 3, 2: 24, 3: 776}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+n) is taken into the hand"
    variant: annanshogi
    fen: 9/9/9/3k5/6+N2/7+b1/6p2/5K3/9[] b - - 0 1
    perft: {1: 17, 2: 173, 3: 3769}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Lance is taken into the hand"
    variant: annanshogi
    fen: 9/6k2/9/9/Rl7/1s7/9/9/1K7[] w - - 0 2
    perft: {1: 5, 2: 72, 3: 2179}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+l) is taken into the hand"
    variant: annanshogi
    fen: 6g2/7+L1/5k2K/9/9/9/9/9/9[] b - - 0 1
    perft: {1: 12, 2: 107, 3: 1402}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Silver near the edge"
    variant: annanshogi
    fen: 6rs1/9/g8/2KB5/1N1P+R4/8s/5+bk2/9/8p[p] b - - 0 1
    perft: {1: 103, 2: 2334}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+s) near the edge"
    variant: annanshogi
    fen: "+S7k/9/2K6/9/9/9/8r/9/9[] w - - 0 1"
    perft: {1: 10, 2: 330, 3: 3022}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Gold (+s) near the edge (Black)"
    variant: annanshogi
    fen: 8+s/9/9/2K6/3P+R4/9/5+bk2/9/9[s] b - - 0 1
    perft: {1: 96, 2: 2073}
    source: legwork only (fast and reference generators)
  - name: "annanshogi: Dragon King (+r) near the edge"
    variant: annanshogi
    fen: 9/7n1/3+P5/2K1p4/+n2P+R4/9/5+bk2/+r8/9[p] b - - 0 1
    perft: {1: 102, 2: 2353}
    source: legwork only (fast and reference generators)
