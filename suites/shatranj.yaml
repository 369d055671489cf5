# Shatranj and its descendants in Europe, Mongolia and South-East Asia.
format: 1
variants:
  chaturanga:
    extends: raazuvaa
    pieces:
      b: {name: Alfil, betza: A}
      q: {name: Ferz, betza: F}
    promotion: {to: q}
  shatranj:
    extends: chaturanga
    start: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1
    extinction: {pieces: all, at: 1, opponent_has: 2, last_reply: true}
  courier:
    extends: shatranj
    board: 12x8
    start: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1
    pieces:
      q: null
      b: {name: Bishop, betza: B}
      e: {name: Alfil, betza: A}
      f: {name: Ferz, betza: F}
      m: {name: Commoner, betza: K}
      w: {name: Wazir, betza: W}
    promotion: {to: f}
  shatar:
    extends: raazuvaa
    start: rnbjkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBJKBNR w - - 0 1
    pieces:
      q: null
      j: {name: Bers, betza: RF}
    promotion: {to: j}
    extinction: {pieces: all, at: 1}
  makruk:
    extends: raazuvaa
    start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
    pieces:
      b: null
      q: null
      s: {name: Silver, betza: FfW}
      m: {name: Ferz, betza: F}
    promotion: {to: m, zone: 6..8}
  makpong: {extends: makruk, royal_stands_in_check: true}
  cambodian:
    extends: makruk
    start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 0 1
    opening_leaps:
      pieces: {k: {betza: fsmN}, m: {betza: fmD}}
      royal_loses_to: r
  karouk:
    extends: cambodian
    start: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 1+1 0 1
    check_count: true
  ai-wok:
    extends: makruk
    start: rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1
    pieces:
      m: null
      a: {name: Aiwok, betza: RNF}
    promotion: {to: a}
  asean:
    extends: raazuvaa
    start: rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1
    pieces:
      b: {name: Silver, betza: FfW}
      q: {name: Ferz, betza: F}
  sittuyin:
    extends: makruk
    start: 8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn] w - - 0 1
    pieces:
      m: null
      f: {name: Ferz, betza: F}
    drops: {zone: 1..3, zones: {r: 1, p: 2..3}}
    forced_drop: all
    promotion: null
    promotion_in_place: {pieces: p, to: f, zone: a8 b7 c6 d5 e5 f6 g7 h8}
    promotion_limits: {f: 1}
