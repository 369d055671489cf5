# Positions on which other programs disagree. Each comment gives the other count at depth 1, and its
# cause. SjaakII is version 1.4.1.
format: 1
cases:
  # Fairy-Stockfish: 28. It counts P@a4, which the rule book forbids.
  - name: minishogi pawn-drop mate
    variant: minishogi
    fen: k1K2/5/1G3/5/5[P] w
    perft: [27]
    source: shogiops 0.18.0
  # SjaakII: 15. Its perft ignores a variant's endings.
  - name: shatranj bare king ends the game
    variant: shatranj
    fen: 7k/8/8/8/8/8/8/KR6 w
    perft: [0]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 5. It misses a4e4.
  - name: nightrider check is blocked between two leaps
    variant: nightrider
    fen: 6k1/8/8/8/r7/8/3N4/1K6 b
    perft: [6, 78, 1290, 16045]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 2. It lists e9f10 twice.
  - name: xiangqi move that answers two checks
    variant: xiangqi
    fen: 4k1RC1/4a4/9/9/9/9/9/9/9/3K5 b
    perft: [1, 22, 31, 872]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 18. It lists castling twice.
  - name: embassy castling is one move
    variant: embassy
    fen: 4k5/10/10/10/10/10/10/4K4R w K
    perft: [17, 78, 1520, 9069]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 18. It lists three moves twice.
  - name: torishogi eagle reaches each square once
    variant: torishogi
    fen: 7/k6/7/7/6+f/2K4/7[] b
    perft: [15, 105, 1683, 9344]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 21. It misses a9a7 to a9a3.
  - name: yarishogi promoted rook slides backward
    variant: yarishogi
    fen: +R6/2k4/7/7/7/7/7/B6/4K2[] w
    perft: [26, 134, 3098, 18579]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 29. It allows a second archbishop.
  - name: opulent promotion limit for Black
    variant: opulent
    fen: 8a1/5k4/10/10/10/10/8p1/10/5K4/10 b
    perft: [28, 202, 6253]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 18. Its queen slides over walls.
  - name: omicron walls stop a queen in the corner
    variant: omicron
    fen: 1**********q/*10*/*10*/*10*/*10*/*10*/*5k4*/*10*/*1K8*/1**********1 b
    perft: [16, 61, 1408, 6839]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 28. It does not castle.
  - name: shako castling with a second rook outside
    variant: shako
    fen: 10/5k4/10/10/10/10/10/10/5K2RR/10 w K
    perft: [29, 210, 7473]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 9. Its rules allow d3d3f.
  - name: sittuyin promotion in place may not attack
    variant: sittuyin
    fen: 7k/8/8/8/4n3/3P4/8/K7[] w
    perft: [8, 80, 692, 7449]
    source: Fairy-Stockfish c19b5f6
  # SjaakII: 7. Its rules let a second king answer check.
  - name: shoshogi new prince does not answer check
    variant: shoshogi
    fen: k3r4/9/9/2E6/9/9/9/9/4K4 w
    perft: [4, 84, 1043]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish 11.1: 3. It plays on.
  - name: racingkings ends when Black cannot draw level
    variant: racingkings
    fen: 7K/8/8/8/8/8/8/k7 b
    perft: [0]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish 11.1: 12. It castles into check.
  - name: shako castling may not uncover check
    variant: shako
    fen: 10/5k4/10/10/10/10/10/10/5K2Rq/10 w K
    perft: [11, 278, 4857]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish 11.1: 8. It gives both sides all choices.
  - name: chigorin promotion choices differ by side
    variant: chigorin
    fen: 7k/P7/8/8/8/8/8/K7 w
    perft: [6, 16, 164, 834]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish 11.1: 6. It allows e1e3.
  - name: karouk opening leap does not capture
    variant: karouk
    fen: 4k3/8/8/8/8/4p3/8/3KM3 w E - 1+1
    perft: [5, 31, 213, 1720]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish 11.1: 3. It treats the lion as a king.
  - name: dobutsu lion may step into attack
    variant: dobutsu
    fen: gle/1c1/1CG/EL1[] b
    perft: [4, 22, 155, 1251]
    source: Fairy-Stockfish c19b5f6
