/* Engines that travel: the keys `ship` and `files`, and the manifest that a stored job has in
 * their place. */
#pragma once

#include "jobs/job.h"

typedef struct json_t json_t;

#define SHIPPED_FILE_SIZE_MAX (INT64_C(2) << 30)
enum {
    SHIPPED_FILES_MAX = 32,         /* For one player, its program included. */
    SHIPPED_PAGE_SIZE = 256 * 1024, /* Files are stored and sent in such pieces. */
};

/* Any node may be NULL; `manifest` is the key `shipped`. */
bool shipment_read(const Node *ship, const Node *files, const Node *manifest, EngineSpec *engine,
                   Error *err);
void shipment_write(const EngineSpec *engine, json_t *object);

/* Finds and hashes the files of each player that ships. */
bool shipment_pack(Job *job, Error *err);

/* Hands over the file a page at a time. Fails if it is no longer the one that was packed; a file
 * without a hash gets one, and its size. */
typedef bool PageTaker(void *context, const char *bytes, size_t length, Error *err);
bool shipment_read_file(ShippedFile *file, PageTaker *take, void *context, Error *err);

/* Points the engine at the folder below `cache` in which its files will be together. */
void shipment_locate(EngineSpec *engine, const char *cache);
/* That folder. The caller frees. */
char *shipment_folder(const EngineSpec *engine, const char *cache);
