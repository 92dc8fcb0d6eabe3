#include "kinds/simulation/course_rows.h"

#include "base/memory.h"
#include "kinds/simulation/course.h"
#include "store/copy_writer.h"
#include "store/db.h"

#define COPY_COURSES                                                                               \
    "COPY arbiter_data.simulation_games (run_id, game_number, cell, half_points, decisions, "      \
    "deviations, places, exit_score, final_score, broken_ply, broken_rule, exit_ply, exit_by, "    \
    "exit_variation, exit_move, deviation_ply, deviation_variation, deviation_move, "              \
    "deviation_position, left_book, structure, transposes_to) FROM STDIN (FORMAT binary)"

enum { COLUMN_COUNT = 22, EXIT_COLUMNS = 4, DEVIATION_COLUMNS = 7 };

static const char *const EXIT_NAMES[] = {
    [EXIT_BY_OPPONENT] = "opponent", [EXIT_BY_LEARNER] = "learner", [EXIT_BY_TREE] = "tree"};

static void add_nulls(Buffer *out, int count) {
    for (int i = 0; i < count; i++) copy_text(out, NULL);
}

/* Adds the first `ply_count` of the moves, and returns the rest. */
static const char *add_variation(Buffer *out, const char *moves, int ply_count) {
    const char *end = moves, *rest = moves;
    for (int ply = 0; ply < ply_count; ply++) {
        end = strchrnul(rest, ' ');
        rest = *end ? end + 1 : end;
    }
    copy_bytes(out, moves, (size_t)(end - moves));
    return rest;
}

/* Two columns: the moves before that ply, and its own. */
static void add_departure(Buffer *out, const char *moves, int ply) {
    const char *move = add_variation(out, moves, ply - 1);
    copy_bytes(out, move, strcspn(move, " "));
}

static void add_exit(Buffer *out, const Course *course, const GameRow *row) {
    if (course->exit == EXIT_NONE) {
        add_nulls(out, EXIT_COLUMNS);
        return;
    }
    copy_number(out, COPY_INTEGER, course->exit_ply);
    copy_text(out, EXIT_NAMES[course->exit]);
    if (course->exit == EXIT_BY_TREE) {
        add_variation(out, row->moves, course->exit_ply);
        add_nulls(out, 1);
    } else {
        add_departure(out, row->moves, course->exit_ply);
    }
}

static void add_deviation(Buffer *out, const Rules *rules, const Deviation *first,
                          const GameRow *row) {
    if (!first->ply) {
        add_nulls(out, DEVIATION_COLUMNS);
        return;
    }
    copy_number(out, COPY_INTEGER, first->ply);
    add_departure(out, row->moves, first->ply);
    char position[POSITION_TEXT_SIZE];
    copy_bytes(out, position, rules->format_position(&first->position, position));
    copy_number(out, COPY_BOOLEAN, first->left_book);
    copy_text(out, rules->structure ? rules->structure(&first->position) : NULL);
    copy_text(out, first->transposes_to);
}

static void add_score(Buffer *out, int32_t score) {
    copy_number(out, COPY_INTEGER, score == COURSE_NO_SCORE ? COPY_NULL : score);
}

static void add_course(Buffer *out, int64_t run_id, const Job *job, const Course *course,
                       const GameRow *row) {
    const Simulation *simulation = simulation_of(job);
    Color learner = simulation->cells[row->item.cell - 1].learner_color;
    copy_row(out, COLUMN_COUNT);
    copy_number(out, COPY_INTEGER, run_id);
    copy_number(out, COPY_INTEGER, row->item.game_number);
    copy_number(out, COPY_INTEGER, row->item.cell);
    copy_number(out, COPY_SMALLINT,
                outcome_is_over(row->outcome) ? result_half_points(row->outcome.result, learner)
                                              : COPY_NULL);
    copy_number(out, COPY_INTEGER, course->decisions);
    copy_number(out, COPY_INTEGER, course->deviations);
    copy_array(out, COPY_INTEGER, course->places, (size_t)course->place_count);
    add_score(out, course->exit_score);
    add_score(out, course->final_score);
    copy_number(out, COPY_INTEGER, course->broken_rule ? course->broken_ply : COPY_NULL);
    copy_text(out, course->broken_rule);
    add_exit(out, course, row);
    add_deviation(out, job->rules, &course->first, row);
}

bool course_rows_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                        Error *err) {
    Course *course = memory_resize(NULL, 1, sizeof *course);
    Buffer data = {0};
    copy_begin(&data);
    for (const GameRow *row = rows; row < rows + count; row++) {
        course_trace(course, job, row);
        add_course(&data, run_id, job, course, row);
    }
    bool inserted = copy_send(db, COPY_COURSES, &data, err);
    free(course);
    return inserted;
}
