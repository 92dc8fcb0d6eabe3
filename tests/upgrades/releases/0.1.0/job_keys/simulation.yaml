kind: simulation
seed: 1
trees: [italian-game, {file: ../inputs/chess-tree.json, color: white, id: mine}]
modes: [never-deviate, hybrid, specific-defense]
defenses: all
deviation_probability: [0.25, 1]
games: 20
opponent: {bot: random}
fallback: {bot: easy}
learner: {bot: easy, off_book: 0.1}
analyst: {bot: medium}
each: {depth: 1}
on_transposition: accept
plies_after_book: 2
adjudication: {max_plies: 40}
