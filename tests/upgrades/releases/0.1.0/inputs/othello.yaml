seed: 3
game: othello
games: 4
players: [easy, random]
