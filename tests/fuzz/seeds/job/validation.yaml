kind: validation
trees: [mine.pgn]
analyst: {bot: hard, depth: 3}
blunder_cp: 150
sides: both
fail_on: [blunder]
playouts: {games: 2, player: {bot: easy}}
