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
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "omicron: castling into check", variant: omicron, fen: 1**********1/*Qr3k2rq*/*10*/*10*/*8W1*/*8pP*/*R7P1*/*10*/*5K2R1*/1**********1 b Kkq k4 0 1, perft: [27, 1124], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Wizard move along a pin", variant: omicron, fen: 1**********1/*4B5*/*KP3w4*/*8p1*/*9W*/*1pPp6*/*9k*/*5q4*/*10*/1**********1 b - d4 0 1, perft: [32, 632], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: promotion off a pin on a diagonal", variant: omicron, fen: 1**********1/*10*/*9R*/*10*/*10*/*8pP*/*7B2*/*8p1*/*6K2k*/1**********1 b - k4 0 1, perft: [6, 147, 862], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: promotion discovers a check", variant: omicron, fen: 1**********1/*7N2*/*5B4*/*10*/*10*/*2pPp5*/*10*/*k1K1p4r*/*10*/1**********1 b - e4 0 1, perft: [21, 234], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Bishop move along a pin", variant: omicron, fen: 1**********1/*Q9*/*5b4*/*c3B5*/*kp1K6*/*3N6*/*10*/*10*/*10*/1**********1 w - - 0 1, perft: [26, 335], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling through Rook's check", variant: omicron, fen: 1**********1/*4rk2r1*/*10*/*10*/*7P2*/*10*/*10*/*6Qp2*/*1R3K2R1*/1**********1 w KQk - 1 2, perft: [48, 1434], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: double step off a pin on a rank", variant: omicron, fen: 1**********1/*8R1*/*1k8*/*10*/*10*/*Q9*/*10*/*r4P2K1*/*5q4*/1**********1 w - - 0 1, perft: [40, 928], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Queen move blocks a check", variant: omicron, fen: 1**********1/*1r3k2r1*/*10*/*10*/*7P2*/*10*/*10*/*6Q3*/*1R3K1rR1*/1**********1 w KQkq - 0 2, perft: [5, 156, 6105], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: en passant takes the checker", variant: omicron, fen: 1**********1/*10*/*10*/*10*/*8k1*/*8pP*/*7B2*/*8p1*/*6K3*/1**********1 b - k4 0 1, perft: [8, 110, 1261], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling, an enemy in Rook's path", variant: omicron, fen: 1**********1/*1rC2k2r1*/*10*/*10*/*10*/*4P5*/*10*/*10*/*5K2R1*/1**********1 b Kkq - 0 1, perft: [24, 514], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: legal en passant on the king's rank", variant: omicron, fen: 1**********1/*10*/*q9*/*10*/*r1PpP1K3*/*10*/*9k*/*10*/*10*/1**********1 w - e7 0 2, perft: [12, 329], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: en passant along a pin", variant: omicron, fen: 1**********1/*5K4*/*q1R7*/*10*/*r1PpP5*/*1b8*/*10*/*2k7*/*10*/1**********1 w - e7 0 2, perft: [19, 549], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: en passant exposes the king on a rank", variant: omicron, fen: 1**********1/*10*/*q1R7*/*10*/*r1Pp2K3*/*2P7*/*10*/*1Pk7*/*10*/1**********1 w - e7 0 2, perft: [23, 566], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling through Champion's check", variant: omicron, fen: 1**********1/*1r3k2r1*/*10*/*10*/*7P2*/*10*/*10*/*4c1Q3*/*1R3KBrR1*/1**********1 w KQkq - 0 2, perft: [44, 1464], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Rook move blocks a check", variant: omicron, fen: 1**********1/*1R3k2r1*/*4r5*/*10*/*2w5b1*/*10*/*10*/*10*/*5K4*/1**********1 b k - 1 1, perft: [5, 61, 2314], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling, an enemy on Rook's target", variant: omicron, fen: 1**********1/*1r3k2r1*/*10*/*10*/*7P2*/*10*/*10*/*6Q3*/*1R3Kb1R1*/1**********1 w KQkq - 0 2, perft: [53, 1537], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: en passant leaves the king in check", variant: omicron, fen: 1**********1/*10*/*q4K4*/*10*/*2PpP5*/*10*/*9k*/*10*/*10*/1**********1 w - e7 0 2, perft: [6, 150, 801], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling through Queen's check", variant: omicron, fen: 1**********1/*1r3k2r1*/*10*/*10*/*7P2*/*10*/*10*/*6Qp2*/*1R3K2R1*/1**********1 b KQkq - 0 1, perft: [37, 1478], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: capture of a castling Rook", variant: omicron, fen: 1**********1/*5k2r1*/*1N8*/*10*/*10*/*10*/*10*/*w9*/*1R3K4*/1**********1 b Qk - 0 1, perft: [21, 339], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: promotion takes a castling Rook", variant: omicron, fen: 1**********1/*1r3k2r1*/*10*/*10*/*10*/*10*/*10*/*9p*/*1R3K2R1*/1**********1 b KQkq - 0 1, perft: [40, 893], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Rook moves and returns", variant: omicron, fen: 1**********1/*1K3k2r1*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/1**********1 b k - 1 1, perft: [16, 69, 1302, 6689, 134866], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling after a spare Rook moves", variant: omicron, fen: 1**********1/*Rr3k4*/*10*/*10*/*10*/*10*/*10*/*10*/*1R3K4*/1**********1 w Qq - 0 1, perft: [25, 259, 6971], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: castling after a check is over", variant: omicron, fen: 1**********1/*1R3k2r1*/*10*/*3c6*/*10*/*10*/*10*/*10*/*5K4*/1**********1 b k - 1 1, perft: [5, 80, 2125], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: King near the edge", variant: omicron, fen: 1**********1/*5k2r1*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/1**********K w k - 0 1, perft: [1, 16, 40], source: Fairy-Stockfish c19b5f6}
  - {name: "omicron: Champion near the edge", variant: omicron, fen: 1**********1/*10*/*10*/*6n1c1*/*3B6*/*3K2k3*/*10*/*10*/*10*/c**********1 b - - 0 1, perft: [23, 448], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: promotion along a pin", variant: gustav3, fen: 4a5/*2Pa4*/*8*/*K5k1*/*8*/*8*/*8*/10 w - - 0 1, perft: [7, 201, 1840], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant off a pin while in check", variant: gustav3, fen: 5A4/*4p3*/*4q3*/*4Pp2*/*4K2R*/*8*/*4k3*/10 w - g6 0 2, perft: [2, 47, 1260], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: King capture out of double check", variant: gustav3, fen: 1r3k4/*1p2B3*/*3N3r*/*P1P4Q*/*8*/*8*/*3n4*/1R3K2R1 b KQq - 2 2, perft: [2, 91, 2520], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: promotion takes the checker", variant: gustav3, fen: 8a1/*8*/*6n1*/*8*/*8*/*8*/*3KpN1P*/6R2k b - - 1 1, perft: [6, 63, 2262], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: castling Rook exposes the king", variant: gustav3, fen: 5k2r1/*8*/*8*/*8*/*8*/*8*/*8*/rR3KR1rR w Qk - 0 2, perft: [11, 236, 4025], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant along a pin", variant: gustav3, fen: 3k5K/*5b2*/*8*/*5PpP*/*4b1A1*/*6N1*/*2q5*/10 w - h6 0 2, perft: [23, 907], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: promotion towards the a-file", variant: gustav3, fen: 5k2r1/*8*/*8*/*8*/*8*/*8*/*6pp*/1R3KR2R b Qk - 1 1, perft: [31, 663], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: castling through Pawn's check", variant: gustav3, fen: 1r3k4/*8*/*8*/*pp6*/*4P3*/*8*/*3r2p1*/1R3K2R1 w KQq - 0 2, perft: [20, 624], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant keeps the king shielded", variant: gustav3, fen: 7K2/*8*/*8*/*6pP*/*5k2*/*R7*/*6r1*/10 w - h6 0 2, perft: [21, 310], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant off a pin on a diagonal", variant: gustav3, fen: 8a1/*8*/*6n1*/*7k*/*6pP*/*8*/*3KA3*/6R1N1 b - i3 0 1, perft: [26, 952], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant takes the checker", variant: gustav3, fen: 3k6/*5b2*/*8*/*5PpP*/*4b1AK*/*6N1*/*8*/10 w - h6 0 2, perft: [5, 108, 2655], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: castling, an enemy in Rook's path", variant: gustav3, fen: 1r3k4/*8*/*8*/*8*/*8*/*8*/*8*/1Rq2K4 w Qq - 1 2, perft: [4, 137, 1773], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant exposes the king on a rank", variant: gustav3, fen: 10/*7N*/*4k3*/*1q3pPK*/*8*/*8*/*8*/4r5 w - g6 0 2, perft: [6, 216, 1416], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: legal en passant on the king's rank", variant: gustav3, fen: 10/*7N*/*8*/*1q1k1pPK*/*5P2*/*8*/*8*/4r5 w - g6 0 2, perft: [7, 227, 1549], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: promotion blocks a check", variant: gustav3, fen: 8a1/*8*/*6n1*/*8*/*8*/*8*/*3KpN2*/R8k b - - 1 1, perft: [8, 94, 2447], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant by Black", variant: gustav3, fen: 8a1/*8*/*6n1*/*8*/*6pP*/*8*/*3K4*/6R1Nk b - i3 0 1, perft: [29, 576], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: en passant leaves the king in check", variant: gustav3, fen: 10/*6K1*/*8*/*5k2*/*apP5*/*6B1*/*8*/2A7 b - d3 0 1, perft: [4, 155, 2899], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: promotion takes a castling Rook", variant: gustav3, fen: 1r3k4/*p7*/*8*/*1p6*/*4P3*/*8*/*3r2p1*/1R3K2R1 b KQq - 0 1, perft: [35, 592], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: Rook moves and returns", variant: gustav3, fen: 10/*8*/*8*/*8*/*8*/*8*/*8*/2k2K2R1 w K - 0 1, perft: [16, 66, 1118, 5383, 98599], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: castling after one Rook is taken", variant: gustav3, fen: 1r3k1br1/*8*/*8*/*8*/*8*/*8*/*8*/5K2R1 w Kkq - 1 2, perft: [16, 484], source: Fairy-Stockfish c19b5f6}
  - {name: "gustav3: castling after a check is over", variant: gustav3, fen: 1r3k1Ar1/*8*/*8*/*8*/*8*/*8*/*8*/5K2R1 b Kkq - 1 1, perft: [2, 56, 1171], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: promotion off a pin on a file", variant: troitzky, fen: "****Kr****/**2P3**/*1N4p1*/*8*/10/10/*1p1q4*/*5k2*/**6**/****2**** w - - 1 2", perft: [2, 80, 786], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: Queen move along a pin", variant: troitzky, fen: "****2****/**6**/*5n1r*/*1Qq4k*/5pP3/3b1P4/*2K5*/*8*/**6**/****2**** b - - 1 2", perft: [23, 396], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: double step discovers a check", variant: troitzky, fen: "****2****/**6**/*8*/*8*/7K2/10/*8*/*k5PQ*/**5r**/****2**** w - - 0 1", perft: [22, 191], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant off a pin while in check", variant: troitzky, fen: "****2****/**6**/*8*/*8*/2Bk6/1K1pP5/*8*/*2Q5*/**2p3**/****2**** b - e4 0 1", perft: [4, 113, 853], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: promotion towards the a-file", variant: troitzky, fen: "****2****/**6**/*8*/*7K*/1p2pP4/P3q5/*2k5*/*8*/**6**/****2**** b - - 1 2", perft: [32, 297], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant along a pin", variant: troitzky, fen: "****2****/**6**/*5Q2*/*8*/10/2Pp4p1/*8*/*k6K*/**5N**/****2**** b - c4 0 1", perft: [6, 180, 1090], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant leaves the king in check", variant: troitzky, fen: "****2****/**6**/*5Q2*/*8*/10/2Pp4p1/*p7*/*k3R2K*/**5N**/****2**** b - c4 0 1", perft: [2, 88, 654], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant by either of two pieces", variant: troitzky, fen: "****2****/**6**/*7k*/*7P*/10/1pPp6/*8*/*8*/**1K4**/****2**** b - c4 0 1", perft: [7, 50, 313], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant off a pin on a diagonal", variant: troitzky, fen: "****2****/**6**/*6K1*/*8*/1p2pP4/P3q5/*2k5*/*1b6*/**2q3**/****2**** w - e7 0 2", perft: [12, 574], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant exposes the king on a rank", variant: troitzky, fen: "****2****/**6**/*5Q2*/*8*/10/1kPp3Qp1/*8*/*7K*/**5N**/****2**** b - c4 0 1", perft: [8, 401], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: promotion discovers a check", variant: troitzky, fen: "****2****/**6**/*8*/*8*/10/1K1pP3k1/*8*/*8*/**2p3**/****1q**** b - e4 0 1", perft: [27, 164], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: legal en passant on the king's rank", variant: troitzky, fen: "****2****/**6**/*5R2*/*8*/1pKbpP1r2/P3q1B3/*2k5*/*1b6*/**2q3**/****1b**** w - e7 0 2", perft: [26, 1526], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: promotion takes the checker", variant: troitzky, fen: "****Kr****/**2P3**/*8*/*8*/10/10/*1p6*/*5k2*/**6**/****2**** w - - 1 2", perft: [6, 58, 619], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: promotion off a pin on a diagonal", variant: troitzky, fen: "****2****/**3q2**/*5P1p*/*4r3*/4k1bP1R/9K/*8*/*2P4P*/**6**/****2**** w - - 1 2", perft: [9, 323, 3507], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant keeps the king shielded", variant: troitzky, fen: "****2****/**5k**/*7q*/*8*/10/7Ppr/*4N2K*/*8*/**5Q**/****2**** b - h4 0 1", perft: [20, 367], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: en passant takes the checker", variant: troitzky, fen: "****2****/**6**/*7q*/*8*/8k1/7Ppr/*7K*/*8*/**6**/****2**** b - h4 0 1", perft: [5, 16, 310], source: Fairy-Stockfish c19b5f6}
  - {name: "troitzky: d9 in rule 'promotion: zone'", variant: troitzky, fen: "****2****/**6**/*2P5*/*1pK5*/1p8/7k2/*8*/*8*/**6**/****2**** w - - 0 2", perft: [10, 90, 1072], source: Fairy-Stockfish c19b5f6}
  - {name: "omega: Queen move blocks a check", variant: omega, fen: 1**********B/*8K1*/*10*/*8B1*/*10*/*10*/*1Q8*/*2Pp4q1*/*4N5*/*1q8*/*1kb7*/1**********1 b - d4 0 1, perft: [6, 237, 7909], source: SjaakII 1.4.1}
  - {name: "omega: double step gives check", variant: omega, fen: 1**********1/*7K2*/*10*/*10*/*10*/*4C5*/*3B6*/*2c7*/*10*/*1Q6Pk*/*10*/1**********1 w - - 0 1, perft: [57, 773], source: SjaakII 1.4.1}
  - {name: "omega: double step off a pin on a diagonal", variant: omega, fen: 1**********1/*6k3*/*2r3P1Q1*/*8q1*/*2R4n2*/*10*/*10*/*1K4Q3*/*10*/*3P5r*/*4b5*/1**********1 w - - 0 1, perft: [71, 3780], source: SjaakII 1.4.1}
  - {name: "omega: en passant exposes the king on a rank", variant: omega, fen: 1**********1/*10*/*10*/*4k1b3*/*10*/*K1Pp1r4*/*10*/*4N2W2*/*10*/*10*/*10*/1**********1 w - e8 0 2, perft: [24, 778], source: SjaakII 1.4.1}
  - {name: "omega: castling Rook crosses an attack", variant: omega, fen: 1**********1/*1r3kn1r1*/*1P8*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*5K2R1*/1**********1 b Kkq - 0 1, perft: [25, 432], source: SjaakII 1.4.1}
  - {name: "omega: en passant discovers a check", variant: omega, fen: 1**********1/*2k7*/*10*/*10*/*10*/*6K3*/*6pPp1*/*9B*/*10*/*6r3*/*10*/1**********1 b - i5 0 1, perft: [22, 249], source: SjaakII 1.4.1}
  - {name: "omega: en passant off a pin on a diagonal", variant: omega, fen: 1**********1/*6R3*/*10*/*3k3n1K*/*10*/*6pP2*/*10*/*10*/*4b5*/*4C5*/*10*/1**********1 w - h8 0 2, perft: [25, 608], source: SjaakII 1.4.1}
  - {name: "omega: legal en passant on the king's rank", variant: omega, fen: 1**********1/*10*/*10*/*2B7*/*10*/*7K2*/*k5pPpR*/*10*/*10*/*10*/*10*/1**********1 b - i5 0 1, perft: [8, 256, 1824], source: SjaakII 1.4.1}
  - {name: "omega: en passant off a pin on a rank", variant: omega, fen: 1**********1/*7Q2*/*10*/*10*/*1q2P2K2*/*5p4*/*w9*/*1k8*/*10*/*10*/*10*/1**********1 w - g9 0 2, perft: [23], source: SjaakII 1.4.1}
  - {name: "omega: castling, an enemy on Rook's target", variant: omega, fen: 1**********1/*5kQ1r1*/*10*/*10*/*10*/*5P4*/*2q7*/*10*/*10*/*10*/*1R3K2R1*/1**********1 b KQk - 1 1, perft: [3, 115, 4676], source: SjaakII 1.4.1}
  - {name: "omega: castling through Champion's check", variant: omega, fen: 1**********1/*1r3k2r1*/*10*/*2C7*/*10*/*10*/*4N5*/*10*/*10*/*10*/*1R2K3R1*/1**********1 b kq - 1 1, perft: [30, 1318], source: SjaakII 1.4.1}
  - {name: "omega: castling, an enemy in Rook's path", variant: omega, fen: 1**********1/*1rC2k2r1*/*10*/*10*/*10*/*10*/*4N5*/*10*/*10*/*10*/*1R3K2R1*/1**********1 b KQkq - 1 1, perft: [28, 1161], source: SjaakII 1.4.1}
  - {name: "omega: double step off a pin on a rank", variant: omega, fen: 1**********1/*10*/*2k3P1Q1*/*10*/*10*/*10*/*10*/*6Q3*/*10*/*2KP5r*/*10*/1**********1 w - - 0 1, perft: [70, 1198], source: SjaakII 1.4.1}
  - {name: "omega: castling through Wizard's check", variant: omega, fen: 1**********1/*1r3kn1r1*/*1P3W4*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*5K2R1*/1**********1 b Kkq - 0 1, perft: [23, 602], source: SjaakII 1.4.1}
  - {name: "omega: castling Rook exposes the king", variant: omega, fen: 1**********1/*Qr3kn1r1*/*1P8*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*5K2R1*/1**********1 b Kkq - 0 1, perft: [23, 629], source: SjaakII 1.4.1}
  - {name: "omega: King capture along the line of a check", variant: omega, fen: 1**********1/*10*/*8K1*/*r9*/*6W3*/*6k3*/*6Q3*/*10*/*10*/*10*/*q9*/1**********1 b - - 1 1, perft: [3, 79, 2711], source: SjaakII 1.4.1}
  - {name: "omega: capture of a castling Rook", variant: omega, fen: 1**********1/*10*/*10*/*10*/*10*/*10*/*10*/*2k7*/*6b3*/*10*/*1R3K2R1*/1**********1 b KQ - 0 1, perft: [18, 523], source: SjaakII 1.4.1}
  - {name: "omega: promotion takes a castling Rook", variant: omega, fen: 1**********1/*5k2r1*/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*9p*/*1R3K2R1*/1**********1 b KQk - 0 1, perft: [30, 750], source: SjaakII 1.4.1}
  - {name: "omega: Rook moves and returns", variant: omega, fen: 1**********1/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*6k3*/*10*/*5K2R1*/1**********1 w K - 0 1, perft: [16, 85, 1713, 9269, 198833], source: SjaakII 1.4.1}
  - {name: "omega: castling after one Rook moves", variant: omega, fen: 1**********1/*10*/*10*/*10*/*10*/*10*/*10*/*10*/*2k7*/*10*/*1R3K2R1*/1**********1 w KQ - 1 2, perft: [32, 158, 5273], source: SjaakII 1.4.1}
  - {name: "omega: castling after a check is over", variant: omega, fen: 1**********1/*5k4*/*10*/*8B1*/*10*/*10*/*10*/*10*/*10*/*10*/*1r3K2R1*/1**********1 w K - 0 2, perft: [4, 68, 1875], source: SjaakII 1.4.1}
  - {name: "omega: Knight near the edge", variant: omega, fen: 1**********1/*nrC2k2r1*/*10*/*10*/*10*/*10*/*4N5*/*10*/*10*/*10*/*5K2R1*/1**********1 b Kkq - 1 1, perft: [29, 867], source: SjaakII 1.4.1}
  - {name: "omega: limit of rule 'promotion: zone'", variant: omega, fen: 1**********1/*10*/*10*/*10*/*10*/*10*/*10*/*2k6P*/*4K3p1*/*10*/*10*/1**********1 b - - 0 1, perft: [7, 55, 486], source: SjaakII 1.4.1}
  - {name: "omega: castling through Pawn's check", variant: omega, fen: 1**********1/*1r4b1r1*/*6k3*/*10*/*10*/*10*/*10*/*P9*/*10*/*2C4p2*/*5K2R1*/1**********1 w K - 1 2, perft: [25, 1127], source: SjaakII 1.4.1}
  - {name: "omega: castling, an enemy on king's target", variant: omega, fen: 1**********1/*1r3kb1r1*/*10*/*10*/*10*/*10*/*10*/*P9*/*10*/*2C7*/*5K1qR1*/1**********1 w Kkq - 0 2, perft: [3, 166, 3610], source: SjaakII 1.4.1}
  - {name: "omega: en passant exposes the king on a diagonal", variant: omega, fen: 1**********1/*10*/*7K2*/*8R1*/*10*/*8Nk*/*8PW*/*7p2*/*6Br2*/*10*/*7c2*/1**********1 b - j4 0 1, perft: [3, 116, 1630], source: SjaakII 1.4.1}
