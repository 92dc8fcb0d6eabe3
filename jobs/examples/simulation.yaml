# Two shipped repertoires against each of the opponent's modes: 12 cells, a few seconds.
kind: simulation
seed: 1
trees: [italian-game, caro-kann]
modes: [never-deviate, hybrid, specific-defense]
deviation_probability: [0.1, 0.25]  # a hybrid cell for each
games: 50                           # in each cell
opponent: {bot: easy}               # moves when the book does not
learner: {off_book: 0.02}           # as the opponent, and now and then forgets its book
analyst: {bot: medium}              # scores the book's exit and the last position
on_transposition: accept
plies_after_book: 20
