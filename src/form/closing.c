#include "form/closing.h"

#include "form/fit_line.h"
#include "form/symbols.h"

static bool may_have_second_round(const struct statement *repeat)
{
	const struct bounds *count = &repeat->fields->bounds;

	return !is_constant(count) || count->max.constant > 1;
}

size_t find_closing_lines(const struct form *form, const struct statement *repeat,
                          const struct statement *closing[static MAX_DEPTH])
{
	size_t count = 0;

	for (const struct statement *next = repeat->end + 1; next < form_end(form); next++) {
		if (next->keyword == END) {
			if (may_have_second_round(next->outer))
				closing[count++] = first_line_of(next->outer);
		} else if (next->keyword != RULE) {
			closing[count++] = first_line_of(next);
			break;
		}
	}
	return count;
}

/* The opening line is the first line of a round. This returns its lowest nth value, or else 0. */
static int64_t opening_value(struct walk *walk, const struct statement *opening, size_t nth)
{
	struct interval range;

	if (opening->keyword == GRID)
		return limits_of(walk, opening)->symbols.min;
	if (nth >= opening->field_count || !find_range(walk, &opening->fields[nth], &range))
		return 0;
	return range.min;
}

/* An open side gets the number that is nearest to this length. */
static bool measure_near(struct walk *walk, const struct statement *grid, int64_t length)
{
	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++) {
		struct interval range;

		if (!find_range(walk, &grid->fields[side], &range))
			return false;
		walk->numbers[grid->fields[side].index] = clamp(length, range);
	}
	return measure_grid(walk, grid);
}

/* These write a line that is as much like the opening line as it can be. */
static bool put_similar_numbers(struct writer *out, struct walk *walk,
                                const struct statement *opening, const struct statement *closing)
{
	for (size_t i = 0; i < closing->field_count; i++) {
		struct interval range;

		if (!find_range(walk, &closing->fields[i], &range))
			return false;
		int64_t number = closing->fields[i].choice_count
		                         ? range.min
		                         : clamp(opening_value(walk, opening, i), range);

		walk->numbers[closing->fields[i].index] = number;
		if (opening->keyword == NUMBERS && i < opening->field_count)
			walk->numbers[opening->fields[i].index] = number;
		if (i > 0)
			put_char(out, ' ');
		put_field(out, &closing->fields[i], number);
	}
	return true;
}

static bool put_similar_row(struct writer *out, struct walk *walk, const struct statement *opening,
                            const struct statement *closing)
{
	/* A long row would make this slow. The generator checks each input in any case. */
	enum { MAX_COLS = 200 };

	size_t length = opening->keyword == GRID ? measured_side(walk, opening, COL_FIELD)
	                                         : opening->field_count;

	if (!measure_near(walk, closing, (int64_t)length) ||
	    measured_side(walk, closing, COL_FIELD) > MAX_COLS)
		return false;
	for (size_t col = 0; col < measured_side(walk, closing, COL_FIELD); col++) {
		int64_t wanted = opening_value(walk, opening, col);

		if (col > 0 && closing->is_matrix)
			put_char(out, ' ');
		put_symbol(out, closing, clamp(wanted, limits_of(walk, closing)->symbols));
	}
	return true;
}

bool could_be_mistaken(struct walk *walk, const struct statement *repeat,
                       const struct statement *closing)
{
	const struct statement *opening = first_line_of(repeat);
	struct writer line = {0};
	struct interval count;
	bool has_line;

	if (!find_range(walk, repeat->fields, &count) || count.min == count.max)
		return false;
	if (opening->keyword == GRID && !measure_near(walk, opening, 1))
		return false;
	if (closing->keyword == GRID)
		has_line = put_similar_row(&line, walk, opening, closing);
	else
		has_line = put_similar_numbers(&line, walk, opening, closing);
	bool fits = has_line && could_start(walk, repeat, buffer_span(&line.bytes));

	buffer_free(&line.bytes);
	return fits;
}
