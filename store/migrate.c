#include "store/migrate.h"

#include "store/db_private.h"

#include <string.h>

/* "arbiter!" in ASCII. */
#define LOCK_KEY "7021782974087918113"
#define UNDEFINED_TABLE "42P01"
#define NOT_PERMITTED "42501"
#define READ_ONLY "25006"

/* A migration may have to rewrite every game. */
enum { MIGRATION_DEADLINE_MS = 3600 * 1000 };

/* Every role may read the version, so that one with rights to the views alone can connect. */
static const char FOUNDATION[] = "CREATE SCHEMA IF NOT EXISTS arbiter;"
                                 "CREATE SCHEMA IF NOT EXISTS arbiter_data;"
                                 "CREATE TABLE IF NOT EXISTS arbiter_data.migrations ("
                                 "  version integer PRIMARY KEY,"
                                 "  name text NOT NULL,"
                                 "  applied_at timestamptz NOT NULL DEFAULT now());"
                                 "GRANT USAGE ON SCHEMA arbiter_data TO PUBLIC;"
                                 "GRANT SELECT ON arbiter_data.migrations TO PUBLIC";

static bool failed_with(const Db *db, const char *state) {
    return strcmp(db_error_state(db), state) == 0;
}

/* Gives NULL for a database that has had none. */
static bool read_applied(Db *db, Rows **applied, Error *err) {
    Error failure = {0};
    *applied = db_query(db, "SELECT version, name FROM arbiter_data.migrations ORDER BY version",
                        NULL, &failure);
    return *applied || failed_with(db, UNDEFINED_TABLE) ||
           error_failed(err, "cannot read the schema's version: %s", failure.text);
}

static int last_version(const Rows *applied) {
    int count = applied ? rows_count(applied) : 0;
    return count ? (int)rows_integer(applied, count - 1, 0) : 0;
}

bool migrate_read_version(Db *db, int *version, Error *err) {
    Rows *applied = NULL;
    if (!read_applied(db, &applied, err)) return false;
    *version = last_version(applied);
    rows_free(applied);
    return true;
}

/* The same number under another name is another schema. */
static bool check_names(const Rows *applied, const Migration *migrations, int latest, Error *err) {
    for (int row = 0; applied && row < rows_count(applied); row++) {
        int64_t version = rows_integer(applied, row, 0);
        const char *name = rows_text(applied, row, 1);
        if (version >= 1 && version <= latest && strcmp(name, migrations[version - 1].name) != 0)
            return error_failed(err,
                                "the database was made by a development build (it has the "
                                "migration %.60s, not %s), and was left alone; `arbiter export` "
                                "its games with that build, and use a new database: another "
                                "ARBITER_HOME or --db",
                                name, migrations[version - 1].name);
    }
    return true;
}

static bool read_known_version(Db *db, const Migration *migrations, int latest, int *version,
                               Error *err) {
    Rows *applied = NULL;
    if (!read_applied(db, &applied, err)) return false;
    bool is_ours = check_names(applied, migrations, latest, err);
    *version = last_version(applied);
    rows_free(applied);
    if (!is_ours) return false;
    return *version <= latest ||
           error_failed(err,
                        "the database's schema is version %d, newer than this program's %d, and "
                        "was left alone; use a newer arbiter",
                        *version, latest);
}

static bool apply(Db *db, const Migration *migration, int version, Error *err) {
    if (!db_begin(db, err)) return false;
    bool applied =
        (version > 1 || db_script(db, FOUNDATION, NULL, NULL, err)) &&
        db_script(db, migration->sql, NULL, NULL, err) &&
        db_execute(db, "INSERT INTO arbiter_data.migrations (version, name) VALUES ($1, $2)",
                   PARAMS(P_INT(version), P_TEXT(migration->name)), err);
    if (!applied && (failed_with(db, NOT_PERMITTED) || failed_with(db, READ_ONLY)))
        error_set(err, ERROR_FAILED, "%s\nhave the database's owner run `arbiter db migrate`",
                  err->text);
    return db_end(db, applied, err) ||
           error_context(err, "cannot apply the migration %s", migration->name);
}

/* The lock is the session's, not a transaction's: a transaction that began before the wait could
 * go on believing its cached catalogue, in which the schemas do not exist. */
static bool apply_missing(Db *db, const Migration *migrations, int latest, Error *err) {
    if (!db_execute(db, "SELECT pg_advisory_lock(" LOCK_KEY ")", NULL, err)) return false;
    int version = 0;
    bool applied = read_known_version(db, migrations, latest, &version, err);
    for (; applied && version < latest; version++)
        applied = apply(db, &migrations[version], version + 1, err);
    Error ignored;
    return db_execute(db, "SELECT pg_advisory_unlock(" LOCK_KEY ")", NULL,
                      applied ? err : &ignored) &&
           applied;
}

bool migrate(Db *db, const Migration *migrations, Error *err) {
    int latest = 0, version = 0;
    while (migrations[latest].name) latest++;
    if (!read_known_version(db, migrations, latest, &version, err)) return false;
    if (version == latest) return true;

    int64_t usual_ms = db->deadline_ms;
    db_set_deadline(db, MIGRATION_DEADLINE_MS);
    bool applied = apply_missing(db, migrations, latest, err);
    db_set_deadline(db, usual_ms);
    return applied;
}
