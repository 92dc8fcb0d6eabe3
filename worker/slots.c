#include "worker/slots.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/suspension.h"
#include "base/text.h"
#include "base/thread.h"
#include "base/time.h"
#include "engine/referee.h"
#include "worker/engine_log.h"

enum {
    /* An idle slot closes its engines after this, and gives back their memory. */
    REST_AFTER_S = 5,
    /* A batch system that ends a job signals engines and worker at once. The worker gets this long
     * to hear of it before an engine's death is taken for a crash. */
    CRASH_PAUSE_MS = 100,
    /* A younger game may well be over before anyone could see it. */
    GLIMPSE_AFTER_MS = 250,
};

typedef struct Slot {
    struct Slot *next;
    Slots *slots;
    pthread_t thread;
    Task task;
    Referee *referee;
    atomic_bool is_measuring; /* The referee's game is then not the task's. */
    RunToken measured;        /* The run whose speed it last measured. */
    char padding[64]; /* Each pulse is written at every ply, so no two may share a cache line. */
} Slot;

struct Slots {
    Backlog *backlog;
    Wakeup bell;
    const char *engine_log;
    Cache *cache;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Slot *started;
    int started_count;
    int count;
    bool closing;
    Scene scenes[SCENES_MAX];
    ItemGlimpse glimpses[GLIMPSES_MAX];
    Buffer glimpsed_moves[GLIMPSES_MAX];
};

Slots *slots_new(Backlog *backlog, int count, Wakeup bell, const char *engine_log, Cache *cache) {
    Slots *slots = memory_new(1, sizeof *slots);
    *slots = (Slots){
        .backlog = backlog, .bell = bell, .count = count, .engine_log = engine_log, .cache = cache};
    pthread_mutex_init(&slots->lock, NULL);
    pthread_cond_init(&slots->has_work, NULL);
    return slots;
}

static bool has_engine(const Task *task) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int player = task->item.players[seat];
        if (player != SEAT_EMPTY && task->job->players[player].engine) return true;
    }
    return false;
}

static PlayerStatus play_once(const Slots *slots, const Task *task, Referee *referee,
                              Record *record, Error *err) {
    FILE *log = slots->engine_log && has_engine(task)
                    ? engine_log_open(slots->engine_log, task->run_id, item_ordinal(&task->item))
                    : NULL;
    referee_log_to(referee, log);
    PlayerStatus status = task->job->kind->play(
        task->job, &task->item, task->has_opening ? &task->opening : NULL, referee, record, err);
    referee_log_to(referee, NULL);
    engine_log_close(log);
    bool crashed = status == PLAYER_OK && record->outcome.termination == TERMINATION_CRASH;
    if (crashed || status == PLAYER_UNABLE) time_sleep_ms(CRASH_PAUSE_MS);
    return status;
}

/* Time that passes while the worker is suspended would be charged to a player, so a game that it
 * may have changed is played again. */
static PlayerStatus play(const Slots *slots, const Task *task, Referee *referee, Record *record,
                         Error *err) {
    bool repeatable = job_is_repeatable(task->job);
    if (repeatable && !has_engine(task)) return play_once(slots, task, referee, record, err);
    for (;;) {
        uint64_t suspensions = suspension_count();
        PlayerStatus status = play_once(slots, task, referee, record, err);
        bool beyond_doubt =
            status == PLAYER_STOPPED || (status == PLAYER_OK && repeatable && !record->fault_count);
        if (beyond_doubt || suspension_count() == suspensions) return status;
        log_warning("%s %lld is played again, since the worker was suspended during it",
                    item_noun(&task->item), item_ordinal(&task->item));
    }
}

static PlayerStatus obtain_engine(const Slots *slots, Task *task, int player, Error *err) {
    const EngineSpec *engine = task->job->players[player].engine;
    return engine && engine_is_packed(engine)
               ? cache_obtain(slots->cache, task->token, engine, &task->holds[player], &task->pulse,
                              err)
               : PLAYER_OK;
}

