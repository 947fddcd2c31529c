/* A maze as bare rows, and its trip: from -p, from S and E, or from corner to corner. */
#include <math.h>

#include "input/bare_rows.h"
#include "maze/doubts.h"
#include "maze/maze.h"
#include "maze/trips.h"

_Static_assert((long)MAX_NUMBER == (long)MAX_COST, "the parser checks the limit on a cost");

/* Whether the rows so far and the current line could each be one number. */
static bool could_be_one_column(const struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);
	double number;

	if (parser->table.decimal_rows == grid->rows)
		return parse_real(trimmed(parser->lines.current), &number);
	return grid->cols == 1 && is_one_decimal(parser->lines.current);
}

/* The rows have an error below their first line, which may be because that line is no row. */
static void advise_on_first_line(struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);
	const struct table *table = &parser->table;
	size_t line = parser->grid_style.first_line;
	bool is_numbers = table->first.count > 0 && parser->grid_style.comma.line != line;
	bool has_one_more = parser->cell_reader.cells.length == grid->cols + 1;

	if (could_be_one_column(parser))
		add_to_error(&parser->text, " (" COLUMN_ADVICE ")");
	if (grid->rows == 1 && has_one_more && table->first_row.count > 1 &&
	    rises(&table->first_row))
		add_to_error(&parser->text,
		             " (if the table has labels, tail -n +%zu | %s removes them)", line + 1,
		             cut_command(parser->cell_reader.style.cut.separator));
	else if (grid->rows == 1 && is_numbers && table->first.count <= MAX_HEADER_FIELDS)
		add_to_error(&parser->text, " (if line %zu is a header, use -r or -g)", line);
}

/* The first row has an error. A point on a map often has a coordinate that is no cost. */
static void advise_on_coordinates(struct parser *parser)
{
	struct span rest = parser->lines.current;
	struct span field;
	bool has_coordinate = false;
	size_t count = 0;

	for (double number; take_field(&rest, &field) && parse_real(field, &number); count++) {
		bool is_far = number > (double)MAX_COST && isfinite(number);
		bool is_west = number < -1 && number > -360 && !is_whole(-number);

		if (count < 2 && (is_far || is_west))
			has_coordinate = true;
	}
	if (has_coordinate && count == 3)
		add_to_error(&parser->text, "; if the columns are x, y and z, use " XYZ_COMMAND);
}

static bool read_maze(struct parser *parser)
{
	size_t line = parser->text.number;

	if (read_bare_rows(parser))
		return deliver_grid(parser, line);
	if (parsed_grid(parser)->rows == 0)
		advise_on_coordinates(parser);
	else if (parser->text.error.line == parser->text.number)
		advise_on_first_line(parser);
	return false;
}

/* Adds the place of each such letter to the ends, and turns the letter into open ground. */
static bool take_letters(struct parser *parser, char letter, struct positions *ends)
{
	const struct grid *grid = parsed_grid(parser);
	char *cells = grid->cells.data;
	size_t length = grid->cells.length;

	for (char *at = cells; (at = memchr(at, letter, length - (size_t)(at - cells)));) {
		*at = OPEN;
		if (!add_position(ends, grid_position(grid, (size_t)(at - cells))))
			return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	}
	return true;
}

/* How the starts or the goals are chosen. */
struct end {
	const char *name;
	size_t point; /* The index of the -p that gives it. */
	struct position corner;
	const char *corner_name;
};

/* The ends are the letters, unless -p gives one. Where there is neither, it is the corner. */
static bool choose_ends(struct parser *parser, const struct end *end, struct positions *ends)
{
	const struct positions *points = &parser->options->points;
	struct position at = end->corner;

	if (points->count > end->point)
		at = points->items[end->point];
	else if (ends->count > 0)
		return true;
	if (*grid_cell(parsed_grid(parser), at) == MAZE_WALL)
		return FAIL_FILE(&parser->text,
		                 "the %s would be the %s cell, but that is a wall%s; "
		                 "-p gives the start, and a second -p the goal",
		                 end->name, end->corner_name, wall_note(parser, at));
	ends->count = 0;
	if (!add_position(ends, at))
		return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	return true;
}

static bool add_own_trip(struct parser *parser)
{
	struct maze *maze = maze_of(&parser->record);
	struct end start = {.name = "start", .point = 0, .corner_name = "top left"};
	struct end goal = {
		.name = "goal",
		.point = 1,
		.corner = {.row = maze->grid.rows - 1, .col = maze->grid.cols - 1},
		.corner_name = "bottom right",
	};

	if (!choose_ends(parser, &start, &maze->starts) ||
	    !choose_ends(parser, &goal, &maze->goals))
		return false;
	if (!add_trip(maze, maze->starts.items[0], maze->goals.items[0]))
		return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	/* With one start and one goal, the trip says it all. */
	if (maze->starts.count == 1 && maze->goals.count == 1) {
		maze->starts.count = 0;
		maze->goals.count = 0;
	}
	return true;
}

static bool finish_maze(struct parser *parser, size_t line)
{
	struct maze *maze = maze_of(&parser->record);
	struct cell_numbers spare = maze->costs;

	/* The maze takes the numbers that were read, and the parser gets its old array to use. */
	maze->costs = parser->cell_reader.numbers;
	parser->cell_reader.numbers = spare;
	if (!check_doubts(parser, line)) {
		add_case_to_error(parser);
		return false;
	}
	warn_of_empty_cells(parser);
	if (!take_letters(parser, START_LETTER, &maze->starts) ||
	    !take_letters(parser, GOAL_LETTER, &maze->goals))
		return false;
	if (parser->options->trips) {
		/* The trips of -t replace the letters. */
		clear_trips(maze);
		return read_trips(parser);
	}
	return add_own_trip(parser) || name_the_case(parser, line);
}

const struct syntax maze_syntax = {
	.kind = &maze_kind,
	.alphabet.symbols = MAZE_SYMBOLS "ES",
	.alphabet.rule = "a maze cell is one of # . S E, or a cost",
	.alphabet.noun = "cell",
	.alphabet.wall = MAZE_WALL,
	.alphabet.wide = WIDE_COST,
	.alphabet.words[0] = {.text = "open", .symbol = OPEN},
	.alphabet.words[1] = {.text = "wall", .symbol = MAZE_WALL},
	.alphabet.words[2] = {.text = "start", .symbol = START_LETTER},
	.alphabet.words[3] = {.text = "goal", .symbol = GOAL_LETTER},
	.has_no_header = true,
	.takes_trips = true,
	.read = read_maze,
	.finish_grid = finish_maze,
};
