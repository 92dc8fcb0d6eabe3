#include "analytics/import/field.h"

#include "analytics/scoreline.h"
#include "base/memory.h"

#include <stdio.h>

void field_clear(ImportField *field) {
    for (size_t i = 0; i < field->player_count; i++) free(field->names[i]);
    free(field->names);
    free(field->pairings.cells);
    free(field->leads);
    json_decref(field->numbers);
    json_decref(field->cells);
    *field = (ImportField){0};
}

bool field_check_names(const char *const players[COLOR_COUNT], Error *err) {
    for (Color color = 0; color < COLOR_COUNT; color++)
        if (strlen(players[color]) > FIELD_NAME_MAX)
            return error_input(err, "the name of %s is longer than %d bytes; shorten it",
                               COLOR_NAMES[color], FIELD_NAME_MAX);
    return true;
}

/* The place of `key` in `*table`, which gives a new key the next one, from 0. */
static size_t place_of(json_t **table, const char *key) {
    if (!*table) *table = json_object();
    const json_t *known = json_object_get(*table, key);
    if (known) return (size_t)json_integer_value(known);
    size_t place = json_object_size(*table);
    REQUIRE(json_object_set_new_nocheck(*table, key, json_integer((json_int_t)place)) == 0);
    return place;
}

static int number_of(ImportField *field, const char *name) {
    size_t number = place_of(&field->numbers, name);
    if (number == field->player_count) {
        field->names = memory_reserve(field->names, &field->name_capacity, ++field->player_count,
                                      sizeof *field->names);
        field->names[number] = memory_text(name);
    }
    return (int)number;
}

static int cell_of(ImportField *field, int first, int second) {
    char key[32];
    snprintf(key, sizeof key, "%d %d", first < second ? first : second,
             first < second ? second : first);
    Pairings *pairings = &field->pairings;
    size_t place = place_of(&field->cells, key);
    if (place == pairings->count) {
        pairings->cells = memory_reserve(pairings->cells, &field->pairing_capacity,
                                         ++pairings->count, sizeof *pairings->cells);
        pairings->cells[place] = (HeadToHead){.first = first, .second = second};
        field->leads = memory_reserve(field->leads, &field->lead_capacity, pairings->count,
                                      sizeof *field->leads);
        field->leads[place] = 0;
    }
    return (int)place + 1;
}

static Scoreline first_scoreline(const ImportField *field, const HeadToHead *results,
                                 const GameRow *row) {
    bool has_white = row->item.players[COLOR_WHITE] == results->first;
    return scoreline_of(field->rules, row->outcome, row->discs,
                        has_white ? COLOR_WHITE : COLOR_BLACK);
}

bool field_add_game(ImportField *field, const char *const players[COLOR_COUNT], GameRow *row,
                    Error *err) {
    int *numbers = row->item.players;
    for (Color color = 0; color < COLOR_COUNT; color++)
        numbers[color] = number_of(field, players[color]);
    Color first = field->rules->first_color, second = color_other(first);
    row->item.cell =
        numbers[first] == numbers[second] ? 0 : cell_of(field, numbers[first], numbers[second]);
    if (row->item.cell) {
        HeadToHead *results = &field->pairings.cells[row->item.cell - 1];
        scoreline_count_game(results, first_scoreline(field, results, row));
    }
    return (field->player_count <= FIELD_PLAYERS_MAX &&
            field->pairings.count <= FIELD_PAIRINGS_MAX) ||
           error_input(err, "a run holds %d players and %d pairings at most; split the files",
                       FIELD_PLAYERS_MAX, FIELD_PAIRINGS_MAX);
}

static bool started_before(const GameRow *a, const GameRow *b) {
    return a->duration_us >= 0 && b->duration_us >= 0 && a->finished_unix_us != GAME_DATE_UNKNOWN &&
           b->finished_unix_us != GAME_DATE_UNKNOWN &&
           a->finished_unix_us - a->duration_us < b->finished_unix_us - b->duration_us;
}

void field_add_pair(ImportField *field, const GameRow *one, const GameRow *other) {
    if (!outcome_is_over(one->outcome) || !outcome_is_over(other->outcome)) return;
    HeadToHead *results = &field->pairings.cells[one->item.cell - 1];
    scoreline_count_pair(results, first_scoreline(field, results, one),
                         first_scoreline(field, results, other));
    const GameRow *earlier = started_before(other, one) ? other : one;
    field->leads[one->item.cell - 1] +=
        earlier->item.players[field->rules->first_color] == results->first ? 1 : -1;
}

static HeadToHead from_other_side(const HeadToHead *results) {
    HeadToHead other = {.first = results->second,
                        .second = results->first,
                        .wins = results->losses,
                        .draws = results->draws,
                        .losses = results->wins};
    for (int score = 0; score < PENTANOMIAL; score++)
        other.pentanomial[score] = results->pentanomial[PENTANOMIAL - 1 - score];
    memcpy(other.discs, results->discs, sizeof other.discs);
    other.discs[DISC_LEADS] *= -1;
    other.discs[DISC_PAIR_LEADS] *= -1;
    return other;
}

/* A match that was stopped leaves a few games without partners, and is still a match of pairs.
 * With more of them, a measure of the pairs alone would throw too much away. */
void field_settle(ImportField *field) {
    for (size_t i = 0; i < field->pairings.count; i++) {
        HeadToHead *results = &field->pairings.cells[i];
        if (field->leads[i] < 0) *results = from_other_side(results);
        int64_t games = head_to_head_games(results), lone = games;
        for (int score = 0; score < PENTANOMIAL; score++) lone -= 2 * results->pentanomial[score];
        results->paired = lone < games && (lone <= 1 || lone * 10 <= games);
    }
}
