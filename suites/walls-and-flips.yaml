# Games in which moves build walls, or turn enemy pieces into one's own.
format: 1
variants:
  duck:
    extends: chess
    pieces:
      k: {name: Commoner, royal: none}
    walls: {rule: moving}
    wall_alias: d
    extinction: {pieces: k}
  amazons:
    board: 10x10
    start: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1
    pieces:
      q: {name: Quiet Queen, betza: mQ}
    walls: {rule: shot}
  isolation:
    board: 6x8
    start: 3p2/6/6/6/6/6/6/2P3 w - - 0 1
    pieces:
      p: {name: Quiet King, betza: mK}
    walls:
      rule: anywhere
      zone: {white: &unmarked a1 b1 d1..f1 2..7 a8..c8 e8 f8, black: *unmarked}
  isolation7x7:
    extends: isolation
    board: 7x7
    start: 3p3/7/7/7/7/7/3P3 w - - 0 1
    walls: {zone: a..c e..g d2..d6}
  snailtrail:
    board: 7x7
    start: 6p/7/7/7/7/7/P6 w - - 0 1
    pieces:
      p: {name: Quiet King, betza: mK}
    walls: {rule: origin}
  joust:
    start: 8/8/8/4n3/3N4/8/8/8 w - - 0 1
    pieces:
      n: {name: Quiet Knight, betza: mN}
    walls: {rule: origin}
  ataxx:
    board: 7x7
    start: P5p/7/7/7/7/7/p5P w - - 0 1
    pieces:
      p: {name: Stone, betza: mDmNmA}
    drops: {endless: p}
    placing: {rule: beside_friend}
    flipping: adjacent
    passing: when_stuck
    extinction: {pieces: p}
    full_board_ends: {reach: 2}
  flipersi:
    start: 8/8/8/8/8/8/8/8[32P32p] w - - 0 1
    pieces:
      p: {name: Immobile, betza: ""}
    drops: true
    placing: {rule: enclosing, opening: d4..e5}
    flipping: enclosed
    full_board_ends: true
  flipello:
    extends: flipersi
    start: 8/8/8/3pP3/3Pp3/8/8/8[60P60p] w - - 0 1
    passing: when_stuck
  flipello10:
    extends: flipello
    board: 10x10
    start: 10/10/10/10/4pP4/4Pp4/10/10/10/10[96P96p] w - - 0 1
    placing: {opening: e5..f6}
