/* gridgen: write contest inputs that aim at the mistakes people make. */
#include <inttypes.h>

#include "catalog/puzzles.h"
#include "gen/generate.h"
#include "lib/escape.h"
#include "lib/options.h"

#define MAX_INPUTS UINT64_C(1000000000000000000)

static const struct tool tool = {
	.name = "gridgen",
	.letters = "i:n:s:xz:",
	.usage = "[-n count | -i index] [-s seed] [-x | -z rows[,cols]] kind",
	.help = "Write test inputs of a kind (mirror, blocks or virus) as a grid stream.\n"
		"    gridgen -x mirror | gridjudge ./a.out >smallest-failure.in\n"
		"  -i index       write that input alone\n"
		"  -n count       write the first so many; 500 by default\n"
		"  -s seed        choose another series; 1 by default\n"
		"  -x             write the exam: a few chosen inputs, the hardest among them\n"
		"  -z rows,cols   fix the size; for blocks, chains and pieces\n",
};

static void size_argument(size_t size[static 2])
{
	uint64_t pair[2];
	size_t count = pair_argument(pair);

	for (size_t i = 0; i < 2; i++) {
		uint64_t number = count ? pair[i % count] : 0;

		if (number == 0 || number > MAX_CELLS)
			bad_argument('z', "rows or rows,cols, from 1 to the limits in gridgen(1)");
		size[i] = (size_t)number;
	}
}

static const struct exam *kind_operand(const char *name)
{
	const struct puzzle *puzzle = find_puzzle(all_puzzles, span_of(name));

	if (puzzle && puzzle->exam)
		return puzzle->exam;
	usage_error("the kind is one with a contest form, mirror, blocks or virus, not '%s'",
	            excerpt(span_of(name)).text);
}

static void check_size(const struct generator *generator, const size_t size[static 2])
{
	if (generator->kind->has_grid && grid_limit(size[0], size[1]))
		usage_error("-z is %s", grid_limit(size[0], size[1]));
	if (generator->size_error && generator->size_error(size))
		usage_error("-z %s", generator->size_error(size));
}

int main(int argc, char **argv)
{
	struct order order = {.seed = 1};
	uint64_t count = SERIES, index = 0;
	bool counted = false;

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'n':
			count = number_argument('n', 0, MAX_INPUTS);
			counted = true;
			break;
		case 'i': index = number_argument('i', 1, MAX_INPUTS); break;
		case 's': order.seed = number_argument('s', 0, UINT64_MAX - 1); break;
		case 'x': order.is_exam = true; break;
		case 'z': size_argument(order.size); break;
		}
	}
	if (counted && index)
		usage_error("-n and -i cannot be used together");
	if (optind != argc - 1)
		usage_error("name one kind, after the options: mirror, blocks or virus");
	order.exam = kind_operand(argv[optind]);
	check_size(order.exam->generator, order.size);
	if (order.is_exam && order.size[0])
		usage_error("-x and -z cannot be used together");
	if (order.is_exam && index > exam_length(order.exam))
		usage_error("the exam has only %" PRIu64 " inputs", exam_length(order.exam));
	if (order.is_exam && count > exam_length(order.exam))
		count = exam_length(order.exam);
	generate(&order, index ? index : 1, index ? index : count);
	return finish_output(STATUS_DONE);
}
