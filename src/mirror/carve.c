#include "mirror/carve.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "mirror/rules.h"

/* The rows from first to just before end. */
struct row_range {
	size_t first, end;
};

static void remove_wall(const struct grid *grid, struct position at)
{
	if (*grid_cell(grid, at) == MIRROR_WALL)
		*grid_cell(grid, at) = OPEN;
}

static void put_site(const struct grid *grid, struct position at)
{
	if (*grid_cell(grid, at) != DOOR)
		*grid_cell(grid, at) = SITE;
}

struct position carve(const struct grid *grid, struct position from, struct position to)
{
	if (same_position(from, to))
		return to;
	while (!same_position(from, to)) {
		from = step_towards(from, to);
		remove_wall(grid, from);
	}
	put_site(grid, to);
	return to;
}

/* Joins two ranges if they touch, and otherwise returns the longer one. */
static struct row_range merge_ranges(struct row_range old, struct row_range added)
{
	if (added.first <= old.end && added.end >= old.first) {
		if (old.first < added.first)
			added.first = old.first;
		if (old.end > added.end)
			added.end = old.end;
	}
	return added.end - added.first > old.end - old.first ? added : old;
}

/*
 * Carves along a column. A route in a tall house passes the same cells many times, so this skips
 * a range of rows that is known to have no wall, and then widens that range.
 */
static void carve_column(const struct grid *grid, struct position from, struct position to,
                         struct row_range *cleared)
{
	struct row_range way = {
		.first = from.row < to.row ? from.row : to.row,
		.end = (from.row > to.row ? from.row : to.row) + 1,
	};

	for (size_t row = way.first; row < way.end; row++) {
		if (row >= cleared->first && row < cleared->end)
			row = cleared->end - 1;
		else
			remove_wall(grid, position_at(row, to.col));
	}
	*cleared = merge_ranges(*cleared, way);
	if (!same_position(from, to))
		put_site(grid, to);
}

void carve_route(struct random *random, const struct grid *grid, struct position from,
                 struct position to, size_t turns)
{
	struct row_range *cleared = new_object(grid->cols * sizeof *cleared);
	bool is_across = random_chance(random, 50);
	struct position at = from;

	for (size_t leg = 0; leg < turns + 2; leg++) {
		struct position target = leg < turns ? random_position(random, grid) : to;
		struct position end = at;

		if (is_across) {
			end.col = target.col;
			carve(grid, at, end);
		} else {
			end.row = target.row;
			carve_column(grid, at, end, &cleared[at.col]);
		}
		at = end;
		is_across = !is_across;
	}
	free(cleared);
}
