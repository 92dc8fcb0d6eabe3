#include "worker/backlog.h"

#include "base/memory.h"
#include "worker/outbox.h"

/* A run of which nothing is held is forgotten after this, and with it any reason to decline it. */
enum { FORGET_AFTER_MS = 10000, RUNS_MAX = 1024 };

struct HeldRun {
    HeldRun *next;
    RunToken token;
    int64_t id;
    Cast *cast;
    RangeSet waiting;
    RangeSet playing;
    Outbox outbox;
    int task_count; /* Stopped ones too. */
    uint64_t finished;
    int64_t used_ms;
};

/* Leases are played in the order in which they came. */
typedef struct QueuedLease {
    struct QueuedLease *next;
    HeldRun *run;
    Range items; /* Not yet reached. Those no longer in the run's `waiting` are passed over. */
    Book *openings;
    int64_t *last_items; /* For each opening. */
    size_t opening;
} QueuedLease;

struct Backlog {
    Equipment equipment;
    HeldRun *runs;
    size_t run_count;
    QueuedLease *leases;
    Task *tasks;
    Holding *holdings;
    size_t holding_count;
    RunToken hurried;
};

Backlog *backlog_new(const Equipment *equipment) {
    Backlog *backlog = memory_new(1, sizeof *backlog);
    backlog->equipment = *equipment;
    return backlog;
}

/* These two unlink what `link` points to. */

static void remove_lease(QueuedLease **link) {
    QueuedLease *lease = *link;
    *link = lease->next;
    book_free(lease->openings);
    free(lease->last_items);
    free(lease);
}

static void remove_run(Backlog *backlog, HeldRun **link) {
    HeldRun *run = *link;
    *link = run->next;
    backlog->run_count--;
    for (QueuedLease **lease = &backlog->leases; *lease;) {
        if ((*lease)->run == run)
            remove_lease(lease);
        else
            lease = &(*lease)->next;
    }
    cast_free(run->cast);
    range_set_free(&run->waiting);
    range_set_free(&run->playing);
    outbox_free(&run->outbox);
    free(run);
}

static void clear_holdings(Backlog *backlog) {
    while (backlog->holding_count)
        range_set_free(&backlog->holdings[--backlog->holding_count].items);
}

void backlog_free(Backlog *backlog) {
    if (!backlog) return;
    while (backlog->runs) remove_run(backlog, &backlog->runs);
    clear_holdings(backlog);
    free(backlog->holdings);
    free(backlog);
}

static HeldRun *find_run(const Backlog *backlog, RunToken token) {
    HeldRun *run = backlog->runs;
    while (run && run->token != token) run = run->next;
    return run;
}

static HeldRun *add_run(Backlog *backlog, const Lease *lease) {
    HeldRun *run = memory_new(1, sizeof *run);
    *run = (HeldRun){.next = backlog->runs,
                     .token = lease->run,
                     .id = lease->run_id,
                     .cast = cast_new(&backlog->equipment, lease)};
    backlog->run_count++;
    return backlog->runs = run;
}

static void queue_lease(Backlog *backlog, HeldRun *run, const Lease *lease) {
    QueuedLease **link = &backlog->leases;
    while (*link) link = &(*link)->next;
    QueuedLease *queued = *link = memory_new(1, sizeof *queued);
    *queued = (QueuedLease){.run = run,
                            .items = lease->items,
                            .openings = book_new(),
                            .last_items = memory_new(lease->opening_count, sizeof(int64_t))};
    for (size_t i = 0; i < lease->opening_count; i++) {
        const LeasedOpening *opening = &lease->openings[i];
        book_add(queued->openings, &(Opening){opening->position, opening->moves, "", ""});
        queued->last_items[i] = opening->last_item;
    }
}

