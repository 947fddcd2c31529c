/* A line as numbers, or as cells: side by side, or separated as a spreadsheet would save them. */
#include "input/parser.h"

struct tokens {
	struct span rest;
	const struct lexicon *lexicon; /* a byte that it maps is no separator; may be NULL */
	size_t count;
	const char *hole;  /* an empty cell before the latest token */
	const char *quote; /* one that is open, or that stands where a cell should */
	bool stray_quote;
};

static bool is_separator(char byte, const struct lexicon *lexicon)
{
	return (byte == ' ' || byte == '\t' || byte == ',' || byte == ';' || byte == '"') &&
	       !(lexicon && lexicon->mapped[(size_t)byte]);
}

/* Tabs delimit cells, except as indentation or as the blanks around a comma. */
static void skip_separators(struct tokens *tokens)
{
	const char *at = tokens->rest.data, *end = at + tokens->rest.length;
	const char *extra_comma = NULL, *extra_tab = NULL;
	size_t commas = tokens->count == 0, tabs = 0, quotes = 0;

	for (; at < end && is_separator(*at, tokens->lexicon); at++) {
		if ((*at == ',' || *at == ';') && ++commas == 2)
			extra_comma = at;
		if (*at == '\t' && ++tabs == 2)
			extra_tab = at;
		if (*at == '"' && !tokens->stray_quote) {
			tokens->quote = tokens->quote ? NULL : at;
			quotes++;
		}
	}
	if (tokens->count && at < end && quotes && quotes == (size_t)(at - tokens->rest.data)) {
		tokens->stray_quote = true;
		tokens->quote = at - 1;
	}
	tokens->hole = commas ? extra_comma : extra_tab;
	tokens->rest = span_between(at, end);
}

static bool next_token(struct tokens *tokens, struct span *token)
{
	skip_separators(tokens);
	*token = (struct span){tokens->rest.data, 0};
	while (token->length < tokens->rest.length &&
	       !is_separator(token->data[token->length], tokens->lexicon))
		token->length++;
	tokens->rest = span_after(tokens->rest, token->length);
	tokens->count++;
	return token->length > 0;
}

bool take_field(struct span *rest, struct span *field)
{
	struct tokens tokens = {.rest = *rest};
	bool found = next_token(&tokens, field);

	*rest = tokens.rest;
	return found;
}

bool is_blank(struct span line, const struct lexicon *lexicon)
{
	for (size_t i = 0; i < line.length; i++)
		if (!is_separator(line.data[i], lexicon))
			return false;
	return true;
}

struct numbers read_numbers(struct span line)
{
	struct tokens tokens = {.rest = line};
	struct numbers numbers = {0};

	for (struct span token; next_token(&tokens, &token); numbers.count++) {
		uint64_t value;

		if (!parse_number(token, &value))
			return (struct numbers){0};
		if (numbers.count < MOST_NUMBERS) {
			numbers.values[numbers.count] = value;
			numbers.places[numbers.count] = token.data;
		}
	}
	return numbers;
}

/* A line of one token has a cell in each character; any other has a cell in each token. */
struct cells {
	struct tokens tokens;
	bool separated;
	struct span characters;
};

static struct cells start_cells(const struct parser *parser)
{
	struct cells cells = {.tokens = {parser->line, &parser->lexicon, 0, NULL, NULL, false}};
	struct tokens ahead = cells.tokens;
	struct span first, second;

	cells.separated = next_token(&ahead, &first) &&
	                  (next_token(&ahead, &second) || look_up(&parser->lexicon, first));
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

	for (struct span rest = cell; rest.length;) {
		struct span character = first_character(rest);

		if (!look_up(lexicon, character))
			return FAIL_AT(parser, cell.data, "unexpected '%s'; %s%s",
			               excerpt(cell).text, lexicon->rule,
			               suggest ? " (-m maps others)" : "");
		rest = span_after(rest, character.length);
	}
	return FAIL_AT(parser, cell.data,
	               "'%s' is more than one %s, on a line whose %ss are separated",
	               excerpt(cell).text, noun, noun);
}

static bool translate_cells(struct parser *parser)
{
	struct cells cells = start_cells(parser);
	struct buffer *symbols = &parser->cells;

	symbols->length = 0;
	if (!buffer_reserve(symbols, parser->line.length))
		return FAIL_LINE(parser, OUT_OF_MEMORY);
	for (struct span cell; next_cell(&cells, &cell) && !cells.tokens.stray_quote;) {
		char symbol = look_up(&parser->lexicon, cell);

		if (cells.tokens.hole)
			return FAIL_AT(parser, cells.tokens.hole, "an empty cell inside the row");
		if (!symbol)
			return unknown_cell(parser, cell);
		if (cell.length > 1)
			parser->own_words |= word_bit(parser->lexicon.alphabet, cell);
		symbols->data[symbols->length++] = symbol;
	}
	return !cells.tokens.quote ||
	       FAIL_AT(parser, cells.tokens.quote, "unexpected '\"'; %s", parser->lexicon.rule);
}

bool read_cells(struct parser *parser, struct span *cells)
{
	const struct lexicon *lexicon = &parser->lexicon;
	struct span line = *cells = parser->line;

	if (lexicon->unchanged && line.length == symbols_length(line, lexicon->alphabet->symbols))
		return true;
	if (!translate_cells(parser))
		return false;
	*cells = buffer_span(&parser->cells);
	return true;
}
