/* A model of the clerk, its portfolio and the database. It follows clerk.c, portfolio.c and
 * ingest.c step for step, but for having one lock in place of one for each run. */
#include "base/memory.h"
#include "tests/simulation/world.h"

enum { COMMIT_EVERY_MS = 50, REVIEW_EVERY_MS = 1000, RETRY_EVERY_MS = 250, SLOW_COMMIT_MS = 7000 };

static void append(Memo **list, const Memo *memo) {
    while (*list) list = &(*list)->next;
    *list = memory_resize(NULL, 1, sizeof *memo);
    **list = *memo;
    (*list)->next = NULL;
}

static void discard(Memo **link) {
    Memo *memo = *link;
    *link = memo->next;
    memo_free(memo);
}

void sim_clerk_free(SimClerk *clerk) {
    while (clerk->inbox) discard(&clerk->inbox);
    while (clerk->outbox) discard(&clerk->outbox);
    *clerk = (SimClerk){0};
}

static void tell(SimBroker *broker, const Memo *memo) {
    SimClerk *clerk = &broker->clerk;
    if (!clerk->outbox) clerk->replies_ms = broker->world->now_ms + world_draw(broker->world, 1, 5);
    append(&clerk->outbox, memo);
}

void sim_clerk_post(SimBroker *broker, const Memo *memo) {
    SimClerk *clerk = &broker->clerk;
    if (memo->type == MEMO_GAME && broker->world->bug == BUG_ACK_BEFORE_COMMIT) {
        Memo stored = {.type = MEMO_STORED, .claim = memo->claim, .items = {0}};
        range_set_add(&stored.items, range_of(memo->game.row.item.number));
        tell(broker, &stored);
    }
    if (memo->type != MEMO_GAME && memo->type != MEMO_FAIL) {
        Memo *ignored = NULL;
        append(&ignored, memo);
        discard(&ignored);
        return;
    }
    append(&clerk->inbox, memo);
    if (!clerk->committing)
        clerk->next_ms = earlier(clerk->next_ms, broker->world->now_ms + COMMIT_EVERY_MS);
}

void sim_clerks_notify(World *world) {
    for (SimBroker *broker = world->brokers; broker < world->brokers + BROKERS_MAX; broker++) {
        broker->clerk.review_ms = 0;
        if (!broker->clerk.committing) broker->clerk.next_ms = world->now_ms;
    }
}

static bool is_held(const SimRun *run, int64_t epoch) {
    return run->state == ROW_RUNNING && run->epoch == epoch;
}

static bool leads(const SimBroker *broker) { return broker->world->leader == broker->index; }

static void end(SimBroker *broker, int run) {
    SimClaim *claim = &broker->clerk.claims[run];
    trace_event(broker->world, "broker %d lets go of run %d", broker->index, run + 1);
    if (broker->world->runs[run].owner != broker->index) world_count(broker->world, TALLY_TAKEOVER);
    tell(broker, &(Memo){.type = MEMO_ENDED, .claim = {run + 1, claim->epoch, (RunToken)run + 1}});
    *claim = (SimClaim){0};
}

static void serve(SimBroker *broker, int run) {
    const SimRun *row = &broker->world->runs[run];
    trace_event(broker->world, "broker %d serves run %d: epoch %" PRId64 ", %" PRId64 " items",
                broker->index, run + 1, row->epoch, row->item_count);
    broker->clerk.claims[run] = (SimClaim){row->epoch, row->item_count};
    ServedRun *served = script_serve(broker->world, run);
    tell(broker, &(Memo){.type = MEMO_RUN, .claim = served->claim, .run = served});
}

static void announce_role(SimBroker *broker) {
    SimClerk *clerk = &broker->clerk;
    bool serving = leads(broker);
    if (serving) clerk->deposed = false;
    for (int run = 0; run < RUNS_MAX; run++) serving |= clerk->claims[run].epoch && !clerk->deposed;
    if (serving != clerk->serving) tell(broker, &(Memo){.type = MEMO_SERVING, .serving = serving});
    clerk->serving = serving;
}

static void renew_or_end(SimBroker *broker, int run) {
    SimRun *row = &broker->world->runs[run];
    if (!leads(broker)) {
        broker->clerk.deposed = true;
        announce_role(broker);
    }
    if (leads(broker) && row->state == ROW_RUNNING && row->owner == broker->index)
        broker->clerk.claims[run] = (SimClaim){.epoch = ++row->epoch};
    else
        end(broker, run);
}