void backlog_lease(Backlog *backlog, const Lease *lease, int64_t now_ms) {
    HeldRun *run = find_run(backlog, lease->run);
    if (!run && backlog->run_count >= RUNS_MAX) return;
    if (!run) run = add_run(backlog, lease);
    run->used_ms = now_ms;
    range_set_add(&run->waiting, lease->items);
    range_set_remove_all(&run->waiting, &run->playing);
    range_set_remove_all(&run->waiting, &run->outbox.items);
    queue_lease(backlog, run, lease);
}

static void release(Backlog *backlog, HeldRun *run, const RangeSet *items) {
    if (!items->size) return;
    range_set_remove_all(&run->waiting, items);
    range_set_remove_all(&run->playing, items);
    outbox_release(&run->outbox, items);
    for (Task *task = backlog->tasks; task; task = task->next)
        if (task->run == run && range_set_has(items, task->item.number)) task->pulse.stop = true;
}

void backlog_ack(Backlog *backlog, const Ack *ack) {
    HeldRun *run = find_run(backlog, ack->run);
    if (!run) return;
    release(backlog, run, &ack->stored);
    release(backlog, run, &ack->dropped);
}

static bool is_full(const Backlog *backlog) {
    size_t size = 0;
    for (const HeldRun *run = backlog->runs; run; run = run->next) size += run->outbox.size;
    return size >= BACKLOG_RECORDS_SIZE_MAX;
}

static void copy_opening(Task *task, QueuedLease *lease) {
    task->has_opening = book_count(lease->openings) > 0;
    if (!task->has_opening) return;
    while (lease->last_items[lease->opening] < task->item.number) lease->opening++;
    size_t length = 0;
    const char *bytes = book_bytes(lease->openings, lease->opening, 1, &length);
    task->text.length = 0;
    buffer_add(&task->text, bytes, length);
    const char *position = task->text.data;
    task->opening = (Opening){position, position + strlen(position) + 1, "", ""};
}

bool backlog_take(Backlog *backlog, Task *task) {
    if (is_full(backlog)) return false;
    while (backlog->leases) {
        QueuedLease *lease = backlog->leases;
        HeldRun *run = lease->run;
        if (lease->items.first > lease->items.last) {
            remove_lease(&backlog->leases);
            continue;
        }
        int64_t item = lease->items.first++;
        if (!range_set_has(&run->waiting, item)) continue;
        range_set_remove(&run->waiting, range_of(item));
        if (!cast_plan(run->cast, item, &task->item)) continue;
        range_set_add(&run->playing, range_of(item));
        run->task_count++;
        task->next = backlog->tasks;
        backlog->tasks = task;
        task->run = run;
        task->job = cast_job(run->cast);
        task->token = run->token;
        task->run_id = run->id;
        task->speed = cast_speed(run->cast);
        task->holds = cast_holds(run->cast);
        task->pulse.stop = false;
        copy_opening(task, lease);
        return true;
    }
    return false;
}

/* Returns whether its item was still wanted. If not, it may since have been leased again. */
static bool end_task(Backlog *backlog, Task *task) {
    Task **link = &backlog->tasks;
    while (*link != task) link = &(*link)->next;
    *link = task->next;
    bool wanted = !task->pulse.stop;
    if (wanted) range_set_remove(&task->run->playing, range_of(task->item.number));
    task->run->task_count--;
    task->run = NULL;
    return wanted;
}

bool backlog_finish(Backlog *backlog, Task *task, const Record *record, const Buffer *packed,
                    int64_t now_ms) {
    HeldRun *run = task->run;
    if (!end_task(backlog, task)) return false;
    run->finished++;
    bool is_sooner = outbox_add(&run->outbox, task->item.number, packed, now_ms);
    cast_review(run->cast, &task->item, record);
    int64_t in_hand = run->token == backlog->hurried ? outbox_gathered(&run->outbox) : 0;
    if (run->waiting.size > in_hand && !cast_has_decline_due(run->cast)) return is_sooner;
    /* The broker sends more only when it has seen this. */
    outbox_flush(&run->outbox);
    return true;
}

void backlog_abandon(Backlog *backlog, Task *task) { end_task(backlog, task); }

