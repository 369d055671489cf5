# Several moves in a turn. A ply is one move.
format: 1
variants:
  marseillais:
    extends: chess
    turns: {moves: 2, first_turn: 1, en_passant: in_a_row}
  progressive:
    extends: chess
    turns: {growth: 1, en_passant: any_move}
  monster:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/4K3 w kq - 0 1
    pieces:
      k: {royal: none}
    extinction: {pieces: k}
    turns: {moves: {white: 2, black: 1}}
cases: []
