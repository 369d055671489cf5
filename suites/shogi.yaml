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
