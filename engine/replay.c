#include "engine/replay.h"

#include "base/memory.h"
#include "engine/referee.h"

Replay *replay_new(void) { return memory_new(1, sizeof(Replay)); }

void replay_free(Replay *replay) {
    if (!replay) return;
    buffer_free(&replay->moves);
    free(replay);
}

static bool same_outcome(Outcome a, Outcome b) {
    return a.result == b.result && a.termination == b.termination;
}

static bool ending_is_true(const Game *game, const Adjudication *adjudication,
                           const Record *record) {
    int played = record->ply_count - record->book_plies;
    if (adjudication->max_plies && played > adjudication->max_plies) return false;
    if (outcome_is_over(game->outcome)) return same_outcome(record->outcome, game->outcome);
    switch (record->outcome.termination) {
    case TERMINATION_MAX_PLIES:
        return played > 0 && played == adjudication->max_plies &&
               record->outcome.result == RESULT_DRAW;
    case TERMINATION_TIME_FORFEIT: return same_outcome(record->outcome, referee_time_forfeit(game));
    default: return false;
    }
}

bool replay_record(Replay *replay, const Rules *rules, const Adjudication *adjudication,
                   const Record *record, Error *err) {
    Game *game = &replay->game;
    Position start;
    if (!rules->parse_position(record->start_position, strlen(record->start_position), &start, err))
        return error_context(err, "its start position");
    game_begin(game, rules, &start);
    replay->moves.length = replay->opening_length = 0;
    for (int ply = 1; ply <= record->ply_count; ply++) {
        if (ply > 1) buffer_add_char(&replay->moves, ' ');
        if (!game_replay(game, record->moves[ply - 1], &replay->moves))
            return error_input(err, "ply %d is %s", ply,
                               outcome_is_over(game->outcome) ? "after the end" : "illegal");
        if (ply == record->book_plies) replay->opening_length = replay->moves.length;
    }
    if (!ending_is_true(game, adjudication, record))
        return error_input(err, "its moves do not end in %s by %s",
                           RESULT_NAMES[record->outcome.result],
                           TERMINATION_NAMES[record->outcome.termination]);
    rules->format_position(&start, replay->start_position);
    rules->format_position(&game->position, replay->final_position);
    return true;
}
