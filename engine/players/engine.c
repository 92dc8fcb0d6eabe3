#include "engine/players/engine.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"
#include "engine/players/clock.h"
#include "engine/players/engine_protocol.h"
#include "engine/players/outside/program.h"

enum {
    /* A move that comes this soon after the flag shows how late it was, and saves a restart. */
    LATE_MOVE_US = 100000,
    STARTS_MAX = 3, /* While its file keeps changing. */
    LAST_WORDS_ROOM = 900,
};

typedef struct {
    Player player;
    const Rules *rules;
    char *name;
    EngineSpec *spec;
    int64_t startup_ms;
    int first_depth;
    Switchboard *switchboard;
    Conversation *conversation;
    Program program;
    Identity identity;
    Session *session; /* NULL without a process. */
    bool dismissed;
    char ending[PROCESS_ENDING_SIZE]; /* Of its last process. */
} Engine;

static int64_t startup_ms(const Limits *limits) {
    return limits->startup_ms ? limits->startup_ms : ENGINE_STARTUP_MS;
}

void engine_dismiss(Player *player) {
    Engine *engine = (Engine *)player;
    if (engine->session)
        process_dismiss(engine->session->process, engine->spec->protocol->farewell);
    engine->dismissed = true;
}

/* Returns the state that it was in. */
static ProcessState end_process(Engine *engine) {
    ProcessState state = process_state(engine->session->process);
    if (state == PROCESS_WELL) engine_dismiss(&engine->player);
    process_close(engine->session->process, engine->ending);
    free(engine->session);
    engine->session = NULL;
    return state;
}

/* After a step failed off the clock. */
static PlayerStatus give_up(Engine *engine, Error *err) {
    ProcessState state = end_process(engine);
    if (state == PROCESS_STOPPED) return PLAYER_STOPPED;
    const char *path = engine->program.path, *protocol = engine->spec->protocol->name;
    Buffer words = {0};
    char waited[DURATION_TEXT_SIZE];
    conversation_last_words(engine->conversation, LAST_WORDS_ROOM, &words);
    if (state == PROCESS_WELL)
        error_input(err, "%s: %s", path, err->text);
    else if (state == PROCESS_ENDED)
        error_input(err, "%s %s before it said %s; check that it runs here and speaks %s%s", path,
                    engine->ending, err->text, protocol, buffer_text(&words));
    else
        error_input(err,
                    "%s did not say %s within %s; check that it speaks %s, or raise its "
                    "startup%s",
                    path, err->text, time_format_duration(engine->startup_ms, waited), protocol,
                    buffer_text(&words));
    buffer_free(&words);
    return PLAYER_UNABLE;
}

static bool greet(Engine *engine, Error *err) {
    Buffer said = {0}, shown = {0};
    bool greeted = engine->spec->protocol->greet(engine->session, engine->rules,
                                                 &engine->spec->options, &said, err);
    text_add_printable(&shown, said.data, said.length);
    size_t length = text_fitting_length(buffer_text(&shown), ENGINE_NAME_SIZE - 1);
    memcpy(engine->identity.name, shown.data, length);
    engine->identity.name[length] = '\0';
    buffer_free(&shown);
    buffer_free(&said);
    return greeted;
}

/* The hash is that of what runs only if the file stayed the same from before one to after the
 * other. */
static PlayerStatus start_known_build(Engine *engine, Error *err) {
    Program *program = &engine->program;
    for (int attempt = 0; attempt < STARTS_MAX; attempt++) {
        if (!program_find(engine->spec->command, program, err)) return PLAYER_UNABLE;
        PlayerStatus status =
            program_hash(program, engine->switchboard, engine->identity.sha256, err);
        if (status != PLAYER_OK) return status;
        conversation_begin_handshake(engine->conversation);
        Process *process = process_start(program->path, engine->spec, engine->switchboard,
                                         engine->conversation, err);
        if (!process) return PLAYER_UNABLE;
        engine->session = memory_new(1, engine->spec->protocol->session_size);
        engine->session->process = process;
        engine->session->first_depth = engine->first_depth;
        engine->dismissed = false;
        if (program_is_unchanged(program)) return PLAYER_OK;
        end_process(engine);
    }
    error_input(err, "cannot start %s: the file keeps changing", program->path);
    return PLAYER_UNABLE;
}

static bool can_be_reused(const Engine *engine) {
    return engine->session && !engine->dismissed && !engine->spec->restart &&
           program_is_unchanged(&engine->program);
}

