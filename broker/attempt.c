#include "broker/attempt.h"

#include "base/memory.h"
#include "broker/latencies.h"

enum {
    PROBE_EVERY_MS = 20, /* Among all the workers together. */
    ABSENCE_MS = 4 * HEARTBEAT_MS,
    GAMES_MB_MAX = 1024,
};

/* One of its workers. */
typedef struct {
    WorkerId id;
    uint64_t session;
    Route route;
    int rank;      /* By name. */
    int slots;     /* 0 until it is ready. */
    int in_use;    /* Fewer, if there are not games enough for all slots. */
    bool finished; /* It has sent its last reading. */
} Hand;

struct Attempt {
    Outlet *outlet;
    const Roster *roster;
    RunToken token;
    Range items;
    char *concurrency;
    Hand *hands; /* In order of id. */
    int hand_count;
    TrialStep step;
    int awaited; /* How many workers have yet to answer this step's cue. */
    int64_t step_ms;
    int64_t cue_ms; /* When the next is due. */
    int64_t ticked_ms;
    int64_t began_us;
    Error fault; /* Of kind ERROR_NONE while there is none. */
    Scheduler *scheduler;
    RangeSet accepted; /* Since the last tick. */
    Latencies answers;
    PlayedTrial *trial;
    LeasedOpening openings[LEASE_ITEMS_MAX];
};

static int compare_hands(const void *a, const void *b) {
    WorkerId x = ((const Hand *)a)->id, y = ((const Hand *)b)->id;
    return (x > y) - (x < y);
}

static Hand *find_hand(const Attempt *attempt, WorkerId id) {
    return bsearch(&(Hand){.id = id}, attempt->hands, (size_t)attempt->hand_count, sizeof(Hand),
                   compare_hands);
}

static void send_to_hand(Attempt *attempt, WorkerId id, const Message *message) {
    const Peer *peer = roster_find(attempt->roster, id);
    if (peer) attempt->outlet->send(attempt->outlet, &peer->route, message);
}

static void cue(Attempt *attempt, WorkerId id, TrialStep step, int64_t probe_us) {
    int every_ms = PROBE_EVERY_MS * attempt->hand_count;
    send_to_hand(attempt, id,
                 &(Message){.type = MESSAGE_CUE,
                            .cue = {attempt->token, step, attempt->concurrency,
                                    every_ms < HEARTBEAT_MS ? every_ms : HEARTBEAT_MS, probe_us}});
}

static void cue_all(Attempt *attempt, TrialStep step) {
    for (int i = 0; i < attempt->hand_count; i++)
        if (!attempt->hands[i].finished) cue(attempt, attempt->hands[i].id, step, 0);
}

static void enter(Attempt *attempt, TrialStep step, int64_t now_ms) {
    attempt->step = step;
    attempt->awaited = attempt->hand_count;
    attempt->step_ms = now_ms;
    attempt->cue_ms = now_ms + HEARTBEAT_MS;
    cue_all(attempt, step);
}

Attempt *attempt_new(Outlet *outlet, const Roster *roster, const AttemptTerms *terms,
                     int64_t now_ms) {
    Attempt *attempt = memory_new(1, sizeof *attempt);
    attempt->outlet = outlet;
    attempt->roster = roster;
    attempt->token = rng_unpredictable() | 1;
    attempt->items = terms->items;
    attempt->concurrency = memory_text(terms->concurrency);
    attempt->hand_count = terms->worker_count;
    attempt->hands = memory_new((size_t)terms->worker_count, sizeof(Hand));
    attempt->ticked_ms = now_ms;
    attempt->scheduler = scheduler_new(0);
    attempt->trial = played_trial_new(range_size(terms->items), terms->worker_count);
    for (int i = 0; i < terms->worker_count; i++) {
        const Peer *peer = roster_find(roster, terms->workers[i]);
        attempt->hands[i] =
            (Hand){.id = peer->id, .session = peer->session, .route = peer->route, .rank = i};
        attempt->trial->workers[i].name = memory_text(peer->name);
    }
    qsort(attempt->hands, (size_t)attempt->hand_count, sizeof(Hand), compare_hands);
    enter(attempt, TRIAL_PREPARE, now_ms);
    return attempt;
}

/* Only the first game of an engine's build carries word of it to the database. */
static void unpin_builds(const PlayedTrial *trial, ServedRun *run) {
    for (size_t i = 0; i < trial->game_count; i++) {
        const GameRow *row = &trial->games[i].row;
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            if (row->new_builds[seat]) run->builds[row->item.players[seat]] = (Identity){0};
    }
}

