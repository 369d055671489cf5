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
  - name: chaturanga double check, discovered check
    variant: chaturanga
    fen: 1r1qk2r/2ppp2p/pp2b1N1/5p1K/8/B1NPPP2/PP1b2PP/R2Q1B1R b - - 0 20
    perft: [19, 523, 9829]
    source: Fairy-Stockfish c19b5f6
  - name: chaturanga promotion to Ferz, check by Ferz
    variant: chaturanga
    fen: 8/Pk6/7p/2P4P/5p2/5P1K/4Q3/8 w - - 1 76
    perft: [9, 56, 471, 1929, 16468]
    source: Fairy-Stockfish c19b5f6
  - name: chaturanga pin, capture by Ferz
    variant: chaturanga
    fen: 1n1qkb1R/1pppBpp1/r7/8/2n5/5P2/P1P1P1P1/R2QK1N1 b - - 0 11
    perft: [29, 603, 15050]
    source: Fairy-Stockfish c19b5f6
  - name: chaturanga check by Alfil, check by Knight
    variant: chaturanga
    fen: r1b2q1r/ppppnppp/8/1k3B2/4N3/2K5/PPP1QPP1/3RR3 w - - 1 28
    perft: [33, 631, 19650]
    source: Fairy-Stockfish c19b5f6
  - name: chaturanga answer to a check, capture by Knight
    variant: chaturanga
    fen: 1rbqk1nr/ppppp1pp/5p1b/8/8/N1P4P/PPnPPPP1/R1B1KBNR w - - 0 9
    perft: [2, 34, 592, 10374]
    source: Fairy-Stockfish c19b5f6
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
  - name: shatranj double check, discovered check
    variant: shatranj
    fen: 2k5/B4p1r/1p2q3/4pp2/2b4p/P1P3N1/2P3PK/4Q1R1 b - - 3 41
    perft: [20, 270, 5510]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj ending by extinction, promotion to Ferz
    variant: shatranj
    fen: 1k6/6P1/8/4Q3/3K1bP1/5P2/8/R3N3 w - - 1 53
    perft: [25, 161, 4283, 27378]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj check by Ferz, check by Pawn
    variant: shatranj
    fen: 6r1/1pkqp1pp/8/1p3K2/1P5P/6P1/2n2P2/r3QR2 b - - 0 39
    perft: [37, 372, 13033]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj pin, capture by Alfil
    variant: shatranj
    fen: 2b2bnr/1N1Nkppp/1pppp3/5B2/8/1P6/1RP1PPnP/r1B3KR w - - 0 23
    perft: [22, 569, 12736]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj check by Alfil
    variant: shatranj
    fen: rnb3r1/1ppqpppp/p2k3b/3np3/8/P2PP2P/1PPK1PP1/RNB1QBR1 b - - 0 16
    perft: [28, 360, 9866]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj answer to a check
    variant: shatranj
    fen: rnb1qb1r/1ppkpppp/p2p1n2/4N3/8/P2PB2P/1PP1PPP1/RN1KQBR1 b - - 3 9
    perft: [3, 65, 1367, 30260]
    source: Fairy-Stockfish c19b5f6
  - name: shatranj bare king may even the score
    variant: shatranj
    fen: 8/8/8/8/8/2k5/1R6/7K b - - 0 1
    perft: [4, 3, 24, 144]
    source: Fairy-Stockfish c19b5f6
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
  - name: courier ending by extinction, capture by King
    variant: courier
    fen: 12/5M6/1k10/11P/9e2/2P4W2K1/5P6/12 w - - 1 81
    perft: [22, 251, 5340]
    source: Fairy-Stockfish c19b5f6
  - name: courier double check, discovered check
    variant: courier
    fen: 2ebmr6/1pnp1pk1pp2/4p5pn/p10p/P3b2w3P/E1P5K2E/1P1PPP2PPP1/1N1BNM1W2R1 b - - 3 32
    perft: [47, 1173]
    source: Fairy-Stockfish c19b5f6
  - name: courier check by Wazir, check by Alfil
    variant: courier
    fen: r1eb2w2r2/1ppppm2ppp1/11n/p1n2k1f3p/P6P3P/4RW3N2/NPPPPPKeP1P1/2EB4ME1R w - - 1 27
    perft: [37, 1475]
    source: Fairy-Stockfish c19b5f6
  - name: courier promotion to Ferz, check by Commoner
    variant: courier
    fen: 12/1P3p6/3p5pp1/P3p7/3k2K5/12/1M10/10n1 w - - 0 74
    perft: [17, 229, 3419, 46799]
    source: Fairy-Stockfish c19b5f6
  - name: courier check by Ferz, pin
    variant: courier
    fen: Rn3k1w4/3m1p3ppr/1p1pe2pNn1e/1P3b5p/11P/8f3/1PPPPPW1P1P1/3BM1K5 b - - 0 34
    perft: [43, 1138, 47185]
    source: Fairy-Stockfish c19b5f6
  - name: courier capture by Wazir, check by Pawn
    variant: courier
    fen: 1n2k7/1m1pppw1p3/6N3p1/p10p/P6p2fP/4MP3PP1/1P4K1W2R/1N10 b - - 0 47
    perft: [23, 783, 17746]
    source: Fairy-Stockfish c19b5f6
  - name: courier answer to a check, check by Bishop
    variant: courier
    fen: 3bm7/1pp2p3p2/2npwk4p1/p10p/P1r9/3B3K1P1R/4PP2NnP1/2M2W2BR2 w - - 1 50
    perft: [6, 204, 7820]
    source: Fairy-Stockfish c19b5f6
  - name: courier capture by Alfil
    variant: courier
    fen: 3b1mk2en1/1pp1pp1wpp2/r2pe2p2p1/p3n2P3r/P1P4p3P/RP1M5N1R/4PPKPPP2/1NEB3WBE2 b - - 0 28
    perft: [39, 1201, 45675]
    source: Fairy-Stockfish c19b5f6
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
  - name: shatar double check, discovered check
    variant: shatar
    fen: rn1j1br1/ppp1pppp/4kN1n/8/3P4/7P/PPPKNPP1/R1B1JB1R w - - 3 8
    perft: [27, 472, 11666]
    source: Fairy-Stockfish c19b5f6
  - name: shatar ending by extinction, check by Bishop
    variant: shatar
    fen: 4R3/8/7k/P2P4/1B6/2P2p2/5K1P/6R1 w - - 1 49
    perft: [42, 109, 4141, 14518]
    source: Fairy-Stockfish c19b5f6
  - name: shatar promotion to Bers, check by Bers
    variant: shatar
    fen: r4b1r/pp2p1pp/2n1pk1n/2j5/4K3/2PB3P/PP1p1PP1/1RBR4 b - - 1 21
    perft: [36, 671, 23521]
    source: Fairy-Stockfish c19b5f6
  - name: shatar check by Knight, capture by Rook
    variant: shatar
    fen: 1r2jb1r/ppp1pppR/3kb3/8/3n1KP1/P7/RPP1PPP1/2B2B2 b - - 0 15
    perft: [32, 682, 21840]
    source: Fairy-Stockfish c19b5f6
  - name: shatar answer to a check
    variant: shatar
    fen: r3jbn1/p1pkpppr/np6/1B6/3PP3/8/PPP3PP/R1B1K1NR b - - 1 11
    perft: [5, 148, 3179]
    source: Fairy-Stockfish c19b5f6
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
  - name: makruk double check, discovered check
    variant: makruk
    fen: 5m1s/7r/4p2p/p3kp2/S1sp1N2/4PPMP/8/4R2K w - - 2 46
    perft: [26, 481, 12635]
    source: Fairy-Stockfish c19b5f6
  - name: makruk pin, check by Ferz
    variant: makruk
    fen: 6r1/3ksR2/p2m2p1/3nP3/SM1K2Pp/1P4M1/4N3/1N6 b - - 0 39
    perft: [28, 877, 22913]
    source: Fairy-Stockfish c19b5f6
  - name: makruk check by Silver, check by Pawn
    variant: makruk
    fen: 8/8/5s1p/p7/3k2K1/4r3/8/8 b - - 1 58
    perft: [28, 101, 2582, 8468]
    source: Fairy-Stockfish c19b5f6
  - name: makruk capture by King, answer to a check
    variant: makruk
    fen: 2r1s3/2k5/4p3/1p5p/p4M1P/P2R1P1N/Rm2S3/K7 w - - 0 45
    perft: [3, 40, 1043, 17050]
    source: Fairy-Stockfish c19b5f6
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
  - name: makpong double check, discovered check
    variant: makpong
    fen: 2r1r3/2mnns2/s1p1pppp/p1k5/1m3P1P/2PPM1P1/2RNS2R/2SK2N1 w - - 0 32
    perft: [26, 669, 17979]
    source: Fairy-Stockfish c19b5f6
  - name: makpong check by Silver, pin
    variant: makpong
    fen: Rn3kn1/5r2/1m1p1psp/1pP5/3sP3/1PP3PP/1SKM1S2/7R b - - 2 28
    perft: [29, 1003, 28391]
    source: Fairy-Stockfish c19b5f6
  - name: makpong capture by King, answer to a check
    variant: makpong
    fen: 8/1r1k1s2/ppr1Mn2/6P1/P2P4/RPN5/2SMKm1R/5S2 b - - 0 31
    perft: [3, 70, 2137]
    source: Fairy-Stockfish c19b5f6
  - name: makpong promotion to Ferz, capture by Knight
    variant: makpong
    fen: rn1ms3/2sk3r/ppp1pppp/5n2/2p3P1/PP1PPP1P/1S3R2/R1KSMNN1 b - - 1 17
    perft: [28, 792, 21599]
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
  - name: cambodian double check, discovered check
    variant: cambodian
    fen: 2s2s2/4m2N/p1n1p2R/kp6/1p3M2/P1Pr1PP1/RS3K2/5S2 w - - 0 32
    perft: [29, 782, 22079]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian pin, check by Silver
    variant: cambodian
    fen: 5m2/8/4k3/3sn2p/2P4P/2K5/5r2/1NM1R3 b - - 2 62
    perft: [25, 358, 8901]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian check by Ferz, capture by Ferz
    variant: cambodian
    fen: 8/2rNs2r/n1pmk3/6p1/4P3/P4mP1/2S1R3/3KMS2 b DE - 0 25
    perft: [29, 740, 21060]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian check by Knight, promotion to Ferz
    variant: cambodian
    fen: 6s1/8/5kM1/P6p/2s4P/8/5N2/K4m2 w - - 3 63
    perft: [14, 191, 2509, 36980]
    source: Fairy-Stockfish c19b5f6
  - name: cambodian answer to a check
    variant: cambodian
    fen: 1ns4k/8/r4s1p/4p1pP/4n2R/6K1/1m3S2/6M1 w - - 0 40
    perft: [6, 196, 2649]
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
  - name: karouk double check, discovered check
    variant: karouk
    fen: r1n2s1r/2s1mk2/ppppp1pp/8/8/PSPPPN1P/R4R2/1NMK1S2 w D - 1+1 1 14
    perft: [38, 630, 21925]
    source: Fairy-Stockfish c19b5f6
  - name: karouk check by Silver, check by Pawn
    variant: karouk
    fen: rn4nr/1sm1s3/pp2p1pp/2pk1S2/P4P2/1PPPP1PP/3S1M2/R1NK3R w - - 1+1 2 16
    perft: [27, 524, 13848]
    source: Fairy-Stockfish c19b5f6
  - name: karouk pin, promotion to Ferz
    variant: karouk
    fen: 1ns2s1k/r4r2/pmn1p1pp/2P5/1PS3pP/2P1PPN1/R4K1R/5SM1 w - - 1+1 0 24
    perft: [31, 1180, 35380]
    source: Fairy-Stockfish c19b5f6
  - name: karouk capture by King, check by Ferz
    variant: karouk
    fen: 3s1Nr1/3nmkr1/pp1p1p1p/5p2/Pp6/N1PP1PPP/1K1M4/R1S2SR1 b - - 1+1 0 16
    perft: [23, 590, 14570]
    source: Fairy-Stockfish c19b5f6
  - name: karouk check by Rook, check by Knight
    variant: karouk
    fen: 1ns4k/8/r4s1p/2n1p1pP/4P2R/6K1/1m3S2/6M1 b - - 1+1 0 39
    perft: [35, 445, 15099]
    source: Fairy-Stockfish c19b5f6
  - name: karouk answer to a check
    variant: karouk
    fen: 1ns4k/8/r4s1p/4p1pP/4n2R/6K1/1m3S2/6M1 w - - 1+0 0 40
    perft: [0]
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
  - name: ai-wok double check, discovered check
    variant: ai-wok
    fen: 4k1r1/3n4/r1p1a3/6s1/Pp6/P1PP2K1/3NR3/S7 b - - 0 44
    perft: [33, 665, 24675]
    source: Fairy-Stockfish c19b5f6
  - name: ai-wok check by Pawn, check by Knight
    variant: ai-wok
    fen: r5s1/3N3r/ppnk1ppp/3n4/P1K3P1/RPP2P1P/6SR/1NS5 b - - 2 18
    perft: [36, 708, 24782]
    source: Fairy-Stockfish c19b5f6
  - name: ai-wok capture by Silver, check by Rook
    variant: ai-wok
    fen: r5r1/2an1k2/2p2s2/1p4P1/p7/PPPP2K1/3R4/SN6 b - - 0 39
    perft: [47, 1056, 44566]
    source: Fairy-Stockfish c19b5f6
  - name: ai-wok answer to a check
    variant: ai-wok
    fen: rn1a1sr1/3snk2/pppp1S2/6pp/4P3/PPPP1PPP/R2AN3/1NS1K1R1 b - - 0 16
    perft: [4, 123, 2946]
    source: Fairy-Stockfish c19b5f6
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
  - name: asean double check, discovered check
    variant: asean
    fen: 4k2n/8/r2bKb2/p1p2pp1/P7/R1P2P2/3N4/2BQ1B2 b - - 4 33
    perft: [18, 228, 4456]
    source: Fairy-Stockfish c19b5f6
  - name: asean check by Ferz, promotion to Ferz
    variant: asean
    fen: 1R6/r2bP3/k1p5/pp4P1/Q3P3/P5P1/7N/2B2K2 w - - 0 50
    perft: [29, 283, 7896]
    source: Fairy-Stockfish c19b5f6
  - name: asean pin, check by Pawn
    variant: asean
    fen: 2b1kr2/8/3P2p1/7p/7P/r1PpPPp1/4B3/5KR1 w - - 0 39
    perft: [11, 258, 3140]
    source: Fairy-Stockfish c19b5f6
  - name: asean check by Knight, capture by King
    variant: asean
    fen: 8/4b2r/4R3/2n3pp/8/3PkPK1/2BN4/8 b - - 2 49
    perft: [5, 85, 1594, 30109]
    source: Fairy-Stockfish c19b5f6
  - name: asean capture by Pawn
    variant: asean
    fen: r3k1n1/3bq1br/1ppppppp/p1n5/P2P2P1/NPP1PP1P/R1Q2K1R/2BB2N1 w - - 9 12
    perft: [27, 701, 18455]
    source: Fairy-Stockfish c19b5f6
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
  - name: sittuyin double check, discovered check
    variant: sittuyin
    fen: 2sr1k1s/3n1f2/5ppp/pp2p3/5PPP/PPnK4/1S1N3F/RS3R2[] b - - 1 20
    perft: [29, 669, 18919]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin check by Ferz, capture by Ferz
    variant: sittuyin
    fen: 8/2s1n2k/2P1pn1p/p3P2P/P2f4/6rp/3SFK2/2R5[] b - - 0 40
    perft: [39, 794, 27797]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin pin, promotion to Ferz
    variant: sittuyin
    fen: 8/k1r2R2/2s5/2p5/P1P2F2/PS1P1N2/8/1K6[] b - - 0 38
    perft: [17, 502, 8432]
    source: Fairy-Stockfish c19b5f6
  - name: sittuyin check by Silver, capture by King
    variant: sittuyin
    fen: 6rr/8/nf2kPpp/ppps4/3P2PP/PP1P1K2/R4S1N/1N2RSF1[] b - - 0 16
    perft: [5, 129, 3338]
    source: Fairy-Stockfish c19b5f6
  # Small positions, each named after what it tests. A colour in brackets is the side to move.
  - {name: "shatranj: Rook move along a pin", variant: shatranj, fen: 5k2/2N5/4n3/4Rr2/6P1/1P3R2/p7/5K2 w - - 1 2, perft: [27, 385], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: promotion discovers a check", variant: shatranj, fen: 8/2q5/K7/4Rr2/6P1/1P3R2/pk6/rQ6 b - - 0 1, perft: [17, 450], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: King capture along the line of a check", variant: shatranj, fen: 8/8/1r4K1/7r/2R1PnPR/1P1k4/p7/8 w - - 1 2, perft: [2, 66, 1290], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: promotion off a pin on a file", variant: shatranj, fen: 8/8/k7/5r2/6P1/1P3R2/p4q2/RQB2K2 b - - 0 1, perft: [21, 387], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Ferz move blocks a check", variant: shatranj, fen: 8/8/rr5K/3Q4/1pR1PnPR/1P1k4/3b4/8 w - - 1 2, perft: [6, 138, 2451], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Knight move off a pin", variant: shatranj, fen: 8/4k3/4n3/4R3/6P1/1P6/p7/5K2 b - - 0 1, perft: [8, 152, 1847], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Pawn move blocks a check", variant: shatranj, fen: 8/8/K4r2/3P4/2R1PnPR/1P1k1q2/p7/8 w - - 1 2, perft: [6, 147, 3391], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: promotion stops one of two checks", variant: shatranj, fen: 5n2/3NP3/1r4K1/6p1/2R1P1P1/1P1k4/p4nR1/8 w - - 1 2, perft: [5, 125, 3162], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: promotion takes the checker", variant: shatranj, fen: 5n2/3NP3/1r1Q2K1/6p1/2R1P1P1/3k4/p4nR1/8 w - - 1 2, perft: [9, 208, 5772], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: promotion off a pin on a rank", variant: shatranj, fen: 3K4/p7/8/8/8/8/k5pR/5R2 b - - 0 1, perft: [4, 108, 740], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: King capture into check by a pinned piece", variant: shatranj, fen: 8/2N5/8/4Rr2/6P1/1P3R2/pk6/5K2 b - - 0 1, perft: [14, 400], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Pawn move off a pin", variant: shatranj, fen: 8/8/6k1/8/2b5/8/rr4PK/6R1 w - - 0 1, perft: [10, 297, 3835], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Knight move blocks a check", variant: shatranj, fen: 8/8/5r2/6k1/8/4N3/8/5K2 w - - 1 2, perft: [5, 91, 1026], source: Fairy-Stockfish c19b5f6}
  - {name: "shatranj: Rook move takes the checker", variant: shatranj, fen: 8/2n5/8/3K4/2R1P1PR/1P1k4/p7/8 w - - 1 2, perft: [5, 44, 983], source: Fairy-Stockfish c19b5f6}
  - {name: "sittuyin: move off a pin while in check", variant: sittuyin, fen: "P4k2/4s3/r1K5/1PF5/n1rRs3/8/8/8[] w - - 1 2", perft: [5, 148, 2013], source: Fairy-Stockfish c19b5f6}
  - {name: "sittuyin: Knight move blocks a check", variant: sittuyin, fen: "1P3k2/1SN5/nfsKpp2/2n1S3/8/8/s2r4/8[] w - - 1 2", perft: [3, 103, 1276], source: Fairy-Stockfish c19b5f6}
  - {name: "sittuyin: c6 in rule 'promotion_in_place: zone'", variant: sittuyin, fen: "2Pr1k2/4p3/5N2/3n4/4R1n1/2pK1f2/2P2r2/5RS1[] b - - 0 1", perft: [28, 561, 15489], source: Fairy-Stockfish c19b5f6}
  - {name: "sittuyin: d5 in rule 'promotion_in_place: zone'", variant: sittuyin, fen: "n5k1/3R2p1/4p1F1/3p4/8/5K2/8/8[] b - - 0 1", perft: [6, 118, 789], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: Ferz leap off a pin", variant: karouk, fen: 8/8/7R/8/3n4/3P4/7r/2K1M1rk w E - 1+1 0 1, perft: [15, 365], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: King leap gives check", variant: karouk, fen: 3m4/8/8/8/8/8/8/k2K1R2 w Dd - 1+1 0 1, perft: [16, 68, 1155], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: promotion off a pin on a file", variant: karouk, fen: 8/8/6s1/1k6/1p6/2R2rP1/2K5/1R6 b - - 1+1 1 1, perft: [21, 466], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: Ferz leap discovers a check", variant: karouk, fen: 8/8/8/8/4PK2/8/8/2k1M2R w E - 1+1 0 1, perft: [20, 66, 1405], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: Silver move along a pin", variant: karouk, fen: 8/8/2R5/3p4/2s1P2K/8/8/2k5 b - - 1+1 0 1, perft: [8, 142, 1475], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: Rook move along a pin", variant: karouk, fen: 8/8/7R/8/3n4/3P4/1R5r/3KM2k b DE - 1+1 1 1, perft: [13, 378], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: King leap onto an enemy", variant: karouk, fen: 8/3k4/1R6/7P/7N/8/5s2/3KM3 w DE - 1+1 0 1, perft: [27, 256], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: promotion off a pin on a rank", variant: karouk, fen: 8/8/8/1rP2K2/1n6/1k6/8/8 w - - 1+1 1 2, perft: [8, 144, 1067], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: King leap into check by a pinned piece", variant: karouk, fen: 8/8/7R/8/3n4/3P4/7r/3KM2k w DE - 1+1 0 1, perft: [17, 281], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: Knight move off a pin", variant: karouk, fen: 8/8/8/8/1Pk5/8/2n5/2RKM3 b DE - 1+1 0 1, perft: [7, 74, 709], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: King move into check by the King", variant: karouk, fen: 8/8/8/8/8/2kP4/8/3KM3 w DE - 1+1 0 1, perft: [7, 30, 266], source: Fairy-Stockfish c19b5f6}
  - {name: "karouk: rule 'opening_leaps: royal_loses_to'", variant: karouk, fen: 8/8/8/8/3r4/8/3R4/3K1k2 w D - 1+1 0 1, perft: [5, 63, 872], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Knight move blocks a check", variant: chaturanga, fen: 8/2p5/8/5Q1p/4Kp2/2k3R1/1n4P1/8 b - - 1 1, perft: [7, 116, 1354], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Rook move along a pin", variant: chaturanga, fen: 8/2p5/8/3Q1Qkp/4Kpr1/2R3R1/6P1/8 b - - 1 1, perft: [8, 159, 1652], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion off a pin on a rank", variant: chaturanga, fen: 8/1p5p/7p/8/8/2K5/2P1k1pR/8 b - - 0 1, perft: [8, 94, 699], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: King capture into check by a pinned piece", variant: chaturanga, fen: 8/8/4b3/8/4Q3/K3kQ1r/3bp3/8 b - - 0 1, perft: [19, 180], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion off a pin on a file", variant: chaturanga, fen: 1K6/8/4b3/8/4Q3/4k3/3bp3/3QR3 b - - 0 1, perft: [10, 140, 1416], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion leaves the king in check", variant: chaturanga, fen: 8/2p5/8/7p/4K3/2k3R1/5NPp/8 b - - 1 1, perft: [5, 119, 918], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion on the h-file", variant: chaturanga, fen: 8/1Rp5/8/7p/5K2/2k5/5NPp/8 b - - 1 1, perft: [7, 162, 1125], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Rook move blocks a check", variant: chaturanga, fen: 3Nr3/3R2k1/3RP1P1/2K5/8/8/8/8 b - - 1 1, perft: [7, 183, 1376], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Pawn move off a pin", variant: chaturanga, fen: 8/2p5/8/7p/4Kp2/2k1p1R1/5NP1/8 b - - 1 1, perft: [10, 180, 1939], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion discovers a check", variant: chaturanga, fen: 8/6p1/2k1P3/8/8/8/2r1p2K/5Q2 b - - 0 1, perft: [17, 128, 2519], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: move stops one of two checks", variant: chaturanga, fen: 2KN4/3q2k1/6P1/8/8/8/2r5/8 w - - 0 2, perft: [3, 68, 524], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Knight move off a pin", variant: chaturanga, fen: 8/R7/n7/k7/8/6K1/8/8 b - - 1 1, perft: [4, 68, 590], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: Alfil move blocks a check", variant: chaturanga, fen: 8/5R2/8/8/8/8/7b/R2K1k2 b - - 1 1, perft: [3, 78, 325], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: promotion towards the a-file", variant: chaturanga, fen: 1K6/8/4b3/8/4Q3/4k3/3bp3/3Q4 b - - 0 1, perft: [12, 118, 1431], source: Fairy-Stockfish c19b5f6}
  - {name: "chaturanga: move off a pin while in check", variant: chaturanga, fen: 2KN4/2Rq2k1/6P1/3q4/8/8/2r5/8 w - - 0 2, perft: [3, 69, 983], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: promotion along a pin", variant: courier, fen: 8b3/9PN1/10K1/1k10/6F5/12/12/12 w - - 0 1, perft: [15, 204], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Wazir move along a pin", variant: courier, fen: 7r4/12/2Pk2wR4/4p1N5/5P6/5K6/12/12 b - - 1 1, perft: [22, 586], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Rook move along a pin", variant: courier, fen: 12/6N5/1KPk1r1R4/5Mb5/5P6/12/9p2/12 b - - 1 1, perft: [10, 289, 4431], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Commoner move along a pin", variant: courier, fen: 3N8/12/2Pk2mR4/4p2w4/5P6/5K3Mr1/12/12 w - - 2 2, perft: [23, 422], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Wazir move blocks a check", variant: courier, fen: 12/4wfN1K3/2Pk3R4/4p1b5/5P6/12/12/12 b - - 1 1, perft: [8, 136, 2270], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: promotion off a pin on a rank", variant: courier, fen: 2r9/B11/1KN9/12/12/12/pk6p2R/1E10 b - - 0 1, perft: [22, 498], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Ferz move along a pin", variant: courier, fen: 12/3b8/2Pk1r1R4/4p1N5/5PF5/12/12/9K2 w - - 2 2, perft: [32, 535], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: move off a pin while in check", variant: courier, fen: 12/k2p2R5/2N9/12/6N5/5K6/10P1/12 b - - 1 1, perft: [4, 140, 750], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: promotion discovers a check", variant: courier, fen: 11B/10P1/1K10/2p5k3/12/12/12/11f w - - 0 1, perft: [9, 85, 705], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Ferz move takes the checker", variant: courier, fen: 12/12/2Pk3R4/4p1N1f3/12/5K6/12/12 b - - 1 1, perft: [5, 133, 1207], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: promotion off a pin on a file", variant: courier, fen: 8bK2/9PN1/11M/1k10/6F2r2/12/12/12 w - - 0 1, perft: [15, 407], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: promotion blocks a check", variant: courier, fen: 2r4K4/4P7/12/4k7/12/12/12/12 w - - 1 2, perft: [4, 96, 587], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: move off a pin on a file", variant: courier, fen: 12/2k9/2P4R4/4prN5/5P6/5K6/12/12 w - - 2 2, perft: [29, 342], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Pawn move blocks a check", variant: courier, fen: 12/3b8/2Pk1r1R4/4p1N5/5P6/12/12/9K2 w - - 2 2, perft: [9, 161, 3881], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: rule 'extinction: opponent_has'", variant: courier, fen: 11k/12/12/12/5K6/12/12/12 w - - 0 1, perft: [8, 24, 192], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: limit of rule 'extinction: opponent_has'", variant: courier, fen: 1n10/1K10/12/12/9k2/12/12/12 b - - 1 1, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: rule 'extinction: last_reply'", variant: courier, fen: 1nK9/12/12/12/9k2/12/12/12 w - - 0 1, perft: [4, 8, 40], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: Bers move along a pin", variant: shatar, fen: 8/3K4/2J5/kb4PB/8/8/5Pp1/8 w - - 0 2, perft: [17, 159, 3893], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: Rook move along a pin", variant: shatar, fen: 1K6/6B1/1k6/1r6/8/8/2p5/1J2B3 b - - 1 1, perft: [9, 147, 1911], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: promotion on the a-file", variant: shatar, fen: 7K/P7/1k6/8/8/5p2/8/8 w - - 1 2, perft: [4, 32, 253], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: promotion on the h-file", variant: shatar, fen: R7/8/2J5/Jn4PB/b3k3/5R2/2j3pK/r6B b - - 1 1, perft: [34, 1685], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: promotion stops one of two checks", variant: shatar, fen: 8/8/1k6/8/3B4/8/2p5/1J2BK2 b - - 1 1, perft: [3, 108, 512], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: promotion off a pin on a rank", variant: shatar, fen: 5B2/6B1/8/8/8/8/J1pk4/5K2 b - - 1 1, perft: [4, 111, 398], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: King capture into check by a pinned piece", variant: shatar, fen: 8/3j4/4p3/1nRR2PB/3kp3/5J2/5P2/3K4 b - - 1 1, perft: [2, 70, 1177], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: promotion off a pin on a file", variant: shatar, fen: 8/8/2k5/8/3B4/8/2p5/1JR1BK2 b - - 1 1, perft: [4, 144, 884], source: Fairy-Stockfish c19b5f6}
  - {name: "shatar: move stops one of two checks", variant: shatar, fen: Rr6/8/2J5/Jn4PB/b6n/5R2/k1j4K/r5j1 w - - 0 2, perft: [1, 53, 2068], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: promotion off a pin while in check", variant: makruk, fen: 4M3/3M1K2/4s1p1/3k1PR1/4m3/8/8/5r2 w - - 1 2, perft: [7, 147, 2269], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: promotion blocks a check", variant: makruk, fen: 8/8/8/8/p2pn3/k3R3/3RK3/8 b - - 1 1, perft: [4, 48, 527], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: Silver move along a pin", variant: makruk, fen: 6k1/8/5Rs1/8/2m5/8/2K3R1/8 b - - 0 1, perft: [8, 188, 1723], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: Knight move off a pin", variant: makruk, fen: 8/8/4k3/8/3pn3/2P1R3/3RK3/8 b - - 1 1, perft: [11, 189, 2612], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: promotion off a pin on a rank", variant: makruk, fen: 8/8/8/KPrs4/8/2k5/8/8 w - - 0 1, perft: [3, 52, 218], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: move stops one of two checks", variant: makruk, fen: k3Ms1R/2r2Km1/6p1/8/8/8/8/8 w - - 1 2, perft: [3, 62, 701], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: promotion discovers a check", variant: makruk, fen: 4M3/3M1K2/4s1p1/3k1PR1/4m3/8/8/8 w - - 1 2, perft: [8, 84, 1321], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: King capture into check by a pinned piece", variant: makruk, fen: 2RrM2R/2r2Km1/3s2p1/8/8/8/2k5/8 w - - 1 2, perft: [5, 110, 1753], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: promotion along a pin", variant: makruk, fen: 8/3k4/8/1p6/p2pn3/2P1R3/3RK3/8 b - - 1 1, perft: [19, 327, 4995], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: Pawn move off a pin", variant: makruk, fen: 8/8/8/4P3/rP3K2/1k6/8/8 w - - 0 1, perft: [8, 120, 1131], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: promotion off a pin on a file", variant: makpong, fen: k7/8/8/1p6/pKp5/1P6/R7/8 b - - 1 1, perft: [6, 69, 582], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: Pawn move along a pin", variant: makpong, fen: 2kr4/8/8/8/8/3P4/8/3K4 w - - 0 1, perft: [6, 77, 483], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: Pawn move off a pin", variant: makpong, fen: 8/8/8/4P3/rP3K2/1k6/8/8 w - - 0 1, perft: [8, 120, 1114], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: promotion discovers a check", variant: makpong, fen: 8/8/3n4/1p1k1P1R/p7/8/3K4/8 w - - 0 1, perft: [17, 231], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: promotion on the h-file", variant: makpong, fen: 8/8/k7/8/6p1/4K2P/8/8 b - - 0 1, perft: [7, 60, 496], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: promotion off a pin on a rank", variant: makpong, fen: 2kr4/8/8/2KPr3/8/8/8/8 w - - 0 1, perft: [6, 127, 781], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: Pawn move blocks a check", variant: makpong, fen: 4r3/4r3/2p5/1k1R1NRK/8/6P1/8/8 b - - 1 1, perft: [2, 41, 938], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: promotion stops one of two checks", variant: makpong, fen: 6N1/8/2pr3K/4P1m1/1k6/4N3/8/8 w - - 1 2, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "makpong: King capture along the line of a check", variant: makpong, fen: 4r3/8/8/2rRkN1K/8/6P1/8/8 b - - 1 1, perft: [2, 26, 607], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Ferz leap off a pin", variant: cambodian, fen: 4k3/8/8/8/8/8/7r/3KM2r w DEe - 0 1, perft: [1, 23, 63], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion off a pin on a file", variant: cambodian, fen: 8/8/7K/k7/pR6/1P5P/1S6/R7 b - - 0 1, perft: [3, 80, 280], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Pawn move blocks a check", variant: cambodian, fen: 8/4r3/2M2p2/rR5k/2P5/P4n2/8/7K b - - 0 1, perft: [9, 163, 5106], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Ferz leap discovers a check", variant: cambodian, fen: 8/8/8/8/8/3K4/8/2k1MR1r w E - 0 1, perft: [18, 184, 3361], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: King leap gives check", variant: cambodian, fen: 3m4/8/8/8/4N1p1/2P5/5M2/2RK1k2 w Dd - 2 2, perft: [17, 75, 1432], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: King leap onto an enemy", variant: cambodian, fen: 3mk3/2S5/8/8/8/8/1K6/4M3 b Ede - 1 1, perft: [8, 123, 1100], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion off a pin on a rank", variant: cambodian, fen: 8/3kr3/8/1KPr4/8/P7/8/8 w - - 0 1, perft: [7, 179, 1096], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: move off a pin while in check", variant: cambodian, fen: 3m4/8/8/8/6p1/2P2R1P/3K1M2/2R2rk1 b d - 1 1, perft: [3, 75, 949], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion discovers a check", variant: cambodian, fen: 8/4r3/8/rRP4k/8/P7/8/K7 w - - 0 1, perft: [13, 301, 4414], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Ferz leap onto an enemy", variant: cambodian, fen: 3k4/8/8/8/8/4r3/8/3KM3 w DE - 0 1, perft: [7, 133, 955], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: King leap into check by a pinned piece", variant: cambodian, fen: 4kN2/8/8/6M1/8/5R2/8/1rR4K b e - 0 1, perft: [12, 376, 5165], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: King capture out of double check", variant: cambodian, fen: 3m4/8/8/8/6p1/2P4P/3K1M2/2R3k1 b d - 1 1, perft: [3, 56, 429], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion on the h-file", variant: cambodian, fen: 3m4/8/8/8/6p1/2P4P/2R5/3KM1k1 b DEd - 1 1, perft: [7, 123, 896], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: Rook move along a pin", variant: ai-wok, fen: 6k1/8/2K5/8/6r1/8/6R1/8 b - - 1 1, perft: [10, 156, 2296], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: promotion blocks a check", variant: ai-wok, fen: 8/1k6/a3K3/1pP5/2A5/8/4S3/8 w - - 0 2, perft: [9, 159, 3787], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: promotion off a pin on a rank", variant: ai-wok, fen: 3K4/7n/8/8/3k1p1A/8/8/8 b - - 0 1, perft: [11, 209, 2022], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: Pawn move blocks a check", variant: ai-wok, fen: 8/8/5p2/R6k/4K3/8/8/R7 b - - 1 1, perft: [5, 125, 556], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: promotion takes the checker", variant: ai-wok, fen: 4KS2/s7/3a4/P3PP2/5k2/8/8/8 w - - 1 2, perft: [1, 8, 255], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: promotion off a pin while in check", variant: ai-wok, fen: 4KS2/s7/3a4/P3PPN1/5k2/8/4r3/8 w - - 1 2, perft: [0], source: Fairy-Stockfish c19b5f6}
  - {name: "ai-wok: move off a pin while in check", variant: ai-wok, fen: 2R5/2ks1A2/8/8/8/6Ss/2K5/8 b - - 1 1, perft: [3, 126, 1210], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: promotion off a pin on a rank", variant: asean, fen: 8/K1P2r1P/8/4p3/3P4/8/2n5/4k3 w - - 0 2, perft: [11, 261, 3226], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: promotion discovers a check", variant: asean, fen: bk6/1P6/8/1R6/6P1/r3Q1K1/3n4/8 w - - 0 1, perft: [23, 393], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: Ferz move blocks a check", variant: asean, fen: 8/8/Q1q5/1R6/PKQ5/8/r1k5/1r6 w - - 1 2, perft: [3, 52, 820], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: promotion away from the a-file", variant: asean, fen: 8/8/p7/r2R4/R3P3/1B2k2K/3pQ3/4R2q b - - 0 1, perft: [15, 512], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: promotion off a pin on a file", variant: asean, fen: br6/1P6/8/1K6/8/4Q1Pk/3n4/8 w - - 0 1, perft: [12, 221, 3009], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: move stops one of two checks", variant: asean, fen: Rk6/8/8/1R6/6P1/r3Q1K1/3n4/8 b - - 0 1, perft: [2, 54, 920], source: Fairy-Stockfish c19b5f6}
  - {name: "asean: move off a pin while in check", variant: asean, fen: 8/8/Q1q5/Kr3r2/P1Q5/8/rk6/8 w - - 0 2, perft: [2, 53, 252], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: Pawn move blocks a check", variant: makruk, fen: 8/2kSM3/2s5/K6r/3P4/3n4/8/8 w - - 1 2, perft: [3, 87, 924], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion off a pin while in check", variant: cambodian, fen: 8/8/2p3K1/8/k2p2R1/2N5/7R/8 b - - 0 1, perft: [4, 152, 938], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Ferz leap stops one of two checks", variant: cambodian, fen: 3m4/8/2R4k/6SP/3P3R/8/8/K7 b d - 1 1, perft: [3, 83, 491], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion takes the checker", variant: cambodian, fen: 8/8/2p3K1/8/3p4/2N5/8/1k6 b - - 0 1, perft: [5, 72, 528], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion stops one of two checks", variant: cambodian, fen: 8/8/2p3K1/8/3p4/2N5/k6R/8 b - - 0 1, perft: [3, 90, 459], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: Ferz leap blocks a check", variant: cambodian, fen: 3m4/5S2/2R4k/7P/3P4/8/8/K7 b d - 1 1, perft: [5, 114, 702], source: Fairy-Stockfish c19b5f6}
  - {name: "cambodian: promotion blocks a check", variant: cambodian, fen: 8/8/8/1nS5/K1pr4/1R4k1/1S6/8 b - - 0 1, perft: [10, 156, 3046], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Commoner move blocks a check", variant: courier, fen: 12/12/2Pk3R4/4pmN5/5P6/5K6/12/12 b - - 1 1, perft: [7, 205, 2328], source: Fairy-Stockfish c19b5f6}
  - {name: "courier: Alfil move blocks a check", variant: courier, fen: 5r6/3b8/2Pk1r1R4/4p1N5/5P6/3E8/12/9K2 w - - 2 2, perft: [10, 294, 8159], source: Fairy-Stockfish c19b5f6}
  - {name: "makruk: Pawn move along a pin", variant: makruk, fen: 8/3k4/3p4/7p/p1n1n3/2P5/3RK3/8 b - - 1 1, perft: [24, 283, 6141], source: Fairy-Stockfish c19b5f6}
