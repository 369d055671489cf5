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
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 castling, triple steps and promotion
    variant: chess16
    fen: r7k6r/pPp3pp1p3ppp/3n1c4w5/1P4P9/16/16/16/16/16/4B6b4/16/9p3p2/3N1W4C5/16/PPP2PP1P3PPpP/R7K6R w KQkq - 0 1
    perft: [128, 13320, 1585824]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 riders, cannons and compounds in the open
    variant: chess16
    fen: 8k7/7pp7/3a7m4/16/8c7/2n13/16/12q3/3Q12/16/14N1/8C7/16/4M6A4/7PP7/8K7 w - - 0 1
    perft: [143, 20351]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 checks across the whole board
    variant: chess16
    fen: k15/16/16/16/16/16/16/7r8/16/16/16/16/16/2N13/16/14BK b - - 0 1
    perft: [32, 1114, 34026]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 castling queenside by White, castling kingside by White
    variant: chess16
    fen: rN2b2mk2b3r/3ppp1p2ppp2p/7wa5w1/13p2/2p11p1/p15/16/16/16/8Q7/1C13q/B1PW11B/11W1P2/8P7/P3PPP3PP4/R7K6R w KQkq - 0 45
    perft: [166, 14841]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 check by Wizard, capture by Wizard
    variant: chess16
    fen: 10k5/8p7/3p2p2p1p4/2p1p5pp1p1p/1p3p2W7/p14w/16/16/2K13/16/8C7/12P2P/3PP5P2P2/2P9w3/5B10/16 w - - 7 89
    perft: [66, 2109]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 castling queenside by Black, check by Rook
    variant: chess16
    fen: r7k3w2r/3b2w4ppp1p/1pp4p8/p9q5/3p6p5/16/16/16/16/16/2a13/b5P5W3/16/4PA2P4P2/1cPP3P1P1PP1KP/RC1WB2R8 b kq - 0 49
    perft: [146, 13131]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 double check, forbidden castling
    variant: chess16
    fen: r3b3k6r/p2Cpp4bpAp1p/1pp6p6/7p1m6/6R3p5/16/16/11w4/16/16/5B10/12P3/5W10/3P1P1Pm7/1PP1P5PP1PPP/2K5cA1B3R b kq - 3 42
    perft: [118, 15443]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 castling kingside by Black, pin
    variant: chess16
    fen: rc2b2qk6r/1p2Mpmp1w1ppp1p/p1p4p8/2w5b7/3p6p5/16/16/16/12N3/16/16/6P3a5/13W2/8P4P2/PPPPPPAP1P1PP2P/R1CWB1A4R3K b kq - 0 33
    perft: [119, 14017]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 capture of a castling piece, capture by King
    variant: chess16
    fen: rc1wbmaqkambw2r/ppAppppppppppppp/16/16/16/16/16/16/16/16/16/16/7n8/6M9/PPPPPPPPP1PPPPcP/RCNWB1AnK1MBWNCR w KQkq - 2 5
    perft: [124, 13578]
    source: a throwaway brute-force counter that shares nothing with legwork
  - name: chess16 answer to a check, capture by Rook
    variant: chess16
    fen: r2cb3k1c3Cr/2p1pp1p3p3p/p2Q1a2m3p2b/16/1p8p2p2/7a8/16/5W10/16/16/16/16/16/4P2P2P5/P1PP1P1AP1P1PPPP/R1C1BM2KA1BW2R b KQkq - 4 32
    perft: [9, 1148]
    source: a throwaway brute-force counter that shares nothing with legwork
