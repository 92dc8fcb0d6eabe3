# What is a ply of search worth? The first player meets each of the others, on the same openings.
name: gauntlet
seed: 1
format: gauntlet
rounds: 20
each: {bot: medium}
players:
  - {name: depth-3, depth: 3}
  - {name: depth-1, depth: 1}
  - {name: depth-2, depth: 2}
  - {name: depth-4, depth: 4}
adjudication: {max_plies: 300} # A draw, if nobody has won by then.
