# Large boards with odd shapes, which walls mark out.
format: 1
variants:
  gustav3:
    extends: chess
    board: 10x8
    start: arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1
    pieces:
      a: {name: Amazon, betza: QN}
    castling: {kingside: h, queenside: d}
    promotion: {to: a q r b n}
  troitzky:
    extends: nocastle
    board: 10x10
    start: "****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1"
    pieces:
      p: {first_move_zone: 3}
    promotion: {zone: a6 b8 c9 d9 e10 f10 g9 h9 i8 j6}
  omicron:
    extends: chess
    board: 12x10
    start: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1
    pieces:
      p: {first_move_zone: 3}
      c: {name: Champion, betza: WAD}
      w: {name: Wizard, betza: FC}
    castling: {kingside: i, queenside: e}
    promotion: {to: c w q r b n, zone: -2..-1}
  omega:
    extends: omicron
    board: 12x12
    start: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1
    pieces:
      p: {name: Pawn, betza: fmWfceFifmnDifmnH}
cases:
  - name: gustav3 start
    variant: gustav3
    perft: [22, 484, 12804, 331659]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 position 1
    variant: gustav3
    fen: ar1bq1bra1/*pp1npkp1*/*Q6B*/*2pp1P2*/*3P4*/*P1N3P1*/*1PP2P1P*/1R3KB1RA w KQ - 1 14
    perft: [56, 1371, 70967]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 position 2
    variant: gustav3
    fen: 1r3k3r/*1p1b1Np1*/*1qp1pQnp*/*p1bp2P1*/*1nPP2A1*/*N4P1B*/*P4P2*/1R3K2R1 b KQq - 0 26
    perft: [37, 1770, 59222]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 check by castling, castling kingside by White
    variant: gustav3
    fen: 2nq2b1r1/*2ppnkp1*/*B2a4*/*p2bP2p*/*p7*/*1P6*/*2PP2PP*/R1NB1K2RA w K - 1 18
    perft: [32, 1475, 44340]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 double check, discovered check
    variant: gustav3
    fen: 10/*2n5*/*P2p2k1*/*2p5*/*8*/*8*/*3K1p1r*/N9 b - - 1 41
    perft: [29, 246, 7292]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 castling queenside by White, en passant by Pawn
    variant: gustav3
    fen: 3k2bnr1/*p5pp*/*3p1p2*/*Pp2rP2*/*2n4P*/*4B3*/*1P6*/bR3K2R1 w Q c6 0 23
    perft: [22, 694, 15762]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 castling queenside by Black, castling kingside by Black
    variant: gustav3
    fen: 1r3k2r1/*3qbpp1*/*p6p*/*1p6*/*1P1N1PP1*/*N7*/*P2P2AP*/A1RB3K2 b kq - 1 20
    perft: [39, 1527]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 forbidden castling, check by Knight
    variant: gustav3
    fen: 1r1N1k2r1/*1ppp1pR1*/*n7*/*2b5*/*2Kp2n1*/*3P4*/*PPP1P1P1*/1RNa1QB2q b kq - 1 17
    perft: [62, 1706]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 capture of a castling piece, capture by King
    variant: gustav3
    fen: a1nb1kbnra/*1pqpBppp*/*8*/*2p5*/*3P4*/*2N2A2*/*rPP1PPPP*/1R2QKBNR1 b KQk - 1 9
    perft: [41, 2110]
    source: Fairy-Stockfish c19b5f6
  - name: gustav3 check by Bishop, answer to a check
    variant: gustav3
    fen: 2n4n2/*3k4*/*r5Q1*/*pPp1P2N*/*2PP4*/*1P3K1r*/*8*/1RNB2B3 w - - 2 31
    perft: [9, 224, 9966]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky start
    variant: troitzky
    perft: [20, 400, 8766]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: troitzky position 1
    variant: troitzky
    fen: "****1k****/**rn2r1**/*5P2*/*P2q4*/7bN1/1PpR4P1/*2P5*/*3Pp3*/**R2Bn1**/****QK**** w - - 1 25"
    perft: [34, 1527, 52477]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: troitzky position 2
    variant: troitzky
    fen: "****2****/**1B4**/*8*/*2B1n3*/Q9/9k/*7R*/*4K3*/**6**/****2**** w - - 5 102"
    perft: [51, 400, 16422, 97319]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: troitzky double check, discovered check
    variant: troitzky
    fen: "****q1****/**rnbk2**/*ppp1pR2*/*8*/8Q1/1b8/*3NP1r1*/*PPPP1P2*/**1R1BN1**/****1K**** w - - 0 14"
    perft: [47, 1176]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky check by Pawn, promotion to Bishop
    variant: troitzky
    fen: "****2****/**3k2**/*1P6*/*2n2P2*/4B5/8p1/*8*/*8*/**2K3**/****2**** w - - 1 43"
    perft: [22, 264, 5574]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky en passant by Pawn, capture by King
    variant: troitzky
    fen: "****1k****/**3r1r**/*4Q1p1*/*8*/1pp1PP1Pp1/5Kp3/*8*/*1P1P1R1P*/**RNB1q1**/****2**** w - i7 0 29"
    perft: [48, 884, 29028]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky check by Knight
    variant: troitzky
    fen: "****q1****/**rnbb1r**/*ppp1kpp1*/*3p2n1*/5p2p1/2B1P5/*1P2N3*/*P1P1PPPP*/**RNB1KR**/****Q1**** w - - 1 7"
    perft: [31, 797, 24834]
    source: Fairy-Stockfish c19b5f6
  - name: troitzky answer to a check
    variant: troitzky
    fen: "****q1****/**rnbbkr**/*pppp1pp1*/*6n1*/5p2p1/2B1P5/*4N3*/*PPP1PPPP*/**RNB1KR**/****Q1**** b - - 3 5"
    perft: [7, 229, 5765]
    source: Fairy-Stockfish c19b5f6
  - name: omicron start
    variant: omicron
    perft: [30, 900, 29540, 967381]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron position 1
    variant: omicron
    fen: w**********w/*1rc1qk2r1*/*1p1pp1pppp*/*p5nc2*/*bPP7*/*n2P1p1P1P*/*1RC3NCP1*/*P3PPP3*/*2NBQKB1RW*/W**********1 b Kkq - 0 16
    perft: [51, 2393, 123379]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron position 2
    variant: omicron
    fen: 1**********1/*1rwb1k2rc*/*p1pppqppNp*/*2cn2n3*/*Cp3pw3*/*1WP1B3P1*/*1P2P2C1W*/*NP1PQPPP1P*/*1R3KB1R1*/1**********1 b KQkq - 0 18
    perft: [58, 3987]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: omicron check by castling, castling queenside by Black
    variant: omicron
    fen: 1**********1/*1r3k2r1*/*pp1w2p1pp*/*c5n3*/*2p3P3*/*8W1*/*PB6P1*/*1P2K3P1*/*C7R1*/1**********1 b kq - 1 29
    perft: [38, 1371]
    source: Fairy-Stockfish c19b5f6
  - name: omicron forbidden en passant, capture by King
    variant: omicron
    fen: w**********1/*1rn2k3w*/*9n*/*4p1cp2*/*pP1p6*/*1K5P2*/*1P2P2P2*/*3P1PP3*/*5RBR2*/W**********W w q b7 0 34
    perft: [5, 178, 4930]
    source: Fairy-Stockfish c19b5f6
  - name: omicron double check, discovered check
    variant: omicron
    fen: w**********1/*cr1b2r1B1*/*1ppppn1C2*/*p2n2k3*/*4q3p1*/*9B*/*2P1P5*/*CP1P1PP1PP*/*1RN2K2R1*/W**********W w KQ - 1 22
    perft: [48, 1894]
    source: Fairy-Stockfish c19b5f6
  - name: omicron promotion to Bishop, promotion to Champion
    variant: omicron
    fen: 1**********1/*1r1bWk4*/*1pPBp1p3*/*1p8*/*10*/*2c7*/*3b2wP2*/*PP2N1P3*/*C4K1CR1*/1**********1 w Kq - 0 28
    perft: [54, 2016]
    source: Fairy-Stockfish c19b5f6
  - name: omicron en passant by Pawn, castling queenside by White
    variant: omicron
    fen: 1**********1/*r2b1k4*/*p6C2*/*4p4P*/*PppP2p3*/*8p1*/*2CPP2P2*/*5B1P2*/*NR3K1N2*/W**********1 w Q c7 0 43
    perft: [50, 839, 40285]
    source: Fairy-Stockfish c19b5f6
  - name: omicron castling kingside by Black, check by Pawn
    variant: omicron
    fen: w**********1/*1rnb1k2r1*/*1pppp1p2p*/*1c8*/*p6pp1*/*2P2N4*/*6K2P*/*C1PPP3P1*/*1RNBQ3R1*/W**********W b kq - 0 21
    perft: [33, 1446, 47267]
    source: Fairy-Stockfish c19b5f6
  - name: omicron check by Wizard, check by Queen
    variant: omicron
    fen: w**********w/*r1n3bnr1*/*pppp1p1kp1*/*c4b4*/*4p3Q1*/*3P2N3*/*5P3W*/*NPP1P1P1Pc*/*1R1B2R1K1*/W**********1 w - - 5 19
    perft: [52, 1516]
    source: Fairy-Stockfish c19b5f6
  - name: omega start
    variant: omega
    perft: [40, 1600, 67202, 2819484]
    source: SjaakII 1.4.1
  - name: omega position 1
    variant: omega
    fen: w**********w/*crnbqkbnrc*/*3p1ppp1p*/*10*/*p7p1*/*1PP1p5*/*10*/*7P2*/*6N3*/*P2PPPP1PP*/*CRNBQKB1RC*/W**********W b KQkq - 0 6
    perft: [50, 2396, 125311]
    source: SjaakII 1.4.1
  - name: omega position 2
    variant: omega
    fen: w**********w/*cr2qk1nBc*/*p2p1bp1p1*/*1p8*/*1np7*/*10*/*5Pp3*/*1Q1P5b*/*P3P5*/*1PP4PP1*/*CRN2KBNRC*/W**********W w KQq - 0 12
    perft: [57, 3549]
    source: SjaakII 1.4.1
  - name: omega position 3
    variant: omega
    fen: 1**********w/*crnbqkbnr1*/*pp1p6*/*w1p6p*/*4p1pC2*/*8pP*/*6p1P1*/*P5B3*/*1NPPP5*/*1P3P4*/*CR2QK1WR1*/W**********1 b KQkq - 0 17
    perft: [47, 2849, 133236]
    source: SjaakII 1.4.1
  - name: omega position 4
    variant: omega
    fen: 1**********w/*c1n2kb1rc*/*p8n*/*w3pqp3*/*7p2*/*1rpp6*/*10*/*P1PN1P4*/*3P2P1P1*/*1P2P5*/*CR1BQK1C2*/W**********W w Qk - 0 23
    perft: [44, 2750, 123482]
    source: SjaakII 1.4.1
  - name: omega position 5
    variant: omega
    fen: w**********w/*2n2kbn1c*/*10*/*p9*/*3P1p3p*/*8r1*/*1Pc7*/*4P2p1P*/*5B1C2*/*r4PPP2*/*1RC2KB3*/1**********W b Q - 1 28
    perft: [67, 2403]
    source: SjaakII 1.4.1
  - name: omega position 6
    variant: omega
    fen: 1**********w/*5k3c*/*c4n4*/*q1p1p1p3*/*3Rb2p2*/*3P1p1P1p*/*2p2PP2P*/*P9*/*10*/*5N1B1C*/*C4K2R1*/W**********W w K - 0 34
    perft: [53, 2420, 121305]
    source: SjaakII 1.4.1
  - name: omega position 7
    variant: omega
    fen: 1**********w/*2w4k1Q*/*c9*/*p3c5*/*5n4*/*10*/*2pP2P3*/*B8b*/*4PP4*/*N9*/*5K1Nr1*/W**********W b - - 1 39
    perft: [4, 159, 7919]
    source: SjaakII 1.4.1
  - name: omega position 8
    variant: omega
    fen: w**********1/*cr8*/*4k1P2n*/*10*/*p9*/*4pp4*/*p5W2B*/*1p8*/*6w3*/*CN3P4*/*1R3K1NRW*/1**********1 w KQ - 0 45
    perft: [63, 2420]
    source: SjaakII 1.4.1
  - name: omega position 9
    variant: omega
    fen: 1**********1/*6w1r1*/*5k4*/*10*/*8C1*/*10*/*5P4*/*3P3Q2*/*2N7*/*5K4*/*10*/1**********W b - - 0 50
    perft: [16, 867, 16828]
    source: SjaakII 1.4.1
  - name: omega position 10
    variant: omega
    fen: w**********1/*1r3k1w2*/*c9*/*10*/*p1p7*/*7R2*/*P4Pp3*/*2P7*/*10*/*10*/*C4K2b1*/W**********1 w q - 0 56
    perft: [33, 1261, 39204]
    source: SjaakII 1.4.1
  - name: omega position 11
    variant: omega
    fen: 1**********w/*5k1n2*/*3w5c*/*10*/*9p*/*10*/*10*/*1P8*/*4C5*/*5p4*/*R4KC3*/1**********1 b - - 1 61
    perft: [32, 983, 30464]
    source: SjaakII 1.4.1
  - name: omega position 12
    variant: omega
    fen: w**********1/*1r4k3*/*6w3*/*1n8*/*p9*/*c9*/*4p1c3*/*9C*/*N6W2*/*10*/*5K3R*/1**********1 w - - 5 67
    perft: [30, 1406, 44409]
    source: SjaakII 1.4.1
  - name: omega promotion to Bishop, promotion to Champion
    variant: omega
    fen: 1**********w/*c6rr1*/*3wkn3p*/*p2p6*/*6p1p1*/*1p8*/*10*/*5c4*/*2NN1B4*/*P1PP3pKP*/*10*/1**********1 b - - 1 40
    perft: [63, 2237]
    source: SjaakII 1.4.1
  - name: omega double check, discovered check
    variant: omega
    fen: w**********1/*9w*/*10*/*1k8*/*p3N5*/*1p1W2P2C*/*10*/*10*/*3PPBQPB1*/*3c5P*/*1R5K2*/1**********1 w - - 1 58
    perft: [78, 1373]
    source: SjaakII 1.4.1
  - name: omega castling queenside by Black, castling kingside by Black
    variant: omega
    fen: 1**********w/*1r3k2rc*/*ppp1b5*/*1n1p1p1p2*/*3w2p3*/*4W4p*/*10*/*1P1P6*/*C1P1P2P2*/*P1Q1BN1B2*/*1R3K2RC*/W**********1 b KQkq - 0 30
    perft: [53, 4390]
    source: SjaakII 1.4.1
  - name: omega castling kingside by White, forbidden castling
    variant: omega
    fen: w**********1/*c2kr1b2w*/*3p1ppBp1*/*1p8*/*p3nq4*/*2p1p5*/*NPP3P3*/*10*/*C3P2P2*/*P2bPN3P*/*1R3K2RW*/W**********1 w KQ - 0 21
    perft: [49, 2814]
    source: SjaakII 1.4.1
  - name: omega check by Pawn, capture by King
    variant: omega
    fen: 1**********1/*10*/*1p8*/*7p2*/*4Kn1k2*/*10*/*C7P1*/*10*/*10*/*3W6*/*10*/1**********1 w - - 0 76
    perft: [25, 377, 8855]
    source: SjaakII 1.4.1
  - name: omega answer to a check, capture by Queen
    variant: omega
    fen: 1**********1/*wrnbqkb1r1*/*1c1pQpp1pc*/*p6pn1*/*10*/*3w4Pp*/*10*/*10*/*6P3*/*PPPP1P1P1P*/*CRN2KBWRC*/W**********1 b KQkq - 0 15
    perft: [5, 218, 11791]
    source: SjaakII 1.4.1
