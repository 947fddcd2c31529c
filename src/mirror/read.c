/* A house in the contest's layout: N, then N rows. */
#include "input/rows.h"
#include "input/strict.h"
#include "mirror/mirror.h"

#define THIRD_DOOR "a third door; a house has exactly two"

static bool read_mirror(struct parser *parser)
{
	struct numbers size = read_numbers(parser->lines.current);

	if (size.count != 1)
		return FAIL_LINE(&parser->text,
		                 "expected the size of a house, one number" OTHER_HEADERS);
	if (!check_stated_size(parser, size.values[0], size.values[0]))
		return false;

	size_t side = (size_t)size.values[0];
	struct promise promise = {.rows = side, .cols = side, .line = parser->text.number};

	return read_promised_rows(parser, promise) && deliver_grid(parser, promise.line);
}

/* In a contest's file, the first row is on line 2, and each cell is one column. */
static bool refuse_door(struct parser *parser, struct position door, const char *message)
{
	return FAIL(&parser->text.error, door.row + 2, door.col + 1, "%s", message);
}

static bool check_route(struct parser *parser, struct position door)
{
	struct mirror *mirror = mirror_of(&parser->record);

	if (!search_mirror(mirror))
		return FAIL_FILE(&parser->text, OUT_OF_MEMORY);
	if (!mirror->route.exists)
		return refuse_door(parser, door,
		                   "no route leads from this door to the other; "
		                   "the contest promises one");
	/* The record is written without its answer. */
	mirror->solved = false;
	return true;
}

static bool read_strict_mirror(struct parser *parser)
{
	static const struct header_field size = {
		.name = "N",
		.min = CONTEST_MIN_SIDE,
		.max = CONTEST_MAX_SIDE,
	};
	uint64_t number;

	if (!read_fields(parser, &size, 1, &number, "the first line is N alone"))
		return false;

	size_t side = (size_t)number;

	if (!read_exact_rows(parser, side, side, MIRROR_SYMBOLS, MIRROR_SYMBOLS_RULE) ||
	    !check_file_end(parser))
		return false;

	struct position doors[3];
	size_t door_count = find_doors(parsed_grid(parser), doors);

	if (door_count == 3)
		return refuse_door(parser, doors[2], THIRD_DOOR);
	if (door_count == 2 && !check_route(parser, doors[0]))
		return false;
	return deliver_grid(parser, 1);
}

/* A third door is refused at once, while its place in the file is known. */
static bool count_doors(struct parser *parser, struct span cells)
{
	const char *end = cells.data + cells.length;

	for (const char *at = cells.data; (at = memchr(at, DOOR, (size_t)(end - at))); at++) {
		size_t col = (size_t)(at - cells.data);

		parser->marker_count++;
		if (parser->marker_count > 2)
			return FAIL_PLACE(&parser->text, cell_place(&parser->cell_reader, col),
			                  THIRD_DOOR);
	}
	return true;
}

static bool check_doors(struct parser *parser, size_t line)
{
	const struct grid *grid = parsed_grid(parser);
	struct position doors[3];
	size_t count = find_doors(grid, doors);
	bool can_add = count < 2 && !parser->options->strict;

	if (count == 2)
		return true;
	return FAIL(&parser->text.error, line, 0, "a house has two doors (#), but this has %zu%s",
	            grid_count(grid, DOOR), can_add ? "; -p adds one" : "");
}

const struct syntax mirror_syntax = {
	.kind = &mirror_kind,
	.alphabet.symbols = MIRROR_SYMBOLS,
	.alphabet.rule = MIRROR_SYMBOLS_RULE,
	.alphabet.noun = "cell",
	.alphabet.wall = MIRROR_WALL,
	.alphabet.marker = DOOR,
	.alphabet.words[0] = {.text = "open", .symbol = OPEN},
	.alphabet.words[1] = {.text = "wall", .symbol = MIRROR_WALL},
	.alphabet.words[2] = {.text = "door", .symbol = DOOR},
	.alphabet.words[3] = {.text = "site", .symbol = SITE},
	.read = read_mirror,
	.read_strictly = read_strict_mirror,
	.check_row = count_doors,
	.finish_grid = check_doors,
};
