/* Hashes of texts. */
#ifndef JUDGE_HASH_H
#define JUDGE_HASH_H

#include <stdint.h>

#include "lib/span.h"

uint64_t hash_of(struct span text);

#endif
