#include "maps/raster.h"

#include <inttypes.h>

#include "input/quick_cells.h"

#define PROMISE "the header promises %" PRIu64 " rows of %" PRIu64
#define BLANK_BYTES " \t"

bool may_have_raster(const struct parser *parser)
{
	return !is_list(parser->options->syntax) && !parser->options->header;
}

bool start_raster(struct parser *parser, struct raster *raster, const struct raster_words *words)
{
	*raster = (struct raster){.words = words, .line = parser->text.number};
	if (!parser->syntax->alphabet.wide)
		return FAIL_LINE(&parser->text,
		                 "%s has costs, but a %s grid has none; "
		                 "-r skips the header, and -m maps the numbers",
		                 words->format, parser->syntax->kind->name);
	return true;
}

static bool is_side(double number)
{
	return number >= 1 && number <= (double)MAX_SIDE && is_whole(number);
}

bool read_raster_side(struct parser *parser, struct raster *raster, struct span value,
                      uint64_t *side)
{
	double number;

	if (*side > 0)
		return FAIL_LINE(&parser->text, "the header gives this size twice");
	if (!parse_real(value, &number) || !is_side(number))
		return FAIL_LINE(&parser->text, "%s and %s are whole numbers from 1 to 1,000,000",
		                 raster->words->cols, raster->words->rows);
	*side = (uint64_t)number;

	const char *limit = grid_limit(raster->size.rows, raster->size.cols);

	if (limit)
		return FAIL_LINE(&parser->text, "%s", limit);
	/* All of the cells may stand on one line. */
	parser->text.promised_cells = raster->size.rows * raster->size.cols;
	return true;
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

static bool translate_line(struct parser *parser, const struct raster *raster)
{
	struct span rest = parser->lines.current;

	parser->cell_reader.line = rest;
	parser->cell_reader.cells.length = 0;
	parser->cell_reader.style = (struct row_style){.cut.separator = BLANKS};
	if (!buffer_reserve(&parser->cell_reader.cells, rest.length))
		return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
	if (translate_separated(&parser->cell_reader, ' ', true))
		return true;
	for (struct span cell; take_cell(&rest, &cell);) {
		struct meaning meaning = look_up(&parser->cell_reader.lexicon, cell);

		if (!meaning.symbol && span_is(cell, raster->wall_word.text))
			meaning = wall_meaning(&parser->cell_reader.lexicon);
		if (!meaning.symbol)
			return refuse_cell(&parser->cell_reader, cell);
		note_rounding(&parser->cell_reader.style, cell, meaning);
		if (!add_cell(&parser->cell_reader, meaning))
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
	return FAIL_LINE(&parser->text, "too many cells; " PROMISE, size.rows, size.cols);
}

static bool read_lines(struct parser *parser, const struct raster *raster)
{
	struct size size = raster->size;
	struct grid *grid = parsed_grid(parser);
	size_t count = (size_t)(size.rows * size.cols);

	while (grid->cells.length < count) {
		if (!next_line(&parser->lines))
			return refuse_missing_cells(parser, size);
		if (!translate_line(parser, raster))
			return false;
		if (parser->cell_reader.style.has_rounded_cost)
			parser->grid_style.has_rounded_cost = true;
		if (parser->cell_reader.cells.length > count - grid->cells.length)
			return refuse_extra_cells(parser, size);
		if (!buffer_append(&grid->cells, buffer_span(&parser->cell_reader.cells)))
			return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
	}
	grid->rows = (size_t)size.rows;
	grid->cols = (size_t)size.cols;
	return true;
}

/* Another grid or a note may follow, but no cell. */
static bool check_after_cells(struct parser *parser, struct size size)
{
	if (!next_line(&parser->lines)) {
		/* The search for the next input meets any error again. */
		clear_error(&parser->text.error);
		return true;
	}

	struct span rest = parser->lines.current;
	struct span first;
	double number;

	take_cell(&rest, &first);
	if (parse_real(first, &number) || span_is(first, "*"))
		return refuse_extra_cells(parser, size);
	unread_line(&parser->lines);
	return true;
}

bool read_raster_cells(struct parser *parser, const struct raster *raster)
{
	const struct raster_words *words = raster->words;

	if (raster->size.rows == 0 || raster->size.cols == 0)
		return FAIL(&parser->text.error, raster->line, 0,
		            "this is %s, but its header has no %s", words->format,
		            raster->size.cols == 0 ? words->cols : words->rows);
	if (has_failed(&parser->text) || !read_lines(parser, raster))
		return false;
	return check_after_cells(parser, raster->size);
}
