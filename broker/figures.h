/* What a broker can tell an operator about itself. Counts run from its start. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Why leased items went back to the queue. */
typedef enum {
    TAKE_BACK_LEFT,     /* Their worker said goodbye. */
    TAKE_BACK_CRASHED,  /* Its connection closed. */
    TAKE_BACK_SILENT,   /* It was not heard from. */
    TAKE_BACK_STALLED,  /* It made no progress. */
    TAKE_BACK_DECLINED, /* It cannot, or may not, play them. */
    TAKE_BACK_LOST,     /* The lease never reached it. */
    TAKE_BACK_COUNT,
} TakeBack;

enum { FIGURES_TEXT_SIZE = 512 };

typedef struct {
    int64_t id;
    char name[FIGURES_TEXT_SIZE];
    int64_t planned, queued, in_play, stored;
} RunFigures;

typedef struct {
    int64_t stored, refused, dropped;
} RecordCounts;

typedef struct {
    bool serving;
    int64_t workers, slots;
    RecordCounts records;
    int64_t taken_back[TAKE_BACK_COUNT];
    RunFigures *runs; /* Owned. */
    size_t run_count;
} DeskFigures;

enum { COMMIT_BUCKET_COUNT = 12 };
extern const int64_t COMMIT_BUCKET_LIMITS_US[COMMIT_BUCKET_COUNT];

typedef struct {
    int64_t within[COMMIT_BUCKET_COUNT]; /* How many took no longer than each limit. */
    int64_t count, total_us;
} CommitTimes;

void commit_times_add(CommitTimes *times, int64_t duration_us);

typedef struct {
    int64_t answered_ms;             /* When the database last did all that was asked; or 0. */
    char trouble[FIGURES_TEXT_SIZE]; /* What it has said since, if that was a refusal. */
    int64_t waiting_bytes;
    CommitTimes commits;
} ClerkFigures;

typedef struct {
    int64_t taken_ms; /* 0 until the socket loop has turned. */
    DeskFigures desk;
    ClerkFigures clerk;
} Figures;

/* Copies as much of the first line of `text` as fits, in whole characters. */
void figures_set_text(char out[FIGURES_TEXT_SIZE], const char *text);
