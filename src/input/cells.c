/* What the cells of the current line mean, and what is wrong with one that means nothing. */
#include "input/parser.h"
#include "text/spellings.h"

#define THOUSANDS "'%s' has commas that mark thousands; "
#define NUMBER_RULE "a cost is from 0 to 1,000,000"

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
static bool must_be_one_cell(const struct parser *parser, struct span token)
{
	if (parser->promised_cols == 1 && parser->lexicon.alphabet->wide)
		return true;
	return is_mapped_text(&parser->lexicon, token);
}

/* 1.5 is three cells, but 1.5e+00 and nan can only be one. */
static bool is_one_cell(const struct parser *parser, struct span token)
{
	const struct lexicon *lexicon = &parser->lexicon;
	double number;

	if (must_be_one_cell(parser, token))
		return true;
	return lexicon->alphabet->wide && parse_real(token, &number) &&
	       !has_only_known_characters(lexicon, token);
}

static struct cutter start_cells(const struct parser *parser)
{
	struct cut cut = find_cut(parser->line, parser->lexicon.is_mapped,
	                          parser->lexicon.alphabet->wide != 0);
	struct cutter cutter = start_cutter(parser->line, parser->lexicon.is_mapped, cut);

	if (cut.separator == NO_SEPARATOR && is_one_cell(parser, cutter.ahead.text))
		cutter.cut.separator = BLANKS;
	return cutter;
}

const char *cell_place(const struct parser *parser, size_t index)
{
	struct cutter cutter = start_cells(parser);
	struct token cell = {.text = parser->line};

	for (size_t i = 0; i <= index && next_cell(&cutter, &cell); i++)
		continue;
	return cell.text.data;
}

