# Time each of these beside a program that plays only that game, or few others.
format: 1
cases:
  - {name: flipello start, variant: flipello, perft: {11: 212258216}, benchmark: true, source: Edax 14f048c}
  - {name: ataxx start, variant: ataxx, perft: {6: 141865520}, benchmark: true, source: libataxx 4226c26}
  - {name: antichess start, variant: antichess, perft: {6: 46264162}, benchmark: true, source: multi-variant Stockfish 8a59ec98}
