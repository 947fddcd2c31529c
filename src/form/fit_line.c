#include "form/fit_line.h"

#include <inttypes.h>

#include "form/rules.h"
#include "form/symbols.h"
#include "lib/number.h"
#include "lib/phrase.h"

/* Returns advice for a number such as +1 or 007, and an empty text for any other word. */
static const char *spelling_hint(struct span word)
{
	struct span digits = word;
	uint64_t magnitude;
	int64_t number;

	if (!take_text(&digits, "+"))
		take_text(&digits, "-");
	if (!parse_number(digits, &magnitude) || magnitude > MAX_VALUE ||
	    parse_integer(word, &number))
		return "";
	return "; write a number with no plus sign and no zeros in front";
}

static bool refuse_number(struct walk *walk, const struct field *field, struct interval range,
                          struct span word)
{
	const struct statement *statement = field->statement;
	struct phrase rule = {0};

	if (field->name.length)
		phrase_add(&rule, "%s", excerpt(field->name).text);
	else
		phrase_add(&rule, "%s %td", field->has_words ? "word" : "number",
		           field - statement->fields + 1);
	if (field->choice_count)
		phrase_add(&rule, " must be %s", excerpt(field->text).text);
	else if (range.min == range.max)
		phrase_add(&rule, " must be %" PRId64, range.min);
	else
		phrase_add(&rule, " must be from %" PRId64 " to %" PRId64, range.min, range.max);
	if (word.length == 0)
		return FAIL_AT(walk, statement, "%s, but it is missing", rule.text);
	return FAIL_AT(walk, statement, "%s, not '%s'%s", rule.text, excerpt(word).text,
	               spelling_hint(word));
}

static const char *noun_for(const struct statement *statement)
{
	for (size_t i = 0; i < statement->field_count; i++)
		if (statement->fields[i].has_words)
			return "word";
	return "number";
}

bool scan_numbers(struct walk *walk, const struct statement *statement, struct span line)
{
	size_t count = statement->field_count;

	for (size_t i = 0; i < count; i++) {
		const struct field *field = &statement->fields[i];
		struct span word = take_until(&line, ' ');
		struct interval range;
		int64_t number;

		if (!find_range(walk, field, &range))
			return false;
		if (!parse_value(field, word, &number) || !contains(range, number))
			return refuse_number(walk, field, range, word);
		add_number(walk, field, number);
	}
	if (line.length)
		return FAIL_AT(walk, statement, "the line must have just %zu %s%s", count,
		               noun_for(statement), plural(count));
	return true;
}

/* Removes the first cell of a row. Returns false if it is no symbol at all. */
static bool take_cell(const struct statement *grid, struct span *row, struct span *cell,
                      int64_t *symbol)
{
	if (grid->is_matrix) {
		*cell = take_until(row, ' ');
		return parse_symbol(grid, *cell, symbol);
	}
	*symbol = (unsigned char)row->data[0];
	bool is_ascii = *symbol <= '~';

	*cell = is_ascii ? span_before(*row, 1) : first_character(*row);
	*row = span_after(*row, cell->length);
	return is_ascii || parse_symbol(grid, *cell, symbol);
}

static bool is_diagonal_symbol(const struct statement *grid, struct span cell)
{
	return grid->diagonal && span_equals(cell, grid->types[grid->type_count].text);
}

static bool refuse_cell(struct walk *walk, const struct statement *grid, size_t col,
                        struct span cell)
{
	if (is_diagonal_symbol(grid, cell))
		return FAIL_AT(walk, grid->diagonal,
		               "cell %zu is '%s', which may stand only on the diagonal", col + 1,
		               excerpt(cell).text);
	return FAIL_AT(walk, grid, "cell %zu is '%s', which is not among the CELLs%s", col + 1,
	               excerpt(cell).text, spelling_hint(cell));
}

bool scan_row(struct walk *walk, const struct statement *grid, size_t row, struct span line)
{
	size_t cols = measured_side(walk, grid, COL_FIELD);
	int64_t *cells = add_values(walk->input, cols);
	struct type_limits *limits = limits_of(walk, grid);
	size_t count = 0;

	for (; line.length; count++) {
		struct span cell;
		int64_t symbol = 0;
		bool is_symbol = take_cell(grid, &line, &cell, &symbol);
		size_t type = is_symbol ? find_type(walk, grid, symbol) : grid->type_count;

		if (type == grid->type_count && !(count == row && is_diagonal_symbol(grid, cell)))
			return refuse_cell(walk, grid, count, cell);
		limits[type].used++;
		if (count < cols)
			cells[count] = symbol;
	}
	if (count != cols)
		return FAIL_AT(walk, grid, "the row has %zu cell%s, but it must have %zu", count,
		               plural(count), cols);
	return true;
}

bool measure_by_row(struct walk *walk, const struct statement *grid, struct span line)
{
	const struct field *cols = &grid->fields[COL_FIELD];
	struct interval range;
	size_t count = 0;

	if (!cols->is_open)
		return measure_grid(walk, grid);
	for (; line.length; count++) {
		struct span cell;
		int64_t symbol;

		take_cell(grid, &line, &cell, &symbol);
	}
	if (!find_range(walk, cols, &range))
		return false;
	if (!contains(range, (int64_t)count))
		return FAIL_AT(walk, grid,
		               "the row has %zu cell%s, but it must have from %" PRId64
		               " to %" PRId64,
		               count, plural(count), range.min, range.max);
	walk->numbers[cols->index] = (int64_t)count;
	return measure_grid(walk, grid);
}

/* A 'require' right below a line can tell that line from a closing line, such as 0 0. */
static bool keeps_requirements(struct walk *walk, const struct statement *statement)
{
	for (const struct statement *next = statement + 1; next->keyword == RULE; next++)
		if (next->rule == &require_rule && !require_rule.check(walk, next))
			return false;
	return true;
}

bool could_start(struct walk *walk, const struct statement *repeat, struct span line)
{
	const struct statement *first = first_line_of(repeat);
	size_t value_count = walk->input->value_count;
	bool fits;

	if (first->keyword == GRID)
		fits = measure_by_row(walk, first, line) && scan_row(walk, first, 0, line);
	else
		fits = scan_numbers(walk, first, line);
	walk->input->value_count = value_count;
	return fits && keeps_requirements(walk, first);
}
