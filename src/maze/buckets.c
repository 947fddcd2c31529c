/*
 * Dijkstra's search with the ring of buckets from gridpath(1)'s ALGORITHM. The first neighbour to
 * reach a cell fixes its cost, so a cell needs no number, only a byte: its own cost, whether it was
 * reached, and from which side.
 *
 * The bytes are stored a tile at a time. A wavefront then stays in few cache lines and pages.
 */
#include <stdlib.h>

#include "grid/tiles.h"
#include "lib/memory.h"
#include "maze/search.h"

enum { COST_BITS = 0x0f, HEADING_SHIFT = 4, REACHED = 0x40, BLOCKED = 0x80 };
enum { BUCKETS = COST_BITS + 1, HEADINGS = 4, BATCH = 256 };

struct search {
	struct maze *maze;
	struct tiling tiling;
	unsigned char *cells;            /* at BLOCK * tile + the cell's bit in that tile */
	uint32_t steps[BLOCK][HEADINGS]; /* to add to an index, by its place in its tile */
	uint32_t *starts[BUCKETS], *ends[BUCKETS];
	size_t capacities[BUCKETS];
	size_t spare; /* places that every bucket has free, at least */
};

static uint32_t index_of(const struct search *search, struct position at)
{
	return tile_at(search->tiling, at) * BLOCK + lowest_bit(tile_bit(at));
}

static struct position position_of(const struct search *search, uint32_t index)
{
	struct position corner = tile_corner(search->tiling, index / BLOCK);

	return (struct position){corner.row + index % BLOCK / TILE, corner.col + index % TILE};
}

static void read_tiles(struct search *search)
{
	const struct grid *grid = &search->maze->grid;
	uint32_t below = search->tiling.stride * BLOCK;
	char block[BLOCK];

	memset(search->cells, BLOCKED, (size_t)search->tiling.count * BLOCK);
	for (struct position at = {0}; at.row < grid->rows; at.row += TILE)
		for (at.col = 0; at.col < grid->cols; at.col += TILE) {
			unsigned char *cells = search->cells + index_of(search, at);
			uint64_t outside = ~gather_tile(grid, at, block);

			for (; outside; outside &= outside - 1)
				block[lowest_bit(outside)] = MAZE_WALL;
			for (size_t i = 0; i < BLOCK; i++)
				cells[i] =
					(unsigned char)(block[i] == MAZE_WALL ? BLOCKED
				                        : block[i] == OPEN    ? 1
				                                           : block[i] & COST_BITS);
		}
	for (size_t i = 0; i < BLOCK; i++) {
		uint32_t *steps = search->steps[i];

		steps[NORTH] = i < TILE ? BLOCK - TILE - below : (uint32_t)-TILE;
		steps[EAST] = i % TILE == TILE - 1 ? BLOCK - (TILE - 1) : 1;
		steps[SOUTH] = i >= BLOCK - TILE ? below - (BLOCK - TILE) : TILE;
		steps[WEST] = (uint32_t)(i % TILE == 0 ? TILE - 1 - BLOCK : -1);
	}
}

/* Makes sure that any bucket can take all of the neighbours of a batch. */
static bool reserve(struct search *search, size_t batch)
{
	if (search->spare <= HEADINGS * batch) {
		search->spare = (size_t)16 * HEADINGS * BATCH;
		for (size_t i = 0; i < BUCKETS; i++) {
			size_t count = search->starts[i]
			                       ? (size_t)(search->ends[i] - search->starts[i])
			                       : 0;

			if (!RESERVE(search->starts[i], search->capacities[i],
			             count + search->spare))
				return false;
			search->ends[i] = search->starts[i] + count;
		}
	}
	search->spare -= HEADINGS * batch;
	return true;
}

/* Whether a neighbour is new is a coin toss, so it is always stored, and counted only if it is. */
static inline void reach(struct search *search, unsigned char *restrict cells, uint32_t from,
                         enum heading heading, size_t cost)
{
	uint32_t index = from + search->steps[from % BLOCK][heading];
	unsigned cell = cells[index], is_new = cell < BUCKETS;
	uint32_t **end = &search->ends[(cost + cell) % BUCKETS];

