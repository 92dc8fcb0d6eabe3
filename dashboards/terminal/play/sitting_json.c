#include "dashboards/terminal/play/sitting_json.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"
#include "dashboards/terminal/play/opponent.h"
#include "jobs/job.h"

enum { FORMAT_VERSION = 1, COUNT_MAX = 1 << 30 };

static json_t *position_to_json(const Rules *rules, const Position *position) {
    char text[POSITION_TEXT_SIZE];
    rules->format_position(position, text);
    return json_string(text);
}

static json_t *terms_to_json(const Terms *terms) {
    json_t *object =
        json_pack("{ss ss so ss* so*}", "game", terms->rules->name, "name", terms->name, "opponent",
                  terms_have_machine(terms) ? player_spec_to_json(&terms->opponent)
                                            : json_string(terms->opponent.name),
                  "color", terms->has_color ? COLOR_NAMES[terms->color] : NULL, "position",
                  terms->has_start ? position_to_json(terms->rules, &terms->start) : NULL);
    for (int i = 0; i < DRILL_TERM_COUNT; i++)
        if (terms->drill[i])
            json_object_set_new(object, DRILL_TERM_NAMES[i], json_string(terms->drill[i]));
    return object;
}

#define PLY_FORMAT "{ss si si si si si sI sI}"

static json_t *plies_to_json(const Scoresheet *sheet) {
    json_t *plies = json_array();
    for (int ply = 0; ply < sheet->game.ply_count; ply++) {
        const ScoresheetNote *note = &sheet->notes[ply];
        const Thought *thought = &note->thought;
        json_array_append_new(
            plies, json_pack(PLY_FORMAT, "move", sheet->texts[ply], "source", (int)note->source,
                             "score_kind", (int)thought->score_kind, "score", thought->score,
                             "depth", thought->depth, "seldepth", thought->seldepth, "nodes",
                             (json_int_t)thought->nodes, "time_us", (json_int_t)note->time_us));
    }
    return plies;
}

json_t *sitting_to_json(const Sitting *sitting) {
    const Scoresheet *sheet = sitting->sheet;
    Color loser = sheet->outcome.result == RESULT_WHITE ? COLOR_BLACK : COLOR_WHITE;
    return json_pack(
        "{si so sI sI ss so si so ss* si si sI so*}", "version", FORMAT_VERSION, "terms",
        terms_to_json(&sitting->terms), "id", (json_int_t)sitting->id, "seed",
        (json_int_t)sitting->seed, "color", COLOR_NAMES[sitting->color], "start",
        position_to_json(sitting->terms.rules, &sheet->game.start), "set_up_plies",
        sitting->set_up_plies, "plies", plies_to_json(sheet), "resigned",
        sheet->outcome.termination == TERMINATION_RESIGNATION ? COLOR_NAMES[loser] : NULL, "undos",
        sitting->undos, "hints", sitting->hints, "duration_us", (json_int_t)sitting->duration_us,
        "coach", sitting->coach ? coach_save(sitting->coach) : NULL);
}

static bool read_color(const char *text, Color *color, Error *err) {
    int index = text_index(text, COLOR_NAMES);
    if (index < 0) return error_input(err, "\"%.60s\" is not a colour", text);
    *color = (Color)index;
    return true;
}

static bool read_name(const char *text, char **name, Error *err) {
    if (!*text || strlen(text) > PLAYER_NAME_MAX || !text_is_printable(text, strlen(text)))
        return error_input(err, "a name is empty, too long or not printable");
    *name = memory_text(text);
    return true;
}

static bool read_opponent(const json_t *saved, Terms *terms, Error *err) {
    if (json_is_string(saved))
        return read_name(json_string_value(saved), &terms->opponent.name, err);
    char *text = json_dumps(saved, JSON_ENCODE_ANY);
    bool read = opponent_read(text, "opponent", NULL, terms->rules, &terms->opponent, err);
    free(text);
    return read;
}

static bool read_terms(json_t *saved, Terms *terms, Error *err) {
    const char *game = NULL, *name = NULL, *color = NULL, *start = NULL;
    json_t *opponent = NULL;
    json_error_t fault;
    if (json_unpack_ex(saved, &fault, 0, "{ss ss so s?s s?s}", "game", &game, "name", &name,
                       "opponent", &opponent, "color", &color, "position", &start) != 0)
        return error_input(err, "terms: %s", fault.text);
    for (int i = 0; i < DRILL_TERM_COUNT; i++) {
        const char *text = json_text_or_null(saved, DRILL_TERM_NAMES[i]);
        terms->drill[i] = text ? memory_text(text) : NULL;
    }
    terms->has_color = color != NULL;
    terms->has_start = start != NULL;
    terms->rules = rules_find(game, err);
    return terms->rules && read_name(name, &terms->name, err) &&
           read_opponent(opponent, terms, err) &&
           (!color || read_color(color, &terms->color, err)) &&
           (!start || terms->rules->parse_position(start, strlen(start), &terms->start, err));
}

