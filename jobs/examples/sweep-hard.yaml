# Ten games that are all search: what more cores gain on a short session.
name: sweep-hard
kind: sweep
seed: 1
games: 10
players: [hard, hard]
concurrency: [1, 1x, tiered]
