# Games whose pieces need several paths, wrapping, bends, curves or locust captures.
format: 1
variants:
  falcon:
    extends: chess
    board: 10x8
    start: rnbfqkfbnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBFQKFBNR w KQkq - 0 1
    pieces:
      k: {name: King, betza: KisO3}
      f: {name: Falcon, betza: afafsKafsafKaflafrKafraflK, duplicates: merge}
    castling: {safety: after}  # as in Fairy-Max: the rook may block a falcon's path
    promotion: {to: q r b n f}
  cylinder:
    extends: chess
    duplicates: merge  # a slider can reach a square both ways round
    pieces:
      p: {name: Pawn, betza: fmWfceoFifmnD}
      n: {name: Knight, betza: oN}
      b: {name: Bishop, betza: oB}
      r: {name: Rook, betza: oR}
      q: {name: Queen, betza: oQ}
      k: {name: King, betza: oK}
  griffon-aanca:
    extends: chess
    start: rabgkbnr/pppppppp/8/8/8/8/PPPPPPPP/RABGKBNR w KQkq - 0 1
    pieces:
      q: null
      g: {name: Griffon, betza: FyafsF}
      a: {name: Aanca, betza: "[W?B]"}
    promotion: {to: g}
  crooked-bishop:
    extends: chess
    start: rnzqkznr/pppppppp/8/8/8/8/PPPPPPPP/RNZQKZNR w KQkq - 0 1
    pieces:
      b: null
      # One piece in both notations.
      z:
        name: Crooked Bishop
        duplicates: merge
        white: {betza: zB}
        black:
          fmax: 15,3,17 17,3,15 -15,3,-17 -17,3,-15 15,3,-17 17,3,-15 -15,3,17 -17,3,15
          fmax_rule: alternate
    promotion: {to: q}
  lion-chess:
    extends: chess
    start: rlbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBNR w KQkq - 0 1
    pieces:
      # The lion of chu shogi, without the rules against trading it. It can pass by any empty neighbour.
      l: {name: Lion, betza: KNADcaKmcabK, duplicates: merge}
  grande-acedrex:
    board: 12x12
    start: rlugcakcgulr/12/12/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/12/12/RLUGCAKCGULR w - - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfcF}
      k: {name: King, betza: KimfsDimfA, royal: always}
      r: {name: Rook, betza: R}
      l: {name: Lion, betza: HC}
      u: {name: Unicorn, betza: "[N?B]"}
      g: {name: Giraffe, betza: Z}
      c: {name: Crocodile, betza: B}
      a: {name: Griffon, betza: FyafsF}
    # A pawn becomes the piece that starts on its file; on the king's file, a griffon.
    promotion:
      - {pieces: p, to: r, zone: a12 l12}
      - {pieces: p, to: l, zone: b12 k12}
      - {pieces: p, to: u, zone: c12 j12}
      - {pieces: p, to: g, zone: d12 i12}
      - {pieces: p, to: c, zone: e12 h12}
      - {pieces: p, to: a, zone: f12 g12}
