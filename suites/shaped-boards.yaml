# Boards that are no flat rectangle: hexagons, a ring and a cube.
format: 1
variants:
  glinski:
    board: hexagon 6
    start: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1
    pieces:
      p: {name: Pawn, betza: "fmWce<1,1>ce<-1,1>ifmnD", first_move: zone}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p, to: q r b n, zone: -1}
  mccooey:
    extends: glinski
    start: b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w - - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move_zone: c1 d2 e3 g3 h2 i1}
  circular:
    board: ring 4x16
    start: KBNR/PPPP/4/4/4/4/pppp/kbnr/qbnr/pppp/4/4/4/4/PPPP/QBNR w - - 0 1
    duplicates: merge
    pieces:
      p:
        name: Pawn
        betza: ""
        white:
          also:
            - {betza: fmWfcF, from: {white: 2..7}}
            - {betza: bmWbcF, from: {white: 10..15}}
            - {betza: fmnD, from: {white: 2}}
            - {betza: bmnD, from: {white: 15}}
        black:
          also:
            - {betza: fmWfcF, from: {black: 2..7}}
            - {betza: bmWbcF, from: {black: 10..15}}
            - {betza: fmnD, from: {black: 7}}
            - {betza: bmnD, from: {black: 10}}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p, to: q r b n, zone: {white: 8 9, black: 1 16}}
  raumschach:
    board: 5x5x5
    start: rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1
    pieces:
      p: {name: Pawn, betza: "m<0,1,0>m<0,0,1>c<1,1,0>c<-1,1,0>c<1,0,1>c<-1,0,1>c<0,1,1>"}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      u: {name: Unicorn, betza: "(1,1,1)0"}
      q: {name: Queen, betza: "RB(1,1,1)0"}
      k: {name: King, betza: "WF(1,1,1)", royal: always}
    promotion: {pieces: p, to: q r b n u, zone: Ea5..Ee5}
