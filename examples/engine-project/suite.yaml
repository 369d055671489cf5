format: 1
cases:
  - name: start
    variant: capablanca
    perft: [28, 784, 25228]
    source: Fairy-Stockfish 11.1
