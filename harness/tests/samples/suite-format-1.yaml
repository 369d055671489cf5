# Every later version must pass this file as it is. It has each key of format 1.
format: 1
name: sample
variant: chess
source: Stockfish 15.1
x-kings: &kings
  fen: 8/8/8/8/8/2k5/8/K7 w - - 0 1
variants:
  hero-sample:
    extends: chess
    board: 8x8
    start: rhbqkbhr/pppppppp/8/8/8/8/PPPPPPPP/RHBQKBHR w KQkq - 0 1
    duplicates: flag
    pieces:
      h: {name: Hero, betza: WDafmpafWmpafafW}
cases:
  - name: counts as a list
    perft: [20, 400, 8902]
    benchmark: true
  - name: counts by depth
    perft: {1: 20, 3: 8902}
    benchmark: 1
  - <<: *kings
    name: moves and divide
    verbatim: true
    moves: [a1a2, a1b1]
    divide:
      2: {a1a2: 6, a1b1: 6}
  - name: castling as in Chess960
    fen: 4k3/8/8/8/8/8/7P/6KR w H - 0 1
    chess960: true
    moves: g1f1 g1f2 g1g2 g1h1 h2h3 h2h4
  - name: expected duplicates
    variant: hero-sample
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: {1: 15}
    duplicates: [d4a4, d4d1, d4d7, d4g4]
    source: counted by rule
  - name: a position as SFEN
    variant: shogi
    sfen: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1
    perft: [30, 900]
    source: Fairy-Stockfish 11.1
