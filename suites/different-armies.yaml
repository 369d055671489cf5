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
  - name: clobberers-nutters, start
    variant: clobberers-nutters
    perft: [28, 728, 22500, 629312]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: clobberers-nutters, castling, en passant and promotion
    variant: clobberers-nutters
    fen: t3k2t/pP2pupp/2f3o1/2Pp4/1u3C2/2E2A2/P3PPpP/L3K2L w KQk d6 0 1
    perft: [59, 3436, 166704, 9203736]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: nutters-rookies, start
    variant: nutters-rookies
    perft: [26, 624, 17587, 476455]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: nutters-rookies, castling, en passant and promotion
    variant: nutters-rookies
    fen: s3k2s/pP2phpp/2w3m1/2Pp4/1h3U2/2F2O2/P3PPpP/T3K2T w KQkq d6 0 1
    perft: [58, 3220, 146446, 7869622]
    source: Fairy-Stockfish c19b5f6c with its own definition
  - name: rookies-fide, start
    variant: rookies-fide
    perft: [24, 480, 13059, 288555]
    source: Fairy-Max 5.0b; Fairy-Stockfish c19b5f6c with its own definition
  - name: rookies-fide, castling, en passant and promotion
    variant: rookies-fide
    fen: r3k2r/pP2pbpp/2n3q1/2Pp4/5H2/2W2M2/P3PPpP/S3K2S w KQkq d6 0 1
    perft: [58, 2480, 109304, 4694662]
    source: Fairy-Stockfish c19b5f6c with its own definition
