#include "analytics/census.h"

#include "base/memory.h"

#include <sodium.h>
#include <string.h>

enum { NUMBER, HASH, LINE_HASH, PLIES, RESULT, TERMINATION };
enum { PAGE_GAMES = 20000 };

typedef struct {
    crypto_generichash_state digest;
    Census *census;
    int64_t last_game;
    uint64_t *line_hashes;
    size_t line_capacity;
    int64_t *games_of_length;
    size_t length_count;
} Count;

static uint64_t binary_value(const Rows *rows, int row, int column) {
    const unsigned char *bytes = (const unsigned char *)rows_text(rows, row, column);
    uint64_t value = 0;
    for (size_t i = 0, length = rows_length(rows, row, column); i < length; i++)
        value = value << 8 | bytes[i];
    return value;
}

static void count_length(Count *count, int64_t plies) {
    Census *census = count->census;
    if (!census->games || plies < census->shortest_plies) {
        census->shortest_plies = plies;
        census->shortest_game = count->last_game;
    }
    if (!census->games || plies > census->longest_plies) {
        census->longest_plies = plies;
        census->longest_game = count->last_game;
    }
    size_t known = count->length_count;
    count->games_of_length = memory_reserve(count->games_of_length, &count->length_count,
                                            (size_t)plies + 1, sizeof(int64_t));
    memset(count->games_of_length + known, 0, (count->length_count - known) * sizeof(int64_t));
    count->games_of_length[plies]++;
}

static void count_game(Count *count, const Rows *rows, int row) {
    Census *census = count->census;
    count->last_game = (int64_t)binary_value(rows, row, NUMBER);
    crypto_generichash_update(&count->digest, (const unsigned char *)rows_text(rows, row, HASH),
                              rows_length(rows, row, HASH));
    count->line_hashes = memory_reserve(count->line_hashes, &count->line_capacity,
                                        (size_t)census->games + 1, sizeof(uint64_t));
    count->line_hashes[census->games] = binary_value(rows, row, LINE_HASH);
    count_length(count, (int64_t)binary_value(rows, row, PLIES));
    uint64_t termination = binary_value(rows, row, TERMINATION);
    uint64_t result = binary_value(rows, row, RESULT);
    REQUIRE(result < RESULT_COUNT);
    census->endings[termination < TERMINATION_COUNT ? termination : TERMINATION_UNKNOWN][result]++;
    census->games++;
}

static bool count_games(Db *db, int64_t run_id, Count *count, Error *err) {
    for (int found = PAGE_GAMES; found == PAGE_GAMES;) {
        Rows *rows =
            db_query_binary(db,
                            "SELECT game_number, hash, line_hash, plies, result, termination "
                            "FROM arbiter_data.games WHERE run_id = $1 AND game_number > $2 "
                            "ORDER BY game_number LIMIT $3",
                            PARAMS(P_INT(run_id), P_INT(count->last_game), P_INT(PAGE_GAMES)), err);
        if (!rows) return false;
        found = rows_count(rows);
        for (int row = 0; row < found; row++) count_game(count, rows, row);
        rows_free(rows);
    }
    return true;
}

static int compare_hashes(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static int64_t count_repeats(uint64_t *hashes, size_t count) {
    qsort(hashes, count, sizeof *hashes, compare_hashes);
    int64_t repeats = 0;
    for (size_t i = 1; i < count; i++) repeats += hashes[i] == hashes[i - 1];
    return repeats;
}

/* Of the game that has `rank` others before it when all are in order of length. */
static double length_at(const Count *count, int64_t rank) {
    size_t plies = 0;
    while ((rank -= count->games_of_length[plies]) >= 0) plies++;
    return (double)plies;
}

static void sum_up(Count *count) {
    Census *census = count->census;
    unsigned char digest[DIGEST_SIZE];
    crypto_generichash_final(&count->digest, digest, sizeof digest);
    sodium_bin2hex(census->digest, sizeof census->digest, digest, sizeof digest);
    if (!count->line_hashes) return;

    census->duplicates = count_repeats(count->line_hashes, (size_t)census->games);
    int64_t all_plies = 0;
    for (int64_t plies = 0; plies <= census->longest_plies; plies++)
        all_plies += plies * count->games_of_length[plies];
    census->mean_plies = (double)all_plies / (double)census->games;
    census->median_plies =
        (length_at(count, (census->games - 1) / 2) + length_at(count, census->games / 2)) / 2;
}

bool census_take(Db *db, int64_t run_id, Census *census, Error *err) {
    *census = (Census){0};
    Count count = {.census = census};
    REQUIRE(sodium_init() >= 0);
    crypto_generichash_init(&count.digest, NULL, 0, DIGEST_SIZE);
    bool counted = count_games(db, run_id, &count, err);
    if (counted) sum_up(&count);
    free(count.line_hashes);
    free(count.games_of_length);
    return counted;
}
