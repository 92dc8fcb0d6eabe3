#include "broker/desk.h"

#include "base/bounds.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "broker/inventory.h"
#include "broker/sightings.h"
#include "broker/trial_runner.h"
#include "broker/waiting.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

enum {
    WORKERS_MAX = 20000,
    STATUS_EVERY_MS = 1000,
    STATUS_WORKERS_A_MS = 4,
    COMPLAIN_EVERY_MS = 5000,
    /* Long enough for every worker of the last broker to have said hello. */
    TAKEOVER_GRACE_MS = 2 * HEARTBEAT_MS,
};

struct Desk {
    Outlet *outlet;
    Workforce workforce;
    Scheduler *scheduler;
    Roster roster;
    TrialRunner *runner;
    ServedRun *runs;
    Replay *replay;
    bool serving;
    bool has_hang_ups;
    RecordCounts records;
    int64_t heartbeat_ms; /* These four say when the next is due. */
    int64_t sightings_ms;
    int64_t status_ms, early_status_ms;
    int64_t complaint_ms;
    LeasedOpening openings[LEASE_ITEMS_MAX];
};

Desk *desk_new(Outlet *outlet, Workforce workforce, double audit_rate) {
    Desk *desk = memory_new(1, sizeof *desk);
    desk->outlet = outlet;
    desk->workforce = workforce;
    desk->scheduler = scheduler_new(audit_rate);
    desk->runner = trial_runner_new(outlet, workforce, desk->scheduler, &desk->roster);
    desk->replay = replay_new();
    return desk;
}

void desk_free(Desk *desk) {
    if (!desk) return;
    for (ServedRun *run = desk->runs, *next = NULL; run; run = next) {
        next = run->next;
        served_run_free(run);
    }
    replay_free(desk->replay);
    roster_free(&desk->roster);
    trial_runner_free(desk->runner);
    scheduler_free(desk->scheduler);
    free(desk);
}

bool desk_is_idle(const Desk *desk) { return desk->serving && !desk->runs; }

DeskFigures desk_figures(const Desk *desk) {
    DeskFigures figures = {.serving = desk->serving, .records = desk->records};
    inventory_take(desk->scheduler, desk->runs, &figures);
    return figures;
}

static ServedRun *find_run(const Desk *desk, RunToken token) {
    token = trial_runner_run_of(desk->runner, token);
    ServedRun *run = desk->runs;
    while (run && run->terms.run != token) run = run->next;
    return run;
}

static void send_to(Desk *desk, Peer *peer, const Message *message) {
    if (desk->outlet->send(desk->outlet, &peer->route, message) == SEND_GONE)
        desk->has_hang_ups = peer->hung_up = true;
}

static void welcome(Desk *desk, Peer *peer) {
    send_to(desk, peer,
            &(Message){.type = MESSAGE_WELCOME,
                       .session = peer->session,
                       .glimpses_wanted = sightings_glimpses_wanted(&desk->roster)});
}

/* Takes `text`. */
static void post_text(Desk *desk, MemoType type, const ServedRun *run, char *text) {
    desk->outlet->post(desk->outlet, &(Memo){.type = type, .claim = run->claim, .text = text});
}

/* Messages. */

static void refuse(Desk *desk, const Route *route, const char *reason) {
    desk->outlet->send(desk->outlet, route, &(Message){.type = MESSAGE_REFUSAL, .refusal = reason});
}

static void on_unreadable(Desk *desk, const Delivery *delivery, int64_t now_ms) {
    if (delivery->status == UNPACK_OTHER_VERSION) {
        char reason[ERROR_TEXT_SIZE];
        snprintf(reason, sizeof reason,
                 "this worker speaks %.60s and the broker (Arbiter " ARBITER_VERSION
                 ") version %d; run the same version on both",
                 delivery->error.text, PROTOCOL_VERSION);
        refuse(desk, &delivery->route, reason);
    }
    if (now_ms < desk->complaint_ms) return;
    desk->complaint_ms = now_ms + COMPLAIN_EVERY_MS;
    log_warning("ignored a peer that sent %s", delivery->error.text);
}

