#include "puzzle/mirror.h"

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

char mirror_between(struct position before, struct position here, struct position after)
{
	/* A backslash swaps rightwards with downwards, and leftwards with upwards. */
	bool arrives_forwards = before.row < here.row || before.col < here.col;
	bool leaves_forwards = here.row < after.row || here.col < after.col;

	return arrives_forwards == leaves_forwards ? '\\' : '/';
}
