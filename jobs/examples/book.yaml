# Two bots from a book. Each opening is played twice, with the colours swapped.
name: book
seed: 1
rounds: 12
players: [medium, easy]
openings:
  file: classics.pgn # Beside this file.
  order: sequential
