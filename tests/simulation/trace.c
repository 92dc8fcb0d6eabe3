/* The history of a seed, for a person to read. */
#include "tests/simulation/world.h"

#include <stdarg.h>

void trace_event(const World *world, const char *format, ...) {
    if (!world->trace) return;
    va_list arguments;
    va_start(arguments, format);
    fprintf(world->trace, "%8.3f ", (double)world->now_ms / 1000);
    vfprintf(world->trace, format, arguments);
    fputc('\n', world->trace);
    va_end(arguments);
}

static void add_items(Buffer *line, const char *label, RunToken run, const RangeSet *items) {
    if (items->size) buffer_add_format(line, " %s%" PRIu64 ":", label, run);
    for (size_t i = 0; i < items->range_count; i++)
        buffer_add_format(line, "%s%" PRId64 "-%" PRId64, i ? "," : "", items->ranges[i].first,
                          items->ranges[i].last);
}

void trace_message(const World *world, const char *side, int index, const Message *message) {
    static const char *const names[MESSAGE_TYPE_COUNT] = {
        [MESSAGE_WELCOME] = "welcome", [MESSAGE_LEASE] = "lease",     [MESSAGE_ACK] = "ack",
        [MESSAGE_HELLO] = "hello",     [MESSAGE_RECORDS] = "records", [MESSAGE_DECLINE] = "decline",
        [MESSAGE_GOODBYE] = "goodbye"};
    if (!world->trace) return;
    Buffer line = {0};
    RangeSet items = {0};
    if (message->type == MESSAGE_LEASE) {
        range_set_add(&items, message->lease.items);
        add_items(&line, "", message->lease.run, &items);
    } else if (message->type == MESSAGE_RECORDS) {
        for (size_t i = 0; i < message->records.count; i++)
            range_set_add(&items, range_of(message->records.records[i].item));
        add_items(&line, "", message->records.run, &items);
    } else if (message->type == MESSAGE_ACK) {
        add_items(&line, "stored ", message->ack.run, &message->ack.stored);
        add_items(&line, "dropped ", message->ack.run, &message->ack.dropped);
    } else if (message->type == MESSAGE_HELLO) {
        for (size_t i = 0; i < message->hello.holding_count; i++)
            add_items(&line, "", message->hello.holdings[i].run, &message->hello.holdings[i].items);
    } else if (message->type == MESSAGE_WELCOME && message->session == SESSION_OVER) {
        buffer_add_text(&line, " over");
    }
    if (message_is_from_worker(message->type))
        buffer_add_format(&line, " from worker %d", (int)(message->worker % WORKERS_MAX));
    trace_event(world, "%s %d gets %s%s", side, index,
                names[message->type] ? names[message->type] : "a message", buffer_text(&line));
    range_set_free(&items);
    buffer_free(&line);
}
