#include "dashboards/terminal/review/playouts.h"

#include "analytics/json_member.h"
#include "base/log.h"
#include "jobs/job_book.h"
#include "store/run_orders.h"

#include <inttypes.h>

static json_t *store_run(Db *db, const json_t *request, Error *err) {
    const WhatIfQuestion question = {.run_id = json_integer_at(request, "run"),
                                     .game_number = json_integer_at(request, "game"),
                                     .ply = (int)json_integer_at(request, "ply"),
                                     .branch = json_text_or_null(request, "branch"),
                                     .moves = json_text_or_null(request, "moves"),
                                     .games = json_integer_at(request, "games")};
    Job *job = whatif_job(db, &question, err);
    Book *book = NULL;
    int64_t id = 0;
    bool is_stored = job && job_read_book(job, &book, err) &&
                     run_create(db, &(NewRun){job, book, "{}", VENUE_HERE, 0}, &id, err);
    book_free(book);
    job_free(job);
    return is_stored ? json_integer(id) : NULL;
}

void playouts_start(Playouts *playouts, App *app, const WhatIfQuestion *question) {
    playouts_clear(playouts);
    json_t *request =
        json_pack("{sI sI si ss? ss? sI}", "run", (json_int_t)question->run_id, "game",
                  (json_int_t)question->game_number, "ply", question->ply, "branch",
                  question->branch, "moves", question->moves, "games", (json_int_t)question->games);
    playouts->storing = errand_start_take(app_db_url(app), store_run, request, &playouts->failure);
}

static bool finish_storing(Playouts *playouts) {
    json_t *id = errand_finish(playouts->storing, &playouts->failure);
    playouts->storing = NULL;
    playouts->run_id = json_integer_value(id);
    json_decref(id);
    return playouts->run_id != 0;
}

void playouts_tick(Playouts *playouts, App *app) {
    if (playouts->storing && errand_is_done(playouts->storing) && finish_storing(playouts))
        playouts->runner = runner_start(app_db_url(app), playouts->run_id, &playouts->failure);
    if (playouts->runner && runner_has_ended(playouts->runner, &playouts->failure)) {
        runner_free(playouts->runner);
        playouts->runner = NULL;
    }
}

void playouts_clear(Playouts *playouts) {
    bool is_unfinished = playouts->storing
                             ? finish_storing(playouts)
                             : playouts->runner && !runner_has_ended(playouts->runner, &(Error){0});
    runner_free(playouts->runner);
    if (is_unfinished)
        log_notice("run %" PRId64 " is paused; `arbiter resume %" PRId64 "` goes on with it",
                   playouts->run_id, playouts->run_id);
    *playouts = (Playouts){0};
}
