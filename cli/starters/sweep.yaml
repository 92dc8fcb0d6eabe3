# A sweep: plays the same games at each concurrency, measures them, and recommends one.
# Take the # from a line to use it. The manual's sweeps.md has every key.
kind: sweep
game: @GAME@
games: 40     # for each concurrency and repeat; a second or more of play measures best
seed: 1

players:      # the answer depends on them, so put your own here
  - medium
  - easy
  # - {name: mine, command: ./my-engine, tc: 10+0.1}

concurrency: [1, 1x, 2x]  # games at once on each worker; 2x is twice its cores
repeats: 2                # more give tighter margins

# With several workers connected, how many of them to try:
# workers: [1, 5]
