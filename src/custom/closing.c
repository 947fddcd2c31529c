/* The line after a repeat with a range of counts must not look like the first line of a round. */
#include "custom/scan.h"
#include "custom/survey.h"
#include "custom/symbols.h"

size_t find_closing_lines(const struct form *form, const struct statement *repeat,
                          const struct statement *closing[static MAX_DEPTH])
{
	size_t count = 0;

	for (const struct statement *next = repeat->end + 1; next < form_end(form); next++) {
		if (next->keyword == END) {
			closing[count++] = first_line_of(next->outer);
		} else if (next->keyword != AT && next->keyword != BORDER) {
			closing[count++] = first_line_of(next);
			break;
		}
	}
	return count;
}

/* Returns a value that the opening line may have as its nth, or 0 if it has none. */
static int64_t opening_value(struct walk *walk, const struct statement *opening, size_t nth)
{
	struct interval range;

	if (opening->keyword == GRID)
		return measure_grid(walk, opening) ? limits_of(walk, opening)->symbols.min : 0;
	if (nth >= opening->field_count || !find_range(walk, &opening->fields[nth], &range))
		return 0;
	return range.min;
}

/* These write a line that is as much like the opening line as it can be. */
static bool put_similar_numbers(struct writer *out, struct walk *walk,
                                const struct statement *opening, const struct statement *closing)
{
	for (size_t i = 0; i < closing->field_count; i++) {
		struct interval range;

		if (!find_range(walk, &closing->fields[i], &range))
			return false;
		int64_t number = clamp(opening_value(walk, opening, i), range);

		walk->numbers[closing->fields[i].index] = number;
		if (opening->keyword == NUMBERS && i < opening->field_count)
			walk->numbers[opening->fields[i].index] = number;
		if (i > 0)
			put_char(out, ' ');
		put_integer(out, number);
	}
	return true;
}

static bool put_similar_row(struct writer *out, struct walk *walk, const struct statement *opening,
                            const struct statement *closing)
{
	/* A long row would slow the survey down. The generator checks each input in any case. */
	enum { MAX_COLS = 200 };

	if (!measure_grid(walk, closing) || measured_side(walk, closing, COL_FIELD) > MAX_COLS)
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

	if (!find_range(walk, repeat->fields, &count) || count.min == count.max)
		return false;
	bool has_line = closing->keyword == GRID
	                        ? put_similar_row(&line, walk, opening, closing)
	                        : put_similar_numbers(&line, walk, opening, closing);
	bool fits = has_line && could_start(walk, opening, buffer_span(&line.bytes));

	buffer_free(&line.bytes);
	return fits;
}
