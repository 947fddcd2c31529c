/*
 * The baseline for gridpath on a square of separated numbers, in which -1 is a wall. It is
 * Dijkstra's search as a textbook has it, from the top left cell to the bottom right cell.
 *   dijkstra four SIDE <NUMBERS     a step costs the cell that it enters
 *   dijkstra bends SIDE <NUMBERS    the same, and a quarter turn costs 1000
 *   dijkstra raster SIDE <NUMBERS   eight steps, each its length times the mean of its cells
 */
#include <stdbool.h>

#include "contest.h"
#include "heap.h"

enum { BEND = 1000, SIDES = 4, STEPS = 8 };

/* The heap holds whole numbers, so costs are counted in units of 10^-9. */
#define UNIT 1e9
#define ROOT_TWO 1.4142135623730951

static const int32_t downs[STEPS] = {-1, 0, 1, 0, -1, 1, 1, -1};
static const int32_t acrosses[STEPS] = {0, 1, 0, -1, 1, 1, -1, -1};

static bool has_bends, is_raster;
static int32_t side, headings;
static double *cells;
static int64_t *best; /* For each cell and heading. It is -1 until the state is reached. */

static void read_cells(void)
{
	char *line = NULL;
	size_t capacity = 0;

	cells = allocate((size_t)side * (size_t)side, sizeof *cells);
	for (int32_t row = 0; row < side && getline(&line, &capacity, stdin) > 0; row++) {
		char *rest = line;

		for (int32_t col = 0; col < side; col++)
			cells[row * side + col] =
				is_raster ? strtod(rest, &rest) : (double)strtol(rest, &rest, 10);
	}
	free(line);
}

static double step_cost(int32_t from, int32_t heading, int32_t to, int32_t step)
{
	if (is_raster)
		return (cells[from] + cells[to]) / 2 * (step < SIDES ? 1 : ROOT_TWO);
	if (!has_bends || step == heading)
		return cells[to];
	return cells[to] + (abs(step - heading) == 2 ? 2 * BEND : BEND);
}

/* An entry of the heap has a cell in its row field, and a heading in its col field. */
static void offer(int32_t cell, int32_t heading, int64_t cost)
{
	int64_t *known = &best[cell * headings + heading];

	if (*known < 0 || cost < *known) {
		*known = cost;
		push((struct entry){.time = cost, .row = cell, .col = heading});
	}
}

static void relax(struct entry from)
{
	for (int32_t step = 0; step < (is_raster ? STEPS : SIDES); step++) {
		int32_t row = from.row / side + downs[step];
		int32_t col = from.row % side + acrosses[step];
		int32_t to = row * side + col;

		if (row < 0 || row >= side || col < 0 || col >= side || cells[to] < 0)
			continue;

		int64_t cost = (int64_t)(UNIT * step_cost(from.row, from.col, to, step) + 0.5);

		offer(to, has_bends ? step : 0, from.time + cost);
	}
}

static double search(void)
{
	size_t states = (size_t)side * (size_t)side * (size_t)headings;

	best = memset(allocate(states, sizeof *best), -1, states * sizeof *best);
	heap = allocate(states, sizeof *heap);
	for (int32_t heading = 0; heading < headings; heading++)
		offer(0, heading, 0);
	while (heap_length > 0) {
		struct entry cheapest = pop();

		if (cheapest.row == side * side - 1)
			return (double)cheapest.time / UNIT;
		if (cheapest.time == best[cheapest.row * headings + cheapest.col])
			relax(cheapest);
	}
	return -1;
}

int main(int argc, char **argv)
{
	if (argc != 3)
		return 2;
	has_bends = strcmp(argv[1], "bends") == 0;
	is_raster = strcmp(argv[1], "raster") == 0;
	side = (int32_t)strtol(argv[2], NULL, 10);
	headings = has_bends ? SIDES : 1;
	read_cells();
	printf("%.8f\n", search());
	return 0;
}
