#include "kinds/kinds.h"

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
