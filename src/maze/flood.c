/*
 * Breadth-first search, for four neighbours where all cells cost the same:
 *
 *     the front is the starts
 *     until the front holds a goal:
 *         the next front is the unreached neighbours of this one
 *     walk back from the goal, always to a neighbour that was in the front before
 *
 * The code departs from that in two ways. The front moves up to 64 cells at a time; see
 * grid/wave.h. And a cell keeps only its depth modulo 3, in two bits. The depths of neighbours
 * differ by at most 1, so that is enough to tell which neighbour came before.
 */
#include <stdlib.h>

#include "grid/wave.h"
#include "maze/search.h"
#include "maze/trace.h"

/* The labels of one tile. A reached cell has the label 1 + depth % 3, and any other cell has 0. */
struct labels {
	uint64_t low, high; /* Each cell has one bit of its label in each word. */
	uint64_t goals;     /* The cells that are goals. */
};

struct search {
	struct maze *maze;
	double cell_cost;
	struct wave wave;
	struct labels *labels; /* There is one for each tile. */
	uint32_t *visited;     /* The tiles that this trip has reached, and that must be reset. */
	size_t visited_count;
	bool has_goal; /* A goal is reached, and the next two fields tell of it. */
	struct position goal;
	size_t goal_depth;
};

static unsigned label_of_depth(size_t depth)
{
	return 1 + (unsigned)(depth % 3);
}

static unsigned label_at(const struct search *search, struct position at)
{
	if (!grid_holds(&search->maze->grid, at))
		return 0;

	const struct labels *labels = &search->labels[tile_at(search->wave.tiling, at)];

	return (labels->high & tile_bit(at) ? 2U : 0U) + (labels->low & tile_bit(at) ? 1U : 0U);
}

/* Labels the cells of the front, and notes the first goal among them. */
static void label_front(struct search *search, size_t depth)
{
	const struct patch *front = search->wave.front.items;
	uint64_t low = label_of_depth(depth) & 1 ? UINT64_MAX : 0;
	uint64_t high = label_of_depth(depth) & 2 ? UINT64_MAX : 0;
	uint32_t *visited = search->visited + search->visited_count;

	for (size_t i = 0, count = search->wave.front.count; i < count; i++) {
		struct patch patch = front[i];
		struct labels *labels = &search->labels[patch.tile];
		bool is_first_visit = (labels->low | labels->high) == 0;

		/* Always storing is quicker than a branch that is hard to predict. */
		*visited = patch.tile;
		visited += is_first_visit;
		labels->low |= patch.cells & low;
		labels->high |= patch.cells & high;
		if ((labels->goals & patch.cells) && !search->has_goal) {
			unsigned place = lowest_bit(labels->goals & patch.cells);

			search->has_goal = true;
			search->goal = tile_position(search->wave.tiling, patch.tile, place);
			search->goal_depth = depth;
		}
	}
	search->visited_count = (size_t)(visited - search->visited);
}

static bool flood(struct search *search)
{
	struct maze *maze = search->maze;
	struct wave *wave = &search->wave;
	size_t paid_at_start = maze->rules.inclusive ? 1 : 0;

	for (size_t depth = 0; wave_has_due(wave); depth++) {
		double cost = (double)(paid_at_start + depth) * search->cell_cost;

		if (!wave_advance(wave))
			return false;
		label_front(search, depth);
		if (maze->with_times)
			wave_record_time(wave, &maze->times, cost);
		else if (search->has_goal)
			break;
		wave_spread(wave);
	}
	return true;
}

static bool trace_route(const struct search *search, struct trip *trip)
{
	const struct moves *moves = search->maze->rules.moves;
	struct trace trace = start_trace(search->maze, trip, search->goal);
	size_t step = SOUTH;

	for (size_t depth = search->goal_depth; depth > 0; depth--) {
		unsigned wanted = label_of_depth(depth - 1);

		/* The last step is tried first, so that the route has few turns. */
		while (label_at(search, step_backward(trace.at, moves->steps[step])) != wanted)
			step = (step + 1) % moves->step_count;
		if (!trace_back(&trace, step))
			return false;
	}
	end_trace(&trace);
	return true;
}

/* Undoes only what the trip did, so that a short trip on a large map stays cheap. */
static void reset(struct search *search, struct ends ends)
{
	for (size_t i = 0; i < ends.goal_count; i++)
		search->labels[tile_at(search->wave.tiling, ends.goals[i])].goals = 0;
	for (size_t i = 0; i < search->visited_count; i++) {
		uint32_t tile = search->visited[i];
		struct labels *labels = &search->labels[tile];

		search->wave.tiles[tile].unreached |= labels->low | labels->high;
		*labels = (struct labels){0};
	}
	search->visited_count = 0;
	search->has_goal = false;
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	struct ends ends = trip_ends(search->maze, trip);
	struct tiling tiling = search->wave.tiling;

	for (size_t i = 0; i < ends.start_count; i++)
		wave_add(&search->wave, tile_at(tiling, ends.starts[i]), tile_bit(ends.starts[i]));
	for (size_t i = 0; i < ends.goal_count; i++)
		search->labels[tile_at(tiling, ends.goals[i])].goals |= tile_bit(ends.goals[i]);
	if (!flood(search))
		return false;
	if (search->has_goal && !trace_route(search, trip))
		return false;
	reset(search, ends);
	return true;
}

static bool read_tiles(struct search *search)
{
	const struct grid *grid = &search->maze->grid;
	struct wave *wave = &search->wave;
	char block[TILE_CELLS];

	if (!wave_start(wave, grid))
		return false;
	search->labels = zeroed_array(wave->tiling.count, sizeof *search->labels);
	search->visited = calloc(wave->tiling.count + 1, sizeof *search->visited);
	if (!search->labels || !search->visited)
		return false;
	for (struct position at = {0}; at.row < grid->rows; at.row += TILE_SIDE) {
		for (at.col = 0; at.col < grid->cols; at.col += TILE_SIDE) {
			uint64_t inside = gather_tile(grid, at, block);
			struct wave_tile *tile = &wave->tiles[tile_at(wave->tiling, at)];

			tile->unreached = inside & ~block_match(block, MAZE_WALL);
		}
	}
	return true;
}

bool search_by_flood(struct maze *maze, double cost)
{
	struct search search = {.maze = maze, .cell_cost = cost};
	bool ok = read_tiles(&search);

	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	wave_free(&search.wave);
	free(search.labels);
	free(search.visited);
	return ok;
}
