#include "broker/served_run.h"

#include <stdlib.h>

enum { LEASE_TEXT_MAX = 512 * 1024 };
_Static_assert((int)LEASE_ITEMS_MAX <= DEALER_LINES_HELD,
               "a lease borrows all its openings at once");

void served_run_free(ServedRun *run) {
    if (!run) return;
    range_set_free(&run->stored);
    for (int i = 0; run->declines && i <= run->job->player_count; i++) free(run->declines[i]);
    job_free(run->job);
    free(run->job_json);
    deck_free(run->deck);
    free(run->declines);
    free(run->builds);
    rows_free(run->barred);
    spool_free(run->spool);
    free(run);
}

bool served_run_bars(const ServedRun *run, const char *worker) {
    for (int row = 0; run->barred && row < rows_count(run->barred); row++)
        if (strcmp(rows_text(run->barred, row, 0), worker) == 0) return true;
    return false;
}

static Item plan(const ServedRun *run, int64_t number) {
    return run->job->kind->plan(run->job, number);
}

int64_t served_run_stage_start(const ServedRun *run, int64_t item) {
    int stage = plan(run, item).stage;
    for (int64_t first = 1; first < item;) {
        int64_t middle = first + (item - first) / 2;
        if (plan(run, middle).stage == stage)
            item = middle;
        else
            first = middle + 1;
    }
    return item;
}

int64_t served_run_stage_end(const ServedRun *run, int64_t item) {
    int64_t last = run->terms.item_count;
    if (item >= last) return last;
    int stage = plan(run, item).stage;
    while (item < last) {
        int64_t middle = last - (last - item) / 2;
        if (plan(run, middle).stage == stage)
            item = middle;
        else
            last = middle - 1;
    }
    return last;
}

Lease served_run_lease(const ServedRun *run, Range items, LeasedOpening openings[LEASE_ITEMS_MAX]) {
    Lease lease = {.run = run->terms.run,
                   .job = run->job_json,
                   .plan_version = run->job->kind->plan_version,
                   .bots_version = run->job->rules->bots_version,
                   .items = items,
                   .openings = openings,
                   .run_id = run->claim.run_id};
    REQUIRE(range_size(items) <= LEASE_ITEMS_MAX);
    size_t text_size = 0;
    int64_t last_round = -1;
    for (int64_t number = items.first; run->deck && number <= items.last; number++) {
        int64_t round = plan(run, number).round, opening_number = 0;
        if (round != last_round || !lease.opening_count) {
            if (text_size > LEASE_TEXT_MAX) break;
            Opening opening = deck_opening(run->deck, round, &opening_number);
            openings[lease.opening_count++] = (LeasedOpening){0, opening.position, opening.moves};
            text_size += strlen(opening.position) + strlen(opening.moves);
            last_round = round;
        }
        lease.items.last = openings[lease.opening_count - 1].last_item = number;
    }
    return lease;
}
