# Xiangqi and janggi: palaces, cannons, lame leapers and generals that face each other.
format: 1
variants:
  xiangqi:
    board: 9x10
    start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1
    pieces:
      p: {name: Soldier, betza: fW, also: {betza: sW, from: 6..-1}}
      a: {name: Advisor, betza: F, confined_to: d1..f3}
      b: {name: Elephant, betza: nA, confined_to: 1..5, aliases: e}
      n: {name: Horse, betza: afsW, aliases: h}
      c: {name: Cannon, betza: mRcpR}
      r: {name: Chariot, betza: R}
      k: {name: General, betza: W, confined_to: d1..f3, royal: always}
    facing: illegal
    side_aliases: {white: r}
  manchu:
    extends: xiangqi
    start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1
    pieces:
      m: {name: Banner, betza: RcpRafsW}
  supply:
    extends: xiangqi
    start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[] w - - 0 1
    pieces:
      p: {confined_to: a4 a5 c4 c5 e4 e5 g4 g5 i4 i5 6..10}
      a: {confined_to: d1 f1 e2 d3 f3}
      b: {confined_to: c1 g1 a3 e3 i3 c5 g5}
    drops: {zone: 1..5}
    giving_check: not_by_drop
  minixiangqi:
    extends: xiangqi
    board: 7x7
    start: rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1
    pieces:
      p: {name: Soldier, betza: fsW, also: null}
      a: null
      b: null
      k: {confined_to: c1..e3}
  janggi:
    board: 9x10
    start: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1
    pieces:
      p:
        name: Soldier
        betza: fsW
        also: {betza: fF, from: &lines d1 f1 e2 d3 f3 d8 f8 e9 d10 f10, to: *lines}
      a:
        name: Advisor
        betza: W
        also: {betza: F, from: *lines, to: *lines}
        confined_to: d1..f3
      b: {name: Janggi Elephant, betza: afsafW, aliases: e}
      n: {name: Horse, betza: afsW, aliases: h}
      c:
        name: Janggi Cannon
        betza: pR
        also: {betza: pB, from: *lines, to: *lines}
        cannot_hop: c
        cannot_capture: c
      r:
        name: Chariot
        betza: R
        also: {betza: B, from: *lines, to: *lines}
      k:
        name: General
        betza: W
        also: {betza: F, from: *lines, to: *lines}
        confined_to: d1..f3
        royal: always
    facing: challenge
    passing: always
  janggitraditional: {extends: janggi}
  janggimodern: {extends: janggi, facing: null}
  janggicasual: {extends: janggimodern}
