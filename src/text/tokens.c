#include "text/tokens.h"

#include "lib/number.h"

#define SEPARATORS " \t,;\""

enum separator separator_of(char byte)
{
	switch (byte) {
	case ';': return SEMICOLON;
	case '\t': return TAB;
	case ',': return COMMA;
	default: return BLANKS;
	}
}

char separator_byte(enum separator separator)
{
	switch (separator) {
	case SEMICOLON: return ';';
	case TAB: return '\t';
	case COMMA: return ',';
	default: return ' ';
	}
}

/* The commas in a gap, or its tabs. The first ends a cell, so the second ends an empty cell. */
struct delimiters {
	size_t count;
	const char *second;
};

static void count_delimiter(struct delimiters *delimiters, const char *at)
{
	delimiters->count++;
	if (delimiters->count == 2)
		delimiters->second = at;
}

/* Tabs end cells, except as indentation or as the blanks around a comma or a semicolon. */
static void read_gap(struct tokens *tokens, struct token *token)
{
	bool is_first = tokens->count == 0;
	/* The start of the line counts as a comma, since a comma there ends an empty cell. */
	struct delimiters commas = {.count = is_first ? 1 : 0};
	struct delimiters tabs = {0};
	enum separator punctuation = NO_SEPARATOR;
	const char *gap = tokens->rest.data;
	size_t length = 0;
	size_t quotes = 0;

	for (; length < tokens->rest.length; length++) {
		const char *at = gap + length;

		if (!is_separator(*at, tokens->is_mapped))
			break;
		if (*at == '"') {
			tokens->open_quote = tokens->open_quote ? NULL : at;
			quotes++;
		} else if (*at == '\t') {
			count_delimiter(&tabs, at);
		} else if (*at != ' ') {
			count_delimiter(&commas, at);
			if (punctuation != SEMICOLON)
				punctuation = separator_of(*at);
		}
	}

	struct delimiters cell_ends = commas.count ? commas : tabs;

	*token = (struct token){
		.separator = tabs.count ? TAB : BLANKS,
		.is_in_quotes = tokens->open_quote && quotes == 0,
		.empty_cells = cell_ends.count ? cell_ends.count - 1 : 0,
		.first_empty_cell = cell_ends.second,
	};
	if (punctuation != NO_SEPARATOR)
		token->separator = punctuation;
	if (!is_first && quotes > 0 && quotes == length)
		token->stray_quote = gap + length - 1;
	tokens->rest = span_after(tokens->rest, length);
}

bool next_token(struct tokens *tokens, struct token *token)
{
	read_gap(tokens, token);

	struct span rest = tokens->rest;
	size_t length = 0;

	while (length < rest.length && !is_separator(rest.data[length], tokens->is_mapped))
		length++;
	token->text = (struct span){.data = rest.data, .length = length};
	tokens->rest = span_after(rest, length);
	tokens->count++;
	return length > 0;
}

bool take_field(struct span *rest, struct span *field)
{
	struct tokens tokens = {.rest = *rest};
	struct token token;
	bool found = next_token(&tokens, &token);

	*field = token.text;
	*rest = tokens.rest;
	return found;
}

struct numbers read_numbers(struct span line)
{
	struct numbers numbers = {0};

	for (struct span field; take_field(&line, &field); numbers.count++) {
		uint64_t value;

		if (!parse_number(field, &value))
			return (struct numbers){0};
		if (numbers.count < MAX_HEADER_FIELDS) {
			numbers.values[numbers.count] = value;
			numbers.places[numbers.count] = field.data;
		}
	}
	return numbers;
}

bool is_blank(struct span line, const bool *is_mapped)
{
	for (size_t i = 0; i < line.length; i++)
		if (!is_separator(line.data[i], is_mapped))
			return false;
	return true;
}

struct span trimmed(struct span text)
{
	return before_trailing(after_leading(text, SEPARATORS), SEPARATORS);
}

static bool is_among(char byte, const char *bytes)
{
	return byte != '\0' && strchr(bytes, byte) != NULL;
}

size_t leading(struct span text, const char *bytes)
{
	size_t count = 0;

	while (count < text.length && is_among(text.data[count], bytes))
		count++;
	return count;
}

size_t trailing(struct span text, const char *bytes)
{
	size_t count = 0;

	while (count < text.length && is_among(text.data[text.length - 1 - count], bytes))
		count++;
	return count;
}
