#include "dashboards/terminal/review/words.h"

#include "analytics/figure.h"
#include "dashboards/data/board.h"

#include <ctype.h>
#include <stdlib.h>

void review_add_move(Buffer *out, const Scoresheet *sheet, int ply) {
    const Position before = scoresheet_position(sheet, ply);
    json_t *label = data_move_label(sheet->game.rules, &before, sheet->texts[ply]);
    buffer_add_text(out, json_string_value(label));
    json_decref(label);
}

void review_add_thought(Buffer *out, const Rules *rules, Color mover, Thought thought) {
    char score[SCORESHEET_SCORE_SIZE];
    scoresheet_format_score(&thought, mover == rules->first_color, score);
    if (*score) buffer_add_format(out, ", %s", score);
    if (thought.depth) buffer_add_format(out, ", depth %d", thought.depth);
}

void review_add_last_move(Buffer *out, const Lines *lines) {
    const Scoresheet *sheet = lines_sheet(lines);
    const Rules *rules = sheet->game.rules;
    int ply = lines->ply - 1;
    const ScoresheetNote *note = &sheet->notes[ply];
    const Position before = scoresheet_position(sheet, ply);
    review_add_move(out, sheet, ply);
    if (ply < lines_shared_plies(lines))
        buffer_add_format(out, ", %s", SCORESHEET_SOURCE_NAMES[note->source]);
    review_add_thought(out, rules, rules->mover(&before), note->thought);
    if (!note->thought.nodes) return;
    buffer_add_text(out, ", ");
    figure_add_counted(out, note->thought.nodes, "node");
}

/* A game from a position may lack the first half of its first move. */
static bool find_move(const Scoresheet *sheet, long number, bool is_reply, int *ply, Error *err) {
    const Game *game = &sheet->game;
    const Rules *rules = game->rules;
    Position position = game->start;
    int first = rules->move_number(&position), last = first;
    *ply = 0;
    for (int i = 0; i < game->ply_count; i++) {
        last = rules->move_number(&position);
        if (last == number && (is_reply || !*ply)) *ply = i + 1;
        rules->play(&position, game->moves[i]);
    }
    if (!game->ply_count) return error_input(err, "the game has no moves");
    return *ply || error_input(err, "there is no such move; use %d to %d", first, last);
}

bool review_read_place(const Scoresheet *sheet, const char *answer, int *ply, Error *err) {
    answer += strspn(answer, " ");
    bool is_ply = *answer == 'p';
    if (is_ply) answer += strspn(answer, "ply ");
    char *rest = NULL;
    long number = strtol(answer, &rest, 10);
    if (!isdigit((unsigned char)*answer) || rest[strspn(rest, ". ")])
        return error_input(err, "that is not a move's number; write 12, 12... or p23");
    if (!is_ply) return find_move(sheet, number, strstr(rest, "..") != NULL, ply, err);
    if (number > sheet->game.ply_count)
        return error_input(err, "there is no such ply; use p0 to p%d", sheet->game.ply_count);
    *ply = (int)number;
    return true;
}
