/*
 * The search for the fewest mirrors. The plain algorithm is a breadth-first search in rounds:
 *
 *     round 0 lights the straight runs through the door
 *     until the other door is lit:
 *         each site that the last round lit lights the run that crosses it, if that is still dark
 *     walk back from the other door, always turning at a site that the round before lit
 *
 * A run is a straight line of cells from one wall to the next.
 *
 * The code departs from that in these ways:
 * - It lights up to 64 cells at a time; see grid/tiles.h. A few shifts light every run in a tile,
 *   and light that reaches the tile's edge is due in the next tile.
 * - A cell keeps only its round modulo 3, in two bits. Runs that cross are at most one round apart,
 *   so that is enough to tell which run came before.
 * - Light starts at the second door, so that the walk back gives the mirrors in order.
 * - Doors are open ground. That changes nothing: round 0 lights the runs of one door, and the
 *   search ends with the round that lights the other.
 */
#include <stdlib.h>

#include "grid/tiles.h"
#include "mirror/rules.h"

/* The label of a lit cell is its round modulo 3. */
enum { LABELS = 3 };

struct tile {
	uint64_t sites;
	uint64_t dark[AXES]; /* The cells that light can cross on this axis, but has not yet. */
	uint64_t due;        /* The cells where light enters in the next step. */
	/* The cells with the labels 0 and 1. Any other cell that is not dark has the label 2. */
	uint64_t lit[AXES][LABELS - 1];
};

struct search {
	struct mirror *mirror;
	struct tiling tiling;
	struct tile *tiles;
	struct tile **due_tiles, **next_due_tiles;
	/* For each axis, the cells where this round starts, and those where the next one will. */
	struct patches starts[AXES], next_starts[AXES];
};

static bool read_tiles(struct search *search)
{
	const struct grid *grid = &search->mirror->grid;
	size_t list_size = (search->tiling.count + 1) * sizeof(struct tile *);
	char block[TILE_CELLS];

	search->tiles = zeroed_array(search->tiling.count, sizeof *search->tiles);
	search->due_tiles = malloc(list_size);
	search->next_due_tiles = malloc(list_size);
	if (!search->tiles || !search->due_tiles || !search->next_due_tiles)
		return false;
	for (struct position at = {0}; at.row < grid->rows; at.row += TILE_SIDE) {
		for (at.col = 0; at.col < grid->cols; at.col += TILE_SIDE) {
			uint64_t inside = gather_tile(grid, at, block);
			struct tile *tile = &search->tiles[tile_at(search->tiling, at)];

			tile->sites = inside & block_match(block, SITE);
			tile->dark[ACROSS] = inside & ~block_match(block, MIRROR_WALL);
			tile->dark[DOWN] = tile->dark[ACROSS];
		}
	}
	return true;
}

/*
 * These extend light through the clear cells of a tile, by 1, 2 and then 4 steps. Before each
 * longer step, a cell stays clear only if the whole way to it is clear.
 */
static inline uint64_t shine_forwards(uint64_t light, uint64_t clear, unsigned step)
{
	light |= clear & light << step;
	clear &= clear << step;
	light |= clear & light << 2 * step;
	clear &= clear << 2 * step;
	return light | (clear & light << 4 * step);
}

static inline uint64_t shine_backwards(uint64_t light, uint64_t clear, unsigned step)
{
	light |= clear & light >> step;
	clear &= clear >> step;
	light |= clear & light >> 2 * step;
	clear &= clear >> 2 * step;
	return light | (clear & light >> 4 * step);
}

/* Makes the dark ones among the cells due, and returns the new end of the list of tiles. */
static inline struct tile **add_due(struct tile **end, struct tile *tile, enum axis axis,
                                    uint64_t cells)
{
	cells &= tile->dark[axis];
	if (!cells)
		return end;

	bool is_new = tile->due == 0;

	/* Always storing is quicker than a branch that is hard to predict. */
	tile->due |= cells;
	*end = tile;
	return end + is_new;
}

/* Lights the runs of a tile's due cells, as far as the tile's edges, and returns those runs. */
static inline uint64_t shine(struct tile *tile, enum axis axis)
{
	uint64_t dark = tile->dark[axis];
	uint64_t light;

	if (axis == ACROSS)
		light = shine_forwards(tile->due, dark & ~LEFT_COLUMN, 1) |
		        shine_backwards(tile->due, dark & ~RIGHT_COLUMN, 1);
	else
		light = shine_forwards(tile->due, dark, TILE_SIDE) |
		        shine_backwards(tile->due, dark, TILE_SIDE);
	tile->due = 0;
	tile->dark[axis] = dark & ~light;
	return light;
}

/* Makes the light at a tile's edges due in the next tiles, and returns the new end of the list. */
static inline struct tile **pass_on(struct tile **end, struct tile *tile, enum axis axis,
                                    size_t stride, uint64_t light)
{
	if (axis == ACROSS) {
		end = add_due(end, tile - 1, ACROSS, over_left_edge(light));
		return add_due(end, tile + 1, ACROSS, over_right_edge(light));
	}
	end = add_due(end, tile - stride, DOWN, over_top_edge(light));
	return add_due(end, tile + stride, DOWN, over_bottom_edge(light));
}

/* Makes the starts of a round due, and returns how many tiles that lists. */
static size_t take_starts(struct search *search, enum axis axis)
{
	const struct patch *starts = search->starts[axis].items;
	size_t count = search->starts[axis].count;
	struct tile *tiles = search->tiles;
	struct tile **end = search->due_tiles;

	for (size_t i = 0; i < count; i++) {
		if (i + LOOK_AHEAD < count)
			prefetch(tiles + starts[i + LOOK_AHEAD].tile);
		end = add_due(end, tiles + starts[i].tile, axis, starts[i].cells);
	}
	search->starts[axis].count = 0;
	return (size_t)(end - search->due_tiles);
}

