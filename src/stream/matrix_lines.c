#include "stream/matrix_lines.h"

#include "lib/scan.h"

enum { DECIMALS = 8, DECIMAL_UNIT = 100000000, VALUE_ROOM = NUMBER_ROOM + DECIMALS + 2 };

bool take_value(struct span *fields, bool fractional, double *value)
{
	uint64_t number;

	if (!take_number(fields, &number) || number > INT64_MAX)
		return false;
	*value = (double)(int64_t)number;
	if (!fractional || !take_text(fields, "."))
		return true;
	size_t length = fields->length;

	if (!take_number(fields, &number) || length - fields->length > DECIMALS)
		return false;
	for (length -= fields->length; length < DECIMALS; length++)
		number *= 10;
	*value += (double)number / (double)DECIMAL_UNIT;
	return true;
}

/*
 * A fast path: reads the values that are up to eight digits before a space, a block at a time, and
 * returns the end of them. It undoes eight_digits.
 */
static double *take_short_values(struct span *fields, double *value)
{
	const char *start = fields->data, *end = start + fields->length;

	for (const char *block = start; end - block >= BLOCK; block = start) {
		uint64_t spaces = block_match(block, ' ');

		if (!spaces || ~(spaces | block_range(block, '0', '9')))
			break;
		for (; spaces; spaces &= spaces - 1) {
			size_t length = (size_t)(block + lowest_bit(spaces) - start);

			if (length - 1 >= 8)
				break;
			uint64_t digits = load_word(start) << 8 * (8 - length) & 0x0f * EACH_BYTE;

			digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
			digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000ffff0000ffff);
			*value++ = (uint32_t)(digits * 10000 + (digits >> 32));
			start += length + 1;
		}
		if (spaces)
			break;
	}
	*fields = span_between(start, end);
	return value;
}
bool read_values(struct decoder *decoder, const char *tag, struct span fields,
                 struct matrix *matrix)
{
	const struct grid *grid = record_grid(decoder->record);
	size_t row = matrix->rows, cols = count_byte(fields, ' ') + 1;
	size_t wanted = row ? matrix->cols : grid->cols, count = (row + 1) * cols;
	const char *limit = grid_limit(row + 1, cols);

	if (wanted && cols != wanted)
		return REFUSE(decoder, "%s row %zu has %zu cell%s, but the grid is %zu wide", tag,
		              row + 1, cols, plural(cols), wanted);
	if (limit ||
	    !matrix_reserve(matrix, count > grid->cells.length ? count : grid->cells.length))
		return REFUSE(decoder, "%s", limit ? limit : OUT_OF_MEMORY);
	matrix->rows++;
	matrix->cols = cols;
	for (double *value = take_short_values(&fields, matrix->values + row * cols);; value++) {
		if (take_text(&fields, "-"))
			*value = NO_VALUE;
		else if (!take_value(&fields, matrix->fractional, value))
			return false;
		if (!take_text(&fields, " "))
			return fields.length == 0;
	}
}

bool check_shape(struct decoder *decoder, size_t tag, size_t cols)
{
	const struct grid *grid = record_grid(decoder->record);
	size_t rows = decoder->own[tag].count;

	return (rows == grid->rows && cols == grid->cols) ||
	       FAIL(&decoder->error, line_of(decoder, tag, 0), 0,
	            "the '%s' lines make %zu by %zu, but the grid is %zu by %zu",
	            decoder->record->kind->tags[tag].name, rows, cols, grid->rows, grid->cols);
}

static inline char *format_value(char *to, double value, bool fractional, const char *none)
{
	int64_t whole = (int64_t)value;

	if (value < 0)
		return copy_text(to, none);
	if (!fractional)
		return format_number(to, (uint64_t)whole);
	uint64_t part = (uint64_t)((value - (double)whole) * 2 * (double)DECIMAL_UNIT + 1) / 2;

	to = copy_text(format_number(to, (uint64_t)whole + part / DECIMAL_UNIT), ".");
	store_word(to, eight_digits(part % DECIMAL_UNIT) + '0' * EACH_BYTE);
	return to + DECIMALS;
}

void put_value(struct writer *out, double value, bool fractional, const char *none)
{
	commit_output(out, format_value(reserve_output(out, VALUE_ROOM), value, fractional, none));
}

void put_values(struct writer *out, const struct matrix *matrix, size_t row, char separator,
                const char *none)
{
	enum { BATCH = 256 };
	const double *value = matrix->values + row * matrix->cols, *end = value + matrix->cols;
	bool fractional = matrix->fractional;

	while (value < end) {
		const double *last = end - value > BATCH ? value + BATCH : end;
		char *to = reserve_output(out, (size_t)BATCH * VALUE_ROOM);

		for (; value < last; value++) {
			to = format_value(to, *value, fractional, none);
			*to++ = separator;
		}
		commit_output(out, to - (value == end));
	}
}

void put_matrix(struct writer *out, const char *prefix, const struct matrix *matrix,
                const char *none)
{
	for (size_t row = 0; row < matrix->rows; row++) {
		put_text(out, prefix);
		put_values(out, matrix, row, ' ', none);
		put_char(out, '\n');
	}
}
