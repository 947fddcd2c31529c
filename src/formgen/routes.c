/*
 * Opening a few walls, so that the symbols of a layout can reach each other.
 *
 * A tree grows from the first symbol. Then the walls on the way back from each other symbol are
 * opened. The symbols that a route joins are called its stops.
 */
#include <stdlib.h>

#include "formgen/paint.h"
#include "formgen/tree.h"
#include "lib/memory.h"

struct route_search {
	const struct grid *layout;
	bool blocks[FIXED_TYPE + 1]; /* For each type: whether a route must not pass through it. */
	struct tree tree;            /* A cell that is joined to the root becomes its own parent. */
};

static bool is_blocked(const struct route_search *search, size_t cell)
{
	return search->blocks[(size_t)search->layout->cells.data[cell]];
}

static bool is_stop(const struct route_search *search, size_t cell)
{
	return search->layout->cells.data[cell] != GROUND_TYPE && !is_blocked(search, cell);
}

static void search_from(struct route_search *search, size_t start, struct random *random)
{
	const struct grid *layout = search->layout;
	unsigned char *terrain = new_object(layout->cells.length);

	for (size_t cell = 0; cell < layout->cells.length; cell++)
		terrain[cell] = is_blocked(search, cell) ? SOFT_WALL : OPEN_CELL;
	search->tree = grow_tree(terrain, layout->rows, layout->cols, start, random);
	free(terrain);
}

static void open_way_back(const struct route_search *search, size_t cell)
{
	char *cells = search->layout->cells.data;

	for (;;) {
		size_t from = search->tree.parents[cell];

		if (is_blocked(search, cell))
			cells[cell] = GROUND_TYPE;
		if (from == cell)
			return;
		search->tree.parents[cell] = (uint32_t)cell;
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
	struct route_search search = {.layout = &painter->layout};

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
	free_tree(&search.tree);
}
