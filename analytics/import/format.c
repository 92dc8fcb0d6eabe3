#include "analytics/import/format.h"

Color import_mover_of(const GameRow *row, int ply) {
    return ply % 2 ? color_other(row->first_mover) : row->first_mover;
}

void import_sum_times(GameRow *row) {
    row->time_us[COLOR_WHITE] = row->time_us[COLOR_BLACK] = -1;
    for (int ply = 0; row->notes && ply < row->ply_count; ply++) {
        int64_t time_us = row->notes[ply].time_us, *sum = &row->time_us[import_mover_of(row, ply)];
        if (time_us >= 0) *sum = (*sum < 0 ? 0 : *sum) + time_us;
    }
}
