/*
 * A random slope, for problems about heights. An area grows from one cell, and each cell is
 * numbered when it joins. So from the first cell, a way that only rises leads to every other cell.
 */
#include <stdlib.h>

#include "custom/paint.h"
#include "lib/memory.h"

enum { NO_RANK = -1 };

static int64_t *rank_at(const struct painter *painter, struct position at)
{
	return &painter->draft[index_in_sheet(painter, at)];
}

/* Returns false if all the neighbours have their ranks. */
static bool pick_new_neighbour(const struct painter *painter, struct position at,
                               struct position *next)
{
	size_t first = random_below(painter->random, DIRECTIONS);

	for (size_t i = 0; i < DIRECTIONS; i++) {
		*next = step_in_direction(at, (first + i) % DIRECTIONS);
		if (grid_holds(&painter->layout, *next) && *rank_at(painter, *next) == NO_RANK)
			return true;
	}
	return false;
}

void draft_slope(const struct painter *painter)
{
	/* If the area always grows from its newest cell, it winds. Otherwise it spreads evenly. */
	static const size_t winding_percents[] = {0, 60, 90, 100, 100};
	const struct grid *layout = &painter->layout;
	struct random *random = painter->random;
	size_t winding_percent = ONE_OF(random, winding_percents);
	struct position *growing = new_object(layout->cells.length * sizeof *growing);
	size_t count = 1;
	int64_t rank = 0;

	for (size_t i = 0; i < cell_count(&painter->sheet); i++)
		painter->draft[i] = NO_RANK;
	if (random_chance(random, 25))
		growing[0] = random_position(random, layout);
	*rank_at(painter, growing[0]) = rank++;
	while (count > 0) {
		bool winds = random_chance(random, winding_percent);
		size_t nth = winds ? count - 1 : random_below(random, count);
		struct position next;

		if (pick_new_neighbour(painter, growing[nth], &next)) {
			*rank_at(painter, next) = rank++;
			growing[count++] = next;
		} else {
			growing[nth] = growing[--count];
		}
	}
	free(growing);
}
