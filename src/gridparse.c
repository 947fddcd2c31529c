/* gridparse: turn contest inputs, grids and maps into a grid stream. */
#include <stdlib.h>

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "guess/guess.h"
#include "input/headers.h"
#include "lib/options.h"
#include "lib/reader.h"
#include "maps/maps.h"
#include "maze/maze.h"
#include "maze/trips.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

static const struct tool tool = {
	.name = "gridparse",
	.letters = "f:g:k:m:p:r:st:",
	.usage = "[-s] [-f form] [-k kind] [-r skip] [-g header] [-m from=to]... [-p row,col]... "
		 "[-t trips] [file ...]",
	.help = "Read puzzle inputs, grids and maps, and write them as a grid stream.\n"
		"    gridparse house.txt | mirrorbfs | gridfmt\n"
		"  -f form        read each file as one input that fits this form\n"
		"  -g header      with -k: many grids, each under a line such as 'R C' or 'N _'\n"
		"  -k kind        mirror, blocks, virus or maze; see gridinput(5)\n"
		"  -m from=to     read a cell as a symbol, or as open, wall, door, site,\n"
		"                 source, building, start, goal or a cost\n"
		"  -p row,col     put a door or a source there; in a maze, the start or the goal\n"
		"  -r skip        with -k: skip this many lines, and read the others as rows\n"
		"  -s             accept only the contest's exact layout and limits\n"
		"  -t trips       a file of trips: row col row col, or a Moving AI scenario\n",
};

static const struct syntax *const syntaxes[] = {
	&mirror_syntax, &blocks_syntax, &virus_syntax, &maze_syntax, NULL,
};

static const struct syntax *kind_argument(void)
{
	for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
		if (strcmp(optarg, (*syntax)->kind->name) == 0)
			return *syntax;
	bad_argument('k', "mirror, blocks, virus or maze");
}

static const char *header_argument(void)
{
	if (!is_header_pattern(optarg))
		bad_argument('g', "fields such as 'R C' or 'N _': "
		                  "R rows, C columns, N both, _ any other");
	return optarg;
}

static bool has_meaning(const struct mapping *mapping, const struct syntax *syntax)
{
	if (!syntax->alphabet.symbols)
		return false;
	return mapping_meaning(mapping, &syntax->alphabet).symbol != 0;
}

static void add_mapping_argument(struct mappings *mappings)
{
	if (add_mapping(mappings, optarg)) {
		const struct mapping *added = &mappings->items[mappings->count - 1];

		for (const struct syntax *const *syntax = syntaxes; *syntax; syntax++)
			if (has_meaning(added, *syntax))
				return;
	}
	bad_argument('m', "from=to, where to is a cell's symbol, a cost up to 1000000, or one of "
	                  "open, wall, door, site, source, building, start, goal");
}

static bool is_side(uint64_t number)
{
	return number >= 1 && number <= MAX_SIDE;
}

static void add_point_argument(struct positions *points)
{
	uint64_t pair[2];

	if (pair_argument(pair) != 2 || !is_side(pair[0]) || !is_side(pair[1]))
		bad_argument('p', "row,col, each from 1 to 1,000,000");

	struct position at = {.row = (size_t)pair[0] - 1, .col = (size_t)pair[1] - 1};

	if (!add_position(points, at))
		die(OUT_OF_MEMORY);
}

static void check_options(const struct parse_options *options)
{
	const struct syntax *syntax = options->syntax;
	bool takes_trips = syntax && syntax->takes_trips;
	bool has_grid = syntax && syntax->kind->has_grid;
	bool changes_file = options->rows_only || options->mappings.count || options->points.count;

	if (options->trips && !takes_trips)
		usage_error("-t needs -k maze");
	if (options->trips && options->points.count > 0)
		usage_error("-p gives a start and then a goal, and does not go with -t");
	if (takes_trips && options->points.count > 2)
		usage_error("a maze takes -p twice at most: for the start, and then for the goal");
	if (options->strict && syntax && !syntax->read_strictly)
		usage_error("-s checks a contest's layout, and a %s has none", syntax->kind->name);
	if (options->rows_only && !syntax)
		usage_error("-r needs -k, since rows alone do not tell their kind");
	if (options->header && (!has_grid || options->strict))
		usage_error("-g needs -k with a kind of grid, and does not go with -s");
	if (options->strict && changes_file)
		usage_error("-s checks a file as it stands, so it takes no -m, -p or -r");
	for (size_t i = 0; syntax && i < options->mappings.count; i++) {
		const struct mapping *mapping = &options->mappings.items[i];

		if (!has_meaning(mapping, syntax))
			usage_error("-m names '%s', but %s has no such cell", mapping->to,
			            syntax->kind->name);
	}
}

static void use_form(struct parse_options *options, const char *path)
{
	static struct form form;

	if (options->syntax || options->header || options->rows_only || options->trips ||
	    options->mappings.count || options->points.count)
		usage_error("-f goes with no other option but -s");
	if (refuse_own_output(path))
		exit(STATUS_TROUBLE);
	load_form(&form, path);
	options->syntax = &custom_syntax;
	options->settings = &form;
}

int main(int argc, char **argv)
{
	static struct parse_options options = {.guesser = &contest_guesser, .maps = map_formats};
	const char *form_path = NULL;
	const char *trips_path = NULL;

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'f': form_path = optarg; break;
		case 'g': options.header = header_argument(); break;
		case 'k': options.syntax = kind_argument(); break;
		case 'm': add_mapping_argument(&options.mappings); break;
		case 'p': add_point_argument(&options.points); break;
		case 'r':
			options.skip = number_argument('r', 0, MAX_CELLS);
			options.rows_only = true;
			break;
		case 's': options.strict = true; break;
		case 't': trips_path = optarg; break;
		}
	}
	if (trips_path)
		options.trips = new_trip_file(trips_path);
	if (form_path)
		use_form(&options, form_path);
	else
		check_options(&options);
	if (trips_path && refuse_own_output(trips_path))
		return STATUS_TROUBLE;
	return finish_output(parse_files(input_paths(argv + optind), &options));
}
