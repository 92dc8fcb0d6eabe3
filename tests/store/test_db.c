#include "base/buffer.h"
#include "base/memory.h"
#include "store/db_mistake.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

#include <arpa/inet.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

static Error err;

TEST(parameters_arrive_as_they_were_given) {
    Rows *rows = db_query(
        database(), "SELECT $1::text, $2::bigint, $3::float8, $4::float8, $5::bool, $6::bytea",
        PARAMS(P_TEXT("'; --é"), P_INT(INT64_MIN), P_REAL(0.1), P_REAL(INFINITY), P_BOOL(true),
               P_BYTES("a\0b", 3)),
        &err);
    assert_non_null(rows);
    assert_string_equal(rows_text(rows, 0, 0), "'; --é");
    assert_true(rows_integer(rows, 0, 1) == INT64_MIN);
    assert_true(rows_real(rows, 0, 2) == 0.1);
    assert_true(rows_is_null(rows, 0, 3) && isnan(rows_real(rows, 0, 3)));
    assert_true(rows_bool(rows, 0, 4));
    assert_string_equal(rows_text(rows, 0, 5), "\\x610062");
    rows_free(rows);
}

TEST(bytes_larger_than_any_socket_buffer_go_there_and_back) {
    enum { SIZE = 5000000 };
    char *bytes = memory_new(SIZE, 1);
    for (int i = 0; i < SIZE; i++) bytes[i] = (char)(i % 251);
    Rows *rows =
        db_query_binary(database(), "SELECT $1::bytea", PARAMS(P_BYTES(bytes, SIZE)), &err);
    assert_non_null(rows);
    assert_int_equal(rows_length(rows, 0, 0), SIZE);
    assert_memory_equal(rows_text(rows, 0, 0), bytes, SIZE);
    rows_free(rows);
    free(bytes);
}

TEST(a_copy_stores_every_row_or_none) {
    Db *db = database();
    database_execute("CREATE TEMPORARY TABLE numbers (n integer)");
    Buffer data = {0};
    for (int n = 1; n <= 200000; n++) buffer_add_format(&data, "%d\n", n);
    assert_true(db_copy(db, "COPY numbers FROM STDIN", data.data, data.length, &err));
    *data.data = 'x';
    assert_false(db_copy(db, "COPY numbers FROM STDIN", data.data, data.length, &err));
    assert_string_equal(db_error_state(db), "22P02");
    assert_false(db_copy(db, "COPY nowhere FROM STDIN", data.data, data.length, &err));
    assert_true(db_is_connected(db));
    assert_int_equal(database_integer("SELECT sum(n) FROM numbers"), 20000100000);
    buffer_free(&data);
}

static bool add_up_to_5050(void *context, const Rows *rows, Error *failure) {
    int64_t *sum = context;
    for (int row = 0; row < rows_count(rows); row++) *sum += rows_integer(rows, row, 0);
    return *sum <= 5050 || error_input(failure, "enough");
}

TEST(a_stream_gives_every_row_and_can_be_left_early) {
    const char *sql = "SELECT generate_series(1, $1::bigint)";
    int64_t sum = 0;
    assert_true(db_stream(database(), sql, PARAMS(P_INT(100)), add_up_to_5050, &sum, &err));
    assert_int_equal(sum, 5050);
    assert_false(db_stream(database(), sql, PARAMS(P_INT(INT64_MAX)), add_up_to_5050, &sum, &err));
    assert_string_equal(err.text, "enough");
}

TEST(a_failed_transaction_is_never_reported_as_committed) {
    Db *db = database();
    assert_true(db_begin(db, &err));
    assert_false(db_execute(db, "SELECT 1 / 0", NULL, &err));
    assert_false(db_end(db, true, &err));
    assert_contains(err.text, "rolled back");
}

TEST(rolling_back_keeps_the_reason) {
    Db *db = database();
    assert_true(db_begin(db, &err));
    assert_true(db_execute(db, "CREATE TABLE public.undone ()", NULL, &err));
    assert_false(db_end(db, db_execute(db, "SELECT 1 / 0", NULL, &err), &err));
    assert_string_equal(err.text, "division by zero");
    assert_string_equal(db_error_state(db), "22012");
    assert_int_equal(database_integer("SELECT count(to_regclass('public.undone'))"), 0);
}

TEST(a_mistake_is_shown_in_the_users_part_of_the_statement) {
    Db *db = database();
    assert_false(db_execute(db, "SELECT 1 WHERE 'é' = nothing", NULL, &err));
    db_explain_mistake(db, "'é' = nothing", (int)strlen("SELECT 1 WHERE "), &err);
    assert_int_equal(err.kind, ERROR_INPUT);
    assert_string_equal(err.text, "column \"nothing\" does not exist\n"
                                  "line 1: 'é' = nothing\n"
                                  "              ^");
}

