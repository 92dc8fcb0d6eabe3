#include "dashboards/terminal/play/sitting.h"

#include "base/memory.h"

const char *const DRILL_TERM_NAMES[DRILL_TERM_COUNT] = {"tree", "mode", "defense", "probability"};

enum { STREAM_COLOR, STREAM_START };

static void terms_clear(Terms *terms) {
    for (int i = 0; i < DRILL_TERM_COUNT; i++) free(terms->drill[i]);
    player_spec_clear(&terms->opponent);
    free(terms->name);
    *terms = (Terms){0};
}

void sitting_clear(Sitting *sitting) {
    free(sitting->sheet);
    coach_free(sitting->coach);
    terms_clear(&sitting->terms);
    *sitting = (Sitting){0};
}

static void settle(Sitting *sitting) {
    const Rules *rules = sitting->terms.rules;
    Move pass = 0;
    if (!sitting_is_over(sitting) && rules->must_pass &&
        rules->must_pass(&sitting->sheet->game.position, &pass))
        scoresheet_play(sitting->sheet, pass, (ScoresheetNote){0});
    if (sitting->coach) coach_follow(sitting->coach, sitting->sheet);
}

static Coach *open_coach(const Terms *terms, uint64_t seed, Error *err) {
    return coach_open(&(CoachRequest){.rules = terms->rules,
                                      .tree = terms->drill[DRILL_TREE],
                                      .mode = terms->drill[DRILL_MODE],
                                      .defense = terms->drill[DRILL_DEFENSE],
                                      .probability = terms->drill[DRILL_PROBABILITY],
                                      .learner = terms->has_color ? &terms->color : NULL,
                                      .seed = seed},
                      err);
}

static Scoresheet *set_up(const Terms *terms, uint64_t seed) {
    Position start = terms->start;
    Rng rng = rng_stream(seed, RNG_OPENING, STREAM_START);
    if (!terms->has_start) terms->rules->draw_start(&start, &rng);
    return scoresheet_new(terms->rules, &start);
}

static Color choose_color(const Terms *terms, uint64_t seed) {
    Rng rng = rng_stream(seed, RNG_OPENING, STREAM_COLOR);
    return terms->has_color ? terms->color : (Color)rng_below(&rng, COLOR_COUNT);
}

bool sitting_begin(Sitting *sitting, uint64_t seed, Error *err) {
    const Terms terms = sitting->terms;
    Coach *coach = terms.drill[DRILL_TREE] ? open_coach(&terms, seed, err) : NULL;
    if (terms.drill[DRILL_TREE] && !coach) return false;
    const Sitting old = *sitting;
    *sitting = (Sitting){.terms = terms,
                         .id = rng_unpredictable() >> 1,
                         .seed = seed,
                         .color = coach ? coach_learner(coach) : choose_color(&terms, seed),
                         .coach = coach,
                         .sheet = coach ? coach_set_up(coach) : set_up(&terms, seed)};
    sitting->set_up_plies = sitting->sheet->game.ply_count;
    settle(sitting);
    coach_free(old.coach);
    free(old.sheet);
    return true;
}

const char *sitting_name(const Sitting *sitting, Color color) {
    return color == sitting->color ? sitting->terms.name : sitting->terms.opponent.name;
}

void sitting_play(Sitting *sitting, Move move, ScoresheetNote note) {
    scoresheet_play(sitting->sheet, move, note);
    settle(sitting);
}

void sitting_resign(Sitting *sitting, Color color) {
    scoresheet_end(sitting->sheet,
                   (Outcome){result_won_by(color_other(color)), TERMINATION_RESIGNATION});
    settle(sitting);
}

LastDecision sitting_last_decision(const Sitting *sitting) {
    const Game *game = &sitting->sheet->game;
    const Rules *rules = game->rules;
    LastDecision last = {.ply = -1};
    Position position = scoresheet_position(sitting->sheet, sitting->set_up_plies);
    for (int ply = sitting->set_up_plies; ply < game->ply_count; ply++) {
        Color mover = rules->mover(&position);
        if (rules->must_pass && rules->must_pass(&position, &(Move){0}))
            last.passes += sitting_is_person(sitting, mover);
        else if (sitting_is_person(sitting, mover))
            last = (LastDecision){.ply = ply};
        rules->play(&position, game->moves[ply]);
    }
    return last;
}

bool sitting_undo(Sitting *sitting) {
    int ply = sitting_last_decision(sitting).ply;
    if (ply < 0) return false;
    scoresheet_copy_plies(sitting->sheet, sitting->sheet, ply);
    sitting->undos++;
    settle(sitting);
    return true;
}

Rng sitting_stream(const Sitting *sitting) {
    return rng_stream(sitting->seed, RNG_PLAY, (uint64_t)sitting->sheet->game.ply_count);
}
