/* ESRI ASCII grids. The header has keys and values, on one line or on several. */
#include "maps/maps.h"
#include "maps/raster.h"
#include "text/spellings.h"

#define FORMAT "an ESRI ASCII grid"

/* This is ESRI's rule for a header that names no such value. */
#define DEFAULT_NO_DATA "-9999"

enum key { NO_KEY, ROWS, COLS, NO_DATA, CELL_WIDTH, CELL_HEIGHT, OTHER_KEY };

static enum key key_of(struct span word)
{
	static const struct {
		const char *word;
		enum key key;
	} keys[] = {
		{.word = "nrows", .key = ROWS},           {.word = "ncols", .key = COLS},
		{.word = "nodata_value", .key = NO_DATA}, {.word = "dx", .key = CELL_WIDTH},
		{.word = "dy", .key = CELL_HEIGHT},       {.word = "xllcorner", .key = OTHER_KEY},
		{.word = "yllcorner", .key = OTHER_KEY},  {.word = "xllcenter", .key = OTHER_KEY},
		{.word = "yllcenter", .key = OTHER_KEY},  {.word = "cellsize", .key = OTHER_KEY},
		{.word = "byteorder", .key = OTHER_KEY},
	};

	for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
		if (equals_in_any_case(word, span_of(keys[i].word)))
			return keys[i].key;
	return NO_KEY;
}

static enum key first_key(struct span line)
{
	struct span word;

	take_field(&line, &word);
	return key_of(word);
}

/* Removes a key and its value, which goes on to the next key. */
static struct span take_value(struct span *rest)
{
	struct span word;

	take_field(rest, &word);

	const char *start = rest->data;

	while (first_key(*rest) == NO_KEY && take_field(rest, &word))
		continue;
	return trimmed(span_between(start, rest->data));
}

static bool is_key_on_next_line(struct parser *parser)
{
	struct bookmark bookmark = set_bookmark(&parser->lines);
	bool has_key = next_line(&parser->lines) && first_key(parser->lines.current) != NO_KEY;

	return_to_bookmark(&parser->lines, bookmark);
	return has_key;
}

static bool starts_esri_grid(struct parser *parser)
{
	const struct syntax *syntax = parser->options->syntax;
	struct span rest = parser->lines.current;
	enum key key = first_key(rest);
	struct span first_field;
	double number;

	if (key == NO_KEY || !may_have_raster(parser))
		return false;

	struct span value = take_value(&rest);

	/* If more text follows the number, the reader of the header will say so. */
	if (!take_field(&value, &first_field) || !parse_real(first_field, &number))
		return false;
	if (key == ROWS || key == COLS)
		return true;
	/* Where no such grid is expected, only its size is a sure sign of one. */
	if (!syntax || !syntax->alphabet.wide)
		return false;
	/* A line such as "cellsize 30" alone may be a title. */
	return key == NO_DATA || first_key(rest) != NO_KEY || is_key_on_next_line(parser);
}

struct header {
	struct raster raster;
	double cell_width, cell_height; /* These are 0 unless dx and dy give them. */
};

static bool read_no_data(struct parser *parser, struct span value)
{
	if (parser->cell_reader.lexicon.has_no_data)
		return FAIL_LINE(&parser->text, "the header gives NODATA_value twice");
	if (!set_no_data(&parser->cell_reader.lexicon, value))
		return FAIL_LINE(&parser->text, "NODATA_value is one number, not '%s'",
		                 excerpt(value).text);
	return true;
}

static double length_of(struct span value)
{
	double length;

	take_text(&value, "-");
	return parse_real(value, &length) ? length : 0;
}

static bool read_key(struct parser *parser, struct header *header, enum key key, struct span value)
{
	struct raster *raster = &header->raster;

	switch (key) {
	case ROWS: return read_raster_side(parser, raster, value, &raster->size.rows);
	case COLS: return read_raster_side(parser, raster, value, &raster->size.cols);
	case NO_DATA: return read_no_data(parser, value);
	case CELL_WIDTH: header->cell_width = length_of(value); return true;
	case CELL_HEIGHT: header->cell_height = length_of(value); return true;
	default: return true;
	}
}

/* Reads from the current line to the last one that has a key. */
static bool read_header(struct parser *parser, struct header *header)
{
	do {
		struct span rest = parser->lines.current;

		if (first_key(rest) == NO_KEY) {
			unread_line(&parser->lines);
			break;
		}
		for (enum key key; (key = first_key(rest)) != NO_KEY;)
			if (!read_key(parser, header, key, take_value(&rest)))
				return false;
	} while (next_line(&parser->lines));
	if (!parser->cell_reader.lexicon.has_no_data)
		set_no_data(&parser->cell_reader.lexicon, span_of(DEFAULT_NO_DATA));
	return true;
}

static void warn_of_oblong_cells(const struct parser *parser, const struct header *header)
{
	double width = header->cell_width;
	double height = header->cell_height;
	double shorter = width < height ? width : height;
	double longer = width < height ? height : width;

	if (shorter > 0 && 100 * (longer - shorter) > shorter)
		say("%s:%zu: warning: the cells are %g wide and %g high, but a step is one cell; "
		    "gdalwarp -tr %g %g -of AAIGrid FILE square.asc makes them square",
		    record_name(&parser->record), header->raster.line, width, height, shorter,
		    shorter);
}

/* The text of a projection, such as PROJCS["Albers",...], may have many lines. */
static void skip_projection(struct parser *parser)
{
	if (!next_line(&parser->lines)) {
		/* The search for the next input meets any error again. */
		clear_error(&parser->text.error);
		return;
	}

	struct span start = trimmed(parser->lines.current);
	struct span rest = after_leading(start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
	size_t opened = 0;
	size_t closed = 0;

	if (rest.length == start.length || !take_text(&rest, "[")) {
		unread_line(&parser->lines);
		return;
	}
	do {
		opened += count_byte(parser->lines.current, '[');
		closed += count_byte(parser->lines.current, ']');
	} while (closed < opened && next_line(&parser->lines));
}

static bool read_esri_grid(struct parser *parser)
{
	static const struct raster_words words = {
		.format = FORMAT, .rows = "nrows", .cols = "ncols"};
	struct header header = {0};

	if (!start_raster(parser, &header.raster, &words) || !read_header(parser, &header) ||
	    !read_raster_cells(parser, &header.raster) || !deliver_grid(parser, header.raster.line))
		return false;
	warn_of_oblong_cells(parser, &header);
	skip_projection(parser);
	return true;
}

const struct map_format esri_format = {
	.advice = FORMAT "; -k maze reads it",
	.starts_at_line = starts_esri_grid,
	.read = read_esri_grid,
};
