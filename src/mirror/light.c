/*
 * How far the light gets, and whether the best route is unique. This is the plain search of
 * mirrorbfs(1), in rounds:
 *
 *     round 0: light the row and the column of the first door, as far as walls and doors
 *     round k + 1: from each site that was lit in round k, light the run that crosses it
 *
 * It does not stop at the second door, since it must find every cell that light can enter. Each run
 * also counts the shortest sequences of turns that light it, as far as two. A run is walked again
 * only when its count rises, so the time is linear.
 */
#include <stdlib.h>

#include "lib/memory.h"
#include "mirror/rules.h"

enum { DARK = 0, ONE_WAY = 1, MANY_WAYS = 2 };

struct light {
	struct mirror *mirror;
	struct position doors[3];
	unsigned char (*ways)[AXES]; /* The count of ways to light each cell on each axis. */
	size_t round;
	unsigned routes; /* The ways to the second door, in the first round that reaches it. */

	/* The queue. Each entry is a site and the axis that it would light: AXES * cell + axis. */
	uint32_t *turns;
	size_t count, capacity;
};

/* This and the functions that call it return false if memory runs out. */
static bool enter(struct light *light, size_t cell, enum axis axis, unsigned ways)
{
	double *lit = &light->mirror->lit.values[cell];
	bool was_dark = light->ways[cell][axis] == DARK;

	light->ways[cell][axis] = was_dark && ways == ONE_WAY ? ONE_WAY : MANY_WAYS;
	if (*lit == NO_VALUE)
		*lit = (double)light->round;
	if (!was_dark || light->mirror->grid.cells.data[cell] != SITE)
		return true;
	if (!RESERVE(light->turns, light->capacity, light->count + 1))
		return false;
	light->turns[light->count++] = (uint32_t)(AXES * cell + other_axis(axis));
	return true;
}

static void reach_second_door(struct light *light, size_t cell, unsigned ways)
{
	double *lit = &light->mirror->lit.values[cell];

	if (*lit == NO_VALUE)
		*lit = (double)light->round;
	if (*lit == (double)light->round)
		light->routes += ways;
}

/* The direction is 1 or -1. A step above or left of the grid wraps round, and so leaves it too. */
static struct position step_along(struct position at, enum axis axis, int direction)
{
	if (axis == ACROSS)
		at.col += (size_t)direction;
	else
		at.row += (size_t)direction;
	return at;
}

/* Sends light from a cell in one direction, as far as a wall or a door. */
static bool send_ray(struct light *light, struct position at, enum axis axis, int direction,
                     unsigned ways)
{
	const struct grid *grid = &light->mirror->grid;

	for (;;) {
		at = step_along(at, axis, direction);
		if (!grid_holds(grid, at))
			return true;

		size_t cell = grid_index(grid, at);

		if (same_position(at, light->doors[1]))
			reach_second_door(light, cell, ways);
		if (grid->cells.data[cell] == MIRROR_WALL || grid->cells.data[cell] == DOOR)
			return true;
		if (!enter(light, cell, axis, ways))
			return false;
	}
}

static bool light_run(struct light *light, struct position from, enum axis axis, unsigned ways)
{
	return send_ray(light, from, axis, -1, ways) && send_ray(light, from, axis, 1, ways);
}

/* A turn onto a run that an earlier round has lit is on no shortest route. */
static void drop_needless_turns(struct light *light)
{
	size_t kept = 0;

	for (size_t i = 0; i < light->count; i++) {
		uint32_t turn = light->turns[i];

		if (light->ways[turn / AXES][turn % AXES] == DARK)
			light->turns[kept++] = turn;
	}
	light->count = kept;
}

static bool take_turn(struct light *light, size_t cell, enum axis axis)
{
	struct position site = grid_position(&light->mirror->grid, cell);
	unsigned ways = light->ways[cell][other_axis(axis)];

	if (light->ways[cell][axis] == MANY_WAYS)
		return true;
	return enter(light, cell, axis, ways) && light_run(light, site, axis, ways);
}

static bool light_next_round(struct light *light)
{
	drop_needless_turns(light);

	size_t due = light->count; /* The turns that this round adds are for the next. */

	light->round++;
	for (size_t i = 0; i < due; i++)
		if (!take_turn(light, light->turns[i] / AXES, light->turns[i] % AXES))
			return false;
	light->count -= due;
	memmove(light->turns, light->turns + due, light->count * sizeof *light->turns);
	return true;
}

static bool light_all_rounds(struct light *light)
{
	struct mirror *mirror = light->mirror;
	struct position door = light->doors[0];

	mirror->lit.values[grid_index(&mirror->grid, door)] = 0;
	if (!light_run(light, door, ACROSS, ONE_WAY) || !light_run(light, door, DOWN, ONE_WAY))
		return false;
	while (light->count > 0)
		if (!light_next_round(light))
			return false;
	mirror->is_unique = light->routes == 1;
	return true;
}

bool light_mirror(struct mirror *mirror)
{
	const struct grid *grid = &mirror->grid;
	struct light light = {.mirror = mirror};

	find_doors(grid, light.doors);
	light.ways = zeroed_array(grid->cells.length, sizeof *light.ways);

	bool ok = light.ways && start_matrix(&mirror->lit, grid) && light_all_rounds(&light);

	free(light.ways);
	free(light.turns);
	return ok;
}
