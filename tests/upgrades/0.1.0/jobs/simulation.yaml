kind: simulation
seed: 4
trees: [scandinavian]
deviation_probability: 0.5
games: 2
opponent: {bot: easy}
analyst: {bot: medium, depth: 1}
plies_after_book: 2
