#include "engine/chess/generate.h"
#include "engine/chess/play.h"
#include "engine/game.h"
#include "tests/engine/chess/positions.h"
#include "tests/support/chess_twin.h"

enum { SEED = 1, WHOLE_GAMES = 25, SHORT_GAMES = 20, SHORT_PLIES = 12, PLIES_MAX = 1000 };

static Game game;
/* The first four fields of each FEN so far. */
static char identities[PLIES_MAX + 1][TWIN_TEXT_SIZE];

#define expect(condition, fen)                                                                     \
    do {                                                                                           \
        if (!(condition)) fail_msg("%s fails in %s (seed %d)", #condition, fen, SEED);             \
    } while (0)

static int count_occurrences(const char *fen, int ply) {
    char *identity = identities[ply];
    memcpy(identity, fen, TWIN_TEXT_SIZE);
    *strrchr(identity, ' ') = '\0';
    *strrchr(identity, ' ') = '\0';
    int occurrences = 1;
    for (int earlier = 0; earlier < ply; earlier++) {
        bool is_same = strcmp(identities[earlier], identity) == 0;
        expect(is_same == (game.keys[earlier] == game.keys[ply]), fen);
        occurrences += is_same;
    }
    return occurrences;
}

static Termination twin_termination(const Twin *twin, int move_count, int occurrences) {
    if (!move_count) return twin_is_in_check(twin) ? TERMINATION_CHECKMATE : TERMINATION_STALEMATE;
    if (twin_lacks_material(twin)) return TERMINATION_INSUFFICIENT_MATERIAL;
    if (occurrences >= 3) return TERMINATION_REPETITION;
    return twin->quiet_plies >= 100 ? TERMINATION_FIFTY_MOVES : TERMINATION_UNKNOWN;
}

static bool contains(const Move *moves, int count, Move move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return true;
    return false;
}

static void compare_moves(const Twin *twin, const TwinMove *expected, const Move *moves, int count,
                          const char *fen) {
    const Board *board = board_view(&game.position);
    Move tactical[MOVES_MAX], quiet[MOVES_MAX];
    int tactical_count = chess_tactical_moves(board, tactical);
    int quiet_count = chess_quiet_moves(board, quiet);
    expect(tactical_count + quiet_count == count, fen);
    for (int i = 0; i < count; i++) {
        Move move = moves[i];
        expect(move_from(move) == expected[i].from && move_to(move) == expected[i].to, fen);
        expect(chess_is_legal(board, move), fen);

        char san[MOVE_TEXT_SIZE], expected_san[TWIN_TEXT_SIZE];
        game.rules->format_move(&game.position, move, san);
        twin_write_san(twin, expected[i], expected, count, expected_san);
        expect(strcmp(san, expected_san) == 0, fen);
        expect(chess_gives_check(board, move) == (strpbrk(expected_san, "+#") != NULL), fen);

        bool captures = twin_is_capture(twin, expected[i]);
        expect(board_is_capture(board, move) == captures, fen);
        expect(captures || expected[i].promotion ? contains(tactical, tactical_count, move)
                                                 : contains(quiet, quiet_count, move),
               fen);
    }
}

/* Enough draws to reach nearly every place in the list, the rare kinds of move among them. */
static void compare_picks(const Move *moves, int count, const char *fen) {
    Rng rng = {game.keys[game.ply_count]}, same = rng;
    for (int i = 0; i < 3 * count; i++)
        expect(game.rules->random_move(&game.position, &same) ==
                   moves[rng_below(&rng, (uint32_t)count)],
               fen);
}

static void compare_game(const Rules *rules, const char *start_fen, int ply_limit, Rng *rng) {
    Position start = position_of(rules, start_fen);
    game_begin(&game, rules, &start);
    for (Twin twin = twin_read(start_fen);;) {
        char fen[TWIN_TEXT_SIZE] = "", written[POSITION_TEXT_SIZE];
        twin_write_fen(&twin, fen);
        rules->format_position(&game.position, written);
        assert_string_equal(written, fen);

        TwinMove expected[TWIN_MOVES_MAX];
        Move moves[MOVES_MAX];
        int count = twin_legal_moves(&twin, expected);
        expect(rules->legal_moves(&game.position, moves) == count, fen);
        compare_moves(&twin, expected, moves, count, fen);
        compare_picks(moves, count, fen);

        int occurrences = count_occurrences(fen, game.ply_count);
        expect(game.outcome.termination == twin_termination(&twin, count, occurrences), fen);
        if (outcome_is_over(game.outcome) || game.ply_count == ply_limit) return;
        uint32_t choice = rng_below(rng, (uint32_t)count);
        twin = twin_after(&twin, expected[choice]);
        game_play(&game, moves[choice]);
    }
}

static void compare_whole_games(const Rules *rules) {
    Rng rng = {SEED};
    for (int i = 0; i < WHOLE_GAMES; i++) {
        Position start;
        char fen[POSITION_TEXT_SIZE];
        rules->draw_start(&start, &rng);
        rules->format_position(&start, fen);
        compare_game(rules, fen, PLIES_MAX, &rng);
    }
}

TEST(chess_agrees_with_its_twin) { compare_whole_games(&CHESS_RULES); }
TEST(chess960_agrees_with_its_twin) { compare_whole_games(&CHESS960_RULES); }

/* Random games from the start seldom castle or capture en passant; these positions often do. */
TEST(awkward_positions_agree_with_the_twin) {
    Rng rng = {SEED};
    Tsv *rows = tsv_open("chess/perft.tsv");
    while (tsv_next(rows))
        for (int i = 0; i < SHORT_GAMES; i++)
            compare_game(rules_of_row(rows), tsv_cell(rows, "fen"), SHORT_PLIES, &rng);
    tsv_close(rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BOTH_CPUS(chess_agrees_with_its_twin),
        ON_BOTH_CPUS(chess960_agrees_with_its_twin),
        ON_BOTH_CPUS(awkward_positions_agree_with_the_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
