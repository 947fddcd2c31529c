/* PBM and PGM images, plain or raw, as maps: light pixels are open, and dark ones are walls. */
#include <inttypes.h>

#include "input/parser.h"
#include "maps/maps.h"

enum { MAX_GREY = 65535 };

/* This is in thousandths. It is the usual free_thresh of a ROS map. */
enum { OPEN_DARKNESS = 196 };

/* The most bytes of blanks and comments before a number, and of digits in it. */
enum { MAX_SKIPPED = 1 << 24 };

struct image {
	struct parser *parser;
	int byte; /* The byte that was read last. It is 0 at the end of the file. */
	bool at_end;
	bool is_bitmap, is_raw;
	uint64_t rows, cols, white;
	struct meaning *meanings; /* One for each value. It is filled in when the value is met. */
};

static bool is_space(int byte)
{
	return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\x1a';
}

static bool is_newline(int byte)
{
	return byte == '\n' || byte == '\r';
}

static void advance(struct image *image)
{
	struct text *text = &image->parser->text;
	struct reader *reader = &text->source.reader;

	if (image->byte == '\n')
		text->number++;
	image->at_end = !reader_need(reader, 1);
	if (image->at_end) {
		image->byte = 0;
		text_ended_well(text);
	} else {
		image->byte = (unsigned char)reader->window.data[reader->start++];
	}
}

/* Skips comments too. Returns false at the end of the file, or on an error. */
static bool skip_blanks(struct image *image)
{
	bool in_comment = false;

	for (size_t skipped = 0; !image->at_end; skipped++) {
		if (image->byte == '#')
			in_comment = true;
		else if (is_newline(image->byte))
			in_comment = false;
		if (!in_comment && !is_space(image->byte))
			return true;
		if (skipped == MAX_SKIPPED)
			return FAIL_LINE(&image->parser->text,
			                 "over the limit of 16 MiB of blanks and comments");
		advance(image);
	}
	return false;
}

static bool read_digits(struct image *image, size_t max_digits, uint64_t *value, const char *what)
{
	size_t digits = 0;

	*value = 0;
	if (!skip_blanks(image))
		return FAIL_LINE(&image->parser->text, "the image ends where %s should be", what);
	for (; digits < max_digits && is_digit(image->byte); digits++) {
		/* A value stops growing once it is over every limit. */
		if (*value <= MAX_CELLS)
			*value = *value * 10 + (uint64_t)(image->byte - '0');
		advance(image);
	}
	if (digits == 0 || digits == MAX_SKIPPED)
		return FAIL_LINE(&image->parser->text, "expected %s, a number", what);
	return true;
}

static bool read_value(struct image *image, uint64_t *value, const char *what)
{
	return read_digits(image, MAX_SKIPPED, value, what);
}

static bool read_type(struct image *image)
{
	struct parser *parser = image->parser;
	bool has_p = image->byte == 'P';

	advance(image);

	int type = has_p ? image->byte : 0;

	if (type == '3' || type == '6')
		return FAIL_LINE(&parser->text,
		                 "a colour image; make it grey first, with ppmtopgm");
	if (type < '1' || type > '5')
		return FAIL_LINE(&parser->text,
		                 "expected the end of the file, or another PBM or PGM image");
	image->is_bitmap = type == '1' || type == '4';
	image->is_raw = type >= '4';
	advance(image);
	return true;
}

static void skip_comment(struct image *image)
{
	for (size_t i = 0; i < MAX_SKIPPED && !image->at_end && !is_newline(image->byte); i++)
		advance(image);
}

/* One blank byte ends a raw image's header. After a comment, it is the end of that line. */
static bool check_raw_start(struct image *image)
{
	bool is_converted = image->parser->text.source.reader.filter != NULL;

	if (image->byte == '#')
		skip_comment(image);
	if (!is_space(image->byte) || is_converted)
		return FAIL_LINE(&image->parser->text,
		                 "expected one blank byte between the header and the pixels");
	return true;
}

static bool read_header(struct image *image)
{
	struct parser *parser = image->parser;

	image->white = 1;
	if (!read_type(image) || !read_value(image, &image->cols, "the width") ||
	    !read_value(image, &image->rows, "the height"))
		return false;
	if (!image->is_bitmap && !read_value(image, &image->white, "the grey of white"))
		return false;

	const char *limit = grid_limit(image->rows, image->cols);

	if (image->rows == 0 || image->cols == 0)
		return FAIL_LINE(&parser->text, "an image cannot have a size of 0");
	if (limit)
		return FAIL_LINE(&parser->text, "%s", limit);
	if (image->white == 0 || image->white > MAX_GREY)
		return FAIL_LINE(&parser->text, "the grey of white must be from 1 to 65535");
	memset(image->meanings, 0, ((size_t)image->white + 1) * sizeof *image->meanings);
	return !image->is_raw || check_raw_start(image);
}

