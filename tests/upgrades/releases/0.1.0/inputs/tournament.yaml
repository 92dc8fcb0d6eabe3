seed: 1
games: 12
players: [easy, random, {bot: medium, depth: 1}]
openings: {file: book.pgn}
adjudication: {max_plies: 12}
