/*
 * Finding the errors of a form that only some numbers show: a number or a grid that is too large,
 * and a closing line that looks like another round.
 */
#include <inttypes.h>

#include "form/closing.h"
#include "form/samples.h"
#include "grid/grid.h"

static bool is_too_large(const struct walk *walk, const struct bounds *bounds)
{
	struct interval interval;

	return evaluate_bounds(bounds, walk->numbers, &interval) == TOO_LARGE;
}

static bool check_arithmetic(const struct walk *walk, const struct statement *statement,
                             struct error *error)
{
	bool too_large = false;

	for (size_t i = 0; i < statement->field_count; i++)
		too_large |= is_too_large(walk, &statement->fields[i].bounds);
	for (size_t i = 0; i < statement->type_count; i++) {
		too_large |= is_too_large(walk, &statement->types[i].symbols);
		too_large |= is_too_large(walk, &statement->types[i].count);
	}
	if (too_large)
		return FAIL(error, statement->line, 0, "%s", arithmetic_error(TOO_LARGE));
	return true;
}

static bool check_size(struct walk *walk, const struct statement *grid, struct error *error)
{
	int64_t rows, cols;

	if (!find_row_and_col(walk, grid, &rows, &cols) || rows < 1 || cols < 1)
		return true;
	const char *limit = grid_limit((uint64_t)rows, (uint64_t)cols);

	if (limit)
		return FAIL(error, grid->line, 0,
		            "the ranges allow a grid of %" PRId64 " by %" PRId64 ", which is %s",
		            rows, cols, limit);
	return true;
}

static bool check_closing_lines(struct walk *walk, const struct statement *repeat,
                                struct error *error)
{
	const struct statement *closing[MAX_DEPTH];
	size_t count = find_closing_lines(walk->form, repeat, closing);

	for (size_t i = 0; i < count; i++)
		if (could_be_mistaken(walk, repeat, closing[i]))
			return FAIL(error, closing[i]->line, 0,
			            "this line could be read as another round "
			            "of the repeat on line %zu; "
			            "a closing line must not fit line %zu",
			            repeat->line, first_line_of(repeat)->line);
	return true;
}

static bool check_sample(struct walk *walk, const struct statement *statement, struct error *error)
{
	if (!check_arithmetic(walk, statement, error))
		return false;
	if (statement->keyword == GRID)
		return check_size(walk, statement, error);
	return !is_open_repeat(statement) || check_closing_lines(walk, statement, error);
}

bool check_form(const struct form *form, struct error *error)
{
	bool ok = true;

	for (const struct statement *next = form->statements; ok && next < form_end(form); next++) {
		struct sampler sampler;

		start_samples(&sampler, form, next);
		while (ok && next_sample(&sampler))
			ok = check_sample(&sampler.walk, next, error);
		end_samples(&sampler);
	}
	return ok;
}
