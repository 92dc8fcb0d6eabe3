kind: validation
trees: all
analyst: {bot: medium}
each: {depth: 1}
blunder_cp: 150
decided_cp: 500
sides: both
fail_on: [blunder]
ignore: [shallow_defense]
playouts: {games: 20, player: {bot: medium}}
adjudication: {max_plies: 40}