static bool read_ply(json_t *saved, Scoresheet *sheet, Error *err) {
    const char *text = NULL;
    int source = 0, score_kind = 0;
    json_int_t nodes = 0, time_us = 0;
    Thought thought = {0};
    json_error_t fault;
    if (json_unpack_ex(saved, &fault, 0, PLY_FORMAT, "move", &text, "source", &source, "score_kind",
                       &score_kind, "score", &thought.score, "depth", &thought.depth, "seldepth",
                       &thought.seldepth, "nodes", &nodes, "time_us", &time_us) != 0)
        return error_input(err, "%s", fault.text);
    if (source < 0 || source >= SOURCE_COUNT || score_kind < 0 || score_kind > SCORE_MATE ||
        thought.score == INT32_MIN || time_us < -1 || time_us > DURATION_MAX_MS * 1000)
        return error_input(err, "its source, score or time is out of range");
    if (outcome_is_over(sheet->outcome)) return error_input(err, "it comes after the end");
    thought.score_kind = (ScoreKind)score_kind;
    thought.nodes = nodes;
    Move move = 0;
    if (!sheet->game.rules->parse_move(&sheet->game.position, text, strlen(text), &move, err))
        return false;
    scoresheet_play(sheet, move, (ScoresheetNote){(MoveSource)source, thought, time_us});
    return true;
}

static bool read_sheet(const char *start_text, const json_t *plies, Sitting *sitting, Error *err) {
    const Rules *rules = sitting->terms.rules;
    Position start;
    if (!rules->parse_position(start_text, strlen(start_text), &start, err))
        return error_context(err, "start");
    if (!json_is_array(plies)) return error_input(err, "plies is not a list");
    sitting->sheet = scoresheet_new(rules, &start);
    for (size_t ply = 0; ply < json_array_size(plies); ply++)
        if (!read_ply(json_array_get(plies, ply), sitting->sheet, err))
            return error_context(err, "ply %zu", ply + 1);
    return true;
}

static bool read_resignation(const char *resigned, Sitting *sitting, Error *err) {
    Color loser = COLOR_WHITE;
    if (!resigned) return true;
    if (!read_color(resigned, &loser, err)) return false;
    if (sitting_is_over(sitting)) return error_input(err, "a side resigns after the end");
    sitting_resign(sitting, loser);
    return true;
}

static bool read_coach(const json_t *saved, Sitting *sitting, Error *err) {
    if (!saved) return true;
    sitting->coach = coach_restore(sitting->terms.rules, saved, err);
    if (!sitting->coach) return error_input(err, "coach: %s", err->text);
    coach_follow(sitting->coach, sitting->sheet);
    return true;
}

static bool is_within(int64_t number, int64_t most) { return number >= 0 && number <= most; }

bool sitting_from_json(json_t *saved, Sitting *sitting, Error *err) {
    *sitting = (Sitting){0};
    json_int_t version = json_integer_at(saved, "version");
    if (version && version != FORMAT_VERSION)
        return error_input(err, "its format is version %lld, and this Arbiter reads version %d",
                           version, FORMAT_VERSION);
    const char *color = NULL, *start = NULL, *resigned = NULL;
    json_t *terms = NULL, *plies = NULL, *coach = NULL;
    json_int_t id = 0, seed = 0, duration_us = 0;
    json_error_t fault;
    if (json_unpack_ex(saved, &fault, 0, "{sI so sI sI ss ss si so s?s si si sI s?o}", "version",
                       &version, "terms", &terms, "id", &id, "seed", &seed, "color", &color,
                       "start", &start, "set_up_plies", &sitting->set_up_plies, "plies", &plies,
                       "resigned", &resigned, "undos", &sitting->undos, "hints", &sitting->hints,
                       "duration_us", &duration_us, "coach", &coach) != 0)
        return error_input(err, "%s", fault.text);
    if (!read_terms(terms, &sitting->terms, err) || !read_color(color, &sitting->color, err) ||
        !read_sheet(start, plies, sitting, err))
        return false;
    if (id < 0 || !is_within(seed, JOB_SEED_MAX) || !is_within(duration_us, INT64_MAX / 2) ||
        !is_within(sitting->undos, COUNT_MAX) || !is_within(sitting->hints, COUNT_MAX) ||
        !is_within(sitting->set_up_plies, sitting->sheet->game.ply_count))
        return error_input(err, "its id, its seed or a count is out of range");
    sitting->id = (uint64_t)id;
    sitting->seed = (uint64_t)seed;
    sitting->duration_us = duration_us;
    return read_resignation(resigned, sitting, err) && read_coach(coach, sitting, err);
}
