kind: simulation
game: othello
seed: 4
trees: [othello-tree.json]
deviation_probability: 0.9
games: 2
opponent: {bot: easy}
analyst: {bot: medium, depth: 1}
plies_after_book: 2
