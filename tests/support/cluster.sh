# shellcheck shell=bash
# Brokers, workers and waits, for tests of running tournaments. Source it after harness.sh.

# digest_of ARGUMENTS...: the digest that a command prints with --json.
digest_of() { arbiter "$@" --json | jq -er .digest; }

# run_field RUN FIELD, from `status`. jq is slow to start, so a plain word or count is read without it.
run_field() {
    local document plain=$'\n'"  \"$2\": \"?([a-z0-9]+)\"?,?"$'\n'
    document=$(observe status "$1" --json 2>/dev/null) || return
    if [[ $document =~ $plain ]]; then echo "${BASH_REMATCH[1]}"; else jq -r ".$2" <<<"$document"; fi
}

is_state() { [[ $(run_field "$1" state) == "$2" ]]; }

has_games() {
    local stored
    stored=$(run_field "$1" games_stored) && ((stored >= $2))
}

is_gone() { [[ $(ps -o stat= -p "$1" || echo Z) == Z* ]]; }

# The standing broker, on a socket in the test's folder. Its process id is left in BROKER.
start_broker() {
    start "broker-$RANDOM.log" "$ARBITER" broker --listen ipc://broker.sock
    export BROKER=$STARTED
}

# start_worker NAME [OPTIONS...]
start_worker() {
    start "$1.log" "$ARBITER" worker --broker ipc://broker.sock --concurrency 1 --name "$@"
}

has_joined() { grep -qsF "worker $1 joined" broker*.log; }

# expect_whole RUN COUNT: it is finished and holds games 1 to COUNT, and its totals agree.
expect_whole() {
    local id
    id=$(run_field "$1" id)
    expect_equal "finished,$2,$2,1,$2,$2" "$(query "
        SELECT (SELECT state FROM runs WHERE id = $id), count(*), count(DISTINCT game_number),
            min(game_number), max(game_number),
            (SELECT sum(wins + draws + losses) FROM pairings WHERE run_id = $id)
        FROM games WHERE run_id = $id")"
}

# Stops the commits after the one that stores game 10, and any that would finish a run, so that a
# fault is sure to come in mid-run however quick the machine. open_gate lets them go on.
close_gate() {
    arbiter sql "
        CREATE TABLE IF NOT EXISTS public.gate ();
        INSERT INTO public.gate DEFAULT VALUES;
        CREATE OR REPLACE FUNCTION public.hold() RETURNS trigger LANGUAGE plpgsql AS \$\$ BEGIN
            WHILE (OLD.games_stored >= 10 OR NEW.games_stored = NEW.games_planned)
                AND EXISTS (SELECT FROM public.gate) LOOP
                PERFORM pg_sleep(0.02);
            END LOOP;
            RETURN NEW;
        END \$\$;
        DROP TRIGGER IF EXISTS hold ON arbiter_data.runs;
        CREATE TRIGGER hold BEFORE UPDATE OF games_stored ON arbiter_data.runs
            FOR EACH ROW EXECUTE FUNCTION public.hold()"
}

is_at_gate() { (($(query "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"))); }

open_gate() { arbiter sql "DELETE FROM public.gate"; }