/* Each slot measures at its first game, so that the speed is that of a machine at work. */
static PlayerStatus scale_clocks(Slot *slot, Referee *referee, Error *err) {
    Task *task = &slot->task;
    const Job *job = task->job;
    referee_scale_clocks(referee, 0);
    if (!job->reference_nps) return PLAYER_OK;
    pthread_mutex_lock(&slot->slots->lock);
    bool measures =
        !task->speed->nodes || (slot->measured != task->token && !task->speed->is_settled);
    slot->is_measuring = measures;
    pthread_mutex_unlock(&slot->slots->lock);
    Speed found = {0};
    PlayerStatus status = measures ? obtain_engine(slot->slots, task, 0, err) : PLAYER_OK;
    if (measures && status == PLAYER_OK)
        status = speed_measure(referee, job->rules, &job->players[0], &found, err);
    slot->is_measuring = false;
    if (status != PLAYER_OK) return status;
    slot->measured = task->token;
    pthread_mutex_lock(&slot->slots->lock);
    task->speed->is_settled |= !measures;
    found.nodes = task->speed->nodes += found.nodes;
    found.time_us = task->speed->time_us += found.time_us;
    pthread_mutex_unlock(&slot->slots->lock);
    int permille = 0;
    if (!speed_clock_permille(found, job->reference_nps, &permille, err)) return PLAYER_UNABLE;
    referee_scale_clocks(referee, permille);
    return PLAYER_OK;
}

/* On PLAYER_UNABLE, `unable` is the player at fault, or EVERY_PLAYER. */
static PlayerStatus prepare_and_play(Slot *slot, Referee *referee, Record *record, int *unable,
                                     Error *err) {
    Task *task = &slot->task;
    PlayerStatus status =
        cache_obtain_annex(slot->slots->cache, task->token, task->job, &task->pulse, err);
    if (status != PLAYER_OK) return status;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        *unable = task->item.players[seat];
        if (*unable == SEAT_EMPTY) continue;
        if ((status = obtain_engine(slot->slots, task, *unable, err)) != PLAYER_OK) return status;
    }
    *unable = EVERY_PLAYER;
    if ((status = scale_clocks(slot, referee, err)) != PLAYER_OK) return status;
    status = play(slot->slots, task, referee, record, err);
    int seat = referee_unable_seat(referee);
    if (seat < SEAT_COUNT) *unable = task->item.players[seat];
    return status;
}

/* With the lock held, which it lets go of while it plays. */
static void perform(Slot *slot, Referee *referee, Buffer *packed) {
    Slots *slots = slot->slots;
    Task *task = &slot->task;
    pthread_mutex_unlock(&slots->lock);
    Record record;
    Error err;
    int unable = EVERY_PLAYER;
    PlayerStatus status = prepare_and_play(slot, referee, &record, &unable, &err);
    packed->length = 0;
    if (status == PLAYER_OK) message_pack_record(packed, task->item.number, &record);
    pthread_mutex_lock(&slots->lock);
    if (status == PLAYER_UNABLE) {
        backlog_decline(slots->backlog, task, unable, err.text);
    } else if (status != PLAYER_OK) {
        backlog_abandon(slots->backlog, task);
    } else if (!backlog_finish(slots->backlog, task, &record, packed, time_now_ms())) {
        return;
    }
    wakeup_raise(slots->bell);
}

/* With the lock held. Returns whether it gave up waiting and closed its engines. */
static bool wait_or_rest(Slots *slots, Referee *referee) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += REST_AFTER_S;
    if (pthread_cond_timedwait(&slots->has_work, &slots->lock, &until) == 0) return false;
    pthread_mutex_unlock(&slots->lock);
    referee_rest(referee);
    pthread_mutex_lock(&slots->lock);
    return true;
}

static void *run_slot(void *argument) {
    Slot *slot = argument;
    Slots *slots = slot->slots;
    Referee *referee = referee_new(&slot->task.pulse);
    Buffer packed = {0};
    bool rested = true;
    pthread_mutex_lock(&slots->lock);
    slot->referee = referee;
    while (!slots->closing) {
        if (backlog_take(slots->backlog, &slot->task)) {
            perform(slot, referee, &packed);
            rested = false;
            continue;
        }
        /* What was passed over may have made a decline due. */
        if (backlog_due_ms(slots->backlog) == 0) wakeup_raise(slots->bell);
        if (rested)
            pthread_cond_wait(&slots->has_work, &slots->lock);
        else
            rested = wait_or_rest(slots, referee);
    }
    pthread_mutex_unlock(&slots->lock);
    buffer_free(&packed);
    buffer_free(&slot->task.text);
    referee_free(referee);
    return NULL;
}

