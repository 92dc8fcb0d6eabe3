/* All that passes between the broker's socket loop and its clerk, who works the database on another
 * thread so that a slow commit never looks like a dead worker. */
#pragma once

#include "base/wakeup.h"
#include "broker/played_trial.h"
#include "store/live_games.h"

typedef enum {
    MEMO_GAME,    /* For the clerk: store `game`. */
    MEMO_TRIAL,   /* Store `trial`, all at once. */
    MEMO_AUDIT,   /* Compare `game` with the one of its number, which was posted earlier. */
    MEMO_REFUSAL, /* Count an illegal record. */
    MEMO_WAITING, /* The run is waiting for `text`; "" for nothing. */
    MEMO_FAIL,    /* Fail the run because of `text`. */
    MEMO_SEEN,    /* These `workers` are present. */
    MEMO_LIVE,    /* The run's games in play are now `live`. */

    MEMO_SERVING, /* For the loop: whether this broker is the one that workers should talk to. */
    MEMO_RUN,     /* Serve `run`, in place of any with its claim. */
    MEMO_STORED,  /* These `items` are committed. */
    MEMO_ENDED,   /* The run is no longer ours. */
} MemoType;

/* Owns what it points to. */
typedef struct Memo {
    struct Memo *next;
    MemoType type;
    Claim claim;
    union {
        CheckedGame game;
        PlayedTrial *trial;
        char *text;
        struct {
            char *worker;
            char *reason;
        } refusal;
        json_t *workers;
        LiveGames live;
        bool serving;
        ServedRun *run;
        RangeSet items;
    };
} Memo;

void memo_free(Memo *memo);

typedef struct Mailbox Mailbox;

Mailbox *mailbox_new(void);
void mailbox_free(Mailbox *mailbox); /* With any memos still in it. Accepts NULL. */

/* Takes what the memo owns. It does not ring the bell. */
void mailbox_post(Mailbox *mailbox, const Memo *memo);
/* For the poster to raise and the reader to wait on. */
Wakeup mailbox_bell(const Mailbox *mailbox);
/* Lowers the bell and returns every memo, oldest first. */
Memo *mailbox_collect(Mailbox *mailbox);
