/*
 * The rounds of mirrorbfs(1)'s ALGORITHM: round k lights every straight run that light reaches
 * with k mirrors, and the sites on those runs start the crossing runs of round k + 1.
 *
 * Here the queue holds tiles, not cells. A tile has a word for each axis, whose bits are the cells
 * that are still dark that way. Shifting a word by 1 moves all of its light a column, and by 8 a
 * row, so a few shifts light every run in a tile; light that leaves it is due in the next tile.
 * No cell keeps a cost, only its round modulo 3, which is enough to walk the route back.
 *
 * Doors are searched as open ground. That changes nothing: the first door's runs are lit in round
 * 0, and the search ends with the round that lights the second.
 */
#include <stdlib.h>

#include "grid/tiles.h"
#include "lib/memory.h"
#include "mirror/rules.h"

enum axis { ACROSS, DOWN, AXES };

/* Runs that cross are at most one round apart, so a round's number modulo 3 tells them apart. */
enum { SHADES = 3 };

struct tile {
	uint64_t sites, dark[AXES];
	uint64_t due;                   /* where light enters in the next step */
	uint64_t lit[AXES][SHADES - 1]; /* a cell that is lit, and in neither, has the last shade */
};

struct search {
	const struct grid *grid;
	struct tiling tiling;
	struct tile *tiles;
	struct tile **lists[2]; /* of tiles with cells due: one is read, the other written */
	struct patches starts[2][AXES]; /* of even and odd rounds */
};

static enum axis other(enum axis axis)
{
	return axis == ACROSS ? DOWN : ACROSS;
}

static bool allocate(struct search *search)
{
	search->tiles = zeroed_array(search->tiling.count, sizeof *search->tiles);
	search->lists[0] = new_tile_list(search->tiling);
	search->lists[1] = new_tile_list(search->tiling);
	return search->tiles && search->lists[0] && search->lists[1];
}

static void read_tiles(const struct search *search)
{
	const struct grid *grid = search->grid;
	char block[BLOCK];

	for (struct position at = {0}; at.row < grid->rows; at.row += TILE)
		for (at.col = 0; at.col < grid->cols; at.col += TILE) {
			uint64_t inside = gather_tile(grid, at, block);
			uint64_t clear = inside & ~block_match(block, MIRROR_WALL);
			struct tile *tile = &search->tiles[tile_at(search->tiling, at)];

			tile->sites = inside & block_match(block, SITE);
			tile->dark[ACROSS] = tile->dark[DOWN] = clear;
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

static inline struct tile **enter(struct tile **end, struct tile *tile, enum axis axis,
                                  uint64_t cells)
{
	return add_due(end, tile, &tile->due, cells & tile->dark[axis]);
}

/* Lights one round's runs on one axis, and notes where the next round starts on the other. */
static bool light_runs(struct search *search, size_t round, enum axis axis)
{
	struct patches *starts = &search->starts[round % 2][axis];
	struct patches *turns = &search->starts[(round + 1) % 2][other(axis)];
	struct tile *tiles = search->tiles;
	struct tile **end = search->lists[0];
	size_t step = axis == ACROSS ? 1 : search->tiling.stride;
	size_t shade = round % SHADES;

	for (const struct patch *start = starts->items; starts->count; starts->count--, start++) {
		if (starts->count > AHEAD)
			prefetch(tiles + start[AHEAD].tile);
		end = enter(end, tiles + start->tile, axis, start->cells);
	}

	for (unsigned turn = 0; end > search->lists[turn]; turn = !turn) {
		struct tile **index = search->lists[turn], **last = end;

		if (!patches_reserve(turns, (size_t)(last - index)))
			return false;
		struct patch *sites = turns->items + turns->count;

		for (end = search->lists[!turn]; index < last; index++) {
			struct tile *tile = *index;
			uint64_t light = tile->due;

			if (last - index > AHEAD) {
				prefetch(index[AHEAD] - step);
				prefetch(index[AHEAD] + step);
			}
			tile->due = 0;
			if (axis == ACROSS) {
				light = shine(light, tile->dark[axis], 1, LEFT_COLUMN,
				              RIGHT_COLUMN);
				end = enter(end, tile - step, axis, (light & LEFT_COLUMN) << 7);
				end = enter(end, tile + step, axis, (light & RIGHT_COLUMN) >> 7);
			} else {
				light = shine(light, tile->dark[axis], TILE, TOP_ROW, BOTTOM_ROW);
				end = enter(end, tile - step, axis, light << 56);
				end = enter(end, tile + step, axis, light >> 56);
			}
			tile->dark[axis] &= ~light;
			if (shade < SHADES - 1)
				tile->lit[axis][shade] |= light;
			light &= tile->sites & tile->dark[other(axis)];
			sites = patch_add(sites, (struct patch){.cells = light,
			                                        .tile = (uint32_t)(tile - tiles)});
		}
		turns->count = (size_t)(sites - turns->items);
	}
	return true;
}

/* The cell is not a wall. */
static bool was_lit(const struct search *search, struct position at, size_t round, enum axis axis)
{
	const struct tile *tile = &search->tiles[tile_at(search->tiling, at)];
	const uint64_t *lit = tile->lit[axis];
	size_t shade = round % SHADES;

	return tile_bit(at) &
	       (shade < SHADES - 1 ? lit[shade] : ~(tile->dark[axis] | lit[0] | lit[1]));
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
		if (!grid_holds(grid, at) || *grid_cell(grid, at) == MIRROR_WALL) {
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
                        struct mirror *mirror)
{
	struct route *route = &mirror->route;

	route->exists = true;
	for (struct position at = route->from; round > 0; round--, axis = other(axis)) {
		at = find_turn(search, at, round, axis);
		if (!add_turn(mirror, at, '/'))
			return false;
	}
	for (size_t i = 0; i < route->turns.count; i++)
		mirror->tilts.data[i] = tilt_between(route_point(route, i), route->turns.items[i],
		                                     route_point(route, i + 2));
	return true;
}

static bool find_route(struct search *search, struct mirror *mirror)
{
	const struct route *route = &mirror->route;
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
				return trace_route(search, round, axis, mirror);
		}
	}
}

bool search_mirror(struct mirror *mirror)
{
	struct search search = {.grid = &mirror->grid, .tiling = tiling_of(&mirror->grid)};
	struct route *route = &mirror->route;
	struct position doors[3];

	find_doors(&mirror->grid, doors);
	route->exists = false;
	route->from = doors[0];
	route->to = doors[1];
	route->turns.count = 0;
	mirror->solved = allocate(&search);
	if (mirror->solved) {
		read_tiles(&search);
		mirror->solved = find_route(&search, mirror);
	}
	for (size_t axis = 0; axis < AXES; axis++) {
		free(search.starts[0][axis].items);
		free(search.starts[1][axis].items);
	}
	free(search.tiles);
	free(search.lists[0]);
	free(search.lists[1]);
	return mirror->solved;
}
