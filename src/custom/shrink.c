/* Smaller inputs of a form: lower sizes and counts, then simpler cells and lower numbers. */
#include "custom/custom.h"
#include "form/walk.h"
#include "formgen/refit.h"

/* A pass tries a cut at up to so many places. */
enum { MAX_QUICK_PLACES = 8, MAX_THOROUGH_PLACES = 200, MAX_THOROUGH_SQUARE_PLACES = 16 };

/* A quick pass stops clearing cells after so many tries that did not fail. */
enum { MAX_QUICK_MISSES = 48 };

/* One pass goes through the nodes of the best input, and a step changes only the current node. */
struct pass {
	struct shrinker *shrinker;
	struct custom *best;
	size_t node;
	struct walk walk;     /* It has the numbers of the nodes before the current one. */
	struct input edited;  /* A copy of the best input, with some cells changed. */
	struct input changed; /* What refit makes of a step. */
	uint64_t wasted;      /* The values in all the candidates that could not be tested. */
};

/* The judge keeps the time only when it gets a candidate, so the pass has a limit of its own. */
static bool is_over(const struct pass *pass)
{
	enum { MAX_WASTED = 100000000 };

	return pass->shrinker->gave_up || pass->wasted > MAX_WASTED;
}

static const struct node *current_node(const struct pass *pass)
{
	return &pass->best->input.nodes[pass->node];
}

static bool build_candidate(struct pass *pass, const struct input *input,
                            const struct change *change)
{
	struct span best = input_text(&pass->best->input);

	if (!refit(&pass->best->form, input, change, &pass->changed))
		return false;
	struct span text = input_text(&pass->changed);

	return text.length <= best.length && !span_equals(text, best) &&
	       set_custom(&pass->shrinker->candidate, &pass->best->form, text);
}

/* Tests the input after the change. If it still fails, it becomes the best. */
static bool attempt_change(struct pass *pass, const struct input *input,
                           const struct change *change)
{
	if (build_candidate(pass, input, change))
		return attempt(pass->shrinker);
	pass->wasted += input->value_count;
	return false;
}

static bool has_name(const struct expression *expression, const struct field *field)
{
	for (size_t i = 0; i < expression->term_count; i++)
		if (expression->terms[i].is_name && expression->terms[i].field == field->index)
			return true;
	return false;
}

static bool sets_both_sides(const struct form *form, const struct field *field)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++)
		if (next->keyword == GRID && has_name(&next->fields[ROW_FIELD].bounds.min, field) &&
		    has_name(&next->fields[COL_FIELD].bounds.min, field))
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
	size_t min_stride = last / (is_thorough ? max_places : MAX_QUICK_PLACES) + 1;

	return stride > min_stride ? stride : min_stride;
}

/* The places go down to 0, so that the end is cut off first. After 0, it returns SIZE_MAX. */
static size_t next_place(size_t place, size_t stride)
{
	if (place == 0)
		return SIZE_MAX;
	return place > stride ? place - stride : 0;
}

