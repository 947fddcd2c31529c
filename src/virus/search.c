/*
 * The spread of the virus. The plain algorithm is a breadth-first search with a second queue:
 *
 *     for each hour, up to the deadline:
 *         buildings whose delay has passed leave the waiting queue, and fall
 *         cells that are due are reached: ground falls, and buildings join the waiting queue
 *         the unreached neighbours of the cells that fell become due in the next hour
 *
 * Every building waits equally long, so the waiting queue is always in order, and needs no heap.
 *
 * The code departs from that in these ways:
 * - The grid is cut into tiles of 8 by 8 cells, with one bit for each cell. Both queues hold
 *   patches: some cells of one tile, which move together. grid/wave.h shifts those bits.
 * - When no cell is due, the clock skips to the next building's fall, so a long delay costs no
 * time.
 * - The search changes only bits. Afterwards, the cells become their states, eight bytes at a time
 *   in one word. That uses ASCII: one bit of a symbol tells ground, and another tells a building.
 */
#include <stdlib.h>

#include "grid/wave.h"
#include "virus/rules.h"

struct search {
	struct virus *virus;
	struct wave wave;
	uint64_t *standing; /* For each tile, the buildings that have not waited out their delay. */
	struct patches waiting;
	size_t first_waiting; /* The patches before this one have left the queue. */
};

static void read_tiles(struct search *search)
{
	const struct grid *grid = &search->virus->grid;
	bool has_delay = search->virus->rules.delay > 0;
	char block[TILE_CELLS];

	for (struct position at = {0}; at.row < grid->rows; at.row += TILE_SIDE) {
		for (at.col = 0; at.col < grid->cols; at.col += TILE_SIDE) {
			uint64_t inside = gather_tile(grid, at, block);
			uint32_t tile = tile_at(search->wave.tiling, at);
			uint64_t walls = block_match(block, VIRUS_WALL);

			search->wave.tiles[tile].unreached = inside & ~walls;
			if (has_delay)
				search->standing[tile] = inside & block_match(block, BUILDING);
			wave_add(&search->wave, tile, block_match(block, SOURCE));
		}
	}
}

/* A building that has waited becomes due again, and this time it falls as ground does. */
static void release_buildings(struct search *search, uint64_t hour)
{
	struct patches *waiting = &search->waiting;
	size_t first = search->first_waiting;

	for (; first < waiting->count && waiting->items[first].hour == (uint32_t)hour; first++) {
		struct patch patch = waiting->items[first];

		if (first + LOOK_AHEAD < waiting->count) {
			prefetch(search->wave.tiles + waiting->items[first + LOOK_AHEAD].tile);
			prefetch(search->standing + waiting->items[first + LOOK_AHEAD].tile);
		}
		search->standing[patch.tile] ^= patch.cells;
		search->wave.tiles[patch.tile].unreached |= patch.cells;
		wave_add(&search->wave, patch.tile, patch.cells);
	}

	/* Once half of the patches have left, the rest move to the front, to stay in the cache. */
	if (first > waiting->count / 2) {
		waiting->count -= first;
		memmove(waiting->items, waiting->items + first,
		        waiting->count * sizeof *waiting->items);
		first = 0;
	}
	search->first_waiting = first;
}

/* Moves the standing buildings from the front to the waiting queue. The rest of the front falls. */
static bool hold_buildings(struct search *search, uint64_t hour)
{
	struct patches *front = &search->wave.front;
	struct patches *waiting = &search->waiting;
	uint32_t fall_hour = (uint32_t)(hour + search->virus->rules.delay);

	if (!patches_reserve(waiting, front->count))
		return false;

	const uint64_t *standing = search->standing;
	const struct patch *reached = front->items;
	struct patch *fallen_end = front->items;
	struct patch *waiting_end = waiting->items + waiting->count;

	for (size_t i = 0, count = front->count; i < count; i++) {
		if (i + LOOK_AHEAD < count)
			prefetch(standing + reached[i + LOOK_AHEAD].tile);

		uint32_t tile = reached[i].tile;
		struct patch held = {
			.cells = reached[i].cells & standing[tile],
			.tile = tile,
			.hour = fall_hour,
		};
		struct patch fallen = {.cells = reached[i].cells ^ held.cells, .tile = tile};

		waiting_end = add_unless_empty(waiting_end, held);
		fallen_end = add_unless_empty(fallen_end, fallen);
	}
	waiting->count = (size_t)(waiting_end - waiting->items);
	front->count = (size_t)(fallen_end - reached);
	return true;
}

static void spread_from_fallen(struct search *search, uint64_t hour)
{
	struct outbreak *outbreak = &search->virus->outbreak;

	if (search->wave.front.count > 0)
		outbreak->last = hour;
	if (outbreak->with_times)
		wave_record_time(&search->wave, &outbreak->times, (double)hour);
	wave_spread(&search->wave);
	if (search->virus->rules.diagonal)
		wave_spread_to_corners(&search->wave);
}

