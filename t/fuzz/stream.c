/* Fuzzes the stream reader, with the solvers and every format of gridfmt behind it. */
#include "output/format.h"
#include "scratch.h"
#include "stream/solver.h"

static const struct display displays[] = {
	{
		.kind = &mirror_kind,
		.text_formats = &mirror_text_formats,
		.tables = &mirror_tables,
		.pictures = &mirror_pictures,
	},
	{
		.kind = &blocks_kind,
		.text_formats = &blocks_text_formats,
		.tables = &blocks_tables,
		.pictures = &blocks_pictures,
	},
	{
		.kind = &virus_kind,
		.text_formats = &virus_text_formats,
		.tables = &virus_tables,
		.pictures = &virus_pictures,
	},
	{
		.kind = &maze_kind,
		.text_formats = &maze_text_formats,
		.tables = &maze_tables,
		.pictures = &maze_pictures,
	},
	{.kind = &custom_kind, .text_formats = &custom_text_formats},
	{.kind = NULL},
};

static void show_in_every_format(paths stream, size_t cell_size)
{
	start_capture();
	for (enum format format = 0; format < FORMATS; format++) {
		struct view view = {.out = &standard_output,
		                    .with_names = cell_size % 2,
		                    .colour = cell_size % 2,
		                    .cell_size = format == AS_PPM ? cell_size : cell_size * 3};

		show_streams(stream, displays, format, &view);
	}
	end_capture();
}

static void ask_for_times(struct record *record, const void *settings, struct error *error)
{
	(void)error;
	virus_of(record)->outbreak.with_times = *(const bool *)settings;
}

static void ask_for_costs(struct record *record, const void *settings, struct error *error)
{
	(void)error;
	maze_of(record)->with_times = *(const bool *)settings && maze_of(record)->trip_count == 1;
}

static bool solve_and_watch(struct record *record)
{
	return solve_mirror(record) && light_mirror(mirror_of(record));
}

/* A custom record has no solver, but it too must be read and written again. */
static bool leave_unsolved(struct record *record)
{
	(void)record;
	return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	paths stream = store_input(data, size);
	bool with_times = size % 2, all_solved = true;
	size_t cell_size = 1 + size % 11;
	const struct solver solvers[] = {
		{&mirror_kind, .solve = with_times ? solve_and_watch : solve_mirror},
		{&blocks_kind, .solve = solve_blocks},
		{.kind = &custom_kind, .solve = leave_unsolved},
		{&maze_kind, solve_maze, .prepare = ask_for_costs, .settings = &with_times},
		{&virus_kind, solve_virus, .prepare = ask_for_times, .settings = &with_times},
	};

	show_in_every_format(stream, cell_size);
	for (size_t i = 0; i < sizeof solvers / sizeof *solvers; i++) {
		start_capture();
		all_solved &= run_solver(&solvers[i], stream) == STATUS_DONE;
		stream = end_capture();
	}
	if (all_solved)
		require_sound_stream(stream);
	show_in_every_format(stream, cell_size);
	return 0;
}
