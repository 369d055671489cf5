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
cases:
  - name: ultima start
    variant: ultima
    perft: [32, 944, 42762]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 1
    variant: ultima
    fen: clxk2lx/pppp2p1/6C1/1Pp1p3/6Lp/wPiPP2P/PW2P3/IL2KX1P b - - 0 25
    perft: [49, 2877, 146798]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 2
    variant: ultima
    fen: 4K2W/1L3ck1/2l5/2P3p1/4X3/5x2/8/8 w - - 0 29
    perft: [54, 2891, 147830]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 3
    variant: ultima
    fen: K6k/8/l3li2/P6C/W7/4xL2/8/8 b - - 0 16
    perft: [9, 436, 27310]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 4
    variant: ultima
    fen: 8/4w3/8/I2K4/8/P3kcX1/8/8 w - - 0 11
    perft: [39, 1361, 49072]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 5
    variant: ultima
    fen: 4x3/8/3c1p2/2P1wk2/l3P3/2pl1PK1/8/8 b - - 0 21
    perft: [77, 1509, 123463]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 6
    variant: ultima
    fen: 5W2/6I1/2i1P3/2PKp3/2P1Lc2/2X2p2/8/3k4 w - - 0 25
    perft: [5, 114, 7394]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 7
    variant: ultima
    fen: 8/3kpP2/2x5/K4W2/5PC1/2l5/8/8 b - - 0 11
    perft: [54, 1954, 99041]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 8
    variant: ultima
    fen: 7k/8/8/4x3/3I4/8/1P3W2/K1L5 w - - 0 20
    perft: [48, 134, 6461]
    source: vchess a9e2eed0 (Baroque)
  - name: ultima position 9
    variant: ultima
    fen: 7k/8/8/4i3/3I4/8/8/K7 w - - 0 20
    perft: [3, 9, 54, 324, 1872, 10816]
    source: vchess a9e2eed0 (Baroque)
  - name: double check, discovered check
    variant: ultima
    fen: p7/2P4p/7p/1kIP4/1x3WP1/K2X4/PPP4P/7L w - - 0 35
    perft: {1: 86, 2: 2044}
    source: legwork only (fast and reference generators)
  - name: check by Immobilizer, check by Coordinator
    variant: ultima
    fen: 8/1p2p2p/7P/p4K2/8/1k3C2/PP2PPP1/2I1L1X1 w - - 3 30
    perft: {1: 72, 2: 2133}
    source: legwork only (fast and reference generators)
  - name: Withdrawer move along a pin
    variant: ultima
    fen: 8/3p4/1k6/1p6/1WP5/2Kp4/8/8 w - - 0 1
    perft: {1: 17, 2: 527}
    source: legwork only (fast and reference generators)
  - name: Long Leaper move off a pin
    variant: ultima
    fen: 4L3/3P4/8/w4k2/4Ic2/3x4/3K3W/5L1p w - - 1 2
    perft: {1: 49, 2: 808}
    source: legwork only (fast and reference generators)
  - name: Pincer move along a pin
    variant: ultima
    fen: 4L3/3P4/8/w4k2/4I3/3x4/3K2LW/5P1p w - - 1 2
    perft: {1: 59, 2: 832}
    source: legwork only (fast and reference generators)
  - name: Withdrawer move blocks a check
    variant: ultima
    fen: 8/8/8/8/8/2kW4/5w2/1iK5 b - - 1 1
    perft: {1: 6, 2: 63, 3: 2159}
    source: legwork only (fast and reference generators)
