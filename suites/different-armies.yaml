# Ralph Betza's Chess with Different Armies. Each of the four armies plays once as White and once as
# Black. A pawn promotes to any piece of the two armies in the game.
format: 1
variants:
  fide-clobberers:
    extends: chess
    start: lecakcel/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    pieces:
      # The Clobberers' corner piece is colour-bound, so their long castling is one square longer.
      k: {name: King, betza: KisO2, black: {betza: KirO2ilO3, as_written: true}}
      # The Colourbound Clobberers
      l: {name: Bede, betza: BD}
      e: {name: Waffle, betza: WA}
      c: {name: Fad, betza: FAD}
      a: {name: Cardinal, betza: BN}
      # The Nutty Knights
      t: {name: Charging Rook, betza: fsRbhK}
      f: {name: Fibnif, betza: vNF}
      u: {name: Charging Knight, betza: fhNsWbhK}
      o: {name: Colonel, betza: fsRbWFfhN}
      # The Remarkable Rookies
      s: {name: Short Rook, betza: R4}
      w: {name: Woody Rook, betza: WD}
      h: {name: Half Duck, betza: HFD}
      m: {name: Chancellor, betza: RN}
    promotion: {to: q r b n a l c e}
  clobberers-nutters:
    extends: fide-clobberers
    start: tfuokuft/pppppppp/8/8/8/8/PPPPPPPP/LECAKCEL w KQkq - 0 1
    pieces:
      k: {name: King, betza: KisO2, white: {betza: KirO2ilO3}, black: null}
    promotion: {to: a l c e o t u f}
  nutters-rookies:
    extends: fide-clobberers
    start: swhmkhws/pppppppp/8/8/8/8/PPPPPPPP/TFUOKUFT w KQkq - 0 1
    pieces:
      k: {name: King, betza: KisO2, black: null}
    promotion: {to: o t u f m s h w}
  rookies-fide:
    extends: nutters-rookies
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/SWHMKHWS w KQkq - 0 1
    promotion: {to: m s h w q r b n}
