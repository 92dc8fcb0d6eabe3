#include "store/backup.h"

#include "store/backup_seal.h"
#include "store/db_tool.h"
#include "store/migrate.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { CHUNK_SIZE = 64 * 1024 };

#define BOTH_SCHEMAS "--schema=arbiter", "--schema=arbiter_data"
#define OURS "('arbiter', 'arbiter_data')"

static bool write_seal(Db *db, Output *output, crypto_hash_sha256_state *hash, int version,
                       Error *err) {
    int version_now = 0;
    if (!migrate_read_version(db, &version_now, err)) return false;
    if (version_now != version)
        return error_failed(err, "the schema was migrated during the backup; try again");
    Buffer seal = {0};
    backup_seal_add(&seal, hash, version);
    bool written = output_write(output, seal.data, seal.length, err);
    buffer_free(&seal);
    return written;
}

bool backup_write(Db *db, Output *output, Error *err) {
    static const char *const words[] = {"pg_dump",
                                        "--format=custom",
                                        "--compress=1",
                                        "--no-privileges",
                                        "--lock-wait-timeout=60s",
                                        BOTH_SCHEMAS,
                                        NULL};
    int version = 0;
    if (!migrate_read_version(db, &version, err)) return false;
    DbTool *dump = db_tool_start(db, words, DB_TOOL_READS, -1, err);
    if (!dump) return false;
    crypto_hash_sha256_state hash;
    crypto_hash_sha256_init(&hash);
    unsigned char bytes[CHUNK_SIZE];
    bool written = true;
    for (size_t count = 0; written && (count = db_tool_read(dump, bytes, sizeof bytes));) {
        crypto_hash_sha256_update(&hash, bytes, count);
        written = output_write(output, bytes, count, err);
    }
    return db_tool_finish(dump, written ? err : &(Error){0}) && written &&
           write_seal(db, output, &hash, version, err) && output_finish(output, err);
}

/* pg_restore cannot share its transaction, so its script goes to psql between these two. If
 * anything ends before the COMMIT is sent, the server rolls back. The schemas are emptied and not
 * dropped, for their default privileges are what readers have. */
static const char CLEAR[] =
    "BEGIN;\n"
    "SET client_min_messages = error;\n"
    "SET lock_timeout = '60s';\n"
    "SELECT set_config('role', pg_get_userbyid(nspowner), true) FROM pg_namespace\n"
    "    WHERE nspname = 'arbiter_data';\n"
    "LOCK arbiter_data.runs;\n"
    "DO $$ DECLARE command text; BEGIN\n"
    "    IF EXISTS (SELECT FROM arbiter_data.runs) THEN\n"
    "        RAISE 'the database has just been given a run'; END IF;\n"
    "    FOREACH command IN ARRAY ARRAY(\n"
    "        SELECT format('DROP %s IF EXISTS %s CASCADE', o.type, o.identity)\n"
    "        FROM pg_depend d JOIN pg_namespace n ON n.oid = d.refobjid,\n"
    "            pg_identify_object(d.classid, d.objid, 0) o\n"
    "        WHERE d.refclassid = 'pg_namespace'::regclass AND d.deptype = 'n'\n"
    "            AND n.nspname IN " OURS "\n"
    "        ORDER BY o.type = 'sequence', d.objid DESC)\n"
    "    LOOP EXECUTE command; END LOOP;\n"
    "END $$;\n";

/* The clock puts an epoch beyond those given out after an earlier restore of the same file. */
static const char HAND_OVER[] = "UPDATE arbiter_data.runs SET owner = NULL,\n"
                                "    epoch = greatest(epoch + 1000000, (extract(epoch FROM "
                                "clock_timestamp()) * 1000000)::bigint);\n"
                                "GRANT SELECT ON arbiter_data.migrations TO PUBLIC;\n"
                                "COMMIT;\n";

static bool check_room(Db *db, Error *err) {
    Rows *rows = db_query(
        db,
        "SELECT (SELECT count(*) FROM arbiter_data.runs), ("
        "SELECT min(pg_describe_object(classid, objid, 0)) FROM pg_depend "
        "WHERE CASE WHEN deptype = 'n' AND classid <> 0 THEN "
        "(pg_identify_object(refclassid, refobjid, 0)).schema IN " OURS " AND "
        "(pg_identify_object(classid, objid, 0)).identity !~ '(^| )arbiter(_data)?\\.' END)",
        NULL, err);
    if (!rows) return false;
    bool has_room = true;
    if (rows_integer(rows, 0, 0))
        has_room = error_input(err,
                               "the database has runs (%s), which a restore never overwrites; "
                               "restore into an empty one, with "
                               "--db or another ARBITER_HOME, or `arbiter delete` them first",
                               rows_text(rows, 0, 0));
    else if (!rows_is_null(rows, 0, 1))
        has_room = error_input(
            err, "%.200s depends on what a restore replaces; drop it, and make it again afterwards",
            rows_text(rows, 0, 1));
    rows_free(rows);
    return has_room;
}

static void add_ending(Buffer *script, int version) {
    buffer_add_text(script, "\nSET search_path = arbiter;\n");
    for (; MIGRATIONS[version].name; version++)
        buffer_add_format(
            script, "%s\n;INSERT INTO arbiter_data.migrations (version, name) VALUES (%d, '%s');\n",
            MIGRATIONS[version].sql, version + 1, MIGRATIONS[version].name);
    buffer_add_text(script, HAND_OVER);
}

/* Fails with `err` untouched if psql has ended. */
static bool send_archive(Db *db, int fd, DbTool *psql, Error *err) {
    static const char *const words[] = {
        "pg_restore",       "--file=-",   "--no-owner", "--no-privileges",
        "--no-tablespaces", BOTH_SCHEMAS, NULL};
    DbTool *restore = db_tool_start(db, words, DB_TOOL_CONVERTS, fd, err);
    if (!restore) return false;
    char bytes[CHUNK_SIZE];
    bool sent = true;
    for (size_t count = 0; sent && (count = db_tool_read(restore, bytes, sizeof bytes));)
        sent = db_tool_write(psql, bytes, count);
    return db_tool_finish(restore, sent ? err : &(Error){0}) && sent;
}

static bool run_script(Db *db, int fd, int version, Error *err) {
    static const char *const words[] = {
        "psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse", NULL};
    DbTool *psql = db_tool_start(db, words, DB_TOOL_WRITES, -1, err);
    if (!psql) return false;
    Buffer ending = {0};
    add_ending(&ending, version);
    Error cause = {0};
    bool sent = db_tool_write(psql, CLEAR, strlen(CLEAR)) && send_archive(db, fd, psql, &cause) &&
                db_tool_write(psql, ending.data, ending.length);
    buffer_free(&ending);
    bool ran = db_tool_finish(psql, err);
    /* When the script breaks off, psql complains too, but of the symptom. */
    if (cause.kind != ERROR_NONE) return error_failed(err, "%s", cause.text);
    return ran && (sent || error_failed(err, "psql ended early"));
}

static bool check_version(int version, Error *err) {
    int latest = 0;
    while (MIGRATIONS[latest].name) latest++;
    return version <= latest ||
           error_input(
               err, "its schema is version %d, newer than this program's %d; use a newer arbiter",
               version, latest);
}

bool backup_restore(Db *db, const char *path, Error *err) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), version = 0;
    if (fd < 0) return error_input(err, "cannot read %s: %s", path, strerror(errno));
    bool restored = check_room(db, err) && backup_seal_check(fd, &version, err) &&
                    check_version(version, err) && run_script(db, fd, version, err);
    close(fd);
    return restored || error_context(err, "cannot restore %s", path);
}
