#include "dashboards/terminal/scroll.h"

int scroll_by_key(int row, int last, int page, int key) {
    switch (key) {
    case PRESS_UP:
    case 'k': row--; break;
    case PRESS_DOWN:
    case 'j': row++; break;
    case PRESS_PAGE_UP: row -= page; break;
    case PRESS_PAGE_DOWN: row += page; break;
    case PRESS_HOME: row = 0; break;
    case PRESS_END: row = last; break;
    default: break;
    }
    if (row > last) row = last;
    return row < 0 ? 0 : row;
}

int scroll_key_of(Mouse mouse) {
    return mouse.action == MOUSE_WHEEL_UP     ? PRESS_UP
           : mouse.action == MOUSE_WHEEL_DOWN ? PRESS_DOWN
                                              : 0;
}
