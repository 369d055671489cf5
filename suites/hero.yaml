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
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero on an open board
    variant: hero
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [15, 43, 616]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork
  # The Hero is free once its king has left the diagonal.
  - name: hero first duplicate two plies down
    variant: hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3, 21, 284]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork
  # Only d4d7, d4a4 and d4g4 have an open path, and each has just one.
  - name: hero with one path blocked, or both
    variant: hero
    fen: 7k/8/3p4/8/2PH1p2/3p4/3p4/7K w - - 0 1
    perft: [14]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero pinned, so its doubled moves are illegal
    variant: hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-fmax start
    variant: hero-fmax
    perft: [20, 400]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-fmax on an open board
    variant: hero-fmax
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [15, 43, 616]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-fmax first duplicate two plies down
    variant: hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3, 21, 284]
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-fmax with one path blocked, or both
    variant: hero-fmax
    fen: 7k/8/3p4/8/2PH1p2/3p4/3p4/7K w - - 0 1
    perft: [14]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-fmax pinned, so its doubled moves are illegal
    variant: hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero start
    variant: bent-hero
    perft: [24, 576]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero on an open board
    variant: bent-hero
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [23, 65, 1346]
    duplicates: [d4a4, d4b3, d4b5, d4c2, d4c6, d4d1, d4d7, d4e2, d4e6, d4f3, d4f5, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero with one path blocked, or both
    variant: bent-hero
    fen: 7k/8/3p4/3p4/2PH1p2/8/8/7K w - - 0 1
    perft: [21]
    duplicates: [d4b3, d4d1, d4e2]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero pinned, so its doubled moves are illegal
    variant: bent-hero
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  # Four descriptors share each first step, so in this notation the short moves are repeated too.
  - name: bent-hero-fmax on an open board
    variant: bent-hero-fmax
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: [23, 65, 1346]
    duplicates: [d4a4, d4b3, d4b4, d4b5, d4c2, d4c4, d4c6, d4d1, d4d2, d4d3, d4d5, d4d6, d4d7, d4e2, d4e4, d4e6, d4f3, d4f4, d4f5, d4g4]
    source: a throwaway brute-force counter that shares nothing with legwork; the repeated first steps by rule
  - name: bent-hero-fmax with one path blocked, or both
    variant: bent-hero-fmax
    fen: 7k/8/3p4/3p4/2PH1p2/8/8/7K w - - 0 1
    perft: [21]
    duplicates: [d4b3, d4b4, d4d1, d4d2, d4d3, d4d5, d4d6, d4e2, d4e4, d4f4]
    source: a throwaway brute-force counter that shares nothing with legwork; the repeated first steps by rule
  - name: bent-hero-fmax pinned, so its doubled moves are illegal
    variant: bent-hero-fmax
    fen: 7k/6b1/8/8/3H4/8/8/K7 w - - 0 1
    perft: [3]
    duplicates: []
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged start
    variant: hero-merged
    perft: [20, 400, 9300, 215210]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged castling, promotion and en passant
    variant: hero-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [47, 2233, 96148]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged check by two paths, which no one piece can block
    variant: hero-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [4, 60, 1298, 18050]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged either of two blockers may leave, but not both
    variant: hero-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [4, 52, 927, 11889]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged check by castling, castling kingside by Black
    variant: hero-merged
    fen: r3k2r/pB1bb1pp/8/2p1p3/8/2PPP2P/PP3KP1/RHB2R2 b kq - 0 12
    perft: [31, 873, 26151]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged double check, discovered check
    variant: hero-merged
    fen: 1h6/4rRPk/pp6/8/P2P4/2P5/RP2P2P/1HB4K w - - 0 26
    perft: [35, 661, 24172]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged capture by Knight, check by Knight
    variant: hero-merged
    fen: 8/8/3k1P2/8/3n1K2/5B2/7p/8 b - - 2 62
    perft: [16, 241, 4129]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged castling queenside by Black, capture of a castling piece
    variant: hero-merged
    fen: r3kbhr/pp3p1p/2pp4/1B2p3/1H5q/4P3/PPPPQPP1/R1B1K2R b KQkq - 1 9
    perft: [40, 1526]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged castling queenside by White, check by Hero
    variant: hero-merged
    fen: r1b1kb1r/1H1pppp1/5B2/p1p4p/3P4/1P6/Q1P1PPPP/R3KBR1 w Qkq - 0 13
    perft: [38, 716, 27622]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged check by Pawn, capture by King
    variant: hero-merged
    fen: R7/1k6/8/6R1/4P2P/p1P5/8/1K6 b - - 1 47
    perft: [5, 126, 639, 16834]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-merged answer to a check
    variant: hero-merged
    fen: r1bqk1hr/pppp1pp1/8/1h2p2p/1b5P/1H1PP3/P1P2PP1/R1BQKBHR w KQkq - 0 6
    perft: [6, 222, 6557]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged start
    variant: bent-hero-merged
    perft: [24, 576, 15912, 434987]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged castling, promotion and en passant
    variant: bent-hero-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [51, 2762, 128834]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged check by two paths, which no one piece can block
    variant: bent-hero-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [2, 46, 871, 17770]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged either of two blockers may leave, but not both
    variant: bent-hero-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [2, 42, 723, 13642]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged check by castling, castling queenside by White
    variant: bent-hero-merged
    fen: 3r1b1r/p1pkpppp/1p5h/8/2P4P/8/PP3PP1/R3K2R w KQ - 0 12
    perft: [23, 637, 14284]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged double check, discovered check
    variant: bent-hero-merged
    fen: 2k3h1/3p4/3b2p1/6p1/6p1/8/2b1KprR/8 b - - 1 33
    perft: [38, 358, 13304]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged capture by Knight, check by Knight
    variant: bent-hero-merged
    fen: 6r1/4N3/5k2/8/8/4p2p/1K6/8 w - - 2 48
    perft: [14, 272, 3106]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged castling queenside by Black, capture of a castling piece
    variant: bent-hero-merged
    fen: r3kb1r/p1p1qppp/8/8/P7/7P/1P1PPhP1/R1B1KBHR b KQkq - 0 12
    perft: [44, 707, 32681]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged forbidden castling, pin
    variant: bent-hero-merged
    fen: r3kb1r/p2qpppp/b1Q5/3p2h1/1p2P3/5P2/PPP4P/R1B1KB1R b KQkq - 2 13
    perft: [35, 1375, 49300]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged check by Pawn, capture by King
    variant: bent-hero-merged
    fen: 8/2K5/1h2kr2/1p6/pP3PP1/P7/8/8 w - - 1 42
    perft: [4, 57, 219, 3976, 17991]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-merged answer to a check
    variant: bent-hero-merged
    fen: rhb1kb1r/1p1pppp1/1qp5/7p/pP1P4/P4hP1/R1P1PP1P/1HBQKBHR w Kq - 1 10
    perft: [3, 113, 3049]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-fmax-merged start
    variant: bent-hero-fmax-merged
    perft: [24, 576, 15912, 434987]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-fmax-merged castling, promotion and en passant
    variant: bent-hero-fmax-merged
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [51, 2762, 128834]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-fmax-merged check by two paths, which no one piece can block
    variant: bent-hero-fmax-merged
    fen: 4k3/r7/1b6/4H3/8/8/8/1K6 b - - 0 1
    perft: [2, 46, 871, 17770]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-fmax-merged either of two blockers may leave, but not both
    variant: bent-hero-fmax-merged
    fen: 4k3/4r3/4b3/4H3/8/8/8/K7 b - - 0 1
    perft: [2, 42, 723, 13642]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-counted start
    variant: hero-counted
    perft: [20, 400, 9448, 221882]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: hero-counted castling, promotion and en passant
    variant: hero-counted
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [48, 2360, 103935]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-counted start
    variant: bent-hero-counted
    perft: [24, 576, 16878, 485633]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: bent-hero-counted castling, promotion and en passant
    variant: bent-hero-counted
    fen: r3k2r/pPpq1ppp/2hp1h2/4p1B1/1b1PP1b1/2H2H2/PpP1QPPP/R3K2R w KQkq - 0 1
    perft: [55, 3217, 158865]
    source: a throwaway brute-force counter that shares nothing with legwork
