/* A maze as bare rows, and its trip: from -p, from S and E, or from corner to corner. */
#include <stdio.h>

#include "input/parser.h"
#include "maze/maze.h"

enum end { START, GOAL, ENDS };

static const char end_symbols[ENDS] = {'S', 'E'};
static const char *const end_names[ENDS] = {"start", "goal"};

_Static_assert((long)MAX_NUMBER == (long)MAX_COST, "the parser checks the limit on a cost");

/* The first row is numbers, so it could be a header. */
static bool read_maze(struct parser *parser)
{
	struct numbers first = read_numbers(parser->line);
	uint64_t one = first.values[0], other = first.values[first.count > 1];
	const struct grid *grid = parsed_grid(parser);
	struct error *error = &parser->text.error;
	size_t line = parser->text.number;

	if (!read_bare_rows(parser)) {
		size_t length = strlen(error->text);

		if (grid->rows == 1 && first.count <= MAX_NUMBERS)
			snprintf(error->text + length, sizeof error->text - length,
			         " (if line %zu is a header, use -r or -g)", line);
		return false;
	}
	if (first.count <= 2 && grid->rows > 1 &&
	    ((one == grid->rows - 1 && other == grid->cols) ||
	     (one == grid->cols && other == grid->rows - 1)))
		return FAIL(
			error, line, 0,
			"is this a row, or the size of the rest? -r 0 reads a row, and -r 1 or -g a header");
	return deliver_grid(parser, line);
}

static bool count_ends(struct parser *parser, struct span cells)
{
	const char *end = cells.data + cells.length;

	for (enum end which = START; which < ENDS; which++)
		for (const char *at = cells.data;
		     (at = memchr(at, end_symbols[which], (size_t)(end - at))); at++) {
			if (parser->landmarks >> which & 1)
				return FAIL_AT(
					parser, cell_place(parser, (size_t)(at - cells.data)),
					"a second %s; a maze has at most one", end_names[which]);
			parser->landmarks |= 1U << which;
		}
	return true;
}

/* Finds an end of the trip. Its letter, if there is one, becomes open ground. */
static bool take_end(struct parser *parser, enum end which, struct position *at)
{
	const struct grid *grid = parsed_grid(parser);
	const struct parse_options *options = parser->options;
	char *letter = memchr(grid->cells.data, end_symbols[which], grid->cells.length);
	size_t index = letter           ? (size_t)(letter - grid->cells.data)
	               : which == START ? 0
	                                : grid->cells.length - 1;

	*at = options->points.count > which ? options->points.items[which]
	                                    : grid_position(grid, index);
	if (letter)
		*letter = OPEN;
	if (letter && memchr(letter, end_symbols[which], grid->cells.length - index))
		return FAIL(&parser->text.error, 0, 0, "a second %s; a maze has at most one",
		            end_names[which]);
	return options->trips || *grid_cell(grid, *at) != MAZE_WALL ||
	       FAIL(&parser->text.error, 0, 0,
	            "the %s would be the %s cell, but that is a wall; -p gives the start, and a second -p the goal",
	            end_names[which], which == START ? "top left" : "bottom right");
}

static bool finish_maze(struct parser *parser, size_t line)
{
	struct maze *maze = maze_of(&parser->record);
	struct span cells = buffer_span(&maze->grid.cells);
	struct cell_numbers spare = maze->costs;
	struct position ends[ENDS];

	maze->costs = parser->large;
	parser->large = spare;
	if (parser->options->mappings.count == 0 && range_length(cells, '0', '1') == cells.length)
		say("%s:%zu: warning: 0 and 1 are read as costs; -m 0=wall or -m 1=wall makes one a wall",
		    record_name(&parser->record), line);
	if (!take_end(parser, START, &ends[START]) || !take_end(parser, GOAL, &ends[GOAL]))
		return false;
	if (parser->options->trips)
		return read_trips(parser);
	return add_trip(maze, ends[START], ends[GOAL]) ||
	       FAIL(&parser->text.error, 0, 0, OUT_OF_MEMORY);
}

const struct syntax maze_syntax = {
	.kind = &maze_kind,
	.alphabet = {MAZE_SYMBOLS "ES",
                     "a maze cell is one of # . S E, or a cost",
                     "cell",
                     MAZE_WALL,
                     0,
                     {{"open", OPEN}, {"wall", MAZE_WALL}, {"start", 'S'}, {"goal", 'E'}},
                     WIDE_COST},
	.read = read_maze,
	.check_row = count_ends,
	.finish_grid = finish_maze,
	.takes_trips = true,
};
