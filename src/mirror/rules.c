#include "mirror/rules.h"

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

bool add_turn(struct mirror *mirror, struct position at, char tilt)
{
	size_t index = mirror->route.turns.count;

	mirror->tilts.length = index;
	if (!buffer_append(&mirror->tilts, (struct span){.data = &tilt, .length = 1}))
		return false;
	return add_position(&mirror->route.turns, at);
}

char tilt_between(struct position before, struct position here, struct position after)
{
	/* A backslash swaps rightwards with downwards, and leftwards with upwards. */
	bool arrives_forwards = before.row < here.row || before.col < here.col;
	bool leaves_forwards = here.row < after.row || here.col < after.col;

	return arrives_forwards == leaves_forwards ? '\\' : '/';
}

static bool is_tilt(char cell)
{
	return cell == '/' || cell == '\\';
}

/* Says what is wrong with the way to a point of the route from the one before, or returns NULL. */
static const char *leg_error(const struct mirror *mirror, size_t index, size_t *steps)
{
	const struct route *route = &mirror->route;
	struct position at = route_point(route, index - 1), end = route_point(route, index);

	if ((at.row == end.row) == (at.col == end.col))
		return "is not in line with the point before it";
	while (!same_position(at = step_towards(at, end), end)) {
		char cell = *grid_cell(&mirror->grid, at);

		if (cell == MIRROR_WALL || cell == DOOR)
			return "is hidden from the point before it";
		if (is_tilt(cell))
			return "is hidden by one of the route's own mirrors";
		if (++*steps > 2 * mirror->grid.cells.length)
			return "makes the route retrace itself";
	}
	return NULL;
}

/* The same for the point itself. A sound mirror is stood on its site. */
static const char *place_point(struct mirror *mirror, size_t index)
{
	const struct route *route = &mirror->route;
	struct position at = route_point(route, index);

	if (!grid_holds(&mirror->grid, at))
		return "is outside the grid";
	char *cell = grid_cell(&mirror->grid, at);

	if (index == 0 || index > route->turns.count)
		return *cell != DOOR ? "is not a door"
		       : index && same_position(at, route->from)
		               ? "is the door that the route starts from"
		               : NULL;
	if (*cell != SITE && *cell != mirror->tilts.data[index - 1])
		return is_tilt(*cell) ? "tilts a mirror both ways" : "is not a mirror site";
	*cell = mirror->tilts.data[index - 1];
	return NULL;
}

static struct route_error follow_route(struct mirror *mirror)
{
	const struct route *route = &mirror->route;
	const char *error;

	for (size_t i = 0; i <= route->turns.count + 1; i++)
		if ((error = place_point(mirror, i)))
			return (struct route_error){error, i};
	for (size_t i = 1, steps = 0; i <= route->turns.count + 1; i++)
		if ((error = leg_error(mirror, i, &steps)))
			return (struct route_error){error, i};
	for (size_t i = 0; i < route->turns.count; i++) {
		struct position before = route_point(route, i), after = route_point(route, i + 2);

		if (before.row == after.row || before.col == after.col ||
		    mirror->tilts.data[i] != tilt_between(before, route->turns.items[i], after))
			return (struct route_error){"does not reflect to the point after it",
			                            i + 1};
	}
	return (struct route_error){0};
}

struct route_error check_beam(struct mirror *mirror)
{
	struct route_error found = follow_route(mirror);

	for (size_t i = 0; i < mirror->route.turns.count; i++) {
		struct position at = mirror->route.turns.items[i];

		if (grid_holds(&mirror->grid, at) && is_tilt(*grid_cell(&mirror->grid, at)))
			*grid_cell(&mirror->grid, at) = SITE;
	}
	return found;
}
