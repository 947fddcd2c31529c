#include "formgen/lists.h"

#include <stdlib.h>

#include "form/sort.h"
#include "lib/memory.h"

/* Returns how many values each round has, or 0 if the rounds cannot trade their places. */
static size_t round_length(const struct statement *repeat)
{
	size_t length = 0;

	if (has_rule(repeat, RULE_RISING))
		return 0;
	for (const struct statement *next = repeat + 1; next < repeat->end; next++) {
		if (next->keyword == GRID || next->keyword == REPEAT)
			return 0;
		if (next->keyword == NUMBERS)
			length += next->field_count;
	}
	return length;
}

/* Returns the place in a round of the first number that can change. */
static size_t find_key(const struct statement *repeat)
{
	size_t place = 0;

	for (const struct statement *next = repeat + 1; next < repeat->end; next++)
		for (size_t i = 0; next->keyword == NUMBERS && i < next->field_count; i++, place++)
			if (!next->fields[i].has_words && !is_one_value(&next->fields[i].bounds))
				return place;
	return 0;
}

void sort_rounds(const struct walk *walk, const struct statement *repeat, enum sorting sorting)
{
	size_t count = (size_t)state_of(walk, repeat)->rounds;
	size_t length = round_length(repeat);

	if (count == 0 || length == 0)
		return;
	int64_t *values = &walk->input->values[walk->input->value_count - count * length];
	int64_t *copy = new_object(count * length * sizeof *copy);
	size_t key = find_key(repeat);

	for (size_t round = 0; round < count; round++)
		copy[round] = values[round * length + key] * (sorting == SORTED_FALLING ? -1 : 1);
	struct ranked *sorted = sort_values(copy, count);

	memcpy(copy, values, count * length * sizeof *copy);
	for (size_t round = 0; round < count; round++)
		memcpy(&values[round * length], &copy[sorted[round].index * length],
		       length * sizeof *copy);
	free(sorted);
	free(copy);
}
