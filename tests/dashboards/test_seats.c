#include "dashboards/terminal/run/seats.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEATS = 3, PLIES = 10 };

static int read_games(const char *text, Candidate *out) {
    int count = 0;
    for (char *end; *text; text = end) out[count++] = (Candidate){strtol(text, &end, 10), PLIES};
    return count;
}

/* Gives a word for each seat: its game after L (live), E (ended) or R (replay), or `-`. */
static const char *update(Seat *seats, const char *live, const char *finished, ReplaySpeed speed,
                          int64_t now_ms) {
    static char text[100];
    Candidate playing[8], over[8];
    Candidates candidates = {playing, read_games(live, playing), over, read_games(finished, over)};
    seats_update(seats, SEATS, &candidates, speed, now_ms);
    int length = 0;
    for (int i = 0; i < SEATS; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, " %c%.0d",
                           "-LER"[seats[i].state], (int)seats[i].game);
    return text + 1;
}

TEST(a_game_keeps_its_seat_when_another_ends) {
    Seat seats[SEATS] = {0};
    assert_string_equal(update(seats, "1 2 3", "", SPEED_NORMAL, 0), "L1 L2 L3");
    assert_string_equal(update(seats, "2 3 4", "1", SPEED_NORMAL, 1000), "E1 L2 L3");
    assert_string_equal(update(seats, "2 3 4", "1", SPEED_NORMAL, 3999), "E1 L2 L3");
    assert_string_equal(update(seats, "2 3 4", "1", SPEED_NORMAL, 4000), "L4 L2 L3");
}

TEST(spare_seats_replay_the_newest_games) {
    Seat seats[SEATS] = {0};
    assert_string_equal(update(seats, "9", "", SPEED_NORMAL, 0), "L9 - -");
    assert_string_equal(update(seats, "9", "8 7 6", SPEED_NORMAL, 0), "L9 R8 R7");
}

TEST(a_game_in_progress_displaces_a_replay) {
    Seat seats[SEATS] = {0};
    assert_string_equal(update(seats, "", "3 2 1", SPEED_NORMAL, 0), "R3 R2 R1");
    assert_string_equal(update(seats, "4", "3 2 1", SPEED_NORMAL, 100), "L4 R2 R1");
}

TEST(a_replay_is_seen_to_its_end) {
    Seat seats[SEATS] = {0};
    update(seats, "", "3 2 1", SPEED_NORMAL, 0);
    assert_string_equal(update(seats, "", "90 89 88", SPEED_NORMAL, 12999), "R3 R2 R1");
    assert_string_equal(update(seats, "", "90 89 88", SPEED_NORMAL, 13000), "R90 R89 R88");
    assert_string_equal(update(seats, "", "99 98 97", SPEED_INSTANT, 15999), "R90 R89 R88");
    assert_string_equal(update(seats, "", "99 98 97", SPEED_INSTANT, 16000), "R99 R98 R97");
}

TEST(the_boards_come_to_rest_with_the_run) {
    Seat seats[SEATS] = {0};
    update(seats, "4 5 6", "", SPEED_NORMAL, 0);
    for (int64_t now_ms = 1; now_ms < 100000; now_ms += 5000)
        assert_string_equal(update(seats, "", "6 5 4 3 2 1", SPEED_NORMAL, now_ms), "E4 E5 E6");
}

TEST(a_game_that_is_played_again_goes_back_to_its_seat) {
    Seat seats[SEATS] = {0};
    update(seats, "1 2", "", SPEED_NORMAL, 0);
    assert_string_equal(update(seats, "", "", SPEED_NORMAL, 1), "E1 E2 -");
    assert_string_equal(update(seats, "2", "", SPEED_NORMAL, 9000), "E1 L2 -");
}

TEST(a_replay_makes_one_move_a_second) {
    Seat seat = {.state = SEAT_REPLAY, .game = 1, .since_ms = 500};
    assert_int_equal(seat_plies_shown(&seat, PLIES, SPEED_NORMAL, 1499), 0);
    assert_int_equal(seat_plies_shown(&seat, PLIES, SPEED_NORMAL, 3500), 3);
    assert_int_equal(seat_plies_shown(&seat, PLIES, SPEED_NORMAL, INT64_MAX), PLIES);
    assert_int_equal(seat_plies_shown(&seat, PLIES, SPEED_INSTANT, 500), PLIES);
    seat.state = SEAT_ENDED;
    assert_int_equal(seat_plies_shown(&seat, PLIES, SPEED_NORMAL, 500), PLIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_keeps_its_seat_when_another_ends),
        cmocka_unit_test(spare_seats_replay_the_newest_games),
        cmocka_unit_test(a_game_in_progress_displaces_a_replay),
        cmocka_unit_test(a_replay_is_seen_to_its_end),
        cmocka_unit_test(the_boards_come_to_rest_with_the_run),
        cmocka_unit_test(a_game_that_is_played_again_goes_back_to_its_seat),
        cmocka_unit_test(a_replay_makes_one_move_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
