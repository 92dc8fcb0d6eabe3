#include "dashboards/terminal/play/question.h"

#include "dashboards/terminal/dialog.h"

#include "dashboards/terminal/table/hand.h"

enum { BUTTONS_MAX = 3 };

/* Each button has the key and the reply at its own index. Enter presses the first. */
static const struct {
    const char *text;
    const char *buttons[BUTTONS_MAX];
    Reply replies[BUTTONS_MAX];
    KeyHelp keys[BUTTONS_MAX + 1];
} QUESTIONS[] = {
    [QUESTION_SAVE] = {"Save this game?",
                       {"[ Save ]", "[ Discard ]", "[ Stay ]"},
                       {REPLY_YES, REPLY_DISCARD, REPLY_STAY},
                       {{"s", "save", "Keep the game for later; so does Enter", 's'},
                        {"d", "discard", "Throw the game away, after asking", 'd'},
                        {"Esc", "stay", "Go on with the game", PRESS_ESCAPE}}},
    [QUESTION_DISCARD] = {"Discard this game?",
                          {"[ No ]", "[ Discard ]"},
                          {REPLY_STAY, REPLY_YES},
                          {{"n", "no", "Go on with the game; so does Enter", 'n'},
                           {"y", "discard", "Throw the game away", 'y'}}},
    [QUESTION_RESIGN] = {"Resign this game?",
                         {"[ No ]", "[ Resign ]"},
                         {REPLY_STAY, REPLY_YES},
                         {{"n", "no", "Go on with the game; so does Enter", 'n'},
                          {"y", "resign", "Give the game up", 'y'}}},
};

const KeyHelp *question_keys(Question question) { return QUESTIONS[question].keys; }

void question_draw(Question question, Area area, const char *detail) {
    const KeyHelp *keys = question_keys(question);
    area_set_target(area, 0);
    Area inside =
        panel_draw(area, STYLE_ACCENT, draw_wrapped(panel_ruler(area), 2, STYLE_TEXT, detail) + 2);
    draw_text(inside, 0, 0, STYLE_STRONG, QUESTIONS[question].text);
    Area row = area_row(inside, draw_wrapped(inside, 2, STYLE_TEXT, detail) + 1);
    for (int i = 0, x = 0; keys[i].label; i++) {
        int end =
            draw_text(row, x, 0, i ? STYLE_TEXT : STYLE_SELECTED, QUESTIONS[question].buttons[i]);
        area_set_key(area_part(row, x, 0, end - x, 1), keys[i].key);
        x = end + 2;
    }
}

Reply question_read(Question question, int key) {
    const KeyHelp *keys = question_keys(question);
    if (key == PRESS_ENTER) key = keys[0].key;
    for (int i = 0; keys[i].label; i++)
        if (key == keys[i].key) return QUESTIONS[question].replies[i];
    if (key == PRESS_ESCAPE || key == PRESS_BACKSPACE) return REPLY_STAY;
    return hand_follows_piece(key) ? REPLY_MOVE : REPLY_NONE;
}
