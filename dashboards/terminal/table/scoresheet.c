#include "dashboards/terminal/table/scoresheet.h"

#include "base/memory.h"

#include <string.h>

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
