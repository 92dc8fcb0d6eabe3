# A what-if: plays out each of a position's moves many times, and ranks them.
# The manual's whatif.md has every key. `arbiter whatif` starts from a stored game instead.
kind: whatif
game: @GAME@
games: 6      # for each move; it takes hundreds to tell close moves apart
seed: 1

position: "@POSITION@"
line: @LINE@  # the moves from there to the choice
moves: all    # or a list of the alternatives

# Who plays both sides: @BOTS@; or {command: ./my-engine, nodes: 5000}
player: easy