/* A status lists every worker, so one for each that joins would take quadratic time. */
static void hasten_status(Desk *desk) {
    desk->status_ms = min_of(desk->status_ms, desk->early_status_ms);
}

static Peer *admit(Desk *desk, const Delivery *delivery) {
    if (desk->roster.count >= WORKERS_MAX) {
        char reason[ERROR_TEXT_SIZE];
        snprintf(reason, sizeof reason, "the broker has %d workers, as many as it can take",
                 WORKERS_MAX);
        refuse(desk, &delivery->route, reason);
        return NULL;
    }
    Peer *peer = roster_add(&desk->roster, delivery->message.worker, &delivery->message.hello);
    peer->route = delivery->route;
    peer->key = delivery->key;
    log_event("worker %s joined with %d slot%s", peer->name, peer->slots, text_plural(peer->slots));
    hasten_status(desk);
    welcome(desk, peer);
    return peer;
}

/* Returns whether the reason is news. */
static bool withhold(Desk *desk, const Peer *peer, ServedRun *run, int player, const char *reason) {
    scheduler_decline(desk->scheduler, peer->id, run->terms.run, player);
    char **last = &run->declines[player + 1];
    char *decline = memory_format("worker %s: %s", peer->name, reason);
    bool is_news = !*last || strcmp(*last, decline) != 0;
    free(*last);
    *last = decline;
    hasten_status(desk);
    return is_news;
}

/* After something has gone wrong there. With only its own worker, the run's failure will tell. */
static void exclude(Desk *desk, const Peer *peer, ServedRun *run, int player, const char *reason) {
    if (withhold(desk, peer, run, player, reason) && desk->workforce == WORKERS_ANY)
        log_warning("run %" PRId64 ": no more games%s%s for %s", run->claim.run_id,
                    player == EVERY_PLAYER ? "" : " of ",
                    player == EVERY_PLAYER ? "" : run->job->players[player].name,
                    run->declines[player + 1]);
}

static void match_offers(Desk *desk, const Peer *peer, ServedRun *run) {
    Error err;
    if (served_run_bars(run, peer->name))
        withhold(desk, peer, run, EVERY_PLAYER, "it is barred from the run");
    for (int player = 0; player < run->job->player_count; player++)
        if (!peer_offers(peer, &run->job->players[player], &err))
            withhold(desk, peer, run, player, err.text);
}

static void post_refusal(Desk *desk, const ServedRun *run, const Peer *peer, const char *reason) {
    desk->outlet->post(desk->outlet,
                       &(Memo){.type = MEMO_REFUSAL,
                               .claim = run->claim,
                               .refusal = {memory_text(peer->name), text_printable(reason)}});
}

static Offer offer_record(Desk *desk, Attempt *attempt, const Peer *peer, RunToken token,
                          int64_t item) {
    if (attempt) return attempt_wants(attempt, peer, item) ? OFFER_WANTED : OFFER_UNWANTED;
    return scheduler_offer(desk->scheduler, peer->id, token, item);
}

