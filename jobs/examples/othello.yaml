# Othello's bots, each against each, from balanced random openings: a few seconds on two cores.
name: othello
game: othello
seed: 1
rounds: 10
players:
  - hard
  - medium
  - easy
  - random
  # An outside engine, from Debian's grhino:
  # - {command: /usr/games/gtp-rhino, args: [-l, "2", -b, "0"], movetime: 10s}
