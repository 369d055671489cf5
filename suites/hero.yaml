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
