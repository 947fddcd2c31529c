/* The tools read paths and write standard output, so a fuzz target works through files. */
#ifndef FUZZ_SCRATCH_H
#define FUZZ_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "maze/maze.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

/* A list of one path, ending with NULL. */
typedef const char *const *paths;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

paths store_input(const uint8_t *data, size_t size);

/* Sends standard output to an empty file, then gives that file. Two files take turns. */
void start_capture(void);
paths end_capture(void);

/* Aborts unless each record is whole and true to its results: no tool may write any other. */
void require_sound_stream(paths stream);

#endif
