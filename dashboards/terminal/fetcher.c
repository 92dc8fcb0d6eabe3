/* The drawing thread decides what is due; each lane's thread only fetches what is ordered. */
#include "dashboards/terminal/fetcher.h"

#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"

#include <time.h>

enum { RETRY_MS = 1000, LEAVE_MS = 300 };

/* After a fetch, a feed rests for `rest_factor` times as long as that took, so that watching a
 * large run takes a small share of the database's time. */
static const struct {
    int64_t deadline_ms, rest_factor, rest_max_ms;
} LANES[LANE_COUNT] = {
    [LANE_QUICK] = {10000, 30, 3000},
    [LANE_SLOW] = {DB_DEADLINE_MS, 50, 60000},
};

/* A document or an error, or at first neither. */
typedef struct {
    json_t *document;
    char *error;
    int64_t question; /* Which request it answers. */
} Answer;

struct Feed {
    Fetcher *fetcher;
    Lane lane;
    Fetch *fetch;
    int64_t every_ms;

    /* The drawing thread's own. */
    Answer shown;
    int64_t version;
    bool is_read; /* Since the last delivery. */

    /* Under the lock. */
    Feed *next;
    json_t *request;
    int64_t question;
    Answer fresh;
    int64_t due_ms;
    int64_t order; /* Its place in the queue, or 0. */
    bool is_fetching, is_closed;
};

typedef struct {
    Fetcher *fetcher;
    Lane lane;
    pthread_t thread;
    Db *db;
    char *outage; /* Under the lock. */
} LaneThread;

struct Fetcher {
    char *db_url;
    Wakeup news;
    char *shown_outage;
    int thread_count;
    LaneThread lanes[LANE_COUNT];

    pthread_mutex_t lock;
    pthread_cond_t ordered;
    Feed *feeds;
    int64_t orders;
    int holders; /* Its owner and its threads: the last to let go frees it. */
    bool is_closing;
};

static void answer_clear(Answer *answer) {
    json_decref(answer->document);
    free(answer->error);
    *answer = (Answer){0};
}

static void feed_free(Feed *feed) {
    answer_clear(&feed->fresh);
    json_decref(feed->request);
    free(feed);
}

/* Called with the lock, which it releases. */
static void let_go(Fetcher *fetcher) {
    bool is_last = --fetcher->holders == 0;
    pthread_mutex_unlock(&fetcher->lock);
    if (!is_last) return;
    for (int i = 0; i < LANE_COUNT; i++) free(fetcher->lanes[i].outage);
    pthread_cond_destroy(&fetcher->ordered);
    pthread_mutex_destroy(&fetcher->lock);
    free(fetcher->shown_outage);
    free(fetcher->db_url);
    free(fetcher);
}

static struct timespec time_after(int64_t duration_ms) {
    int64_t until_ms = time_unix_us() / 1000 + duration_ms;
    return (struct timespec){until_ms / 1000, until_ms % 1000 * 1000000};
}

static bool is_connected(const LaneThread *runner) {
    return runner->db && db_is_connected(runner->db);
}

/* Like the functions after it, this is called with the lock, and drops it meanwhile. */
static void connect_or_rest(LaneThread *runner) {
    Fetcher *fetcher = runner->fetcher;
    Error err = {0};
    pthread_mutex_unlock(&fetcher->lock);
    if (runner->db)
        db_reconnect(runner->db, &err);
    else
        runner->db = db_open(fetcher->db_url, &err);
    if (runner->db) db_set_deadline(runner->db, LANES[runner->lane].deadline_ms);
    pthread_mutex_lock(&fetcher->lock);
    free(runner->outage);
    runner->outage = is_connected(runner) ? NULL : memory_text(err.text);
    const struct timespec until = time_after(RETRY_MS);
    while (runner->outage && !fetcher->is_closing)
        if (pthread_cond_timedwait(&fetcher->ordered, &fetcher->lock, &until) != 0) break;
}

static int64_t next_due_ms(const Feed *feed, int64_t started_ms, int64_t now_ms) {
    if (!feed->every_ms && feed->fresh.document) return INT64_MAX;
    int64_t usual_ms = feed->fresh.document ? feed->every_ms : RETRY_MS;
    int64_t rest_ms = (now_ms - started_ms) * LANES[feed->lane].rest_factor;
    if (rest_ms > LANES[feed->lane].rest_max_ms) rest_ms = LANES[feed->lane].rest_max_ms;
    return now_ms + (rest_ms > usual_ms ? rest_ms : usual_ms);
}

static void fetch_one(LaneThread *runner, Feed *feed) {
    Fetcher *fetcher = runner->fetcher;
    json_t *request = json_deep_copy(feed->request);
    Answer answer = {.question = feed->question};
    feed->order = 0;
    feed->is_fetching = true;
    pthread_mutex_unlock(&fetcher->lock);

    Error err = {0};
    int64_t started_ms = time_now_ms();
    answer.document = feed->fetch(runner->db, request, &err);
    json_decref(request);

    pthread_mutex_lock(&fetcher->lock);
    feed->is_fetching = false;
    if (answer.document || is_connected(runner)) {
        answer.error = answer.document ? NULL : memory_text(err.text);
        answer_clear(&feed->fresh);
        feed->fresh = answer;
        feed->due_ms = next_due_ms(feed, started_ms, time_now_ms());
    } else {
        feed->order = ++fetcher->orders;
    }
    if (feed->is_closed) feed_free(feed);
    if (!fetcher->is_closing) wakeup_raise(fetcher->news);
}

