#include "grid/wave.h"

#include <stdlib.h>

bool wave_start(struct wave *wave, const struct grid *grid)
{
	*wave = (struct wave){.tiling = tiling_of(grid)};
	wave->tiles = zeroed_array(wave->tiling.count, sizeof *wave->tiles);
	wave->due_tiles = malloc((wave->tiling.count + 1) * sizeof(struct wave_tile *));
	wave->due_end = wave->due_tiles;
	return wave->tiles && wave->due_tiles;
}

void wave_free(struct wave *wave)
{
	free(wave->tiles);
	free(wave->due_tiles);
	free(wave->front.items);
}

bool wave_advance(struct wave *wave)
{
	struct wave_tile *const *due = wave->due_tiles;
	size_t count = (size_t)(wave->due_end - due);

	if (!RESERVE(wave->front.items, wave->front.capacity, count))
		return false;

	const struct wave_tile *tiles = wave->tiles;
	struct patch *front = wave->front.items;

	for (size_t i = 0; i < count; i++) {
		struct wave_tile *tile = due[i];

		front[i] = (struct patch){.cells = tile->due, .tile = (uint32_t)(tile - tiles)};
		tile->unreached ^= tile->due;
		tile->due = 0;
	}
	wave->front.count = count;
	wave->due_end = wave->due_tiles;
	return true;
}

void wave_spread(struct wave *wave)
{
	const struct patch *front = wave->front.items;
	size_t count = wave->front.count;
	size_t stride = wave->tiling.stride;
	struct wave_tile *tiles = wave->tiles;
	struct wave_tile **end = wave->due_end;

	for (size_t i = 0; i < count; i++) {
		struct wave_tile *tile = tiles + front[i].tile;
		uint64_t cells = front[i].cells;

		if (i + LOOK_AHEAD < count) {
			prefetch(tiles + front[i + LOOK_AHEAD].tile - stride);
			prefetch(tiles + front[i + LOOK_AHEAD].tile + stride);
		}
		end = add_due(end, tile, left_and_right(cells) | above_and_below(cells));
		end = add_due(end, tile - 1, over_left_edge(cells));
		end = add_due(end, tile + 1, over_right_edge(cells));
		end = add_due(end, tile - stride, over_top_edge(cells));
		end = add_due(end, tile + stride, over_bottom_edge(cells));
	}
	wave->due_end = end;
}

static inline void spread_up_and_down(struct wave *wave, uint32_t tile, uint64_t cells)
{
	wave_add(wave, tile, above_and_below(cells));
	wave_add(wave, tile - wave->tiling.stride, over_top_edge(cells));
	wave_add(wave, tile + wave->tiling.stride, over_bottom_edge(cells));
}

/* A corner is one step sideways, and then one step up or down. */
void wave_spread_to_corners(struct wave *wave)
{
	for (size_t i = 0; i < wave->front.count; i++) {
		struct patch patch = wave->front.items[i];

		spread_up_and_down(wave, patch.tile - 1, over_left_edge(patch.cells));
		spread_up_and_down(wave, patch.tile, left_and_right(patch.cells));
		spread_up_and_down(wave, patch.tile + 1, over_right_edge(patch.cells));
	}
}

void wave_record_time(const struct wave *wave, const struct matrix *times, double time)
{
	for (size_t i = 0; i < wave->front.count; i++) {
		struct patch patch = wave->front.items[i];

		for (uint64_t cells = patch.cells; cells; cells &= cells - 1) {
			unsigned place = lowest_bit(cells);
			struct position at = tile_position(wave->tiling, patch.tile, place);

			times->values[at.row * times->cols + at.col] = time;
		}
	}
}
