/*
 * The rounds of mirrorbfs(1)'s ALGORITHM a cell at a time, and to their end, to see all that the
 * light reaches. Each run also counts the shortest sequences of turns that light it, as far as
 * two. A run is walked again only when its count rises, so the time is linear.
 */
#include <stdlib.h>

#include "lib/memory.h"
#include "mirror/rules.h"

enum axis { ACROSS, DOWN, AXES };
enum { MANY = 2 };

struct light {
	struct mirror *mirror;
	struct position doors[3];
	unsigned char (*ways)[AXES]; /* for each cell; 0 while it is dark that way */
	uint32_t *sites;             /* the queue: AXES * cell + the axis on which it was lit */
	size_t count, capacity;
	size_t round;
	unsigned routes; /* that reach the second door in the first round that does */
};

static bool enter(struct light *light, size_t cell, enum axis axis, unsigned ways)
{
	double *lit = &light->mirror->lit.values[cell];
	bool is_new = light->ways[cell][axis] == 0;

	light->ways[cell][axis] = (unsigned char)(!is_new || ways > 1 ? MANY : 1);
	if (*lit == NO_VALUE)
		*lit = (double)light->round;
	if (!is_new || light->mirror->grid.cells.data[cell] != SITE)
		return true;
	if (!RESERVE(light->sites, light->capacity, light->count + 1))
		return false;
	light->sites[light->count++] = (uint32_t)(AXES * cell + axis);
	return true;
}

/* Sends light both ways from a cell, as far as a wall or a door. */
static bool shine(struct light *light, struct position from, enum axis axis, unsigned ways)
{
	const struct grid *grid = &light->mirror->grid;

	for (size_t side = 0; side < 2; side++) {
		struct position at = from;
		size_t *moving = axis == ACROSS ? &at.col : &at.row, step = side ? 1 : SIZE_MAX;

		for (*moving += step; grid_holds(grid, at) && *grid_cell(grid, at) != MIRROR_WALL;
		     *moving += step) {
			size_t cell = at.row * grid->cols + at.col;
			double *lit = &light->mirror->lit.values[cell];

			if (same_position(at, light->doors[1]) &&
			    (*lit == NO_VALUE || *lit == (double)light->round)) {
				*lit = (double)light->round;
				light->routes += ways;
			}
			if (*grid_cell(grid, at) == DOOR)
				break;
			if (!enter(light, cell, axis, ways))
				return false;
		}
	}
	return true;
}

/* The sites of the last round turn light onto the runs that were still dark when it ended. */
static bool light_round(struct light *light)
{
	size_t starts = 0;

	for (size_t i = 0; i < light->count; i++)
		if (light->ways[light->sites[i] / AXES][!(light->sites[i] % AXES)] == 0)
			light->sites[starts++] = light->sites[i];
	light->count = starts;
	light->round++;
	for (size_t i = 0; i < starts; i++) {
		size_t cell = light->sites[i] / AXES;
		enum axis axis = light->sites[i] % AXES == ACROSS ? DOWN : ACROSS;
		unsigned ways = light->ways[cell][!axis];

		if (light->ways[cell][axis] < MANY &&
		    (!enter(light, cell, axis, ways) ||
		     !shine(light, grid_position(&light->mirror->grid, cell), axis, ways)))
			return false;
	}
	light->count -= starts;
	memmove(light->sites, light->sites + starts, light->count * sizeof *light->sites);
	return true;
}

bool light_mirror(struct mirror *mirror)
{
	const struct grid *grid = &mirror->grid;
	struct light light = {mirror, .ways = zeroed_array(grid->cells.length, sizeof *light.ways)};
	bool ok = light.ways && start_matrix(&mirror->lit, grid);

	find_doors(grid, light.doors);
	if (ok)
		mirror->lit.values[light.doors[0].row * grid->cols + light.doors[0].col] = 0;
	ok = ok && shine(&light, light.doors[0], ACROSS, 1) &&
	     shine(&light, light.doors[0], DOWN, 1);
	while (ok && light.count)
		ok = light_round(&light);
	mirror->is_unique = light.routes == 1;
	free(light.ways);
	free(light.sites);
	return ok;
}
