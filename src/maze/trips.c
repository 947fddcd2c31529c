/* The file of gridparse -t: a Moving AI scenario, or lines of row col row col. */
#include <inttypes.h>

#include "input/parser.h"
#include "maze/maze.h"

enum { ENDS = 4 };

/* Bucket, map, width, height, then x and y of each end from 0, and the length. */
static bool read_scenario_line(struct parser *file, const struct grid *grid,
                               uint64_t ends[static ENDS])
{
	struct span rest = file->line, field;
	uint64_t numbers[2 + ENDS];
	size_t count = 0;

	take_field(&rest, &field);
	take_field(&rest, &field);
	while (count < 2 + ENDS && take_field(&rest, &field))
		if (parse_number(field, &numbers[count]))
			count++;
		else if (count) /* before the numbers, it is more of the map's name */
			break;
	if (count < 2 + ENDS || !take_field(&rest, &field))
		return FAIL_LINE(
			file,
			"expected a bucket, a map, its width and height, x y x y, and a length");
	if (numbers[0] != grid->cols || numbers[1] != grid->rows)
		return FAIL_LINE(file,
		                 "the scenario is for a map %" PRIu64 " wide and %" PRIu64
		                 " high, but this one is %zu wide and %zu high",
		                 numbers[0], numbers[1], grid->cols, grid->rows);
	for (size_t i = 0; i < ENDS; i++)
		ends[i] = numbers[2 + (i ^ 1)] + 1;
	return true;
}

static bool read_plain_line(struct parser *file, uint64_t ends[static ENDS])
{
	struct numbers numbers = read_numbers(file->line);

	memcpy(ends, numbers.values, ENDS * sizeof *ends);
	return numbers.count == ENDS ||
	       FAIL_LINE(
		       file,
		       "expected four whole numbers, row col row col; a scenario starts with 'version 1'");
}

static bool add_checked_trip(struct parser *file, struct maze *maze,
                             const uint64_t numbers[static ENDS])
{
	struct position ends[2];

	for (size_t i = 0; i < 2; i++) {
		uint64_t row = numbers[2 * i], col = numbers[2 * i + 1];

		ends[i] = (struct position){row > MAX_SIDE ? SIZE_MAX : (size_t)row - 1,
		                            col > MAX_SIDE ? SIZE_MAX : (size_t)col - 1};
		if (end_error(maze, ends[i]))
			return FAIL_LINE(file,
			                 "the %s, row %" PRIu64 " and column %" PRIu64
			                 " from 1, is %s",
			                 i ? "goal" : "start", row, col, end_error(maze, ends[i]));
	}
	if (maze->trip_count == MAX_TRIPS)
		return FAIL_LINE(file, TRIPS_LIMIT);
	return add_trip(maze, ends[0], ends[1]) || FAIL_LINE(file, OUT_OF_MEMORY);
}

/* A line with two numbers or more could be a trip with a remark, so it is no title. */
static bool is_heading_line(struct span rest)
{
	size_t numbers = 0;
	uint64_t number;

	for (struct span field; take_field(&rest, &field);)
		numbers += parse_number(field, &number);
	return numbers < 2;
}

bool read_trips(struct parser *parser)
{
	enum { MAX_HEADING_LINES = 100 };
	struct parser *file = open_trips(parser);
	struct maze *maze = maze_of(&parser->record);
	bool is_scenario = false;

	for (size_t lines = 0; next_line(file); lines++) {
		struct span line = trimmed(file->line);
		uint64_t ends[ENDS];

		if (maze->trip_count == 0 && lines < MAX_HEADING_LINES && !is_digit(*line.data) &&
		    is_heading_line(line))
			is_scenario |= take_text(&line, "version");
		else if (!(is_scenario ? read_scenario_line(file, &maze->grid, ends)
		                       : read_plain_line(file, ends)) ||
		         !add_checked_trip(file, maze, ends))
			return false;
	}
	return !has_failed(file) &&
	       (maze->trip_count || FAIL(&file->text.error, 0, 0, "the file has no trip"));
}
