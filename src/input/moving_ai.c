/* Maps in the form of the Moving AI pathfinding benchmarks. */
#include "input/parser.h"

#define OPEN_TERRAIN ".GS"
#define BLOCKED_TERRAIN "@OTW"

static bool read_map_size(struct parser *parser, uint64_t *rows, uint64_t *cols)
{
	while (next_line(parser)) {
		struct span line = trimmed(parser->line);

		if (*rows && *cols && span_is(line, "map"))
			return true;
		uint64_t *side = take_text(&line, "height")  ? rows
		                 : take_text(&line, "width") ? cols
		                                             : NULL;

		if (!side || *side || !parse_number(trimmed(line), side) || *side == 0)
			break;
		if (grid_limit(*rows, *cols))
			return FAIL_LINE(parser, "%s", grid_limit(*rows, *cols));
	}
	return FAIL_LINE(parser, "a map's header is 'type octile', 'height N', 'width N', 'map'");
}

static void use_terrain(struct lexicon *lexicon)
{
	const struct lexicon puzzle = *lexicon;

	for (size_t byte = 0; byte < ASCII; byte++)
		if (!lexicon->mapped[byte])
			lexicon->of_byte[byte] = (struct meaning){0};
	for (const char *cell = OPEN_TERRAIN BLOCKED_TERRAIN; *cell; cell++)
		lexicon->of_byte[(size_t)*cell] = look_up_terrain(
			&puzzle, (struct span){cell, 1}, strchr(OPEN_TERRAIN, *cell) != NULL);
	lexicon->rule = "a map cell is one of . G S @ O T W";
	lexicon->unchanged = false;
}

bool read_map(struct parser *parser)
{
	size_t header_line = parser->text.number;
	uint64_t rows = 0, cols = 0;

	use_terrain(&parser->lexicon);
	return read_map_size(parser, &rows, &cols) &&
	       read_promised_rows(parser, (size_t)rows, (size_t)cols, header_line) &&
	       deliver_grid(parser, header_line);
}
