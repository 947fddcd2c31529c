/* The new input is built by a walk through the form, which takes what it can from the old input. */
#include "formgen/refit.h"

#include <stdlib.h>

#include "form/walker.h"
#include "formgen/counts.h"
#include "gen/shrink.h"
#include "lib/memory.h"

struct refitting {
	struct walk walk;
	const struct change *change;
	int64_t step; /* How much lower the changed number is. */
	const struct input *old;
	const struct node *next;                      /* The next node of the old input. */
	int64_t *old_numbers;                         /* The latest old number of each field. */
	const struct node *old_grids[MAX_STATEMENTS]; /* The latest old node of each grid. */
};

/* Returns the run that is dropped when a length falls. */
static struct range dropped_run(const struct refitting *refitting, size_t first, size_t old_length,
                                size_t length)
{
	size_t count = old_length > length ? old_length - length : 0;
	size_t step = (size_t)clamp(refitting->step, (struct interval){.min = 1, .max = MAX_CELLS});

	/* If the length is R*H and H falls, then whole layers of R rows go. */
	if (count > step && count % step == 0 && first < length)
		first *= count / step;
	return (struct range){.first = first < length ? first : length, .count = count};
}

/* A length may grow only a little, so that a small change gives a small input. */
static bool may_become(size_t old_length, size_t length)
{
	enum { MAX_GAIN = 8 };

	return length <= old_length || (old_length > 0 && length <= 2 * old_length + MAX_GAIN);
}

/* Returns the old row, column or round that a new one comes from. */
static size_t source_of(size_t index, struct range dropped, size_t old_length, size_t length)
{
	if (length <= old_length)
		return before_dropping(index, dropped);
	size_t repeated = smaller_of(dropped.first, old_length - 1);
	size_t gain = length - old_length;

	return index > repeated + gain ? index - gain : smaller_of(index, repeated);
}

/* When rows are dropped, a number that names a later row must follow that row. */
static int64_t follow_place(const struct refitting *refitting, const struct field *field,
                            struct interval range, int64_t number)
{
	int64_t cut = range.min + (int64_t)refitting->change->first_row;
	int64_t old_max;

	if (field->role != ROLE_VALUE || number < cut)
		return number;
	if (evaluate(&field->bounds.max, refitting->old_numbers, &old_max) != COMPUTED ||
	    old_max - range.max != refitting->step)
		return number;
	return greater(number - refitting->step, cut);
}

static bool refit_number(struct refitting *refitting, const struct field *field, size_t value)
{
	int64_t old_number = refitting->old->values[value];
	int64_t number = refitting->change->number;
	struct interval range;

	if (!find_range(&refitting->walk, field, &range))
		return false;
	if (value != refitting->change->value)
		number = follow_place(refitting, field, range, old_number);
	refitting->old_numbers[field->index] = old_number;
	add_number(&refitting->walk, field, clamp(number, range));
	return true;
}

/* For a line of numbers, or the count of a repeat. */
static bool refit_fields(struct walk *walk, const struct statement *statement)
{
	struct refitting *refitting = walk->context;
	size_t first_value = refitting->next->first_value;

	refitting->next++;
	for (size_t i = 0; i < statement->field_count; i++)
		if (!refit_number(refitting, &statement->fields[i], first_value + i))
			return false;
	return true;
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	struct refitting *refitting = walk->context;
	struct grid_view old = view_of(refitting->old, refitting->next);

	refitting->old_grids[grid - walk->form->statements] = refitting->next;
	refitting->next++;
	if (!measure_grid(walk, grid) ||
	    !may_become(old.rows, measured_side(walk, grid, ROW_FIELD)) ||
	    !may_become(old.cols, measured_side(walk, grid, COL_FIELD)))
		return false;
	add_free_grid(walk, grid);
	return true;
}

/* An old grid, and the new one that is cut from it. */
struct cutting {
	struct grid_view old, view;
	struct range rows, cols;
	int64_t *symbols;
};

/* A symbol that is no longer in its range becomes the nearest one that is. */
static int64_t nearest_symbol(const struct refitting *refitting, const struct statement *grid,
                              int64_t symbol)
{
	const struct type_limits *limits = limits_of(&refitting->walk, grid);

	for (size_t type = 0; type < grid->type_count; type++) {
		const struct bounds *symbols = &grid->types[type].symbols;
		struct interval old;

		if (evaluate_bounds(symbols, refitting->old_numbers, &old) == COMPUTED &&
		    contains(old, symbol))
			return clamp(symbol, limits[type].symbols);
	}
	return limits[GROUND_TYPE].symbols.min;
}

