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
