kind: simulation
trees: [{file: mine.pgn, color: white}]
modes: [never-deviate, hybrid]
deviation_probability: [0.1, 0.25]
games: 4
opponent: {bot: easy}
learner: {off_book: 0.02}
analyst: {bot: medium}
on_transposition: accept
plies_after_book: 20