static void copy_kept_cells(const struct refitting *refitting, const struct cutting *cutting)
{
	const struct grid_view *view = &cutting->view;
	const struct statement *grid = view->statement;
	struct type_limits *limits = limits_of(&refitting->walk, grid);

	for (size_t i = 0; i < cell_count(view); i++) {
		size_t row =
			source_of(i / view->cols, cutting->rows, cutting->old.rows, view->rows);
		size_t col =
			source_of(i % view->cols, cutting->cols, cutting->old.cols, view->cols);
		int64_t symbol = cutting->old.cells[row * cutting->old.cols + col];

		if (view->cells[i] != FREE_CELL)
			symbol = view->cells[i];
		else if (find_type(&refitting->walk, grid, symbol) == grid->type_count)
			symbol = nearest_symbol(refitting, grid, symbol);
		cutting->symbols[i] = symbol;
		limits[find_type(&refitting->walk, grid, symbol)].used++;
	}
}

/* If a symbol was cut off and its count needs it, it moves to the cell beside the cut. */
static void move_symbols_aside(const struct walk *walk, const struct cutting *cutting)
{
	const struct grid_view *old = &cutting->old, *view = &cutting->view;
	const struct statement *grid = view->statement;
	struct type_limits *limits = limits_of(walk, grid);

	for (size_t i = 0; i < cell_count(old); i++) {
		size_t type = find_type(walk, grid, old->cells[i]);

		if (type == grid->type_count || limits[type].used >= limits[type].count.min)
			continue;
		size_t row = after_dropping(i / old->cols, cutting->rows, view->rows);
		size_t col = after_dropping(i % old->cols, cutting->cols, view->cols);
		size_t place = row * view->cols + col;
		struct type_limits *there = &limits[find_type(walk, grid, cutting->symbols[place])];

		if (view->cells[place] == FREE_CELL && there->used > there->count.min) {
			there->used--;
			limits[type].used++;
			cutting->symbols[place] = old->cells[i];
		}
	}
}

static bool finish_grid(struct walk *walk, const struct statement *grid)
{
	struct refitting *refitting = walk->context;
	const struct node *old_node = refitting->old_grids[grid - walk->form->statements];
	struct grid_view old = view_of(refitting->old, old_node);
	struct grid_view view = latest_view(walk, grid);
	struct cutting cutting = {
		.old = old,
		.view = view,
		.rows = dropped_run(refitting, refitting->change->first_row, old.rows, view.rows),
		.cols = dropped_run(refitting, refitting->change->first_col, old.cols, view.cols),
		.symbols = new_object(cell_count(&view) * sizeof(int64_t)),
	};
	struct random random = {.state = refitting->change->first_row};

	copy_kept_cells(refitting, &cutting);
	move_symbols_aside(walk, &cutting);
	bool ok = fill_free_cells(walk, grid, cutting.symbols, GROUND_TYPE, &random);

	free(cutting.symbols);
	return ok;
}

/* Returns the first node of the next round. */
static const struct node *skip_round(const struct node *node, const struct statement *repeat)
{
	while (node->statement != repeat->end)
		node++;
	return node + 1;
}

static bool refit_repeat(struct walk *walk, const struct statement *repeat)
{
	struct refitting *refitting = walk->context;

	if (!refit_fields(walk, repeat))
		return false;
	size_t old_count = (size_t)refitting->old_numbers[repeat->fields->index];
	size_t count = (size_t)lesser(walk->numbers[repeat->fields->index], MAX_CELLS);
	struct range dropped =
		dropped_run(refitting, refitting->change->first_row, old_count, count);
	const struct node *start = refitting->next;
	size_t round = 0;

	if (!may_become(old_count, count))
		return false;
	for (size_t old_round = 0; old_round < old_count; old_round++) {
		for (; round < count && source_of(round, dropped, old_count, count) == old_round;
		     round++) {
			refitting->next = start;
			if (!walk_round(walk, repeat))
				return false;
		}
		start = skip_round(start, repeat);
	}
	refitting->next = start;
	return true;
}

bool refit(const struct form *form, const struct input *old, const struct change *change,
           struct input *input)
{
	static const struct walker refitter = {
		.numbers = refit_fields,
		.start_grid = start_grid,
		.finish_grid = finish_grid,
		.repeat = refit_repeat,
	};
	struct refitting refitting = {
		.change = change,
		.old = old,
		.next = old->nodes,
		.old_numbers = new_object(form->field_count * sizeof(int64_t)),
	};

	if (change->value != NO_CHANGE)
		refitting.step = old->values[change->value] - change->number;
	start_walk(&refitting.walk, form, input);
	bool ok = walk_form(&refitting.walk, &refitter, &refitting);

	if (ok)
		write_text(input);
	end_walk(&refitting.walk);
	free(refitting.old_numbers);
	return ok;
}
