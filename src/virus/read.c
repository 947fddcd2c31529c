/* A campus in the contest's form: its size, its rules, then its rows. */
#include <inttypes.h>

#include "input/strict.h"
#include "virus/virus.h"

static void warn_of_counts(struct parser *parser, size_t line, const uint64_t stated[static 2])
{
	size_t sources = grid_count(parsed_grid(parser), SOURCE);
	size_t buildings = grid_count(parsed_grid(parser), BUILDING);

	if (stated[0] != sources || stated[1] != buildings)
		say("%s:%zu: warning: X and B are %" PRIu64 " and %" PRIu64
		    ", but the rows, which count, have %zu source%s and %zu building%s",
		    record_name(&parser->record), line, stated[0], stated[1], sources,
		    plural(sources), buildings, plural(buildings));
}

static bool read_virus(struct parser *parser)
{
	struct numbers size = read_numbers(parser->line);
	size_t header_line = parser->text.number;

	if (size.count != 2)
		return FAIL_LINE(parser,
		                 "expected two numbers, the rows and the columns" OTHER_HEADERS);
	if (!check_stated_size(parser, size.values[0], size.values[1]))
		return false;
	bool ended = !next_line(parser);
	struct numbers rules = ended ? (struct numbers){0} : read_numbers(parser->line);
	size_t rules_line = parser->text.number + ended;

	if (rules.count != 4)
		return FAIL(
			&parser->text.error, rules_line, 0,
			"expected four numbers: deadline, delay, sources, buildings" OTHER_HEADERS);
	if (rules.values[0] > MAX_DEADLINE)
		return FAIL_AT(parser, rules.places[0], DEADLINE_LIMIT);
	if (rules.values[1] > MAX_DELAY)
		return FAIL_AT(parser, rules.places[1], DELAY_LIMIT);
	virus_of(&parser->record)->rules =
		(struct virus_rules){rules.values[0], rules.values[1], .states_delay = true};
	if (!read_promised_rows(parser, (size_t)size.values[0], (size_t)size.values[1],
	                        header_line))
		return false;
	warn_of_counts(parser, rules_line, rules.values + 2);
	return deliver_grid(parser, header_line);
}

static bool check_count(struct parser *parser, const char *name, uint64_t stated, char symbol)
{
	size_t count = grid_count(parsed_grid(parser), symbol);

	return stated == count ||
	       FAIL(&parser->text.error, 2, 0, "%s is %" PRIu64 ", but the rows have %zu of '%c'",
	            name, stated, count, symbol);
}

static bool read_strict_virus(struct parser *parser)
{
	enum { MAX_COUNT = CONTEST_MAX_LINES * CONTEST_MAX_LINES };
	static const struct field size_fields[] = {{"N", 1, CONTEST_MAX_LINES},
	                                           {"M", 1, CONTEST_MAX_LINES}};
	static const struct field rule_fields[] = {{"the deadline TG", 1, CONTEST_MAX_TIME},
	                                           {"the delay TB", 1, CONTEST_MAX_TIME},
	                                           {"X", 0, MAX_COUNT},
	                                           {"B", 0, MAX_COUNT}};
	static const char symbols[] = {SOURCE, BUILDING, OPEN, '\0'};
	uint64_t size[2], rules[4];

	if (!read_fields(parser, size_fields, 2, size, "the first line is 'N M'") ||
	    !need_line(parser, "'TG TB X B'") ||
	    !read_fields(parser, rule_fields, 4, rules, "the second line is 'TG TB X B'"))
		return false;
	if (rules[1] > rules[0])
		return FAIL_BYTE(parser, count_digits(rules[0]) + 1,
		                 "the delay TB must not be over the deadline TG in the contest");
	virus_of(&parser->record)->rules =
		(struct virus_rules){rules[0], rules[1], .states_delay = true};
	return read_exact_rows(parser, (size_t)size[0], (size_t)size[1], symbols,
	                       "a contest cell is one of * # .") &&
	       check_count(parser, "X", rules[2], SOURCE) &&
	       check_count(parser, "B", rules[3], BUILDING) && check_file_end(parser) &&
	       deliver_grid(parser, 1);
}

const struct syntax virus_syntax = {
	.kind = &virus_kind,
	.alphabet = {VIRUS_SYMBOLS, VIRUS_SYMBOLS_RULE, "cell", VIRUS_WALL, SOURCE,
                     .words = {{"open", OPEN},
                               {"wall", VIRUS_WALL},
                               {"source", SOURCE},
                               {"building", BUILDING}}},
	.read = read_virus,
	.read_strictly = read_strict_virus,
};
