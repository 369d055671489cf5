# Faults that real move generators have had. Each group opens with a position for the bug report
# that it names, and goes on with the same fault for the other colour, or another piece or game.
format: 1
variants:
  overlap:
    extends: chess
    pieces:
      h: {name: Leaping Short Rook, betza: DR3, duplicates: merge}
  twinpawns:
    extends: chess
    pieces:
      s: {as: p, name: Twin Pawn}
  atomicfrc: {extends: atomic, chess960: true}
  sixcastle:
    extends: raazuvaa
    board: 6x6
    start: r2k1r/pppppp/6/6/PPPPPP/R2K1R w KQkq - 0 1
    castling: {king: k, partners: r, kingside: e, queenside: b}
cases:
  # Stockfish#6290.
  # The right is dropped with a warning. Kept, it gives a phantom castling.
  - name: stale castling right of a king that has moved
    variant: chess
    fen: 6k1/5ppp/8/8/8/8/5PPP/5K1R w K - 0 1
    perft: [10, 80, 873]
    source: python-chess; Stockfish 15.1 once the stale right is removed
  - name: stale castling right without a rook
    variant: capablanca
    fen: 5k3r/10/10/10/10/10/10/5K4 b q - 0 1
    perft: [15, 68, 1332, 7938]
    source: Fairy-Stockfish c19b5f6, given the position without the stale right
  # Fairy-Stockfish#642
  - name: one square by two rules is one move
    variant: overlap
    fen: k7/1h6/8/8/3H4/8/8/7K w - - 0 1
    perft: [15, 148, 2103]
    source: depth 1 by rule (12 + 3 king moves); Fairy-Stockfish c19b5f6
  - name: one square by two rules is one move, colours reversed
    variant: overlap
    fen: 7k/8/8/3h4/8/8/1H6/K7 b - - 0 1
    perft: [15, 148, 2103]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: check by two rules is one check
    variant: overlap
    fen: 4k3/8/4H3/8/1b6/8/r7/7K b - - 0 1
    perft: [4, 48, 1130, 12204]
    source: Fairy-Stockfish c19b5f6 with its own definition
  # Fairy-Stockfish#680
  - name: a custom pawn takes a standard one en passant
    variant: twinpawns
    fen: 4k3/2p5/8/1S6/3s4/8/4P3/4K3 w - - 0 1
    perft: [7, 59, 459, 4074]
    source: Fairy-Stockfish c19b5f6; Stockfish 15.1 with s replaced by p
  - name: a custom pawn takes a standard one en passant, colours reversed
    variant: twinpawns
    fen: 4k3/4p3/8/3S4/1s6/8/2P5/4K3 b - - 0 1
    perft: [7, 59, 459, 4074]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: a standard pawn takes a custom one en passant
    variant: twinpawns
    fen: 4k3/2s5/8/1P6/3p4/8/4S3/4K3 w - - 0 1
    perft: [7, 59, 459, 4074, 33840]
    source: Fairy-Stockfish c19b5f6 with its own definition
  # pychess-variants#621, Fairy-Stockfish#351
  - name: a cannon's screen steps aside with a capture
    variant: shako
    fen: 10/5c2k1/10/10/4p5/5P4/10/10/5K4/10 w - - 0 1
    perft: [7, 148, 1068]
    source: depth 1 by rule; Fairy-Stockfish c19b5f6 and 11.1
  - name: a cannon's screen steps aside with a capture, colours reversed
    variant: shako
    fen: 10/5k4/10/10/5p4/4P5/10/10/5C2K1/10 b - - 0 1
    perft: [7, 148, 1068]
    source: Fairy-Stockfish c19b5f6
  - name: a cannon's screen steps aside in xiangqi
    variant: xiangqi
    fen: 3k5/9/4c4/9/9/4R4/9/9/9/4K4 w - - 0 1
    perft: [10, 143, 2624, 39158]
    source: Fairy-Stockfish c19b5f6
  - name: a grasshopper's hurdle steps aside
    variant: grasshopper
    fen: k3g3/8/8/8/8/8/4N3/4K3 w - - 0 1
    perft: [10, 34, 353, 2207, 26054]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish#105
  - name: pins by a horse's leg and by a cannon
    variant: xiangqi
    fen: 5k3/9/4c4/9/9/4N4/9/3nB4/3R5/4K4 w - - 0 1
    perft: [3, 53, 925, 17395]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: pins by a horse's leg and by a cannon, colours reversed
    variant: xiangqi
    fen: 4k4/3r5/3Nb4/9/4n4/9/9/4C4/9/5K3 b - - 0 1
    perft: [3, 53, 925, 17395]
    source: Fairy-Stockfish c19b5f6
  - name: pin by an elephant's path
    variant: janggi
    fen: 9/5k3/9/9/9/2b6/9/3R5/4K4/9 w - - 0 1
    perft: [7, 53, 961, 7702]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish#887
  - name: castling out of check with the king already on its square
    variant: atomicfrc
    fen: R5kr/5pp1/8/8/8/8/8/K7 b h - 0 1
    perft: [1, 16, 177, 2615]
    source: Fairy-Stockfish c19b5f6; python-chess
  - name: castling out of check with the king already on its square, colours reversed
    variant: atomicfrc
    fen: k7/8/8/8/8/8/5PP1/r5KR w H - 0 1
    perft: [1, 16, 177, 2615]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: the same castling in Chess960
    variant: fischerandom
    fen: R5kr/5pp1/8/8/8/8/8/K7 b h - 0 1
    perft: [1, 16, 181, 2632, 38061]
    source: Fairy-Stockfish c19b5f6
  - name: the castling rook shields its king
    variant: fischerandom
    fen: 4k3/8/8/8/8/8/8/rR2K3 w B - 0 1
    perft: [8, 97, 1400, 21690]
    source: Fairy-Stockfish c19b5f6
  # Stockfish#356
  - name: X-FEN's k is the outermost own rook
    variant: fischerandom
    fen: 2k3rR/pp6/8/8/8/8/PP6/2K5 b k - 0 1
    perft: [12, 188, 2972, 52582]
    source: Stockfish 15.1; python-chess; Fairy-Stockfish c19b5f6
  - name: X-FEN's k is the outermost own rook, colours reversed
    variant: fischerandom
    fen: 2k5/pp6/8/8/8/8/PP6/2K3Rr w K - 0 1
    perft: [12, 188, 2972]
    source: Fairy-Stockfish c19b5f6
  - name: X-FEN's Q is the outermost own rook
    variant: caparandom
    fen: 7k2/10/10/10/10/10/10/rNR3K3 w Q - 0 1
    perft: [19, 232, 4497]
    source: Fairy-Stockfish c19b5f6
  # multi-variant Stockfish#84
  - name: more than 256 moves
    variant: crazyhouse
    fen: 7k/6pp/8/8/8/8/8/K7[QRBNP] w - - 0 1
    perft: [289, 1320]
    source: Fairy-Stockfish c19b5f6; python-chess; SjaakII 1.4.1
  - name: more than 256 moves, colours reversed
    variant: crazyhouse
    fen: k7/8/8/8/8/8/6PP/7K[qrbnp] b - - 0 1
    perft: [289, 1320]
    source: Fairy-Stockfish c19b5f6
  - name: more than 512 moves
    variant: shogi
    fen: R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3[RBGSNLPgggnnnppppppppppppppppp] w - - 0 1
    perft: [593]
    source: Fairy-Stockfish c19b5f6
  # pychess-variants#199, lishogi#320.
  # Fairy-Stockfish and SjaakII count P@a8, and give 79 at depth 1.
  - name: a dropped pawn may not mate
    variant: shogi
    fen: kn7/9/1G7/9/9/9/9/9/8K[P] w - - 0 1
    perft: [78, 158, 2948]
    source: depth 1 by rule (6 gold + 3 king + 69 drops); python-shogi
  - name: a dropped pawn may not mate, colours reversed
    variant: shogi
    fen: 8k/9/9/9/9/9/1g7/9/KN7[p] b - - 0 1
    perft: [78, 158, 2948]
    source: the mirror image of the case above
  - name: a dropped pawn may check if another piece can take it
    variant: shogi
    fen: kg7/9/1G7/9/9/9/9/9/8K[P] w - - 0 1
    perft: [79, 313]
    source: Fairy-Stockfish c19b5f6
  - name: a pushed pawn may mate
    variant: shogi
    fen: kn7/9/PG7/9/9/9/9/9/8K[] w - - 0 1
    perft: [10, 14, 143]
    source: Fairy-Stockfish c19b5f6
  - name: the only defender against a dropped pawn is pinned
    variant: shogi
    fen: kg6R/9/1G7/9/9/9/9/9/8K[P] w - - 0 1
    perft: [106]
    source: Fairy-Stockfish c19b5f6, less the mating drop P@a8
  # multi-variant Stockfish#249
  - name: compulsory en passant that answers check
    variant: losers
    fen: 7k/8/2p5/3pP3/4K3/8/P7/8 w - d6 0 2
    perft: [1, 4, 40, 246]
    source: depth 1 by rule; Fairy-Stockfish c19b5f6 and 11.1
  - name: compulsory en passant that answers check, colours reversed
    variant: losers
    fen: 8/p7/8/4k3/3Pp3/2P5/8/7K b - d3 0 2
    perft: [1, 4, 40, 246]
    source: Fairy-Stockfish c19b5f6
  - name: compulsory en passant without kings
    variant: antichess
    fen: 8/7p/8/3pP3/8/8/P7/8 w - d6 0 2
    perft: [1, 2, 6, 6, 22]
    source: Fairy-Stockfish c19b5f6
  - name: a pinned en passant is not compulsory
    variant: losers
    fen: 7k/7p/8/K2pP2r/8/8/8/8 w - d6 0 2
    perft: [6, 17, 68, 884, 5983]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish#14
  - name: a new general may not attack
    variant: sittuyin
    fen: 7k/8/3n4/8/3P4/8/8/K7[] w - - 0 40
    perft: [7, 77, 677]
    source: depth 1 by rule; Fairy-Stockfish c19b5f6 and 11.1
  - name: a new general may not attack, colours reversed
    variant: sittuyin
    fen: k7/8/8/3p4/8/3N4/8/7K[] b - - 0 40
    perft: [7, 77, 677]
    source: Fairy-Stockfish c19b5f6
  - name: a promotion in place may not uncover check
    variant: sittuyin
    fen: 8/7p/8/R2P3k/8/8/8/K7[] w - - 0 40
    perft: [13, 108, 2085, 16199]
    source: Fairy-Stockfish c19b5f6
  # Fairy-Stockfish#295.
  # Castling is spelt d1f1, so that the two moves differ.
  - name: castling and a king's step to one square
    variant: sixcastle
    fen: 3k2/pp4/6/6/P4P/R2K1R w KQ - 0 1
    perft: [12, 75, 1049]
    source: depth 1 by rule; Fairy-Stockfish c19b5f6
  - name: castling and a king's step to one square, colours reversed
    variant: sixcastle
    fen: r2k1r/p4p/6/6/PP4/3K2 b kq - 0 1
    perft: [12, 75, 1049]
    source: Fairy-Stockfish c19b5f6 with its own definition
  - name: castling and a king's step in Chess960
    variant: fischerandom
    fen: 4k3/8/8/8/8/8/8/5K1R w H - 0 1
    perft: [14, 63, 1128, 6659]
    source: Fairy-Stockfish c19b5f6
  # cutechess#569
  - name: a gated piece does not free a pinned one
    variant: seirawan
    fen: 4k3/8/8/8/8/8/8/r1N1K3[H] w CE - 0 1
    perft: [10, 140, 1998]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: a gated piece does not free a pinned one, colours reversed
    variant: seirawan
    fen: R1n1k3/8/8/8/8/8/8/4K3[h] b ce - 0 1
    perft: [10, 140, 1998]
    source: Fairy-Stockfish c19b5f6
  - name: a gated piece does not answer check
    variant: seirawan
    fen: 4k3/8/8/8/8/8/8/r3K1N1[HE] w EG - 0 1
    perft: [9, 128, 2047, 34582]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "overlap: promotion along a pin", variant: overlap, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant off a pin while in check", variant: overlap, fen: 8/8/K1R5/3k4/3pP3/3Q4/8/5q2 b - e3 0 1, perft: [2, 29, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant by either of two pieces", variant: overlap, fen: r1Qqk3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [21, 869], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: double step blocks a check", variant: overlap, fen: R1q5/r1p3K1/3Q4/Pp6/8/k7/8/8 b - - 1 2, perft: [7, 175, 3792], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: double step off a pin on a diagonal", variant: overlap, fen: 8/3N1r2/1n1q4/3k3b/8/1b6/2P1R3/3K4 w - - 0 1, perft: [10, 370], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion stops one of two checks", variant: overlap, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant gives check", variant: overlap, fen: 8/8/Q7/Pp6/4K3/k7/8/8 w - b6 0 2, perft: [21, 114, 2808], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant along a pin", variant: overlap, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Rook move blocks a check", variant: overlap, fen: Nk6/1r3nq1/4b1R1/1B1B1N2/8/3N4/1K6/1Q6 w - - 1 2, perft: [10, 283, 12906], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, an enemy in Rook's path", variant: overlap, fen: 3k4/8/8/8/8/8/6b1/Rn2K2R w KQ - 1 2, perft: [20, 304], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Rook move along a pin", variant: overlap, fen: 4k2r/8/1p6/8/4r3/r3RP2/8/R3K2R w KQk - 0 1, perft: [25, 677], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion blocks a check", variant: overlap, fen: Nkq3K1/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [6, 271, 8777], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, a friend on Rook's target", variant: overlap, fen: r3k3/4P3/8/8/2pPp3/7n/2B5/R2BK2R w KQq - 1 2, perft: [26, 419], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant keeps the king shielded", variant: overlap, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: King capture along the line of a check", variant: overlap, fen: 1Knq4/4q3/8/pP1P4/5k2/1r1pQN2/7R/8 b - - 0 2, perft: [5, 175, 6095], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: move off a pin while in check", variant: overlap, fen: Nk6/5r2/2r1b1n1/1B3B2/5K2/3N4/8/1Q6 w - - 1 2, perft: [6, 222, 7479], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant takes the checker", variant: overlap, fen: 8/5p2/8/4k3/4pPK1/7n/8/8 b - f3 0 1, perft: [7, 36, 434], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant on the h-file", variant: overlap, fen: r3k2r/8/6q1/8/6pP/8/8/4K2R b Kkq h3 0 1, perft: [43, 399], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling through Queen's check", variant: overlap, fen: r1b1k1r1/2Pq3R/2B5/2P5/8/8/8/R3K3 w Qq - 2 2, perft: [34, 758], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: double step along a pin", variant: overlap, fen: 8/8/2qq4/3k4/8/8/2P1R3/2K5 w - - 0 1, perft: [17, 492], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, a friend in Rook's path", variant: overlap, fen: 4k2r/2P5/8/6Q1/7P/8/8/RQ2K2R w KQk - 0 1, perft: [60, 417], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling gives check", variant: overlap, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling through Knight's check", variant: overlap, fen: r3k2r/8/4N3/8/pP6/8/3P4/R3K2R b KQkq b3 0 1, perft: [20, 585], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling through Rook's check", variant: overlap, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, an enemy on king's target", variant: overlap, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, an enemy on Rook's target", variant: overlap, fen: r3kB1r/8/7n/8/3B4/8/8/R3K3 b Qkq - 0 1, perft: [22, 697], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling, a friend on king's target", variant: overlap, fen: r1b1k1nr/2Pq3R/2B5/2P5/8/8/8/R3K3 b Qkq - 1 1, perft: [16, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling Rook crosses an attack", variant: overlap, fen: r3k3/8/8/8/8/8/n7/1R2K1Rr b q - 1 2, perft: [25, 445], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant leaves the king in check", variant: overlap, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant off a pin on a diagonal", variant: overlap, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant exposes the king on a rank", variant: overlap, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: legal en passant on the king's rank", variant: overlap, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion off a pin on a rank", variant: overlap, fen: 8/8/7K/8/8/8/R2p2k1/8 b - - 0 1, perft: [8, 120, 1026], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion discovers a check", variant: overlap, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion towards the a-file", variant: overlap, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: King capture out of double check", variant: overlap, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling out of check", variant: overlap, fen: r3k2r/6N1/8/8/p7/8/1P1P4/R3K2R b KQkq - 1 1, perft: [5, 145, 3315], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Knight move off a pin", variant: overlap, fen: 8/1K1N1r2/3q4/3k3b/8/8/2P1R3/8 w - - 0 1, perft: [16, 487], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: capture of a castling Rook", variant: overlap, fen: r3k2r/8/8/8/8/8/6b1/4K2R b Kkq - 0 1, perft: [34, 387], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: promotion takes a castling Rook", variant: overlap, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling Rook moves away", variant: overlap, fen: r3k3/8/8/8/8/8/6K1/8 b q - 0 1, perft: [16, 120, 2152], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Rook moves and returns", variant: overlap, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling after one Rook moves", variant: overlap, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116, 3287], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling after one Rook is taken", variant: overlap, fen: r3k2r/6K1/8/8/8/8/8/8 w kq - 0 1, perft: [3, 65, 265], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling after a spare Rook moves", variant: overlap, fen: R7/5k2/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling after the enemy king moves", variant: overlap, fen: 4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1, perft: [16, 221], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: castling after a check is over", variant: overlap, fen: 8/4r3/5P2/8/8/5P2/8/k3K2R w K - 1 2, perft: [5, 43, 640], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant removes its victim", variant: overlap, fen: 8/8/8/5Pp1/8/3k4/8/3K4 w - g6 0 2, perft: [4, 25, 123], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: double step allows en passant", variant: overlap, fen: 8/1p6/Q7/P7/4K3/k7/8/8 b - - 0 1, perft: [8, 163, 1067], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: en passant ends after an ordinary move", variant: overlap, fen: 8/8/8/5Pp1/8/3k4/8/3K4 w - g6 0 2, perft: [4, 25, 123], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Pawn near the edge", variant: overlap, fen: 8/8/8/pP6/7K/4k3/8/8 w - a6 0 2, perft: [7, 56, 357], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "overlap: Pawn blocked by an enemy", variant: overlap, fen: 8/5p2/8/8/4p1K1/7n/Q4Pk1/8 w - - 0 1, perft: [22, 229], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion along a pin", variant: twinpawns, fen: 8/1k3p2/8/8/5PK1/7n/Q5p1/7B b - - 0 1, perft: [15, 358], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: double step off a pin on a diagonal", variant: twinpawns, fen: 8/3N1r2/1n1q4/3k3b/8/1b6/2P1R3/3K4 w - - 0 1, perft: [10, 370], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant off a pin while in check", variant: twinpawns, fen: 8/8/K1R5/3k4/3pP3/3Q4/8/5q2 b - e3 0 1, perft: [2, 29, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: move off a pin while in check", variant: twinpawns, fen: 8/3Nk1B1/3q4/5R1b/8/B7/2PpR3/3K4 b - - 1 1, perft: [3, 67, 1854], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: double step blocks a check", variant: twinpawns, fen: R1q5/r1p3K1/3Q4/Pp6/8/k7/8/8 b - - 1 2, perft: [7, 175, 3792], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, an enemy in Rook's path", variant: twinpawns, fen: 3k4/8/8/8/8/8/6b1/Rn2K2R w KQ - 1 2, perft: [20, 304], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant along a pin", variant: twinpawns, fen: 8/7p/8/Q7/1pP4Q/5K2/p2k4/8 b - c3 0 1, perft: [12, 501], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Rook move blocks a check", variant: twinpawns, fen: Nk6/1r3nq1/4b1R1/1B1B1N2/8/3N4/1K6/1Q6 w - - 1 2, perft: [10, 283, 12906], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Rook move along a pin", variant: twinpawns, fen: 4k2r/8/1p6/8/4r3/r3RP2/8/R3K2R w KQk - 0 1, perft: [25, 677], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant by either of two pieces", variant: twinpawns, fen: r1Qqk3/4P3/8/8/2pPp3/8/2B2n2/R3K2R b KQq d3 0 1, perft: [21, 869], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion stops one of two checks", variant: twinpawns, fen: Nkq4K/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [1, 47, 1506], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, a friend on Rook's target", variant: twinpawns, fen: r3k3/4P3/8/8/2pPp3/7n/2B5/R2BK2R w KQq - 1 2, perft: [26, 419], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion blocks a check", variant: twinpawns, fen: Nkq3K1/1q2PrQ1/2r1b1n1/5Br1/8/3N4/8/1Q6 w - - 1 2, perft: [6, 271, 8777], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant keeps the king shielded", variant: twinpawns, fen: K7/8/8/pP6/8/r2k4/1q6/8 w - a6 0 2, perft: [5, 170, 829], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: King capture along the line of a check", variant: twinpawns, fen: 1Knq4/4q3/8/pP1P4/5k2/1r1pQN2/7R/8 b - - 0 2, perft: [5, 175, 6095], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Bishop move along a pin", variant: twinpawns, fen: Nkq5/5r2/2r1b1n1/1B3B2/6K1/3N4/8/1Q6 w - - 1 2, perft: [32, 1210], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant on the h-file", variant: twinpawns, fen: r3k2r/8/6q1/8/6pP/8/8/4K2R b Kkq h3 0 1, perft: [43, 399], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling gives check", variant: twinpawns, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling through Knight's check", variant: twinpawns, fen: r3k2r/8/4N3/8/pP6/8/3P4/R3K2R b KQkq b3 0 1, perft: [20, 585], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling through Rook's check", variant: twinpawns, fen: 4k2r/8/8/pPp5/8/8/8/R4RK1 b k - 1 2, perft: [14, 269], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, an enemy on king's target", variant: twinpawns, fen: r1Q1k3/8/8/8/8/1n6/8/4K2R b Kq - 1 1, perft: [3, 84, 1364], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, an enemy on Rook's target", variant: twinpawns, fen: r3kB1r/8/7n/8/3B4/8/8/R3K3 b Qkq - 0 1, perft: [22, 697], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, a friend on king's target", variant: twinpawns, fen: r1b1k1nr/2Pq3R/2B5/2P5/8/8/8/R3K3 b Qkq - 1 1, perft: [16, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant takes the checker", variant: twinpawns, fen: 8/5p2/8/4k3/4pPK1/7n/8/8 b - f3 0 1, perft: [7, 36, 434], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant discovers a check", variant: twinpawns, fen: 8/8/Q7/Pp6/4K3/k7/8/8 w - b6 0 2, perft: [21, 114, 2808], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling Rook crosses an attack", variant: twinpawns, fen: r3k3/8/8/8/8/8/n7/1R2K1Rr b q - 1 2, perft: [25, 445], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling through Queen's check", variant: twinpawns, fen: r1b1k1r1/2Pq3R/2B5/2P5/8/8/8/R3K3 w Qq - 2 2, perft: [34, 758], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant leaves the king in check", variant: twinpawns, fen: 8/5p2/8/8/4pPK1/7n/Q5k1/8 b - f3 0 1, perft: [4, 83, 639], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant off a pin on a diagonal", variant: twinpawns, fen: 2K1n3/7B/8/5Pp1/3p4/7b/8/1k6 w - g6 0 2, perft: [6, 89, 720], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: en passant exposes the king on a rank", variant: twinpawns, fen: 8/5p2/5r2/8/1Q2pPk1/7n/8/5K2 b - f3 0 1, perft: [20, 453], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: legal en passant on the king's rank", variant: twinpawns, fen: 8/8/5r2/5r2/RQ1ppPk1/7n/8/5K2 b - f3 0 1, perft: [29, 779], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling, a friend in Rook's path", variant: twinpawns, fen: r3k1b1/8/8/1n2B3/8/8/8/RQ2K2R w KQq - 0 1, perft: [47, 1218], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion off a pin on a rank", variant: twinpawns, fen: 8/8/7K/8/8/8/R2p2k1/8 b - - 0 1, perft: [8, 120, 1026], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion discovers a check", variant: twinpawns, fen: 8/QP5k/q7/B7/3K4/2p3n1/8/8 w - - 0 1, perft: [19, 412], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion towards the a-file", variant: twinpawns, fen: r3k3/4P3/8/q7/3Pp3/2n5/1pp2n2/R3K2R b KQq d3 0 1, perft: [51, 792], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: King capture out of double check", variant: twinpawns, fen: 8/8/p7/8/1B6/2K5/2b5/3nbk2 w - - 0 2, perft: [3, 61, 683], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling out of check", variant: twinpawns, fen: r3k2r/6N1/8/8/p7/8/1P1P4/R3K2R b KQkq - 1 1, perft: [5, 145, 3315], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Knight move off a pin", variant: twinpawns, fen: 8/1K1N1r2/3q4/3k3b/8/8/2P1R3/8 w - - 0 1, perft: [16, 487], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: capture of a castling Rook", variant: twinpawns, fen: r3k2r/8/8/8/8/8/6b1/4K2R b Kkq - 0 1, perft: [34, 387], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: promotion takes a castling Rook", variant: twinpawns, fen: 4k2r/6P1/8/8/8/8/2p5/R3K2R w KQk - 0 1, perft: [32, 418], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling Rook moves away", variant: twinpawns, fen: r3k3/8/8/8/8/8/6K1/8 b q - 0 1, perft: [16, 120, 2152], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Rook moves and returns", variant: twinpawns, fen: 2K1k2r/8/8/8/8/8/8/8 b k - 0 1, perft: [13, 38, 639, 3464, 62427], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling after one Rook moves", variant: twinpawns, fen: 3k4/8/8/8/8/8/8/R3K2R w KQ - 1 2, perft: [26, 116, 3287], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling after one Rook is taken", variant: twinpawns, fen: r3k2r/6K1/8/8/8/8/8/8 w kq - 0 1, perft: [3, 65, 265], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling after a spare Rook moves", variant: twinpawns, fen: R7/5k2/8/8/8/8/8/4K2R w K - 1 2, perft: [29, 150, 4461], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling after the enemy king moves", variant: twinpawns, fen: 4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1, perft: [16, 221], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: castling after a check is over", variant: twinpawns, fen: 8/4r3/5P2/8/8/5P2/8/k3K2R w K - 1 2, perft: [5, 43, 640], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Pawn near the edge", variant: twinpawns, fen: 8/8/8/pP6/7K/4k3/8/8 w - a6 0 2, perft: [7, 56, 357], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "twinpawns: Pawn blocked by an enemy", variant: twinpawns, fen: 8/5p2/8/8/4p1K1/7n/Q4Pk1/8 w - - 0 1, perft: [22, 229], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion off a pin on a rank", variant: atomicfrc, fen: 4q3/K2P3r/4b3/8/3pkpP1/4rp1R/4Q2p/6r1 w - - 1 2, perft: [27, 1096], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Bishop move along a pin", variant: atomicfrc, fen: 4rk2/8/8/8/4q1p1/5B2/8/1b2R2K w Ee - 0 1, perft: [13, 455], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Knight move along a pin", variant: atomicfrc, fen: 8/3P4/8/7q/3pkpP1/1b2rp1R/4Q2p/3KN1r1 w - - 1 2, perft: [7, 90, 2226], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and a", variant: atomicfrc, fen: rN1k3r/p7/8/8/1Pp5/8/8/R2K3R b HAha b3 0 1, perft: [20, 532], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files e and h", variant: atomicfrc, fen: r3k2r/4P3/8/1K6/Pp6/8/8/1q6 b ha a3 0 1, perft: [36, 161], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant off a pin on a file", variant: atomicfrc, fen: 8/8/7b/2P1k3/3Pp3/1K6/8/4RN2 b - d3 0 1, perft: [5, 104, 1191], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files e and h", variant: atomicfrc, fen: 1r2k3/6p1/7r/5P1P/8/8/8/1R1RKb1R w HBb - 1 2, perft: [24, 695], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling discovers a check", variant: atomicfrc, fen: 3r1kKr/8/8/8/8/8/8/8 b hd - 0 1, perft: [23, 49, 1300], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling next to the enemy's king", variant: atomicfrc, fen: 2rr1k1r/5K2/8/8/8/8/8/8 b hd - 0 1, perft: [30, 190], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Knight move takes the checker", variant: atomicfrc, fen: 8/p7/8/6nK/3R1pP1/5p1Q/4b2p/5k2 b - g3 0 1, perft: [5, 98, 1548], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and h", variant: atomicfrc, fen: 2rk2n1/5P2/4p3/8/b6r/1P6/8/2RKn2R w HCc - 1 2, perft: [25, 770], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files g and a", variant: atomicfrc, fen: 6kr/8/6N1/6Pp/8/8/8/RB4KR w HAh h6 0 2, perft: [28, 175], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: move out of double check", variant: atomicfrc, fen: 8/8/8/5K1q/3p1pPQ/3qkp1R/7p/8 w - - 1 2, perft: [4, 110, 1280], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files c and d", variant: atomicfrc, fen: 1rkr4/8/7b/8/5n2/6PP/8/1RKR4 b DBdb - 0 1, perft: [31, 456], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on d, Rook on a", variant: atomicfrc, fen: 4r3/4k3/1P2p3/8/5P2/8/8/R2KR3 w EA - 1 2, perft: [25, 321], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling Rook exposes the king", variant: atomicfrc, fen: 3k1r2/8/8/4Pp2/1P6/8/8/qR1K1R2 w FBf f6 0 2, perft: [18, 429], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files e and c", variant: atomicfrc, fen: 4k1r1/2P5/4b1P1/4P3/4q3/4N3/4b3/2R1KR2 w Cg - 0 1, perft: [31, 1261], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion off a pin while in check", variant: atomicfrc, fen: 2K1q3/3P4/4b3/8/3pkpP1/4rp1R/4Q2p/4N1r1 w - - 1 2, perft: [6, 74, 2447], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files e and b", variant: atomicfrc, fen: 1r2krq1/8/2N5/1pq5/3N4/1r4p1/2p5/1R2K3 b Bfb - 0 1, perft: [57, 1003], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: move exposes the king on a file", variant: atomicfrc, fen: r1kr4/8/8/2q5/3Pp3/8/2R5/R1K2R2 b FAa d3 0 1, perft: [26, 677], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion discovers a check", variant: atomicfrc, fen: 1k1r3Q/4P3/8/8/8/8/4R3/RK1R4 w DAd - 0 1, perft: [60, 467], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files e and d", variant: atomicfrc, fen: 3rkr2/8/8/5R2/5pP1/p7/8/3RKR2 b FDfd g3 0 1, perft: [19, 504], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: double step off a pin on a diagonal", variant: atomicfrc, fen: 4k3/5r2/3P1qq1/4p3/8/8/2P5/1K6 w - - 0 2, perft: [5, 160, 1093], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on c", variant: atomicfrc, fen: 2r3kr/2P5/3P1Pq1/8/1P6/8/6P1/2R3K1 w Chc - 1 2, perft: [18, 561], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: double step gives check", variant: atomicfrc, fen: 8/8/8/5k1q/3p1p2/5p1R/6Pp/3KQb2 w - - 2 2, perft: [24, 519], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files h and e", variant: atomicfrc, fen: 1R2rk2/8/8/4R3/6p1/8/8/1b1rR2K w Ee - 0 1, perft: [30, 607], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on c", variant: atomicfrc, fen: 6k1/8/8/8/8/8/8/K1R5 w C - 1 2, perft: [17, 73, 1233], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on d, Rook on b", variant: atomicfrc, fen: 1r1k1r2/5R2/8/pP6/8/1n6/8/1R1K4 b Bfb - 1 2, perft: [18, 370], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files d and h", variant: atomicfrc, fen: 2rk3r/8/6N1/6R1/8/8/8/1R1K4 b hc - 1 1, perft: [23, 588], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and f", variant: atomicfrc, fen: 8/8/8/PpP5/8/8/8/1k1KQR2 w F b6 0 2, perft: [30, 154], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on f, Rook on a", variant: atomicfrc, fen: r4k2/8/8/8/8/8/8/R4KR1 w GAa - 0 1, perft: [25, 312], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant exposes the king on a diagonal", variant: atomicfrc, fen: 3b4/6k1/5n2/3Pp3/7K/6r1/6Q1/6R1 w - e6 0 2, perft: [20, 487], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files f and b", variant: atomicfrc, fen: 1r3kqr/8/8/2q5/3R4/8/8/1R3K2 b Bhb - 0 1, perft: [57, 1299], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on f", variant: atomicfrc, fen: 5rkr/8/6P1/2b5/p7/4p3/1P3nK1/5R1R b hf - 1 1, perft: [34, 605], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files b and g", variant: atomicfrc, fen: rk1r4/8/8/8/8/8/6p1/RK4R1 w GAa - 1 2, perft: [17, 355], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on e, Rook on f", variant: atomicfrc, fen: 4kr2/8/r7/5N2/8/8/8/R3KR1R w FAf - 1 2, perft: [34, 726], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on c, Rook on f", variant: atomicfrc, fen: 2kr4/r7/8/2q5/2QPp3/8/8/R1K2R2 w FA - 1 2, perft: [30, 884], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files g and f", variant: atomicfrc, fen: r5kr/8/6P1/2b5/pP6/4p3/8/2r2RKR w HFh - 1 2, perft: [14, 408], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion on the a-file", variant: atomicfrc, fen: 1rk1r1R1/P1P5/8/8/8/4p3/8/1RK1RN2 w EBeb - 0 1, perft: [40, 427], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: legal en passant on the king's rank", variant: atomicfrc, fen: 8/8/8/7q/3pkpPQ/5p1R/7p/3K4 b - g3 0 1, perft: [26, 402], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on c, Rook on e", variant: atomicfrc, fen: 1rk1r1R1/2P5/8/8/8/4p3/8/1RK1R3 w EBeb - 0 1, perft: [32, 385], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant takes the checker", variant: atomicfrc, fen: 8/p7/8/5k1K/3R1pP1/5p2/4b2p/8 b - g3 0 1, perft: [6, 101, 1656], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on h", variant: atomicfrc, fen: k6r/8/4b3/8/8/8/8/K6R b Hh - 0 1, perft: [28, 396], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and h", variant: atomicfrc, fen: k1r5/8/4b3/8/8/8/8/K6R w H - 1 2, perft: [15, 379], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on e, Rook on b", variant: atomicfrc, fen: 1r2k2r/8/8/5PpP/8/8/8/1R2K2R w HBhb g6 0 2, perft: [26, 557], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files f and d", variant: atomicfrc, fen: 3r1k1r/4q3/8/4R2p/8/8/8/3R1K1R b HDhd - 0 1, perft: [37, 1143], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant that destroys its own king", variant: atomicfrc, fen: 8/2Q5/K7/8/5pP1/3P3n/7k/8 b - g3 0 1, perft: [7, 195, 1674], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on c, Rook on h", variant: atomicfrc, fen: 2k4r/8/8/4r3/4pP2/4p3/8/R1K4R b HAh f3 0 1, perft: [29, 698], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files c and h", variant: atomicfrc, fen: 2k4r/8/8/4rR2/3npP2/4p3/8/R1K4R b HAh f3 0 1, perft: [34, 940], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant leaves the king in check", variant: atomicfrc, fen: 3b4/6k1/8/3Pp3/7K/8/8/8 w - e6 0 2, perft: [4, 64, 373], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on e, Rook on g", variant: atomicfrc, fen: 4k1r1/8/8/8/4PPp1/8/8/R3KbR1 b GAg f3 0 1, perft: [20, 405], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Bishop move blocks a check", variant: atomicfrc, fen: k6r/8/4b3/5B2/8/8/8/K4q1R w Hh - 1 2, perft: [3, 118, 1582], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files e and g", variant: atomicfrc, fen: 4kRr1/2P5/4b1P1/4P3/8/8/8/2R1K3 b Cg - 1 1, perft: [2, 64, 858], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant exposes the king on a file", variant: atomicfrc, fen: 8/8/8/6nQ/6pP/8/4p3/4K2k b - h3 0 1, perft: [10, 123, 1239], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on a", variant: atomicfrc, fen: r5kb/8/8/8/8/8/8/R5K1 w Aa - 0 1, perft: [18, 388], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant keeps the king shielded", variant: atomicfrc, fen: 8/8/8/6nQ/6pP/6K1/4p3/7k b - h3 0 1, perft: [14, 150, 2099], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on h", variant: atomicfrc, fen: rk5r/8/8/8/8/8/8/RKN4R b HAha - 0 1, perft: [24, 493], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on f, Rook on e", variant: atomicfrc, fen: 4rk2/8/8/8/4q1p1/4RB2/8/1b5K b e - 1 1, perft: [36, 537], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files b and h", variant: atomicfrc, fen: rk5r/8/8/7Q/8/8/8/RKN4R b HAha - 0 1, perft: [19, 676], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and a", variant: atomicfrc, fen: r5kb/8/8/8/8/8/8/2KR4 b a - 1 1, perft: [23, 279], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files b and f", variant: atomicfrc, fen: rk3r2/8/8/6Pp/4r1P1/8/8/RK3R2 w FAfa h6 0 2, perft: [26, 888], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files f and e", variant: atomicfrc, fen: 4rk2/8/8/8/6p1/8/8/1b1R3K b e - 1 1, perft: [23, 318], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files d and e", variant: atomicfrc, fen: 3kr3/8/1P2p1N1/8/5P2/8/8/R2KR3 b EAe - 0 1, perft: [7, 210, 2133], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files b and e", variant: atomicfrc, fen: rk2r1Q1/2R5/8/2p5/8/1B6/8/RK2R3 w EAea - 0 1, perft: [56, 697], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and d", variant: atomicfrc, fen: k2r4/8/8/8/8/8/n7/K1R5 b d - 1 1, perft: [19, 253], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant exposes the king on a rank", variant: atomicfrc, fen: 7K/4n3/8/8/k2PpQ2/p3P3/7p/8 b - d3 0 1, perft: [15, 262], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant off a pin on a diagonal", variant: atomicfrc, fen: 4k3/8/3P1qq1/4pP2/8/8/8/1K6 w - e6 0 2, perft: [7, 149, 1039], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant that destroys both kings", variant: atomicfrc, fen: 8/2Q5/8/5p2/5pP1/3P3K/7k/5q2 b - g3 0 1, perft: [18, 408], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on e", variant: atomicfrc, fen: rk2r1Q1/2R1P3/8/2p5/8/1B6/8/RK2R3 w EAea - 0 1, perft: [51, 574], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files f and c", variant: atomicfrc, fen: 1r3k2/8/7p/8/2P5/8/8/2R1bK1R w HC - 1 2, perft: [16, 359], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and b", variant: atomicfrc, fen: 1rbk1r2/5R2/6n1/pP6/4R3/1n6/8/3K4 b fb - 1 2, perft: [26, 766], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files c and h", variant: atomicfrc, fen: 2k2R1r/8/7p/4r3/3np3/8/5P2/R1K4R b HAh - 1 1, perft: [5, 169, 4159], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files c and f", variant: atomicfrc, fen: r1k2r2/8/8/P7/8/8/6p1/R1K2R1n b FAfa - 0 1, perft: [31, 574], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and e", variant: atomicfrc, fen: 3k4/4r3/8/8/8/8/8/K3R3 w E - 0 1, perft: [15, 221], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files c and g", variant: atomicfrc, fen: 2k3r1/6P1/8/8/8/8/8/1RK5 b Bg - 0 1, perft: [8, 126, 1297], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and d", variant: atomicfrc, fen: 3r2kr/5N2/8/6P1/8/8/8/1R4KR b Hhd - 1 1, perft: [22, 561], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on e, Rook on d", variant: atomicfrc, fen: 4k1r1/8/8/8/8/8/8/3RK1R1 w GDg - 0 1, perft: [24, 251], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and e", variant: atomicfrc, fen: 4r1kr/5R2/8/Q7/4R3/6b1/8/6KR b Hhe - 1 1, perft: [26, 1301], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant along a pin", variant: atomicfrc, fen: b2b4/5qk1/5n2/3Pp3/8/8/K7/5r2 w - e6 0 2, perft: [4, 171, 934], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on e", variant: atomicfrc, fen: 8/2Nkr3/5B2/4p3/8/8/8/K3R3 w E - 0 1, perft: [26, 252], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on c, Rook on g", variant: atomicfrc, fen: r1k3r1/8/8/8/8/8/8/R1K4b b Aga - 0 1, perft: [32, 392], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on h, Rook on a", variant: atomicfrc, fen: r6k/8/4p3/8/1pPp4/8/4K3/8 b a c3 0 1, perft: [22, 163], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and f", variant: atomicfrc, fen: k4r2/8/8/8/1pP5/6p1/1P1P4/K4R2 b Ff c3 0 1, perft: [19, 330], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files c and g", variant: atomicfrc, fen: r1k2br1/8/8/8/8/8/8/R1K4b b Aga - 0 1, perft: [35, 415], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: double step off a pin on a rank", variant: atomicfrc, fen: 8/NkpR4/5K2/8/8/2R5/1P6/8 b - - 0 1, perft: [4, 152, 616], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on d", variant: atomicfrc, fen: 3r2kr/8/8/6P1/8/8/8/1R4KR b Hhd - 1 1, perft: [24, 504], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on f, Rook on b", variant: atomicfrc, fen: 1r3k1r/8/8/2q5/8/8/8/1R3K1R b HBhb - 0 1, perft: [50, 916], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on g", variant: atomicfrc, fen: rk4r1/8/8/8/8/8/6p1/RK4R1 b GAga - 0 1, perft: [22, 331], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files a and e", variant: atomicfrc, fen: 3N4/k7/r4B2/4p3/R7/8/8/K3RQ2 w E - 0 1, perft: [37, 194], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on f", variant: atomicfrc, fen: k1r5/8/8/8/1pP5/6p1/1P1P4/K4R2 w F - 1 2, perft: [20, 291], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on f, Rook on c", variant: atomicfrc, fen: 5kr1/8/7p/8/2P5/8/8/2R2K1R w HC - 0 2, perft: [17, 216], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on d", variant: atomicfrc, fen: rk6/8/8/8/8/8/8/RK1R4 w DAa - 0 1, perft: [23, 205], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files g and d", variant: atomicfrc, fen: 2Rr2kr/8/8/6P1/q7/8/8/6KR b Hhd - 0 1, perft: [35, 596], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and d", variant: atomicfrc, fen: 1k1r1Q2/8/R7/8/8/8/8/1K6 b d - 1 1, perft: [6, 202, 1865], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and e", variant: atomicfrc, fen: rk2r1Q1/2R1P3/8/2p5/8/1B6/8/RK2R1n1 w EAea - 0 1, perft: [49, 682], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and f", variant: atomicfrc, fen: rk1q1r2/1K3r2/6P1/8/8/8/1b6/8 b fa - 1 1, perft: [49, 284], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and g", variant: atomicfrc, fen: 3k1Br1/8/8/8/6B1/8/8/3K2R1 b Gg - 0 1, perft: [8, 197, 1968], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on f", variant: atomicfrc, fen: rk3r2/8/8/5pPp/6P1/8/8/RK3R2 w FAfa h6 0 2, perft: [25, 520], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files f and b", variant: atomicfrc, fen: 1rq2krR/8/8/8/8/8/8/5KR1 b Ggb - 0 1, perft: [29, 424], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on h, Rook on d", variant: atomicfrc, fen: 3r2k1/3b4/8/pP6/8/8/8/3R3K w Dd a6 0 2, perft: [18, 327], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files h and d", variant: atomicfrc, fen: 3r2k1/8/8/pP6/8/8/8/3R3K w Dd a6 0 2, perft: [18, 273], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files f and c", variant: atomicfrc, fen: 5kr1/4q3/7p/8/1QP5/8/8/2R2K1R w HC - 0 2, perft: [30, 641], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on d", variant: atomicfrc, fen: k2r4/8/7p/8/8/8/7P/4K3 b d - 0 1, perft: [18, 92, 1594], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: move exposes the king on a rank", variant: atomicfrc, fen: Q1Br1kbr/4q3/8/4R2p/8/8/P7/3R1K1R b HDhd - 0 1, perft: [38, 1881], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files a and d", variant: atomicfrc, fen: k2r1r2/8/7p/8/8/8/7P/4K3 b d - 0 1, perft: [24, 72, 2017], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and g", variant: atomicfrc, fen: rk3Br1/8/8/8/8/8/6p1/RK6 b Aga - 0 1, perft: [22, 317], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files h and d", variant: atomicfrc, fen: 3r2k1/3b4/8/pP6/8/8/8/3R1B1K w Dd a6 0 2, perft: [20, 370], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files h and a", variant: atomicfrc, fen: r6k/2N3b1/4p3/8/1pPp4/8/4K3/8 b a c3 0 1, perft: [24, 309], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files f and e", variant: atomicfrc, fen: 2Q1rk2/8/8/8/4q1p1/5B2/4N1K1/1b2R3 b e - 1 1, perft: [31, 1050], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on a, Rook on g", variant: atomicfrc, fen: k5r1/8/8/5pP1/5N2/8/8/K5R1 w Gg f6 0 2, perft: [23, 301], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on h, Rook on e", variant: atomicfrc, fen: 4rk2/8/8/4R3/6p1/8/8/1b2R2K w Ee - 0 1, perft: [25, 411], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on b, Rook on c", variant: atomicfrc, fen: rkr5/8/8/8/8/8/8/RK6 b Aca - 0 1, perft: [22, 159], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and c", variant: atomicfrc, fen: k1r5/8/8/8/8/8/8/K1R5 w Cc - 0 1, perft: [16, 219], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and c", variant: atomicfrc, fen: rkrB4/8/8/8/8/8/8/RK6 b Aca - 0 1, perft: [16, 182, 3541], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files d and e", variant: atomicfrc, fen: 3krQ2/8/1P2p3/8/5P2/8/8/R2KR3 b EAe - 0 1, perft: [4, 139, 905], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on e", variant: atomicfrc, fen: 4r1kr/8/8/8/8/4n3/7R/4R1K1 b Ehe - 1 1, perft: [28, 643], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and b", variant: atomicfrc, fen: kr6/8/8/8/8/8/8/KR6 b Bb - 0 1, perft: [14, 166, 2382], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files a and g", variant: atomicfrc, fen: k5r1/8/8/5pP1/5N2/q7/p7/K5R1 w Gg f6 0 2, perft: [19, 590], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files b and c", variant: atomicfrc, fen: rkr5/6P1/8/8/8/8/8/RK6 b Aca - 0 1, perft: [21, 228], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files e and a", variant: atomicfrc, fen: r2Nk1r1/8/1n4N1/8/8/8/8/4K1R1 b Gga - 0 1, perft: [19, 389], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files c and e", variant: atomicfrc, fen: 1rk1r1R1/2P5/8/8/8/8/8/1RK1R3 w EBeb - 0 1, perft: [37, 436], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on e, Rook on c", variant: atomicfrc, fen: 4k1r1/8/4b1P1/4P3/8/8/8/2R1KR2 w Cg - 0 1, perft: [25, 388], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on c, Rook on d", variant: atomicfrc, fen: r1kr4/8/8/8/4pP2/8/8/R1K1b3 b Ada f3 0 1, perft: [33, 374], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files d and g", variant: atomicfrc, fen: r2kr3/8/8/2p5/8/8/3p4/R2K2R1 w GAa - 1 2, perft: [20, 466], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and c", variant: atomicfrc, fen: 2r3kr/2P5/3P4/6q1/1P6/8/6P1/2R3K1 b Chc - 0 1, perft: [39, 581], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files b and h", variant: atomicfrc, fen: 1k5r/8/8/r6Q/8/8/8/RKN4R w HAh - 1 2, perft: [37, 887], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Pawn move takes the checker", variant: atomicfrc, fen: 5rkr/8/6P1/2b5/pP6/8/4p3/5RKR w HFhf - 0 2, perft: [5, 99, 1435], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files f and a", variant: atomicfrc, fen: r4k2/4r3/8/8/8/8/8/R4KR1 w GAa - 0 1, perft: [22, 531], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files f and a", variant: atomicfrc, fen: r4k2/8/8/8/8/8/8/R2Q1KR1 w GAa - 0 1, perft: [39, 443], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and f", variant: atomicfrc, fen: 5rkr/8/6P1/2b5/pP6/4p3/8/5RKR b HFhf b3 0 1, perft: [29, 553], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on d, Rook on g", variant: atomicfrc, fen: 2r5/3k4/8/8/8/8/8/2RK2R1 w GC - 1 2, perft: [23, 367], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: capture of a castling Rook", variant: atomicfrc, fen: r5k1/8/8/8/8/8/8/R5K1 w Aa - 0 1, perft: [18, 280], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion takes a castling Rook", variant: atomicfrc, fen: r5kr/1P6/8/8/8/8/8/R5K1 w Aha - 0 1, perft: [24, 445], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Rook moves and returns", variant: atomicfrc, fen: 6k1/8/8/8/8/8/8/K1R5 w C - 1 2, perft: [17, 73, 1233, 5938, 104134], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: side effect removes a castling Rook", variant: atomicfrc, fen: rr2kr2/8/8/8/8/8/8/RR2KR2 b FAfa - 0 1, perft: [28, 655], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling after one Rook moves", variant: atomicfrc, fen: 3r1kKr/8/8/8/8/8/8/8 b hd - 0 1, perft: [23, 49, 1300], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling after a spare Rook moves", variant: atomicfrc, fen: 6kr/8/8/8/8/8/r7/6K1 b h - 0 1, perft: [26, 38, 1039], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling after a check is over", variant: atomicfrc, fen: 4k3/8/8/8/4B3/8/8/R3K2r w A - 1 2, perft: [4, 62, 1685], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant removes its victim", variant: atomicfrc, fen: 8/8/8/3Pp3/2K5/8/8/7k w - e6 0 2, perft: [8, 31, 256], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: double step allows en passant", variant: atomicfrc, fen: 8/2p5/8/1r1P4/8/1k6/1K6/8 b - - 0 1, perft: [16, 124, 2061], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant ends after an ordinary move", variant: atomicfrc, fen: 8/8/8/3Pp3/2K5/8/8/7k w - e6 0 2, perft: [8, 31, 256], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: en passant changes other squares", variant: atomicfrc, fen: 8/1k6/8/8/2pPK3/8/8/8 b - d3 0 1, perft: [10, 64, 441], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: promotion changes other squares", variant: atomicfrc, fen: 3rk1r1/2P5/8/8/8/8/8/4K1R1 w Ggd - 0 1, perft: [20, 309], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: Pawn near the edge", variant: atomicfrc, fen: 8/1p6/5K2/k7/7P/8/8/8 b - - 0 1, perft: [7, 63, 441], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: rule 'explosion: spares'", variant: atomicfrc, fen: 8/1K6/3Q4/2pP4/8/5q2/8/3k4 w - c6 0 2, perft: [26, 676], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Knight move off a pin", variant: sixcastle, fen: 6/1Rn1k1/2K3/3B2/6/4Rq b - - 1 1, perft: [5, 101, 1338], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: promotion along a pin", variant: sixcastle, fen: 3b2/4PR/5K/6/5P/1k3r w - - 0 1, perft: [9, 102, 1365], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: promotion on the f-file", variant: sixcastle, fen: 6/5P/2K2k/3B2/6/4Rq w - - 2 2, perft: [23, 150], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: promotion stops one of two checks", variant: sixcastle, fen: 6/6/4k1/3B2/5p/1r2RK b - - 1 1, perft: [5, 54, 661], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: King capture into check by a pinned piece", variant: sixcastle, fen: 6/4kN/2Kb2/3B2/5n/4Rq b - - 1 1, perft: [6, 95, 1532], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Queen move along a pin", variant: sixcastle, fen: r2k1r/3q2/6/3Q2/6/R2K1R b KQkq - 0 1, perft: [21, 385], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling, a friend on king's target", variant: sixcastle, fen: 3krr/6/6/b5/1p3Q/R2K1R b KQk - 0 1, perft: [22, 325], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Knight move takes the checker", variant: sixcastle, fen: 3k1r/rP4/1Q4/b2n2/6/R2K1R b KQk - 2 2, perft: [6, 165, 2923], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: promotion discovers a check", variant: sixcastle, fen: r2kr1/3P2/3Q2/6/2R3/R2K1R w KQq - 1 2, perft: [45, 438], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Pawn move blocks a check", variant: sixcastle, fen: 6/5k/6/1K3q/3pP1/6 w - - 0 2, perft: [8, 151, 796], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling, an enemy on Rook's target", variant: sixcastle, fen: r2k1r/6/6/6/6/R1qK1R w KQkq - 1 2, perft: [3, 72, 931], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling through Pawn's check", variant: sixcastle, fen: r2k2/3P1r/3Q2/6/1p4/R2K1R w KQq - 1 2, perft: [32, 523], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Rook move along a pin", variant: sixcastle, fen: 6/4k1/2KRr1/3B2/6/4Rq b - - 1 1, perft: [15, 236], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling, an enemy on king's target", variant: sixcastle, fen: r2k1r/3P2/3Q2/6/6/Rr1K1R w KQkq - 0 2, perft: [4, 82, 2325], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Rook move blocks a check", variant: sixcastle, fen: 2K3/3R2/6/4rB/bQ3k/6 b - - 1 1, perft: [4, 131, 1506], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling, a friend on Rook's target", variant: sixcastle, fen: r1nk1r/6/6/4q1/6/R2K1R b KQkq - 0 1, perft: [38, 394], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling through Bishop's check", variant: sixcastle, fen: r2k1r/3B2/6/6/6/R2K1R b KQkq - 1 1, perft: [16, 344], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling through Rook's check", variant: sixcastle, fen: r2k1r/6/6/1q4/2R3/R2K1R b KQkq - 0 1, perft: [33, 521], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling through Queen's check", variant: sixcastle, fen: r2k1r/6/5N/6/2Q3/2RK1R b Kkq - 0 2, perft: [11, 302], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling through Knight's check", variant: sixcastle, fen: r2k1r/N5/6/2b3/6/3K1R b Kkq - 0 1, perft: [22, 238], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Pawn move off a pin", variant: sixcastle, fen: 6/6/4b1/6/2P1k1/1K4 w - - 0 1, perft: [4, 50, 262], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: capture of a castling Rook", variant: sixcastle, fen: r2k2/6/4P1/6/3n2/3K1R b Kq - 0 1, perft: [18, 197], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: promotion takes a castling Rook", variant: sixcastle, fen: r2k1r/1P4/6/6/6/R2K1R w KQkq - 0 1, perft: [28, 357], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling Rook moves away", variant: sixcastle, fen: 2rk2/6/6/6/6/3K1R w K - 1 2, perft: [10, 89, 1064], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Rook moves and returns", variant: sixcastle, fen: 2rk2/6/6/6/6/3K1R w K - 1 2, perft: [10, 89, 1064, 12418, 149620], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling after a spare Rook moves", variant: sixcastle, fen: 3k1r/6/6/6/2K3/r4R b k - 2 2, perft: [22, 269, 5061], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: castling after a check is over", variant: sixcastle, fen: 3rk1/6/6/5R/6/R2K1R w KQ - 1 2, perft: [5, 47, 998], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: Pawn near the edge", variant: sixcastle, fen: 3k1r/P5/6/6/P5/R2K2 w Qk - 0 1, perft: [13, 133, 1730], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "sixcastle: long Bishop move", variant: sixcastle, fen: 1K4/6/4k1/6/4B1/4R1 w - - 0 1, perft: [17, 87, 1652], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: chess en passant that blocks a check along a rank, variant: chess, fen: k7/8/1K5r/2Pp4/8/8/8/8 w - d6 0 2, unreachable: true, perft: [5, 78, 402], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess en passant that blocks a check along a rank, colours reversed", variant: chess, fen: 8/8/8/8/2pP4/1k5R/8/K7 b - d3 0 2, unreachable: true, perft: [5, 78, 402], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom en passant that blocks a check along a rank, variant: fischerandom, fen: k7/8/1K5r/2Pp4/8/8/8/8 w - d6 0 2, unreachable: true, perft: [5, 78, 402], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom en passant that blocks a check along a rank, colours reversed", variant: fischerandom, fen: 8/8/8/8/2pP4/1k5R/8/K7 b - d3 0 2, unreachable: true, perft: [5, 78, 402], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse en passant that blocks a check along a rank, variant: crazyhouse, fen: "k7/8/1K5r/2Pp4/8/8/8/8[] w - d6 0 2", unreachable: true, perft: [5, 78, 900], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse en passant that blocks a check along a rank, colours reversed", variant: crazyhouse, fen: "8/8/8/8/2pP4/1k5R/8/K7[] b - d3 0 2", unreachable: true, perft: [5, 78, 900], source: Fairy-Stockfish c19b5f6}
  - {name: chess en passant that blocks a check along a diagonal, variant: chess, fen: 1b5k/8/8/2Pp4/8/6K1/8/8 w - d6 0 2, unreachable: true, perft: [7, 72, 465], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess en passant that blocks a check along a diagonal, colours reversed", variant: chess, fen: 8/8/6k1/8/2pP4/8/8/1B5K b - d3 0 2, unreachable: true, perft: [7, 72, 465], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom en passant that blocks a check along a diagonal, variant: fischerandom, fen: 1b5k/8/8/2Pp4/8/6K1/8/8 w - d6 0 2, unreachable: true, perft: [7, 72, 465], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom en passant that blocks a check along a diagonal, colours reversed", variant: fischerandom, fen: 8/8/6k1/8/2pP4/8/8/1B5K b - d3 0 2, unreachable: true, perft: [7, 72, 465], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse en passant that blocks a check along a diagonal, variant: crazyhouse, fen: "1b5k/8/8/2Pp4/8/6K1/8/8[] w - d6 0 2", unreachable: true, perft: [7, 72, 693], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse en passant that blocks a check along a diagonal, colours reversed", variant: crazyhouse, fen: "8/8/6k1/8/2pP4/8/8/1B5K[] b - d3 0 2", unreachable: true, perft: [7, 72, 693], source: Fairy-Stockfish c19b5f6}
  - {name: chess en passant that leaves a check along a file, variant: chess, fen: 6rk/8/8/2Pp4/8/6K1/8/8 w - d6 0 2, unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess en passant that leaves a check along a file, colours reversed", variant: chess, fen: 8/8/6k1/8/2pP4/8/8/6RK b - d3 0 2, unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom en passant that leaves a check along a file, variant: fischerandom, fen: 6rk/8/8/2Pp4/8/6K1/8/8 w - d6 0 2, unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom en passant that leaves a check along a file, colours reversed", variant: fischerandom, fen: 8/8/6k1/8/2pP4/8/8/6RK b - d3 0 2, unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse en passant that leaves a check along a file, variant: crazyhouse, fen: "6rk/8/8/2Pp4/8/6K1/8/8[] w - d6 0 2", unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse en passant that leaves a check along a file, colours reversed", variant: crazyhouse, fen: "8/8/6k1/8/2pP4/8/8/6RK[] b - d3 0 2", unreachable: true, perft: [6, 96, 502], source: Fairy-Stockfish c19b5f6}
  - {name: chess king between two checkers on a rank, variant: chess, fen: k7/8/8/2qK3r/8/8/8/8 w - - 0 1, unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess king between two checkers on a rank, colours reversed", variant: chess, fen: 8/8/8/8/2Qk3R/8/8/K7 b - - 0 1, unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king between two checkers on a rank, variant: fischerandom, fen: k7/8/8/2qK3r/8/8/8/8 w - - 0 1, unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom king between two checkers on a rank, colours reversed", variant: fischerandom, fen: 8/8/8/8/2Qk3R/8/8/K7 b - - 0 1, unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse king between two checkers on a rank, variant: crazyhouse, fen: "k7/8/8/2qK3r/8/8/8/8[] w - - 0 1", unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse king between two checkers on a rank, colours reversed", variant: crazyhouse, fen: "8/8/8/8/2Qk3R/8/8/K7[] b - - 0 1", unreachable: true, perft: [2, 76, 212], source: Fairy-Stockfish c19b5f6}
  - {name: atomic king between two checkers on a rank, variant: atomic, fen: k7/8/8/2qK3r/8/8/8/8 w - - 0 1, unreachable: true, perft: [2, 76, 208], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic king between two checkers on a rank, colours reversed", variant: atomic, fen: 8/8/8/8/2Qk3R/8/8/K7 b - - 0 1, unreachable: true, perft: [2, 76, 208], source: Fairy-Stockfish c19b5f6}
  - {name: chess king between two checkers on a diagonal, variant: chess, fen: k7/6b1/8/8/3K4/2q5/8/8 w - - 0 1, unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess king between two checkers on a diagonal, colours reversed", variant: chess, fen: 8/8/2Q5/3k4/8/8/6B1/K7 b - - 0 1, unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king between two checkers on a diagonal, variant: fischerandom, fen: k7/6b1/8/8/3K4/2q5/8/8 w - - 0 1, unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom king between two checkers on a diagonal, colours reversed", variant: fischerandom, fen: 8/8/2Q5/3k4/8/8/6B1/K7 b - - 0 1, unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse king between two checkers on a diagonal, variant: crazyhouse, fen: "k7/6b1/8/8/3K4/2q5/8/8[] w - - 0 1", unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse king between two checkers on a diagonal, colours reversed", variant: crazyhouse, fen: "8/8/2Q5/3k4/8/8/6B1/K7[] b - - 0 1", unreachable: true, perft: [2, 64, 206], source: Fairy-Stockfish c19b5f6}
  - {name: chess king between two checkers on a file, variant: chess, fen: k3r3/8/8/8/4K3/4r3/8/8 w - - 0 1, unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess king between two checkers on a file, colours reversed", variant: chess, fen: 8/8/4R3/4k3/8/8/8/K3R3 b - - 0 1, unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom king between two checkers on a file, variant: fischerandom, fen: k3r3/8/8/8/4K3/4r3/8/8 w - - 0 1, unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom king between two checkers on a file, colours reversed", variant: fischerandom, fen: 8/8/4R3/4k3/8/8/8/K3R3 b - - 0 1, unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse king between two checkers on a file, variant: crazyhouse, fen: "k3r3/8/8/8/4K3/4r3/8/8[] w - - 0 1", unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse king between two checkers on a file, colours reversed", variant: crazyhouse, fen: "8/8/4R3/4k3/8/8/8/K3R3[] b - - 0 1", unreachable: true, perft: [4, 104, 391], source: Fairy-Stockfish c19b5f6}
  - {name: chess three checkers, variant: chess, fen: k3r3/8/8/8/1b6/5n2/6P1/4K3 w - - 0 1, unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess three checkers, colours reversed", variant: chess, fen: 4k3/6p1/5N2/1B6/8/8/8/K3R3 b - - 0 1, unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom three checkers, variant: fischerandom, fen: k3r3/8/8/8/1b6/5n2/6P1/4K3 w - - 0 1, unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom three checkers, colours reversed", variant: fischerandom, fen: 4k3/6p1/5N2/1B6/8/8/8/K3R3 b - - 0 1, unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse three checkers, variant: crazyhouse, fen: "k3r3/8/8/8/1b6/5n2/6P1/4K3[] w - - 0 1", unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse three checkers, colours reversed", variant: crazyhouse, fen: "4k3/6p1/5N2/1B6/8/8/8/K3R3[] b - - 0 1", unreachable: true, perft: [3, 99, 474], source: Fairy-Stockfish c19b5f6}
  - {name: chess two checkers that one move cannot answer, variant: chess, fen: k7/8/8/8/8/3n1n2/4P3/4K3 w - - 0 1, unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess two checkers that one move cannot answer, colours reversed", variant: chess, fen: 4k3/4p3/3N1N2/8/8/8/8/K7 b - - 0 1, unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: fischerandom two checkers that one move cannot answer, variant: fischerandom, fen: k7/8/8/8/8/3n1n2/4P3/4K3 w - - 0 1, unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "fischerandom two checkers that one move cannot answer, colours reversed", variant: fischerandom, fen: 4k3/4p3/3N1N2/8/8/8/8/K7 b - - 0 1, unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse two checkers that one move cannot answer, variant: crazyhouse, fen: "k7/8/8/8/8/3n1n2/4P3/4K3[] w - - 0 1", unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse two checkers that one move cannot answer, colours reversed", variant: crazyhouse, fen: "4k3/4p3/3N1N2/8/8/8/8/K7[] b - - 0 1", unreachable: true, perft: [2, 38, 170], source: Fairy-Stockfish c19b5f6}
  - {name: chess a rook that retakes in the corner may not castle, variant: chess, fen: 4k3/8/8/8/8/6n1/7R/4K2R b K - 0 1, perft: [11, 201, 2035, 45223], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess a rook that retakes in the corner may not castle, colours reversed", variant: chess, fen: 4k2r/7r/6N1/8/8/8/8/4K3 w k - 0 1, perft: [11, 201, 2035, 45223], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse a rook that retakes in the corner may not castle, variant: crazyhouse, fen: "4k3/8/8/8/8/6n1/7R/4K2R[] b K - 0 1", perft: [11, 201, 3003, 63061], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse a rook that retakes in the corner may not castle, colours reversed", variant: crazyhouse, fen: "4k2r/7r/6N1/8/8/8/8/4K3[] w k - 0 1", perft: [11, 201, 3003, 63061], source: Fairy-Stockfish c19b5f6}
  - {name: chess the king takes the rook that could castle, variant: chess, fen: r3k3/1K6/8/8/8/8/8/8 w q - 0 1, perft: [4, 49, 243], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess the king takes the rook that could castle, colours reversed", variant: chess, fen: 8/8/8/8/8/8/1k6/R3K3 b Q - 0 1, perft: [4, 49, 243], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse the king takes the rook that could castle, variant: crazyhouse, fen: "r3k3/1K6/8/8/8/8/8/8[] w q - 0 1", perft: [4, 49, 553], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse the king takes the rook that could castle, colours reversed", variant: crazyhouse, fen: "8/8/8/8/8/8/1k6/R3K3[] b Q - 0 1", perft: [4, 49, 553], source: Fairy-Stockfish c19b5f6}
  - {name: chess a rook takes the rook that could castle, variant: chess, fen: r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1, perft: [26, 568, 13744], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess a rook takes the rook that could castle, colours reversed", variant: chess, fen: r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1, perft: [26, 568, 13744], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse a rook takes the rook that could castle, variant: crazyhouse, fen: "r3k2r/8/8/8/8/8/8/R3K2R[] w KQkq - 0 1", perft: [26, 568, 14098], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse a rook takes the rook that could castle, colours reversed", variant: crazyhouse, fen: "r3k2r/8/8/8/8/8/8/R3K2R[] b KQkq - 0 1", perft: [26, 568, 14098], source: Fairy-Stockfish c19b5f6}
  - {name: chess en passant is over after castling, variant: chess, fen: r3k2r/8/8/8/3Pp3/8/2P1P3/4K3 b kq d3 0 1, perft: [28, 206, 5759], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess en passant is over after castling, colours reversed", variant: chess, fen: 4k3/2p1p3/8/3pP3/8/8/8/R3K2R w KQ d6 0 1, perft: [28, 206, 5759], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse en passant is over after castling, variant: crazyhouse, fen: "r3k2r/8/8/8/3Pp3/8/2P1P3/4K3[] b kq d3 0 1", perft: [28, 206, 6209], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse en passant is over after castling, colours reversed", variant: crazyhouse, fen: "4k3/2p1p3/8/3pP3/8/8/8/R3K2R[] w KQ d6 0 1", perft: [28, 206, 6209], source: Fairy-Stockfish c19b5f6}
  - {name: atomic en passant is over after castling, variant: atomic, fen: r3k2r/8/8/8/3Pp3/8/2P1P3/4K3 b kq d3 0 1, perft: [28, 204, 5688], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic en passant is over after castling, colours reversed", variant: atomic, fen: 4k3/2p1p3/8/3pP3/8/8/8/R3K2R w KQ d6 0 1, perft: [28, 204, 5688], source: Fairy-Stockfish c19b5f6}
  - {name: chess a rook leaves the corner a second time, variant: chess, fen: 4k3/8/8/8/8/8/8/R3K2R w Q - 0 1, perft: [25, 109, 3068], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: "chess a rook leaves the corner a second time, colours reversed", variant: chess, fen: r3k2r/8/8/8/8/8/8/4K3 b q - 0 1, perft: [25, 109, 3068], source: Fairy-Stockfish c19b5f6; Stockfish 15.1; Ethereal 12.00}
  - {name: crazyhouse a rook that is dropped where one was taken may not castle, variant: crazyhouse, fen: "4k3/8/8/8/8/6n1/8/R3K2R[R] b KQ - 0 1", perft: [11, 901, 12051, 525935], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse a rook that is dropped where one was taken may not castle, colours reversed", variant: crazyhouse, fen: "r3k2r/8/6N1/8/8/8/8/4K3[r] w kq - 0 1", perft: [11, 901, 12051, 525935], source: Fairy-Stockfish c19b5f6}
  - {name: crazyhouse en passant is over after two drops, variant: crazyhouse, fen: "k7/8/8/3pP3/8/8/8/K7[Np] w - d6 0 2", perft: [65, 3101, 43003], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse en passant is over after two drops, colours reversed", variant: crazyhouse, fen: "k7/8/8/8/3Pp3/8/8/K7[nP] b - d3 0 2", perft: [65, 3101, 43003], source: Fairy-Stockfish c19b5f6}
  - {name: giveaway a promoted king moves and castling stays, variant: giveaway, fen: 8/1P6/7p/8/8/8/8/R3K3 w Q - 0 1, perft: [21, 21, 466, 464, 10473], source: Fairy-Stockfish c19b5f6}
  - {name: "giveaway a promoted king moves and castling stays, colours reversed", variant: giveaway, fen: r3k3/8/8/8/8/7P/1p6/8 b q - 0 1, perft: [21, 21, 466, 464, 10473], source: Fairy-Stockfish c19b5f6}
  - {name: "atomicfrc: blocked castling, files c and d", variant: atomicfrc, fen: r1krr3/8/8/R7/4p3/2B5/5P2/2K1b3 b da - 1 1, perft: [25, 628], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files c and f", variant: atomicfrc, fen: 2kr4/8/r7/2q5/2QPp3/8/8/R1K2RN1 w FA - 1 2, perft: [29, 859], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files a and b", variant: atomicfrc, fen: krN5/3K4/8/8/4p3/7Q/8/8 b b - 1 1, perft: [10, 237, 3172], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling, king on g, Rook on b", variant: atomicfrc, fen: 1r4kr/1R6/8/4P3/8/8/b7/6K1 b hb - 1 1, perft: [22, 355], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: blocked castling, files a and c", variant: atomicfrc, fen: k1r1B3/8/8/pP6/p4q2/3pP3/3n4/K3R3 b c - 1 2, perft: [42, 608], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc: castling through check, files g and b", variant: atomicfrc, fen: r5k1/8/8/1b4P1/8/B4p2/8/1R4KR w HB - 1 2, perft: [27, 579], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "shogi: Gold (+p) is taken into the hand", variant: shogi, fen: "nkB+L5/8n/1+P1G3+b1/3+L5/3K5/9/9/9/9[P] b - - 0 1", perft: [15, 1357, 25166], source: shogiops 0.18.0}
  - {name: "shogi: Gold (+p) is taken into the hand (White)", variant: shogi, fen: "9/9/9/9/3k5/3+l5/1+p1g3+B1/8N/NKb+l5[p] w - - 0 1", perft: [15, 1357, 25166], source: shogiops 0.18.0}
  - {name: crazyhouse a dropped rook may not castle, variant: crazyhouse, fen: "4k3/8/8/8/8/8/8/R3K3[R] w Q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse a dropped rook may not castle, colours reversed", variant: crazyhouse, fen: "r3k3/8/8/8/8/8/8/4K3[r] b q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: crazyhouse a dropped rook may not castle queenside, variant: crazyhouse, fen: "3k4/8/8/8/8/8/8/4K2R[R] w K - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: "crazyhouse a dropped rook may not castle queenside, colours reversed", variant: crazyhouse, fen: "4k2r/8/8/8/8/8/8/3K4[r] b k - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: loop a dropped rook may not castle, variant: loop, fen: "4k3/8/8/8/8/8/8/R3K3[R] w Q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: "loop a dropped rook may not castle, colours reversed", variant: loop, fen: "r3k3/8/8/8/8/8/8/4K3[r] b q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: loop a dropped rook may not castle queenside, variant: loop, fen: "3k4/8/8/8/8/8/8/4K2R[R] w K - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: "loop a dropped rook may not castle queenside, colours reversed", variant: loop, fen: "4k2r/8/8/8/8/8/8/3K4[r] b k - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: chessgi a dropped rook may not castle, variant: chessgi, fen: "4k3/8/8/8/8/8/8/R3K3[R] w Q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi a dropped rook may not castle, colours reversed", variant: chessgi, fen: "r3k3/8/8/8/8/8/8/4K3[r] b q - 0 1", perft: [77, 310, 12347], source: Fairy-Stockfish c19b5f6}
  - {name: chessgi a dropped rook may not castle queenside, variant: chessgi, fen: "3k4/8/8/8/8/8/8/4K2R[R] w K - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: "chessgi a dropped rook may not castle queenside, colours reversed", variant: chessgi, fen: "4k2r/8/8/8/8/8/8/3K4[r] b k - 0 1", perft: [76, 310, 12061], source: Fairy-Stockfish c19b5f6}
  - {name: atomic castling through a square that is attacked through the touching king, variant: atomic, fen: 8/8/8/8/8/8/3k4/1q2K2R w K - 0 1, perft: [12, 289, 4133], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic castling through a square that is attacked through the touching king, colours reversed", variant: atomic, fen: 1Q2k2r/3K4/8/8/8/8/8/8 b k - 0 1, perft: [12, 289, 4133], source: Fairy-Stockfish c19b5f6}
  - {name: atomic long castling through a square that is attacked through the touching king, variant: atomic, fen: 8/8/8/8/8/8/5k2/R3K1r1 w Q - 0 1, perft: [13, 200, 2757], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic long castling through a square that is attacked through the touching king, colours reversed", variant: atomic, fen: r3k1R1/5K2/8/8/8/8/8/8 b q - 0 1, perft: [13, 200, 2757], source: Fairy-Stockfish c19b5f6}
  - {name: atomic castling out of an attack while the kings touch, variant: atomic, fen: 4r3/8/8/8/8/8/3k4/R3K2R w KQ - 0 1, perft: [25, 472, 10809], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic castling out of an attack while the kings touch, colours reversed", variant: atomic, fen: r3k2r/3K4/8/8/8/8/8/4R3 b kq - 0 1, perft: [25, 472, 10809], source: Fairy-Stockfish c19b5f6}
  - {name: atomic castling through an attack where the kings touch, variant: atomic, fen: 3r1r2/8/8/8/8/8/4k3/R3K2R w KQ - 0 1, perft: [25, 670, 16772], source: Fairy-Stockfish c19b5f6}
  - {name: "atomic castling through an attack where the kings touch, colours reversed", variant: atomic, fen: r3k2r/4K3/8/8/8/8/8/3R1R2 b kq - 0 1, perft: [25, 670, 16772], source: Fairy-Stockfish c19b5f6}
  - {name: atomicfrc castling through a square that is attacked through the touching king, variant: atomicfrc, fen: 8/8/8/8/8/8/3k4/1q2K2R w K - 0 1, perft: [12, 289], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc castling through a square that is attacked through the touching king, colours reversed", variant: atomicfrc, fen: 1Q2k2r/3K4/8/8/8/8/8/8 b k - 0 1, perft: [12, 289], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: atomicfrc long castling through a square that is attacked through the touching king, variant: atomicfrc, fen: 8/8/8/8/8/8/5k2/R3K1r1 w Q - 0 1, perft: [13, 200, 2757], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc long castling through a square that is attacked through the touching king, colours reversed", variant: atomicfrc, fen: r3k1R1/5K2/8/8/8/8/8/8 b q - 0 1, perft: [13, 200, 2757], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: atomicfrc castling out of an attack while the kings touch, variant: atomicfrc, fen: 4r3/8/8/8/8/8/3k4/R3K2R w KQ - 0 1, perft: [25, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc castling out of an attack while the kings touch, colours reversed", variant: atomicfrc, fen: r3k2r/3K4/8/8/8/8/8/4R3 b kq - 0 1, perft: [25, 472], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: atomicfrc castling through an attack where the kings touch, variant: atomicfrc, fen: 3r1r2/8/8/8/8/8/4k3/R3K2R w KQ - 0 1, perft: [25, 670], source: Fairy-Stockfish c19b5f6 with its own definition}
  - {name: "atomicfrc castling through an attack where the kings touch, colours reversed", variant: atomicfrc, fen: r3k2r/4K3/8/8/8/8/8/3R1R2 b kq - 0 1, perft: [25, 670], source: Fairy-Stockfish c19b5f6 with its own definition}
