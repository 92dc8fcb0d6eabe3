#include "analytics/report.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/draft.h"
#include "cli/help.h"
#include "cli/match/commentary.h"
#include "jobs/job_yaml.h"
#include "kinds/kinds.h"

#include <inttypes.h>
#include <signal.h>

enum { WORDS_MAX = 10 * 1000 };

static bool print_job(const MatchRequest *request, Error *err) {
    char *yaml = job_to_yaml(request->job, err);
    if (!yaml) return false;
    fputs(yaml, stdout);
    free(yaml);
    return true;
}

static bool warn_of_duplicates(Db *db, int64_t run_id, Error *err) {
    Report *report = kinds_load_report(db, run_id, err);
    if (!report) return false;
    if (game_census_repeats_too_much(&report->census))
        log_warning("%" PRId64 " of the %" PRId64
                    " games repeat an earlier one, so the margins and any "
                    "verdict claim too much; use -openings with more lines",
                    report->census.duplicates, report->census.games);
    report_free(report);
    return true;
}

static bool play_draft(RunDraft *draft, HostConfig config, Commentary *commentary, Error *err) {
    config.observer = commentary_observer(commentary);
    Host *host = host_open(&config, err);
    int64_t run_id = 0;
    bool played = host && host_start(host, draft, &run_id, err);
    if (played)
        played = commentary_finish(commentary, host_db(host), run_id, err) &&
                 warn_of_duplicates(host_db(host), run_id, err);
    else
        commentary_sum_up(commentary, run_id, &(Error){0});
    host_close(host);
    return played;
}

static bool play(const Arguments *arguments, const MatchRequest *request, Error *err) {
    /* A reader that has left then pauses the run in good order. */
    signal(SIGPIPE, SIG_IGN);
    RunDraft draft;
    HostConfig config = host_config(arguments);
    char *concurrency = memory_format("%" PRId64, request->concurrency);
    config.concurrency = concurrency;
    Commentary *commentary =
        draft_copy(request->job, arguments, &draft, err) ? commentary_open(request, err) : NULL;
    if (commentary && draft.job->openings.source == OPENINGS_NONE)
        log_notice("with no -openings, every game begins at a start position");
    bool played = commentary && play_draft(&draft, config, commentary, err);
    commentary_close(commentary);
    free(concurrency);
    draft_clear(&draft);
    return played;
}

static bool match(const Arguments *arguments, Error *err) {
    const char **words = memory_new(WORDS_MAX + 1, sizeof *words);
    int count = 0;
    while ((words[count] = arguments_operand(arguments, count))) count++;
    MatchRequest request = {0};
    bool done = true;
    if (text_index("-help", words) >= 0 || text_index("-h", words) >= 0)
        help_describe(stdout, &COMMAND_MATCH);
    else
        done = match_request_read(words, count, &request, err) &&
               (arguments_has(arguments, "print-job") ? print_job(&request, err)
                                                      : play(arguments, &request, err));
    match_request_clear(&request);
    free(words);
    return done;
}

const Command COMMAND_MATCH = {
    .name = "match",
    .operands = "FLAGS",
    .operands_min = 1,
    .operands_max = WORDS_MAX,
    .dashed_operands = true,
    .summary = "Play a tournament given in the flags of fastchess or cutechess",
    .details =
        "It prints fastchess's lines, and is an ordinary run: Ctrl-C pauses it, and `resume`,\n"
        "`report` and `sql` know it. A flag that is not listed is refused.\n\n"
        "Flags:\n"
        "  -engine KEY=VALUE...   one engine: cmd name dir args option.NAME tc st nodes depth\n"
        "                         timemargin restart proto\n"
        "  -each KEY=VALUE...     the same for every engine, over what -engine says\n"
        "  -rounds N              openings to play; default 2\n"
        "  -games 1|2, -repeat    games for each opening and pairing; default 2\n"
        "  -noswap                with -games 1: the engine listed earlier always has White\n"
        "  -tournament roundrobin|gauntlet, -seeds N\n"
        "  -variant standard|fischerandom    other games need a job file and `arbiter run`\n"
        "  -openings file= format= order= plies= start=\n"
        "  -draw movenumber= movecount= score=\n"
        "  -resign movecount= score= twosided=\n"
        "  -maxmoves N\n"
        "  -sprt elo0= elo1= alpha= beta= model=\n"
        "  -pgnout file= append= nodes= seldepth=\n"
        "  -event NAME, -site NAME, -srand N, -startup-ms N\n"
        "  -concurrency N         games at once; default 1\n"
        "  -ratinginterval N      show the results every N pairs; default 10\n"
        "  With nothing to do: -recover -autosaveinterval -scoreinterval -report\n"
        "  -force-concurrency -output format=fastchess",
    .example =
        "arbiter match -engine cmd=./dev -engine cmd=./base -each tc=10+0.1 option.Hash=16 \\\n"
        "  -openings file=book.epd order=random -rounds 5000 -concurrency 4 \\\n"
        "  -sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 -pgnout file=games.pgn",
    .options = (const Option[]){{"print-job", NULL, "print the same match as a job file", 0},
                                OPTION_ENGINE_LOG,
                                OPTION_TAG,
                                OPTION_DB,
                                {0}},
    .run = match,
};
