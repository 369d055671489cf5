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
  - name: spartan double check, discovered check
    variant: spartan
    fen: 8/1hh1RPk1/6h1/8/6K1/8/8/8 w - - 1 46
    perft: [20, 231, 4825]
    source: Fairy-Stockfish c19b5f6
  - name: spartan check by Commoner, promotion to Commoner
    variant: spartan
    fen: l4l2/8/2k5/4h3/7h/8/1hK5/8 b - - 1 55
    perft: [29, 181, 4790, 27782]
    source: Fairy-Stockfish c19b5f6
  - name: spartan forbidden castling, capture by Knight
    variant: spartan
    fen: lgkck3/hhhhhh2/7Q/5h2/1P5h/B1N2N2/P1PPc3/R3KB1R w KQ - 1 14
    perft: [4, 115, 5324]
    source: Fairy-Stockfish c19b5f6
  - name: spartan capture of a castling piece, capture by Archbishop
    variant: spartan
    fen: lgkcc1kl/Nhhhhhhh/8/8/8/5N2/PwPPPPPP/R1BQKB1R b KQ - 0 4
    perft: [43, 967, 40837]
    source: Fairy-Stockfish c19b5f6
  - name: spartan castling kingside by White, castling queenside by White
    variant: spartan
    fen: 1gkc1k2/hh2h1hh/2Nhc1h1/8/P1P5/3Q4/1P4PP/R3K2R w KQ - 0 17
    perft: [49, 1414]
    source: Fairy-Stockfish c19b5f6
  - name: spartan check by Pawn, check by Bishop
    variant: spartan
    fen: 1lg3c1/hhhh3h/2k1N3/8/PPP3B1/3R4/6K1/RN6 w - - 1 29
    perft: [43, 888, 36376]
    source: Fairy-Stockfish c19b5f6
  - name: spartan pin, check by Lieutenant
    variant: spartan
    fen: 2gc1c2/3h1kh1/3h4/3P1h2/P2l2N1/8/1PPP2KP/RNB2R2 b - - 3 22
    perft: [38, 1123, 38770]
    source: Fairy-Stockfish c19b5f6
  - name: spartan check by Hoplite, capture by Captain
    variant: spartan
    fen: 2Bc2l1/h1h1h3/5kh1/8/P1KP4/1P5P/R7/1N5l b - - 2 28
    perft: [28, 701, 18847]
    source: Fairy-Stockfish c19b5f6
  - name: spartan check by Queen, capture by Pawn
    variant: spartan
    fen: lc6/1k1h2hh/2hk2N1/1h3P1h/1h4hl/1PPKR3/P3P1Q1/R7 w - - 0 24
    perft: [43, 1250]
    source: Fairy-Stockfish c19b5f6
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
  - name: coregal check by castling, castling queenside by Black
    variant: coregal
    fen: r3kb2/1q6/4b3/p7/3Kp2P/8/4PR2/Q7 b q - 0 32
    perft: [43, 772, 27225]
    source: Fairy-Stockfish c19b5f6
  - name: coregal promotion to Queen, promotion to Bishop
    variant: coregal
    fen: r3kbnr/1P3p2/6p1/2q1p1N1/p3PPpP/3p4/P4R2/RQ4K1 w kq - 0 25
    perft: [25, 767, 20852]
    source: Fairy-Stockfish c19b5f6
  - name: coregal en passant by Pawn, double check
    variant: coregal
    fen: r3kbnr/1P2pp2/6p1/2q3N1/p1pPPPpP/8/P7/RQ3RK1 b kq d3 0 23
    perft: [8, 194, 4631]
    source: Fairy-Stockfish c19b5f6
  - name: coregal castling queenside by White, castling kingside by White
    variant: coregal
    fen: r1b1k1nN/2B5/p1q3P1/8/1P2p2p/P1P5/5QP1/R3K2R w KQq - 0 22
    perft: [42, 1014, 37463]
    source: Fairy-Stockfish c19b5f6
  - name: coregal castling kingside by Black, capture by King
    variant: coregal
    fen: rnb1k2r/pp1ppNbp/1qp5/8/8/2N5/PPPPPPPP/R1BQKB1R b Qkq - 2 8
    perft: [27, 715, 17745]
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
  - name: nocheckatomic forbidden castling
    variant: nocheckatomic
    fen: rnb1k2r/8/8/p7/4PP2/1P6/P7/8 b kq - 0 24
    perft: [0]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic promotion to Bishop, promotion to Knight
    variant: nocheckatomic
    fen: 3r4/8/3k4/3p3r/PP1P4/2P2R2/7p/2K5 b - - 0 24
    perft: [27, 514, 14585]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic en passant by Pawn, castling queenside by White
    variant: nocheckatomic
    fen: 1rbq1rk1/1ppppp2/8/pP4p1/P6P/3P4/2PBNPP1/R3K1NR w KQ a6 0 13
    perft: [35, 594, 19689]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic capture by Commoner, ending by extinction
    variant: nocheckatomic
    fen: 2r5/2p1p1q1/5n2/8/pP3kP1/P4P2/3N4/3RK3 b - - 0 28
    perft: [36, 425, 15579]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic capture of a castling piece, castling queenside by Black
    variant: nocheckatomic
    fen: r3k1nr/pppbb1p1/4pp2/3p4/P2P1PPP/2Pn1N2/1P2P3/R2QKB1R b KQkq - 2 12
    perft: [40, 1248, 47506]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic castling kingside by White
    variant: nocheckatomic
    fen: 2kr1b1r/5p2/n2p4/pp1P3p/2P3P1/5N1B/P3P2P/R3K2R w KQ - 0 18
    perft: [27, 615, 16599]
    source: Fairy-Stockfish c19b5f6
  - name: nocheckatomic castling kingside by Black
    variant: nocheckatomic
    fen: rnbqk2r/pppp1ppp/3b3n/4p3/1P6/N4P2/P1PPP1PP/R1BQKBNR b KQkq - 0 4
    perft: [29, 551, 16541]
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
  - name: atomic double check, discovered check
    variant: atomic
    fen: r3k2r/8/1pnp3n/8/5P2/P1P5/3P3K/2B2R2 b kq - 1 25
    perft: [32, 486, 14197]
    source: Fairy-Stockfish c19b5f6
  - name: atomic promotion to Bishop, promotion to Knight
    variant: atomic
    fen: 8/6k1/8/8/5n2/8/2p5/4K3 b - - 1 52
    perft: [20, 63, 1170, 5217]
    source: Fairy-Stockfish c19b5f6
  - name: atomic forbidden castling, pin
    variant: atomic
    fen: rnb2rk1/pppp1p2/7n/2b3pp/2P2P1q/6P1/PP1PP1BP/RNBQK2R w KQ - 1 9
    perft: [27, 894, 24128]
    source: Fairy-Stockfish c19b5f6
  - name: atomic en passant by Pawn, castling queenside by White
    variant: atomic
    fen: 3r4/1k6/1p5p/2ppP3/6P1/P2P1B2/8/R3K3 w Q d6 0 22
    perft: [21, 394, 7903]
    source: Fairy-Stockfish c19b5f6
  - name: atomic capture of a castling piece, castling kingside by White
    variant: atomic
    fen: rnb1kbnr/p2pp1pp/8/qpp2p2/8/N5PN/PPPPPPBP/R1BQK2R w KQkq - 0 5
    perft: [27, 766, 20387]
    source: Fairy-Stockfish c19b5f6
  - name: atomic check by Pawn, check by Bishop
    variant: atomic
    fen: 3r4/p1npbk2/8/3n1p2/2p5/4B1P1/1PPKP3/R3RB2 b - - 1 24
    perft: [38, 1004, 36674]
    source: Fairy-Stockfish c19b5f6
  - name: atomic answer to a check, capture by Queen
    variant: atomic
    fen: rn2kb2/p1p5/b1Q3p1/1p1p1q2/1P5N/PR6/1BP2P2/3K4 b - - 2 21
    perft: [7, 239, 5954]
    source: Fairy-Stockfish c19b5f6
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
  - name: atomar promotion to Bishop, promotion to Knight
    variant: atomar
    fen: 8/8/4p2P/8/5k2/5B2/p7/4K3 b - - 1 31
    perft: [13, 205, 2964, 44161]
    source: Fairy-Stockfish c19b5f6
  - name: atomar en passant by Pawn, ending by extinction
    variant: atomar
    fen: r4q2/p1k5/6p1/1p6/1PP2pP1/P3K3/4P3/R4B2 b - g3 0 24
    perft: [34, 594, 18564]
    source: Fairy-Stockfish c19b5f6
  - name: atomar capture of a castling piece, castling queenside by Black
    variant: atomar
    fen: r3k2r/2p2p1p/6p1/2n5/1b6/3P4/2P1PP1P/R2QK3 b Qkq - 0 14
    perft: [37, 789, 27524]
    source: Fairy-Stockfish c19b5f6
  - name: atomar castling kingside by White, castling queenside by White
    variant: atomar
    fen: r3r1k1/1b1p2p1/n1p4p/1p6/2P4P/N6B/4PP2/R3K2R w KQ - 2 18
    perft: [28, 849, 24018]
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
  - name: petrified check by castling, castling kingside by White
    variant: petrified
    fen: 1rb1qb2/pppp1p1p/5B2/4Pk2/1*B5/4P2N/PP1P3P/RNBQK2R w KQ - 7 14
    perft: [48, 1022, 48216]
    source: Fairy-Stockfish c19b5f6
  - name: petrified discovered check, castling queenside by White
    variant: petrified
    fen: 1r2q2k/3*1P2/P3b3/2*2p1*/1*1P*1p1/8/PB2B2*/R3K2R w KQ - 5 30
    perft: [37, 764, 26321]
    source: Fairy-Stockfish c19b5f6
  - name: petrified forbidden castling, en passant by Sideways Pawn
    variant: petrified
    fen: r1b1r1k1/1p6/4*3/p3Pp1*/P**pPb*1/7P/4N3/R3K2R w KQ f6 5 27
    perft: [23, 637, 13423]
    source: Fairy-Stockfish c19b5f6
  - name: petrified capture of a castling piece, pin
    variant: petrified
    fen: r1b2rk1/3pppbp/1p4p1/1*5P/1PB*1P*1/5P2/1B*5/RN2K1NR b KQ - 4 19
    perft: [29, 1090, 31050]
    source: Fairy-Stockfish c19b5f6
  - name: petrified castling queenside by Black, castling kingside by Black
    variant: petrified
    fen: r3k2r/p1pp1p1p/b4q1n/Q*2*1p1/2P5/*7/PB2PPPP/R3KBNR b KQkq - 3 10
    perft: [40, 1194, 46290]
    source: Fairy-Stockfish c19b5f6
  - name: petrified check by Knight
    variant: petrified
    fen: rnbq1b1r/pppppkp1/5p1n/7p/1P6/4PN2/P1PKPPPP/RNB1QB1R w - - 12 7
    perft: [29, 814, 24695]
    source: Fairy-Stockfish c19b5f6
  - name: petrified answer to a check
    variant: petrified
    fen: rnbq1b1r/pppppkp1/5p1n/4N1p1/1P6/2N1P3/PBPKPPPP/R3QB1R b - - 19 10
    perft: [4, 152, 4340]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "spartan: castling gives check", variant: spartan, fen: B7/8/8/1k3k2/c1P5/8/8/Rw2K2R w KQ - 0 1, perft: [26, 617], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Commoner capture next to the enemy's king", variant: spartan, fen: 1k6/P2R4/1K3P2/3g2hh/2h4B/4B3/8/3k2w1 b - - 0 1, perft: [23, 511], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: double step along a pin", variant: spartan, fen: B7/8/4g3/1k3k2/c1P5/5lR1/4P3/R3K3 w Q - 0 1, perft: [27, 976], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: promotion towards the a-file", variant: spartan, fen: 4g3/5P2/7k/N4N2/5k2/8/8/R3K2R w KQ - 1 2, perft: [10, 194, 6790], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Queen move along a pin", variant: spartan, fen: 8/8/8/8/Rk6/1k6/8/4KQ1g w - - 0 2, perft: [14, 284], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: promotion stops one of two checks", variant: spartan, fen: 8/8/8/w7/1kR5/8/4N2h/R3K1kR b KQ - 1 1, perft: [6, 96, 1984], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Bishop move along a pin", variant: spartan, fen: 8/k7/8/w7/3k4/N2lw3/2hB1B2/4KNgR w K - 0 1, perft: [19, 1018], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Commoner capture into check by a pinned piece", variant: spartan, fen: 1k6/P2R4/5P1K/1w1g2hh/7B/1h2B3/8/3k4 w - - 0 2, perft: [35, 1138], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Archbishop move along a pin", variant: spartan, fen: 1k6/P7/5P1K/3g2hh/1Qh4B/4BB2/4w3/3k4 b - - 0 1, perft: [26, 1315], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling, an enemy on Rook's target", variant: spartan, fen: 8/8/8/5k2/7B/1N4k1/8/R3Kc1R w KQ - 0 2, perft: [4, 67, 1794], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Rook move along a pin", variant: spartan, fen: 8/8/8/N1k4g/R3g3/8/1Q2B1k1/4K1Rg w - - 0 2, perft: [34, 987], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Archbishop move takes the checker", variant: spartan, fen: 8/8/8/8/1k1N4/2w5/R1gh3h/1R1wK2R b K - 0 1, perft: [9, 237, 8111], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling through Captain's check", variant: spartan, fen: 8/8/8/N7/Rk6/5c2/2k4h/4K2R w K - 2 2, perft: [12, 311], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling into check", variant: spartan, fen: 8/8/8/N1k3gg/R7/1k6/1Q5h/4K2R w K - 2 2, perft: [40, 1239], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling through Archbishop's check", variant: spartan, fen: 8/k7/8/8/3k4/N3w3/2h2B2/4K2R w K - 0 1, perft: [18, 538], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling, a friend in Rook's path", variant: spartan, fen: 8/8/8/k7/4k3/8/c3N3/RB2K2R w KQ - 1 2, perft: [25, 383], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling through Dragon King's check", variant: spartan, fen: 3N4/4kk2/1l1g4/8/5h2/8/6R1/R3K2R w KQ - 1 2, perft: [41, 1446], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling through Hoplite's check", variant: spartan, fen: B7/8/2Q5/1k3k2/c1P5/8/5h2/R3K2R w KQ - 0 1, perft: [41, 707], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling Rook crosses an attack", variant: spartan, fen: B7/8/8/1k3k2/c1P5/6R1/l3P2w/R3K3 w Q - 0 1, perft: [33, 844], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling, a friend on king's target", variant: spartan, fen: 8/8/8/8/Rk6/2k5/7h/4K1QR w K - 2 2, perft: [28, 425], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling, an enemy on king's target", variant: spartan, fen: 8/8/8/8/Rk6/1k6/8/4K1cR w K - 0 2, perft: [5, 77, 1520], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: capture of a castling Rook", variant: spartan, fen: 8/8/5w2/8/8/8/8/R3K3 b Q - 0 1, perft: [19, 252], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: promotion takes a castling Rook", variant: spartan, fen: 8/8/8/8/Rk6/1k6/7h/4K2R b K - 1 1, perft: [20, 297], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: king takes a castling Rook", variant: spartan, fen: 8/8/1k6/7P/8/8/1k6/R3K3 b Q - 0 1, perft: [16, 225], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Rook moves and returns", variant: spartan, fen: 8/8/8/6k1/8/8/7k/4K2R w K - 1 2, perft: [8, 95, 1137, 12801, 188624], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: castling after a spare Rook moves", variant: spartan, fen: 8/8/8/5R2/8/6k1/8/R3K3 w Q - 1 2, perft: [29, 145, 4274], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant off a pin on a bent line", variant: coregal, fen: 8/q7/r5r1/p5Pp/2Q3K1/k5P1/8/1n6 w - h6 0 2, perft: [6, 175, 2172], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: move out of double check", variant: coregal, fen: r5q1/B7/8/8/Q7/2rk4/R2B4/2Kb4 w - - 0 2, perft: [2, 59, 1007], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant keeps the king shielded", variant: coregal, fen: r3k2r/2q5/8/pP6/8/Q7/5r2/R3K2R w KQkq a6 0 2, perft: [21, 744], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: Queen capture out of double check", variant: coregal, fen: r3k3/4b2P/4p3/1P1n4/7R/r3Q3/1P4q1/R3K2R w KQq - 1 2, perft: [5, 212, 5803], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: castling, an enemy on Rook's target", variant: coregal, fen: r3k3/2p4P/8/1P6/1p3Q2/8/6q1/R2nK2R w KQq - 1 2, perft: [33, 722], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant along a pin", variant: coregal, fen: 4B3/3Q4/8/1PpP2k1/q5B1/6P1/8/5K2 w - c6 0 2, perft: [29, 363], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: promotion off a pin on a diagonal", variant: coregal, fen: r7/Bq6/8/8/Q7/8/R1p1k3/K2R4 b - - 0 1, perft: [18, 443], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant exposes the king on a diagonal", variant: coregal, fen: r3k3/8/8/rPp2Q2/8/8/6q1/R3K3 w Qq c6 0 2, perft: [19, 371], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: legal en passant on the king's rank", variant: coregal, fen: r3k3/8/8/rPpB1Q2/8/5b2/6q1/R3K3 w Qq c6 0 2, perft: [27, 540], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: castling through Pawn's check", variant: coregal, fen: r3k2r/1q2P3/8/8/8/8/R1Q5/4K3 b kq - 1 1, perft: [30, 558], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant off a pin on a file", variant: coregal, fen: 8/1Q6/6b1/q7/Ppk1p3/1rB5/2K5/8 b - a3 0 1, perft: [18, 294], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant on the h-file", variant: coregal, fen: 6N1/8/6k1/4q1Pp/8/4p3/Q7/R3K2R w KQ h6 0 2, perft: [29, 493], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant off a pin on a diagonal", variant: coregal, fen: 7Q/3Bq3/6b1/B7/Pp2p3/8/2K5/4k3 b - a3 0 1, perft: [14, 317], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant off a pin on a rank", variant: coregal, fen: 8/1Q6/6b1/q7/Pp2p3/1rB4k/2K5/8 b - a3 0 1, perft: [22, 379], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: castling through Knight's check", variant: coregal, fen: 4k2r/4q3/4N3/3Q4/8/8/4B3/R3K3 b Qk - 0 1, perft: [15, 531], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant exposes the king on a rank", variant: coregal, fen: b5K1/2q5/4P3/8/1k1Pp2R/8/5Q2/8 b - d3 0 1, perft: [24, 566], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant exposes the king on a bent line", variant: coregal, fen: b2R2K1/8/4P3/8/1k1Pp2R/8/5Q2/3q4 b - d3 0 1, perft: [17, 581], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: en passant leaves the king in check", variant: coregal, fen: 1Q6/8/5q2/1Pp5/4K3/8/3k3b/8 w - c6 0 2, perft: [7, 164, 1822], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: promotion by Black", variant: coregal, fen: q7/1p5K/kP5Q/1p6/8/8/6Bp/8 b - - 0 1, perft: [9, 181, 1941], source: Fairy-Stockfish c19b5f6}
  - {name: "coregal: castling after one Rook is taken", variant: coregal, fen: r2rk2r/1q6/1N6/8/8/8/2Q5/R3K3 w Qkq - 0 1, perft: [30, 1001], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: en passant on the h-file", variant: nocheckatomic, fen: r3k1Nr/8/8/8/6pP/8/4Q3/R3K2R b KQkq h3 0 1, perft: [23, 1008], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: castling, an enemy on Rook's target", variant: nocheckatomic, fen: 4k2r/8/8/8/4P3/8/r7/4Kr1R w Kk - 0 2, perft: [15, 473], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: castling, an enemy in Rook's path", variant: nocheckatomic, fen: rN2k1rr/8/8/8/8/6B1/8/R3K2R b KQkq - 0 1, perft: [26, 864], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: castling, a friend in Rook's path", variant: nocheckatomic, fen: rb2k3/6p1/3q4/6p1/8/8/8/4K2R b Kq - 0 1, perft: [40, 592], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: en passant by either of two pieces", variant: nocheckatomic, fen: 3k3q/8/6n1/2PpP3/8/8/8/1K6 w - d6 0 2, perft: [9, 222, 1592], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: capture of a castling Rook", variant: nocheckatomic, fen: r3k3/8/8/8/8/8/8/R3K3 b Qq - 0 1, perft: [16, 224], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: promotion takes a castling Rook", variant: nocheckatomic, fen: r3k3/pP6/8/8/8/8/8/4K2R w Kq - 0 2, perft: [23, 225], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: Rook moves and returns", variant: nocheckatomic, fen: 8/8/7k/8/8/8/8/4K2R w K - 0 1, perft: [13, 60, 1001, 6769, 120716], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: side effect removes a castling Rook", variant: nocheckatomic, fen: r3k3/8/8/8/8/8/Q4q2/R3K3 b Qq - 0 1, perft: [38, 960], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: castling after one Rook is taken", variant: nocheckatomic, fen: 4k2r/8/8/8/8/8/8/R3K2R b KQk - 0 1, perft: [15, 359], source: Fairy-Stockfish c19b5f6}
  - {name: "nocheckatomic: castling after a spare Rook moves", variant: nocheckatomic, fen: r3k3/2K5/2r5/8/8/8/8/8 b q - 0 1, perft: [29, 224, 5716], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: Knight move along a pin", variant: atomic, fen: 4K3/8/8/7B/6pP/5BN1/4nn2/3k4 b - h3 0 1, perft: [10, 197, 2440], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: Knight move along a pin (White)", variant: atomic, fen: 3K4/4NN2/5bn1/6Pp/7b/8/8/4k3 w - h6 0 1, perft: [10, 197, 2440], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion off a pin", variant: atomic, fen: K1Q5/1P6/k1b5/8/8/8/8/8 w - - 0 1, perft: [15, 169, 3713], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion off a pin (Black)", variant: atomic, fen: 8/8/8/8/8/K1B5/1p6/k1q5 b - - 0 1, perft: [15, 169, 3713], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant off a pin while in check", variant: atomic, fen: 2K5/8/b7/1pP5/1Qqk4/5n2/7N/8 w - b6 0 2, perft: [6, 74, 1213], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant off a pin while in check (Black)", variant: atomic, fen: 8/7n/5N2/1qQK4/1Pp5/B7/8/2k5 b - b3 0 2, perft: [6, 74, 1213], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, an enemy on Rook's target", variant: atomic, fen: r3k3/1P6/b7/4Pp2/6n1/8/8/R2bK2R w KQq f6 0 2, perft: [27, 640, 16088], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, an enemy on Rook's target (Black)", variant: atomic, fen: r2Bk2r/8/8/6N1/4pP2/B7/1p6/R3K3 b Qkq f3 0 2, perft: [27, 640, 16088], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: legal en passant on the king's rank", variant: atomic, fen: 8/8/n1kBR3/2q1PpPK/8/8/8/8 w - f6 0 2, perft: [16, 298, 4412], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: legal en passant on the king's rank (Black)", variant: atomic, fen: 8/8/8/8/2Q1pPpk/N1Kbr3/8/8 b - f3 0 2, perft: [16, 298, 4412], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: double step discovers a check", variant: atomic, fen: b7/KB6/8/8/8/8/1k1PR3/3r4 w - - 0 1, perft: [23, 374, 7800], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: double step discovers a check (Black)", variant: atomic, fen: 3R4/1K1pr3/8/8/8/8/kb6/B7 b - - 0 1, perft: [23, 374, 7800], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion on the h-file", variant: atomic, fen: r3k2r/6P1/8/8/5Q2/n7/r2n4/4K2R w Kkq - 0 1, perft: [43, 1055], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion on the h-file (Black)", variant: atomic, fen: 4k2r/R2N4/N7/5q2/8/8/6p1/R3K2R b KQk - 0 1, perft: [43, 1055], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant off a pin on a diagonal", variant: atomic, fen: 8/8/2K5/7B/6pP/8/5n2/3k4 b - h3 0 1, perft: [9, 105, 1195], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant off a pin on a diagonal (White)", variant: atomic, fen: 3K4/5N2/8/6Pp/7b/2k5/8/8 w - h6 0 1, perft: [9, 105, 1195], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant takes the checker", variant: atomic, fen: 8/8/8/1pP5/KQqk4/5n2/7N/8 w - b6 0 2, perft: [4, 39, 421], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant takes the checker (Black)", variant: atomic, fen: 8/7n/5N2/kqQK4/1Pp5/8/8/8 b - b3 0 2, perft: [4, 39, 421], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant that destroys its own king", variant: atomic, fen: k7/8/8/3PpK2/8/2p5/8/8 w - e6 0 2, perft: [7, 34, 259], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant that destroys its own king (Black)", variant: atomic, fen: 8/8/2P5/8/3pPk2/8/8/K7 b - e3 0 2, perft: [7, 34, 259], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion discovers a check", variant: atomic, fen: 2Q5/1P6/k7/8/8/1K6/8/8 w - - 0 1, perft: [31, 98, 3053], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion discovers a check (Black)", variant: atomic, fen: 8/8/1k6/8/8/K7/1p6/2q5 b - - 0 1, perft: [31, 98, 3053], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant on the a-file", variant: atomic, fen: kK6/8/8/pP1P4/R7/1r1pp3/7R/8 w - a6 0 2, perft: [32, 336, 9166], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant on the a-file (Black)", variant: atomic, fen: 8/7r/1R1PP3/r7/Pp1p4/8/8/Kk6 b - a3 0 2, perft: [32, 336, 9166], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a file", variant: atomic, fen: k5BK/8/8/6Pp/8/7r/8/8 w - h6 0 2, perft: [10, 127, 1571], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a file (Black)", variant: atomic, fen: 8/8/7R/8/6pP/8/8/K5bk b - h3 0 2, perft: [10, 127, 1571], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: move exposes the king on a rank", variant: atomic, fen: b7/KB6/8/8/8/6n1/1k1P1R2/3r4 b - - 1 1, perft: [21, 434, 8971], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: move exposes the king on a rank (White)", variant: atomic, fen: 3R4/1K1p1r2/6N1/8/8/8/kb6/B7 w - - 1 1, perft: [21, 434, 8971], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant that destroys both kings", variant: atomic, fen: 8/5k2/8/3PpK2/2Q5/2p5/8/8 w - e6 0 2, perft: [26, 231, 5492], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant that destroys both kings (Black)", variant: atomic, fen: 8/8/2P5/2q5/3pPk2/8/5K2/8 b - e3 0 2, perft: [26, 231, 5492], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant blocks a check", variant: atomic, fen: 2K5/2n5/4b3/2Pp4/8/k7/8/8 w - d6 0 2, perft: [4, 56, 207], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant blocks a check (Black)", variant: atomic, fen: 8/8/K7/8/2pP4/4B3/2N5/2k5 b - d3 0 2, perft: [4, 56, 207], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a rank", variant: atomic, fen: 8/8/8/8/2K1pP2/8/1R2R2k/8 b - f3 0 1, perft: [4, 104, 327], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a rank (White)", variant: atomic, fen: 8/1r2r2K/8/2k1Pp2/8/8/8/8 w - f6 0 1, perft: [4, 104, 327], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a diagonal", variant: atomic, fen: 8/8/8/2QK4/1RPp4/k7/6P1/3r4 b - c3 0 1, perft: [11, 277, 2217], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant exposes the king on a diagonal (White)", variant: atomic, fen: 3R4/6p1/K7/1rpP4/2qk4/8/8/8 w - c6 0 1, perft: [11, 277, 2217], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion takes the checker", variant: atomic, fen: 2r1k2r/1P6/8/8/8/8/2K5/8 w k - 1 2, perft: [10, 210, 1957], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion takes the checker (Black)", variant: atomic, fen: 8/2k5/8/8/8/8/1p6/2R1K2R b K - 1 2, perft: [10, 210, 1957], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant keeps the king shielded", variant: atomic, fen: 8/6k1/8/8/5pPK/8/8/6R1 b - g3 0 1, perft: [10, 118, 802], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant keeps the king shielded (White)", variant: atomic, fen: 6r1/8/8/5Ppk/8/8/6K1/8 w - g6 0 1, perft: [10, 118, 802], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion that a rule forbids", variant: atomic, fen: 8/8/8/8/8/8/kp3p2/K1b5 b - - 1 1, perft: [16, 18, 292], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion that a rule forbids (White)", variant: atomic, fen: k1B5/KP3P2/8/8/8/8/8/8 w - - 1 1, perft: [16, 18, 292], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant leaves the king in check", variant: atomic, fen: 8/8/8/3K4/2Pp4/8/k3RqP1/3r1Q2 b - c3 0 1, perft: [8, 157, 3111], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant leaves the king in check (White)", variant: atomic, fen: 3R1q2/K3rQp1/8/2pP4/3k4/8/8/8 w - c6 0 1, perft: [8, 157, 3111], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling through Queen's check", variant: atomic, fen: r3k2r/8/8/6B1/5Q2/n7/3n4/4K2R b Kkq - 1 1, perft: [27, 933], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling through Queen's check (White)", variant: atomic, fen: 4k2r/3N4/N7/5q2/6b1/8/8/R3K2R w KQk - 1 1, perft: [27, 933], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant along a pin", variant: atomic, fen: r3k2r/8/4q1P1/4Pp2/8/8/8/R3K2R w KQkq f6 0 2, perft: [28, 1085], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant along a pin (Black)", variant: atomic, fen: r3k2r/8/8/8/4pP2/4Q1p1/8/R3K2R b KQkq f3 0 2, perft: [28, 1085], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion takes a castling Rook", variant: atomic, fen: r3k3/1P6/8/8/2b5/8/8/4K2R w Kq - 0 1, perft: [20, 404, 7983], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion takes a castling Rook (Black)", variant: atomic, fen: 4k2r/8/8/2B5/8/8/1p6/R3K3 b Qk - 0 1, perft: [20, 404, 7983], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: Rook moves and returns", variant: atomic, fen: r3k3/8/8/8/8/8/8/1K6 b q - 0 1, perft: [16, 50, 880, 4477, 85033], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: Rook moves and returns (White)", variant: atomic, fen: 1k6/8/8/8/8/8/8/R3K3 w Q - 0 1, perft: [16, 50, 880, 4477, 85033], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling after a spare Rook moves", variant: atomic, fen: 4k3/8/8/8/8/8/6Rr/4K2R w K - 1 2, perft: [23, 309, 6307], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling after a spare Rook moves (Black)", variant: atomic, fen: 4k2r/6rR/8/8/8/8/8/4K3 b k - 1 2, perft: [23, 309, 6307], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling after a check is over", variant: atomic, fen: r3k2R/8/8/8/2b5/8/8/4K3 b q - 1 1, perft: [4, 64, 1546], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling after a check is over (White)", variant: atomic, fen: 4k3/8/8/2B5/8/8/8/R3K2r w Q - 1 1, perft: [4, 64, 1546], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: en passant by either of two pieces", variant: atomar, fen: 8/8/4k3/PpP5/8/4K3/R7/8 w - b6 0 2, perft: [22, 197], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: castling, a friend on king's target", variant: atomar, fen: r3k1rr/8/6P1/8/8/6B1/8/R3K2R b KQkq - 0 1, perft: [26, 847], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: castling, an enemy on king's target", variant: atomar, fen: r3k3/8/8/8/8/3p4/8/R1q1K3 w Qq - 0 1, perft: [14, 444], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: castling, an enemy in Rook's path", variant: atomar, fen: rN2k2r/8/8/8/6pP/8/2n5/R3K3 b Qkq h3 0 1, perft: [28, 486], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: promotion takes a castling Rook", variant: atomar, fen: r3k1r1/8/8/8/8/8/1p6/R3K3 b Qq - 0 1, perft: [33, 440], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: Rook moves and returns", variant: atomar, fen: 8/8/7k/8/8/8/8/4K2R w K - 0 1, perft: [13, 60, 1006, 6794, 121737], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: side effect removes a castling Rook", variant: atomar, fen: 4k1br/6R1/r7/8/8/8/8/R3K2R w KQk - 1 2, perft: [38, 1168], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: castling after a spare Rook moves", variant: atomar, fen: 4k3/8/8/8/8/r7/4R3/4K2R w K - 1 2, perft: [27, 490, 13562], source: Fairy-Stockfish c19b5f6}
  - {name: "atomar: en passant changes other squares", variant: atomar, fen: 8/4r3/8/5pP1/8/8/8/2k3K1 w - f6 0 2, perft: [7, 125, 826], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: promotion along a pin", variant: petrified, fen: 8/1*6/8/3*1*2/1*5K/k3*1*1/1p5*/2B5 b - - 1 1, perft: [7, 34, 424], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: move stops one of two checks", variant: petrified, fen: 2kn2B1/1B6/5bK1/2R5/8/8/8/8 b - - 1 1, perft: [2, 68, 1005], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant off a pin while in check", variant: petrified, fen: k7/1*2q2b/3P2P1/4PpP1/1*2K3/4*1*1/7*/8 w - f6 1 2, perft: [6, 99, 1288], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: promotion blocks a check", variant: petrified, fen: 5q1K/1*q2pP1/3B3B/4P1P1/1*6/4*b*1/3k3*/8 w - - 1 2, perft: [10, 389], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant keeps the king shielded", variant: petrified, fen: 8/8/7K/4k3/3nPp2/1bQ3N1/6b1/2q1Q3 b - e3 1 1, perft: [31, 1025], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant along a pin", variant: petrified, fen: k7/1*2q1P1/8/4PpP1/1*5K/4*1*1/7*/8 w - f6 1 2, perft: [12, 169, 1915], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant leaves the king in check", variant: petrified, fen: 8/1*6/1b1P4/3*1*2/1*pP4/4*p*1/1Q3k1*/4K3 b - d3 1 1, perft: [2, 39, 368], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: move off a pin while in check", variant: petrified, fen: r3k3/5pB1/7n/6P1/7r/8/4qP2/R1B1KQq1 w Qq - 1 2, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling through Sideways Pawn's check", variant: petrified, fen: r3k3/2P5/2R5/8/2Q5/8/8/R3K1bR b KQq - 0 1, perft: [20, 1084], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant discovers a check", variant: petrified, fen: 8/1*6/8/1R1*1*2/1*1K1Ppr/1k2*1*1/7*/8 b - f3 1 1, perft: [13, 122, 1542], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling through Knight's check", variant: petrified, fen: r3k3/8/8/1Pp5/1P6/4n3/8/R3K2R w KQq c6 1 2, perft: [28, 674], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant off a pin on a diagonal", variant: petrified, fen: k7/1*q1q1P1/8/4PpP1/1*3K2/4*1*1/7*/8 w - f6 1 2, perft: [10, 244, 2458], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: legal en passant on the king's rank", variant: petrified, fen: 8/8/4N2K/8/R2nPpk1/1bQ3N1/6b1/2q1Q3 b - e3 1 1, perft: [34, 1715], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: en passant exposes the king on a rank", variant: petrified, fen: 8/8/7K/4p3/2kpP2Q/8/8/8 b - e3 1 1, perft: [9, 176, 1793], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling, an enemy in Rook's path", variant: petrified, fen: rQ2k2r/3N4/8/8/1Q4p1/n5b1/5BP1/R3K3 b Qkq - 1 1, perft: [3, 135, 3221], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: Queen move along a pin", variant: petrified, fen: r3k3/3pq1B1/4Q3/4bpP1/8/1N6/1n3P2/R1B1K3 b Qq - 2 2, perft: [32, 1220], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: promotion on the h-file", variant: petrified, fen: 8/7P/8/7q/1*6/4*k2/3B3*/3K4 w - - 1 2, perft: [12, 266], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: capture of a castling Rook", variant: petrified, fen: 4k2r/8/8/8/8/8/8/4K2R b Kk - 0 1, perft: [15, 184, 2751], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: promotion takes a castling Rook", variant: petrified, fen: 2b1k2r/8/8/8/7r/8/6p1/4K2R b Kk - 0 1, perft: [41, 336], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: Rook moves and returns", variant: petrified, fen: 4k3/8/8/8/8/8/8/R3K2* w Q - 0 2, perft: [16, 71, 1269, 7468, 140547], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling after one Rook is taken", variant: petrified, fen: r3k2r/8/8/8/8/8/8/R3K3 w Qkq - 0 1, perft: [16, 374], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling after a spare Rook moves", variant: petrified, fen: 4k3/8/8/8/8/7r/8/2R1K2R w K - 1 2, perft: [20, 338, 7539], source: Fairy-Stockfish c19b5f6}
  - {name: "petrified: castling after a check is over", variant: petrified, fen: 4k3/8/8/8/8/4r3/3NN3/r3K2R w K - 1 2, perft: [2, 56, 1181], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion along a pin", variant: atomic, fen: 2R5/8/6B1/8/1p6/8/P1p5/qk1QK3 b - - 1 1, perft: [5, 31, 340], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion along a pin (White)", variant: atomic, fen: QK1qk3/p1P5/8/1P6/8/6b1/8/2r5 w - - 1 1, perft: [5, 31, 340], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion off a pin on a rank", variant: atomic, fen: 8/K7/8/8/1p6/8/PQp3k1/q2Q4 b - - 1 1, perft: [10, 339, 4193], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion off a pin on a rank (White)", variant: atomic, fen: Q2q4/pqP3K1/8/1P6/8/8/k7/8 w - - 1 1, perft: [10, 339, 4193], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant ends after castling", variant: atomic, fen: r3k2r/7p/1P6/5Pp1/8/8/8/R3K3 w Qkq g6 0 2, perft: [19, 373, 6416], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: en passant ends after castling (Black)", variant: atomic, fen: r3k3/8/8/8/5pP1/1p6/7P/R3K2R b KQq g3 0 2, perft: [19, 373, 6416], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion exposes the king on a rank", variant: atomic, fen: 8/8/8/8/8/8/1p3K2/R1R4k b - - 1 1, perft: [3, 83, 1024], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion exposes the king on a rank (White)", variant: atomic, fen: r1r4K/1P3k2/8/8/8/8/8/8 w - - 1 1, perft: [3, 83, 1024], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion blocks a check", variant: atomic, fen: r3k2r/qP1r4/8/8/8/8/3P1K2/R1Q4R w kq - 2 2, perft: [13, 466, 17241], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: promotion blocks a check (Black)", variant: atomic, fen: r1q4r/3p1k2/8/8/8/8/Qp1R4/R3K2R b KQ - 2 2, perft: [13, 466, 17241], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, an enemy on king's target", variant: atomic, fen: r3k2r/3r4/8/q7/8/8/3P4/R1n1K2R w KQkq - 0 1, perft: [19, 1000, 18254], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, an enemy on king's target (Black)", variant: atomic, fen: r1N1k2r/3p4/8/8/Q7/8/3R4/R3K2R b KQkq - 0 1, perft: [19, 1000, 18254], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, a friend on king's target", variant: atomic, fen: r3k2r/3r4/8/q7/8/8/3P4/R1Q1K2R w KQkq - 0 1, perft: [30, 1398], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling, a friend on king's target (Black)", variant: atomic, fen: r1q1k2r/3p4/8/8/Q7/8/3R4/R3K2R b KQkq - 0 1, perft: [30, 1398], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: move off a pin while in check", variant: atomic, fen: 1K6/8/8/pP1P4/k6R/1r1pp3/2B1b3/8 b - - 1 2, perft: [2, 43, 507], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: move off a pin while in check (White)", variant: atomic, fen: 8/2b1B3/1R1PP3/K6r/Pp1p4/8/8/1k6 w - - 1 2, perft: [2, 43, 507], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling discovers a check", variant: atomic, fen: 2rKk2r/2R4p/P7/b7/8/4r2P/4R3/8 b k - 2 2, perft: [29, 663, 20251], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic: castling discovers a check (White)", variant: atomic, fen: 8/4r3/4R2p/8/B7/p7/2r4P/2RkK2R w K - 2 2, perft: [29, 663, 20251], source: Fairy-Stockfish c19b5f6}
  - {name: "spartan: Pawn move blocks a check", variant: spartan, fen: 8/4h2N/1k3P2/3g3K/3BPh1B/4l3/8/6k1 w - - 0 2, perft: [8, 257, 4237], source: Fairy-Stockfish c19b5f6}
