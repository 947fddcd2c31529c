/* GRASS ASCII grids. Each line of the header has a key, a colon and a value. */
#include "maps/maps.h"
#include "maps/raster.h"
#include "text/spellings.h"

#define FORMAT "a GRASS ASCII grid"

/* A whole header has six known keys or more. A title such as "North: the marsh" has one. */
enum { MIN_KEYS = 4, MAX_HEADER_LINES = 20 };

enum { WALL_CELL = '*' };

/* Returns false if the line has no key. */
static bool split_at_colon(struct span line, struct span *key, struct span *value)
{
	line = trimmed(line);
	if (line.length == 0 || !is_letter(first_character(line)) || count_byte(line, ':') == 0)
		return false;
	*key = trimmed(take_until(&line, ':'));
	*value = trimmed(line);
	return true;
}

static bool is_key(struct span key, const char *name)
{
	return equals_in_any_case(key, span_of(name));
}

static bool is_known_key(struct span key)
{
	static const char *const names[] = {
		"north", "south", "east", "west", "rows", "cols", "null", "type", "multiplier",
	};

	for (size_t i = 0; i < sizeof names / sizeof *names; i++)
		if (is_key(key, names[i]))
			return true;
	return false;
}

static bool starts_grass_grid(struct parser *parser)
{
	struct span key, value;
	size_t keys = 1;

	if (!may_have_raster(parser) || !split_at_colon(parser->lines.current, &key, &value) ||
	    !is_known_key(key))
		return false;

	struct bookmark bookmark = set_bookmark(&parser->lines);

	for (size_t lines = 1; lines < MAX_HEADER_LINES && keys < MIN_KEYS; lines++) {
		if (!next_line(&parser->lines) ||
		    !split_at_colon(parser->lines.current, &key, &value))
			break;
		if (is_known_key(key))
			keys++;
	}
	return_to_bookmark(&parser->lines, bookmark);
	return keys == MIN_KEYS;
}

/* The value may be a number or any word. */
static bool read_null(struct parser *parser, struct raster *raster, struct span value)
{
	if (parser->cell_reader.lexicon.has_no_data || *raster->wall_word.text)
		return FAIL_LINE(&parser->text, "the header gives null twice");
	if (set_no_data(&parser->cell_reader.lexicon, value))
		return true;
	if (value.length == 1)
		set_wall_byte(&parser->cell_reader.lexicon, *value.data);
	raster->wall_word = excerpt(value);
	return true;
}

static bool check_multiplier(struct parser *parser, struct span value)
{
	double number;

	if (parse_real(value, &number) && number == 1)
		return true;
	return FAIL_LINE(&parser->text,
	                 "the multiplier is '%s', and only 1 is read; multiply the cells by it, "
	                 "or remove this line to read them as they are",
	                 excerpt(value).text);
}

static bool read_key(struct parser *parser, struct raster *raster, struct span key,
                     struct span value)
{
	if (is_key(key, "rows"))
		return read_raster_side(parser, raster, value, &raster->size.rows);
	if (is_key(key, "cols"))
		return read_raster_side(parser, raster, value, &raster->size.cols);
	if (is_key(key, "null"))
		return read_null(parser, raster, value);
	return !is_key(key, "multiplier") || check_multiplier(parser, value);
}

/* Reads from the current line to the last one that has a key. */
static bool read_header(struct parser *parser, struct raster *raster)
{
	do {
		struct span key, value;

		if (!split_at_colon(parser->lines.current, &key, &value)) {
			unread_line(&parser->lines);
			break;
		}
		if (!read_key(parser, raster, key, value))
			return false;
	} while (next_line(&parser->lines));
	return true;
}

static bool read_grass_grid(struct parser *parser)
{
	static const struct raster_words words = {.format = FORMAT, .rows = "rows", .cols = "cols"};
	struct raster raster;

	if (!start_raster(parser, &raster, &words) || !read_header(parser, &raster))
		return false;
	set_wall_byte(&parser->cell_reader.lexicon, WALL_CELL);
	return read_raster_cells(parser, &raster) && deliver_grid(parser, raster.line);
}

const struct map_format grass_format = {
	.advice = FORMAT "; -k maze reads it",
	.starts_at_line = starts_grass_grid,
	.read = read_grass_grid,
};
