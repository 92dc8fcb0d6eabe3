#include "engine/othello/bots/repertoire.h"

#include "engine/othello/flip.h"
#include "engine/othello/othello.h"
#include "engine/othello/symmetry.h"

/* Both sides follow these. No line has a pass. */
static const char *const LINES[] = {
    /* The diagonal opening. */
    "c4c3d3c5b4d2d6",                     /* Heath-Bat */
    "c4c3d3c5b4d2e2",                     /* Iwasaki */
    "c4c3d3c5b4d2c2f4d6c6f5e6f7",         /* Mimura II */
    "c4c3d3c5b4e3",                       /* Heath-Chimney */
    "c4c3d3c5d6e3",                       /* Chimney */
    "c4c3d3c5d6f4b4b6b5c6f5",             /* Bat, Melnikov's line */
    "c4c3d3c5d6f4b4c6b5b3b6e3c2a4a5a6d2", /* Bat, Kling's line */
    "c4c3d3c5d6f4f5d2b5",                 /* Aircraft */
    "c4c3d3c5d6f4f5d2g4d7",               /* Sailboat */
    "c4c3d3c5d6f4f5e6c6d7",               /* Maruoka */
    "c4c3d3c5d6f4f5e6f6",                 /* Landau */
    "c4c3d3c5f6e2c6",                     /* Maruoka Buffalo */
    "c4c3d3c5f6e3c6f5f4g5",               /* Tanida Buffalo */
    /* The perpendicular opening. */
    "c4e3f4c5d6f3d3c3",                     /* Iago */
    "c4e3f4c5d6f3e6c3d3e2b5f5b4f6c2e7d2c7", /* Rose, Rotating Flat */
    "c4e3f4c5d6f3e6c3d3e2b6f5",             /* Rose-Birth */
    "c4e3f4c5d6f3e6c3d3e2d2",               /* Greenberg */
    "c4e3f4c5e6",                           /* Horse */
    "c4e3f5e6f4c5d6c6f7f3",                 /* Cat, Sakaguchi's line */
    "c4e3f5e6f4c5d6c6f7g5g6",               /* Cat, Berner's line */
    "c4e3f6e6f5c5c3b4d6c6b5a6b6c7",         /* No-Kung */
    "c4e3f6e6f5c5c3c6d6",                   /* Comp'Oth */
    "c4e3f6e6f5c5c3g5",                     /* Kung */
    "c4e3f6e6f5c5d3",                       /* Leader's Tiger */
    "c4e3f6e6f5c5d6",                       /* Brightwell */
    "c4e3f6e6f5c5f4g5g4f3c6d3d6",           /* Ishii */
    "c4e3f6e6f5c5f4g6f7",                   /* Mainline Tiger */
    "c4e3f6e6f5g6e7c5",                     /* Aubrey */
};

/* The parallel opening is poor for White, who follows it only when it has been opened so. */
static const char PARALLEL[] = "c4c5d6c3e6";
enum { PARALLEL_PLY = 2 };

static Bitboard find_moves(const KnownPosition *known, Discs image) {
    return known->discs.own == image.own && known->discs.other == image.other ? known->moves : 0;
}

static void add_move(Repertoire *repertoire, Discs discs, int square) {
    int symmetry = 0, index = 0;
    Discs image = symmetry_canonical(discs, &symmetry);
    while (index < repertoire->count && !find_moves(&repertoire->positions[index], image)) index++;
    REQUIRE(index < REPERTOIRE_MAX);
    if (index == repertoire->count)
        repertoire->positions[repertoire->count++] = (KnownPosition){.discs = image};
    repertoire->positions[index].moves |= symmetry_turn(symmetry, bitboard_of(square));
}

static void add_line(Repertoire *repertoire, const char *line, int first_ply) {
    Position start;
    OTHELLO_RULES.start(&start);
    Discs discs = othello_view(&start)->discs;
    for (int ply = 0; *line; ply++, line += 2) {
        int square = square_at(line[0] - 'a', line[1] - '1');
        REQUIRE(bitboard_has(discs_moves(discs), square));
        if (ply >= first_ply) add_move(repertoire, discs, square);
        discs = discs_play(discs, square);
    }
}

void othello_repertoire_load(Repertoire *repertoire) {
    repertoire->count = 0;
    for (size_t i = 0; i < COUNT_OF(LINES); i++) add_line(repertoire, LINES[i], 0);
    add_line(repertoire, PARALLEL, PARALLEL_PLY);
}

/* Every image is tried, as a symmetrical position has its moves in more than one. */
Bitboard othello_repertoire_moves(const Repertoire *repertoire, Discs discs) {
    Bitboard moves = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Discs image = {symmetry_turn(symmetry, discs.own), symmetry_turn(symmetry, discs.other)};
        Bitboard found = 0;
        for (int i = 0; i < repertoire->count; i++)
            found |= find_moves(&repertoire->positions[i], image);
        moves |= symmetry_turn(symmetry_inverse(symmetry), found);
    }
    return moves;
}
