#include "dashboards/terminal/drill/coach.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "base/text.h"
#include "dashboards/terminal/drill/cards.h"
#include "dashboards/terminal/drill/lesson.h"
#include "jobs/shipped_trees.h"

struct Coach {
    Lesson lesson;
    Tree *shipped[SHIPPED_TREES_MAX]; /* Only where a deviation can lead to one. */
    int shipped_count;
    OfferAnswer answer;
    Scoresheet *sheet; /* A copy of the one last followed, to follow again after an answer. */
    DrillState state;
    const TreeMove *hint;
    unsigned page;
    char *title;
};

static const char *const ANSWER_NAMES[] = {"none", "switch", "stay", NULL};

static const Rules *rules_of(const Coach *coach) { return tree_facts(coach->lesson.tree)->rules; }

static void review(Coach *coach) {
    const DrillTerms *terms = &coach->lesson.terms;
    TreeList others = {(const Tree *const *)coach->shipped, coach->shipped_count};
    coach->state = drill_state_of(terms, others, coach->answer, coach->sheet);
    coach->hint = NULL;
    coach->page = 0;
    free(coach->title);
    const Tree *tree = terms->defense ? terms->tree : coach->state.now.book;
    coach->title = memory_format("%s, %s", tree_facts(tree)->name,
                                 terms->defense ? terms->defense->name : MODE_NAMES[terms->mode]);
}

static bool prepare(Coach *coach, Error *err) {
    const Rules *rules = rules_of(coach);
    for (int i = 0; coach->lesson.terms.mode == MODE_HYBRID && shipped_tree_id(rules, i); i++) {
        Findings findings = {0};
        coach->shipped[i] = tree_open(shipped_tree_id(rules, i), rules, &findings, err);
        findings_clear(&findings);
        if (!coach->shipped[i]) return false;
        coach->shipped_count++;
    }
    coach->sheet = coach_set_up(coach);
    review(coach);
    return true;
}

Coach *coach_open(const CoachRequest *request, Error *err) {
    Coach *coach = memory_new(1, sizeof *coach);
    if (lesson_open(&coach->lesson, request, err) && prepare(coach, err)) return coach;
    coach_free(coach);
    return NULL;
}

json_t *coach_save(const Coach *coach) {
    json_t *saved = lesson_save(&coach->lesson);
    json_object_set_new(saved, "answer", json_string(ANSWER_NAMES[coach->answer.choice]));
    json_object_set_new(saved, "answer_key", json_integer((json_int_t)coach->answer.key));
    return saved;
}

static bool restore_answer(Coach *coach, const json_t *saved, Error *err) {
    const char *name = json_text_or_null(saved, "answer");
    const json_t *key = json_object_get(saved, "answer_key");
    int choice = name ? text_index(name, ANSWER_NAMES) : -1;
    if (choice < 0 || !json_is_integer(key))
        return error_input(err, "the drill's answer to a transposition is damaged");
    coach->answer = (OfferAnswer){(AnswerChoice)choice, (uint64_t)json_integer_value(key)};
    return true;
}

Coach *coach_restore(const Rules *rules, const json_t *saved, Error *err) {
    Coach *coach = memory_new(1, sizeof *coach);
    if (lesson_restore(&coach->lesson, rules, saved, err) && restore_answer(coach, saved, err) &&
        prepare(coach, err))
        return coach;
    coach_free(coach);
    return NULL;
}

void coach_free(Coach *coach) {
    if (!coach) return;
    free(coach->title);
    free(coach->sheet);
    for (int i = 0; i < coach->shipped_count; i++) tree_free(coach->shipped[i]);
    lesson_clear(&coach->lesson);
    free(coach);
}

Color coach_learner(const Coach *coach) { return coach->lesson.terms.learner; }

Scoresheet *coach_set_up(const Coach *coach) {
    const Drill drill = drill_make(&coach->lesson.terms);
    Game *game = memory_new(1, sizeof *game);
    drill_set_up(&drill, game);
    Scoresheet *sheet = scoresheet_new(game->rules, &game->start);
    for (int i = 0; i < game->ply_count; i++)
        scoresheet_play(sheet, game->moves[i], (ScoresheetNote){.source = SOURCE_BOOK});
    free(game);
    return sheet;
}

const char *coach_title(const Coach *coach) { return coach->title; }

void coach_follow(Coach *coach, const Scoresheet *sheet) {
    /* Taking back the deviation takes back the answer, so the other can be tried. */
    if (coach->state.offered && sheet->game.ply_count < coach->state.offer_ply_count)
        coach->answer = (OfferAnswer){0};
    *coach->sheet = *sheet;
    review(coach);
}

Advice coach_advice(const Coach *coach) { return coach->state.advice; }

MoveSource coach_source_of(const Coach *coach, Move move) {
    const Station *now = &coach->state.now;
    const TreeMove *known = tree_find_move(now->book, now->place, move);
    if (!known || known->weight <= 0) return SOURCE_PLAYER;
    return drill_response_source(coach->lesson.terms.defense, now->place);
}

bool coach_hint(Coach *coach, Move *move) {
    const TreeMoves known = tree_moves(coach->state.now.book, coach->state.now.place);
    const TreeMove *best = NULL;
    for (int i = 0; i < known.count; i++)
        if (known.moves[i].weight > (best ? best->weight : 0)) best = &known.moves[i];
    if (!best) return false;
    coach->hint = best;
    coach->page = 0;
    *move = best->move;
    return true;
}

bool coach_is_asking(const Coach *coach) { return coach->state.is_asking; }

void coach_key(Coach *coach, int key) {
    if (key == CARDS_KEY_MORE) coach->page++;
    if (!coach_is_asking(coach) || (key != CARDS_KEY_SWITCH && key != CARDS_KEY_STAY)) return;
    coach->answer = (OfferAnswer){key == CARDS_KEY_SWITCH ? ANSWER_SWITCH : ANSWER_STAY,
                                  coach->state.offer_key};
    review(coach);
}

const KeyHelp *coach_keys(const Coach *coach) {
    static const KeyHelp KEYS[] = {
        {"y", "switch", "Go on in the tree that holds this position", CARDS_KEY_SWITCH},
        {"n", "stay", "Keep to your tree, and play on out of book", CARDS_KEY_STAY},
        {"m", NULL, "Show more of the coach's text", CARDS_KEY_MORE},
        {0},
    };
    return coach_is_asking(coach) ? KEYS : KEYS + 2;
}

int coach_draw(const Coach *coach, Area area) {
    return cards_draw(&(CardsView){&coach->lesson.terms, &coach->state, coach->hint, coach->page},
                      area);
}