cases:
  - name: glinski start
    variant: glinski
    perft: [51, 2586, 137858]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 1
    variant: glinski
    fen: 1/b1k/5/3b3/3p4r/4Pp3n1/1ppN1PpP1p1/2p1R3P2/3P1K1P1R1/4B6/1P1N7 w - g6 0 1
    perft: [56, 2259, 118604]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 2
    variant: glinski
    fen: 1/3/5/4kP1/9/11/11/11/4p6/11/6K4 w - - 0 1
    perft: [10, 102, 1287, 12931, 209472]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 3
    variant: glinski
    fen: 1/2k/1Q2b/r5r/4p1p2/7PpB1/5Pp4/1Bpp2P4/3P4NP1/2P8/2R3K4 b - - 0 1
    perft: [2, 151, 3870, 269879]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 4
    variant: glinski
    fen: 1/q1k/3nn/r4br/ppp2P1p1/6P2p1/B6p3/2p1P6/7P3/4Q6/1PRN1BKbR2 b - g5 0 1
    perft: [63, 3746, 232179]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 5
    variant: glinski
    fen: 1/3/5/7/2k3b2/7K3/11/11/2p8/3p3B3/11 w - - 0 1
    perft: [21, 553, 11489]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 6
    variant: glinski
    fen: b/3/nq1kn/3r2r/2p1pp3/B10/1p1PpP1Qpp1/2P1PNP2b1/b2R3PP2/5B5/1P1NB1K1R2 w - e6 0 1
    perft: [76, 4202, 308587]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski position 7
    variant: glinski
    fen: b/1bk/2bnn/rq4r/ppppppppp/6P4/5P5/3BP3P2/3P1B1P3/2P3N4/1PR1QBKNRP1 b - - 0 1
    perft: [50, 2882, 145906]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey start
    variant: mccooey
    perft: [31, 947, 33307]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 1
    variant: mccooey
    fen: 1/3/3kr/3pp2/2p2P3/1bpP7/2n3p1p2/R10/3n4P2/11/3R2K4 w - c7 0 1
    perft: [31, 1287, 40016]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 2
    variant: mccooey
    fen: b/1bk/Rn1n1/5r1/3ppb3/5PPp3/3p3B3/2P8/q6P3/5BNp3/3RQBKRP2 w - - 0 1
    perft: [2, 106, 7004]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 3
    variant: mccooey
    fen: 1/2Q/4k/7/9/1q9/n2r1N1p3/R4RpP2B/b5K4/8n2/8B2 b - - 0 1
    perft: [2, 140, 8312]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 4
    variant: mccooey
    fen: 1/3/5/5k1/8n/2p8/11/11/8Kb1/6p4/7q2R b - - 0 1
    perft: [50, 566, 27852]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 5
    variant: mccooey
    fen: 1/1bk/1b1r1/3p3/4n4/2p2Pppp2/4P3P2/7P3/5RK1Q2/11/NbR8 w - g7 0 1
    perft: [65, 2827, 160968]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 6
    variant: mccooey
    fen: 1/3/5/b2p3/4P4/1k9/4n6/8K2/11/11/6R4 w - - 0 1
    perft: [30, 750, 20314]
    source: Jocly (jocly2 a0d78e0)
  - name: mccooey position 7
    variant: mccooey
    fen: b/qbk/rn1nr/pp1pp1p/6p2/4p6/3b7/3BPP5/5BP1P2/3PN1NP3/2PRQBKR3 b - - 0 1
    perft: [45, 1642, 78175]
    source: Jocly (jocly2 a0d78e0)
  - name: circular start
    variant: circular
    perft: [20, 400, 8584, 184025]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 1
    variant: circular
    fen: n2R/3P/R1KB/2P1/r1p1/b2b/4/2k1/B1q1/r3/1Q2/p2p/P1pP/2P1/B3/N1N1 w - - 0 1
    perft: [55, 1607, 79180]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 2
    variant: circular
    fen: 3K/4/NR2/4/4/4/3P/3r/1n1r/4/1R2/3k/3P/2n1/4/3r w - - 0 1
    perft: [2, 62, 1910, 58832]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 3
    variant: circular
    fen: n3/2N1/1n2/4/1R1K/4/3P/3r/3r/3P/4/1k2/4/4/4/4 b - - 0 1
    perft: [8, 197, 3735, 84146]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 4
    variant: circular
    fen: K2R/P1P1/1P2/1p2/1p1p/4/n2P/k2r/1b1r/4/4/Pp1B/N3/Q3/3q/2BR b - - 0 1
    perft: [30, 1037, 33961]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 5
    variant: circular
    fen: 1BR1/1K2/4/1k1r/Pp2/1n2/pn2/1b2/3r/4/q3/p2P/P2p/3B/3P/3R w - - 0 1
    perft: [40, 1921, 70328]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 6
    variant: circular
    fen: K2R/p2P/3p/1N2/P1p1/p2b/1P2/1k2/4/3N/1p1n/P1p1/P1p1/4/4/1B1R w - - 0 1
    perft: [27, 360, 10544, 146975]
    source: Jocly (jocly2 a0d78e0)
  - name: circular position 7
    variant: circular
    fen: K1NR/P1PP/4/1PN1/p1pp/4/1p2/kb1r/qbnr/pppp/4/4/P3/4/1PPP/QB1R b - - 0 1
    perft: [27, 768, 20564]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach start
    variant: raumschach
    perft: [61, 3615, 237316]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 1
    variant: raumschach
    fen: 2k1r/5/5/U4/3N1|2n2/3p1/1b1u1/P1p2/5|P4/q1P2/p4/2p2/5|2P2/1p1PP/4p/1p3/r3u|3B1/5/K4/5/R3R w - - 0 1
    perft: [42, 3929, 154603]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 2
    variant: raumschach
    fen: r2kr/5/p4/2p2/5|5/1p2p/nK2U/2P2/5|5/5/P1p2/5/5|2b2/p1np1/4P/2P2/2Nb1|5/2U2/PP1P1/4P/R4 w - - 0 1
    perft: [6, 512, 25221]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 3
    variant: raumschach
    fen: r1k1N/3p1/1N2p/5/5|5/p4/1n3/p4/4u|5/5/4P/P4/5|5/2B2/5/1P3/5|5/5/4p/P1U2/R1K1R b - - 0 1
    perft: [7, 483, 21864]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 4
    variant: raumschach
    fen: r1k2/P4/5/5/5|u4/5/5/5/5|1n3/5/1P3/5/5|5/2n2/5/4P/5|5/5/5/P4/2K1R b - - 0 1
    perft: [42, 955, 41222]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 5
    variant: raumschach
    fen: 3r1/1k1p1/5/1p3/5|5/N2P1/R4/5/5|5/1K3/5/3Pr/5|5/5/5/P3P/1Ub2|5/5/R4/1P3/5 w - - 0 1
    perft: [64, 2355, 143526]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 6
    variant: raumschach
    fen: rnk1r/ppppp/2n2/5/5|ubq1b/pppp1/5/5/5|5/4p/5/3P1/5|5/5/5/PPP1P/BUQBU|5/5/5/uPPPP/RNKNR w - - 0 1
    perft: [58, 3981, 247093]
    source: Jocly (jocly2 a0d78e0)
  - name: raumschach position 7
    variant: raumschach
    fen: r3r/5/5/5/5|2k2/5/5/5/5|5/5/5/5/1R3|5/5/K4/5/5|5/5/5/5/5 b - - 0 1
    perft: [37, 997, 36334]
    source: Jocly (jocly2 a0d78e0)
  - name: glinski forbidden en passant
    variant: glinski
    fen: k/3/n4/1q5/2p4r1/5p5/3K1PpP1p1/11/8PP1/2P8/5B1NR2 w - g6 0 26
    perft: {1: 5, 2: 293, 3: 8280}
    source: legwork only (fast and reference generators)
  - name: glinski double check, discovered check
    variant: glinski
    fen: b/3/4n/2r4/1n2p1r2/8pk1/4pP3p1/4P1PP3/3P1B3K1/2P1R3P2/1P2NB2RP1 b - - 1 21
    perft: {1: 55, 2: 1709}
    source: legwork only (fast and reference generators)
  - name: glinski check by Pawn
    variant: glinski
    fen: b/3/nnb2/r2k3/p4pppp/4P6/2p8/1qP3P4/3P1B1P3/5BR1P2/1PRN1K1N1P1 w - - 0 15
    perft: {1: 49, 2: 2719}
    source: legwork only (fast and reference generators)
  - name: mccooey double check, discovered check
    variant: mccooey
    fen: b/q1k/rnbnr/p2pp1p/9/3N3p3/4K6/11/3PPBPP3/4NB5/2PRQB1RP2 b - - 0 7
    perft: {1: 43, 2: 2002}
    source: legwork only (fast and reference generators)
  - name: mccooey pin
    variant: mccooey
    fen: b/qbk/rnbnr/ppppppp/9/11/3B7/5P5/4P1P4/3PNBNP3/2PRQBKRP2 b - - 1 1
    perft: {1: 25, 2: 980}
    source: legwork only (fast and reference generators)
  - name: circular double check, discovered check
    variant: circular
    fen: 1B1R/P2P/2PN/4/B2K/4/4/4/kb1n/1b1r/p3/2pp/2p1/P3/3P/3R b - - 0 29
    perft: {1: 20, 2: 426, 3: 8904}
    source: legwork only (fast and reference generators)
  - name: circular promotion to Bishop, promotion to Knight
    variant: circular
    fen: K3/1N2/1P2/3p/4/4/P2p/4/4/bk2/4/4/3B/1N2/4/4 w - - 1 43
    perft: {1: 26, 2: 327, 3: 8440}
    source: legwork only (fast and reference generators)
  - name: circular pin, check by Pawn
    variant: circular
    fen: 2N1/1NB1/1P2/P2P/4/2p1/pp1p/4/3b/1p2/3k/2r1/1PQ1/2K1/2br/1R1R w - - 3 30
    perft: {1: 32, 2: 996}
    source: legwork only (fast and reference generators)
  - name: raumschach double check, discovered check
    variant: raumschach
    fen: r3r/p3b/5/2p1K/3R1|u4/2ppp/5/5/5|5/pkn2/5/1P3/5|5/5/1n3/P1PPP/5|5/5/5/u2P1/5 b - - 1 24
    perft: {1: 82, 2: 2200}
    source: legwork only (fast and reference generators)
  - name: raumschach pin, check by Unicorn
    variant: raumschach
    fen: rk1nr/pppB1/4p/5/5|ub1ub/ppppp/1n1U1/5/5|5/5/3Q1/5/5|5/5/5/PPPPP/B3U|5/5/5/PPKPP/RN1NR b - - 1 5
    perft: {1: 57, 2: 5342}
    source: legwork only (fast and reference generators)
  - name: raumschach capture by King
    variant: raumschach
    fen: rnknr/pUqpp/5/5/5|ub3/ppppp/3U1/5/5|5/2u2/5/5/5|2b2/5/5/PPPPP/B2B1|5/5/2P2/PP1PP/RNKNR b - - 0 4
    perft: {1: 82, 2: 4611}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion along a pin"
    variant: glinski
    fen: 1/3/5/7/rP7/k10/11/11/9K1/8p2/11 w - - 0 1
    perft: {1: 15, 2: 225, 3: 2752}
    source: legwork only (fast and reference generators)
  - name: "glinski: legal en passant on the king's rank"
    variant: glinski
    fen: 1/3/5/6N/9/11/3K7/2P8/kp1Q7/r10/11 b - c3 0 1
    perft: {1: 10, 2: 371}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion off a pin while in check"
    variant: glinski
    fen: 1/3/5/7/1K7/11/11/11/8QP1/7pp1p/6k3Q b - k2 0 1
    perft: {1: 7, 2: 375, 3: 3255}
    source: legwork only (fast and reference generators)
  - name: "glinski: en passant off a pin while in check"
    variant: glinski
    fen: 1/3/5/7/9/11/11/11/7K1Pk/4R3p1p/10Q b - k2 0 1
    perft: {1: 3, 2: 134, 3: 1343}
    source: legwork only (fast and reference generators)
  - name: "glinski: en passant off a pin on a bent line"
    variant: glinski
    fen: 1/3/5/7/4k4/11/3Pp5p/2p8/4K6/R10/2B8 b - d4 0 1
    perft: {1: 12, 2: 368, 3: 4531}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion away from the a-file"
    variant: glinski
    fen: 1/3/5/7/9/11/10K/8N2/8k2/8p1p/9P1 b - - 1 1
    perft: {1: 19, 2: 275}
    source: legwork only (fast and reference generators)
  - name: "glinski: en passant takes the checker"
    variant: glinski
    fen: 1/3/5/7/9/11/10K/11/9Pk/8p1p/11 b - k2 0 1
    perft: {1: 3, 2: 17, 3: 238, 4: 1688}
    source: legwork only (fast and reference generators)
  - name: "glinski: move off a pin while in check"
    variant: glinski
    fen: 1/3/5/4R2/9/k10/6R4/2q8/3Q2RP3/p1q8/10K b - - 0 1
    perft: {1: 5, 2: 350}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion discovers a check"
    variant: glinski
    fen: 1/3/5/4Q2/1P7/k10/11/11/11/7K3/11 w - - 0 1
    perft: {1: 51, 2: 141}
    source: legwork only (fast and reference generators)
  - name: "glinski: en passant off a pin on a rank"
    variant: glinski
    fen: 1/3/5/7/9/11/3PpP1KR2/1b2k6/11/6B4/11 w - e6 0 2
    perft: {1: 39, 2: 676}
    source: legwork only (fast and reference generators)
  - name: "glinski: King capture into check by a pinned piece"
    variant: glinski
    fen: 1/3/5/4R2/p8/11/6p4/9N1/6RP3/6R3K/4q2k3 b - - 1 1
    perft: {1: 1, 2: 8, 3: 178}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion off a pin on a rank"
    variant: glinski
    fen: 1/3/5/7/1Kn6/11/11/8q2/4k3QP1/7pp1p/10Q b - k2 0 1
    perft: {1: 51, 2: 1686}
    source: legwork only (fast and reference generators)
  - name: "glinski: en passant by either of two pieces"
    variant: glinski
    fen: 1/3/5/7/9/8P1k/9pP/2N5n2/11/9p1/K10 w - k6 0 2
    perft: {1: 17, 2: 277, 3: 4643}
    source: legwork only (fast and reference generators)
  - name: "glinski: promotion on the a-file"
    variant: glinski
    fen: 1/3/5/7/9/11/6pP3/11/2k3R4/p8R1/3K7 b - h4 0 1
    perft: {1: 11, 2: 371, 3: 3770}
    source: legwork only (fast and reference generators)
  - name: "glinski: Pawn near the edge"
    variant: glinski
    fen: 1/3/5/5R1/6K2/10k/q8pP/11/11/11/11 w - k6 0 2
    perft: {1: 21, 2: 538}
    source: legwork only (fast and reference generators)
  - name: "glinski: Pawn near the edge 2"
    variant: glinski
    fen: 1/3/5/7/9/10k/3Pp6/2K7p/11/11/11 w - e6 0 2
    perft: {1: 12, 2: 82, 3: 913}
    source: legwork only (fast and reference generators)
  - name: "glinski: rule 'pieces: p: first_move'"
    variant: glinski
    fen: 1/2K/5/7/k2pQ4/11/11/11/11/11/11 b - - 0 1
    perft: {1: 8, 2: 327, 3: 2422}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant off a pin while in check"
    variant: mccooey
    fen: 1/3/5/7/6k2/5Pp4/5K1P1r1/11/2r8/11/11 w - g7 0 2
    perft: {1: 7, 2: 280, 3: 2042}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion off a pin while in check"
    variant: mccooey
    fen: 1/3/5/r1K4/2PN5/QPq8/11/11/8k1p/11/11 w - - 2 2
    perft: {1: 11, 2: 423}
    source: legwork only (fast and reference generators)
  - name: "mccooey: double step gives check"
    variant: mccooey
    fen: 1/3/b4/2P4/9/11/8Q2/11/1R4P1Q2/11/3k4K2 w - - 0 1
    perft: {1: 94, 2: 849}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant discovers a check"
    variant: mccooey
    fen: 1/3/5/7/9/11/11/11/8Ppq/11/3K1k5 b - i2 0 1
    perft: {1: 27, 2: 105, 3: 3582}
    source: legwork only (fast and reference generators)
  - name: "mccooey: legal en passant on the king's rank"
    variant: mccooey
    fen: 1/3/2nk1/7/9/R1pP7/KPRq7/3n7/11/11/11 w - c7 0 2
    perft: {1: 22, 2: 1130}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant leaves the king in check"
    variant: mccooey
    fen: 1/3/1P3/7/9/11/11/3K7/8Pp1/11/6R2k1 b - i2 0 1
    perft: {1: 5, 2: 184, 3: 1274}
    source: legwork only (fast and reference generators)
  - name: "mccooey: King capture into check by a pinned piece"
    variant: mccooey
    fen: 1/3/5/7/9/11/6Q2K1/4q6/6Pk3/11/11 b - - 1 1
    perft: {1: 5, 2: 63, 3: 2354}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant exposes the king on a diagonal"
    variant: mccooey
    fen: 1/3/5/7/6k2/5Pp3K/7P3/11/2r8/11/11 w - g7 0 2
    perft: {1: 6, 2: 158, 3: 870}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion on the k-file"
    variant: mccooey
    fen: 1/3/5/4p2/5p2K/11/3r6P/11/7p3/10k/11 w - - 1 2
    perft: {1: 10, 2: 232, 3: 2574}
    source: legwork only (fast and reference generators)
  - name: "mccooey: double step off a pin on a diagonal"
    variant: mccooey
    fen: 1/3/5/7/9/11/8Q2/4q6/1R4P1Q2/11/3k4K2 w - - 0 1
    perft: {1: 86, 2: 3084}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion off a pin on a file"
    variant: mccooey
    fen: 1/3/5/r6/r2N5/QP5P3/1K9/11/8k1p/11/11 w - - 2 2
    perft: {1: 26, 2: 792}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant off a pin on a file"
    variant: mccooey
    fen: 1/3/1k3/7/9/11/4p6/2pP7/4R6/11/4K6 b - d3 0 1
    perft: {1: 14, 2: 353, 3: 3789}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion off a pin on a bent line"
    variant: mccooey
    fen: 1/3/5/Np5/1rN6/1P7pk/n10/11/10p/6p4/5Q4K b - - 0 1
    perft: {1: 25, 2: 961}
    source: legwork only (fast and reference generators)
  - name: "mccooey: en passant off a pin on a bent line"
    variant: mccooey
    fen: 1/3/2nk1/2b4/2R6/R1pP7/1P9/2K1Rq5/11/11/11 w - c7 0 2
    perft: {1: 35, 2: 1900}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion blocks a check"
    variant: mccooey
    fen: 1/3/5/Np5/Nr7/1P9/n10/11/10p/6p4/5Q2k1K b - - 0 1
    perft: {1: 10, 2: 265}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion off a pin on a rank"
    variant: mccooey
    fen: 1/3/5/7/9/11/11/7p3/4k3P2/2p8/QK1N7 b - i2 0 1
    perft: {1: 9, 2: 284, 3: 3000}
    source: legwork only (fast and reference generators)
  - name: "mccooey: double step off a pin on a rank"
    variant: mccooey
    fen: 1/3/5/2Q1p2/7k1/5p3p1/4N1P4/11/4K6/2n8/b10 b - g4 0 1
    perft: {1: 22, 2: 709}
    source: legwork only (fast and reference generators)
  - name: "mccooey: promotion on the a-file"
    variant: mccooey
    fen: 1/3/5/7/5P3/9K1/11/11/11/p10/7k3 b - - 0 1
    perft: {1: 11, 2: 115, 3: 1883}
    source: legwork only (fast and reference generators)
  - name: "circular: promotion off a pin on a rank"
    variant: circular
    fen: 4/P3/4/k3/4/4/4/4/2q1/qP1K/4/4/4/4/4/4 w - - 1 2
    perft: {1: 2, 2: 71, 3: 499}
    source: legwork only (fast and reference generators)
  - name: "circular: Pawn move blocks a check"
    variant: circular
    fen: 4/1R1K/1p2/kr2/4/1pQ1/b1B1/r3/3Q/4/4/4/4/4/4/2RR b - - 1 1
    perft: {1: 4, 2: 321}
    source: legwork only (fast and reference generators)
  - name: "circular: promotion off a pin on a diagonal"
    variant: circular
    fen: 4/4/2P1/k3/4/4/4/4/q3/1P2/4/3K/4/4/4/4 w - - 1 2
    perft: {1: 10, 2: 162, 3: 1581}
    source: legwork only (fast and reference generators)
  - name: "circular: promotion discovers a check"
    variant: circular
    fen: 4/P3/2K1/4/4/4/4/4/2q1/kPR1/4/4/4/4/4/2Q1 w - - 1 2
    perft: {1: 11, 2: 138, 3: 4272}
    source: legwork only (fast and reference generators)
  - name: "circular: promotion stops one of two checks"
    variant: circular
    fen: kR2/p3/2Q1/q3/4/1p2/b1B1/4/3Q/4/4/4/4/K3/4/bR1R b - - 1 1
    perft: {1: 0}
    source: legwork only (fast and reference generators)
  - name: "circular: King capture out of double check"
    variant: circular
    fen: k3/R2K/2Q1/4/4/1p2/b1B1/4/3Q/4/4/4/4/4/4/2RR b - - 1 1
    perft: {1: 2, 2: 139, 3: 555}
    source: legwork only (fast and reference generators)
  - name: "circular: move off a pin while in check"
    variant: circular
    fen: 4/R2K/2Q1/1r2/k3/1p2/b1B1/r3/3Q/4/4/4/4/4/4/2RR b - - 1 1
    perft: {1: 2, 2: 84, 3: 2183}
    source: legwork only (fast and reference generators)
  - name: "circular: Pawn move off a pin"
    variant: circular
    fen: 4/4/2K1/4/k3/1p2/2B1/4/4/4/4/4/4/4/4/4 b - - 1 1
    perft: {1: 3, 2: 35, 3: 165, 4: 1852}
    source: legwork only (fast and reference generators)
  - name: "circular: limit of rule 'pieces: p: black: also: 1: from: black'"
    variant: circular
    fen: 4/2k1/4/4/4/4/4/4/2K1/4/4/4/4/4/3p/4 b - - 1 1
    perft: {1: 12, 2: 90, 3: 1186}
    source: legwork only (fast and reference generators)
  - name: "raumschach: promotion along a pin"
    variant: raumschach
    fen: 5/5/5/5/5|5/3u1/5/5/3b1|5/5/3q1/5/3N1|5/3r1/P4/q4/5|5/5/k4/rpK2/R1Q2 b - - 2 2
    perft: {1: 111, 2: 3845}
    source: legwork only (fast and reference generators)
  - name: "raumschach: Queen move along a pin"
    variant: raumschach
    fen: 5/5/5/4K/1N3|4k/4q/5/5/4Q|5/3B1/3U1/5/5|5/5/5/5/5|5/5/5/5/5 b - - 0 1
    perft: {1: 11, 2: 538}
    source: legwork only (fast and reference generators)
  - name: "raumschach: King capture into check by a pinned piece"
    variant: raumschach
    fen: 5/5/5/5/5|5/5/5/5/5|5/1u3/5/5/5|BQQ2/Kq1r1/P4/q4/4k|5/5/5/5/1R3 w - - 0 2
    perft: {1: 3, 2: 34, 3: 1979}
    source: legwork only (fast and reference generators)
  - name: "raumschach: Unicorn move along a pin"
    variant: raumschach
    fen: 4u/5/5/5/5|5/5/5/5/5|5/5/2U2/3k1/5|5/5/5/5/5|5/5/r4/B4/K4 w - - 0 1
    perft: {1: 9, 2: 309}
    source: legwork only (fast and reference generators)
  - name: "raumschach: Knight move off a pin"
    variant: raumschach
    fen: 5/5/5/5/k4|5/5/5/5/5|5/5/3q1/5/5|5/KN1r1/P4/q4/5|5/5/5/5/1R3 w - - 1 2
    perft: {1: 20, 2: 1610}
    source: legwork only (fast and reference generators)
  - name: "raumschach: promotion takes the checker"
    variant: raumschach
    fen: 5/5/5/5/k4|5/3u1/5/5/3b1|5/5/3q1/5/5|5/1N1r1/P4/q4/5|5/5/5/rpK2/R4 b - - 2 2
    perft: {1: 17, 2: 286}
    source: legwork only (fast and reference generators)
  - name: "raumschach: Bishop move along a pin"
    variant: raumschach
    fen: 5/P2q1/2B2/1K3/5|5/5/5/5/2r2|5/5/5/5/5|5/5/3P1/5/5|5/5/5/5/2k2 w - - 1 2
    perft: {1: 19, 2: 943}
    source: legwork only (fast and reference generators)
  - name: "raumschach: promotion off a pin on a file"
    variant: raumschach
    fen: 2rq1/3P1/5/5/3K1|5/5/3k1/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5 w - - 1 2
    perft: {1: 4, 2: 207, 3: 2648}
    source: legwork only (fast and reference generators)
  - name: "raumschach: promotion off a pin on a rank"
    variant: raumschach
    fen: 5/K2Pq/2b2/5/5|5/5/3k1/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/U4 w - - 1 2
    perft: {1: 12, 2: 666}
    source: legwork only (fast and reference generators)
  - name: "raumschach: promotion off a pin while in check"
    variant: raumschach
    fen: 5/5/5/5/5|5/3u1/5/5/3b1|r4/5/3q1/5/3N1|5/3r1/P4/q4/5|5/5/k4/1pK2/R1Q2 b - - 2 2
    perft: {1: 7, 2: 305}
    source: legwork only (fast and reference generators)
