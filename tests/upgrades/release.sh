# shellcheck shell=bash
# Reads what make_release.sh keeps of a release. Source it after harness.sh.
export RELEASES=$ROOT/tests/upgrades/releases
export XDG_CACHE_HOME=$SCRATCH/cache

sql_script() { psql -XqAt -v ON_ERROR_STOP=1 "$ARBITER_DB" "$@"; }

# Points ARBITER_DB at a new database on the private server, with nothing in it.
use_blank_database() {
    local name=blank_${BASHPID}_$RANDOM url
    url=$(ARBITER_DB='' arbiter db url 2>/dev/null)
    psql -Xq "$url" -c "CREATE DATABASE $name"
    export ARBITER_DB="$url&dbname=$name"
}

# load_release FOLDER: a database as that release left it: its migrations, then its rows.
load_release() {
    local files
    mapfile -t files < <(sed "s|.*  |--file=$ROOT/schema/migrations/|" "$1/migrations.sha256")
    use_blank_database
    sql_script --single-transaction -c 'CREATE SCHEMA arbiter; CREATE SCHEMA arbiter_data;
        CREATE TABLE arbiter_data.migrations (version integer PRIMARY KEY, name text NOT NULL,
            applied_at timestamptz NOT NULL DEFAULT now())' \
        "${files[@]}" --file="$1/database.sql" >/dev/null
}

# Reads lines that start `VIEW COLUMN,...`, and prints each with its count of rows and their hash.
hash_views() {
    local view columns
    {
        echo "SET TIME ZONE 'UTC';"
        while read -r view columns _; do
            echo "SELECT concat_ws(' ', '$view', '$columns', count(*),
                md5(string_agg(line, ',' ORDER BY line COLLATE \"C\")))
            FROM (SELECT ROW(v.${columns//,/, v.})::text AS line FROM arbiter.$view AS v) AS lines;"
        done
    } | sql_script
}

run_ids() { sql_script -c 'SELECT id FROM arbiter.runs ORDER BY id'; }

all_reports() {
    local id
    for id in $(run_ids); do arbiter report "$id" --json; done
}
