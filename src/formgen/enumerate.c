/*
 * An input is a series of decisions: a number for each field, and a type and a symbol for each
 * cell. They count up as the digits of a number do. Each try walks the form with the present
 * decisions, and then the last decision that has another option takes that option.
 *
 * To get the small inputs first, this is done in passes with growing limits. Each line and each
 * cell has a cost of 1. An option that is not among the first few has a penalty on top, so that a
 * wide range does not hold up the larger sizes. The list ends when a pass meets no limit.
 */
#include "formgen/enumerate.h"

#include <stdlib.h>

#include "form/fit.h"
#include "form/walker.h"
#include "formgen/counts.h"
#include "lib/memory.h"

enum { FREE_OPTIONS = 4, MAX_COST = 100000, WORK_PER_STEP = 10000 };

struct decision {
	int64_t option, last_option;
};

struct price {
	int64_t cost; /* It includes the penalty. */
	int64_t penalty;
};

struct enumeration {
	struct walk walk;
	struct input input;
	struct decision *decisions;
	size_t count, capacity;
	size_t next; /* The decision that the walk comes to next. */
	struct price spent, limit, old_limit;
	int64_t least_refused; /* The least cost that this pass has refused, or else MAX_VALUE. */
	bool is_over;
};

static bool is_within_limit(struct price price, struct price limit)
{
	return price.cost <= limit.cost && price.penalty <= limit.penalty;
}

static bool spend(struct enumeration *enumeration, int64_t cost)
{
	enumeration->spent.cost += cost;
	if (is_within_limit(enumeration->spent, enumeration->limit))
		return true;
	enumeration->least_refused = lesser(enumeration->least_refused, enumeration->spent.cost);
	return false;
}

static int64_t penalty_of(int64_t option, enum field_role role)
{
	int64_t penalty = 0;

	if (role != ROLE_VALUE)
		return option / FREE_OPTIONS;
	if (option < FREE_OPTIONS)
		return 0;
	for (; option > 1; option /= 2)
		penalty++;
	return penalty;
}

/* The options go from 0 to the last. Returns false if the present one is over the limit. */
static bool decide(struct enumeration *enumeration, int64_t last, enum field_role role,
                   int64_t *option)
{
	if (!RESERVE(enumeration->decisions, enumeration->capacity, enumeration->count + 1))
		die(OUT_OF_MEMORY);
	struct decision *decision = &enumeration->decisions[enumeration->next];

	if (enumeration->next++ == enumeration->count) {
		*decision = (struct decision){.last_option = last};
		enumeration->count++;
	}
	int64_t penalty = penalty_of(decision->option, role);

	*option = decision->option;
	enumeration->spent.penalty += penalty;
	if (spend(enumeration, penalty))
		return true;
	/* The later options cost no less. */
	decision->last_option = decision->option;
	return false;
}

/* Counts the numbers of the range from the one nearest to zero, as in 0, 1, -1, 2, -2. */
static int64_t nth_smallest(struct interval range, int64_t nth)
{
	int64_t centre = clamp(0, range);
	int64_t below = centre - range.min, above = range.max - centre;
	int64_t on_both_sides = lesser(below, above);

	if (nth <= 2 * on_both_sides)
		return nth % 2 == 1 ? centre + (nth + 1) / 2 : centre - nth / 2;
	return above > below ? centre + (nth - on_both_sides) : centre - (nth - on_both_sides);
}

static bool decide_number(struct enumeration *enumeration, struct interval range,
                          enum field_role role, int64_t *number)
{
	int64_t last = range.max - range.min;
	int64_t option;

	if (!decide(enumeration, last, role, &option))
		return false;
	/* Mistakes gather at the ends of a range, so the far end is the last of the free options.
	 */
	if (role == ROLE_VALUE && option >= FREE_OPTIONS - 1)
		option = option == FREE_OPTIONS - 1 ? last : option - 1;
	*number = nth_smallest(range, option);
	return true;
}

static bool decide_field(struct walk *walk, const struct field *field, int64_t *number)
{
	struct interval range;

	return find_range(walk, field, &range) &&
	       decide_number(walk->context, range, field->role, number);
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	if (!measure_grid(walk, grid) || !check_room(walk, grid) ||
	    !spend(walk->context, (int64_t)measured_cells(walk, grid)))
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
	if (possible == 0 || !decide(walk->context, possible - 1, ROLE_VALUE, &option))
		return false;
	while (!is_possible_type(type, *spare_cells) || option-- > 0)
		type++;
	if (type->used++ >= type->count.min)
		--*spare_cells;
	return decide_number(walk->context, type->symbols, ROLE_VALUE, cell);
}

static bool finish_grid(struct walk *walk, const struct statement *grid)
{
	struct grid_view view = latest_view(walk, grid);
	struct type_limits *limits = limits_of(walk, grid);
	int64_t spare_cells = 0; /* The free cells that the lower ends of the counts do not need. */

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
		if (!decide_cell(walk, grid, &spare_cells, &view.cells[i]))
			return false;
	}
	return spare_cells >= 0;
}

static bool decide_numbers(struct walk *walk, const struct statement *statement)
{
	for (size_t i = 0; i < statement->field_count; i++) {
		int64_t number;

		if (!decide_field(walk, &statement->fields[i], &number))
			return false;
		add_number(walk, &statement->fields[i], number);
	}
	return spend(walk->context, 1);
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

	enumeration->next = 0;
	enumeration->spent = (struct price){0};
	return walk_form(&enumeration->walk, &enumerator, enumeration) &&
	       !is_within_limit(enumeration->spent, enumeration->old_limit) &&
	       finish_text(&enumeration->walk);
}

static void start_pass(struct enumeration *enumeration)
{
	struct price *limit = &enumeration->limit;

	enumeration->is_over = enumeration->least_refused == MAX_VALUE;
	enumeration->old_limit = *limit;
	limit->cost = greater(limit->cost + limit->cost / 16 + 1, enumeration->least_refused);
	limit->penalty++;
	enumeration->least_refused = MAX_VALUE;
}

static void count_up(struct enumeration *enumeration)
{
	for (; enumeration->count > 0; enumeration->count--) {
		struct decision *last = &enumeration->decisions[enumeration->count - 1];

		if (last->option < last->last_option) {
			last->option++;
			return;
		}
	}
	start_pass(enumeration);
}

enum cursor_step enumerate(struct enumeration *enumeration)
{
	for (int64_t work = 0; work < WORK_PER_STEP; work += 1 + enumeration->spent.cost) {
		if (enumeration->is_over)
			return CURSOR_END;
		if (enumeration->limit.cost > MAX_COST)
			break;
		bool fits = try_decisions(enumeration);

		count_up(enumeration);
		if (fits)
			return CURSOR_INPUT;
	}
	return CURSOR_BUSY;
}

struct enumeration *new_enumeration(const struct form *form)
{
	struct enumeration *enumeration = new_object(sizeof *enumeration);

	start_walk(&enumeration->walk, form, &enumeration->input);
	enumeration->least_refused = MAX_VALUE;
	return enumeration;
}

const struct input *enumerated_input(const struct enumeration *enumeration)
{
	return &enumeration->input;
}

void free_enumeration(struct enumeration *enumeration)
{
	end_walk(&enumeration->walk);
	free_input(&enumeration->input);
	free(enumeration->decisions);
	free(enumeration);
}