static struct meaning pixel_meaning(struct image *image, uint64_t value)
{
	struct meaning *meaning = &image->meanings[value];

	if (!meaning->symbol) {
		uint64_t darkness = image->is_bitmap ? value : image->white - value;
		bool is_open = 1000 * darkness < OPEN_DARKNESS * image->white;
		char digits[NUMBER_ROOM];
		struct span text = span_between(digits, format_number(digits, value));

		*meaning = look_up_terrain(&image->parser->cell_reader.lexicon, text, is_open);
	}
	return *meaning;
}

static size_t raw_row_length(const struct image *image)
{
	size_t cols = (size_t)image->cols;

	if (image->is_bitmap)
		return (cols + 7) / 8;
	return image->white < 256 ? cols : 2 * cols;
}

/* The high bit and the high byte come first. */
static uint64_t raw_pixel(const struct image *image, struct span row, size_t col)
{
	const unsigned char *bytes = (const unsigned char *)row.data;

	if (image->is_bitmap)
		return ((uint64_t)bytes[col / 8] >> (7 - col % 8)) & 1;
	if (image->white < 256)
		return bytes[col];
	return 256 * (uint64_t)bytes[2 * col] + bytes[2 * col + 1];
}

/* The pixels of a raw image are on no line. */
static size_t pixel_line(const struct image *image)
{
	return image->is_raw ? 0 : image->parser->text.number;
}

static bool read_pixel_row(struct image *image, size_t row)
{
	struct parser *parser = image->parser;
	struct reader *reader = &parser->text.source.reader;
	size_t raw_length = image->is_raw ? raw_row_length(image) : 0;
	size_t max_digits = image->is_bitmap ? 1 : MAX_SKIPPED;

	if (!reader_need(reader, raw_length)) {
		text_ended_well(&parser->text);
		return FAIL_FILE(&parser->text, "the image ends in row %zu of %" PRIu64, row + 1,
		                 image->rows);
	}
	parser->cell_reader.cells.length = 0;
	for (size_t col = 0; col < image->cols; col++) {
		uint64_t value;

		if (image->is_raw)
			value = raw_pixel(image, unread(reader), col);
		else if (!read_digits(image, max_digits, &value, "a pixel"))
			return false;
		if (value > image->white)
			return FAIL(&parser->text.error, pixel_line(image), 0,
			            "the pixel in row %zu, column %zu "
			            "is over the maximum, %" PRIu64,
			            row + 1, col + 1, image->white);
		if (!buffer_reserve(&parser->cell_reader.cells, 1))
			return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
		if (!add_cell(&parser->cell_reader, pixel_meaning(image, value)))
			return false;
	}
	reader->start += raw_length;
	if (grid_add_row(parsed_grid(parser), buffer_span(&parser->cell_reader.cells)))
		return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	return true;
}

/* Returns a byte that is still unread, or 0 if the file ends before it. */
static int peek_byte(struct reader *reader, size_t offset)
{
	return reader_need(reader, offset + 1) ? (unsigned char)unread(reader).data[offset] : 0;
}

/* "P2 puzzle" is a title, so the magic number must be followed by a size or a comment. */
static bool is_image(struct reader *reader)
{
	enum { MAGIC_LENGTH = 2, MAX_OFFSET = 63 };
	size_t offset = MAGIC_LENGTH;

	if (peek_byte(reader, 0) != 'P' || peek_byte(reader, 1) < '1' || peek_byte(reader, 1) > '6')
		return false;
	while (offset < MAX_OFFSET && is_space(peek_byte(reader, offset)))
		offset++;

	int byte = peek_byte(reader, offset);

	return byte == '#' || (offset > MAGIC_LENGTH && is_digit(byte));
}

static bool read_image(struct image *image)
{
	struct parser *parser = image->parser;

	if (!start_input(parser, parser->options->syntax) || !read_header(image))
		return false;
	for (size_t row = 0; row < image->rows; row++)
		if (!read_pixel_row(image, row))
			return false;
	if (image->is_raw)
		advance(image);
	if (skip_blanks(image) && image->byte != 'P')
		return FAIL(&parser->text.error, pixel_line(image), 0,
		            "more pixels than the header promises");
	return !has_failed(&parser->text) && deliver_grid(parser, 0);
}

static bool read_images(struct parser *parser)
{
	static struct meaning meanings[MAX_GREY + 1];
	struct image image = {.parser = parser, .meanings = meanings};

	parser->text.number = 1;
	for (advance(&image); !image.at_end; parser->record.case_number++)
		if (!read_image(&image))
			return false;
	return true;
}

const struct map_format netpbm_format = {
	.advice = "an image; -k with a kind of grid reads it as a map",
	.starts_file = is_image,
	.read = read_images,
};
