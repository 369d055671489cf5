# Chess on boards of ten ranks or more.
format: 1
variants:
  grand:
    extends: capablanca
    board: 10x10
    start: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1
    pieces:
      p: {first_move_zone: 3}
    castling: null
    promotion: {zone: 8..10, optional: true}
    promotion_limits: {a: 1, c: 1, q: 1, r: 2, b: 2, n: 2}
    must_stay_mobile: true
  opulent:
    extends: grand
    start: rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1
    pieces:
      n: {name: Wazir Knight, betza: NW}
      w: {name: Wizard, betza: FC}
      l: {name: Half-Duck, betza: FDH}
    promotion: {to: a c q r b n w l}
    promotion_limits: {w: 2, l: 2}
  tencubed:
    extends: nocastle
    board: 10x10
    start: 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1
    pieces:
      p: {first_move_zone: 3}
      a: {name: Archbishop, betza: BN}
      m: {name: Chancellor, betza: RN}
      c: {name: Champion, betza: WAD}
      w: {name: Wizard, betza: FC}
    promotion: {to: a m q}
  shako:
    extends: chess
    board: 10x10
    start: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      e: {name: Ferz-Alfil, betza: FA}
      c: {name: Cannon, betza: mRcpR}
    castling: {kingside: h, queenside: d}
    promotion: {to: q r b n c e}
  wolf:
    extends: nocastle
    board: 8x10
    start: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ w - - 0 1
    pieces:
      p: {first_move_zone: 2 b3 c3 f3 g3}
      n: {name: Nightrider, betza: NN}
      w: {name: Chancellor, betza: RN}
      f: {name: Archbishop, betza: BN}
      s: {name: Sergeant, betza: fWfFifmnD, first_move: zone, first_move_zone: 2 b3 c3 f3 g3}
      e: {name: Queen Nightrider, betza: QNN}
      +p: {as: e}
    promotion:
      - {pieces: p s, to: q w f r b, zone: -1}
      - {pieces: p, to: promoted, zone: -1}
  # Not a historical game: well-known pieces on the largest board of the fast generator.
  chess16:
    extends: chess
    board: 16x16
    start: rcnwbmaqkambwncr/pppppppppppppppp/16/16/16/16/16/16/16/16/16/16/16/16/PPPPPPPPPPPPPPPP/RCNWBMAQKAMBWNCR w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH}
      n: {name: Nightrider, betza: NN}
      c: {name: Cannon, betza: mRcpR}
      w: {name: Wizard, betza: FC}
      m: {name: Chancellor, betza: RN}
      a: {name: Archbishop, betza: BN}