cases:
  - name: fide-clobberers, start
    variant: fide-clobberers
    perft: [20, 560, 12458, 383492]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: fide-clobberers, castling, en passant and promotion
    variant: fide-clobberers
    fen: l3k2l/pP2pcpp/2e2a2/2Pp4/3c1B2/2N2Q2/P3PPpP/R3K2R w Kkq d6 0 1
    perft: [54, 3157, 134177, 7480771]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: fide-clobberers, Black's longer castling
    variant: fide-clobberers
    fen: l3k2l/ppp2ppp/2e2c2/8/8/2N2B2/PPP2PPP/R3K2R b Kkq - 0 1
    perft: [33, 1050, 33715, 1042421]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: fide-clobberers double check, discovered check
    variant: fide-clobberers
    fen: lk1c2el/4p1pp/1B2c3/pQ1p1p2/2P1PP2/8/PP2B1PP/R3K1NR w KQ - 0 17
    perft: [47, 1256]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers forbidden castling, promotion to Bede
    variant: fide-clobberers
    fen: l3k2l/e5R1/4e3/2p5/P6p/1P4B1/2PKp2P/8 b kq - 1 30
    perft: [35, 855, 28713]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers en passant by Pawn, check by Knight
    variant: fide-clobberers
    fen: 2a5/1p3ppp/3p4/eBpP2k1/l6l/1P1R4/6P1/2K3N1 w - c6 0 29
    perft: [27, 907, 22018]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers castling queenside by Black, castling kingside by Black
    variant: fide-clobberers
    fen: l3k2l/p2c1pp1/7e/1pP5/P5p1/1eNP4/1B1P4/R3K1NR b KQkq - 1 23
    perft: [41, 1139, 44948]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers castling kingside by White, pin
    variant: fide-clobberers
    fen: lec1k2l/3p1ppp/4e3/1Bp3N1/1a3P2/2N1P3/2P4P/R3K2R w KQkq - 0 16
    perft: [37, 1463, 49484]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers check by Pawn, capture by Cardinal
    variant: fide-clobberers
    fen: 1ec1k1el/1p2pp2/l1pp2p1/p4a1p/4N3/1K3N2/PPP1PcPP/RQ3B1R b k - 1 12
    perft: [54, 1369]
    source: legwork only (fast and reference generators)
  - name: fide-clobberers capture by King, answer to a check
    variant: fide-clobberers
    fen: 1k5e/1pppp2p/p7/5p2/8/3P3P/P1aN2P1/2RK1B1R w - - 0 27
    perft: [3, 62, 1360, 29003]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters, start
    variant: clobberers-nutters
    perft: [28, 728, 22500, 629312]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: clobberers-nutters, castling, en passant and promotion
    variant: clobberers-nutters
    fen: t3k2t/pP2pupp/2f3o1/2Pp4/1u3C2/2E2A2/P3PPpP/L3K2L w KQk d6 0 1
    perft: [59, 3436, 166704, 9203736]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: clobberers-nutters double check, discovered check
    variant: clobberers-nutters
    fen: 1u1k4/8/2t5/5P2/1P1P2f1/P7/3f4/K1a3t1 b - - 1 41
    perft: [49, 224, 10631]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters promotion to Bede, promotion to Cardinal
    variant: clobberers-nutters
    fen: 6t1/2kP2p1/1pf5/1E5p/1P5P/P4P1L/5P2/1KL3E1 w - - 2 26
    perft: [38, 650, 24119]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters en passant by Pawn, castling kingside by White
    variant: clobberers-nutters
    fen: 5u1t/3p1f2/3k4/4pCPp/2P5/7E/1P1PPPP1/t1C1K2L w K h6 0 19
    perft: [33, 730, 21902]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters capture of a castling piece, castling queenside by Black
    variant: clobberers-nutters
    fen: t3ku1t/u1pppp2/f3of2/1p4P1/6p1/3P4/PPPCPPE1/LE2KC1L b KQkq - 0 11
    perft: [46, 1381]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters forbidden castling, capture by King
    variant: clobberers-nutters
    fen: tf2k2t/p2p1L2/4u1fp/1pp5/1P6/P1P5/3K1P1P/2C3E1 b kq - 2 24
    perft: [6, 147, 4470]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters castling queenside by White
    variant: clobberers-nutters
    fen: tfuoku1t/1pppp1pp/p6f/5p2/8/2AEC3/PPPPPPPP/L3KCEL w KQkq - 2 4
    perft: [41, 1123, 47237]
    source: legwork only (fast and reference generators)
  - name: clobberers-nutters castling kingside by Black
    variant: clobberers-nutters
    fen: tfuok2t/1p3p1u/3ppf2/p1p4p/2PE1P2/P3P2P/1PCP2P1/L1C1K1EL b KQkq - 3 11
    perft: [36, 1077, 39219]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies, start
    variant: nutters-rookies
    perft: [26, 624, 17587, 476455]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: nutters-rookies, castling, en passant and promotion
    variant: nutters-rookies
    fen: s3k2s/pP2phpp/2w3m1/2Pp4/1h3U2/2F2O2/P3PPpP/T3K2T w KQkq d6 0 1
    perft: [58, 3220, 146446, 7869622]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: nutters-rookies check by castling, castling kingside by White
    variant: nutters-rookies
    fen: sw2wh2/p2pp1ps/5p2/1p3k1p/8/F6P/PPPPP2F/TU2K2T w KQ - 2 16
    perft: [22, 511, 12085]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies double check, discovered check
    variant: nutters-rookies
    fen: 2swk1ws/ppppmppp/3p4/8/1P2h3/4KP2/P1FPP1PP/2T2UFT b k - 4 11
    perft: [37, 684, 25906]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies castling kingside by Black, promotion to Chancellor
    variant: nutters-rookies
    fen: F3k2s/4h2w/5w2/6P1/7P/1P1p3U/5p1T/2K5 b k - 0 31
    perft: [36, 531, 18717]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies en passant by Pawn, pin
    variant: nutters-rookies
    fen: 3w1kws/8/1p2p3/3pP1pp/1P5P/3P3U/3P1P1F/sF2K2T w K d6 0 22
    perft: [19, 432, 8269]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies capture of a castling piece, capture by Chancellor
    variant: nutters-rookies
    fen: sw2kh1s/p2ppppp/1p1p3w/8/1P1P3P/PUF1U3/2P2mP1/T3K1FT b KQkq - 0 11
    perft: [38, 1148, 41814]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies forbidden castling, check by Woody Rook
    variant: nutters-rookies
    fen: s3k1ws/8/h1F2w2/1P1K1p1p/P4T2/1U5p/3PP2U/1T2F3 b kq - 2 27
    perft: [26, 1035, 27506]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies castling queenside by White, check by Charging Knight
    variant: nutters-rookies
    fen: 1k1s2ws/1pp1Upp1/1w6/p6p/4P2P/P4P2/FP1P1P2/T3K1FT w KQ - 0 15
    perft: [28, 685, 19423]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies castling queenside by Black, capture by Short Rook
    variant: nutters-rookies
    fen: s3k1ws/8/pw5P/2p2h2/4U3/F7/P1PP3F/T3K3 b kq - 1 23
    perft: [33, 848, 26645]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies capture by Colonel, capture by King
    variant: nutters-rookies
    fen: s1hmk1ws/pppppppp/1w6/8/8/P1U5/1PPPPhPP/TF1OKUFT w KQkq - 0 4
    perft: [3, 87, 2780]
    source: legwork only (fast and reference generators)
  - name: nutters-rookies capture by Charging Rook
    variant: nutters-rookies
    fen: 3wkws1/s1pphp2/p1h3pp/2U3m1/p4P2/2F3FP/1PPPP1P1/T2K1U1T w - - 0 17
    perft: [41, 1768]
    source: legwork only (fast and reference generators)
  - name: rookies-fide, start
    variant: rookies-fide
    perft: [24, 480, 13059, 288555]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: rookies-fide, castling, en passant and promotion
    variant: rookies-fide
    fen: r3k2r/pP2pbpp/2n3q1/2Pp4/5H2/2W2M2/P3PPpP/S3K2S w KQkq d6 0 1
    perft: [58, 2480, 109304, 4694662]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: rookies-fide check by castling, castling queenside by Black
    variant: rookies-fide
    fen: r3kbnr/pbp2p2/1pn4p/1M2p1p1/P7/5H2/SPPKPPPP/1W4WS b kq - 1 9
    perft: [31, 1332, 39096]
    source: legwork only (fast and reference generators)
  - name: rookies-fide double check, discovered check
    variant: rookies-fide
    fen: r1b5/p2p4/2k5/1p3P2/2P1P2P/6p1/2MK2H1/H1W5 w - - 0 29
    perft: [34, 449, 15989]
    source: legwork only (fast and reference generators)
  - name: rookies-fide capture of a castling piece, castling kingside by Black
    variant: rookies-fide
    fen: r3k2r/4np2/8/p5W1/2P5/P6P/6p1/1W1HK2S b Kkq - 1 26
    perft: [42, 878, 34055]
    source: legwork only (fast and reference generators)
  - name: rookies-fide en passant by Pawn, forbidden castling
    variant: rookies-fide
    fen: rn2k2r/4Pp2/8/p5Wp/2Pp1pP1/P6P/8/1W1HK2S b Kkq g3 0 22
    perft: [19, 563, 11071]
    source: legwork only (fast and reference generators)
  - name: rookies-fide castling queenside by White, capture by Woody Rook
    variant: rookies-fide
    fen: 4kb1r/1W1rp1p1/3p3p/p1p5/3Pp3/2H4P/bP3PP1/S3K1WS w KQ - 0 17
    perft: [35, 825, 28351]
    source: legwork only (fast and reference generators)
  - name: rookies-fide castling kingside by White, pin
    variant: rookies-fide
    fen: r1b1kbnr/ppp1pppp/2npq3/8/8/2H1P1W1/PPPP1PPP/SWHMK2S w KQkq - 3 5
    perft: [30, 1097, 33866]
    source: legwork only (fast and reference generators)
  - name: rookies-fide check by Knight, capture by Queen
    variant: rookies-fide
    fen: rnb1k2r/pppp1ppp/4p3/6q1/1b1P1H1P/2W3P1/PPP1Pn2/S1H1K1WS b KQkq - 4 8
    perft: [51, 1390]
    source: legwork only (fast and reference generators)
  - name: rookies-fide check by Pawn, capture by Chancellor
    variant: rookies-fide
    fen: r1b5/p1pp1p2/1p3kp1/1M6/2P3P1/P2P4/3P4/b1W1KH1S w K - 2 27
    perft: [39, 566, 20707]
    source: legwork only (fast and reference generators)
  - name: rookies-fide answer to a check
    variant: rookies-fide
    fen: 1rbqkbnr/1pppMppp/p1n5/8/5P2/6W1/PPPPP1PP/SWH1KH1S b KQk - 0 4
    perft: [5, 140, 3564]
    source: legwork only (fast and reference generators)
