#include "kinds/whatif/rows.h"

#include "base/memory.h"
#include "store/db.h"
#include "store/sql_array.h"

const ExportExtras WHATIF_EXPORTS = {
    "SELECT m.move AS alternative, w.ply + 1 AS alternative_ply, w.color AS chooser_color "
    "FROM arbiter_data.whatif_moves AS m JOIN arbiter_data.whatifs AS w USING (run_id) "
    "WHERE m.run_id = games.run_id AND m.cell = games.cell",
    (const ExportTag[]){{"Alternative", "alternative"}, {"AlternativePly", "alternative_ply"}, {0}},
};

static bool insert_move(Db *db, int64_t run_id, const WhatIf *whatif, int cell, Game *game,
                        Error *err) {
    const Game *stem = &whatif->stem;
    char text[MOVE_TEXT_SIZE];
    stem->rules->format_move(&stem->position, whatif->moves[cell - 1], text);
    whatif_set_up(whatif, cell, game);
    const char *termination =
        outcome_is_over(game->outcome) ? TERMINATION_NAMES[game->outcome.termination] : NULL;
    return db_execute(
        db,
        "INSERT INTO arbiter_data.whatif_moves (run_id, cell, move, termination) VALUES "
        "($1, $2, $3, $4)",
        PARAMS(P_INT(run_id), P_INT(cell), P_TEXT(text), P_TEXT(termination)), err);
}

bool whatif_create(Db *db, int64_t run_id, const Job *job, Error *err) {
    const WhatIf *whatif = whatif_of(job);
    const Game *stem = &whatif->stem;
    char position[POSITION_TEXT_SIZE], played[MOVE_TEXT_SIZE] = "";
    job->rules->format_position(&stem->position, position);
    if (whatif->has_played) job->rules->format_move(&stem->position, whatif->played, played);
    bool created = db_execute(
        db,
        "INSERT INTO arbiter_data.whatifs (run_id, source_run_id, source_game_number, ply, "
        "position, color, "
        "played) VALUES ($1, nullif($2, 0), nullif($3, 0), $4, $5, $6, nullif($7, ''))",
        PARAMS(P_INT(run_id), P_INT(whatif->source_run_id), P_INT(whatif->source_game_number),
               P_INT(stem->ply_count), P_TEXT(position),
               P_TEXT(COLOR_NAMES[job->rules->mover(&stem->position)]), P_TEXT(played)),
        err);
    Game *game = memory_new(1, sizeof *game);
    for (int cell = 1; created && cell <= whatif->move_count; cell++)
        created = insert_move(db, run_id, whatif, cell, game, err);
    free(game);
    return created;
}

bool whatif_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                  Error *err) {
    (void)job;
    Buffer numbers = {0};
    for (size_t i = 0; i < count; i++) sql_array_add(&numbers, rows[i].item.game_number);
    bool tallied = db_execute(db, "SELECT arbiter_data.tally_whatif($1, $2)",
                              PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&numbers))), err);
    buffer_free(&numbers);
    return tallied;
}

bool whatif_recount(Db *db, int64_t run_id, const Job *job, Error *err) {
    (void)job;
    return db_execute(db, "SELECT arbiter_data.recount_whatif($1)", PARAMS(P_INT(run_id)), err);
}
