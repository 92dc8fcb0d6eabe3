#include "base/time.h"
#include "protocol/certificate.h"
#include "protocol/channel.h"
#include "tests/support/test.h"

#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

/* Twice what would convict a live broker, with the probes. */
enum { HANG_UPS = 12, PATIENCE_MS = 30000 };

TEST(a_tunnel_with_no_broker_behind_it_is_no_refusal) {
    int tunnel = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    assert_int_equal(bind(tunnel, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(tunnel, 8), 0);
    getsockname(tunnel, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    Endpoint endpoint;
    snprintf(endpoint.text, sizeof endpoint.text, "tcp://127.0.0.1:%d", ntohs(address.sin_port));
    Key key = certificate_draw_key();
    memcpy(key.broker_key, certificate_draw_key().public_key, KEY_TEXT_SIZE);
    Channel *channel = channel_open_for_worker(&key, &(Error){0});
    assert_true(channel_connect(channel, &endpoint, &(Error){0}));

    int64_t deadline_ms = time_now_ms() + PATIENCE_MS;
    for (int count = 0; count < HANG_UPS;) {
        assert_true(time_now_ms() < deadline_ms);
        channel_await(channel, tunnel, tunnel, 100);
        assert_false(channel_receive(channel, &(Delivery){0}));
        int caller = accept(tunnel, NULL, NULL);
        if (caller >= 0) count += close(caller) == 0;
    }
    channel_close(channel);
    close(tunnel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tunnel_with_no_broker_behind_it_is_no_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
