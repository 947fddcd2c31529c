/* The file of gridparse -t: a Moving AI scenario, or lines of row col row col. */
#include <inttypes.h>

#include "input/parser.h"
#include "maze/maze.h"
#include "text/spellings.h"

enum { MAX_HEADING_LINES = 100 };

/* A start or a goal as a file gives it, counted from 1. It may lie far outside the grid. */
struct point {
	uint64_t row, col;
};

struct stated_trip {
	struct point start, goal;
};

/* A scenario's line has a bucket, the name of a map, these numbers, and the length of the route. */
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, SCENARIO_NUMBERS };

static bool parse_scenario_numbers(struct span rest, uint64_t numbers[static SCENARIO_NUMBERS])
{
	struct span bucket, name, field, length;

	if (!take_field(&rest, &bucket) || !take_field(&rest, &name))
		return false;
	/* The name may have more words. */
	do {
		if (!take_field(&rest, &field))
			return false;
	} while (!parse_number(field, &numbers[WIDTH]));
	for (size_t i = HEIGHT; i < SCENARIO_NUMBERS; i++)
		if (!take_field(&rest, &field) || !parse_number(field, &numbers[i]))
			return false;
	return take_field(&rest, &length);
}

static bool read_scenario_line(struct parser *file, const struct grid *grid,
                               struct stated_trip *trip)
{
	uint64_t numbers[SCENARIO_NUMBERS];

	if (!parse_scenario_numbers(file->line, numbers))
		return FAIL_LINE(file, "expected a bucket, a map, its width and height, "
		                       "x y x y, and a length");
	if (numbers[WIDTH] != grid->cols || numbers[HEIGHT] != grid->rows)
		return FAIL_LINE(file,
		                 "the scenario is for a map %" PRIu64 " wide and %" PRIu64
		                 " high, but this one is %zu wide and %zu high",
		                 numbers[WIDTH], numbers[HEIGHT], grid->cols, grid->rows);
	/* A scenario counts from 0. */
	trip->start = (struct point){.row = numbers[START_Y] + 1, .col = numbers[START_X] + 1};
	trip->goal = (struct point){.row = numbers[GOAL_Y] + 1, .col = numbers[GOAL_X] + 1};
	return true;
}

static bool read_plain_line(struct parser *file, struct stated_trip *trip)
{
	struct numbers numbers = read_numbers(file->line);

	if (numbers.count != 4)
		return FAIL_LINE(file, "expected four whole numbers, row col row col; "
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
		return FAIL_LINE(parser->trips,
		                 "the %s, row %" PRIu64 " and column %" PRIu64 " from 1, is %s%s",
		                 name, point.row, point.col, error, wall_note(parser, *at));
	return true;
}

static bool read_trip(struct parser *parser, bool is_scenario)
{
	struct parser *file = parser->trips;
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
		return FAIL_LINE(file, TRIPS_LIMIT);
	if (!add_trip(maze, start, goal))
		return FAIL_LINE(file, OUT_OF_MEMORY);
	return true;
}

static bool is_version_line(struct span line)
{
	struct span rest = trimmed(line);
	double version;

	return take_text(&rest, "version") && parse_real(trimmed(rest), &version);
}

/* A field such as 3, -1 or (2,5) could be part of a trip, so a heading has no such field. */
static bool is_heading(struct span rest)
{
	for (struct span field; take_field(&rest, &field);)
		if (leading(field, DIGITS "+-([{<") > 0)
			return false;
	return true;
}

/* The file may be a pipe, so it is opened only once, and kept in memory for the next maze. */
static void start_file(struct parser *file)
{
	if (file->text.saved_number == 0)
		text_open(&file->text, file->options->trips);
	else
		text_rewind(&file->text);
	text_save_start(&file->text);
}

static bool read_lines(struct parser *parser)
{
	struct parser *file = parser->trips;
	const struct maze *maze = maze_of(&parser->record);
	bool is_scenario = false;

	for (size_t count = 0; next_line(file); count++) {
		bool may_be_heading = maze->trip_count == 0 && count < MAX_HEADING_LINES;

		if (may_be_heading && is_version_line(file->line))
			is_scenario = true;
		else if (may_be_heading && is_heading(file->line))
			continue;
		else if (!read_trip(parser, is_scenario))
			return false;
	}
	if (maze->trip_count == 0)
		return FAIL_FILE(file, "the file has no trip");
	return !has_failed(file);
}

bool read_trips(struct parser *parser)
{
	start_file(parser->trips);
	if (read_lines(parser))
		return true;
	add_case_to_error(parser, &parser->trips->text);
	return false;
}
