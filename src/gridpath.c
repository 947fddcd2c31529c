/* gridpath: find the cheapest route across a grid, with costs on its cells and on turns. */
#include "lib/options.h"
#include "lib/reader.h"
#include "maze/maze.h"
#include "stream/solver.h"

static const struct tool tool = {
	.name = "gridpath",
	.letters = "48Iab:d:im:q",
	.usage = "[-48aIiq] [-m moves] [-b bend] [-d north|east|south|west|any] [file ...]",
	.help = "Add the cheapest route of each trip to each maze in a grid stream.\n"
		"    gridparse -k maze cave.txt | gridpath | gridfmt -f text\n"
		"  -4, -8         step to four neighbours, or to eight\n"
		"  -a             add the cost from the start to every cell\n"
		"  -b bend        the cost of each quarter turn\n"
		"  -d heading     the way to face at the start\n"
		"  -i, -I         count the start's own cost, or do not\n"
		"  -m moves       " MOVES_NAMES "\n"
		"  -q             write nothing; exit 1 unless every trip has a route\n",
};

/* The rules that the options give. Its moves are NULL unless an option gives them. */
struct overrides {
	struct maze_rules rules;
	bool sets_bend, sets_heading, sets_inclusive;
	bool with_times;
};

static bool forbids_bend(const struct maze_rules *rules)
{
	return rules->bend > 0 && rules->moves && !rules->moves->allows_bend;
}

static void apply_overrides(struct record *record, const void *settings, struct error *error)
{
	const struct overrides *overrides = settings;
	struct maze *maze = maze_of(record);
	struct maze_rules *rules = &maze->rules;

	if (overrides->rules.moves)
		rules->moves = overrides->rules.moves;
	if (overrides->sets_bend)
		rules->bend = overrides->rules.bend;
	if (overrides->sets_heading)
		rules->heading = overrides->rules.heading;
	if (overrides->sets_inclusive)
		rules->inclusive = overrides->rules.inclusive;
	maze->with_times = overrides->with_times;
	if (forbids_bend(rules))
		set_error(error, 0, 0, BEND_RULE "; -4 or -b 0 settles it", rules->moves->phrase);
	if (maze->with_times && maze->trip_count > 1)
		set_error(error, 0, 0, "-a needs one trip, and this maze has more");
}

static bool all_have_routes(const struct record *record)
{
	return count_routes(maze_of(record)) == maze_of(record)->trip_count;
}

static bool has_many_trips(const struct record *record)
{
	return maze_of(record)->trip_count > 1;
}

static void read_rule_option(int option, struct overrides *overrides)
{
	struct maze_rules *rules = &overrides->rules;

	switch (option) {
	case '4': rules->moves = &all_moves[FOUR_MOVES]; break;
	case '8': rules->moves = &all_moves[EIGHT_MOVES]; break;
	case 'm':
		rules->moves = find_moves(span_of(optarg));
		if (!rules->moves)
			bad_argument('m', MOVES_NAMES);
		break;
	case 'I':
	case 'i':
		rules->inclusive = option == 'i';
		overrides->sets_inclusive = true;
		break;
	case 'b':
		rules->bend = (uint32_t)number_argument('b', 0, MAX_COST);
		overrides->sets_bend = true;
		break;
	case 'd':
		if (!find_heading(span_of(optarg), &rules->heading))
			bad_argument('d', "north, east, south, west or any");
		overrides->sets_heading = true;
		break;
	}
}

int main(int argc, char **argv)
{
	struct overrides overrides = {0};
	struct solver solver = {
		.kind = &maze_kind,
		.solve = solve_maze,
		.is_yes = all_have_routes,
		.prepare = apply_overrides,
		.settings = &overrides,
		.is_slow = has_many_trips,
	};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'a': overrides.with_times = true; break;
		case 'q': solver.quiet = true; break;
		default: read_rule_option(option, &overrides); break;
		}
	}
	if (forbids_bend(&overrides.rules))
		usage_error(BEND_RULE, overrides.rules.moves->phrase);
	return finish_output(run_solver(&solver, input_paths(argv + optind)));
}
