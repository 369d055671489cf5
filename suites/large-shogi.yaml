# Wa shogi, with the letters and the promotions of SjaakII, and Dai shogi.
format: 1
variants:
  wa-shogi:
    aliases: washogi
    board: 11x11
    start: hmlcvkwgudo/1e3s3f1/ppprpppxppp/3p3p3/11/11/11/3P3P3/PPPXPPPRPPP/1F3S3E1/ODUGWKVCLMH w - - 0 1
    pieces:
      p: {name: Sparrow Pawn, betza: fW}
      o: {name: Oxcart, betza: fR}
      h: {name: Liberated Horse, betza: fRbW2}
      l: {name: Swooping Owl, betza: fWbF}
      u: {name: Strutting Crow, betza: fWbF}
      c: {name: Flying Cock, betza: sWfF}
      g: {name: Flying Goose, betza: vWfF}
      m: {name: Climbing Monkey, betza: vWfF}
      d: {name: Blind Dog, betza: fFsWbW}
      v: {name: Violent Stag, betza: FfW}
      w: {name: Violent Wolf, betza: WfF}
      s: {name: Swallow's Wings, betza: sRvW}
      r: {name: Running Rabbit, betza: fRFbW}
      f: {name: Flying Falcon, betza: BfW}
      x: {name: Treacherous Fox, betza: FAvWvD}
      e: {name: Cloud Eagle, betza: vRsWbFfB3}
      k: {name: Crane King, betza: K, royal: always}
      +p: {as: w, name: Golden Bird}
      +o: {name: Plodding Ox, betza: K}
      +h: {name: Heavenly Horse, betza: ffNbbN}
      +l: {as: e}
      +u: {as: f}
      +c: {name: Raiding Falcon, betza: vRsWfF}
      +g: {as: s}
      +m: {as: v}
      +d: {as: w}
      +v: {name: Roaming Boar, betza: FfsW}
      +w: {name: Bear's Eyes, betza: K}
      +s: {name: Gliding Swallow, betza: R}
      +r: {as: x}
      +f: {name: Tenacious Falcon, betza: BvRsW}
    promotion: {to: promoted, zone: -3..-1, when: touching, optional: true}
    must_stay_mobile: true
  wa-shogi-drop:
    extends: wa-shogi
    aliases: washogi-drops
    start: hmlcvkwgudo/1e3s3f1/ppprpppxppp/3p3p3/11/11/11/3P3P3/PPPXPPPRPPP/1F3S3E1/ODUGWKVCLMH[] w - - 0 1
    drops: {captures: true, per_file: {p: 1}}
    no_drop_mate: p
  # The pieces of chu shogi keep their letters. Lions may be traded, and a move counts once.
  daishogi:
    extends: chushogi
    aliases: dai-shogi dai
    board: 15x15
    start: l(kt)(st)(ig)csgkgsc(ig)(st)(kt)l/a1(cs)1f1tet1f1(cs)1a/1(vo)1(ab)1(ew)xno(ew)1(ab)1(vo)1/r(fd)mvbhdqdhbvm(fd)r/ppppppppppppppp/4i5i4/15/15/15/4I5I4/PPPPPPPPPPPPPPP/R(FD)MVBHDQDHBVM(FD)R/1(VO)1(AB)1(EW)ONX(EW)1(AB)1(VO)1/A1(CS)1F1TET1F1(CS)1A/L(KT)(ST)(IG)CSGKGSC(IG)(ST)(KT)L w - - 0 1
    duplicates: merge
    pieces:
      kt: {name: Knight, betza: fN}
      st: {name: Stone General, betza: fF}
      ig: {name: Iron General, betza: fWfF}
      cs: {name: Cat Sword, betza: F}
      ew: {name: Evil Wolf, betza: fsWfF}
      ab: {name: Angry Boar, betza: W}
      vo: {name: Violent Ox, betza: R2}
      fd: {name: Flying Dragon, betza: B2}
      +kt: {as: g}
      +st: {as: g}
      +ig: {as: g}
      +cs: {as: g}
      +ew: {as: g}
      +ab: {as: g}
      +vo: {as: g}
      +fd: {as: g}
    promotion:
      - {to: promoted, zone: -5..-1, when: entering, optional: true}
      - {to: promoted, zone: -5..-1, when: touching, optional: true, on_capture: true}
    protected_pieces: null
cases: []
