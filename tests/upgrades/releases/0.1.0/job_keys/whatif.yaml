kind: whatif
position: 8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1
line: Kb3 Rd3+
moves: all
played: Kc2
source: {run_id: 3, game_number: 17}
games: 2
player: medium
variety: {plies: 4, tolerance: 20, judge: hard}
adjudication: {max_plies: 40}