cases:
  - name: duck start
    variant: duck
    perft: [640]
    source: Fairy-Stockfish c19b5f6
  - name: duck position 1
    variant: duck
    fen: rnbqkbnr/p2p1p1p/8/1Pp1p1p1/8/2*2P1P/1PPPP1P1/RNBQKBNR w KQkq c6 0 5
    perft: [674]
    source: Fairy-Stockfish c19b5f6
  - name: duck position 2
    variant: duck
    fen: rnbk1bnr/pp1ppp1p/1qp3p1/8/1*5P/PP2P3/R1PP1PP1/1NBQKBNR b K - 2 5
    perft: [807]
    source: Fairy-Stockfish c19b5f6
  - name: duck promotion to Bishop, promotion to Knight
    variant: duck
    fen: 7B/3k4/8/Q1P2p1p/P2PPp*P/8/2p4K/5N2 b - e3 0 33
    perft: [737, 900932]
    source: Fairy-Stockfish c19b5f6
  - name: duck castling queenside by Black, castling kingside by Black
    variant: duck
    fen: r3k2r/*p3pR1/n1p2p2/8/1b6/N1KP1P2/b2n4/4R3 b kq - 0 19
    perft: [1981, 3039888]
    source: Fairy-Stockfish c19b5f6
  - name: duck castling queenside by White, castling kingside by White
    variant: duck
    fen: r1b1k1nB/1Q6/p1n3p1/2Ppp2p/5P1P/1*3NpB/P1PPP3/R3K2R w KQq d6 0 15
    perft: [1985, 2086906]
    source: Fairy-Stockfish c19b5f6
  - name: duck capture by Commoner, capture by Rook
    variant: duck
    fen: 4*3/6k1/Pn3b2/8/1P4P1/3P3p/3rB2P/2KR2NR w - - 0 27
    perft: [723, 918867]
    source: Fairy-Stockfish c19b5f6
  - name: amazons start
    variant: amazons
    perft: [2176, 4307152]
    source: Fairy-Stockfish c19b5f6
  - name: amazons position 1
    variant: amazons
    fen: 2q*2*1*1/*2*3*1*/1q2q5/***1*4*/*1*1Q3*1/*2*6/1*5*2/*2Q1q2*1/2*2*4/QQ6*1 w - - 24 13
    perft: [749]
    source: Fairy-Stockfish c19b5f6
  - name: amazons position 2
    variant: amazons
    fen: 10/8*1/10/qq5*2/2*1qq2*1/10/5*Q*2/6*2*/4**1Q2/Q2Q6 w - - 10 6
    perft: [802]
    source: Fairy-Stockfish c19b5f6
  - name: isolation start
    variant: isolation
    perft: [225, 47300]
    source: Fairy-Stockfish c19b5f6
  - name: isolation position 1
    variant: isolation
    fen: "*1*1**/4*1/5*/*1*1*1/P*1*2/1p1***/**2*1/*4* b - - 19 10"
    perft: [100, 6336]
    source: Fairy-Stockfish c19b5f6
  - name: isolation position 2
    variant: isolation
    fen: "***2*/******/***1*1/*p****/1*P**1/*****1/*****1/1*1**1 b - - 35 18"
    perft: [9, 64, 0]
    source: Fairy-Stockfish c19b5f6
  - name: isolation7x7 start
    variant: isolation7x7
    perft: [230, 49500]
    source: Fairy-Stockfish c19b5f6
  - name: isolation7x7 position 1
    variant: isolation7x7
    fen: 1*2*1*/1**3*/p**4/2*1*2/**1*1**/*1**1**/1*1P*** w - - 24 13
    perft: [42, 2400, 89154]
    source: Fairy-Stockfish c19b5f6
  - name: isolation7x7 position 2
    variant: isolation7x7
    fen: "**2***/p***1**/1*****1/2*****/*******/*1*****/P**1*** w - - 38 20"
    perft: [7, 36, 125, 832, 1404, 1536, 384]
    source: Fairy-Stockfish c19b5f6
  - name: snailtrail start
    variant: snailtrail
    perft: [3, 9, 45, 225, 1125, 5624, 29270]
    source: Fairy-Stockfish c19b5f6
  - name: snailtrail position 1
    variant: snailtrail
    fen: 6*/5*1/4*2/4*2/2P2p1/***4/**5 b - - 9 5
    perft: [7, 42, 217, 1178, 4519, 20415, 65608]
    source: Fairy-Stockfish c19b5f6
  - name: snailtrail position 2
    variant: snailtrail
    fen: 1*4*/***2*1/1*1**2/2P***1/2*****/*******/**1p*** b - - 29 15
    perft: [1, 3, 0]
    source: Fairy-Stockfish c19b5f6
  - name: joust start
    variant: joust
    perft: [8, 62, 356, 1992, 8094, 31630, 126500]
    source: Fairy-Stockfish c19b5f6
  - name: joust position 1
    variant: joust
    fen: 5N2/3*3*/5*2/4*1**/3*4/5***/8/6*n b - - 11 6
    perft: [1, 2, 8, 36, 140, 504, 2251]
    source: Fairy-Stockfish c19b5f6
  - name: joust position 2
    variant: joust
    fen: 5*2/3*N**1/4****/2*****1/3*****/1*1*****/1*1****1/3*1n*1 b - - 31 16
    perft: [1, 3, 0]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx start
    variant: ataxx
    perft: [16, 256, 6460, 155888]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx position 1
    variant: ataxx
    fen: 7/7/7/7/ppppppp/ppppppp/PPPPPPP w - - 0 1
    perft: [1, 75, 249, 14270, 452980]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx position 2
    variant: ataxx
    fen: 3P3/p6/1p5/7/P3pp1/7/7 b - - 9 8
    perft: [61, 1447, 81976]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx position 3
    variant: ataxx
    fen: PPPpppp/PPP1ppp/P1PPppp/1PPP1pp/1P1PPpp/2PP1pp/1PPPPP1 b - - 3 73
    perft: [24, 1273, 43107]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx pass
    variant: ataxx
    fen: 1PPPPpp/PPPPPpp/PPPPPpp/pPPPPPP/ppppPPP/ppPPPPP/ppPPPPP[] b - - 0 39
    perft: [1, 6, 16, 91, 291, 1336, 4977, 24457]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx ending by full_board_ends
    variant: ataxx
    fen: pPPPPPP/PPPP1PP/pPPPppp/ppppppp/ppppppp/pppPPPp/pppPPPp[] b - - 0 46
    perft: [7, 28, 146, 457, 2545, 8744, 41978]
    source: Fairy-Stockfish c19b5f6
  - name: ataxx four gaps
    variant: ataxx
    fen: x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1
    perft: [14, 196, 4184, 86528, 2266352]
    source: libataxx 4226c26
  - name: ataxx diamond of gaps
    variant: ataxx
    fen: x5o/7/3-3/2-1-2/3-3/7/o5x o 0 1
    perft: [16, 256, 5948, 133264, 3639856]
    source: libataxx 4226c26
  - name: ataxx behind two rows of gaps
    variant: ataxx
    fen: 7/7/7/7/-------/-------/x5o x 0 1
    perft: [2, 4, 13, 30, 73]
    source: libataxx 4226c26
  - name: flipersi start
    variant: flipersi
    perft: [4, 12, 24, 24, 96, 320, 1536, 6624, 38208]
    source: Fairy-Stockfish c19b5f6
  - name: flipersi position 1
    variant: flipersi
    fen: 7p/5Pp1/2p1PPp1/3pPP2/3ppP2/2p1Ppp1/1p1P1p2/8[PPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppp] w - - 0 11
    perft: [12, 122, 1558, 15689]
    source: Fairy-Stockfish c19b5f6
  - name: flipersi position 2
    variant: flipersi
    fen: PPPPPPPp/PpppPPpp/PpPPPpPp/PPpPpPPp/PpPpPpPp/PPpPPPpp/PpPPPppp/2PPPPp1[Ppp] b - - 0 31
    perft: [1, 1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: flipersi ending by full_board_ends
    variant: flipersi
    fen: pppppppP/ppPppPpp/ppPpPppp/pppPPPpp/ppppPppp/pPpPPPpp/pPP1PpPP/pPPPPPPP[p] b - - 0 32
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: flipello start
    variant: flipello
    perft: [4, 12, 56, 244, 1396, 8200, 55092]
    source: Fairy-Stockfish c19b5f6
  - name: flipello position 1
    variant: flipello
    fen: P2Pp3/1P2Pp2/P1P1pPp1/pP1PppPp/1pPpppp1/1PpPP1Pp/1PPpPPp1/1P2ppp1[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppp] w - - 0 19
    perft: [13, 192, 2229, 30113]
    source: Fairy-Stockfish c19b5f6
  - name: flipello position 2
    variant: flipello
    fen: 1p1Pp1P1/p1pPPPp1/p1ppPpP1/pPpPpPPP/pppPpPP1/ppPPpPp1/pP2Ppp1/Pp1PPPP1[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppp] b - - 0 23
    perft: [9, 107, 893, 8393, 62246]
    source: Fairy-Stockfish c19b5f6
  - name: flipello pass
    variant: flipello
    fen: PPPPPPPP/PPppPpPp/PpPPpPpp/ppPPPPp1/ppPPpPpp/ppppppPp/pppPPPPP/ppppppPp[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPppppppppppppppppppppppppppppppp] b - - 0 30
    perft: [1, 1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: flipello ending by full_board_ends
    variant: flipello
    fen: pPPPPPPP/1pPpppPP/PPpPPPpP/PpPpPpPP/PppPpPPP/pppppPPP/pppPPPPP/pppPPPPP[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPppppppppppppppppppppppppppppppp] b - - 0 30
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  - name: flipello10 start
    variant: flipello10
    perft: [4, 12, 56, 244, 1396, 8200, 55180]
    source: Fairy-Stockfish c19b5f6
  - name: flipello10 position 1
    variant: flipello10
    fen: 10/10/10/10/3PPP4/3PPpp3/3P1p4/5p4/10/10[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] w - - 0 4
    perft: [5, 25, 167, 1297, 11135, 102341]
    source: Fairy-Stockfish c19b5f6
  - name: flipello10 position 2
    variant: flipello10
    fen: 3P1pp1p1/1P1P1ppPPP/2pPPpp1P1/1p1P1pPPP1/PPPPPpPPP1/PPppPpPpPP/2PpPppp2/2pPPppp2/1pP1ppppp1/1P1p1Ppp1p[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] b - - 0 32
    perft: [18, 269, 4591, 68274]
    source: Fairy-Stockfish c19b5f6
  - name: flipello10 pass
    variant: flipello10
    fen: PPP1ppppPp/PPPpPppPPp/PPPPPPPpPp/PPpPpPPpPp/PPppPpPPPP/PPpppppPPP/PpPppppPPP/PPppPpppPp/Pp1ppppppp/ppppppppp1[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppppppppppp] b - - 0 47
    perft: [1, 3, 3, 6, 6, 6, 0]
    source: Fairy-Stockfish c19b5f6
  - name: flipello10 ending by full_board_ends
    variant: flipello10
    fen: pppppppppp/pppppppppP/pPpppppppP/ppppppPppP/pppPPppPpP/PPpPPPpppP/PPpPppPppP/PpPPpPpPpP/PpppPpppP1/PppPPPPPPP[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPppppppppppppppppppppppppppppppppppppppppppppppppp] b - - 0 48
    perft: [1, 0]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "duck: castling, a friend on Rook's target", variant: duck, fen: r2rk3/8/2*5/6B1/6pP/8/3pQ3/R3K2R b KQq h3 0 1, perft: [1566, 3060562], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: castling, a friend in Rook's path", variant: duck, fen: rn2k1rr/8/8/1*6/3P4/8/8/1R1nK2R b Kkq - 1 1, perft: [1803, 2276776], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: promotion towards the a-file", variant: duck, fen: r3k3/1P6/8/8/8/3p4/8/R1q1K3 w Qq - 0 1, perft: [1260, 2056680], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: castling, an enemy on Rook's target", variant: duck, fen: r3kB1r/6P1/8/8/8/8/8/4K2R b Kkq - 0 1, perft: [1428, 1933527], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: castling, an enemy in Rook's path", variant: duck, fen: rN2k3/8/8/8/8/3p4/6*1/R1q1K3 b Qq - 0 1, perft: [1796, 1540607], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: en passant by either of two pieces", variant: duck, fen: 3k3q/8/6n1/2PpP3/*7/8/8/1K6 w - d6 0 2, perft: [506, 675222], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: en passant on the a-file", variant: duck, fen: r3k2r/8/8/2nn4/Pp*5/8/8/R3K3 b Qkq a3 0 1, perft: [2163, 1358943], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: castling with the Rook attacked", variant: duck, fen: r3k3/8/8/8/8/3p4/8/R3K3 w Qq - 0 1, perft: [945, 792079], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: rule 'extinction'", variant: duck, fen: r4q1k/8/1p6/p*2p3/3PP1B1/N1P5/Pn3P2/R7 w - - 0 29, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "isolation7x7: Quiet King blocked by an enemy", variant: isolation7x7, fen: "*1*1***/*******/****P**/1****p*/*******/***2**/***1*** w - - 1 2", perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "flipello: pass by White", variant: flipello, fen: "8/8/8/8/8/6p1/8/4PP2[p] w - - 0 1", perft: [1, 4, 4], source: Fairy-Stockfish c19b5f6}
  - {name: "flipello: rule 'placing: opening'", variant: flipello, fen: "8/6P1/8/8/8/8/8/8[p] b - - 0 1", perft: [4, 4, 4], source: Fairy-Stockfish c19b5f6}
  - {name: "flipello10: pass by White", variant: flipello10, fen: "10/2p7/10/10/5PP3/10/10/10/10/10[p] w - - 0 1", perft: [1, 3, 3], source: Fairy-Stockfish c19b5f6}
  - {name: "flipello10: rule 'placing: opening'", variant: flipello10, fen: "1p8/10/10/10/10/10/10/10/10/10[PPp] w - - 0 1", perft: [4, 12, 24], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: en passant, victim's origin occupied", variant: duck, fen: r3k3/3*4/8/2Pp4/4P3/8/8/R3K2R w KQq d6 0 2, perft: [1653, 1468933], source: Fairy-Stockfish c19b5f6}
  - {name: "duck: Pawn blocked by an enemy", variant: duck, fen: 8/3*4/8/4K1Pp/4k3/5R2/b3P3/8 w - h6 0 2, perft: [1402, 1134036], source: Fairy-Stockfish c19b5f6}
