/* Lists of cells, and routes that go in straight legs from cell to cell. */
#ifndef GRID_ROUTE_H
#define GRID_ROUTE_H

#include "grid/grid.h"
#include "lib/memory.h"

/* All zeros is an empty list. */
struct positions {
	struct position *items;
	size_t count, capacity;
};

struct route {
	bool exists; /* The ends are known even if no route joins them. */
	struct position from, to;
	struct positions turns; /* The cells between the legs, in order. */
};

/* Returns false if memory runs out. */
static inline bool add_position(struct positions *list, struct position at)
{
	if (!RESERVE(list->items, list->capacity, list->count + 1))
		return false;
	list->items[list->count++] = at;
	return true;
}

static inline size_t count_legs(const struct route *route)
{
	return route->turns.count + 1;
}

/* Point 0 is the start, then come the turns, and then the end. Leg i goes from point i to i + 1. */
static inline struct position route_point(const struct route *route, size_t index)
{
	if (index == 0)
		return route->from;
	return index > route->turns.count ? route->to : route->turns.items[index - 1];
}

#endif
