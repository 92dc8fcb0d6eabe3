# A validation: checks opening trees, looks for blunders in them, and plays out each line's end.
# Take the # from a line to use it. The manual's validation.md has every key.
kind: validation
game: @GAME@
seed: 1

trees: [@TREE@]  # files, folders, or ids from `arbiter trees`

# An engine judges far better than a bot: {command: ./my-engine, depth: 14}
analyst: {bot: medium}
playouts: {games: 2, player: {bot: easy}}  # from each leaf

# How far below the best a blunder scores, in hundredths of a pawn or disc:
# blunder_cp: 300

# Judge the opponent's moves too:
# sides: both

# Exit 1 on these findings, as on errors:
# fail_on: [blunder]
