#include "broker/portfolio.h"
#include "kinds/kinds.h"
#include "tests/support/database.h"
#include "tests/support/sample_job.h"
#include "tests/support/test.h"

/* A letter for each memo: Run, Ended, Serving, or sTandby. */
static void expect_memos(Mailbox *mailbox, const char *expected) {
    Buffer letters = {0};
    for (Memo *memo = mailbox_collect(mailbox), *next = NULL; memo; memo = next) {
        next = memo->next;
        if (memo->type == MEMO_SERVING)
            buffer_add_text(&letters, memo->serving ? "S" : "T");
        else
            buffer_add_text(&letters, memo->type == MEMO_RUN ? "R" : "E");
        memo_free(memo);
    }
    assert_string_equal(buffer_text(&letters), expected);
    buffer_free(&letters);
}

TEST(a_broker_that_is_cut_off_keeps_its_workers_unless_it_has_seen_another) {
    Error err;
    Db *session = db_open(NULL, &err);
    Mailbox *mail = mailbox_new();
    Portfolio *first = portfolio_new(database(), VENUE_QUEUE, KINDS, mail);
    Portfolio *second = portfolio_new(session, VENUE_QUEUE, KINDS, mail);
    assert_true(portfolio_review(first, &err) && portfolio_review(first, &err));
    portfolio_stand_down(first);
    expect_memos(mail, "S");

    assert_true(portfolio_review(second, &err));
    expect_memos(mail, "T");
    assert_true(portfolio_review(first, &err));
    portfolio_stand_down(first);
    portfolio_stand_down(first);
    expect_memos(mail, "T");
    assert_true(portfolio_review(first, &err));
    expect_memos(mail, "S");

    database_execute("SELECT pg_advisory_unlock_all()");
    portfolio_free(first);
    portfolio_free(second);
    mailbox_free(mail);
    db_close(session);
}

TEST(a_deposed_broker_sends_its_workers_on_before_it_lets_go_of_a_run) {
    Error err;
    sample_run(database(), VENUE_QUEUE);
    sample_run(database(), VENUE_QUEUE);
    Db *session = db_open(NULL, &err);
    Mailbox *first_mail = mailbox_new(), *second_mail = mailbox_new();
    Portfolio *first = portfolio_new(database(), VENUE_QUEUE, KINDS, first_mail);
    Portfolio *second = portfolio_new(session, VENUE_QUEUE, KINDS, second_mail);
    assert_true(portfolio_review(first, &err));
    expect_memos(first_mail, "RRS");

    database_execute("SELECT pg_advisory_unlock_all()");
    portfolio_forget_locks(first);
    assert_true(portfolio_review(second, &err));
    expect_memos(second_mail, "RRS");
    assert_true(portfolio_review(first, &err));
    expect_memos(first_mail, "TEE");

    portfolio_free(first);
    portfolio_free(second);
    mailbox_free(first_mail);
    mailbox_free(second_mail);
    db_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broker_that_is_cut_off_keeps_its_workers_unless_it_has_seen_another),
        cmocka_unit_test(a_deposed_broker_sends_its_workers_on_before_it_lets_go_of_a_run),
    };
    return cmocka_run_group_tests(tests, database_set_up, database_tear_down);
}
