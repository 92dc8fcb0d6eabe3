#!/usr/bin/env bash
# Stands on the PATH as `arbiter` while examples run, so that each plays only a few games: the last
# --games given is the one that counts.
case ${FULL_SIZE:+full}${1:-} in
run | submit | extend | whatif) exec "$ARBITER" "$@" --games "${GAMES:-2}" ;;
*) exec "$ARBITER" "$@" ;;
esac
