#include "jobs/catalogue.h"

#include "base/buffer.h"
#include "engine/players/engine_protocol.h"
#include "tests/support/job_text.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

enum { BOT, COMMAND, ENTRY, STRANGER };

static const char JOB[] = "each: {depth: 1}\n"
                          "players:\n"
                          "  - easy\n"
                          "  - {command: /bin/mine}\n"
                          "  - {engine: fish, options: {Skill: 3, Hash: 64}, restart: true}\n"
                          "  - {engine: fsh}\n";

static Catalogue *read_sample(void) {
    Error err = {0};
    Catalogue *catalogue = catalogue_read(
        scratch_text(
            "short: /bin/short\n"
            "fish: {command: /bin/fish, args: [-u], protocol: uci, dir: /srv, env: {A: b},\n"
            "       options: {Hash: 16, Net: /srv/a.nnue}}\n"),
        &err);
    assert_string_equal(err.text, "");
    return catalogue;
}

TEST(names_come_in_the_files_order) {
    Catalogue *catalogue = read_sample();
    const char *const *names = catalogue_names(catalogue);
    assert_string_equal(names[0], "short");
    assert_string_equal(names[1], "fish");
    assert_null(names[2]);
    assert_null(catalogue_names(NULL)[0]);
    catalogue_free(catalogue);
}

/* A `?` marks an untrusted option. */
static void expect_filled_in(Trust trust, const char *options) {
    Job *job = job_text_read(JOB, NULL);
    Catalogue *catalogue = read_sample();
    for (int again = 0; again < 2; again++)
        assert_true(catalogue_resolve(catalogue, trust, job->rules, &job->players[ENTRY], NULL));
    catalogue_free(catalogue);
    const EngineSpec *engine = job->players[ENTRY].engine;
    assert_string_equal(engine->command, "/bin/fish");
    assert_string_equal(engine->args[0], "-u");
    assert_string_equal(engine->protocol->name, "uci");
    assert_string_equal(engine->dir, "/srv");
    assert_string_equal(engine->env.items[0].value, "b");
    assert_true(engine->restart);
    Buffer got = {0};
    for (size_t i = 0; i < engine->options.count; i++) {
        const Setting *option = &engine->options.items[i];
        buffer_add_format(&got, "%s=%s%s ", option->name, option->value,
                          option->untrusted ? "?" : "");
    }
    assert_string_equal(buffer_text(&got), options);
    buffer_free(&got);
    job_free(job);
}

TEST(an_entry_gets_its_program_and_the_jobs_options_are_laid_over_it) {
    expect_filled_in(TRUST_CATALOGUE, "Hash=64? Net=/srv/a.nnue Skill=3? ");
    expect_filled_in(TRUST_JOBS, "Hash=64 Net=/srv/a.nnue Skill=3 ");
}

/* `refusal` is "" for a player that may play. */
static void expect_answer(const Catalogue *catalogue, Trust trust, int player,
                          const char *refusal) {
    Job *job = job_text_read(JOB, NULL);
    Error err = {0};
    assert_int_equal(catalogue_resolve(catalogue, trust, job->rules, &job->players[player], &err),
                     !*refusal);
    assert_contains(err.text, refusal);
    job_free(job);
}

TEST(a_worker_plays_only_what_it_has_or_trusts) {
    Catalogue *catalogue = read_sample();
    expect_answer(NULL, TRUST_CATALOGUE, BOT, "");
    expect_answer(NULL, TRUST_JOBS, COMMAND, "");
    expect_answer(catalogue, TRUST_CATALOGUE, COMMAND, "only with --trust-jobs");
    expect_answer(NULL, TRUST_JOBS, ENTRY, "give one with --engines");
    expect_answer(catalogue, TRUST_JOBS, STRANGER,
                  "--engines has no \"fsh\"; did you mean \"fish\"?");
    catalogue_free(catalogue);
}

static void refused(const char *text, const char *part) {
    Error err = {0};
    assert_null(catalogue_read(scratch_text(text), &err));
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_contains(err.text, part);
}

TEST(a_mistake_gets_its_line) {
    refused("- a\n", ":1: this is not a catalogue");
    refused("a: x\nb:\n", ":2: b has no command");
    refused("a:\n  cmd: x\n", ":2: unknown key \"cmd\"");
    refused("a:\n  command: x\n  nodes: 5\n", ":3: unknown key \"nodes\"");
    refused("a:\n  command: x\n  protocol: xboard\n", ":3: chess has no protocol \"xboard\"");
    refused("\"a\\n\": x\n", ":1: this name is blank or holds a control character");
}

TEST(a_catalogue_has_256_names_of_100_bytes_at_most) {
    Buffer text = {0};
    for (int i = 0; i < 256; i++) buffer_add_format(&text, "%0100d: x\n", i);
    Catalogue *full = catalogue_read(scratch_text(buffer_text(&text)), &(Error){0});
    assert_non_null(catalogue_names(full)[255]);
    assert_null(catalogue_names(full)[256]);
    catalogue_free(full);
    buffer_add_text(&text, "more: x\n");
    refused(buffer_text(&text), "has 257 engines; use 256 at most");
    text.length = 0;
    buffer_add_format(&text, "%0101d: x\n", 1);
    refused(buffer_text(&text), "is 101 bytes long; use 100 at most");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_in_the_files_order),
        cmocka_unit_test(an_entry_gets_its_program_and_the_jobs_options_are_laid_over_it),
        cmocka_unit_test(a_worker_plays_only_what_it_has_or_trusts),
        cmocka_unit_test(a_mistake_gets_its_line),
        cmocka_unit_test(a_catalogue_has_256_names_of_100_bytes_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
