#include "kinds/validation/survey.h"

#include "base/memory.h"

/* A place of a main tree or a defense. Several may be one spot. */
typedef struct {
    const Tree *lines;
    Place place;
    int tree;
    int32_t first_anywhere; /* The first sighting of its position. */
    int32_t first_in_tree;
    int32_t spot;
} Sighting;

typedef struct {
    Sighting *list;
    size_t count;
    size_t capacity;
} Sightings;

static void add_sightings(Sightings *sightings, int tree, const Tree *lines) {
    Place count = tree_facts(lines)->place_count;
    sightings->list = memory_reserve(sightings->list, &sightings->capacity,
                                     sightings->count + (size_t)count, sizeof(Sighting));
    for (Place place = 0; place < count; place++)
        sightings->list[sightings->count++] =
            (Sighting){.lines = lines, .place = place, .tree = tree};
}

typedef struct {
    uint64_t key;
    int32_t sighting;
} Keyed;

static int compare_keyed(const void *a, const void *b) {
    const Keyed *x = a, *y = b;
    return x->key != y->key ? (x->key < y->key ? -1 : 1) : x->sighting - y->sighting;
}

static void find_firsts(const Sightings *sightings) {
    Sighting *list = sightings->list;
    Keyed *keyed = memory_new(sightings->count, sizeof *keyed);
    for (size_t i = 0; i < sightings->count; i++)
        keyed[i] = (Keyed){tree_key(list[i].lines, list[i].place), (int32_t)i};
    qsort(keyed, sightings->count, sizeof *keyed, compare_keyed);
    for (size_t i = 0; i < sightings->count; i++) {
        Sighting *sighting = &list[keyed[i].sighting];
        sighting->first_anywhere = sighting->first_in_tree = keyed[i].sighting;
        if (i == 0 || keyed[i - 1].key != keyed[i].key) continue;
        const Sighting *earlier = &list[keyed[i - 1].sighting];
        sighting->first_anywhere = earlier->first_anywhere;
        if (earlier->tree == sighting->tree) sighting->first_in_tree = earlier->first_in_tree;
    }
    free(keyed);
}

static void number_spots(Survey *survey, const Sightings *sightings, int tree_count) {
    Sighting *list = sightings->list;
    survey->spots = memory_new(sightings->count, sizeof *survey->spots);
    survey->position_spots = memory_new(sightings->count, sizeof *survey->position_spots);
    survey->tree_starts = memory_new((size_t)tree_count + 1, sizeof *survey->tree_starts);
    int32_t spot = 0, i = 0;
    for (int tree = 0; tree < tree_count; tree++) {
        for (; (size_t)i < sightings->count && list[i].tree == tree; i++) {
            Sighting *sighting = &list[i];
            if (sighting->first_in_tree != i) {
                sighting->spot = list[sighting->first_in_tree].spot;
                continue;
            }
            int32_t position = survey->position_count;
            if (sighting->first_anywhere == i)
                survey->position_spots[survey->position_count++] = spot;
            else
                position = survey->spots[list[sighting->first_anywhere].spot].position;
            survey->spots[spot] = (Spot){.lines = sighting->lines,
                                         .place = sighting->place,
                                         .position = position,
                                         .leaf = LEAF_NONE};
            sighting->spot = spot++;
        }
        survey->tree_starts[tree + 1] = spot;
    }
}

static void merge_moves(Spot *spot, const Sighting *sighting) {
    TreeMoves known = tree_moves(sighting->lines, sighting->place);
    const Sighting *places = sighting - sighting->place;
    double total = 0;
    for (int i = 0; i < known.count; i++) total += known.moves[i].weight;
    for (int i = 0; i < known.count; i++) {
        const TreeMove *move = &known.moves[i];
        Step *step = spot->steps;
        while (step < spot->steps + spot->step_count && step->move != move->move) step++;
        if (step == spot->steps + spot->step_count)
            spot->steps[spot->step_count++] = (Step){move->move, places[move->to].spot, 0};
        if (step->weight <= 0 && move->weight > 0) step->weight = move->weight / total;
    }
}

static void link_spots(Survey *survey, const Sightings *sightings, int32_t spot_count) {
    const Sighting *list = sightings->list;
    size_t room = 0;
    for (size_t i = 0; i < sightings->count; i++) {
        int count = tree_moves(list[i].lines, list[i].place).count;
        survey->spots[list[i].spot].step_count += count;
        room += (size_t)count;
    }
    Step *next = survey->steps = memory_new(room, sizeof *next);
    for (Spot *spot = survey->spots; spot < survey->spots + spot_count; spot++) {
        spot->steps = next;
        next += spot->step_count;
        spot->step_count = 0;
    }
    for (size_t i = 0; i < sightings->count; i++)
        merge_moves(&survey->spots[list[i].spot], &list[i]);
}

static void number_leaves(Survey *survey, int32_t spot_count) {
    Game *game = memory_new(1, sizeof *game);
    int32_t *leaves = memory_new((size_t)survey->position_count, sizeof *leaves); /* From 1. */
    survey->leaf_spots = memory_new((size_t)survey->position_count, sizeof *survey->leaf_spots);
    for (int32_t i = 0; i < spot_count; i++) {
        Spot *spot = &survey->spots[i];
        if (spot->step_count) continue;
        if (!leaves[spot->position]) {
            tree_set_up(spot->lines, spot->place, game);
            if (outcome_is_over(game->outcome)) continue;
            survey->leaf_spots[survey->leaf_count++] = i;
            leaves[spot->position] = survey->leaf_count;
        }
        spot->leaf = leaves[spot->position] - 1;
    }
    free(leaves);
    free(game);
}

void survey_make(Survey *survey, const Forest *forest) {
    *survey = (Survey){0};
    Sightings sightings = {0};
    for (int tree = 0; tree < forest->count; tree++) {
        const TreeFacts *facts = tree_facts(forest->trees[tree].tree);
        add_sightings(&sightings, tree, forest->trees[tree].tree);
        for (int i = 0; i < facts->defense_count; i++)
            add_sightings(&sightings, tree, facts->defenses[i].lines);
    }
    REQUIRE(sightings.count < INT32_MAX); /* The annex could not hold so many. */
    find_firsts(&sightings);
    number_spots(survey, &sightings, forest->count);
    link_spots(survey, &sightings, survey->tree_starts[forest->count]);
    number_leaves(survey, survey->tree_starts[forest->count]);
    free(sightings.list);
}

void survey_clear(Survey *survey) {
    free(survey->spots);
    free(survey->tree_starts);
    free(survey->position_spots);
    free(survey->leaf_spots);
    free(survey->steps);
    *survey = (Survey){0};
}
