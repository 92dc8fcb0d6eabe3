# Is twice the search worth anything? Two Stockfishes, from the PATH, play until the test is decided.
name: engines
seed: 1
games: 2000 # At most.
each:
  command: stockfish # Or a path, like ./dev.
  options: {Hash: 16, Threads: 1}
  repeatable: true # One thread and a node limit give the same moves every time.
players:
  - {name: more, nodes: 2000}
  - {name: fewer, nodes: 1000}
adjudication:
  resign: {score: 600, moves: 3}
  draw: {score: 20, moves: 8, after: 34}
sprt: {elo0: 0, elo1: 50}
