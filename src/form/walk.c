#include "form/walk.h"

#include <inttypes.h>
#include <stdlib.h>

#include "form/symbols.h"
#include "grid/grid.h"
#include "lib/escape.h"
#include "lib/memory.h"

void start_walk(struct walk *walk, const struct form *form, struct input *input)
{
	*walk = (struct walk){.form = form, .input = input};
	walk->numbers = new_object((form->field_count + 1) * sizeof *walk->numbers);
	walk->limits = new_object((form->type_count + 1) * sizeof *walk->limits);
	walk->states = new_object(form->statement_count * sizeof *walk->states);
}

void end_walk(struct walk *walk)
{
	free(walk->numbers);
	free(walk->limits);
	free(walk->states);
	free(walk->places);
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
	if (!find_interval(walk, field->statement, &field->bounds, range))
		return false;
	/* A side is at least 1. If it cannot be, measure_grid says so. */
	if (field->is_open)
		range->min = clamp(1, *range);
	return true;
}

void add_number(struct walk *walk, const struct field *field, int64_t number)
{
	walk->numbers[field->index] = number;
	*add_values(walk->input, 1) = number;
}

static bool find_number(struct walk *walk, const struct field *field, int64_t *number)
{
	struct interval range = only(walk->numbers[field->index]);

	if (!field->is_open && !find_range(walk, field, &range))
		return false;
	*number = range.min;
	return true;
}

bool find_row_and_col(struct walk *walk, const struct statement *statement, int64_t *row,
                      int64_t *col)
{
	return find_number(walk, &statement->fields[ROW_FIELD], row) &&
	       find_number(walk, &statement->fields[COL_FIELD], col);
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

bool find_limits(struct walk *walk, const struct statement *grid)
{
	struct type_limits *limits = limits_of(walk, grid);

	for (size_t i = 0; i <= grid->type_count; i++) {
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
	state_of(walk, grid)->node = walk->input->node_count;
	state_of(walk, grid)->place_count = walk->place_count;
	add_node(walk->input, grid);
	for (size_t i = ROW_FIELD; i <= COL_FIELD; i++)
		add_number(walk, &grid->fields[i], walk->numbers[grid->fields[i].index]);
}

const struct statement *next_rule(const struct walk *walk, const struct statement *grid,
                                  const struct statement *after)
{
	if (grid->rule_bits == 0)
		return NULL;
	for (const struct statement *next = after + 1; next < form_end(walk->form); next++)
		if (next->grid == grid && state_of(walk, next)->was_reached)
			return next;
	return NULL;
}

static bool is_first_use(const struct statement *statement, const struct term *term)
{
	for (const struct term *earlier = statement->used.terms; earlier < term; earlier++)
		if (earlier->is_name && earlier->field == term->field)
			return false;
	return true;
}

struct phrase describe_names(const struct walk *walk, const struct statement *statement)
{
	struct phrase names = {0};

	for (size_t i = 0; i < statement->used.term_count; i++) {
		const struct term *term = &statement->used.terms[i];

		if (term->is_name && is_first_use(statement, term))
			phrase_add(&names, "%s%s=%" PRId64, names.text[0] ? ", " : "",
			           excerpt(walk->form->fields[term->field].name).text,
			           walk->numbers[term->field]);
	}
	return names;
}

bool expect_symbol(struct walk *walk, const struct statement *rule, size_t index)
{
	const struct statement *grid = rule->grid;
	struct grid_view view = latest_view(walk, grid);
	int64_t *cell = &view.cells[index];

	if (*cell == FREE_CELL && rule != grid->diagonal &&
	    find_type(walk, grid, rule->symbol) == grid->type_count)
		return FAIL_AT(walk, rule, "'%s' is not among the CELLs",
		               symbol_text(grid, rule->symbol).text);
	if (*cell == FREE_CELL)
		*cell = rule->symbol;
	if (*cell == rule->symbol)
		return true;
	walk->failed_row = index / view.cols + 1;
	return FAIL_AT(walk, rule, "row %zu, column %zu must be '%s', not '%s'", walk->failed_row,
	               index % view.cols + 1, symbol_text(grid, rule->symbol).text,
	               symbol_text(grid, *cell).text);
}
