# Ultima, in which only the king captures by displacement.
format: 1
variants:
  ultima:
    start: clxkwxli/pppppppp/8/8/8/8/PPPPPPPP/ILXWKXLC w - - 0 1
    pieces:
      p: {name: Pincer, betza: mR}
      w: {name: Withdrawer, betza: mQ}
      c: {name: Coordinator, betza: mQ}
      l: {name: Long Leaper, betza: mQ}
      i: {name: Immobilizer, betza: mQ}
      x: {name: Chameleon, betza: mQkK}
      k: {name: King, betza: K, royal: always}
    indirect_capture: {pinch: p, withdraw: w, coordinate: c, leap: l, mimic: x}
    paralysis:
      - {by: i, pieces: all, betza: K}
      - {by: x, pieces: i, betza: K}
cases: []
