#include "analytics/import/transcriber.h"

#include "base/text.h"

void transcriber_clear(Transcriber *transcriber) {
    buffer_free(&transcriber->moves);
    buffer_free(&transcriber->tags);
}

static void write_moves(Transcriber *transcriber, GameRow *row) {
    const Game *game = &transcriber->game;
    Buffer *moves = &transcriber->moves;
    Position position = game->start;
    moves->length = 0;
    for (int ply = 0; ply < game->ply_count; ply++) {
        if (ply) buffer_add_char(moves, ' ');
        char *text = buffer_reserve(moves, MOVE_TEXT_SIZE);
        moves->length += game->rules->format_move(&position, game->moves[ply], text);
        game->rules->play(&position, game->moves[ply]);
        if (ply < row->book_plies) row->opening_length = moves->length;
    }
    row->moves = buffer_text(moves);
}

void transcriber_describe(Transcriber *transcriber, int64_t line_number, int book_plies,
                          ImportedGame *out) {
    const Game *game = &transcriber->game;
    game->rules->format_position(&game->start, transcriber->start_position);
    game->rules->format_position(&game->position, transcriber->final_position);
    transcriber->tags.length = 0;
    *out = (ImportedGame){.rules = game->rules,
                          .line_number = line_number,
                          .players = {[COLOR_WHITE] = "White", [COLOR_BLACK] = "Black"},
                          .row = {.outcome = game->outcome,
                                  .ply_count = game->ply_count,
                                  .book_plies = book_plies,
                                  .first_mover = game->rules->mover(&game->start),
                                  .opening_name = "",
                                  .eco = "",
                                  .tags = "{}",
                                  .start_position = transcriber->start_position,
                                  .final_position = transcriber->final_position,
                                  .duration_us = -1,
                                  .time_us = {-1, -1},
                                  .finished_unix_us = GAME_DATE_UNKNOWN}};
    write_moves(transcriber, &out->row);
}

void transcriber_add_tag(Transcriber *transcriber, const char *name, const char *value,
                         ImportedGame *out) {
    if (!*value) return;
    Buffer *tags = &transcriber->tags;
    if (tags->length)
        tags->data[tags->length - 1] = ',';
    else
        buffer_add_char(tags, '{');
    text_add_json(tags, name);
    buffer_add_char(tags, ':');
    text_add_json(tags, value);
    buffer_add_char(tags, '}');
    out->row.tags = buffer_text(tags);
}