cases:
  - name: grand start
    variant: grand
    perft: [65, 4225, 259514, 15921643]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 3)
  - name: grand middlegame
    variant: grand
    fen: 4kr1nr1/7bn1/1p1b2p3/p3p5/1q3Q1A2/3p2P1Pp/N1P2P3P/PP2p5/2B2B3R/4RK4 b - - 0 49
    perft: [47, 3045, 142078, 9008672]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 3)
  - name: grand position 1
    variant: grand
    fen: r8r/1nbqkcabn1/ppp2ppppp/3p6/4pP4/10/10/PPPPP1PPPP/1NBQKCABN1/R8R w - e7 0 3
    perft: [75, 5768]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: grand position 3
    variant: grand
    fen: 2B7/2Q7/10/1p1k6/1P2n5/3NK5/10/5N1A2/R6R2/4B5 w - - 3 129
    perft: [102, 165, 16139, 114172]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: grand double check, discovered check
    variant: grand
    fen: 6k1n1/10/10/3pp5/9p/10/4rp1K2/10/10/10 b - - 1 69
    perft: [27, 136, 4129, 22499]
    source: Fairy-Stockfish c19b5f6
  - name: grand en passant by Pawn, check by Bishop
    variant: grand
    fen: Br1n6/4C3n1/8pp/p6p2/Ppk2pp3/1b6P1/9P/2N3N3/3R1K2R1/5A4 w - b7 0 45
    perft: [81, 1898]
    source: Fairy-Stockfish c19b5f6
  - name: grand check by Pawn, check by Knight
    variant: grand
    fen: 10/2b3r1n1/10/2pk1N4/p3p5/3ppP4/K1Q6P/n1P3P1P1/6ABN1/7R1R w - - 2 44
    perft: [64, 2158]
    source: Fairy-Stockfish c19b5f6
  - name: grand pin, capture by Bishop
    variant: grand
    fen: r5b1r1/1n1qkc2n1/1bppppp1p1/p4a1p1p/10/5N4/P3C5/1PPPPPPPPP/2B1K2B2/R1QN5R b - - 1 8
    perft: [62, 3816]
    source: Fairy-Stockfish c19b5f6
  - name: grand answer to a check
    variant: grand
    fen: 1br3r3/2qa2cbn1/pppppkpppp/n4p4/6C3/1P8/9P/P1PPPPPPP1/1N4A1N1/RB1Q1K2BR b - - 2 13
    perft: [3, 174, 8232]
    source: Fairy-Stockfish c19b5f6
  - name: opulent start
    variant: opulent
    perft: [50, 2500, 133829]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent position 1
    variant: opulent
    fen: 2l7/10/10/w1p5p1/6pB1p/4p5/P4kr3/1B5K2/10/10 b - - 1 71
    perft: [6, 139, 3821, 88567]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent position 2
    variant: opulent
    fen: 10/1r8/5k4/10/3pP5/2w3P1P1/PK5P1B/2P2P4/9R/3R6 w - - 8 94
    perft: [3, 105, 3382, 103292]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: opulent double check, discovered check
    variant: opulent
    fen: r2n2l1w1/5knbr1/1b1p2pp1p/2c1pp4/10/3WL2N2/2p1P5/1C2PPP3/2KR3B2/R3A5 b - - 1 41
    perft: [81, 5798]
    source: Fairy-Stockfish c19b5f6
  - name: opulent en passant by Pawn, promotion to Rook
    variant: opulent
    fen: 8wl/4k4r/10/3P6/2p2pPP2/10/4N3L1/r9/2W7/1K4b3 w - f7 0 55
    perft: [43, 2080]
    source: Fairy-Stockfish c19b5f6
  - name: opulent check by Wazir Knight, pin
    variant: opulent
    fen: 2r1bw4/10/2p3p3/3p6/3C1p2kW/PL8/2p2N2P1/10/10/3K3R1L b - - 2 67
    perft: [27, 1643, 48932]
    source: Fairy-Stockfish c19b5f6
  - name: opulent answer to a check, capture by Queen
    variant: opulent
    fen: rw3k2wr/clb1q2bl1/pppppppp1p/4nn4/10/10/10/PPP1PPPPPP/1L1NaQNB1A/RW1B2K1WR w - - 0 8
    perft: [6, 373, 17799]
    source: Fairy-Stockfish c19b5f6
  - name: opulent capture by Archbishop
    variant: opulent
    fen: r7wr/clbnqknbla/p1pppppp1p/2w7/1p6p1/9P/7W2/PPPPPPPPP1/CLBN1KNBLA/RW2QR4 b - - 0 4
    perft: [70, 4149]
    source: Fairy-Stockfish c19b5f6
  - name: tencubed start
    variant: tencubed
    perft: [40, 1600, 68230]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: tencubed position 1
    variant: tencubed
    fen: 5k4/w1n6P/P2a1cw3/2p5P1/2P7/5r2PN/1p2K2C2/2C7/1RN1p5/5a2R1 b - - 2 62
    perft: [72, 2975]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: tencubed position 2
    variant: tencubed
    fen: 4k5/10/2b2q4/10/7a2/4r3w1/6a3/10/10/8K1 b - - 38 124
    perft: [94, 94, 8867, 20371]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: tencubed promotion to Archbishop, promotion to Chancellor
    variant: tencubed
    fen: 5k4/n7P1/6P3/10/p9/P9/2p3C2p/6K3/10/10 w - - 1 81
    perft: [22, 178, 3979, 36551]
    source: Fairy-Stockfish c19b5f6
  - name: tencubed double check, discovered check
    variant: tencubed
    fen: 2c3w2c/1rnbba2r1/2pp1wpkp1/1p5p2/4pp1K2/P1P7/8P1/P3NPP3/2RBWR4/2C1AM1BC1 b - - 1 37
    perft: [63, 2452]
    source: Fairy-Stockfish c19b5f6
  - name: tencubed en passant by Pawn, check by Knight
    variant: tencubed
    fen: nc8/5k1r2/4pn2pp/3p6/p7P1/P1K3Pp1c/10/Nr8/R5R3/5BW2N b - g4 0 59
    perft: [58, 2127]
    source: Fairy-Stockfish c19b5f6
  - name: tencubed pin, check by Bishop
    variant: tencubed
    fen: n2wkq4/2cm2bn1w/1ppp1pp2M/8r1/4p4P/2a1P5/7WB1/1p1P1PP2P/2Q2A1N1R/1C1W2KC2 w - - 0 28
    perft: [67, 4867]
    source: Fairy-Stockfish c19b5f6
  - name: tencubed capture by King, answer to a check
    variant: tencubed
    fen: rc5cr1/w2bqw1n2/ppppk3pp/3n6/4PCp3/4P5/1NP1W5/PPK2NPPPP/2Ra2B2R/2CM6 w - - 0 28
    perft: [7, 395, 26132]
    source: Fairy-Stockfish c19b5f6
  - name: shako start
    variant: shako
    perft: [58, 3364, 185938, 10273158]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition) (to depth 2)
  - name: shako middlegame
    variant: shako
    fen: 5bc2c/er1b1k2r1/pp1pp1pppn/1p1n1q1e1p/E4p4/4P1N2P/P4P4/1PPP1NPPP1/1R1B1K2RE/3C1B1C2 w KQkq - 5 30
    perft: [59, 3674, 213660, 13255533]
    benchmark: 4
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition) (to depth 2)
  - name: shako position 1
    variant: shako
    fen: 4kc3c/ernbq1b1re/ppp3p1pp/3p2pp2/4p5/5P4/2PN2P3/PP1PP2PPP/ER1BQKBNR1/5C3C w KQ - 0 9
    perft: [8, 503, 26325]
    source: Fairy-Stockfish c19b5f6
  - name: shako position 2
    variant: shako
    fen: 4ncr1k1/1cr2P4/pp2p2pp1/P7PN/2Ep1p4/B3P1eN2/2P1n1P3/1B1P1K4/9p/5C2CR w - - 0 1
    perft: [62, 3089, 180467]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako position 3
    variant: shako
    fen: r5k3/4q2c2/1ebppnp3/1pp3BeEQ/10/2PE2P3/1P3P4/5NP2P/rR3KB3/7C2 w Q - 3 35
    perft: [76, 4940]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako position 4
    variant: shako
    fen: 10/rr3k4/ppppp5/10/10/10/10/6PPPP/5K2RR/10 w Kq - 0 1
    perft: [20, 460]
    source: Fairy-Stockfish c19b5f6
  - name: shako position 6
    variant: shako
    fen: c4b3c/e2b1k1nre/p1p3pp1p/1r3p2p1/1p1ppn4/1P2P4P/5PN3/P1PP2PPP1/2RBQK2Rq/CEC1NB4 w Kk - 1 12
    perft: [40, 2546, 104907]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shako forbidden en passant, pin
    variant: shako
    fen: 6k3/r1n1rc4/1C8/3p4p1/bp2pPP3/3R6/5B3P/1p4P3/5K4/3e3B2 w - e7 0 46
    perft: [42, 1764]
    source: Fairy-Stockfish c19b5f6
  - name: shako check by castling, castling queenside by White
    variant: shako
    fen: c4qc3/ern2kbnre/pppp3p1p/4p5/6p1p1/4P1P3/2E7/PPPP1P1PP1/1R3KBNbE/3QBC2C1 w Qkq - 0 12
    perft: [47, 2304]
    source: Fairy-Stockfish c19b5f6
  - name: shako promotion to Bishop, promotion to Cannon
    variant: shako
    fen: 10/R3BP4/7k2/10/7P2/5P1B2/3pK5/7Cb1/10/10 w - - 5 69
    perft: [57, 754, 43456]
    source: Fairy-Stockfish c19b5f6
  - name: shako en passant by Pawn, castling kingside by White
    variant: shako
    fen: C9/1r1bqk2r1/p3pp2p1/epp7/6pP1C/4P1P2e/3p6/PP1P1P4/1R2QK2R1/1E3N4 w KQkq g7 0 21
    perft: [56, 2034]
    source: Fairy-Stockfish c19b5f6
  - name: shako double check, check by Pawn
    variant: shako
    fen: C1br3k1c/6cCre/1p1ep3pp/1p3p4/10/7P1K/1BP6P/3PP1E3/4Q5/1E1R4R1 b - - 2 39
    perft: [27, 1796]
    source: Fairy-Stockfish c19b5f6
  - name: shako castling kingside by Black, forbidden castling
    variant: shako
    fen: ne1q6/1r3k2re/1p1E1p3n/2c4p2/2Ppp1p1p1/2B7/10/1P1PbPP1PP/1R4R1K1/1E3Q4 b kq - 3 21
    perft: [64, 3495]
    source: Fairy-Stockfish c19b5f6
  - name: shako castling queenside by Black, capture of a castling piece
    variant: shako
    fen: 2b1q3c1/1r3kbnr1/1pp1pp1p1p/3p6/6p1p1/1E1P6/1P2P1PEP1/P1e3P1P1/1R1B1KB1R1/C4Q4 b KQkq - 1 22
    perft: [53, 2851]
    source: Fairy-Stockfish c19b5f6
  - name: shako check by Knight, answer to a check
    variant: shako
    fen: ce2c1k3/3b2r3/prppp2pNp/10/4B2n2/n1P4P1e/3P3p2/b3PP4/2NB1K4/CE4CQ2 b - - 3 25
    perft: [10, 554, 28570]
    source: Fairy-Stockfish c19b5f6
  - name: shako capture by Knight
    variant: shako
    fen: c3b3rc/er2qkbn1e/pppppppppp/1n8/10/P9/2E7/1PPPPPPPPP/2NBQKBNRE/1R1C5C b Kq - 0 4
    perft: [47, 2630]
    source: Fairy-Stockfish c19b5f6
  - name: wolf start
    variant: wolf
    perft: [23, 529, 13722]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 1
    variant: wolf
    fen: 8/k5SP/8/8/8/8/8/8/8/7K w - - 0 1
    perft: [24, 94, 1982, 10587]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 2
    variant: wolf
    fen: q2rbb1k/psfpP1s1/5ns1/2w4p/PpPP4/7Q/8/5p2/1SSNPSS1/K1BBRF1W w - - 0 23
    perft: [69, 3466]
    source: Fairy-Stockfish c19b5f6
  - name: wolf position 3
    variant: wolf
    fen: 2q2bk1/3Q4/1s1p4/p3pp1p/7P/1p1s4/1s1PS1P1/BPK1s3/2b2S1F/6R1 w - - 0 52
    perft: [2, 75, 3025, 105740]
    source: Fairy-Stockfish c19b5f6
  - name: wolf capture by Queen Nightrider, move of Queen Nightrider
    variant: wolf
    fen: 8/k7/8/8/6b1/K7/2+P5/2B5/8/8 w - - 3 86
    perft: [52, 581, 28439]
    source: Fairy-Stockfish c19b5f6
  - name: wolf double check, discovered check
    variant: wolf
    fen: 1qf5/p1s1p3/sr6/2pp1p1p/1P4k1/p1S5/3P2SP/6Q1/K7/8 w - - 3 40
    perft: [30, 730, 21546]
    source: Fairy-Stockfish c19b5f6
  - name: wolf promotion to Queen Nightrider, promotion to Archbishop
    variant: wolf
    fen: 6k1/8/8/4p1fp/1b1p4/1P5P/8/8/p7/2K5 b - - 1 63
    perft: [42, 165, 6490, 35122]
    source: Fairy-Stockfish c19b5f6
  - name: wolf en passant by Pawn, capture by Sergeant
    variant: wolf
    fen: 6bk/1ssp3p/1Np2p1s/1pr2s2/8/1Fb1pPS1/1S2P1P1/2P3S1/K1SB2QP/3BR3 b - f4 0 32
    perft: [31, 1832]
    source: Fairy-Stockfish c19b5f6
  - name: wolf check by Nightrider, capture by King
    variant: wolf
    fen: qw2bk2/pss1Ns1p/1pp2p2/6p1/6n1/8/6P1/1PP2P2/PSSrPWSP/1KBBR2Q b - - 1 13
    perft: [40, 1436]
    source: Fairy-Stockfish c19b5f6
  - name: wolf pin, capture by Chancellor
    variant: wolf
    fen: q2rbbnk/p1sppssp/wp4p1/2s2p2/8/6P1/7Q/1PP2PS1/PSSPP1SF/K1BBR1W1 b - - 2 8
    perft: [44, 1583]
    source: Fairy-Stockfish c19b5f6
  - name: wolf answer to a check
    variant: wolf
    fen: 3r1b1k/p1sb1ss1/qp4p1/2sp3Q/8/6p1/3P1S2/1PP2P2/wSS1P1S1/1KBBRFW1 b - - 0 18
    perft: [3, 103, 5573]
    source: Fairy-Stockfish c19b5f6
  - name: chess16 start
    variant: chess16
    perft: [80, 6309, 549865]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 castling, triple steps and promotion
    variant: chess16
    fen: r7k6r/pPp3pp1p3ppp/3n1c4w5/1P4P9/16/16/16/16/16/4B6b4/16/9p3p2/3N1W4C5/16/PPP2PP1P3PPpP/R7K6R w KQkq - 0 1
    perft: [128, 13320, 1585824]
    source: Jocly 0.9.13 with its own definition (to depth 2); deeper, legwork only
  - name: chess16 riders, cannons and compounds in the open
    variant: chess16
    fen: 8k7/7pp7/3a7m4/16/8c7/2n13/16/12q3/3Q12/16/14N1/8C7/16/4M6A4/7PP7/8K7 w - - 0 1
    perft: [143, 20351]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 checks across the whole board
    variant: chess16
    fen: k15/16/16/16/16/16/16/7r8/16/16/16/16/16/2N13/16/14BK b - - 0 1
    perft: [32, 1114, 34026]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 castling queenside by White, castling kingside by White
    variant: chess16
    fen: rN2b2mk2b3r/3ppp1p2ppp2p/7wa5w1/13p2/2p11p1/p15/16/16/16/8Q7/1C13q/B1PW11B/11W1P2/8P7/P3PPP3PP4/R7K6R w KQkq - 0 45
    perft: [166, 14841]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 check by Wizard, capture by Wizard
    variant: chess16
    fen: 10k5/8p7/3p2p2p1p4/2p1p5pp1p1p/1p3p2W7/p14w/16/16/2K13/16/8C7/12P2P/3PP5P2P2/2P9w3/5B10/16 w - - 7 89
    perft: [66, 2109]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 castling queenside by Black, check by Rook
    variant: chess16
    fen: r7k3w2r/3b2w4ppp1p/1pp4p8/p9q5/3p6p5/16/16/16/16/16/2a13/b5P5W3/16/4PA2P4P2/1cPP3P1P1PP1KP/RC1WB2R8 b kq - 0 49
    perft: [146, 13131]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 double check, forbidden castling
    variant: chess16
    fen: r3b3k6r/p2Cpp4bpAp1p/1pp6p6/7p1m6/6R3p5/16/16/11w4/16/16/5B10/12P3/5W10/3P1P1Pm7/1PP1P5PP1PPP/2K5cA1B3R b kq - 3 42
    perft: [118, 15443]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 castling kingside by Black, pin
    variant: chess16
    fen: rc2b2qk6r/1p2Mpmp1w1ppp1p/p1p4p8/2w5b7/3p6p5/16/16/16/12N3/16/16/6P3a5/13W2/8P4P2/PPPPPPAP1P1PP2P/R1CWB1A4R3K b kq - 0 33
    perft: [119, 14017]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 capture of a castling piece, capture by King
    variant: chess16
    fen: rc1wbmaqkambw2r/ppAppppppppppppp/16/16/16/16/16/16/16/16/16/16/7n8/6M9/PPPPPPPPP1PPPPcP/RCNWB1AnK1MBWNCR w KQkq - 2 5
    perft: [124, 13578]
    source: Jocly 0.9.13 with its own definition
  - name: chess16 answer to a check, capture by Rook
    variant: chess16
    fen: r2cb3k1c3Cr/2p1pp1p3p3p/p2Q1a2m3p2b/16/1p8p2p2/7a8/16/5W10/16/16/16/16/16/4P2P2P5/P1PP1P1AP1P1PPPP/R1C1BM2KA1BW2R b KQkq - 4 32
    perft: [9, 1148]
    source: Jocly 0.9.13 with its own definition
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "opulent: Queen move along a pin", variant: opulent, fen: 10/10/10/10/b2k6/1Q8/10/3KPc4/1B8/4w5 w - - 0 1, perft: [18, 530], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: promotion along a pin", variant: opulent, fen: r5w1a1/1P5P2/8q1/W9/6p3/9k/10/9A/K9/10 w - - 0 2, perft: [35, 1346], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant off a pin on a file", variant: opulent, fen: 10/10/10/4r5/3pP5/4K5/k9/10/10/6n3 w - d7 0 2, perft: [7, 180, 1000], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant gives check", variant: opulent, fen: 10/10/10/1K6Q1/6pP2/10/5kL3/10/10/10 w - g7 0 2, perft: [43, 232], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: double step gives check", variant: opulent, fen: 10/9K/8p1/10/2B7/10/4a5/3b6/5k4/10 b - - 1 1, perft: [32, 444], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Half-Duck move along a pin", variant: opulent, fen: 10/10/10/10/6k3/10/4P5/10/10/2KL3c2 w - - 1 2, perft: [7, 177, 2047], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant takes the checker", variant: opulent, fen: 10/10/10/10/5k4/5pPp2/10/8cQ/10/4K5 b - g4 0 1, perft: [9, 181, 4918], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: promotion off a pin on a file", variant: opulent, fen: 10/9K/1C2R3p1/10/10/3B6/4a1W3/1p1b6/1kR7/10 b - - 1 1, perft: [5, 324, 10440], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Archbishop move takes the checker", variant: opulent, fen: 10/7P1A/6p3/WQ8/10/8l1/K3q3k1/10/10/10 w - - 1 2, perft: [8, 294, 12366], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant keeps the king shielded", variant: opulent, fen: 3N5K/10/10/7P2/8Pp/7k2/10/9r/10/10 w - j7 0 2, perft: [21, 392], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Chancellor move along a pin", variant: opulent, fen: 10/5c1P2/6pW1b/9a/10/10/4qCP1kn/10/5K4/4W5 w - - 0 2, perft: [28, 2023], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Wazir Knight move blocks a check", variant: opulent, fen: 10/10/10/3LK2N2/5N4/6W3/7p2/8P1/4q5/8k1 w - - 2 2, perft: [7, 329, 14775], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Bishop move along a pin", variant: opulent, fen: 10/10/2k2a4/10/10/9b/8B1/7KPn/10/10 w - - 0 2, perft: [5, 200, 2467], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Archbishop move along a pin", variant: opulent, fen: 7B2/10/5a4/10/10/10/6RC2/k4K1R1r/10/8c1 b - - 1 2, perft: [40, 1501], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: promotion takes the checker", variant: opulent, fen: 10/9K/8p1/10/10/3B6/4a1W3/1p1b6/2R2k4/10 b - - 1 1, perft: [15, 497], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant off a pin on a diagonal", variant: opulent, fen: 10/10/6K3/4r5/3pP5/10/ka2C5/10/q9/6n3 w - d7 0 2, perft: [25, 989], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant on the a-file", variant: opulent, fen: 3K6/3N6/10/7k2/10/Pp8/10/10/10/10 b - a4 0 1, perft: [10, 139, 1375], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant along a pin", variant: opulent, fen: 4c5/10/8N1/7Bp1/9Q/4Pp4/10/10/10/1k2K5 b - e4 0 1, perft: [26, 1088], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant exposes the king on a rank", variant: opulent, fen: 4c5/10/8N1/7Bp1/9Q/1k2PpC3/10/10/10/4K5 b - e4 0 1, perft: [26, 1596], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: legal en passant on the king's rank", variant: opulent, fen: 4c5/10/8N1/7Bp1/9Q/1k1KPpC1q1/10/10/10/10 b - e4 0 1, perft: [44, 2248], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: promotion stops one of two checks", variant: opulent, fen: 1B8/9K/8p1/10/10/3B6/4a1W3/1p1b6/2R6k/10 b - - 1 1, perft: [2, 106, 3795], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: promotion on the j-file", variant: opulent, fen: 10/10/5a4/10/10/6k1p1/6W1p1/9N/6R1wK/8c1 b - - 0 2, perft: [57, 1284], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: en passant leaves the king in check", variant: opulent, fen: 10/10/4K4c/8k1/6PpP1/10/10/10/10/10 w - h7 0 2, perft: [6, 162, 1102], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: double step allows en passant", variant: opulent, fen: 10/10/6p3/1K8/7P2/10/8k1/10/10/10 b - - 0 1, perft: [10, 92, 833], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: Wazir Knight near the edge", variant: opulent, fen: 7k2/10/10/10/10/10/9N/3b6/10/2K7 w - - 1 2, perft: [10, 180, 2293], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: rule 'promotion_limits: q'", variant: opulent, fen: 10/10/10/7K2/10/6pP2/9k/4p5/7C2/7q2 b - h4 0 1, perft: [32, 726], source: Fairy-Stockfish c19b5f6}
  - {name: "opulent: rule 'promotion_limits: l'", variant: opulent, fen: 10/7P2/6p3/WQ8/4L5/LA8/K2Bq5/4C5/10/6k3 w - - 1 2, perft: [85, 1812], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant off a pin while in check", variant: shako, fen: 5B3b/2k5r1/4c5/4q5/2PpP3c1/4K5/2R7/10/10/10 w - d7 0 2, perft: [6, 301, 6150], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant keeps the king shielded", variant: shako, fen: 7q2/3R6/10/10/3Q6/2pPp5/10/K9/10/3k1b4 b - d4 0 1, perft: [42, 1386], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: Ferz-Alfil move along a pin", variant: shako, fen: 10/10/6p3/6K3/2P4R2/10/1b8/2E7/1q8/2Ek6 w - - 1 2, perft: [27, 654], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: legal en passant on the king's rank", variant: shako, fen: 10/8r1/10/10/KPPpP3c1/2k7/10/10/10/10 w - d7 0 2, perft: [8, 238, 1293], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant leaves the king in check", variant: shako, fen: 10/10/10/8K1/6p3/pP8/2B2E4/10/k9/10 b - b4 0 1, perft: [4, 112, 643], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant on the j-file", variant: shako, fen: 4K5/10/10/10/10/2k5pP/10/10/10/10 b - j4 0 1, perft: [10, 59, 531], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant exposes the king on a rank", variant: shako, fen: 10/8r1/10/10/K1PpP3c1/2k7/10/10/10/10 w - d7 0 2, perft: [5, 147, 752], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant on the a-file", variant: shako, fen: 10/1r3k2r1/10/10/10/Pp8/1e8/10/5K2R1/10 b Kkq a4 0 1, perft: [36, 702], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling through Pawn's check", variant: shako, fen: 10/1r3k4/10/10/10/10/10/7p2/1R3K2R1/10 w KQq - 0 1, perft: [32, 655], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling through Rook's check", variant: shako, fen: 10/3kr5/1Q8/10/10/10/10/10/1R3K2R1/10 w KQ - 1 2, perft: [55, 796], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant along a pin", variant: shako, fen: b9/8r1/10/4q5/2PpP3c1/2k7/10/10/8K1/10 w - d7 0 2, perft: [9, 523], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling through Bishop's check", variant: shako, fen: 10/1r3k4/3p6/10/10/10/10/7b2/5K2R1/10 w Kq - 0 1, perft: [18, 584], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant off a pin on a diagonal", variant: shako, fen: 10/10/10/1K8/2PpP5/k2q4q1/10/10/10/7B2 w - d7 0 2, perft: [13, 603], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling, an enemy on Rook's target", variant: shako, fen: 10/1r3k4/10/10/10/10/10/10/1R2cK2R1/10 w KQq - 0 1, perft: [32, 954], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling Rook crosses an attack", variant: shako, fen: 10/1r3k2r1/1P7P/10/10/10/10/8b1/R3eK2R1/10 b Kkq - 1 1, perft: [42, 1064], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling, an enemy in Rook's path", variant: shako, fen: 10/1rN2k4/10/10/10/6pPp1/6P3/10/1R3K2R1/10 b KQq h4 0 1, perft: [19, 628], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling through Cannon's check", variant: shako, fen: 10/1r3k4/10/10/10/4c1pP2/8p1/10/5K2R1/4C5 b Kq h4 0 1, perft: [35, 958], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: promotion along a pin", variant: shako, fen: 10/10/7P1B/10/3b6/4c5/5n4/4k5/3p6/2B1rB2K1 b - - 0 1, perft: [39, 553], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: capture of a castling Rook", variant: shako, fen: 10/1r3k4/10/10/10/10/10/9B/5K2R1/7e2 b Kq - 0 1, perft: [24, 558], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: Rook moves and returns", variant: shako, fen: 2K7/1r3k4/10/10/10/10/10/10/10/10 b q - 0 1, perft: [21, 50, 990, 4082, 87772], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling after one Rook is taken", variant: shako, fen: 10/1r3k2r1/7B2/10/10/10/10/5P4/5K2R1/10 w Kkq - 0 1, perft: [33, 979], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: castling after a check is over", variant: shako, fen: 10/5k4/10/10/10/10/10/7Q2/1R3K2r1/10 w Q - 0 2, perft: [9, 194, 8219], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: en passant removes its victim", variant: shako, fen: 4K5/10/10/10/10/2k5pP/10/10/10/10 b - j4 0 1, perft: [10, 59, 531], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: promotion along a pin", variant: grand, fen: 7q2/4R1P1k1/5K4/4N5/10/10/10/10/5p4/10 w - - 0 1, perft: [26, 608], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: promotion blocks a check", variant: grand, fen: 1b7k/6N3/1K2r5/2P2P4/2Pp6/1Q8/4b5/10/10/10 w - d7 0 2, perft: [16, 515], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant gives check", variant: grand, fen: 10/7K2/10/4k5/10/7pPp/7r1a/10/10/10 b - i4 0 1, perft: [28, 238], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: double step discovers a check", variant: grand, fen: 10/10/K3pq2Pk/10/2Nr6/Pp8/1N8/10/1B8/10 b - a4 0 1, perft: [43, 1317], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Queen move along a pin", variant: grand, fen: 7k2/10/10/10/10/9K/1q8/Q9/10/10 b - - 0 1, perft: [11, 243, 6420], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Rook move along a pin", variant: grand, fen: 10/10/3k6/R9/3K3B2/10/3R6/10/9C/3c6 w - - 0 2, perft: [61, 1042], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Archbishop move along a pin", variant: grand, fen: 4a1Qq2/10/10/4N5/8A1/9K/10/10/5p1k2/10 w - - 0 2, perft: [37, 1209], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant off a pin on a file", variant: grand, fen: 1b7k/6N3/10/2q2P4/1rPp6/1QK7/10/10/10/10 w - d7 0 2, perft: [4, 127, 3512], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Archbishop move blocks a check", variant: grand, fen: 4a1Qq2/10/10/4N5/8A1/9K/10/10/5p1N2/6k3 b - - 0 1, perft: [6, 226, 7017], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: promotion off a pin on a file", variant: grand, fen: 10/10/nK8/1PB5p1/1r1b6/3p4P1/kc8/P1P7/4Q5/1C6n1 w - - 2 2, perft: [52, 1758], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: promotion stops one of two checks", variant: grand, fen: 6kC2/4R5/5K4/4N5/10/10/10/10/5p4/6R3 b - - 0 1, perft: [1, 42, 398], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Chancellor move along a pin", variant: grand, fen: 10/1K8/10/2B5p1/1p8/1kPp3QP1/1c8/10/10/1C6n1 b - c4 0 1, perft: [15, 923], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Rook move blocks a check", variant: grand, fen: 10/10/1k8/10/7B2/10/4R5/10/9C/3c5K w - - 0 2, perft: [3, 83, 3494], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant off a pin on a diagonal", variant: grand, fen: 10/1K8/10/1kB5p1/1p8/2Pp4P1/1c2Q5/10/10/1C6n1 b - c4 0 1, perft: [24, 1429], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant takes the checker", variant: grand, fen: 7b1k/6N3/10/5P4/2Pp6/1QK7/10/10/10/10 w - d7 0 2, perft: [7, 39, 1311], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant on the j-file", variant: grand, fen: 5K4/10/6kn2/10/10/1p6pP/4P5/10/10/10 b - j4 0 1, perft: [16, 72, 1075], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: legal en passant on the king's rank", variant: grand, fen: 10/4K5/10/10/7B2/3k2pPpQ/2p7/10/10/10 b - h4 0 1, perft: [18, 603], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant keeps the king shielded", variant: grand, fen: R9/10/10/1c8/10/Pp8/10/10/10/k4K4 b - a4 0 1, perft: [24, 427], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: en passant along a pin", variant: grand, fen: 3K6/10/10/k9/10/2pPp5/10/10/5B4/10 b - d4 0 1, perft: [8, 115, 1024], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: Bishop move blocks a check", variant: grand, fen: 10/1K8/10/2B5p1/10/3p4P1/kc8/2P7/4Q5/1C6n1 w - - 2 2, perft: [11, 219, 12438], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: double step allows en passant", variant: grand, fen: 10/10/10/1c2k5/10/1p8/10/P9/10/5K4 w - - 0 1, perft: [7, 156, 1246], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: rule 'promotion_limits: a'", variant: grand, fen: 10/10/10/2k7/a9/2pP6/4p5/7K2/10/2R7 b - d4 0 1, perft: [25, 459], source: Fairy-Stockfish c19b5f6}
  - {name: "grand: rule 'promotion_limits: c'", variant: grand, fen: 10/10/10/10/2c7/3Pp5/5p4/10/10/k3K5 b - d4 0 1, perft: [36, 194], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: double step discovers a check", variant: tencubed, fen: 10/10/3K6/10/1B1N6/b9/9A/8P1/5a4/6k3 w - - 0 1, perft: [30, 369], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: promotion takes the checker", variant: tencubed, fen: 10/c9/10/7K2/10/4kpP3/1P8/3b6/9p/8B1 b - g4 0 1, perft: [8, 107, 2845], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: move stops one of two checks", variant: tencubed, fen: 10/10/1K4p3/w9/7P1r/A9/1R8/6q3/10/4k5 w - - 1 2, perft: [6, 294, 7923], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Wizard move along a pin", variant: tencubed, fen: 10/10/a9/1W8/2KN1kpPMr/10/7M2/10/10/10 w - g7 0 2, perft: [49, 786], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Champion move along a pin", variant: tencubed, fen: 10/10/10/10/10/1M2c1k1r1/2K7/10/10/10 b - - 0 1, perft: [22, 467], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Chancellor move along a pin", variant: tencubed, fen: 6A3/7q2/7p2/7m2/1k4PM2/10/10/4P5/10/7K2 w - - 1 2, perft: [25, 897], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant off a pin while in check", variant: tencubed, fen: 10/10/10/10/5k4/4Pp4/6w3/5R4/10/4K5 b - e4 0 1, perft: [7, 124, 2094], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: King capture into check by a pinned piece", variant: tencubed, fen: 10/10/6pK2/5PM3/4k2P1r/8a1/10/10/1q8/10 b - - 2 2, perft: [7, 95, 4216], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant takes the checker", variant: tencubed, fen: 6K3/10/10/7q2/1kr7/Ppm4q2/10/10/1C8/10 b - a4 0 1, perft: [6, 57, 4438], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: promotion off a pin on a diagonal", variant: tencubed, fen: 4K5/5P4/3P4Qp/7q2/6p1a1/6C3/10/10/10/1k8 w - - 0 2, perft: [31, 1200], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Archbishop move takes the checker", variant: tencubed, fen: 10/5P4/2KP2p2p/6A3/10/5qC3/10/10/10/8k1 w - - 1 2, perft: [8, 240, 8439], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant exposes the king on a rank", variant: tencubed, fen: 10/10/10/10/k1K3pP1r/10/10/10/10/10 w - g7 0 2, perft: [6, 95, 700], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant keeps the king shielded", variant: tencubed, fen: 10/9K/10/10/8Pp/6Q3/5q4/9r/10/k9 w - j7 0 2, perft: [37, 1530], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant by either of two pieces", variant: tencubed, fen: 10/10/10/1k8/1PpP6/10/10/2W7/8K1/10 w - c7 0 2, perft: [17, 89, 1485], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant off a pin on a diagonal", variant: tencubed, fen: 10/10/a9/1W6a1/3N1kpPMr/10/7M2/4K5/10/10 w - g7 0 2, perft: [58, 1505], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: move off a pin while in check", variant: tencubed, fen: 4q5/3N1P4/2KP2p2p/6A3/10/6C3/10/10/2q7/8k1 w - - 1 2, perft: [5, 275, 9806], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: en passant along a pin", variant: tencubed, fen: 3K6/10/3R6/5P4/4k1pPMr/8a1/9b/10/7q2/10 w - g7 0 2, perft: [36, 1482], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: promotion off a pin on a rank", variant: tencubed, fen: 10/K4Pq3/3P2p3/6A3/7A2/5qC3/10/10/10/8k1 w - - 1 2, perft: [46, 2164], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Rook move along a pin", variant: tencubed, fen: 10/8W1/K9/10/k2bq1pP2/5A4/10/r9/10/Q9 b - - 1 2, perft: [46, 1628], source: Fairy-Stockfish c19b5f6}
  - {name: "tencubed: Wizard move blocks a check", variant: tencubed, fen: 10/10/10/10/k1Kbq1pP2/5A4/1w8/10/10/Q9 b - - 1 2, perft: [4, 139, 5298], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant off a pin while in check", variant: wolf, fen: 8/8/2+p5/1sP5/2K3k1/8/8/8/8/8 w - b8 0 2, perft: [3, 126, 527], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant discovers a check", variant: wolf, fen: 8/P1k5/8/8/1pP5/8/2Q5/8/3b4/3K4 w - b7 0 2, perft: [34, 460], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: double step discovers a check", variant: wolf, fen: 7K/8/5p2/4b3/8/k1N5/1f6/p1+P5/F7/1n6 b - - 1 1, perft: [16, 699], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: promotion off a pin on a rank", variant: wolf, fen: "+p7/+pPK5/b7/4B3/Q7/3k4/Pp6/8/5W2/8 w - - 1 2", perft: [2, 74, 2141], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant keeps the king shielded", variant: wolf, fen: 8/8/8/4K3/5W2/4pPp1/8/8/5k2/8 b - f4 0 1, perft: [12, 316], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Archbishop move blocks a check", variant: wolf, fen: 8/8/7P/5k2/8/p7/6w1/4S3/1K4p+p/5W1f b - - 0 1, perft: [19, 333], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant takes the checker", variant: wolf, fen: 2K5/1P6/b7/4B3/8/1k6/Pp1+p4/8/8/8 b - a3 0 1, perft: [7, 103, 5166], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Rook move along a pin", variant: wolf, fen: 2K1k3/2Q5/8/8/8/4r3/4Q3/8/8/8 b - - 0 1, perft: [6, 282, 2905], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Chancellor move along a pin", variant: wolf, fen: 8/2K2W1q/8/6s1/5p2/8/4p3/8/8/5k2 w - - 0 2, perft: [12, 319], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Nightrider move along a pin", variant: wolf, fen: 8/3K4/5k2/3n4/1N6/8/8/8/8/5b2 b - - 0 1, perft: [14, 188, 4300], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Rook move takes the checker", variant: wolf, fen: 8/4K3/7f/4b3/8/k7/8/p1+P1r3/F7/8 b - - 1 1, perft: [5, 138, 3495], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: promotion along a pin", variant: wolf, fen: 7q/6P1/1k6/3fK3/8/6R1/8/8/8/8 w - - 0 1, perft: [24, 865], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Rook move blocks a check", variant: wolf, fen: 8/8/8/8/1n6/8/2qQ3K/2r5/4P3/3k4 b - - 0 1, perft: [7, 76, 2792], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: Queen move along a pin", variant: wolf, fen: 8/4f2K/3k4/4q3/5B2/4bp2/8/8/8/8 b - - 1 1, perft: [31, 221], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant exposes the king on a rank", variant: wolf, fen: 8/8/8/7K/8/8/k2pP1Q1/8/8/8 b - e3 0 1, perft: [6, 168, 1073], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant on the h-file", variant: wolf, fen: 8/1s6/8/8/6K1/2k4p/6pP/1s6/8/8 b - h3 0 1, perft: [17, 136, 2375], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: legal en passant on the king's rank", variant: wolf, fen: 8/8/8/8/8/7B/K1kpPqW1/8/8/6+P1 b - e3 0 1, perft: [27, 1059], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant off a pin on a diagonal", variant: wolf, fen: 8/8/5B2/3K4/k7/6W1/1Sp4P/3Q4/4+P3/8 b - b3 0 1, perft: [4, 357, 1510], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant leaves the king in check", variant: wolf, fen: 8/8/3K4/8/8/8/3pP1Q1/8/8/3k4 b - e3 0 1, perft: [4, 124, 735], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: en passant along a pin", variant: wolf, fen: 8/8/8/k6K/8/8/3pP1Q1/8/8/6+P1 b - e3 0 1, perft: [6, 291, 1528], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: double step allows en passant", variant: wolf, fen: 8/8/3K4/k7/8/8/3p4/8/4P3/8 w - - 0 1, perft: [10, 56, 515], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: c3 in rule 'pieces: s: first_move_zone'", variant: wolf, fen: 6k1/4b3/8/5ssp/1F1r4/1b3P2/7S/2S5/1KB1P3/5R2 w - - 3 43, perft: [47, 1893], source: Fairy-Stockfish c19b5f6}
  - {name: "wolf: f3 in rule 'pieces: s: first_move_zone'", variant: wolf, fen: 8/3k4/8/2K5/6p1/8/8/5S2/8/8 w - - 0 2, perft: [10, 77, 822], source: Fairy-Stockfish c19b5f6}
  - {name: "chess16: Queen move along a pin", variant: chess16, fen: 11q4/12c3/16/11P2p1/10p5/16/16/1P14/16/1K14/16/1k7q1R4/16/16/16/16 b - - 1 2, perft: [75, 1636], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant along a pin", variant: chess16, fen: 16/16/16/16/16/9Q6/16/16/3q12/16/16/2Pp12/16/16/k15/3K12 b - c4 0 1, perft: [52, 2810], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling gives check", variant: chess16, fen: r7k6r/16/16/16/16/16/1R14/3K5R6/16/11P4/16/16/16/14A1/16/16 b kq - 1 1, perft: [47, 3865], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Chancellor move along a pin", variant: chess16, fen: 16/16/16/16/16/8k7/8m7/16/16/8Q4K1A/16/16/16/16/16/16 b - - 0 1, perft: [10, 675], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant off a pin on a bent line", variant: chess16, fen: 16/16/3c12/16/16/16/16/16/16/16/16/2k13/3Pp11/w5NK8/7R8/2B13 b - d3 0 1, perft: [9, 537], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: King capture into check by a pinned piece", variant: chess16, fen: 7n8/6Q9/7p8/5Km6c2/8bk6/16/16/16/16/5P10/12A1B1/2N13/16/1b14/q15/16 w - - 1 2, perft: [1, 134, 10665], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Rook move along a pin", variant: chess16, fen: 4k11/16/16/6m1R2K4/8b7/16/16/16/16/5P10/14B1/2N13/16/1b13B/q12w2/16 w - - 1 2, perft: [60, 4787], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: promotion off a pin on a diagonal", variant: chess16, fen: 16/16/16/16/16/16/16/16/15m/12c1K1/16/16/16/10A5/9p6/4C3k7 b - - 0 1, perft: [64, 2706], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Queen's check", variant: chess16, fen: r7k6r/6Q9/16/16/16/16/16/16/16/16/16/8w4R2/9pPp4/16/16/R4A2K7 b Qkq k3 0 1, perft: [58, 5933], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: King capture along the line of a check", variant: chess16, fen: 7Ak6r/6A9/6P9/16/16/16/2Q13/16/16/16/16/16/16/16/16/R7K6R b KQk - 1 1, perft: [1, 129, 2511], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Pawn move blocks a check", variant: chess16, fen: 16/16/15k/16/16/16/16/16/16/16/16/16/3Pp11/7K8/16/2B13 b - d3 0 1, perft: [5, 109, 649], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Cannon move takes the checker", variant: chess16, fen: 16/16/3c12/16/3Q12/16/16/16/16/16/16/2k13/3Pp11/w6K8/6BR6r1/2B13 b - d3 0 1, perft: [8, 627], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant on the p-file", variant: chess16, fen: 14K1/16/16/14Pp/16/16/16/k15/16/16/16/16/16/16/16/16 w - p14 0 2, perft: [7, 41, 270], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Nightrider move off a pin", variant: chess16, fen: r7k5nR/6p9/16/16/16/16/16/16/16/16/16/16/16/16/14p1/R7K7 b Qq - 0 1, perft: [35, 1268], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, an enemy in king's path", variant: chess16, fen: 8k6r/16/16/16/16/16/16/16/16/16/16/16/16/16/16/R3r3K7 w Qk - 1 2, perft: [4, 198, 5284], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, a friend on Rook's target", variant: chess16, fen: r7k4q1r/16/16/16/16/16/16/16/15R/16/16/16/12p3/16/16/8K7 b kq - 1 1, perft: [73, 2303], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Bishop's check", variant: chess16, fen: r7k6r/6p9/16/9B6/16/16/16/12b3/16/16/16/8c7/16/16/14p1/R8K5R b kq - 1 1, perft: [101, 6241], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Cannon's check", variant: chess16, fen: r7k6r/16/16/16/16/16/16/16/16/6C9/16/16/16/16/16/R3N1C1K6c b Qkq - 1 1, perft: [69, 5225], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Chancellor's check", variant: chess16, fen: r7k7/7m8/16/16/16/16/5C10/12p3/16/16/16/16/16/16/16/R7K7 w Qq - 0 1, perft: [55, 3318], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Wizard's check", variant: chess16, fen: r12R1r/9k6/16/16/16/16/16/16/16/16/11C4/8w7/2w8p1q2/16/10P5/R7K7 w Q - 2 2, perft: [81], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Nightrider's check", variant: chess16, fen: r7k6r/6p9/16/16/16/16/16/16/5N10/16/16/16/16/16/14p1/R8K5R b kq - 1 1, perft: [59, 3716], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, a friend on king's target", variant: chess16, fen: 8k6r/16/16/16/16/16/16/16/16/15P/16/16/16/16/16/R1Q5K6R w KQk - 0 1, perft: [70, 1350], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, an enemy on king's target", variant: chess16, fen: r7k7/14P1/16/16/16/16/16/16/16/16/16/16/16/R15/1M14/8K5qR w Kq - 0 2, perft: [4, 236, 18213], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling Rook exposes the king", variant: chess16, fen: 3C4k6r/p15/16/16/16/16/16/15P/16/16/16/3c12/13A2/16/2A13/R7K6R b KQk - 0 1, perft: [50, 5419], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through King's check", variant: chess16, fen: r7k6r/10K5/16/16/16/16/5B10/16/16/16/16/b15/16/16/16/16 b kq - 1 1, perft: [51, 693], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant off a pin on a diagonal", variant: chess16, fen: 16/16/16/16/16/16/16/16/16/16/16/3k12/3Pp11/w6K8/6B9/2B13 b - d3 0 1, perft: [10, 249, 3212], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant keeps the king shielded", variant: chess16, fen: 16/16/3c12/16/16/16/3R12/16/16/10B5/16/16/3Pp11/w6K8/7R8/2Bk12 b - d3 0 1, perft: [29, 2514], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant exposes the king on a rank", variant: chess16, fen: 16/16/16/16/16/16/16/16/16/16/16/16/M2Ppk6B3/7K8/16/16 b - d3 0 1, perft: [5, 247, 1403], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: promotion gives an enemy a screen", variant: chess16, fen: 16/16/16/16/16/16/16/16/16/12c1K1/16/16/16/16/9p6/4C5k5 b - - 0 1, perft: [32, 1023], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: promotion discovers a check", variant: chess16, fen: 16/1M5P5k2/16/16/5P4p5/16/16/K15/16/16/16/16/16/16/16/16 w - - 0 2, perft: [35, 285], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, a friend in Rook's path", variant: chess16, fen: rr6k7/16/16/16/16/16/16/16/16/16/16/8w4R2/9pPp4/16/16/R4A2K7 b Qq k3 0 1, perft: [55, 3242], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: double step blocks a check", variant: chess16, fen: 16/16/2p13/16/16/16/16/16/16/4k11/16/2K10q2/16/8c7/9P6/10B5 w - - 1 2, perft: [6, 486, 6552], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: promotion off a pin on a rank", variant: chess16, fen: 16/1M1K3Pr4k2/16/16/5P4pc4/16/16/10W5/16/16/16/16/16/16/16/16 w - - 0 2, perft: [42, 2000], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling through Archbishop's check", variant: chess16, fen: 8k6r/16/6P1A7/16/15R/16/2Q13/16/16/16/16/16/16/16/16/R7K7 b Qk - 1 1, perft: [11, 1414], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant on the a-file", variant: chess16, fen: 8k6r/16/16/16/16/16/P15/16/16/16/16/16/Pp14/2W13/1p14/R7K6R b KQk a3 0 1, perft: [38, 1379], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling, an enemy on Rook's target", variant: chess16, fen: r7k4R1r/16/16/16/16/16/16/16/16/16/11C4/8w7/9p1p4/16/10P5/R7K7 b Qkq - 1 1, perft: [4, 310], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: Bishop move takes the checker", variant: chess16, fen: 4k11/16/8m7/11K4/16/9b6/16/16/16/5P10/14B1/2N13/16/1b14/q12w2/16 w - - 1 2, perft: [4, 291, 10539], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant off a pin on a file", variant: chess16, fen: 16/16/k15/16/16/16/16/3p12/16/1M5K8/16/pP14/M15/16/16/16 b - b4 0 1, perft: [3, 162, 610], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling Rook moves away", variant: chess16, fen: 8k6r/16/16/16/16/6K9/16/16/16/16/16/16/16/16/16/16 b k - 0 1, perft: [27, 208, 6744], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling after one Rook is taken", variant: chess16, fen: r7k4q1r/16/16/16/16/16/16/16/16/16/16/16/12p3/16/16/8K6R w Kkq - 0 1, perft: [26, 1925], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling after a spare Rook moves", variant: chess16, fen: 16/16/16/16/16/13k2/16/16/16/16/15R/16/16/16/16/R7K7 w Q - 2 2, perft: [58, 440, 26296], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling after a check is over", variant: chess16, fen: 8k7/16/16/16/16/16/16/16/16/16/16/16/16/16/11Q4/R7K6r w Q - 1 2, perft: [6, 177, 10781], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant removes its victim", variant: chess16, fen: 14K1/16/16/14Pp/16/16/16/k15/16/16/16/16/16/16/16/16 w - p14 0 2, perft: [7, 41, 270], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: en passant ends after castling", variant: chess16, fen: 8k6r/16/4p11/16/3pP11/16/16/16/16/16/16/16/16/16/16/R7K7 w Qk d13 0 2, perft: [30, 838], source: Jocly 0.9.13 with its own definition}
  - {name: "shako: castling through Queen's check", variant: shako, fen: 10/5k2r1/6b2E/1P8/7pP1/4q5/10/b9/1R3K2R1/10 w KQk h7 0 2, perft: [27, 1776], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: promotion off a pin on a rank", variant: shako, fen: 10/K3P4r/10/3b6/1Be7/2Nr2q3/4P5/2nB6/5k4/2C7 w - - 1 2, perft: [30, 1970], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: promotion on the j-file", variant: shako, fen: 10/5k2rP/6b3/10/7p2/10/10/b1n7/1R3K2R1/10 w KQk - 0 2, perft: [38, 1678], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: promotion away from the a-file", variant: shako, fen: 10/10/4K2P1B/10/3b6/4c5/5n4/4k5/3pp5/2B1rB4 b - - 0 1, perft: [42, 810], source: Fairy-Stockfish c19b5f6}
  - {name: "shako: Ferz-Alfil move takes the checker", variant: shako, fen: 10/10/6p3/6K3/2P7/10/1b8/10/1q8/2Ek6 w - - 1 2, perft: [4, 129, 1141], source: Fairy-Stockfish c19b5f6}
  - {name: "chess16: legal en passant on the king's rank", variant: chess16, fen: 16/16/16/16/16/16/16/16/16/16/15A/1K14/Q3nPp3k5/16/16/16 b - f3 0 1, perft: [34, 1528], source: Jocly 0.9.13 with its own definition}
  - {name: "chess16: castling after one Rook moves", variant: chess16, fen: 8k6r/16/16/16/16/16/16/16/16/16/16/16/16/16/16/R7K6R w KQk - 0 1, perft: [50, 1180, 59171], source: Jocly 0.9.13 with its own definition}
