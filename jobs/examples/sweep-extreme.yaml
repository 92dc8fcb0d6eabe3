# Up to 200 games all at once: what far too many slots cost in speed, memory and the broker's
# answers. The report warns that the last points have too few games to keep their slots busy.
name: sweep-extreme
kind: sweep
seed: 1
games: 200
players: [medium, medium]
concurrency: [tiered, 50, 100, 200]
repeats: 2
