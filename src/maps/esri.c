/* ESRI ASCII grids: a header of keys and values, then the cells, on lines of any length. */
#include <inttypes.h>

#include "input/parser.h"
#include "text/spellings.h"

#define PROMISE "the header promises %" PRIu64 " rows of %" PRIu64
#define BLANK_BYTES " \t"

static bool is_side(double number)
{
	return number >= 1 && number <= (double)MAX_SIDE && is_whole(number);
}

static bool read_side(struct parser *parser, struct span value, uint64_t *side)
{
	double number;

	if (*side > 0)
		return FAIL_LINE(parser, "the header gives this size twice");
	if (!parse_real(value, &number) || !is_side(number))
		return FAIL_LINE(parser, "ncols and nrows are whole numbers from 1 to 1,000,000");
	*side = (uint64_t)number;
	return true;
}

static bool read_no_data(struct parser *parser, struct span value)
{
	double number;

	if (parser->lexicon.has_no_data)
		return FAIL_LINE(parser, "the header gives NODATA_value twice");
	if (!parse_real(value, &number))
		return FAIL_LINE(parser, "NODATA_value is one number, not '%s'",
		                 excerpt(value).text);
	set_no_data(&parser->lexicon, number);
	return true;
}

static bool read_key(struct parser *parser, enum esri_key key, struct span value, struct size *size)
{
	if (key == ESRI_ROWS && !read_side(parser, value, &size->rows))
		return false;
	if (key == ESRI_COLS && !read_side(parser, value, &size->cols))
		return false;
	if (key == ESRI_NO_DATA && !read_no_data(parser, value))
		return false;

	const char *limit = grid_limit(size->rows, size->cols);

	if (limit)
		return FAIL_LINE(parser, "%s", limit);
	/* All of the cells may stand on one line. */
	parser->text.promised_cells = size->rows * size->cols;
	return true;
}

/* Reads from the current line to the last one that has a key. */
static bool read_header(struct parser *parser, struct size *size)
{
	size_t line = parser->text.number;

	do {
		struct span value;
		enum esri_key key = read_esri_key(parser->line, &value);

		if (key == ESRI_NO_KEY) {
			unread_line(parser);
			break;
		}
		if (!read_key(parser, key, value, size))
			return false;
	} while (next_line(parser));
	if (size->rows == 0 || size->cols == 0)
		return FAIL(&parser->text.error, line, 0, "the header of this ESRI grid has no %s",
		            size->cols == 0 ? "ncols" : "nrows");
	return !has_failed(parser);
}

/* Only blanks separate cells, so a comma stays in its cell. */
static bool take_cell(struct span *rest, struct span *cell)
{
	*rest = after_leading(*rest, BLANK_BYTES);
	*cell = (struct span){.data = rest->data};
	while (cell->length < rest->length && !strchr(BLANK_BYTES, cell->data[cell->length]))
		cell->length++;
	*rest = span_after(*rest, cell->length);
	return cell->length > 0;
}

static bool translate_line(struct parser *parser)
{
	struct span rest = parser->line;

	parser->cells.length = 0;
	parser->row_style = (struct row_style){.cut.separator = BLANKS};
	if (!buffer_reserve(&parser->cells, rest.length))
		return FAIL_LINE(parser, OUT_OF_MEMORY);
	if (translate_separated(parser, ' ', true))
		return true;
	for (struct span cell; take_cell(&rest, &cell);) {
		struct meaning meaning = look_up(&parser->lexicon, cell);

		if (!meaning.symbol)
			return refuse_cell(parser, cell);
		note_rounding(parser, cell, meaning);
		if (!add_cell(parser, meaning))
			return false;
	}
	return true;
}

static bool refuse_missing_cells(struct parser *parser, struct size size)
{
	size_t count = parsed_grid(parser)->cells.length;

	return FAIL(&parser->text.error, parser->text.number + 1, 0,
	            "the grid ends after %zu cell%s, but " PROMISE, count, plural(count), size.rows,
	            size.cols);
}

static bool refuse_extra_cells(struct parser *parser, struct size size)
{
	return FAIL_LINE(parser, "too many cells; " PROMISE, size.rows, size.cols);
}

static bool read_raster(struct parser *parser, struct size size)
{
	struct grid *grid = parsed_grid(parser);
	size_t count = (size_t)(size.rows * size.cols);

	while (grid->cells.length < count) {
		if (!next_line(parser))
			return refuse_missing_cells(parser, size);
		if (!translate_line(parser))
			return false;
		if (parser->row_style.has_rounded_cost)
			parser->grid_style.has_rounded_cost = true;
		if (parser->cells.length > count - grid->cells.length)
			return refuse_extra_cells(parser, size);
		if (!buffer_append(&grid->cells, buffer_span(&parser->cells)))
			return FAIL_LINE(parser, OUT_OF_MEMORY);
	}
	grid->rows = (size_t)size.rows;
	grid->cols = (size_t)size.cols;
	return true;
}

/* Another grid or a note may follow, but no cell. */
static bool check_after_raster(struct parser *parser, struct size size)
{
	if (!next_line(parser)) {
		/* The search for the next input meets any error again. */
		clear_error(&parser->text.error);
		return true;
	}

	struct span rest = parser->line;
	struct span first;
	double number;

	take_cell(&rest, &first);
	if (parse_real(first, &number))
		return refuse_extra_cells(parser, size);
	unread_line(parser);
	return true;
}

bool read_esri_grid(struct parser *parser)
{
	size_t line = parser->text.number;
	struct size size = {0};

	if (!parser->syntax->alphabet.wide)
		return FAIL_LINE(parser,
		                 "an ESRI ASCII grid has costs, but a %s grid has none; "
		                 "-r skips the header, and -m maps the numbers",
		                 parser->syntax->kind->name);
	if (!read_header(parser, &size) || !read_raster(parser, size))
		return false;
	return check_after_raster(parser, size) && deliver_grid(parser, line);
}
