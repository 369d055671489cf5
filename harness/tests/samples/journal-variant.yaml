# The rules of format-1.journal. They extend nothing, so no change to a built-in variant alters them.
variants:
  kings:
    board: 8x8
    start: k7/8/8/8/8/8/8/7K w - - 0 1
    pieces:
      k: {betza: K, royal: always}
