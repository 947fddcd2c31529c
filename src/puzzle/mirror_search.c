/*
 * Breadth-first search over straight runs. Round k lights every run of cells that light reaches
 * with k mirrors; the sites on those runs start the crossing runs of round k + 1. A cell is lit
 * once on each axis, so the time is linear.
 *
 * Doors are searched as open ground. That changes nothing: the first door's runs are lit in round
 * 0, and the search ends with the round that lights the second.
 */
#include <stdlib.h>

#include "lib/memory.h"
#include "puzzle/mirror.h"
#include "puzzle/tiles.h"

enum axis { ACROSS, DOWN, AXES };

/* Runs that cross are at most one round apart, so a round's number modulo 3 tells them apart. */
enum { SHADES = 3, PLANES = 2 + AXES + AXES * SHADES };

struct search {
	const struct grid *grid;
	struct tiling tiling;
	uint64_t *planes; /* the allocation behind the planes below */
	uint64_t *sites, *dark[AXES], *lit[AXES][SHADES];
	uint32_t *lists; /* room for two waves: one is read while the next is written */
	uint64_t *gathered;
	struct patches starts[2][AXES]; /* of even and odd rounds */
};

static enum axis other(enum axis axis)
{
	return axis == ACROSS ? DOWN : ACROSS;
}

static bool allocate(struct search *search)
{
	size_t count = search->tiling.count;
	uint64_t *plane = search->planes = zeroed_array(count, PLANES * sizeof *plane);

	search->lists = zeroed_array(count + 1, 2 * sizeof *search->lists);
	if (!plane || !search->lists)
		return false;
	search->sites = plane;
	search->gathered = plane += count;
	for (size_t axis = 0; axis < AXES; axis++) {
		search->dark[axis] = plane += count;
		for (size_t shade = 0; shade < SHADES; shade++)
			search->lit[axis][shade] = plane += count;
	}
	return true;
}

static void read_tiles(const struct search *search)
{
	const struct grid *grid = search->grid;
	char block[BLOCK];

	for (struct position at = {0}; at.row < grid->rows; at.row += TILE)
		for (at.col = 0; at.col < grid->cols; at.col += TILE) {
			uint64_t inside = gather_tile(grid, at, block);
			uint64_t clear = inside & ~block_match(block, HOUSE_WALL);
			uint32_t tile = tile_at(search->tiling, at);

			search->sites[tile] = inside & block_match(block, SITE);
			search->dark[ACROSS][tile] = search->dark[DOWN][tile] = clear;
		}
}

/* Extends light both ways through the clear cells of one tile, by 1, 2 and 4 steps. */
static inline uint64_t shine(uint64_t light, uint64_t clear, unsigned step, uint64_t first,
                             uint64_t last)
{
	uint64_t ahead = light, ahead_clear = clear & ~first;
	uint64_t back = light, back_clear = clear & ~last;

	ahead |= ahead_clear & ahead << step;
	back |= back_clear & back >> step;
	ahead_clear &= ahead_clear << step;
	back_clear &= back_clear >> step;
	ahead |= ahead_clear & ahead << 2 * step;
	back |= back_clear & back >> 2 * step;
	ahead_clear &= ahead_clear << 2 * step;
	back_clear &= back_clear >> 2 * step;
	return ahead | back | (ahead_clear & ahead << 4 * step) | (back_clear & back >> 4 * step);
}

