#include "engine/chess/coordinates.h"
#include "engine/word.h"
#include "tests/scripted/script.h"

#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Rules *rules;
    Buffer line; /* The last `position` command; only what the next adds to it is played. */
    Position position;
    int ply_count;
    int game;
    int move; /* Its own, in this game. */
} State;

static const char *misbehave_if(const State *state, bool now) {
    return now && script_number("game", state->game) == state->game ? script_misbehave() : NULL;
}

static void introduce(void) {
    printf("A banner, as engines have\nid name %s\nid author nobody\n",
           script_text("name", "Scripted 1.0"));
    puts("option name Threads type spin default 1 min 1 max 8\n"
         "option name Hash type spin default 16 min 1 max 1024\n"
         "option name Ponder type check default false\n"
         "option name Style type combo default Solid var Solid var Very Risky\n"
         "option name Log File type string default <empty>\n"
         "option name Clear Hash type button");
    if (!script_text("no-chess960", NULL))
        puts("option name UCI_Chess960 type check default false");
    puts("uciok");
}

static void set_position(State *state, const char *command) {
    const char *rest = command;
    if (state->line.length && strncmp(command, state->line.data, state->line.length) == 0) {
        rest += state->line.length;
    } else {
        bool has_fen = word_is(word_take(&rest), "fen");
        Word fen = word_take_until(&rest, "moves");
        Error err;
        state->rules->start(&state->position);
        REQUIRE(!has_fen ||
                state->rules->parse_position(fen.text, fen.length, &state->position, &err));
        state->ply_count = 0;
    }
    for (Word word = word_take(&rest); word.length; word = word_take(&rest)) {
        if (word_is(word, "moves")) continue;
        Move move = 0;
        REQUIRE(
            chess_parse_coordinates(board_view(&state->position), word.text, word.length, &move));
        state->rules->play(&state->position, move);
        state->ply_count++;
    }
    state->line.length = 0;
    buffer_add_text(&state->line, command);
}

/* The item at `*index` of a list with commas; or the last, and `*index` is left above 0. */
static Word list_item(const char *list, int *index) {
    for (const char *comma = NULL; *index > 0 && (comma = strchr(list, ',')); --*index)
        list = comma + 1;
    return (Word){list, strcspn(list, ",")};
}

static void report_score(const State *state) {
    Word score = list_item(script_text("scores", "0"), &(int){state->move - 1});
    if (word_is(score, "none")) return;
    bool is_mate = *score.text == 'm';
    printf("info depth 3 seldepth 5 score %s %.*s nodes 100\n", is_mate ? "mate" : "cp",
           (int)score.length - is_mate, score.text + is_mate);
}

static void go(State *state) {
    state->move++;
    long at = script_number("at", 1);
    const char *instead = misbehave_if(state, at == 0 || at == state->move);
    report_score(state);

    int beyond = state->ply_count;
    Word move = list_item(script_text("moves", ""), &beyond);
    char text[MOVE_TEXT_SIZE];
    if (instead) {
        move = (Word){instead, strlen(instead)};
    } else if (beyond || !move.length) {
        Move moves[MOVES_MAX];
        int count = state->rules->legal_moves(&state->position, moves);
        REQUIRE(count > 0);
        int age = script_text("forgetful", NULL) ? board_view(&state->position)->move_number
                                                 : state->ply_count;
        Rng rng = {state->rules->key(&state->position) + (uint64_t)age};
        Move chosen = moves[rng_below(&rng, (uint32_t)count)];
        move = (Word){text, chess_format_coordinates(board_view(&state->position), chosen, text)};
    }
    printf("bestmove %.*s\n", (int)move.length, move.text);
    fflush(stdout);
    misbehave_if(state, strcmp(script_text("at", ""), "moved") == 0);
}

/* Returns whether to go on. */
static bool obey(State *state, const char *line) {
    const char *rest = line;
    Word command = word_take(&rest);
    Error err;
    if (word_is(command, "ucinewgame")) {
        state->game++;
        state->move = 0;
        state->line.length = 0;
    }
    misbehave_if(state, command.length && word_is(command, script_text("at", "")));
    if (word_is(command, "uci")) introduce();
    if (word_is(command, "isready")) puts("readyok");
    if (word_is(command, "position")) set_position(state, rest);
    if (word_is(command, "go")) go(state);
    if (strcmp(line, "setoption name UCI_Chess960 value true") == 0)
        state->rules = rules_find("chess960", &err);
    fflush(stdout);
    return !word_is(command, "quit");
}

int main(int argc, char **argv) {
    (void)argc;
    script_load(argv + 1);
    script_note_pid(getpid());
    Error err;
    State state = {.rules = rules_find("chess", &err)};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        line[strcspn(line, "\n")] = '\0';
        script_append("heard", line);
        if (!obey(&state, line)) break;
    }
    free(line);
    buffer_free(&state.line);
    return 0;
}
