# The Hero and the Bent Hero, in both notations. Each reaches some squares by two paths, and the
# cases say which, so that the flagging itself is tested.
format: 1
variants:
  hero:
    extends: chess
    start: rhbqkbhr/pppppppp/8/8/8/8/PPPPPPPP/RHBQKBHR w KQkq - 0 1
    pieces:
      h: {name: Hero, betza: WDafmpafWmpafafW}
  hero-fmax:
    extends: hero
    pieces:
      h:
        name: Hero
        fmax: 1,43,2 2,43,1 -1,43,-2 -2,43,-1 16,43,32 32,43,16 -16,43,-32 -32,43,-16
  bent-hero:
    extends: hero
    pieces:
      h: {name: Bent Hero, betza: WDafmpafWmpafafWasmpafWmpafasW}
  bent-hero-fmax:
    extends: hero
    pieces:
      h:
        name: Bent Hero
        fmax: >-
          1,43,2 1,43,-2 1,43,32 1,43,-32 -1,43,2 -1,43,-2 -1,43,32 -1,43,-32
          16,43,2 16,43,-2 16,43,32 16,43,-32 -16,43,2 -16,43,-2 -16,43,32 -16,43,-32
          2,43,1 2,43,-1 2,43,16 2,43,-16 -2,43,1 -2,43,-1 -2,43,16 -2,43,-16
          32,43,1 32,43,-1 32,43,16 32,43,-16 -32,43,1 -32,43,-1 -32,43,16 -32,43,-16
  hero-merged: {extends: hero, duplicates: merge}
  bent-hero-merged: {extends: bent-hero, duplicates: merge}
  bent-hero-fmax-merged: {extends: bent-hero-fmax, duplicates: merge}
  hero-counted: {extends: hero, duplicates: count}
  bent-hero-counted: {extends: bent-hero, duplicates: count}
