#include "cli/play_terms.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/game_arguments.h"
#include "dashboards/terminal/play/opponent.h"

static const char PERSON[] = "person";

static bool wants_person(const Arguments *arguments) {
    const char *opponent = arguments_value(arguments, "opponent");
    return opponent && (strcmp(opponent, PERSON) == 0 || strcmp(opponent, "human") == 0);
}

static bool is_name(const char *text) {
    return text && text[strspn(text, " ")] && strlen(text) <= PLAYER_NAME_MAX &&
           text_is_printable(text, strlen(text));
}

static bool read_name(const Arguments *arguments, int index, const char *otherwise, char **name,
                      Error *err) {
    const char *given = arguments_value_at(arguments, "name", index);
    if (given && !is_name(given))
        return error_input(err, "--name is blank, too long or not printable; use 1 to %d bytes",
                           PLAYER_NAME_MAX);
    *name = memory_text(given ? given : otherwise);
    return true;
}

static bool read_opponent(const Arguments *arguments, Terms *terms, Error *err) {
    const char *player = arguments_value(arguments, "opponent"),
               *command = arguments_value(arguments, "engine");
    if (player && command) return error_input(err, "--engine cannot go with --opponent; keep one");
    if (arguments_value_at(arguments, "name", 1 + wants_person(arguments)))
        return error_input(err, "there are more names than people; give --name once, or twice "
                                "with --opponent person");
    bool read = wants_person(arguments)
                    ? read_name(arguments, 1, "guest", &terms->opponent.name, err)
                : command ? opponent_from_command(command, terms->rules, &terms->opponent, err)
                          : opponent_read(player ? player : "medium", "--opponent",
                                          arguments_value(arguments, "engines"), terms->rules,
                                          &terms->opponent, err);
    return read && (strcmp(terms->name, terms->opponent.name) != 0 ||
                    error_input(err, "both players are named \"%s\"; choose another with --name",
                                terms->name));
}

static bool read_start(const Arguments *arguments, Terms *terms, Error *err) {
    const Rules *rules = terms->rules;
    terms->has_start = arguments_has(arguments, "position");
    if (!terms->has_start) return true;
    if (!position_from_arguments(arguments, rules, &terms->start, err)) return false;
    uint64_t key = rules->key(&terms->start);
    Outcome outcome = rules->outcome(&terms->start, &key, 0);
    return !outcome_is_over(outcome) ||
           error_input(err, "--position: the game is over there (%s); give one with moves to play",
                       TERMINATION_NAMES[outcome.termination]);
}

static bool read_drill(const Arguments *arguments, Terms *terms, Error *err) {
    for (int i = 0; i < DRILL_TERM_COUNT; i++) {
        const char *text = arguments_value(arguments, DRILL_TERM_NAMES[i]);
        terms->drill[i] = text ? memory_text(text) : NULL;
        if (text && !terms->drill[DRILL_TREE])
            return error_input(err, "--%s is for a drill; add --tree", DRILL_TERM_NAMES[i]);
    }
    if (!terms->drill[DRILL_TREE]) return true;
    if (terms->has_start)
        return error_input(err, "a drill starts where its tree does; leave out --position");
    return terms_have_machine(terms) ||
           error_input(err, "a drill is against a bot or an engine; leave out --opponent person");
}

/* Whoever sets up a position, or sits down with a friend, expects to move first. */
static void default_color(Terms *terms) {
    terms->has_color = terms->has_start || !terms_have_machine(terms);
    terms->color =
        terms->has_start ? terms->rules->mover(&terms->start) : terms->rules->first_color;
}

static bool read_color(const char *text, Terms *terms, Error *err) {
    if (!text) {
        default_color(terms);
        return true;
    }
    if (strcmp(text, "random") == 0)
        return !terms->drill[DRILL_TREE] ||
               error_input(err, "a drill's colour is not drawn; use --color white or black, or "
                                "leave it to the tree");
    int color = text_index(text, COLOR_NAMES);
    if (color < 0)
        return error_input(err, "--color is \"%.60s\"; use white, black or random", text);
    terms->has_color = true;
    terms->color = (Color)color;
    return true;
}

bool play_terms_read(const Arguments *arguments, Terms *terms, Error *err) {
    const char *login = getenv("USER");
    return read_name(arguments, 0, is_name(login) ? login : "player", &terms->name, err) &&
           read_opponent(arguments, terms, err) && read_start(arguments, terms, err) &&
           read_drill(arguments, terms, err) &&
           read_color(arguments_value(arguments, "color"), terms, err);
}

bool play_terms_amend(const Arguments *arguments, Terms *terms, Error *err) {
    static const char *const SETTLED[] = {"name", "color", "position", "seed",
                                          "tree", "mode",  "defense",  "probability"};
    for (size_t i = 0; i < COUNT_OF(SETTLED); i++)
        if (arguments_has(arguments, SETTLED[i]))
            return error_input(err, "a saved game keeps its terms; leave out --%s or --resume",
                               SETTLED[i]);
    if (!arguments_has(arguments, "opponent") && !arguments_has(arguments, "engine")) return true;
    if (wants_person(arguments) || !terms_have_machine(terms))
        return error_input(err, "in a saved game only a bot or an engine can be replaced, and only "
                                "by another; leave the opponent out");
    player_spec_clear(&terms->opponent);
    return read_opponent(arguments, terms, err);
}
