/* Maps in the format of the Moving AI pathfinding benchmarks. */
#include "input/rows.h"
#include "maps/maps.h"

#define OPEN_TERRAIN ".GS"
#define BLOCKED_TERRAIN "@OTW"

enum { WATER = 'W' };

#define WATER_NOTE " (the map has water there, W, which is read as a wall; -m W=open opens it)"

static bool starts_map(struct parser *parser)
{
	struct span line = trimmed(parser->lines.current);

	return take_text(&line, "type") && span_is(trimmed(line), "octile");
}

/* Reads a line such as "height 5", unless that side has been given already. */
static bool read_side(struct span line, const char *key, uint64_t *side)
{
	if (*side > 0 || !take_text(&line, key))
		return false;
	return parse_number(trimmed(line), side) && *side > 0;
}

static bool read_map_size(struct parser *parser, struct size *size)
{
	while (next_line(&parser->lines)) {
		struct span line = trimmed(parser->lines.current);

		if (size->rows > 0 && size->cols > 0 && span_is(line, "map"))
			return true;
		if (!read_side(line, "height", &size->rows) &&
		    !read_side(line, "width", &size->cols))
			break;

		const char *limit = grid_limit(size->rows, size->cols);

		if (limit)
			return FAIL_LINE(&parser->text, "%s", limit);
	}
	return FAIL_LINE(&parser->text,
	                 "a map's header is 'type octile', 'height N', 'width N', 'map'");
}

/* Replaces the puzzle's own symbols with those of a map. The user's mappings stay. */
static void use_terrain(struct lexicon *lexicon)
{
	const struct lexicon puzzle = *lexicon;

	for (size_t byte = 0; byte < ASCII; byte++)
		if (!lexicon->is_mapped[byte])
			lexicon->of_byte[byte] = (struct meaning){0};
	for (const char *cell = OPEN_TERRAIN BLOCKED_TERRAIN; *cell; cell++) {
		struct span value = span_between(cell, cell + 1);
		bool is_open = strchr(OPEN_TERRAIN, *cell) != NULL;

		lexicon->of_byte[(size_t)*cell] = look_up_terrain(&puzzle, value, is_open);
	}
	lexicon->rule = "a map cell is one of . G S @ O T W";
	lexicon->unchanged = false;
}

/* Remembers the water in the row that was just added, for the message of a trip that ends on it. */
static bool note_water(struct parser *parser, struct buffer *water)
{
	const struct grid *grid = parsed_grid(parser);
	size_t missing = grid->cells.length - water->length;

	if (parser->cell_reader.lexicon.is_mapped[WATER] ||
	    count_byte(parser->lines.current, WATER) == 0)
		return true;
	if (!buffer_reserve(water, missing))
		return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
	memset(water->data + water->length, 0, missing);
	water->length = grid->cells.length;

	struct cutter cutter =
		start_cutter(parser->lines.current, parser->cell_reader.lexicon.is_mapped,
	                     parser->cell_reader.style.cut);
	struct token cell;

	for (size_t i = water->length - grid->cols; next_cell(&cutter, &cell); i++)
		if (*cell.text.data == WATER)
			water->data[i] = 1;
	return true;
}

static bool read_terrain(struct parser *parser, struct promise promise, struct buffer *water)
{
	for (size_t row = 0; row < promise.rows; row++)
		if (!read_promised_row(parser, promise) || !note_water(parser, water))
			return false;
	parser->noted_walls = (struct noted_walls){.marks = buffer_span(water), .note = WATER_NOTE};
	return check_after_rows(parser, promise);
}

static bool read_map(struct parser *parser)
{
	size_t line = parser->text.number;
	struct size size = {0};

	use_terrain(&parser->cell_reader.lexicon);
	if (!read_map_size(parser, &size))
		return false;

	struct buffer water = {0};
	bool ok =
		read_terrain(parser, promise_of(size, line), &water) && deliver_grid(parser, line);

	buffer_free(&water);
	return ok;
}

const struct map_format moving_ai_format = {
	.advice = "a Moving AI map; -k mirror, virus or maze reads it",
	.starts_at_line = starts_map,
	.read = read_map,
};
