/* mirrorbfs: find the fewest mirrors that let one door see the other. */
#include "lib/options.h"
#include "lib/reader.h"
#include "mirror/mirror.h"
#include "stream/solver.h"

static const struct tool tool = {
	.name = "mirrorbfs",
	.letters = "q",
	.usage = "[-q] [file ...]",
	.help = "Add the route with the fewest mirrors to each house in a grid stream.\n"
		"    gridparse house.txt | mirrorbfs | gridfmt\n"
		"  -q             write nothing; exit 1 unless every house has a route\n",
};

static bool has_route(const struct record *record)
{
	return mirror_of(record)->route.exists;
}

int main(int argc, char **argv)
{
	struct solver solver = {&mirror_kind, solve_mirror, .is_yes = has_route};

	while (next_option(argc, argv, &tool) == 'q')
		solver.quiet = true;
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
