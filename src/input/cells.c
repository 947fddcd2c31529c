/* A line as cells, side by side or separated. */
#include "input/parser.h"

/* A line of one token has a cell in each character; any other has a cell in each token. */
struct cells {
	struct tokens tokens;
	bool separated;
	struct span characters;
};

/* One token is one cell if it is mapped whole, or is a number where one cell is promised. */
static bool is_one_cell(const struct parser *parser, struct span token)
{
	return look_up_mapped(&parser->lexicon, token).symbol ||
	       (parser->promised_cols == 1 && parser->lexicon.alphabet->large);
}

static struct cells start_cells(const struct parser *parser)
{
	struct cells cells = {.tokens = {parser->line, &parser->lexicon, 0, NULL, NULL, false}};
	struct tokens ahead = cells.tokens;
	struct span first, second;

	cells.separated = next_token(&ahead, &first) &&
	                  (next_token(&ahead, &second) || is_one_cell(parser, first));
	return cells;
}

static bool next_cell(struct cells *cells, struct span *cell)
{
	if (cells->separated)
		return next_token(&cells->tokens, cell);
	if (cells->characters.length == 0 && !next_token(&cells->tokens, &cells->characters))
		return false;
	*cell = first_character(cells->characters);
	cells->characters = span_after(cells->characters, cell->length);
	return true;
}

const char *cell_place(const struct parser *parser, size_t index)
{
	struct cells cells = start_cells(parser);
	struct span cell = parser->line;

	for (size_t i = 0; i <= index && next_cell(&cells, &cell); i++)
		continue;
	return cell.data;
}

static bool unknown_cell(struct parser *parser, struct span cell)
{
	const struct lexicon *lexicon = &parser->lexicon;
	bool suggest = parser->options->syntax && !is_list(parser->syntax);
	const char *noun = lexicon->alphabet->noun;

	if (lexicon->alphabet->large && cell.length > 1 &&
	    leading(cell, "0123456789+-.eE") == cell.length && count_byte(cell, '.') < cell.length)
		return FAIL_AT(
			parser, cell.data,
			"'%s' is not a whole number from 0 to 1,000,000 in plain digits; -m maps it, and numpy.savetxt needs fmt='%%d'",
			excerpt(cell).text);
	for (struct span rest = cell; rest.length;) {
		struct span character = first_character(rest);

		if (!look_up(lexicon, character).symbol)
			return FAIL_AT(parser, cell.data, "unexpected '%s'; %s%s",
			               excerpt(cell).text, lexicon->rule,
			               suggest ? " (-m maps others)" : "");
		rest = span_after(rest, character.length);
	}
	return FAIL_AT(parser, cell.data,
	               "'%s' is more than one %s, on a line whose %ss are separated",
	               excerpt(cell).text, noun, noun);
}

bool add_cell(struct parser *parser, struct meaning meaning)
{
	size_t index = parser->cells.length++;

	parser->cells.data[index] = meaning.symbol;
	return !meaning.number ||
	       set_cell_number(&parser->large, parsed_grid(parser)->cells.length + index,
	                       meaning.number) ||
	       FAIL_LINE(parser, OUT_OF_MEMORY);
}

static bool translate_cells(struct parser *parser)
{
	struct cells cells = start_cells(parser);

	parser->is_separated = cells.separated;
	for (struct span cell; next_cell(&cells, &cell) && !cells.tokens.stray_quote;) {
		struct meaning meaning = look_up(&parser->lexicon, cell);

		if (cells.tokens.hole)
			return FAIL_AT(parser, cells.tokens.hole, "an empty cell inside the row");
		if (!meaning.symbol)
			return unknown_cell(parser, cell);
		if (cell.length > 1 && is_letter(first_character(cell)))
			parser->own_words |= word_bit(parser->lexicon.alphabet, cell);
		if (!add_cell(parser, meaning))
			return false;
	}
	return !cells.tokens.quote ||
	       FAIL_AT(parser, cells.tokens.quote, "unexpected '\"'; %s", parser->lexicon.rule);
}

/*
 * A fast path, ten times as quick: a byte for each cell, with nothing between them or always the
 * same separator. Any other line, right or wrong, is left to translate_cells.
 */
static bool translate_bytes(struct parser *parser)
{
	const struct meaning *of_byte = parser->lexicon.of_byte;
	const unsigned char *from = (const unsigned char *)parser->line.data;
	size_t length = parser->line.length;
	bool separated =
		length > 2 && from[1] != '"' && is_separator((char)from[1], &parser->lexicon);
	size_t count = separated ? (length + 1) / 2 : length;
	char *to = parser->cells.data;

	if (separated && count_byte(parser->line, (char)from[1]) != length / 2)
		return false;
	/* Four at a time, into the slack at the end. */
	for (size_t i = 0, step = 1 + separated; i < count; i += 4, from += 4 * step) {
		to[i] = of_byte[from[0]].symbol;
		to[i + 1] = of_byte[from[step]].symbol;
		to[i + 2] = of_byte[from[2 * step]].symbol;
		to[i + 3] = of_byte[from[3 * step]].symbol;
	}
	if (memchr(to, 0, count) || memchr(to, parser->lexicon.alphabet->large, count))
		return false;
	parser->is_separated = separated;
	parser->cells.length = count;
	return true;
}

bool read_cells(struct parser *parser, struct span *cells)
{
	const struct lexicon *lexicon = &parser->lexicon;
	struct span line = *cells = parser->line;
	bool is_plain = !is_one_cell(parser, line);

	parser->is_separated = false;
	if (is_plain && lexicon->unchanged &&
	    line.length == symbols_length(line, lexicon->alphabet->symbols))
		return true;
	parser->cells.length = 0;
	if (!buffer_reserve(&parser->cells, line.length))
		return FAIL_LINE(parser, OUT_OF_MEMORY);
	if (!(is_plain && translate_bytes(parser)) && !translate_cells(parser))
		return false;
	*cells = buffer_span(&parser->cells);
	return true;
}

bool settle_words(struct parser *parser)
{
	const struct grid *grid = parsed_grid(parser);

	for (unsigned word = 0; word < WORDS; word++) {
		struct meaning meaning =
			parser->lexicon.of_word[word][parser->own_words >> word & 1];

		for (size_t i = 0; meaning.number && i < grid->cells.length; i++)
			if (grid->cells.data[i] == (char)(word + 1) &&
			    !set_cell_number(&parser->large, i, meaning.number))
				return FAIL(&parser->text.error, 0, 0, OUT_OF_MEMORY);
		if (meaning.symbol)
			grid_replace(grid, (char)(word + 1), meaning.symbol);
	}
	return true;
}
