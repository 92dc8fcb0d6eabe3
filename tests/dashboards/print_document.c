/* print_document PATH [NAME=VALUE...] prints a document of the JSON API, with no server between. */
#include "analytics/json_figure.h"
#include "dashboards/data/routes.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    REQUIRE(count >= 2);
    json_t *query = json_object();
    for (int i = 2; i < count; i++) {
        size_t length = strcspn(arguments[i], "=");
        REQUIRE(arguments[i][length]);
        json_object_setn_new(query, arguments[i], length, json_string(arguments[i] + length + 1));
    }
    Error err = {0};
    DataStatus status = DATA_NO_DATABASE;
    Db *db = db_open(NULL, &err);
    json_t *document = db ? data_get(db, arguments[1], query, &status, &err) : NULL;
    Buffer text = {0};
    if (document)
        json_add_document(&text, document);
    else
        fprintf(stderr, "%d %s\n", status, err.text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    json_decref(document);
    json_decref(query);
    db_close(db);
    return status == DATA_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