static Feed *first_ordered(const Fetcher *fetcher, Lane lane) {
    Feed *first = NULL;
    for (Feed *feed = fetcher->feeds; feed; feed = feed->next)
        if (feed->lane == lane && feed->order && (!first || feed->order < first->order))
            first = feed;
    return first;
}

static void *runner_run(void *argument) {
    LaneThread *runner = argument;
    Fetcher *fetcher = runner->fetcher;
    pthread_mutex_lock(&fetcher->lock);
    while (!fetcher->is_closing) {
        Feed *feed = first_ordered(fetcher, runner->lane);
        if (!feed && !runner->outage)
            pthread_cond_wait(&fetcher->ordered, &fetcher->lock);
        else if (!feed || !is_connected(runner))
            connect_or_rest(runner);
        else
            fetch_one(runner, feed);
    }
    pthread_mutex_unlock(&fetcher->lock);
    db_close(runner->db);
    pthread_mutex_lock(&fetcher->lock);
    let_go(fetcher);
    return NULL;
}

Fetcher *fetcher_open(const char *db_url, Wakeup news, Error *err) {
    Fetcher *fetcher = memory_new(1, sizeof *fetcher);
    *fetcher = (Fetcher){.db_url = db_url ? memory_text(db_url) : NULL, .news = news, .holders = 1};
    pthread_mutex_init(&fetcher->lock, NULL);
    pthread_cond_init(&fetcher->ordered, NULL);
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        LaneThread *runner = &fetcher->lanes[lane];
        *runner = (LaneThread){.fetcher = fetcher, .lane = lane};
        if (!thread_start(&runner->thread, "fetch", runner_run, runner, err)) {
            fetcher_close(fetcher);
            return NULL;
        }
        fetcher->thread_count++;
        fetcher->holders++;
    }
    return fetcher;
}

void fetcher_close(Fetcher *fetcher) {
    if (!fetcher) return;
    pthread_mutex_lock(&fetcher->lock);
    fetcher->is_closing = true;
    pthread_cond_broadcast(&fetcher->ordered);
    pthread_mutex_unlock(&fetcher->lock);
    const struct timespec until = time_after(LEAVE_MS);
    for (int i = 0; i < fetcher->thread_count; i++) {
        pthread_t thread = fetcher->lanes[i].thread;
        if (pthread_timedjoin_np(thread, NULL, &until) != 0) pthread_detach(thread);
    }
    pthread_mutex_lock(&fetcher->lock);
    let_go(fetcher);
}

static void order(Feed *feed) {
    if (!feed->request || feed->order) return;
    feed->order = ++feed->fetcher->orders;
    pthread_cond_broadcast(&feed->fetcher->ordered);
}

/* An error leaves the last document in place. */
static void show_fresh(Feed *feed) {
    if (feed->fresh.document)
        feed->version++;
    else
        feed->fresh.document = json_incref(feed->shown.document);
    answer_clear(&feed->shown);
    feed->shown = feed->fresh;
    feed->fresh = (Answer){0};
}

void fetcher_deliver(Fetcher *fetcher, int64_t now_ms) {
    pthread_mutex_lock(&fetcher->lock);
    for (Feed *feed = fetcher->feeds; feed; feed = feed->next) {
        if (feed->fresh.question) show_fresh(feed);
        if (feed->is_read && !feed->is_fetching && now_ms >= feed->due_ms) order(feed);
        feed->is_read = false;
    }
    free(fetcher->shown_outage);
    fetcher->shown_outage = NULL;
    for (int i = 0; i < LANE_COUNT && !fetcher->shown_outage; i++)
        if (fetcher->lanes[i].outage) fetcher->shown_outage = memory_text(fetcher->lanes[i].outage);
    pthread_mutex_unlock(&fetcher->lock);
}

const char *fetcher_outage(const Fetcher *fetcher) { return fetcher->shown_outage; }

Feed *feed_open(Fetcher *fetcher, Lane lane, Fetch *fetch, int64_t every_ms) {
    Feed *feed = memory_new(1, sizeof *feed);
    pthread_mutex_lock(&fetcher->lock);
    *feed = (Feed){.fetcher = fetcher,
                   .lane = lane,
                   .fetch = fetch,
                   .every_ms = every_ms,
                   .next = fetcher->feeds};
    fetcher->feeds = feed;
    pthread_mutex_unlock(&fetcher->lock);
    return feed;
}

void feed_close(Feed *feed) {
    if (!feed) return;
    Fetcher *fetcher = feed->fetcher;
    answer_clear(&feed->shown);
    pthread_mutex_lock(&fetcher->lock);
    Feed **link = &fetcher->feeds;
    while (*link != feed) link = &(*link)->next;
    *link = feed->next;
    feed->is_closed = true;
    if (!feed->is_fetching) feed_free(feed);
    pthread_mutex_unlock(&fetcher->lock);
}

void feed_ask_take(Feed *feed, json_t *request) {
    pthread_mutex_lock(&feed->fetcher->lock);
    if (json_equal(request, feed->request)) {
        json_decref(request);
    } else {
        json_decref(feed->request);
        feed->request = request;
        feed->question++;
        order(feed);
    }
    pthread_mutex_unlock(&feed->fetcher->lock);
}

json_t *feed_document(Feed *feed) {
    feed->is_read = true;
    return feed->shown.document;
}

int64_t feed_version(const Feed *feed) { return feed->version; }
const char *feed_error(const Feed *feed) { return feed->shown.error; }
