/* Building a grid: the cells that no rule has fixed get their symbols, within the counts. */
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
 * Fills the free cells of the grid from an array with a symbol for each cell. As few of those are
 * changed as the counts allow. The cell types are used for that in turn, starting with the filler.
 */
bool fill_free_cells(struct walk *walk, const struct statement *grid, int64_t *symbols,
                     size_t filler, struct random *random);

#endif