cases:
  - name: falcon, start
    variant: falcon
    perft: [24, 576, 15766, 430024]
    source: Fairy-Max 5.0b
  - name: falcon, middle game
    variant: falcon
    fen: rn1f1kfbnr/Rp3ppppp/10/2pp6/2FPpP4/6qPPF/1Pb1PQ2BP/1NB2K2NR w Kkq - 0 14
    perft: [39, 1998, 74041]
    source: Fairy-Max 5.0b
  - name: falcon, castling on both wings
    variant: falcon
    fen: r4k3r/pp2p1p1pp/2f4n2/3p6/4P1F3/2N7/PP1P2P1PP/R4K3R w KQkq - 0 1
    perft: [45, 1674, 70589, 2593465]
    source: Fairy-Max 5.0b
  - name: cylinder, start
    variant: cylinder
    perft: [20, 392, 9162, 211036]
    source: Fairy-Max 5.0b
  - name: cylinder, middle game
    variant: cylinder
    fen: 1n2k1n1/rb1p1ppr/7p/p1p1pqB1/PP4P1/4PP1P/2PP3R/RNNQKB2 w Q - 0 14
    perft: [45, 1662, 71312]
    source: Fairy-Max 5.0b, with each move counted once
  - name: cylinder, castling on both wings
    variant: cylinder
    fen: r3k2r/1pp2pp1/2n2b2/p2p3p/4P3/2N1B3/PPP2PPP/R3K2R w KQkq - 0 1
    perft: [40, 1535, 57672, 2140645]
    source: Fairy-Max 5.0b, with each move counted once
  - name: griffon and aanca, start
    variant: griffon-aanca
    perft: [18, 324, 6658, 135905]
    source: Fairy-Max 5.0b with its own definition, with each move counted once
  - name: griffon and aanca, en passant and promotion
    variant: griffon-aanca
    fen: rabgkbnr/8/8/PppP1pp1/P3Pp2/2AP3p/G7/R1B1KBNR w KQkq b6 0 16
    perft: [34, 1452, 52149]
    source: Fairy-Max 5.0b with its own definition, with each move counted once
  - name: griffon and aanca, middle game
    variant: griffon-aanca
    fen: r3k1nA/p1p1gp2/3b2p1/1p2pb2/PPpP1PPP/R3R3/1a2P3/2BGKBN1 w q - 0 16
    perft: [36, 1497, 49276]
    source: Fairy-Max 5.0b with its own definition, with each move counted once
  - name: griffon and aanca, castling on both wings
    variant: griffon-aanca
    fen: r3k2r/ppp2ppp/2a2g2/3p4/4P3/2A2G2/PPP2PPP/R3K2R w KQkq - 0 1
    perft: [36, 1546, 55923, 2206951]
    source: Fairy-Max 5.0b with its own definition, with each move counted once
  - name: crooked bishop, start
    variant: crooked-bishop
    perft: [20, 399, 8911, 196992]
    source: Fairy-Max 5.0b changed to alternate on every step, with each move counted once
  - name: crooked bishop, castling on both wings
    variant: crooked-bishop
    fen: r3k2r/ppp2ppp/2z2n2/3p4/4P3/2N2Z2/PPP2PPP/R3K2R w KQkq - 0 1
    perft: [35, 1153, 39255, 1280184]
    source: Fairy-Max 5.0b changed to alternate on every step, with each move counted once
  - name: crooked bishop, middle game
    variant: crooked-bishop
    fen: r1zqkznr/1P1p4/n1p5/p3p1Pp/P3P3/1P3P2/1Q1P2p1/RNZ1KZNR w KQkq - 0 16
    perft: [31, 869, 28081]
    source: Fairy-Max 5.0b changed to alternate on every step, with each move counted once
  # Sjaak II lets a lion pass or capture on the way while its king is in check, so its counts are
  # given only to the depths at which no such check occurs.
  - name: lion, start
    variant: lion-chess
    perft: [22, 484, 12586]
    source: Sjaak II 1.4.1 with its own definition
  - name: lion, double captures, capturing in place and passing
    variant: lion-chess
    fen: 4k3/8/2pr4/3n4/3L4/8/8/4K3 w - - 0 1
    perft: [38, 586]
    source: Sjaak II 1.4.1 with its own definition
  - name: lion, no pass while in check
    variant: lion-chess
    fen: 4k3/8/2p2r2/3n4/3L4/8/8/5K2 w - - 0 1
    moves: [f1e1, f1e2, f1g1, f1g2, d4f2, d4f3, d4f4, d4f5, d4f6]
    source: counted by rule
  - name: lion against lion
    variant: lion-chess
    fen: r3k2r/pp3ppp/2l5/3pp3/2PL4/4P3/PP3PPP/R3K2R w KQkq - 0 1
    perft: [60, 2214, 115312]
    source: Sjaak II 1.4.1 with its own definition
  - name: grande acedrex, start
    variant: grande-acedrex
    perft: [59, 3481, 206209, 12200519]
    source: Fairy-Max 5.0b, with each move counted once
  - name: grande acedrex, middle game
    variant: grande-acedrex
    fen: 1U1g1r4u1/8r3/4c1kc4/pa5pAl2/p3pPP5/P1Pp6p1/10P1/2P4P1Pp1/RL2P1Gg3P/2C9/6K1C3/3GL6R w - - 2 56
    perft: [86, 6191, 536140]
    source: Fairy-Max 5.0b, with each move counted once
  - name: grande acedrex, promotion by file
    variant: grande-acedrex
    fen: k11/2P3P5/12/12/12/12/12/12/12/12/12/11K w - - 0 1
    moves: [c11c12u, g11g12a, l1k1, l1k2, l1l2]
    source: counted by rule
