#include "store/reader_role.h"

#include "base/text.h"
#include "store/db_private.h"

/* These are for SQL's format(): 1 is the role, 2 its password's hash, 3 the database and 4 the
 * owner of the schemas. Reports and exports read the private tables, and a backup their sequences.
 */
static const char CREATE[] = "CREATE ROLE %1$I LOGIN";
static const char SET_PASSWORD[] = "ALTER ROLE %1$I PASSWORD %2$L";
static const char GRANT[] =
    "GRANT CONNECT ON DATABASE %3$I TO %1$I;"
    "GRANT USAGE ON SCHEMA arbiter, arbiter_data TO %1$I;"
    "GRANT SELECT ON ALL TABLES IN SCHEMA arbiter, arbiter_data TO %1$I;"
    "GRANT SELECT ON ALL SEQUENCES IN SCHEMA arbiter_data TO %1$I;"
    "ALTER DEFAULT PRIVILEGES FOR ROLE %4$I IN SCHEMA arbiter, arbiter_data "
    "GRANT SELECT ON TABLES TO %1$I;"
    "ALTER DEFAULT PRIVILEGES FOR ROLE %4$I IN SCHEMA arbiter_data "
    "GRANT SELECT ON SEQUENCES TO %1$I";

/* These statements take no parameters, so the server is asked to quote the values. */
static bool execute(Db *db, const char *pattern, const char *name, const char *hash, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT format($1, $2::text, $3::text, current_database(), "
                          "pg_get_userbyid(nspowner)) FROM pg_namespace WHERE nspname = 'arbiter'",
                          PARAMS(P_TEXT(pattern), P_TEXT(name), P_TEXT(hash)), err);
    bool done = rows && db_script(db, rows_text(rows, 0, 0), NULL, NULL, err);
    rows_free(rows);
    return done;
}

/* A role has the rights of every role that it may become. */
static bool check_harmless(Db *db, const char *name, bool *exists, Error *err) {
    Rows *rows = db_query(
        db,
        "SELECT EXISTS (SELECT FROM pg_roles r, pg_class c "
        "WHERE pg_has_role(reader.oid, r.oid, 'MEMBER') AND c.relkind IN ('r', 'p', 'v') "
        "AND c.relnamespace IN ('arbiter'::regnamespace, 'arbiter_data'::regnamespace) "
        "AND (r.rolcreaterole OR has_table_privilege(r.oid, c.oid, 'DELETE, TRUNCATE, TRIGGER') "
        "OR has_any_column_privilege(r.oid, c.oid, 'INSERT, UPDATE'))) "
        "FROM pg_roles reader WHERE rolname = $1",
        PARAMS(P_TEXT(name)), err);
    if (!rows) return false;
    *exists = rows_count(rows) > 0;
    bool writes = *exists && rows_bool(rows, 0, 0);
    rows_free(rows);
    return !writes || error_input(err, "that role can write here or make roles, and was left as it "
                                       "is; choose another name");
}

static bool set_password(Db *db, const char *name, const char *password, Error *err) {
    char *hash = PQencryptPasswordConn(db->connection, password, name, "scram-sha-256");
    bool set =
        hash ? execute(db, SET_PASSWORD, name, hash, err)
             : error_failed(err, "cannot hash the password: %s", PQerrorMessage(db->connection));
    PQfreemem(hash);
    return set;
}

bool reader_role_grant(Db *db, const char *name, const char *password, bool *created, Error *err) {
    size_t length = strlen(name);
    if (!length || length > READER_NAME_MAX || !text_is_printable(name, length))
        return error_input(err, "a role's name is printable text of 1 to %d bytes",
                           READER_NAME_MAX);
    if (!db_begin(db, err)) return false;
    bool exists = false;
    bool granted = check_harmless(db, name, &exists, err) &&
                   (exists || execute(db, CREATE, name, NULL, err)) &&
                   (!password || set_password(db, name, password, err)) &&
                   execute(db, GRANT, name, NULL, err);
    if (!granted && strcmp(db_error_state(db), "42501") == 0)
        error_set(err, ERROR_FAILED,
                  "%s\nconnect as the schema's owner, who needs CREATEROLE to make a role or set "
                  "its password",
                  err->text);
    *created = !exists;
    return db_end(db, granted, err) || error_context(err, "cannot make \"%s\" a reader", name);
}
