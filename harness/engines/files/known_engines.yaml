# What legwork knows about engines without being told. Each entry has the keys of an engine file
# (docs/engines.md). It is compiled into the program, and the user's own file overrides it.

# For every engine of a protocol.
protocols:
  uci:
    plays: [chess, normal, fischerandom]
  sjaak:
    first_rank: 0-on-ten-ranks
    castling: O-O
    en_passant: one-square
    variants:
      chess: normal
      gorogoro: gorogoro_shogi
      minixiangqi: {name: mini_xiangqi, letters: {n: h}}
      xiangqi: {letters: {n: h, b: e}}
      omicron: omicron_chess
      troitzky: troitzky_chess
      # Other games by the same names.
      cambodian: false
      chancellor: false
      chaturanga: false
      micro: false
  perftree: {}

# For a UCI engine whose name begins like this.
names:
  Sjaak II: {protocol: sjaak}
  legwork: {speaks_legwork: true}
