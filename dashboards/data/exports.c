#include "analytics/export/format.h"
#include "dashboards/data/documents.h"

#include <stdlib.h>

json_t *data_exports(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Run run = {0};
    if (!query_check(query, QUERY_NONE, err) || !run_load(db, run_id, &run, err)) return NULL;
    json_t *formats = json_array();
    const ExportFormat *format = NULL;
    for (size_t i = 0; (format = export_format_at(run.game, i)); i++) {
        char *file_name = export_file_name(format, run_id);
        json_array_append_new(formats, json_pack("{ss ss ss?}", "name", format->name, "file_name",
                                                 file_name, "description", format->description));
        free(file_name);
    }
    run_clear(&run);
    return json_pack("{so}", "formats", formats);
}