/* Takes the light through this many listed tiles, and returns the count of the tiles due next. */
static inline size_t light_tiles(struct search *search, size_t count, size_t round, enum axis axis)
{
	struct patches *turns = &search->next_starts[other_axis(axis)];
	struct patch *turns_end = turns->items + turns->count;
	struct tile *tiles = search->tiles;
	struct tile **due = search->due_tiles;
	struct tile **next_end = search->next_due_tiles;
	size_t stride = axis == ACROSS ? 1 : search->tiling.stride;
	size_t label = round % LABELS;

	for (size_t i = 0; i < count; i++) {
		if (i + LOOK_AHEAD < count) {
			prefetch(due[i + LOOK_AHEAD] - stride);
			prefetch(due[i + LOOK_AHEAD] + stride);
		}

		struct tile *tile = due[i];
		uint64_t light = shine(tile, axis);

		next_end = pass_on(next_end, tile, axis, stride, light);

		struct patch sites = {
			.cells = light & tile->sites & tile->dark[other_axis(axis)],
			.tile = (uint32_t)(tile - tiles),
		};

		if (label < LABELS - 1)
			tile->lit[axis][label] |= light;
		turns_end = add_unless_empty(turns_end, sites);
	}
	turns->count = (size_t)(turns_end - turns->items);
	search->due_tiles = search->next_due_tiles;
	search->next_due_tiles = due;
	return (size_t)(next_end - search->due_tiles);
}

/* Lights one round's runs on one axis. The sites on them start the next round on the other. */
static bool light_runs(struct search *search, size_t round, enum axis axis)
{
	size_t count = take_starts(search, axis);

	while (count > 0) {
		if (!patches_reserve(&search->next_starts[other_axis(axis)], count))
			return false;
		count = light_tiles(search, count, round, axis);
	}
	return true;
}

/* The cell must not be a wall. */
static bool was_lit(const struct search *search, struct position at, size_t round, enum axis axis)
{
	const struct tile *tile = &search->tiles[tile_at(search->tiling, at)];
	const uint64_t *lit = tile->lit[axis];
	size_t label = round % LABELS;

	if (label < LABELS - 1)
		return tile_bit(at) & lit[label];
	return tile_bit(at) & ~(tile->dark[axis] | lit[0] | lit[1]);
}

/* Finds the site that started the run through a cell. It looks backwards first, then forwards. */
static struct position find_turn(const struct search *search, struct position from, size_t round,
                                 enum axis axis)
{
	const struct grid *grid = &search->mirror->grid;
	struct position at = from;
	size_t *coordinate = axis == ACROSS ? &at.col : &at.row;
	int step = -1;

	for (;;) {
		*coordinate += (size_t)step;
		if (!grid_holds(grid, at) || *grid_cell(grid, at) == MIRROR_WALL) {
			at = from;
			step = 1;
		} else if (*grid_cell(grid, at) == SITE &&
		           was_lit(search, at, round - 1, other_axis(axis))) {
			return at;
		}
	}
}

static bool trace_route(const struct search *search, size_t round, enum axis axis)
{
	struct mirror *mirror = search->mirror;
	struct route *route = &mirror->route;
	struct position at = route->from;

	route->exists = true;
	for (; round > 0; round--) {
		at = find_turn(search, at, round, axis);
		axis = other_axis(axis);
		if (!add_turn(mirror, at, '/'))
			return false;
	}

	/* A mirror's tilt is known only when the turn after it is. */
	for (size_t i = 0; i < route->turns.count; i++) {
		struct position before = route_point(route, i);
		struct position after = route_point(route, i + 2);

		mirror->tilts.data[i] = tilt_between(before, route->turns.items[i], after);
	}
	return true;
}

static bool start_at_door(struct search *search, struct position door)
{
	struct patch patch = {.cells = tile_bit(door), .tile = tile_at(search->tiling, door)};

	for (enum axis axis = ACROSS; axis < AXES; axis++) {
		struct patches *starts = &search->next_starts[axis];

		if (!patches_reserve(starts, 1))
			return false;
		starts->items[starts->count++] = patch;
	}
	return true;
}

/* Returns false if the round would have nowhere to start. */
static bool start_next_round(struct search *search)
{
	for (enum axis axis = ACROSS; axis < AXES; axis++) {
		struct patches emptied = search->starts[axis];

		search->starts[axis] = search->next_starts[axis];
		search->next_starts[axis] = emptied;
	}
	return search->starts[ACROSS].count > 0 || search->starts[DOWN].count > 0;
}

static bool find_route(struct search *search)
{
	const struct route *route = &search->mirror->route;

	if (!start_at_door(search, route->to))
		return false;
	for (size_t round = 0; start_next_round(search); round++) {
		for (enum axis axis = ACROSS; axis < AXES; axis++) {
			if (!light_runs(search, round, axis))
				return false;
			if (was_lit(search, route->from, round, axis))
				return trace_route(search, round, axis);
		}
	}
	return true;
}

bool search_mirror(struct mirror *mirror)
{
	struct search search = {.mirror = mirror, .tiling = tiling_of(&mirror->grid)};
	struct position doors[3];

	find_doors(&mirror->grid, doors);
	mirror->route.exists = false;
	mirror->route.from = doors[0];
	mirror->route.to = doors[1];
	mirror->route.turns.count = 0;
	mirror->solved = read_tiles(&search) && find_route(&search);
	for (enum axis axis = ACROSS; axis < AXES; axis++) {
		free(search.starts[axis].items);
		free(search.next_starts[axis].items);
	}
	free(search.tiles);
	free(search.due_tiles);
	free(search.next_due_tiles);
	return mirror->solved;
}
