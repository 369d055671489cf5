# Chess with one condition added: the problemists' Madrasi, Circe and their like.
format: 1
variants:
  madrasi:
    extends: chess
    paralysis: true
  patrol:
    extends: chess
    patrol: true
  knightrelay:
    extends: chess
    pieces:
      p: {name: Pawn, betza: fmWfcFifmnD, cannot_capture: n}
      n: {name: Knight, betza: mNxaN}
      b: {cannot_capture: n}
      r: {cannot_capture: n}
      q: {cannot_capture: n}
      k: {cannot_capture: n}
    induction: {pieces: p b r q, zones: {p: 2..-2}}
  circe:
    extends: chess
    rebirth: true
  anticirce:
    extends: chess
    captor_rebirth: true
  andernach:
    extends: chess
    defection: true
  benedict:
    extends: chess
    pieces:
      p: {name: Pawn, betza: fmWfcFifmnD, cannot_capture: all}
      n: {cannot_capture: all}
      b: {cannot_capture: all}
      r: {cannot_capture: all}
      q: {cannot_capture: all}
      k: {cannot_capture: all, royal: none}
    conversion: true
    extinction: {pieces: k}
  alice:
    extends: chess
    board: pair 8x8
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR|8/8/8/8/8/8/8/8 w KQkq - 0 1
    transfer: true
cases: []
