# shellcheck shell=bash
# The dashboards: how soon a large run's pages answer, and what watching takes from a run.

# Sets SERVER and SITE.
open_site() {
    "$ARBITER" serve --listen 0 >site 2>&1 &
    SERVER=$!
    until SITE=$(grep -o 'http://[0-9.:]*' site); do kill -0 $SERVER && sleep 0.05; done
}

measure_pages() {
    local games path seconds
    games=$(scaled 1000000)
    have_played_easy "$games"
    open_site
    for path in '' /games '/games?termination=crash' "/games/$games" /history /openings /explorer; do
        seconds=$(curl -sf --noproxy '*' -o /dev/null -w '%{time_total}' "$SITE/api/runs/${RUN_ID[$games]}$path")
        echo "$seconds ${path:-the run itself}"
    done | sort -g | tail -n 1 >slowest
    kill $SERVER
    read -r seconds path <slowest
    row "The slowest page's data, on $(count "$games") games" "$(figure '%.2f s' "$seconds"): $path" '' '1 s' "$seconds < 1"
}

ticks_of() {
    local pid
    for pid; do cat "/proc/$pid/stat"; done | awk '{ sum += $14 + $15 } END { print sum }'
}

# Speeds vary by more than 3% from run to run, so this takes the watchers' share of the machine's time.
measure_watching() {
    local id runner began browser sessions before share tmux=(tmux -S "$SCRATCH/tmux") flags=()
    if ! has_peer tmux || ! has_peer chromium; then return; fi
    ((EUID)) || flags=(--no-sandbox)
    job "players: [easy, easy], games: $(scaled 600000)"
    id=$("$ARBITER" submit job.yaml 2>/dev/null)
    quietly "$ARBITER" pause "$id"
    open_site
    "${tmux[@]}" new-session -d -x 160 -y 50 "$ARBITER" watch "$id"
    chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync "${flags[@]}" --user-data-dir="$SCRATCH/browser" \
        --remote-debugging-port=0 "$SITE/#/runs/$id" >/dev/null 2>&1 &
    browser=$!
    sleep 5
    sessions="SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    runner=$("${tmux[@]}" display-message -p '#{pane_pid}')
    # shellcheck disable=SC2046 # One word for each process.
    before=$(ticks_of "$SERVER" "$runner" $(query "$sessions"))
    began=$EPOCHREALTIME
    quietly "$ARBITER" resume "$id"
    # shellcheck disable=SC2046
    share=$(calculate "100 * ($(ticks_of "$SERVER" "$runner" $(query "$sessions")) - $before) \
        / $TICKS_A_SECOND / ($EPOCHREALTIME - $began) / $(nproc)")
    "${tmux[@]}" kill-server
    kill $browser $SERVER
    row "The cores' time that both dashboards take from a run of \`easy\` games" "$(figure '%.1f%%' "$share")" '' \
        'Under 3%' "$share < 3"
}
