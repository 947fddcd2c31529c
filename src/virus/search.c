/*
 * The two queues of virusspread(1)'s ALGORITHM: the cells that are reached next hour, and the
 * buildings that wait. Hours in which nothing falls are skipped.
 *
 * Here an entry in either queue is a tile, with a word whose bits are its cells in that queue.
 * Shifting a word by 1 moves them all a column, and by 8 a row, so four shifts find the neighbours
 * of a whole piece of the front. A mask keeps those that are not yet reached, and another parts
 * the buildings from the ground. Bits that leave the tile are due in the one beside it.
 */
#include <stdlib.h>

#include "grid/tiles.h"
#include "lib/memory.h"
#include "virus/rules.h"

struct tile {
	uint64_t unreached;
	uint64_t due; /* to be reached in the next hour */
};

struct spread {
	struct virus *virus;
	struct tiling tiling;
	struct tile *tiles;
	uint64_t *holding; /* for each tile, the buildings that have yet to wait out their delay */
	struct tile **list, **end; /* of the tiles that have cells due */
	struct patches falling, waiting;
	size_t first_waiting;
};

static bool allocate(struct spread *spread)
{
	struct outbreak *outbreak = &spread->virus->outbreak;

	spread->tiles = zeroed_array(spread->tiling.count, sizeof *spread->tiles);
	spread->holding = zeroed_array(spread->tiling.count, sizeof *spread->holding);
	spread->list = spread->end = new_tile_list(spread->tiling);
	return spread->tiles && spread->holding && spread->list &&
	       (!outbreak->with_times || start_matrix(&outbreak->times, &spread->virus->grid));
}

static inline struct tile **make_due(struct tile **end, struct tile *tile, uint64_t cells)
{
	return add_due(end, tile, &tile->due, cells & tile->unreached);
}

static void read_tiles(struct spread *spread)
{
	const struct grid *grid = &spread->virus->grid;
	char block[BLOCK];

	for (struct position at = {0}; at.row < grid->rows; at.row += TILE)
		for (at.col = 0; at.col < grid->cols; at.col += TILE) {
			uint64_t inside = gather_tile(grid, at, block);
			uint32_t index = tile_at(spread->tiling, at);

			spread->tiles[index].unreached = inside & ~block_match(block, VIRUS_WALL);
			spread->holding[index] = spread->virus->rules.delay
			                                 ? inside & block_match(block, BUILDING)
			                                 : 0;
			spread->end = make_due(spread->end, spread->tiles + index,
			                       block_match(block, SOURCE));
		}
}

static void record_times(const struct spread *spread, uint32_t index, uint64_t cells, uint64_t hour)
{
	const struct grid *grid = &spread->virus->grid;
	struct position corner = tile_corner(spread->tiling, index);

	for (; cells; cells &= cells - 1)
		spread->virus->outbreak.times.values[first_cell(grid, corner, cells)] =
			(double)hour;
}

/* Makes due next hour the cells beside those that fall, in their tile and the four around it. */
static inline struct tile **reach_four(struct tile **end, struct tile *tile, size_t stride,
                                       uint64_t cells)
{
	end = make_due(end, tile, beside(cells) | above_and_below(cells));
	end = make_due(end, tile - 1, (cells & LEFT_COLUMN) << 7);
	end = make_due(end, tile + 1, (cells & RIGHT_COLUMN) >> 7);
	end = make_due(end, tile - stride, cells << 56);
	return make_due(end, tile + stride, cells >> 56);
}

/* The same for the cells above and below those beside them. */
static struct tile **reach_corners(struct tile **end, struct tile *tile, size_t stride,
                                   uint64_t cells)
{
	const uint64_t sideways[] = {(cells & LEFT_COLUMN) << 7, beside(cells),
	                             (cells & RIGHT_COLUMN) >> 7};

	tile--;
	for (size_t i = 0; i < 3; i++, tile++) {
		end = make_due(end, tile, above_and_below(sideways[i]));
		end = make_due(end, tile - stride, sideways[i] << 56);
		end = make_due(end, tile + stride, sideways[i] >> 56);
	}
	return end;
}

/* The cells that are due are reached: the ground falls, and the buildings start to wait. */
static bool reach_due(struct spread *spread, uint64_t hour)
{
	struct patches *falling = &spread->falling, *waiting = &spread->waiting;
	size_t count = (size_t)(spread->end - spread->list);

	if (!patches_reserve(falling, count) || !patches_reserve(waiting, count))
		return false;
	struct patch *outdoors = falling->items + falling->count,
		     *indoors = waiting->items + waiting->count;
	struct tile *const *list = spread->list, *tiles = spread->tiles;
	const uint64_t *holding = spread->holding;
	uint32_t release = (uint32_t)(hour + spread->virus->rules.delay);

	for (size_t i = 0; i < count; i++) {
		if (i + AHEAD < count) {
			prefetch(list[i + AHEAD]);
			prefetch(holding + (list[i + AHEAD] - tiles));
		}
		struct tile *tile = list[i];
		uint32_t index = (uint32_t)(tile - tiles);
		uint64_t reached = tile->due, buildings = reached & holding[index];

		*tile = (struct tile){tile->unreached ^ reached, 0};
		outdoors = patch_add(outdoors, (struct patch){reached ^ buildings, index, 0});
		indoors = patch_add(indoors, (struct patch){buildings, index, release});
	}
	falling->count = (size_t)(outdoors - falling->items);
	waiting->count = (size_t)(indoors - waiting->items);
	return true;
}