static void review(SimBroker *broker) {
    World *world = broker->world;
    SimClerk *clerk = &broker->clerk;
    if (world->leader == NOBODY) world->leader = broker->index;
    for (int run = 0; run < world->run_count; run++) {
        SimRun *row = &world->runs[run];
        const SimClaim *claim = &clerk->claims[run];
        if (claim->epoch && !is_held(row, claim->epoch))
            renew_or_end(broker, run);
        else if (claim->epoch && row->item_count > claim->item_count)
            serve(broker, run);
        if (leads(broker) && !claim->epoch &&
            (row->state == ROW_QUEUED || row->state == ROW_RUNNING)) {
            row->epoch++;
            if (row->state == ROW_QUEUED) row->dequeued_epoch = row->epoch;
            row->state = ROW_RUNNING;
            row->owner = broker->index;
            serve(broker, run);
        }
    }
    announce_role(broker);
    clerk->review_ms = world->now_ms + REVIEW_EVERY_MS;
}

static bool is_game_of(const Memo *memo, Claim claim) {
    return memo->type == MEMO_GAME && claim_equals(memo->claim, claim);
}

static void insert(World *world, SimRun *row, const SimClerk *clerk) {
    const Memo *memo = clerk->inbox;
    for (size_t i = 0; i < clerk->committing; i++, memo = memo->next) {
        if (!is_game_of(memo, clerk->inbox->claim)) continue;
        Items item = item_bit(memo->game.row.item.number);
        if (row->stored & item && world->bug != BUG_INSERT_BLINDLY) continue;
        promises_see_insert(world, row, &memo->game.row);
        row->stored |= item;
        row->committed |= item;
    }
    if (row->stored == items_of((Range){1, row->item_count})) row->state = ROW_FINISHED;
}

/* Discards the games of the commit, and gives their numbers. */
static RangeSet clear_games(SimClerk *clerk) {
    const Claim claim = clerk->inbox->claim;
    RangeSet items = {0};
    Memo **link = &clerk->inbox;
    for (size_t i = 0; i < clerk->committing; i++) {
        if (is_game_of(*link, claim)) {
            range_set_add(&items, range_of((*link)->game.row.item.number));
            discard(link);
        } else {
            link = &(*link)->next;
        }
    }
    return items;
}

static bool befalls(SimBroker *broker, Tally tally) {
    World *world = broker->world;
    if (world->now_ms >= world->bad_database_until_ms || !world_chance(world, 25)) return false;
    world_count(world, tally);
    trace_event(world, "broker %d: %s", broker->index, TALLY_TEXTS[tally]);
    return true;
}

/* Deals with the first memo, and any games of the same claim. Returns false after trouble. */
static bool commit(SimBroker *broker) {
    World *world = broker->world;
    SimClerk *clerk = &broker->clerk;
    const Memo *first = clerk->inbox;
    int run = (int)first->claim.run_id - 1;
    SimRun *row = &world->runs[run];
    bool ours = clerk->claims[run].epoch == first->claim.epoch;
    bool is_game = first->type == MEMO_GAME;
    bool held = ours && is_held(row, first->claim.epoch);
    if (befalls(broker, TALLY_COMMIT_FAILED)) return false;
    if (held && is_game) insert(world, row, clerk);
    if (held && !is_game) {
        promises_see_failure(world, row, first->text);
        row->state = ROW_FAILED;
    }
    if (befalls(broker, TALLY_REPLY_LOST)) {
        if (leads(broker)) world->leader = NOBODY;
        clerk->review_ms = 0;
        return false;
    }
    if (is_game) {
        Memo stored = {.type = MEMO_STORED, .claim = first->claim};
        stored.items = clear_games(clerk);
        if (held)
            tell(broker, &stored);
        else
            range_set_free(&stored.items);
    } else {
        discard(&clerk->inbox);
    }
    if (ours && !held && is_game)
        renew_or_end(broker, run);
    else if (ours && (!held || row->state != ROW_RUNNING))
        end(broker, run);
    return true;
}

void sim_clerk_turn(SimBroker *broker) {
    World *world = broker->world;
    SimClerk *clerk = &broker->clerk;
    bool down = world->now_ms < world->database_down_until_ms;
    bool troubled = down || (clerk->committing && !commit(broker));
    clerk->committing = 0;
    if (down) clerk->review_ms = 0;
    clerk->next_ms = world->now_ms + RETRY_EVERY_MS;
    if (troubled) return;
    if (clerk->review_ms <= world->now_ms) review(broker);
    clerk->next_ms = clerk->review_ms;
    for (const Memo *memo = clerk->inbox; memo; memo = memo->next) clerk->committing++;
    if (!clerk->committing) return;
    bool slow = befalls(broker, TALLY_COMMIT_SLOW);
    int64_t most_ms = !slow ? 10 : world_chance(world, 10) ? SLOW_COMMIT_MS : 500;
    clerk->next_ms = world->now_ms + world_draw(world, 1, most_ms);
    if (slow) world->calm_ms = later(world->calm_ms, clerk->next_ms);
}
