#include "analytics/json_figure.h"
#include "analytics/json_member.h"
#include "base/memory.h"
#include "base/table.h"
#include "cli/commands.h"
#include "engine/players/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum {
    SEED = 1,
    /* A bot plays whole games until it has done this much work. A node counts 1 and a move counts
     * WORK_FOR_MOVE, so the games are the same on every machine. */
    WORK_FOR_BOT = 2000000,
    WORK_FOR_MOVE = 4,
    PERFT_DEPTH_MAX = 13,
};

static const double PERFT_SECONDS_MIN = 0.1;

typedef struct {
    int64_t games, moves, nodes;
} Tally;

/* Processor time, which other programs disturb less than they do the wall clock. */
static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static json_t *measure_perft(const Rules *rules) {
    Position start;
    rules->start(&start);
    for (int depth = 1;; depth++) {
        double started = cpu_seconds();
        uint64_t leaves = rules->perft(&start, depth);
        double seconds = cpu_seconds() - started;
        if (seconds >= PERFT_SECONDS_MIN || depth == PERFT_DEPTH_MAX)
            return json_pack("{si sI so}", "depth", depth, "leaves", (json_int_t)leaves,
                             "leaves_per_s", json_figure((double)leaves / seconds));
    }
}

/* Under a limit of nodes their number decides the move, so it is part of a bot's play. */
static uint64_t sign(uint64_t signature, const Choice *choice) {
    signature = rng_mix(signature + choice->move + ((uint64_t)choice->thought.nodes << 16));
    return signature + (uint32_t)choice->thought.score;
}

static void play_game(Game *game, Player *const players[COLOR_COUNT], Rng *rng, Tally *tally,
                      uint64_t *signature) {
    Pulse pulse = {0};
    Error err;
    const Limits limits = {0};
    const Clock clocks[COLOR_COUNT] = {{0}};
    const Turn turn = {game, &limits, clocks, rng, &pulse};
    for (int color = 0; color < COLOR_COUNT; color++)
        REQUIRE(players[color]->begin(players[color], game, &pulse, &err) == PLAYER_OK);
    while (!outcome_is_over(game->outcome)) {
        Player *player = players[game->rules->mover(&game->position)];
        Choice choice = {0};
        REQUIRE(player->choose(player, &turn, &choice, &err) == PLAYER_OK);
        *signature = sign(*signature, &choice);
        tally->nodes += choice.thought.nodes;
        game_play(game, choice.move);
    }
    tally->moves += game->ply_count;
    tally->games++;
}

static json_t *measure_bot(const Rules *rules, const Bot *bot, uint64_t *signature) {
    Game *game = memory_new(1, sizeof *game);
    Player *const players[COLOR_COUNT] = {bot->open(), bot->open()};
    Tally tally = {0};
    double started = cpu_seconds();
    while (tally.nodes + WORK_FOR_MOVE * tally.moves < WORK_FOR_BOT) {
        Rng rng = rng_stream(SEED, RNG_PLAY, (uint64_t)tally.games);
        Position start;
        rules->draw_start(&start, &rng);
        game_begin(game, rules, &start);
        play_game(game, players, &rng, &tally, signature);
    }
    double seconds = cpu_seconds() - started;
    for (int color = 0; color < COLOR_COUNT; color++) players[color]->close(players[color]);
    free(game);
    return json_pack("{ss sI sI sI so so}", "bot", bot->name, "games", (json_int_t)tally.games,
                     "moves", (json_int_t)tally.moves, "nodes", (json_int_t)tally.nodes,
                     "games_per_s", json_figure((double)tally.games / seconds), "us_per_move",
                     json_ratio(seconds * 1e6, tally.moves));
}

static json_t *measure_game(const Rules *rules) {
    json_t *perft = measure_perft(rules);
    json_t *bots = json_array();
    uint64_t signature = 0;
    for (const Bot *bot = rules->bots; bot->name; bot++)
        json_array_append_new(bots, measure_bot(rules, bot, &signature));
    return json_pack("{ss so so si so}", "game", rules->name, "perft", perft, "bots", bots,
                     "bots_version", rules->bots_version, "signature",
                     json_sprintf("%016" PRIx64, signature));
}

static void add_bots(Buffer *out, const json_t *bots) {
    static const char *const FIGURES[] = {"games", "games/s", "us/move", "nodes/move"};
    Table *table = table_new();
    table_add_column(table, "bot", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(FIGURES); i++) table_add_column(table, FIGURES[i], ALIGN_RIGHT);
    for (size_t i = 0; i < json_array_size(bots); i++) {
        const json_t *bot = json_array_get(bots, i);
        table_add_cell(table, json_text_at(bot, "bot"));
        table_add_format(table, "%.0f", json_number_at(bot, "games"));
        table_add_format(table, "%.1f", json_number_at(bot, "games_per_s"));
        table_add_format(table, "%.2f", json_number_at(bot, "us_per_move"));
        table_add_format(table, "%.0f",
                         json_number_at(bot, "nodes") / json_number_at(bot, "moves"));
    }
    table_write(table, out);
    table_free(table);
}

static void add_game(Buffer *out, const json_t *game) {
    const json_t *perft = json_object_get(game, "perft");
    buffer_add_format(out, "%s: perft %.0f at %.0f million leaves/s\n", json_text_at(game, "game"),
                      json_number_at(perft, "depth"), json_number_at(perft, "leaves_per_s") / 1e6);
    add_bots(out, json_object_get(game, "bots"));
    buffer_add_format(out, "signature %s (bots version %.0f)\n", json_text_at(game, "signature"),
                      json_number_at(game, "bots_version"));
}

static bool run(const Arguments *arguments, Error *err) {
    const char *name = arguments_operand(arguments, 0);
    const Rules *only = name ? rules_find(name, err) : NULL;
    if (name && !only) return false;
    json_t *games = json_array();
    for (size_t i = 0; RULES[i]; i++)
        if (!only || RULES[i] == only) json_array_append_new(games, measure_game(RULES[i]));
    json_t *document = json_pack("{so}", "games", games);

    Buffer text = {0};
    if (arguments_has(arguments, "json")) {
        json_add_document(&text, document);
    } else {
        for (size_t i = 0; i < json_array_size(games); i++) {
            if (i) buffer_add_char(&text, '\n');
            add_game(&text, json_array_get(games, i));
        }
    }
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    json_decref(document);
    return true;
}

const Command COMMAND_BENCH = {
    .name = "bench",
    .operands = "[GAME]",
    .operands_max = 1,
    .summary = "Measure the speed of the rules and the bots",
    .details = "Each bot plays the same seeded games against itself, on one core, and processor "
               "time is\nmeasured. The signature is a hash of that play: it is the same on every "
               "machine.",
    .example = "arbiter bench\n"
               "arbiter bench chess --json",
    .options = (const Option[]){OPTION_JSON, {0}},
    .run = run,
};
