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
  - name: falcon check by castling, castling queenside by Black
    variant: falcon
    fen: r4k3f/p1p7/2p7/2P7/P7Pp/NB3PP3/1P7P/R2K2F2b b q - 1 26
    perft: [22, 585, 14428]
    source: legwork only (fast and reference generators)
  - name: falcon double check, discovered check
    variant: falcon
    fen: 3fq5/p1Fpppk3/n5p2b/4F3p1/1PP7/6P1Qf/PB1P1nKP2/RN8 w - - 5 22
    perft: [31, 730, 26174]
    source: legwork only (fast and reference generators)
  - name: falcon en passant by Pawn, castling kingside by White
    variant: falcon
    fen: r1b2k1b1r/p2pp1p1p1/10/1ppP6/3P2F1B1/4B5/PP3P1PPP/R4K3R w KQkq c6 0 20
    perft: [53, 1179]
    source: legwork only (fast and reference generators)
  - name: falcon promotion to Bishop, promotion to Falcon
    variant: falcon
    fen: 10/5Pk3/9p/6NP1P/P9/10/9K/10 w - - 3 64
    perft: [19, 82, 1469, 5911]
    source: legwork only (fast and reference generators)
  - name: falcon castling kingside by Black, capture of a castling piece
    variant: falcon
    fen: r1bf1k3r/p1p2pp1b1/n1p7/9P/1P2P4P/P2qN5/4NP4/f4KF2R b Kkq - 1 26
    perft: [56, 1290]
    source: legwork only (fast and reference generators)
  - name: falcon forbidden castling, answer to a check
    variant: falcon
    fen: rn3k3r/1p2qp1ppp/2Fpp5/1b4p1f1/Pp4P1n1/1Pb2P3P/2P1P1BP2/f4KF1NR b Kkq - 1 17
    perft: [8, 151, 7992]
    source: legwork only (fast and reference generators)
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
  - name: cylinder forbidden en passant, answer to a check
    variant: cylinder
    fen: 8/3k4/8/n4bp1/5pP1/4p3/3NP3/2N1KB2 b - g3 0 32
    perft: [8, 129, 2794]
    source: legwork only (fast and reference generators)
  - name: cylinder double check, castling kingside by Black
    variant: cylinder
    fen: r1bnk2r/Qppp1ppp/8/p3p3/3PP1P1/1P6/P1P2P2/qN2K1b1 b kq - 0 10
    perft: [40, 891, 35658]
    source: legwork only (fast and reference generators)
  - name: cylinder castling queenside by Black, en passant by Pawn
    variant: cylinder
    fen: r3kbnr/pp1np3/2p3p1/8/1N2PPpP/8/PP1P4/R1B1K2R b Qkq f3 0 12
    perft: [31, 734, 23375]
    source: legwork only (fast and reference generators)
  - name: cylinder castling queenside by White, castling kingside by White
    variant: cylinder
    fen: 2kr2nr/p2p1p2/3p2P1/2p4p/1p2P2N/Pb6/1PPBBPP1/R3K2R w KQ - 0 18
    perft: [49, 1251]
    source: legwork only (fast and reference generators)
  - name: cylinder promotion to Bishop, promotion to Knight
    variant: cylinder
    fen: r3k1nr/1P3ppp/2p5/5q2/1b4P1/2N5/P1P1PP2/2K2BNR w kq - 1 14
    perft: [41, 1814]
    source: legwork only (fast and reference generators)
  - name: cylinder forbidden castling, check by Pawn
    variant: cylinder
    fen: 4k2r/8/np3n2/2B2p1p/1P2p3/K1P3P1/5P1P/5R2 b k - 0 26
    perft: [28, 629, 17514]
    source: legwork only (fast and reference generators)
  - name: cylinder pin, capture by King
    variant: cylinder
    fen: 1r1qkbnr/pp2Bppp/n1pp4/N7/1P4b1/5P2/P1PPP2P/RN1QKB1R b KQk - 0 6
    perft: [37, 1130, 41307]
    source: legwork only (fast and reference generators)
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
  - name: griffon-aanca forbidden en passant, en passant by Pawn
    variant: griffon-aanca
    fen: 8/5p1n/2k5/8/2pPp3/7N/1P2P3/2BG2K1 b - d3 0 33
    perft: [15, 294, 3746]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca check by castling, castling queenside by White
    variant: griffon-aanca
    fen: 3r3B/G1nk1p1p/4p1p1/1b6/8/1PP2PP1/P4N1P/R3K2R w KQ - 1 22
    perft: [33, 733, 25374]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca double check, discovered check
    variant: griffon-aanca
    fen: r3k3/1bpg4/p7/1pa1Pp1p/4P3/5APP/PP2NP2/2KR1B1R b q - 1 17
    perft: [39, 991, 34314]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca castling kingside by White, capture of a castling piece
    variant: griffon-aanca
    fen: r2gk1nr/p1pppAb1/b6p/1p6/1P6/7N/P1PPPPBP/R1BGK2R w KQkq - 1 6
    perft: [37, 643, 23242]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca promotion to Griffon, castling kingside by Black
    variant: griffon-aanca
    fen: rabgk2r/2ppp1bp/8/1p3p2/1B3P2/P6N/2p1PK2/2RG1R2 b kq - 1 13
    perft: [37, 689, 25388]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca check by Pawn, check by Knight
    variant: griffon-aanca
    fen: r1b2b1r/3pn3/1pp1p2p/P5p1/2k1N3/4PP2/P2P2KP/RABR4 w - - 0 20
    perft: [36, 738, 25324]
    source: legwork only (fast and reference generators)
  - name: griffon-aanca capture by King, answer to a check
    variant: griffon-aanca
    fen: r2gkb1r/1ppapBpp/p4p1n/8/8/4P2P/PPPP1P1P/RABGK2R b kq - 2 8
    perft: [2, 34, 962, 18600]
    source: legwork only (fast and reference generators)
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
  - name: crooked-bishop check by castling, en passant by Pawn
    variant: crooked-bishop
    fen: r1n1k2r/8/1p2p2p/8/P3Z1Pp/3R4/5K2/RN6 b kq g3 0 23
    perft: [19, 601, 11899]
    source: legwork only (fast and reference generators)
  - name: crooked-bishop double check, discovered check
    variant: crooked-bishop
    fen: rnz1kzn1/pp2pN2/2r3Q1/2pp4/4P3/N5PP/PqPP1PZ1/R1Z1K1R1 w Qq - 0 12
    perft: [46, 1683]
    source: legwork only (fast and reference generators)
  - name: crooked-bishop castling queenside by White, capture of a castling piece
    variant: crooked-bishop
    fen: rn1qk1nr/3p1p1p/pp2Z3/1Np3p1/3Q4/4P3/PPPZ2PP/R3K1NR w KQkq - 0 10
    perft: [59, 1083]
    source: legwork only (fast and reference generators)
  - name: crooked-bishop castling queenside by Black, forbidden castling
    variant: crooked-bishop
    fen: r3k2r/3Nn2p/4p1p1/p1p3q1/8/8/7P/K5R1 b kq - 1 29
    perft: [36, 671, 23614]
    source: legwork only (fast and reference generators)
  - name: crooked-bishop castling kingside by White, capture by Knight
    variant: crooked-bishop
    fen: r1z4r/1p1pn1k1/n5pp/P3p2P/8/2p1pP2/2P1N1P1/R1Z1K2R w KQ - 0 19
    perft: [24, 658, 16602]
    source: legwork only (fast and reference generators)
  - name: crooked-bishop promotion to Queen, answer to a check
    variant: crooked-bishop
    fen: 5z2/6pr/1P4k1/p6p/P6P/8/2K4p/6RR b - - 2 41
    perft: [5, 97, 1730, 33305]
    source: legwork only (fast and reference generators)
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
  - name: lion-chess check by castling, castling kingside by White
    variant: lion-chess
    fen: r1b2b1r/p2ppk1p/8/2n5/1P6/7N/P1qP2B1/R1B1K2R w KQ - 0 14
    perft: [27, 954, 23473]
    source: legwork only (fast and reference generators)
  - name: lion-chess double check, discovered check
    variant: lion-chess
    fen: 8/6k1/2b4q/4Pp2/8/8/1rp1K2R/8 b - - 0 36
    perft: [45, 468, 18361]
    source: legwork only (fast and reference generators)
  - name: lion-chess en passant by Pawn, castling queenside by Black
    variant: lion-chess
    fen: r3k1nr/l6p/b7/p1p1N3/1p3Pp1/8/P1PPP1PP/2L1KB1R b Kkq f3 0 18
    perft: [31, 1023, 32973]
    source: legwork only (fast and reference generators)
  - name: lion-chess castling queenside by White, capture of a castling piece
    variant: lion-chess
    fen: r3kb1r/pbqppn2/Lp3p2/6pp/7P/2PPPN2/1P1Q1PP1/R3KB1R w KQkq - 3 15
    perft: [67, 2325]
    source: legwork only (fast and reference generators)
  - name: lion-chess castling kingside by Black, forbidden castling
    variant: lion-chess
    fen: r3k2r/2pqbpp1/Bp6/3n3b/2P2l2/1P6/PL1P3P/R1BQ2K1 b kq - 0 17
    perft: [70, 1870]
    source: legwork only (fast and reference generators)
  - name: lion-chess check by Pawn, pin
    variant: lion-chess
    fen: 8/1p3nP1/3pk3/8/3P2b1/8/r3P3/3K4 w - - 1 31
    perft: [7, 168, 1635, 38242]
    source: legwork only (fast and reference generators)
  - name: lion-chess capture by King, answer to a check
    variant: lion-chess
    fen: rlb1k2r/p1pp1p1p/4pp1n/1p6/P7/3P4/1PPbPPP1/RL1QKB1R w kq - 1 10
    perft: [3, 84, 3014]
    source: legwork only (fast and reference generators)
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
  - name: grande-acedrex promotion to Griffon
    variant: grande-acedrex
    fen: 12/5P6/1k10/9p2/12/9P1p/7P4/12/2p8p/5p6/12/11K w - - 1 89
    perft: [6, 74, 812, 8520]
    source: legwork only (fast and reference generators)
  - name: grande-acedrex double check, discovered check
    variant: grande-acedrex
    fen: r1ug8/3c1k5r/11c/pp4gppplp/3plp6/2p3p5/12/2P1P1K1P3/PP1P6P1/1AR3L5/7L4/R1U9 b - - 11 38
    perft: [70, 3391]
    source: legwork only (fast and reference generators)
  - name: grande-acedrex check by Pawn, capture by King
    variant: grande-acedrex
    fen: r3c6r/7l4/5u1k4/ppppp2pUp1p/4lap4c/3g8/5K1P4/9P1P/PPPPPP1PP1P1/2C9/1R4C4U/1L1G4G2R b - - 3 23
    perft: [82, 3681]
    source: legwork only (fast and reference generators)
  - name: grande-acedrex pin, check by Rook
    variant: grande-acedrex
    fen: 5k2g1R1/r11/12/p1pp2pp1p2/1p3p3g2/12/l11/c1P5a3/1P1PPPcP1PP1/4C7/7K4/1RU1L7 w - - 0 35
    perft: [41, 3042]
    source: legwork only (fast and reference generators)
  - name: grande-acedrex answer to a check, check by Unicorn
    variant: grande-acedrex
    fen: r4k5r/u11/12/C1pUppp4p/12/12/12/6P3PP/PP5P4/10K1/8g3/1L10 b - - 0 51
    perft: [4, 149, 5301]
    source: legwork only (fast and reference generators)
