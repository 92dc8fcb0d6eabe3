name: every-key
kind: tournament
game: chess
seed: 1
rounds: 1
format: gauntlet
seeds: 2
colors: fixed
reference_nps: 1000
players:
  - name: dev
    command: ../inputs/illegal.sh
    args: [one]
    protocol: uci
    options: {Hash: 16}
    dir: .
    env: {A: 1}
    nodes: 5000
    depth: 3
    timeout: 60s
    startup: 60s
    restart: true
    any_build: true
  - {command: ../inputs/illegal.sh, ship: true, files: [../inputs/book.pgn]}
  - {engine: listed, tc: none, movetime: 100ms, timemargin: 10ms}
  - hard
each: {tc: 10+0.1}
openings: {file: ../inputs/book.pgn, order: sequential, plies: 2, start: 2}
adjudication:
  resign: {score: 600, moves: 3, two_sided: true}
  draw: {score: 20, moves: 8, after: 34}
  max_plies: 500
