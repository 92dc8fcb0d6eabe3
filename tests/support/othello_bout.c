#include "tests/support/othello_bout.h"

#include "engine/players/engine_protocol.h"
#include "jobs/engine_keys.h"

void othello_bout_begin(const char *protocol) {
    bout.rules = rules_find("othello", &bout.err);
    bout.position = OTHELLO_START;
    PlayerSpec *players[] = {&bout.white, &bout.black};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        EngineSpec *engine = players[i]->engine;
        bout_command(players[i], TEST_ENGINE "_othello");
        engine->protocol = engine_keys_find_protocol(bout.rules, protocol, &bout.err);
        players[i]->limits.depth = engine->protocol->has_own_level ? 0 : 4;
    }
}

void othello_bout_expect_fault(const char *script, Termination kind, const char *detail) {
    char whole[128];
    snprintf(whole, sizeof whole, "%s at=2", script);
    bout_script(&bout.white, whole);
    bout_expect(RESULT_BLACK, kind, 3);
    assert_int_equal(bout.record.fault_count, 1);
    assert_int_equal(bout.record.faults[0].color, COLOR_WHITE);
    assert_contains(bout.record.faults[0].detail, detail);
}
