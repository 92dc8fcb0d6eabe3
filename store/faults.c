#include "store/faults.h"

#include "store/copy_writer.h"

static void add_fault(Buffer *out, int64_t run_id, const Job *job, const GameRow *row, int index) {
    const Fault *fault = &row->faults[index];
    copy_row(out, 8);
    copy_number(out, COPY_INTEGER, run_id);
    copy_number(out, COPY_INTEGER, row->item.game_number);
    copy_number(out, COPY_INTEGER, index + 1);
    copy_text(out, job->players[row->item.players[fault->color]].name);
    copy_text(out, row->worker);
    copy_text(out, TERMINATION_NAMES[fault->kind]);
    copy_text(out, fault->detail);
    copy_number(out, COPY_BOOLEAN,
                index == row->fault_count - 1 && fault->kind == row->outcome.termination);
}

bool faults_insert(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                   Error *err) {
    Buffer data = {0};
    copy_begin(&data);
    size_t empty_length = data.length;
    for (size_t i = 0; i < count; i++)
        for (int index = 0; index < rows[i].fault_count; index++)
            add_fault(&data, run_id, job, &rows[i], index);
    bool has_faults = data.length > empty_length;
    copy_end(&data);
    bool inserted =
        !has_faults ||
        db_copy(db,
                "COPY arbiter_data.faults (run_id, game_number, number, player, worker, "
                "kind, detail, scored) FROM STDIN (FORMAT binary)",
                data.data, data.length, err);
    buffer_free(&data);
    return inserted;
}
