#include "dashboards/terminal/canvas.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "dashboards/terminal/spelling.h"

Canvas *canvas_new(int width, int height, Abilities abilities) {
    Canvas *canvas = memory_new(1, sizeof *canvas);
    *canvas = (Canvas){width, height, abilities,
                       memory_new((size_t)width * (size_t)height + 1, sizeof(CanvasCell))};
    canvas_clear(canvas);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (!canvas) return;
    free(canvas->cells);
    free(canvas);
}

void canvas_clear(Canvas *canvas) {
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = (CanvasCell){.text = {L' '}, .style = STYLE_TEXT};
}

static void set_character(CanvasCell *cell, wchar_t character, Style style) {
    *cell = (CanvasCell){{character}, style, cell->target, cell->key};
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t character, Style style) {
    CanvasCell *cell = canvas_cell(canvas, x, y);
    int width = spelling_width(character);
    if (!*cell->text) set_character(cell - 1, L' ', cell[-1].style);
    if (x + width < canvas->width && !*cell[width].text)
        set_character(cell + width, L' ', cell[width].style);
    set_character(cell, character, style);
    if (width == 2) set_character(cell + 1, 0, style);
}

char *canvas_row_text(const Canvas *canvas, int y) {
    Buffer text = {0};
    for (int x = 0; x < canvas->width; x++)
        buffer_add_format(&text, "%ls", canvas_cell(canvas, x, y)->text);
    while (text.length && text.data[text.length - 1] == ' ') text.length--;
    return buffer_take(&text);
}
