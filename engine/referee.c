#include "engine/referee.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/time.h"
#include "engine/adjudicator.h"
#include "engine/players/analyst.h"
#include "engine/players/clock.h"
#include "engine/players/engine.h"
#include "engine/players/lineup.h"

#include <pthread.h>

_Static_assert(RECORD_FAULTS_MAX > (int)COLOR_COUNT, "each side is forgiven one, and one counts");

struct Referee {
    Pulse *pulse;
    Lineup *lineup;
    FILE *log;
    int unable;
    Fault faults[RECORD_FAULTS_MAX];
    Buffer details[RECORD_FAULTS_MAX];
    int fault_count;
    int clock_permille;
    char start_position[POSITION_TEXT_SIZE];
    Game game;
    PlyNote notes[GAME_PLIES_MAX];
    uint8_t sources[GAME_PLIES_MAX];
    Game *analysed; /* NULL until it is needed. */

    /* While a game is shown, its moves and notes are only added to, so another thread may read the
     * first `shown_plies` of them. The lock only keeps the showing from ending meanwhile. */
    pthread_mutex_t show_lock;
    int64_t shown_since_us; /* 0 while none is. */
    atomic_int shown_plies;
};

/* What lasts for one attempt at a game. */
typedef struct {
    const Fixture *fixture;
    Player *const *players;
    Limits limits[COLOR_COUNT];
    Clock clocks[COLOR_COUNT];
    Adjudicator adjudicator;
    Rng rng;
    int64_t now_us; /* One reading of the time ends a bot's ply and starts the next. */
    Record *record;
} Sitting;

Referee *referee_new(Pulse *pulse) {
    Referee *referee = memory_new(1, sizeof *referee);
    referee->pulse = pulse;
    referee->lineup = lineup_new(pulse);
    pthread_mutex_init(&referee->show_lock, NULL);
    return referee;
}

void referee_free(Referee *referee) {
    if (!referee) return;
    lineup_free(referee->lineup);
    for (int i = 0; i < RECORD_FAULTS_MAX; i++) buffer_free(&referee->details[i]);
    pthread_mutex_destroy(&referee->show_lock);
    free(referee->analysed);
    free(referee);
}

Game *referee_game(Referee *referee) {
    referee->unable = SEAT_COUNT;
    return &referee->game;
}

int referee_unable_seat(const Referee *referee) { return referee->unable; }

void referee_log_to(Referee *referee, FILE *file) { referee->log = file; }

void referee_scale_clocks(Referee *referee, int permille) { referee->clock_permille = permille; }

void referee_rest(Referee *referee) { lineup_clear(referee->lineup); }

Outcome referee_forfeit(const Game *game, Termination fault) {
    Color other = color_other(game->rules->mover(&game->position));
    bool drawn = fault == TERMINATION_TIME_FORFEIT && !game->rules->can_win(&game->position, other);
    return (Outcome){drawn ? RESULT_DRAW : result_won_by(other), fault};
}

/* Ends the game against the mover, for the reason in `err`. */
static PlayerStatus forfeit(Referee *referee, Sitting *sitting, Termination kind,
                            const Error *err) {
    /* A signal that is sent to a whole service reaches the engines as well as their worker. */
    if (kind == TERMINATION_CRASH && interrupt_signal()) return PLAYER_STOPPED;
    const Game *game = &referee->game;
    Color mover = game->rules->mover(&game->position);
    Buffer *detail = &referee->details[referee->fault_count];
    detail->length = 0;
    buffer_add_format(detail, "at ply %d %s", game->ply_count + 1, err->text);
    if (sitting->fixture->players[mover]->engine) {
        Conversation *conversation = engine_conversation(sitting->players[mover]);
        conversation_remark(conversation, "%s: %s", TERMINATION_NAMES[kind], buffer_text(detail));
        conversation_last_words(conversation, FAULT_DETAIL_SIZE - 1 - detail->length, detail);
    }
    referee->faults[referee->fault_count++] = (Fault){mover, kind, buffer_text(detail)};
    sitting->record->outcome = referee_forfeit(game, kind);
    return PLAYER_OK;
}

