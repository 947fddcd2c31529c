/*
 * The outbreak as a wavefront. Cost sits on the cell, not the step, so the first neighbour to
 * fall fixes a cell's time. There are only two costs, so two queues stay in order by themselves:
 * the ground that falls next hour, and the buildings that wait. Hours in which nothing falls are
 * skipped, so the time is linear in the cells.
 */
#include "puzzle/virus.h"

#include <stdlib.h>

#include "lib/memory.h"
#include "puzzle/tiles.h"

enum { PLANES = 3 };

struct spread {
	struct campus *campus;
	struct tiling tiling;
	uint64_t *planes; /* the allocation behind the planes below */
	uint64_t *unreached, *buildings;
	struct wave reached;
	struct patches falling, waiting;
	size_t first_waiting;
};

bool reserve_times(struct outbreak *outbreak, size_t count)
{
	uint64_t *times =
		grow_array(outbreak->times, &outbreak->times_capacity, count, sizeof *times);

	if (times)
		outbreak->times = times;
	return times != NULL;
}

static bool allocate(struct spread *spread)
{
	const struct grid *grid = &spread->campus->grid;
	struct outbreak *outbreak = &spread->campus->outbreak;
	size_t count = spread->tiling.count;

	spread->planes = zeroed_array(count, PLANES * sizeof *spread->planes);
	spread->reached.tiles = zeroed_array(count + 1, sizeof *spread->reached.tiles);
	if (!spread->planes || !spread->reached.tiles || !patches_reserve(&spread->waiting, 0) ||
	    !grid_resize(&outbreak->state, grid->rows, grid->cols))
		return false;
	spread->unreached = spread->planes;
	spread->buildings = spread->planes + count;
	spread->reached.cells = spread->planes + 2 * count;
	if (outbreak->timed) {
		if (!reserve_times(outbreak, grid->cells.length))
			return false;
		for (size_t i = 0; i < grid->cells.length; i++)
			outbreak->times[i] = NEVER;
	}
	return true;
}

static bool read_tiles(struct spread *spread)
{
	const struct grid *grid = &spread->campus->grid;
	struct patches *sources = &spread->falling;
	char block[BLOCK];

	for (struct position at = {0}; at.row < grid->rows; at.row += TILE) {
		if (!patches_reserve(sources, spread->tiling.stride))
			return false;
		struct patch *end = sources->items + sources->count;

		for (at.col = 0; at.col < grid->cols; at.col += TILE) {
			uint64_t inside = gather_tile(grid, at, block);
			uint64_t open = inside & block_match(block, OPEN);
			uint64_t buildings = inside & block_match(block, BUILDING);
			uint32_t tile = tile_at(spread->tiling, at);

			end = patch_add(
				end, (struct patch){inside & block_match(block, SOURCE), tile, 0});
			spread->unreached[tile] = open | buildings;
			spread->buildings[tile] = buildings;
		}
		sources->count = (size_t)(end - sources->items);
	}
	return true;
}

static void record_times(const struct spread *spread, const struct patch *patch,
                         const struct patch *end, uint64_t hour)
{
	size_t cols = spread->campus->grid.cols;

	for (; patch < end; patch++) {
		struct position corner = tile_corner(spread->tiling, patch->tile);
		uint64_t *times = spread->campus->outbreak.times + corner.row * cols + corner.col;

		for (uint64_t cells = patch->cells; cells; cells &= cells - 1)
			times[lowest_bit(cells) / TILE * cols + lowest_bit(cells) % TILE] = hour;
	}
}

/* Reaches some cells of a tile, and those directly above and below some others. */
static inline void reach_column(struct wave *wave, const uint64_t *unreached, uint32_t tile,
                                uint32_t stride, uint64_t cells, uint64_t above_and_below)
{
	cells |= above_and_below << TILE | above_and_below >> TILE;
	wave_add(wave, tile, cells & unreached[tile]);
	wave_add(wave, tile - stride, above_and_below << 56 & unreached[tile - stride]);
	wave_add(wave, tile + stride, above_and_below >> 56 & unreached[tile + stride]);
}

