#include "mirror/rules.h"

#include "lib/memory.h"

size_t find_doors(const struct grid *grid, struct position doors[static 3])
{
	struct span rest = buffer_span(&grid->cells);
	size_t count = 0;

	for (const char *door; count < 3 && (door = memchr(rest.data, DOOR, rest.length));) {
		doors[count++] = grid_position(grid, (size_t)(door - grid->cells.data));
		rest = span_between(door + 1, rest.data + rest.length);
	}
	return count;
}

bool route_add_turn(struct route *route, struct turn turn)
{
	struct turn *turns =
		grow_array(route->turns, &route->capacity, route->count + 1, sizeof *turns);

	if (!turns)
		return false;
	route->turns = turns;
	turns[route->count++] = turn;
	return true;
}

char tilt_between(struct position before, struct position here, struct position after)
{
	/* A backslash swaps rightwards with downwards, and leftwards with upwards. */
	bool arrives_forwards = before.row < here.row || before.col < here.col;
	bool leaves_forwards = here.row < after.row || here.col < after.col;

	return arrives_forwards == leaves_forwards ? '\\' : '/';
}

/* Says what is wrong with the way to a point of the route from the one before, or returns NULL. */
static const char *leg_fault(const struct mirror *mirror, size_t index, size_t *steps)
{
	const struct route *route = &mirror->route;
	struct position at = route_point(route, index - 1), end = route_point(route, index);

	if ((at.row == end.row) == (at.col == end.col))
		return "is not in line with the point before it";
	while (!same_position(at = step_towards(at, end), end)) {
		if (*grid_cell(&mirror->grid, at) == MIRROR_WALL ||
		    *grid_cell(&mirror->grid, at) == DOOR)
			return "is hidden from the point before it";
		if (++*steps > 2 * mirror->grid.cells.length)
			return "makes the route retrace itself";
	}
	return NULL;
}

static const char *point_fault(const struct mirror *mirror, size_t index, size_t *steps)
{
	const struct route *route = &mirror->route;
	struct position at = route_point(route, index);
	bool is_turn = index > 0 && index <= route->count;

	if (!grid_holds(&mirror->grid, at))
		return "is outside the grid";
	if (*grid_cell(&mirror->grid, at) != (is_turn ? SITE : DOOR))
		return is_turn ? "is not a mirror site" : "is not a door";
	if (index == 0)
		return NULL;
	if (same_position(at, route->from))
		return "is the door that the route starts from";
	return leg_fault(mirror, index, steps);
}

struct flaw route_flaw(const struct mirror *mirror)
{
	const struct route *route = &mirror->route;

	for (size_t i = 0, steps = 0; i <= route->count + 1; i++) {
		const char *problem = point_fault(mirror, i, &steps);

		if (problem)
			return (struct flaw){problem, i};
	}
	for (size_t i = 0; i < route->count; i++) {
		struct position before = route_point(route, i), after = route_point(route, i + 2);

		if (before.row == after.row || before.col == after.col ||
		    route->turns[i].tilt != tilt_between(before, route->turns[i].at, after))
			return (struct flaw){"does not reflect to the point after it", i + 1};
	}
	return (struct flaw){0};
}
