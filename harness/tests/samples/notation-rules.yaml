# Features of XBetza that need a game around them, for both colours.
format: 1
source: counted by rule
variants:
  notation-rules:
    extends: chess
    start: 1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1
    pieces:
      k: {name: King, betza: WijrO1ijlO2}  # partners stand one square in; Black's is turned round
      s: {name: Swapper, betza: udW}
      u: {name: Puller, betza: fucR}
      a: {name: Assassin, betza: kR}
      t: {name: Courtier, betza: ftR}
      g: {name: Half Griffon, betza: "fr[F?R2]"}
      d: {name: Dasher, betza: fmnnH}
  drop-term:
    extends: chess
    start: 4k3/8/8/8/8/8/8/4K3[] w - - 0 1
    drops: {captures: true}
    pieces:
      s: {name: Soldier, betza: fWjf@2}
cases:
  - name: castling with an inset partner
    variant: notation-rules
    fen: 4k3/8/8/8/8/1p4p1/1P4P1/1R2K1R1 w KQ - 0 1
    moves: [b1a1, b1c1, b1d1, g1f1, g1h1, e1d1, e1e2, e1f1, e1g1, e1c1]
  - name: a swap can answer a check
    variant: notation-rules
    fen: k3r3/8/8/8/8/8/8/3SK2r w - - 0 1
    moves: ["d1e1,e1d1"]
  - name: an unloaded victim still attacks
    variant: notation-rules
    fen: k2r4/8/8/8/8/8/8/3U3K w - - 0 1
    moves: [h1g1, h1h2]
  - name: k gives check but takes nothing else
    variant: notation-rules
    fen: k7/8/8/8/8/8/6aP/K7 w - - 0 1
    moves: [a1b1, h2h3, h2h4]
  - name: t gives no check
    variant: notation-rules
    fen: kt6/8/8/8/8/8/8/K7 w - - 0 1
    moves: [a1a2, a1b1]
  - name: Black's brackets are turned round
    variant: notation-rules
    fen: k7/8/8/4g3/8/8/8/7K b - - 0 1
    moves: [a8a7, a8b8, e5d4, e5c4, e5b4, e5d3, e5d2]
  - name: a pawn takes a lame leaper en passant on either square
    variant: notation-rules
    fen: k7/8/8/8/2p5/4p3/8/3D3K w - - 0 1
    # After d1d4: two king moves, two pushes, c4xd3 and e3xd2.
    divide: {2: {d1d4: 6, h1g1: 4, h1h2: 4}}
  - name: a drop term limits ranks and files
    variant: drop-term
    fen: 7k/8/8/1S6/8/8/8/K7[S] w - - 0 1
    moves: [a1a2, a1b1, a1b2, b5b6, S@a2, S@c2, S@d2, S@e2, S@f2, S@g2, S@h2]
