/* A radix sort: one stable pass for each byte of the distance from the least value. */
#include "form/sort.h"

#include <stdlib.h>

#include "form/expression.h"
#include "lib/memory.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static size_t digit_of(int64_t distance, unsigned shift)
{
	return (size_t)((uint64_t)distance >> shift) % DIGITS;
}

static void sort_by_digit(struct ranked *to, const struct ranked *from, size_t count, int64_t least,
                          unsigned shift)
{
	size_t starts[DIGITS + 1] = {0};

	for (size_t i = 0; i < count; i++)
		starts[digit_of(from[i].value - least, shift) + 1]++;
	for (size_t digit = 1; digit < DIGITS; digit++)
		starts[digit] += starts[digit - 1];
	for (size_t i = 0; i < count; i++)
		to[starts[digit_of(from[i].value - least, shift)]++] = from[i];
}

struct ranked *sort_values(const int64_t *values, size_t count)
{
	struct ranked *items = new_object(count * sizeof *items);
	struct ranked *spare = new_object(count * sizeof *spare);
	struct interval range = only(values[0]);

	for (size_t i = 0; i < count; i++) {
		items[i] = (struct ranked){.value = values[i], .index = i};
		range.min = lesser(range.min, values[i]);
		range.max = greater(range.max, values[i]);
	}
	for (unsigned shift = 0; shift < 64 && (range.max - range.min) >> shift;
	     shift += DIGIT_BITS) {
		struct ranked *sorted = spare;

		sort_by_digit(sorted, items, count, range.min, shift);
		spare = items;
		items = sorted;
	}
	free(spare);
	return items;
}
