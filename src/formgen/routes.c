/*
 * Opening a few walls, so that the symbols of a layout can reach each other.
 *
 * A search starts from the first symbol, and covers all the ground that it can reach. When it is
 * stuck, it passes through a random one of the walls that it has met. Each cell remembers the cell
 * from which it was reached. Then the walls on the way back from each other symbol are opened.
 * The symbols that a route joins are called its stops.
 */
#include <stdlib.h>

#include "formgen/paint.h"
#include "lib/memory.h"

#define NOT_REACHED UINT32_MAX

struct cell_list {
	uint32_t *items;
	size_t count;
};

struct route_search {
	const struct grid *layout;
	bool blocks[FIXED_TYPE + 1]; /* For each type: whether a route must not pass through it. */
	uint32_t *came_from; /* A cell that is joined to the start has its own index here. */
	struct cell_list ground, walls; /* Cells that are reached, but not yet left. */
};

static bool is_blocked(const struct route_search *search, size_t cell)
{
	return search->blocks[(size_t)search->layout->cells.data[cell]];
}

static bool is_stop(const struct route_search *search, size_t cell)
{
	return search->layout->cells.data[cell] != GROUND_TYPE && !is_blocked(search, cell);
}

static void reach(struct route_search *search, size_t cell, size_t from)
{
	if (search->came_from[cell] != NOT_REACHED)
		return;
	struct cell_list *list = is_blocked(search, cell) ? &search->walls : &search->ground;

	search->came_from[cell] = (uint32_t)from;
	list->items[list->count++] = (uint32_t)cell;
}

static size_t take_next_cell(struct route_search *search, struct random *random)
{
	struct cell_list *walls = &search->walls;

	if (search->ground.count > 0)
		return search->ground.items[--search->ground.count];
	size_t nth = random_below(random, walls->count);
	size_t cell = walls->items[nth];

	walls->items[nth] = walls->items[--walls->count];
	return cell;
}

static void search_from(struct route_search *search, size_t start, struct random *random)
{
	size_t cols = search->layout->cols;
	size_t cells = search->layout->cells.length;

	for (size_t cell = 0; cell < cells; cell++)
		search->came_from[cell] = NOT_REACHED;
	reach(search, start, start);
	while (search->ground.count + search->walls.count > 0) {
		size_t cell = take_next_cell(search, random);
		size_t col = cell % cols;

		if (cell >= cols)
			reach(search, cell - cols, cell);
		if (cell + cols < cells)
			reach(search, cell + cols, cell);
		if (col > 0)
			reach(search, cell - 1, cell);
		if (col + 1 < cols)
			reach(search, cell + 1, cell);
	}
}

static void open_way_back(const struct route_search *search, size_t cell)
{
	char *cells = search->layout->cells.data;

	for (;;) {
		size_t from = search->came_from[cell];

		if (is_blocked(search, cell))
			cells[cell] = GROUND_TYPE;
		if (from == cell)
			return;
		search->came_from[cell] = (uint32_t)cell;
		cell = from;
	}
}

static size_t count_stops(const struct route_search *search)
{
	size_t count = 0;

	for (size_t cell = 0; cell < search->layout->cells.length; cell++)
		if (is_stop(search, cell))
			count++;
	return count;
}

/* A clear route runs between the fixed and the counted symbols, if there are two of those. */
static void choose_obstacles(struct route_search *search, const struct painter *painter)
{
	search->blocks[WALL_TYPE] = true;
	if (painter->plan->routes != ROUTES_CLEAR)
		return;
	for (size_t type = WALL_TYPE + 1; type < painter->type_count; type++)
		search->blocks[type] = !has_count(&painter->limits[type]);
	if (count_stops(search) >= 2)
		return;
	for (size_t type = WALL_TYPE + 1; type < painter->type_count; type++)
		search->blocks[type] = false;
}

void open_routes(const struct painter *painter)
{
	enum routes routes = painter->plan->routes;
	bool joins_ground = routes == ROUTES_EVERYWHERE || routes == ROUTES_OF_WALLS;
	size_t count = painter->layout.cells.length;
	struct route_search search = {
		.layout = &painter->layout,
		.came_from = new_object(count * sizeof(uint32_t)),
		.ground.items = new_object(count * sizeof(uint32_t)),
		.walls.items = new_object(count * sizeof(uint32_t)),
	};

	choose_obstacles(&search, painter);
	size_t stops = count_stops(&search);
	size_t start = 0;

	while (stops > 0 && !is_stop(&search, start))
		start++;
	search_from(&search, start, painter->random);
	for (size_t cell = 0; cell < count; cell++)
		if (joins_ground ? !is_blocked(&search, cell) : is_stop(&search, cell))
			open_way_back(&search, cell);
	/* Without two stops, the route most likely runs from corner to corner. */
	if (stops < 2) {
		open_way_back(&search, 0);
		open_way_back(&search, count - 1);
	}
	free(search.came_from);
	free(search.ground.items);
	free(search.walls.items);
}
