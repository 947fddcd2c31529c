/* Fuzzes the stream reader, with the solvers and every format of gridfmt behind it. */
#include "output/format.h"
#include "scratch.h"
#include "stream/solver.h"

static void show_in_every_format(paths stream, size_t cell_size)
{
	static const struct format *const formats[] = {
		&answer_format, &input_format, &text_format, &tsv_format,
		&json_format,   &time_format,  &svg_format,  &ppm_format,
	};

	start_capture();
	for (size_t i = 0; i < sizeof formats / sizeof(struct format *); i++) {
		struct view view = {.out = &standard_output,
		                    .with_names = cell_size % 2,
		                    .colour = cell_size % 2,
		                    .cell_size =
		                            formats[i] == &ppm_format ? cell_size : cell_size * 3};

		show_streams(stream, formats[i], &view);
	}
	end_capture();
}

static void ask_for_times(struct record *record, const void *settings)
{
	record->campus.outbreak.timed = *(const bool *)settings;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	paths stream = store_input(data, size);
	bool timed = size % 2, all_solved = true;
	size_t cell_size = 1 + size % 11;

	show_in_every_format(stream, cell_size);
	for (size_t kind = 0; kind < KINDS; kind++) {
		struct solver solver = {all_kinds[kind], false,
		                        kind == VIRUS ? ask_for_times : NULL, &timed};

		start_capture();
		all_solved &= run_solver(&solver, stream) == STATUS_DONE;
		stream = end_capture();
	}
	if (all_solved)
		require_sound_stream(stream);
	show_in_every_format(stream, cell_size);
	return 0;
}
