# This suite fails on purpose. The Hero goes three squares by a step and then a jump, or by a jump
# and then a step. On an open line both work, so a generator that walks its legs lists the move twice.
format: 1
variants:
  hero-chess:
    extends: chess
    start: rhbqkbhr/pppppppp/8/8/8/8/PPPPPPPP/RHBQKBHR w KQkq - 0 1
    pieces:
      h: {name: Hero, betza: WDafmpafWmpafafW}
cases:
  - name: hero on an open board
    variant: hero-chess
    fen: 7k/8/8/8/3H4/8/8/K7 w - - 0 1
    perft: {1: 15}
    source: counted by rule, 12 moves of the Hero and 3 of the King
