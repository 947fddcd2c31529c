#include "maze/trips.h"

#include <inttypes.h>
#include <stdlib.h>

#include "lib/memory.h"
#include "maze/maze.h"
#include "maze/scenario.h"

enum { MAX_HEADING_LINES = 100 };

#define X_FIRST                                                                                    \
	"the column, x, seems to come first, but a trip is row col row col, counted from 1; "      \
	"put the fields in that order, and change or remove this line"

struct trip_file {
	const char *path;
	struct buffer name; /* The path, escaped. */
	struct text text;
	struct cell_reader cell_reader; /* It only helps to tell a fence. */
	struct lines lines;
};

/* A start or a goal as a file gives it, counted from 1. It may lie far outside the grid. */
struct point {
	uint64_t row, col;
};

struct stated_trip {
	struct point start, goal;
};

static bool read_scenario_line(struct lines *file, const struct grid *grid,
                               struct stated_trip *trip)
{
	struct scenario_line line;
	const uint64_t *numbers = line.numbers;

	if (!parse_scenario_line(file->current, &line))
		return FAIL_LINE(file->text, "expected a bucket, a map, its width and height, "
		                             "x y x y, and a length");
	if (numbers[WIDTH] != grid->cols || numbers[HEIGHT] != grid->rows)
		return FAIL_LINE(file->text,
		                 "the scenario is for a map %" PRIu64 " wide and %" PRIu64
		                 " high, but this one is %zu wide and %zu high",
		                 numbers[WIDTH], numbers[HEIGHT], grid->cols, grid->rows);
	/* A scenario counts from 0. */
	trip->start = (struct point){.row = numbers[START_Y] + 1, .col = numbers[START_X] + 1};
	trip->goal = (struct point){.row = numbers[GOAL_Y] + 1, .col = numbers[GOAL_X] + 1};
	return true;
}

static bool read_plain_line(struct lines *file, struct stated_trip *trip)
{
	struct numbers numbers = read_numbers(file->current);

	if (numbers.count != 4)
		return FAIL_LINE(file->text, "expected four whole numbers, row col row col; "
		                             "a scenario starts with 'version 1'");
	trip->start = (struct point){.row = numbers.values[0], .col = numbers.values[1]};
	trip->goal = (struct point){.row = numbers.values[2], .col = numbers.values[3]};
	return true;
}

/* A number that is 0 or too large gives an index that is outside every grid. */
static size_t index_of(uint64_t number)
{
	return number == 0 || number > MAX_SIDE ? MAX_SIDE : (size_t)number - 1;
}

static bool find_end(struct parser *parser, const char *name, struct point point,
                     struct position *at)
{
	*at = (struct position){.row = index_of(point.row), .col = index_of(point.col)};

	const char *error = end_error(maze_of(&parser->record), *at);

	if (error)
		return FAIL_LINE(&parser->options->trips->text,
		                 "the %s, row %" PRIu64 " and column %" PRIu64 " from 1, is %s%s",
		                 name, point.row, point.col, error, wall_note(parser, *at));
	return true;
}

static bool read_trip(struct parser *parser, bool is_scenario)
{
	struct lines *file = &parser->options->trips->lines;
	struct maze *maze = maze_of(&parser->record);
	struct stated_trip trip;
	struct position start, goal;

	if (is_scenario && !read_scenario_line(file, &maze->grid, &trip))
		return false;
	if (!is_scenario && !read_plain_line(file, &trip))
		return false;
	if (!find_end(parser, "start", trip.start, &start) ||
	    !find_end(parser, "goal", trip.goal, &goal))
		return false;
	if (maze->trip_count == MAX_TRIPS)
		return FAIL_LINE(file->text, TRIPS_LIMIT);
	if (!add_trip(maze, start, goal))
		return FAIL_LINE(file->text, OUT_OF_MEMORY);
	return true;
}

/* A field such as 3, -1 or (2,5) could be part of a trip, so a heading has no such field. */
static bool is_heading(struct span rest)
{
	for (struct span field; take_field(&rest, &field);)
		if (leading(field, DIGITS "+-([{<") > 0)
			return false;
	return true;
}

static bool is_x(char byte)
{
	return byte == 'x' || byte == 'X';
}

/* Such headings are x1 y1, col row, and start_x start_y. */
static bool names_column_first(struct span headings)
{
	struct span first, second;

	take_field(&headings, &first);
	if (is_x(*first.data) || equals_in_any_case(first, span_of("col")) ||
	    equals_in_any_case(first, span_of("column")))
		return true;
	if (!take_field(&headings, &second) || second.length != first.length)
		return false;
	for (size_t i = 0; i < first.length; i++)
		if (first.data[i] != second.data[i])
			return is_x(first.data[i]) && second.data[i] == first.data[i] + 1;
	return false;
}

/* Moves to the first line that is no heading. Returns false if there is none, or on an error. */
static bool skip_headings(struct lines *file, bool *is_scenario)
{
	size_t x_line = 0;

	*is_scenario = false;
	for (size_t count = 0; next_line(file); count++) {
		bool may_be_heading = count < MAX_HEADING_LINES;

		if (may_be_heading && is_version_line(file->current)) {
			*is_scenario = true;
		} else if (may_be_heading && is_heading(file->current)) {
			if (names_column_first(file->current))
				x_line = file->text->number;
		} else if (x_line && !*is_scenario) {
			return FAIL(&file->text->error, x_line, 0, X_FIRST);
		} else {
			return true;
		}
	}
	return FAIL_FILE(file->text, "the file has no trip");
}

static bool read_lines(struct parser *parser)
{
	struct lines *file = &parser->options->trips->lines;
	struct span map = last_part(span_of(parser->text.path));
	bool is_scenario;

	if (!skip_headings(file, &is_scenario))
		return false;

	bool has_several_maps = is_scenario && names_several_maps(file);

	do {
		/* Scenarios that were joined with cat have a version line each. */
		if (is_scenario && is_version_line(file->current))
			continue;
		if (has_several_maps && is_for_another_map(file->current, map))
			continue;
		if (!read_trip(parser, is_scenario))
			return false;
	} while (next_line(file));
	if (maze_of(&parser->record)->trip_count == 0)
		return FAIL_FILE(file->text,
		                 "the scenario is for several maps, and none is named '%s'",
		                 excerpt(map).text);
	return !has_failed(file->text);
}

struct trip_file *new_trip_file(const char *path)
{
	struct trip_file *file = new_object(sizeof *file);

	file->path = path;
	add_escaped(&file->name, span_of(path));
	file->cell_reader.text = &file->text;
	file->lines = (struct lines){.text = &file->text, .cell_reader = &file->cell_reader};
	return file;
}

void free_trip_file(struct trip_file *file)
{
	source_close(&file->text.source);
	text_free(&file->text);
	free_cell_reader(&file->cell_reader);
	buffer_free(&file->name);
	free(file);
}

/* The file may be a pipe, so it is opened only once, and kept in memory for the next maze. */
static void start_file(struct trip_file *file, const struct parse_options *options)
{
	if (file->text.saved_number == 0)
		text_open(&file->text, file->path);
	else
		text_rewind(&file->text);
	text_save_start(&file->text);
	start_lexicon(&file->cell_reader.lexicon, &options->guesser->alphabet, &options->mappings);
}

bool read_trips(struct parser *parser)
{
	struct trip_file *file = parser->options->trips;

	start_file(file, parser->options);
	if (read_lines(parser))
		return true;
	parser->text.error = file->text.error;
	parser->error_file = buffer_text(&file->name);
	add_case_to_error(parser);
	return false;
}
