/* Parsing the statements of a form. */
#include "custom/parse.h"

#include "lib/memory.h"

static size_t count_words(struct span text)
{
	size_t count = 0;

	while (take_word(&text).length)
		count++;
	return count;
}

static bool expected(struct form_parser *parser, const char *shape)
{
	return FAIL_FORM(parser, "expected '%s', not '%s'", shape,
	                 excerpt(parser->statement->text).text);
}

static bool parse_numbers(struct form_parser *parser, struct span rest)
{
	parser->statement->keyword = NUMBERS;
	while (rest.length)
		if (!parse_field(parser, take_word(&rest)))
			return false;
	return true;
}

/* Parses the two fields of a size or of a place. */
static bool parse_row_and_col(struct form_parser *parser, struct span *rest)
{
	for (size_t i = ROW_FIELD; i <= COL_FIELD; i++) {
		const struct bounds *bounds = &parser->statement->fields[i].bounds;
		struct span word = take_word(rest);

		if (!parse_single_number(parser, word))
			return false;
		if (is_constant(bounds) && bounds->min.constant < 1)
			return FAIL_FORM(parser,
			                 "a number of rows or columns must be 1 or more, not '%s'",
			                 excerpt(word).text);
	}
	return true;
}

static bool parse_grid(struct form_parser *parser, struct span rest, bool is_matrix)
{
	struct statement *grid = parser->statement;

	grid->keyword = GRID;
	grid->is_matrix = is_matrix;
	grid->types = &parser->form->types[parser->form->type_count];
	if (count_words(rest) < 3)
		return expected(parser, is_matrix ? "matrix ROWS COLS CELL ..."
		                                  : "grid ROWS COLS CELL ...");
	if (!parse_row_and_col(parser, &rest))
		return false;
	while (rest.length)
		if (!parse_cell_type(parser, take_word(&rest)))
			return false;
	return true;
}

static bool find_grid_above(struct form_parser *parser)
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

static bool parse_at(struct form_parser *parser, struct span rest)
{
	parser->statement->keyword = AT;
	if (count_words(rest) != 3)
		return expected(parser, "at ROW COL SYMBOL");
	return find_grid_above(parser) && parse_row_and_col(parser, &rest) &&
	       parse_fixed_symbol(parser, rest);
}

static bool parse_border(struct form_parser *parser, struct span rest)
{
	parser->statement->keyword = BORDER;
	if (count_words(rest) != 1)
		return expected(parser, "border SYMBOL");
	return find_grid_above(parser) && parse_fixed_symbol(parser, rest);
}

static bool parse_repeat(struct form_parser *parser, struct span rest)
{
	struct statement *repeat = parser->statement;
	struct span count = take_word(&rest);
	struct span min, max;
	size_t depth = 1;

	repeat->keyword = REPEAT;
	repeat->is_distinct = span_is(rest, "distinct");
	repeat->is_open = split_at(count, "..", &min, &max);
	if (count.length == 0 || (rest.length && !repeat->is_distinct))
		return expected(parser, "repeat COUNT [distinct]");
	for (const struct statement *outer = repeat->outer; outer; outer = outer->outer)
		depth++;
	if (depth > MAX_DEPTH)
		return FAIL_FORM(parser, "the repeats are over the limit of %d deep", MAX_DEPTH);
	if (!parse_unnamed_range(parser, count))
		return false;
	if (repeat->fields->bounds.min.constant < 0)
		return FAIL_FORM(parser, "the count '%s' is negative; it must be 0 or more",
		                 excerpt(count).text);
	return true;
}

static bool parse_end(struct form_parser *parser, struct span rest)
{
	struct statement *statements = parser->form->statements;
	struct statement *end = parser->statement;

	end->keyword = END;
	if (rest.length)
		return expected(parser, "end");
	if (!end->outer)
		return FAIL_FORM(parser, "this 'end' has no 'repeat' above it");
	enum keyword first = first_line_of(end->outer)->keyword;

	if (first != NUMBERS && first != GRID)
		return FAIL(parser->error, end->outer->line, 0,
		            "a repeat must start with a line of numbers, a grid or a matrix");
	statements[end->outer - statements].end = end;
	return true;
}

/* A symbol is written into streams and onto terminals as it is, so it must be printable. */
static bool check_printable(struct form_parser *parser)
{
	struct buffer escaped = {0};
	bool ok = true;

	for (struct span rest = parser->statement->text; ok && rest.length;) {
		struct span word = take_word(&rest);

		escaped.length = 0;
		add_printable(&escaped, word);
		if (escaped.length != word.length)
			ok = FAIL_FORM(parser, "'%s' is not printable; a form must be UTF-8 text",
			               excerpt(word).text);
	}
	buffer_free(&escaped);
	return ok;
}

static bool parse_statement(struct form_parser *parser)
{
	struct span rest = parser->statement->text;
	struct span first = take_word(&rest);

	if (!check_printable(parser))
		return false;
	if (span_is(first, "grid") || span_is(first, "matrix"))
		return parse_grid(parser, rest, span_is(first, "matrix"));
	if (span_is(first, "at"))
		return parse_at(parser, rest);
	if (span_is(first, "border"))
		return parse_border(parser, rest);
	if (span_is(first, "repeat"))
		return parse_repeat(parser, rest);
	if (span_is(first, "end"))
		return parse_end(parser, rest);
	return parse_numbers(parser, parser->statement->text);
}

bool parse_form(struct form *form, struct error *error)
{
	struct form_parser parser = {.form = form, .error = error};
	struct span rest = buffer_span(&form->text);
	const struct statement *outer = NULL;

	if (form->statement_count == 0)
		return FAIL(error, 0, 0, "the form is empty; see gridform(5)");
	/* Each of these takes a byte of the text or more, so the arrays never need to grow. */
	form->fields = new_object(rest.length * sizeof *form->fields);
	form->types = new_object(rest.length * sizeof *form->types);
	form->terms = new_object(rest.length * sizeof *form->terms);
	for (size_t i = 0; i < form->statement_count; i++) {
		struct statement *statement = &form->statements[i];

		statement->text = take_until(&rest, '\n');
		statement->fields = &form->fields[form->field_count];
		statement->outer = outer;
		parser.statement = statement;
		if (!parse_statement(&parser))
			return false;
		if (statement->keyword == REPEAT)
			outer = statement;
		else if (statement->keyword == END && outer)
			outer = outer->outer;
	}
	if (outer)
		return FAIL(error, outer->line, 0, "this 'repeat' has no 'end' below it");
	find_roles(form);
	return true;
}
