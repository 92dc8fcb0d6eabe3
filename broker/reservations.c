#include "broker/reservations.h"

#include "broker/scheduler_state.h"

bool reservation_suits(Scheduler *scheduler, WorkerId worker, RunToken token) {
    const Member *member = scheduler_find_member(scheduler, worker);
    if (!member) return false;
    const Share *share = member_existing_share(member, scheduler_find_run(scheduler, token));
    return !share || !share->declined.size;
}

void reservation_make(Scheduler *scheduler, WorkerId worker) {
    Member *member = scheduler_find_member(scheduler, worker);
    if (member) member->is_reserved = true;
}

void reservation_end(Scheduler *scheduler, WorkerId worker) {
    Member *member = scheduler_find_member(scheduler, worker);
    if (member) member->is_reserved = false;
}

bool reservation_is_clear(Scheduler *scheduler, WorkerId worker) {
    const Member *member = scheduler_find_member(scheduler, worker);
    return member && !member_leased(member);
}

bool reservation_is_warm(Scheduler *scheduler, WorkerId worker, RunToken token) {
    return scheduler_find_share(scheduler, worker, token)->is_warm;
}

void reservation_note_warm(Scheduler *scheduler, WorkerId worker, RunToken token) {
    Share *share = scheduler_find_share(scheduler, worker, token);
    if (share) share->is_warm = true;
}

bool reservation_has_rival(const Scheduler *scheduler, int priority) {
    for (const ScheduledRun *run = scheduler->runs; run; run = run->next)
        if (run->terms.priority >= priority && run_in_play(run)) return true;
    return false;
}
