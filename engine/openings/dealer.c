#include "engine/openings/dealer.h"

#include "base/memory.h"

typedef struct {
    char position[POSITION_TEXT_SIZE];
    Buffer moves;
} Line;

struct Dealer {
    WeightedBook *book;
    int plies_max;
    uint64_t seed;
    Game game; /* Scratch space. */
    Line lines[DEALER_LINES_HELD];
    size_t newest;
    int64_t newest_round; /* A round's games tend to be asked for together. */
};

Dealer *dealer_take(WeightedBook *book, int plies_max, uint64_t seed) {
    Dealer *dealer = memory_new(1, sizeof *dealer);
    dealer->book = book;
    dealer->plies_max = plies_max;
    dealer->seed = seed;
    dealer->newest_round = -1;
    return dealer;
}

void dealer_free(Dealer *dealer) {
    if (!dealer) return;
    for (size_t i = 0; i < DEALER_LINES_HELD; i++) buffer_free(&dealer->lines[i].moves);
    weighted_book_free(dealer->book);
    free(dealer);
}

static void draw_line(Dealer *dealer, int64_t round) {
    dealer->newest = (dealer->newest + 1) % DEALER_LINES_HELD;
    dealer->newest_round = round;
    Line *line = &dealer->lines[dealer->newest];
    Game *game = &dealer->game;
    line->moves.length = 0;
    weighted_book_draw(dealer->book, dealer->plies_max,
                       rng_stream(dealer->seed, RNG_OPENING, (uint64_t)round), game, &line->moves);
    game->rules->format_position(&game->start, line->position);
}

Opening dealer_opening(Dealer *dealer, int64_t round) {
    if (round != dealer->newest_round) draw_line(dealer, round);
    Line *line = &dealer->lines[dealer->newest];
    return (Opening){line->position, buffer_text(&line->moves), "", ""};
}
