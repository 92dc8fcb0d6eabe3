/* A kind of job. Broker and worker are handed the table of kinds and never ask which they serve. */
#pragma once

#include "jobs/game_row.h"
#include "jobs/job.h"
#include "jobs/trial.h"

typedef struct Db Db;
typedef struct Referee Referee;
typedef struct Report Report;
typedef struct json_t json_t;

typedef struct {
    int64_t items;
    int64_t games;
    int64_t rounds;  /* How many openings it draws. */
    int cells;       /* If the job's `games` is for each of its cells, how many it has; else 0. */
    bool is_ceiling; /* The run may end sooner: see `find_end`. */
} RunSize;

typedef struct {
    const char *name;
    const char *column;
} ExportTag;

/* What a kind adds to each exported game. */
typedef struct {
    /* SQL that gives one row for the row `games` of that view, with none of its columns' names. */
    const char *query;
    const ExportTag *tags; /* The columns that become tags; ended by one without a name. */
} ExportExtras;

/* A page of a run's findings. A filter that is NULL lets all through. */
typedef struct {
    const char *tree, *kind, *severity;
    int64_t offset, limit;
} FindingsWanted;

struct Kind {
    const char *name;
    int plan_version; /* Raised whenever the same job would be planned or refereed differently. */

    /* Its keys. `keys` are the top-level ones that it adds, NULL-terminated. `read` finds the
     * job's rules and seed set, fills in the rest and prints nothing; its caller rounds the games,
     * and frees what it made even if it fails. `write` adds the same to `root`. */
    const char *const *keys;
    bool (*read)(Job *job, const Node *root, Error *err);
    void (*write)(const Job *job, json_t *root);
    void (*free_settings)(KindSettings *settings);
    /* For a kind whose `read` makes an annex: takes from a stored job's what `read` took from the
     * files. It comes before `play`, `check` and its rows, but not before its plan, which other
     * threads may be using meanwhile. */
    bool (*open_annex)(Job *job, Error *err);

    /* Its plan: pure functions. An item does not depend on the job's `games`, so that a run can
     * be extended. `round_games` gives the least allowed value of `games` that is not smaller. */
    int64_t (*round_games)(const Job *job, int64_t games);
    RunSize (*size)(const Job *job);
    Item (*plan)(const Job *job, int64_t number);
    /* Optional, for a kind whose items do depend on `games`: lengthens the job in another way, by
     * at least `more` games for each of its conditions, and tells the user how. */
    bool (*extend)(Job *job, int64_t more, Error *err);

    /* On the worker. `opening` is NULL unless the job has a book. The record is valid until the
     * referee is next used. */
    PlayerStatus (*play)(const Job *job, const Item *item, const Opening *opening, Referee *referee,
                         Record *record, Error *err);

    /* On the broker; optional. For a kind whose openings are not the job's `openings`: whether the
     * record, which is legal and has been replayed in `game`, starts and stops as the item should.
     * It may fill in the row's opening name and code, which are copied. */
    bool (*check)(const Job *job, const Game *game, GameRow *row, Error *err);

    /* Its rows. `create` runs in the transaction that makes the run. `tally` runs in each one that
     * stores items, after the games among them are inserted, and sees every item once; `rows` are
     * in order. */
    bool (*create)(Db *db, int64_t run_id, const Job *job, Error *err);
    bool (*tally)(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err);
    /* After games have been discarded: makes its totals those of the games that remain. */
    bool (*recount)(Db *db, int64_t run_id, const Job *job, Error *err);
    /* Optional, and after `tally`, when items 1 to `unbroken` are all stored. It ends the run by
     * setting `*last` to one of them and leaving its totals as if no later item had been played. */
    bool (*find_end)(Db *db, int64_t run_id, const Job *job, int64_t unbroken, int64_t *last,
                     Error *err);
    /* Optional, and last in the transaction that finishes the run; again if it is reopened. */
    bool (*conclude)(Db *db, int64_t run_id, const Job *job, Error *err);

    /* Optional, and both or neither: for a kind whose every stage is a trial, of TRIAL_ITEMS_MAX
     * items at most. `trial` is pure. `store_trial` runs once for each stage, in the transaction
     * that stores all its games, before they are inserted and so before `tally`. */
    TrialTerms (*trial)(const Job *job, int stage);
    bool (*store_trial)(Db *db, int64_t run_id, const Job *job, int stage,
                        const TrialFigures *figures, Error *err);

    /* Its results. `score` adds a few words for a progress bar, from running totals alone. */
    bool (*score)(Db *db, int64_t run_id, Buffer *out, Error *err);
    bool (*report)(Db *db, int64_t run_id, Report *report, Error *err);
    /* Optional, for a finished run: fails, saying why, if what it found should make the command
     * that waited for it exit 1. */
    bool (*verdict)(Db *db, int64_t run_id, Error *err);
    /* Optional, and both or neither. `findings` gives a new object with the `total`, `trees`,
     * `kinds` and `findings` of docs/api.md; in place of a board, each finding has its tree's
     * `root` position. */
    json_t *(*findings)(Db *db, int64_t run_id, const FindingsWanted *wanted, Error *err);
    bool (*count_findings)(Db *db, int64_t run_id, int64_t *count, Error *err);
    bool replays_from_choice; /* The last book ply of a game is what is being tried; a replay begins
                                 there. */
    bool is_rated;            /* Its players have ratings, and a game's cell is its pairing. */
    const ExportExtras *exports; /* Optional. */
    /* Optional. SQL that gives a row for each game that deviates from a book: run_id, game_number,
     * and the first deviation's ply, move, left_book, structure and transposes_to. */
    const char *deviations;
};