static void start_slot(Slots *slots) {
    Slot *slot = memory_new(1, sizeof *slot);
    slot->next = slots->started;
    slot->slots = slots;
    Error err;
    if (thread_start(&slot->thread, "slot", run_slot, slot, &err)) {
        slots->started = slot;
        slots->started_count++;
        return;
    }
    log_warning("%s; going on with %d slot%s", err.text, slots->started_count,
                text_plural(slots->started_count));
    slots->count = slots->started_count;
    free(slot);
}

/* Those who wait for a mutex are woken one by one, each when the last has had a turn on a core.
 * With hundreds of busy slots that takes many seconds, so the socket loop keeps trying instead. */
void slots_lock(Slots *slots) {
    enum { RETRY_NS = 1000 * 1000, SECOND_NS = 1000 * 1000 * 1000 };
    struct timespec until;
    do {
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + RETRY_NS) / SECOND_NS;
        until.tv_nsec = (until.tv_nsec + RETRY_NS) % SECOND_NS;
    } while (pthread_mutex_timedlock(&slots->lock, &until) != 0);
}

void slots_unlock(Slots *slots) {
    int64_t waiting = backlog_waiting(slots->backlog), playing = backlog_playing(slots->backlog);
    for (int64_t i = 0; i < waiting && i < slots->started_count - playing; i++)
        pthread_cond_signal(&slots->has_work);
    while (slots->started_count < slots->count && slots->started_count < playing + waiting)
        start_slot(slots);
    pthread_mutex_unlock(&slots->lock);
}

static bool is_playing_a_game(const Slot *slot) {
    return slot->task.run && slot->task.item.game_number && !slot->task.pulse.stop;
}

/* Counts the run's games, and glimpses some into the places from `*used` up to `wanted`. */
static void look_at_run(Slots *slots, Scene *scene, int wanted, int *used) {
    scene->glimpses = &slots->glimpses[*used];
    for (Slot *slot = slots->started; slot; slot = slot->next) {
        if (!is_playing_a_game(slot) || slot->task.token != scene->run) continue;
        scene->games_in_play++;
        if (*used >= wanted || slot->is_measuring) continue;
        ItemGlimpse *game = &slots->glimpses[*used];
        Buffer *moves = &slots->glimpsed_moves[*used];
        moves->length = 0;
        if (!referee_glimpse(slot->referee, GLIMPSE_AFTER_MS, &game->glimpse, moves)) continue;
        game->item = slot->task.item.number;
        scene->glimpse_count++;
        ++*used;
    }
}

void slots_look(Slots *slots, int glimpses_wanted, Hello *hello) {
    size_t count = 0;
    for (const Slot *slot = slots->started; slot && count < SCENES_MAX; slot = slot->next) {
        if (!is_playing_a_game(slot)) continue;
        size_t at = 0;
        while (at < count && slots->scenes[at].run != slot->task.token) at++;
        if (at == count) slots->scenes[count++] = (Scene){.run = slot->task.token};
    }
    int used = 0;
    for (size_t i = 0; i < count; i++) {
        int runs_left = (int)(count - i);
        int share = (glimpses_wanted - used + runs_left - 1) / runs_left;
        look_at_run(slots, &slots->scenes[i], used + share, &used);
    }
    hello->has_scenes = true;
    hello->scenes = slots->scenes;
    hello->scene_count = count;
}

int slots_count(const Slots *slots) { return slots->count; }

void slots_renew(Slots *slots, int count) {
    slots->closing = true;
    backlog_stop(slots->backlog);
    pthread_cond_broadcast(&slots->has_work);
    pthread_mutex_unlock(&slots->lock);
    for (Slot *slot = slots->started, *next = NULL; slot; slot = next) {
        next = slot->next;
        pthread_join(slot->thread, NULL);
        free(slot);
    }
    pthread_mutex_lock(&slots->lock);
    slots->started = NULL;
    slots->started_count = 0;
    slots->count = count;
    slots->closing = false;
}

void slots_free(Slots *slots) {
    if (!slots) return;
    pthread_mutex_lock(&slots->lock);
    slots_renew(slots, 0);
    pthread_mutex_unlock(&slots->lock);
    for (int i = 0; i < GLIMPSES_MAX; i++) buffer_free(&slots->glimpsed_moves[i]);
    pthread_cond_destroy(&slots->has_work);
    pthread_mutex_destroy(&slots->lock);
    free(slots);
}
