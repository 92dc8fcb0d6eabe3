seed: 1
rounds: 2
players: [easy, random, {bot: medium, depth: 1}]
openings: {file: book.pgn}
adjudication: {max_plies: 12}
