#include "cli/commands.h"

#include "cli/draft.h"

#include <inttypes.h>
#include <stdio.h>

enum { PRIORITY_MAX = 1000 * 1000 };

static bool submit(const Arguments *arguments, Error *err) {
    RunDraft draft = {0};
    int64_t priority = 0, run_id = 0;
    bool read =
        arguments_integer(arguments, "priority", -PRIORITY_MAX, PRIORITY_MAX, &priority, err) &&
        draft_read(arguments, &draft, err);
    Db *db = read ? db_open(arguments_value(arguments, "db"), err) : NULL;
    bool stored = db && draft_store(&draft, db, VENUE_QUEUE, (int)priority, &run_id, err);
    if (stored) printf("%" PRId64 "\n", run_id);
    db_close(db);
    draft_clear(&draft);
    return stored;
}

const Command COMMAND_SUBMIT = {
    .name = "submit",
    .operands = "JOB",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Queue a job for the standing broker and print the run's id",
    .details = "The job and its book are stored with the run, so the files are not needed again.",
    .example = "arbiter wait \"$(arbiter submit match.yaml --games 10000)\"",
    .options = (const Option[]){{"priority", "N", "higher runs are played first; default 0", 0},
                                OPTIONS_NEW_RUN,
                                OPTION_DB,
                                {0}},
    .run = submit,
};
