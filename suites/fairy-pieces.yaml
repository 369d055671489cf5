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
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: falcon double check, discovered check
    variant: falcon
    fen: 3fq5/p1Fpppk3/n5p2b/4F3p1/1PP7/6P1Qf/PB1P1nKP2/RN8 w - - 5 22
    perft: [31, 730, 26174]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: falcon en passant by Pawn, castling kingside by White
    variant: falcon
    fen: r1b2k1b1r/p2pp1p1p1/10/1ppP6/3P2F1B1/4B5/PP3P1PPP/R4K3R w KQkq c6 0 20
    perft: [53, 1179]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: falcon promotion to Bishop, promotion to Falcon
    variant: falcon
    fen: 10/5Pk3/9p/6NP1P/P9/10/9K/10 w - - 3 64
    perft: [19, 82, 1469, 5911]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: falcon castling kingside by Black, capture of a castling piece
    variant: falcon
    fen: r1bf1k3r/p1p2pp1b1/n1p7/9P/1P2P4P/P2qN5/4NP4/f4KF2R b Kkq - 1 26
    perft: [56, 1290]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: falcon forbidden castling, answer to a check
    variant: falcon
    fen: rn3k3r/1p2qp1ppp/2Fpp5/1b4p1f1/Pp4P1n1/1Pb2P3P/2P1P1BP2/f4KF1NR b Kkq - 1 17
    perft: [8, 151, 7992]
    source: Jocly 0.9.13 with its own definition, with each move counted once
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
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder double check, castling kingside by Black
    variant: cylinder
    fen: r1bnk2r/Qppp1ppp/8/p3p3/3PP1P1/1P6/P1P2P2/qN2K1b1 b kq - 0 10
    perft: [40, 891, 35658]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder castling queenside by Black, en passant by Pawn
    variant: cylinder
    fen: r3kbnr/pp1np3/2p3p1/8/1N2PPpP/8/PP1P4/R1B1K2R b Qkq f3 0 12
    perft: [31, 734, 23375]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder castling queenside by White, castling kingside by White
    variant: cylinder
    fen: 2kr2nr/p2p1p2/3p2P1/2p4p/1p2P2N/Pb6/1PPBBPP1/R3K2R w KQ - 0 18
    perft: [49, 1251]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder promotion to Bishop, promotion to Knight
    variant: cylinder
    fen: r3k1nr/1P3ppp/2p5/5q2/1b4P1/2N5/P1P1PP2/2K2BNR w kq - 1 14
    perft: [41, 1814]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder forbidden castling, check by Pawn
    variant: cylinder
    fen: 4k2r/8/np3n2/2B2p1p/1P2p3/K1P3P1/5P1P/5R2 b k - 0 26
    perft: [28, 629, 17514]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: cylinder pin, capture by King
    variant: cylinder
    fen: 1r1qkbnr/pp2Bppp/n1pp4/N7/1P4b1/5P2/P1PPP2P/RN1QKB1R b KQk - 0 6
    perft: [37, 1130, 41307]
    source: Jocly 0.9.13 with its own definition, with each move counted once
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
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca check by castling, castling queenside by White
    variant: griffon-aanca
    fen: 3r3B/G1nk1p1p/4p1p1/1b6/8/1PP2PP1/P4N1P/R3K2R w KQ - 1 22
    perft: [33, 733, 25374]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca double check, discovered check
    variant: griffon-aanca
    fen: r3k3/1bpg4/p7/1pa1Pp1p/4P3/5APP/PP2NP2/2KR1B1R b q - 1 17
    perft: [39, 991, 34314]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca castling kingside by White, capture of a castling piece
    variant: griffon-aanca
    fen: r2gk1nr/p1pppAb1/b6p/1p6/1P6/7N/P1PPPPBP/R1BGK2R w KQkq - 1 6
    perft: [37, 643, 23242]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca promotion to Griffon, castling kingside by Black
    variant: griffon-aanca
    fen: rabgk2r/2ppp1bp/8/1p3p2/1B3P2/P6N/2p1PK2/2RG1R2 b kq - 1 13
    perft: [37, 689, 25388]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca check by Pawn, check by Knight
    variant: griffon-aanca
    fen: r1b2b1r/3pn3/1pp1p2p/P5p1/2k1N3/4PP2/P2P2KP/RABR4 w - - 0 20
    perft: [36, 738, 25324]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: griffon-aanca capture by King, answer to a check
    variant: griffon-aanca
    fen: r2gkb1r/1ppapBpp/p4p1n/8/8/4P2P/PPPP1P1P/RABGK2R b kq - 2 8
    perft: [2, 34, 962, 18600]
    source: Jocly 0.9.13 with its own definition, with each move counted once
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
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: crooked-bishop double check, discovered check
    variant: crooked-bishop
    fen: rnz1kzn1/pp2pN2/2r3Q1/2pp4/4P3/N5PP/PqPP1PZ1/R1Z1K1R1 w Qq - 0 12
    perft: [46, 1683]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: crooked-bishop castling queenside by White, capture of a castling piece
    variant: crooked-bishop
    fen: rn1qk1nr/3p1p1p/pp2Z3/1Np3p1/3Q4/4P3/PPPZ2PP/R3K1NR w KQkq - 0 10
    perft: [59, 1083]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: crooked-bishop castling queenside by Black, forbidden castling
    variant: crooked-bishop
    fen: r3k2r/3Nn2p/4p1p1/p1p3q1/8/8/7P/K5R1 b kq - 1 29
    perft: [36, 671, 23614]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: crooked-bishop castling kingside by White, capture by Knight
    variant: crooked-bishop
    fen: r1z4r/1p1pn1k1/n5pp/P3p2P/8/2p1pP2/2P1N1P1/R1Z1K2R w KQ - 0 19
    perft: [24, 658, 16602]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: crooked-bishop promotion to Queen, answer to a check
    variant: crooked-bishop
    fen: 5z2/6pr/1P4k1/p6p/P6P/8/2K4p/6RR b - - 2 41
    perft: [5, 97, 1730, 33305]
    source: Jocly 0.9.13 with its own definition, with each move counted once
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
    source: SjaakII 1.4.1 with its own definition
  - name: lion-chess double check, discovered check
    variant: lion-chess
    fen: 8/6k1/2b4q/4Pp2/8/8/1rp1K2R/8 b - - 0 36
    perft: [45, 468, 18361]
    source: SjaakII 1.4.1 with its own definition
  - name: lion-chess en passant by Pawn, castling queenside by Black
    variant: lion-chess
    fen: r3k1nr/l6p/b7/p1p1N3/1p3Pp1/8/P1PPP1PP/2L1KB1R b Kkq f3 0 18
    perft: [31, 1023, 32973]
    source: SjaakII 1.4.1 with its own definition
  - name: lion-chess castling queenside by White, capture of a castling piece
    variant: lion-chess
    fen: r3kb1r/pbqppn2/Lp3p2/6pp/7P/2PPPN2/1P1Q1PP1/R3KB1R w KQkq - 3 15
    perft: [67, 2325]
    source: SjaakII 1.4.1 with its own definition
  - name: lion-chess castling kingside by Black, forbidden castling
    variant: lion-chess
    fen: r3k2r/2pqbpp1/Bp6/3n3b/2P2l2/1P6/PL1P3P/R1BQ2K1 b kq - 0 17
    perft: [70, 1870]
    source: SjaakII 1.4.1 with its own definition (to depth 1); deeper, legwork only
  - name: lion-chess check by Pawn, pin
    variant: lion-chess
    fen: 8/1p3nP1/3pk3/8/3P2b1/8/r3P3/3K4 w - - 1 31
    perft: [7, 168, 1635, 38242]
    source: SjaakII 1.4.1 with its own definition
  - name: lion-chess capture by King, answer to a check
    variant: lion-chess
    fen: rlb1k2r/p1pp1p1p/4pp1n/1p6/P7/3P4/1PPbPPP1/RL1QKB1R w kq - 1 10
    perft: [3, 84, 3014]
    source: SjaakII 1.4.1 with its own definition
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
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: grande-acedrex double check, discovered check
    variant: grande-acedrex
    fen: r1ug8/3c1k5r/11c/pp4gppplp/3plp6/2p3p5/12/2P1P1K1P3/PP1P6P1/1AR3L5/7L4/R1U9 b - - 11 38
    perft: [70, 3391]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: grande-acedrex check by Pawn, capture by King
    variant: grande-acedrex
    fen: r3c6r/7l4/5u1k4/ppppp2pUp1p/4lap4c/3g8/5K1P4/9P1P/PPPPPP1PP1P1/2C9/1R4C4U/1L1G4G2R b - - 3 23
    perft: [82, 3681]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: grande-acedrex pin, check by Rook
    variant: grande-acedrex
    fen: 5k2g1R1/r11/12/p1pp2pp1p2/1p3p3g2/12/l11/c1P5a3/1P1PPPcP1PP1/4C7/7K4/1RU1L7 w - - 0 35
    perft: [41, 3042]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: grande-acedrex answer to a check, check by Unicorn
    variant: grande-acedrex
    fen: r4k5r/u11/12/C1pUppp4p/12/12/12/6P3PP/PP5P4/10K1/8g3/1L10 b - - 0 51
    perft: [4, 149, 5301]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "falcon: promotion along a pin", variant: falcon, fen: 10/10/2q7/2k4p2/1b4f3/5N4/bfN1Ppn3/4RKB3 b - - 1 1, perft: [68, 1302], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant off a pin while in check", variant: falcon, fen: 10/4r1Q3/10/3k6/3pP5/10/p4R4/3RK5 b - e3 0 1, perft: [7, 278, 4812], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant discovers a check", variant: falcon, fen: 10/10/10/2K3k3/1pPp6/10/5q4/10 b - c3 0 1, perft: [35, 205], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: double step gives check", variant: falcon, fen: 10/1B1Kpr4/10/8b1/4Ppk2p/10/10/10 b - e3 0 1, perft: [26, 302], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: Rook move along a pin", variant: falcon, fen: 10/10/2q1k5/7p2/1b2r3f1/2b7/bf8/4RK4 b - - 1 1, perft: [59, 439], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: Knight move along a pin", variant: falcon, fen: 1F1F3Q2/3nk1p2R/10/10/1K8/10/2f7/10 b - - 0 1, perft: [11, 417], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant keeps the king shielded", variant: falcon, fen: 9k/10/K9/10/8pP/10/10/9Q b - j3 0 1, perft: [5, 119, 608], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: promotion takes the checker", variant: falcon, fen: 10/10/2q1k5/7p2/1b8/10/bf3p4/4RK4 b - - 1 1, perft: [16, 113, 5167], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant on the a-file", variant: falcon, fen: r4k3r/10/10/pP2P5/10/10/10/R4K4 w Qkq a6 0 2, perft: [17, 402], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant off a pin on a diagonal", variant: falcon, fen: 10/6Q3/10/10/3pP5/1K8/p9/k9 b - e3 0 1, perft: [1, 29, 225], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling, an enemy in king's path", variant: falcon, fen: r4k3r/10/10/10/10/10/10/R3bK4 w Qkq - 0 1, perft: [15, 474], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant takes the checker", variant: falcon, fen: 10/10/10/2P2K1k2/r4pP3/4p5/10/10 b - g3 0 1, perft: [6, 36, 709], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant along a pin", variant: falcon, fen: 10/3K6/6Q3/4pP4/4R5/1p5q2/2k7/10 w - e6 0 2, perft: [45, 1222], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant exposes the king on a rank", variant: falcon, fen: 10/10/6Q3/2K1pP2q1/10/10/2k7/10 w - e6 0 2, perft: [31, 812], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling through Rook's check", variant: falcon, fen: r4k3r/10/10/10/10/10/10/3RbK4 b kq - 1 1, perft: [36, 508], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: en passant leaves the king in check", variant: falcon, fen: 3K6/10/10/q1pPb5/3k6/10/10/10 w - c6 0 2, perft: [4, 128, 614], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling, an enemy on partner's target", variant: falcon, fen: r2F1k3r/10/10/10/10/10/10/5K3R b Kkq - 0 1, perft: [25, 517], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: legal en passant on the king's rank", variant: falcon, fen: 10/6k3/2P2b4/K1PpP1r3/8b1/10/10/10 w - d6 0 2, perft: [10, 285, 2284], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling, an enemy in partner's path", variant: falcon, fen: r4k3r/6R3/10/2b3Pp2/6F3/6N3/8F1/Rn3K4 w Qkq h6 0 2, perft: [46, 1531], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: double step along a pin", variant: falcon, fen: 1q8/10/10/q1p1b5/3k6/10/1P8/1K8 w - - 0 2, perft: [4, 187, 806], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: promotion off a pin while in check", variant: falcon, fen: 10/10/2q7/7p2/1b8/4k5/bf3p4/4RKQ3 b - - 1 1, perft: [7, 159, 6871], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling through Pawn's check", variant: falcon, fen: r4k3r/10/10/10/10/10/nr4f1p1/Rn1b1K3R w KQkq - 0 1, perft: [14, 839], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: King capture out of double check", variant: falcon, fen: 10/1K7k/2b7/10/1r5p2/10/10/10 w - - 1 2, perft: [5, 139, 423], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: promotion on the a-file", variant: falcon, fen: 10/10/8k1/10/3pP5/1K8/p9/10 b - e3 0 1, perft: [15, 108, 1452], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling through Knight's check", variant: falcon, fen: 8k1/10/10/10/8b1/4P4p/6F2n/R4K3R w KQ - 0 1, perft: [21, 270], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: capture of a castling partner", variant: falcon, fen: r4k3r/10/10/10/10/p3B5/10/5K3R w Kkq - 0 1, perft: [29, 637], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: promotion takes a castling partner", variant: falcon, fen: r4k3r/10/4B5/10/10/10/8p1/R4K3R b KQkq - 0 1, perft: [34, 1029], source: Jocly 0.9.13 with its own definition}
  - {name: "falcon: castling partner moves away", variant: falcon, fen: 5k3r/2K7/10/10/10/10/10/10 b k - 0 1, perft: [16, 107, 1974], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: promotion off a pin on a rank", variant: cylinder, fen: Rr6/PK4Br/7Q/2p1P1r1/5k2/8/1b3P2/8 w - - 0 2, perft: [5, 116, 3408], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: promotion takes the checker", variant: cylinder, fen: Rr6/PK5P/7Q/2p1P1r1/5k2/8/1b3P2/8 w - - 0 2, perft: [9, 151, 6062], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant discovers a check", variant: cylinder, fen: 3r4/8/p5q1/4R1P1/1kPp4/4n3/3K4/4N3 b - c3 0 1, perft: [47, 777], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: promotion off a pin on a diagonal", variant: cylinder, fen: 7Q/8/8/4b1PR/8/2k5/1p2K2P/B7 b - - 1 1, perft: [12, 427], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant off a pin on a bent line", variant: cylinder, fen: 3bk2r/8/8/P5Pp/8/8/7R/4K2R w Kk h6 0 2, perft: [24, 435], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant keeps the king shielded", variant: cylinder, fen: 8/8/R7/8/P4K1p/8/8/k7 b - a3 0 1, perft: [7, 129, 892], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: castling through Rook's check", variant: cylinder, fen: r3k2r/8/8/5P2/8/8/8/3RK3 b kq - 1 1, perft: [23, 379], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant off a pin on a file", variant: cylinder, fen: 1B6/8/5q2/4pPP1/8/1p6/3kPK2/8 w - e6 0 2, perft: [14, 254], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: castling through Pawn's check", variant: cylinder, fen: r3k3/2P5/2R5/8/2Q5/8/8/R3K1bR b KQq - 0 1, perft: [29, 1395], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant off a pin on a diagonal", variant: cylinder, fen: 8/5R2/3K4/1pP5/1q6/8/8/1k6 w - b6 0 2, perft: [21, 497], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant takes the checker", variant: cylinder, fen: 8/8/2k3n1/P6p/2B3K1/8/5b2/8 w - h6 0 2, perft: [6, 151, 2642], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant by either of two pieces", variant: cylinder, fen: 8/6n1/B5K1/8/pPp1k3/8/8/8 b - b3 0 1, perft: [16, 267], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant along a pin", variant: cylinder, fen: 8/5k2/8/8/1Ppb2K1/8/B7/8 b - b3 0 1, perft: [22, 285], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: en passant exposes the king on a rank", variant: cylinder, fen: 8/8/8/7K/1qk2PpR/6r1/P3q2Q/8 b - f3 0 1, perft: [35, 601], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: legal en passant on the king's rank", variant: cylinder, fen: 8/8/8/8/kPpbQ1K1/8/B2rn3/8 b - b3 0 1, perft: [28, 857], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: castling gives check", variant: cylinder, fen: 3k3r/8/1P6/8/8/8/8/R3KR1R w KQ - 1 2, perft: [32, 445], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: promotion on the h-file", variant: cylinder, fen: 1Q6/7P/3K4/2p1P3/8/5k2/5P2/8 w - - 1 2, perft: [34, 175], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: castling after a check is over", variant: cylinder, fen: r3k2R/8/q7/8/8/8/8/4K3 b q - 1 1, perft: [5, 62, 2082], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion off a pin on a rank", variant: griffon-aanca, fen: 8/2rP2K1/3P1p2/1R2pPk1/3P4/b1b5/4N3/8 w - e6 0 2, perft: [25, 590], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion along a pin", variant: griffon-aanca, fen: 5b2/6P1/7K/8/8/1k6/8/8 w - - 0 1, perft: [5, 64, 599], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: double step out of double check", variant: griffon-aanca, fen: 8/p7/8/1Pg1bN2/krr4K/5R2/3P4/1R4a1 w - - 1 2, perft: [5, 243, 5909], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant off a pin while in check", variant: griffon-aanca, fen: 7K/8/7P/k1r5/pP6/R7/5G2/8 b - b3 0 1, perft: [4, 153, 2371], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: move off a pin while in check", variant: griffon-aanca, fen: 8/7r/8/5PpR/7K/8/k7/8 w - g6 0 2, perft: [5, 77, 871], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: double step stops one of two checks", variant: griffon-aanca, fen: 5k2/p7/8/1P2bN2/2r2K2/5R2/3P4/1R4a1 w - - 1 2, perft: [3, 104, 2549], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling, an enemy on king's target", variant: griffon-aanca, fen: r3k1Nr/8/8/8/8/8/6p1/2R1K2R b Kkq - 1 1, perft: [24, 551], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant along a pin", variant: griffon-aanca, fen: 8/7b/4n2k/5Pp1/4K3/4N3/3B4/8 w - g6 0 2, perft: [17, 204], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant by either of two pieces", variant: griffon-aanca, fen: r3k3/8/8/5PpP/8/8/2P5/R3K2R w KQq g6 0 2, perft: [28, 428], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant exposes the king on a rank", variant: griffon-aanca, fen: 4k3/2r5/3P4/3rpP1K/3P4/b7/8/8 w - e6 0 2, perft: [9, 238, 1884], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling, an enemy in Rook's path", variant: griffon-aanca, fen: rA2k2r/8/8/8/8/8/7P/R3K2R b KQkq - 0 1, perft: [21, 651], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant keeps the king shielded", variant: griffon-aanca, fen: 6r1/8/8/4kPpR/8/8/6K1/8 w - g6 0 2, perft: [18, 287], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant off a pin on a diagonal", variant: griffon-aanca, fen: 8/7K/3P4/3kpP2/3Pb3/b7/1r6/8 w - e6 0 2, perft: [7, 205, 1538], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling through Pawn's check", variant: griffon-aanca, fen: r3k2r/4P3/8/8/8/8/2p5/R2N1K2 b kq - 1 1, perft: [24, 360], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: legal en passant on the king's rank", variant: griffon-aanca, fen: 4k3/8/3P4/3rpPNK/3P1g2/b7/4r1b1/8 w - e6 0 2, perft: [8, 258, 2208], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion stops one of two checks", variant: griffon-aanca, fen: 8/8/8/4p3/8/1K6/5BpG/4k3 b - - 1 1, perft: [3, 91, 395], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion blocks a check", variant: griffon-aanca, fen: 8/8/8/2B1p3/8/1K6/6pG/4k3 b - - 1 1, perft: [3, 97, 571], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion off a pin while in check", variant: griffon-aanca, fen: 8/8/8/4p3/8/1K5B/5BpG/5k2 b - - 1 1, perft: [2, 71, 307], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion takes the checker", variant: griffon-aanca, fen: r3kr2/4P3/8/8/8/8/2p5/R2N1K2 w q - 2 2, perft: [6, 134, 2234], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant leaves the king in check", variant: griffon-aanca, fen: 8/2r4K/3P4/3kpP2/3P4/b7/8/8 w - e6 0 2, perft: [6, 142, 936], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling through Knight's check", variant: griffon-aanca, fen: 1A2k2r/3N4/8/8/8/8/7P/R3K2R b KQk - 0 1, perft: [11, 374], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion discovers a check", variant: griffon-aanca, fen: 3R1G2/1k1bp3/1P6/3b4/8/3NK3/2GAp3/5g1B b - - 2 2, perft: [27, 928], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: en passant on the h-file", variant: griffon-aanca, fen: 8/5K2/8/6Pp/7A/6k1/8/8 w - h6 0 2, perft: [22, 102, 2052], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: capture of a castling Rook", variant: griffon-aanca, fen: r3k3/8/8/8/5P2/1G6/8/R3K3 w Qq - 0 1, perft: [37, 418], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: promotion takes a castling Rook", variant: griffon-aanca, fen: r3k3/8/6N1/8/8/8/1p6/R3K2R b KQq - 0 1, perft: [16, 425], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: Rook moves and returns", variant: griffon-aanca, fen: 8/8/8/8/8/3k4/8/4K2R w K - 1 2, perft: [13, 74, 1208, 7264, 129141], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling after a spare Rook moves", variant: griffon-aanca, fen: R7/3k4/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 154, 4574], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: castling after a check is over", variant: griffon-aanca, fen: R3k2r/8/8/8/8/2g5/8/4K3 b k - 0 1, perft: [5, 63, 1989], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant off a pin while in check", variant: crooked-bishop, fen: 1r6/3Z4/p7/1PpP4/1K6/3k4/8/8 w - c6 0 2, perft: [6, 102, 1655], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant off a pin on a bent line", variant: crooked-bishop, fen: 8/4qpK1/2k5/6P1/1Ppp4/2qZ4/8/8 b - b3 0 1, perft: [36, 631], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion off a pin on a bent line", variant: crooked-bishop, fen: 8/8/KZ6/1P5p/8/8/1p6/k5R1 b - - 1 2, perft: [1, 33, 124], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: move off a pin while in check", variant: crooked-bishop, fen: 6q1/3p4/4R3/3Kq3/k7/n7/8/8 w - - 0 2, perft: [1, 28, 317], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant keeps the king shielded", variant: crooked-bishop, fen: 7K/1Q1z1r2/6k1/6Pp/8/4QnR1/1p5r/8 w - h6 0 2, perft: [44, 1286], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant along a pin", variant: crooked-bishop, fen: 8/8/4K1Q1/8/2pPp3/4r3/8/1k6 b - d3 0 1, perft: [17, 385], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion along a pin", variant: crooked-bishop, fen: 4q3/3P4/2K5/8/8/6k1/8/8 w - - 0 1, perft: [8, 190, 1372], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling, an enemy on king's target", variant: crooked-bishop, fen: r3k1Zr/5N2/8/8/8/8/1p1n4/R3K2R b KQkq - 0 1, perft: [29, 798], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant exposes the king on a rank", variant: crooked-bishop, fen: 8/2p5/3P4/k1rPp2K/8/8/1Q6/8 w - e6 0 2, perft: [27, 267], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling through Queen's check", variant: crooked-bishop, fen: r3k3/1n6/8/2Pp4/8/7q/8/4K2R w Kq d6 0 2, perft: [10, 393], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: legal en passant on the king's rank", variant: crooked-bishop, fen: 8/8/4K1Q1/8/k1pPp1Z1/4r3/8/8 b - d3 0 1, perft: [17, 450], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: move out of double check", variant: crooked-bishop, fen: K7/8/zp6/r1Pq2R1/3k4/8/2Z5/8 w - - 0 2, perft: [3, 129, 2552], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant off a pin on a rank", variant: crooked-bishop, fen: 8/P7/4R3/2KpP1z1/k7/n7/8/q7 w - d6 0 2, perft: [14, 375], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant exposes the king on a file", variant: crooked-bishop, fen: 2z5/8/8/kpPQ2Z1/2K5/8/p7/5n2 w - b6 0 2, perft: [4, 69, 2185], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion off a pin on a file", variant: crooked-bishop, fen: 7Q/K7/1Q6/1P4Pp/8/Z5R1/1p6/k7 b - - 1 2, perft: [3, 163, 636], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion off a pin on a rank", variant: crooked-bishop, fen: 7Q/8/K7/1P4Pp/3q4/8/Rp1k3P/6R1 b - - 1 2, perft: [29, 868], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion discovers a check", variant: crooked-bishop, fen: 8/1k1P2Q1/4p3/8/8/8/6K1/8 w - - 0 1, perft: [26, 181], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: King capture along the line of a check", variant: crooked-bishop, fen: 8/8/1P6/k5Z1/2K5/8/p7/5n2 b - - 0 2, perft: [2, 48, 330], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant on the a-file", variant: crooked-bishop, fen: r3k3/5N2/8/pP1P4/8/8/1Q6/4K2R w Kq a6 0 2, perft: [43, 386], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant off a pin on a diagonal", variant: crooked-bishop, fen: 7K/P7/4R3/3pP3/k7/n7/8/q7 w - d6 0 2, perft: [13, 234], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant leaves the king in check", variant: crooked-bishop, fen: K7/8/8/1pPq2R1/3k4/8/2Z5/8 w - b6 0 2, perft: [5, 80, 1938], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling with the Rook attacked", variant: crooked-bishop, fen: r3k2r/8/5p2/8/8/8/8/R3K2R b KQkq - 0 1, perft: [27, 600], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: capture of a castling Rook", variant: crooked-bishop, fen: r3k2r/5N2/5pz1/8/8/8/8/R3K2R w KQkq - 1 2, perft: [30, 1065], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: Rook moves and returns", variant: crooked-bishop, fen: 8/8/8/8/6k1/8/p7/R3K3 w Q - 0 1, perft: [10, 82, 1092, 7523, 114360], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling after a spare Rook moves", variant: crooked-bishop, fen: r7/3k4/8/8/8/8/7R/4K2R w K - 1 2, perft: [21, 417, 9744], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling after a check is over", variant: crooked-bishop, fen: 4k3/8/5p2/8/8/1N6/8/r3K2R w K - 0 2, perft: [5, 81, 1665], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: Crooked Bishop near the edge", variant: crooked-bishop, fen: 8/3Z2K1/8/3P4/4pP2/7z/2k5/8 b - f3 0 1, perft: [20, 363], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: Crooked Bishop near the edge 2", variant: crooked-bishop, fen: r1r1k3/8/8/z7/8/8/8/R3K2R b KQq - 0 1, perft: [33, 584], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: Crooked Bishop near the edge 3", variant: crooked-bishop, fen: 8/4k1K1/7P/8/2z3Pp/8/2p5/8 b - g3 0 1, perft: [21, 119, 2778], source: Jocly 0.9.13 with its own definition}
  - {name: "lion-chess: King capture into check by a pinned piece", variant: lion-chess, fen: 4n2Q/4r3/5q2/5PpP/5K2/2k5/8/5Q2 w - g6 0 2, perft: [4, 106, 2904], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: promotion along a pin", variant: lion-chess, fen: 2b5/RP6/K7/8/1k6/8/8/8 w - - 0 1, perft: [6, 39, 632], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant discovers a check", variant: lion-chess, fen: 4n3/4rk1K/8/5PpP/8/8/8/5Q2 w - g6 0 2, perft: [23, 345], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: Lion move along a pin", variant: lion-chess, fen: r1R1k2r/3ln3/2Q5/8/1p2Q3/8/2P5/R3K2R b KQkq - 0 1, perft: [3, 199], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: move out of double check", variant: lion-chess, fen: 3lB1N1/Q4kpK/8/5P1P/8/4r3/8/5Q2 b - - 0 2, perft: [4, 168], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: Rook move along a pin", variant: lion-chess, fen: 8/8/8/3KRqrk/8/8/8/8 w - - 0 1, perft: [6, 155, 1950], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: castling through Pawn's check", variant: lion-chess, fen: r3k2r/2P1n3/8/8/1pP1Q3/8/8/R3K2R b KQkq c3 0 1, perft: [25, 1151], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: legal en passant on the king's rank", variant: lion-chess, fen: 8/8/8/8/R1KPp2k/8/5P2/8 b - d3 0 1, perft: [6, 105, 651], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant off a pin on a diagonal", variant: lion-chess, fen: 8/8/2k5/8/R1KPp3/5B2/5P2/8 b - d3 0 1, perft: [6, 119, 774], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant exposes the king on a rank", variant: lion-chess, fen: 8/8/8/8/R2Pp2k/4K3/5P2/8 b - d3 0 1, perft: [4, 62, 330], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant keeps the king shielded", variant: lion-chess, fen: 3k4/8/8/8/R1KPp3/5B2/5P2/3Q4 b - d3 0 1, perft: [8, 271, 1924], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant along a pin", variant: lion-chess, fen: 4k1K1/8/8/2pPp3/8/1q6/1q1P4/8 w - e6 0 2, perft: [6, 205, 1108], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: promotion off a pin on a rank", variant: lion-chess, fen: 6N1/QK1Prkpr/5n2/5P1P/8/8/8/5Q2 w - - 1 2, perft: [42, 846], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: promotion takes the checker", variant: lion-chess, fen: 8/8/2K5/3B4/1k2b3/2N5/p7/QR6 b - - 0 1, perft: [7, 169, 1717], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: promotion towards the a-file", variant: lion-chess, fen: r3k3/PP5P/8/2Ppp3/8/8/8/R3K2R w KQq d6 0 2, perft: [36, 329], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: en passant leaves the king in check", variant: lion-chess, fen: 8/4r2K/8/5PpP/2k5/8/8/8 w - g6 0 2, perft: [4, 92, 403], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: capture of a castling Rook", variant: lion-chess, fen: r3k1K1/1P6/8/5p2/8/8/8/8 w q - 0 2, perft: [11, 87, 776], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: Rook moves and returns", variant: lion-chess, fen: r3k3/8/8/8/8/7K/8/8 b q - 1 1, perft: [16, 75, 1345, 8057, 152370], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: castling after one Rook is taken", variant: lion-chess, fen: r3k2r/1P6/8/8/8/8/8/4K2R w Kkq - 0 1, perft: [23, 411], source: SjaakII 1.4.1 with its own definition}
  - {name: "lion-chess: castling after a spare Rook moves", variant: lion-chess, fen: r3k3/1K6/7r/8/8/8/8/8 b q - 0 2, perft: [29, 77, 2012], source: SjaakII 1.4.1 with its own definition}
  - {name: "grande-acedrex: move off a pin while in check", variant: grande-acedrex, fen: 9K2/8C2k/12/4U7/12/12/3c8/12/12/1A10/3R8/9r2 w - - 1 2, perft: [5, 172, 12662], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion along a pin", variant: grande-acedrex, fen: 12/12/12/9KC1/12/10G1/6k5/12/12/12/2p9/1C10 b - - 0 1, perft: [6, 153, 1247], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: Rook move along a pin", variant: grande-acedrex, fen: 12/8C3/12/4U5K1/12/12/12/6r4k/5A6/1A10/12/9r2 b - - 2 2, perft: [30, 2787], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: Lion move along a pin", variant: grande-acedrex, fen: 12/8C3/9K2/4U7/12/6U5/12/11k/12/1A10/9L2/9r2 w - - 1 2, perft: [119, 1536], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: Griffon move along a pin", variant: grande-acedrex, fen: 12/12/12/12/12/5u5K/3a8/5a5k/A11/12/12/12 b - - 0 1, perft: [62, 823], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion off a pin on a file", variant: grande-acedrex, fen: 12/12/12/9KC1/12/2k7G1/12/12/12/12/2p9/1CR9 b - - 0 1, perft: [8, 280, 2409], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion off a pin on a rank", variant: grande-acedrex, fen: 12/12/12/9KC1/12/12/12/12/12/12/1k1p7R/2R2L6 b - - 0 2, perft: [3, 177, 963], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion on the a-file", variant: grande-acedrex, fen: 12/12/12/9KC1/12/12/12/3L8/4L7/12/1p1p6g1/R1u6k2 b - - 1 2, perft: [9, 374], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion takes the checker", variant: grande-acedrex, fen: 12/12/2k9/9KC1/12/12/12/3L8/12/12/3p3R2g1/2R2L6 b - - 0 2, perft: [7, 429], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: move out of double check", variant: grande-acedrex, fen: 12/12/8cu2/12/12/12/3a8/5a5k/A11/1K10/12/12 w - - 1 2, perft: [3, 244, 3752], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: Giraffe move along a pin", variant: grande-acedrex, fen: 12/12/2k9/9KC1/12/12/12/12/2L1G7/12/12/2u2L6 w - - 0 2, perft: [35, 625], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: King capture along the line of a check", variant: grande-acedrex, fen: 12/12/12/9K2/10u1/12/12/12/12/2k9/12/2u9 w - - 0 2, perft: [3, 141, 617], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: King capture out of double check", variant: grande-acedrex, fen: 12/7k4/2c9/12/12/12/12/12/12/12/7l1pK1/12 w - - 1 2, perft: [4, 130, 356], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: promotion off a pin on a bent line", variant: grande-acedrex, fen: 12/12/12/9KC1/10G1/10G1/6k5/12/12/12/2p9/UC10 b - - 0 1, perft: [4, 159, 839], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: rule 'promotion: 1'", variant: grande-acedrex, fen: 12/2k9/12/12/1p10/2p9/7p4/12/12/12/11p/1K10 w - - 0 1, perft: [5, 60, 337], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: rule 'promotion: 2'", variant: grande-acedrex, fen: 12/12/12/9KC1/12/10G1/6k5/12/12/12/2p9/1C10 b - - 0 1, perft: [6, 153, 1247], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: rule 'promotion: 3'", variant: grande-acedrex, fen: 12/12/12/9KC1/12/12/12/12/12/2k9/2p9/12 b - - 0 1, perft: [7, 125, 1029], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: j12 in rule 'promotion: 3: zone'", variant: grande-acedrex, fen: 12/7k4/2c9/12/12/12/12/7l4/12/12/9pK1/12 b - - 0 1, perft: [31, 180], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: rule 'promotion: 4'", variant: grande-acedrex, fen: 12/12/12/9KC1/12/12/12/12/12/12/3p8/2R2L3k2 b - - 0 2, perft: [5, 166, 1264], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: rule 'promotion: 5'", variant: grande-acedrex, fen: 12/12/12/12/10U1/12/12/12/12/12/r6p3K/3k8 w - - 0 1, perft: [27, 396, 10609], source: Jocly 0.9.13 with its own definition}
  - {name: "grande-acedrex: g12 in rule 'promotion: 6: zone'", variant: grande-acedrex, fen: 12/2k3P5/12/12/12/12/K11/12/3P8/2A9/12/12 w - - 0 1, perft: [30, 192], source: Jocly 0.9.13 with its own definition}
  - {name: "cylinder: taken castling Rook is replaced", variant: cylinder, fen: 4k2r/8/8/8/8/8/8/1R2K2R b Kk - 0 1, perft: [19, 439, 7224, 190307], source: Jocly 0.9.13 with its own definition}
  - {name: "griffon-aanca: Aanca move along a pin", variant: griffon-aanca, fen: r2ak3/G7/8/8/8/8/7P/R3K2R b KQq - 0 1, perft: [8, 253, 4423], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: double step off a pin on a bent line", variant: crooked-bishop, fen: 3k4/4p1Z1/7n/8/1K6/8/8/8 b - - 0 1, perft: [8, 152, 1551], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: promotion stops one of two checks", variant: crooked-bishop, fen: 8/6K1/5Q2/6P1/1Ppp4/Z1q1z3/2p4Z/k7 b - b3 0 1, perft: [3, 117, 2206], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: en passant exposes the king on a bent line", variant: crooked-bishop, fen: z7/8/3P4/1pP5/8/1K6/5k2/8 w - b6 0 2, perft: [8, 131, 996], source: Jocly 0.9.13 with its own definition}
  - {name: "crooked-bishop: castling through check on the rank", variant: crooked-bishop, fen: r3k2r/5N2/8/8/8/8/1p1n4/R2zK2R w KQkq - 1 2, perft: [28, 1077], source: Jocly 0.9.13 with its own definition}
