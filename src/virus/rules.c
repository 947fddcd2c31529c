#include "virus/rules.h"

#include "lib/memory.h"

bool reserve_times(struct outbreak *outbreak, size_t count)
{
	uint64_t *times =
		grow_array(outbreak->times, &outbreak->times_capacity, count, sizeof *times);

	if (times)
		outbreak->times = times;
	return times != NULL;
}
