/* All that two engines say in a game, after a line of words that choose its terms: a game, a
 * protocol, `options`, `untrusted`, `clock`, `adjudicate` and `repeatable`. The real referee plays
 * it, and a broker must accept whatever record comes of it. */
#include "base/memory.h"
#include "engine/players/engine_protocol.h"
#include "engine/referee.h"
#include "engine/replay.h"
#include "protocol/message.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/recited_process.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

static const Rules *choose_rules(const char *terms) {
    const char *name = RULES[0]->name;
    for (size_t i = 0; RULES[i]; i++)
        if (strstr(terms, RULES[i]->name)) name = RULES[i]->name;
    return rules_find(name, &(Error){0});
}

static EngineSpec *new_engine(const Rules *rules, const char *terms) {
    /* It is hashed, and never run. */
    static char *command;
    if (!command) command = memory_text(sandbox_write("engine", "", 0));
    EngineSpec *engine = memory_new(1, sizeof *engine);
    engine->command = memory_text(command);
    engine->protocol = rules->protocols[0];
    for (const EngineProtocol *const *protocol = rules->protocols; *protocol; protocol++)
        if (strstr(terms, (*protocol)->name)) engine->protocol = *protocol;
    char options[][2][16] = {{"Hash", "16"}, {"Ponder", "false"}, {"Style", "Solid"}, {"Wipe", ""}};
    bool untrusted = strstr(terms, "untrusted");
    for (size_t i = 0; strstr(terms, "options") && i < COUNT_OF(options); i++)
        settings_put(&engine->options, &(Setting){options[i][0], options[i][1], untrusted});
    return engine;
}

static void check_record(const Rules *rules, const Adjudication *terms, const Record *record) {
    static MessageUnpacker *unpacker;
    static Replay *replay;
    if (!unpacker) unpacker = message_unpacker_new();
    if (!replay) replay = replay_new();
    Buffer packed = {0}, bytes = {0};
    message_pack_record(&packed, 1, record);
    message_pack(&bytes, &(Message){MESSAGE_RECORDS, 1, .records = {1, 1, NULL, &packed}});
    Message message;
    Error err;
    PROMISE(message_unpack(unpacker, bytes.data, bytes.length, &message, &err) == UNPACKED,
            err.text);
    PROMISE(replay_record(replay, rules, terms, &message.records.records[0].record, &err),
            err.text);
    buffer_free(&bytes);
    buffer_free(&packed);
}

static bool play(const Rules *rules, const Fixture *fixture) {
    static Pulse pulse;
    static Referee *referee;
    if (!referee) referee = referee_new(&pulse);
    Position start;
    rules->start(&start);
    game_begin(referee_game(referee), rules, &start);
    Record record;
    Error err = {0};
    bool is_played = referee_play(referee, fixture, &record, &err) == PLAYER_OK;
    if (is_played)
        check_record(rules, fixture->adjudication, &record);
    else
        promise_error(&err);
    referee_rest(referee);
    return is_played && record.ply_count > 1;
}

bool fuzz_engine(const char *bytes, size_t length) {
    const char *output = memchr(bytes, '\n', length);
    if (!output) return false;
    char *terms = memory_text_part(bytes, (size_t)(output++ - bytes));
    recited_process_load(output, (size_t)(bytes + length - output));

    const Rules *rules = choose_rules(terms);
    EngineSpec *engine = new_engine(rules, terms);
    const Limits limits =
        strstr(terms, "clock") ? (Limits){.tc = {4, 50, 1}} : (Limits){.depth = 3};
    const PlayerSpec one = {(char[]){"one"}, .engine = engine, .limits = limits};
    const PlayerSpec other = {(char[]){"other"}, .engine = engine, .limits = limits};
    const Adjudication adjudication = strstr(terms, "adjudicate")
                                          ? (Adjudication){20, {300, 2, true}, {10, 2, 3}}
                                          : (Adjudication){0};
    bool is_played =
        play(rules,
             &(Fixture){{&one, &other}, &adjudication, .repeatable = strstr(terms, "repeatable")});
    engine_spec_free(engine);
    free(terms);
    return is_played;
}
