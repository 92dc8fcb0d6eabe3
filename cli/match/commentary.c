#include "cli/match/commentary.h"

#include "analytics/ending_words.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/match/pgn_file.h"
#include "cli/match/scoreboard.h"
#include "kinds/tournament/tournament.h"
#include "store/item_ranges.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { BATCH_GAMES = 200 };
enum { NUMBER, WHITE, BLACK, RESULT, TERMINATION };

struct Commentary {
    Observer observer;
    const MatchRequest *request;
    PgnFile *pgn; /* Or NULL. */
    Scoreboard *board;
    int64_t shown_count; /* The board's count when it was last shown. */
    RangeSet told;
};

/* Some who read these lines know only ASCII. */
static bool say(Buffer *lines, Error *err) {
    for (const char *at = buffer_text(lines); *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '\n' || (byte >= ' ' && byte < 0x7F))
            putchar(byte);
        else
            printf("\\x%02X", byte);
    }
    buffer_free(lines);
    return fflush(stdout) == 0 ||
           error_failed(err, "cannot write to standard output: %s", strerror(errno));
}

static void add_board(Commentary *commentary, Buffer *lines) {
    int64_t count = scoreboard_count(commentary->board);
    if (count != commentary->shown_count) scoreboard_write(commentary->board, lines);
    commentary->shown_count = count;
}

static void add_game(Commentary *commentary, const Rows *games, int row, Buffer *lines) {
    const Outcome outcome = {(Result)rows_integer(games, row, RESULT),
                             (Termination)rows_integer(games, row, TERMINATION)};
    buffer_add_format(lines, "Finished game %s (%s vs %s): %s {", rows_text(games, row, NUMBER),
                      rows_text(games, row, WHITE), rows_text(games, row, BLACK),
                      ending_score(outcome.result));
    ending_add_words(lines, outcome);
    buffer_add_text(lines, "}\n");
    int64_t interval = commentary->request->rating_interval;
    if (scoreboard_add(commentary->board, rows_integer(games, row, NUMBER), outcome.result) &&
        interval && scoreboard_count(commentary->board) % interval == 0)
        add_board(commentary, lines);
}

/* Nothing is told until all is read, so a lost connection neither skips nor repeats a game. A game
 * is in the PGN file by the time that its line appears. */
static bool tell(Commentary *commentary, Db *db, const Run *run, Range range, Error *err) {
    Rows *games = db_query(db,
                           "SELECT game_number, white, black, result, termination "
                           "FROM arbiter_data.games WHERE run_id = $1 "
                           "AND game_number BETWEEN $2 AND $3 ORDER BY game_number",
                           PARAMS(P_INT(run->id), P_INT(range.first), P_INT(range.last)), err);
    bool told = games && (!commentary->pgn || pgn_file_add(commentary->pgn, db, run, range, err));
    if (told) {
        Buffer lines = {0};
        range_set_add(&commentary->told, range);
        for (int row = 0; row < rows_count(games); row++) add_game(commentary, games, row, &lines);
        told = say(&lines, err);
    }
    rows_free(games);
    return told;
}

/* An SPRT is decided on games with none missing before them, and then drops all later ones: so only
 * those before the first gap are sure to stay. */
static bool find_news(const Commentary *commentary, Db *db, int64_t run_id, RangeSet *news,
                      Error *err) {
    Rows *rows = db_query(db, "SELECT stored_items FROM arbiter_data.runs WHERE id = $1",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (rows_count(rows)) item_ranges_parse(rows_text(rows, 0, 0), news);
    rows_free(rows);
    if (tournament_of(commentary->request->job)->has_sprt) {
        int64_t unbroken =
            news->range_count && news->ranges[0].first == 1 ? news->ranges[0].last : 0;
        range_set_remove(news, (Range){unbroken + 1, JOB_GAMES_MAX});
    }
    range_set_remove_all(news, &commentary->told);
    return true;
}

static bool look(Observer *observer, Db *db, int64_t run_id, Error *err) {
    Commentary *commentary = (Commentary *)observer;
    RangeSet news = {0};
    Run run = {0};
    bool told = find_news(commentary, db, run_id, &news, err) &&
                (!news.size || run_load(db, run_id, &run, err));
    while (told && news.size) {
        Range range = range_set_front(&news, BATCH_GAMES);
        told = tell(commentary, db, &run, range, err);
        range_set_remove(&news, range);
    }
    run_clear(&run);
    range_set_free(&news);
    return told;
}

Commentary *commentary_open(const MatchRequest *request, Error *err) {
    PgnFile *pgn = request->pgn.path ? pgn_file_open(&request->pgn, err) : NULL;
    if (request->pgn.path && !pgn) return NULL;
    Commentary *commentary = memory_new(1, sizeof *commentary);
    *commentary = (Commentary){
        .observer = {look}, .request = request, .pgn = pgn, .board = scoreboard_new(request->job)};
    return commentary;
}

void commentary_close(Commentary *commentary) {
    if (!commentary) return;
    range_set_free(&commentary->told);
    scoreboard_free(commentary->board);
    pgn_file_close(commentary->pgn);
    free(commentary);
}

Observer *commentary_observer(Commentary *commentary) { return &commentary->observer; }

static void point_to_export(const Commentary *commentary, int64_t run_id) {
    if (commentary->pgn && run_id)
        log_notice("later games will not be added to the -pgnout file; `arbiter export %" PRId64
                   " -o all.pgn` writes the whole match",
                   run_id);
}

bool commentary_sum_up(Commentary *commentary, int64_t run_id, Error *err) {
    point_to_export(commentary, run_id);
    Buffer lines = {0};
    add_board(commentary, &lines);
    return say(&lines, err);
}

bool commentary_finish(Commentary *commentary, Db *db, int64_t run_id, Error *err) {
    Run run;
    if (!run_load(db, run_id, &run, err)) return false;
    const Tournament *tournament = tournament_of(commentary->request->job);
    Buffer lines = {0};
    add_board(commentary, &lines);
    if (*run.sprt_decision)
        buffer_add_format(&lines, "SPRT ([%.2f, %.2f]) completed - %s was accepted\n",
                          tournament->sprt.elo0, tournament->sprt.elo1, run.sprt_decision);
    else if (tournament->has_sprt)
        log_notice("the SPRT is undecided; `arbiter extend %" PRId64 " --games N` goes on with it",
                   run_id);
    if (tournament->has_sprt && !*run.sprt_decision) point_to_export(commentary, run_id);
    buffer_add_text(&lines, "Finished match\n");
    run_clear(&run);
    return say(&lines, err);
}
