#include "dashboards/web/recent.h"

#include "base/memory.h"

#include <pthread.h>
#include <string.h>

typedef struct {
    char *question; /* NULL if the place is free. */
    Answer answer;  /* Without a body while it is being made. */
    size_t size;
    int64_t made_ms;
    int users; /* Making it, or waiting for it. */
} Entry;

struct Recent {
    int64_t (*now_ms)(void);
    pthread_mutex_t lock;
    pthread_cond_t made;
    Entry entries[RECENT_ANSWERS_MAX];
    size_t size;
};

Recent *recent_new(int64_t (*now_ms)(void)) {
    Recent *recent = memory_new(1, sizeof *recent);
    recent->now_ms = now_ms;
    pthread_mutex_init(&recent->lock, NULL);
    pthread_cond_init(&recent->made, NULL);
    return recent;
}

static void forget(Recent *recent, Entry *entry) {
    recent->size -= entry->size;
    free(entry->question);
    free(entry->answer.body);
    *entry = (Entry){0};
}

void recent_free(Recent *recent) {
    if (!recent) return;
    for (size_t i = 0; i < RECENT_ANSWERS_MAX; i++) forget(recent, &recent->entries[i]);
    pthread_cond_destroy(&recent->made);
    pthread_mutex_destroy(&recent->lock);
    free(recent);
}

/* The question's entry; or else a free one; or else NULL. What is stale goes on the way. */
static Entry *find_entry(Recent *recent, const char *question) {
    int64_t now_ms = recent->now_ms();
    Entry *found = NULL, *unused = NULL;
    for (Entry *entry = recent->entries; entry < recent->entries + RECENT_ANSWERS_MAX; entry++) {
        if (entry->question && !entry->users && now_ms - entry->made_ms >= RECENT_MS)
            forget(recent, entry);
        if (!entry->question)
            unused = entry;
        else if (strcmp(entry->question, question) == 0)
            found = entry;
    }
    return found ? found : unused;
}

/* Lets go of the lock meanwhile. */
static void fill(Recent *recent, Entry *entry, Answer (*make)(void *), void *context) {
    pthread_mutex_unlock(&recent->lock);
    Answer answer = make(context);
    pthread_mutex_lock(&recent->lock);
    entry->answer = answer;
    entry->made_ms = recent->now_ms();
    recent->size += entry->size = strlen(answer.body);
    pthread_cond_broadcast(&recent->made);
}

Answer recent_answer(Recent *recent, const char *question, Answer (*make)(void *context),
                     void *context) {
    pthread_mutex_lock(&recent->lock);
    Entry *entry = find_entry(recent, question);
    if (!entry) {
        pthread_mutex_unlock(&recent->lock);
        return make(context);
    }
    entry->users++;
    if (!entry->question) {
        entry->question = memory_text(question);
        fill(recent, entry, make, context);
    }
    while (!entry->answer.body) pthread_cond_wait(&recent->made, &recent->lock);
    Answer copy = {entry->answer.status, memory_text(entry->answer.body)};
    if (--entry->users == 0 && recent->size > RECENT_BYTES_MAX) forget(recent, entry);
    pthread_mutex_unlock(&recent->lock);
    return copy;
}
