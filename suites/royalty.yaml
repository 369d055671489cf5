# Games with several royal pieces, or with kings that can be blown up or turned to stone.
format: 1
variants:
  spartan:
    extends: chess
    start: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
    pieces:
      k: {name: Commoner, royal: duple}
      h: {name: Hoplite, betza: fmFfcWifmA, first_move: zone, first_move_zone: 2}
      l: {name: Lieutenant, betza: FAsmW}
      c: {name: Captain, betza: WD}
      g: {name: Dragon King, betza: RF}
      w: {name: Archbishop, betza: BN}
    en_passant: {zone: none}
    promotion:
      pieces: {white: p, black: h}
      to: {white: q r b n, black: k g w l c}
    promotion_limits: {k: 2}
  coregal:
    extends: chess
    pieces:
      q: {royal: last, spare_royals: 64}
  nocheckatomic:
    extends: chess
    pieces:
      k: {name: Commoner, royal: none}
    explosion: {spares: p}
    extinction: {pieces: k}
  atomic:
    extends: nocheckatomic
    pieces:
      k: {royal: last}
  atomar:
    extends: nocheckatomic
    pieces:
      k: {cannot_capture: k}
    explosion: {immune: k}
  petrified:
    extends: pawnsideways
    pieces:
      k: {name: Commoner, royal: last}
    petrify: k q r b n
