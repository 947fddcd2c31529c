/* The table of checks is at the end. Each check is quick unless its first signs are there. */
#include "maze/doubts.h"

#include "maze/label_signs.h"
#include "maze/lattice.h"
#include "maze/maze.h"
#include "text/spellings.h"

/* What the checks look at, and where they note a refusal. */
struct reading {
	const struct maze *maze;
	const struct table *table;
	const struct grid_style *style;
	const struct mappings *mappings;
	struct text *text;
	size_t line; /* The first line of the grid. */
};

#define REFUSE(reading, ...) FAIL(&(reading)->text->error, (reading)->line, 0, __VA_ARGS__)

/* A size is one number for a square, or else two numbers in either order. */
static bool check_size(const struct reading *reading)
{
	const struct grid *grid = &reading->maze->grid;
	const struct numbers *first = &reading->table->first;

	if (first->count == 0 || first->count > 2 || grid->rows < 2)
		return true;

	uint64_t one = first->values[0];
	uint64_t other = first->values[first->count - 1];
	size_t rows = grid->rows - 1;

	if ((one == rows && other == grid->cols) || (one == grid->cols && other == rows))
		return REFUSE(reading,
		              "is this a row, or the size of the rest? "
		              "-r %zu reads a row, and -r %zu or -g a header",
		              reading->line - 1, reading->line);
	return true;
}

/* Where commas stand between the cells, they must stay, so sed first turns the others into _. */
#define MARK_COMMAS "sed -E 's/(\"-?[0-9]+),/\\1_/g'"

static bool check_points(const struct reading *reading)
{
	const struct grid_style *style = reading->style;
	bool is_csv = style->comma_cut.separator == COMMA;

	if (style->comma.line == 0 || style->point.line == 0)
		return true;
	set_error(&reading->text->error, style->point.line, style->point.column,
	          "does the point in '%s' mark thousands, as line %zu has a decimal comma? "
	          "Convert it first: tr -d . if so, or %s if both mark decimals",
	          style->point.cell.text, style->comma.line,
	          is_csv ? MARK_COMMAS " | tr _ ." : "tr , .");
	if (!style->has_sure_comma)
		add_to_error(reading->text, ", or %s if the commas mark thousands",
		             is_csv ? "that sed | tr -d _" : "tr -d ,");
	return false;
}

static bool check_commas(const struct reading *reading)
{
	const struct grid_style *style = reading->style;
	const char *commands = "tr -d , for thousands, or tr , . for decimals";

	if (style->comma.line == 0 || style->has_sure_comma)
		return true;
	if (style->comma_cut.separator == COMMA)
		commands = MARK_COMMAS ", and then tr -d _ for thousands, or tr _ . for decimals";
	return FAIL(&reading->text->error, style->comma.line, style->comma.column,
	            "does the comma in '%s' mark thousands, or decimals? Convert it first: %s",
	            style->comma.cell.text, commands);
}

static bool check_one_column(const struct reading *reading)
{
	size_t rows = reading->maze->grid.rows;

	if (rows < 2 || reading->table->decimal_rows < rows)
		return true;
	return REFUSE(reading,
	              "is this one column of numbers, or rows of characters? "
	              "-r %zu reads characters; " COLUMN_ADVICE,
	              reading->line - 1);
}

static bool check_xyz(const struct reading *reading)
{
	enum separator separator = reading->style->first_cut.separator;
	enum lattice lattice = separator == NO_SEPARATOR ? NO_LATTICE : find_lattice(reading->maze);

	if (lattice == NO_LATTICE)
		return true;
	if (lattice == LATTICE_OUT_OF_MEMORY)
		return REFUSE(reading, OUT_OF_MEMORY);
	if (reading->table->layout == LABELLED_TABLE)
		return REFUSE(reading,
		              "the columns may be x, y and z; remove the labels with %s, and then "
		              "-r %zu reads them as costs, or " XYZ_COMMAND " makes a grid",
		              cut_command(separator), reading->line);
	return REFUSE(reading,
	              "the columns may be x, y and z; -r %zu reads them as costs, "
	              "and " XYZ_COMMAND " makes a grid of them",
	              reading->line - 1);
}

static bool check_first_column(const struct reading *reading)
{
	const char *sign = sign_in_first_column(reading->maze, reading->table);

	if (!sign)
		return true;
	set_error(&reading->text->error, reading->line, 0,
	          "the first column %s, so it may be labels; "
	          "-r %zu reads it as costs, and %s removes it",
	          sign, reading->line - 1, cut_command(reading->style->first_cut.separator));
	/* What is left would have no separators, so 25 would be read as two cells. */
	if (reading->maze->grid.cols == 2)
		add_to_error(reading->text, "; then, " COLUMN_ADVICE);
	return false;
}

