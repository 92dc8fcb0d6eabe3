kind: sweep
game: othello
colors: alternate
players: [expert, medium]
openings: {random_plies: 8}
concurrency: [1, 1x, 1.5x, tiered]
workers: [1, 5]
repeats: 3