static void on_records(Desk *desk, const Peer *peer, const Records *records, int64_t now_ms) {
    ServedRun *run = find_run(desk, records->run);
    Attempt *attempt = trial_runner_attempt(desk->runner, records->run);
    if (!run) desk->records.dropped += (int64_t)records->count;
    for (size_t i = 0; run && i < records->count; i++) {
        const ItemRecord *sent = &records->records[i];
        Offer offer = offer_record(desk, attempt, peer, records->run, sent->item);
        desk->records.dropped += offer == OFFER_UNWANTED;
        if (offer == OFFER_UNWANTED) continue;
        Memo memo = {.type = offer == OFFER_AUDIT ? MEMO_AUDIT : MEMO_GAME, .claim = run->claim};
        Error err;
        int blamed = 0;
        if (!checked_game_make(run, sent, peer->name, desk->replay, &memo.game, &blamed, &err)) {
            desk->records.refused++;
            const Item item = run->job->kind->plan(run->job, sent->item);
            error_add_context(&err, "its record of %s %lld was refused", item_noun(&item),
                              item_ordinal(&item));
            exclude(desk, peer, run, blamed, err.text);
            if (blamed == EVERY_PLAYER) post_refusal(desk, run, peer, err.text);
            continue;
        }
        if (attempt) {
            attempt_accept(attempt, peer, &memo.game, now_ms);
            continue;
        }
        if (offer == OFFER_WANTED)
            scheduler_accept(desk->scheduler, peer->id, records->run, sent->item,
                             sent->record.duration_us, now_ms);
        desk->outlet->post(desk->outlet, &memo);
    }
    if (run && scheduler_awaits_commit(desk->scheduler, records->run))
        desk->outlet->hurry(desk->outlet);
}

static void on_fetch(Desk *desk, Peer *peer, Page page) {
    const ServedRun *run = find_run(desk, page.run);
    Buffer bytes = {0};
    if (run && spool_read(run->spool, page.sha256, page.number, &bytes)) {
        page.bytes = bytes.data;
        page.length = bytes.length;
        send_to(desk, peer, &(Message){.type = MESSAGE_PAGE, .page = page});
    }
    buffer_free(&bytes);
}

static void dismiss(Desk *desk, const Peer *peer, Departure departure) {
    if (departure == DEPARTURE_GOODBYE)
        log_event("worker %s left", peer->name);
    else
        log_warning("worker %s has gone without a word; its games go to others", peer->name);
    scheduler_depart(desk->scheduler, peer->id, departure);
    roster_remove(&desk->roster, peer->id);
}

void desk_receive(Desk *desk, const Delivery *delivery, int64_t now_ms) {
    const Message *message = &delivery->message;
    if (delivery->status != UNPACKED) on_unreadable(desk, delivery, now_ms);
    if (delivery->status != UNPACKED || !desk->serving || !message_is_from_worker(message->type))
        return;
    Peer *peer = roster_find(&desk->roster, message->worker);
    bool is_new = !peer;
    if (is_new && message->type == MESSAGE_HELLO) peer = admit(desk, delivery);
    if (!peer || strcmp(peer->key.public_key, delivery->key.public_key) != 0) return;
    peer->route = delivery->route;
    peer->hung_up = false;
    if (message->type == MESSAGE_HELLO) {
        trial_runner_hello(desk->runner, peer, &message->hello, now_ms);
        sightings_note(&desk->roster, peer, &message->hello, now_ms);
        for (ServedRun *run = desk->runs; is_new && run; run = run->next)
            match_offers(desk, peer, run);
    } else if (message->type == MESSAGE_RECORDS) {
        on_records(desk, peer, &message->records, now_ms);
    } else if (message->type == MESSAGE_READING) {
        Attempt *attempt = trial_runner_attempt(desk->runner, message->reading.attempt);
        if (attempt) attempt_reading(attempt, peer, &message->reading);
    } else if (message->type == MESSAGE_FETCH) {
        on_fetch(desk, peer, message->page);
    } else if (message->type == MESSAGE_DECLINE) {
        ServedRun *run = find_run(desk, message->decline.run);
        if (run && message->decline.player < run->job->player_count)
            exclude(desk, peer, run, message->decline.player, message->decline.reason);
    } else {
        dismiss(desk, peer, DEPARTURE_GOODBYE);
    }
}

void desk_revoke(Desk *desk, const Badge *key) {
    for (size_t i = desk->roster.count; i-- > 0;) {
        const Peer *peer = desk->roster.peers[i];
        if (strcmp(peer->key.public_key, key->public_key) != 0) continue;
        log_warning("worker %s is sent away: its key, %s, has been revoked", peer->name, key->name);
        refuse(desk, &peer->route, REFUSAL_OF_REVOKED_KEY);
        dismiss(desk, peer, DEPARTURE_GOODBYE);
    }
}

