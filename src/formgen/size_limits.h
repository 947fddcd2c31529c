/*
 * Keeping an input within its size. When a try gets too long, some numbers get a limit, which
 * holds for the later tries.
 */
#ifndef FORMGEN_SIZE_LIMITS_H
#define FORMGEN_SIZE_LIMITS_H

#include "form/walk.h"

/* There is one for each field. */
struct size_limit {
	int64_t max;
	int64_t latest_min; /* The lower end of the field's latest range. */
};

/* The caller frees the array. */
struct size_limit *new_size_limits(const struct form *form);

/* Returns the part of the range that is under the limit, or else the range's lowest number. */
struct interval apply_size_limit(struct size_limit *limit, struct interval range);

/* These return false if no number can get lower. */
bool limit_rounds(struct size_limit *limits, const struct walk *walk,
                  const struct statement *repeat, int64_t rounds);
bool halve_sizes(struct size_limit *limits, const struct walk *walk);

/* Returns how long the text of a measured grid can be. */
uint64_t max_grid_bytes(const struct walk *walk, const struct statement *grid);

#endif