TEST(a_silent_server_costs_the_session_at_the_deadline) {
    Db *db = db_open(NULL, &err);
    assert_non_null(db);
    database_execute("SELECT pg_advisory_lock(1)");
    db_set_deadline(db, 50);
    assert_false(db_execute(db, "SELECT pg_advisory_lock(1)", NULL, &err));
    assert_contains(err.text, "did not answer within");
    assert_false(db_is_connected(db) || db_error_is_mistake(db));
    assert_false(db_execute(db, "SELECT 1", NULL, &err));
    db_close(db);
    database_execute("SELECT pg_advisory_unlock(1)");
}

TEST(a_listener_hears_a_notification_and_can_be_woken_without_one) {
    Db *db = db_open(NULL, &err);
    assert_true(db && db_execute(db, "LISTEN news", NULL, &err));
    assert_false(db_await_notification(db, -1, 1));
    database_execute("NOTIFY news");
    assert_true(db_await_notification(db, -1, 60000));

    int wake[2];
    assert_true(pipe(wake) == 0 && write(wake[1], "", 1) == 1);
    assert_false(db_await_notification(db, wake[0], INT64_C(1) << 40));
    close(wake[0]);
    close(wake[1]);
    db_close(db);
}

static pid_t parent_of(pid_t pid) {
    char *sql = memory_format("SELECT split_part(pg_read_file('/proc/%d/stat'), ' ', 4)", pid);
    pid_t parent = (pid_t)database_integer(sql);
    free(sql);
    assert_true(parent > 1);
    return parent;
}

/* The backend's parent is the server, and the server's is the keeper. */
TEST(reconnecting_survives_the_death_of_each_part_with_signals_blocked) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &usual);
    database_execute("CREATE TABLE public.kept (n integer)");
    for (int generation = 0; generation < 3; generation++) {
        Db *db = database();
        database_execute("INSERT INTO public.kept VALUES (1)");
        pid_t victim = (pid_t)database_integer("SELECT pg_backend_pid()");
        for (int i = 0; i < generation; i++) victim = parent_of(victim);
        assert_int_equal(kill(victim, SIGKILL), 0);

        assert_false(db_execute(db, "SELECT pg_sleep(50)", NULL, &err));
        assert_contains(err.text, "lost the connection");
        assert_false(db_is_connected(db));
        if (!db_reconnect(db, &err)) fail_msg("%s", err.text);
        assert_int_equal(database_integer("SELECT count(*) FROM public.kept"), generation + 1);
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

/* Tries a loopback port of our own, on which `backlog` < 0 means that nobody listens. */
static void expect_no_connection(int backlog, const char *reason) {
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    assert_int_equal(bind(fd, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    assert_true(backlog < 0 || listen(fd, backlog) == 0);

    char *url =
        memory_format("postgresql://me:hunter2@127.0.0.1:%d/games", ntohs(address.sin_port));
    assert_null(db_open(url, &err));
    assert_int_equal(err.kind, ERROR_FAILED);
    assert_contains(err.text, "127.0.0.1");
    assert_contains(err.text, reason);
    assert_contains(err.text, "--db");
    assert_null(strstr(err.text, "hunter2"));
    free(url);
    close(fd);
}

TEST(an_unreachable_database_is_named_without_its_password) { expect_no_connection(-1, "refused"); }

TEST(a_database_that_never_speaks_is_given_up) { expect_no_connection(1, "cannot connect"); }

TEST(a_malformed_url_is_bad_input_and_is_not_repeated) {
    static const char *const urls[] = {
        "",
        "hunter2",
        "mysql://me:hunter2@db.invalid/games",
        "postgresql://me:hunter2%zz@db.invalid/games",
        "postgresql://me:x@hunter2@db.invalid/games",
        "postgresql://me:hunter2/x@db.invalid/games",
        "postgresql://me:12/hunter2@db.invalid/games",
        "postgresql://me:hunter2@[::1/games",
        "postgresql://me:hunter2@db.invalid/games?sslmode=maybe",
        "host=db.invalid password=my hunter2",
    };
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        assert_null(db_open(urls[i], &err));
        assert_int_equal(err.kind, ERROR_INPUT);
        assert_null(strstr(err.text, "hunter2"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parameters_arrive_as_they_were_given),
        cmocka_unit_test(bytes_larger_than_any_socket_buffer_go_there_and_back),
        cmocka_unit_test(a_copy_stores_every_row_or_none),
        cmocka_unit_test(a_stream_gives_every_row_and_can_be_left_early),
        cmocka_unit_test(a_failed_transaction_is_never_reported_as_committed),
        cmocka_unit_test(rolling_back_keeps_the_reason),
        cmocka_unit_test(a_mistake_is_shown_in_the_users_part_of_the_statement),
        cmocka_unit_test(a_silent_server_costs_the_session_at_the_deadline),
        cmocka_unit_test(a_listener_hears_a_notification_and_can_be_woken_without_one),
        cmocka_unit_test(reconnecting_survives_the_death_of_each_part_with_signals_blocked),
        cmocka_unit_test(an_unreachable_database_is_named_without_its_password),
        cmocka_unit_test(a_database_that_never_speaks_is_given_up),
        cmocka_unit_test(a_malformed_url_is_bad_input_and_is_not_repeated),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
