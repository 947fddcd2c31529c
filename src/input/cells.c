#include "input/cells.h"

#include <stdlib.h>

#include "input/quick_cells.h"

#define THOUSANDS "'%s' has commas that mark thousands; "
#define CORNER_ADVICE                                                                              \
	" (if the table has labels, save it without them; if this cell is a wall, write NA in it)"
#define NUMBER_RULE "a cost is from 0 to 1,000,000"

void free_cell_reader(struct cell_reader *reader)
{
	free(reader->numbers.values);
	buffer_free(&reader->cells);
}

static bool has_only_known_characters(const struct lexicon *lexicon, struct span text)
{
	while (text.length) {
		struct span character = first_character(text);

		if (!look_up(lexicon, character).symbol)
			return false;
		text = span_after(text, character.length);
	}
	return true;
}

/* Whether a line of one token is sure to be one cell, even if its characters are cells too. */
static bool must_be_one_cell(const struct cell_reader *reader, struct span token)
{
	if (reader->has_one_column && reader->lexicon.alphabet->wide)
		return true;
	return is_mapped_text(&reader->lexicon, token);
}

/* 1.5 is three cells, but 1.5e+00 and nan can only be one. */
static bool is_one_cell(const struct cell_reader *reader, struct span token)
{
	const struct lexicon *lexicon = &reader->lexicon;
	double number;

	if (must_be_one_cell(reader, token))
		return true;
	return lexicon->alphabet->wide && parse_real(token, &number) &&
	       !has_only_known_characters(lexicon, token);
}

struct cut cut_of_row(const struct cell_reader *reader, struct span line)
{
	const struct lexicon *lexicon = &reader->lexicon;
	struct cut cut = find_cut(line, lexicon->is_mapped, lexicon->alphabet->wide != 0);
	struct cutter cutter = start_cutter(line, lexicon->is_mapped, cut);

	if (cut.separator == NO_SEPARATOR && is_one_cell(reader, cutter.ahead.text))
		cut.separator = BLANKS;
	return cut;
}

static struct cutter start_cells(const struct cell_reader *reader)
{
	return start_cutter(reader->line, reader->lexicon.is_mapped,
	                    cut_of_row(reader, reader->line));
}

const char *cell_place(const struct cell_reader *reader, size_t index)
{
	struct cutter cutter = start_cells(reader);
	struct token cell = {.text = reader->line};

	for (size_t i = 0; i <= index && next_cell(&cutter, &cell); i++)
		continue;
	return cell.text.data;
}

static bool refuse_number(struct cell_reader *reader, struct span cell, double number)
{
	struct excerpt shown = excerpt(cell);
	const char *cause = number < 0 ? "negative" : "too large";

	return FAIL_PLACE(reader->text, cell.data,
	                  "'%s' is %s; " NUMBER_RULE ", and -m %s=wall makes it a wall", shown.text,
	                  cause, shown.text);
}

static bool has_separator(const struct lexicon *lexicon, struct span cell)
{
	for (size_t i = 0; i < cell.length; i++)
		if (is_separator(cell.data[i], lexicon->is_mapped))
			return true;
	return false;
}

static const char *separator_name(enum separator separator)
{
	switch (separator) {
	case SEMICOLON: return "semicolons";
	case TAB: return "tabs";
	case COMMA: return "commas";
	default: return "blanks";
	}
}

static bool refuse_joined_cell(struct cell_reader *reader, struct span cell)
{
	enum separator separator = reader->style.cut.separator;
	bool is_digits_and_spaces = leading(cell, DIGITS " ") == cell.length;
	struct excerpt shown = excerpt(cell);

	if (could_mark_thousands(cell, ",") && separator == COMMA)
		return FAIL_PLACE(reader->text, cell.data,
		                  THOUSANDS "save the numbers without them", shown.text);
	if (could_mark_thousands(cell, ","))
		return FAIL_PLACE(reader->text, cell.data, THOUSANDS "tr -d , removes them",
		                  shown.text);

	const char *advice = "";

	if (separator == COMMA && is_digits_and_spaces)
		advice = " (if they are decimal commas, convert it first: tr , .)";
	return FAIL_PLACE(reader->text, cell.data,
	                  "'%s' is not one cell; this row has %s between its cells%s", shown.text,
	                  separator_name(separator), advice);
}

bool refuse_cell(struct cell_reader *reader, struct span cell)
{
	const struct lexicon *lexicon = &reader->lexicon;
	const char *noun = lexicon->alphabet->noun;
	struct excerpt shown = excerpt(cell);
	double number;

	if (lexicon->alphabet->wide && cell.length > 1 && parse_real(cell, &number))
		return refuse_number(reader, cell, number);
	if (lexicon->alphabet->wide && could_mark_thousands(cell, "."))
		return FAIL_PLACE(reader->text, cell.data,
		                  "'%s' has points that mark thousands; tr -d . removes them",
		                  shown.text);
	if (has_separator(lexicon, cell))
		return refuse_joined_cell(reader, cell);
	if (!noun || !has_only_known_characters(lexicon, cell))
		return FAIL_PLACE(reader->text, cell.data, "unexpected '%s'; %s%s", shown.text,
		                  lexicon->rule, reader->can_map ? " (-m maps others)" : "");
	return FAIL_PLACE(reader->text, cell.data,
	                  "'%s' is more than one %s, on a line whose %ss are separated", shown.text,
	                  noun, noun);
}

