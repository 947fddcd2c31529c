/* gridpath: find the cheapest route across a grid, with costs on its cells and on turns. */
#include "lib/options.h"
#include "lib/reader.h"
#include "maze/maze.h"
#include "stream/solver.h"

static const struct tool tool = {
	.name = "gridpath",
	.letters = "48Iab:d:iq",
	.usage = "[-48aIiq] [-b bend] [-d north|east|south|west|any] [file ...]",
	.help = "Add the cheapest route of each trip to each maze in a grid stream.\n"
		"    gridparse -k maze cave.txt | gridpath | gridfmt -f text\n"
		"  -4, -8         step to four neighbours, or to eight\n"
		"  -a             add the cost from the start to every cell\n"
		"  -b bend        the cost of each quarter turn\n"
		"  -d heading     the way to face at the start\n"
		"  -i, -I         count the start's own cost, or do not\n"
		"  -q             write nothing; exit 1 unless every trip has a route\n",
};

struct overrides {
	struct maze_rules rules;
	bool sets_neighbours, sets_bend, sets_heading, sets_inclusive, with_times;
};

static void apply_overrides(struct record *record, const void *settings, struct error *error)
{
	const struct overrides *overrides = settings;
	struct maze *maze = maze_of(record);

	if (overrides->sets_neighbours)
		maze->rules.diagonal = overrides->rules.diagonal;
	if (overrides->sets_bend)
		maze->rules.bend = overrides->rules.bend;
	if (overrides->sets_heading)
		maze->rules.heading = overrides->rules.heading;
	if (overrides->sets_inclusive)
		maze->rules.inclusive = overrides->rules.inclusive;
	maze->with_times = overrides->with_times;
	if (maze->rules.diagonal && maze->rules.bend)
		set_error(error, 0, 0, BEND_RULE "; -4 or -b 0 settles it");
	if (maze->with_times && maze->trip_count > 1)
		set_error(error, 0, 0, "-a needs one trip, and this maze has more");
}

static bool all_have_routes(const struct record *record)
{
	return count_routes(maze_of(record)) == maze_of(record)->trip_count;
}

int main(int argc, char **argv)
{
	struct overrides overrides = {0};
	struct solver solver = {&maze_kind, solve_maze, all_have_routes, .prepare = apply_overrides,
	                        .settings = &overrides};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case '4':
		case '8':
			overrides.rules.diagonal = option == '8';
			overrides.sets_neighbours = true;
			break;
		case 'I':
		case 'i':
			overrides.rules.inclusive = option == 'i';
			overrides.sets_inclusive = true;
			break;
		case 'b':
			overrides.rules.bend = (uint32_t)number_argument('b', 0, MAX_COST);
			overrides.sets_bend = true;
			break;
		case 'd':
			if (!find_heading(span_of(optarg), &overrides.rules.heading))
				bad_argument('d', "north, east, south, west or any");
			overrides.sets_heading = true;
			break;
		case 'a': overrides.with_times = true; break;
		case 'q': solver.quiet = true; break;
		}
	}
	if (overrides.rules.diagonal && overrides.rules.bend)
		usage_error(BEND_RULE);
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
