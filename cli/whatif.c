#include "cli/commands.h"

#include "base/text.h"
#include "cli/host/host.h"
#include "kinds/whatif/question.h"

static bool read_question(const Arguments *arguments, WhatIfQuestion *question, Error *err) {
    const char *number = arguments_operand(arguments, 1);
    int64_t ply = -1;
    if (!text_to_integer(number, &question->game_number) || question->game_number < 1)
        return error_input(err, "NUMBER is \"%.40s\"; give the game's number, from 1", number);
    if (!arguments_integer(arguments, "ply", 0, GAME_PLIES_MAX, &ply, err)) return false;
    if (ply < 0)
        return error_input(err, "whatif needs --ply N, how many of the game's plies come before "
                                "the alternatives");
    question->ply = (int)ply;
    question->branch = arguments_value(arguments, "then");
    question->moves = arguments_value(arguments, "moves");
    question->player = arguments_value(arguments, "player");
    return true;
}

static bool make_draft(Db *db, const Arguments *arguments, WhatIfQuestion *question,
                       RunDraft *draft, Error *err) {
    Run source = {0};
    if (run_find(db, arguments_operand(arguments, 0), &source, err)) {
        question->run_id = source.id;
        draft->tags = draft_read_tags(arguments, err);
    }
    if (draft->tags) draft->job = whatif_job(db, question, err);
    run_clear(&source);
    return draft->job != NULL;
}

static bool whatif(const Arguments *arguments, Error *err) {
    WhatIfQuestion question = {.overrides = job_overrides_read(arguments)};
    const HostConfig config = host_config(arguments);
    Host *host = read_question(arguments, &question, err) ? host_open(&config, err) : NULL;
    RunDraft draft = {0};
    int64_t run_id = 0;
    bool done = host && make_draft(host_db(host), arguments, &question, &draft, err) &&
                host_start(host, &draft, &run_id, err);
    draft_clear(&draft);
    host_close(host);
    job_overrides_clear(&question.overrides);
    return done;
}

const Command COMMAND_WHATIF = {
    .name = "whatif",
    .operands = "RUN NUMBER",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Play out other moves from a stored game, and rank them",
    .details = "Each alternative gets --games play-outs, 50 by default, in a new run that can be\n"
               "resumed, extended and exported like any other. Scores are the mover's.",
    .example = "arbiter whatif last 7 --ply 20 --moves Nf3,d4 --games 200\n"
               "arbiter whatif 3 7 --ply 20 --player '{command: stockfish, nodes: 5000}'",
    .options =
        (const Option[]){
            {"ply", "N", "the alternatives come after so many plies; 0 is the start", 0},
            {"then", "MOVES", "...and after these moves, with spaces between", 0},
            {"moves", "A,B", "the alternatives; default: every legal move", 0},
            {"player", "PLAYER", "who plays both sides, as in a job file: a bot or an engine", 0},
            OPTIONS_NEW_RUN,
            OPTION_DETACH,
            OPTIONS_HOST,
            {0}},
    .run = whatif,
};