static PlayerStatus play_ply(Referee *referee, Sitting *sitting, Error *err) {
    Game *game = &referee->game;
    Record *record = sitting->record;
    Color mover = game->rules->mover(&game->position);
    const PlayerSpec *spec = sitting->fixture->players[mover];
    const Limits *limits = &sitting->limits[mover];
    Clock *clock = &sitting->clocks[mover];
    Player *player = sitting->players[mover];

    const Turn turn = {game, limits, sitting->clocks, &sitting->rng, referee->pulse};
    Choice choice = {0};
    bool passes = game->rules->must_pass && game->rules->must_pass(&game->position, &choice.move);
    PlayerStatus status = passes ? PLAYER_OK : player->choose(player, &turn, &choice, err);
    if (status != PLAYER_OK) {
        referee->unable = (int)mover;
        return status;
    }

    int64_t now_us = time_now_us();
    int64_t used_us = spec->engine || passes ? choice.time_us : now_us - sitting->now_us;
    sitting->now_us = now_us;
    record->time_us[mover] += used_us;
    if (choice.fault) return forfeit(referee, sitting, choice.fault, err);
    int64_t allowed_us = clock_allowance_us(clock, limits);
    if (used_us > allowed_us) {
        error_failed(err, "it moved %.1f ms after its time ran out",
                     (double)(used_us - allowed_us) / 1000);
        return forfeit(referee, sitting, TERMINATION_TIME_FORFEIT, err);
    }
    if (choice.resigns) {
        record->outcome = referee_forfeit(game, TERMINATION_RESIGNATION);
        return PLAYER_OK;
    }
    clock_charge(clock, limits, used_us);

    int64_t clock_ms = limits_have_tc(limits) ? clock->remaining_us / 1000 : -1;
    referee->notes[game->ply_count] = (PlyNote){choice.thought, used_us, clock_ms};
    if (spec->engine || clock_ms >= 0 || choice.thought.score_kind != SCORE_NONE)
        record->notes = referee->notes;
    game_play(game, choice.move);
    record->outcome = adjudicator_review(&sitting->adjudicator, game, mover, &choice.thought);
    return PLAYER_OK;
}

static const PlyNote UNTIMED = {.time_us = -1, .clock_ms = -1};

/* Returns whether the mover's player is to choose. */
static bool consult_guide(Referee *referee, Sitting *sitting) {
    Guide *guide = sitting->fixture->guide;
    if (!guide) return true;
    Game *game = &referee->game;
    Record *record = sitting->record;
    Advice advice = guide->advise(guide, game);
    if (advice.action == ADVICE_STOP) {
        record->outcome = (Outcome){RESULT_UNFINISHED, TERMINATION_MAX_PLIES};
        return false;
    }
    referee->sources[game->ply_count] = (uint8_t)advice.source;
    if (advice.action == ADVICE_ASK) return true;
    bool is_opening = record->book_plies == game->ply_count && source_is_book(advice.source);
    Color mover = game->rules->mover(&game->position);
    referee->notes[game->ply_count] = UNTIMED;
    game_play(game, advice.move);
    record->book_plies += is_opening;
    record->outcome =
        is_opening ? game->outcome
                   : adjudicator_review(&sitting->adjudicator, game, mover, &UNTIMED.thought);
    sitting->now_us = time_now_us();
    return false;
}

static PlayerStatus ready_player(Referee *referee, Sitting *sitting, Color color, Error *err) {
    const PlayerSpec *spec = sitting->fixture->players[color];
    Player *player = sitting->players[color];
    sitting->limits[color] = clock_scale(&spec->limits, referee->clock_permille);
    sitting->clocks[color] = clock_start(&sitting->limits[color]);
    if (spec->engine) {
        conversation_remark(engine_conversation(player), "plays %s", COLOR_NAMES[color]);
        sitting->record->identities[color] = engine_identity(player);
    }
    referee->unable = (int)color;
    return player->begin(player, &referee->game, referee->pulse, err);
}

static void show_plies(Referee *referee) {
    atomic_store_explicit(&referee->shown_plies, referee->game.ply_count, memory_order_release);
}

static void show_game(Referee *referee, int64_t since_us) {
    pthread_mutex_lock(&referee->show_lock);
    referee->shown_since_us = since_us;
    show_plies(referee);
    pthread_mutex_unlock(&referee->show_lock);
}

/* With the lock held. */
static void copy_shown(Referee *referee, Glimpse *glimpse, Buffer *moves) {
    const Game *game = &referee->game;
    int count = atomic_load_explicit(&referee->shown_plies, memory_order_acquire);
    size_t size = (size_t)count * sizeof(Move);
    memcpy(glimpse->start_position, referee->start_position, POSITION_TEXT_SIZE);
    glimpse->moves = memcpy(buffer_reserve(moves, size + 1), game->moves, size);
    moves->length += size;
    glimpse->ply_count = count;
    Color first = game->rules->mover(&game->start);
    for (int ply = count - COLOR_COUNT; ply < count; ply++)
        glimpse->clocks_ms[ply % 2 ? color_other(first) : first] =
            ply < 0 ? -1 : referee->notes[ply].clock_ms;
}

bool referee_glimpse(Referee *referee, int64_t least_ms, Glimpse *glimpse, Buffer *moves) {
    pthread_mutex_lock(&referee->show_lock);
    glimpse->elapsed_ms = (time_now_us() - referee->shown_since_us) / 1000;
    bool seen = referee->shown_since_us && glimpse->elapsed_ms >= least_ms;
    if (seen) copy_shown(referee, glimpse, moves);
    pthread_mutex_unlock(&referee->show_lock);
    return seen;
}

