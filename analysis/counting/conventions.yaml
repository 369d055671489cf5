# Ways in which engines depart from the rule book on purpose. It is compiled into the program.
#
# `means` follows "the engine". `rules` is laid over the definition of any game, as with `extends`,
# but only in the keys that the definition has. `games` does the same for the games that it names.

pawn-drop-mate:
  means: lists a pawn drop that mates
  rules: {no_drop_mate: null}

play-on:
  means: goes on listing moves after a rule other than mate has ended the game
  rules:
    goal: null
    extinction: null
    connection: null
    check_count: {plays_on: true}

prune-non-promotions:
  means: omits the non-promoting moves of a pawn, bishop or rook that can promote, and of a lance to the second last rank
  games:
    shogi:
      promotion:
        - {pieces: p b r, to: promoted, zone: -3..-1, when: touching}
        - {pieces: s n, to: promoted, zone: -3..-1, when: touching, optional: true}
        - {pieces: l, to: promoted, zone: -3, optional: true}
        - {pieces: l, to: promoted, zone: -2..-1}
    minishogi:
      promotion:
        - {pieces: p b r, to: promoted, zone: -1, when: touching}
        - {pieces: s, to: promoted, zone: -1, when: touching, optional: true}
