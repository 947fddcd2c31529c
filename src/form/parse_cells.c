/* Parsing the symbols of a form: the CELLs of a grid, and the symbols that are fixed in it. */
#include "form/parse.h"
#include "form/symbols.h"

/* Removes one character from the front of rest. */
static bool take_character(struct span *rest, uint32_t *code)
{
	size_t length = rest->length ? utf8_decode(*rest, code) : 0;

	*rest = span_after(*rest, length);
	return length > 0;
}

/* Removes a character or a range of them, and leaves the count. */
static bool take_characters(struct form_parser *parser, struct span *rest, struct cell_type *type)
{
	struct span word = *rest;
	uint32_t first = 0;
	bool ok = take_character(rest, &first);
	uint32_t last = first;

	if (take_text(rest, ".."))
		ok = take_character(rest, &last);
	if (!ok || (rest->length && rest->data[0] != '='))
		return FAIL_FORM(parser,
		                 "expected a CELL such as #, A..Z or S=1, not '%s'; "
		                 "put blanks between the CELLs, "
		                 "and use matrix for words and numbers",
		                 excerpt(word).text);
	if (first > last)
		return FAIL_FORM(parser, EMPTY_RANGE, excerpt(word).text);
	if (!are_printable(first, last))
		return FAIL_FORM(parser, "the range '%s' has characters that are not printable",
		                 excerpt(word).text);
	type->text = span_between(word.data, rest->data);
	type->symbols = constant_bounds(first, last);
	return true;
}

/* Removes a word, a number or a range of numbers, and leaves the count. */
static bool take_words(struct form_parser *parser, const struct statement *grid, struct span *rest,
                       struct cell_type *type)
{
	const char *equals = memchr(rest->data + 1, '=', rest->length - 1);
	struct span min, max;
	int64_t symbol;

	type->text = equals ? span_between(rest->data, equals) : *rest;
	*rest = span_after(*rest, type->text.length);
	/* Words such as "..." and "..5" are not ranges. */
	if (split_at(type->text, "..", &min, &max) && min.length)
		return parse_bounds(parser, type->text, &type->symbols);
	if (!parse_symbol(grid, type->text, &symbol))
		symbol = FIRST_WORD + (int64_t)grid->type_count;
	type->symbols = constant_bounds(symbol, symbol);
	return true;
}

static bool take_symbols(struct form_parser *parser, const struct statement *grid,
                         struct span *rest, struct cell_type *type)
{
	/* A symbol is written into streams and onto terminals as it is. */
	if (!is_printable(*rest))
		return FAIL_FORM(parser, NOT_PRINTABLE, excerpt(*rest).text);
	return grid->is_matrix ? take_words(parser, grid, rest, type)
	                       : take_characters(parser, rest, type);
}

static bool parse_count(struct form_parser *parser, struct span text, struct bounds *count)
{
	struct span min, max;
	bool has_no_max = split_at(text, "..", &min, &max) && min.length && max.length == 0;

	if (text.length == 0)
		return FAIL_FORM(parser, "a count must follow '=', as in S=1, S=2..10 or S=1..");
	if (has_no_max && !parse_expression(parser, min, &count->min))
		return false;
	if (!has_no_max && !parse_bounds(parser, text, count))
		return false;
	if (count->min.constant < 0)
		return FAIL_FORM(parser, NEGATIVE_COUNT, excerpt(text).text);
	return true;
}

/* A range that uses names has no symbols until the names have their numbers. */
static struct interval known_symbols(const struct cell_type *type)
{
	const struct bounds *symbols = &type->symbols;

	if (!is_constant(symbols))
		return EMPTY_INTERVAL;
	return (struct interval){.min = symbols->min.constant, .max = symbols->max.constant};
}