	**end = index;
	*end += is_new;
	cells[index] = (unsigned char)(cell | (-is_new & (REACHED | heading << HEADING_SHIFT)));
}

/* Goes on until the cell that stop points to is reached, or until no more can be. */
static bool spread(struct search *search, uint32_t start, const unsigned char *stop)
{
	struct maze *maze = search->maze;
	unsigned char *cells = search->cells;

	if (!reserve(search, 1))
		return false;
	memcpy(search->ends, search->starts, sizeof search->ends);
	cells[start] |= REACHED;
	*search->ends[0]++ = start;
	for (size_t cost = 0, empty = 0; empty < BUCKETS; cost++, empty++) {
		size_t now = cost % BUCKETS, done = 0;

		/* Cells that cost 0 join this bucket as it is read. */
		for (size_t left; (left = (size_t)(search->ends[now] - search->starts[now]) - done);
		     empty = 0) {
			size_t batch = left < BATCH ? left : BATCH;

			if (*stop & REACHED)
				return true;
			if (!reserve(search, batch))
				return false;
			const uint32_t *first = search->starts[now] + done;

			for (const uint32_t *from = first; from < first + batch; from++) {
				uint32_t index = *from;

				reach(search, cells, index, NORTH, cost);
				reach(search, cells, index, EAST, cost);
				reach(search, cells, index, SOUTH, cost);
				reach(search, cells, index, WEST, cost);
			}
			for (size_t i = 0; maze->with_times && i < batch; i++)
				maze->times.values[grid_index(
					&maze->grid, position_of(search, first[i]))] = (double)cost;
			done += batch;
		}
		search->ends[now] = search->starts[now];
	}
	return true;
}

/* Clears what one trip reached, and no more. Those cells are connected, so two buckets flood them.
 */
static bool forget(struct search *search, uint32_t start)
{
	memcpy(search->ends, search->starts, sizeof search->ends);
	search->cells[start] &= COST_BITS;
	*search->ends[0]++ = start;
	for (size_t now = 0; search->ends[now] > search->starts[now]; now = !now)
		while (search->ends[now] > search->starts[now]) {
			if (!reserve(search, 1))
				return false;
			uint32_t from = *--search->ends[now];

			for (size_t heading = 0; heading < HEADINGS; heading++) {
				uint32_t index = from + search->steps[from % BLOCK][heading];

				if (search->cells[index] & REACHED) {
					search->cells[index] &= COST_BITS;
					*search->ends[!now]++ = index;
				}
			}
		}
	return true;
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	uint32_t start = index_of(search, trip->route.from),
		 index = index_of(search, trip->route.to);
	struct trace trace = {trip->route.to, trip->route.to};

	/* The first cell of all is in the border, and is never reached. */
	if (!spread(search, start, search->cells + (search->maze->with_times ? 0 : index)))
		return false;
	if (!(search->cells[index] & REACHED))
		return true;
	while (index != start) {
		index += search->steps[index % BLOCK]
		                      [((search->cells[index] >> HEADING_SHIFT) + 2) % HEADINGS];
		if (!trace_back(search->maze, trip, &trace, position_of(search, index)))
			return false;
	}
	end_trace(search->maze, trip);
	return true;
}

bool search_by_buckets(struct maze *maze)
{
	struct search search = {maze, .tiling = tiling_of(&maze->grid)};
	bool ok = (search.cells = zeroed_array(search.tiling.count, BLOCK)) != NULL;

	if (ok)
		read_tiles(&search);
	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = (i == 0 ||
		      forget(&search, index_of(&search, maze->trips[i - 1].route.from))) &&
		     solve_trip(&search, &maze->trips[i]);
	for (size_t i = 0; i < BUCKETS; i++)
		free(search.starts[i]);
	free(search.cells);
	return ok;
}
