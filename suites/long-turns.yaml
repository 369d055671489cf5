# Several moves in a turn. A ply is one move.
format: 1
variants:
  marseillais:
    extends: chess
    turns: {moves: 2, first_turn: 1, en_passant: in_a_row}
  progressive:
    extends: chess
    turns: {growth: 1, en_passant: any_move}
  monster:
    extends: chess
    start: rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/4K3 w kq - 0 1
    pieces:
      k: {royal: none}
    extinction: {pieces: k}
    turns: {moves: {white: 2, black: 1}}
cases:
  - name: marseillais start
    variant: marseillais
    perft: [20, 400, 8902, 197281]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 1
    variant: marseillais
    fen: r3k3/6p1/N7/7P/2Pp4/r3p3/8/R3K3 b Qq c3 0 18
    perft: [24, 554, 7872, 122358]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 2
    variant: marseillais
    fen: rn2k2r/2q3p1/p1b3nB/1Pp1Ppb1/4P3/3B1P2/1PP3PP/RN2K1NR w KQkq f6 0 8
    perft: [34, 1147, 53586]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 3
    variant: marseillais
    fen: r3k2r/5p1P/p7/6P1/4Pp2/3r2R1/5K2/8 b kq e3 0 28
    perft: [31, 839, 12165]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 4
    variant: marseillais
    fen: r3k1nr/p3p3/np4P1/2p3bP/5Nb1/2P2b2/PP5P/R1B1K1NR w KQkq - 0 11
    perft: [24, 590, 21409]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 5
    variant: marseillais
    fen: r3k3/2P1pp2/6P1/8/2pP4/8/7q/4K2R b Kq d3 0 10
    perft: [39, 1130, 15131]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 6
    variant: marseillais
    fen: r3k3/5R2/8/pP1p4/3p4/8/2P3N1/R3K2R w KQq a6 0 25
    perft: [44, 1715, 16449]
    source: vchess a9e2eed0 (Doublemove1)
  - name: marseillais position 7
    variant: marseillais
    fen: rnb1kb1r/pp2pN2/2P4n/3p1q2/PP2P1Pp/3B4/2P2P1P/RNBQK2R b KQkq - 0 6
    perft: [36, 1260, 51048]
    source: vchess a9e2eed0 (Doublemove1)
  - name: progressive start
    variant: progressive
    perft: [20, 400, 8902, 197281]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 1
    variant: progressive
    fen: rnbqk1nr/1ppp2B1/p2b4/1P1P2N1/P1P3PP/4pp2/4PP2/R1Q1KB1R b KQkq - 0 4
    perft: [29, 823, 24715]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 2
    variant: progressive
    fen: r3kbnr/1ppnp1p1/pPq2p2/1b1p4/5B2/N1PP2pP/P3PP2/R2QKBNR w KQkq - 0 4
    perft: [33, 1104, 37664]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 3
    variant: progressive
    fen: r3k1nr/pb1p3p/1p4pb/2p1Pp1N/1n4P1/PPP3q1/3QPP2/RNB1KB1R b KQkq - 0 4
    perft: [53, 2529, 117945]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 4
    variant: progressive
    fen: r3k1br/8/7p/n7/b3p2P/4PP2/6p1/R3K3 w Qkq - 0 2
    perft: [12, 174, 2688, 84788]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 5
    variant: progressive
    fen: r1N1k2r/7p/1P6/6P1/2p5/3P4/5K2/R1q4R b kq - 0 2
    perft: [35, 906, 24713]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 6
    variant: progressive
    fen: 1r3k2/2p4b/8/3PR3/2B5/1p6/7r/4K2R w K - 0 3
    perft: [22, 460, 10718]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 7
    variant: progressive
    fen: rnb1kb1r/p2pppp1/1pp2nP1/1P5p/2P1PP2/B1N5/P2P2BP/1q1QK2R b Kkq - 0 4
    perft: [33, 1051, 34349]
    source: vchess a9e2eed0 (Progressive1)
  - name: progressive position 8
    variant: progressive
    fen: 5nbk/5ppp/8/1PpP4/8/8/4P3/R3K3 w Q c6 0 3
    perft: [21, 396, 7601]
    source: Popeye 4.104 as a series of moves within the one turn
  - name: progressive position 9
    variant: progressive
    fen: 4k2r/5p2/8/8/3pPp2/8/PPP5/KBN5 b k e3 0 2
    perft: [20, 371, 7245]
    source: Popeye 4.104 as a series of moves within the one turn
  - name: monster start
    variant: monster
    perft: [10, 99, 1976, 19904, 205040]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 1
    variant: monster
    fen: R2Kk2r/6p1/8/7P/pP6/8/P3p3/8 b k b3 0 14
    perft: [19, 254, 3862, 72984]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 2
    variant: monster
    fen: 4k2r/3P1P2/8/r5Pp/5p2/5q2/p3P3/K6n w k h6 0 21
    perft: [24, 373, 10880]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 3
    variant: monster
    fen: r3k2r/3n3p/6P1/1K6/3P2Pp/3P4/8/8 b kq g3 0 10
    perft: [29, 347, 3929, 102766]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 4
    variant: monster
    fen: 4k2r/1P6/P3P3/3pP3/2p5/1p6/1K6/8 w k d6 0 24
    perft: [15, 207, 3626, 54790]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 5
    variant: monster
    fen: rKN1k3/p7/8/2p5/6Pp/8/8/8 b q g3 0 27
    perft: [11, 89, 931, 10963, 118872]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 6
    variant: monster
    fen: r2bk2r/1P6/8/3KPp2/8/8/8/6b1 w kq f6 0 11
    perft: [17, 265, 8915]
    source: vchess a9e2eed0 (Monster)
  - name: monster position 7
    variant: monster
    fen: r3k1K1/1p2P3/1n4p1/2P5/1pp5/6P1/P3p3/8 b q - 0 23
    perft: [26, 287, 3277, 79157]
    source: vchess a9e2eed0 (Monster)
  - name: marseillais double check, discovered check
    variant: marseillais
    fen: 2b2r2/1p3pp1/2P4k/4np1p/8/4b1P1/5r2/6K1 b - - 0 16
    perft: {1: 42, 2: 1313, 3: 4872}
    source: legwork only (fast and reference generators)
  - name: marseillais promotion to Bishop, promotion to Knight
    variant: marseillais
    fen: n7/8/2n3k1/2b3p1/3p2B1/3P4/1p6/4K3 b - - 0 22
    perft: {1: 25, 2: 540, 3: 6800}
    source: legwork only (fast and reference generators)
  - name: marseillais castling kingside by Black
    variant: marseillais
    fen: rnb1k2r/p2p4/1pp1p1p1/8/3bn2P/P3B3/RPP3P1/1N2K1NR b kq - 2 8
    perft: {1: 37, 2: 1332}
    source: legwork only (fast and reference generators)
  - name: marseillais pin
    variant: marseillais
    fen: 5b2/2n1n1p1/2R1bk1r/3p3p/p4NP1/1P1P1P2/7P/4KB1R b - - 0 14
    perft: {1: 22, 2: 531, 3: 16085}
    source: legwork only (fast and reference generators)
  - name: marseillais answer to a check
    variant: marseillais
    fen: 1nb1qbn1/1pppN1p1/5k1r/p6p/P7/1P1P4/1RrKPPPP/3Q1BNR w - - 0 7
    perft: {1: 5, 2: 145, 3: 3841}
    source: legwork only (fast and reference generators)
  - name: progressive promotion to Bishop, promotion to Knight
    variant: progressive
    fen: 2K5/8/8/2k5/7p/7P/p7/5r2 b - - 21 12
    perft: {1: 26, 2: 639, 3: 15660}
    source: legwork only (fast and reference generators)
  - name: progressive double check, discovered check
    variant: progressive
    fen: 3r4/2k5/2p3r1/8/5p2/6n1/8/6K1 b - - 24 12
    perft: {1: 36, 2: 1027}
    source: legwork only (fast and reference generators)
  - name: progressive pin
    variant: progressive
    fen: 1n2kbnr/rp2p1pp/p4p2/8/3p4/5P2/PPbP2PP/RqB1KB1R w Qk - 2 4
    perft: {1: 19, 2: 360, 3: 7150}
    source: legwork only (fast and reference generators)
  - name: progressive capture by King, answer to a check
    variant: progressive
    fen: r1bq2nr/ppppQkp1/4pp2/3P3p/3N1P2/RP4PR/2P2KP1/2B2B2 b - - 3 5
    perft: {1: 4, 2: 102, 3: 2698}
    source: legwork only (fast and reference generators)
  - name: monster capture by Bishop, capture by Queen
    variant: monster
    fen: rnBq1b1r/p2k1ppp/8/4Pb2/4P3/8/2K2n2/8 b - - 1 9
    perft: {1: 42, 2: 547, 3: 6624}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant takes the checker"
    variant: marseillais
    fen: 8/8/8/kpP3Q1/2K5/8/p7/5n2 w - b6 0 2
    perft: {1: 6, 2: 133, 3: 1413}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant off a pin while in check"
    variant: marseillais
    fen: 8/8/8/1k2K3/Pp6/8/1R6/8 b - a3 0 1
    perft: {1: 7, 2: 35, 3: 621}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion along a pin"
    variant: marseillais
    fen: 2R3n1/7p/2Q1K3/8/8/7k/6pq/5B2 b - - 0 1
    perft: {1: 20, 2: 493}
    source: legwork only (fast and reference generators)
  - name: "marseillais: double step along a pin"
    variant: marseillais
    fen: 6nk/7p/8/8/7R/8/4K1pq/8 b - - 0 1
    perft: {1: 20, 2: 410}
    source: legwork only (fast and reference generators)
  - name: "marseillais: move stops one of two checks"
    variant: marseillais
    fen: 8/q1Q5/8/2b5/8/q2N1n2/2k5/6K1 w - - 1 2
    perft: {1: 3, 2: 89, 3: 3208}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant on the h-file"
    variant: marseillais
    fen: 8/8/p3P2K/4n3/6pP/4k3/8/7q b - h3 0 1
    perft: {1: 35, 2: 1093}
    source: legwork only (fast and reference generators)
  - name: "marseillais: move off a pin while in check"
    variant: marseillais
    fen: 4k3/3n4/7q/1QP1p3/1P3b2/4Q1N1/1R1B3K/8 w - - 1 2
    perft: {1: 2, 2: 84, 3: 2057}
    source: legwork only (fast and reference generators)
  - name: "marseillais: King capture into check by a pinned piece"
    variant: marseillais
    fen: 2b2N2/3N2b1/4kN2/8/6K1/8/2B5/8 b - - 1 1
    perft: {1: 4, 2: 41, 3: 992}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant off a pin on a diagonal"
    variant: marseillais
    fen: 8/8/8/k3K3/Pp6/2Q5/1R6/b7 b - a3 0 1
    perft: {1: 5, 2: 31, 3: 731}
    source: legwork only (fast and reference generators)
  - name: "marseillais: legal en passant on the king's rank"
    variant: marseillais
    fen: 8/8/3B4/2qP4/1kpPNQ2/8/8/R3K2R b KQ d3 0 1
    perft: {1: 5, 2: 59, 3: 3005}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant keeps the king shielded"
    variant: marseillais
    fen: R7/6B1/8/2n1K3/Pp6/8/1R6/k7 b - a3 0 1
    perft: {1: 11, 2: 88, 3: 2411}
    source: legwork only (fast and reference generators)
  - name: "marseillais: double step discovers a check"
    variant: marseillais
    fen: 8/8/8/8/5b2/2B5/2KP4/4k3 w - - 0 1
    perft: {1: 16, 2: 189, 3: 2306}
    source: legwork only (fast and reference generators)
  - name: "marseillais: double step off a pin on a rank"
    variant: marseillais
    fen: 8/8/8/8/5b2/2B5/2KP1r2/4k3 w - - 0 1
    perft: {1: 14, 2: 252, 3: 4936}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion off a pin on a file"
    variant: marseillais
    fen: 2R3n1/5P1p/2Q1K1k1/8/8/8/6pq/5BR1 b - - 0 1
    perft: {1: 21, 2: 415}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion takes the checker"
    variant: marseillais
    fen: 1B6/R7/8/8/8/3K4/4p3/4kQ2 b - - 0 1
    perft: {1: 5, 2: 35, 3: 838}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant along a pin"
    variant: marseillais
    fen: 8/8/3B4/1kqP4/2pP1Q2/8/8/R3KQRR b KQ d3 0 1
    perft: {1: 13, 2: 200}
    source: legwork only (fast and reference generators)
  - name: "marseillais: double step blocks a check"
    variant: marseillais
    fen: 8/2p5/1P6/k5Q1/2Kb4/8/p7/5n2 b - - 0 2
    perft: {1: 6, 2: 122, 3: 2979}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion off a pin on a rank"
    variant: marseillais
    fen: 6Q1/4KPr1/6kb/8/8/8/P7/8 w - - 0 1
    perft: {1: 17, 2: 166, 3: 2353}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion on the a-file"
    variant: marseillais
    fen: 6n1/5b2/8/8/2k5/8/p3K1pq/8 b - - 0 1
    perft: {1: 37, 2: 1231}
    source: legwork only (fast and reference generators)
  - name: "marseillais: Rook move along a pin"
    variant: marseillais
    fen: 4k2r/8/8/8/8/8/8/r1R1K2R w Kk - 0 1
    perft: {1: 18, 2: 369}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant by either of two pieces"
    variant: marseillais
    fen: 4k1rr/8/8/3P4/2pPp3/8/8/4K2R b Kk d3 0 1
    perft: {1: 24, 2: 595}
    source: legwork only (fast and reference generators)
  - name: "marseillais: en passant exposes the king on a rank"
    variant: marseillais
    fen: 8/8/8/2qP4/1kpP1Q2/8/8/R3K2R b KQ d3 0 1
    perft: {1: 16, 2: 303}
    source: legwork only (fast and reference generators)
  - name: "marseillais: King capture along the line of a check"
    variant: marseillais
    fen: 5N2/3N4/4k3/7K/8/8/8/8 b - - 1 1
    perft: {1: 5, 2: 19, 3: 242, 4: 3383}
    source: legwork only (fast and reference generators)
  - name: "marseillais: promotion takes a castling Rook"
    variant: marseillais
    fen: r3k2r/6P1/8/8/8/8/8/4K2R w Kkq - 0 1
    perft: {1: 23, 2: 406}
    source: legwork only (fast and reference generators)
  - name: "marseillais: Rook moves and returns"
    variant: marseillais
    fen: 4k2r/8/8/8/8/8/8/5K2 b k - 1 1
    perft: {1: 15, 2: 233, 3: 999, 4: 5982, 5: 111682}
    source: legwork only (fast and reference generators)
  - name: "progressive: promotion off a pin"
    variant: progressive
    fen: 3b4/2P4N/2Q5/K1b4p/8/2k5/8/6B1 w - - 0 1
    perft: {1: 34, 2: 495}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant off a pin while in check"
    variant: progressive
    fen: 8/6K1/1p6/2k3P1/1Pp5/2Q2n2/6B1/b6Q b - b3 0 1
    perft: {1: 4, 2: 46, 3: 1414}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant along a pin"
    variant: progressive
    fen: 8/8/q3k3/6P1/1Ppp4/2Q2n2/B3K1B1/b6Q b - b3 0 1
    perft: {1: 31, 2: 856}
    source: legwork only (fast and reference generators)
  - name: "progressive: double step gives check"
    variant: progressive
    fen: 8/8/4q3/8/5B2/2n3n1/3PPP2/2kBK1b1 w - - 0 1
    perft: {1: 18, 2: 626}
    source: legwork only (fast and reference generators)
  - name: "progressive: King capture along the line of a check"
    variant: progressive
    fen: 2kQ4/1N3n1N/2Q5/K1bn3p/8/8/8/2R3B1 b - - 0 1
    perft: {1: 0}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant keeps the king shielded"
    variant: progressive
    fen: 8/1k6/8/8/pP6/8/2K5/1R6 b - b3 0 1
    perft: {1: 10, 2: 68, 3: 1054}
    source: legwork only (fast and reference generators)
  - name: "progressive: promotion takes the checker"
    variant: progressive
    fen: 3rk3/4P3/8/8/6B1/8/8/3K3R w - - 2 2
    perft: {1: 9, 2: 180, 3: 4289}
    source: legwork only (fast and reference generators)
  - name: "progressive: promotion discovers a check"
    variant: progressive
    fen: 2kb4/2P4N/2Q5/K1b4p/8/8/8/2R3B1 w - - 0 1
    perft: {1: 43, 2: 569}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant off a pin on a diagonal"
    variant: progressive
    fen: 8/K7/8/7Q/6pP/8/8/3k4 b - h3 0 1
    perft: {1: 5, 2: 38, 3: 734}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant on the a-file"
    variant: progressive
    fen: 8/7k/8/K7/Pp6/8/8/8 b - a3 0 1
    perft: {1: 7, 2: 46, 3: 190, 4: 1444}
    source: legwork only (fast and reference generators)
  - name: "progressive: castling through Pawn's check"
    variant: progressive
    fen: r3k2r/4P3/8/8/R7/8/8/4K3 b kq - 1 1
    perft: {1: 19, 2: 430}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant takes the checker"
    variant: progressive
    fen: 8/8/3k4/3Pp3/5K2/8/8/8 w - e6 0 2
    perft: {1: 8, 2: 51, 3: 342, 4: 2051}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant exposes the king on a rank"
    variant: progressive
    fen: 8/6K1/8/6P1/kPp2Q2/2Q5/4N3/b7 b - b3 0 1
    perft: {1: 3, 2: 22, 3: 677}
    source: legwork only (fast and reference generators)
  - name: "progressive: castling through Knight's check"
    variant: progressive
    fen: r3k3/8/8/8/8/2n5/3N4/R3K2R w KQq - 0 1
    perft: {1: 28, 2: 599}
    source: legwork only (fast and reference generators)
  - name: "progressive: double step off a pin on a diagonal"
    variant: progressive
    fen: 8/8/8/1k6/8/4K3/3P1P2/6b1 w - - 0 1
    perft: {1: 8, 2: 75, 3: 692}
    source: legwork only (fast and reference generators)
  - name: "progressive: legal en passant on the king's rank"
    variant: progressive
    fen: 8/6K1/8/6P1/RPpp2k1/8/8/b7 b - b3 0 1
    perft: {1: 13, 2: 137, 3: 2131}
    source: legwork only (fast and reference generators)
  - name: "progressive: en passant on the h-file"
    variant: progressive
    fen: 8/K7/7k/8/6pP/8/8/8 b - h3 0 1
    perft: {1: 6, 2: 38, 3: 218, 4: 1415}
    source: legwork only (fast and reference generators)
  - name: "progressive: King capture out of double check"
    variant: progressive
    fen: 2kR4/7N/2Q5/K1b4p/8/8/8/2R3B1 b - - 0 1
    perft: {1: 1, 2: 13, 3: 495}
    source: legwork only (fast and reference generators)
  - name: "progressive: move off a pin while in check"
    variant: progressive
    fen: r3k3/8/4r3/8/Q7/8/4Q1p1/4K1nR b Kq - 1 1
    perft: {1: 5, 2: 156, 3: 4637}
    source: legwork only (fast and reference generators)
  - name: "progressive: castling through Queen's check"
    variant: progressive
    fen: r3k3/8/8/8/7Q/8/8/3K3R b q - 1 1
    perft: {1: 13, 2: 192}
    source: legwork only (fast and reference generators)
  - name: "progressive: capture of a castling Rook"
    variant: progressive
    fen: r3k2r/8/1N6/3K4/8/8/8/8 w kq - 0 1
    perft: {1: 13, 2: 300}
    source: legwork only (fast and reference generators)
  - name: "progressive: castling after a check is over"
    variant: progressive
    fen: 4k2R/8/8/8/8/8/8/R3K3 b Q - 0 1
    perft: {1: 3, 2: 15, 3: 450}
    source: legwork only (fast and reference generators)
  - name: "progressive: double step allows en passant"
    variant: progressive
    fen: 8/8/8/8/p3k3/8/1PK5/8 w - - 0 1
    perft: {1: 7, 2: 59, 3: 493, 4: 3507}
    source: legwork only (fast and reference generators)
  - name: "monster: en passant on the a-file"
    variant: monster
    fen: 8/8/8/pP6/7P/8/1K6/2k5 w - a6 0 2
    perft: {1: 11, 2: 86, 3: 478, 4: 3768}
    source: legwork only (fast and reference generators)
  - name: "monster: en passant by either of two pieces"
    variant: monster
    fen: k7/8/5R2/5PpP/8/4P3/8/5K2 w - g6 0 2
    perft: {1: 18, 2: 326, 3: 1262}
    source: legwork only (fast and reference generators)
  - name: "monster: castling, a friend in Rook's path"
    variant: monster
    fen: rr2kqbr/p2P4/3B4/8/5p2/8/1p6/K7 b kq - 0 1
    perft: {1: 43, 2: 746}
    source: legwork only (fast and reference generators)
  - name: "monster: castling, a friend on king's target"
    variant: monster
    fen: r3k1qr/p7/8/8/5p2/8/8/K7 b kq - 0 1
    perft: {1: 34, 2: 102, 3: 612}
    source: legwork only (fast and reference generators)
