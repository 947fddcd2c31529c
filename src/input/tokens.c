#include "input/tokens.h"

#include "lib/number.h"

bool is_separator(char byte, const struct lexicon *lexicon)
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

bool next_token(struct tokens *tokens, struct span *token)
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
		if (numbers.count < MAX_NUMBERS) {
			numbers.values[numbers.count] = value;
			numbers.places[numbers.count] = token.data;
		}
	}
	return numbers;
}
