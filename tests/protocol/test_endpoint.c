#include "protocol/endpoint.h"
#include "tests/support/test.h"

TEST(loopback_and_unix_sockets_are_accepted) {
    const char *const cases[][2] = {{"tcp://127.0.0.1:5555", "tcp://127.0.0.1:5555"},
                                    {"localhost:80", "tcp://127.0.0.1:80"},
                                    {"tcp://127.3.2.1:*", "tcp://127.3.2.1:0"},
                                    {"tcp://[::1]:9", "tcp://[::1]:9"},
                                    {"ipc:///run/a b.sock", "ipc:///run/a b.sock"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Endpoint endpoint;
        assert_true(endpoint_parse(cases[i][0], &endpoint, &(Error){0}));
        assert_string_equal(endpoint.text, cases[i][1]);
    }
}

TEST(any_other_address_is_refused_for_want_of_keys) {
    const char *const cases[] = {"tcp://*:5555", "0.0.0.0:1", "tcp://192.0.2.1:1", "tcp://[::]:1",
                                 "tcp://127.0.0.1.example:1"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_false(endpoint_parse(cases[i], &(Endpoint){0}, &err));
        assert_contains(err.text, "without keys");
    }
}

TEST(with_keys_any_host_is_accepted_and_none_is_looked_up) {
    const struct {
        const char *text;
        HostForm form;
        bool is_destination;
    } cases[] = {{"tcp://*:1", HOST_ANY, false},
                 {"tcp://0.0.0.0:1", HOST_IPV4, false},
                 {"tcp://[::]:1", HOST_IPV6, false},
                 {"tcp://192.0.2.1:0", HOST_IPV4, false},
                 {"tcp://192.0.2.1:1", HOST_IPV4, true},
                 {"tcp://[fe80::1%eth0]:1", HOST_IPV6, true},
                 {"tcp://node-7.invalid:1", HOST_NAME, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Endpoint endpoint;
        assert_true(endpoint_parse_keyed(cases[i].text, &endpoint, &(Error){0}));
        assert_string_equal(endpoint.text, cases[i].text);
        assert_int_equal(endpoint_host_form(&endpoint), cases[i].form);
        assert_int_equal(endpoint_check_destination(&endpoint, &(Error){0}),
                         cases[i].is_destination);
    }
}

TEST(what_is_no_endpoint_is_bad_input) {
    const char *const cases[] = {"",
                                 "5555",
                                 "tcp://127.0.0.1",
                                 "127.0.0.1:65536",
                                 "udp://a:1",
                                 "ipc://",
                                 ":1",
                                 "::1:1",
                                 "[:1",
                                 "[x]:1",
                                 "a b:1",
                                 "tcp://127.0.0.1:1;192.0.2.1:1"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_false(endpoint_parse(cases[i], &(Endpoint){0}, &err));
        assert_false(endpoint_parse_keyed(cases[i], &(Endpoint){0}, &err));
        assert_int_equal(err.kind, ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loopback_and_unix_sockets_are_accepted),
        cmocka_unit_test(any_other_address_is_refused_for_want_of_keys),
        cmocka_unit_test(with_keys_any_host_is_accepted_and_none_is_looked_up),
        cmocka_unit_test(what_is_no_endpoint_is_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
