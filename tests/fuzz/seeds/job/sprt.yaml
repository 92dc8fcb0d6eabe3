players: [{engine: dev, options: {Hash: 16}}, {command: fish, args: [-u], restart: true}]
each: {tc: 40/1:30+0.1, timemargin: 50ms}
sprt: {elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05}
openings: {file: book.pgn, plies: 8, order: sequential}
adjudication:
  resign: {score: 600, moves: 3, two_sided: false}
  draw: {score: 20, moves: 8, after: 34}
  max_plies: 500
