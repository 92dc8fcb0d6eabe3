/* The grid's pages: first those of the seats, if there are any, then every game by its number. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int per_page;
    int seats;     /* Whole pages of them. */
    int64_t games; /* The highest number. */
} Pages;

/* A cell. It means the same whatever the size of a page. */
typedef struct {
    bool is_seat;
    int64_t index; /* From 0: of the seat, or the game's number less one. */
} GridPlace;

int64_t pages_count(Pages pages);
int64_t pages_page_of(Pages pages, GridPlace place); /* From 0. */
/* False if the page has no such cell. */
bool pages_place(Pages pages, int64_t page, int cell, GridPlace *place);
/* So many cells on, or back, stopping at either end. A step of 0 mends a place that has gone. */
GridPlace pages_step(Pages pages, GridPlace place, int64_t cells);
