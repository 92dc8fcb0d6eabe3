kind: validation
seed: 6
trees: [chess-tree.json]
analyst: {bot: medium, depth: 2}
playouts: {games: 2, player: {bot: easy}}
adjudication: {max_plies: 12}
