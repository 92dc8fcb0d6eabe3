# Which concurrency suits this machine? The same games at each, three times over.
# Put your own players and clocks here: the answer depends on them.
name: sweep
kind: sweep
seed: 1
games: 100 # For each point and repeat.
players: [medium, medium]
concurrency: [1, 1x, 1.5x, 2x, 3x, tiered]
repeats: 3
