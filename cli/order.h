#pragma once

#include "cli/command.h"
#include "store/run_orders.h"

typedef bool RunOrder(Db *db, int64_t id, Error *err);

/* Gives an order for the run that the first operand names, then says "run 7 (name) " and `done`. */
bool order_run(const Arguments *arguments, RunOrder *order, const char *done, Error *err);