void attempt_free(Attempt *attempt, ServedRun *run) {
    if (!attempt) return;
    cue_all(attempt, TRIAL_FINISH);
    if (attempt->trial && run) unpin_builds(attempt->trial, run);
    played_trial_free(attempt->trial);
    range_set_free(&attempt->accepted);
    scheduler_free(attempt->scheduler);
    free(attempt->hands);
    free(attempt->concurrency);
    free(attempt);
}

RunToken attempt_token(const Attempt *attempt) { return attempt->token; }

static void disturb(Attempt *attempt, const Hand *hand, const char *what) {
    if (attempt->fault.kind == ERROR_NONE)
        error_failed(&attempt->fault, "worker %s %s", attempt->trial->workers[hand->rank].name,
                     what);
}

/* Events. */

void attempt_hello(Attempt *attempt, const Peer *peer, const Holding *holding, int64_t now_ms) {
    const Hand *hand = find_hand(attempt, peer->id);
    if (!hand || attempt->step != TRIAL_PLAY || !hand->in_use) return;
    const Hello hello = {.slots = hand->in_use, .holdings = holding, .holding_count = !!holding};
    scheduler_hello(attempt->scheduler, hand->id, &hello, now_ms);
    if (scheduler_taken_back(attempt->scheduler, TAKE_BACK_LOST))
        disturb(attempt, hand, "lost a lease");
}

void attempt_reading(Attempt *attempt, const Peer *peer, const Reading *reading) {
    Hand *hand = find_hand(attempt, peer->id);
    if (!hand || hand->finished || reading->attempt != attempt->token) return;
    if (reading->answer_us) latencies_add(&attempt->answers, reading->answer_us);
    if (reading->is_spoilt) {
        disturb(attempt, hand, "was suspended, or lost touch with the broker");
    } else if (reading->step != attempt->step) {
        return;
    } else if (reading->step == TRIAL_PLAY) {
        cue(attempt, hand->id, TRIAL_PLAY, reading->probe_us);
    } else if (reading->step == TRIAL_PREPARE) {
        attempt->awaited -= !hand->slots;
        hand->slots = reading->slots;
    } else if (reading->sample_count) {
        attempt->awaited--;
        hand->finished = true;
        played_trial_add_reading(attempt->trial, hand->rank, reading);
    }
}

bool attempt_wants(Attempt *attempt, const Peer *peer, int64_t item) {
    return scheduler_offer(attempt->scheduler, peer->id, attempt->token, item) == OFFER_WANTED;
}

static bool has_every_game(const Attempt *attempt) {
    return (int64_t)attempt->trial->game_count == range_size(attempt->items);
}

void attempt_accept(Attempt *attempt, const Peer *peer, const CheckedGame *game, int64_t now_ms) {
    PlayedTrial *trial = attempt->trial;
    int64_t item = game->row.item.number;
    scheduler_accept(attempt->scheduler, peer->id, attempt->token, item, game->row.duration_us,
                     now_ms);
    range_set_add(&attempt->accepted, range_of(item));
    trial->games[trial->game_count++] = *game;
    trial->size += game->size;
    trial->workers[find_hand(attempt, peer->id)->rank].items++;
    if (!has_every_game(attempt)) return;
    int64_t wall_us = attempt->outlet->now_us(attempt->outlet) - attempt->began_us;
    trial->figures.wall_us = wall_us > 0 ? wall_us : 1;
}

/* Time. */

/* The scheduler fills one worker's slots before the next's, which with few games would leave some
 * workers idle. So it is told of no more slots than there are games, dealt out in turn. */
static void deal_slots(Attempt *attempt) {
    int64_t left = range_size(attempt->items), before = 0;
    do {
        before = left;
        for (int i = 0; i < attempt->hand_count && left; i++) {
            Hand *hand = &attempt->hands[i];
            if (hand->in_use == hand->slots) continue;
            hand->in_use++;
            left--;
        }
    } while (left < before);
}