static bool check_moved_labels(const struct reading *reading)
{
	if (!has_moved_labels(reading->maze, reading->table))
		return true;
	return REFUSE(reading,
	              "column %zu has no heading and counts up, so it may be labels; "
	              "-r %zu reads it as costs; if it is labels, remove it",
	              reading->table->empty_heading + 1, reading->line - 1);
}

static bool check_first_row(const struct reading *reading)
{
	const char *sign = sign_in_first_row(reading->maze, reading->table);

	if (!sign)
		return true;
	return REFUSE(reading,
	              "the first row %s, so it may be labels; "
	              "-r %zu reads it as costs, and -r %zu skips it",
	              sign, reading->line - 1, reading->line);
}

static bool is_end(char cell)
{
	return cell == START_LETTER || cell == GOAL_LETTER;
}

static bool check_tiny_costs(const struct reading *reading)
{
	const struct maze *maze = reading->maze;
	bool is_rounded = reading->style->has_rounded_cost;

	for (size_t i = 0; i < reading->mappings->count; i++)
		if (loses_digits(span_of(reading->mappings->items[i].to)))
			is_rounded = true;
	if (!is_rounded)
		return true;
	for (size_t i = 0; i < maze->grid.cells.length; i++) {
		char cell = maze->grid.cells.data[i];

		if (cell != MAZE_WALL && !is_end(cell) && cell_cost(maze, i) >= TINY_NUMBER)
			return true;
	}
	return REFUSE(reading,
	              "every cost is under 0.001, and eight decimals are too few for them; "
	              "scale the costs: multiply each by a million or more");
}

/* A mapping to anything but a start or a goal shows that the user has looked at the numbers. */
static bool maps_a_cost(const struct mappings *mappings)
{
	for (size_t i = 0; i < mappings->count; i++)
		if (!is_end(mappings->items[i].meaning.symbol))
			return true;
	return false;
}

static bool check_mask(const struct reading *reading)
{
	const struct maze *maze = reading->maze;
	struct span cells = buffer_span(&maze->grid.cells);
	double other = 0;
	char text[DECIMAL_ROOM + 1];

	if (maps_a_cost(reading->mappings) || memchr(cells.data, MAZE_WALL, cells.length) ||
	    !memchr(cells.data, '0', cells.length))
		return true;
	for (size_t i = 0; i < cells.length; i++) {
		double cost = is_end(cells.data[i]) ? 0 : cell_cost(maze, i);

		if (cost == 0 || cost == other)
			continue;
		if (other > 0)
			return true;
		other = cost;
	}
	if (other == 0)
		return REFUSE(reading, "every cost is 0, so this may be a mask; -m 0=open or "
		                       "-m 0=wall says what 0 means, and -m 0=0 keeps the costs");
	*format_decimal(text, other) = '\0';
	return REFUSE(reading,
	              "the only costs are 0 and %s, so this may be a mask; use -m 0=wall "
	              "-m %s=open, or -m %s=wall -m 0=open, or else -m 0=0 to keep the costs",
	              text, text, text);
}

/* A check is made for its layout, and for each layout that leaves more doubt. */
static const struct {
	bool (*check)(const struct reading *);
	enum layout layout;
} doubts[] = {
	{.check = check_points, .layout = STATED_ROWS},
	{.check = check_commas, .layout = STATED_ROWS},
	{.check = check_size, .layout = BARE_TABLE},
	{.check = check_one_column, .layout = BARE_TABLE},
	{.check = check_tiny_costs, .layout = STATED_ROWS},
	{.check = check_mask, .layout = STATED_ROWS},
	{.check = check_xyz, .layout = LABELLED_TABLE},
	{.check = check_first_column, .layout = BARE_TABLE},
	{.check = check_moved_labels, .layout = BARE_TABLE},
	{.check = check_first_row, .layout = BARE_TABLE},
};

bool check_doubts(struct parser *parser, size_t line)
{
	struct reading reading = {
		.maze = maze_of(&parser->record),
		.table = &parser->table,
		.style = &parser->grid_style,
		.mappings = &parser->options->mappings,
		.text = &parser->text,
		.line = line,
	};

	for (size_t i = 0; i < sizeof doubts / sizeof *doubts; i++)
		if (reading.table->layout >= doubts[i].layout && !doubts[i].check(&reading))
			return false;
	return true;
}
