#include "stream/matrix_lines.h"

#include "lib/decimal.h"
#include "lib/scan.h"

static bool take_value(struct span *fields, bool fractional, double *value)
{
	struct span rest = *fields;
	uint64_t whole;

	if (take_text(fields, "-")) {
		*value = NO_VALUE;
		return true;
	}
	if (!fractional && take_number(&rest, &whole) && take_text(&rest, "."))
		return false;
	return take_decimal(fields, value);
}

static bool add_matrix_row(struct decoder *decoder, const char *tag, size_t cols,
                           struct matrix *matrix)
{
	const struct grid *grid = record_grid(decoder->record);
	size_t rows = matrix->rows + 1;
	size_t wanted_cols = matrix->rows ? matrix->cols : grid->cols;
	const char *limit = grid_limit(rows, cols);

	if (wanted_cols && cols != wanted_cols)
		return REFUSE(decoder, "%s row %zu has %zu cell%s, but the grid is %zu wide", tag,
		              rows, cols, plural(cols), wanted_cols);
	if (limit)
		return REFUSE(decoder, "%s", limit);

	/* If the grid has come already, one allocation is enough for all rows. */
	size_t count = rows * cols > grid->cells.length ? rows * cols : grid->cells.length;

	if (!matrix_reserve(matrix, count))
		return REFUSE(decoder, OUT_OF_MEMORY);
	matrix->rows = rows;
	matrix->cols = cols;
	return true;
}

bool read_values(struct decoder *decoder, const char *tag, struct span fields,
                 struct matrix *matrix)
{
	size_t cols = count_byte(fields, ' ') + 1;

	if (!add_matrix_row(decoder, tag, cols, matrix))
		return false;

	double *row = matrix->values + (matrix->rows - 1) * cols;
	size_t col = take_short_decimals(&fields, ' ', matrix->fractional, row);

	while (take_value(&fields, matrix->fractional, &row[col++]))
		if (!take_text(&fields, " "))
			return fields.length == 0;
	return false;
}

bool check_shape(struct decoder *decoder, size_t tag, size_t cols)
{
	const struct grid *grid = record_grid(decoder->record);
	size_t rows = decoder->own[tag].count;

	if (rows == grid->rows && cols == grid->cols)
		return true;
	return FAIL(&decoder->error, line_of(decoder, tag, 0), 0,
	            "the '%s' lines make %zu by %zu, but the grid is %zu by %zu",
	            decoder->record->kind->tags[tag].name, rows, cols, grid->rows, grid->cols);
}

static inline char *format_value(char *to, double value, bool fractional, const char *none)
{
	if (value < 0)
		return copy_text(to, none);
	return fractional ? format_fixed(to, value) : format_number(to, (uint64_t)(int64_t)value);
}

void put_value(struct writer *out, double value, bool fractional, const char *none)
{
	char *to = reserve_output(out, DECIMAL_ROOM);

	commit_output(out, format_value(to, value, fractional, none));
}

void put_values(struct writer *out, const struct matrix *matrix, size_t row, char separator,
                const char *none)
{
	enum { BATCH_SIZE = 256 };
	const double *value = matrix->values + row * matrix->cols;
	const double *row_end = value + matrix->cols;
	bool fractional = matrix->fractional;

	while (value < row_end) {
		const double *batch_end = value + smaller_of((size_t)(row_end - value), BATCH_SIZE);
		char *to = reserve_output(out, (size_t)BATCH_SIZE * (DECIMAL_ROOM + 1));

		for (; value < batch_end; value++) {
			to = format_value(to, *value, fractional, none);
			*to++ = separator;
		}

		/* No separator follows the last value. */
		commit_output(out, value == row_end ? to - 1 : to);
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
