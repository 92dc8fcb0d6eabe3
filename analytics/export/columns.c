/* The formats that carry the columns of the view `games` as they are. */
#include "analytics/export/format.h"
#include "store/rows_format.h"

static void begin_csv(Export *export, const Rows *header) {
    rows_add_csv_header(&export->text, header);
}

static bool add_csv(Export *export, const Rows *rows, int row, Error *err) {
    (void)err;
    rows_add_csv_line(&export->text, rows, row);
    return true;
}

const ExportFormat EXPORT_CSV = {.name = "csv",
                                 .description = "A row for each game, for spreadsheets",
                                 .columns = "games.*",
                                 .begin = begin_csv,
                                 .add = add_csv};

typedef struct {
    JsonKeys *keys;
} Jsonl;

static void begin_jsonl(Export *export, const Rows *header) {
    Jsonl *jsonl = export->state;
    jsonl->keys = json_keys_new(header);
}

static bool add_jsonl(Export *export, const Rows *rows, int row, Error *err) {
    (void)err;
    const Jsonl *jsonl = export->state;
    rows_add_json_object(&export->text, jsonl->keys, rows, row);
    buffer_add_char(&export->text, '\n');
    return true;
}

static void release_jsonl(Export *export) {
    const Jsonl *jsonl = export->state;
    json_keys_free(jsonl->keys);
}

const ExportFormat EXPORT_JSONL = {.name = "jsonl",
                                   .description = "A line of JSON for each game",
                                   .columns = "games.*",
                                   .state_size = sizeof(Jsonl),
                                   .begin = begin_jsonl,
                                   .add = add_jsonl,
                                   .release = release_jsonl};
