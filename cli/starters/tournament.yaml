# A tournament: each player meets each other, with both colours from every opening.
# Take the # from a line to use it. The manual's jobs.md has every key.
kind: tournament
game: @GAME@
games: 200    # in all
seed: 1       # the same seed plays the same games; leave it out for new ones

players:      # two or more; the bots are @BOTS@
  - medium
  - {name: shallow, bot: medium, depth: 3}
  # - {name: mine, command: ./my-engine, tc: 10+0.1}  # or movetime, depth, nodes

# The first player against the rest, in place of each against each:
# format: gauntlet

# Games start from a few random moves, unless there is a book:
# openings: {file: my-book, order: random}

# End games that are decided. Scores are in hundredths of a pawn or disc:
# adjudication: {resign: {score: 600, moves: 3}, max_plies: 400}

# With two players, stop at a verdict on the first. `games` is then a ceiling, so raise it:
# sprt: {elo0: 0, elo1: 5}
