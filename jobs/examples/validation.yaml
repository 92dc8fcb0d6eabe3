# Has Stockfish look for blunders in two of the shipped repertoires, and plays out each line's end.
kind: validation
seed: 1
trees: [italian-game, scandinavian] # or all, or your own files and folders
analyst: {command: stockfish, depth: 10}
blunder_cp: 150
fail_on: [blunder]
playouts: {games: 2, player: {bot: easy}}