/* The next hour in which anything happens, or NEVER. */
static uint64_t next_hour(const struct search *search, uint64_t hour)
{
	if (wave_has_due(&search->wave))
		return hour + 1;
	if (search->first_waiting == search->waiting.count)
		return NEVER;

	/* No wait is longer than the delay, so 32 bits of the hour are enough. */
	uint32_t wait = search->waiting.items[search->first_waiting].hour - (uint32_t)hour;

	return hour + wait;
}

static bool run_hours(struct search *search)
{
	uint64_t deadline = search->virus->rules.deadline;

	for (uint64_t hour = 0; hour != NEVER && hour <= deadline; hour = next_hour(search, hour)) {
		release_buildings(search, hour);
		if (!wave_advance(&search->wave) || !hold_buildings(search, hour))
			return false;
		spread_from_fallen(search, hour);
	}
	return true;
}

/* Spreads the lowest eight bits over eight bytes, each of which is 0 or 1. */
static uint64_t bits_to_bytes(uint64_t bits)
{
	/* Byte i gets a copy of the bits, and keeps only bit i. */
	uint64_t one_bit_a_byte = (bits & 0xff) * EACH_BYTE & UINT64_C(0x8040201008040201);

	/* Adding 0x7f sets the top bit of each byte that is not 0. */
	return (one_bit_a_byte + 0x7f * EACH_BYTE) >> 7 & EACH_BYTE;
}

_Static_assert((OPEN & 4) && !((BUILDING | SOURCE | VIRUS_WALL) & 4), "only ground has bit 2");
_Static_assert((BUILDING & 1) && !((OPEN | SOURCE | VIRUS_WALL) & 1), "only buildings have bit 0");

/* Of eight symbols, changes the ground and buildings that were reached to fallen ones. */
static uint64_t with_fallen_symbols(uint64_t symbols, uint64_t reached_bits)
{
	uint64_t reached = bits_to_bytes(reached_bits);
	uint64_t ground = reached & symbols >> 2;
	uint64_t buildings = reached & symbols;

	/* These have a 1 in each byte that must change, so a product flips bits only there. */
	symbols ^= ground * (OPEN ^ FALLEN_GROUND);
	symbols ^= buildings * (BUILDING ^ FALLEN_BUILDING);
	return symbols;
}

/* The search is over, and this turns the cells into their states, eight at a time. */
static void write_fallen_cells(const struct search *search)
{
	const struct wave *wave = &search->wave;
	const struct grid *grid = &search->virus->grid;

	for (struct position at = {0}; at.row < grid->rows; at.row++) {
		const struct wave_tile *tile = wave->tiles + tile_at(wave->tiling, at);
		unsigned row_shift = place_in_tile(at);
		char *cell = grid_cell(grid, at);

		for (char *end = cell + grid->cols; cell < end; cell += TILE_SIDE, tile++) {
			/* A row's last word runs into the next row, which must stay as it is. */
			uint64_t in_row = low_bits((size_t)(end - cell));
			uint64_t reached = ~tile->unreached >> row_shift & in_row;

			store_word(cell, with_fallen_symbols(load_word(cell), reached));
		}
	}
}

/* A building that was reached but still stands is safe, and has a symbol of its own. */
static void write_shelters(const struct search *search)
{
	for (size_t i = search->first_waiting; i < search->waiting.count; i++) {
		struct patch patch = search->waiting.items[i];

		for (uint64_t cells = patch.cells; cells; cells &= cells - 1) {
			unsigned place = lowest_bit(cells);
			struct position at = tile_position(search->wave.tiling, patch.tile, place);

			*grid_cell(&search->virus->grid, at) = SHELTER;
		}
	}
}

static uint64_t count_safe_cells(const struct search *search)
{
	uint64_t count = 0;

	for (uint32_t tile = 0; tile < search->wave.tiling.count; tile++)
		count += count_bits(search->wave.tiles[tile].unreached | search->standing[tile]);
	return count;
}

static bool run_search(struct search *search)
{
	struct virus *virus = search->virus;

	if (!wave_start(&search->wave, &virus->grid))
		return false;
	search->standing = zeroed_array(search->wave.tiling.count, sizeof *search->standing);
	if (!search->standing)
		return false;
	if (virus->outbreak.with_times && !start_matrix(&virus->outbreak.times, &virus->grid))
		return false;
	read_tiles(search);
	if (!run_hours(search))
		return false;
	write_fallen_cells(search);
	write_shelters(search);
	virus->outbreak.safe = count_safe_cells(search);
	return true;
}

bool search_virus(struct virus *virus)
{
	struct search search = {.virus = virus};

	unsolve_virus(virus);
	virus->outbreak.last = 0;
	virus->solved = run_search(&search);
	wave_free(&search.wave);
	free(search.standing);
	free(search.waiting.items);
	return virus->solved;
}
