/* What the tests of the rules share. */
#pragma once

#include "engine/chess/chess.h"
#include "engine/chess/fen.h"
#include "engine/cpu.h"
#include "tests/support/test.h"
#include "tests/support/tsv.h"

/* Fails the test if the FEN is refused. */
static inline Position position_of(const Rules *rules, const char *fen) {
    Position position;
    Error err = {0};
    if (!rules->parse_position(fen, strlen(fen), &position, &err))
        fail_msg("%s: %s", fen, err.text);
    return position;
}

/* For the current row of chess/perft.tsv. */
static inline const Rules *rules_of_row(const Tsv *rows) {
    return strcmp(tsv_cell(rows, "variant"), "chess960") == 0 ? &CHESS960_RULES : &CHESS_RULES;
}

static inline int choose_plain_code(void **state) {
    (void)state;
    cpu_choose(CPU_PLAIN);
    return cpu_is_fast();
}

static inline int choose_best_code(void **state) {
    (void)state;
    cpu_choose(CPU_BEST);
    return 0;
}

/* Lists a test twice: for the best code that this processor runs, and for the plain code. */
#define ON_BOTH_CPUS(test)                                                                         \
    cmocka_unit_test(test), { #test " (plain)", test, choose_plain_code, choose_best_code, NULL }
