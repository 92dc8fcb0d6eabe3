# The four built-in bots, each against each: a few seconds on two cores.
name: quick
seed: 1
rounds: 10
players: [hard, medium, easy, random]
