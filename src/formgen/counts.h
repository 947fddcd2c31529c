/* Starting a grid, and keeping the counts of its cell types. */
#ifndef FORMGEN_COUNTS_H
#define FORMGEN_COUNTS_H

#include "form/walk.h"
#include "gen/random.h"

static inline size_t measured_cells(const struct walk *walk, const struct statement *grid)
{
	return measured_side(walk, grid, ROW_FIELD) * measured_side(walk, grid, COL_FIELD);
}

/* Tests, without a look at any cell, whether the counts suit the size of a measured grid. */
bool check_room(struct walk *walk, const struct statement *grid);

/* Adds a grid that has been measured, with all of its cells free. */
void add_free_grid(struct walk *walk, const struct statement *grid);

/*
 * Changes as few of the symbols for the free cells as the counts allow. The cell types are used for
 * that in turn, starting with the filler.
 */
bool mend_counts(struct walk *walk, const struct grid_view *view, int64_t *symbols, size_t filler,
                 struct random *random);

#endif
