#include "mirror/rules.h"

size_t find_doors(const struct grid *grid, struct position doors[static 3])
{
	size_t count = 0;
	size_t cell = grid_find(grid, DOOR, 0);

	while (count < 3 && cell < grid->cells.length) {
		doors[count++] = grid_position(grid, cell);
		cell = grid_find(grid, DOOR, cell + 1);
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

bool walk_to_passed_site(const struct mirror *mirror, struct beam_walk *walk)
{
	const struct route *route = &mirror->route;

	while (route->exists && walk->leg < count_legs(route)) {
		struct position end = route_point(route, walk->leg + 1);

		walk->at = step_towards(walk->at, end);
		if (same_position(walk->at, end))
			walk->leg++;
		else if (*grid_cell(&mirror->grid, walk->at) == SITE)
			return true;
	}
	return false;
}

static bool is_tilt(char cell)
{
	return cell == '/' || cell == '\\';
}

static bool are_in_line(struct position one, struct position other)
{
	return one.row == other.row || one.col == other.col;
}

/* Says what is wrong with a point of the route, or returns NULL. It stands a mirror on its site. */
static const char *place_point(struct mirror *mirror, size_t point)
{
	const struct route *route = &mirror->route;
	struct position at = route_point(route, point);

	if (!grid_holds(&mirror->grid, at))
		return "is outside the grid";

	char *cell = grid_cell(&mirror->grid, at);

	if (point == 0 || point == count_legs(route)) {
		if (*cell != DOOR)
			return "is not a door";
		if (point > 0 && same_position(at, route->from))
			return "is the door that the route starts from";
		return NULL;
	}

	char tilt = mirror->tilts.data[point - 1];

	if (*cell != SITE && *cell != tilt)
		return is_tilt(*cell) ? "tilts a mirror both ways" : "is not a mirror site";
	*cell = tilt;
	return NULL;
}

/* Says what is wrong with the leg that ends at a point, or returns NULL. It counts the steps. */
static const char *leg_error(const struct mirror *mirror, size_t point, size_t *steps)
{
	struct position start = route_point(&mirror->route, point - 1);
	struct position end = route_point(&mirror->route, point);
	struct position at = step_towards(start, end);

	if (!are_in_line(start, end) || same_position(start, end))
		return "is not in line with the point before it";
	for (; !same_position(at, end); at = step_towards(at, end)) {
		char cell = *grid_cell(&mirror->grid, at);

		if (cell == MIRROR_WALL || cell == DOOR)
			return "is hidden from the point before it";
		if (is_tilt(cell))
			return "is hidden by one of the route's own mirrors";
		/* Light crosses a cell twice at most. This also bounds the time of the check. */
		if (++*steps > 2 * mirror->grid.cells.length)
			return "makes the route retrace itself";
	}
	return NULL;
}

static const char *turn_error(const struct mirror *mirror, size_t point)
{
	struct position before = route_point(&mirror->route, point - 1);
	struct position here = route_point(&mirror->route, point);
	struct position after = route_point(&mirror->route, point + 1);
	char tilt = mirror->tilts.data[point - 1];

	if (are_in_line(before, after) || tilt != tilt_between(before, here, after))
		return "does not reflect to the point after it";
	return NULL;
}

/* All the mirrors are placed first, since a later one may stand in the way of an earlier leg. */
static struct route_error follow_route(struct mirror *mirror)
{
	size_t last = count_legs(&mirror->route);
	size_t steps = 0;

	for (size_t point = 0; point <= last; point++) {
		const char *error = place_point(mirror, point);

		if (error)
			return (struct route_error){.error = error, .point = point};
	}
	for (size_t point = 1; point <= last; point++) {
		const char *error = leg_error(mirror, point, &steps);

		if (error)
			return (struct route_error){.error = error, .point = point};
	}
	for (size_t point = 1; point < last; point++) {
		const char *error = turn_error(mirror, point);

		if (error)
			return (struct route_error){.error = error, .point = point};
	}
	return (struct route_error){0};
}

struct route_error check_beam(struct mirror *mirror)
{
	struct route_error found = follow_route(mirror);

	/* Take the mirrors away again. */
	for (size_t i = 0; i < mirror->route.turns.count; i++) {
		struct position at = mirror->route.turns.items[i];

		if (grid_holds(&mirror->grid, at) && is_tilt(*grid_cell(&mirror->grid, at)))
			*grid_cell(&mirror->grid, at) = SITE;
	}
	return found;
}
