/*
 * An input is a series of decisions: a number for each field, and a type and a symbol for each
 * cell. Each try walks the form with the present decisions. Each line and each cell has a cost
 * of 1.
 */
#include "formgen/enumerate.h"

#include <stdlib.h>

#include "form/fit.h"
#include "form/walker.h"
#include "formgen/counts.h"
#include "formgen/decisions.h"
#include "formgen/narrow.h"
#include "formgen/rules.h"
#include "lib/memory.h"

enum { WORK_PER_STEP = 10000, ESTIMATES_PER_WORK = 4 };

struct enumeration {
	struct walk walk;
	struct input input;
	struct narrower narrower;
	struct decisions decisions;
};

static struct decisions *decisions_of(const struct walk *walk)
{
	struct enumeration *enumeration = walk->context;

	return &enumeration->decisions;
}

static bool decide_field(struct walk *walk, const struct field *field)
{
	struct enumeration *enumeration = walk->context;
	int64_t *number = &walk->numbers[field->index];
	struct interval range;
	int64_t option;

	if (!find_range(walk, field, &range) ||
	    !trim_range(&enumeration->narrower, field, &range) ||
	    !decide_number(&enumeration->decisions, options_of(field, range), field->role, &option))
		return false;
	*number = number_of_option(field, option);
	if (is_allowed(&enumeration->narrower, field, *number))
		return true;
	if (field->choice_count == 0)
		skip_options(&enumeration->decisions,
		             width_of_gap(&enumeration->narrower, field, range, *number) - 1);
	return false;
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++)
		if (grid->fields[side].is_open && !decide_field(walk, &grid->fields[side]))
			return false;
	if (!measure_grid(walk, grid) || !check_room(walk, grid) ||
	    !spend(decisions_of(walk), (int64_t)measured_cells(walk, grid)))
		return false;
	add_free_grid(walk, grid);
	return true;
}

/* If the counts need all the cells that are left, only the types that are short may have one. */
static bool is_possible_type(const struct type_limits *type, int64_t spare_cells)
{
	return type->used < (spare_cells > 0 ? type->count.max : type->count.min);
}

static bool decide_cell(struct walk *walk, const struct statement *grid, int64_t *spare_cells,
                        int64_t *cell)
{
	struct type_limits *type = limits_of(walk, grid);
	int64_t possible = 0, option;

	for (size_t i = 0; i < grid->type_count; i++)
		if (is_possible_type(&type[i], *spare_cells))
			possible++;
	if (possible == 0 || !decide(decisions_of(walk), possible - 1, ROLE_VALUE, &option))
		return false;
	while (!is_possible_type(type, *spare_cells) || option-- > 0)
		type++;
	if (type->used++ >= type->count.min)
		--*spare_cells;
	return decide_number(decisions_of(walk), type->symbols, ROLE_VALUE, cell);
}

static bool is_allowed_cell(const struct walk *walk, const struct grid_view *view, size_t index)
{
	const struct statement *grid = view->statement;

	for (const struct statement *rule = grid; (rule = next_rule(walk, grid, rule));)
		if (enforcer_of(rule)->allows_cell && !enforcer_of(rule)->allows_cell(view, index))
			return false;
	return true;
}

static bool finish_grid(struct walk *walk, const struct statement *grid)
{
	struct grid_view view = latest_view(walk, grid);
	struct type_limits *limits = limits_of(walk, grid);
	int64_t spare_cells = 0; /* The free cells that the lower ends of the counts do not need. */

	if (!prepare_grid(walk, grid))
		return false;
	for (size_t i = 0; i < cell_count(&view); i++) {
		if (view.cells[i] == FREE_CELL)
			spare_cells++;
		else
			limits[find_type(walk, grid, view.cells[i])].used++;
	}
	for (size_t i = 0; i < grid->type_count; i++) {
		if (limits[i].used > limits[i].count.max)
			return false;
		spare_cells -= greater(limits[i].count.min - limits[i].used, 0);
	}
	for (size_t i = 0; i < cell_count(&view) && spare_cells >= 0; i++) {
		if (view.cells[i] != FREE_CELL)
			continue;
		if (!decide_cell(walk, grid, &spare_cells, &view.cells[i]) ||
		    !is_allowed_cell(walk, &view, i))
			return false;
	}
	return spare_cells >= 0;
}

static bool decide_numbers(struct walk *walk, const struct statement *statement)
{
	for (size_t i = 0; i < statement->field_count; i++) {
		const struct field *field = &statement->fields[i];

		if (!decide_field(walk, field))
			return false;
		add_number(walk, field, walk->numbers[field->index]);
	}
	return spend(decisions_of(walk), 1);
}

static bool decide_rounds(struct walk *walk, const struct statement *repeat)
{
	if (!decide_numbers(walk, repeat))
		return false;
	while (state_of(walk, repeat)->rounds < walk->numbers[repeat->fields->index])
		if (!walk_round(walk, repeat))
			return false;
	return true;
}

static bool try_decisions(struct enumeration *enumeration)
{
	static const struct walker enumerator = {
		.numbers = decide_numbers,
		.start_grid = start_grid,
		.finish_grid = finish_grid,
		.repeat = decide_rounds,
	};

	return walk_form(&enumeration->walk, &enumerator, enumeration) &&
	       is_new(&enumeration->decisions) && finish_text(&enumeration->walk);
}

enum cursor_step enumerate(struct enumeration *enumeration)
{
	struct decisions *decisions = &enumeration->decisions;

	for (int64_t work = 0; work < WORK_PER_STEP && decisions->limit.cost <= MAX_COST;) {
		if (decisions->is_over)
			return CURSOR_END;
		enumeration->narrower.estimates = 0;
		bool fits = try_decisions(enumeration);

		work += 1 + lesser(decisions->spent.cost, decisions->limit.cost);
		work += (int64_t)enumeration->narrower.estimates / ESTIMATES_PER_WORK;
		decisions->has_succeeded |= fits;
		count_up(decisions);
		if (fits)
			return CURSOR_INPUT;
	}
	return decisions->is_over ? CURSOR_END : CURSOR_BUSY;
}

struct enumeration *new_enumeration(const struct form *form)
{
	struct enumeration *enumeration = new_object(sizeof *enumeration);

	start_walk(&enumeration->walk, form, &enumeration->input);
	start_narrower(&enumeration->narrower, &enumeration->walk);
	return enumeration;
}

const struct input *enumerated_input(const struct enumeration *enumeration)
{
	return &enumeration->input;
}

void free_enumeration(struct enumeration *enumeration)
{
	end_narrower(&enumeration->narrower);
	end_walk(&enumeration->walk);
	free_input(&enumeration->input);
	free(enumeration->decisions.items);
	free(enumeration);
}
