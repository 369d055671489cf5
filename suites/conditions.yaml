# Chess with one condition added: the problemists' Madrasi, Circe and their like.
format: 1
variants:
  madrasi:
    extends: chess
    paralysis: true
  patrol:
    extends: chess
    patrol: true
  knightrelay:
    extends: chess
    pieces:
      p: {name: Pawn, betza: fmWfcFifmnD, cannot_capture: n}
      n: {name: Knight, betza: mNxaN}
      b: {cannot_capture: n}
      r: {cannot_capture: n}
      q: {cannot_capture: n}
      k: {cannot_capture: n}
    induction: {pieces: p b r q, zones: {p: 2..-2}}
  circe:
    extends: chess
    rebirth: true
  anticirce:
    extends: chess
    captor_rebirth: true
  andernach:
    extends: chess
    defection: true
  benedict:
    extends: chess
    pieces:
      p: {name: Pawn, betza: fmWfcFifmnD, cannot_capture: all}
      n: {cannot_capture: all}
      b: {cannot_capture: all}
      r: {cannot_capture: all}
      q: {cannot_capture: all}
      k: {cannot_capture: all, royal: none}
    conversion: true
    extinction: {pieces: k}
  alice:
    extends: chess
    board: pair 8x8
    start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR|8/8/8/8/8/8/8/8 w KQkq - 0 1
    transfer: true
