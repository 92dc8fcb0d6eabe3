#!/bin/sh
# A UCI engine whose every move is illegal.
while read -r command _; do
    case $command in
    uci) printf '%s\n' 'id name Illegal' 'option name Hash type spin default 1 min 1 max 64' uciok ;;
    isready) echo readyok ;;
    go) printf '%s\n' 'info depth 1 score cp 0 nodes 1000 time 1' 'bestmove a1a1' ;;
    quit) exit ;;
    esac
done
