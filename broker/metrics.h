/* What a broker's figures say: to Prometheus, and to a health check. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "broker/figures.h"

/* How long the socket loop or the database may be silent in a healthy broker. */
enum { HEALTH_SILENCE_MS = 5000 };

/* On false, `err` has the cause. */
bool metrics_check_health(const Figures *figures, int64_t now_ms, Error *err);
/* Healthy, and not a standby. */
bool metrics_check_readiness(const Figures *figures, int64_t now_ms, Error *err);

/* Adds the figures, and this process's own, in Prometheus's text format. */
void metrics_add_text(Buffer *out, const Figures *figures, int64_t now_ms);
