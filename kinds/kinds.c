#include "kinds/kinds.h"

#include "analytics/report.h"
#include "kinds/import/import.h"
#include "kinds/play/play.h"
#include "kinds/simulation/simulation.h"
#include "kinds/sweep/sweep.h"
#include "kinds/tournament/tournament.h"
#include "kinds/validation/validation.h"
#include "kinds/whatif/whatif.h"

const Kind *const KINDS[] = {&TOURNAMENT, &SIMULATION, &SWEEP, &VALIDATION, &WHATIF, NULL};

const Kind *kinds_find(const char *name, Error *err) {
    if (strcmp(name, IMPORT.name) == 0) return &IMPORT;
    if (strcmp(name, PLAY.name) == 0) return &PLAY;
    for (const Kind *const *kind = KINDS; *kind; kind++)
        if (strcmp((*kind)->name, name) == 0) return *kind;
    error_failed(err, "this version of Arbiter does not know runs of kind \"%s\"; upgrade it",
                 name);
    return NULL;
}

bool kinds_add_score(Db *db, const Run *run, Buffer *out, Error *err) {
    const Kind *kind = kinds_find(run->kind, &(Error){0});
    return !kind || kind->score(db, run->id, out, err);
}

const ExportExtras *kinds_find_exports(const Run *run) {
    const Kind *kind = kinds_find(run->kind, &(Error){0});
    return kind ? kind->exports : NULL;
}

Report *kinds_load_report(Db *db, int64_t run_id, Error *err) {
    Run run = {0};
    const Kind *kind = run_load(db, run_id, &run, err) ? kinds_find(run.kind, err) : NULL;
    run_clear(&run);
    return kind ? report_load(db, run_id, kind, err) : NULL;
}
