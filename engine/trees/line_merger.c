#include "engine/trees/line_merger.h"

#include "base/text.h"

enum { QUOTE_MAX = 40 };

LinePoint line_merger_begin(LineMerger *merger, const Position *start) {
    merger->start = *start;
    return (LinePoint){.position = *start, .place = PLACE_NONE};
}

static void report_illegal(const LineMerger *merger, int ply_count, const char *text, size_t length,
                           int64_t line_number, const char *cause) {
    Buffer variation = {0};
    Position position = merger->start;
    for (int ply = 0; ply < ply_count; ply++) {
        char *out = buffer_reserve(&variation, MOVE_TEXT_SIZE);
        variation.length += merger->rules->replay(&position, merger->moves[ply], out);
        buffer_add_char(&variation, ' ');
    }
    buffer_add(&variation, text, text_valid_length(text, length < QUOTE_MAX ? length : QUOTE_MAX));
    findings_add(merger->findings, FINDING_ILLEGAL_MOVE, (long)line_number, buffer_text(&variation),
                 "%s", cause);
    buffer_free(&variation);
}

bool line_merger_play(LineMerger *merger, LinePoint *point, const char *text, size_t length,
                      int64_t line_number, Error *err) {
    return line_merger_play_weighed(merger, point, text, length, (NewMove){.weight = 1},
                                    line_number, err);
}

static bool add_move(LineMerger *merger, LinePoint *point, const NewMove *move, Error *err) {
    if (point->ply_count == TREE_PLIES_MAX)
        return error_input(err, "a line is longer than %d plies; cut it short", TREE_PLIES_MAX);
    if (point->place == PLACE_NONE)
        point->place = tree_builder_add_root(merger->builder, &point->position);
    merger->moves[point->ply_count++] = move->move;
    merger->rules->play(&point->position, move->move);
    return tree_builder_add_move(merger->builder, point->place, move, &point->position,
                                 &point->place, err);
}

bool line_merger_play_weighed(LineMerger *merger, LinePoint *point, const char *text, size_t length,
                              NewMove move, int64_t line_number, Error *err) {
    if (point->broken) return true;
    NewMove pass = {.weight = 1};
    if (rules_pass_is_left_out(merger->rules, &point->position, text, length, &pass.move) &&
        !add_move(merger, point, &pass, err))
        return false;
    Error cause;
    if (merger->rules->parse_move(&point->position, text, length, &move.move, &cause))
        return add_move(merger, point, &move, err);
    report_illegal(merger, point->ply_count, text, length, line_number, cause.text);
    point->broken = true;
    return true;
}

void line_merger_end(LineMerger *merger, const LinePoint *point, const char *name,
                     const char *eco) {
    if (point->broken || !point->ply_count) return;
    tree_builder_label(merger->builder, point->place, name, eco);
    const LineWatcher *watcher = tree_builder_watcher(merger->builder);
    if (watcher) watcher->hear(watcher->context, &merger->start, merger->moves, point->ply_count);
}

void line_merger_comment(LineMerger *merger, const LinePoint *before, const LinePoint *after,
                         const char *commentary) {
    if (after->broken) return;
    const NewMove move = {.move = merger->moves[before->ply_count], .commentary = commentary};
    Place from = tree_builder_find(merger->builder, merger->rules->key(&before->position));
    Place to = PLACE_NONE;
    Error unused; /* The move is there already, so no limit is in the way. */
    tree_builder_add_move(merger->builder, from, &move, &after->position, &to, &unused);
}
