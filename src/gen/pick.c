/*
 * An exam is in the order of size. It is cut into as many runs as inputs are wanted, and each run
 * gives one input. Most inputs of an exam are small, so the runs get shorter towards its end.
 */
#include "gen/pick.h"

#include <stdlib.h>

#include "lib/memory.h"

/* The runs count from the end of the exam. Returns the index of the last input of one. */
static uint64_t end_of_run(uint64_t run, uint64_t runs, uint64_t length)
{
	return length - run - (length - runs) * run * run / (runs * runs);
}

static size_t count_same_aim(const struct selection *selection, const bool *is_picked,
                             uint64_t index)
{
	const char *aim = selection->aim(selection, index);
	size_t count = 0;

	for (uint64_t other = 1; other <= selection->exam_length; other++)
		if (is_picked[other] && strcmp(aim, selection->aim(selection, other)) == 0)
			count++;
	return count;
}

static uint64_t with_rarest_aim(const struct selection *selection, const bool *is_picked,
                                uint64_t first, uint64_t last)
{
	uint64_t best = first;

	for (uint64_t index = first + 1; index <= last; index++)
		if (count_same_aim(selection, is_picked, index) <
		    count_same_aim(selection, is_picked, best))
			best = index;
	return best;
}

void generate_picked(const struct selection *selection, uint64_t count)
{
	uint64_t length = selection->exam_length;
	uint64_t runs = count < length ? count : length;
	bool *is_picked = new_object((size_t)(length + 1) * sizeof *is_picked);

	for (uint64_t run = 0; run < runs; run++) {
		uint64_t first = end_of_run(run + 1, runs, length) + 1;
		uint64_t last = end_of_run(run, runs, length);
		/* Every third run gives its largest input, which leaves room for random ones. */
		bool takes_last = run % 3 == 0 && (run == 0 || first > 1);

		is_picked[takes_last ? last : with_rarest_aim(selection, is_picked, first, last)] =
			true;
	}
	for (uint64_t index = 1; index <= length; index++)
		if (is_picked[index])
			generate(selection, index, index);
	free(is_picked);
}
