/*
 * Finding the errors of a form that only some numbers show: a number or a grid that is too large,
 * and a closing line that looks like another round.
 *
 * A range may depend on other names, as in R=1..1000 C=1..1000/R, so its ends alone tell little.
 * For each statement, we try a few numbers for each name that it depends on, in every combination.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "form/closing.h"
#include "grid/grid.h"
#include "lib/memory.h"

/*
 * A combination has one digit in base CHOICES for each name.
 * The square root finds the square grid of a form such as R=1..10000 C=1..10000/R.
 */
enum choice { HIGHEST, LOWEST, MIDDLE, SQUARE_ROOT, CHOICES };

/* A long form gets fewer combinations, so that the check is always quick. */
enum { MAX_COMBINATIONS = 4096, MAX_WORK = 1 << 20 };

struct checker {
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
static size_t flag_used_names(const struct checker *checker, const struct statement *statement)
{
	const struct form *form = checker->form;
	size_t combinations = 1;

	memset(checker->is_used, 0, form->field_count * sizeof *checker->is_used);
	flag_statement(statement, checker->is_used);
	if (statement->is_open) {
		const struct statement *closing[MAX_DEPTH];

		flag_statement(first_line_of(statement), checker->is_used);
		for (size_t i = find_closing_lines(form, statement, closing); i > 0; i--)
			flag_statement(closing[i - 1], checker->is_used);
	}
	flag_dependencies(form, checker->is_used);
	for (size_t i = 0; i < form->field_count; i++)
		if (checker->is_used[i] && combinations < MAX_COMBINATIONS &&
		    combinations * form->text.length < MAX_WORK)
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
static bool choose_numbers(struct checker *checker, size_t combination)
{
	for (size_t i = 0; i < checker->form->field_count; i++) {
		struct interval range;

		if (!checker->is_used[i])
			continue;
		if (!find_range(&checker->walk, &checker->form->fields[i], &range))
			return false;
		checker->walk.numbers[i] = number_for(combination % CHOICES, range);
		combination /= CHOICES;
	}
	return true;
}

static bool is_too_large(const struct checker *checker, const struct bounds *bounds)
{
	struct interval interval;

	return evaluate_bounds(bounds, checker->walk.numbers, &interval) == TOO_LARGE;
}

static bool check_arithmetic(const struct checker *checker, const struct statement *statement)
{
	bool too_large = false;

	for (size_t i = 0; i < statement->field_count; i++)
		too_large |= is_too_large(checker, &statement->fields[i].bounds);
	for (size_t i = 0; i < statement->type_count; i++) {
		too_large |= is_too_large(checker, &statement->types[i].symbols);
		too_large |= is_too_large(checker, &statement->types[i].count);
	}
	if (too_large)
		return FAIL(checker->error, statement->line, 0, "%s", arithmetic_error(TOO_LARGE));
	return true;
}

/* Keeps the numbers that give the largest grid, for the generator. */
static void note_size(struct checker *checker, int64_t rows, int64_t cols)
{
	/* Of two grids with about as many cells, the one that is nearer to a square scores more. */
	int64_t score = (2 * rows - 1) * (2 * cols - 1);

	if (score <= checker->best_score)
		return;
	checker->best_score = score;
	for (size_t i = 0; i < checker->form->field_count; i++)
		if (checker->is_used[i])
			checker->form->fields[i].in_largest = checker->walk.numbers[i];
}

static bool check_size(struct checker *checker, const struct statement *grid)
{
	struct interval rows, cols;

	if (!find_range(&checker->walk, &grid->fields[ROW_FIELD], &rows) ||
	    !find_range(&checker->walk, &grid->fields[COL_FIELD], &cols))
		return true;
	if (rows.min < 1 || cols.min < 1)
		return true;
	const char *limit = grid_limit((uint64_t)rows.min, (uint64_t)cols.min);

	if (limit)
		return FAIL(checker->error, grid->line, 0,
		            "the ranges allow a grid of %" PRId64 " by %" PRId64 ", which is %s",
		            rows.min, cols.min, limit);
	note_size(checker, rows.min, cols.min);
	return true;
}

static bool check_closing_lines(struct checker *checker, const struct statement *repeat)
{
	const struct statement *closing[MAX_DEPTH];
	size_t count = find_closing_lines(checker->form, repeat, closing);

	for (size_t i = 0; i < count; i++)
		if (could_be_mistaken(&checker->walk, repeat, closing[i]))
			return FAIL(checker->error, closing[i]->line, 0,
			            "this line could be read as another round "
			            "of the repeat on line %zu; "
			            "a closing line must not fit line %zu",
			            repeat->line, first_line_of(repeat)->line);
	return true;
}

static bool check_statement(struct checker *checker, const struct statement *statement)
{
	size_t combinations = flag_used_names(checker, statement);

	checker->best_score = 0;
	for (size_t combination = 0; combination < combinations; combination++) {
		if (!choose_numbers(checker, combination))
			continue;
		if (!check_arithmetic(checker, statement))
			return false;
		if (statement->keyword == GRID && !check_size(checker, statement))
			return false;
		if (statement->is_open && !check_closing_lines(checker, statement))
			return false;
	}
	return true;
}

bool check_form(struct form *form, struct error *error)
{
	struct checker checker = {.form = form, .error = error};
	struct input scratch = {0};
	bool ok = true;

	start_walk(&checker.walk, form, &scratch);
	checker.is_used = new_object(form->field_count * sizeof *checker.is_used);
	for (size_t i = 0; ok && i < form->statement_count; i++)
		ok = check_statement(&checker, &form->statements[i]);
	free(checker.is_used);
	end_walk(&checker.walk);
	free_input(&scratch);
	return ok;
}