static bool check_overlap(struct form_parser *parser, const struct cell_type *type)
{
	const struct statement *grid = parser->statement;

	for (size_t i = 0; i < grid->type_count; i++) {
		const struct cell_type *earlier = &grid->types[i];

		if (overlap(known_symbols(earlier), known_symbols(type)))
			return FAIL_FORM(parser,
			                 "'%s' and '%s' share a symbol; "
			                 "a symbol may be in only one CELL",
			                 excerpt(earlier->text).text, excerpt(type->text).text);
	}
	return true;
}

static void note_low_symbols(struct statement *grid, const struct cell_type *type)
{
	for (int64_t symbol = 0; symbol < LOW_SYMBOLS; symbol++)
		if (contains(known_symbols(type), symbol))
			grid->known_types[symbol] = (uint16_t)(grid->type_count + 1);
}

bool parse_cell_type(struct form_parser *parser, struct span word)
{
	struct form *form = parser->form;
	struct statement *grid = parser->statement;
	struct cell_type type = {.index = form->type_count, .count = constant_bounds(0, MAX_VALUE)};
	struct span rest = word;

	if (!take_symbols(parser, grid, &rest, &type))
		return false;
	if (take_text(&rest, "=") && !parse_count(parser, rest, &type.count))
		return false;
	if (!check_overlap(parser, &type))
		return false;
	note_low_symbols(grid, &type);
	form->types[form->type_count++] = type;
	grid->type_count++;
	return true;
}

bool find_grid_above(struct form_parser *parser)
{
	struct statement *statement = parser->statement;

	for (const struct statement *above = statement; above > parser->form->statements;) {
		above--;
		if (above->keyword == GRID && is_in_scope(above, statement)) {
			statement->grid = above;
			return true;
		}
	}
	return FAIL_FORM(parser, "this line needs a grid or a matrix above it, "
	                         "and not one in a repeat that has ended");
}

static bool may_have_symbols(const struct statement *grid, struct interval symbols)
{
	for (size_t i = 0; i < grid->type_count; i++) {
		const struct cell_type *type = &grid->types[i];

		if (is_constant(&type->symbols) ? overlap(known_symbols(type), symbols)
		                                : symbols.min < FIRST_WORD)
			return true;
	}
	return false;
}

bool parse_fixed_symbol(struct form_parser *parser, struct span word)
{
	struct statement *statement = parser->statement;

	if (!parse_symbol(statement->grid, word, &statement->symbol) ||
	    !may_have_symbols(statement->grid, only(statement->symbol)))
		return FAIL_FORM(parser, "'%s' must be one symbol among the CELLs of line %zu",
		                 excerpt(word).text, statement->grid->line);
	return true;
}

bool parse_extra_symbol(struct form_parser *parser, struct span word)
{
	const struct statement *grid = parser->statement->grid;
	struct cell_type *type = &grid->types[grid->type_count];
	struct span rest = word;

	if (!take_symbols(parser, grid, &rest, type))
		return false;
	if (rest.length || !is_one_value(&type->symbols))
		return FAIL_FORM(parser, "expected one symbol, with no count, not '%s'",
		                 excerpt(word).text);
	parser->statement->symbol = type->symbols.min.constant;
	return true;
}

bool parse_cell_of_rule(struct form_parser *parser, struct span word)
{
	struct form *form = parser->form;
	const struct statement *grid = parser->statement->grid;
	struct cell_type type = {.index = form->type_count};
	struct span rest = word;

	if (!take_symbols(parser, grid, &rest, &type))
		return false;
	if (rest.length)
		return FAIL_FORM(parser, "'%s' cannot have a count here; put the count on line %zu",
		                 excerpt(word).text, grid->line);
	bool is_on_diagonal =
		grid->diagonal && span_equals(type.text, grid->types[grid->type_count].text);

	if (is_constant(&type.symbols) && !is_on_diagonal &&
	    !may_have_symbols(grid, known_symbols(&type)))
		return FAIL_FORM(parser, "'%s' is not among the CELLs of line %zu",
		                 excerpt(word).text, grid->line);
	form->types[form->type_count++] = type;
	parser->statement->type_count++;
	return true;
}
