# A small suite that passes, with each kind of expectation.
format: 1
variant: chess
source: Stockfish 15.1
cases:
  - name: start
    perft: [20, 400, 8902, 197281]
    benchmark: 3
  - name: the king may not castle across an attacked square
    fen: 4kr2/8/8/8/8/8/7P/4K2R w K - 0 1
    moves: [e1d1, e1d2, e1e2, h1f1, h1g1, h2h3, h2h4]
  - name: bare kings
    fen: 8/8/8/8/8/2k5/8/K7 w - - 0 1
    divide:
      2: {a1a2: 6, a1b1: 6}
