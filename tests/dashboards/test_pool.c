#include "tests/support/test.h"

#include "dashboards/web/pool.h"
#include "tests/support/database.h"

static Db *borrow(Pool *pool) {
    Db *db = pool_borrow(pool, &(Answer){0});
    assert_non_null(db);
    return db;
}

static void expect_failure(Pool *pool, const char *sql, unsigned status, const char *part) {
    Db *db = borrow(pool);
    Error err;
    assert_false(db_execute(db, sql, NULL, &err));
    Answer answer = pool_explain(db, &err);
    assert_int_equal(answer.status, status);
    assert_contains(answer.body, part);
    free(answer.body);
    pool_return(pool, db);
}

static void expect_busy(Pool *pool) {
    Answer refusal = {0};
    assert_null(pool_borrow(pool, &refusal));
    assert_int_equal(refusal.status, 429);
    free(refusal.body);
}

TEST(a_connection_cannot_write_even_after_it_is_made_anew) {
    Pool *pool = pool_new(NULL, (PoolLimits){.size = 1});
    expect_failure(pool, "DELETE FROM arbiter_data.runs", 500, "read-only");
    expect_failure(pool, "SELECT pg_terminate_backend(pg_backend_pid())", 503, "cannot be reached");
    expect_failure(pool, "DELETE FROM arbiter_data.runs", 500, "read-only");
    pool_free(pool);
}

TEST(a_statement_has_a_deadline) {
    Pool *pool = pool_new(NULL, (PoolLimits){.size = 1, .statement_ms = 20});
    expect_failure(pool, "SELECT pg_sleep(600)", 504, "took too long");
    pool_free(pool);
}

TEST(it_lends_no_more_than_its_size_and_nothing_once_stopped) {
    Pool *pool = pool_new(NULL, (PoolLimits){.size = 2, .wait_ms = 1});
    Db *first = borrow(pool), *second = borrow(pool);
    expect_busy(pool);
    pool_return(pool, first);
    assert_ptr_equal(borrow(pool), first);
    pool_return(pool, first);
    pool_return(pool, second);
    pool_stop_lending(pool);
    expect_busy(pool);
    pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connection_cannot_write_even_after_it_is_made_anew),
        cmocka_unit_test(a_statement_has_a_deadline),
        cmocka_unit_test(it_lends_no_more_than_its_size_and_nothing_once_stopped),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
