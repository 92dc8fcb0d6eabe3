/* What a run plays. A job is read from a file once; after that its stored JSON is the truth. */
#pragma once

#include "engine/adjudication.h"
#include "engine/openings/book.h"
#include "engine/openings/spec.h"
#include "engine/players/player.h"
#include "jobs/annex.h"

#define JOB_SEED_MAX ((INT64_C(1) << 53) - 1)
enum { JOB_GAMES_MAX = 1000 * 1000 * 1000, JOB_PLAYERS_MAX = 256, JOB_NAME_MAX = 200 };

typedef struct Kind Kind;
typedef struct Node Node;

/* The first member of each kind's own settings. */
typedef struct {
    const Kind *kind;
} KindSettings;

typedef struct Job {
    char *name;
    const Kind *kind;
    const Rules *rules;
    uint64_t seed;
    bool seed_was_drawn; /* The file named none. */
    int64_t games;       /* As the kind counts them, already rounded. */
    PlayerSpec *players; /* Their names differ. */
    int player_count;
    OpeningsSpec openings;
    char *book_origin; /* Where the job names its book, for messages; or NULL. */
    Adjudication adjudication;
    int64_t reference_nps; /* The first player's speed for which the clocks are meant; or 0. */
    Annex annex;
    bool is_stored; /* Read from its run's JSON, so the files that it names may be gone. */
    KindSettings *settings;
} Job;

/* What the command line changes in a job file. */
typedef struct {
    const char *games;       /* The text of --games, or NULL. */
    const char *seed;        /* The text of --seed, or NULL. */
    const char *const *sets; /* KEY=VALUE from --set, NULL-terminated; or NULL. */
} JobOverrides;

/* In these, `kinds` is NULL-terminated and its first is the default. `overrides` may be NULL. */
Job *job_read(const char *path, const JobOverrides *overrides, const Kind *const *kinds,
              Error *err);
/* Reads a map that was put together in memory, as if it were the file at `path`. */
Job *job_from_node(const Node *root, const char *path, const Kind *const *kinds, Error *err);
/* Reads what job_to_json wrote. Touches no file and prints nothing. */
Job *job_from_json(const char *json, size_t length, const Kind *const *kinds, Error *err);
/* Through its JSON, and with its annex open if that has been fetched. */
Job *job_copy(const Job *job, const Kind *const *kinds, Error *err);
/* Once the bytes of a stored job's annex have been put in it. */
bool job_open_annex(Job *job, Error *err);
void job_free(Job *job); /* Accepts NULL. */

/* The job in the keys of a job file, with `each` and every default filled in. The caller frees. */
char *job_to_json(const Job *job);

/* Whether commands would take the name to mean a run's id, or the newest run. */
bool job_name_is_reserved(const char *name);
/* The file's name without its extension, made fit to name a run. The caller frees. */
char *job_name_from_path(const char *path);

/* Whether its seed decides every game. */
bool job_is_repeatable(const Job *job);
/* Whether any player has a clock. */
bool job_is_timed(const Job *job);