cases:
  - name: xiangqi start
    variant: xiangqi
    perft: [44, 1920, 79666, 3290240]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: xiangqi middlegame
    variant: xiangqi
    fen: 1rbaka2R/5r3/6n2/2p1p1p2/4P1bP1/PpC3Bc1/1nPR2P2/2N2AN2/1c2K1p2/2BAC4 w - - 0 1
    perft: [49, 2265, 100326, 4485547]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: xiangqi position 2
    variant: xiangqi
    fen: 4kcP1N/8n/3rb4/9/9/9/9/3p1A3/4K4/5CB2 w - - 0 1
    perft: [13, 272, 3707, 92741]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: xiangqi position 3
    variant: xiangqi
    fen: 2P2P1P1/C8/3a1k3/9/9/2B1R4/9/9/4N4/pp1AKAp2 b - - 13 97
    perft: [5, 158, 880, 29132]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: xiangqi position 4
    variant: xiangqi
    fen: 3k1ab2/4r4/r3b3n/9/9/3R2P1P/P1P1p4/N3B4/1N2A4/1RBK5 b - - 0 36
    perft: [3, 68, 1653, 37736]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: xiangqi double check, discovered check
    variant: xiangqi
    fen: 2b6/4ak3/3a5/n1p1p3P/2b1P4/r8/2P2p3/R1N1K2cN/2C1A4/2B2AB2 b - - 7 26
    perft: [39, 832, 31057]
    source: Fairy-Stockfish c19b5f6
  - name: xiangqi capture by Advisor, capture by Elephant
    variant: xiangqi
    fen: 1nb1kCb2/4a4/4C3r/2p1p1p1p/R6c1/9/2P3P1c/B3K4/9/1N1A1ABN1 b - - 3 15
    perft: [9, 341, 13532]
    source: Fairy-Stockfish c19b5f6
  - name: xiangqi check by Horse, capture by Horse
    variant: xiangqi
    fen: rnb3C2/5k3/6c1r/p1p1p1p1p/9/2P2NP2/P3P3P/2N5R/3C5/RcBAKAB2 w - - 5 16
    perft: [53, 1751]
    source: Fairy-Stockfish c19b5f6
  - name: manchu start
    variant: manchu
    perft: [18, 860, 17648, 798554]
    source: Fairy-Stockfish c19b5f6
  - name: manchu position 1
    variant: manchu
    fen: rnbakabn1/8r/1cc6/M1p1p1p1p/9/8P/P1P1P1P2/9/9/2BAKAB2 w - - 1 3
    perft: [24, 1000, 24484]
    source: Fairy-Stockfish c19b5f6
  - name: manchu position 2
    variant: manchu
    fen: 2baka1n1/r3r4/n7b/p3p1p1p/c1p6/2B1P1P1P/P4c3/3MB4/5K3/3A1A3 w - - 20 18
    perft: [25, 899, 22223]
    source: Fairy-Stockfish c19b5f6
  - name: manchu double check, discovered check
    variant: manchu
    fen: 2ba5/9/3a1k2b/4p4/3c5/9/2p6/3K1A3/9/9 b - - 1 45
    perft: [23, 66, 1613, 6056]
    source: Fairy-Stockfish c19b5f6
  - name: manchu capture by Advisor, capture by General
    variant: manchu
    fen: r1b1kabn1/4M3r/1cn4c1/p1p3p1p/9/9/P1P1P1P1P/9/4A4/2BAK1B2 b - - 0 6
    perft: [5, 84, 3735]
    source: Fairy-Stockfish c19b5f6
  - name: manchu check by Horse, capture by Elephant
    variant: manchu
    fen: 4ka2r/4a4/1c4n1b/p8/PP4P1p/9/9/4B2n1/4K4/9 b - - 6 37
    perft: [31, 335, 10103]
    source: Fairy-Stockfish c19b5f6
  - name: manchu check by Banner, pin
    variant: manchu
    fen: rnb1kab2/4a3r/1M6n/p1p1p1p1p/9/9/P1P1P1P1P/9/9/2BAKABc1 w - - 5 5
    perft: [32, 856, 24118]
    source: Fairy-Stockfish c19b5f6
  - name: manchu capture by Cannon, check by Chariot
    variant: manchu
    fen: 1nbakabnr/9/7c1/6p2/2p5p/2P6/r3P1P1P/9/9/1cBAKAB2 b - - 3 9
    perft: [56, 456, 24889]
    source: Fairy-Stockfish c19b5f6
  - name: supply start
    variant: supply
    perft: [44, 1920, 79666]
    source: Fairy-Stockfish c19b5f6
  - name: supply position 1
    variant: supply
    fen: 2ba1a3/4rn3/4k3b/p5R2/n5p1p/4p4/P1P3P1P/r1NCB4/4A4/R2AK4[] w - - 0 27
    perft: [37, 895, 32970]
    source: Fairy-Stockfish c19b5f6
  - name: supply position 2
    variant: supply
    fen: 4kabnr/4a4/2n1b1c2/p1p1p1p1p/9/4c4/P1P1P1P1P/C8/4A4/RCBK2BNR[] b - - 2 10
    perft: [33, 1208, 40473]
    source: Fairy-Stockfish c19b5f6
  - name: supply double check, discovered check
    variant: supply
    fen: 2b6/4ak3/3a5/n1p1p3P/2b1P4/r8/2P2p3/R1N1K2cN/2C1A4/2B2AB2[] b - - 7 26
    perft: [39, 832, 31057]
    source: Fairy-Stockfish c19b5f6
  - name: supply capture by Advisor, capture by Elephant
    variant: supply
    fen: 1nb1kCb2/4a4/4C3r/2p1p1p1p/R6c1/9/2P3P1c/B3K4/9/1N1A1ABN1[] b - - 3 15
    perft: [9, 341, 13532]
    source: Fairy-Stockfish c19b5f6
  - name: supply check by Horse, capture by Horse
    variant: supply
    fen: rnb3C2/5k3/6c1r/p1p1p1p1p/9/2P2NP2/P3P3P/2N5R/3C5/RcBAKAB2[] w - - 5 16
    perft: [53, 1751]
    source: Fairy-Stockfish c19b5f6
  - name: minixiangqi start
    variant: minixiangqi
    perft: [19, 331, 6664, 127164]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: minixiangqi position 1
    variant: minixiangqi
    fen: 7/p6/4kr1/7/P2R3/7/3K3 w - - 1 31
    perft: [14, 118, 1521, 16931]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: minixiangqi position 2
    variant: minixiangqi
    fen: 7/1pr4/3k2p/7/4P1p/3N3/2K3R w - - 2 36
    perft: [2, 33, 309, 4692, 53500]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: minixiangqi double check, discovered check
    variant: minixiangqi
    fen: 7/6p/4k2/3PpN1/5N1/P6/4K2 w - - 1 37
    perft: [11, 28, 338, 1164, 13624]
    source: Fairy-Stockfish c19b5f6
  - name: minixiangqi capture by General, check by Horse
    variant: minixiangqi
    fen: 2rkn2/nppp2R/7/1C5/3N1r1/P2c2P/c2K3 w - - 0 16
    perft: [28, 650, 16393]
    source: Fairy-Stockfish c19b5f6
  - name: minixiangqi pin, capture by Cannon
    variant: minixiangqi
    fen: 2n2rN/1pp1k2/2p3p/3c3/3P3/PP1P2P/R2K3 b - - 1 19
    perft: [23, 258, 5604]
    source: Fairy-Stockfish c19b5f6
  - name: minixiangqi answer to a check
    variant: minixiangqi
    fen: rcnknc1/p1ppp1r/3C2p/7/7/P1PP1PP/RCNKN1R b - - 5 3
    perft: [1, 17, 426, 7724]
    source: Fairy-Stockfish c19b5f6
  - name: janggi start
    variant: janggi
    perft: [32, 1024, 33000, 1065277, 35243995]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6
  - name: janggi middlegame
    variant: janggi
    fen: r2a1ab1r/4k4/1cn1c1n2/1pp1bpp1p/9/4P4/1PP3PP1/2NBC1NC1/4K4/R2A1AB1R w - - 0 10
    perft: [55, 2528, 132589, 6010760]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6
  - name: janggi position 1
    variant: janggi
    fen: 1n1kaabn1/cr2N4/5C1c1/p1pNp3p/9/9/P1PbP1P1P/3r1p3/4A4/R1BA1KB1R b - - 0 1
    perft: [2, 61, 2644, 76763]
    source: Fairy-Stockfish c19b5f6
  - name: janggi position 2
    variant: janggi
    fen: 1Pbcka3/3nNn1c1/N2CaC3/1pB6/9/9/5P3/9/4K4/9 w - - 0 23
    perft: [25, 378, 8835, 151202]
    source: Fairy-Stockfish c19b5f6
  - name: janggi position 3
    variant: janggi
    fen: rn6r/1C1aak3/2b2c2n/pp2b1p2/8P/5P1N1/P5P2/R2C1K1R1/5A3/1NB2AB2 w - - 3 25
    perft: [7, 223, 7999]
    source: Fairy-Stockfish c19b5f6
  - name: janggi position 4
    variant: janggi
    fen: 9/4k4/4b4/9/9/9/9/9/9/4K4 b - - 26 87
    perft: [14, 50, 414, 1810, 14848, 62066]
    source: Fairy-Stockfish c19b5f6
  - name: janggi double check, check by Horse
    variant: janggi
    fen: 3acn3/r2k5/4B4/3pb4/3n5/p8/2PP5/4K1NC1/5A3/2BA5 b - - 7 39
    perft: [32, 692, 21944]
    source: Fairy-Stockfish c19b5f6
  - name: janggi check by Soldier, check by Janggi Elephant
    variant: janggi
    fen: 2C1a2n1/3a4r/2n1k2c1/8p/3cP4/p8/P1P1B1P1P/R3K3N/3R5/1NB2A3 w - - 1 25
    perft: [53, 1849]
    source: Fairy-Stockfish c19b5f6
  - name: janggi ending by facing, pin
    variant: janggi
    fen: 3a2r2/4ka3/3b5/p1pp2p2/7B1/9/b2P4P/2C6/1rN1KN3/4AA2R w - - 12 27
    perft: [9, 313, 8850]
    source: Fairy-Stockfish c19b5f6
  - name: janggi capture by Advisor, capture by General
    variant: janggi
    fen: 1n5C1/4a3r/5k3/1pp2p2p/1c7/2B5P/5PR1P/5C3/3NK4/4Abb2 w - - 0 30
    perft: [35, 873, 32502]
    source: Fairy-Stockfish c19b5f6
  - name: janggi answer to a check
    variant: janggi
    fen: 1nb2ab1r/4k4/6nc1/p3p1p1p/2p6/1c7/P1P2PP1P/R2rK1CC1/3A5/1NB1A2NR w - - 2 12
    perft: [4, 137, 4391]
    source: Fairy-Stockfish c19b5f6
  - name: janggitraditional start
    variant: janggitraditional
    perft: [32, 1024, 33000]
    source: Fairy-Stockfish c19b5f6
  - name: janggitraditional position 1
    variant: janggitraditional
    fen: 1n1ca1b2/2R1k4/5a3/r2p1N2r/8P/p1p6/4P4/4KC1R1/2N1A2c1/5A1C1 b - - 17 62
    perft: [3, 173, 6555]
    source: Fairy-Stockfish c19b5f6
  - name: janggitraditional position 2
    variant: janggitraditional
    fen: 2Pk5/9/9/9/9/9/9/4K4/9/9 b - - 15 127
    perft: [3, 12, 41, 216, 892, 4938, 20290]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern start
    variant: janggimodern
    perft: [32, 1024, 33316]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern position 1
    variant: janggimodern
    fen: 9/5k3/4P4/1P7/8N/2P6/5C3/8N/3A2R2/4K4 b - - 52 77
    perft: [2, 73, 167, 6106, 14937]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern position 2
    variant: janggimodern
    fen: 9/5k3/9/1P7/5R2N/2P4N1/5C3/9/3A5/3K5 b - - 17 89
    perft: [1, 35, 222, 7839, 29794]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern check by Soldier, check by Horse
    variant: janggimodern
    fen: 1n3a3/r2a5/1c1k1b3/p4pp2/8p/3p5/P3BPNP1/3K3c1/2n1A3R/4A4 b - - 5 31
    perft: [43, 1260]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern double check, pin
    variant: janggimodern
    fen: r2a2C2/4ka3/2n5R/p1pp1p3/2c5p/5P3/P1b3P1P/4C4/4AK2R/5ABN1 w - - 4 27
    perft: [40, 999, 38459]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern check by Janggi Elephant, capture by Advisor
    variant: janggimodern
    fen: 4a4/4Ca3/c1n2k3/1p1p2r2/6N1p/4P1P2/P2P4P/N8/3K1c1B1/3A4b b - - 3 50
    perft: [34, 946, 32707]
    source: Fairy-Stockfish c19b5f6
  - name: janggimodern answer to a check, capture by Janggi Elephant
    variant: janggimodern
    fen: 2barabnr/9/2C1k2c1/1p2Rp2p/9/9/P1P1P1P1P/5K3/9/2Bc1ABNR b - - 1 21
    perft: [5, 153, 4156]
    source: Fairy-Stockfish c19b5f6
  - name: janggicasual start
    variant: janggicasual
    perft: [32, 1024, 33316]
    source: Fairy-Stockfish c19b5f6
  - name: janggicasual position 1
    variant: janggicasual
    fen: 1n7/4k4/9/9/9/p8/2p6/9/2r6/5K3 w - - 0 63
    perft: [2, 54, 129, 3492, 9172]
    source: Fairy-Stockfish c19b5f6
  - name: janggicasual position 2
    variant: janggicasual
    fen: 1nbaa1b1r/r6C1/PC1Pk4/9/4p4/3p5/9/5K3/5A1p1/RNB1A1BNR b - - 20 38
    perft: [1, 35, 1279, 44618]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "xiangqi: Soldier move takes the checker", variant: xiangqi, fen: 5cP2/2n1C4/4k4/4rP3/2b1R4/3n5/9/9/9/5K3 w - - 2 2, perft: [6, 127, 2454], source: Fairy-Stockfish c19b5f6}
  - {name: "xiangqi: Soldier move takes the checker (Black)", variant: xiangqi, fen: 5k3/9/9/9/3N5/2B1r4/4Rp3/4K4/2N1c4/5Cp2 b - - 2 2, perft: [6, 127, 2454], source: Fairy-Stockfish c19b5f6}
  - {name: "xiangqi: move off a pin while in check", variant: xiangqi, fen: 9/5cC2/4k4/3CrP3/2b1R4/9/9/4nA3/9/5K3 w - - 2 2, perft: [3, 48, 1763], source: Fairy-Stockfish c19b5f6}
  - {name: "xiangqi: move off a pin while in check (Black)", variant: xiangqi, fen: 5k3/9/4Na3/9/9/2B1r4/3cRp3/4K4/5Cc2/9 b - - 2 2, perft: [3, 48, 1763], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: General capture along the line of a check", variant: janggi, fen: 2nrc4/3bk4/9/9/9/9/5P3/4K4/4pANn1/9 w - - 1 2, perft: [4, 74, 550], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: General capture out of double check", variant: janggi, fen: 2n6/9/C4k3/9/5c3/9/9/9/5rNn1/5K3 w - - 0 2, perft: [2, 32, 204], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: move off a pin while in check", variant: janggi, fen: 2n6/9/C4k3/9/5c3/r3r4/6R2/9/5ANn1/5K3 w - - 1 2, perft: [2, 67, 1183], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: d10 in rule 'pieces: p: also: to'", variant: janggi, fen: 2nrc4/3b5/5k3/9/9/9/5P3/4K4/4pANn1/9 b - - 0 1, perft: [18, 156, 3316], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: f1 in rule 'pieces: r: also: from'", variant: janggi, fen: 4k4/5P3/9/9/9/9/9/3K5/9/3R5 w - - 0 1, perft: [18, 34, 362], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: e2 in rule 'pieces: r: also: from'", variant: janggi, fen: 3k5/5P3/9/9/3b5/9/9/4K4/3R5/3R5 w - - 2 2, perft: [28, 89, 1796], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: f8 in rule 'pieces: r: also: from'", variant: janggi, fen: 2n6/9/5k3/9/5c3/5r3/9/9/5ANn1/5K3 b - - 0 1, perft: [26, 96, 2449], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: f10 in rule 'pieces: r: also: from'", variant: janggi, fen: 5R3/4c2R1/3k5/9/9/9/9/9/2c2K1n1/9 b - - 0 1, perft: [8, 223, 1986], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: d10 in rule 'pieces: r: also: to'", variant: janggi, fen: 9/1b1kc2R1/9/9/9/9/9/9/4K2n1/9 b - - 0 1, perft: [9, 163, 1587], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Chariot move along a pin", variant: manchu, fen: 9/9/5k3/5c3/5r3/9/7pP/5M2B/9/5K3 b - - 2 2, perft: [9, 52, 683], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Banner move along a pin", variant: manchu, fen: 9/9/3k5/9/9/7p1/9/9/5K3/3nM1Bn1 w - - 0 1, perft: [4, 28, 359], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Banner move blocks a check", variant: manchu, fen: 3c1M3/4k4/2P6/7P1/9/9/9/3n5/4Ac3/3K5 w - - 2 2, perft: [3, 45, 962], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: move out of double check", variant: manchu, fen: 9/9/5k3/4Pc3/5r3/9/7pP/M7B/9/5K3 w - - 1 2, perft: [2, 28, 559], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Soldier move takes the checker", variant: manchu, fen: 3cPM3/4k4/2P6/7P1/9/9/9/3n5/4Ac3/3K5 w - - 2 2, perft: [3, 61, 1268], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: General capture into check by a pinned piece", variant: manchu, fen: 3k5/9/3rb4/9/9/9/9/4B4/3nK4/9 w - - 0 1, perft: [5, 99, 458], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Cannon move blocks a check", variant: manchu, fen: 3c1M3/3k5/2P6/7P1/9/9/9/3n5/4Ac3/3K5 b - - 1 1, perft: [2, 27, 416], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Cannon move (0,-2)", variant: manchu, fen: 9/4kM3/2P6/7P1/9/9/9/3n1K3/4Ac3/9 b - - 1 1, perft: [3, 69, 677], source: Fairy-Stockfish c19b5f6}
  - {name: "manchu: Banner move (0,-2)", variant: manchu, fen: 9/4k4/2P6/7P1/9/9/5M3/3n1K3/4Ac3/9 w - - 0 1, perft: [30, 368], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: Chariot move along a pin", variant: supply, fen: "5k3/9/9/9/9/9/9/3r5/9/r1R1K4[R] w - - 1 2", perft: [40, 1100], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: move out of double check", variant: supply, fen: "C4k3/9/9/9/9/3c5/9/3r5/4C4/r1RK5[NR] w - - 1 2", perft: [4, 148, 9758], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: General capture along the line of a check", variant: supply, fen: "5k3/9/9/9/9/9/9/3r5/3K5/3n5[R] w - - 1 2", perft: [2, 27, 907], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: General move into check by the Horse", variant: supply, fen: "5k3/9/9/9/9/2N6/9/4B1n2/9/2r1K1p2[R] w - - 0 2", perft: [2, 30, 723], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: Soldier move blocks a check", variant: supply, fen: "5k3/3r2P2/4Pc3/9/9/1n3R3/1R7/2r6/3KA4/8c[] w - - 1 2", perft: [4, 216, 6596], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: Soldier move takes the checker", variant: supply, fen: "5kb2/3rP1N2/5c3/9/9/1n3R3/1R7/2r6/3KA4/8c[] w - - 1 2", perft: [4, 212, 7058], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: General capture out of double check", variant: supply, fen: "9/4kR3/6N2/9/9/9/9/9/3K5/9[] b - - 1 1", perft: [3, 65, 39], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: drop gives an enemy a screen", variant: supply, fen: "3r5/1C1k5/3a5/2P6/9/4Rp3/C2R5/9/4K4/9[n] b - - 1 1", perft: [50, 2687], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: Soldier move off a pin", variant: supply, fen: "6C2/4k4/3r5/4P4/9/9/9/6p2/4K4/9[] w - - 2 2", perft: [18, 392], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: limit of rule 'pieces: p: also: from'", variant: supply, fen: "5k3/3r5/9/9/9/9/3p5/2r6/3K5/1p7[R] b - - 0 1", perft: [37, 1235], source: Fairy-Stockfish c19b5f6}
  - {name: "supply: rule 'pieces: p: confined_to'", variant: supply, fen: "3k5/9/9/9/9/9/1n7/4K4/9/3C5[P] b - - 0 1", perft: [5, 114, 685], source: Fairy-Stockfish c19b5f6}
  - {name: "minixiangqi: General capture out of double check", variant: minixiangqi, fen: 3c3/4k2/7/7/3p3/3K3/7 w - - 1 2, perft: [2, 26, 43], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Elephant move takes the checker", variant: janggitraditional, fen: 2n6/9/C4k3/1B3c3/5cR2/r3r4/6R2/4K4/4CANn1/9 w - - 1 2, perft: [6, 189, 5876], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: General capture along the line of a check", variant: janggitraditional, fen: 2nrc4/3bk4/9/9/9/9/5P3/4K4/4pANn1/9 w - - 1 2, perft: [4, 74, 550], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: move stops one of two checks", variant: janggitraditional, fen: 2n6/9/C4k3/9/5c3/r8/6R2/9/5rNn1/5K3 w - - 0 2, perft: [2, 62, 1229], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Chariot move along a pin", variant: janggitraditional, fen: 2n6/9/C4k3/9/5c3/r3r4/6R2/5R3/5ANn1/5K3 w - - 1 2, perft: [26, 812], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: General move into check by a pinned piece", variant: janggitraditional, fen: 3k5/5P3/9/9/3b5/9/9/4K4/3R5/3R5 w - - 2 2, perft: [28, 89, 1796], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: move off a pin on a diagonal", variant: janggitraditional, fen: 5R3/1b2c2R1/3k5/9/9/9/9/9/2c2K1n1/9 b - - 0 1, perft: [9, 253, 2713], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Elephant move off a pin", variant: janggitraditional, fen: 2n6/9/C4k3/9/5cR2/r3r4/5BR2/9/5ANn1/5K3 w - - 1 2, perft: [21, 756], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Cannon move along a pin", variant: janggitraditional, fen: 2n6/9/C4k3/9/5cR2/r2Pr4/5CR2/5A3/6N2/5K3 w - - 0 2, perft: [33, 1023], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Horse move along a pin", variant: janggitraditional, fen: 9/1b1kc2R1/2n6/B8/9/9/9/9/4K2n1/9 b - - 0 1, perft: [10, 199, 2342], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: move gives an enemy a screen", variant: janggitraditional, fen: 9/5P3/4k4/9/9/9/9/1c2K4/9/3R5 w - - 2 2, perft: [3, 13, 228], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Soldier move (1,1)", variant: janggitraditional, fen: 2nrc4/3b5/5k3/9/9/9/5P3/4K4/4pANn1/9 b - - 0 1, perft: [18, 156, 3316], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Elephant move (-2,-3)", variant: janggitraditional, fen: 9/9/3k5/2B6/9/9/9/9/9/1R2K4 w - - 0 1, perft: [22, 79, 1109], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Elephant move (-3,-2)", variant: janggitraditional, fen: 9/5k3/1N7/9/9/3B5/9/9/8C/3K5 w - - 1 2, perft: [17, 55, 851], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: Janggi Cannon move (2,-2)", variant: janggitraditional, fen: 1nbaa1b2/r3k4/1c4n1r/p1p1p1p1p/9/4P4/P1P3P1P/1CNC2N1R/4KA3/R1BA2B2 w - - 3 9, perft: [37, 1325], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: rule 'pieces: p: also: from'", variant: janggitraditional, fen: 9/5P3/5k3/9/9/9/9/3K5/9/9 w - - 0 1, perft: [7, 22, 138], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: d3 in rule 'pieces: a: also: from'", variant: janggitraditional, fen: 1nbk4r/5a3/3b2n2/p3p1p1p/9/1c1p2C2/B1P2PP1P/3A3C1/R4KR2/1N3A1N1 w - - 3 21, perft: [41, 1559], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f1 in rule 'pieces: a: also: to'", variant: janggitraditional, fen: 9/4a4/C4k3/9/5c3/r4r3/6R2/5R3/5ANn1/5K3 b - - 0 1, perft: [34, 1070], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f3 in rule 'pieces: a: also: to'", variant: janggitraditional, fen: 2b1a2nr/r2a5/nc1b1k1c1/p1p1pp2p/1B7/8P/1PP2PP2/NC1K3CN/4A3R/R1B1A4 w - - 22 12, perft: [38, 1359], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f1 in rule 'pieces: c: also: from'", variant: janggitraditional, fen: 9/4a4/C4k3/9/5c3/r4r3/6R2/5R3/5ANn1/5K3 b - - 0 1, perft: [34, 1070, 35446], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f10 in rule 'pieces: c: also: from'", variant: janggitraditional, fen: 2n2C3/9/C4k3/9/5c3/9/9/9/3r1rNn1/5K3 w - - 0 2, perft: [1, 28, 211], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f1 in rule 'pieces: r: also: from'", variant: janggitraditional, fen: 4k4/5P3/9/9/9/9/9/3K5/9/3R5 w - - 0 1, perft: [18, 34, 362], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: e2 in rule 'pieces: r: also: from'", variant: janggitraditional, fen: 3k5/5P3/9/9/3b5/9/9/4K4/3R5/3R5 w - - 2 2, perft: [28, 89, 1796], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: d8 in rule 'pieces: r: also: from'", variant: janggitraditional, fen: 1nb2ab1r/4k4/6nc1/p3p1p1p/2p6/1c7/P1P2PP1P/R2rK1CC1/3A5/1NB1A2NR w - - 2 12, perft: [4, 137, 4391], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: d10 in rule 'pieces: r: also: from'", variant: janggitraditional, fen: 2n1c4/9/5k3/9/9/9/9/9/5ANn1/3rK4 w - - 1 2, perft: [1, 12, 106], source: Fairy-Stockfish c19b5f6}
  - {name: "janggitraditional: f8 in rule 'pieces: r: also: to'", variant: janggitraditional, fen: 2nrc4/9/5k3/9/9/9/9/4K4/5A1n1/9 b - - 0 1, perft: [23, 95, 2543], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: Horse move along a pin", variant: janggimodern, fen: 9/9/5k3/9/7b1/9/6N2/5K3/6Nn1/9 w - - 1 2, perft: [5, 42, 550], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: General capture into check by a pinned piece", variant: janggimodern, fen: 9/3k5/9/9/9/9/9/3nA4/9/3RnK3 w - - 0 1, perft: [14, 103, 1567], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: Chariot move blocks a check", variant: janggimodern, fen: 2b1R4/4C4/4kr3/6Np1/4n4/9/9/9/9/4K4 b - - 1 1, perft: [4, 60, 1192], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: move off a pin while in check", variant: janggimodern, fen: 9/5k3/6r2/9/7B1/9/6c2/4K4/1R3A3/5C3 b - - 1 1, perft: [1, 29, 585], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: d1 in rule 'pieces: c: also: from'", variant: janggimodern, fen: 3c5/9/4k4/9/7b1/9/6N2/5K3/6Nn1/9 b - - 0 1, perft: [8, 63, 659], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: f1 in rule 'pieces: c: also: from'", variant: janggimodern, fen: 9/5k3/6r2/9/7B1/9/6c2/2c2K3/4bA3/3r1C3 w - - 0 1, perft: [9, 205, 1874], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: d3 in rule 'pieces: c: also: from'", variant: janggimodern, fen: 9/5k3/6r2/9/7B1/9/6c2/2c2K3/4bA3/3r1C3 w - - 0 1, perft: [9, 205, 1874], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: f3 in rule 'pieces: c: also: from'", variant: janggimodern, fen: 9/5k3/5cr2/9/7B1/9/9/4K4/1R3A3/5C3 b - - 1 1, perft: [3, 81, 1099], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: d8 in rule 'pieces: c: also: from'", variant: janggimodern, fen: 9/9/3Ck3N/7p1/9/3b5/9/9/9/4K4 w - - 0 1, perft: [15, 195, 2349], source: Fairy-Stockfish c19b5f6}
  - {name: "janggimodern: f1 in rule 'pieces: r: also: from'", variant: janggimodern, fen: 9/3k5/9/9/9/9/9/3nA4/5K3/3R5 w - - 0 1, perft: [17, 125, 2255], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Soldier move along a pin", variant: janggicasual, fen: 4n4/5k3/9/3p5/3B1r3/5R3/9/5K3/1R3A3/3c1C3 b - - 1 1, perft: [12, 231, 3196], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: move off a pin on a rank", variant: janggicasual, fen: 9/9/3Rbk3/6Np1/9/9/9/9/9/4K4 b - - 1 1, perft: [4, 98, 486], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: General capture along the line of a check", variant: janggicasual, fen: 5P3/4k4/9/7B1/9/3B5/9/5K3/9/9 b - - 1 1, perft: [5, 85, 225], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Janggi Cannon move takes the checker", variant: janggicasual, fen: 4n4/5k3/9/9/9/4p4/5r3/5K3/1R2A4/4pC3 w - - 2 2, perft: [2, 24, 589], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: move off a pin on a diagonal", variant: janggicasual, fen: 4k4/4c4/9/9/9/9/7P1/3r1p3/4A4/5K3 w - - 1 2, perft: [5, 95, 703], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: General capture out of check", variant: janggicasual, fen: 9/9/3Ck4/6Np1/9/3b5/9/9/9/4K4 b - - 1 1, perft: [5, 62, 808], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: move out of double check", variant: janggicasual, fen: 4n4/5k3/9/9/9/4pc3/5r3/N4K3/1R2A4/4pC3 w - - 2 2, perft: [2, 42, 1111], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Horse move along a pin", variant: janggicasual, fen: 9/9/5k3/9/7b1/9/6N2/5K3/6Nn1/9 w - - 1 2, perft: [5, 42, 550], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Advisor move takes the checker", variant: janggicasual, fen: 4k4/4c4/9/9/9/9/7P1/4Kp3/4A4/9 w - - 1 2, perft: [3, 17, 173], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: General capture into check by a pinned piece", variant: janggicasual, fen: 9/3k5/9/9/9/9/9/3nA4/9/3RnK3 w - - 0 1, perft: [14, 103, 1567], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Soldier move blocks a check", variant: janggicasual, fen: 4n4/5k3/9/9/9/4p4/9/4K4/1R3A3/5C3 b - - 1 1, perft: [3, 74, 622], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Soldier move (-1,1)", variant: janggicasual, fen: 3k4C/9/5P3/9/9/2N6/9/9/4K4/9 w - - 0 1, perft: [24, 71, 1464], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: Janggi Cannon move (-2,-2)", variant: janggicasual, fen: 4n4/5k3/6B2/9/5r1B1/5R3/9/5K3/1R3A3/3c1C3 w - - 0 1, perft: [20, 197], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: e9 in rule 'pieces: p: also: from'", variant: janggicasual, fen: 3k4C/9/5P3/9/9/2N6/9/9/4K4/9 w - - 0 1, perft: [24, 71, 1464], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f10 in rule 'pieces: p: also: to'", variant: janggicasual, fen: 3k4C/9/5P3/9/9/9/9/1N7/4K4/9 b - - 1 1, perft: [3, 64, 185], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: d3 in rule 'pieces: a: also: from'", variant: janggicasual, fen: 1nbk4r/5a3/3b2n2/p3p1p1p/9/1c1p2C2/B1P2PP1P/3A3C1/R4KR2/1N3A1N1 w - - 3 21, perft: [41, 1559], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f3 in rule 'pieces: a: also: from'", variant: janggicasual, fen: 9/5k3/5a3/9/9/9/9/9/9/5K3 w - - 0 1, perft: [4, 20, 101], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: d1 in rule 'pieces: c: also: from'", variant: janggicasual, fen: 3c5/9/4k4/9/7b1/9/6N2/5K3/6Nn1/9 b - - 0 1, perft: [8, 63, 659], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f1 in rule 'pieces: c: also: from'", variant: janggicasual, fen: 9/5k3/6r2/9/7B1/9/6c2/2c2K3/4bA3/3r1C3 w - - 0 1, perft: [9, 205, 1874], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: d3 in rule 'pieces: c: also: from'", variant: janggicasual, fen: 9/5k3/6r2/9/7B1/9/6c2/2c2K3/4bA3/3r1C3 w - - 0 1, perft: [9, 205, 1874], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f3 in rule 'pieces: c: also: from'", variant: janggicasual, fen: 9/5k3/5cr2/9/7B1/9/9/4K4/1R3A3/5C3 b - - 1 1, perft: [3, 81, 1099], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: d8 in rule 'pieces: c: also: from'", variant: janggicasual, fen: 9/9/3Ck3N/7p1/9/3b5/9/9/9/4K4 w - - 0 1, perft: [15, 195, 2349], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f10 in rule 'pieces: c: also: from'", variant: janggicasual, fen: rnba1Cbnr/4k4/1c5c1/2p1p3p/p5p2/9/P1P1P1P1P/7C1/3K1A3/RNBA2BNR w - - 1 8, perft: [34, 1086], source: Fairy-Stockfish c19b5f6}
  - {name: "janggicasual: f1 in rule 'pieces: r: also: from'", variant: janggicasual, fen: 9/3k5/9/9/9/9/9/3nA4/5K3/3R5 w - - 0 1, perft: [17, 125, 2255], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: Chariot move (-1,-1)", variant: janggi, fen: 9/9/3k5/9/9/4p4/4R4/9/4R4/4K4 w - - 0 1, perft: [26, 158, 4937], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: General capture into check by a pinned piece", variant: janggi, fen: 9/3k5/9/9/3c5/3R5/4Pn3/3pA3r/3K5/9 w - - 1 2, perft: [2, 51, 391], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: d8 in rule 'pieces: p: also: from'", variant: janggi, fen: 9/3k5/9/9/9/9/9/3p5/3K5/9 w - - 1 2, perft: [2, 10, 21], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: f3 in rule 'pieces: a: also: from'", variant: janggi, fen: 2n6/9/C4k3/9/5cR2/r2Pr4/5CR2/5A3/6N2/5K3 w - - 0 2, perft: [33, 1023], source: Fairy-Stockfish c19b5f6}
  - {name: "janggi: d3 in rule 'pieces: c: also: from'", variant: janggi, fen: 1nbaa1b2/r3k4/1c4n1r/p1p1p1p1p/9/4P4/P1P3P1P/1CNC2N1R/4KA3/R1BA2B2 w - - 3 9, perft: [37, 1325], source: Fairy-Stockfish c19b5f6}
