#include "dashboards/terminal/run/pages.h"

static int64_t cell_count(Pages pages) { return pages.seats + pages.games; }

static int64_t offset_of(Pages pages, GridPlace place) {
    if (!place.is_seat) return pages.seats + place.index;
    if (place.index < pages.seats) return place.index;
    return pages.seats ? pages.seats - 1 : 0;
}

static GridPlace place_at(Pages pages, int64_t offset) {
    bool is_seat = offset < pages.seats;
    return (GridPlace){is_seat, is_seat ? offset : offset - pages.seats};
}

int64_t pages_count(Pages pages) {
    return cell_count(pages) ? (cell_count(pages) - 1) / pages.per_page + 1 : 1;
}

int64_t pages_page_of(Pages pages, GridPlace place) {
    return offset_of(pages, place) / pages.per_page;
}

bool pages_place(Pages pages, int64_t page, int cell, GridPlace *place) {
    int64_t offset = page * pages.per_page + cell;
    *place = place_at(pages, offset);
    return offset < cell_count(pages);
}

GridPlace pages_step(Pages pages, GridPlace place, int64_t cells) {
    int64_t offset = offset_of(pages, place) + cells;
    if (offset >= cell_count(pages)) offset = cell_count(pages) - 1;
    return place_at(pages, offset < 0 ? 0 : offset);
}
