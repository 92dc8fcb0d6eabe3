seed: 2
game: chess960
games: 4
players: [{bot: medium, depth: 1}, random]
adjudication: {max_plies: 16, resign: {score: 200, moves: 1, two_sided: false}}
sprt: {elo0: 0, elo1: 50}
