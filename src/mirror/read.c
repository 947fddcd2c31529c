/* A house in the contest's form: N, then N rows. */
#include "input/strict.h"
#include "mirror/mirror.h"

#define THIRD_DOOR "a third door; a house has exactly two"

static bool read_mirror(struct parser *parser)
{
	struct numbers size = read_numbers(parser->line);
	size_t header_line = parser->text.number, side = (size_t)size.values[0];

	if (size.count != 1)
		return FAIL_LINE(parser, "expected the size of a house, one number" OTHER_HEADERS);
	return check_stated_size(parser, size.values[0], size.values[0]) &&
	       read_promised_rows(parser, side, side, header_line) &&
	       deliver_grid(parser, header_line);
}

static bool read_strict_mirror(struct parser *parser)
{
	static const struct field size = {"N", CONTEST_MIN_SIDE, CONTEST_MAX_SIDE};
	struct mirror *mirror = mirror_of(&parser->record);
	struct position doors[3];
	uint64_t side;

	if (!read_fields(parser, &size, 1, &side, "the first line is N alone") ||
	    !read_exact_rows(parser, (size_t)side, (size_t)side, MIRROR_SYMBOLS,
	                     MIRROR_SYMBOLS_RULE) ||
	    !check_file_end(parser))
		return false;
	if (find_doors(&mirror->grid, doors) == 3)
		return FAIL(&parser->text.error, doors[2].row + 2, doors[2].col + 1, THIRD_DOOR);
	if (find_doors(&mirror->grid, doors) == 2) {
		if (!search_mirror(mirror))
			return FAIL(&parser->text.error, 0, 0, OUT_OF_MEMORY);
		if (!mirror->route.exists)
			return FAIL(
				&parser->text.error, doors[0].row + 2, doors[0].col + 1,
				"no route leads from this door to the other; the contest promises one");
		mirror->solved = false;
	}
	return deliver_grid(parser, 1);
}

static bool count_doors(struct parser *parser, struct span cells)
{
	const char *end = cells.data + cells.length;

	for (const char *at = cells.data; (at = memchr(at, DOOR, (size_t)(end - at))); at++)
		if (++parser->landmarks > 2)
			return FAIL_AT(parser, cell_place(parser, (size_t)(at - cells.data)),
			               THIRD_DOOR);
	return true;
}

static bool check_doors(struct parser *parser, size_t line)
{
	const struct grid *grid = parsed_grid(parser);
	struct position doors[3];
	size_t count = find_doors(grid, doors);

	return count == 2 ||
	       FAIL(&parser->text.error, line, 0, "a house has two doors (#), but this has %zu%s",
	            grid_count(grid, DOOR),
	            count < 2 && !parser->options->strict ? "; -p adds one" : "");
}

const struct syntax mirror_syntax = {
	.kind = &mirror_kind,
	.alphabet =
		{MIRROR_SYMBOLS, MIRROR_SYMBOLS_RULE, "cell", MIRROR_WALL, DOOR,
                 .words = {{"open", OPEN}, {"wall", MIRROR_WALL}, {"door", DOOR}, {"site", SITE}}},
	.read = read_mirror,
	.read_strictly = read_strict_mirror,
	.check_row = count_doors,
	.finish_grid = check_doors,
};
