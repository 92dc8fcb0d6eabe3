#include "kinds/validation/ledger.h"

#include "engine/trees/finding_kinds.h"
#include "engine/trees/numbering.h"
#include "store/copy_writer.h"
#include "store/db.h"

enum { BATCH_SIZE = 4 << 20, COLUMN_COUNT = 12 };

static void send_batch(Ledger *ledger) {
    Buffer *batch = &ledger->batch;
    if (!batch->length) return;
    copy_end(batch);
    ledger->failed = ledger->failed ||
                     !db_copy(ledger->db,
                              "COPY arbiter_data.findings (run_id, tree, urgency, kind, is_error, "
                              "fails, variation, numbered, message, line, loss, reach) "
                              "FROM STDIN (FORMAT binary)",
                              batch->data, batch->length, ledger->err);
    batch->length = 0;
}

void ledger_add(Ledger *ledger, int tree, const Finding *finding, Stakes stakes) {
    const Validation *validation = ledger->validation;
    if (ledger->failed || finding_kinds_have(validation->ignore, finding->kind)) return;
    Buffer numbered = {0};
    numbering_add_in_tree(&numbered, validation->forest.trees[tree].tree, finding->variation);
    Buffer *out = &ledger->batch;
    if (!out->length) copy_begin(out);
    copy_row(out, COLUMN_COUNT);
    copy_number(out, COPY_INTEGER, ledger->run_id);
    copy_number(out, COPY_INTEGER, tree);
    copy_number(out, COPY_SMALLINT, finding->kind);
    copy_text(out, FINDING_NAMES[finding->kind]);
    copy_number(out, COPY_BOOLEAN, finding_is_error(finding->kind));
    copy_number(out, COPY_BOOLEAN, finding_fails(finding->kind, validation->fail_on));
    copy_text(out, finding->variation);
    copy_text(out, buffer_text(&numbered));
    buffer_free(&numbered);
    copy_text(out, finding->message);
    copy_number(out, COPY_BIGINT, finding->line ? finding->line : COPY_NULL);
    copy_real(out, stakes.loss);
    copy_real(out, stakes.reach);
    if (out->length >= BATCH_SIZE) send_batch(ledger);
}

void ledger_retract(Ledger *ledger) {
    ledger->failed =
        ledger->failed ||
        !db_execute(ledger->db,
                    "DELETE FROM arbiter_data.findings WHERE run_id = $1 AND loss IS NOT NULL",
                    PARAMS(P_INT(ledger->run_id)), ledger->err);
}

bool ledger_close(Ledger *ledger) {
    send_batch(ledger);
    buffer_free(&ledger->batch);
    return !ledger->failed &&
           db_execute(ledger->db,
                      "INSERT INTO arbiter_data.validations (run_id, errors, warnings) "
                      "SELECT $1::integer, count(*) FILTER (WHERE is_error), count(*) FILTER "
                      "(WHERE NOT is_error) FROM arbiter_data.findings WHERE run_id = $1 "
                      "ON CONFLICT (run_id) DO UPDATE "
                      "SET errors = excluded.errors, warnings = excluded.warnings",
                      PARAMS(P_INT(ledger->run_id)), ledger->err);
}
