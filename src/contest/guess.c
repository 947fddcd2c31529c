/* Telling the three contest forms apart, from their first lines. */
#include "contest/guess.h"

#include "blocks/blocks.h"
#include "input/parser.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

/* All that is kept of a line that was read ahead. */
struct glimpse {
	bool exists;
	size_t numbers;
	struct census census;
};

static struct glimpse glimpse_next(struct parser *parser)
{
	if (!next_line(parser))
		return (struct glimpse){0};
	return (struct glimpse){true, read_numbers(parser->line).count, take_census(parser)};
}

static bool looks_like_row(struct census census)
{
	return census.symbols > 0 && census.symbols >= census.digits;
}

/* A reason not to guess, or NULL after choosing a kind. Reads up to two lines ahead. */
static const char *weigh_numbers(struct parser *parser, struct numbers first,
                                 const struct syntax **kind)
{
	struct glimpse second = glimpse_next(parser);
	bool house_size = first.count == 1 && first.values[0] >= CONTEST_LEAST_SIDE &&
	                  first.values[0] <= CONTEST_MOST_SIDE;

	*kind = &blocks_syntax;
	if (!second.exists) {
		/* After a list, a number alone is one more list. */
		if (has_failed(parser) || parser->record.case_number > 1)
			return NULL;
		if (house_size)
			return "is this number a chain, or a house with no rows? -k blocks reads a chain";
		if (first.count == 2)
			return "is this a chain, or a virus header with no rows? -k blocks reads a chain";
	} else if (first.count == 2 && second.numbers > 1 &&
	           (second.numbers == 4 || looks_like_row(glimpse_next(parser).census))) {
		*kind = &virus_syntax; /* whose reader will say if its second line lacks a number */
	} else if (looks_like_row(second.census) || (house_size && second.census.digits == 0)) {
		*kind = &mirror_syntax;
		if (first.count > 1)
			return "a header is one number (mirror), or two and then four (virus); "
			       "-k with -r skips any other";
	}
	return NULL;
}

static const struct syntax *guess_kind(struct parser *parser)
{
	struct numbers first = read_numbers(parser->line);
	const struct syntax *kind = &blocks_syntax;
	const char *doubt = NULL;

	if (is_map_header(parser->line)) {
		doubt = "a Moving AI map; -k mirror or -k virus reads it";
	} else if (first.count == 0) {
		struct census census = take_census(parser);

		if (census.digits == 0 || looks_like_row(census))
			doubt = "no header; -k mirror or -k virus reads rows without one";
	} else if (first.count > 1 || first.values[0] > 0) {
		text_mark(&parser->text);
		doubt = weigh_numbers(parser, first, &kind);
		text_rewind(&parser->text);
		next_line(parser);
	}
	return !doubt || FAIL_LINE(parser, "%s", doubt) ? kind : NULL;
}

const struct guesser contest_guesser = {MIRROR_SYMBOLS VIRUS_SYMBOLS, guess_kind};
