#include "form/walk.h"

#include <inttypes.h>
#include <stdlib.h>

#include "grid/grid.h"
#include "lib/escape.h"
#include "lib/memory.h"

void start_walk(struct walk *walk, const struct form *form, struct input *input)
{
	*walk = (struct walk){.form = form, .input = input};
	walk->numbers = new_object((form->field_count + 1) * sizeof *walk->numbers);
	walk->limits = new_object((form->type_count + 1) * sizeof *walk->limits);
	clear_input(input);
}

void end_walk(struct walk *walk)
{
	free(walk->numbers);
	free(walk->limits);
}

static bool find_interval(struct walk *walk, const struct statement *statement,
                          const struct bounds *bounds, struct interval *interval)
{
	enum arithmetic result = evaluate_bounds(bounds, walk->numbers, interval);

	if (result != COMPUTED)
		return FAIL_AT(walk, statement, "%s", arithmetic_error(result));
	if (interval->min > interval->max)
		return FAIL_AT(walk, statement, "the range %" PRId64 "..%" PRId64 " is empty",
		               interval->min, interval->max);
	return true;
}

static bool find_count(struct walk *walk, const struct statement *statement,
                       const struct bounds *bounds, struct interval *count)
{
	if (!find_interval(walk, statement, bounds, count))
		return false;
	if (count->max < 0)
		return FAIL_AT(walk, statement, "the count %" PRId64 " is negative", count->max);
	count->min = greater(count->min, 0);
	return true;
}

bool find_range(struct walk *walk, const struct field *field, struct interval *range)
{
	if (field->statement->keyword == REPEAT)
		return find_count(walk, field->statement, &field->bounds, range);
	return find_interval(walk, field->statement, &field->bounds, range);
}

void add_number(struct walk *walk, const struct field *field, int64_t number)
{
	walk->numbers[field->index] = number;
	*add_values(walk->input, 1) = number;
}

/* Finds the two numbers of a size or of a place. */
static bool find_row_and_col(struct walk *walk, const struct statement *statement, int64_t *row,
                             int64_t *col)
{
	struct interval rows, cols;

	if (!find_range(walk, &statement->fields[ROW_FIELD], &rows) ||
	    !find_range(walk, &statement->fields[COL_FIELD], &cols))
		return false;
	*row = rows.min;
	*col = cols.min;
	return true;
}

/* The parser has compared the constant types with each other. */
static bool check_overlap(struct walk *walk, const struct statement *grid, size_t type)
{
	const struct type_limits *limits = limits_of(walk, grid);

	for (size_t other = 0; other < grid->type_count; other++)
		if (other != type && overlap(limits[type].symbols, limits[other].symbols))
			return FAIL_AT(walk, grid, "'%s' and '%s' share a symbol",
			               excerpt(grid->types[type].text).text,
			               excerpt(grid->types[other].text).text);
	return true;
}

static bool find_limits(struct walk *walk, const struct statement *grid)
{
	struct type_limits *limits = limits_of(walk, grid);

	for (size_t i = 0; i < grid->type_count; i++) {
		limits[i].used = 0;
		if (!find_interval(walk, grid, &grid->types[i].symbols, &limits[i].symbols) ||
		    !find_count(walk, grid, &grid->types[i].count, &limits[i].count))
			return false;
	}
	for (size_t i = 0; i < grid->type_count; i++)
		if (!is_constant(&grid->types[i].symbols) && !check_overlap(walk, grid, i))
			return false;
	return true;
}

bool measure_grid(struct walk *walk, const struct statement *grid)
{
	int64_t rows, cols;

	if (!find_row_and_col(walk, grid, &rows, &cols))
		return false;
	const char *limit = rows < 1 || cols < 1 ? "empty, but its sides must be 1 or more"
	                                         : grid_limit((uint64_t)rows, (uint64_t)cols);

	if (limit)
		return FAIL_AT(walk, grid, "a grid of %" PRId64 " by %" PRId64 " is %s", rows, cols,
		               limit);
	walk->numbers[grid->fields[ROW_FIELD].index] = rows;
	walk->numbers[grid->fields[COL_FIELD].index] = cols;
	return find_limits(walk, grid);
}

void add_grid(struct walk *walk, const struct statement *grid)
{
	walk->grid_nodes[grid - walk->form->statements] = walk->input->node_count;
	add_node(walk->input, grid);
	for (size_t i = ROW_FIELD; i <= COL_FIELD; i++)
		add_number(walk, &grid->fields[i], walk->numbers[grid->fields[i].index]);
}

bool find_place(struct walk *walk, const struct statement *at, size_t *index)
{
	struct grid_view view = latest_view(walk, at->grid);
	int64_t row, col;

	if (!find_row_and_col(walk, at, &row, &col))
		return false;
	if (row < 1 || row > (int64_t)view.rows || col < 1 || col > (int64_t)view.cols)
		return FAIL_AT(walk, at,
		               "row %" PRId64 ", column %" PRId64
		               " is outside a grid of %zu by %zu",
		               row, col, view.rows, view.cols);
	*index = (size_t)(row - 1) * view.cols + (size_t)(col - 1);
	return true;
}

size_t next_on_border(const struct grid_view *view, size_t index)
{
	size_t row = index / view->cols;
	bool starts_inner_row = index % view->cols == 0 && row > 0 && row + 1 < view->rows;

	return starts_inner_row && view->cols > 1 ? index + view->cols - 1 : index + 1;
}
