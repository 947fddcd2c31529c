#include "stream/grid_lines.h"

#include <inttypes.h>

#include "lib/escape.h"
#include "lib/scan.h"

bool read_size(struct decoder *decoder, struct span fields)
{
	if (!take_pair(&fields, decoder->stated_size) || fields.length)
		return false;

	const char *limit = grid_limit(decoder->stated_size[0], decoder->stated_size[1]);

	if (limit)
		return REFUSE(decoder, "%s", limit);
	return true;
}

bool add_cells(struct decoder *decoder, const char *tag, struct span cells, struct grid *grid,
               size_t cols)
{
	if (cells.length == 0)
		return false;
	if (cols && cells.length != cols)
		return REFUSE(decoder, "%s %zu has %zu cell%s, but the grid is %zu wide", tag,
		              grid->rows + 1, cells.length, plural(cells.length), cols);

	const char *error = grid_add_row(grid, cells);

	if (error)
		return REFUSE(decoder, "%s", error);
	return true;
}

bool read_row(struct decoder *decoder, struct span cells, const char *symbols, const char *rule)
{
	struct grid *grid = record_grid(decoder->record);
	size_t cols = grid->rows ? grid->cols : (size_t)decoder->stated_size[1];
	size_t known = symbols_length(cells, symbols);

	if (known < cells.length) {
		struct span unknown = first_character(span_after(cells, known));
		size_t column = strlen("row ") + known + 1;

		return FAIL(&decoder->error, decoder->line, column, "unexpected '%s'; %s",
		            excerpt(unknown).text, rule);
	}
	return add_cells(decoder, "row", cells, grid, cols);
}

bool check_size(struct decoder *decoder, const struct grid *grid)
{
	const uint64_t *stated = decoder->stated_size;

	if (grid->rows == 0)
		return FAIL(&decoder->error, decoder->first_line, 0, "the record has no rows");
	if (decoder->own[TAG_SIZE].count && (stated[0] != grid->rows || stated[1] != grid->cols))
		return FAIL(&decoder->error, line_of(decoder, TAG_SIZE, 0), 0,
		            "the size is %" PRIu64 " by %" PRIu64 ", but the rows make %zu by %zu",
		            stated[0], stated[1], grid->rows, grid->cols);
	return true;
}

void put_size(struct writer *out, const struct grid *grid)
{
	put_text(out, "size ");
	put_number(out, grid->rows);
	put_char(out, ' ');
	put_number(out, grid->cols);
	put_char(out, '\n');
}

void put_rows(struct writer *out, const char *prefix, const struct grid *grid)
{
	struct span tag = span_of(prefix);

	for (size_t row = 0; row < grid->rows; row++) {
		put_span(out, tag);
		put_span(out, grid_row(grid, row));
		put_char(out, '\n');
	}
}

void put_fact(struct writer *out, const char *tag, uint64_t number)
{
	put_text(out, tag);
	put_char(out, ' ');
	put_number(out, number);
	put_char(out, '\n');
}

bool take_position(struct decoder *decoder, struct span *fields, struct position *at)
{
	uint64_t pair[2];

	if (!take_pair(fields, pair))
		return false;
	if (pair[0] == 0 || pair[1] == 0 || pair[0] > MAX_SIDE || pair[1] > MAX_SIDE)
		return REFUSE(decoder, "row %" PRIu64 ", column %" PRIu64 " is outside the grid",
		              pair[0], pair[1]);
	*at = (struct position){.row = (size_t)pair[0] - 1, .col = (size_t)pair[1] - 1};
	return true;
}

void put_position(struct writer *out, const char *before, struct position at)
{
	put_text(out, before);
	put_number(out, at.row + 1);
	put_char(out, ' ');
	put_number(out, at.col + 1);
}
