#include "dashboards/terminal/review/alternatives.h"

#define SEPARATORS ", "

static int add_once(Move moves[MOVES_MAX], int count, Move move) {
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return count;
    moves[count] = move;
    return count + 1;
}

bool alternatives_read(const Lines *lines, const char *answer, Buffer *moves, Error *err) {
    const Game *game = &lines_sheet(lines)->game;
    Move chosen[MOVES_MAX];
    int count = 0;
    moves->length = 0;
    answer += strspn(answer, SEPARATORS);
    if (strncmp(answer, "all", 3) == 0 && !answer[3 + strspn(answer + 3, SEPARATORS)]) return true;
    if (*answer && lines->ply < game->ply_count) chosen[count++] = game->moves[lines->ply];
    for (; *answer; answer += strspn(answer, SEPARATORS)) {
        size_t length = strcspn(answer, SEPARATORS);
        Move move = 0;
        if (!game->rules->parse_move(&lines->position, answer, length, &move, err)) return false;
        count = add_once(chosen, count, move);
        answer += length;
    }
    for (int i = 0; i < count; i++) {
        char text[MOVE_TEXT_SIZE];
        game->rules->format_move(&lines->position, chosen[i], text);
        buffer_add_format(moves, "%s%s", i ? "," : "", text);
    }
    return true;
}

int alternatives_locate(const Lines *lines, Buffer *branch) {
    int shared = lines_shared_plies(lines);
    for (int ply = shared; ply < lines->ply; ply++)
        buffer_add_format(branch, "%s%s", ply > shared ? " " : "", lines_sheet(lines)->texts[ply]);
    return lines->ply < shared ? lines->ply : shared;
}
