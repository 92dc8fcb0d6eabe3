#include "cli/order.h"

#include "base/log.h"

bool order_run(const Arguments *arguments, RunOrder *order, const char *done, Error *err) {
    Db *db = db_open(arguments_value(arguments, "db"), err);
    Run run = {0};
    bool obeyed =
        db && run_find(db, arguments_operand(arguments, 0), &run, err) && order(db, run.id, err);
    if (obeyed) log_notice("run %lld (%s) %s", (long long)run.id, run.name, done);
    run_clear(&run);
    db_close(db);
    return obeyed;
}
