/* A campus in the contest's layout: its size, its rules, then its rows. */
#include <inttypes.h>

#include "input/rows.h"
#include "input/strict.h"
#include "virus/virus.h"

/* These are the numbers of the first line, and those of the second. */
enum { ROWS, COLS, SIZE_FIELDS };
enum { DEADLINE, DELAY, SOURCES, BUILDINGS, RULE_FIELDS };

static void set_rules(struct parser *parser, const uint64_t rules[static RULE_FIELDS])
{
	virus_of(&parser->record)->rules = (struct virus_rules){
		.deadline = rules[DEADLINE],
		.delay = rules[DELAY],
		.states_delay = true,
	};
}

static bool read_rules(struct parser *parser, struct numbers *rules)
{
	bool has_line = next_line(&parser->lines);
	size_t line = has_line ? parser->text.number : parser->text.number + 1;

	if (has_line)
		*rules = read_numbers(parser->lines.current);
	if (!has_line || rules->count != RULE_FIELDS)
		return FAIL(&parser->text.error, line, 0,
		            "expected four numbers: "
		            "deadline, delay, sources, buildings" OTHER_HEADERS);
	if (rules->values[DEADLINE] > MAX_DEADLINE)
		return FAIL_PLACE(&parser->text, rules->places[DEADLINE], DEADLINE_LIMIT);
	if (rules->values[DELAY] > MAX_DELAY)
		return FAIL_PLACE(&parser->text, rules->places[DELAY], DELAY_LIMIT);
	set_rules(parser, rules->values);
	return true;
}

static void warn_of_counts(const struct parser *parser, size_t line,
                           const uint64_t rules[static RULE_FIELDS])
{
	size_t sources = grid_count(parsed_grid(parser), SOURCE);
	size_t buildings = grid_count(parsed_grid(parser), BUILDING);

	if (rules[SOURCES] != sources || rules[BUILDINGS] != buildings)
		say("%s:%zu: warning: X and B are %" PRIu64 " and %" PRIu64
		    ", but the rows, which count, have %zu source%s and %zu building%s",
		    record_name(&parser->record), line, rules[SOURCES], rules[BUILDINGS], sources,
		    plural(sources), buildings, plural(buildings));
}

static bool read_virus(struct parser *parser)
{
	struct numbers size = read_numbers(parser->lines.current);
	struct numbers rules;
	struct promise promise = {
		.rows = (size_t)size.values[ROWS],
		.cols = (size_t)size.values[COLS],
		.line = parser->text.number,
	};

	if (size.count != SIZE_FIELDS)
		return FAIL_LINE(&parser->text,
		                 "expected two numbers, the rows and the columns" OTHER_HEADERS);
	if (!check_stated_size(parser, size.values[ROWS], size.values[COLS]) ||
	    !read_rules(parser, &rules))
		return false;

	size_t rules_line = parser->text.number;

	if (!read_promised_rows(parser, promise))
		return false;
	warn_of_counts(parser, rules_line, rules.values);
	return deliver_grid(parser, promise.line);
}

static bool check_count(struct parser *parser, const char *name, uint64_t stated, char symbol)
{
	size_t count = grid_count(parsed_grid(parser), symbol);

	if (stated == count)
		return true;
	return FAIL(&parser->text.error, 2, 0, "%s is %" PRIu64 ", but the rows have %zu of '%c'",
	            name, stated, count, symbol);
}

static bool read_strict_header(struct parser *parser, uint64_t size[static SIZE_FIELDS],
                               uint64_t rules[static RULE_FIELDS])
{
	enum { MAX_COUNT = CONTEST_MAX_LINES * CONTEST_MAX_LINES };
	static const struct header_field size_fields[SIZE_FIELDS] = {
		[ROWS] = {.name = "N", .min = 1, .max = CONTEST_MAX_LINES},
		[COLS] = {.name = "M", .min = 1, .max = CONTEST_MAX_LINES},
	};
	static const struct header_field rule_fields[RULE_FIELDS] = {
		[DEADLINE] = {.name = "the deadline TG", .min = 1, .max = CONTEST_MAX_TIME},
		[DELAY] = {.name = "the delay TB", .min = 1, .max = CONTEST_MAX_TIME},
		[SOURCES] = {.name = "X", .min = 0, .max = MAX_COUNT},
		[BUILDINGS] = {.name = "B", .min = 0, .max = MAX_COUNT},
	};

	if (!read_fields(parser, size_fields, SIZE_FIELDS, size, "the first line is 'N M'") ||
	    !need_line(parser, "'TG TB X B'") ||
	    !read_fields(parser, rule_fields, RULE_FIELDS, rules, "the second line is 'TG TB X B'"))
		return false;
	if (rules[DELAY] > rules[DEADLINE])
		return FAIL_BYTE(parser, count_digits(rules[DEADLINE]) + 1,
		                 "the delay TB must not be over the deadline TG in the contest");
	return true;
}

static bool read_strict_virus(struct parser *parser)
{
	static const char symbols[] = {SOURCE, BUILDING, OPEN, '\0'};
	static const char rule[] = "a contest cell is one of * # .";
	uint64_t size[SIZE_FIELDS];
	uint64_t rules[RULE_FIELDS];

	if (!read_strict_header(parser, size, rules))
		return false;
	set_rules(parser, rules);
	if (!read_exact_rows(parser, (size_t)size[ROWS], (size_t)size[COLS], symbols, rule))
		return false;
	if (!check_count(parser, "X", rules[SOURCES], SOURCE) ||
	    !check_count(parser, "B", rules[BUILDINGS], BUILDING))
		return false;
	return check_file_end(parser) && deliver_grid(parser, 1);
}

const struct syntax virus_syntax = {
	.kind = &virus_kind,
	.alphabet.symbols = VIRUS_SYMBOLS,
	.alphabet.rule = VIRUS_SYMBOLS_RULE,
	.alphabet.noun = "cell",
	.alphabet.wall = VIRUS_WALL,
	.alphabet.marker = SOURCE,
	.alphabet.words[0] = {.text = "open", .symbol = OPEN},
	.alphabet.words[1] = {.text = "wall", .symbol = VIRUS_WALL},
	.alphabet.words[2] = {.text = "source", .symbol = SOURCE},
	.alphabet.words[3] = {.text = "building", .symbol = BUILDING},
	.read = read_virus,
	.read_strictly = read_strict_virus,
};