static PlayerStatus attempt(Referee *referee, const Fixture *fixture,
                            Player *const players[COLOR_COUNT], Record *record, Error *err) {
    Game *game = &referee->game;
    int64_t started_us = time_now_us();
    *record = (Record){.start_position = referee->start_position,
                       .moves = game->moves,
                       .book_plies = game->ply_count,
                       .outcome = game->outcome,
                       .faults = referee->faults,
                       .clock_permille = referee->clock_permille,
                       .sources = fixture->guide ? referee->sources : NULL};
    if (fixture->guide) fixture->guide->begin(fixture->guide, game);
    Sitting sitting = {.fixture = fixture,
                       .players = players,
                       .adjudicator = {.terms = fixture->adjudication},
                       .rng = fixture->rng,
                       .record = record};
    show_game(referee, started_us);
    PlayerStatus status = PLAYER_OK;
    for (Color color = COLOR_WHITE; color < COLOR_COUNT && status == PLAYER_OK; color++)
        status = ready_player(referee, &sitting, color, err);
    sitting.now_us = time_now_us();
    while (status == PLAYER_OK && !record->outcome.termination) {
        if (!pulse_beat(referee->pulse))
            status = PLAYER_STOPPED;
        else if (consult_guide(referee, &sitting))
            status = play_ply(referee, &sitting, err);
        show_plies(referee);
    }
    show_game(referee, 0);
    record->ply_count = game->ply_count;
    record->fault_count = referee->fault_count;
    record->duration_us = sitting.now_us - started_us;
    return status;
}

/* Whether the game ended in a side's first crash or stall, which the machine may have caused. */
static bool may_be_mishap(const Record *record) {
    if (!fault_may_be_forgiven(record->outcome.termination)) return false;
    const Fault *last = &record->faults[record->fault_count - 1];
    for (const Fault *fault = record->faults; fault < last; fault++)
        if (fault->color == last->color) return false;
    return true;
}

static void log_engines_to(const Fixture *fixture, Player *const players[COLOR_COUNT], FILE *file) {
    for (int color = 0; color < COLOR_COUNT; color++)
        if (fixture->players[color]->engine)
            conversation_log_to(engine_conversation(players[color]), file);
}

PlayerStatus referee_play(Referee *referee, const Fixture *fixture, Record *record, Error *err) {
    Game *game = &referee->game;
    game->rules->format_position(&game->start, referee->start_position);
    int opening_plies = game->ply_count;
    for (int ply = 0; ply < opening_plies; ply++) referee->notes[ply] = UNTIMED;
    memset(referee->sources, SOURCE_BOOK, (size_t)opening_plies);
    referee->fault_count = 0;

    Player *players[COLOR_COUNT];
    lineup_seat(referee->lineup, game->rules, fixture->players, players);
    log_engines_to(fixture, players, referee->log);
    PlayerStatus status = attempt(referee, fixture, players, record, err);
    while (status == PLAYER_OK && fixture->repeatable && may_be_mishap(record)) {
        for (int color = 0; color < COLOR_COUNT; color++)
            if (fixture->players[color]->engine) engine_dismiss(players[color]);
        game_copy_plies(game, game, opening_plies);
        status = attempt(referee, fixture, players, record, err);
    }
    log_engines_to(fixture, players, NULL);
    return status;
}

void referee_record_line(Referee *referee, Record *record) {
    const Game *game = &referee->game;
    game->rules->format_position(&game->start, referee->start_position);
    *record = (Record){.start_position = referee->start_position,
                       .moves = game->moves,
                       .ply_count = game->ply_count,
                       .book_plies = game->ply_count,
                       .outcome = game->outcome};
    if (!outcome_is_over(game->outcome)) record->outcome.termination = TERMINATION_STOPPED;
}

PlayerStatus referee_analyse(Referee *referee, const PlayerSpec *analyst, int ply, Record *record,
                             Error *err) {
    REQUIRE(record->analysis_count < RECORD_ANALYSES_MAX);
    if (!referee->analysed) referee->analysed = memory_new(1, sizeof(Game));
    Game *game = referee->analysed;
    game_copy_plies(game, &referee->game, ply);
    if (outcome_is_over(game->outcome)) return PLAYER_OK;
    /* Engines disagree on what to say when they must pass, so it is asked about what follows. */
    Move pass = 0;
    bool passes = game->rules->must_pass && game->rules->must_pass(&game->position, &pass);
    if (passes) game_play(game, pass);

    int64_t started_us = time_now_us();
    referee->unable = SEAT_ANALYST;
    Player *player = lineup_seat_third(referee->lineup, game->rules, analyst);
    if (analyst->engine) conversation_log_to(engine_conversation(player), referee->log);
    Choice choice = {0};
    PlayerStatus status = analyst_ask(player, analyst, game, referee->pulse, &choice, err);
    if (analyst->engine) conversation_log_to(engine_conversation(player), NULL);
    if (status != PLAYER_OK) return status;
    if (analyst->engine) record->identities[SEAT_ANALYST] = engine_identity(player);
    if (passes) {
        choice.move = pass;
        choice.thought.score =
            choice.thought.score == INT32_MIN ? INT32_MAX : -choice.thought.score;
    }
    record->analyses[record->analysis_count++] = (Analysis){ply, choice.move, choice.thought};
    if (record->outcome.termination == TERMINATION_STOPPED)
        record->duration_us += time_now_us() - started_us;
    return PLAYER_OK;
}
