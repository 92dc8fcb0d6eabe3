# What should White play in the Two Knights, after 4. Ng5 d5 5. exd5 Nxd5?
kind: whatif
line: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5
moves: [Nxf7, d4, Qf3, Nf3]
games: 50 # for each move
player: medium
