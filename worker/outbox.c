#include "worker/outbox.h"

#include "base/memory.h"

enum { BATCH_SIZE = 64 * 1024 };

struct Batch {
    Batch *next;
    Buffer packed;
    size_t count;
    RangeSet items; /* Those not yet released. */
    int64_t due_ms;
    bool gathering;
};

static void free_batch(Outbox *outbox, Batch *batch) {
    outbox->size -= batch->packed.length;
    buffer_free(&batch->packed);
    range_set_free(&batch->items);
    free(batch);
}

void outbox_free(Outbox *outbox) {
    for (Batch *batch = outbox->first, *next = NULL; batch; batch = next) {
        next = batch->next;
        free_batch(outbox, batch);
    }
    range_set_free(&outbox->items);
    *outbox = (Outbox){0};
}

bool outbox_add(Outbox *outbox, int64_t item, const Buffer *packed, int64_t now_ms) {
    Batch *batch = outbox->last;
    if (!batch || !batch->gathering) {
        batch = memory_new(1, sizeof *batch);
        *batch = (Batch){.due_ms = now_ms + OUTBOX_GATHER_MS, .gathering = true};
        *(outbox->last ? &outbox->last->next : &outbox->first) = batch;
        outbox->last = batch;
    }
    buffer_add(&batch->packed, packed->data, packed->length);
    batch->count++;
    range_set_add(&batch->items, range_of(item));
    range_set_add(&outbox->items, range_of(item));
    outbox->size += packed->length;
    if (batch->packed.length >= BATCH_SIZE) outbox_flush(outbox);
    return batch->count == 1 || !batch->gathering;
}

void outbox_release(Outbox *outbox, const RangeSet *items) {
    range_set_remove_all(&outbox->items, items);
    outbox->last = NULL;
    for (Batch **link = &outbox->first; *link;) {
        Batch *batch = *link;
        range_set_remove_all(&batch->items, items);
        if (batch->items.size) {
            outbox->last = batch;
            link = &batch->next;
        } else {
            *link = batch->next;
            free_batch(outbox, batch);
        }
    }
}

void outbox_flush(Outbox *outbox) {
    if (!outbox->last || !outbox->last->gathering) return;
    outbox->last->gathering = false;
    outbox->last->due_ms = 0;
}

void outbox_resend(Outbox *outbox) {
    for (Batch *batch = outbox->first; batch; batch = batch->next) batch->due_ms = 0;
}

int64_t outbox_gathered(const Outbox *outbox) {
    return outbox->last && outbox->last->gathering ? (int64_t)outbox->last->count : 0;
}

int64_t outbox_due_ms(const Outbox *outbox) {
    int64_t due_ms = INT64_MAX;
    for (const Batch *batch = outbox->first; batch; batch = batch->next)
        if (batch->due_ms < due_ms) due_ms = batch->due_ms;
    return due_ms;
}

bool outbox_take_due(Outbox *outbox, int64_t now_ms, Records *records) {
    Batch *batch = outbox->first;
    while (batch && batch->due_ms > now_ms) batch = batch->next;
    if (!batch) return false;
    batch->gathering = false;
    batch->due_ms = now_ms + OUTBOX_RESEND_MS;
    records->count = batch->count;
    records->packed = &batch->packed;
    return true;
}
