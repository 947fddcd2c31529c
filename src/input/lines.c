#include "input/lines.h"

/* This limit stops an endless file. It is high, as a spreadsheet may save a million empty rows. */
enum { MAX_BLANK_LINES = 10000000 };

enum { MIN_FENCE = 3 };

#define CONTROL_Z "\x1a"

static void note_fence(struct lines *lines, struct margin *margin, const char *mark, size_t width)
{
	struct tildes tildes = {.line = lines->text->number, .width = width};

	margin->fence_line = tildes.line;
	if (*mark != '~')
		return;
	if (margin->tilde_count == 0)
		margin->first_tildes = tildes;
	margin->last_tildes = tildes;
	margin->tilde_count++;
	if (lines->first_tilde_line == 0)
		lines->first_tilde_line = tildes.line;
}

/* After a fence, Markdown has the name of a language. Chat programs also allow a row there. */
static bool is_language_name(struct lines *lines)
{
	struct span name = after_leading(lines->current, " \t{");

	if (name.length == 0 || !is_letter(first_character(name)))
		return false;

	struct character_counts counts =
		count_characters(&lines->cell_reader->lexicon, lines->current);

	return counts.letters >= counts.symbols &&
	       count_row_cells(lines->cell_reader, lines->current) == 0;
}

/* Removes a fence from either end of the current line, unless the line is a row as it stands. */
static void remove_fence(struct lines *lines, const char *mark)
{
	struct span whole = lines->current;
	struct span inner = after_leading(whole, " \t\"");
	struct span after_start = after_leading(inner, mark);
	bool at_start = inner.length - after_start.length >= MIN_FENCE;
	struct span rest = before_trailing(at_start ? after_start : whole, " \t");
	bool at_end = trailing(rest, mark) >= MIN_FENCE;

	if ((!at_start && !at_end) || lines->cell_reader->lexicon.is_mapped[(size_t)*mark])
		return;
	if (count_row_cells(lines->cell_reader, lines->current) > 0)
		return;
	if (at_end)
		rest = before_trailing(rest, mark);
	/* Marks with only separators between them are cells, such as "~~~ ~~~". */
	if (at_start && at_end && is_blank(rest, NULL) && *mark == '~')
		return;
	lines->current = at_end ? rest : after_start;
	if (at_start && is_language_name(lines))
		lines->current.length = 0;

	if (is_blank(lines->current, NULL)) {
		note_fence(lines, &lines->margin_above, mark, trimmed(whole).length);
		return;
	}
	if (at_start)
		note_fence(lines, &lines->margin_above, mark, 0);
	if (at_end)
		note_fence(lines, &lines->margin_below, mark, 0);
}

static void note_blank_line(struct lines *lines)
{
	struct margin *margin = &lines->margin_above;
	struct span separators = after_leading(lines->current, " \"");

	margin->has_blank_line = true;
	if (lines->current.length == 0 || margin->separators_line)
		return;
	margin->separators_line = lines->text->number;
	margin->separator = separators.length ? separator_of(*separators.data) : BLANKS;
}

/* A line with such bytes at both ends is no fence and is not blank. Most lines are like that. */
static inline bool is_surely_data(char byte)
{
	return byte > ' ' && byte < '`' && !is_separator(byte, NULL);
}

/* A separator that is mapped is not blank. */
static inline bool next_filled_line(struct lines *lines, const bool *is_mapped)
{
	lines->margin_above = lines->margin_below;
	lines->margin_below = (struct margin){0};
	for (size_t blanks = 0; text_next(lines->text); blanks++) {
		struct span line = lines->text->line;

		lines->current = line;
		if (line.length > 0 && is_surely_data(line.data[0]) &&
		    is_surely_data(line.data[line.length - 1]))
			return true;
		lines->current = before_trailing(after_leading(line, CONTROL_Z), CONTROL_Z);
		remove_fence(lines, "`");
		remove_fence(lines, "~");
		if (!is_blank(lines->current, is_mapped))
			return true;
		note_blank_line(lines);
		if (blanks == MAX_BLANK_LINES)
			return FAIL_LINE(lines->text,
			                 "over the limit of 10,000,000 blank lines in a row");
	}
	return false;
}

bool next_line(struct lines *lines)
{
	return next_filled_line(lines, NULL);
}

bool next_row_line(struct lines *lines)
{
	return next_filled_line(lines, lines->cell_reader->lexicon.is_mapped);
}

void unread_line(struct lines *lines)
{
	text_save_line(lines->text);
	text_rewind(lines->text);
	lines->margin_below = lines->margin_above;
}

struct bookmark set_bookmark(struct lines *lines)
{
	return (struct bookmark){
		.mark = text_mark_line(lines->text),
		.margin_above = lines->margin_above,
		.first_tilde_line = lines->first_tilde_line,
	};
}

void return_to_bookmark(struct lines *lines, struct bookmark bookmark)
{
	text_return(lines->text, bookmark.mark);
	lines->margin_below = (struct margin){0};
	next_line(lines);
	lines->margin_above = bookmark.margin_above;
	lines->first_tilde_line = bookmark.first_tilde_line;
}

size_t count_leading_tabs(const struct lines *lines)
{
	struct span line = lines->current;
	size_t tabs = 0;

	for (size_t i = 0;
	     i < line.length && is_separator(line.data[i], lines->cell_reader->lexicon.is_mapped);
	     i++)
		if (line.data[i] == '\t')
			tabs++;
	return tabs;
}
