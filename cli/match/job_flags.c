#include "cli/match/job_flags.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "jobs/adjudication_spec.h"
#include "jobs/job.h"

#include <errno.h>
#include <inttypes.h>

static void put_number(const Flag *flag, Node *map, const char *key, int64_t number,
                       Origin origin) {
    const char *text = document_take(flag->document, memory_format("%" PRId64, number));
    flag_put(flag, map, key, text, origin);
}

static void put_default(const Flag *flag, Node *map, const char *key, const char *text) {
    if (!node_find(map, key)) flag_put(flag, map, key, text, flag_origin(flag));
}

/* Each of `keys` goes into `map` as its like in `job_keys`. */
static bool copy_pairs(const Flag *flag, const char *const *keys, const char *const *job_keys,
                       Node *map, Error *err) {
    if (flag->count == 0)
        return origin_error(flag_origin(flag), err, "give it values, like %s=...", keys[0]);
    for (int i = 0; i < flag->count; i++) {
        FlagPair pair;
        if (!flag_pair(flag, i, keys, &pair, err)) return false;
        flag_put(flag, map, job_keys[text_index(pair.key, keys)], pair.value, pair.origin);
    }
    return true;
}

/* For a flag whose name is a job's key. */
static bool copy_value(const Flag *flag, JobFlags *job, Error *err) {
    FlagPair pair;
    if (!flag_value(flag, &pair, err)) return false;
    flag_put(flag, job->root, pair.key, pair.value, pair.origin);
    return true;
}

/* Past 2, fastchess takes the number for rounds and cutechess for games. */
static bool read_games(const Flag *flag, JobFlags *job, Error *err) {
    FlagPair pair;
    if (!flag_value(flag, &pair, err) ||
        !flag_pair_integer(&pair, 1, JOB_GAMES_MAX, &job->games, err))
        return false;
    return job->games <= 2 || origin_error(pair.origin, err,
                                           "an opening is played once or twice; for %" PRId64
                                           " games write -rounds %" PRId64 " -games 2",
                                           job->games, (job->games + 1) / 2);
}

static bool read_repeat(const Flag *flag, JobFlags *job, Error *err) {
    job->games = 2;
    return flag->count == 0 || read_games(flag, job, err);
}

static bool read_noswap(const Flag *flag, JobFlags *job, Error *err) {
    job->no_swap = true;
    return flag_bare(flag, err);
}

static bool read_choice(const Flag *flag, const char *const *names, const char *key,
                        const char *const *job_names, Node *root, Error *err) {
    FlagPair pair;
    int index = 0;
    if (!flag_value(flag, &pair, err) || !flag_pair_choice(&pair, names, &index, err)) return false;
    flag_put(flag, root, key, job_names[index], pair.origin);
    return true;
}

static bool read_tournament(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const NAMES[] = {"roundrobin", "round-robin", "gauntlet", NULL};
    static const char *const FORMATS[] = {"round-robin", "round-robin", "gauntlet"};
    return read_choice(flag, NAMES, "format", FORMATS, job->root, err);
}

static bool read_variant(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const NAMES[] = {"standard", "fischerandom", NULL};
    static const char *const GAMES[] = {"chess", "chess960"};
    return read_choice(flag, NAMES, "game", GAMES, job->root, err);
}

/* Scripts pass seeds of 64 bits, of which a job's seed keeps the low ones. */
static bool read_srand(const Flag *flag, JobFlags *job, Error *err) {
    FlagPair pair;
    if (!flag_value(flag, &pair, err)) return false;
    errno = 0;
    uint64_t seed = strtoull(pair.value, NULL, 10);
    if (errno || !*pair.value || pair.value[strspn(pair.value, "0123456789")])
        return origin_error(pair.origin, err, "use a whole number from 0 to 2^64 - 1");
    put_number(flag, job->root, "seed", (int64_t)(seed & JOB_SEED_MAX), pair.origin);
    return true;
}

static bool read_opening_pair(const Flag *flag, const FlagPair *pair, Node *openings, Error *err) {
    /* A book's contents tell its format. */
    if (flag_pair_is(pair, "format"))
        return flag_pair_choice(pair, (const char *const[]){"epd", "pgn", NULL}, NULL, err);
    if (flag_pair_is(pair, "policy"))
        return flag_pair_choice(pair, (const char *const[]){"round", NULL}, NULL, err);
    int64_t plies = 0;
    if (flag_pair_is(pair, "plies") && text_to_integer(pair->value, &plies) &&
        (plies == -1 || plies > OPENING_PLIES_MAX))
        node_remove(node_find(openings, "plies"));
    else
        flag_put(flag, openings, pair->key, pair->value, pair->origin);
    return true;
}