static void spread_fallen(struct spread *spread, uint64_t hour)
{
	const struct patch *first = spread->falling.items, *last = first + spread->falling.count;
	struct tile **end = spread->list, *tiles = spread->tiles;
	size_t stride = spread->tiling.stride;

	for (const struct patch *fallen = first; fallen < last; fallen++) {
		if (last - fallen > AHEAD) {
			prefetch(tiles + fallen[AHEAD].tile - stride);
			prefetch(tiles + fallen[AHEAD].tile + stride);
		}
		end = reach_four(end, tiles + fallen->tile, stride, fallen->cells);
	}
	for (const struct patch *fallen = first; spread->virus->rules.diagonal && fallen < last;
	     fallen++)
		end = reach_corners(end, tiles + fallen->tile, stride, fallen->cells);
	for (const struct patch *fallen = first;
	     spread->virus->outbreak.with_times && fallen < last; fallen++)
		record_times(spread, fallen->tile, fallen->cells, hour);
	if (first < last)
		spread->virus->outbreak.last = hour;
	spread->falling.count = 0;
	spread->end = end;
}

/* A building that has waited is visited again, as open ground. */
static void release_buildings(struct spread *spread, uint64_t hour)
{
	struct patches *waiting = &spread->waiting;
	size_t first = spread->first_waiting;

	for (; first < waiting->count && waiting->items[first].hour == (uint32_t)hour; first++) {
		struct patch patch = waiting->items[first];

		if (first + AHEAD < waiting->count) {
			prefetch(spread->tiles + waiting->items[first + AHEAD].tile);
			prefetch(spread->holding + waiting->items[first + AHEAD].tile);
		}
		spread->tiles[patch.tile].unreached |= patch.cells;
		spread->holding[patch.tile] ^= patch.cells;
		spread->end = make_due(spread->end, spread->tiles + patch.tile, patch.cells);
	}
	/* Reusing the spent half of the queue keeps it in the cache. */
	if (first > waiting->count / 2) {
		waiting->count -= first;
		memmove(waiting->items, waiting->items + first,
		        waiting->count * sizeof *waiting->items);
		first = 0;
	}
	spread->first_waiting = first;
}

static bool run_hours(struct spread *spread)
{
	const struct patches *waiting = &spread->waiting;

	for (uint64_t hour = 0; hour <= spread->virus->rules.deadline;) {
		release_buildings(spread, hour);
		if (!reach_due(spread, hour))
			return false;
		spread_fallen(spread, hour++);
		if (spread->end > spread->list)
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
	const struct grid *grid = &spread->virus->grid;

	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		char *cell = grid_cell(grid, at), *end = cell + grid->cols;
		const struct tile *tile = spread->tiles + tile_at(spread->tiling, at);
		unsigned shift = (unsigned)(at.row % TILE * TILE);

		/* A row's last word runs into the next row, whose cells must stay as they are. */
		for (; cell < end; cell += TILE, tile++) {
			uint64_t cells = load_word(cell);
			uint64_t reached = bits_to_bytes(~tile->unreached >> shift &
			                                 low_bits((size_t)(end - cell)));

			store_word(cell, cells ^ (reached & cells >> 2) * (OPEN ^ FALLEN_GROUND) ^
			                         (reached & cells) * (BUILDING ^ FALLEN_BUILDING));
		}
	}
}

/* write_state tells the symbols apart by single bits. */
_Static_assert((OPEN & 4) && !((BUILDING | SOURCE | VIRUS_WALL) & 4), "bit 2 marks open ground");
_Static_assert((BUILDING & 1) && !((OPEN | SOURCE | VIRUS_WALL) & 1), "bit 0 marks buildings");

static void count_safe_and_mark_shelters(const struct spread *spread)
{
	const struct grid *grid = &spread->virus->grid;
	struct outbreak *outbreak = &spread->virus->outbreak;

	outbreak->safe = 0;
	for (uint32_t index = 0; index < spread->tiling.count; index++) {
		const struct tile *tile = &spread->tiles[index];

		outbreak->safe += count_bits(tile->unreached | spread->holding[index]);
		for (uint64_t cells = spread->holding[index] & ~tile->unreached; cells;
		     cells &= cells - 1)
			grid->cells
				.data[first_cell(grid, tile_corner(spread->tiling, index), cells)] =
				SHELTER;
	}
}

bool search_virus(struct virus *virus)
{
	struct spread spread = {.virus = virus, .tiling = tiling_of(&virus->grid)};

	unsolve_virus(virus);
	virus->outbreak.last = 0;
	virus->solved = allocate(&spread);
	if (virus->solved) {
		read_tiles(&spread);
		virus->solved = run_hours(&spread);
	}
	if (virus->solved) {
		write_state(&spread);
		count_safe_and_mark_shelters(&spread);
	}
	free(spread.tiles);
	free(spread.holding);
	free(spread.list);
	free(spread.falling.items);
	free(spread.waiting.items);
	return virus->solved;
}
