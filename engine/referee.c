#include "engine/referee.h"

#include "base/memory.h"
#include "base/time.h"
#include "engine/players/clock.h"
#include "engine/players/lineup.h"

struct Referee {
    Pulse *pulse;
    Lineup *lineup;
    FILE *log;
    Color unable;
    char start_position[POSITION_TEXT_SIZE];
    Game game;
    PlyNote notes[GAME_PLIES_MAX];
};

/* What lasts for one game. */
typedef struct {
    const Fixture *fixture;
    Player *players[COLOR_COUNT];
    Clock clocks[COLOR_COUNT];
    Rng rng;
    int64_t now_us; /* One reading of the time ends a ply and starts the next. */
    Record *record;
} Sitting;

Referee *referee_new(Pulse *pulse) {
    Referee *referee = memory_new(1, sizeof *referee);
    referee->pulse = pulse;
    referee->lineup = lineup_new();
    return referee;
}

void referee_free(Referee *referee) {
    if (!referee) return;
    lineup_free(referee->lineup);
    free(referee);
}

Game *referee_game(Referee *referee) { return &referee->game; }

Color referee_unable_color(const Referee *referee) { return referee->unable; }

void referee_log_to(Referee *referee, FILE *file) { referee->log = file; }

void referee_rest(Referee *referee) {
    lineup_free(referee->lineup);
    referee->lineup = lineup_new();
}

Outcome referee_time_forfeit(const Game *game) {
    Color other = color_other(game->rules->mover(&game->position));
    bool can_win = game->rules->can_win(&game->position, other);
    return (Outcome){can_win ? result_won_by(other) : RESULT_DRAW, TERMINATION_TIME_FORFEIT};
}

static Outcome judge(const Game *game, const Sitting *sitting) {
    if (outcome_is_over(game->outcome)) return game->outcome;
    int max_plies = sitting->fixture->adjudication->max_plies;
    if (max_plies && game->ply_count - sitting->record->book_plies >= max_plies)
        return (Outcome){RESULT_DRAW, TERMINATION_MAX_PLIES};
    return (Outcome){0};
}

static PlayerStatus play_ply(Referee *referee, Sitting *sitting, Error *err) {
    Game *game = &referee->game;
    Record *record = sitting->record;
    Color mover = game->rules->mover(&game->position);
    const Limits *limits = &sitting->fixture->players[mover]->limits;
    Clock *clock = &sitting->clocks[mover];
    Player *player = sitting->players[mover];

    const Turn turn = {game, limits, sitting->clocks, &sitting->rng, referee->pulse};
    Choice choice = {0};
    PlayerStatus status = player->choose(player, &turn, &choice, err);
    if (status != PLAYER_OK) return status;

    int64_t used_us = time_now_us() - sitting->now_us;
    sitting->now_us += used_us;
    record->time_us[mover] += used_us;
    if (used_us > clock_allowance_us(clock, limits)) {
        record->outcome = referee_time_forfeit(game);
        return PLAYER_OK;
    }
    clock_charge(clock, limits, used_us);

    int64_t clock_ms = limits_have_tc(limits) ? clock->remaining_us / 1000 : -1;
    referee->notes[game->ply_count] = (PlyNote){choice.thought, used_us, clock_ms};
    if (clock_ms >= 0 || choice.thought.score_kind != SCORE_NONE) record->notes = referee->notes;
    game_play(game, choice.move);
    record->outcome = judge(game, sitting);
    return PLAYER_OK;
}

PlayerStatus referee_play(Referee *referee, const Fixture *fixture, Record *record, Error *err) {
    Game *game = &referee->game;
    int64_t started_us = time_now_us();
    game->rules->format_position(&game->start, referee->start_position);
    *record = (Record){.start_position = referee->start_position,
                       .moves = game->moves,
                       .book_plies = game->ply_count,
                       .outcome = game->outcome};
    for (int ply = 0; ply < game->ply_count; ply++)
        referee->notes[ply] = (PlyNote){.time_us = -1, .clock_ms = -1};

    Sitting sitting = {.fixture = fixture, .rng = fixture->rng, .record = record};
    lineup_seat(referee->lineup, fixture->players, sitting.players);
    PlayerStatus status = PLAYER_OK;
    for (int color = 0; color < COLOR_COUNT && status == PLAYER_OK; color++) {
        sitting.clocks[color] = clock_start(&fixture->players[color]->limits);
        status = sitting.players[color]->begin(sitting.players[color], game, referee->pulse, err);
    }
    sitting.now_us = time_now_us();
    while (status == PLAYER_OK && !outcome_is_over(record->outcome))
        status = pulse_beat(referee->pulse) ? play_ply(referee, &sitting, err) : PLAYER_STOPPED;
    record->ply_count = game->ply_count;
    record->duration_us = sitting.now_us - started_us;
    return status;
}