static void reach_neighbours(struct spread *spread, const struct patch *patch,
                             const struct patch *end)
{
	const uint64_t *unreached = spread->unreached;
	uint32_t stride = spread->tiling.stride;
	bool diagonal = spread->campus->rules.diagonal;
	struct wave wave = spread->reached;

	for (; patch < end; patch++) {
		uint32_t tile = patch->tile;
		uint64_t cells = patch->cells;
		uint64_t beside = (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1;
		uint64_t left = (cells & LEFT_COLUMN) << 7, right = (cells & RIGHT_COLUMN) >> 7;

		if (diagonal) {
			reach_column(&wave, unreached, tile, stride, beside, cells | beside);
			reach_column(&wave, unreached, tile - 1, stride, left, left);
			reach_column(&wave, unreached, tile + 1, stride, right, right);
		} else {
			reach_column(&wave, unreached, tile, stride, beside, cells);
			wave_add(&wave, tile - 1, left & unreached[tile - 1]);
			wave_add(&wave, tile + 1, right & unreached[tile + 1]);
		}
	}
	spread->reached = wave;
}

static void fall(struct spread *spread, const struct patch *patch, const struct patch *end,
                 uint64_t hour)
{
	struct campus *campus = spread->campus;

	if (patch == end)
		return;
	campus->outbreak.last = hour;
	if (campus->outbreak.timed)
		record_times(spread, patch, end, hour);
	if (hour < campus->rules.deadline)
		reach_neighbours(spread, patch, end);
}

/* Sorts the cells reached at this hour into the two queues. */
static bool queue_reached(struct spread *spread, uint64_t hour)
{
	struct patches *falling = &spread->falling, *waiting = &spread->waiting;
	struct wave wave = spread->reached;
	uint32_t due = (uint32_t)(hour + spread->campus->rules.delay);

	/* Reusing the spent half of the queue keeps it in the cache. */
	if (spread->first_waiting > waiting->count / 2) {
		waiting->count -= spread->first_waiting;
		memmove(waiting->items, waiting->items + spread->first_waiting,
		        waiting->count * sizeof *waiting->items);
		spread->first_waiting = 0;
	}
	falling->count = 0;
	if (!patches_reserve(falling, wave.count) || !patches_reserve(waiting, wave.count))
		return false;

	struct patch *ground = falling->items, *shelters = waiting->items + waiting->count;
	uint64_t *unreached = spread->unreached;
	const uint64_t *buildings = spread->buildings;

	for (size_t i = 0; i < wave.count; i++) {
		uint32_t tile = wave.tiles[i];
		uint64_t cells = wave.cells[tile], indoors = cells & buildings[tile];

		wave.cells[tile] = 0;
		unreached[tile] ^= cells;
		ground = patch_add(ground, (struct patch){cells ^ indoors, tile, 0});
		shelters = patch_add(shelters, (struct patch){indoors, tile, due});
	}
	falling->count = (size_t)(ground - falling->items);
	waiting->count = (size_t)(shelters - waiting->items);
	spread->reached.count = 0;
	return true;
}

static bool run_hours(struct spread *spread)
{
	const struct patches *falling = &spread->falling, *waiting = &spread->waiting;

	for (uint64_t hour = 0; hour <= spread->campus->rules.deadline;) {
		size_t first = spread->first_waiting, end = first;

		while (end < waiting->count && waiting->items[end].hour == (uint32_t)hour)
			end++;
		spread->first_waiting = end;
		fall(spread, falling->items, falling->items + falling->count, hour);
		fall(spread, waiting->items + first, waiting->items + end, hour);
		if (!queue_reached(spread, ++hour))
			return false;
		if (falling->count)
			continue;
		if (spread->first_waiting == waiting->count)
			break;
		/* No wait is longer than the delay, so 32 bits of the hour are enough. */
		hour += (uint32_t)(waiting->items[spread->first_waiting].hour - (uint32_t)hour);
	}
	return true;
}

/* The lowest eight bits, as bytes of 0 or 1. */
static uint64_t bits_to_bytes(uint64_t bits)
{
	uint64_t own_bit = (bits & 0xff) * EACH_BYTE & UINT64_C(0x8040201008040201);

	return (own_bit + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE;
}

static void write_state(const struct spread *spread)
{
	const struct grid *grid = &spread->campus->grid;
	struct outbreak *outbreak = &spread->campus->outbreak;
	uint64_t *sheltering = spread->reached.cells; /* idle now, and clear */

	for (size_t i = spread->first_waiting; i < spread->waiting.count; i++)
		sheltering[spread->waiting.items[i].tile] |= spread->waiting.items[i].cells;
	outbreak->safe = 0;
	for (size_t tile = 0; tile < spread->tiling.count; tile++)
		outbreak->safe += count_bits(spread->unreached[tile] | sheltering[tile]);

	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		const char *from = grid_cell(grid, at);
		char *to = grid_cell(&outbreak->state, at);
		uint32_t tile = tile_at(spread->tiling, at);
		unsigned shift = (unsigned)(at.row % TILE * TILE);

		/* A row's last word runs into the next row, which is written after it. */
		for (size_t col = 0; col < grid->cols; col += TILE, tile++) {
			uint64_t cells = load_word(from + col);
			uint64_t reached = bits_to_bytes(~spread->unreached[tile] >> shift);
			uint64_t shelters = bits_to_bytes(sheltering[tile] >> shift);
			uint64_t ground = reached & cells >> 2, buildings = reached & cells;

			cells ^= ground * (OPEN ^ FALLEN_GROUND);
			cells ^= buildings * (BUILDING ^ FALLEN_BUILDING);
			store_word(to + col, cells ^ shelters * (FALLEN_BUILDING ^ SHELTER));
		}
	}
}

/* write_state tells the symbols apart by single bits. */
_Static_assert((OPEN & 4) && !((BUILDING | SOURCE | CAMPUS_WALL) & 4), "bit 2 marks open ground");
_Static_assert((BUILDING & 1) && !((OPEN | SOURCE | CAMPUS_WALL) & 1), "bit 0 marks buildings");

bool solve_campus(struct campus *campus)
{
	struct spread spread = {.campus = campus, .tiling = tiling_of(&campus->grid)};

	campus->outbreak.last = 0;
	campus->solved = allocate(&spread) && read_tiles(&spread) && run_hours(&spread);
	if (campus->solved)
		write_state(&spread);
	free(spread.planes);
	free(spread.reached.tiles);
	free(spread.falling.items);
	free(spread.waiting.items);
	return campus->solved;
}
