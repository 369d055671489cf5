# Modern games with rules of their own for the king, for promotion or for captures.
format: 1
variants:
  metamachy:
    board: 12x12
    start: cm3al3mc/ernbikqibnre/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/ERNBIKQIBNRE/CM3AL3MC w Ff - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFfmnnD}
      i: {name: Prince, betza: KfmnnD}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      c: {name: Cannon, betza: mRcpR}
      e: {name: Elephant, betza: FA}
      m: {name: Camel, betza: C}
      l: {name: Lion, betza: KNAD}
      a: {name: Eagle, betza: FyafsF}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p i, to: q l a, zone: -1}
    opening_leaps: {pieces: {k: {betza: mDmAmN}}}
    safe_passage: {moves: first, leaps: true}
  gross:
    extends: chess
    board: 12x12
    start: mavwx2xwvam/1ronbqkbnor1/pppppppppppp/12/12/12/12/12/12/PPPPPPPPPPPP/1RONBQKBNOR1/MAVWX2XWVAM w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH, first_move_zone: 3}
      m: {name: Marshall, betza: RN}
      a: {name: Archbishop, betza: BN}
      v: {name: Vao, betza: mBcpB}
      x: {name: Cannon, betza: mRcpR}
      w: {name: Wizard, betza: FC}
      o: {name: Champion, betza: WAD}
    castling: {kingside: i j, queenside: e d c}
    promotion:
      - {pieces: p, to: b n v w, zone: 10, optional: true}
      - {pieces: p, to: b n v w x o r, zone: 11, optional: true}
      - {pieces: p, to: b n v w x o r m a q, zone: 12}
    promotion_limits: {m: 2, a: 2, v: 2, x: 2, w: 2, o: 2, q: 3, r: 6, b: 6, n: 6}
  wildebeest:
    extends: chess
    board: 11x10
    start: rnccgkqbbnr/ppppppppppp/11/11/11/11/11/11/PPPPPPPPPPP/RNBBQKGCCNR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move_zone: 2 3, also: {betza: fmnnH, from: 2}}
      c: {name: Camel, betza: C}
      g: {name: Wildebeest, betza: NC}
    castling: {kingside: g h i j, queenside: e d c b}
    promotion: {to: q g}
  pemba:
    extends: chess
    board: 10x10
    start: cjwzddzwjc/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/CJWZDDZWJC w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      c: {name: Cannon, betza: mRcpR}
      w: {name: Crocodile, betza: mBcpB}
      j: {name: Camel, betza: C}
      z: {name: Giraffe, betza: Z}
      d: {name: Machine, betza: WD}
      e: {name: Elephant, betza: FA}
    castling: {kingside: h, queenside: d}
    promotion: {to: q r b n c w j z d e}
  elven:
    extends: chess
    board: 10x10
    start: r3k4r/dnbgqwebnd/pppppppppp/10/10/10/10/PPPPPPPPPP/DNBEWQGBND/R4K3R w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      d: {name: Dwarf, betza: K}
      e: {name: Elf, betza: BW}
      g: {name: Goblin, betza: RF}
      w: {name: Warlock, betza: KNADcaKcabKmabK, duplicates: merge}
    castling: {kingside: {white: i, black: h}, queenside: {white: c, black: b}}
    promotion: {zone: -3..-1}
    protected_pieces: {pieces: w, unworthy: all, trades: never, defended: after, retaliation: never}
  werewolf:
    extends: chess
    start: rnbwkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBWKBNR w KQkq - 0 1
    pieces:
      q: null
      w: {name: Werewolf, betza: Q3ADcafK, duplicates: merge}
    promotion: {to: r b n}
    contagion: {pieces: w}
  caissa:
    board: 10x10
    start: drubqkburd/1l6l1/pppppppppp/10/10/10/10/PPPPPPPPPP/1L6L1/DRUBQKBURD w - - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move: zone, first_move_zone: 3}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: BmW}
      r: {name: Rook, betza: R}
      d: {name: Dragon, betza: DDAA}
      u: {name: Unicorn, betza: BNN}
      l: {name: Lion, betza: mQcpQ}
      k: {name: Prince Consort, betza: K}
      q: {name: Queen, betza: Q, royal: always}
    promotion: {pieces: p, to: n r b u d l k, zone: -1}
    promotion_limits: {r: 2, b: 2, u: 2, d: 2, l: 2, k: 2}
    safe_passage: true
  musketeer:
    extends: chess
    board: 8x10
    first_rank: 0
    start: "*c****l*/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/*C****L* w KQkq - 0 1"
    pieces:
      c: {name: Cannon, betza: KDsN}
      l: {name: Leopard, betza: NB2}
    promotion: {to: q r b n c l, zone: -2}
    waiting_row: true
cases: []
