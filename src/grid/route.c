#include "grid/route.h"

#include "lib/memory.h"

bool add_position(struct positions *list, struct position at)
{
	if (!RESERVE(list->items, list->capacity, list->count + 1))
		return false;
	list->items[list->count++] = at;
	return true;
}
