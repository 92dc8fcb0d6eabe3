/* The fuzz targets. Each gives any bytes to one family of parsers, aborts if a promise is broken,
 * and returns whether the bytes were accepted. See docs/testing.md. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef bool FuzzTarget(const char *bytes, size_t length);

FuzzTarget fuzz_fen, fuzz_san, fuzz_pgn, fuzz_book, fuzz_tree, fuzz_job, fuzz_wire, fuzz_engine,
    fuzz_ggf, fuzz_wthor;