static bool read_openings(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const KEYS[] = {"file", "format", "order", "plies", "start", "policy", NULL};
    Node *openings = flag_branch(flag, job->root, "openings", NODE_MAP);
    put_default(flag, openings, "order", "sequential");
    for (int i = 0; i < flag->count; i++) {
        FlagPair pair;
        if (!flag_pair(flag, i, KEYS, &pair, err) || !read_opening_pair(flag, &pair, openings, err))
            return false;
    }
    return true;
}

static Node *adjudication(const Flag *flag, const JobFlags *job) {
    return flag_branch(flag, job->root, "adjudication", NODE_MAP);
}

/* The flag is named as its rule is in a job. */
static Node *score_rule(const Flag *flag, const JobFlags *job) {
    Node *rule = flag_branch(flag, adjudication(flag, job), flag->name + 1, NODE_MAP);
    put_default(flag, rule, "score", "0");
    put_default(flag, rule, "moves", "1");
    return rule;
}

static bool read_draw(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const KEYS[] = {"score", "movecount", "movenumber", NULL};
    static const char *const JOB_KEYS[] = {"score", "moves", "after"};
    return copy_pairs(flag, KEYS, JOB_KEYS, score_rule(flag, job), err);
}

static bool read_resign(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const KEYS[] = {"score", "movecount", "twosided", NULL};
    static const char *const JOB_KEYS[] = {"score", "moves", "two_sided"};
    return copy_pairs(flag, KEYS, JOB_KEYS, score_rule(flag, job), err);
}

static bool read_maxmoves(const Flag *flag, JobFlags *job, Error *err) {
    FlagPair pair;
    int64_t moves = 0;
    if (!flag_value(flag, &pair, err) ||
        !flag_pair_integer(&pair, 0, ADJUDICATION_PLIES_MAX / 2, &moves, err))
        return false;
    if (moves)
        put_number(flag, adjudication(flag, job), "max_plies", 2 * moves, pair.origin);
    else
        flag_put(flag, adjudication(flag, job), "max_plies", "none", pair.origin);
    return true;
}

static bool read_sprt(const Flag *flag, JobFlags *job, Error *err) {
    static const char *const KEYS[] = {"elo0", "elo1", "alpha", "beta", "model", NULL};
    return copy_pairs(flag, KEYS, KEYS, flag_branch(flag, job->root, "sprt", NODE_MAP), err);
}

static bool read_startup(const Flag *flag, JobFlags *job, Error *err) {
    FlagPair pair;
    int64_t startup_ms = 0;
    if (!flag_value(flag, &pair, err) || !flag_pair_integer(&pair, 1, INT32_MAX, &startup_ms, err))
        return false;
    flag_put(flag, flag_branch(flag, job->root, "each", NODE_MAP), "startup",
             document_take(flag->document, memory_format("%" PRId64 "ms", startup_ms)),
             pair.origin);
    return true;
}

const JobFlagRule JOB_FLAG_RULES[] = {
    {"-rounds", copy_value},    {"-games", read_games},           {"-repeat", read_repeat},
    {"-noswap", read_noswap},   {"-tournament", read_tournament}, {"-seeds", copy_value},
    {"-variant", read_variant}, {"-srand", read_srand},           {"-openings", read_openings},
    {"-draw", read_draw},       {"-resign", read_resign},         {"-maxmoves", read_maxmoves},
    {"-sprt", read_sprt},       {"-startup-ms", read_startup},    {0},
};

JobFlags job_flags_begin(Document *document) {
    const Origin origin = {.source = "match", .folder = ""};
    Node *root = node_new(document, NODE_MAP, origin);
    node_append(root, "players", node_new(document, NODE_LIST, origin));
    return (JobFlags){.root = root, .games = 2};
}

bool job_flags_finish(Document *document, JobFlags *job, Error *err) {
    const Flag match = {.name = "match", .document = document};
    Node *root = job->root;
    const Node *openings = node_find(root, "openings");
    if (openings && !node_find(openings, "file"))
        return node_error(openings, err, "it has no book; add file=PATH");
    if (job->no_swap && job->games == 2)
        return error_input(err, "-noswap: the two games of a pair always swap colours; add "
                                "-games 1, or leave it out");
    if (node_find(root, "sprt") && !node_find(root, "rounds"))
        log_warning("without -rounds, a match ends after 2 rounds whatever the SPRT says");
    put_default(&match, root, "colors",
                job->games == 2 ? "alternate"
                : job->no_swap  ? "fixed"
                                : "unpaired");
    put_default(&match, root, "rounds", "2");
    put_default(&match, root, "openings", "none");
    return true;
}
