/* The new input is built by a walk through the form, which takes what it can from the old input. */
#include "formgen/refit.h"

#include <stdlib.h>

#include "form/sort.h"
#include "form/walker.h"
#include "formgen/counts.h"
#include "formgen/cut.h"
#include "formgen/narrow.h"
#include "gen/shrink.h"
#include "lib/memory.h"

struct refitting {
	struct walk walk;
	struct narrower narrower;
	const struct change *change;
	int64_t step; /* How much lower the changed number is. */
	const struct input *old;
	const struct node *next;                      /* The next node of the old input. */
	int64_t *old_numbers;                         /* The latest old number of each field. */
	const struct node *old_grids[MAX_STATEMENTS]; /* The latest old node of each grid. */
	/* For each old value in a distinct list: its rank among those that stay, from 1. Else 0. */
	int64_t *ranks;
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

/*
 * When rows are dropped, a number that names a later row must follow that row. When a permutation
 * loses rounds, its other numbers close the gaps.
 */
static int64_t follow_range(const struct refitting *refitting, const struct field *field,
                            struct interval range, size_t value)
{
	int64_t number = refitting->old->values[value];
	int64_t cut = range.min + (int64_t)refitting->change->first_row;
	int64_t old_max;

	if (field->role != ROLE_VALUE ||
	    evaluate(&field->bounds.max, refitting->old_numbers, &old_max) != COMPUTED)
		return number;
	if (refitting->ranks && refitting->ranks[value] > 0 && range.max < old_max)
		return range.min + refitting->ranks[value] - 1;
	if (number < cut || old_max - range.max != refitting->step)
		return number;
	return greater(number - refitting->step, cut);
}

static bool refit_number(struct refitting *refitting, const struct field *field, size_t value)
{
	int64_t *number = &refitting->walk.numbers[field->index];
	struct interval range;

	if (!find_range(&refitting->walk, field, &range))
		return false;
	if (value == refitting->change->value)
		*number = clamp(refitting->change->number, range);
	else
		*number = clamp(follow_range(refitting, field, range, value), range);
	refitting->old_numbers[field->index] = refitting->old->values[value];
	return move_to_allowed(&refitting->narrower, field, range, number);
}

/* For a line of numbers, or the count of a repeat. */
static bool refit_fields(struct walk *walk, const struct statement *statement)
{
	struct refitting *refitting = walk->context;
	size_t first_value = refitting->next->first_value;

	refitting->next++;
	for (size_t i = 0; i < statement->field_count; i++) {
		const struct field *field = &statement->fields[i];

		if (!refit_number(refitting, field, first_value + i))
			return false;
		add_number(walk, field, walk->numbers[field->index]);
	}
	return true;
}

static bool start_grid(struct walk *walk, const struct statement *grid)
{
	struct refitting *refitting = walk->context;
	struct grid_view old = view_of(refitting->old, refitting->next);

	refitting->old_grids[grid - walk->form->statements] = refitting->next;
	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++)
		if (!refit_number(refitting, &grid->fields[side],
		                  refitting->next->first_value + side))
			return false;
	refitting->next++;
	if (!measure_grid(walk, grid) || !check_room(walk, grid) ||
	    !may_become(old.rows, measured_side(walk, grid, ROW_FIELD)) ||
	    !may_become(old.cols, measured_side(walk, grid, COL_FIELD)))
		return false;
	add_free_grid(walk, grid);
	return true;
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
		.old_numbers = refitting->old_numbers,
		.is_gentle = refitting->change->is_gentle,
		.seed = refitting->change->first_row,
	};

	return cut_grid(walk, &cutting);
}

/* Returns the first node of the next round. */
static const struct node *skip_round(const struct node *node, const struct statement *repeat)
{
	while (node->statement != repeat->end)
		node++;
	return node + 1;
}

/* Ranks the numbers that one field has in the rounds that stay. Equal numbers share a rank. */
static void rank_field(struct refitting *refitting, const struct field *field, size_t old_count,
                       struct range dropped)
{
	const struct statement *statement = field->statement;
	size_t *places = new_object(old_count * sizeof *places);
	int64_t *numbers = new_object(old_count * sizeof *numbers);
	const struct node *node = refitting->next;
	size_t count = 0;

	for (size_t round = 0; round < old_count; round++, node++) {
		while (node->statement != statement)
			node++;
		places[count] = node->first_value + (size_t)(field - statement->fields);
		numbers[count] = refitting->old->values[places[count]];
		if (!is_within(dropped, round))
			count++;
	}
	struct ranked *sorted = sort_values(numbers, count);
	int64_t rank = 0;

	for (size_t i = 0; i < count; i++) {
		if (i == 0 || sorted[i].value > sorted[i - 1].value)
			rank++;
		refitting->ranks[places[sorted[i].index]] = rank;
	}
	free(sorted);
	free(numbers);
	free(places);
}

static void rank_rounds(struct refitting *refitting, const struct statement *repeat,
                        size_t old_count, struct range dropped)
{
	if (!refitting->ranks)
		refitting->ranks =
			new_object(refitting->old->value_count * sizeof *refitting->ranks);
	for (const struct statement *next = repeat + 1; next < repeat->end;
	     next = next_statement(next))
		for (size_t i = 0; i < next->field_count && next->keyword == NUMBERS; i++)
			if (is_relative(&next->fields[i]))
				rank_field(refitting, &next->fields[i], old_count, dropped);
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
	if (has_distinct_rounds(repeat) && count > 0 && count < old_count)
		rank_rounds(refitting, repeat, old_count, dropped);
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
	start_narrower(&refitting.narrower, &refitting.walk);
	bool ok = walk_form(&refitting.walk, &refitter, &refitting);

	if (ok)
		write_text(input);
	end_narrower(&refitting.narrower);
	end_walk(&refitting.walk);
	free(refitting.ranks);
	free(refitting.old_numbers);
	return ok;
}
