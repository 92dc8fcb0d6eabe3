#include "dashboards/terminal/drill/lesson.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/trees/tree_file.h"
#include "engine/trees/tree_pack.h"
#include "engine/trees/tree_words.h"
#include "jobs/shipped_trees.h"

#include <sodium.h>

enum { CHOICES_LENGTH_MAX = 1000 };

static const char MODE_PREFERENCE[] = "mode", DEFENSE_PREFERENCE[] = "defense";

static const Defense *find_defense(const Tree *tree, const char *id) {
    const TreeFacts *facts = tree_facts(tree);
    for (int i = 0; i < facts->defense_count; i++)
        if (strcmp(facts->defenses[i].id, id) == 0) return &facts->defenses[i];
    return NULL;
}

static bool open_tree(Lesson *lesson, const CoachRequest *request, Error *err) {
    if (strcmp(request->tree, "-") == 0)
        return error_input(err, "a drill needs standard input for its keys; name the tree's file");
    Findings findings = {0};
    lesson->tree = tree_open(request->tree, request->rules, &findings, err);
    bool is_sound = lesson->tree && tree_check_sound(request->tree, &findings, err);
    findings_clear(&findings);
    return is_sound;
}

static bool choose_learner(Lesson *lesson, const CoachRequest *request, Error *err) {
    const TreeFacts *facts = tree_facts(lesson->tree);
    lesson->terms.learner = request->learner ? *request->learner : facts->color;
    return request->learner || facts->has_color ||
           error_input(err,
                       "the tree \"%.100s\" does not say which side you learn; add --color white "
                       "or --color black",
                       facts->id);
}

static OpponentMode last_mode(void) {
    Preferences *preferences = preferences_load();
    int mode = preferences_choice(preferences, MODE_PREFERENCE, MODE_NAMES);
    preferences_free(preferences);
    return (OpponentMode)mode;
}

/* NULL if the tree has no defense with the last id. */
static const Defense *last_defense(const TreeFacts *facts) {
    const char **ids = memory_new((size_t)facts->defense_count + 2, sizeof *ids);
    ids[0] = "";
    for (int i = 0; i < facts->defense_count; i++) ids[i + 1] = facts->defenses[i].id;
    Preferences *preferences = preferences_load();
    int choice = preferences_choice(preferences, DEFENSE_PREFERENCE, ids);
    preferences_free(preferences);
    free(ids);
    return choice ? &facts->defenses[choice - 1] : NULL;
}

static bool choose_mode(Lesson *lesson, const CoachRequest *request, Error *err) {
    int mode = request->mode          ? text_index(request->mode, MODE_NAMES)
               : request->defense     ? MODE_SPECIFIC_DEFENSE
               : request->probability ? MODE_HYBRID
                                      : (int)last_mode();
    if (mode < 0)
        return error_input(err, "--mode cannot be \"%.60s\"; use %s, %s or %s", request->mode,
                           MODE_NAMES[0], MODE_NAMES[1], MODE_NAMES[2]);
    lesson->terms.mode = (OpponentMode)mode;
    if (request->defense && mode != MODE_SPECIFIC_DEFENSE)
        return error_input(err, "--defense is for specific-defense, not %s; leave one of them out",
                           MODE_NAMES[mode]);
    if (request->probability && mode != MODE_HYBRID)
        return error_input(err, "--probability is for hybrid, not %s; leave one of them out",
                           MODE_NAMES[mode]);
    double *probability = &lesson->terms.probability;
    *probability = DRILL_DEFAULT_PROBABILITY;
    return !request->probability ||
           (text_to_real(request->probability, probability) && *probability >= 0 &&
            *probability <= 1) ||
           error_input(err, "--probability cannot be \"%.60s\"; use 0 to 1, such as 0.25",
                       request->probability);
}

static void add_defense_ids(Buffer *out, const TreeFacts *facts) {
    for (int i = 0; i < facts->defense_count; i++) {
        if (out->length > CHOICES_LENGTH_MAX) {
            buffer_add_text(out, " or another that `arbiter trees` shows");
            return;
        }
        if (i) buffer_add_text(out, i + 1 < facts->defense_count ? ", " : " or ");
        buffer_add_format(out, "%.100s", facts->defenses[i].id);
    }
}

static bool choose_defense(Lesson *lesson, const CoachRequest *request, Error *err) {
    if (lesson->terms.mode != MODE_SPECIFIC_DEFENSE) return true;
    const TreeFacts *facts = tree_facts(lesson->tree);
    if (request->defense)
        lesson->terms.defense = find_defense(lesson->tree, request->defense);
    else if (!request->mode)
        lesson->terms.defense = last_defense(facts);
    if (lesson->terms.defense) return true;
    const char *mode = request->mode || request->defense ? "specific-defense"
                                                         : "specific-defense, your last mode,";
    if (!facts->defense_count)
        return error_input(err,
                           "%s needs a defense, and the tree \"%.100s\" has none; use --mode "
                           "never-deviate or --mode hybrid",
                           mode, facts->id);
    Buffer ids = {0};
    add_defense_ids(&ids, facts);
    if (request->defense)
        error_input(err, "the tree \"%.100s\" has no defense \"%.100s\"; use %s", facts->id,
                    request->defense, buffer_text(&ids));
    else
        error_input(err, "%s needs --defense; use %s%s", mode, buffer_text(&ids),
                    request->mode ? "" : ", or give another --mode");
    buffer_free(&ids);
    return false;
}

