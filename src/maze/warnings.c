#include "maze/warnings.h"

#include "maze/maze.h"
#include "text/spellings.h"

/* Fewer cells than this often count upwards by chance. */
enum { MIN_NUMBERED = 3 };

bool has_column_numbers(const struct parser *parser)
{
	const struct lexicon *lexicon = &parser->lexicon;
	struct cut cut = find_cut(parser->line, lexicon->is_mapped, true);
	struct cutter cutter = start_cutter(parser->line, lexicon->is_mapped, cut);
	size_t count = 0;

	if (cut.separator == NO_SEPARATOR)
		return false;
	for (struct token cell; next_cell(&cutter, &cell); count++) {
		double number;

		if (!parse_real(cell.text, &number) || number != (double)count)
			return false;
	}
	return count >= MIN_NUMBERED;
}

void warn_of_column_numbers(const struct parser *parser, size_t line)
{
	say("%s:%zu: warning: this row could be the numbers of the columns; "
	    "-r %zu skips it, and -r %zu reads it as costs",
	    record_name(&parser->record), line, line, line - 1);
}

static bool first_column_counts_from(const struct maze *maze, size_t first)
{
	for (size_t row = 0; row < maze->grid.rows; row++) {
		size_t index = row * maze->grid.cols;
		bool is_wall = maze->grid.cells.data[index] == MAZE_WALL;

		if (is_wall || cell_cost(maze, index) != (double)(first + row))
			return false;
	}
	return true;
}

/* pandas numbers the rows from 0 and R numbers them from 1, in a column that has no heading. */
void warn_of_row_numbers(const struct parser *parser, size_t line)
{
	const struct maze *maze = maze_of(&parser->record);
	bool is_separated = parser->grid_style.first_cut.separator != NO_SEPARATOR;
	bool lacks_one_heading = parser->heading_count == maze->grid.cols - 1;

	if (!is_separated || !lacks_one_heading || parser->heading_count == 0)
		return;
	if (maze->grid.rows < MIN_NUMBERED)
		return;
	if (first_column_counts_from(maze, 0) || first_column_counts_from(maze, 1))
		say("%s:%zu: warning: the first column could be the numbers of the rows; "
		    "save the table without them, or use -r %zu to read them as costs",
		    record_name(&parser->record), line, line - 1);
}

/* A mask has just two costs, and one of them is 0. Returns the other, or 0 if this is no mask. */
static double other_cost_of_mask(const struct maze *maze)
{
	struct span cells = buffer_span(&maze->grid.cells);
	double other = 0;

	if (!memchr(cells.data, '0', cells.length))
		return 0;
	for (size_t i = 0; i < cells.length; i++) {
		double cost = cells.data[i] == MAZE_WALL ? 0 : cell_cost(maze, i);

		if (cost == 0 || cost == other)
			continue;
		if (other > 0)
			return 0;
		other = cost;
	}
	return other;
}

void warn_of_mask(const struct parser *parser, size_t line)
{
	const struct maze *maze = maze_of(&parser->record);
	struct span cells = buffer_span(&maze->grid.cells);
	bool is_binary = range_length(cells, '0', '1') == cells.length;
	double other = is_binary ? 1 : other_cost_of_mask(maze);
	char text[DECIMAL_ROOM + 1];

	if (other == 0)
		return;
	*format_decimal(text, other) = '\0';
	say("%s:%zu: warning: 0 and %s are read as costs; -m 0=wall or -m %s=wall makes one a wall",
	    record_name(&parser->record), line, text, text);
}