cases:
  - name: madrasi start
    variant: madrasi
    perft: [20, 400, 8874, 195475]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 1
    variant: madrasi
    fen: r3k3/1pP1p1P1/8/3P4/pP6/8/7P/R3K2R b KQq b3 0 23
    perft: [14, 374, 4116, 114865]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 2
    variant: madrasi
    fen: 8/4q3/B7/2Q5/5k2/2p5/3P4/R3K2R w KQ - 0 24
    perft: [29, 202, 5911, 28984]
    source: Popeye 4.104
  - name: madrasi position 3
    variant: madrasi
    fen: r1b1kbnr/p3p3/n2N1pp1/2pp4/P2P1P1p/1Qq5/1PP1P1PP/R1B1KBNR b KQkq - 0 10
    perft: [3, 70, 1573, 37568]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 4
    variant: madrasi
    fen: r1Q1k2r/2q1b3/p2ppp1n/1Np1P1p1/1PPP2Pp/2n2P1P/8/R3KBNR w KQkq - 0 19
    perft: [19, 355, 6172, 114763]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 5
    variant: madrasi
    fen: rq5r/1q2k2r/2B5/8/6Pp/4p3/1p6/R1N1K2R b KQ g3 0 21
    perft: [52, 1096, 57870]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 6
    variant: madrasi
    fen: r1bqkb1r/pp1pn3/2p1pp2/2n3pp/4P3/2N2Q2/PP1P1PPP/R1B1KBNR w KQkq - 0 10
    perft: [38, 1059, 37575]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: madrasi position 7
    variant: madrasi
    fen: r3k2r/1P2p3/p7/3P4/8/p7/6p1/R3K2R b KQkq - 0 10
    perft: [21, 342, 6263, 108574]
    source: Popeye 4.104; vchess a9e2eed0 (Madrasi)
  - name: patrol start
    variant: patrol
    perft: [20, 400, 8892, 197075]
    source: Popeye 4.104
  - name: patrol position 1
    variant: patrol
    fen: 4k2r/4p3/8/5P2/8/8/5Kp1/7R b k - 0 16
    perft: [19, 351, 6865, 116590]
    source: Popeye 4.104
  - name: patrol position 2
    variant: patrol
    fen: rnbqkbnr/pppp1p2/6p1/4pP1p/6P1/7B/PPPPP2P/RNBQK1NR w KQkq e6 0 5
    perft: [22, 717, 16232]
    source: Popeye 4.104
  - name: patrol position 3
    variant: patrol
    fen: 3Qk2r/p7/b7/1Pp5/5Pp1/1B1p4/pB2P3/R3K3 b Qk f3 0 14
    perft: [20, 846, 16733]
    source: Popeye 4.104
  - name: patrol position 4
    variant: patrol
    fen: 8/8/3p4/1p1rP1P1/3Pp3/8/1p3p2/R1k1K3 w Q - 0 17
    perft: [13, 219, 2929, 52413]
    source: Popeye 4.104
  - name: patrol position 5
    variant: patrol
    fen: r3k3/p3n1Qq/b1n1p1Nb/PpP3P1/2P1p2p/1P6/5PBP/RN2K2R b KQq - 0 29
    perft: [29, 1038, 29422]
    source: Popeye 4.104
  - name: patrol position 6
    variant: patrol
    fen: b3k2r/4QpP1/2P5/4P3/2p4p/7b/8/3NK2R w Kk - 0 21
    perft: [31, 552, 17920]
    source: Popeye 4.104
  - name: patrol position 7
    variant: patrol
    fen: r4b1R/4P3/1k1K4/1p2Pp2/pP1R4/8/4p3/R7 b - b3 0 26
    perft: [20, 793, 15161]
    source: Popeye 4.104
  - name: knightrelay start
    variant: knightrelay
    perft: [28, 784, 24044]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 1
    variant: knightrelay
    fen: r3k2r/8/1N3N2/8/5n1n/8/P7/2R1K2R b Kkq - 0 24
    perft: [32, 1099, 34126]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 2
    variant: knightrelay
    fen: r3k1Br/2N3p1/7P/8/6N1/1p6/P1P1p3/Rnb1K1NR w KQkq - 0 30
    perft: [33, 1010, 33077]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 3
    variant: knightrelay
    fen: r3k3/2N3pP/3n3N/7P/7p/1n1NP1n1/6P1/R3K2R b KQq - 0 23
    perft: [35, 1411, 44625]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 4
    variant: knightrelay
    fen: r3k3/n3P1p1/n7/5P2/1qPN4/2n5/P2N4/R3K3 w Qq - 0 18
    perft: [37, 1424, 41699]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 5
    variant: knightrelay
    fen: 2b5/3p4/5Pr1/1p3N2/8/2nk1p2/p7/4K2R b K - 0 13
    perft: [36, 670, 22590]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 6
    variant: knightrelay
    fen: r3k1n1/1p2P3/1n6/2P5/n7/1n3N2/6pn/R3K3 w Qq - 0 16
    perft: [17, 479, 8421]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: knightrelay position 7
    variant: knightrelay
    fen: rn2kbnr/6P1/p2pp3/P2P2qp/1pp1NpP1/1P2P1B1/2b5/R1B1K1NR w KQkq - 0 21
    perft: [43, 1604, 66547]
    source: vchess a9e2eed0 (Knightrelay1)
  - name: circe start
    variant: circe
    perft: [20, 400, 8902, 197192]
    source: Popeye 4.104
  - name: circe position 1
    variant: circe
    fen: r3k2N/2P1p3/7b/3P4/P7/b7/4P3/R3K3 b Qq - 0 27
    perft: [23, 382, 8115, 148794]
    source: Popeye 4.104
  - name: circe position 2
    variant: circe
    fen: r3k3/1q6/4N3/2Pp4/2Pppp2/8/b2P4/R3K3 w Qq d6 0 14
    perft: [20, 631, 11717]
    source: Popeye 4.104
  - name: circe position 3
    variant: circe
    fen: r1bqk1nr/4p2p/p1n2p1b/2ppPP2/p1P3pP/1P1Q1N2/P3P1P1/RNB1KB1R b KQkq - 0 14
    perft: [36, 1289, 45016]
    source: Popeye 4.104
  - name: circe position 4
    variant: circe
    fen: r3k3/P5Q1/3p4/3Pp3/4p3/1P6/3P3N/R3K3 w Qq e6 0 16
    perft: [38, 259, 9613]
    source: Popeye 4.104
  - name: circe position 5
    variant: circe
    fen: rnq1k2r/5p2/b1p1pn2/3pPPp1/P1pP2Pp/Qpb5/1PPN3P/R1B1KBNR b KQkq - 0 27
    perft: [30, 765, 22118]
    source: Popeye 4.104
  - name: circe position 6
    variant: circe
    fen: r3k3/4P3/7R/6Pp/7r/6K1/8/8 w q - 0 17
    perft: [15, 310, 4529, 103084]
    source: Popeye 4.104
  - name: circe position 7
    variant: circe
    fen: r2qk2r/R4p2/1N6/4PP2/Pp6/8/7p/R3K3 b Qkq a3 0 15
    perft: [34, 706, 23110]
    source: Popeye 4.104
  - name: anticirce start
    variant: anticirce
    perft: [20, 400, 8888, 196263]
    source: Popeye 4.104
  - name: anticirce position 1
    variant: anticirce
    fen: 4k2r/1P6/5pp1/5P2/5Pp1/4p2n/8/R3K3 b Qk f3 0 19
    perft: [21, 393, 6849, 128911]
    source: Popeye 4.104
  - name: anticirce position 2
    variant: anticirce
    fen: r1nqkb1r/2p2p2/3p2pp/p3n2P/1P2pP2/3P4/P1P1P2P/RNBQKB1R w KQkq - 0 14
    perft: [24, 809, 19054]
    source: Popeye 4.104
  - name: anticirce position 3
    variant: anticirce
    fen: r3k3/2p3n1/8/P2P4/4K3/1P6/8/8 b q - 0 18
    perft: [17, 151, 2673, 24977]
    source: Popeye 4.104
  - name: anticirce position 4
    variant: anticirce
    fen: rQK1k1q1/p3P3/2rP4/3Bp1pP/1p6/B7/2P1p3/8 w q g6 0 11
    perft: [20, 461, 7342]
    source: Popeye 4.104
  - name: anticirce position 5
    variant: anticirce
    fen: 4k2r/1P6/8/1P6/5p2/8/p3P3/r3K2R b Kk - 0 23
    perft: [19, 181, 3929, 54853]
    source: Popeye 4.104
  - name: anticirce position 6
    variant: anticirce
    fen: 4k2r/6p1/6p1/1Pp5/1P2PPp1/7r/1p6/4Kr1R w Kk c6 0 30
    perft: [13, 471, 5884]
    source: Popeye 4.104
  - name: anticirce position 7
    variant: anticirce
    fen: 4k2r/1pb2P2/2K5/8/7P/8/8/7B b k - 0 17
    perft: [4, 51, 974, 12076]
    source: Popeye 4.104
  - name: andernach start
    variant: andernach
    perft: [20, 400, 8902, 197410]
    source: Popeye 4.104
  - name: andernach position 1
    variant: andernach
    fen: rnbqk1nr/p1p2p2/1p5p/2B1pPN1/1P1p2pP/4P3/P2P2P1/RNBQKB1R b KQkq h3 0 9
    perft: [31, 1227, 35804]
    source: Popeye 4.104
  - name: andernach position 2
    variant: andernach
    fen: r3k1q1/1P6/3p4/4pP2/1p6/q2R3P/P5b1/R3K3 w Qq e6 0 29
    perft: [29, 1289, 31688]
    source: Popeye 4.104
  - name: andernach position 3
    variant: andernach
    fen: 5Q1r/2bkP1p1/8/1pP5/3p2pP/1R1Q4/2P5/R3K2R b KQ - 0 15
    perft: [21, 1265, 24304]
    source: Popeye 4.104
  - name: andernach position 4
    variant: andernach
    fen: rnbqkbnr/1pp2pp1/8/p1Ppp1Pp/P7/7P/1P1PPP2/RNBQKBNR w KQkq d6 0 7
    perft: [21, 715, 17412]
    source: Popeye 4.104
  - name: andernach position 5
    variant: andernach
    fen: r3k1br/1p6/8/2P1N3/5p2/4B2P/1pp2RP1/R3K2R b KQkq - 0 14
    perft: [42, 1448, 57435]
    source: Popeye 4.104
  - name: andernach position 6
    variant: andernach
    fen: rnb1k2r/2b1q1n1/2p3P1/2P1pp2/1p1pPP2/PP2Q3/3Pb1P1/R1BNK2R w KQkq - 0 24
    perft: [32, 1695, 52192]
    source: Popeye 4.104
  - name: andernach position 7
    variant: andernach
    fen: 4k2r/8/8/1p6/1R1Pp3/8/8/4K2R b Kk d3 0 29
    perft: [17, 346, 5862, 122280]
    source: Popeye 4.104
  - name: benedict start
    variant: benedict
    perft: [20, 400, 8848, 192731]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 1
    variant: benedict
    fen: 3B4/3P2p1/8/1PP5/B3N3/8/4P1k1/4K2R b K - 0 17
    perft: [9, 200, 1633, 37596]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 2
    variant: benedict
    fen: r1bqkBnr/ppp3B1/7p/3pp3/1Nb1pPP1/5Q2/PpPP2PP/RNB1K1NR w KQkq - 0 8
    perft: [36, 1024, 33515]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 3
    variant: benedict
    fen: r2qkbbr/1pp1N1Pp/pN1P1P2/n1P1P3/1p2PPpP/8/pb1p1K1n/2rq1b1R b kq - 0 15
    perft: [47, 992, 40343]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 4
    variant: benedict
    fen: rnbqkb1r/6Pp/3pPP1n/pP2p3/2p2PQ1/1pN3P1/P1PP1N1p/R1B1KB1R w KQkq - 0 10
    perft: [41, 881, 33599]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 5
    variant: benedict
    fen: r1b1kbnr/p1p1nPpP/3P1q2/1p4N1/3PP3/BPP1P3/P2N1PPP/R2QKB1R b KQkq - 0 8
    perft: [28, 898, 25670]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 6
    variant: benedict
    fen: r3kbnr/1pp1p1pp/p1Nqb3/3pNp2/2P2p2/pP6/3PP1PP/RNBQKB1R w KQkq - 0 7
    perft: [28, 732, 20213]
    source: vchess a9e2eed0 (Benedict)
  - name: benedict position 7
    variant: benedict
    fen: r1bqk1nr/ppp1p1b1/5p2/1P1p2PP/1n4P1/3p1P1B/p1p1P2P/RNBQK1NR b KQkq - 0 8
    perft: [26, 490, 13355]
    source: vchess a9e2eed0 (Benedict)
  - name: alice start
    variant: alice
    perft: [20, 400, 9384, 219236]
    source: Popeye 4.104; vchess a9e2eed0 (Alice)
  - name: alice position 1
    variant: alice
    fen: r3k3/4pp2/8/6P1/8/8/p6B/R3K2R|8/8/8/8/3Pp3/8/2R5/8 b KQq d3 0 29
    perft: [17, 573, 10100]
    source: Popeye 4.104
  - name: alice position 2
    variant: alice
    fen: r7/1pp4p/1b6/2n1B3/P5q1/8/2P2PPP/RN2K1NR|5kr1/3Qn3/p2p1pp1/5b2/1P1PP3/3B4/8/8 w KQ - 0 16
    perft: [43, 1849, 79551]
    source: Popeye 4.104; vchess a9e2eed0 (Alice)
  - name: alice position 3
    variant: alice
    fen: 8/6p1/8/8/8/k1N5/3P4/R3K3|8/1P6/8/7B/2p4Q/8/8/8 b Q - 0 17
    perft: [3, 149, 619, 31023]
    source: Popeye 4.104; vchess a9e2eed0 (Alice)
  - name: alice position 4
    variant: alice
    fen: 4k2r/8/8/8/8/7p/8/8|8/7K/8/8/6P1/8/8/2b5 w k - 0 13
    perft: [3, 53, 177, 3708, 14163]
    source: Popeye 4.104; vchess a9e2eed0 (Alice)
  - name: alice position 5
    variant: alice
    fen: 4k2r/1p5p/3K3N/8/2p5/6r1/8/3N4|6R1/5P2/6P1/8/1P6/8/8/8 b k b3 0 19
    perft: [16, 348, 3927, 83846]
    source: Popeye 4.104
  - name: alice position 6
    variant: alice
    fen: rn2k2r/p1p1pp2/8/8/1P6/8/P3PP1P/R4BNR|8/1b6/1p3nQb/3p2pp/2P5/N5P1/1B6/2qK4 w kq - 0 11
    perft: [2, 68, 2626, 85343]
    source: Popeye 4.104
  - name: alice position 7
    variant: alice
    fen: 4k2r/5p1R/5p2/6R1/8/8/8/4K2R|8/r7/8/8/Pp5n/6B1/8/8 b Kk a3 0 30
    perft: [24, 842, 20690]
    source: Popeye 4.104; vchess a9e2eed0 (Alice)
  - name: madrasi double check, discovered check
    variant: madrasi
    fen: 8/4B3/8/N1Rpp3/1k1PP3/3K4/8/8 w - - 0 50
    perft: {1: 23, 2: 58, 3: 1486, 4: 4370}
    source: legwork only (fast and reference generators)
  - name: madrasi forbidden en passant, capture by Knight
    variant: madrasi
    fen: rn1qkb1r/1p2pppp/p1p2n2/5b2/3pP1PP/Q1P2N2/PP1P1P2/RNB1KB1R b KQkq e3 0 7
    perft: {1: 33, 2: 1049}
    source: legwork only (fast and reference generators)
  - name: madrasi castling queenside by Black, check by Bishop
    variant: madrasi
    fen: r3kb1r/p1pp1ppp/bp3q1n/5np1/5Q2/3P4/PPP1P1PP/1RB1KBR1 b kq - 4 12
    perft: {1: 43, 2: 1350}
    source: legwork only (fast and reference generators)
  - name: madrasi check by Pawn, capture by King
    variant: madrasi
    fen: 8/8/4pN2/p4k2/PR6/2K5/8/5B2 b - - 3 37
    perft: {1: 6, 2: 173, 3: 1034}
    source: legwork only (fast and reference generators)
  - name: patrol check by castling, discovered check
    variant: patrol
    fen: rn5r/3Rp3/8/p3b1k1/p1N1B3/6P1/1P3P2/2B1K2R w K - 0 27
    perft: {1: 48, 2: 1193}
    source: legwork only (fast and reference generators)
  - name: patrol capture of a castling piece, pin
    variant: patrol
    fen: 2k3nr/bp6/6P1/pP2p3/1Bb3r1/7B/2P5/4KQqR b K - 4 34
    perft: {1: 39, 2: 639}
    source: legwork only (fast and reference generators)
  - name: patrol forbidden castling, castling queenside by White
    variant: patrol
    fen: 1n1rq3/r4pk1/bP1p1B1p/2p1p1p1/1P2P1P1/N4P2/1QPP3N/R3K2R w KQ - 0 24
    perft: {1: 28, 2: 931}
    source: legwork only (fast and reference generators)
  - name: patrol answer to a check
    variant: patrol
    fen: 1rbq1br1/p1ppQkp1/2n5/1B3pBp/1P2P2P/P4N2/2P2PP1/1R2K1NR b - - 2 16
    perft: {1: 4, 2: 156, 3: 4156}
    source: legwork only (fast and reference generators)
  - name: knightrelay check by castling, castling kingside by White
    variant: knightrelay
    fen: 5kn1/4q3/1pp3p1/2n5/PP4PP/4N3/4N3/4K2R w K - 2 30
    perft: {1: 31, 2: 968}
    source: legwork only (fast and reference generators)
  - name: knightrelay double check, discovered check
    variant: knightrelay
    fen: rnbqk3/pppr3p/3pK3/4p3/1b4n1/8/P1PPP1PP/RNBQ1BNR b q - 2 15
    perft: {1: 39, 2: 753}
    source: legwork only (fast and reference generators)
  - name: knightrelay pin, capture by Queen
    variant: knightrelay
    fen: rn3b2/1b2k1pp/5r1n/ppp3p1/P2p2P1/2NP1N1P/1PPQPK1R/3R1B2 w - - 0 19
    perft: {1: 36, 2: 1055}
    source: legwork only (fast and reference generators)
  - name: knightrelay answer to a check
    variant: knightrelay
    fen: r1bk1bn1/p2Qpp2/n7/3p1pp1/2P1P3/5P1r/PB2NPPP/RN2KB2 b Q - 0 11
    perft: {1: 2, 2: 60, 3: 2120}
    source: legwork only (fast and reference generators)
  - name: circe discovered check, check by Pawn
    variant: circe
    fen: r1bqkbnr/pp1n1ppp/8/2p1p3/8/3K1PP1/PBPPP2P/1NQ2R2 b kq - 0 15
    perft: {1: 29, 2: 687}
    source: legwork only (fast and reference generators)
  - name: circe castling queenside by Black, capture of a castling piece
    variant: circe
    fen: r3kbnr/p1pppp1p/8/1p4p1/6b1/3PPN1P/Pq1PBPP1/RNBQK2R b KQkq - 0 13
    perft: {1: 41, 2: 1004}
    source: legwork only (fast and reference generators)
  - name: circe castling kingside by White, pin
    variant: circe
    fen: r1b1kb1r/p1p3p1/5n2/1p1ppp1p/Q5P1/P1NPP2N/3PBPP1/q1B1K2R w Kkq - 2 20
    perft: {1: 38, 2: 1508}
    source: legwork only (fast and reference generators)
  - name: circe answer to a check
    variant: circe
    fen: r1bqkb1r/pppppp1p/n4N1n/6p1/8/P7/1PPPPPPP/R1BQKBNR b KQkq - 1 4
    perft: {1: 1, 2: 19, 3: 456, 4: 9452}
    source: legwork only (fast and reference generators)
  - name: anticirce forbidden en passant
    variant: anticirce
    fen: 4k2r/2r1B3/8/7p/4Pp1P/P1N5/1K6/1R6 b k e3 0 62
    perft: {1: 15, 2: 396, 3: 7681}
    source: legwork only (fast and reference generators)
  - name: anticirce double check
    variant: anticirce
    fen: r2qkn2/pb3p1r/2p4p/3n1p2/2P2Pp1/R2K2PN/1P5P/1N3BR1 b q - 2 31
    perft: {1: 35, 2: 653}
    source: legwork only (fast and reference generators)
  - name: anticirce promotion to Bishop, promotion to Knight
    variant: anticirce
    fen: 8/P4kp1/8/2p5/2N5/8/3K4/8 w - - 1 64
    perft: {1: 19, 2: 164, 3: 3122}
    source: legwork only (fast and reference generators)
  - name: anticirce check by King, check by Rook
    variant: anticirce
    fen: 1rb2B2/2p2k2/2p4b/5p2/4P3/8/4PP2/2KQ2N1 b - - 2 35
    perft: {1: 29, 2: 550, 3: 13860}
    source: legwork only (fast and reference generators)
  - name: anticirce castling queenside by White, castling kingside by White
    variant: anticirce
    fen: rnq1kr2/2p2p2/1p3n2/2Pp4/1P6/4P1P1/1BN1P2N/R3K2R w KQq - 1 39
    perft: {1: 32, 2: 990}
    source: legwork only (fast and reference generators)
  - name: anticirce check by Queen, capture by Queen
    variant: anticirce
    fen: rq2kb1r/p1p5/4p3/p3nppp/3Pn2P/N4PP1/RPKPP3/2B2BNR b q - 3 25
    perft: {1: 42, 2: 828}
    source: legwork only (fast and reference generators)
  - name: andernach double check, discovered check
    variant: andernach
    fen: 5n2/6k1/5N2/1N1P1P2/P6P/8/5K2/B1B5 w - - 4 45
    perft: {1: 35, 2: 190, 3: 6609}
    source: legwork only (fast and reference generators)
  - name: andernach castling queenside by White, check by Knight
    variant: andernach
    fen: r1b1k2r/1pp1bppp/p3p3/3p3Q/3PP1N1/5P2/PP1nBNPP/R3K2R w KQkq - 0 14
    perft: {1: 41, 2: 1379}
    source: legwork only (fast and reference generators)
  - name: andernach castling kingside by White, capture by Knight
    variant: andernach
    fen: rn1qkb1r/pbppp1pp/5p2/1p6/6N1/1P3N1B/P1PPPP1P/RNBQK2R w KQkq - 0 6
    perft: {1: 28, 2: 709}
    source: legwork only (fast and reference generators)
  - name: andernach check by Pawn
    variant: andernach
    fen: q7/8/8/6k1/4p3/8/5K2/8 b - - 0 48
    perft: {1: 26, 2: 163, 3: 4374, 4: 19043}
    source: legwork only (fast and reference generators)
  - name: andernach answer to a check
    variant: andernach
    fen: 2r5/p2q4/4p3/5kQp/1Bbp2pP/3P1N2/2R1KP2/2B2BR1 b - - 1 34
    perft: {1: 0}
    source: legwork only (fast and reference generators)
  - name: benedict castling queenside by White
    variant: benedict
    fen: rn1qkbNr/3bP2P/2p2P1N/1p1P4/p1pB4/1pN5/P1QPPPPP/R3KBNR w KQkq - 0 9
    perft: {1: 38, 2: 656}
    source: legwork only (fast and reference generators)
  - name: benedict castling queenside by Black
    variant: benedict
    fen: r3kbnr/2pq1p1p/b1npp3/pP1Q2P1/6P1/N1PPP2N/PP3P1P/R1B1KB1R b KQkq - 7 10
    perft: {1: 31, 2: 916}
    source: legwork only (fast and reference generators)
  - name: benedict castling kingside by Black
    variant: benedict
    fen: r1b1k2r/p1pqppbp/Np1p4/6Pn/3pPp2/2P2NpP/PPQ5/RNB1KB1R b KQkq - 2 10
    perft: {1: 30, 2: 1123}
    source: legwork only (fast and reference generators)
  - name: benedict castling kingside by White
    variant: benedict
    fen: rnq1k1nr/1p1bp1b1/p1pp1pP1/7p/2PP1Pp1/P2BP2N/1P1B3P/RN1QK2R w KQkq - 2 12
    perft: {1: 33, 2: 736}
    source: legwork only (fast and reference generators)
  - name: alice check by King
    variant: alice
    fen: r1bq2n1/2ppppb1/8/6P1/7P/8/8/4N3|5k2/8/1p6/2r4p/1Q1PP3/5p1B/1B2KR2/8 w - - 0 25
    perft: {1: 7, 2: 173, 3: 5946}
    source: legwork only (fast and reference generators)
  - name: alice check by Rook, capture of a castling piece
    variant: alice
    fen: 1nb1kb2/1p1p2pp/8/4q3/6n1/8/4P1r1/RN2K2R|8/8/3p4/2B2P2/P1P5/7B/8/8 b KQ - 0 19
    perft: {1: 46, 2: 1385}
    source: legwork only (fast and reference generators)
  - name: alice check by Queen, check by Knight
    variant: alice
    fen: r1b1k3/3p4/3b4/4Pp2/p7/3n2K1/1q6/8|7R/8/7p/6p1/8/7P/8/8 b q - 0 34
    perft: {1: 47, 2: 426, 3: 13993}
    source: legwork only (fast and reference generators)
  - name: alice check by castling, castling kingside by Black
    variant: alice
    fen: r1b1k2r/1p1p1p2/2B5/6P1/8/8/8/8|8/8/p3p2n/2p5/Pb2PK1P/R1PP3N/7R/1q6 b kq - 2 19
    perft: {1: 41, 2: 1156}
    source: legwork only (fast and reference generators)
  - name: alice check by Bishop, check by Pawn
    variant: alice
    fen: r1bq2n1/2ppp1b1/8/6P1/7P/5K2/8/4N3|5k2/8/1p6/2r2p1p/1Q1PP3/7B/1B3R2/8 w - - 0 26
    perft: {1: 39, 2: 1053}
    source: legwork only (fast and reference generators)
  - name: alice castling kingside by White, promotion to Bishop
    variant: alice
    fen: 8/1P6/7B/8/2r5/8/8/R3K2R|8/8/P4k2/2p5/5PB1/P4p1P/4N1b1/8 w KQ - 0 31
    perft: {1: 42, 2: 728}
    source: legwork only (fast and reference generators)
  - name: alice castling queenside by White
    variant: alice
    fen: 5b1r/ppp1pp2/8/5nQ1/3p4/8/3P1PP1/R3KB1R|2kr4/3n4/8/7p/P3P3/P2P3P/1B6/8 w KQ - 1 13
    perft: {1: 44, 2: 1290}
    source: legwork only (fast and reference generators)
  - name: alice castling queenside by Black
    variant: alice
    fen: r3kb1r/ppp1pp2/8/5nQ1/3p4/8/3P1PP1/R3KB1R|8/3n4/8/7p/P3P3/P2P3P/1B6/8 b KQkq - 0 12
    perft: {1: 34, 2: 1488}
    source: legwork only (fast and reference generators)
  - name: "madrasi: promotion discovers a check"
    variant: madrasi
    fen: 8/8/3B4/8/qpP3K1/8/4p3/1k1q3R b - c3 0 1
    perft: {1: 29, 2: 662}
    source: legwork only (fast and reference generators)
  - name: "madrasi: double step gives check"
    variant: madrasi
    fen: 8/8/8/k7/8/4K3/3P1P2/4B1b1 w - - 0 1
    perft: {1: 8, 2: 52, 3: 495, 4: 3915}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant on the a-file"
    variant: madrasi
    fen: 3K4/k7/8/8/Pp6/4p3/8/R7 b - a3 0 1
    perft: {1: 8, 2: 114, 3: 778}
    source: legwork only (fast and reference generators)
  - name: "madrasi: double step blocks a check"
    variant: madrasi
    fen: b7/R7/r3P3/Pp6/K7/Q2b1k2/2P5/8 w - b6 0 2
    perft: {1: 4, 2: 57, 3: 917}
    source: legwork only (fast and reference generators)
  - name: "madrasi: promotion along a pin"
    variant: madrasi
    fen: 7q/6P1/6k1/8/8/8/1K6/8 w - - 0 1
    perft: {1: 13, 2: 213, 3: 2150}
    source: legwork only (fast and reference generators)
  - name: "madrasi: legal en passant on the king's rank"
    variant: madrasi
    fen: 8/8/3B4/8/kpPp2Q1/8/8/2K5 b - c3 0 1
    perft: {1: 7, 2: 245, 3: 1080}
    source: legwork only (fast and reference generators)
  - name: "madrasi: promotion takes the checker"
    variant: madrasi
    fen: 8/8/3B4/8/qp4K1/8/2P1p3/1k1R4 b - - 0 1
    perft: {1: 8, 2: 163, 3: 3800}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant off a pin on a file"
    variant: madrasi
    fen: 8/8/r3P2k/Pp6/K7/8/1P6/8 w - b6 0 2
    perft: {1: 4, 2: 50, 3: 336, 4: 4935}
    source: legwork only (fast and reference generators)
  - name: "madrasi: Bishop move along a pin"
    variant: madrasi
    fen: r3k3/8/8/5P2/8/6q1/5B2/R3K2R w KQq - 0 1
    perft: {1: 16, 2: 405}
    source: legwork only (fast and reference generators)
  - name: "madrasi: castling, a friend in Rook's path"
    variant: madrasi
    fen: r3k2r/8/8/8/8/n7/8/RB2K2R w KQkq - 0 1
    perft: {1: 15, 2: 249, 3: 4359}
    source: legwork only (fast and reference generators)
  - name: "madrasi: castling, an enemy on Rook's target"
    variant: madrasi
    fen: r3k3/8/8/8/8/6B1/8/R2qK3 w Qq - 2 2
    perft: {1: 2, 2: 33, 3: 328}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant leaves the king in check"
    variant: madrasi
    fen: 8/7B/3B4/8/1pPp4/8/3P4/1k1K3R b - c3 0 1
    perft: {1: 4, 2: 116, 3: 558}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant exposes the king on a rank"
    variant: madrasi
    fen: 8/4p3/3B4/8/kpP1R3/8/8/2K5 b - c3 0 1
    perft: {1: 7, 2: 160, 3: 805}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant along a pin"
    variant: madrasi
    fen: k3b1q1/2K5/8/3pP3/8/6b1/8/8 w - d6 0 2
    perft: {1: 5, 2: 128, 3: 407}
    source: legwork only (fast and reference generators)
  - name: "madrasi: promotion off a pin on a rank"
    variant: madrasi
    fen: 8/q1P4K/8/b2k4/8/8/8/8 w - - 0 1
    perft: {1: 5, 2: 125, 3: 1012}
    source: legwork only (fast and reference generators)
  - name: "madrasi: double step off a pin on a rank"
    variant: madrasi
    fen: 8/8/r1k1P3/Pp6/8/3b4/rP1K4/8 w - b6 0 2
    perft: {1: 8, 2: 187, 3: 1417}
    source: legwork only (fast and reference generators)
  - name: "madrasi: move out of double check"
    variant: madrasi
    fen: 8/6Q1/1K1r4/Q2n4/2RR4/b1B1P3/3N1bbp/6k1 w - - 1 2
    perft: {1: 4, 2: 103, 3: 4408}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant exposes the king on a file"
    variant: madrasi
    fen: k7/8/r1R1P3/Pp1Q4/K7/3b4/1P6/8 w - b6 0 2
    perft: {1: 4, 2: 49, 3: 1049}
    source: legwork only (fast and reference generators)
  - name: "madrasi: Knight move takes the checker"
    variant: madrasi
    fen: 8/6Q1/8/1NK5/8/b7/n5bp/6k1 w - - 1 2
    perft: {1: 4, 2: 61, 3: 1734}
    source: legwork only (fast and reference generators)
  - name: "madrasi: castling through Bishop's check"
    variant: madrasi
    fen: r3k2r/8/2N5/8/8/8/2b5/R3K2R w KQkq - 0 1
    perft: {1: 13, 2: 200, 3: 2940}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant off a pin on a diagonal"
    variant: madrasi
    fen: 8/8/3B4/8/1pPp4/k7/8/3K4 b - c3 0 1
    perft: {1: 6, 2: 89, 3: 543}
    source: legwork only (fast and reference generators)
  - name: "madrasi: en passant on the h-file"
    variant: madrasi
    fen: 8/8/1p6/7k/6pP/4n3/8/R3K2R b KQ h3 0 1
    perft: {1: 12, 2: 196, 3: 2199}
    source: legwork only (fast and reference generators)
  - name: "madrasi: king takes a castling Rook"
    variant: madrasi
    fen: 7R/8/8/8/8/8/1k6/R3K3 b Q - 1 1
    perft: {1: 4, 2: 105, 3: 472}
    source: legwork only (fast and reference generators)
  - name: "madrasi: Rook moves and returns"
    variant: madrasi
    fen: 8/8/8/8/8/2k5/8/4K2R w K - 0 1
    perft: {1: 14, 2: 92, 3: 1564, 4: 9950, 5: 180373}
    source: legwork only (fast and reference generators)
  - name: "madrasi: castling after a spare Rook moves"
    variant: madrasi
    fen: 8/3k4/8/8/8/8/7R/4K2R w K - 1 2
    perft: {1: 21, 2: 152, 3: 3880}
    source: legwork only (fast and reference generators)
  - name: "madrasi: castling after a check is over"
    variant: madrasi
    fen: r3k2R/1r6/8/8/8/8/8/4K3 b q - 1 1
    perft: {1: 4, 2: 20, 3: 305, 4: 1888}
    source: legwork only (fast and reference generators)
  - name: "patrol: Bishop move along a pin"
    variant: patrol
    fen: 2K5/2b1r3/3RNk2/2b1qbP1/5R2/p6B/4P3/8 b - - 2 2
    perft: {1: 6, 2: 117, 3: 4585}
    source: legwork only (fast and reference generators)
  - name: "patrol: King capture out of double check"
    variant: patrol
    fen: 2K5/3pr3/3R1k2/2b1qQPq/8/p6B/4P3/8 b - - 0 2
    perft: {1: 3, 2: 80, 3: 3300}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant off a pin on a rank"
    variant: patrol
    fen: 3k4/3q4/8/pP3r2/qKB5/QN6/8/8 w - a6 0 2
    perft: {1: 5, 2: 179, 3: 4024}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant stops one of two checks"
    variant: patrol
    fen: 3b4/3k4/8/3Pp3/3r3K/8/8/8 w - e6 0 2
    perft: {1: 3, 2: 78, 3: 363}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant on the h-file"
    variant: patrol
    fen: 8/8/8/6Pp/6Kk/8/8/8 w - h6 0 2
    perft: {1: 6, 2: 17, 3: 111, 4: 743}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant along a pin"
    variant: patrol
    fen: 3k4/3q4/8/pP3r2/1KB5/QN6/8/8 w - a6 0 2
    perft: {1: 23, 2: 775}
    source: legwork only (fast and reference generators)
  - name: "patrol: double step blocks a check"
    variant: patrol
    fen: 2K5/3pr3/2R2k2/2b1qbPq/8/p4Q1B/4P3/8 b - - 2 2
    perft: {1: 12, 2: 303}
    source: legwork only (fast and reference generators)
  - name: "patrol: double step off a pin on a rank"
    variant: patrol
    fen: q3k1Q1/5p2/4B3/r1PpK3/1N1Q2P1/8/1P2R3/8 b - - 1 2
    perft: {1: 19, 2: 826}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant keeps the king shielded"
    variant: patrol
    fen: rq2k2r/8/8/PpP5/1K6/8/8/8 w kq b6 0 2
    perft: {1: 7, 2: 209, 3: 1562}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling through Rook's check"
    variant: patrol
    fen: r3k2r/8/8/B7/R4R2/8/8/4K3 b kq - 1 1
    perft: {1: 16, 2: 494}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant exposes the king on a rank"
    variant: patrol
    fen: q3k3/8/4B3/r1Pp2K1/3Q2P1/3N4/1P2R3/8 w - d6 0 2
    perft: {1: 44, 2: 817}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling, an enemy in Rook's path"
    variant: patrol
    fen: rR2k2r/8/2N5/8/8/8/8/4K2R b Kkq - 0 1
    perft: {1: 3, 2: 104, 3: 2406}
    source: legwork only (fast and reference generators)
  - name: "patrol: Knight move along a pin"
    variant: patrol
    fen: 4r3/K7/3R1k2/5b2/3N4/p3q2B/4P3/8 w - - 1 2
    perft: {1: 14, 2: 495}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling through Knight's check"
    variant: patrol
    fen: r2nk2r/P3P3/8/2Q5/8/8/7n/R3K2R w KQkq - 1 2
    perft: {1: 41, 2: 788}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant blocks a check"
    variant: patrol
    fen: 1Q6/3q4/1R6/pP3r2/KkB5/1N6/8/8 w - a6 0 2
    perft: {1: 2, 2: 39, 3: 1169}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant off a pin on a file"
    variant: patrol
    fen: r3k2r/4r3/8/3pP3/8/8/8/4K2R w Kkq d6 0 2
    perft: {1: 15, 2: 485}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling next to the enemy's king"
    variant: patrol
    fen: 8/1r6/8/8/8/8/1R4k1/4K2R w K - 1 2
    perft: {1: 25, 2: 363}
    source: legwork only (fast and reference generators)
  - name: "patrol: double step off a pin on a diagonal"
    variant: patrol
    fen: q5Q1/5p1k/4B3/2PpK3/1NNQ2P1/8/1P2R3/8 b - - 1 2
    perft: {1: 19, 2: 968}
    source: legwork only (fast and reference generators)
  - name: "patrol: double step off a pin on a file"
    variant: patrol
    fen: q5Q1/5pk1/4B3/2PpK3/1N1Q2P1/8/1P2R3/8 b - - 1 2
    perft: {1: 20, 2: 903}
    source: legwork only (fast and reference generators)
  - name: "patrol: double step stops one of two checks"
    variant: patrol
    fen: q5Q1/5p2/4B1B1/r1PpK3/3Q1NP1/8/1Pk1R3/8 b - - 1 2
    perft: {1: 2, 2: 104, 3: 1910}
    source: legwork only (fast and reference generators)
  - name: "patrol: promotion off a pin on a bent line"
    variant: patrol
    fen: 3rk2r/3P4/8/8/8/3n4/8/R3K2R w KQk - 1 2
    perft: {1: 25, 2: 534}
    source: legwork only (fast and reference generators)
  - name: "patrol: legal en passant on the king's rank"
    variant: patrol
    fen: q2k4/8/8/r1PpP1K1/3Q2P1/3N4/1P6/8 w - d6 0 2
    perft: {1: 27, 2: 528}
    source: legwork only (fast and reference generators)
  - name: "patrol: en passant off a pin on a diagonal"
    variant: patrol
    fen: 3k4/3q4/8/pP3r2/K7/1N6/8/8 w - a6 0 2
    perft: {1: 8, 2: 277, 3: 2351}
    source: legwork only (fast and reference generators)
  - name: "patrol: Rook move takes the checker"
    variant: patrol
    fen: 2K5/4r3/4Rk2/2b2b2/3N4/p6B/4P3/8 b - - 2 2
    perft: {1: 5, 2: 75, 3: 2119}
    source: legwork only (fast and reference generators)
  - name: "patrol: capture of a castling Rook"
    variant: patrol
    fen: b6k/8/8/8/8/8/6p1/R3K2R b KQ - 0 1
    perft: {1: 16, 2: 301}
    source: legwork only (fast and reference generators)
  - name: "patrol: Rook moves and returns"
    variant: patrol
    fen: 2k5/8/8/8/8/8/8/R3K3 w Q - 1 2
    perft: {1: 16, 2: 76, 3: 1347, 4: 8944, 5: 165483}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling after one Rook moves"
    variant: patrol
    fen: 8/8/8/8/8/8/7k/R3K2R w KQ - 0 1
    perft: {1: 19, 2: 66, 3: 1682}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling after a spare Rook moves"
    variant: patrol
    fen: 8/8/8/8/8/8/1R4k1/4K2R w K - 1 2
    perft: {1: 27, 2: 153, 3: 4204}
    source: legwork only (fast and reference generators)
  - name: "patrol: castling after a check is over"
    variant: patrol
    fen: rq2k2Q/8/8/8/8/8/8/4K2R b Kq - 1 1
    perft: {1: 4, 2: 121, 3: 3527}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: promotion off a pin on a rank"
    variant: knightrelay
    fen: 3r4/2r1PK2/k1n3Q1/8/8/8/8/8 w - - 1 2
    perft: {1: 2, 2: 60, 3: 1388}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: double step along a pin"
    variant: knightrelay
    fen: 5k2/K4pr1/4B3/8/1q6/8/5R1p/8 b - - 0 1
    perft: {1: 39, 2: 738}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: Queen move along a pin"
    variant: knightrelay
    fen: 4k2r/7P/4q3/3b4/8/4R3/8/R3K3 b Qk - 0 1
    perft: {1: 22, 2: 421}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: King move into check by a pinned piece"
    variant: knightrelay
    fen: 2K5/8/2R5/2q4k/8/8/8/8 b - - 0 1
    perft: {1: 25, 2: 305}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: King capture along the line of a check"
    variant: knightrelay
    fen: 8/1R3N2/3K4/2P5/1n6/Q1p5/Pk6/8 b - - 1 1
    perft: {1: 4, 2: 107, 3: 680}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: move stops one of two checks"
    variant: knightrelay
    fen: k7/q3K3/6q1/B2p4/8/4n3/8/8 w - - 0 2
    perft: {1: 2, 2: 106, 3: 599}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: promotion off a pin on a file"
    variant: knightrelay
    fen: 3rq3/2r1P3/k1n3Q1/8/4K3/8/8/8 w - - 1 2
    perft: {1: 21, 2: 695}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: King capture out of double check"
    variant: knightrelay
    fen: k7/q3K3/4p3/3p4/3b4/4n3/5P2/6Q1 w - - 0 2
    perft: {1: 5, 2: 209, 3: 3228}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: promotion blocks a check"
    variant: knightrelay
    fen: 3r1K2/2r1P3/k1nn4/8/8/8/8/8 w - - 1 2
    perft: {1: 9, 2: 286, 3: 1423}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: promotion along a pin"
    variant: knightrelay
    fen: 1q6/1RP5/3K3N/Q1P5/1n6/2p5/1k6/8 w - - 2 2
    perft: {1: 28, 2: 346}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: move off a pin while in check"
    variant: knightrelay
    fen: 8/1RP5/3K1q1N/Q1PB4/1npr4/2pn4/1k6/8 w - - 2 2
    perft: {1: 1, 2: 35, 3: 698}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: king takes a castling Rook"
    variant: knightrelay
    fen: 8/8/8/2n1P3/8/8/1k6/R3K3 b Q - 0 1
    perft: {1: 12, 2: 172, 3: 1669}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: Rook moves and returns"
    variant: knightrelay
    fen: 3k4/8/8/8/8/8/8/R3K3 w Q - 1 2
    perft: {1: 16, 2: 71, 3: 1286, 4: 7418, 5: 141077}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: castling after one Rook is taken"
    variant: knightrelay
    fen: r3k3/8/8/8/8/8/8/R1n1K2R b KQq - 0 1
    perft: {1: 20, 2: 428}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: castling after a spare Rook moves"
    variant: knightrelay
    fen: 8/2k5/8/8/7R/8/8/R3K3 w Q - 0 1
    perft: {1: 30, 2: 205, 3: 6284}
    source: legwork only (fast and reference generators)
  - name: "knightrelay: castling after a check is over"
    variant: knightrelay
    fen: r3k2R/8/3b4/8/8/8/8/4K3 b q - 1 1
    perft: {1: 4, 2: 71, 3: 1688}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant gives check"
    variant: circe
    fen: 8/8/7K/8/5pP1/5B2/3q1k1Q/8 b - g3 0 1
    perft: {1: 5, 2: 106, 3: 1687}
    source: legwork only (fast and reference generators)
  - name: "circe: double step gives check"
    variant: circe
    fen: 7b/6p1/8/8/3K4/k7/8/8 b - - 0 1
    perft: {1: 7, 2: 46, 3: 418, 4: 2617}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant off a pin while in check"
    variant: circe
    fen: 5k2/1r1q4/2b5/pP6/1K6/2N5/8/8 w - a6 0 2
    perft: {1: 6, 2: 208, 3: 2100}
    source: legwork only (fast and reference generators)
  - name: "circe: legal en passant on the king's rank"
    variant: circe
    fen: 8/8/3B4/3K4/k2pPp1R/2qR4/8/8 b - e3 0 1
    perft: {1: 22, 2: 545}
    source: legwork only (fast and reference generators)
  - name: "circe: double step off a pin on a rank"
    variant: circe
    fen: 8/8/8/8/2k5/8/K4P1q/8 w - - 0 1
    perft: {1: 4, 2: 92, 3: 482}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant takes the checker"
    variant: circe
    fen: 5k2/8/8/pP6/1K6/2N5/8/8 w - a6 0 2
    perft: {1: 7, 2: 40, 3: 505, 4: 3600}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant off a pin on a diagonal"
    variant: circe
    fen: 5k2/3q4/2b5/pP6/K7/2N5/8/8 w - a6 0 2
    perft: {1: 10, 2: 314, 3: 2873}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant keeps the king shielded"
    variant: circe
    fen: K4k2/8/8/pP6/r7/8/8/8 w - a6 0 2
    perft: {1: 5, 2: 77, 3: 420}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant along a pin"
    variant: circe
    fen: 8/1K6/4P3/P1pP2k1/P7/5q2/8/8 w - c6 0 2
    perft: {1: 11, 2: 341, 3: 2826}
    source: legwork only (fast and reference generators)
  - name: "circe: move off a pin while in check"
    variant: circe
    fen: r3k2r/8/1B6/8/1qN5/4q3/4R3/R3Kn1R w KQkq - 1 2
    perft: {1: 3, 2: 145, 3: 4573}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant exposes the king on a rank"
    variant: circe
    fen: 8/8/3Bq3/4p3/k3Pp1R/3R4/8/3K4 b - e3 0 1
    perft: {1: 20, 2: 557}
    source: legwork only (fast and reference generators)
  - name: "circe: en passant on the h-file"
    variant: circe
    fen: 8/K7/7k/8/6pP/8/8/8 b - h3 0 1
    perft: {1: 6, 2: 34, 3: 211, 4: 1373}
    source: legwork only (fast and reference generators)
  - name: "circe: Bishop move along a pin"
    variant: circe
    fen: 4k3/5b2/8/7B/2r5/1K6/8/8 b - - 2 2
    perft: {1: 20, 2: 121, 3: 2384}
    source: legwork only (fast and reference generators)
  - name: "circe: promotion takes a castling Rook"
    variant: circe
    fen: 4k2r/6P1/8/8/8/1nB5/8/4K2R w Kk - 0 1
    perft: {1: 30, 2: 445}
    source: legwork only (fast and reference generators)
  - name: "circe: Rook moves and returns"
    variant: circe
    fen: 4k2r/2K5/8/8/8/8/8/8 b k - 1 1
    perft: {1: 13, 2: 71, 3: 1190, 4: 6539, 5: 118469}
    source: legwork only (fast and reference generators)
  - name: "circe: castling after a check is over"
    variant: circe
    fen: r3k2R/8/8/4b3/8/8/8/4K3 b q - 1 1
    perft: {1: 4, 2: 72, 3: 1911}
    source: legwork only (fast and reference generators)
  - name: "anticirce: legal en passant on the king's rank"
    variant: anticirce
    fen: 8/8/2q5/3q4/k1PPp2Q/8/6K1/8 b - d3 0 1
    perft: {1: 37, 2: 817}
    source: legwork only (fast and reference generators)
  - name: "anticirce: promotion stops one of two checks"
    variant: anticirce
    fen: r3k3/1P4Q1/8/3p4/8/8/6p1/R1r1K2r w Qq - 1 2
    perft: {1: 5, 2: 164}
    source: legwork only (fast and reference generators)
  - name: "anticirce: promotion off a pin on a rank"
    variant: anticirce
    fen: qQnQrnk1/1P1q1r2/2p1B3/1K3r2/8/8/6b1/8 w - - 1 2
    perft: {1: 31, 2: 1329}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant keeps the king shielded"
    variant: anticirce
    fen: 4R3/8/8/2K5/3pPp2/8/3N4/4k3 b - e3 0 1
    perft: {1: 7, 2: 160, 3: 952}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant exposes the king on a file"
    variant: anticirce
    fen: r3k3/7P/8/pP4R1/K7/8/8/8 w q a6 0 2
    perft: {1: 20, 2: 186, 3: 3998}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant off a pin on a diagonal"
    variant: anticirce
    fen: 8/8/7K/3q1k2/3Pp3/8/2B5/8 b - d3 0 1
    perft: {1: 21, 2: 172, 3: 3997}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant on the a-file"
    variant: anticirce
    fen: r3k3/8/8/pP6/8/3R4/8/R3K3 w Qq a6 0 2
    perft: {1: 29, 2: 303}
    source: legwork only (fast and reference generators)
  - name: "anticirce: castling, an enemy in Rook's path"
    variant: anticirce
    fen: 4k2r/8/8/8/8/6R1/8/Rq2K3 w Qk - 0 2
    perft: {1: 4, 2: 120, 3: 2682}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant on the h-file"
    variant: anticirce
    fen: K6k/8/8/6Pp/6pP/8/8/5n2 b - h3 0 1
    perft: {1: 9, 2: 36, 3: 312, 4: 1947}
    source: legwork only (fast and reference generators)
  - name: "anticirce: Knight move along a pin"
    variant: anticirce
    fen: 8/4N3/3k4/5p2/4K3/8/8/8 w - - 0 1
    perft: {1: 7, 2: 43, 3: 485, 4: 3174}
    source: legwork only (fast and reference generators)
  - name: "anticirce: double step discovers a check"
    variant: anticirce
    fen: 8/4p3/8/3p4/4K1p1/8/k7/8 b - - 0 1
    perft: {1: 9, 2: 61, 3: 531, 4: 3211}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant exposes the king on a rank"
    variant: anticirce
    fen: 8/8/7K/3q4/1R1Ppk2/8/8/3Q4 b - d3 0 1
    perft: {1: 24, 2: 558}
    source: legwork only (fast and reference generators)
  - name: "anticirce: castling Rook crosses an attack"
    variant: anticirce
    fen: r3k2r/1q6/8/8/8/4N3/5P2/R3K3 w Qkq - 0 1
    perft: {1: 25, 2: 1136}
    source: legwork only (fast and reference generators)
  - name: "anticirce: King capture out of double check"
    variant: anticirce
    fen: 8/2K5/5p2/8/3k4/1NPP4/8/2q5 b - - 1 2
    perft: {1: 5, 2: 64, 3: 1186}
    source: legwork only (fast and reference generators)
  - name: "anticirce: castling, a friend on king's target"
    variant: anticirce
    fen: r3k2r/1q2P3/8/8/8/4N2B/5P2/R1N1K3 w Qkq - 0 1
    perft: {1: 33, 2: 1143}
    source: legwork only (fast and reference generators)
  - name: "anticirce: King capture into check by a pinned piece"
    variant: anticirce
    fen: 2nQ1nkB/1P3r2/2p5/3q1r2/8/8/3Kr1b1/5b2 b - - 2 2
    perft: {1: 47, 2: 826}
    source: legwork only (fast and reference generators)
  - name: "anticirce: castling through Queen's check"
    variant: anticirce
    fen: r3k2r/8/8/8/3pP2Q/3B4/2B5/R3K2R b KQkq e3 0 1
    perft: {1: 20, 2: 853}
    source: legwork only (fast and reference generators)
  - name: "anticirce: double step off a pin on a diagonal"
    variant: anticirce
    fen: r3k2r/1q6/5N2/8/7q/4N2B/5P2/RR2K3 w Qkq - 0 1
    perft: {1: 41, 2: 1770}
    source: legwork only (fast and reference generators)
  - name: "anticirce: promotion off a pin on a file"
    variant: anticirce
    fen: qQnQrnk1/1P1q1r2/2p1B3/1K6/8/8/1r6/8 w - - 1 2
    perft: {1: 33, 2: 1314}
    source: legwork only (fast and reference generators)
  - name: "anticirce: promotion along a pin"
    variant: anticirce
    fen: 8/K2P1q2/8/1k6/8/8/8/8 w - - 0 1
    perft: {1: 7, 2: 190, 3: 1687}
    source: legwork only (fast and reference generators)
  - name: "anticirce: double step along a pin"
    variant: anticirce
    fen: 5R2/2B2p2/3B4/8/3p2K1/3b2Q1/8/5k2 b - - 1 1
    perft: {1: 13, 2: 404, 3: 4118}
    source: legwork only (fast and reference generators)
  - name: "anticirce: en passant leaves the king in check"
    variant: anticirce
    fen: 5N2/3Q2b1/6pK/3q4/1B1Pp3/8/8/4k3 b - d3 0 1
    perft: {1: 4, 2: 106, 3: 2749}
    source: legwork only (fast and reference generators)
  - name: "anticirce: move off a pin on a bent line"
    variant: anticirce
    fen: 8/K7/8/2k5/4P3/1N6/8/6b1 b - - 0 1
    perft: {1: 6, 2: 39, 3: 422, 4: 3666}
    source: legwork only (fast and reference generators)
  - name: "anticirce: promotion takes a castling Rook"
    variant: anticirce
    fen: 4k2r/8/8/8/8/6R1/1p6/R3K3 b Qk - 0 1
    perft: {1: 21, 2: 513}
    source: legwork only (fast and reference generators)
  - name: "anticirce: king takes a castling Rook"
    variant: anticirce
    fen: 8/8/8/2B5/5p1N/8/4PNQ1/R3K1kR b KQ - 1 1
    perft: {1: 3, 2: 143, 3: 564}
    source: legwork only (fast and reference generators)
  - name: "anticirce: Rook moves and returns"
    variant: anticirce
    fen: r3k3/8/8/8/8/8/8/5K2 b q - 0 1
    perft: {1: 16, 2: 75, 3: 1345, 4: 8007, 5: 151954}
    source: legwork only (fast and reference generators)
  - name: "andernach: double step discovers a check"
    variant: andernach
    fen: 8/1r6/P1p5/K2Pp2r/1B3N2/8/3P1N2/B3k3 w - e6 0 2
    perft: {1: 30, 2: 667}
    source: legwork only (fast and reference generators)
  - name: "andernach: legal en passant on the king's rank"
    variant: andernach
    fen: 8/8/5q2/1R2q3/k1pRPp1R/8/8/5K2 b - e3 0 1
    perft: {1: 33, 2: 1074}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant off a pin while in check"
    variant: andernach
    fen: 8/8/8/bk6/1pPp4/6b1/1R1K4/B7 b - c3 0 1
    perft: {1: 7, 2: 76, 3: 1331}
    source: legwork only (fast and reference generators)
  - name: "andernach: double step stops one of two checks"
    variant: andernach
    fen: 8/8/1kn5/4K3/8/2b1P3/3P4/8 w - - 1 2
    perft: {1: 6, 2: 147, 3: 1206}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant along a pin"
    variant: andernach
    fen: 7k/8/8/b7/1pPp4/6b1/3K4/B7 b - c3 0 1
    perft: {1: 18, 2: 153, 3: 2663}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant on the a-file"
    variant: andernach
    fen: 5k2/8/1B6/pP6/2pb1K2/3b4/8/8 w - a6 0 2
    perft: {1: 11, 2: 284, 3: 2904}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant off a pin on a diagonal"
    variant: andernach
    fen: 8/2k5/8/K7/4Pp2/8/7B/8 b - e3 0 1
    perft: {1: 7, 2: 59, 3: 447, 4: 4012}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant keeps the king shielded"
    variant: andernach
    fen: 8/4QK2/3Q4/8/3pP3/8/8/4k3 b - e3 0 1
    perft: {1: 7, 2: 285, 3: 1883}
    source: legwork only (fast and reference generators)
  - name: "andernach: King capture into check by a pinned piece"
    variant: andernach
    fen: 8/7r/7B/8/7K/2P5/3k4/2R5 b - - 1 1
    perft: {1: 3, 2: 52, 3: 424}
    source: legwork only (fast and reference generators)
  - name: "andernach: double step along a pin"
    variant: andernach
    fen: r3k2r/4p3/8/1P6/4R3/8/8/R3K3 b Qkq - 0 1
    perft: {1: 27, 2: 691}
    source: legwork only (fast and reference generators)
  - name: "andernach: move off a pin while in check"
    variant: andernach
    fen: r3k3/8/8/q4r2/7b/8/5R2/R3K2R w KQq - 1 2
    perft: {1: 4, 2: 177, 3: 3638}
    source: legwork only (fast and reference generators)
  - name: "andernach: King capture out of double check"
    variant: andernach
    fen: 3N4/8/1knnR3/4K3/8/2b5/8/8 w - - 1 2
    perft: {1: 3, 2: 88, 3: 1363}
    source: legwork only (fast and reference generators)
  - name: "andernach: castling, a friend in Rook's path"
    variant: andernach
    fen: rb2k2r/8/8/8/8/7q/8/4K2R b Kkq - 0 1
    perft: {1: 46, 2: 384}
    source: legwork only (fast and reference generators)
  - name: "andernach: promotion discovers a check"
    variant: andernach
    fen: 4N3/8/7N/5pp1/4pPp1/6rk/Kp2q3/8 b - f3 0 1
    perft: {1: 33, 2: 284}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant exposes the king on a diagonal"
    variant: andernach
    fen: 8/8/8/8/3kPpRp/K7/8/8 b - e3 0 1
    perft: {1: 9, 2: 127, 3: 1126}
    source: legwork only (fast and reference generators)
  - name: "andernach: Queen move takes the checker"
    variant: andernach
    fen: 4K3/2k5/4N2P/3p4/5p2/7q/8/8 b - - 1 1
    perft: {1: 7, 2: 103, 3: 2035}
    source: legwork only (fast and reference generators)
  - name: "andernach: double step blocks a check"
    variant: andernach
    fen: 8/8/1k6/4K3/8/2b1P3/2nP4/8 w - - 1 2
    perft: {1: 8, 2: 172, 3: 1531}
    source: legwork only (fast and reference generators)
  - name: "andernach: move off a pin on a bent line"
    variant: andernach
    fen: 4R3/1P6/3Q2r1/3Pp1q1/3k1Nn1/3r2B1/5N2/2K5 w - e6 0 2
    perft: {1: 41, 2: 1202}
    source: legwork only (fast and reference generators)
  - name: "andernach: Queen move along a pin"
    variant: andernach
    fen: 8/8/8/8/k5K1/6Q1/P7/6q1 w - - 0 2
    perft: {1: 9, 2: 171, 3: 3465}
    source: legwork only (fast and reference generators)
  - name: "andernach: promotion on the h-file"
    variant: andernach
    fen: r3k3/8/5B2/8/3P4/8/5np1/R3K2R b KQq - 0 1
    perft: {1: 27, 2: 694}
    source: legwork only (fast and reference generators)
  - name: "andernach: en passant leaves the king in check"
    variant: andernach
    fen: 8/1r4K1/P7/3Pp3/5N2/6B1/5N2/4k3 w - e6 0 2
    perft: {1: 7, 2: 114, 3: 2167}
    source: legwork only (fast and reference generators)
  - name: "andernach: castling after a check is over"
    variant: andernach
    fen: 4k2r/8/q7/4R3/2Q5/8/4K3/8 b k - 1 1
    perft: {1: 4, 2: 97, 3: 2156}
    source: legwork only (fast and reference generators)
  - name: "benedict: castling after one Rook moves"
    variant: benedict
    fen: 8/5k2/8/8/8/8/8/R3K2R w KQ - 0 1
    perft: {1: 26, 2: 176, 3: 4900}
    source: legwork only (fast and reference generators)
  - name: "benedict: castling after a spare Rook moves"
    variant: benedict
    fen: 4k2r/8/8/8/8/8/1r6/4K3 b k - 0 1
    perft: {1: 29, 2: 128, 3: 3525}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion along a pin"
    variant: alice
    fen: 4q3/3r1P2/6K1/8/8/8/8/8|8/8/4k3/8/8/8/8/8 w - - 0 1
    perft: {1: 9, 2: 198, 3: 1753}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion gives an enemy a screen"
    variant: alice
    fen: 2b4B/1P6/8/8/B7/8/5r2/4K2R|8/q7/P7/8/8/2P5/3np3/1k3RR1 b K - 1 1
    perft: {1: 1, 2: 45, 3: 1728}
    source: legwork only (fast and reference generators)
  - name: "alice: en passant discovers a check"
    variant: alice
    fen: 8/8/8/4K3/n7/8/8/8|1k6/8/8/pP6/8/7P/1Q6/8 w - a6 0 2
    perft: {1: 29, 2: 223}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion stops one of two checks"
    variant: alice
    fen: 2b4B/1P2n3/8/8/8/1B4n1/6p1/4K2R|8/8/P7/8/1R6/8/4p3/1k4R1 b K - 0 1
    perft: {1: 0}
    source: legwork only (fast and reference generators)
  - name: "alice: King capture out of double check"
    variant: alice
    fen: rq2k3/8/2n5/1K6/8/3q4/4b2b/8|8/8/8/8/2n5/8/8/8 w q - 0 2
    perft: {1: 2, 2: 142, 3: 79}
    source: legwork only (fast and reference generators)
  - name: "alice: castling through Knight's check"
    variant: alice
    fen: r3k2r/8/4N3/8/p7/8/3P4/R3K2R|8/8/8/8/1P6/8/8/8 b KQkq - 0 1
    perft: {1: 19, 2: 585}
    source: legwork only (fast and reference generators)
  - name: "alice: castling through Pawn's check"
    variant: alice
    fen: 4k2r/8/8/8/5n2/8/4p2p/R3K2R|8/8/8/8/8/6p1/8/8 w KQk - 0 1
    perft: {1: 14, 2: 299}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion discovers a check"
    variant: alice
    fen: rQb1k3/1P6/8/8/8/8/1p6/4K2R|8/8/P7/8/8/8/4p3/3B4 w Kq - 0 1
    perft: {1: 34, 2: 581}
    source: legwork only (fast and reference generators)
  - name: "alice: move off a pin while in check"
    variant: alice
    fen: 8/8/8/8/1q6/2N5/8/Rq2K3|6k1/8/8/8/8/8/8/8 w Q - 0 2
    perft: {1: 4, 2: 148, 3: 2286}
    source: legwork only (fast and reference generators)
  - name: "alice: King capture into check by a pinned piece"
    variant: alice
    fen: 8/8/6k1/8/6r1/8/6R1/8|8/8/8/3q2PK/P6n/4b3/8/8 w - - 0 1
    perft: {1: 11, 2: 536}
    source: legwork only (fast and reference generators)
  - name: "alice: en passant blocks a check"
    variant: alice
    fen: K7/8/1k6/8/8/q7/8/8|8/8/8/pP6/8/7P/8/8 w - a6 0 2
    perft: {1: 2, 2: 45, 3: 116, 4: 2845}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion takes the checker"
    variant: alice
    fen: 2b4B/1P6/8/8/B7/8/5r2/4K2R|8/q7/P7/8/8/2P5/3np3/1k3R2 b K - 1 1
    perft: {1: 6, 2: 134, 3: 4700}
    source: legwork only (fast and reference generators)
  - name: "alice: double step that destroys its own king"
    variant: alice
    fen: R7/1p6/8/n7/8/8/8/8|8/8/8/1k6/8/8/1K6/8 b - - 0 1
    perft: {1: 10, 2: 164, 3: 1631}
    source: legwork only (fast and reference generators)
  - name: "alice: double step off a pin on a rank"
    variant: alice
    fen: 8/8/8/8/8/2B5/rP1K4/8|8/8/8/8/8/1k6/8/8 w - - 0 1
    perft: {1: 13, 2: 137, 3: 2038}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion off a pin on a rank"
    variant: alice
    fen: 4q3/3r1P1K/2k5/8/8/8/b7/8|8/8/8/8/8/8/8/8 w - - 0 1
    perft: {1: 3, 2: 120, 3: 1134}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion off a pin on a file"
    variant: alice
    fen: 4qq2/3r1P2/2k5/8/8/8/b7/5K1b|8/8/8/8/8/8/8/8 w - - 0 1
    perft: {1: 2, 2: 102, 3: 598}
    source: legwork only (fast and reference generators)
  - name: "alice: Queen move along a pin"
    variant: alice
    fen: 8/8/6P1/2n4P/4Q3/KQr5/8/8|8/3P4/8/Pp1p4/8/8/7k/8 w - b6 0 2
    perft: {1: 36, 2: 630}
    source: legwork only (fast and reference generators)
  - name: "alice: en passant leaves the king in check"
    variant: alice
    fen: 8/K5r1/6P1/2n4P/4Q3/8/8/8|8/3P4/8/Pp1p4/8/8/7k/8 w - b6 0 2
    perft: {1: 3, 2: 60, 3: 1594}
    source: legwork only (fast and reference generators)
  - name: "alice: promotion takes a castling Rook"
    variant: alice
    fen: 4k2r/8/1P5R/8/8/8/1p6/R3K3|8/8/8/8/8/8/8/8 b Qk - 0 1
    perft: {1: 18, 2: 436}
    source: legwork only (fast and reference generators)
  - name: "alice: Rook moves and returns"
    variant: alice
    fen: 4k2r/8/8/8/8/8/8/8|8/8/8/8/8/K7/8/8 b k - 0 1
    perft: {1: 15, 2: 70, 3: 1335, 4: 7887, 5: 147513}
    source: legwork only (fast and reference generators)
  - name: "alice: castling after one Rook moves"
    variant: alice
    fen: r3k2r/8/8/8/8/8/8/8|8/8/8/8/8/8/2K5/8 b kq - 1 1
    perft: {1: 26, 2: 181, 3: 5325}
    source: legwork only (fast and reference generators)
  - name: "alice: castling after a check is over"
    variant: alice
    fen: 8/8/8/8/8/2N5/8/Rr2K3|6k1/8/8/8/8/8/8/8 w Q - 0 2
    perft: {1: 5, 2: 67, 3: 1479}
    source: legwork only (fast and reference generators)
