#include "worker/slots.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "engine/referee.h"

typedef struct Slot {
    struct Slot *next;
    Slots *slots;
    pthread_t thread;
    Task task;
    char padding[64]; /* Each pulse is written at every ply, so no two may share a cache line. */
} Slot;

struct Slots {
    Backlog *backlog;
    Wakeup bell;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Slot *started;
    int started_count;
    int count;
    bool closing;
};

Slots *slots_new(Backlog *backlog, int count, Wakeup bell) {
    Slots *slots = memory_new(1, sizeof *slots);
    *slots = (Slots){.backlog = backlog, .bell = bell, .count = count};
    pthread_mutex_init(&slots->lock, NULL);
    pthread_cond_init(&slots->has_work, NULL);
    return slots;
}

static PlayerStatus play(const Task *task, Referee *referee, Buffer *packed, Error *err) {
    const Job *job = task->job;
    Item item = job->kind->plan(job, task->item);
    Record record;
    PlayerStatus status = job->kind->play(job, &item, task->has_opening ? &task->opening : NULL,
                                          referee, &record, err);
    packed->length = 0;
    if (status == PLAYER_OK) message_pack_record(packed, task->item, &record);
    return status;
}

static void *run_slot(void *argument) {
    Slot *slot = argument;
    Slots *slots = slot->slots;
    Task *task = &slot->task;
    Referee *referee = referee_new(&task->pulse);
    Buffer packed = {0};
    pthread_mutex_lock(&slots->lock);
    while (!slots->closing) {
        if (!backlog_take(slots->backlog, task)) {
            pthread_cond_wait(&slots->has_work, &slots->lock);
            continue;
        }
        pthread_mutex_unlock(&slots->lock);
        Error err;
        PlayerStatus status = play(task, referee, &packed, &err);
        pthread_mutex_lock(&slots->lock);
        if (status != PLAYER_OK)
            backlog_abandon(slots->backlog, task, status == PLAYER_UNABLE ? err.text : NULL);
        if (status != PLAYER_OK || backlog_finish(slots->backlog, task, &packed, time_now_ms()))
            wakeup_raise(slots->bell);
    }
    pthread_mutex_unlock(&slots->lock);
    buffer_free(&packed);
    buffer_free(&task->text);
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
    log_warning("%s; going on with %d slots", err.text, slots->started_count);
    slots->count = slots->started_count;
    free(slot);
}

void slots_lock(Slots *slots) { pthread_mutex_lock(&slots->lock); }

void slots_unlock(Slots *slots) {
    int64_t waiting = backlog_waiting(slots->backlog), playing = backlog_playing(slots->backlog);
    for (int64_t i = 0; i < waiting && i < slots->started_count - playing; i++)
        pthread_cond_signal(&slots->has_work);
    while (slots->started_count < slots->count && slots->started_count < playing + waiting)
        start_slot(slots);
    pthread_mutex_unlock(&slots->lock);
}

int slots_count(const Slots *slots) { return slots->count; }

void slots_free(Slots *slots) {
    if (!slots) return;
    pthread_mutex_lock(&slots->lock);
    slots->closing = true;
    backlog_stop(slots->backlog);
    pthread_cond_broadcast(&slots->has_work);
    pthread_mutex_unlock(&slots->lock);
    for (Slot *slot = slots->started, *next = NULL; slot; slot = next) {
        next = slot->next;
        pthread_join(slot->thread, NULL);
        free(slot);
    }
    pthread_cond_destroy(&slots->has_work);
    pthread_mutex_destroy(&slots->lock);
    free(slots);
}