static json_t *save_tree(const Tree *tree) {
    Buffer bytes = {0};
    tree_pack(tree, &bytes);
    tree_pack_words(tree, &bytes);
    size_t size = 2 * bytes.length + 1;
    char *hex = memory_new(size, 1);
    json_t *saved =
        json_string(sodium_bin2hex(hex, size, (unsigned char *)bytes.data, bytes.length));
    free(hex);
    buffer_free(&bytes);
    return saved;
}

/* The draws are those of a simulation's first game. */
static bool finish_terms(Lesson *lesson, Error *err) {
    DrillTerms *terms = &lesson->terms;
    lesson->saved_tree = save_tree(lesson->tree);
    terms->tree = lesson->tree;
    terms->asks_learner = true;
    terms->plies_after_book = -1;
    terms->rng = rng_stream(lesson->seed, RNG_GUIDE, 1);
    return tree_facts(terms->defense ? terms->defense->lines : terms->tree)->root_count > 0 ||
           error_input(err, "the tree \"%.100s\" has no line to drill; give it a move",
                       tree_facts(terms->tree)->id);
}

bool lesson_open(Lesson *lesson, const CoachRequest *request, Error *err) {
    *lesson = (Lesson){.seed = request->seed};
    if (!choose_mode(lesson, request, err) || !open_tree(lesson, request, err) ||
        !choose_learner(lesson, request, err) || !choose_defense(lesson, request, err) ||
        !finish_terms(lesson, err))
        return false;
    Preferences *preferences = preferences_load();
    preferences_set(preferences, MODE_PREFERENCE, MODE_NAMES[lesson->terms.mode]);
    if (lesson->terms.defense)
        preferences_set(preferences, DEFENSE_PREFERENCE, lesson->terms.defense->id);
    preferences_free(preferences);
    return true;
}

void lesson_clear(Lesson *lesson) {
    json_decref(lesson->saved_tree);
    tree_free(lesson->tree);
    *lesson = (Lesson){0};
}

static bool restore_tree(Lesson *lesson, const Rules *rules, const char *hex, Error *err) {
    Buffer bytes = {0};
    size_t digits = strlen(hex);
    if (sodium_hex2bin((unsigned char *)buffer_reserve(&bytes, digits / 2), digits / 2, hex, digits,
                       NULL, &bytes.length, NULL) != 0) {
        buffer_free(&bytes);
        return error_input(err, "the drill's tree is damaged");
    }
    const char *at = buffer_text(&bytes), *end = at + bytes.length;
    lesson->tree = tree_unpack(&at, end, rules, err);
    bool is_sound = lesson->tree && tree_unpack_words(lesson->tree, at, end, err);
    buffer_free(&bytes);
    return is_sound;
}

json_t *lesson_save(const Lesson *lesson) {
    const DrillTerms *terms = &lesson->terms;
    return json_pack("{ss ss* sf ss sI sO}", "mode", MODE_NAMES[terms->mode], "defense",
                     terms->defense ? terms->defense->id : NULL, "probability", terms->probability,
                     "learner", COLOR_NAMES[terms->learner], "seed", (json_int_t)lesson->seed,
                     "tree", lesson->saved_tree);
}

bool lesson_restore(Lesson *lesson, const Rules *rules, const json_t *saved, Error *err) {
    *lesson = (Lesson){0};
    const char *mode_name = "", *defense = NULL, *color_name = "", *tree = "";
    double probability = 0;
    json_int_t seed = 0;
    bool is_whole = json_unpack((json_t *)saved, "{ss s?s sF ss sI ss}", "mode", &mode_name,
                                "defense", &defense, "probability", &probability, "learner",
                                &color_name, "seed", &seed, "tree", &tree) == 0;
    int mode = text_index(mode_name, MODE_NAMES), learner = text_index(color_name, COLOR_NAMES);
    if (!is_whole || mode < 0 || learner < 0 || probability < 0 || probability > 1 ||
        (mode == MODE_SPECIFIC_DEFENSE) != (defense != NULL))
        return error_input(err, "the drill's terms are damaged");
    lesson->seed = (uint64_t)seed;
    lesson->terms = (DrillTerms){
        .mode = (OpponentMode)mode, .probability = probability, .learner = (Color)learner};
    if (!restore_tree(lesson, rules, tree, err)) return false;
    if (defense && !(lesson->terms.defense = find_defense(lesson->tree, defense)))
        return error_input(err, "the drill's defense is not in its tree");
    return finish_terms(lesson, err);
}
