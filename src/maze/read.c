/* A maze as bare rows, and its trip: from -p, from S and E, or from corner to corner. */
#include "input/parser.h"
#include "maze/maze.h"
#include "maze/warnings.h"

enum { START_LETTER = 'S', GOAL_LETTER = 'E' };

_Static_assert((long)MAX_NUMBER == (long)MAX_COST, "the parser checks the limit on a cost");

/* A size is one number for a square, or else two numbers in either order. */
static bool is_size_of_rest(struct numbers first, const struct grid *grid)
{
	if (first.count == 0 || first.count > 2 || grid->rows < 2)
		return false;

	uint64_t one = first.values[0];
	uint64_t other = first.values[first.count - 1];
	size_t rows = grid->rows - 1;

	return (one == rows && other == grid->cols) || (one == grid->cols && other == rows);
}

/* Without -r or -g, nothing says whether the first line is a row or a header. */
static bool read_maze(struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);
	struct numbers first = read_numbers(parser->line);
	bool could_be_header = first.count > 0 && first.count <= MAX_HEADER_FIELDS;
	bool could_number_columns = has_column_numbers(parser);
	size_t line = parser->text.number;

	if (!read_bare_rows(parser)) {
		bool has_decimal_comma = parser->grid_style.comma_place.line == line;
		bool is_second_row = grid->rows == 1 && parser->text.error.line > line;

		if (could_be_header && !has_decimal_comma && is_second_row)
			add_to_error(&parser->text, " (if line %zu is a header, use -r or -g)",
			             line);
		return false;
	}
	if (is_size_of_rest(first, grid))
		return FAIL(&parser->text.error, line, 0,
		            "is this a row, or the size of the rest? "
		            "-r %zu reads a row, and -r %zu or -g a header",
		            line - 1, line);
	if (could_number_columns)
		warn_of_column_numbers(parser, line);
	return deliver_grid(parser, line);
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
			return FAIL_FILE(parser, OUT_OF_MEMORY);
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
		return FAIL_FILE(parser,
		                 "the %s would be the %s cell, but that is a wall%s; "
		                 "-p gives the start, and a second -p the goal",
		                 end->name, end->corner_name, wall_note(parser, at));
	ends->count = 0;
	if (!add_position(ends, at))
		return FAIL_FILE(parser, OUT_OF_MEMORY);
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
		return FAIL_FILE(parser, OUT_OF_MEMORY);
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
	maze->costs = parser->numbers;
	parser->numbers = spare;
	if (!take_letters(parser, START_LETTER, &maze->starts) ||
	    !take_letters(parser, GOAL_LETTER, &maze->goals))
		return false;
	if (parser->options->mappings.count == 0)
		warn_of_mask(parser, line);
	warn_of_row_numbers(parser, line);
	if (parser->trips) {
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
