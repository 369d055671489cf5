# Chess with Heroes in place of the knights.
# A Hero steps and leaps along a line, in either
# order, and so has two paths to the third square.
# To accept that, give it `duplicates: merge`.
variants:
  hero-chess:
    extends: chess
    start: rhbqkbhr/pppppppp/8/8/8/8/PPPPPPPP/RHBQKBHR w KQkq
    pieces:
      n: null
      h:
        name: Hero
        betza: WDafmpafWmpafafW
    promotion:
      to: q r b h
