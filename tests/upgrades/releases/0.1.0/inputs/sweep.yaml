kind: sweep
seed: 5
games: 2
players: [easy, random]
adjudication: {max_plies: 12}
concurrency: [1, 2]
repeats: 1
