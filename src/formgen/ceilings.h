/*
 * Keeping an input within its size. When a try gets too long, some numbers get a ceiling, which
 * holds for the later tries.
 */
#ifndef FORMGEN_CEILINGS_H
#define FORMGEN_CEILINGS_H

#include "form/walk.h"

/* There is one for each field. */
struct ceiling {
	int64_t max;
	int64_t latest_min; /* The lower end of the field's latest range. */
};

/* The caller frees the array. */
struct ceiling *new_ceilings(const struct form *form);

/* Returns the part of the range that is under the ceiling, or else the range's lowest number. */
struct interval apply_ceiling(struct ceiling *ceiling, struct interval range);

/* These return false if no number can get lower. */
bool limit_rounds(struct ceiling *ceilings, const struct walk *walk, const struct statement *repeat,
                  int64_t rounds);
bool halve_sizes(struct ceiling *ceilings, const struct walk *walk);

#endif
