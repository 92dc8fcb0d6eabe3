# Ten games that cost next to nothing, so their time is the runner's own.
# The report warns that they are too short to rank the points.
name: sweep-easy
kind: sweep
seed: 1
games: 10
players: [easy, easy]
concurrency: [1, 1x, tiered]
