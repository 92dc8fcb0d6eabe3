#include "store/migrate.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

#define FIRST                                                                                      \
    { "001_a", "CREATE TABLE arbiter_data.a (n integer); INSERT INTO arbiter_data.a VALUES (1)" }
#define SECOND                                                                                     \
    { "002_b", "UPDATE arbiter_data.a SET n = n * 10" }

static Error err;

static Db *empty_database(void) {
    database_execute("RESET ROLE; DROP SCHEMA IF EXISTS arbiter, arbiter_data CASCADE");
    return database();
}

static int version(void) {
    int found = -1;
    assert_true(migrate_read_version(database(), &found, &err));
    return found;
}

TEST(each_migration_is_applied_once_and_in_order) {
    Db *db = empty_database();
    assert_int_equal(version(), 0);
    assert_true(migrate(db, (const Migration[]){FIRST, {0}}, &err));
    for (int i = 0; i < 2; i++)
        assert_true(migrate(db, (const Migration[]){FIRST, SECOND, {0}}, &err));
    assert_int_equal(version(), 2);
    assert_int_equal(database_integer("SELECT n FROM arbiter_data.a"), 10);
}

TEST(a_failed_migration_leaves_nothing_of_itself_nor_its_lock) {
    const Migration broken[] = {
        FIRST, {"002_bad", "DELETE FROM arbiter_data.a; SELECT 1 / 0"}, {0}};
    assert_false(migrate(empty_database(), broken, &err));
    assert_contains(err.text, "002_bad: division by zero");
    assert_int_equal(version(), 1);
    assert_int_equal(database_integer("SELECT n FROM arbiter_data.a"), 1);
    assert_int_equal(database_integer("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"),
                     0);
}

TEST(a_newer_schema_is_named_and_left_alone) {
    Db *db = empty_database();
    assert_true(migrate(db, (const Migration[]){FIRST, SECOND, {0}}, &err));
    assert_false(migrate(db, (const Migration[]){FIRST, {0}}, &err));
    assert_contains(err.text, "version 2, newer than this program's 1");
    assert_int_equal(version(), 2);
}

TEST(a_schema_from_other_migrations_is_neither_added_to_nor_called_newer) {
    Db *db = empty_database();
    assert_true(migrate(db, (const Migration[]){FIRST, SECOND, {0}}, &err));
    const Migration longer[] = {FIRST, {"002_c", ""}, {"003_d", ""}, {0}};
    assert_false(migrate(db, longer, &err));
    assert_contains(err.text, "development build (it has the migration 002_b, not 002_c)");
    assert_false(migrate(db, (const Migration[]){{"001_c", ""}, {0}}, &err));
    assert_contains(err.text, "development build");
    assert_int_equal(version(), 2);
}

TEST(a_role_without_rights_passes_the_check_and_is_told_who_can_migrate) {
    Db *db = empty_database();
    assert_true(migrate(db, (const Migration[]){FIRST, {0}}, &err));
    database_execute("CREATE ROLE reader; SET ROLE reader");
    assert_true(migrate(db, (const Migration[]){FIRST, {0}}, &err));
    assert_false(migrate(db, (const Migration[]){FIRST, SECOND, {0}}, &err));
    assert_contains(err.text, "owner run `arbiter db migrate`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_migration_is_applied_once_and_in_order),
        cmocka_unit_test(a_failed_migration_leaves_nothing_of_itself_nor_its_lock),
        cmocka_unit_test(a_newer_schema_is_named_and_left_alone),
        cmocka_unit_test(a_schema_from_other_migrations_is_neither_added_to_nor_called_newer),
        cmocka_unit_test(a_role_without_rights_passes_the_check_and_is_told_who_can_migrate),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
