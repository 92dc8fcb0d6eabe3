kind: validation
seed: 6
trees: [{file: tree.pgn, color: white}]
analyst: {bot: medium, depth: 2}
playouts: {games: 2, player: {bot: easy}}
adjudication: {max_plies: 12}
