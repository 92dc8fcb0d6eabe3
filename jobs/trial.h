/* A trial is a stage that is measured. It has its workers to itself, and if a fault disturbs it, it
 * is played again whole. Its games are stored together with its figures, in one transaction. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TRIAL_ITEMS_MAX = 100 * 1000, /* A broker holds a trial's games in memory until it ends. */
    TRIAL_SLOTS_MAX = 4096,       /* On one worker; a setting that gives more is cut to this. */
    TRIAL_SAMPLES_MAX = 128,      /* For each worker, however long the trial. */
    TRIAL_ATTEMPTS_MAX = 5,
};

typedef struct {
    /* The first so many by name, of those that can play the run; 0 for all that are connected when
     * its first such trial begins. */
    int workers;
    /* For concurrency_parse, with each worker's cores. Borrowed from the job. */
    const char *concurrency;
    /* The warm-up is no stage and is never stored, so a run holds measured games only. If one of
     * the trial's workers has played none of the run under this broker, the trial's first so many
     * items (1 to all) are played on these terms and thrown away, as a disturbed attempt is, though
     * it counts as no attempt. Then the trial starts from its first item. */
    int64_t warm_up_items;
} TrialTerms;

typedef struct {
    int64_t elapsed_us;
    int64_t cpu_us;    /* Used since the trial began. */
    int64_t rss_bytes; /* At this moment. */
} TrialSample;

/* CPU time and memory are those of the worker's process, its engines and their children. */
typedef struct {
    const char *name;
    int cores;
    int slots;
    int64_t items; /* How many it played. */
    int64_t cpu_us;
    int64_t peak_rss_bytes;
    const TrialSample *samples; /* At least one, in order; the last is from the trial's end. */
    size_t sample_count;
} TrialWorker;

typedef struct {
    const TrialWorker *workers; /* In order of name. */
    int worker_count;
    int64_t wall_us; /* From the first lease to the last record, at the broker; at least 1. */
    /* Sums over the workers. */
    int cores;
    int slots;
    int64_t cpu_us;
    int64_t peak_rss_bytes;
    /* How long the broker took to answer a worker's probe, there and back, during the trial. */
    int64_t answer_count; /* With 0, so are the three below. */
    int64_t answer_p50_us;
    int64_t answer_p99_us;
    int64_t answer_max_us;
    int attempts; /* Under this broker; 1 if nothing disturbed it. */
} TrialFigures;
