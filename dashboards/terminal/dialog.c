#include "dashboards/terminal/dialog.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <limits.h>
#include <wchar.h>

enum { PANEL_WIDTH = 62, PANEL_MARGIN = 3, ANSWER_LENGTH_MAX = 4096, CONTROL_U = 21 };

struct Dialog {
    char *question;
    char *detail; /* In a prompt, what was wrong with the last answer. */
    char *action;
    Confirmed *confirmed;
    bool agrees;
    Answered *answered;
    Buffer answer;
};

Area panel_ruler(Area area) {
    int width = area.width < PANEL_WIDTH ? area.width : PANEL_WIDTH;
    return area_part(area, 0, 0, width - 2 * PANEL_MARGIN, 0);
}

Area panel_draw(Area area, Style style, int rows) {
    int text_width = panel_ruler(area).width, width = text_width + 2 * PANEL_MARGIN;
    int height = rows + 4 < area.height ? rows + 4 : area.height;
    Area box = area_part(area, (area.width - width) / 2, (area.height - height) / 2, width, height);
    draw_fill(box, STYLE_TEXT);
    area_set_target(box, 0);
    draw_box(box, style, NULL);
    return area_part(box, PANEL_MARGIN, 2, text_width, height - 4);
}

Dialog *dialog_confirm(const char *question, const char *detail, const char *action,
                       Confirmed *confirmed) {
    Dialog *dialog = memory_new(1, sizeof *dialog);
    *dialog = (Dialog){.question = memory_text(question),
                       .detail = memory_text(detail ? detail : ""),
                       .action = memory_format("[ %s ]", action),
                       .confirmed = confirmed};
    return dialog;
}

Dialog *dialog_prompt(const char *question, const char *initial, Answered *answered) {
    Dialog *dialog = memory_new(1, sizeof *dialog);
    *dialog = (Dialog){.question = memory_text(question), .answered = answered};
    buffer_add_text(&dialog->answer, initial ? initial : "");
    buffer_text(&dialog->answer);
    return dialog;
}

void dialog_free(Dialog *dialog) {
    if (!dialog) return;
    buffer_free(&dialog->answer);
    free(dialog->action);
    free(dialog->detail);
    free(dialog->question);
    free(dialog);
}

const KeyHelp *dialog_keys(const Dialog *dialog) {
    static const KeyHelp CONFIRM[] = {{"y", "yes", NULL, 'y'},
                                      {"n", "no", NULL, 'n'},
                                      {"Tab", "switch", NULL, PRESS_TAB},
                                      {"Enter", "choose", NULL, PRESS_ENTER},
                                      {0}};
    static const KeyHelp PROMPT[] = {
        {"Enter", "accept", NULL, PRESS_ENTER}, {"Ctrl-U", "clear", NULL, CONTROL_U}, {0}};
    return dialog->confirmed ? CONFIRM : PROMPT;
}

static int draw_button(Area row, int x, const char *label, bool is_chosen, int key) {
    draw_text(row, x, 0, STYLE_ACCENT, is_chosen ? area_glyph(row, GLYPH_POINTER) : "");
    int end = draw_text(row, x + 2, 0, is_chosen ? STYLE_SELECTED : STYLE_TEXT, label);
    area_set_key(area_part(row, x, 0, end - x, 1), key);
    return end + 2;
}

static bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

/* Its end, where the typing is, stays in view. */
static void draw_answer(Area row, const Buffer *answer) {
    const char *start = answer->data + answer->length;
    for (const char *earlier = start; earlier-- > answer->data;) {
        if (is_continuation(*earlier)) continue;
        if (draw_width(row, earlier) > row.width - 3) break;
        start = earlier;
    }
    draw_text(row, 0, 0, STYLE_ACCENT, area_glyph(row, GLYPH_POINTER));
    draw_text(row, draw_text(row, 2, 0, STYLE_STRONG, start), 0, STYLE_SELECTED, " ");
}

void dialog_draw(const Dialog *dialog, Area area) {
    Area ruler = panel_ruler(area);
    int detail_rows = draw_wrapped(ruler, 0, STYLE_TEXT, dialog->detail);
    int rows =
        draw_wrapped(ruler, 0, STYLE_TEXT, dialog->question) + (detail_rows ? detail_rows + 1 : 0);
    Area inside = panel_draw(area, STYLE_ACCENT, rows + 2);
    Area words = area_cut_top(&inside, inside.height - 2), last = area_row(inside, 1);
    int y = draw_wrapped(words, 0, STYLE_STRONG, dialog->question);
    draw_wrapped(words, y + 1, dialog->confirmed ? STYLE_TEXT : STYLE_BAD, dialog->detail);
    if (dialog->confirmed)
        draw_button(last, draw_button(last, 0, "[ No ]", !dialog->agrees, 'n'), dialog->action,
                    dialog->agrees, 'y');
    else
        draw_answer(last, &dialog->answer);
}

static bool confirm_key(Dialog *dialog, Screen *screen, int key) {
    if (key == PRESS_TAB || key == PRESS_BACK_TAB || (key >= PRESS_UP && key <= PRESS_RIGHT))
        dialog->agrees = !dialog->agrees;
    if (key == 'y' || key == 'Y' || (key == PRESS_ENTER && dialog->agrees)) {
        dialog->confirmed(screen);
        return false;
    }
    return key != 'n' && key != 'N' && key != PRESS_ENTER;
}

static bool prompt_key(Dialog *dialog, Screen *screen, int key) {
    Buffer *answer = &dialog->answer;
    if (key == PRESS_ENTER) {
        Error err = {0};
        if (dialog->answered(screen, buffer_text(answer), &err)) return false;
        free(dialog->detail);
        dialog->detail = memory_text(err.text);
    } else if (key == PRESS_BACKSPACE) {
        while (answer->length && is_continuation(answer->data[--answer->length])) continue;
    } else if (key == CONTROL_U) {
        answer->length = 0;
    } else if (key >= ' ' && key < PRESS_UP && answer->length < ANSWER_LENGTH_MAX) {
        char bytes[MB_LEN_MAX];
        size_t length = wcrtomb(bytes, (wchar_t)key, &(mbstate_t){0});
        if (length <= sizeof bytes) buffer_add(answer, bytes, length);
    }
    buffer_text(answer);
    return true;
}

bool dialog_key(Dialog *dialog, Screen *screen, int key) {
    return key != PRESS_ESCAPE &&
           (dialog->confirmed ? confirm_key : prompt_key)(dialog, screen, key);
}
