#!/usr/bin/env bash
# How strong Othello's bots are, and the CPU time that they take, from the default random openings.
#     tests/bench/othello_bots.sh ladder [GAMES]    each bot against the one below it
#     tests/bench/othello_bots.sh rhino [GAMES]     expert against gtp-rhino's level 3
# shellcheck source=tests/bench/scratch.sh
source "$(dirname "$0")/scratch.sh"

cd "$SCRATCH"
start_database

# match FIRST SECOND GAMES: FIRST's score with its 95% margin by pairs, and the CPU time a game of
# Arbiter (bots, broker and worker) and of gtp-rhino, as last seen before each process ended.
match() {
    printf 'game: othello\nseed: 1\ngames: %s\nplayers: [%s, %s]\n' "$3" "$1" "$2" >job.yaml
    "$ARBITER" run job.yaml >output 2>&1 &
    local runner=$! pid name fields
    local -A used=() names=() sums=([arbiter]=0 [gtp-rhino]=0)
    while kill -0 "$runner" 2>/dev/null; do
        for pid in "$runner" $(pgrep -P "$runner,$(pgrep -d, -P "$runner" || echo "$runner")" || true); do
            read -ra fields 2>/dev/null <"/proc/$pid/stat" || continue
            used[$pid]=$((fields[13] + fields[14])) names[$pid]=${fields[1]}
        done
        sleep 0.25
    done
    wait "$runner" || { cat output >&2 && exit 1; }
    for pid in "${!used[@]}"; do
        [[ ${names[$pid]} == '(gtp-rhino)' ]] && name=gtp-rhino || name=arbiter
        sums[$name]=$((sums[$name] + used[$pid] * 1000 / $(getconf CLK_TCK)))
    done
    "$ARBITER" sql --csv "
        SELECT format('%s against %s: %s%% +/- %s', player, opponent, round(avg(score), 1),
                      round(1.96 * stddev(score) / sqrt(count(*))::numeric, 1))
        FROM (SELECT player, opponent, 100 * avg(points)::numeric AS score FROM player_games
              WHERE run_id = (SELECT max(run_id) FROM games) AND player = '$1'
              GROUP BY player, opponent, pair_number) AS pairs
        GROUP BY player, opponent" | tail -n 1
    echo "  $3 games; CPU a game: Arbiter $((sums[arbiter] / $3)) ms, gtp-rhino $((sums[gtp-rhino] / $3)) ms"
}

case ${1:-} in
ladder)
    match easy random "${2:-4000}"
    match medium easy "${2:-4000}"
    match hard medium "${2:-400}"
    match expert hard "${2:-200}"
    ;;
rhino) match expert '{name: rhino, command: gtp-rhino, protocol: gtp, args: [-l, "3", -b, "0"]}' "${2:-200}" ;;
*) echo "usage: $0 ladder|rhino [GAMES]" >&2 && exit 2 ;;
esac
