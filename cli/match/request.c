#include "cli/match/request.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/match/engine_flags.h"
#include "cli/match/job_flags.h"
#include "jobs/concurrency.h"
#include "kinds/kinds.h"

enum { FLAG_NAMES_MAX = 64, PHRASE_MAX = 255 /* PGN's limit on a tag's value. */ };

typedef struct {
    MatchRequest *request;
    JobFlags job;
    Node *players;
} Reading;

static bool read_engine(const Flag *flag, Reading *reading, Error *err) {
    return engine_flags_add(flag, reading->players, err);
}

static bool read_each(const Flag *flag, Reading *reading, Error *err) {
    return engine_flags_share(flag, reading->players, err);
}

/* Zero or less counts back from the machine's cores. */
static bool read_concurrency(const Flag *flag, Reading *reading, Error *err) {
    FlagPair pair;
    int cores = machine_cores();
    int64_t *concurrency = &reading->request->concurrency;
    if (!flag_value(flag, &pair, err) ||
        !flag_pair_integer(&pair, 1 - cores, CONCURRENCY_MAX, concurrency, err))
        return false;
    if (*concurrency <= 0) *concurrency += cores;
    return true;
}

static bool read_interval(const Flag *flag, int64_t *interval, Error *err) {
    FlagPair pair;
    return flag_value(flag, &pair, err) && flag_pair_integer(&pair, 0, INT32_MAX, interval, err);
}

static bool read_rating_interval(const Flag *flag, Reading *reading, Error *err) {
    return read_interval(flag, &reading->request->rating_interval, err);
}

static bool read_pgnout(const Flag *flag, Reading *reading, Error *err) {
    return pgn_flag_read(flag, &reading->request->pgn, err);
}

static bool read_tag(const Flag *flag, const char **value, Error *err) {
    if (!flag_phrase(flag, value, err)) return false;
    return (strlen(*value) <= PHRASE_MAX && text_is_printable(*value, strlen(*value))) ||
           origin_error(flag_origin(flag), err, "use %d bytes at most, and no control character",
                        PHRASE_MAX);
}

static bool read_event(const Flag *flag, Reading *reading, Error *err) {
    return read_tag(flag, &reading->request->pgn.style.event, err);
}

static bool read_site(const Flag *flag, Reading *reading, Error *err) {
    return read_tag(flag, &reading->request->pgn.style.site, err);
}

/* The rest ask for what is so anyway. */
static bool accept_bare(const Flag *flag, Reading *reading, Error *err) {
    (void)reading;
    return flag_bare(flag, err);
}

static bool accept_interval(const Flag *flag, Reading *reading, Error *err) {
    (void)reading;
    int64_t unused = 0;
    return read_interval(flag, &unused, err);
}

static bool accept_choice(const Flag *flag, const char *key, const char *const *names, Error *err) {
    FlagPair pair;
    return flag_value(flag, &pair, err) &&
           flag_pair(flag, 0, (const char *const[]){key, NULL}, &pair, err) &&
           flag_pair_choice(&pair, names, NULL, err);
}

static bool accept_report(const Flag *flag, Reading *reading, Error *err) {
    (void)reading;
    return accept_choice(flag, "penta", (const char *const[]){"true", "false", NULL}, err);
}

static bool accept_output(const Flag *flag, Reading *reading, Error *err) {
    (void)reading;
    return accept_choice(flag, "format", (const char *const[]){"fastchess", NULL}, err);
}

static const struct {
    const char *name;
    bool (*read)(const Flag *flag, Reading *reading, Error *err);
} FLAG_RULES[] = {
    {"-engine", read_engine},
    {"-each", read_each},
    {"-concurrency", read_concurrency},
    {"-ratinginterval", read_rating_interval},
    {"-pgnout", read_pgnout},
    {"-event", read_event},
    {"-site", read_site},
    {"-recover", accept_bare},
    {"-force-concurrency", accept_bare},
    {"-autosaveinterval", accept_interval},
    {"-scoreinterval", accept_interval},
    {"-report", accept_report},
    {"-output", accept_output},
};

