#include "form/fit_line.h"

#include <inttypes.h>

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
		phrase_add(&rule, "number %td", field - statement->fields + 1);
	if (range.min == range.max)
		phrase_add(&rule, " must be %" PRId64, range.min);
	else
		phrase_add(&rule, " must be from %" PRId64 " to %" PRId64, range.min, range.max);
	if (word.length == 0)
		return FAIL_AT(walk, statement, "%s, but it is missing", rule.text);
	return FAIL_AT(walk, statement, "%s, not '%s'%s", rule.text, excerpt(word).text,
	               spelling_hint(word));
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
		if (!parse_integer(word, &number) || !contains(range, number))
			return refuse_number(walk, field, range, word);
		add_number(walk, field, number);
	}
	if (line.length)
		return FAIL_AT(walk, statement, "the line must have just %zu number%s", count,
		               plural(count));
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

bool scan_row(struct walk *walk, const struct statement *grid, struct span line)
{
	size_t cols = measured_side(walk, grid, COL_FIELD);
	int64_t *cells = add_values(walk->input, cols);
	struct type_limits *limits = limits_of(walk, grid);
	size_t count = 0;

	for (; line.length; count++) {
		struct span cell;
		int64_t symbol;
		bool is_symbol = take_cell(grid, &line, &cell, &symbol);
		size_t type = is_symbol ? find_type(walk, grid, symbol) : grid->type_count;

		if (type == grid->type_count)
			return FAIL_AT(walk, grid,
			               "cell %zu is '%s', which is not among the CELLs%s",
			               count + 1, excerpt(cell).text, spelling_hint(cell));
		limits[type].used++;
		if (count < cols)
			cells[count] = symbol;
	}
	if (count != cols)
		return FAIL_AT(walk, grid, "the row has %zu cell%s, but it must have %zu", count,
		               plural(count), cols);
	return true;
}

bool could_start(struct walk *walk, const struct statement *statement, struct span line)
{
	size_t value_count = walk->input->value_count;
	bool fits;

	statement = first_line_of(statement);
	if (statement->keyword == GRID)
		fits = measure_grid(walk, statement) && scan_row(walk, statement, line);
	else
		fits = scan_numbers(walk, statement, line);
	walk->input->value_count = value_count;
	return fits;
}