void backlog_decline(Backlog *backlog, Task *task, int player, const char *reason) {
    HeldRun *run = task->run;
    if (end_task(backlog, task)) cast_decline(run->cast, player, reason);
}

int64_t backlog_waiting(const Backlog *backlog) {
    int64_t count = 0;
    for (const HeldRun *run = backlog->runs; run; run = run->next) count += run->waiting.size;
    return count;
}

int64_t backlog_playing(const Backlog *backlog) {
    int64_t count = 0;
    for (const HeldRun *run = backlog->runs; run; run = run->next) count += run->task_count;
    return count;
}

void backlog_stop(Backlog *backlog) {
    for (HeldRun *run = backlog->runs; run; run = run->next) {
        range_set_free(&run->waiting);
        range_set_free(&run->playing);
        outbox_flush(&run->outbox);
    }
    for (Task *task = backlog->tasks; task; task = task->next) task->pulse.stop = true;
}

void backlog_hurry(Backlog *backlog, RunToken token) { backlog->hurried = token; }

void backlog_forget(Backlog *backlog, RunToken token) {
    HeldRun **link = &backlog->runs;
    while (*link && (*link)->token != token) link = &(*link)->next;
    if (*link) remove_run(backlog, link);
}

/* A run's items are getting on if its own games are; or, when none is in play, if the games ahead
 * of them are, or if all that holds them up is the broker. */
static uint64_t progress_of(const Backlog *backlog, const HeldRun *run, int64_t now_ms) {
    uint64_t progress = run->finished + (backlog->tasks ? 0 : (uint64_t)now_ms);
    for (const Task *task = backlog->tasks; task; task = task->next)
        if (task->run == run || !run->task_count) progress += task->pulse.beats;
    return progress;
}

void backlog_describe(Backlog *backlog, Hello *hello, int64_t now_ms) {
    clear_holdings(backlog);
    backlog->holdings = memory_resize(backlog->holdings, backlog->run_count, sizeof(Holding));
    for (HeldRun **link = &backlog->runs; *link;) {
        HeldRun *run = *link;
        Holding holding = {run->token, progress_of(backlog, run, now_ms), {0}};
        range_set_add_all(&holding.items, &run->waiting);
        range_set_add_all(&holding.items, &run->playing);
        range_set_add_all(&holding.items, &run->outbox.items);
        if (holding.items.size) backlog->holdings[backlog->holding_count++] = holding;
        if (holding.items.size || run->task_count) run->used_ms = now_ms;
        if (now_ms - run->used_ms >= FORGET_AFTER_MS)
            remove_run(backlog, link);
        else
            link = &run->next;
    }
    hello->holdings = backlog->holdings;
    hello->holding_count = backlog->holding_count;
}

bool backlog_next_message(Backlog *backlog, int64_t now_ms, Message *message) {
    for (HeldRun *run = backlog->runs; run; run = run->next) {
        /* A decline takes back the leases of the games that it names, finished or not. */
        bool declines = cast_has_decline_due(run->cast);
        if (declines) outbox_flush(&run->outbox);
        *message = (Message){.type = MESSAGE_RECORDS, .records = {.run = run->token}};
        if (outbox_take_due(&run->outbox, now_ms, &message->records)) return true;
        if (!declines) continue;
        *message = (Message){.type = MESSAGE_DECLINE, .decline = {.run = run->token}};
        cast_take_decline(run->cast, &message->decline);
        return true;
    }
    return false;
}

int64_t backlog_due_ms(const Backlog *backlog) {
    int64_t due_ms = INT64_MAX;
    for (const HeldRun *run = backlog->runs; run; run = run->next) {
        int64_t run_due_ms = cast_has_decline_due(run->cast) ? 0 : outbox_due_ms(&run->outbox);
        if (run_due_ms < due_ms) due_ms = run_due_ms;
    }
    return due_ms;
}

void backlog_resend(Backlog *backlog) {
    for (HeldRun *run = backlog->runs; run; run = run->next) outbox_resend(&run->outbox);
}