static bool cut_anywhere(struct pass *pass, struct change change, size_t step)
{
	size_t last = (size_t)clamp(change.number, (struct interval){.max = MAX_CELLS});
	size_t stride = stride_for(pass, step, last, MAX_THOROUGH_PLACES);

	for (size_t place = last; place <= last; place = next_place(place, stride))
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
	for (size_t row = last; row <= last; row = next_place(row, stride))
		for (size_t col = last; col <= last; col = next_place(col, stride))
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

static struct grid_view best_view(const struct pass *pass)
{
	return view_of(&pass->best->input, current_node(pass));
}

/* Returns the current grid in a new copy of the best input. */
static struct grid_view start_edit(struct pass *pass)
{
	copy_input(&pass->edited, &pass->best->input);
	return view_of(&pass->edited, current_node(pass));
}

/* No number changes, but the cells that the form fixes get their symbols back. */
static bool attempt_edit(struct pass *pass)
{
	static const struct change no_change = {.value = NO_CHANGE};

	return attempt_change(pass, &pass->edited, &no_change);
}

static size_t type_at(const struct pass *pass, const struct grid_view *view, size_t index)
{
	return find_type(&pass->walk, view->statement, view->cells[index]);
}

/* Returns how many cells of the type can become ground, within the counts of both. */
static int64_t count_spare_cells(const struct pass *pass, size_t type)
{
	struct grid_view view = best_view(pass);
	const struct type_limits *limits = limits_of(&pass->walk, view.statement);
	int64_t spare = -limits[type].count.min;
	int64_t room = limits[GROUND_TYPE].count.max;

	if (type == GROUND_TYPE)
		return MAX_CELLS;
	for (size_t i = 0; i < cell_count(&view); i++) {
		size_t found = type_at(pass, &view, i);

		if (found == type)
			spare++;
		else if (found == GROUND_TYPE)
			room--;
	}
	return lesser(spare, room);
}

/* Returns the first cell from this one on that has the type and is not ground, or the count. */
static size_t find_cell(const struct pass *pass, size_t type, size_t index)
{
	struct grid_view view = best_view(pass);
	int64_t ground = limits_of(&pass->walk, view.statement)[GROUND_TYPE].symbols.min;

	while (index < cell_count(&view) &&
	       (view.cells[index] == ground || type_at(pass, &view, index) != type))
		index++;
	return index;
}

/* Clears so many cells of the type, from the first on. It moves first past them. */
static bool clear_run(struct pass *pass, size_t type, size_t *first, size_t count)
{
	struct grid_view view = start_edit(pass);
	int64_t ground = limits_of(&pass->walk, view.statement)[GROUND_TYPE].symbols.min;

	for (; count > 0 && *first < cell_count(&view); count--) {
		view.cells[*first] = ground;
		*first = find_cell(pass, type, *first + 1);
	}
	return attempt_edit(pass);
}

static void clear_type(struct pass *pass, size_t type)
{
	struct grid_view view = best_view(pass);
	size_t cells = cell_count(&view);
	size_t count = 0;

	for (size_t i = find_cell(pass, type, 0); i < cells; i = find_cell(pass, type, i + 1))
		count++;
	for (; count > 0; count = next_length(count)) {
		size_t misses = 0;

		for (size_t first = find_cell(pass, type, 0); first < cells;) {
			int64_t spare = count_spare_cells(pass, type);

			if (spare == 0 || is_over(pass))
				return;
			if (!clear_run(pass, type, &first, (size_t)lesser((int64_t)count, spare)))
				misses++;
			if (misses > MAX_QUICK_MISSES && !pass->shrinker->thorough)
				return;
		}
	}
}

/* Returns how far the symbol of a cell is above the lowest of its range. */
static int64_t height_at(const struct pass *pass, const struct grid_view *view, size_t index)
{
	const struct type_limits *limits = limits_of(&pass->walk, view->statement);

	return view->cells[index] - limits[type_at(pass, view, index)].symbols.min;
}

/* Lowers all the cells of the run at once, by ever shorter steps. */
static void lower_run(struct pass *pass, struct range run)
{
	for (int64_t step = 2 * MAX_VALUE; step > 0 && !is_over(pass);) {
		struct grid_view view = best_view(pass);
		int64_t highest = 0;

		for (size_t i = run.first; i < run.first + run.count; i++)
			highest = greater(highest, height_at(pass, &view, i));
		step = lesser(step, highest);
		if (step == 0)
			return;
		view = start_edit(pass);
		for (size_t i = run.first; i < run.first + run.count; i++)
			view.cells[i] -= lesser(step, height_at(pass, &view, i));
		if (!attempt_edit(pass))
			step /= 2;
	}
}

static void simplify_cells(struct pass *pass)
{
	struct grid_view view = best_view(pass);
	size_t cells = cell_count(&view);

	if (!measure_grid(&pass->walk, view.statement))
		return;
	for (size_t type = 0; type < view.statement->type_count; type++)
		clear_type(pass, type);
	lower_run(pass, (struct range){.first = 0, .count = cells});
	for (size_t i = 0; i < cells && pass->shrinker->thorough && !is_over(pass); i++)
		lower_run(pass, (struct range){.first = i, .count = 1});
}

static void shrink_numbers(struct pass *pass, bool of_sizes)
{
	for (size_t i = 0; i < current_node(pass)->statement->field_count; i++) {
		const struct field *field = &current_node(pass)->statement->fields[i];
		size_t value = current_node(pass)->first_value + i;
		bool is_size = field->role != ROLE_VALUE;

		if (is_size == of_sizes)
			lower_number(pass, field);
		pass->walk.numbers[field->index] = pass->best->input.values[value];
	}
}

static void shrink_nodes(struct pass *pass, bool of_sizes)
{
	for (pass->node = 0; pass->node < pass->best->input.node_count && !is_over(pass);
	     pass->node++) {
		if (current_node(pass)->statement->keyword != GRID)
			shrink_numbers(pass, of_sizes);
		else if (!of_sizes)
			simplify_cells(pass);
	}
}

void shrink_custom(struct shrinker *shrinker)
{
	struct pass pass = {.shrinker = shrinker, .best = custom_of(shrinker->best)};

	/* The best and the candidate trade their contents, but their forms are alike. */
	start_walk(&pass.walk, &pass.best->form, &pass.edited);
	shrink_nodes(&pass, true);
	shrink_nodes(&pass, false);
	end_walk(&pass.walk);
	free_input(&pass.edited);
	free_input(&pass.changed);
}
