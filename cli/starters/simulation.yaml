# A simulation: a learner plays its repertoire against an opponent that keeps to it or deviates.
# Take the # from a line to use it. The manual's simulations.md has every key.
kind: simulation
game: @GAME@
games: 50     # for each tree, mode and probability
seed: 1

trees: [@TREE@]  # files, folders, or ids from `arbiter trees`
modes: [never-deviate, hybrid]      # also specific-defense, for a tree with defenses
deviation_probability: [0.1, 0.25]  # at each of the opponent's moves, in hybrid
opponent: {bot: easy}               # moves when the book does not: @BOTS@
plies_after_book: 20                # leave it out to play to the end
analyst: {bot: medium}              # scores the book's exit and the last position

# A learner that plays better past the book, and now and then forgets it:
# learner: {bot: medium, off_book: 0.02}

# Return to the book when a game transposes into it:
# on_transposition: accept
