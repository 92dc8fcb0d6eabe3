/* Usage: api_get PATH [NAME=VALUE]...
 * Prints a document of the API, or {"status", "error"}, without a server. Its session may not
 * write. */
#include "dashboards/data/routes.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    Error err = {0};
    Db *db = argc > 1 ? db_open(NULL, &err) : NULL;
    if (!db || !db_execute(db, "SET default_transaction_read_only = on", NULL, &err)) {
        fprintf(stderr, "api_get PATH [NAME=VALUE]...: %s\n", err.text);
        db_close(db);
        return 2;
    }
    json_t *query = json_object();
    for (int i = 2; i < argc; i++) {
        char *value = strchr(argv[i], '=');
        REQUIRE(value);
        *value++ = '\0';
        json_object_set_new(query, argv[i], json_string_nocheck(value));
    }
    DataStatus status = DATA_OK;
    json_t *document = data_get(db, argv[1], query, &status, &err);
    if (!document) document = json_pack("{si ss}", "status", status, "error", err.text);
    int failed = json_dumpf(document, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(document);
    json_decref(query);
    db_close(db);
    return failed != 0;
}
