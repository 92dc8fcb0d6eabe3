#!/usr/bin/env bash
# Plays a small run of every kind and game into the database that $ARBITER finds. Each has the name
# of its job below, but for the last, which is called ODD_NAME, as one of the match's players is.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
odd_name=$(jq -R . "$here/odd_name.txt")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# job COMMAND NAME: the job is on standard input.
job() {
    { echo "seed: 1" && cat; } >"$folder/$2.yaml"
    "$ARBITER" "$1" "$folder/$2.yaml" >/dev/null
}

job run match <<END
games: 60
players: [{bot: easy, name: $odd_name}, random]
sprt: {elo0: 0, elo1: 5}
END
job run league <<END
rounds: 2
players: [{bot: medium, depth: 2}, easy, {bot: random, name: $odd_name}]
adjudication: {max_plies: 120}
END
job run chess960 <<END
game: chess960
games: 4
players: [easy, random]
END
job run othello <<END
game: othello
rounds: 3
players: [{bot: medium, depth: 2}, easy, {bot: random, name: $odd_name}]
END
job run simulation <<END
kind: simulation
trees: [italian-game]
modes: [never-deviate, hybrid]
deviation_probability: [0.1, 0.25]
games: 20
opponent: {bot: easy}
analyst: {bot: medium, depth: 1}
on_transposition: accept
plies_after_book: 6
END
job run sweep <<END
kind: sweep
games: 4
players: [easy, easy]
concurrency: [1, 2]
repeats: 2
END
job run validation <<END
kind: validation
trees: [scandinavian]
analyst: {bot: medium, depth: 1}
blunder_cp: 100
playouts: {games: 1, player: {bot: random}}
END
"$ARBITER" import --name imported "$here/../../data/results/match.pgn" >/dev/null
"$ARBITER" import --name known "$here/known.pgn" >/dev/null
job submit queued <<END
players: [easy, random]
END
job run odd <<END
name: $odd_name
games: 2
players: [random, random]
END
