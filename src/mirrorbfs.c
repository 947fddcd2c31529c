/* mirrorbfs: find the fewest mirrors that let one door see the other. */
#include "lib/options.h"
#include "lib/reader.h"
#include "mirror/mirror.h"
#include "stream/solver.h"

static const struct tool tool = {
	.name = "mirrorbfs",
	.letters = "aq",
	.usage = "[-aq] [file ...]",
	.help = "Add the route with the fewest mirrors to each house in a grid stream.\n"
		"    gridparse house.txt | mirrorbfs | gridfmt\n"
		"  -a             add how far the light gets, and whether the route is unique\n"
		"  -q             write nothing; exit 1 unless every house has a route\n",
};

static bool has_route(const struct record *record)
{
	return mirror_of(record)->route.exists;
}

static bool solve_with_light(struct record *record)
{
	return solve_mirror(record) && light_mirror(mirror_of(record));
}

int main(int argc, char **argv)
{
	struct solver solver = {.kind = &mirror_kind, .solve = solve_mirror, .is_yes = has_route};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'a': solver.solve = solve_with_light; break;
		case 'q': solver.quiet = true; break;
		}
	}
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