void desk_send_workers_on(Desk *desk) {
    while (desk->roster.count) {
        Peer *peer = desk->roster.peers[desk->roster.count - 1];
        send_to(desk, peer, &(Message){.type = MESSAGE_WELCOME, .session = SESSION_OVER});
        scheduler_depart(desk->scheduler, peer->id, DEPARTURE_GOODBYE);
        roster_remove(&desk->roster, peer->id);
    }
}

/* Memos. */

static void advance_stage(Desk *desk, const ServedRun *run) {
    if (run->job->kind->trial) return; /* The trial runner leases those. */
    int64_t missing = scheduler_first_missing(desk->scheduler, run->terms.run);
    scheduler_set_horizon(desk->scheduler, run->terms.run, served_run_stage_end(run, missing));
}

/* Puts `run` at `link`, in place of the one that is there, if any. */
static void serve_run(Desk *desk, ServedRun **link, ServedRun *run, int64_t now_ms) {
    ServedRun *old = *link;
    bool goes_on = old && claim_equals(old->claim, run->claim);
    if (old) run->next = old->next;
    if (old && !goes_on) scheduler_remove_run(desk->scheduler, old->terms.run);
    if (goes_on) {
        /* What has been learnt since it was claimed may not be in the database yet. */
        size_t count = (size_t)run->job->player_count;
        run->trials = old->trials;
        run->shows_games = old->shows_games;
        memcpy(run->builds, old->builds, count * sizeof *run->builds);
        memcpy(run->declines, old->declines, (count + 1) * sizeof *run->declines);
        memset(old->declines, 0, (count + 1) * sizeof *old->declines);
    } else if (desk->workforce == WORKERS_ANY && run->claim.epoch > 1 && !desk->serving) {
        run->terms.opens_ms = now_ms + TAKEOVER_GRACE_MS;
    }
    *link = run;
    scheduler_put_run(desk->scheduler, &run->terms, &run->stored);
    advance_stage(desk, run);
    for (size_t i = 0; !goes_on && i < desk->roster.count; i++)
        match_offers(desk, desk->roster.peers[i], run);
    served_run_free(old);
}

void desk_read_memo(Desk *desk, Memo *memo, int64_t now_ms) {
    ServedRun **link = &desk->runs;
    while (*link && (*link)->claim.run_id != memo->claim.run_id) link = &(*link)->next;
    ServedRun *run = *link;
    if (memo->type == MEMO_SERVING) {
        desk->serving = memo->serving;
        if (!desk->serving) desk_send_workers_on(desk);
    } else if (memo->type == MEMO_RUN) {
        serve_run(desk, link, memo->run, now_ms);
        memo->run = NULL;
    } else if (memo->type == MEMO_STORED && run) {
        desk->records.stored += memo->items.size;
        scheduler_stored(desk->scheduler, run->terms.run, &memo->items);
        advance_stage(desk, run);
    } else if (memo->type == MEMO_ENDED && run) {
        scheduler_remove_run(desk->scheduler, run->terms.run);
        *link = run->next;
        served_run_free(run);
    }
}

/* Time. */

static void send_lease(Desk *desk, Peer *peer, const ServedRun *run, Range items) {
    log_debug("run %" PRId64 ": items %" PRId64 " to %" PRId64 " go to worker %s",
              run->claim.run_id, items.first, items.last, peer->name);
    while (items.first <= items.last) {
        Message message = {.type = MESSAGE_LEASE,
                           .lease = served_run_lease(run, items, desk->openings)};
        send_to(desk, peer, &message);
        items.first = message.lease.items.last + 1;
    }
}

