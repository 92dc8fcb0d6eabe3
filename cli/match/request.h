/* What a command line of fastchess's or cutechess's flags asks for. */
#pragma once

#include "cli/match/pgn_flag.h"
#include "jobs/job.h"

typedef struct {
    Document *document; /* Owns the strings. */
    Job *job;
    int64_t concurrency;     /* 1 or more. */
    int64_t rating_interval; /* In pairs, or in games that have no pair; 0 for the end alone. */
    PgnOrder pgn;
} MatchRequest;

/* Every flag is obeyed or refused by name. The request borrows each word; clear it whether or not
 * this succeeds. */
bool match_request_read(const char *const *words, int count, MatchRequest *request, Error *err);
void match_request_clear(MatchRequest *request);
