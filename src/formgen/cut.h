/* Filling a grid from an old one that has another size. */
#ifndef FORMGEN_CUT_H
#define FORMGEN_CUT_H

#include "form/walk.h"
#include "gen/shrink.h"

struct cutting {
	struct grid_view old, view;
	struct range rows, cols; /* What is dropped. A longer side repeats the first of its run. */
	const int64_t *old_numbers; /* The number of each field in the old input. */
	bool is_gentle;             /* See mend.h. */
	uint64_t seed;
};

/* Fills the free cells of the new grid, and mends it. */
bool cut_grid(struct walk *walk, const struct cutting *cutting);

/* Returns the old row, column or round that a new one comes from. */
static inline size_t source_of(size_t index, struct range dropped, size_t old_length, size_t length)
{
	if (length <= old_length)
		return before_dropping(index, dropped);
	size_t repeated = smaller_of(dropped.first, old_length - 1);
	size_t gain = length - old_length;

	return index > repeated + gain ? index - gain : smaller_of(index, repeated);
}

#endif
