/* Which lines count: all but the blank ones and Markdown's fences. */
#include "input/parser.h"

/* This limit stops an endless file. It is high, as a spreadsheet may save a million empty rows. */
enum { MAX_BLANK_LINES = 10000000 };

enum { MIN_FENCE = 3 };

#define CONTROL_Z "\x1a"

static void note_fence(struct parser *parser, struct margin *margin, const char *mark, size_t width)
{
	struct tildes tildes = {.line = parser->text.number, .width = width};

	margin->fence_line = tildes.line;
	if (*mark != '~')
		return;
	if (margin->tilde_count == 0)
		margin->first_tildes = tildes;
	margin->last_tildes = tildes;
	margin->tilde_count++;
	if (parser->first_tilde_line == 0)
		parser->first_tilde_line = tildes.line;
}

/* After a fence, Markdown has the name of a language. Chat programs also allow a row there. */
static bool is_language_name(struct parser *parser)
{
	struct span name = after_leading(parser->line, " \t{");

	if (name.length == 0 || !is_letter(first_character(name)))
		return false;

	struct census census = take_census(parser);

	return census.letters >= census.symbols && count_row_cells(parser) == 0;
}

/* Removes a fence from either end of the current line, unless the line is a row as it stands. */
static void remove_fence(struct parser *parser, const char *mark)
{
	struct span whole = parser->line;
	struct span inner = after_leading(whole, " \t\"");
	struct span after_start = after_leading(inner, mark);
	bool at_start = inner.length - after_start.length >= MIN_FENCE;
	struct span rest = before_trailing(at_start ? after_start : whole, " \t");
	bool at_end = trailing(rest, mark) >= MIN_FENCE;

	if ((!at_start && !at_end) || parser->lexicon.is_mapped[(size_t)*mark])
		return;
	if (count_row_cells(parser) > 0)
		return;
	if (at_end)
		rest = before_trailing(rest, mark);
	/* Marks with only separators between them are cells, such as "~~~ ~~~". */
	if (at_start && at_end && is_blank(rest, NULL) && *mark == '~')
		return;
	parser->line = at_end ? rest : after_start;
	if (at_start && is_language_name(parser))
		parser->line.length = 0;

	if (is_blank(parser->line, NULL)) {
		note_fence(parser, &parser->margin_above, mark, trimmed(whole).length);
		return;
	}
	if (at_start)
		note_fence(parser, &parser->margin_above, mark, 0);
	if (at_end)
		note_fence(parser, &parser->margin_below, mark, 0);
}

static void note_blank_line(struct parser *parser)
{
	struct margin *margin = &parser->margin_above;
	struct span separators = after_leading(parser->line, " \"");

	margin->has_blank_line = true;
	if (parser->line.length == 0 || margin->separators_line)
		return;
	margin->separators_line = parser->text.number;
	margin->separator = separators.length ? separator_of(*separators.data) : BLANKS;
}

/* A line with such bytes at both ends is no fence and is not blank. Most lines are like that. */
static inline bool is_surely_data(char byte)
{
	return byte > ' ' && byte < '`' && !is_separator(byte, NULL);
}

/* A separator that is mapped is not blank. */
static inline bool next_filled_line(struct parser *parser, const bool *is_mapped)
{
	parser->margin_above = parser->margin_below;
	parser->margin_below = (struct margin){0};
	for (size_t blanks = 0; text_next(&parser->text); blanks++) {
		struct span line = parser->text.line;

		parser->line = line;
		if (line.length > 0 && is_surely_data(line.data[0]) &&
		    is_surely_data(line.data[line.length - 1]))
			return true;
		parser->line = before_trailing(after_leading(line, CONTROL_Z), CONTROL_Z);
		remove_fence(parser, "`");
		remove_fence(parser, "~");
		if (!is_blank(parser->line, is_mapped))
			return true;
		note_blank_line(parser);
		if (blanks == MAX_BLANK_LINES)
			return FAIL_LINE(parser,
			                 "over the limit of 10,000,000 blank lines in a row");
	}
	return false;
}

bool next_line(struct parser *parser)
{
	return next_filled_line(parser, NULL);
}

bool next_row_line(struct parser *parser)
{
	return next_filled_line(parser, parser->lexicon.is_mapped);
}

void unread_line(struct parser *parser)
{
	text_save_line(&parser->text);
	text_rewind(&parser->text);
	parser->margin_below = parser->margin_above;
}

struct bookmark set_bookmark(struct parser *parser)
{
	return (struct bookmark){
		.mark = text_mark_line(&parser->text),
		.margin_above = parser->margin_above,
		.first_tilde_line = parser->first_tilde_line,
	};
}

void return_to_bookmark(struct parser *parser, struct bookmark bookmark)
{
	text_return(&parser->text, bookmark.mark);
	parser->margin_below = (struct margin){0};
	next_line(parser);
	parser->margin_above = bookmark.margin_above;
	parser->first_tilde_line = bookmark.first_tilde_line;
}
