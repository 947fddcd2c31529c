/* PBM and PGM images, plain or raw, as maps: light pixels are open, and dark ones are walls. */
#include <inttypes.h>

#include "input/parser.h"

enum {
	MAX_GREY = 65535,
	OPEN_DARKNESS = 196,   /* in thousandths: the usual free_thresh of a ROS map */
	MAX_SKIPPED = 1 << 24, /* characters of blanks, comments and digits for one number */
};

struct image {
	struct parser *parser;
	uint32_t ahead; /* the latest byte, unless at_end */
	bool at_end;
	bool bitmap, raw;
	uint64_t rows, cols, white;
	struct meaning *meanings; /* of each value, filled as they are met */
};

static bool is_space(uint32_t code)
{
	return code == ' ' || (code >= '\t' && code <= '\r') || code == '\x1a';
}

static bool is_newline(uint32_t code)
{
	return code == '\n' || code == '\r';
}

static void advance(struct image *image)
{
	struct text *text = &image->parser->text;
	struct reader *reader = &text->source.reader;

	if (image->ahead == '\n')
		text->number++;
	image->at_end = !reader_need(reader, 1);
	image->ahead = image->at_end ? 0 : (unsigned char)reader->window.data[reader->start++];
	if (image->at_end)
		text_ended_well(text);
}

static bool skip_blanks(struct image *image)
{
	bool in_comment = false;

	for (size_t skipped = 0; !image->at_end; advance(image), skipped++) {
		in_comment = image->ahead == '#' || (in_comment && !is_newline(image->ahead));
		if (!in_comment && !is_space(image->ahead))
			return true;
		if (skipped == MAX_SKIPPED)
			return FAIL_LINE(image->parser,
			                 "over the limit of 16 MiB of blanks and comments");
	}
	return false;
}

static bool read_value(struct image *image, size_t most_digits, uint64_t *value, const char *what)
{
	size_t digits = 0;

	*value = 0;
	if (!skip_blanks(image))
		return FAIL_LINE(image->parser, "the image ends where %s should be", what);
	for (; digits < most_digits && is_digit((int)image->ahead); digits++, advance(image))
		*value = *value > MAX_CELLS ? *value : *value * 10 + (image->ahead - '0');
	return (digits > 0 && digits < MAX_SKIPPED) ||
	       FAIL_LINE(image->parser, "expected %s, a number", what);
}

static bool read_header(struct image *image)
{
	struct parser *parser = image->parser;
	bool has_p = image->ahead == 'P';

	advance(image);
	uint32_t type = has_p ? image->ahead : 0;

	if (type == '3' || type == '6')
		return FAIL_LINE(parser, "a colour image; make it grey first, with ppmtopgm");
	if (type < '1' || type > '5')
		return FAIL_LINE(parser,
		                 "expected the end of the file, or another PBM or PGM image");
	image->bitmap = type == '1' || type == '4';
	image->raw = type >= '4';
	image->white = 1;
	advance(image);
	if (!read_value(image, MAX_SKIPPED, &image->cols, "the width") ||
	    !read_value(image, MAX_SKIPPED, &image->rows, "the height") ||
	    (!image->bitmap && !read_value(image, MAX_SKIPPED, &image->white, "the grey of white")))
		return false;
	if (image->rows == 0 || image->cols == 0)
		return FAIL_LINE(parser, "an image cannot have a size of 0");
	if (grid_limit(image->rows, image->cols))
		return FAIL_LINE(parser, "%s", grid_limit(image->rows, image->cols));
	if (image->white == 0 || image->white > MAX_GREY)
		return FAIL_LINE(parser, "the grey of white must be from 1 to 65535");
	memset(image->meanings, 0, ((size_t)image->white + 1) * sizeof *image->meanings);
	if (image->raw &&
	    image->ahead == '#') /* the end of this comment's line is the blank byte */
		for (size_t skipped = 0;
		     !image->at_end && !is_newline(image->ahead) && skipped < MAX_SKIPPED;
		     skipped++)
			advance(image);
	return !image->raw || (is_space(image->ahead) && !parser->text.source.reader.filter) ||
	       FAIL_LINE(parser, "expected one blank byte between the header and the pixels");
}