bool add_cell(struct cell_reader *reader, struct meaning meaning)
{
	size_t col = reader->cells.length++;

	reader->cells.data[col] = meaning.symbol;
	if (meaning.number == 0)
		return true;
	if (!set_cell_number(&reader->numbers, reader->grid->cells.length + col, meaning.number))
		return FAIL_LINE(reader->text, OUT_OF_MEMORY);
	return true;
}

/* Notes what a known cell of more than one byte tells about its row. */
static void note_long_cell(struct cell_reader *reader, struct span cell)
{
	struct row_style *style = &reader->style;

	if (!memchr(cell.data, ',', cell.length)) {
		if (reader->lexicon.maps_words)
			style->words |= word_bit(reader->lexicon.alphabet, cell);
	} else if (!is_mapped_text(&reader->lexicon, cell)) {
		if (style->comma_cell.length == 0)
			style->comma_cell = cell;
		if (!could_mark_thousands(cell, ","))
			style->has_sure_comma = true;
	}
}

static bool refuse_quote(struct cell_reader *reader, const char *quote)
{
	return FAIL_PLACE(reader->text, quote, "unexpected '\"'; %s", reader->lexicon.rule);
}

static bool refuse_empty_cell(struct cell_reader *reader, const char *place)
{
	const char *advice = "";

	if (reader->lexicon.alphabet->wide) {
		bool has_label = reader->line.data != reader->text->line.data;
		bool is_corner = reader->cells.length == 0 && reader->grid->rows == 0 && !has_label;

		advice = is_corner ? CORNER_ADVICE : NA_ADVICE;
	}
	return FAIL_PLACE(reader->text, place, "an empty cell inside the row%s", advice);
}

static bool translate_cells(struct cell_reader *reader)
{
	struct cutter cutter = start_cells(reader);

	reader->style.cut = cutter.cut;
	reader->cells.length = 0;
	for (struct token cell; next_cell(&cutter, &cell);) {
		struct meaning meaning = look_up(&reader->lexicon, cell.text);

		if (cell.stray_quote)
			return refuse_quote(reader, cell.stray_quote);
		if (cell.first_empty_cell)
			return refuse_empty_cell(reader, cell.first_empty_cell);
		if (!meaning.symbol)
			return refuse_cell(reader, cell.text);
		if (cell.text.length > 1) {
			note_long_cell(reader, cell.text);
			note_rounding(&reader->style, cell.text, meaning);
		}
		if (!add_cell(reader, meaning))
			return false;
	}
	if (cutter.tokens.open_quote)
		return refuse_quote(reader, cutter.tokens.open_quote);
	return true;
}

bool read_cells(struct cell_reader *reader, struct span line, struct span *cells)
{
	const struct lexicon *lexicon = &reader->lexicon;
	bool may_be_quick = !must_be_one_cell(reader, line);

	reader->line = line;
	reader->style = (struct row_style){.cut.separator = NO_SEPARATOR};
	*cells = line;
	if (may_be_quick && lexicon->unchanged &&
	    symbols_length(line, lexicon->alphabet->symbols) == line.length)
		return true;
	reader->cells.length = 0;
	if (!buffer_reserve(&reader->cells, line.length))
		return FAIL_LINE(reader->text, OUT_OF_MEMORY);

	bool was_quick = may_be_quick && (translate_bytes(reader) || translate_row(reader));

	if (!was_quick && !translate_cells(reader))
		return false;
	*cells = buffer_span(&reader->cells);
	return true;
}

size_t count_row_cells(struct cell_reader *reader, struct span line)
{
	struct span cells;

	if (read_cells(reader, line, &cells))
		return cells.length;
	clear_error(&reader->text->error);
	return 0;
}

struct character_counts count_characters(const struct lexicon *lexicon, struct span line)
{
	/* The pieces of a list count as digits, even where -m gives them other names. */
	bool has_pieces = lexicon->alphabet->has_pieces;
	struct character_counts counts = {0};

	for (struct span rest = line; rest.length;) {
		struct span character = first_character(rest);

		rest = span_after(rest, character.length);
		if (is_blank(character, NULL))
			continue;

		bool is_cell = look_up(lexicon, character).symbol != 0;

		if (is_cell && !has_pieces)
			counts.symbols++;
		else if (is_cell || is_digit(*character.data))
			counts.digits++;
		else if (is_letter(character))
			counts.letters++;
	}
	return counts;
}
