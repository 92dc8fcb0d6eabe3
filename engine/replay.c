#include "engine/replay.h"

#include "base/memory.h"
#include "engine/adjudicator.h"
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

static bool is_fault(Termination kind) {
    return fault_may_be_forgiven(kind) || kind == TERMINATION_ILLEGAL_MOVE ||
           kind == TERMINATION_TIME_FORFEIT;
}

/* `verdict` is what the moves and scores alone come to. */
static bool ending_is_true(const Game *game, Outcome verdict, const Record *record) {
    if (outcome_is_over(verdict)) return same_outcome(record->outcome, verdict);
    Termination kind = record->outcome.termination;
    if (!outcome_is_over(record->outcome))
        return kind == TERMINATION_MAX_PLIES || kind == TERMINATION_STOPPED;
    return (is_fault(kind) || kind == TERMINATION_RESIGNATION) &&
           same_outcome(record->outcome, referee_forfeit(game, kind));
}

static bool faults_are_true(const Game *game, const Record *record) {
    int forgiven = record->fault_count;
    if (is_fault(record->outcome.termination)) {
        if (forgiven-- == 0) return false;
        const Fault *last = &record->faults[forgiven];
        if (last->kind != record->outcome.termination ||
            last->color != game->rules->mover(&game->position))
            return false;
    }
    for (int i = 0; i < forgiven; i++)
        if (!fault_may_be_forgiven(record->faults[i].kind)) return false;
    return true;
}

static bool word_best_moves(Replay *replay, const Record *record, Error *err) {
    const Game *game = &replay->game;
    for (int i = 0; i < record->analysis_count; i++) {
        const Analysis *analysis = &record->analyses[i];
        Position position = game->start;
        for (int ply = 0; ply < analysis->ply; ply++)
            game->rules->play(&position, game->moves[ply]);
        size_t length = game->rules->replay(&position, analysis->best, replay->best_moves[i]);
        if (!length)
            return error_input(err, "the analyst's move after ply %d is illegal", analysis->ply);
        replay->best_moves[i][length] = '\0';
    }
    return true;
}

static bool begin(Replay *replay, const Rules *rules, const char *position, Error *err) {
    Position start;
    if (!rules->parse_position(position, strlen(position), &start, err))
        return error_context(err, "its start position");
    game_begin(&replay->game, rules, &start);
    replay->moves.length = replay->opening_length = 0;
    return true;
}

static bool add_move(Replay *replay, Move move, Error *err) {
    if (replay->game.ply_count) buffer_add_char(&replay->moves, ' ');
    return game_replay(&replay->game, move, &replay->moves) ||
           error_input(err, "ply %d is illegal", replay->game.ply_count + 1);
}

static void word_positions(Replay *replay) {
    const Game *game = &replay->game;
    game->rules->format_position(&game->start, replay->start_position);
    game->rules->format_position(&game->position, replay->final_position);
}

bool replay_glimpse(Replay *replay, const Rules *rules, const Glimpse *glimpse, Error *err) {
    if (!begin(replay, rules, glimpse->start_position, err)) return false;
    for (int ply = 0; ply < glimpse->ply_count; ply++)
        if (!add_move(replay, glimpse->moves[ply], err)) return false;
    word_positions(replay);
    return true;
}

bool replay_record(Replay *replay, const Rules *rules, const Adjudication *adjudication,
                   const Record *record, Error *err) {
    Game *game = &replay->game;
    if (!begin(replay, rules, record->start_position, err)) return false;
    Adjudicator adjudicator = {.terms = adjudication};
    Outcome verdict = game->outcome;
    static const Thought NO_THOUGHT = {0};
    for (int ply = 1; ply <= record->ply_count; ply++) {
        if (outcome_is_over(verdict)) return error_input(err, "ply %d is after the end", ply);
        Color mover = rules->mover(&game->position);
        if (!add_move(replay, record->moves[ply - 1], err)) return false;
        if (ply == record->book_plies) replay->opening_length = replay->moves.length;
        const Thought *thought = record->notes ? &record->notes[ply - 1].thought : &NO_THOUGHT;
        verdict = ply <= record->book_plies
                      ? game->outcome
                      : adjudicator_review(&adjudicator, game, mover, thought);
    }
    if (!ending_is_true(game, verdict, record))
        return error_input(err, "its moves do not end in %s by %s",
                           RESULT_NAMES[record->outcome.result],
                           TERMINATION_NAMES[record->outcome.termination]);
    if (!faults_are_true(game, record))
        return error_input(err, "its faults do not agree with its ending");
    word_positions(replay);
    return word_best_moves(replay, record, err);
}
