#include "maze/rules.h"

#include <limits.h>
#include <stdlib.h>

#include "lib/memory.h"

struct ends trip_ends(const struct maze *maze, const struct trip *trip)
{
	struct ends ends = {
		.starts = &trip->route.from,
		.start_count = 1,
		.goals = &trip->route.to,
		.goal_count = 1,
	};

	if (has_many_ends(maze)) {
		ends.starts = maze->starts.items;
		ends.start_count = maze->starts.count;
		ends.goals = maze->goals.items;
		ends.goal_count = maze->goals.count;
	}
	return ends;
}

/* Compilers turn this loop into vector code when it is given a fixed count. */
static inline void widen_by_digits(struct cost_range *range, const char *cells, size_t count)
{
	unsigned char min = UCHAR_MAX;
	unsigned char max = 0;

	for (size_t i = 0; i < count; i++) {
		unsigned char digit = (unsigned char)(cells[i] == OPEN ? '1' : cells[i]);
		unsigned char cost = (unsigned char)(digit - '0');

		/* Other symbols are below '0', so they wrap round to a high cost. */
		min = cost < min ? cost : min;
		max = digit > max ? digit : max;
	}
	if (max >= '0') {
		widen_range(range, min);
		widen_range(range, max - '0');
	}
}

struct cost_range cost_range(const struct maze *maze)
{
	enum { CHUNK = 1024 };
	struct cost_range range = maze->listed_costs;
	struct span cells = buffer_span(&maze->grid.cells);
	size_t done = 0;

	for (; done + CHUNK <= cells.length; done += CHUNK)
		widen_by_digits(&range, cells.data + done, CHUNK);
	widen_by_digits(&range, cells.data + done, cells.length - done);
	return range;
}

bool list_costs(const struct maze *maze, struct matrix *costs)
{
	if (!start_matrix(costs, &maze->grid))
		return false;
	costs->fractional = maze->has_fractions;
	for (size_t i = 0; i < maze->grid.cells.length; i++)
		if (maze->grid.cells.data[i] != MAZE_WALL)
			costs->values[i] = cell_cost(maze, i);
	return true;
}

bool add_trip(struct maze *maze, struct position from, struct position to)
{
	struct trip trip = {.route = {.from = from, .to = to}, .cost = NO_VALUE};

	if (!RESERVE(maze->trips, maze->trip_capacity, maze->trip_count + 1))
		return false;
	maze->trips[maze->trip_count++] = trip;
	return true;
}

void clear_trips(struct maze *maze)
{
	for (size_t i = 0; i < maze->trip_count; i++)
		free(maze->trips[i].route.turns.items);
	maze->trip_count = 0;
	maze->solved_count = 0;
	maze->starts.count = 0;
	maze->goals.count = 0;
}

size_t count_routes(const struct maze *maze)
{
	size_t count = 0;

	for (size_t i = 0; i < maze->trip_count; i++)
		if (maze->trips[i].route.exists)
			count++;
	return count;
}

const char *end_error(const struct maze *maze, struct position at)
{
	if (!grid_holds(&maze->grid, at))
		return "outside the grid";
	return *grid_cell(&maze->grid, at) == MAZE_WALL ? "on a wall" : NULL;
}
