/* Keeps a cache within its limit. Workers that share one tell each other what they need by locking
 * its folders, and a lock ends with its process. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* While one is held on an engine's folder, that engine stays. While one is held on the cache's own,
 * everything does. All zero holds nothing. */
typedef struct {
    atomic_bool is_held;
    int fd;
} CacheHold;

/* Takes the place of what was held. Fails only while another worker is pruning that folder: where
 * nothing can be locked, nothing is pruned either. */
bool cache_hold(CacheHold *hold, const char *folder);
void cache_release(CacheHold *hold); /* The folder counts as last used now. */

/* Removes what unfinished fetches left, then the engines that have gone unused for longest until
 * the files fit. It touches only names that a cache makes. */
void cache_prune(const char *folder, int64_t limit_bytes);
