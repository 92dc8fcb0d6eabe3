#include "dashboards/terminal/play/contest.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/time.h"
#include "jobs/job.h"

static void set_failure(char **failure, const char *text) {
    free(*failure);
    *failure = text ? memory_text(text) : NULL;
}

static bool is_waiting_for_move(const Sitting *sitting) {
    return !sitting_is_over(sitting) && !(sitting->coach && coach_is_asking(sitting->coach));
}

bool contest_awaits_person(const Contest *contest) {
    const Sitting *sitting = &contest->sitting;
    return is_waiting_for_move(sitting) && sitting_is_person(sitting, sitting_mover(sitting));
}

bool contest_awaits_machine(const Contest *contest) {
    return is_waiting_for_move(&contest->sitting) && !contest_awaits_person(contest) &&
           !contest->engine_failure;
}

bool contest_is_worth_saving(const Contest *contest) {
    return !sitting_is_over(&contest->sitting) && (contest->number || contest->last.ply >= 0);
}

static void count_time(Contest *contest) {
    int64_t now_us = time_now_us();
    contest->sitting.duration_us += now_us - contest->changed_us;
    contest->changed_us = now_us;
}

bool contest_save(Contest *contest) {
    Error err = {0};
    count_time(contest);
    if (!contest->number) contest->number = saves_hold_new(contest->saves, &err);
    bool saved =
        contest->number && saves_write(contest->saves, contest->number, &contest->sitting, &err);
    set_failure(&contest->save_failure, saved ? NULL : err.text);
    return saved;
}

static void begin_turn(Contest *contest) {
    mind_forget(contest->opponent);
    mind_forget(contest->adviser);
    set_failure(&contest->engine_failure, NULL);
    contest->has_hint = false;
    contest->last = sitting_last_decision(&contest->sitting);
    contest->turn_began_us = time_now_us();
    contest->changes++;
}

static void note_change(Contest *contest) {
    begin_turn(contest);
    if (contest_is_worth_saving(contest)) contest_save(contest);
    if (!sitting_is_over(&contest->sitting)) return;
    /* A file that stops short of the end would offer the game to be finished a second time. */
    if (!contest_save(contest)) contest_discard(contest);
    store_queue_add(contest->queue, &contest->sitting, contest->number);
    contest->number = 0;
}

void contest_open(Contest *contest) {
    contest->opponent = mind_new();
    contest->adviser = mind_new();
    contest->adviser_spec = mind_default_adviser(contest->sitting.terms.rules);
    contest->changed_us = time_now_us();
    begin_turn(contest);
}

void contest_close(Contest *contest) {
    if (contest_is_worth_saving(contest) && contest_save(contest))
        log_notice("the game is saved: arbiter play %s --resume %d",
                   contest->sitting.terms.rules->name, contest->number);
    else if (contest_is_worth_saving(contest))
        log_warning("the game is not saved as it stands: %s", contest->save_failure);
    mind_free(contest->adviser);
    mind_free(contest->opponent);
    free(contest->engine_failure);
    free(contest->save_failure);
    sitting_clear(&contest->sitting);
}

void contest_move(Contest *contest, Move move) {
    Sitting *sitting = &contest->sitting;
    MoveSource source = sitting->coach ? coach_source_of(sitting->coach, move) : SOURCE_PLAYER;
    sitting_play(
        sitting, move,
        (ScoresheetNote){.source = source, .time_us = time_now_us() - contest->turn_began_us});
    note_change(contest);
}

bool contest_undo(Contest *contest) {
    if (!sitting_undo(&contest->sitting)) return false;
    note_change(contest);
    return true;
}

void contest_resign(Contest *contest, Color color) {
    sitting_resign(&contest->sitting, color);
    note_change(contest);
}

void contest_answer_coach(Contest *contest, int key) {
    coach_key(contest->sitting.coach, key);
    if (!coach_is_asking(contest->sitting.coach)) note_change(contest);
}

void contest_retry(Contest *contest) { set_failure(&contest->engine_failure, NULL); }

void contest_discard(Contest *contest) {
    if (contest->number) saves_remove(contest->saves, contest->number);
    contest->number = 0;
    contest->last.ply = -1;
}

bool contest_play_again(Contest *contest, Error *err) {
    Rng rng = {contest->sitting.seed};
    if (!sitting_begin(&contest->sitting, rng_next(&rng) & JOB_SEED_MAX, err)) return false;
    if (contest->number) saves_let_go(contest->saves, contest->number);
    contest->number = 0;
    contest->changed_us = time_now_us();
    set_failure(&contest->save_failure, NULL);
    begin_turn(contest);
    return true;
}

static void give_hint(Contest *contest, Move move) {
    contest->has_hint = true;
    contest->hint = move;
    contest->sitting.hints++;
}

void contest_ask_for_hint(Contest *contest) {
    const Sitting *sitting = &contest->sitting;
    Move move = 0;
    if (contest->has_hint || mind_is_busy(contest->adviser)) return;
    if (sitting->coach && coach_hint(sitting->coach, &move))
        give_hint(contest, move);
    else
        mind_choose(contest->adviser, &sitting->sheet->game, &contest->adviser_spec,
                    sitting_stream(sitting));
}

static void take_reply(Contest *contest, MoveSource source, const MindAnswer *answer) {
    const Choice *choice = &answer->choice;
    if (answer->has_failed) {
        set_failure(&contest->engine_failure, answer->error.text);
    } else if (choice->resigns) {
        contest_resign(contest, sitting_mover(&contest->sitting));
    } else {
        sitting_play(&contest->sitting, choice->move,
                     (ScoresheetNote){source, choice->thought, choice->time_us});
        note_change(contest);
    }
}

static void seek_reply(Contest *contest) {
    const Sitting *sitting = &contest->sitting;
    Advice advice = sitting->coach ? coach_advice(sitting->coach) : (Advice){.action = ADVICE_ASK};
    bool is_book = advice.action == ADVICE_PLAY;
    if (!is_book && !mind_is_busy(contest->opponent))
        mind_choose(contest->opponent, &sitting->sheet->game, &sitting->terms.opponent,
                    sitting_stream(sitting));
    if (time_now_us() - contest->turn_began_us < contest->pause_ms * 1000) return;
    MindAnswer answer = {.choice.move = advice.move};
    if (is_book || mind_take_answer(contest->opponent, &answer))
        take_reply(contest, advice.source, &answer);
}

void contest_tick(Contest *contest) {
    MindAnswer advice;
    if (mind_take_answer(contest->adviser, &advice) && mind_has_move(&advice))
        give_hint(contest, advice.choice.move);
    if (contest_awaits_machine(contest)) seek_reply(contest);
    store_queue_tick(contest->queue, time_now_ms());
}
