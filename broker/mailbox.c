#include "broker/mailbox.h"

#include "base/memory.h"

#include <jansson.h>
#include <pthread.h>

struct Mailbox {
    pthread_mutex_t lock;
    Wakeup bell;
    Memo *first;
    Memo **end;
};

void memo_free(Memo *memo) {
    switch (memo->type) {
    case MEMO_GAME:
    case MEMO_AUDIT: free(memo->game.storage); break;
    case MEMO_TRIAL: played_trial_free(memo->trial); break;
    case MEMO_WAITING:
    case MEMO_FAIL: free(memo->text); break;
    case MEMO_REFUSAL:
        free(memo->refusal.worker);
        free(memo->refusal.reason);
        break;
    case MEMO_SEEN: json_decref(memo->workers); break;
    case MEMO_LIVE: json_decref(memo->live.games); break;
    case MEMO_RUN: served_run_free(memo->run); break;
    case MEMO_STORED: range_set_free(&memo->items); break;
    case MEMO_SERVING:
    case MEMO_ENDED: break;
    }
    free(memo);
}

Mailbox *mailbox_new(void) {
    Mailbox *mailbox = memory_new(1, sizeof *mailbox);
    pthread_mutex_init(&mailbox->lock, NULL);
    mailbox->bell = wakeup_open();
    mailbox->end = &mailbox->first;
    return mailbox;
}

void mailbox_free(Mailbox *mailbox) {
    if (!mailbox) return;
    for (Memo *memo = mailbox->first, *next = NULL; memo; memo = next) {
        next = memo->next;
        memo_free(memo);
    }
    wakeup_close(mailbox->bell);
    pthread_mutex_destroy(&mailbox->lock);
    free(mailbox);
}

void mailbox_post(Mailbox *mailbox, const Memo *memo) {
    Memo *copy = memory_resize(NULL, 1, sizeof *copy);
    *copy = *memo;
    copy->next = NULL;
    pthread_mutex_lock(&mailbox->lock);
    *mailbox->end = copy;
    mailbox->end = &copy->next;
    pthread_mutex_unlock(&mailbox->lock);
}

Wakeup mailbox_bell(const Mailbox *mailbox) { return mailbox->bell; }

Memo *mailbox_collect(Mailbox *mailbox) {
    wakeup_lower(mailbox->bell);
    pthread_mutex_lock(&mailbox->lock);
    Memo *memos = mailbox->first;
    mailbox->first = NULL;
    mailbox->end = &mailbox->first;
    pthread_mutex_unlock(&mailbox->lock);
    return memos;
}
