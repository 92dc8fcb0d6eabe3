#include "kinds/whatif/variety.h"

#include "engine/referee.h"

#include <stdlib.h>

/* So many moves are tried at one ply, which bounds the cost of a forcing line. */
enum { TRIES_MAX = 10 };

/* Beyond any score in points, by more than any tolerance. */
#define WORTH_WON (INT64_C(1) << 40)

typedef struct {
    Referee *referee;
    Game *game;
    const PlayerSpec *judge;
    int tolerance;
} Scout;

/* What the mover's position is worth. */
typedef struct {
    Move best;
    bool is_known;
    int64_t worth;
} Opinion;

static bool is_decided(int64_t worth) { return llabs(worth) > WORTH_WON / 2; }

static PlayerStatus ask(const Scout *scout, Opinion *opinion, Error *err) {
    const Game *game = scout->game;
    if (outcome_is_over(game->outcome)) {
        Color mover = game->rules->mover(&game->position);
        int64_t worth = game->rules->count_discs
                            ? rules_final_score(game->rules, &game->position, mover)
                            : (result_half_points(game->outcome.result, mover) - 1) * WORTH_WON;
        *opinion = (Opinion){.is_known = true, .worth = worth};
        return PLAYER_OK;
    }
    Record record = {0};
    PlayerStatus status =
        referee_analyse(scout->referee, scout->judge, game->ply_count, &record, err);
    const Thought *thought = &record.analyses[0].thought;
    *opinion =
        (Opinion){record.analyses[0].best, thought->score_kind != SCORE_NONE, thought->score};
    if (thought->score_kind == SCORE_MATE)
        opinion->worth = thought->score > 0 ? WORTH_WON : -WORTH_WON;
    return status;
}

/* Every move is judged by the position after it, so that all are searched equally deep. */
static PlayerStatus ask_after(const Scout *scout, Move move, Opinion *reply, Error *err) {
    game_play(scout->game, move);
    PlayerStatus status = ask(scout, reply, err);
    game_copy_plies(scout->game, scout->game, scout->game->ply_count - 1);
    return status;
}

static int sign_of(int64_t worth) { return (worth > 0) - (worth < 0); }

/* Both are the opponent's. The lead may not change hands, so a solved result always stands. */
static bool is_as_good(const Scout *scout, Opinion reply, Opinion standard) {
    return reply.is_known && reply.worth <= standard.worth + scout->tolerance &&
           sign_of(reply.worth) <= sign_of(standard.worth);
}

/* `opinion` is of the game's position, and becomes that of the position after `*move`. */
static PlayerStatus draw_move(const Scout *scout, Rng *rng, Opinion *opinion, Move *move,
                              Error *err) {
    Move moves[MOVES_MAX], best = opinion->best;
    int left = scout->game->rules->legal_moves(&scout->game->position, moves);
    *move = best;
    PlayerStatus status = ask_after(scout, best, opinion, err);
    if (!opinion->is_known || is_decided(opinion->worth)) return status;
    for (int tries = 0; status == PLAYER_OK && left && tries < TRIES_MAX; tries++) {
        Move *drawn = &moves[rng_below(rng, (uint32_t)left)], candidate = *drawn;
        *drawn = moves[--left];
        if (candidate == best) break;
        Opinion reply;
        status = ask_after(scout, candidate, &reply, err);
        if (!is_as_good(scout, reply, *opinion)) continue;
        *move = candidate;
        *opinion = reply;
        break;
    }
    return status;
}

static void begin(Guide *guide, const Game *game) {
    ((VariedLine *)guide)->first_ply = game->ply_count;
}

static Advice advise(Guide *guide, const Game *game) {
    const VariedLine *line = (const VariedLine *)guide;
    int index = game->ply_count - line->first_ply;
    return index < line->count ? (Advice){ADVICE_PLAY, SOURCE_RANDOM, line->moves[index]}
                               : (Advice){.action = ADVICE_ASK, .source = SOURCE_PLAYER};
}

PlayerStatus variety_draw(const Job *job, Referee *referee, Rng rng, VariedLine *line, Error *err) {
    const Variety *variety = &whatif_of(job)->variety;
    Game *game = referee_game(referee);
    const Scout scout = {referee, game, &job->players[variety->judge], variety->tolerance};
    *line = (VariedLine){.guide = {begin, advise}};
    Opinion opinion = {0};
    PlayerStatus status = variety->plies ? ask(&scout, &opinion, err) : PLAYER_OK;
    /* A player without scores is random already, and one that sees a mate is left to give it. */
    while (status == PLAYER_OK && line->count < variety->plies && !outcome_is_over(game->outcome) &&
           opinion.is_known && !is_decided(opinion.worth)) {
        Move *move = &line->moves[line->count++];
        status = draw_move(&scout, &rng, &opinion, move, err);
        game_play(game, *move);
    }
    game_copy_plies(game, game, game->ply_count - line->count);
    return status;
}
