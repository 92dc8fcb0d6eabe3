#include "engine/chess/plans.h"

#include "engine/chess/structure.h"

#include <string.h>

typedef struct {
    const char *structure;
    const char *with;    /* For the side whose structure it is. */
    const char *against; /* NULL if it is the same. */
} Plan;

static const Plan PLANS[] = {
    {"open-center",
     "Activity counts most. Castle, put rooks on the open files, centralise your pieces and keep "
     "your bishops.",
     NULL},
    {"isolated-queens-pawn",
     "The isolated pawn is yours. Keep pieces on, use the outposts beside it to attack, and "
     "advance it when that opens lines for you.",
     "Blockade the isolated pawn, best with a knight. Trade minor pieces, then pile up on it: the "
     "ending favours you."},
    {"hanging-pawns",
     "The hanging pawns are yours. Keep them abreast with rooks behind, avoid trades, and advance "
     "one only to open an attack.",
     "Press the hanging pawns with your rooks and trade pieces. Provoke one forward, then blockade "
     "the hole it leaves."},
    {"london-structure",
     "Support d4 with e3 and c3, develop with Nf3, Bd3 and Nbd2, then aim for Ne5 or the e4 break. "
     "Mind b2.",
     "Hit d4 with ...c5 and b2 with ...Qb6. Challenge the f4 bishop with ...Bd6 or ...Nh5, and "
     "contest e5."},
    {"slav-structure",
     "Hold d5. Bring the c8 bishop out before ...e6 if b7 and d5 allow, then free yourself with "
     "...c5 or ...e5.",
     "Develop, see that you can regain c4, and prepare e4. If the c8 bishop comes out early, probe "
     "b7 with Qb3."},
    {"french-structure",
     "Attack d4 with ...c5, ...Nc6 and ...Qb6, and a pawn on e5 with ...f6. Find work or a trade "
     "for the c8 bishop.",
     "Gain space with e5 and hold d4 with c3 and Nf3. Keep your light-squared bishop and play on "
     "the kingside."},
    {"caro-kann-structure",
     "Develop the c8 bishop before ...e6 if you can, finish developing, then challenge d4 with "
     "...c5. Trades suit you.",
     "Use your space: keep d4 firm, harass Black's light-squared bishop, control e5 and be ready "
     "for ...c5."},
    {"kings-indian-structure",
     "Castle, then strike with ...e5 or ...c5. If d5 locks the centre against e5, move the f6 "
     "knight and play ...f5.",
     "Build the centre with Nc3 and e4, and develop behind it. If it locks with d5, expand with b4 "
     "and c5; watch for ...f5."},
    {"sicilian-structure",
     "Meet d4 with ...cxd4 and use the c-file. Expand with ...a6 and ...b5, press e4, and prepare "
     "...d5.",
     "Open with d4 if you have not, develop fast and control d5. Then attack on the kingside with "
     "f4 or g4."},
    {"closed-center",
     "Play on the wing that your pawn chain points to. Prepare a pawn break there, and bring "
     "knights to outposts.",
     NULL},
};

static const char GENERAL_PLAN[] = "Ask what the move threatens and what it leaves loose. Then "
                                   "develop, fight for the centre and get your king safe.";

const char *chess_plan(const Board *board, Color side) {
    const char *structure = chess_structure(board);
    for (size_t i = 0; i < COUNT_OF(PLANS); i++) {
        const Plan *plan = &PLANS[i];
        if (strcmp(plan->structure, structure) == 0)
            return !plan->against || chess_structure_belongs_to(board, side) ? plan->with
                                                                             : plan->against;
    }
    return GENERAL_PLAN;
}