/* Lights one round's runs on one axis, and notes where the next round starts on the other. */
static bool light_runs(struct search *search, size_t round, enum axis axis)
{
	struct patches *starts = &search->starts[round % 2][axis];
	struct patches *turns = &search->starts[(round + 1) % 2][other(axis)];
	uint64_t *dark = search->dark[axis], *lit = search->lit[axis][round % SHADES];
	const uint64_t *sites = search->sites, *dark_crossing = search->dark[other(axis)];
	uint32_t stride = search->tiling.stride, *spare = search->lists + search->tiling.count + 1;
	struct wave wave = {search->gathered, search->lists, 0};

	for (const struct patch *start = starts->items; starts->count; starts->count--, start++)
		wave_add(&wave, start->tile, start->cells & dark[start->tile]);

	while (wave.count) {
		uint32_t *tiles = wave.tiles;
		size_t count = wave.count;

		if (!patches_reserve(turns, count))
			return false;
		struct patch *end = turns->items + turns->count;

		wave = (struct wave){wave.cells, spare, 0};
		for (size_t i = 0; i < count; i++) {
			uint32_t tile = tiles[i];
			uint64_t light = wave.cells[tile];

			wave.cells[tile] = 0;
			if (axis == ACROSS) {
				light = shine(light, dark[tile], 1, LEFT_COLUMN, RIGHT_COLUMN);
				wave_add(&wave, tile - 1,
				         (light & LEFT_COLUMN) << 7 & dark[tile - 1]);
				wave_add(&wave, tile + 1,
				         (light & RIGHT_COLUMN) >> 7 & dark[tile + 1]);
			} else {
				light = shine(light, dark[tile], TILE, TOP_ROW, BOTTOM_ROW);
				wave_add(&wave, tile - stride, light << 56 & dark[tile - stride]);
				wave_add(&wave, tile + stride, light >> 56 & dark[tile + stride]);
			}
			dark[tile] &= ~light;
			lit[tile] |= light;
			light &= sites[tile] & dark_crossing[tile];
			end = patch_add(end, (struct patch){.cells = light, .tile = tile});
		}
		turns->count = (size_t)(end - turns->items);
		spare = tiles;
	}
	return true;
}

static bool was_lit(const struct search *search, struct position at, size_t round, enum axis axis)
{
	return search->lit[axis][round % SHADES][tile_at(search->tiling, at)] & tile_bit(at);
}

/* Finds a site on the run through here whose crossing run was lit in the round before. */
static struct position find_turn(const struct search *search, struct position here, size_t round,
                                 enum axis axis)
{
	const struct grid *grid = search->grid;
	struct position at = here;
	size_t *moving = axis == ACROSS ? &at.col : &at.row;

	/* Look backwards, then forwards: the site that started the run is on one side. */
	for (size_t step = SIZE_MAX;;) {
		*moving += step;
		if (!grid_holds(grid, at) || *grid_cell(grid, at) == HOUSE_WALL) {
			at = here;
			step = 1;
		} else if (*grid_cell(grid, at) == SITE &&
		           was_lit(search, at, round - 1, other(axis))) {
			return at;
		}
	}
}

/* The search runs from the second door to the first, so walking back gives the turns in order. */
static bool trace_route(const struct search *search, size_t round, enum axis axis,
                        struct route *route)
{
	route->exists = true;
	for (struct position at = route->from; round > 0; round--, axis = other(axis)) {
		at = find_turn(search, at, round, axis);
		if (!route_add_turn(route, (struct turn){.at = at}))
			return false;
	}
	for (size_t i = 0; i < route->count; i++)
		route->turns[i].mirror = mirror_between(route_point(route, i), route->turns[i].at,
		                                        route_point(route, i + 2));
	return true;
}

static bool find_route(struct search *search, struct route *route)
{
	struct patch door = {.cells = tile_bit(route->to),
	                     .tile = tile_at(search->tiling, route->to)};

	for (size_t axis = 0; axis < AXES; axis++) {
		struct patches *starts = &search->starts[0][axis];

		if (!patches_reserve(starts, 1))
			return false;
		starts->items[starts->count++] = door;
	}
	for (size_t round = 0;; round++) {
		const struct patches *starts = search->starts[round % 2];

		if (starts[ACROSS].count == 0 && starts[DOWN].count == 0)
			return true;
		for (enum axis axis = ACROSS; axis < AXES; axis++) {
			if (!light_runs(search, round, axis))
				return false;
			if (was_lit(search, route->from, round, axis))
				return trace_route(search, round, axis, route);
		}
	}
}

bool solve_house(struct house *house)
{
	struct search search = {.grid = &house->grid, .tiling = tiling_of(&house->grid)};
	struct route *route = &house->route;
	struct position doors[3];

	find_doors(&house->grid, doors);
	route->exists = false;
	route->from = doors[0];
	route->to = doors[1];
	route->count = 0;
	house->solved = allocate(&search);
	if (house->solved) {
		read_tiles(&search);
		house->solved = find_route(&search, route);
	}
	for (size_t axis = 0; axis < AXES; axis++) {
		free(search.starts[0][axis].items);
		free(search.starts[1][axis].items);
	}
	free(search.planes);
	free(search.lists);
	return house->solved;
}
