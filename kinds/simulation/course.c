#include "kinds/simulation/course.h"

/* Keeps an engine's largest scores apart from mates. */
enum { POINTS_MAX = 30000, MATE_MOVES_MAX = 1000 };

typedef struct {
    const Rules *rules;
    const Simulation *simulation;
    const Cell *cell;
    Color learner;
    const Tree *own_book;
    const Tree *book; /* Another tree, once a transposition has been accepted. */
    Position position;
    Place place; /* Of `position` in `book`. */
    bool has_responses;
    Course *course;
} Trace;

const Tree *course_book(const Simulation *simulation, const Cell *cell) {
    const Tree *tree = simulation->forest.trees[cell->tree].tree;
    return cell->mode == MODE_SPECIFIC_DEFENSE ? tree_facts(tree)->defenses[cell->defense].lines
                                               : tree;
}

static const char *fault_of_book_move(const Trace *trace, Move move, MoveSource source) {
    const TreeMove *known = tree_find_move(trace->book, trace->place, move);
    if (!known || known->weight <= 0) return "a book move that is no response";
    if (source == SOURCE_DEFENSE && trace->cell->mode != MODE_SPECIFIC_DEFENSE)
        return "a defense move without a defense";
    return NULL;
}

static const char *fault_of_learner(const Trace *trace, MoveSource source) {
    if (source == SOURCE_RANDOM && trace->has_responses)
        return trace->simulation->off_book > 0 ? NULL : "a random move though off_book is 0";
    if (source_is_book(source)) return NULL;
    if (trace->has_responses) return "the learner ignored the book";
    return source == SOURCE_PLAYER ? NULL : "the wrong player moved past the book";
}

static const char *fault_of_opponent(const Trace *trace, MoveSource source) {
    const Cell *cell = trace->cell;
    if (source_is_book(source))
        return cell->mode == MODE_HYBRID && cell->probability >= 1 ? "a book move though p is 1"
                                                                   : NULL;
    if (trace->has_responses) {
        if (source != SOURCE_DEVIATION || cell->mode != MODE_HYBRID)
            return "the opponent ignored the book";
        return cell->probability > 0 ? NULL : "a deviation though p is 0";
    }
    if (source == SOURCE_DEVIATION) return "a deviation past the book";
    MoveSource due = cell->mode == MODE_NEVER_DEVIATE ? SOURCE_FALLBACK : SOURCE_PLAYER;
    return source == due ? NULL : "the wrong player moved past the book";
}

/* What is wrong with the move that is about to be played; or NULL. */
static const char *find_fault(const Trace *trace, Color mover, Move move, MoveSource source) {
    const char *fault = source_is_book(source) ? fault_of_book_move(trace, move, source) : NULL;
    if (fault) return fault;
    if (trace->has_responses && rules_is_forced(trace->rules, &trace->position))
        return source_is_book(source) ? NULL : "a forced move that is not the book's";
    return mover == trace->learner ? fault_of_learner(trace, source)
                                   : fault_of_opponent(trace, source);
}

static void note_first_deviation(Trace *trace, int ply) {
    uint64_t key = trace->rules->key(&trace->position);
    const Simulation *simulation = trace->simulation;
    int found = drill_find_transposition(simulation_trees(simulation),
                                         simulation->trees[trace->cell->tree], key);
    const JobTree *other = found < 0 ? NULL : &simulation->forest.trees[found];
    bool left_book = tree_find(trace->book, key) == PLACE_NONE;
    trace->course->first = (Deviation){ply, trace->position, left_book, other ? other->id : NULL};
    if (left_book && other && simulation->accepts_transpositions) trace->book = other->tree;
}

/* Looks the position up, after `ply_count` plies of which the last was `last_mover`'s. */
static void arrive(Trace *trace, int ply_count, Color last_mover) {
    Course *course = trace->course;
    trace->place = tree_find(trace->book, trace->rules->key(&trace->position));
    bool is_known = trace->place != PLACE_NONE;
    trace->has_responses = is_known && tree_has_responses(trace->book, trace->place);
    if (is_known && trace->book == trace->own_book)
        course->places[course->place_count++] = trace->place;
    if (trace->has_responses || course->exit != EXIT_NONE) return;
    course->exit_ply = ply_count;
    course->exit = is_known || !ply_count         ? EXIT_BY_TREE
                   : last_mover == trace->learner ? EXIT_BY_LEARNER
                                                  : EXIT_BY_OPPONENT;
}

static void follow_ply(Trace *trace, int ply, Move move, MoveSource source) {
    Course *course = trace->course;
    Color mover = trace->rules->mover(&trace->position);
    if (!course->broken_rule) {
        course->broken_rule = find_fault(trace, mover, move, source);
        if (course->broken_rule) course->broken_ply = ply;
    }
    bool is_decision = mover != trace->learner && trace->has_responses &&
                       !rules_is_forced(trace->rules, &trace->position);
    course->decisions += is_decision;
    trace->rules->play(&trace->position, move);
    if (is_decision && source == SOURCE_DEVIATION && ++course->deviations == 1)
        note_first_deviation(trace, ply);
    arrive(trace, ply, mover);
}

static int32_t clamp_size(int32_t value, int32_t limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

static int32_t movers_score(const Thought *thought) {
    if (thought->score_kind == SCORE_POINTS) return clamp_size(thought->score, POINTS_MAX);
    int32_t moves = clamp_size(thought->score, MATE_MOVES_MAX);
    return (moves > 0 ? COURSE_MATE_SCORE : -COURSE_MATE_SCORE) - moves;
}

/* Of the position in which the trace stands, after `ply_count` plies. */
static int32_t learners_score(const Trace *trace, const GameRow *row, int ply_count) {
    /* Only beside an analyst's scores, or a mean would be of the finished games alone. */
    if (trace->rules->count_discs && trace->simulation->analyst != SEAT_EMPTY &&
        ply_count == row->ply_count && row->outcome.termination == TERMINATION_NO_MOVES)
        return rules_final_score(trace->rules, &trace->position, trace->learner);
    for (int i = 0; i < row->analysis_count; i++) {
        const RowAnalysis *analysis = &row->analyses[i];
        if (analysis->ply != ply_count || analysis->thought.score_kind == SCORE_NONE) continue;
        int32_t score = movers_score(&analysis->thought);
        return trace->rules->mover(&trace->position) == trace->learner ? score : -score;
    }
    return COURSE_NO_SCORE;
}

void course_trace(Course *course, const Job *job, const GameRow *row) {
    const Simulation *simulation = simulation_of(job);
    REQUIRE(row->item.cell >= 1 && row->item.cell <= simulation->cell_count);
    const Cell *cell = &simulation->cells[row->item.cell - 1];
    Trace trace = {.rules = job->rules,
                   .simulation = simulation,
                   .cell = cell,
                   .learner = cell->learner_color,
                   .course = course};
    trace.book = trace.own_book = course_book(simulation, cell);
    memset(course, 0, offsetof(Course, places));
    course->exit_score = COURSE_NO_SCORE;
    Error err;
    REQUIRE(job->rules->parse_position(row->start_position, strlen(row->start_position),
                                       &trace.position, &err));
    arrive(&trace, 0, trace.learner);
    for (int played = 0;; played++) {
        if (course->exit != EXIT_NONE && course->exit_ply == played)
            course->exit_score = learners_score(&trace, row, played);
        if (played == row->ply_count) break;
        follow_ply(&trace, played + 1, row->played[played],
                   row->sources ? (MoveSource)row->sources[played] : SOURCE_PLAYER);
    }
    course->final_score = learners_score(&trace, row, row->ply_count);
}
