#include "engine/openings/book_lanes.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/thread.h"

/* More lanes than this would only wait for the reader. */
enum { LANES_MAX = 6, BATCH_SIZE = 1024 * 1024 };

typedef struct {
    const BookLanes *lanes;
    Buffer records;
    BookBuilder *builder; /* Its own. */
    pthread_t thread;
    bool busy, played;
} Lane;

struct BookLanes {
    const TextSource *source;
    const Rules *rules;
    BookBuilder *builder;
    RecordPlayer *play;
    Lane ring[LANES_MAX];
    int count, filling; /* The lane after the one that is filling has the oldest records. */
    bool failed;
    Error err;
};

BookLanes *book_lanes_new(const TextSource *source, const Rules *rules, BookBuilder *builder,
                          RecordPlayer *play) {
    BookLanes *lanes = memory_new(1, sizeof *lanes);
    *lanes = (BookLanes){.source = source, .rules = rules, .builder = builder, .play = play};
    int cores = machine_cores();
    lanes->count = cores + 2 < LANES_MAX ? cores + 2 : LANES_MAX;
    for (int i = 0; i < lanes->count; i++) lanes->ring[i].lanes = lanes;
    return lanes;
}

static bool play_batch(const Lane *lane, BookBuilder *builder, int64_t *line_number, Error *err) {
    if (!lane->records.length) return true;
    const BookLanes *lanes = lane->lanes;
    const char *at = lane->records.data, *end = at + lane->records.length;
    while (at < end)
        if (!lanes->play(&at, lanes->rules, builder, line_number, err)) return false;
    return true;
}

static void *run_lane(void *argument) {
    Lane *lane = argument;
    lane->played = play_batch(lane, lane->builder, &(int64_t){0}, &(Error){0});
    return NULL;
}

/* Whatever kept a batch from being played apart, it is then played here, where errors are exact. */
static void empty_lane(BookLanes *lanes, Lane *lane) {
    if (lane->busy) pthread_join(lane->thread, NULL);
    int64_t line_number = 0;
    if (!lanes->failed && !(lane->played && book_builder_absorb(lanes->builder, lane->builder)) &&
        !play_batch(lane, lanes->builder, &line_number, &lanes->err)) {
        text_source_locate(lanes->source, line_number, &lanes->err);
        lanes->failed = true;
    }
    lane->busy = lane->played = false;
    lane->records.length = 0;
}

Buffer *book_lanes_next(BookLanes *lanes) {
    Lane *lane = &lanes->ring[lanes->filling];
    if (lane->records.length >= BATCH_SIZE) {
        if (!lane->builder) lane->builder = book_builder_new_like(lanes->builder);
        lane->busy = thread_start(&lane->thread, "book", run_lane, lane, &(Error){0});
        lanes->filling = (lanes->filling + 1) % lanes->count;
        lane = &lanes->ring[lanes->filling];
        empty_lane(lanes, lane);
    }
    return lanes->failed ? NULL : &lane->records;
}

bool book_lanes_finish(BookLanes *lanes, Error *err) {
    for (int i = 1; i <= lanes->count; i++) {
        Lane *lane = &lanes->ring[(lanes->filling + i) % lanes->count];
        empty_lane(lanes, lane);
        buffer_free(&lane->records);
        book_builder_free(lane->builder);
    }
    bool sound = !lanes->failed;
    if (!sound) *err = lanes->err;
    free(lanes);
    return sound;
}
