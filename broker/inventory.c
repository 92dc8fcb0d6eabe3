#include "broker/inventory.h"

#include "base/memory.h"
#include "broker/scheduler_state.h"

#include <string.h>

static RunFigures count_items(const Scheduler *scheduler, const ServedRun *served) {
    const ScheduledRun *run = scheduler_find_run(scheduler, served->terms.run);
    REQUIRE(run);
    RunFigures figures = {.id = served->claim.run_id,
                          .planned = run->terms.item_count,
                          .queued = run->queued.size + run->suspects.size,
                          .in_play = run_in_play(run),
                          .stored = run->stored.size};
    figures_set_text(figures.name, served->job->name);
    return figures;
}

void inventory_take(const Scheduler *scheduler, const ServedRun *runs, DeskFigures *figures) {
    for (const Member *member = scheduler->members; member; member = member->next)
        figures->workers++;
    figures->slots = scheduler->total_slots;
    memcpy(figures->taken_back, scheduler->taken_back, sizeof figures->taken_back);
    size_t capacity = 0;
    for (const ServedRun *run = runs; run; run = run->next) {
        figures->runs =
            memory_reserve(figures->runs, &capacity, figures->run_count + 1, sizeof *figures->runs);
        figures->runs[figures->run_count++] = count_items(scheduler, run);
    }
}
