/*
 * Telling the three contest layouts apart, from their first lines. Numbers that are neither the
 * header of a house nor that of a campus are a list of chains.
 */
#include "guess/guess.h"

#include "blocks/blocks.h"
#include "guess/digits.h"
#include "input/headers.h"
#include "mirror/mirror.h"
#include "text/spellings.h"
#include "virus/virus.h"

/* What is known of a line that was read ahead. */
struct preview {
	bool exists;
	size_t numbers;
	struct character_counts counts;
};

static struct preview preview_next_line(struct parser *parser)
{
	if (!next_line(&parser->lines))
		return (struct preview){.exists = false};
	return (struct preview){
		.exists = true,
		.numbers = read_numbers(parser->lines.current).count,
		.counts = count_characters(&parser->cell_reader.lexicon, parser->lines.current),
	};
}

static bool is_house_size(struct numbers line)
{
	uint64_t side = line.values[0];

	return line.count == 1 && side >= CONTEST_MIN_SIDE && side <= CONTEST_MAX_SIDE;
}

/* With a doubt, the file is refused, and the doubt is the message. */
struct guess {
	const struct syntax *syntax;
	const char *doubt;
};

static struct guess guess_from_only_line(const struct parser *parser, struct numbers first)
{
	struct guess guess = {.syntax = &blocks_syntax};

	/* After a list, a number alone is one more list. */
	if (has_failed(&parser->text) || parser->record.case_number > 1)
		return guess;
	if (is_house_size(first))
		guess.doubt = "is this number a chain, or a house with no rows? "
			      "-k blocks reads a chain";
	else if (first.count == 2)
		guess.doubt = "is this a chain, or a virus header with no rows? "
			      "-k blocks reads a chain";
	return guess;
}

/* This reads up to two lines ahead. */
static struct guess guess_from_numbers(struct parser *parser, struct numbers first)
{
	struct preview second = preview_next_line(parser);

	if (!second.exists)
		return guess_from_only_line(parser, first);
	/* If the second line lacks a number, the reader of a campus will say so. */
	if (first.count == 2 && second.numbers > 1 &&
	    (second.numbers == 4 || looks_like_row(preview_next_line(parser).counts)))
		return (struct guess){.syntax = &virus_syntax};

	bool has_row = looks_like_row(second.counts);

	if (has_row && first.count > 1)
		return (struct guess){
			.doubt = "a header is one number (mirror), or two and then four (virus); "
				 "-k with -r or -g deals with any other",
		};
	if (has_row || (is_house_size(first) && second.counts.digits == 0))
		return (struct guess){.syntax = &mirror_syntax};
	return (struct guess){.syntax = &blocks_syntax};
}

static struct guess guess_from_text(struct parser *parser)
{
	const struct map_format *map = find_map_header(parser);
	struct character_counts counts =
		count_characters(&parser->cell_reader.lexicon, parser->lines.current);
	struct guess guess = {.syntax = &blocks_syntax};

	if (map)
		guess.doubt = map->advice;
	else if (counts.digits == 0 || looks_like_row(counts))
		guess.doubt = "no header; -k mirror, virus or maze reads rows without one";
	return guess;
}

static bool check_guess(struct parser *parser, struct guess guess, struct numbers first)
{
	if (guess.doubt)
		return FAIL_LINE(&parser->text, "%s", guess.doubt);
	if (guess.syntax != &blocks_syntax && parser->syntax)
		return FAIL_LINE(&parser->text,
		                 "a %s header after a list, but a file holds one kind; "
		                 "-k blocks reads it as chains",
		                 guess.syntax->kind->name);
	if (guess.syntax != &blocks_syntax)
		return true;
	if (parser->titles.remark_line)
		return FAIL(&parser->text.error, parser->titles.remark_line, 0,
		            "is this a title, or a chain with a remark? "
		            "Put a chain alone on its line; -k blocks or -r skips a title");
	return first.count == 0 || check_is_no_grid(&parser->lines, parser->record.case_number);
}

static const struct syntax *guess_kind(struct parser *parser)
{
	struct numbers first = read_numbers(parser->lines.current);
	struct guess guess = {.syntax = &blocks_syntax};

	if (first.count == 0) {
		guess = guess_from_text(parser);
	} else if (!is_closing_zero(first)) {
		struct bookmark start = set_bookmark(&parser->lines);

		guess = guess_from_numbers(parser, first);
		return_to_bookmark(&parser->lines, start);
	}
	return check_guess(parser, guess, first) ? guess.syntax : NULL;
}

/* Years and other round numbers have a 0, which no chain has. 4921 is the puzzle's own number. */
static bool starts_with_chain(struct span text, size_t min_digits)
{
	struct span digits = {.data = text.data, .length = leading(text, DIGITS)};

	if (digits.length < min_digits || span_is(digits, "4921"))
		return false;
	return memchr(digits.data, '0', digits.length) == NULL;
}

/* Such titles are "142 # valid" and "Input: 142". */
static bool could_be_chain(struct span title)
{
	static const char blanks[] = " \t,;\"*`>";
	struct span rest = after_leading(title, blanks);

	if (starts_with_chain(rest, 2) && leading(after_leading(rest, DIGITS), blanks) > 0)
		return true;
	while (rest.length > 0) {
		size_t signs = leading(rest, ":=");

		rest = span_after(rest, signs > 0 ? signs : 1);
		if (signs > 0 && starts_with_chain(after_leading(rest, blanks), 3))
			return true;
	}
	return false;
}

const struct guesser contest_guesser = {
	.alphabet = {.symbols = MIRROR_SYMBOLS VIRUS_SYMBOLS, .rule = ""},
	.guess = guess_kind,
	.could_be_item = could_be_chain,
};