cases:
  - name: spartan start
    variant: spartan
    perft: [20, 640, 14244]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: spartan position 1
    variant: spartan
    fen: k6k/hh2Q2h/8/8/8/8/8/4K3 w - - 0 1
    perft: [26, 226, 6130]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: spartan position 2
    variant: spartan
    fen: 8/8/8/8/6Q1/8/2h3h1/4K1k1 b - - 0 1
    perft: [13, 236, 3456]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: spartan position 3
    variant: spartan
    fen: 8/4P2c/5P2/3N1BP1/8/4K3/8/kw6 w - - 7 106
    perft: [27, 392, 9165]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: spartan position 4
    variant: spartan
    fen: 2k2k1c/7h/1hlBlhNh/3h4/1Qh1P1P1/gN5P/1P2BP2/R3K2R w KQ - 0 24
    perft: [54, 2040, 106855]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: coregal start
    variant: coregal
    perft: [20, 400, 8882, 195896]
    source: Fairy-Stockfish c19b5f6
  - name: coregal position 1
    variant: coregal
    fen: rn2kb1r/ppp1pppp/6q1/8/2PP2b1/5B2/PP3P1P/R1BQK1NR w KQkq - 1 9
    perft: [25, 765, 20421]
    source: Fairy-Stockfish c19b5f6
  - name: coregal position 2
    variant: coregal
    fen: 2Q5/3Pq2k/6p1/4Bp1p/5P1P/8/8/K7 w - - 2 72
    perft: [25, 238, 5111, 55970]
    source: Fairy-Stockfish c19b5f6
  - name: coregal position 3
    variant: coregal
    fen: r3kb1r/1pp1pppp/p1q2n2/3P4/6b1/2N2N2/PPP2PPP/R1BQ1RK1 b kq - 0 9
    perft: [6, 150, 4945, 136511]
    source: Fairy-Stockfish c19b5f6
  - name: coregal position 4
    variant: coregal
    fen: r3k3/pb1r4/1pp1n3/8/7P/7q/5Q2/4K3 b q - 3 38
    perft: [38, 300, 11238, 103002]
    source: Fairy-Stockfish c19b5f6
  - name: coregal position 5
    variant: coregal
    fen: r4k1r/p2qp3/3p3n/Q1p3pp/2BP2PP/2B1b3/P1P2P2/R3K2R w KQ - 3 27
    perft: [35, 974, 31717]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic start
    variant: nocheckatomic
    perft: [20, 400, 8902, 197779]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic position 1
    variant: nocheckatomic
    fen: 7r/6Pb/1np5/1p2kp2/P1P1n3/1P2KP1B/5N2/8 w - - 0 1
    perft: [30, 802, 21347]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic position 2
    variant: nocheckatomic
    fen: 4k1n1/4b3/4p3/rpp5/pP6/P1N5/R1P4P/2B3K1 b - b3 0 29
    perft: [19, 416, 8039]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic position 3
    variant: nocheckatomic
    fen: r1bk4/1p3n1p/2p1p3/p7/5pKP/6P1/PP3P2/R1B3NR b - - 1 27
    perft: [22, 461, 8674]
    source: Fairy-Stockfish c19b5f6
  - name: atomic start
    variant: atomic
    perft: [20, 400, 8902, 197326]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 1
    variant: atomic
    fen: rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq - 0 1
    perft: [40, 1238, 45237, 1434825]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 2
    variant: atomic
    fen: rn1qkb1r/p5pp/2p5/3p4/N3P3/5P2/PPP4P/R1BQK3 w Qkq - 0 1
    perft: [28, 833, 23353, 714499]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 3
    variant: atomic
    fen: r4b1r/2kb1N2/p2Bpnp1/8/2Pp3p/1P1PPP2/P5PP/R3K2R b KQ - 0 1
    perft: [4, 148]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 4
    variant: atomic
    fen: 8/8/8/8/8/8/2k5/rR4KR w HB - 0 1
    chess960: true
    perft: [18, 180, 4364, 61401]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 5
    variant: atomic
    fen: r3k1rR/5K2/8/8/8/8/8/8 b ga - 0 1
    chess960: true
    perft: [25, 282, 6753, 98729]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 6
    variant: atomic
    fen: Rr2k1rR/3K4/3p4/8/8/8/7P/8 w gb - 0 1
    chess960: true
    perft: [21, 465, 10631, 241478]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 7
    variant: atomic
    fen: 1R4kr/4K3/8/8/8/8/8/8 b h - 0 1
    chess960: true
    perft: [4, 77, 1021, 17915]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 8
    variant: atomic
    fen: 2bq1knr/3n3p/r6P/4pP2/8/8/P7/6K1 w - e6 0 30
    perft: [9, 296, 2181, 72322]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomic position 9
    variant: atomic
    fen: r3k2r/8/5P1p/p2p2pP/P2P4/8/4p3/R3K3 w Qkq - 0 31
    perft: [8, 120, 1362, 23607]
    source: Fairy-Stockfish c19b5f6; chessops 0.15.1
  - name: atomar start
    variant: atomar
    perft: [20, 400, 8902, 197779]
    source: Fairy-Stockfish c19b5f6
  - name: atomar position 1
    variant: atomar
    fen: 7r/6Pb/1np5/1p2kp2/P1P1n3/1P2KP1B/5N2/8 w - - 0 1
    perft: [30, 913, 24644]
    source: Fairy-Stockfish c19b5f6
  - name: atomar position 2
    variant: atomar
    fen: rn1qkb2/pbppp3/8/1p6/3P1Pp1/2P3P1/PP5P/RNBK1B1R b q f3 0 9
    perft: [24, 579, 13506]
    source: Fairy-Stockfish c19b5f6
  - name: atomar position 3
    variant: atomar
    fen: 8/8/8/8/8/8/4k3/5K2 b - - 31 89
    perft: [7, 33, 221, 1428, 10206, 62629]
    source: Fairy-Stockfish c19b5f6
  - name: petrified start
    variant: petrified
    perft: [20, 400, 10022]
    source: Fairy-Stockfish c19b5f6
  - name: petrified position 1
    variant: petrified
    fen: rnbqk2r/p2p1ppp/3b4/1*2P3/2p5/P1N1*2N/1P1PKPPP/R1B4R b kq - 0 11
    perft: [37, 1321, 49238]
    source: Fairy-Stockfish c19b5f6
  - name: petrified position 2
    variant: petrified
    fen: 3rk3/bpQ*P2b/n4P2/4q3/6R1/2R5/2P2*1*/rb1K1*1n b - - 1 80
    perft: [48, 1884, 74353]
    source: Fairy-Stockfish c19b5f6
