#include "engine/trees/drill.h"

const char *const MODE_NAMES[MODE_COUNT + 1] = {"never-deviate", "hybrid", "specific-defense",
                                                NULL};

int drill_find_transposition(TreeList trees, const Tree *own, uint64_t key) {
    const Rules *rules = tree_facts(own)->rules;
    Position start;
    rules->start(&start);
    if (key == rules->key(&start)) return -1;
    for (int i = 0; i < trees.count; i++)
        if (trees.list[i] != own && tree_find(trees.list[i], key) != PLACE_NONE) return i;
    return -1;
}

static const Tree *first_book(const DrillTerms *terms) {
    return terms->defense ? terms->defense->lines : terms->tree;
}

/* Never for 0, and always for 1. */
static bool happens(Rng *rng, double probability) { return rng_fraction(rng) < probability; }

/* Gives the position's place if it has responses; else PLACE_NONE. */
static Place arrive(Drill *drill, uint64_t key, int ply) {
    const Tree *book = drill->game.book;
    Place place = tree_find(book, key);
    if (place == PLACE_NONE && drill->game.has_just_deviated && drill->game.deviations == 1) {
        int other = drill_find_transposition(drill->terms.accepted, book, key);
        if (other >= 0) {
            book = drill->game.book = drill->terms.accepted.list[other];
            place = tree_find(book, key);
        }
    }
    drill->game.has_just_deviated = false;
    if (tree_has_responses(book, place)) return place;
    if (drill->game.exit_ply < 0) drill->game.exit_ply = ply;
    return PLACE_NONE;
}

MoveSource drill_response_source(const Defense *defense, Place place) {
    if (!defense) return SOURCE_BOOK;
    for (int plies = 0; plies < defense->lead_plies; plies++)
        if ((place = tree_parent(defense->lines, place)) == PLACE_NONE) return SOURCE_BOOK;
    return SOURCE_DEFENSE;
}

static Advice respond(Drill *drill, Place place) {
    return (Advice){ADVICE_PLAY, drill_response_source(drill->terms.defense, place),
                    tree_draw(drill->game.book, place, &drill->game.rng)->move};
}

static Advice ask(MoveSource source) { return (Advice){.action = ADVICE_ASK, .source = source}; }

static Advice advise_learner(Drill *drill, const Position *position, Place place) {
    if (place == PLACE_NONE || drill->terms.asks_learner) return ask(SOURCE_PLAYER);
    const Rules *rules = tree_facts(drill->terms.tree)->rules;
    if (rules_is_forced(rules, position) || !happens(&drill->game.rng, drill->terms.off_book))
        return respond(drill, place);
    Move moves[MOVES_MAX];
    int count = rules->legal_moves(position, moves);
    return (Advice){ADVICE_PLAY, SOURCE_RANDOM,
                    moves[rng_below(&drill->game.rng, (uint32_t)count)]};
}

static Advice advise_opponent(Drill *drill, const Position *position, Place place) {
    OpponentMode mode = drill->terms.mode;
    if (place == PLACE_NONE)
        return ask(mode == MODE_NEVER_DEVIATE ? SOURCE_FALLBACK : SOURCE_PLAYER);
    if (mode != MODE_HYBRID || rules_is_forced(tree_facts(drill->terms.tree)->rules, position) ||
        !happens(&drill->game.rng, drill->terms.probability))
        return respond(drill, place);
    drill->game.deviations++;
    drill->game.has_just_deviated = true;
    return ask(SOURCE_DEVIATION);
}

Advice drill_advise(Drill *drill, const Position *position, uint64_t key, int ply) {
    const DrillTerms *terms = &drill->terms;
    Place place = arrive(drill, key, ply);
    if (terms->plies_after_book >= 0 && drill->game.exit_ply >= 0 &&
        ply - drill->game.exit_ply >= terms->plies_after_book)
        return (Advice){.action = ADVICE_STOP};
    return tree_facts(terms->tree)->rules->mover(position) == terms->learner
               ? advise_learner(drill, position, place)
               : advise_opponent(drill, position, place);
}

void drill_finish(Drill *drill, const Game *game) {
    arrive(drill, game->keys[game->ply_count], game->ply_count);
}

static Advice advise(Guide *guide, const Game *game) {
    return drill_advise((Drill *)guide, &game->position, game->keys[game->ply_count],
                        game->ply_count);
}

static void begin(Guide *guide, const Game *game) {
    (void)game;
    Drill *drill = (Drill *)guide;
    const DrillTerms terms = drill->terms;
    *drill = drill_make(&terms);
}

Drill drill_make(const DrillTerms *terms) {
    Drill drill = {.guide = {begin, advise},
                   .terms = *terms,
                   .game = {.book = first_book(terms), .exit_ply = -1, .rng = terms->rng}};
    const TreeFacts *facts = tree_facts(drill.game.book);
    REQUIRE(facts->root_count > 0);
    drill.root = facts->roots[rng_below(&drill.game.rng, (uint32_t)facts->root_count)];
    return drill;
}

void drill_set_up(const Drill *drill, Game *game) {
    tree_set_up(first_book(&drill->terms), drill->root, game);
}
