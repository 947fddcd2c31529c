/* blockcheck: tell whether each chain of wooden blocks interlocks, and if not, why. */
#include "blocks/blocks.h"
#include "lib/options.h"
#include "lib/reader.h"
#include "stream/solver.h"

static const struct tool tool = {
	.name = "blockcheck",
	.letters = "q",
	.usage = "[-q] [file ...]",
	.help = "Add a verdict to each chain of blocks in a grid stream.\n"
		"    gridparse chains.txt | blockcheck | gridfmt\n"
		"  -q             write nothing; exit 1 unless every chain is valid\n",
};

static bool all_valid(const struct record *record)
{
	return count_verdict(blocks_of(record), VALID) == blocks_of(record)->count;
}

int main(int argc, char **argv)
{
	struct solver solver = {.kind = &blocks_kind, .solve = solve_blocks, .is_yes = all_valid};

	while (next_option(argc, argv, &tool) == 'q')
		solver.quiet = true;
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
