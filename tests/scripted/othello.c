/* An Othello engine for tests, which speaks GTP, or NBoard once it hears `nboard`. It plays the
 * first legal move from a1 on, and aborts if it is told an illegal one, or asked out of turn. Of
 * script.h it heeds do, at (a number or a command), once, delay, heard and pids; and also:
 *
 *   say=TEXT     Its whole answer on the move that `at` names, with _ for a space and | for a
 *                line break.
 *   refuse=WORD  GTP: it answers that command with `?`.
 *   clockless    GTP: it knows neither time_settings nor time_left. */
#include "engine/othello/othello.h"
#include "engine/othello/notation.h"
#include "engine/word.h"
#include "tests/scripted/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Position position;
    int move; /* Its own, in this game. */
    bool speaks_nboard;
} State;

static void play(State *state, Word word) {
    Move move = 0;
    Error err;
    REQUIRE(othello_parse_move(&state->position, word.text, word.length, &move, &err));
    OTHELLO_RULES.play(&state->position, move);
}

/* False if the script has answered instead. */
static bool think(State *state, char text[MOVE_TEXT_SIZE]) {
    long at = script_number("at", 1);
    state->move++;
    if (at == 0 || at == state->move) {
        script_misbehave();
        const char *answer = script_text("say", NULL);
        for (const char *c = answer; c && *c; c++) putchar(*c == '_' ? ' ' : *c == '|' ? '\n' : *c);
        if (answer) return puts("\n") < 0;
    }
    Move moves[MOVES_MAX];
    REQUIRE(OTHELLO_RULES.legal_moves(&state->position, moves) > 0);
    othello_format_move(&state->position, moves[0], text);
    return true;
}

static void take_turn(State *state, Word color) {
    Move pass = 0;
    if (OTHELLO_RULES.must_pass(&state->position, &pass))
        OTHELLO_RULES.play(&state->position, pass);
    REQUIRE(word_is(color, COLOR_NAMES[OTHELLO_RULES.mover(&state->position)]));
}

static void obey_gtp(State *state, Word command, const char *rest) {
    Word first = word_take(&rest);
    char text[MOVE_TEXT_SIZE] = "";
    if (word_is(command, script_text("refuse", "-"))) {
        puts("? not today\n");
        return;
    }
    if (word_is(command, "name")) stpcpy(text, "Scripted");
    if (word_is(command, "version")) stpcpy(text, "1.0");
    if (word_is(command, "known_command"))
        stpcpy(text, *first.text == 't' && !script_text("clockless", NULL) ? "true" : "false");
    if (word_is(command, "clear_board")) {
        OTHELLO_RULES.start(&state->position);
        state->move = 0;
    }
    if (word_is(command, "play")) {
        take_turn(state, first);
        play(state, word_take(&rest));
    }
    if (word_is(command, "genmove")) {
        take_turn(state, first);
        if (!think(state, text)) return;
        play(state, (Word){text, strlen(text)});
    }
    printf("= %s \n\n", text);
}

static void set_game(State *state, const char *ggf) {
    const char *board = strstr(ggf, "BO[8 ");
    REQUIRE(board);
    board += strlen("BO[8 ");
    Error err;
    REQUIRE(othello_parse_position(board, strcspn(board, "]"), &state->position, &err));
    for (const char *at = board; (at = strchr(at, '[')); at++) {
        REQUIRE(at[-1] == "WB"[OTHELLO_RULES.mover(&state->position)]);
        play(state, (Word){at + 1, 2});
    }
    state->move = 0;
}

static void obey_nboard(State *state, Word command, const char *rest) {
    Word first = word_take(&rest);
    char text[MOVE_TEXT_SIZE];
    if (word_is(first, "depth")) printf("pong 0\nset myname Scripted%s\n", rest);
    if (word_is(first, "game")) set_game(state, rest);
    if (word_is(command, "move")) play(state, first);
    if (word_is(command, "ping")) printf("pong %s\n", first.text);
    if (word_is(command, "go") && think(state, text))
        printf(
            "status Thinking\nsearch %.2s 1.00 0 3\nnodestats 100 0.0\n=== %.2s/1.25/0.0\nstatus\n",
            text, text);
}

int main(int argc, char **argv) {
    (void)argc;
    script_load(argv + 1);
    script_note_pid(getpid());
    puts("===== A banner, as engines have =====");
    State state = {0};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        line[strcspn(line, "\n")] = '\0';
        script_append("heard", line);
        const char *rest = line;
        Word command = word_take(&rest);
        if (word_is(command, "quit")) break;
        if (word_is(command, script_text("at", "-"))) script_misbehave();
        state.speaks_nboard |= word_is(command, "nboard");
        (state.speaks_nboard ? obey_nboard : obey_gtp)(&state, command, rest);
        fflush(stdout);
    }
    free(line);
    return 0;
}
