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
    source: Jocly 0.9.13 with its own definition
  - name: fide-clobberers forbidden castling, promotion to Bede
    variant: fide-clobberers
    fen: l3k2l/e5R1/4e3/2p5/P6p/1P4B1/2PKp2P/8 b kq - 1 30
    perft: [35, 855, 28713]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: fide-clobberers en passant by Pawn, check by Knight
    variant: fide-clobberers
    fen: 2a5/1p3ppp/3p4/eBpP2k1/l6l/1P1R4/6P1/2K3N1 w - c6 0 29
    perft: [27, 907, 22018]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: fide-clobberers castling queenside by Black, castling kingside by Black
    variant: fide-clobberers
    fen: l3k2l/p2c1pp1/7e/1pP5/P5p1/1eNP4/1B1P4/R3K1NR b KQkq - 1 23
    perft: [41, 1139, 44948]
    source: Jocly 0.9.13 with its own definition
  - name: fide-clobberers castling kingside by White, pin
    variant: fide-clobberers
    fen: lec1k2l/3p1ppp/4e3/1Bp3N1/1a3P2/2N1P3/2P4P/R3K2R w KQkq - 0 16
    perft: [37, 1463, 49484]
    source: Jocly 0.9.13 with its own definition
  - name: fide-clobberers check by Pawn, capture by Cardinal
    variant: fide-clobberers
    fen: 1ec1k1el/1p2pp2/l1pp2p1/p4a1p/4N3/1K3N2/PPP1PcPP/RQ3B1R b k - 1 12
    perft: [54, 1369]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: fide-clobberers capture by King, answer to a check
    variant: fide-clobberers
    fen: 1k5e/1pppp2p/p7/5p2/8/3P3P/P1aN2P1/2RK1B1R w - - 0 27
    perft: [3, 62, 1360, 29003]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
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
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: clobberers-nutters promotion to Bede, promotion to Cardinal
    variant: clobberers-nutters
    fen: 6t1/2kP2p1/1pf5/1E5p/1P5P/P4P1L/5P2/1KL3E1 w - - 2 26
    perft: [38, 650, 24119]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: clobberers-nutters en passant by Pawn, castling kingside by White
    variant: clobberers-nutters
    fen: 5u1t/3p1f2/3k4/4pCPp/2P5/7E/1P1PPPP1/t1C1K2L w K h6 0 19
    perft: [33, 730, 21902]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: clobberers-nutters capture of a castling piece, castling queenside by Black
    variant: clobberers-nutters
    fen: t3ku1t/u1pppp2/f3of2/1p4P1/6p1/3P4/PPPCPPE1/LE2KC1L b KQkq - 0 11
    perft: [46, 1381]
    source: Jocly 0.9.13 with its own definition
  - name: clobberers-nutters forbidden castling, capture by King
    variant: clobberers-nutters
    fen: tf2k2t/p2p1L2/4u1fp/1pp5/1P6/P1P5/3K1P1P/2C3E1 b kq - 2 24
    perft: [6, 147, 4470]
    source: Jocly 0.9.13 with its own definition
  - name: clobberers-nutters castling queenside by White
    variant: clobberers-nutters
    fen: tfuoku1t/1pppp1pp/p6f/5p2/8/2AEC3/PPPPPPPP/L3KCEL w KQkq - 2 4
    perft: [41, 1123, 47237]
    source: Jocly 0.9.13 with its own definition
  - name: clobberers-nutters castling kingside by Black
    variant: clobberers-nutters
    fen: tfuok2t/1p3p1u/3ppf2/p1p4p/2PE1P2/P3P2P/1PCP2P1/L1C1K1EL b KQkq - 3 11
    perft: [36, 1077, 39219]
    source: Jocly 0.9.13 with its own definition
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
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies double check, discovered check
    variant: nutters-rookies
    fen: 2swk1ws/ppppmppp/3p4/8/1P2h3/4KP2/P1FPP1PP/2T2UFT b k - 4 11
    perft: [37, 684, 25906]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies castling kingside by Black, promotion to Chancellor
    variant: nutters-rookies
    fen: F3k2s/4h2w/5w2/6P1/7P/1P1p3U/5p1T/2K5 b k - 0 31
    perft: [36, 531, 18717]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies en passant by Pawn, pin
    variant: nutters-rookies
    fen: 3w1kws/8/1p2p3/3pP1pp/1P5P/3P3U/3P1P1F/sF2K2T w K d6 0 22
    perft: [19, 432, 8269]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies capture of a castling piece, capture by Chancellor
    variant: nutters-rookies
    fen: sw2kh1s/p2ppppp/1p1p3w/8/1P1P3P/PUF1U3/2P2mP1/T3K1FT b KQkq - 0 11
    perft: [38, 1148, 41814]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies forbidden castling, check by Woody Rook
    variant: nutters-rookies
    fen: s3k1ws/8/h1F2w2/1P1K1p1p/P4T2/1U5p/3PP2U/1T2F3 b kq - 2 27
    perft: [26, 1035, 27506]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies castling queenside by White, check by Charging Knight
    variant: nutters-rookies
    fen: 1k1s2ws/1pp1Upp1/1w6/p6p/4P2P/P4P2/FP1P1P2/T3K1FT w KQ - 0 15
    perft: [28, 685, 19423]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies castling queenside by Black, capture by Short Rook
    variant: nutters-rookies
    fen: s3k1ws/8/pw5P/2p2h2/4U3/F7/P1PP3F/T3K3 b kq - 1 23
    perft: [33, 848, 26645]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies capture by Colonel, capture by King
    variant: nutters-rookies
    fen: s1hmk1ws/pppppppp/1w6/8/8/P1U5/1PPPPhPP/TF1OKUFT w KQkq - 0 4
    perft: [3, 87, 2780]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: nutters-rookies capture by Charging Rook
    variant: nutters-rookies
    fen: 3wkws1/s1pphp2/p1h3pp/2U3m1/p4P2/2F3FP/1PPPP1P1/T2K1U1T w - - 0 17
    perft: [41, 1768]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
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
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide double check, discovered check
    variant: rookies-fide
    fen: r1b5/p2p4/2k5/1p3P2/2P1P2P/6p1/2MK2H1/H1W5 w - - 0 29
    perft: [34, 449, 15989]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide capture of a castling piece, castling kingside by Black
    variant: rookies-fide
    fen: r3k2r/4np2/8/p5W1/2P5/P6P/6p1/1W1HK2S b Kkq - 1 26
    perft: [42, 878, 34055]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide en passant by Pawn, forbidden castling
    variant: rookies-fide
    fen: rn2k2r/4Pp2/8/p5Wp/2Pp1pP1/P6P/8/1W1HK2S b Kkq g3 0 22
    perft: [19, 563, 11071]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide castling queenside by White, capture by Woody Rook
    variant: rookies-fide
    fen: 4kb1r/1W1rp1p1/3p3p/p1p5/3Pp3/2H4P/bP3PP1/S3K1WS w KQ - 0 17
    perft: [35, 825, 28351]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide castling kingside by White, pin
    variant: rookies-fide
    fen: r1b1kbnr/ppp1pppp/2npq3/8/8/2H1P1W1/PPPP1PPP/SWHMK2S w KQkq - 3 5
    perft: [30, 1097, 33866]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide check by Knight, capture by Queen
    variant: rookies-fide
    fen: rnb1k2r/pppp1ppp/4p3/6q1/1b1P1H1P/2W3P1/PPP1Pn2/S1H1K1WS b KQkq - 4 8
    perft: [51, 1390]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide check by Pawn, capture by Chancellor
    variant: rookies-fide
    fen: r1b5/p1pp1p2/1p3kp1/1M6/2P3P1/P2P4/3P4/b1W1KH1S w K - 2 27
    perft: [39, 566, 20707]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  - name: rookies-fide answer to a check
    variant: rookies-fide
    fen: 1rbqkbnr/1pppMppp/p1n5/8/5P2/6W1/PPPPP1PP/SWH1KH1S b KQk - 0 4
    perft: [5, 140, 3564]
    source: Fairy-Stockfish c19b5f6 with its own definition; Jocly 0.9.13 with its own definition
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "fide-clobberers: en passant discovers a check", variant: fide-clobberers, fen: l5Q1/8/4C3/3qPpPK/8/8/6k1/8 w - f6 0 2, perft: [28, 792], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant off a pin while in check", variant: fide-clobberers, fen: 8/8/4le2/6k1/6pP/2P5/6R1/6K1 b - h3 0 1, perft: [7, 101, 2271], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: promotion along a pin", variant: fide-clobberers, fen: 2a5/3P4/8/5K2/8/6k1/8/8 w - - 0 1, perft: [14, 132, 2076], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: Cardinal move along a pin", variant: fide-clobberers, fen: l3k2l/P4N2/2a5/8/A2pP3/8/5L2/2C1K2R b Kkq e3 0 1, perft: [18, 788], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: promotion discovers a check", variant: fide-clobberers, fen: 8/kP4R1/4P1CE/2rqPp1K/2L5/2A5/8/8 w - f6 0 2, perft: [54, 1139], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: Queen move along a pin", variant: fide-clobberers, fen: 3Q4/8/8/2R3L1/1p1K4/4p3/2q2P2/2k2a2 b - - 1 1, perft: [18, 532], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: Pawn move blocks a check", variant: fide-clobberers, fen: l3K3/k3a3/4C3/3qPpPl/8/8/8/8 w - f6 0 2, perft: [4, 191, 1508], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: King capture into check by a pinned piece", variant: fide-clobberers, fen: 8/1C6/Q7/1q1Kn3/3B4/8/2cp4/5k2 w - - 1 2, perft: [5, 131, 3431], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling, an enemy in partner's path", variant: fide-clobberers, fen: 7R/4k3/8/3P4/8/8/8/Rn2K2R w KQ - 0 2, perft: [35, 229], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant on the a-file", variant: fide-clobberers, fen: 8/8/8/pP4p1/4K3/N1k5/8/8 w - a6 0 2, perft: [10, 64, 696], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant keeps the king shielded", variant: fide-clobberers, fen: 8/6R1/6Q1/8/5pPp/5b1K/8/6k1 b - g3 0 1, perft: [15, 353], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant off a pin on a diagonal", variant: fide-clobberers, fen: l7/kP1r4/3a2C1/3qPp2/8/2A3K1/8/8 w - f6 0 2, perft: [46, 1778], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant along a pin", variant: fide-clobberers, fen: 8/2K5/8/3k4/4pP2/8/6A1/8 b - f3 0 1, perft: [5, 77, 485], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling through Fad's check", variant: fide-clobberers, fen: l3k2l/8/8/8/2p5/5c2/8/4K2R w Kkq - 0 1, perft: [11, 349], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling, a friend in partner's path", variant: fide-clobberers, fen: l2Nk2l/8/3p4/8/8/8/8/RR2K2R w KQkq - 0 1, perft: [35, 775], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling, an enemy in king's path", variant: fide-clobberers, fen: l2Nk2l/8/8/8/3p4/8/4PL2/2C1K2R b Kkq - 1 1, perft: [20, 642], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling through Queen's check", variant: fide-clobberers, fen: l2qk2l/4lr2/8/1a6/8/8/8/R3K2R w KQkq - 0 1, perft: [19, 1188], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant takes the checker", variant: fide-clobberers, fen: l5Q1/8/4C3/3q1pP1/6K1/8/6k1/8 w - f6 0 2, perft: [5, 153, 3251], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: en passant on the h-file", variant: fide-clobberers, fen: 8/8/5e2/1k6/6pP/2P5/8/6K1 b - h3 0 1, perft: [17, 112, 1551], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: partner moves and returns", variant: fide-clobberers, fen: 8/8/8/8/6k1/8/8/4K2R w K - 0 1, perft: [15, 71, 1176, 6340, 113755], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling after a check is over", variant: fide-clobberers, fen: l3k2l/8/8/8/8/4R3/8/4K2R b Kkq - 1 1, perft: [6, 160, 3049], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: promotion along a pin", variant: clobberers-nutters, fen: 2E5/6pL/8/2k2a2/6F1/2P5/5pK1/6L1 b - - 1 2, perft: [33, 783], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant along a pin", variant: clobberers-nutters, fen: 6k1/1K6/1c6/2pP4/8/8/L4ta1/8 w - c6 0 2, perft: [11, 323], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant keeps the king shielded", variant: clobberers-nutters, fen: 8/8/6P1/tko1O2K/1Pp5/2p5/8/1T6 b - b3 0 1, perft: [13, 235], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Fibnif move along a pin", variant: clobberers-nutters, fen: 7L/6F1/5A2/8/3f2Pp/2k4K/8/1C3A2 b - g3 0 1, perft: [4, 152, 1175], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant off a pin while in check", variant: clobberers-nutters, fen: 8/6t1/8/6Pp/6K1/6fp/2k5/8 w - h6 0 2, perft: [3, 79, 362], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Waffle move along a pin", variant: clobberers-nutters, fen: 2E2K2/1k3c1O/2e4C/5Ppf/8/5L2/5p2/8 b - - 0 2, perft: [20, 556], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant takes the checker", variant: clobberers-nutters, fen: 8/1U6/8/pP6/1K5p/7k/8/8 w - a6 0 2, perft: [8, 37, 460], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Charging Rook move along a pin", variant: clobberers-nutters, fen: 3tk2t/Pp2t3/4T3/8/8/8/5EL1/L3K3 w Qk - 1 2, perft: [36, 843], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling, an enemy in king's path", variant: clobberers-nutters, fen: t3k2t/8/1E6/4PpP1/8/8/8/L2aK2L w KQkq f6 0 2, perft: [28], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Pawn move blocks a check", variant: clobberers-nutters, fen: 8/6k1/8/2o2P2/1Pp5/K2L4/8/A7 b - b3 0 1, perft: [8, 181, 2879], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: move stops one of two checks", variant: clobberers-nutters, fen: 4A3/5A1o/8/6Ek/8/7K/8/8 b - - 1 1, perft: [0], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling partner crosses an attack", variant: clobberers-nutters, fen: t3k2t/1T1p3P/3p4/1P6/8/8/8/L3K2L b KQkq - 0 1, perft: [19, 577], source: Jocly 0.9.13 with its own definition}
  - {name: "clobberers-nutters: castling through Cardinal's check", variant: clobberers-nutters, fen: t3k2t/8/8/1pP5/2a5/8/5E2/L3K2L w KQkq b6 0 2, perft: [28], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling through Waffle's check", variant: clobberers-nutters, fen: t3k2t/8/2P5/1p6/8/5e2/5E2/L3K2L w KQkq - 0 2, perft: [24], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling, an enemy on partner's target", variant: clobberers-nutters, fen: t2Tk2t/8/8/8/4K3/8/8/8 b kq - 1 1, perft: [3, 31, 630], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Charging Knight move along a pin", variant: clobberers-nutters, fen: tOu1k2t/1T5P/1p6/1P6/8/8/8/L3K2L b KQkq - 0 1, perft: [15, 521], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling gives check", variant: clobberers-nutters, fen: t3k2t/8/6p1/8/8/8/8/L4K2 b kq - 1 1, perft: [27, 331], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling through Fibnif's check", variant: clobberers-nutters, fen: t3k2t/1p2t3/2P1F3/8/2oO4/8/5E2/L3K3 b Qkq - 2 2, perft: [45, 1173], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling, an enemy in partner's path", variant: clobberers-nutters, fen: tC2k2t/8/7U/u7/8/8/8/L3K3 b Qkq - 1 1, perft: [15, 359], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant exposes the king on a rank", variant: clobberers-nutters, fen: 8/8/8/t1o2P1K/TPpk4/3L4/e7/8 b - b3 0 1, perft: [25, 449], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: legal en passant on the king's rank", variant: clobberers-nutters, fen: 8/8/8/2o2P2/OPp2K1k/8/8/8 b - b3 0 1, perft: [18, 177], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Charging Knight move blocks a check", variant: clobberers-nutters, fen: 2E5/7L/3u1P1a/6p1/8/2Pk3K/5p2/8 b - - 0 2, perft: [8, 125, 3147], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: Colonel move takes the checker", variant: clobberers-nutters, fen: 8/8/8/1koL1P2/2p5/2K5/1P6/8 b - - 1 1, perft: [5, 77, 1133], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: en passant off a pin on a diagonal", variant: clobberers-nutters, fen: 8/8/8/1ko2P2/1Pp5/2KL4/8/8 b - b3 0 1, perft: [17, 155, 2414], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: partner moves and returns", variant: clobberers-nutters, fen: t2Tk3/8/8/8/4K3/8/8/8 b q - 1 1, perft: [3, 31, 370, 4064, 55840], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: Colonel move along a pin", variant: nutters-rookies, fen: 5FT1/8/8/8/2UKO2s/5S2/3k2f1/8 w - - 1 2, perft: [34, 590], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: promotion discovers a check", variant: nutters-rookies, fen: 4t3/2MP3k/8/4S3/4K3/8/8/8 w - - 0 1, perft: [41, 386], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant off a pin while in check", variant: nutters-rookies, fen: 8/8/8/6k1/1Tp2Pp1/p5O1/8/4K3 b - f3 0 1, perft: [3, 90, 550], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: Chancellor move along a pin", variant: nutters-rookies, fen: 3K4/8/8/8/8/8/3Op3/1M1m2k1 b - - 0 1, perft: [17, 425], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: promotion off a pin while in check", variant: nutters-rookies, fen: 8/6K1/8/8/8/8/1kpS4/1T6 b - - 0 1, perft: [4, 114, 1333], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: double step off a pin", variant: nutters-rookies, fen: 8/kp2S3/3Khm2/8/8/8/2P5/8 b - - 0 1, perft: [32, 244], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant keeps the king shielded", variant: nutters-rookies, fen: 4m3/7P/5S2/k3pPT1/8/4K3/8/8 w - e6 0 2, perft: [30, 516], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: Chancellor move blocks a check", variant: nutters-rookies, fen: 5FTK/8/8/M7/P1U1O2s/k4S2/6f1/8 w - - 1 2, perft: [4, 56, 2851], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: Colonel move blocks a check", variant: nutters-rookies, fen: 3o4/8/8/4mp2/2T1k1p1/p1f1u1W1/5P2/4K3 b - - 0 1, perft: [5, 96, 3540], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: legal en passant on the king's rank", variant: nutters-rookies, fen: 8/k7/8/m2PpP1K/8/8/8/8 w - e6 0 2, perft: [9, 162, 1119], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant exposes the king on a rank", variant: nutters-rookies, fen: 8/k7/8/m2Pp2K/8/8/8/8 w - e6 0 2, perft: [6, 108, 727], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant on the h-file", variant: nutters-rookies, fen: k3K1F1/5p2/8/3Pf1Pp/8/8/1P6/8 w - h6 0 2, perft: [12, 153, 1576], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant on the a-file", variant: nutters-rookies, fen: 8/8/8/8/Pp6/1p6/2k1K3/8 b - a3 0 1, perft: [6, 43, 311], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: castling through Woody Rook's check", variant: nutters-rookies, fen: s3k3/8/8/8/8/8/3w4/T3K2T w KQq - 1 2, perft: [22, 382], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: castling through Colonel's check", variant: nutters-rookies, fen: s3k2s/8/3op1p1/8/8/4O3/8/T3K1UT w KQkq - 0 1, perft: [43, 1524], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant takes the checker", variant: nutters-rookies, fen: 8/8/8/4k3/2K1pPpt/8/7P/8 b - f3 0 1, perft: [7, 53, 621], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: en passant leaves the king in check", variant: nutters-rookies, fen: 8/1K4t1/8/2Pp4/1k6/8/8/8 w - d6 0 2, perft: [6, 143, 492], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: partner moves and returns", variant: nutters-rookies, fen: 4k2s/8/8/3K4/8/8/8/8 b k - 0 1, perft: [12, 85, 1082, 7065, 101395], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: castling after a check is over", variant: nutters-rookies, fen: sT2k2s/8/8/8/8/8/8/4K2T b Kkq - 1 1, perft: [4, 90, 1224], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: Rook move blocks a check", variant: rookies-fide, fen: 4k2r/3p3P/3p4/1P6/8/8/1RS5/r3K2S w Kk - 0 2, perft: [5, 99, 2479], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant off a pin while in check", variant: rookies-fide, fen: 8/8/8/1k6/Pp6/8/1Q2K3/8 b - a3 0 1, perft: [7, 165, 795], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: promotion off a pin while in check", variant: rookies-fide, fen: 1r1K4/q1P5/4pM2/b1k5/8/8/8/8 w - - 1 2, perft: [2, 63, 1343], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: Queen move along a pin", variant: rookies-fide, fen: 8/K7/1Q6/8/8/2s5/5b2/6k1 w - - 1 2, perft: [8, 132, 2274], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: promotion discovers a check", variant: rookies-fide, fen: 4B3/6mp/6M1/8/5N2/4k3/4qpKp/8 b - - 0 1, perft: [48, 772], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: double step discovers a check", variant: rookies-fide, fen: 8/8/q3M3/3b4/p7/1P6/2kPMb2/5K2 w - - 1 2, perft: [25, 774], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling through Woody Rook's check", variant: rookies-fide, fen: 4k2r/8/8/8/8/8/5w2/S3K2S w KQk - 0 1, perft: [16, 335], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling through Knight's check", variant: rookies-fide, fen: 1r2k1r1/8/8/8/4b3/4n3/8/S3K2S w KQ - 0 2, perft: [16, 720], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling, an enemy on partner's target", variant: rookies-fide, fen: r2Rk3/8/8/8/8/5S2/8/4K2S b Kq - 0 2, perft: [3, 84, 1083], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant exposes the king on a rank", variant: rookies-fide, fen: 8/8/8/8/1k1pP1R1/6M1/6K1/6Q1 b - e3 0 1, perft: [6, 216, 1187], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: legal en passant on the king's rank", variant: rookies-fide, fen: 8/8/8/8/1kppP1R1/2N3M1/6K1/6Q1 b - e3 0 1, perft: [7, 281, 1428], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant off a pin on a diagonal", variant: rookies-fide, fen: 3R4/3q4/7P/5Ppr/3P2K1/8/8/5k2 w - g6 0 2, perft: [13, 337], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling through Short Rook's check", variant: rookies-fide, fen: 8/4r3/4H3/8/8/4q2k/3sM3/S3K3 w Q - 0 1, perft: [20, 675], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant along a pin", variant: rookies-fide, fen: 3R4/3q3b/7P/5Pp1/3P4/8/8/1K1k4 w - g6 0 2, perft: [13, 296], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant keeps the king shielded", variant: rookies-fide, fen: 3R2K1/3q1m2/3r4/5Pp1/3P2q1/8/8/3k2s1 w - g6 0 2, perft: [9, 461], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: promotion blocks a check", variant: rookies-fide, fen: q2K4/2P5/1r2pM2/b1k5/8/8/8/8 w - - 1 2, perft: [10, 198, 3796], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: Rook move along a pin", variant: rookies-fide, fen: r3kr1M/3p4/3p4/1P6/1q6/8/3P4/S3K2S b KQq - 0 2, perft: [32, 728], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant leaves the king in check", variant: rookies-fide, fen: 3R4/3q3K/7P/5Pp1/3P4/8/8/3k4 w - g6 0 2, perft: [4, 78, 859], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant on the a-file", variant: rookies-fide, fen: 8/8/1k6/pP6/8/8/8/2K5 w - a6 0 2, perft: [6, 37, 262], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant takes the checker", variant: rookies-fide, fen: Rb6/8/8/4M1wk/5pPp/7P/7K/8 b - g3 0 1, perft: [3, 37, 413], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: taken castling partner is replaced", variant: rookies-fide, fen: 4k2B/8/8/8/8/1n6/8/S3K3 b Q - 0 1, perft: [11, 185, 2004, 37460], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: partner moves and returns", variant: rookies-fide, fen: 8/8/8/3P4/8/8/6k1/S3K3 w Q - 0 1, perft: [12, 74, 1005, 4634, 68911], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling after a check is over", variant: rookies-fide, fen: 8/8/8/5W2/4k3/8/8/S1m1K2S w KQ - 0 2, perft: [3, 45, 771], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "fide-clobberers: castling through check on the rank", variant: fide-clobberers, fen: 4kA1l/8/8/3B4/2p5/5c2/8/3lK2R w Kk - 0 1, perft: [31, 750], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling, an enemy on king's target", variant: clobberers-nutters, fen: 1Ou1k2t/1T5P/1p6/1P6/8/8/t7/Lu2K2L w KQk - 1 2, perft: [32, 591], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "clobberers-nutters: castling through check on the rank", variant: clobberers-nutters, fen: t3kL1t/3p3P/3p4/1P6/8/8/8/4K2L b Kkq - 0 1, perft: [16, 352], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: castling through Half Duck's check", variant: nutters-rookies, fen: 4k2s/8/8/5H2/8/8/2p5/T3K2T b KQk - 1 1, perft: [17, 394], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "nutters-rookies: castling, an enemy on king's target", variant: nutters-rookies, fen: s1O1k2s/8/p7/8/8/8/8/T3Kh2 b Qkq - 0 1, perft: [3, 53, 1010], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: castling through Chancellor's check", variant: rookies-fide, fen: 1r2km1S/8/8/8/4b3/8/8/S3K2S w KQ - 0 2, perft: [23, 681], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "rookies-fide: en passant on the h-file", variant: rookies-fide, fen: 8/5p2/2K5/8/1r3ppP/8/8/k7 b - h3 0 1, perft: [19, 116, 2148], source: Fairy-Stockfish c19b5f6 with its own definition}