static PlayerStatus begin(Player *player, const Game *game, Pulse *pulse, Error *err) {
    (void)pulse; /* The switchboard has it. */
    Engine *engine = (Engine *)player;
    const EngineProtocol *protocol = engine->spec->protocol;
    if (!engine_protocol_check_start(protocol, engine->rules, &game->start, err))
        return PLAYER_UNABLE;
    if (can_be_reused(engine)) {
        conversation_repeat_handshake(engine->conversation);
        process_allow(engine->session->process, engine->startup_ms * 1000);
        if (protocol->begin(engine->session, game, err)) return PLAYER_OK;
    }
    if (engine->session && end_process(engine) == PROCESS_STOPPED) return PLAYER_STOPPED;

    PlayerStatus status = start_known_build(engine, err);
    if (status != PLAYER_OK) return status;
    process_allow(engine->session->process, engine->startup_ms * 1000);
    bool greeted = greet(engine, err);
    conversation_end_handshake(engine->conversation);
    return greeted && protocol->begin(engine->session, game, err) ? PLAYER_OK
                                                                  : give_up(engine, err);
}

static PlayerStatus choose(Player *player, const Turn *turn, Choice *choice, Error *err) {
    Engine *engine = (Engine *)player;
    Process *process = engine->session->process;
    const Limits *limits = turn->limits;
    const Clock *clock = &turn->clocks[engine->rules->mover(&turn->game->position)];
    int64_t timeout_ms = limits->timeout_ms ? limits->timeout_ms : ENGINE_TIMEOUT_MS;
    bool timed = limits_are_timed(limits);
    process_allow(process,
                  timed ? clock_allowance_us(clock, limits) + LATE_MOVE_US : timeout_ms * 1000);
    bool moved = engine->spec->protocol->choose(engine->session, turn, choice, err);
    choice->time_us = process_elapsed_us(process);
    if (moved) return PLAYER_OK;

    char waited[DURATION_TEXT_SIZE];
    switch (end_process(engine)) {
    case PROCESS_STOPPED: return PLAYER_STOPPED;
    case PROCESS_WELL: choice->fault = TERMINATION_ILLEGAL_MOVE; break;
    case PROCESS_ENDED:
        choice->fault = TERMINATION_CRASH;
        error_failed(err, "it %s", engine->ending);
        break;
    case PROCESS_SILENT:
        choice->fault = timed ? TERMINATION_TIME_FORFEIT : TERMINATION_STALL;
        if (timed)
            error_failed(err, "it had still not moved %d ms after its time ran out",
                         LATE_MOVE_US / 1000);
        else
            error_failed(err, "it gave no move within its timeout of %s",
                         time_format_duration(timeout_ms, waited));
        break;
    }
    return PLAYER_OK;
}

static void close_engine(Player *player) {
    Engine *engine = (Engine *)player;
    if (engine->session) end_process(engine);
    conversation_free(engine->conversation);
    engine_spec_free(engine->spec);
    free(engine->name);
    free(engine);
}

Player *engine_open(const Rules *rules, const PlayerSpec *spec, Switchboard *switchboard) {
    REQUIRE(spec->engine->command && spec->engine->protocol);
    Engine *engine = memory_new(1, sizeof *engine);
    engine->player = (Player){.begin = begin, .choose = choose, .close = close_engine};
    engine->rules = rules;
    engine->name = memory_text(spec->name);
    engine->spec = engine_spec_copy(spec->engine);
    engine->startup_ms = startup_ms(&spec->limits);
    engine->first_depth = spec->limits.depth;
    engine->switchboard = switchboard;
    engine->conversation = conversation_new(spec->name);
    return &engine->player;
}

/* The name counts, so that two players of one program never inherit each other's state. */
bool engine_serves(const Player *player, const Rules *rules, const PlayerSpec *spec) {
    const Engine *engine = (const Engine *)player;
    return engine->rules == rules && strcmp(engine->name, spec->name) == 0 &&
           engine->startup_ms == startup_ms(&spec->limits) &&
           engine_spec_equal(engine->spec, spec->engine);
}

const Identity *engine_identity(const Player *player) {
    return &((const Engine *)player)->identity;
}

Conversation *engine_conversation(Player *player) { return ((Engine *)player)->conversation; }

bool engine_probe(const Rules *rules, const PlayerSpec *spec, Identity *identity, Error *err) {
    Game *game = memory_new(1, sizeof *game);
    Position start;
    rules->start(&start);
    game_begin(game, rules, &start);
    Switchboard *switchboard = switchboard_new(NULL);
    Player *player = engine_open(rules, spec, switchboard);
    PlayerStatus status = begin(player, game, NULL, err);
    if (status == PLAYER_STOPPED) error_set(err, ERROR_INTERRUPTED, "interrupted");
    *identity = *engine_identity(player);
    close_engine(player);
    switchboard_free(switchboard);
    free(game);
    return status == PLAYER_OK;
}