cases:
  - name: chaturanga start
    variant: chaturanga
    perft: [16, 256, 4176, 68122]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: chaturanga position 1
    variant: chaturanga
    fen: 6r1/4p1k1/Ppp2pr1/2q1p1pN/4P3/P6B/K5PP/RQ4B1 b - - 1 67
    perft: [5, 65, 1116, 17085]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: chaturanga position 2
    variant: chaturanga
    fen: 1r6/6k1/6pb/1rK5/4P1P1/3P1Q2/7P/3R4 w - - 0 39
    perft: [4, 124, 1920, 58457]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (own definition)
  - name: shatranj start
    variant: shatranj
    perft: [16, 256, 4176, 68122]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shatranj position 1
    variant: shatranj
    fen: 2bkq1n1/r3pr2/p1p5/1p1p3p/1P6/B1PP1KP1/P3PQ1R/R4B2 w - - 0 26
    perft: [2, 46, 889, 20949]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shatranj position 2
    variant: shatranj
    fen: rn2k1b1/p4p1P/1ppp3b/5q2/8/PPP2P2/2KPP3/RN2QBN1 w - - 1 18
    perft: [17, 305, 5224, 95891]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: courier start
    variant: courier
    perft: [26, 678, 18406, 500337]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: courier position 1
    variant: courier
    fen: 3bmk1w2n1/rppppp2p1pr/n3e1fp1pbe/p5P2E1p/P4p1P3P/N8N2/1PPPPP2PPP1/R2BMKEWB2R b - - 1 12
    perft: [30, 937, 28734]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: courier position 2
    variant: courier
    fen: 12/2P9/5p5e/K7k3/3m8/1P10/B8p2/12 w - - 1 109
    perft: [8, 160, 1491, 29345]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shatar start
    variant: shatar
    perft: [20, 400, 8426, 177344]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shatar position 1
    variant: shatar
    fen: r3k2r/jpp1pp1p/4bnp1/p2pN3/P2P4/2N3B1/JPPbPPPP/R3KB1R w - - 1 16
    perft: [2, 55, 1512, 42627]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: shatar position 2
    variant: shatar
    fen: 5bn1/p1r1pp2/1kp1N3/3p4/p2Pn3/1P1K4/RJP1NjBr/7R w - - 4 51
    perft: [35, 1428, 42282]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: makruk start
    variant: makruk
    perft: [23, 529, 12012, 273026, 6223994]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1 (to depth 4)
  - name: makruk middlegame
    variant: makruk
    fen: r2mk2r/3nss2/pp1p1npp/2p1p3/3PPP2/PPP2NPP/2SNMS2/R2K3R w - - 0 12
    perft: [35, 1010, 34302, 986407, 32652971]
    benchmark: 5
    source: Fairy-Stockfish c19b5f6
  - name: makruk position 1
    variant: makruk
    fen: 8/5k2/s1p5/m7/7M/8/8/5rK1 w - - 5 58
    perft: [3, 63, 374, 8018, 53326]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: makruk position 2
    variant: makruk
    fen: 4n2s/3r1R2/1kM4M/4n3/5K1r/6m1/8/6S1 w - 128 0 75
    perft: [5, 220, 4133]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: makpong start
    variant: makpong
    perft: [23, 529, 12012]
    source: Fairy-Stockfish c19b5f6
  - name: makpong position 1
    variant: makpong
    fen: 3mk3/r3s1R1/1psppnp1/p1pn4/1P2NP2/P1PPP1P1/4NS2/R1SKM3 w - - 0 1
    perft: [30, 786, 22595, 593103]
    source: Fairy-Stockfish c19b5f6
  - name: makpong position 2
    variant: makpong
    fen: k2m4/8/4M2M/3s4/P2r2P1/2M3nr/4KS2/8 w - - 0 59
    perft: [1, 24, 439, 11706]
    source: Fairy-Stockfish c19b5f6
  - name: makpong position 3
    variant: makpong
    fen: 3m4/M2k4/1s3nM1/4MM2/mMK5/4SN2/5M2/7R w - 128 13 55
    perft: [47, 914, 33099]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian start
    variant: cambodian
    perft: [25, 625, 15031, 361719]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian position 1
    variant: cambodian
    fen: r1s1ks1r/3nm3/pppNpppp/3n4/5P2/PPPPPNPP/8/R1SKMS1R b DEe - 0 5
    perft: [2, 72]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian position 2
    variant: cambodian
    fen: r3k1nr/1s2s3/pmp1Mppp/3p4/p3n2P/1PP2PP1/1S1N1K2/R3MSNR w Ee - 0 16
    perft: [5, 153, 4946, 142106]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian position 3
    variant: cambodian
    fen: 2kr3s/2m5/sn2pp1p/8/2P1P1P1/2S5/5n2/3K4 w - - 0 36
    perft: [4, 136, 1442, 47853]
    source: Fairy-Stockfish c19b5f6
  - name: karouk start
    variant: karouk
    perft: [25, 625, 15031]
    source: Fairy-Stockfish c19b5f6
  - name: karouk position 1
    variant: karouk
    fen: rn1mksnr/3s4/pppppppp/8/4N3/PPPPPPPP/8/R1SKMSNR b DEde - 1+1 3 2
    perft: [21, 630, 12444, 358460]
    source: Fairy-Stockfish c19b5f6
  - name: karouk position 2
    variant: karouk
    fen: r1sm1skr/3n4/M1pMpn1p/1P3p2/5Pp1/2PP2PP/3K4/RNS1MSNR b Ed - 1+1 0 10
    perft: [28, 810, 23395]
    source: Fairy-Stockfish c19b5f6
  - name: karouk position 3
    variant: karouk
    fen: r4s2/1smnnk1r/pppppp1p/6p1/3P3P/PPP1PPP1/R2M1S2/1NSK2NR b - - 1+1 2 9
    perft: [32, 736, 23020]
    source: Fairy-Stockfish c19b5f6
  - name: ai-wok start
    variant: ai-wok
    perft: [26, 676, 18102, 485045]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: ai-wok position 1
    variant: ai-wok
    fen: 8/8/8/2sp2k1/7p/3P4/6K1/7r w - - 0 1
    perft: [4, 80, 335, 6855, 30055]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: ai-wok position 2
    variant: ai-wok
    fen: r1sa1snr/3n1k2/pppppppp/4N3/8/PPPPPPPP/8/R1SKASNR b - - 5 3
    perft: [6, 174, 4467, 133082]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: ai-wok position 3
    variant: ai-wok
    fen: r2k1s1r/n1s1n3/p2pppp1/Pp4a1/R1P2Pp1/1P1PP2P/3SKS2/1N4NR w - - 1 18
    perft: [26, 1124, 28280]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: asean start
    variant: asean
    perft: [23, 529, 12012, 273026]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: asean position 1
    variant: asean
    fen: 8/8/3B1P2/2P5/8/pB6/k4K2/7r b - - 4 103
    perft: [4, 59, 1061, 15561]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: asean position 2
    variant: asean
    fen: 8/2n5/8/8/1b4k1/8/1p3r2/6K1 w - - 8 120
    perft: [2, 56, 176, 4251, 18475]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: sittuyin start
    variant: sittuyin
    perft: [88, 7744, 580096]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: sittuyin position 1
    variant: sittuyin
    fen: 8/8/6R1/s3r3/P5R1/1KP3p1/1F2kr2/8[] b - - 0 72
    perft: [35, 825, 26596, 652686]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin position 2
    variant: sittuyin
    fen: 2r5/6k1/6p1/3s2P1/3npR2/8/p2N2F1/3K4[] w - - 1 50
    perft: [21, 656, 12939, 373984]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin position 3
    variant: sittuyin
    fen: 8/6s1/5P2/3n4/pR2K2S/1P6/1k4p1/8[] w - - 1 50
    perft: [22, 557, 11912, 268869]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin position 4
    variant: sittuyin
    fen: 1k5K/3r2P1/8/8/8/8/8/8[] w - - 0 1
    perft: [7, 130, 642, 11360, 68662]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin position 5
    variant: sittuyin
    fen: 2n3f1/7k/4pppp/pppp4/4PPPP/PPPPN3/6K1/S1R5[SFRNssrrn] b - - 0 4
    perft: [40, 2160, 66420]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
  - name: sittuyin position 6
    variant: sittuyin
    fen: 8/5s2/3kpppp/pppp4/4PPPP/PPPP1SK1/8/8[SFRRNNsfrrnn] w - - 0 3
    perft: [62, 3844]
    source: Fairy-Stockfish c19b5f6; SjaakII 1.4.1
