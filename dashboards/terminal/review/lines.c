#include "dashboards/terminal/review/lines.h"

#include "analytics/json_member.h"
#include "base/text.h"
#include "dashboards/terminal/review/words.h"

#include <stdlib.h>

/* An imported game may go on past a draw that nobody claimed. */
static void play_on(Scoresheet *sheet, Move move, ScoresheetNote note) {
    sheet->game.outcome = (Outcome){0};
    scoresheet_play(sheet, move, note);
}

/* The document's scores are the first player's, and a note's are the mover's. */
static ScoresheetNote read_note(const Rules *rules, const json_t *ply) {
    int sign = json_text_is(ply, "color", COLOR_NAMES[rules->first_color]) ? 1 : -1;
    int source = text_index(json_text_at(ply, "source"), SCORESHEET_SOURCE_NAMES);
    ScoresheetNote note = {.source = source < 0 ? SOURCE_PLAYER : (MoveSource)source,
                           .thought.depth = (int)json_integer_at(ply, "depth"),
                           .thought.nodes = json_integer_at(ply, "nodes"),
                           .time_us = json_integer_at(ply, "time_us")};
    bool is_mate = json_is_integer(json_object_get(ply, "mate"));
    if (is_mate || json_is_integer(json_object_get(ply, "score"))) {
        note.thought.score_kind = is_mate ? SCORE_MATE : SCORE_POINTS;
        note.thought.score = (int32_t)(sign * json_integer_at(ply, is_mate ? "mate" : "score"));
    }
    return note;
}

static bool read_plies(Scoresheet *sheet, const json_t *plies, Error *err) {
    const Rules *rules = sheet->game.rules;
    if (json_array_size(plies) > GAME_PLIES_MAX)
        return error_failed(err, "the game has more than %d plies", GAME_PLIES_MAX);
    for (size_t i = 0; i < json_array_size(plies); i++) {
        const json_t *ply = json_array_get(plies, i);
        const char *text = json_text_at(ply, "move");
        Move move = 0;
        if (!rules->parse_move(&sheet->game.position, text, strlen(text), &move, err))
            return error_context(err, "ply %zu", i + 1);
        play_on(sheet, move, read_note(rules, ply));
    }
    return true;
}

bool lines_read(Lines *lines, const json_t *document, Error *err) {
    const json_t *game = json_object_get(document, "game");
    const char *text = json_text_at(game, "start_position");
    const Rules *rules = rules_find(json_text_at(json_object_get(document, "run"), "game"), err);
    Position start;
    if (!rules || !rules->parse_position(text, strlen(text), &start, err)) return false;
    Scoresheet *sheet = scoresheet_new(rules, &start);
    if (!read_plies(sheet, json_object_get(document, "plies"), err)) {
        free(sheet);
        return false;
    }
    int result = text_index(json_text_at(game, "result"), RESULT_NAMES);
    int termination = text_index(json_text_at(game, "termination"), TERMINATION_NAMES);
    if (result >= 0 && termination >= 0)
        scoresheet_end(sheet, (Outcome){(Result)result, (Termination)termination});
    *lines = (Lines){.lines[0].sheet = sheet};
    lines_go(lines, sheet->game.ply_count);
    return true;
}

void lines_clear(Lines *lines) {
    for (int i = 0; i <= lines->depth; i++) free(lines->lines[i].sheet);
    *lines = (Lines){0};
}

int lines_shared_plies(const Lines *lines) {
    return lines->depth ? lines->lines[1].fork : lines_sheet(lines)->game.ply_count;
}

bool lines_can_move(const Lines *lines) {
    const Game *game = &lines_sheet(lines)->game;
    return lines->ply < game->ply_count ||
           (!outcome_is_over(game->outcome) && lines->ply < GAME_PLIES_MAX - 1);
}

bool lines_copy_game(const Lines *lines, Game *game) {
    if (!lines_can_move(lines)) return false;
    const Game *source = &lines_sheet(lines)->game;
    Position position = source->start;
    game_begin(game, source->rules, &position);
    for (int ply = 0; ply < lines->ply; ply++) {
        source->rules->play(&position, source->moves[ply]);
        if (!outcome_is_over(game->outcome)) game_play(game, source->moves[ply]);
        /* A draw that nobody claimed is forgotten, with the moves that led to it. */
        if (outcome_is_over(game->outcome)) game_begin(game, source->rules, &position);
    }
    return !outcome_is_over(game->outcome);
}

void lines_go(Lines *lines, int ply) {
    const Scoresheet *sheet = lines_sheet(lines);
    lines->ply = ply < 0 ? 0 : ply > sheet->game.ply_count ? sheet->game.ply_count : ply;
    lines->position = scoresheet_position(sheet, lines->ply);
}

static void drop_branch(Lines *lines) { free(lines->lines[lines->depth--].sheet); }

static bool goes_on_with(const Lines *lines, Move move) {
    const Game *game = &lines_sheet(lines)->game;
    return lines->ply < game->ply_count && game->moves[lines->ply] == move;
}

/* With no room for another, it takes the place of the newest. */
static void begin_branch(Lines *lines) {
    const Scoresheet *source = lines_sheet(lines);
    ReviewLine branch = {scoresheet_new(source->game.rules, &source->game.start), lines->ply};
    for (int ply = 0; ply < lines->ply; ply++)
        play_on(branch.sheet, source->game.moves[ply], source->notes[ply]);
    if (lines->depth == BRANCHES_MAX) {
        branch.fork = lines->lines[lines->depth].fork;
        drop_branch(lines);
    }
    lines->lines[++lines->depth] = branch;
}

static void play_one(Lines *lines, Move move, ScoresheetNote note) {
    while (lines->depth && lines->ply <= lines->lines[lines->depth].fork &&
           !goes_on_with(lines, move))
        drop_branch(lines);
    if (!goes_on_with(lines, move)) {
        if (!lines->depth || lines->ply < lines_sheet(lines)->game.ply_count) begin_branch(lines);
        play_on(lines->lines[lines->depth].sheet, move, note);
    }
    lines_go(lines, lines->ply + 1);
}

bool lines_play(Lines *lines, Move move, ScoresheetNote note) {
    const Rules *rules = lines_rules(lines);
    Move pass = 0;
    play_one(lines, move, note);
    if (!lines_can_move(lines) || !rules->must_pass || !rules->must_pass(&lines->position, &pass))
        return false;
    play_one(lines, pass, (ScoresheetNote){0});
    return true;
}

void lines_leave_branch(Lines *lines) {
    int fork = lines->lines[lines->depth].fork;
    drop_branch(lines);
    lines_go(lines, fork);
}

void lines_return_to_game(Lines *lines) {
    while (lines->depth) lines_leave_branch(lines);
}
