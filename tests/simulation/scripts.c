/* The jobs that are simulated. Their games are real, and two plies long. */
#include "base/memory.h"
#include "engine/referee.h"
#include "kinds/kinds.h"
#include "tests/simulation/world.h"

#define JOB(openings)                                                                              \
    "{\"name\":\"n\",\"seed\":7,\"games\":60,\"players\":[\"random\",\"random\",\"random\"],"      \
    "\"adjudication\":{\"max_plies\":2},\"openings\":" openings "}"

static const char *const JOBS[SCRIPT_COUNT] = {JOB("\"none\""), JOB("\"/book.pgn\"")};
static const char *const BOOK[] = {"e4", "d4", "c4", "Nf3", "g3", "b3", "f4"};

static Job *read_job(const char *json) {
    Job *job = job_from_json(json, strlen(json), KINDS, &(Error){0});
    REQUIRE(job);
    return job;
}

static Deck *load_deck(const Job *job) {
    if (job->openings.source != OPENINGS_BOOK) return NULL;
    Deck *deck = deck_new(&job->openings, job->seed, COUNT_OF(BOOK), ITEMS_MAX / ROUND_ITEMS);
    for (int64_t i = 0; (i = deck_next_needed(deck)) >= 0;)
        deck_add(deck, &(Opening){"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                                  BOOK[i], "", ""});
    return deck;
}

static void rehearse(Script *script, const char *json, Referee *referee) {
    Job *job = read_job(json);
    Deck *deck = load_deck(job);
    Replay *replay = replay_new();
    script->job_json = memory_text(json);
    for (int64_t number = 1; number <= ITEMS_MAX; number++) {
        Item item = job->kind->plan(job, number);
        Opening opening = deck ? deck_opening(deck, item.round, &(int64_t){0}) : (Opening){0};
        Record record;
        Error err;
        REQUIRE(job->kind->play(job, &item, deck ? &opening : NULL, referee, &record, &err) ==
                PLAYER_OK);
        REQUIRE(replay_record(replay, job->rules, &job->adjudication, &record, &err));
        script->moves[number] = memory_text(buffer_text(&replay->moves));
    }
    replay_free(replay);
    deck_free(deck);
    job_free(job);
}

void scripts_open(Simulation *simulation) {
    for (int i = 0; i < SCRIPT_COUNT; i++)
        rehearse(&simulation->scripts[i], JOBS[i], simulation->referee);
}

void scripts_close(Simulation *simulation) {
    for (int i = 0; i < SCRIPT_COUNT; i++) {
        free(simulation->scripts[i].job_json);
        for (int item = 1; item <= ITEMS_MAX; item++) free(simulation->scripts[i].moves[item]);
    }
}

static Item plan_in_stages(const Job *job, int64_t number) {
    Item item = KINDS[0]->plan(job, number);
    item.stage = (int)((number - 1) / ROUND_ITEMS);
    return item;
}

ServedRun *script_serve(const World *world, int run) {
    static Kind staged;
    staged = *KINDS[0];
    staged.plan = plan_in_stages;
    const SimRun *row = &world->runs[run];
    Job *job = read_job(row->script->job_json);
    if (row->staged && world->bug != BUG_NO_STAGES) job->kind = &staged;
    size_t player_count = (size_t)job->player_count;
    ServedRun *served = memory_new(1, sizeof *served);
    *served = (ServedRun){.claim = {run + 1, row->epoch, (RunToken)run + 1},
                          .terms = {.run = (RunToken)run + 1,
                                    .priority = row->priority,
                                    .item_count = row->item_count,
                                    .repeatable = row->repeatable,
                                    .keeps_pairs = !row->repeatable,
                                    .job = job},
                          .job = job,
                          .job_json = memory_text(row->script->job_json),
                          .deck = load_deck(job),
                          .builds = memory_new(player_count, sizeof *served->builds),
                          .declines = memory_new(player_count + 1, sizeof *served->declines)};
    for (Items left = row->stored; left; left &= left - 1)
        range_set_add(&served->stored, range_of(items_first(left)));
    return served;
}