static void begin_play(Attempt *attempt, int64_t now_ms) {
    attempt->began_us = attempt->outlet->now_us(attempt->outlet);
    enter(attempt, TRIAL_PLAY, now_ms);
    RangeSet earlier = {0};
    range_set_add(&earlier, (Range){1, attempt->items.first - 1});
    scheduler_put_run(attempt->scheduler,
                      &(RunTerms){.run = attempt->token, .item_count = attempt->items.last},
                      &earlier);
    range_set_free(&earlier);
    scheduler_set_horizon(attempt->scheduler, attempt->token, attempt->items.last);
    deal_slots(attempt);
    for (int i = 0; i < attempt->hand_count; i++)
        attempt_hello(attempt, roster_find(attempt->roster, attempt->hands[i].id), NULL, now_ms);
}

static void send_leases(Attempt *attempt, const ServedRun *run, WorkerId id, Range items) {
    while (items.first <= items.last) {
        Message message = {.type = MESSAGE_LEASE,
                           .lease = served_run_lease(run, items, attempt->openings)};
        message.lease.run = attempt->token;
        send_to_hand(attempt, id, &message);
        items.first = message.lease.items.last + 1;
    }
}

static void play(Attempt *attempt, const ServedRun *run, int64_t now_ms) {
    scheduler_stored(attempt->scheduler, attempt->token, &attempt->accepted);
    range_set_free(&attempt->accepted);
    scheduler_tick(attempt->scheduler, LEASING_OPEN, now_ms);
    for (const Action *action = NULL; (action = scheduler_next_action(attempt->scheduler));) {
        if (action->type == ACTION_LEASE)
            send_leases(attempt, run, action->worker, action->items);
        else if (action->type == ACTION_ACK)
            send_to_hand(attempt, action->worker,
                         &(Message){.type = MESSAGE_ACK,
                                    .ack = {action->run, action->stored, action->dropped}});
        else
            disturb(attempt, find_hand(attempt, action->worker), "stopped making progress");
    }
    if (has_every_game(attempt)) enter(attempt, TRIAL_FINISH, now_ms);
}

static bool is_same_route(const Route *a, const Route *b) {
    return a->length == b->length && memcmp(a->bytes, b->bytes, a->length) == 0;
}

static void look_for_faults(Attempt *attempt, int64_t now_ms) {
    bool overdue = attempt->step != TRIAL_PLAY && now_ms - attempt->step_ms >= ATTEMPT_PATIENCE_MS;
    for (int i = 0; i < attempt->hand_count; i++) {
        const Hand *hand = &attempt->hands[i];
        const Peer *peer = roster_find(attempt->roster, hand->id);
        if (hand->finished) continue;
        if (!peer || peer->session != hand->session)
            disturb(attempt, hand, "went away");
        else if (!is_same_route(&peer->route, &hand->route))
            disturb(attempt, hand, "lost its connection");
        else if (overdue && (attempt->step == TRIAL_FINISH || !hand->slots))
            disturb(attempt, hand, "did not answer; it may be an older version");
    }
    if (attempt->step == TRIAL_PLAY && now_ms - attempt->ticked_ms > ABSENCE_MS)
        error_failed(&attempt->fault, "the broker was suspended");
    if (attempt->trial->size >> 20 >= GAMES_MB_MAX)
        error_failed(&attempt->fault, "its games took over %d MB of the broker's memory; use fewer",
                     GAMES_MB_MAX);
    attempt->ticked_ms = now_ms;
}

AttemptStatus attempt_tick(Attempt *attempt, const ServedRun *run, int64_t now_ms, Error *cause) {
    look_for_faults(attempt, now_ms);
    if (attempt->fault.kind != ERROR_NONE) {
        *cause = attempt->fault;
        return ATTEMPT_DISTURBED;
    }
    if (attempt->step == TRIAL_PREPARE && !attempt->awaited) begin_play(attempt, now_ms);
    if (attempt->step == TRIAL_PLAY) play(attempt, run, now_ms);
    if (attempt->step == TRIAL_PLAY) return ATTEMPT_GOING;
    if (now_ms >= attempt->cue_ms) {
        attempt->cue_ms = now_ms + HEARTBEAT_MS;
        cue_all(attempt, attempt->step);
    }
    return attempt->awaited ? ATTEMPT_GOING : ATTEMPT_DONE;
}

PlayedTrial *attempt_take_trial(Attempt *attempt) {
    PlayedTrial *trial = attempt->trial;
    attempt->trial = NULL;
    trial->figures.answer_count = attempt->answers.count;
    trial->figures.answer_p50_us = latencies_percentile(&attempt->answers, 50);
    trial->figures.answer_p99_us = latencies_percentile(&attempt->answers, 99);
    trial->figures.answer_max_us = attempt->answers.max_us;
    return trial;
}
