#include "dashboards/terminal/review/analysis.h"

#include "base/log.h"
#include "base/memory.h"
#include "dashboards/terminal/review/words.h"
#include "engine/letters.h"

void analysis_open(ReviewAnalysis *analysis, const Rules *rules) {
    *analysis = (ReviewAnalysis){.adviser = mind_default_adviser(rules),
                                 .bot = mind_new(),
                                 .solver = mind_new(),
                                 .game = memory_new(1, sizeof(Game))};
}

void analysis_close(ReviewAnalysis *analysis) {
    mind_free(analysis->solver);
    mind_free(analysis->bot);
    free(analysis->game);
}

void analysis_restart(ReviewAnalysis *analysis, const Lines *lines) {
    const EndingSolver *solver = lines_rules(lines)->solver;
    mind_forget(analysis->bot);
    mind_forget(analysis->solver);
    analysis->wish = WISH_NONE;
    analysis->is_solved = analysis->has_hint = false;
    analysis->is_solving = solver && solver->distance(&lines->position) <= SOLVED_FROM_DISTANCE &&
                           lines_copy_game(lines, analysis->game);
    if (analysis->is_solving) mind_solve(analysis->solver, analysis->game);
}

bool analysis_ask(ReviewAnalysis *analysis, const Lines *lines, Wish wish) {
    if (!lines_copy_game(lines, analysis->game)) return false;
    bool is_coming = analysis->wish != WISH_NONE || analysis->has_hint || analysis->is_solving ||
                     analysis->is_solved;
    analysis->wish = wish;
    /* Seeded by the position, so that its hint is the same each time. */
    if (!is_coming)
        mind_choose(analysis->bot, analysis->game, &analysis->adviser,
                    rng_stream(lines_rules(lines)->key(&lines->position), RNG_PLAY, 0));
    return true;
}

static bool take_answer(ReviewAnalysis *analysis, Mind *mind, MindAnswer *answer) {
    if (!mind_take_answer(mind, answer)) return false;
    analysis->is_solving = false;
    if (mind_has_move(answer)) return true;
    analysis->wish = WISH_NONE;
    log_warning("%s", answer->has_failed ? answer->error.text : "the adviser resigns");
    return false;
}

Wish analysis_collect(ReviewAnalysis *analysis) {
    MindAnswer answer;
    if (take_answer(analysis, analysis->solver, &answer)) {
        analysis->is_solved = true;
        analysis->ending = answer.ending;
        analysis->best =
            (Choice){.move = answer.ending.move,
                     .thought = {.score_kind = SCORE_POINTS, .score = answer.ending.score * 100}};
    } else if (take_answer(analysis, analysis->bot, &answer)) {
        analysis->has_hint = true;
        analysis->best = answer.choice;
    }
    Wish granted = analysis->has_hint || analysis->is_solved ? analysis->wish : WISH_NONE;
    if (granted != WISH_NONE) {
        analysis->has_hint = true;
        analysis->wish = WISH_NONE;
    }
    return granted;
}

void analysis_add_ending(Buffer *out, const ReviewAnalysis *analysis, const Lines *lines) {
    Color mover = lines_rules(lines)->mover(&lines->position);
    int score = analysis->ending.score;
    if (analysis->is_solving)
        buffer_add_text(out, "Solving");
    else if (analysis->is_solved && score == 0)
        buffer_add_text(out, "Solved: a draw");
    else if (analysis->is_solved)
        buffer_add_format(out, "Solved: %s wins by %d",
                          letters_of_side(score > 0 ? mover : color_other(mover)), abs(score));
}

void analysis_add_hint(Buffer *out, const ReviewAnalysis *analysis, const Lines *lines) {
    const Rules *rules = lines_rules(lines);
    if (analysis->wish != WISH_NONE) {
        buffer_add_format(out, "%s is thinking", analysis->adviser.bot->name);
    } else if (analysis->has_hint) {
        char text[MOVE_TEXT_SIZE];
        rules->format_move(&lines->position, analysis->best.move, text);
        buffer_add_format(out, "Hint: %s", text);
        review_add_thought(out, rules, rules->mover(&lines->position), analysis->best.thought);
    }
}