cases:
  - name: hero start
    variant: hero
    perft: [20, 400]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero on an open board
    variant: hero
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [15, 43, 616]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  # The Hero is free once its king has left the diagonal.
  - name: hero first duplicate two plies down
    variant: hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3, 21, 284]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  # Only d4d7, d4a4 and d4g4 have an open path, and each has just one.
  - name: hero with one path blocked, or both
    variant: hero
    fen: 7k/8/3p4/8/2PH1p2/3p4/3p4/7K w - - 0 1
    perft: [14]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero pinned, so its doubled moves are illegal
    variant: hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-fmax start
    variant: hero-fmax
    perft: [20, 400]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-fmax on an open board
    variant: hero-fmax
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [15, 43, 616]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-fmax first duplicate two plies down
    variant: hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3, 21, 284]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-fmax with one path blocked, or both
    variant: hero-fmax
    fen: 7k/8/3p4/8/2PH1p2/3p4/3p4/7K w - - 0 1
    perft: [14]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-fmax pinned, so its doubled moves are illegal
    variant: hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero start
    variant: bent-hero
    perft: [24, 576]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero on an open board
    variant: bent-hero
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [23, 65, 1346]
    duplicates: [d4a4, d4b3, d4b5, d4c2, d4c6, d4d1, d4d7, d4e2, d4e6, d4f3, d4f5, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero with one path blocked, or both
    variant: bent-hero
    fen: 7k/8/3p4/3p4/2PH1p2/8/8/7K w - - 0 1
    perft: [21]
    duplicates: [d4b3, d4d1, d4e2]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero pinned, so its doubled moves are illegal
    variant: bent-hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  # Four descriptors share each first step, so in this notation the short moves are repeated too.
  - name: bent-hero-fmax on an open board
    variant: bent-hero-fmax
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [23, 65, 1346]
    duplicates: [d4a4, d4b3, d4b4, d4b5, d4c2, d4c4, d4c6, d4d1, d4d2, d4d3, d4d5, d4d6, d4d7, d4e2, d4e4, d4e6, d4f3, d4f4, d4f5, d4g4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax with one path blocked, or both
    variant: bent-hero-fmax
    fen: 7k/8/3p4/3p4/2PH1p2/8/8/7K w - - 0 1
    perft: [21]
    duplicates: [d4b3, d4b4, d4d1, d4d2, d4d3, d4d5, d4d6, d4e2, d4e4, d4f4]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax pinned, so its doubled moves are illegal
    variant: bent-hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged start
    variant: hero-merged
    perft: [20, 400, 9300, 215210]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged castling, promotion and en passant
    variant: hero-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [47, 2233, 96148]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged check by two paths, which no one piece can block
    variant: hero-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [4, 60, 1298, 18050]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged either of two blockers may leave, but not both
    variant: hero-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [4, 52, 927, 11889]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged check by castling, castling kingside by Black
    variant: hero-merged
    fen: r3k2r/pB1bb1pp/8/2p1p3/8/2PPP2P/PP3KP1/RHB2R2 b kq - 0 12
    perft: [31, 873, 26151]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged double check, discovered check
    variant: hero-merged
    fen: 1h6/4rRPk/pp6/8/P2P4/2P5/RP2P2P/1HB4K w - - 0 26
    perft: [35, 661, 24172]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged capture by Knight, check by Knight
    variant: hero-merged
    fen: 8/8/3k1P2/8/3n1K2/5B2/7p/8 b - - 2 62
    perft: [16, 241, 4129]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged castling queenside by Black, capture of a castling piece
    variant: hero-merged
    fen: r3kbhr/pp3p1p/2pp4/1B2p3/1H5q/4P3/PPPPQPP1/R1B1K2R b KQkq - 1 9
    perft: [40, 1526]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged castling queenside by White, check by Hero
    variant: hero-merged
    fen: r1b1kb1r/1H1pppp1/5B2/p1p4p/3P4/1P6/Q1P1PPPP/R3KBR1 w Qkq - 0 13
    perft: [38, 716, 27622]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged check by Pawn, capture by King
    variant: hero-merged
    fen: R7/1k6/8/6R1/4P2P/p1P5/8/1K6 b - - 1 47
    perft: [5, 126, 639, 16834]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-merged answer to a check
    variant: hero-merged
    fen: r1bqk1hr/pppp1pp1/8/1h2p2p/1b5P/1H1PP3/P1P2PP1/R1BQKBHR w KQkq - 0 6
    perft: [6, 222, 6557]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged start
    variant: bent-hero-merged
    perft: [24, 576, 15912, 434987]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged castling, promotion and en passant
    variant: bent-hero-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [51, 2762, 128834]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged check by two paths, which no one piece can block
    variant: bent-hero-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [2, 46, 871, 17770]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged either of two blockers may leave, but not both
    variant: bent-hero-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [2, 42, 723, 13642]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged check by castling, castling queenside by White
    variant: bent-hero-merged
    fen: 3r1b1r/p1pkpppp/1p5h/8/2P4P/8/PP3PP1/R3K2R w KQ - 0 12
    perft: [23, 637, 14284]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged double check, discovered check
    variant: bent-hero-merged
    fen: 2k3h1/3p4/3b2p1/6p1/6p1/8/2b1KprR/8 b - - 1 33
    perft: [38, 358, 13304]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged capture by Knight, check by Knight
    variant: bent-hero-merged
    fen: 6r1/4N3/5k2/8/8/4p2p/1K6/8 w - - 2 48
    perft: [14, 272, 3106]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged castling queenside by Black, capture of a castling piece
    variant: bent-hero-merged
    fen: r3kb1r/p1p1qppp/8/8/P7/7P/1P1PPhP1/R1B1KBHR b KQkq - 0 12
    perft: [44, 707, 32681]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged forbidden castling, pin
    variant: bent-hero-merged
    fen: r3kb1r/p2qpppp/b1Q5/3p2h1/1p2P3/5P2/PPP4P/R1B1KB1R b KQkq - 2 13
    perft: [35, 1375, 49300]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged check by Pawn, capture by King
    variant: bent-hero-merged
    fen: 8/2K5/1h2kr2/1p6/pP3PP1/P7/8/8 w - - 1 42
    perft: [4, 57, 219, 3976, 17991]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-merged answer to a check
    variant: bent-hero-merged
    fen: rhb1kb1r/1p1pppp1/1qp5/7p/pP1P4/P4hP1/R1P1PP1P/1HBQKBHR w Kq - 1 10
    perft: [3, 113, 3049]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax-merged start
    variant: bent-hero-fmax-merged
    perft: [24, 576, 15912, 434987]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax-merged castling, promotion and en passant
    variant: bent-hero-fmax-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [51, 2762, 128834]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax-merged check by two paths, which no one piece can block
    variant: bent-hero-fmax-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [2, 46, 871, 17770]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: bent-hero-fmax-merged either of two blockers may leave, but not both
    variant: bent-hero-fmax-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [2, 42, 723, 13642]
    source: Jocly 0.9.13 with its own definition, with each move counted once
  - name: hero-counted start
    variant: hero-counted
    perft: [20, 400, 9448, 221882]
    source: Jocly 0.9.13 with its own definition
  - name: hero-counted castling, promotion and en passant
    variant: hero-counted
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [48, 2360, 103935]
    source: Jocly 0.9.13 with its own definition
  - name: bent-hero-counted start
    variant: bent-hero-counted
    perft: [24, 576, 16878, 485633]
    source: Jocly 0.9.13 with its own definition
  - name: bent-hero-counted castling, promotion and en passant
    variant: bent-hero-counted
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [55, 3217, 158865]
    source: Jocly 0.9.13 with its own definition
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "hero: promotion takes the checker", variant: hero, fen: 8/8/2H3b1/5P2/8/8/5p2/1K2Q1k1 b - - 1 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: King capture into check by a pinned piece", variant: hero, fen: 1Q1Q4/3p1h2/5q2/2qPpP2/4RK1k/1p2r3/8/H7 w - e6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion away from the a-file", variant: hero, fen: 1r3rk1/P7/7P/8/7r/6b1/1b3PP1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: move off a pin while in check", variant: hero, fen: 4R3/2r2K2/8/4p3/2Q5/1b2k3/8/8 w - - 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Rook move along a pin", variant: hero, fen: 4k2r/8/5P1P/7b/8/8/5r2/R3KRqR w KQk - 0 2, perft: [18], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant discovers a check", variant: hero, fen: 4k3/8/6N1/BK6/1Pp5/8/4q3/8 b - b3 0 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: double step blocks a check", variant: hero, fen: 2q5/1p5p/2B5/2q3P1/k7/2H1Q3/2K5/8 b - - 2 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: move stops one of two checks", variant: hero, fen: 8/B3p3/5q2/2qP1P2/8/1p3r2/3k1K2/H7 w - - 1 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling out of check", variant: hero, fen: r3k2R/8/8/8/8/8/1p6/R3K3 b Qq - 0 1, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Bishop move takes the checker", variant: hero, fen: 8/6Q1/5qn1/2qPpP2/8/1p2r3/1kH2K2/H2b4 b - - 1 2, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion off a pin on a file", variant: hero, fen: 8/8/2H5/5P2/7b/5R2/3K1p2/4Qk2 b - - 1 1, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Bishop move along a pin", variant: hero, fen: 8/8/8/5qPp/k3B3/4Q3/2K5/8 w - h6 0 2, perft: [29], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: double step along a pin", variant: hero, fen: 4R3/2r1pK2/8/8/2Q5/1b2k3/8/8 b - - 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant on the a-file", variant: hero, fen: r3k2r/4P3/8/pP6/8/n7/8/R3K2R w KQkq a6 0 2, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion discovers a check", variant: hero, fen: 7r/1Q2Pkn1/8/6Pp/8/8/7K/7R w - h6 0 2, perft: [35], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Hero move takes the checker", variant: hero, fen: 8/2p5/8/8/K1q5/1P1k4/5H2/2H5 w - - 1 2, perft: [5], duplicates: c1c4, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, a friend on Rook's target", variant: hero, fen: r3k3/8/2p5/8/8/7P/5n2/R3KQ1R w KQq - 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: legal en passant on the king's rank", variant: hero, fen: 8/8/5qnp/2qPpP1K/2H5/4r3/3k4/H7 w - e6 0 2, perft: [23], duplicates: a1a4 a1d1 c4c1, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Queen move along a pin", variant: hero, fen: 4K3/2p5/2k3B1/8/2q5/1P6/b4H2/2Q5 b - - 2 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion along a pin", variant: hero, fen: 5b2/4P3/8/2K5/8/8/k7/8 w - - 1 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, a friend in Rook's path", variant: hero, fen: rr2k2r/8/8/8/pP6/8/8/4K2R b Kkq b3 0 1, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: King capture along the line of a check", variant: hero, fen: 8/2b5/8/2B5/1p1pK2q/k7/8/8 w - - 1 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling gives check", variant: hero, fen: 7r/3k4/5P1P/8/8/8/8/R3K2R w KQ - 1 2, perft: [25], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling through Queen's check", variant: hero, fen: r3k3/8/2p5/8/8/3q3P/5n2/R3K2R w KQq - 0 1, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, a friend on king's target", variant: hero, fen: 5rk1/8/5P1P/8/8/8/8/R3K1NR w KQ - 1 2, perft: [25], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion on the h-file", variant: hero, fen: 8/1K5P/8/3P1p2/7k/8/7P/8 w - - 1 2, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, an enemy on king's target", variant: hero, fen: 4k2r/8/5P1P/7b/8/8/8/R3K1qR w KQk - 1 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling through Pawn's check", variant: hero, fen: r3kbQ1/8/2p5/8/8/7P/4pn2/R3K2R w KQq - 0 1, perft: [33], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling through Hero's check", variant: hero, fen: r3k3/8/3H4/8/2pPpp2/8/4R3/R3K2R b KQq d3 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant off a pin on a diagonal", variant: hero, fen: 8/1R6/B7/P7/1Pp5/K7/4k3/8 b - b3 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant exposes the king on a rank", variant: hero, fen: 8/8/8/8/Q1pP3k/2K5/8/8 b - d3 0 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, an enemy in Rook's path", variant: hero, fen: r3k3/5p2/8/5R2/8/5H2/8/Rb2K3 w Qq - 0 1, perft: [32], duplicates: f3c3, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant leaves the king in check", variant: hero, fen: 8/3r3K/5q2/3PpP2/8/1p2r3/3k4/H5q1 w - e6 0 2, perft: [0], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant along a pin", variant: hero, fen: 8/1q6/8/2pP4/1k6/8/6K1/8 w - c6 0 2, perft: [9], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling, an enemy on Rook's target", variant: hero, fen: r1B1kB1r/2H5/8/8/8/6p1/8/R3K3 b Qkq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Knight move off a pin", variant: hero, fen: 1r2k2r/8/7P/8/8/6b1/hb3PP1/R3KNqr w Qk - 0 2, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: promotion off a pin on a rank", variant: hero, fen: 8/6p1/3K4/3B1P1Q/1p1n4/8/3kpQ2/8 b - - 0 1, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling through Rook's check", variant: hero, fen: 5rk1/8/7P/8/8/8/8/R3K2R w KQ - 1 2, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Bishop move blocks a check", variant: hero, fen: 5rk1/8/5P1P/4N2b/8/4Q3/8/R3K1R1 b Q - 2 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: capture of a castling Rook", variant: hero, fen: r3k3/1P6/8/8/5q2/8/8/4K2R w Kq - 0 1, perft: [19, 554], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling Rook moves away", variant: hero, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Rook moves and returns", variant: hero, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329, 6934, 124390], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling after one Rook moves", variant: hero, fen: r3k2r/8/6K1/8/8/8/8/8 b kq - 0 1, perft: [25, 97, 2575], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling after one Rook is taken", variant: hero, fen: r1B1k2r/8/8/8/8/8/8/R3K3 w Qkq - 0 1, perft: [23, 476], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling after a spare Rook moves", variant: hero, fen: 4k2r/8/6K1/8/8/2r5/8/8 b k - 0 1, perft: [28, 104, 2961], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: castling after a check is over", variant: hero, fen: R3k2r/1q6/8/8/8/8/8/4K3 b k - 0 1, perft: [6, 89, 2782], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant removes its victim", variant: hero, fen: 8/8/8/6Pp/k7/3K4/8/8 w - h6 0 2, perft: [10, 53], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: double step allows en passant", variant: hero, fen: 8/7p/8/6P1/k7/3K4/8/8 b - - 0 1, perft: [7, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: en passant ends after an ordinary move", variant: hero, fen: 8/8/8/6Pp/k7/3K4/8/8 w - h6 0 2, perft: [10, 53, 435], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Pawn near the edge", variant: hero, fen: 6k1/8/8/p3K3/7P/8/8/8 b - - 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Hero move (0,-3)", variant: hero, fen: r3k2r/4P3/8/8/1Pp5/3N4/2h5/R3K2R b KQkq b3 0 1, perft: [33], duplicates: c2f2, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Hero move (-3,0)", variant: hero, fen: 1Bn5/2qk4/3h1H2/8/8/6K1/8/8 w - - 0 1, perft: [20], duplicates: f6f3, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Hero move (3,0)", variant: hero, fen: r3kh2/8/8/8/3h4/7R/8/4K3 b q - 1 1, perft: [34], duplicates: d4a4 d4d1 d4d7 d4g4, source: Jocly 0.9.13 with its own definition}
  - {name: "hero: Hero move (0,-3) (White)", variant: hero, fen: 8/8/H7/PpPK4/8/8/8/7k w - b6 0 2, perft: [16], duplicates: a6d6, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion takes the checker", variant: hero-fmax, fen: 8/8/2H3b1/5P2/8/8/5p2/1K2Q1k1 b - - 1 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: King capture into check by a pinned piece", variant: hero-fmax, fen: 1Q1Q4/3p1h2/5q2/2qPpP2/4RK1k/1p2r3/8/H7 w - e6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion away from the a-file", variant: hero-fmax, fen: 1r3rk1/P7/7P/8/7r/6b1/1b3PP1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: move off a pin while in check", variant: hero-fmax, fen: 4R3/2r2K2/8/4p3/2Q5/1b2k3/8/8 w - - 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Rook move along a pin", variant: hero-fmax, fen: 4k2r/8/5P1P/7b/8/8/5r2/R3KRqR w KQk - 0 2, perft: [18], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant discovers a check", variant: hero-fmax, fen: 4k3/8/6N1/BK6/1Pp5/8/4q3/8 b - b3 0 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: double step blocks a check", variant: hero-fmax, fen: 2q5/1p5p/2B5/2q3P1/k7/2H1Q3/2K5/8 b - - 2 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: move stops one of two checks", variant: hero-fmax, fen: 8/B3p3/5q2/2qP1P2/8/1p3r2/3k1K2/H7 w - - 1 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling out of check", variant: hero-fmax, fen: r3k2R/8/8/8/8/8/1p6/R3K3 b Qq - 0 1, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Bishop move takes the checker", variant: hero-fmax, fen: 8/6Q1/5qn1/2qPpP2/8/1p2r3/1kH2K2/H2b4 b - - 1 2, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion off a pin on a file", variant: hero-fmax, fen: 8/8/2H5/5P2/7b/5R2/3K1p2/4Qk2 b - - 1 1, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Bishop move along a pin", variant: hero-fmax, fen: 8/8/8/5qPp/k3B3/4Q3/2K5/8 w - h6 0 2, perft: [29], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: double step along a pin", variant: hero-fmax, fen: 4R3/2r1pK2/8/8/2Q5/1b2k3/8/8 b - - 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant on the a-file", variant: hero-fmax, fen: r3k2r/4P3/8/pP6/8/n7/8/R3K2R w KQkq a6 0 2, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion discovers a check", variant: hero-fmax, fen: 7r/1Q2Pkn1/8/6Pp/8/8/7K/7R w - h6 0 2, perft: [35], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero move takes the checker", variant: hero-fmax, fen: 8/2p5/8/8/K1q5/1P1k4/5H2/2H5 w - - 1 2, perft: [5], duplicates: c1c4, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, a friend on Rook's target", variant: hero-fmax, fen: r3k3/8/2p5/8/8/7P/5n2/R3KQ1R w KQq - 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: legal en passant on the king's rank", variant: hero-fmax, fen: 8/8/5qnp/2qPpP1K/2H5/4r3/3k4/H7 w - e6 0 2, perft: [23], duplicates: a1a4 a1d1 c4c1, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Queen move along a pin", variant: hero-fmax, fen: 4K3/2p5/2k3B1/8/2q5/1P6/b4H2/2Q5 b - - 2 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion along a pin", variant: hero-fmax, fen: 5b2/4P3/8/2K5/8/8/k7/8 w - - 1 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, a friend in Rook's path", variant: hero-fmax, fen: rr2k2r/8/8/8/pP6/8/8/4K2R b Kkq b3 0 1, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: King capture along the line of a check", variant: hero-fmax, fen: 8/2b5/8/2B5/1p1pK2q/k7/8/8 w - - 1 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling gives check", variant: hero-fmax, fen: 7r/3k4/5P1P/8/8/8/8/R3K2R w KQ - 1 2, perft: [25], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling through Queen's check", variant: hero-fmax, fen: r3k3/8/2p5/8/8/3q3P/5n2/R3K2R w KQq - 0 1, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, a friend on king's target", variant: hero-fmax, fen: 5rk1/8/5P1P/8/8/8/8/R3K1NR w KQ - 1 2, perft: [25], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion on the h-file", variant: hero-fmax, fen: 8/1K5P/8/3P1p2/7k/8/7P/8 w - - 1 2, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, an enemy on king's target", variant: hero-fmax, fen: 4k2r/8/5P1P/7b/8/8/8/R3K1qR w KQk - 1 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling through Pawn's check", variant: hero-fmax, fen: r3kbQ1/8/2p5/8/8/7P/4pn2/R3K2R w KQq - 0 1, perft: [33], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling through Hero's check", variant: hero-fmax, fen: r3k3/8/3H4/8/2pPpp2/8/4R3/R3K2R b KQq d3 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant off a pin on a diagonal", variant: hero-fmax, fen: 8/1R6/B7/P7/1Pp5/K7/4k3/8 b - b3 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant exposes the king on a rank", variant: hero-fmax, fen: 8/8/8/8/Q1pP3k/2K5/8/8 b - d3 0 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, an enemy in Rook's path", variant: hero-fmax, fen: r3k3/5p2/8/5R2/8/5H2/8/Rb2K3 w Qq - 0 1, perft: [32], duplicates: f3c3, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant leaves the king in check", variant: hero-fmax, fen: 8/3r3K/5q2/3PpP2/8/1p2r3/3k4/H5q1 w - e6 0 2, perft: [0], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant along a pin", variant: hero-fmax, fen: 8/1q6/8/2pP4/1k6/8/6K1/8 w - c6 0 2, perft: [9], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling, an enemy on Rook's target", variant: hero-fmax, fen: r1B1kB1r/2H5/8/8/8/6p1/8/R3K3 b Qkq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: promotion off a pin on a rank", variant: hero-fmax, fen: 8/6p1/3K4/3B1P1Q/1p1n4/8/3kpQ2/8 b - - 0 1, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling through Rook's check", variant: hero-fmax, fen: 5rk1/8/7P/8/8/8/8/R3K2R w KQ - 1 2, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Bishop move blocks a check", variant: hero-fmax, fen: 5rk1/8/5P1P/4N2b/8/4Q3/8/R3K1R1 b Q - 2 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: capture of a castling Rook", variant: hero-fmax, fen: r3k3/1P6/8/8/5q2/8/8/4K2R w Kq - 0 1, perft: [19, 554], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling Rook moves away", variant: hero-fmax, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Rook moves and returns", variant: hero-fmax, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329, 6934, 124390], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling after one Rook moves", variant: hero-fmax, fen: r3k2r/8/6K1/8/8/8/8/8 b kq - 0 1, perft: [25, 97, 2575], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling after one Rook is taken", variant: hero-fmax, fen: r1B1k2r/8/8/8/8/8/8/R3K3 w Qkq - 0 1, perft: [23, 476], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling after a spare Rook moves", variant: hero-fmax, fen: 4k2r/8/6K1/8/8/2r5/8/8 b k - 0 1, perft: [28, 104, 2961], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: castling after a check is over", variant: hero-fmax, fen: R3k2r/1q6/8/8/8/8/8/4K3 b k - 0 1, perft: [6, 89, 2782], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant removes its victim", variant: hero-fmax, fen: 8/8/8/6Pp/k7/3K4/8/8 w - h6 0 2, perft: [10, 53], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: double step allows en passant", variant: hero-fmax, fen: 8/7p/8/6P1/k7/3K4/8/8 b - - 0 1, perft: [7, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: en passant ends after an ordinary move", variant: hero-fmax, fen: 8/8/8/6Pp/k7/3K4/8/8 w - h6 0 2, perft: [10, 53, 435], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Pawn near the edge", variant: hero-fmax, fen: 6k1/8/8/p3K3/7P/8/8/8 b - - 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero move (3,0)", variant: hero-fmax, fen: r3kh2/8/8/8/3h4/7R/8/4K3 b q - 1 1, perft: [34], duplicates: d4a4 d4d1 d4d7 d4g4, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero move (-3,0)", variant: hero-fmax, fen: 1Bn5/2qk4/3h1H2/8/8/6K1/8/8 w - - 0 1, perft: [20], duplicates: f6f3, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero move (0,-3)", variant: hero-fmax, fen: r3k2r/4P3/8/8/1Pp5/3N4/2h5/R3K2R b KQkq b3 0 1, perft: [33], duplicates: c2f2, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero move (0,-3) (White)", variant: hero-fmax, fen: 8/8/H7/PpPK4/8/8/8/7k w - b6 0 2, perft: [16], duplicates: a6d6, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero with a blocked path", variant: hero-fmax, fen: 3Q4/3pph2/5q2/2qP1P2/4RK1k/1p2r3/8/H7 b - - 0 1, perft: [50], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-fmax: Hero with a blocked path (White)", variant: hero-fmax, fen: r1b1k2r/pppp1p2/5qh1/4p1pp/7P/1P1PP2R/3Q1PP1/R1B1KBH1 w Qkq - 1 12, perft: [35], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bent Hero move blocks a check", variant: bent-hero, fen: rQ2kN2/q7/2n5/2h5/5b2/8/8/R3K3 b Qq - 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion on the a-file", variant: bent-hero, fen: 8/8/1p6/4N2k/6pP/8/1p4p1/R3K2R b KQ h3 0 1, perft: [20], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: double step off a pin", variant: bent-hero, fen: r3k2r/5p2/3R2B1/8/8/7P/8/R2HK2R b KQkq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant leaves the king in check", variant: bent-hero, fen: K7/2R5/Q1q4p/Ppp5/8/2H5/5N2/k4r1q w - b6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: move off a pin on a bent line", variant: bent-hero, fen: 2KR4/2R5/Q1qh3p/Pp6/8/2H5/5N2/kn3r2 w - b6 0 2, perft: [34], duplicates: c3a2 c3a4 c3b1 c3b5 c3c6 c3d1 c3d5 c3e2 c3e4 c3f3, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant off a pin while in check", variant: bent-hero, fen: 1q6/8/8/1Pp5/1Kb1b3/1p6/6k1/8 w - c6 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Queen move along a pin", variant: bent-hero, fen: 8/8/8/8/8/8/2K1k1qR/8 b - - 0 1, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling, a friend in Rook's path", variant: bent-hero, fen: r3k3/5h2/8/pP6/8/8/8/RR2K2R w KQq a6 0 2, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion takes the checker", variant: bent-hero, fen: 4k1r1/6KP/p1h5/1B6/B7/4N3/4Hp2/8 w - - 2 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling, a friend on king's target", variant: bent-hero, fen: r1h1k2r/8/8/4p3/8/8/5K2/5HnR b kq - 1 1, perft: [37], duplicates: c8b6 c8c5 c8d6, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: double step discovers a check", variant: bent-hero, fen: 8/8/1bH5/1K6/3P4/8/k1P4R/8 w - - 1 2, perft: [36], duplicates: c6a5 c6a7 c6c3 c6d8 c6e5 c6e7 c6f6, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: King capture out of double check", variant: bent-hero, fen: 2KR4/1pq5/Q2h3p/P7/8/2H5/5N2/kn3r2 w - - 0 2, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bishop move along a pin", variant: bent-hero, fen: 8/8/k1p5/1b6/2B2P2/8/8/5K2 b - - 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Pawn move blocks a check", variant: bent-hero, fen: 8/8/1p6/R6k/6p1/8/1N4pP/4K2R b K - 1 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling through Queen's check", variant: bent-hero, fen: r3k2r/B7/P7/5QK1/3H4/p1b5/8/8 b kq - 1 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion off a pin on a rank", variant: bent-hero, fen: 4k2r/rP4K1/P7/8/3H4/p1b5/8/8 w k - 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: King capture into check by a pinned piece", variant: bent-hero, fen: r3k2r/B2Q4/P4K2/8/3H4/p1b5/8/8 b kq - 1 1, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling Rook crosses an attack", variant: bent-hero, fen: r3k2r/B7/P7/6K1/3H4/p1b5/8/8 b kq - 1 1, perft: [27], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling, a friend on Rook's target", variant: bent-hero, fen: r2qk3/8/8/8/8/6N1/3P4/4K1R1 b q - 1 1, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant by either of two pieces", variant: bent-hero, fen: 1k6/8/4K3/8/2pPp3/8/4q3/8 b - d3 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant takes the checker", variant: bent-hero, fen: 8/8/8/1k1K4/Pp6/8/8/r7 b - a3 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling through Bishop's check", variant: bent-hero, fen: r3k2r/8/P4K2/2B5/3H4/p1b5/8/8 b kq - 1 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling through Pawn's check", variant: bent-hero, fen: 8/8/1p6/4N3/5kpP/8/6p1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: King move out of double check", variant: bent-hero, fen: 2KR4/1pRq4/Q2h3p/P7/8/2H5/5N2/kn3r2 w - - 1 2, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant exposes the king on a rank", variant: bent-hero, fen: 8/4b3/5P2/6K1/1k3PpR/8/7H/8 b - f3 0 1, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant along a pin", variant: bent-hero, fen: 8/3K4/8/1Pp5/b1b1b3/1p6/6k1/8 w - c6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion off a pin on a file", variant: bent-hero, fen: 1Q6/8/1p6/1k2N3/6pP/8/1p4p1/RQ2K2R b KQ h3 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling through Knight's check", variant: bent-hero, fen: r3k2r/5N1R/8/4p3/8/8/1q6/4K1n1 b kq - 1 1, perft: [40], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling, an enemy on Rook's target", variant: bent-hero, fen: r3kB1r/8/8/4p3/8/8/5K2/6nR b kq - 1 1, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: legal en passant on the king's rank", variant: bent-hero, fen: 8/2k5/8/r3HpPK/2B2H2/8/6h1/8 w - f6 0 2, perft: [49], duplicates: e5b5 e5c6 e5e8 f4d3 f4e2 f4e6 f4f1 f4g2 f4g6 f4h3, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling through Bent Hero's check", variant: bent-hero, fen: r3k3/8/8/3H4/8/6N1/3P4/4K1R1 b q - 1 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion off a pin on a diagonal", variant: bent-hero, fen: 8/8/8/8/B3K3/8/2p1b3/1b1k4 b - - 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: promotion off a pin on a bent line", variant: bent-hero, fen: 8/8/8/8/BPH1K3/8/1kp1b3/1b6 b - - 0 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: double step along a pin", variant: bent-hero, fen: 3k4/3p4/1hp5/1b6/2B2P2/N7/R7/1K1R4 b - - 0 1, perft: [22], duplicates: b6a4 b6a8, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling, an enemy on king's target", variant: bent-hero, fen: 8/8/1p6/4N2k/6pP/8/8/R3K1rR w KQ - 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant off a pin on a diagonal", variant: bent-hero, fen: 8/8/K7/1Pp5/2b1b3/1p6/6k1/8 w - c6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: capture of a castling Rook", variant: bent-hero, fen: r3kN2/1P6/8/8/8/8/8/R3K3 w Qq - 0 1, perft: [28, 285], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling Rook moves away", variant: bent-hero, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Rook moves and returns", variant: bent-hero, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908, 10360, 194710], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling after one Rook moves", variant: bent-hero, fen: r3k2r/8/8/8/8/8/6K1/8 b kq - 1 1, perft: [26, 124, 3458], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling after one Rook is taken", variant: bent-hero, fen: r3k3/8/8/8/8/8/8/R2QK2R b KQq - 0 1, perft: [13, 460], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling after a spare Rook moves", variant: bent-hero, fen: r3k1r1/8/5K2/8/8/8/8/8 b q - 2 2, perft: [23, 74, 1881], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: castling after a check is over", variant: bent-hero, fen: 4k3/6Q1/8/8/8/8/8/r3K2R w K - 1 2, perft: [4, 50, 1783], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant removes its victim", variant: bent-hero, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: double step allows en passant", variant: bent-hero, fen: 8/4p3/8/3K1P2/8/k3H3/8/8 b - - 0 1, perft: [6, 134], duplicates: e3b3 e3c2 e3c4 e3d1 e3e6 e3f1 e3g2 e3g4 e3h3, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant ends after an ordinary move", variant: bent-hero, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59, 521], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: en passant ends after castling", variant: bent-hero, fen: r3k2r/8/8/8/4pP2/8/4P3/R3K2R b KQkq f3 0 1, perft: [28, 652], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bent Hero move (3,0)", variant: bent-hero, fen: 4k2r/8/8/8/8/8/6ph/4K2R b Kk - 0 1, perft: [30], duplicates: h2f3 h2h5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bent Hero move (-1,2)", variant: bent-hero, fen: 4k3/8/8/2Pp4/3P2K1/1b6/8/1H6 w - d6 0 2, perft: [20], duplicates: b1d2 b1e1, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bent Hero move (-1,-2)", variant: bent-hero, fen: r3k2r/8/4h3/8/5p2/8/7R/4K3 b kq - 1 1, perft: [43], duplicates: e6b6 e6c5 e6c7 e6d4 e6e3 e6g5 e6g7 e6h6, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero: Bent Hero move (-2,-1)", variant: bent-hero, fen: r2qk3/8/8/8/8/6N1/3P3H/4K2R w Kq - 0 1, perft: [23], duplicates: h2e2 h2f3 h2g4 h2h5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero move blocks a check", variant: bent-hero-fmax, fen: rQ2kN2/q7/2n5/2h5/5b2/8/8/R3K3 b Qq - 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion on the a-file", variant: bent-hero-fmax, fen: 8/8/1p6/4N2k/6pP/8/1p4p1/R3K2R b KQ h3 0 1, perft: [20], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: double step off a pin", variant: bent-hero-fmax, fen: r3k2r/5p2/3R2B1/8/8/7P/8/R2HK2R b KQkq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant leaves the king in check", variant: bent-hero-fmax, fen: K7/2R5/Q1q4p/Ppp5/8/2H5/5N2/k4r1q w - b6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: move off a pin on a bent line", variant: bent-hero-fmax, fen: 2KR4/2R5/Q1qh3p/Pp6/8/2H5/5N2/kn3r2 w - b6 0 2, perft: [34], duplicates: c3a2 c3a3 c3a4 c3b1 c3b3 c3b5 c3c1 c3c2 c3c4 c3c5 c3c6 c3d1 c3d3 c3d5 c3e2 c3e3 c3e4 c3f3, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant off a pin while in check", variant: bent-hero-fmax, fen: 1q6/8/8/1Pp5/1Kb1b3/1p6/6k1/8 w - c6 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Queen move along a pin", variant: bent-hero-fmax, fen: 8/8/8/8/8/8/2K1k1qR/8 b - - 0 1, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling, a friend in Rook's path", variant: bent-hero-fmax, fen: r3k3/5h2/8/pP6/8/8/8/RR2K2R w KQq a6 0 2, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion takes the checker", variant: bent-hero-fmax, fen: 4k1r1/6KP/p1h5/1B6/B7/4N3/4Hp2/8 w - - 2 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: double step discovers a check", variant: bent-hero-fmax, fen: 8/8/1bH5/1K6/3P4/8/k1P4R/8 w - - 1 2, perft: [36], duplicates: c6a5 c6a6 c6a7 c6b6 c6c3 c6c4 c6c5 c6c7 c6c8 c6d6 c6d8 c6e5 c6e6 c6e7 c6f6, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling, a friend on king's target", variant: bent-hero-fmax, fen: r1h1k2r/8/8/4p3/8/8/5K2/5HnR b kq - 1 1, perft: [37], duplicates: c8b6 c8b8 c8c5 c8c6 c8c7 c8d6 c8d8, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: King capture out of double check", variant: bent-hero-fmax, fen: 2KR4/1pq5/Q2h3p/P7/8/2H5/5N2/kn3r2 w - - 0 2, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bishop move along a pin", variant: bent-hero-fmax, fen: 8/8/k1p5/1b6/2B2P2/8/8/5K2 b - - 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Pawn move blocks a check", variant: bent-hero-fmax, fen: 8/8/1p6/R6k/6p1/8/1N4pP/4K2R b K - 1 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling through Queen's check", variant: bent-hero-fmax, fen: r3k2r/B7/P7/5QK1/3H4/p1b5/8/8 b kq - 1 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion off a pin on a rank", variant: bent-hero-fmax, fen: 4k2r/rP4K1/P7/8/3H4/p1b5/8/8 w k - 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: double step along a pin", variant: bent-hero-fmax, fen: 3k4/3p4/1hp5/1b6/2B2P2/N7/R7/1K1R4 b - - 0 1, perft: [22], duplicates: b6a4 b6a6 b6a8 b6b4 b6b7 b6b8 b6d6, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: King capture into check by a pinned piece", variant: bent-hero-fmax, fen: r3k2r/B2Q4/P4K2/8/3H4/p1b5/8/8 b kq - 1 1, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling Rook crosses an attack", variant: bent-hero-fmax, fen: r3k2r/B7/P7/6K1/3H4/p1b5/8/8 b kq - 1 1, perft: [27], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling, a friend on Rook's target", variant: bent-hero-fmax, fen: r2qk3/8/8/8/8/6N1/3P4/4K1R1 b q - 1 1, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant by either of two pieces", variant: bent-hero-fmax, fen: 1k6/8/4K3/8/2pPp3/8/4q3/8 b - d3 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant takes the checker", variant: bent-hero-fmax, fen: 8/8/8/1k1K4/Pp6/8/8/r7 b - a3 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling through Bishop's check", variant: bent-hero-fmax, fen: r3k2r/8/P4K2/2B5/3H4/p1b5/8/8 b kq - 1 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling through Pawn's check", variant: bent-hero-fmax, fen: 8/8/1p6/4N3/5kpP/8/6p1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion discovers a check", variant: bent-hero-fmax, fen: 8/8/8/8/1k2K3/8/2p1b3/1b6 b - - 0 1, perft: [22], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: King move out of double check", variant: bent-hero-fmax, fen: 2KR4/1pRq4/Q2h3p/P7/8/2H5/5N2/kn3r2 w - - 1 2, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant exposes the king on a rank", variant: bent-hero-fmax, fen: 8/4b3/5P2/6K1/1k3PpR/8/7H/8 b - f3 0 1, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant along a pin", variant: bent-hero-fmax, fen: 8/3K4/8/1Pp5/b1b1b3/1p6/6k1/8 w - c6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion off a pin on a file", variant: bent-hero-fmax, fen: 1Q6/8/1p6/1k2N3/6pP/8/1p4p1/RQ2K2R b KQ h3 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling through Knight's check", variant: bent-hero-fmax, fen: r3k2r/5N1R/8/4p3/8/8/1q6/4K1n1 b kq - 1 1, perft: [40], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling, an enemy on Rook's target", variant: bent-hero-fmax, fen: r3kB1r/8/8/4p3/8/8/5K2/6nR b kq - 1 1, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: legal en passant on the king's rank", variant: bent-hero-fmax, fen: 8/2k5/8/r3HpPK/2B2H2/8/6h1/8 w - f6 0 2, perft: [49], duplicates: e5b5 e5c6 e5e8 f4d3 f4d4 f4e2 f4e4 f4e6 f4f1 f4f2 f4f3 f4f5 f4f6 f4g2 f4g4 f4g6 f4h3 f4h4, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling through Bent Hero's check", variant: bent-hero-fmax, fen: r3k3/8/8/3H4/8/6N1/3P4/4K1R1 b q - 1 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion off a pin on a diagonal", variant: bent-hero-fmax, fen: 8/8/8/8/B3K3/8/2p1b3/1b1k4 b - - 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: promotion off a pin on a bent line", variant: bent-hero-fmax, fen: 8/8/8/8/BPH1K3/8/1kp1b3/1b6 b - - 0 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling, an enemy on king's target", variant: bent-hero-fmax, fen: 8/8/1p6/4N2k/6pP/8/8/R3K1rR w KQ - 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant off a pin on a diagonal", variant: bent-hero-fmax, fen: 8/8/K7/1Pp5/2b1b3/1p6/6k1/8 w - c6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: double step on the h-file", variant: bent-hero-fmax, fen: 8/4b2p/1k3P2/6K1/5P2/8/7H/8 b - - 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: capture of a castling Rook", variant: bent-hero-fmax, fen: r3kN2/1P6/8/8/8/8/8/R3K3 w Qq - 0 1, perft: [28, 285], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling Rook moves away", variant: bent-hero-fmax, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling after one Rook moves", variant: bent-hero-fmax, fen: r3k2r/8/8/8/8/8/6K1/8 b kq - 1 1, perft: [26, 124, 3458], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling after one Rook is taken", variant: bent-hero-fmax, fen: r3k3/8/8/8/8/8/8/R2QK2R b KQq - 0 1, perft: [13, 460], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling after a spare Rook moves", variant: bent-hero-fmax, fen: r3k1r1/8/5K2/8/8/8/8/8 b q - 2 2, perft: [23, 74, 1881], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: castling after a check is over", variant: bent-hero-fmax, fen: 4k3/6Q1/8/8/8/8/8/r3K2R w K - 1 2, perft: [4, 50, 1783], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant removes its victim", variant: bent-hero-fmax, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: double step allows en passant", variant: bent-hero-fmax, fen: 8/4p3/8/3K1P2/8/k3H3/8/8 b - - 0 1, perft: [6, 134], duplicates: e3b3 e3c2 e3c3 e3c4 e3d1 e3d3 e3e1 e3e2 e3e4 e3e5 e3e6 e3f1 e3f3 e3g2 e3g3 e3g4 e3h3, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant ends after an ordinary move", variant: bent-hero-fmax, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59, 521], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: en passant ends after castling", variant: bent-hero-fmax, fen: r3k2r/8/8/8/4pP2/8/4P3/R3K2R b KQkq f3 0 1, perft: [28, 652], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path", variant: bent-hero-fmax, fen: k4K2/8/7Q/4HpP1/5Q2/4q3/8/8 w - f6 0 2, perft: [53], duplicates: e5b5 e5c4 e5c5 e5c6 e5d5 e5d7 e5e3 e5e4 e5e6 e5e7 e5e8 e5f5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero near the edge", variant: bent-hero-fmax, fen: 8/8/8/2p5/8/8/3K3H/1k6 w - - 0 2, perft: [16], duplicates: h2e2 h2f1 h2f2 h2f3 h2g2 h2g4 h2h1 h2h3 h2h4 h2h5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path (Black)", variant: bent-hero-fmax, fen: 2K1Nk2/8/8/8/1R4Ph/8/7P/8 b - - 0 1, perft: [16], duplicates: h4f3 h4f4 h4f5 h4g4 h4h2 h4h3 h4h5 h4h6 h4h7, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path (Black) 2", variant: bent-hero-fmax, fen: 8/8/8/K7/Pp6/8/2hbk3/8 b - a3 0 1, perft: [27], duplicates: c2a1 c2a2 c2a3 c2b2 c2c1 c2c3 c2c4 c2c5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero's move -1,43,-32", variant: bent-hero-fmax, fen: 4k3/8/8/2Pp4/3P2K1/1b6/8/1H6 w - d6 0 2, perft: [20], duplicates: b1a1 b1b2 b1b3 b1c1 b1d1 b1d2 b1e1, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path 2", variant: bent-hero-fmax, fen: r1bk1r2/1p2p3/1hp1p2b/5p1p/pPBP2P1/P7/R1PH1K2/2BQ2R1 w - - 2 23, perft: [41], duplicates: d2b2 d2b3 d2d3 d2e2, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path (Black) 3", variant: bent-hero-fmax, fen: 8/8/4B1K1/4h1N1/5kpP/8/8/8 b - h3 0 1, perft: [22], duplicates: e5b5 e5c4 e5c5 e5d3 e5d5 e5d7 e5e2 e5e3 e5e4 e5e6 e5e7 e5f3 e5f5 e5f7 e5g5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero with a blocked path (Black) 4", variant: bent-hero-fmax, fen: r1h1k2r/2p2p2/8/1p1H4/pP1K4/8/P1q2PPP/R1B2R2 b - - 0 26, perft: [43], duplicates: c8b6 c8b8 c8c6 c8d6 c8d8, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero's move 2,43,-16", variant: bent-hero-fmax, fen: 4k2r/8/8/8/8/8/7h/R3K2R b KQk - 0 1, perft: [23], duplicates: h2e2 h2f2 h2f3 h2g2 h2g4 h2h1 h2h3 h2h4 h2h5, source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Bent Hero near the edge 2", variant: bent-hero-fmax, fen: 8/k6H/8/4PpP1/8/8/8/4K3 w - f6 0 2, perft: [18], duplicates: h7e7 h7f6 h7f7 h7f8 h7g7 h7h4 h7h5 h7h6 h7h8, source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: King capture into check by a pinned piece", variant: hero-merged, fen: 3Q4/3p1h2/5q2/2qPpP2/4RK1k/1p2r3/8/H7 w - e6 0 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: promotion takes the checker", variant: hero-merged, fen: 8/8/2H3b1/5P2/8/8/5p2/1K2Q1k1 b - - 1 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant discovers a check", variant: hero-merged, fen: 4k3/8/8/1K6/1Pp5/8/4q3/8 b - b3 0 1, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: promotion off a pin on a file", variant: hero-merged, fen: 8/8/2H5/5P2/7b/5R2/3K1p2/4Qk2 b - - 1 1, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: double step along a pin", variant: hero-merged, fen: 4R3/2r1pK2/8/8/2Q5/1b2k3/8/8 b - - 0 1, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant on the a-file", variant: hero-merged, fen: r3k2r/4P3/8/pP6/8/n7/8/R3K2R w KQkq a6 0 2, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: legal en passant on the king's rank", variant: hero-merged, fen: 8/8/5qnp/2qPpP1K/2H5/4r3/3k4/H7 w - e6 0 2, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: promotion along a pin", variant: hero-merged, fen: 5b2/4P3/8/2K5/8/8/k7/8 w - - 1 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling through Queen's check", variant: hero-merged, fen: r3k3/8/2p5/8/8/3q3P/5n2/R3K2R w KQq - 0 1, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling through Pawn's check", variant: hero-merged, fen: r3kbQ1/8/2p5/8/8/7P/4pn2/R3K2R w KQq - 0 1, perft: [33], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant off a pin on a diagonal", variant: hero-merged, fen: 8/1R6/B7/P7/1Pp5/K7/4k3/8 b - b3 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant exposes the king on a rank", variant: hero-merged, fen: 8/8/8/8/Q1pP3k/2K5/8/8 b - d3 0 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant leaves the king in check", variant: hero-merged, fen: 8/3r3K/5q2/3PpP2/8/1p2r3/3k4/H5q1 w - e6 0 2, perft: [0], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant along a pin", variant: hero-merged, fen: 8/1q6/8/2pP4/1k6/8/6K1/8 w - c6 0 2, perft: [9], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling, an enemy on Rook's target", variant: hero-merged, fen: r1B1kB1r/2H5/8/8/8/6p1/8/R3K3 b Qkq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant keeps the king shielded", variant: hero-merged, fen: 7r/8/8/6Pp/k3B2K/8/8/8 w - h6 0 2, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling through Knight's check", variant: hero-merged, fen: r3k3/8/2p5/8/8/7P/5n2/R3K2R w KQq - 0 1, perft: [19], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling Rook moves away", variant: hero-merged, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: Rook moves and returns", variant: hero-merged, fen: r3k3/8/1K6/8/8/8/8/8 b q - 1 1, perft: [16, 80, 1329, 6934, 124390], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: castling after a check is over", variant: hero-merged, fen: R3k2r/1q6/8/8/8/8/8/4K3 b k - 0 1, perft: [6, 89, 2782], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-merged: en passant removes its victim", variant: hero-merged, fen: 8/8/8/6Pp/k7/3K4/8/8 w - h6 0 2, perft: [10, 53], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: promotion off a pin on a file", variant: bent-hero-merged, fen: 1Q6/8/1p6/1k2N3/6pP/8/1p4p1/RQ2K2R b KQ h3 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant off a pin while in check", variant: bent-hero-merged, fen: 1q6/8/8/1Pp5/1Kb1b3/1p6/6k1/8 w - c6 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant leaves the king in check", variant: bent-hero-merged, fen: K7/2R5/Q1q4p/Ppp5/8/2H5/5N2/k4r1q w - b6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: double step discovers a check", variant: bent-hero-merged, fen: 8/8/1b6/8/3P4/7K/k1P4R/8 w - - 1 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: Knight move off a pin", variant: bent-hero-merged, fen: 8/k7/7p/Pp6/8/2H2K2/5N2/5r2 w - b6 0 2, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant takes the checker", variant: bent-hero-merged, fen: 8/8/8/1k1K4/Pp6/8/8/r7 b - a3 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling through Bishop's check", variant: bent-hero-merged, fen: r3k2r/8/P4K2/2B5/3H4/p1b5/8/8 b kq - 1 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling through Pawn's check", variant: bent-hero-merged, fen: 8/8/1p6/4N3/5kpP/8/6p1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant exposes the king on a rank", variant: bent-hero-merged, fen: 8/4b3/5P2/6K1/1k3PpR/8/7H/8 b - f3 0 1, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant along a pin", variant: bent-hero-merged, fen: 8/3K4/8/1Pp5/b1b1b3/1p6/6k1/8 w - c6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling through Knight's check", variant: bent-hero-merged, fen: r3k2r/5N1R/8/4p3/8/8/1q6/4K1n1 b kq - 1 1, perft: [40], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling, a friend in Rook's path", variant: bent-hero-merged, fen: rr2k3/8/8/1q6/1pP5/8/1Q6/R3K2R b KQq c3 0 1, perft: [32], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: legal en passant on the king's rank", variant: bent-hero-merged, fen: 8/2k5/8/r3HpPK/2B2H2/8/6h1/8 w - f6 0 2, perft: [49], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling through Bent Hero's check", variant: bent-hero-merged, fen: r3k3/8/8/3H4/8/6N1/3P4/4K1R1 b q - 1 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant keeps the king shielded", variant: bent-hero-merged, fen: 8/8/1p6/7k/6pP/8/6p1/R3K2R b KQ h3 0 1, perft: [13], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant off a pin on a diagonal", variant: bent-hero-merged, fen: 8/8/K7/1Pp5/2b1b3/1p6/6k1/8 w - c6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant discovers a check", variant: bent-hero-merged, fen: 2K5/8/Q6p/Pp6/8/2H5/5N2/k4r2 w - b6 0 2, perft: [41], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: Rook moves and returns", variant: bent-hero-merged, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908, 10360, 194710], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling after a spare Rook moves", variant: bent-hero-merged, fen: r3k1r1/8/5K2/8/8/8/8/8 b q - 2 2, perft: [23, 74, 1881], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling after a check is over", variant: bent-hero-merged, fen: 4k3/6Q1/8/8/8/8/8/r3K2R w K - 1 2, perft: [4, 50, 1783], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant removes its victim", variant: bent-hero-merged, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant off a pin while in check", variant: bent-hero-fmax-merged, fen: 1q6/8/8/1Pp5/1Kb1b3/1p6/6k1/8 w - c6 0 2, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: promotion off a pin on a file", variant: bent-hero-fmax-merged, fen: 1Q6/8/1p6/1k2N3/6pP/8/1p4p1/RQ2K2R b KQ h3 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling, a friend in Rook's path", variant: bent-hero-fmax-merged, fen: r3k3/5h2/8/pP6/8/8/8/RR2K2R w KQq a6 0 2, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: King capture out of double check", variant: bent-hero-fmax-merged, fen: 2KR4/1pq5/Q2h3p/P7/8/2H5/5N2/kn3r2 w - - 0 2, perft: [1], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: double step discovers a check", variant: bent-hero-fmax-merged, fen: 8/8/1b6/8/3P4/7K/k1P4R/8 w - - 1 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant by either of two pieces", variant: bent-hero-fmax-merged, fen: 1k6/8/4K3/8/2pPp3/8/4q3/8 b - d3 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling Rook crosses an attack", variant: bent-hero-fmax-merged, fen: r3k2r/B5K1/P7/8/3H4/p1b5/8/8 b kq - 1 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: Knight move takes the checker", variant: bent-hero-fmax-merged, fen: rQ2kN2/8/2n5/8/5b2/8/8/R3K3 b Qq - 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling through Queen's check", variant: bent-hero-fmax-merged, fen: r3k2r/B7/P7/5QK1/3H4/p1b5/8/8 b kq - 1 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant leaves the king in check", variant: bent-hero-fmax-merged, fen: K7/2R5/Q1q4p/Ppp5/8/2H5/5N2/k4r1q w - b6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant takes the checker", variant: bent-hero-fmax-merged, fen: 8/8/8/1k1K4/Pp6/8/8/r7 b - a3 0 1, perft: [6], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling through Pawn's check", variant: bent-hero-fmax-merged, fen: 8/8/1p6/4N3/5kpP/8/6p1/R3K2R w KQ - 1 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant exposes the king on a rank", variant: bent-hero-fmax-merged, fen: 8/4b3/5P2/6K1/1k3PpR/8/7H/8 b - f3 0 1, perft: [14], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant along a pin", variant: bent-hero-fmax-merged, fen: 8/3K4/8/1Pp5/b1b1b3/1p6/6k1/8 w - c6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling through Knight's check", variant: bent-hero-fmax-merged, fen: r3k2r/5N1R/8/4p3/8/8/1q6/4K1n1 b kq - 1 1, perft: [40], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling, an enemy on Rook's target", variant: bent-hero-fmax-merged, fen: r3kB1r/8/8/4p3/8/8/5K2/6nR b kq - 1 1, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: legal en passant on the king's rank", variant: bent-hero-fmax-merged, fen: 8/2k5/8/r3HpPK/2B2H2/8/6h1/8 w - f6 0 2, perft: [49], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: promotion off a pin on a diagonal", variant: bent-hero-fmax-merged, fen: 8/8/8/8/B3K3/8/2p1b3/1b1k4 b - - 0 1, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: promotion off a pin on a bent line", variant: bent-hero-fmax-merged, fen: 8/8/8/8/BPH1K3/8/1kp1b3/1b6 b - - 0 1, perft: [10], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: double step along a pin", variant: bent-hero-fmax-merged, fen: 3k4/3p4/1hp5/1b6/2B2P2/N7/R7/1K1R4 b - - 0 1, perft: [22], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling through Rook's check", variant: bent-hero-fmax-merged, fen: 2kr4/8/H4Pq1/8/8/8/8/R3K2R w KQ - 1 2, perft: [32], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant keeps the king shielded", variant: bent-hero-fmax-merged, fen: 8/8/1p6/7k/6pP/8/6p1/R3K2R b KQ h3 0 1, perft: [13], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling gives check", variant: bent-hero-fmax-merged, fen: r3k2r/8/8/4p3/8/8/5K2/6nR b kq - 1 1, perft: [30], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant off a pin on a diagonal", variant: bent-hero-fmax-merged, fen: 8/8/K7/1Pp5/2b1b3/1p6/6k1/8 w - c6 0 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling Rook moves away", variant: bent-hero-fmax-merged, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling after a spare Rook moves", variant: bent-hero-fmax-merged, fen: r3k1r1/8/5K2/8/8/8/8/8 b q - 2 2, perft: [23, 74, 1881], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: castling after a check is over", variant: bent-hero-fmax-merged, fen: 4k3/6Q1/8/8/8/8/8/r3K2R w K - 1 2, perft: [4, 50, 1783], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: en passant removes its victim", variant: bent-hero-fmax-merged, fen: 2K5/8/8/8/6Pp/4k3/8/8 b - g3 0 1, perft: [10, 59], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: double step allows en passant", variant: bent-hero-fmax-merged, fen: 8/4p3/8/3K1P2/8/k3H3/8/8 b - - 0 1, perft: [6, 134], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: King capture into check by a pinned piece", variant: hero-counted, fen: 6H1/5p2/4H3/k2pP1R1/1nKR4/8/6PQ/3qQ3 w - d6 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: move stops one of two checks", variant: hero-counted, fen: 2Q5/R7/k1b5/4pp2/2p4n/1BK1P1q1/8/8 b - - 2 2, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant keeps the king shielded", variant: hero-counted, fen: Q7/8/8/8/PpK5/8/8/k7 b - a3 0 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant off a pin while in check", variant: hero-counted, fen: 8/7P/5r2/5Pp1/3P1K2/1k6/8/8 w - g6 0 2, perft: [7], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: promotion takes the checker", variant: hero-counted, fen: r3kr2/3N2P1/p1B5/8/8/8/8/R4K2 w q - 1 2, perft: [11], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling, a friend on king's target", variant: hero-counted, fen: r1q1k2r/8/p2Pp3/PpP2Q2/8/8/8/4K2R b Kkq - 0 2, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: promotion along a pin", variant: hero-counted, fen: 8/8/8/8/3r4/1P2k1K1/5p2/6B1 b - - 0 1, perft: [22], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling through Rook's check", variant: hero-counted, fen: rr2k2r/8/8/8/pPHh4/5R2/8/R3K2R b KQkq b3 0 1, perft: [37], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling through Knight's check", variant: hero-counted, fen: r3k2r/3N4/p1B5/8/8/8/8/R4K2 b kq - 0 1, perft: [18], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: King capture along the line of a check", variant: hero-counted, fen: r3k2r/8/p7/8/5Q2/8/8/R2rKn2 w Qkq - 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling gives check", variant: hero-counted, fen: r3k2r/8/p7/8/8/8/8/R4K2 b kq - 0 1, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling through Pawn's check", variant: hero-counted, fen: r3k3/4P3/8/8/4P3/h7/5K2/R1H5 b q - 1 1, perft: [20], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant exposes the king on a rank", variant: hero-counted, fen: r3k2r/4p3/8/1rpPK3/8/7B/8/8 w kq c6 0 2, perft: [12], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant along a pin", variant: hero-counted, fen: r3k2r/1b2p3/8/1rpP4/8/7B/6K1/8 w kq c6 0 2, perft: [13], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: legal en passant on the king's rank", variant: hero-counted, fen: 8/8/8/krPp1R1K/8/8/8/8 w - d6 0 2, perft: [17], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: double step gives check", variant: hero-counted, fen: 6H1/8/8/3pP3/1n1R4/8/2k3PQ/6K1 w - d6 0 2, perft: [35], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant on the h-file", variant: hero-counted, fen: r3k2r/8/6R1/6Pp/8/7r/8/R3K2R w KQkq h6 0 2, perft: [31], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant off a pin on a diagonal", variant: hero-counted, fen: 6k1/8/6q1/4pP2/8/8/2K5/8 w - e6 0 2, perft: [9], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant leaves the king in check", variant: hero-counted, fen: 4K1H1/8/8/3pP3/bn1R4/8/2k3PQ/8 w - d6 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant by either of two pieces", variant: hero-counted, fen: r1q1k2r/8/p7/PpPP4/8/8/8/4K2R w Kkq b6 0 2, perft: [19], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: King move into check by a pinned piece", variant: hero-counted, fen: 7B/8/8/8/8/8/Q1K1b1k1/4R3 w - - 1 2, perft: [36], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: Knight move off a pin", variant: hero-counted, fen: r3knQr/8/8/8/R7/8/8/3bK2R b Kkq - 1 1, perft: [26], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: promotion discovers a check", variant: hero-counted, fen: 8/1k3P1R/b6H/8/4p3/2K5/8/8 w - - 0 2, perft: [21], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling Rook moves away", variant: hero-counted, fen: r3k3/8/6K1/8/8/8/8/8 b q - 0 1, perft: [15, 99, 1685], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: Rook moves and returns", variant: hero-counted, fen: r3k3/8/6K1/8/8/8/8/8 b q - 0 1, perft: [15, 99, 1685, 8840, 159503], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling after a spare Rook moves", variant: hero-counted, fen: 4k2r/8/8/8/8/8/5K2/r7 b k - 1 2, perft: [29, 150, 4461], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: castling after a check is over", variant: hero-counted, fen: R3k2r/8/8/8/8/8/6b1/4K3 b k - 0 1, perft: [4, 59, 1439], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: en passant removes its victim", variant: hero-counted, fen: 8/1K6/8/2Pp4/1k6/8/8/8 w - d6 0 2, perft: [10, 82], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: double step allows en passant", variant: hero-counted, fen: 8/1K1p4/8/2P5/1k6/8/8/8 b - - 0 1, perft: [10, 78], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: Knight move (1,2)", variant: hero-counted, fen: 2k5/8/6N1/4p3/8/2K5/8/8 w - - 0 2, perft: [13], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: promotion along a pin", variant: bent-hero-counted, fen: 4B2K/5BR1/6q1/7k/2q5/8/4p3/3Q4 b - - 1 1, perft: [31], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: King capture out of check", variant: bent-hero-counted, fen: 7r/8/1p3N2/6k1/6pP/8/Bp2Q3/R3K3 b Q h3 0 1, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant gives check", variant: bent-hero-counted, fen: 8/1QP5/8/pP4K1/8/1k6/5P2/8 w - a6 0 2, perft: [28], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: King capture into check by a pinned piece", variant: bent-hero-counted, fen: 4Q3/4p2r/8/8/3b4/3N3R/4k2K/8 b - - 0 1, perft: [25], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: King capture out of double check", variant: bent-hero-counted, fen: 1bB5/1Q1k4/2NP4/pP4K1/P7/8/5P2/8 b - - 0 2, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant off a pin while in check", variant: bent-hero-counted, fen: h7/2q5/Q6P/1pP5/2K4k/8/8/8 w - b6 0 2, perft: [8], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: Knight move blocks a check", variant: bent-hero-counted, fen: R3k1B1/8/1n6/2H5/8/8/8/2R1K2R b K - 0 1, perft: [3], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: double step discovers a check", variant: bent-hero-counted, fen: 7K/6p1/1k6/8/8/2b5/8/8 b - - 0 1, perft: [19], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: legal en passant on the king's rank", variant: bent-hero-counted, fen: 3K4/8/8/6P1/k1pPp2R/8/8/8 b - d3 0 1, perft: [9], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: promotion takes the checker", variant: bent-hero-counted, fen: 8/8/1p6/r6k/5Bp1/6P1/6p1/R3K2R b KQ - 0 1, perft: [5], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling Rook crosses an attack", variant: bent-hero-counted, fen: r3k2r/8/8/1N6/3pPB2/8/1h6/4K2R b Kkq e3 0 1, perft: [46], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant leaves the king in check", variant: bent-hero-counted, fen: 8/8/8/3p1p2/3Pp3/2Q1K3/5p2/2B1k3 b - d3 0 1, perft: [2], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling gives check", variant: bent-hero-counted, fen: r6r/5k2/8/1N6/4P3/1p6/1h6/4K2R w K - 1 2, perft: [19], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: promotion discovers a check", variant: bent-hero-counted, fen: 8/1QPk4/2N5/pP4K1/P7/8/5P2/8 w - a6 0 2, perft: [30], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling through Pawn's check", variant: bent-hero-counted, fen: 8/8/8/p6k/5Bp1/8/6pP/4K2R w K - 0 2, perft: [18], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling, an enemy on Rook's target", variant: bent-hero-counted, fen: 8/8/1p4k1/8/6pP/8/B3Q3/R2bK1B1 w Q - 1 2, perft: [41], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling through Rook's check", variant: bent-hero-counted, fen: r3k2r/8/8/8/3r2p1/8/8/R3K2R w KQkq - 0 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling, a friend in Rook's path", variant: bent-hero-counted, fen: 8/8/8/6k1/8/8/8/RN2K3 w Q - 1 2, perft: [15], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling through Knight's check", variant: bent-hero-counted, fen: r3k3/8/8/8/2B5/4n3/8/R3K2R w KQq - 0 1, perft: [33], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling through Queen's check", variant: bent-hero-counted, fen: r3kNRr/8/8/6pP/8/3q4/8/R3KQ1R w KQkq g6 0 2, perft: [36], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant along a pin", variant: bent-hero-counted, fen: 8/3K4/B7/6P1/2pPp2R/8/4k3/8 b - d3 0 1, perft: [11], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant exposes the king on a rank", variant: bent-hero-counted, fen: 8/3K4/3p4/3r2P1/k1pP3R/1r6/p7/8 b - d3 0 1, perft: [30], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant keeps the king shielded", variant: bent-hero-counted, fen: 8/8/1p6/7k/6pP/8/6p1/R3K2R b KQ h3 0 1, perft: [13], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant off a pin on a diagonal", variant: bent-hero-counted, fen: 8/8/1p6/7k/6pP/8/B3Q1p1/R3K2R b KQ h3 0 1, perft: [11], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: king takes a castling Rook", variant: bent-hero-counted, fen: 8/8/8/8/2Hb4/8/1k6/R3K2R b KQ - 1 1, perft: [2, 91], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling Rook moves away", variant: bent-hero-counted, fen: 4k3/8/7r/8/8/8/8/R3K3 w Q - 1 2, perft: [16, 281, 4462], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling after a spare Rook moves", variant: bent-hero-counted, fen: R7/4k3/8/7r/8/8/8/4K2R w K - 1 2, perft: [26, 456, 11411], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: castling after a check is over", variant: bent-hero-counted, fen: r3k2R/5b2/8/8/8/8/8/4K3 b q - 0 1, perft: [3, 51, 1196], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: en passant removes its victim", variant: bent-hero-counted, fen: 8/8/8/8/3pP3/1k6/8/4K3 b - e3 0 1, perft: [10, 53], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-counted: double step allows en passant", variant: bent-hero-counted, fen: 8/p7/4k3/1P4K1/8/8/5P2/8 b - - 0 1, perft: [8, 80], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax: Rook moves and returns", variant: bent-hero-fmax, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908, 10360, 194710], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling Rook crosses an attack", variant: bent-hero-merged, fen: r3k2r/B7/P7/6K1/3H4/p1b5/8/8 b kq - 1 1, perft: [27], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: en passant by either of two pieces", variant: bent-hero-merged, fen: 1k6/8/4K3/8/2pPp3/8/4q3/8 b - d3 0 1, perft: [24], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling through Queen's check", variant: bent-hero-merged, fen: r3k2r/B7/P7/5QK1/3H4/p1b5/8/8 b kq - 1 1, perft: [23], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: castling, an enemy on king's target", variant: bent-hero-merged, fen: 8/8/1p6/4N2k/6pP/8/8/R3K1rR w KQ - 0 2, perft: [4], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-merged: Rook move along a pin", variant: bent-hero-merged, fen: 2K5/2R5/Q1q4p/Pp6/8/2H5/5N2/k4r2 w - b6 0 2, perft: [34], source: Jocly 0.9.13 with its own definition}
  - {name: "bent-hero-fmax-merged: Rook moves and returns", variant: bent-hero-fmax-merged, fen: 8/5k2/8/8/8/8/8/4K2R w K - 0 1, perft: [15, 105, 1908, 10360, 194710], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: promotion off a pin on a rank", variant: hero-counted, fen: 8/5R2/8/8/3r4/KP6/4kp1Q/6B1 b - - 0 1, perft: [20], source: Jocly 0.9.13 with its own definition}
  - {name: "hero-counted: King capture out of check", variant: hero-counted, fen: 2q5/8/8/2Pp4/1k1H4/8/2K5/8 b - - 1 2, perft: [4], source: Jocly 0.9.13 with its own definition}