static bool refuse_number(struct parser *parser, struct span cell, double number)
{
	struct excerpt shown = excerpt(cell);
	const char *cause = number < 0 ? "negative" : "too large";

	return FAIL_AT(parser, cell.data,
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

static bool refuse_joined_cell(struct parser *parser, struct span cell)
{
	enum separator separator = parser->row_style.cut.separator;
	bool is_digits_and_spaces = leading(cell, DIGITS " ") == cell.length;
	struct excerpt shown = excerpt(cell);

	if (could_mark_thousands(cell, ",") && separator == COMMA)
		return FAIL_AT(parser, cell.data, THOUSANDS "save the numbers without them",
		               shown.text);
	if (could_mark_thousands(cell, ","))
		return FAIL_AT(parser, cell.data, THOUSANDS "tr -d , removes them", shown.text);

	const char *advice = "";

	if (separator == COMMA && is_digits_and_spaces)
		advice = " (if they are decimal commas, convert it first: tr , .)";
	return FAIL_AT(parser, cell.data,
	               "'%s' is not one cell; this row has %s between its cells%s", shown.text,
	               separator_name(separator), advice);
}

bool refuse_cell(struct parser *parser, struct span cell)
{
	const struct lexicon *lexicon = &parser->lexicon;
	const char *noun = lexicon->alphabet->noun;
	bool can_map = parser->options->syntax && !is_list(parser->syntax);
	struct excerpt shown = excerpt(cell);
	double number;

	if (lexicon->alphabet->wide && cell.length > 1 && parse_real(cell, &number))
		return refuse_number(parser, cell, number);
	if (lexicon->alphabet->wide && could_mark_thousands(cell, "."))
		return FAIL_AT(parser, cell.data,
		               "'%s' has points that mark thousands; tr -d . removes them",
		               shown.text);
	if (has_separator(lexicon, cell))
		return refuse_joined_cell(parser, cell);
	if (!noun || !has_only_known_characters(lexicon, cell))
		return FAIL_AT(parser, cell.data, "unexpected '%s'; %s%s", shown.text,
		               lexicon->rule, can_map ? " (-m maps others)" : "");
	return FAIL_AT(parser, cell.data,
	               "'%s' is more than one %s, on a line whose %ss are separated", shown.text,
	               noun, noun);
}

bool add_cell(struct parser *parser, struct meaning meaning)
{
	size_t col = parser->cells.length++;

	parser->cells.data[col] = meaning.symbol;
	if (meaning.number == 0)
		return true;
	if (!set_cell_number(&parser->numbers, parsed_grid(parser)->cells.length + col,
	                     meaning.number))
		return FAIL_LINE(parser, OUT_OF_MEMORY);
	return true;
}

/* Notes what a known cell of more than one byte tells about its row. */
static void note_long_cell(struct parser *parser, struct span cell)
{
	struct row_style *style = &parser->row_style;

	if (!memchr(cell.data, ',', cell.length)) {
		if (parser->lexicon.maps_words)
			style->words |= word_bit(parser->lexicon.alphabet, cell);
	} else if (!is_mapped_text(&parser->lexicon, cell)) {
		if (style->comma_cell.length == 0)
			style->comma_cell = cell;
		if (!could_mark_thousands(cell, ","))
			style->has_sure_comma = true;
	}
}

static bool refuse_quote(struct parser *parser, const char *quote)
{
	return FAIL_AT(parser, quote, "unexpected '\"'; %s", parser->lexicon.rule);
}

static bool refuse_empty_cell(struct parser *parser, const char *place)
{
	const char *advice = "";

	if (parser->lexicon.alphabet->wide) {
		bool is_corner = parser->cells.length == 0 && parsed_grid(parser)->rows == 0;

		advice = is_corner ? ROW_NAMES_ADVICE : NA_ADVICE;
	}
	return FAIL_AT(parser, place, "an empty cell inside the row%s", advice);
}

static bool translate_cells(struct parser *parser)
{
	struct cutter cutter = start_cells(parser);

	parser->row_style.cut = cutter.cut;
	parser->cells.length = 0;
	for (struct token cell; next_cell(&cutter, &cell);) {
		struct meaning meaning = look_up(&parser->lexicon, cell.text);

		if (cell.stray_quote)
			return refuse_quote(parser, cell.stray_quote);
		if (cell.first_empty_cell)
			return refuse_empty_cell(parser, cell.first_empty_cell);
		if (!meaning.symbol)
			return refuse_cell(parser, cell.text);
		if (cell.text.length > 1) {
			note_long_cell(parser, cell.text);
			note_rounding(parser, cell.text, meaning);
		}
		if (!add_cell(parser, meaning))
			return false;
	}
	if (cutter.tokens.open_quote)
		return refuse_quote(parser, cutter.tokens.open_quote);
	return true;
}

bool read_cells(struct parser *parser, struct span *cells)
{
	const struct lexicon *lexicon = &parser->lexicon;
	struct span line = parser->line;
	bool may_be_quick = !must_be_one_cell(parser, line);

	parser->row_style = (struct row_style){.cut.separator = NO_SEPARATOR};
	*cells = line;
	if (may_be_quick && lexicon->unchanged &&
	    symbols_length(line, lexicon->alphabet->symbols) == line.length)
		return true;
	parser->cells.length = 0;
	if (!buffer_reserve(&parser->cells, line.length))
		return FAIL_LINE(parser, OUT_OF_MEMORY);

	bool was_quick = may_be_quick && (translate_bytes(parser) || translate_row(parser));

	if (!was_quick && !translate_cells(parser))
		return false;
	*cells = buffer_span(&parser->cells);
	return true;
}

size_t count_row_cells(struct parser *parser)
{
	struct span cells;

	if (read_cells(parser, &cells))
		return cells.length;
	clear_error(&parser->text.error);
	return 0;
}

struct census take_census(const struct parser *parser)
{
	/* The pieces of a list count as digits, even where -m gives them other names. */
	bool has_pieces = is_list(parser->syntax) && parser->lexicon.alphabet->noun;
	struct census census = {0};

	for (struct span rest = parser->line; rest.length;) {
		struct span character = first_character(rest);

		rest = span_after(rest, character.length);
		if (is_blank(character, NULL))
			continue;

		bool is_cell = look_up(&parser->lexicon, character).symbol != 0;

		if (is_cell && !has_pieces)
			census.symbols++;
		else if (is_cell || is_digit(*character.data))
			census.digits++;
		else if (is_letter(character))
			census.letters++;
	}
	return census;
}
