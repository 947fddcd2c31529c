/*
 * A range may depend on other names, as in R=1..1000 C=1..1000/R, so its ends alone tell little.
 * For each statement, the survey tries a few numbers for each name that the statement depends on,
 * in every combination.
 */
#include "custom/survey.h"

#include <inttypes.h>
#include <stdlib.h>

#include "grid/grid.h"
#include "lib/memory.h"

/* The combinations are counted in base CHOICES. Names past the last digit take their first choice.
 */
enum choice { HIGHEST, LOWEST, MIDDLE, SQUARE_ROOT, CHOICES };

/* The survey of one statement takes fewer combinations if each is much work. */
enum { MAX_COMBINATIONS = 4096, MAX_STEPS = 1 << 20 };

struct survey {
	struct form *form;
	struct walk walk;
	struct error *error;
	bool *is_used;      /* For each field: whether the statement depends on it. */
	int64_t best_score; /* The score of the largest grid so far. */
};

static void flag_bounds(const struct bounds *bounds, bool *flags)
{
	flag_names(&bounds->min, flags);
	flag_names(&bounds->max, flags);
}

static void flag_dependencies(const struct form *form, bool *flags)
{
	/* A field depends only on earlier ones. */
	for (size_t i = form->field_count; i > 0; i--)
		if (flags[i - 1])
			flag_bounds(&form->fields[i - 1].bounds, flags);
}

static void flag_statement(const struct statement *statement, bool *flags)
{
	for (size_t i = 0; i < statement->field_count; i++)
		flag_bounds(&statement->fields[i].bounds, flags);
	for (size_t i = 0; i < statement->type_count; i++) {
		flag_bounds(&statement->types[i].symbols, flags);
		flag_bounds(&statement->types[i].count, flags);
	}
}

/* Flags the names that the statement depends on, and returns how many combinations to try. */
static size_t prepare(const struct survey *survey, const struct statement *statement)
{
	const struct form *form = survey->form;
	size_t steps = form->text.length;
	size_t combinations = 1;

	memset(survey->is_used, 0, form->field_count * sizeof *survey->is_used);
	flag_statement(statement, survey->is_used);
	if (statement->is_open) {
		const struct statement *closing[MAX_DEPTH];

		flag_statement(first_line_of(statement), survey->is_used);
		for (size_t i = find_closing_lines(form, statement, closing); i > 0; i--)
			flag_statement(closing[i - 1], survey->is_used);
	}
	flag_dependencies(form, survey->is_used);
	for (size_t i = 0; i < form->field_count; i++)
		if (survey->is_used[i] && combinations < MAX_COMBINATIONS &&
		    combinations * steps < MAX_STEPS)
			combinations *= CHOICES;
	return combinations;
}

static int64_t square_root(int64_t number)
{
	int64_t root = 0;

	for (int64_t bit = INT64_C(1) << 29; bit > 0; bit /= 2)
		if ((root + bit) * (root + bit) <= number)
			root += bit;
	return root;
}

static int64_t number_for(enum choice choice, struct interval range)
{
	switch (choice) {
	case LOWEST: return range.min;
	case MIDDLE: return range.min + (range.max - range.min) / 2;
	case SQUARE_ROOT: return clamp(square_root(range.max), range);
	default: return range.max;
	}
}

/* Returns false if the combination leaves a range empty. */
static bool choose_numbers(struct survey *survey, size_t combination)
{
	for (size_t i = 0; i < survey->form->field_count; i++) {
		struct interval range;

		if (!survey->is_used[i])
			continue;
		if (!find_range(&survey->walk, &survey->form->fields[i], &range))
			return false;
		survey->walk.numbers[i] = number_for(combination % CHOICES, range);
		combination /= CHOICES;
	}
	return true;
}

static bool is_too_large(const struct survey *survey, const struct bounds *bounds)
{
	struct interval interval;

	return evaluate_bounds(bounds, survey->walk.numbers, &interval) == TOO_LARGE;
}

static bool check_arithmetic(const struct survey *survey, const struct statement *statement)
{
	bool too_large = false;

	for (size_t i = 0; i < statement->field_count; i++)
		too_large |= is_too_large(survey, &statement->fields[i].bounds);
	for (size_t i = 0; i < statement->type_count; i++) {
		too_large |= is_too_large(survey, &statement->types[i].symbols);
		too_large |= is_too_large(survey, &statement->types[i].count);
	}
	return !too_large ||
	       FAIL(survey->error, statement->line, 0, "%s", arithmetic_error(TOO_LARGE));
}

static void note_size(struct survey *survey, int64_t rows, int64_t cols)
{
	/* Of two grids with about as many cells, the one that is nearer to a square scores more. */
	int64_t score = (2 * rows - 1) * (2 * cols - 1);

	if (score <= survey->best_score)
		return;
	survey->best_score = score;
	for (size_t i = 0; i < survey->form->field_count; i++)
		if (survey->is_used[i])
			survey->form->fields[i].in_largest = survey->walk.numbers[i];
}

static bool check_size(struct survey *survey, const struct statement *grid)
{
	struct interval rows, cols;

	if (!find_range(&survey->walk, &grid->fields[ROW_FIELD], &rows) ||
	    !find_range(&survey->walk, &grid->fields[COL_FIELD], &cols) || rows.min < 1 ||
	    cols.min < 1)
		return true;
	const char *limit = grid_limit((uint64_t)rows.min, (uint64_t)cols.min);

	if (limit)
		return FAIL(survey->error, grid->line, 0,
		            "the ranges allow a grid of %" PRId64 " by %" PRId64 ", which is %s",
		            rows.min, cols.min, limit);
	note_size(survey, rows.min, cols.min);
	return true;
}

static bool check_closing_lines(struct survey *survey, const struct statement *repeat)
{
	const struct statement *closing[MAX_DEPTH];
	size_t count = find_closing_lines(survey->form, repeat, closing);

	for (size_t i = 0; i < count; i++)
		if (could_be_mistaken(&survey->walk, repeat, closing[i]))
			return FAIL(survey->error, closing[i]->line, 0,
			            "this line could be read as another round "
			            "of the repeat on line %zu; "
			            "a closing line must not fit line %zu",
			            repeat->line, first_line_of(repeat)->line);
	return true;
}

static bool survey_statement(struct survey *survey, const struct statement *statement)
{
	size_t combinations = prepare(survey, statement);

	survey->best_score = 0;
	for (size_t combination = 0; combination < combinations; combination++) {
		if (!choose_numbers(survey, combination))
			continue;
		if (!check_arithmetic(survey, statement))
			return false;
		if (statement->keyword == GRID && !check_size(survey, statement))
			return false;
		if (statement->is_open && !check_closing_lines(survey, statement))
			return false;
	}
	return true;
}

bool survey_form(struct form *form, struct error *error)
{
	struct survey survey = {.form = form, .error = error};
	struct input scratch = {0};
	bool ok = true;

	start_walk(&survey.walk, form, &scratch);
	survey.is_used = new_object(form->field_count * sizeof *survey.is_used);
	for (size_t i = 0; ok && i < form->statement_count; i++)
		ok = survey_statement(&survey, &form->statements[i]);
	free(survey.is_used);
	end_walk(&survey.walk);
	free_input(&scratch);
	return ok;
}
