/* Smaller inputs of a form: lower sizes and counts, then simpler cells and lower numbers. */
#include "custom/shrink.h"

#define NO_PLACE SIZE_MAX

/* A pass tries a cut at up to so many places. */
enum { MAX_QUICK_PLACES = 8, MAX_THOROUGH_PLACES = 200, MAX_THOROUGH_SQUARE_PLACES = 16 };

static bool sets_side(const struct field *field, const struct field *side)
{
	return field->index == side->index || mentions(&side->bounds.min, field->index);
}

static bool sets_both_sides(const struct form *form, const struct field *field)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++)
		if (next->keyword == GRID && sets_side(field, &next->fields[ROW_FIELD]) &&
		    sets_side(field, &next->fields[COL_FIELD]))
			return true;
	return false;
}

static bool attempt_cut(struct pass *pass, struct change change, size_t row, size_t col)
{
	change.first_row = row;
	change.first_col = col;
	return !is_over(pass) && attempt_change(pass, &pass->best->input, &change);
}

/* The places of a cut go from 0 to last. Returns how far apart those are that get a try. */
static size_t stride_for(const struct pass *pass, size_t step, size_t last, size_t max_places)
{
	enum { MAX_SHORT_CUT = 4 };
	bool is_thorough = pass->shrinker->thorough;
	size_t stride = is_thorough && step <= MAX_SHORT_CUT ? 1 : step;

	return larger_of(stride, last / (is_thorough ? max_places : MAX_QUICK_PLACES) + 1);
}

/* The places go down to 0, so that the end is cut off first. After 0 comes NO_PLACE. */
static size_t next_place(size_t place, size_t stride)
{
	if (place == 0)
		return NO_PLACE;
	return place > stride ? place - stride : 0;
}

static bool cut_anywhere(struct pass *pass, struct change change, size_t step)
{
	size_t last = (size_t)clamp(change.number, (struct interval){.max = MAX_CELLS});
	size_t stride = stride_for(pass, step, last, MAX_THOROUGH_PLACES);

	for (size_t place = last; place != NO_PLACE; place = next_place(place, stride))
		if (attempt_cut(pass, change, place, place))
			return true;
	return false;
}

/* A square grid loses rows and columns at once, and each cut has its own place. */
static bool cut_square(struct pass *pass, struct change change, size_t step)
{
	size_t last = (size_t)clamp(change.number, (struct interval){.max = MAX_SIDE});
	size_t stride = stride_for(pass, step, last, MAX_THOROUGH_SQUARE_PLACES);

	if (!pass->shrinker->thorough)
		return attempt_cut(pass, change, 0, last) || attempt_cut(pass, change, last, 0);
	for (size_t row = last; row != NO_PLACE; row = next_place(row, stride))
		for (size_t col = last; col != NO_PLACE; col = next_place(col, stride))
			if (attempt_cut(pass, change, row, col))
				return true;
	return false;
}

static bool attempt_number(struct pass *pass, const struct field *field, struct change change,
                           int64_t step)
{
	size_t cut = (size_t)lesser(step, MAX_CELLS);

	if (field->role == ROLE_VALUE)
		return attempt_cut(pass, change, MAX_CELLS, MAX_CELLS);
	if (cut_anywhere(pass, change, cut))
		return true;
	return sets_both_sides(&pass->best->form, field) && cut_square(pass, change, cut);
}

/* The number moves towards zero, by ever shorter steps. */
static void lower_number(struct pass *pass, const struct field *field)
{
	size_t value = current_node(pass)->first_value + (size_t)(field - field->statement->fields);
	struct interval range;

	if (!find_range(&pass->walk, field, &range))
		return;
	int64_t goal = clamp(0, range);

	for (int64_t step = MAX_VALUE; step > 0 && !is_over(pass);) {
		int64_t number = pass->best->input.values[value];

		step = lesser(step, number > goal ? number - goal : goal - number);
		struct change change = {.value = value,
		                        .number = number > goal ? number - step : number + step};

		if (step > 0 && !attempt_number(pass, field, change, step))
			step = step > 1 ? (step + 1) / 2 : 0;
	}
}

static bool is_size(const struct field *field)
{
	return field->role != ROLE_VALUE;
}

static bool is_value(const struct field *field)
{
	return field->role == ROLE_VALUE;
}

static void lower_numbers(struct pass *pass, bool (*is_wanted)(const struct field *))
{
	for (size_t i = 0; i < current_node(pass)->statement->field_count; i++) {
		const struct field *field = &current_node(pass)->statement->fields[i];
		size_t value = current_node(pass)->first_value + i;

		if (is_wanted(field))
			lower_number(pass, field);
		pass->walk.numbers[field->index] = pass->best->input.values[value];
	}
}

static bool has_node(const struct pass *pass)
{
	return pass->node < pass->best->input.node_count && !is_over(pass);
}

static void shrink_sizes(struct pass *pass)
{
	for (pass->node = 0; has_node(pass); pass->node++)
		lower_numbers(pass, is_size);
}

static void shrink_values(struct pass *pass)
{
	for (pass->node = 0; has_node(pass); pass->node++) {
		lower_numbers(pass, is_value);
		if (current_node(pass)->statement->keyword == GRID)
			simplify_cells(pass);
	}
}

void shrink_custom(struct shrinker *shrinker)
{
	struct pass pass = {.shrinker = shrinker, .best = custom_of(shrinker->best)};

	/* The best and the candidate trade their contents, but their forms are alike. */
	start_walk(&pass.walk, &pass.best->form, &pass.edited);
	shrink_sizes(&pass);
	shrink_values(&pass);
	end_walk(&pass.walk);
	free_input(&pass.edited);
	free_input(&pass.changed);
}
