#include "dashboards/data/documents.h"

#include "analytics/export/format.h"

json_t *data_exports(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Run run = {0};
    if (!query_check(query, QUERY_NONE, err) || !run_load(db, run_id, &run, err)) return NULL;
    json_t *formats = json_array();
    const ExportFormat *format = NULL;
    for (size_t i = 0; (format = export_format_at(run.game, i)); i++) {
        json_t *file_name =
            json_sprintf("run-%lld.%s", (long long)run_id,
                         format->other_ending ? format->other_ending : format->name);
        json_array_append_new(formats, json_pack("{ss so ss?}", "name", format->name, "file_name",
                                                 file_name, "description", format->description));
    }
    run_clear(&run);
    return json_pack("{so}", "formats", formats);
}