static struct meaning pixel_meaning(struct image *image, uint64_t value)
{
	if (!image->meanings[value].symbol) {
		uint64_t darkness = image->bitmap ? value : image->white - value;
		char digits[NUMBER_ROOM];

		image->meanings[value] = look_up_terrain(
			&image->parser->lexicon, span_between(digits, format_number(digits, value)),
			1000 * darkness < OPEN_DARKNESS * image->white);
	}
	return image->meanings[value];
}

static uint64_t raw_pixel(const struct image *image, const unsigned char *row, size_t col)
{
	if (image->bitmap)
		return (uint64_t)row[col / 8] >> (7 - col % 8) & 1;
	return image->white < 256 ? row[col] : (uint64_t)row[2 * col] << 8 | row[2 * col + 1];
}

static bool read_pixel_row(struct image *image, size_t row)
{
	struct parser *parser = image->parser;
	struct reader *reader = &parser->text.source.reader;
	size_t cols = (size_t)image->cols;
	size_t bytes = !image->raw     ? 0
	               : image->bitmap ? (cols + 7) / 8
	                               : cols << (image->white > 255);

	if (!reader_need(reader, bytes))
		return text_ended_well(&parser->text) &&
		       FAIL(&parser->text.error, 0, 0, "the image ends in row %zu of %" PRIu64,
		            row + 1, image->rows);
	parser->cells.length = 0;
	for (size_t col = 0; col < cols; col++) {
		uint64_t value;

		if (image->raw)
			value = raw_pixel(image, (const unsigned char *)unread(reader).data, col);
		else if (!read_value(image, image->bitmap ? 1 : MAX_SKIPPED, &value, "a pixel"))
			return false;
		if (value > image->white)
			return FAIL(
				&parser->text.error, image->raw ? 0 : parser->text.number, 0,
				"the pixel in row %zu, column %zu is over the maximum, %" PRIu64,
				row + 1, col + 1, image->white);
		if (!buffer_reserve(&parser->cells, 1))
			return FAIL_LINE(parser, OUT_OF_MEMORY);
		if (!add_cell(parser, pixel_meaning(image, value)))
			return false;
	}
	reader->start += bytes;
	return !grid_add_row(parsed_grid(parser), buffer_span(&parser->cells)) ||
	       FAIL(&parser->text.error, 0, 0, OUT_OF_MEMORY);
}

/* "P2 puzzle" is a title, so the magic number must be followed by a size or a comment. */
bool is_image(struct reader *reader)
{
	enum { MAGIC = 2, MAX_AHEAD = 64 };

	for (size_t at = 0; at < MAX_AHEAD && reader_need(reader, at + 1); at++) {
		unsigned char byte = (unsigned char)unread(reader).data[at];

		if (at < MAGIC ? (at ? byte < '1' || byte > '6' : byte != 'P') : !is_space(byte))
			return at >= MAGIC && (byte == '#' || (at > MAGIC && is_digit(byte)));
	}
	return false;
}

bool read_images(struct parser *parser)
{
	const struct syntax *syntax = parser->options->syntax;
	static struct meaning meanings[MAX_GREY + 1];
	struct image image = {.parser = parser, .meanings = meanings};

	parser->text.number = 1;
	if (!syntax || is_list(syntax))
		return FAIL_LINE(parser, "an image; -k with a kind of grid reads it as a map");
	for (advance(&image); !image.at_end; parser->record.case_number++) {
		if (!start_input(parser, syntax) || !read_header(&image))
			return false;
		for (size_t row = 0; row < image.rows; row++)
			if (!read_pixel_row(&image, row))
				return false;
		if (image.raw)
			advance(&image);
		if (skip_blanks(&image) && image.ahead != 'P')
			return FAIL(&parser->text.error, image.raw ? 0 : parser->text.number, 0,
			            "more pixels than the header promises");
		if (has_failed(parser) || !deliver_grid(parser, 0))
			return false;
	}
	return true;
}
