seed: 8
games: 4
players: [random, {command: ./illegal.sh, nodes: 1, repeatable: true, ship: true}]
openings: none
