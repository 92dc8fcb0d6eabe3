#include "broker/waiting.h"

#include "base/memory.h"

/* Why no worker can play the item. The caller frees. */
static char *explain_stranding(const Scheduler *scheduler, const ServedRun *run, int64_t number) {
    const Job *job = run->job;
    Item item = job->kind->plan(job, number);
    const int players[] = {EVERY_PLAYER, item.players[COLOR_WHITE], item.players[COLOR_BLACK],
                           item.players[SEAT_ANALYST]};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        const char *decline = run->declines[players[i] + 1];
        if (decline && !scheduler_has_worker_for(scheduler, run->terms.run, players[i]))
            return memory_format("no worker can play %s (%s)",
                                 i ? job->players[players[i]].name : "it", decline);
    }
    return memory_format("no one worker can play both %s and %s", job->players[players[1]].name,
                         job->players[players[2]].name);
}

Waiting waiting_explain(const Scheduler *scheduler, const ServedRun *run, bool has_workers) {
    int64_t stranded = scheduler_stranded_item(scheduler, run->terms.run);
    if (stranded && has_workers)
        return (Waiting){explain_stranding(scheduler, run, stranded), true};
    const char *reason = stranded ? "waiting for a worker" : "";
    if (run->job->kind->trial)
        reason = run->trials.waiting;
    else if (scheduler_is_outranked(scheduler, run->terms.run))
        reason = "waiting for a run of higher priority";
    return (Waiting){memory_text(reason), false};
}
