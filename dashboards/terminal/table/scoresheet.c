#include "dashboards/terminal/table/scoresheet.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *const SCORESHEET_SOURCE_NAMES[SOURCE_COUNT + 1] = {
    [SOURCE_PLAYER] = "player",       [SOURCE_BOOK] = "book",         [SOURCE_DEFENSE] = "defense",
    [SOURCE_DEVIATION] = "deviation", [SOURCE_FALLBACK] = "fallback", [SOURCE_RANDOM] = "random"};

void scoresheet_format_score(const Thought *thought, bool is_first_sides,
                             char text[SCORESHEET_SCORE_SIZE]) {
    int64_t score = is_first_sides ? thought->score : -(int64_t)thought->score;
    *text = '\0';
    if (thought->score_kind == SCORE_MATE)
        snprintf(text, SCORESHEET_SCORE_SIZE, "%cM%" PRId64, score < 0 ? '-' : '+', imaxabs(score));
    else if (thought->score_kind == SCORE_POINTS)
        snprintf(text, SCORESHEET_SCORE_SIZE, score ? "%+.2f" : "%.2f", (double)score / 100);
}

Scoresheet *scoresheet_new(const Rules *rules, const Position *start) {
    Scoresheet *sheet = memory_new(1, sizeof *sheet);
    game_begin(&sheet->game, rules, start);
    sheet->outcome = sheet->game.outcome;
    return sheet;
}

void scoresheet_play(Scoresheet *sheet, Move move, ScoresheetNote note) {
    Game *game = &sheet->game;
    sheet->notes[game->ply_count] = note;
    game->rules->format_move(&game->position, move, sheet->texts[game->ply_count]);
    game_play(game, move);
    sheet->outcome = game->outcome;
}

void scoresheet_end(Scoresheet *sheet, Outcome outcome) { sheet->outcome = outcome; }

void scoresheet_copy_plies(Scoresheet *sheet, const Scoresheet *source, int ply_count) {
    memmove(sheet->notes, source->notes, (size_t)ply_count * sizeof *sheet->notes);
    memmove(sheet->texts, source->texts, (size_t)ply_count * sizeof *sheet->texts);
    game_copy_plies(&sheet->game, &source->game, ply_count);
    sheet->outcome = sheet->game.outcome;
}

Position scoresheet_position(const Scoresheet *sheet, int ply_count) {
    const Game *game = &sheet->game;
    if (ply_count == game->ply_count) return game->position;
    Position position = game->start;
    for (int ply = 0; ply < ply_count; ply++) game->rules->play(&position, game->moves[ply]);
    return position;
}
