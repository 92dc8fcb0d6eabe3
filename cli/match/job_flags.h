/* The flags that say what is played, engines apart. Each writes its part of a job's tree, and the
 * job's reader checks the values. */
#pragma once

#include "cli/match/flag.h"

typedef struct {
    Node *root;
    int64_t games; /* For each opening in each pairing. */
    bool no_swap;
} JobFlags;

typedef struct {
    const char *name;
    bool (*read)(const Flag *flag, JobFlags *job, Error *err);
} JobFlagRule;

extern const JobFlagRule JOB_FLAG_RULES[]; /* Ended by one without a name. */

/* A tree with an empty list of `players`. */
JobFlags job_flags_begin(Document *document);
/* After the last flag: fills in fastchess's defaults. */
bool job_flags_finish(Document *document, JobFlags *job, Error *err);
