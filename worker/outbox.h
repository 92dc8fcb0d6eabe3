/* One run's finished records, kept in batches until they are acknowledged. `Outbox outbox = {0}` is
 * empty. */
#pragma once

#include "protocol/message.h"

enum {
    OUTBOX_GATHER_MS = 20,   /* How long a record may wait for others to travel with. */
    OUTBOX_RESEND_MS = 5000, /* And for its acknowledgement. */
};

typedef struct Batch Batch;

typedef struct {
    Batch *first;
    Batch *last;
    RangeSet items;
    size_t size; /* In bytes. */
} Outbox;

void outbox_free(Outbox *outbox);

/* `packed` is from message_pack_record. Returns whether that has changed when a batch is due. */
bool outbox_add(Outbox *outbox, int64_t item, const Buffer *packed, int64_t now_ms);
void outbox_release(Outbox *outbox, const RangeSet *items);

/* Makes due at once the batch that is still gathering, or every batch. */
void outbox_flush(Outbox *outbox);
void outbox_resend(Outbox *outbox);

int64_t outbox_gathered(const Outbox *outbox); /* Records in the batch that is still gathering. */
int64_t outbox_due_ms(const Outbox *outbox);   /* INT64_MAX if it is empty. */
/* Fills in the `count` and `packed` of a batch that is due, and counts it as sent. */
bool outbox_take_due(Outbox *outbox, int64_t now_ms, Records *records);
