#include "cli/match/scoreboard.h"

#include "analytics/head_to_head.h"
#include "base/memory.h"
#include "jobs/time_control.h"
#include "kinds/tournament/tournament.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

#define RULE "--------------------------------------------------\n"
#define UNKNOWN "n/a"

enum { FIGURE_SIZE = 32, NAME_WIDTH = 25 };

/* One player against all the others. */
typedef struct {
    HeadToHead results;
    int64_t twice_drawn; /* Pairs. */
} Tally;

typedef struct {
    int64_t number;
    Result result;
} LoneGame;

struct Scoreboard {
    const Job *job;
    Tally *tallies; /* By player. */
    int64_t count;
    LoneGame *lone; /* Few: the other game of each is being played. */
    size_t lone_count;
    size_t lone_capacity;
};

Scoreboard *scoreboard_new(const Job *job) {
    Scoreboard *board = memory_new(1, sizeof *board);
    board->job = job;
    board->tallies = memory_new((size_t)job->player_count, sizeof *board->tallies);
    for (int i = 0; i < job->player_count; i++)
        board->tallies[i].results =
            (HeadToHead){.first = i, .paired = job->kind->plan(job, 1).pair_number != 0};
    return board;
}

void scoreboard_free(Scoreboard *board) {
    if (!board) return;
    free(board->lone);
    free(board->tallies);
    free(board);
}

/* Gives the result of the pair's other game; or keeps this one until that comes. */
static bool meet_other(Scoreboard *board, LoneGame game, Result *other) {
    int64_t wanted = game.number % 2 ? game.number + 1 : game.number - 1;
    for (size_t i = board->lone_count; i-- > 0;) {
        if (board->lone[i].number != wanted) continue;
        *other = board->lone[i].result;
        board->lone[i] = board->lone[--board->lone_count];
        return true;
    }
    board->lone = memory_reserve(board->lone, &board->lone_capacity, board->lone_count + 1,
                                 sizeof *board->lone);
    board->lone[board->lone_count++] = game;
    return false;
}

bool scoreboard_add(Scoreboard *board, int64_t game_number, Result result) {
    const Item item = board->job->kind->plan(board->job, game_number);
    Result other = RESULT_UNFINISHED;
    if (item.pair_number && !meet_other(board, (LoneGame){game_number, result}, &other))
        return false;
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++) {
        Tally *tally = &board->tallies[item.players[color]];
        int here = result_half_points(result, color);
        head_to_head_add_game(&tally->results, here);
        if (!item.pair_number) continue;
        int there = result_half_points(other, color_other(color));
        head_to_head_add_game(&tally->results, there);
        tally->results.pentanomial[here + there]++;
        tally->twice_drawn += here == 1 && there == 1;
    }
    board->count++;
    return true;
}

int64_t scoreboard_count(const Scoreboard *board) { return board->count; }

#define FIGURE(value) format_figure((char[FIGURE_SIZE]){0}, (value))
static const char *format_figure(char out[FIGURE_SIZE], double value) {
    if (!isfinite(value)) return UNKNOWN;
    snprintf(out, FIGURE_SIZE, "%.2f", fabs(value) < 0.005 ? 0 : value);
    return out;
}

static double ratio(int64_t part, int64_t whole) {
    return whole ? (double)part / (double)whole : (double)NAN;
}

static double score_percent(const HeadToHead *results) {
    return 50 * ratio(2 * results->wins + results->draws, head_to_head_games(results));
}

/* Of games that were drawn, or of pairs that were even. */
static double draw_percent(const HeadToHead *results) {
    return 100 * ratio(results->paired ? 2 * results->pentanomial[2] : results->draws,
                       head_to_head_games(results));
}

static EloEstimate estimate(const HeadToHead *results) {
    const Sample sample = head_to_head_sample(results);
    return elo_estimate(&sample);
}

static void add_pentanomial(Buffer *out, const HeadToHead *results) {
    for (int i = 0; i < PENTANOMIAL; i++)
        buffer_add_format(out, "%s%" PRId64, i ? ", " : "[", results->pentanomial[i]);
    buffer_add_char(out, ']');
}

typedef void Describer(Buffer *out, const PlayerSpec *player);

static void describe_limit(Buffer *out, const PlayerSpec *player) {
    const Limits *limits = &player->limits;
    if (limits_have_tc(limits))
        time_control_format(out, limits->tc);
    else if (limits->movetime_ms)
        buffer_add_format(out, "%.15g/move", (double)limits->movetime_ms / 1000);
    else if (limits->depth)
        buffer_add_format(out, "%d plies", limits->depth);
    else
        buffer_add_format(out, "%" PRId64 " nodes", limits->nodes);
}

static void describe_option(Buffer *out, const PlayerSpec *player, const char *name,
                            const char *unit) {
    const Settings *options = player->engine ? &player->engine->options : &(Settings){0};
    const char *value = NULL;
    for (size_t i = 0; i < options->count; i++)
        if (strcasecmp(options->items[i].name, name) == 0) value = options->items[i].value;
    if (value) buffer_add_format(out, "%s%s", value, unit);
}

static void describe_threads(Buffer *out, const PlayerSpec *player) {
    describe_option(out, player, "Threads", "t");
}

static void describe_hash(Buffer *out, const PlayerSpec *player) {
    describe_option(out, player, "Hash", "MB");
}

/* Once if the two players agree, and not at all if there is nothing to say of either. */
static void add_both(Buffer *out, const char *lead, const Job *job, Describer *describe) {
    Buffer first = {0}, second = {0};
    describe(&first, &job->players[0]);
    describe(&second, &job->players[1]);
    if (first.length || second.length)
        buffer_add_format(out, "%s%s", lead, first.length ? buffer_text(&first) : "default");
    if (strcmp(buffer_text(&first), buffer_text(&second)) != 0)
        buffer_add_format(out, " - %s", second.length ? buffer_text(&second) : "default");
    buffer_free(&second);
    buffer_free(&first);
}

