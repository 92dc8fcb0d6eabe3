games: 100
format: round-robin
colors: unpaired
players: [{bot: easy}, {command: ../inputs/illegal.sh, nodes: 1, repeatable: true}]
openings: {tree: italian-game, order: random}
sprt: {elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05, model: logistic}
