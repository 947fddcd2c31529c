/* Fuzzes gridparse's readers: each input is a file, read under every set of options below. */
#include "guess/guess.h"
#include "maps/maps.h"
#include "maze/trips.h"
#include "scratch.h"

enum { MAX_MAPPINGS = 3 };

static struct position points[] = {{.row = 0, .col = 0}, {.row = 1, .col = 1}};

static struct option_set {
	struct parse_options options;
	const char *mappings[MAX_MAPPINGS];
} option_sets[] = {
	{.options.syntax = NULL},
	{.options.strict = true},
	{.options.syntax = &blocks_syntax},
	{.options.syntax = &virus_syntax},
	{.options.syntax = &maze_syntax},
	{.options = {.syntax = &maze_syntax, .header = "N"}},
	{.options = {.syntax = &virus_syntax, .header = "R C"}},
	{.options.syntax = &maze_syntax, .mappings = {"~=250", "wall=12", "7=start"}},
	{.options.syntax = &maze_syntax, .mappings = {"-1=wall", "2.5=0.125", "nan=3"}},
	{
		.options = {.syntax = &mirror_syntax, .points = {.items = points, .count = 2}},
		.mappings = {".=site", " =open", "wall=door"},
	},
	{
		.options = {.syntax = &virus_syntax, .rows_only = true, .skip = 1},
		.mappings = {"-1=wall", "0=open", ",=building"},
	},
};

/* The mappings are added on the first use of a set. */
static const struct parse_options *prepared_options(struct option_set *set)
{
	struct parse_options *options = &set->options;

	options->guesser = &contest_guesser;
	options->maps = map_formats;
	for (size_t i = options->mappings.count; i < MAX_MAPPINGS && set->mappings[i]; i++)
		add_mapping(&options->mappings, set->mappings[i]);
	return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	paths file = store_input(data, size);

	for (size_t i = 0; i < sizeof option_sets / sizeof *option_sets; i++) {
		start_capture();
		enum status status = parse_files(file, prepared_options(&option_sets[i]));
		paths stream = end_capture();

		if (status == STATUS_DONE)
			require_sound_stream(stream);
	}

	/* The same bytes are also the trips of two maps, which read them twice. */
	const char *const maps[] = {"t/data/town.map", "t/data/cave.txt", NULL};
	struct parse_options with_trips = {
		.guesser = &contest_guesser,
		.maps = map_formats,
		.syntax = &maze_syntax,
		.trips = new_trip_file(file[0]),
	};

	start_capture();
	parse_files(maps, &with_trips);
	end_capture();
	free_trip_file(with_trips.trips);
	return 0;
}
