# Boards that are no flat rectangle: hexagons, a ring and a cube.
format: 1
variants:
  glinski:
    board: hexagon 6
    start: b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1
    pieces:
      p: {name: Pawn, betza: "fmWce<1,1>ce<-1,1>ifmnD", first_move: zone}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p, to: q r b n, zone: -1}
  mccooey:
    extends: glinski
    start: b/qbk/rnbnr/ppppppp/9/11/11/5P5/4PBP4/3PNBNP3/2PRQBKRP2 w - - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnD, first_move_zone: c1 d2 e3 g3 h2 i1}
  circular:
    board: ring 4x16
    start: KBNR/PPPP/4/4/4/4/pppp/kbnr/qbnr/pppp/4/4/4/4/PPPP/QBNR w - - 0 1
    duplicates: merge
    pieces:
      p:
        name: Pawn
        betza: ""
        white:
          also:
            - {betza: fmWfcF, from: {white: 2..7}}
            - {betza: bmWbcF, from: {white: 10..15}}
            - {betza: fmnD, from: {white: 2}}
            - {betza: bmnD, from: {white: 15}}
        black:
          also:
            - {betza: fmWfcF, from: {black: 2..7}}
            - {betza: bmWbcF, from: {black: 10..15}}
            - {betza: fmnD, from: {black: 7}}
            - {betza: bmnD, from: {black: 10}}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      q: {name: Queen, betza: Q}
      k: {name: King, betza: K, royal: always}
    promotion: {pieces: p, to: q r b n, zone: {white: 8 9, black: 1 16}}
  raumschach:
    board: 5x5x5
    start: rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1
    pieces:
      p: {name: Pawn, betza: "m<0,1,0>m<0,0,1>c<1,1,0>c<-1,1,0>c<1,0,1>c<-1,0,1>c<0,1,1>"}
      n: {name: Knight, betza: N}
      b: {name: Bishop, betza: B}
      r: {name: Rook, betza: R}
      u: {name: Unicorn, betza: "(1,1,1)0"}
      q: {name: Queen, betza: "RB(1,1,1)0"}
      k: {name: King, betza: "WF(1,1,1)", royal: always}
    promotion: {pieces: p, to: q r b n u, zone: Ea5..Ee5}
cases: []
