kind: whatif
seed: 7
position: 8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1
moves: [c8=Q, c8=R]
games: 2
player: {bot: medium, depth: 2}
adjudication: {max_plies: 12}
