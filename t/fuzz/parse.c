/* Fuzzes gridparse's readers: each input is a file, read under every set of options below. */
#include "catalog/guess.h"
#include "scratch.h"

static struct position points[] = {{0, 0}, {1, 1}};

static struct parse_options option_sets[] = {
	{0},
	{.strict = true},
	{.syntax = &blocks_syntax},
	{.syntax = &virus_syntax},
	{.syntax = &maze_syntax},
	{.syntax = &maze_syntax, .header = "N"},
	{.syntax = &virus_syntax, .header = "R C"},
	{.syntax = &maze_syntax},
	{.syntax = &mirror_syntax, .points = {.items = points, .count = 2}},
	{.syntax = &virus_syntax, .rows_only = true, .skip = 1},
};

enum { SETS = sizeof option_sets / sizeof *option_sets };

static void add_mappings(void)
{
	add_mapping(&option_sets[SETS - 3].mappings, "~=250");
	add_mapping(&option_sets[SETS - 3].mappings, "wall=12");
	add_mapping(&option_sets[SETS - 3].mappings, "7=start");
	add_mapping(&option_sets[SETS - 2].mappings, ".=site");
	add_mapping(&option_sets[SETS - 2].mappings, " =open");
	add_mapping(&option_sets[SETS - 2].mappings, "wall=door");
	add_mapping(&option_sets[SETS - 1].mappings, "-1=wall");
	add_mapping(&option_sets[SETS - 1].mappings, "0=open");
	add_mapping(&option_sets[SETS - 1].mappings, ",=building");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	paths file = store_input(data, size);

	if (option_sets[SETS - 1].mappings.count == 0)
		add_mappings();
	for (size_t i = 0; i < SETS; i++) {
		option_sets[i].guesser = &contest_guesser;
		start_capture();
		enum status status = parse_files(file, &option_sets[i]);
		paths stream = end_capture();

		if (status == STATUS_DONE)
			require_sound_stream(stream);
	}
	/* The same bytes as the trips of two maps, which read them twice. */
	start_capture();
	parse_files((const char *const[]){"t/data/town.map", "t/data/cave.txt", NULL},
	            &(struct parse_options){&contest_guesser, &maze_syntax, .trips = file[0]});
	end_capture();
	return 0;
}