/* Flags of fastchess and cutechess that have no like here, and what to do instead. */
static const struct {
    const char *names; /* With a space on each side of each. */
    const char *remedy;
} REFUSALS[] = {
    {" -log -debug ", "--engine-log DIR keeps the conversations with the engines"},
    {" -config ", "`arbiter resume last` continues a match"},
    {" -epdout ", "`arbiter export last --format epd` gives the final positions"},
    {" -ping-ms -ucinewgame-ms ", "-startup-ms covers every wait that is off the clock"},
    {" -reverse ", "list the engines in the other order"},
    {" -use-affinity ", "start the match under `taskset`"},
    {" -quick ", "give -engine twice, with -each tc=10+0.1, -openings and -rounds"},
    {" -version -v ", "`arbiter --version` gives the version"},
    {" -tb -tbpieces -tbignore50 -tbadjudicate -wait -crc32 -check-mate-pvs -show-latency -testEnv "
     "-strict -bookmode -outcomeinterval -resultformat -engines ",
     "leave it out"},
};

static bool refuse(const char *name, Error *err) {
    char *spaced = memory_format(" %s ", name);
    const char *remedy = NULL;
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++)
        if (strstr(REFUSALS[i].names, spaced)) remedy = REFUSALS[i].remedy;
    free(spaced);
    if (remedy) return error_input(err, "%s is not supported; %s", name, remedy);

    const char *names[FLAG_NAMES_MAX + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(FLAG_RULES); i++) names[count++] = FLAG_RULES[i].name;
    for (const JobFlagRule *rule = JOB_FLAG_RULES; rule->name && count < FLAG_NAMES_MAX; rule++)
        names[count++] = rule->name;
    Buffer suggestion = {0};
    text_add_suggestion(&suggestion, name, names);
    error_input(err, "unknown flag %.60s; %s", name, buffer_text(&suggestion));
    buffer_free(&suggestion);
    return false;
}

static bool read_flag(const Flag *flag, Reading *reading, Error *err) {
    for (size_t i = 0; i < COUNT_OF(FLAG_RULES); i++)
        if (strcmp(flag->name, FLAG_RULES[i].name) == 0)
            return FLAG_RULES[i].read(flag, reading, err);
    for (const JobFlagRule *rule = JOB_FLAG_RULES; rule->name; rule++)
        if (strcmp(flag->name, rule->name) == 0) return rule->read(flag, &reading->job, err);
    return refuse(flag->name, err);
}

/* `-each` waits for the second pass, when every engine is known. */
typedef enum { PASS_OTHERS, PASS_EACH } Pass;

static bool read_flags(const char *const *words, int count, Pass pass, Reading *reading,
                       Error *err) {
    for (int at = 0; at < count;) {
        Flag flag = {words[at], words + at + 1, 0, reading->request->document};
        for (at++; at < count && !flag_starts(words[at]); at++) flag.count++;
        if ((strcmp(flag.name, "-each") == 0) == (pass == PASS_EACH) &&
            !read_flag(&flag, reading, err))
            return false;
    }
    return true;
}

static bool check_words(const char *const *words, int count, Error *err) {
    for (int i = 0; i < count; i++)
        if (!text_is_valid(words[i], strlen(words[i])))
            return error_input(err, "\"%.80s\" is not UTF-8", words[i]);
    return count == 0 || flag_starts(words[0]) ||
           error_input(err, "\"%.80s\" is not a flag; begin with one, like -engine", words[0]);
}

/* After the event if that can name a run, else after its two engines. */
static void name_run(Job *job, const char *event) {
    char *name = NULL;
    if (event && event[strspn(event, " ")] && !job_name_is_reserved(event))
        name = memory_text(event);
    else if (job->player_count == 2)
        name = memory_format("%s-vs-%s", job->players[0].name, job->players[1].name);
    if (name && strlen(name) <= JOB_NAME_MAX) {
        free(job->name);
        job->name = name;
    } else {
        free(name);
    }
}

bool match_request_read(const char *const *words, int count, MatchRequest *request, Error *err) {
    Document *document = document_new();
    *request = (MatchRequest){.document = document, .concurrency = 1, .rating_interval = 10};
    Reading reading = {.request = request, .job = job_flags_begin(document)};
    reading.players = node_find(reading.job.root, "players");
    if (!check_words(words, count, err) || !read_flags(words, count, PASS_OTHERS, &reading, err) ||
        !read_flags(words, count, PASS_EACH, &reading, err) ||
        !engine_flags_finish(document, reading.players, err) ||
        !job_flags_finish(document, &reading.job, err))
        return false;
    request->job = job_from_node(reading.job.root, "match", KINDS, err);
    if (request->job) name_run(request->job, request->pgn.style.event);
    return request->job != NULL;
}

void match_request_clear(MatchRequest *request) {
    job_free(request->job);
    document_free(request->document);
    *request = (MatchRequest){0};
}