static void add_heading(Buffer *out, const Job *job) {
    buffer_add_format(out, "Results of %s vs %s (", job->players[0].name, job->players[1].name);
    add_both(out, "", job, describe_limit);
    add_both(out, ", ", job, describe_threads);
    add_both(out, ", ", job, describe_hash);
    const char *book = job->openings.file, *slash = book ? strrchr(book, '/') : NULL;
    if (book) buffer_add_format(out, ", %s", slash ? slash + 1 : book);
    buffer_add_text(out, "):\n");
}

static void add_duel(Buffer *out, const Tally *tally) {
    const HeadToHead *results = &tally->results;
    const int64_t *pairs = results->pentanomial;
    const EloEstimate elo = estimate(results);
    if (isfinite(elo.elo))
        buffer_add_format(out, "Elo: %s +/- %s, nElo: %s +/- %s\n", FIGURE(elo.elo),
                          FIGURE(elo.elo95), FIGURE(elo.nelo), FIGURE(elo.nelo95));
    else
        buffer_add_text(out, "Elo: " UNKNOWN ", nElo: " UNKNOWN " (too few games that differ)\n");
    buffer_add_format(out, "LOS: %s %%, DrawRatio: %s %%", FIGURE(100 * elo.los),
                      FIGURE(draw_percent(results)));
    if (results->paired)
        buffer_add_format(out, ", PairsRatio: %s",
                          FIGURE(ratio(pairs[3] + pairs[4], pairs[0] + pairs[1])));
    buffer_add_format(out,
                      "\nGames: %" PRId64 ", Wins: %" PRId64 ", Losses: %" PRId64
                      ", Draws: %" PRId64 ", Points: %.1f (%s %%)\n",
                      head_to_head_games(results), results->wins, results->losses, results->draws,
                      (double)results->wins + (double)results->draws / 2,
                      FIGURE(score_percent(results)));
    if (!results->paired) return;
    buffer_add_text(out, "Ptnml(0-2): ");
    add_pentanomial(out, results);
    buffer_add_format(out, ", WL/DD Ratio: %s\n",
                      FIGURE(ratio(pairs[2] - tally->twice_drawn, tally->twice_drawn)));
}

static void add_llr(Buffer *out, const Sprt *sprt, const HeadToHead *results) {
    const Sample sample = head_to_head_sample(results);
    double llr = sprt_llr(sprt, &sample), lower = sprt_lower(sprt), upper = sprt_upper(sprt);
    buffer_add_format(out, "LLR: %s (%.1f%%) (%.2f, %.2f) [%.2f, %.2f]\nSPRT model: %s\n",
                      FIGURE(llr), 100 * llr / (llr < 0 ? -lower : upper), lower, upper, sprt->elo0,
                      sprt->elo1, SPRT_MODEL_NAMES[sprt->model]);
}

/* The best score first; a player who has not played yet, last. */
static int compare_scores(const void *a, const void *b) {
    const HeadToHead *x = &((const Tally *)a)->results, *y = &((const Tally *)b)->results;
    double x_score = fmax(score_percent(x), -1), y_score = fmax(score_percent(y), -1);
    return x_score > y_score ? -1 : x_score < y_score ? 1 : x->first - y->first;
}

static void add_percent_cell(Buffer *out, double percent) {
    if (isfinite(percent))
        buffer_add_format(out, " %9.1f%%", percent);
    else
        buffer_add_format(out, " %10s", UNKNOWN);
}

static void add_rank(Buffer *out, const HeadToHead *results) {
    const EloEstimate elo = estimate(results);
    buffer_add_format(out, " %10s %10s %10s %10s %10" PRId64, FIGURE(elo.elo), FIGURE(elo.elo95),
                      FIGURE(elo.nelo), FIGURE(elo.nelo95), head_to_head_games(results));
    add_percent_cell(out, score_percent(results));
    add_percent_cell(out, draw_percent(results));
    Buffer pairs = {0};
    if (results->paired) add_pentanomial(&pairs, results);
    buffer_add_format(out, " %20s\n", buffer_text(&pairs));
    buffer_free(&pairs);
}

static void add_ranking(Buffer *out, const Scoreboard *board) {
    const PlayerSpec *players = board->job->players;
    size_t count = (size_t)board->job->player_count, width = NAME_WIDTH;
    Tally *ranked = memory_new(count, sizeof *ranked);
    memcpy(ranked, board->tallies, count * sizeof *ranked);
    qsort(ranked, count, sizeof *ranked, compare_scores);
    for (size_t i = 0; i < count; i++)
        if (strlen(players[i].name) > width) width = strlen(players[i].name);
    buffer_add_format(out, "Rank %-*s %10s %10s %10s %10s %10s %10s %10s %20s\n", (int)width,
                      "Name", "Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw", "Ptnml(0-2)");
    for (size_t i = 0; i < count; i++) {
        buffer_add_format(out, "%4zu %-*s", i + 1, (int)width,
                          players[ranked[i].results.first].name);
        add_rank(out, &ranked[i].results);
    }
    free(ranked);
}

void scoreboard_write(const Scoreboard *board, Buffer *out) {
    const Tournament *tournament = tournament_of(board->job);
    buffer_add_text(out, RULE);
    if (board->job->player_count == 2) {
        add_heading(out, board->job);
        add_duel(out, &board->tallies[0]);
    } else {
        add_ranking(out, board);
    }
    if (tournament->has_sprt) add_llr(out, &tournament->sprt, &board->tallies[0].results);
    buffer_add_text(out, RULE);
}
