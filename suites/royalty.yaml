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