static void carry_out(Desk *desk, const Action *action) {
    const ServedRun *run = find_run(desk, action->run);
    Peer *peer = roster_find(&desk->roster, action->worker);
    if (action->type == ACTION_FAIL && run) {
        const Item item = run->job->kind->plan(run->job, action->items.first);
        post_text(desk, MEMO_FAIL, run,
                  memory_format("%s %lld has crashed its worker %d times", item_noun(&item),
                                item_ordinal(&item), SCHEDULER_CRASHES_TO_FAIL));
    } else if (action->type == ACTION_LEASE && peer && run) {
        send_lease(desk, peer, run, action->items);
    } else if (action->type == ACTION_ACK && peer) {
        send_to(
            desk, peer,
            &(Message){.type = MESSAGE_ACK, .ack = {action->run, action->stored, action->dropped}});
    } else if (action->type == ACTION_STALLED && peer && run) {
        log_warning("worker %s has made no progress with run %" PRId64
                    " for %d s; its games go to others",
                    peer->name, run->claim.run_id, SCHEDULER_STALL_MS / 1000);
    } else if (action->type == ACTION_SILENT && peer) {
        log_warning("worker %s has been silent for %d s; its games go to others", peer->name,
                    SILENCE_MS / 1000);
        roster_remove(&desk->roster, peer->id);
    }
}

/* Left until the messages have been read, for one of them may be the worker's goodbye. */
static void dismiss_hang_ups(Desk *desk) {
    for (size_t i = desk->roster.count; desk->has_hang_ups && i-- > 0;)
        if (desk->roster.peers[i]->hung_up) dismiss(desk, desk->roster.peers[i], DEPARTURE_CRASH);
    desk->has_hang_ups = false;
}

static void post_status(Desk *desk) {
    if (desk->roster.count)
        desk->outlet->post(desk->outlet,
                           &(Memo){.type = MEMO_SEEN, .workers = roster_to_json(&desk->roster)});
    for (const ServedRun *run = desk->runs; run; run = run->next) {
        Waiting waiting = waiting_explain(desk->scheduler, run, desk->roster.count > 0);
        bool is_hopeless = waiting.is_stranded && desk->workforce == WORKERS_OWN;
        post_text(desk, is_hopeless ? MEMO_FAIL : MEMO_WAITING, run, waiting.reason);
    }
}

static void post_games_in_play(Desk *desk, int64_t now_ms) {
    for (ServedRun *run = desk->runs; run; run = run->next) {
        LiveGames live =
            sightings_collect(&desk->roster, desk->scheduler, run, desk->replay, now_ms);
        if (live.in_play || run->shows_games)
            desk->outlet->post(desk->outlet,
                               &(Memo){.type = MEMO_LIVE, .claim = run->claim, .live = live});
        else
            json_decref(live.games);
        run->shows_games = live.in_play > 0;
    }
}

void desk_tick(Desk *desk, Leasing leasing, int64_t now_ms) {
    dismiss_hang_ups(desk);
    scheduler_tick(desk->scheduler, leasing, now_ms);
    for (const Action *action = NULL; (action = scheduler_next_action(desk->scheduler));)
        carry_out(desk, action);
    trial_runner_tick(desk->runner, desk->runs, leasing, now_ms);
    if (!desk->serving) return;
    if (now_ms >= desk->heartbeat_ms) {
        desk->heartbeat_ms = now_ms + HEARTBEAT_MS;
        for (size_t i = 0; i < desk->roster.count; i++) welcome(desk, desk->roster.peers[i]);
    }
    if (now_ms >= desk->status_ms) {
        desk->status_ms = now_ms + STATUS_EVERY_MS;
        desk->early_status_ms = now_ms + (int64_t)desk->roster.count / STATUS_WORKERS_A_MS;
        post_status(desk);
    }
    if (now_ms >= desk->sightings_ms) {
        desk->sightings_ms = now_ms + SCENES_EVERY_MS;
        post_games_in_play(desk, now_ms);
    }
}
