/* Parsing the statements of a form. */
#include "form/parse.h"

#include "lib/memory.h"

static size_t count_words(struct span text)
{
	size_t count = 0;

	while (take_word(&text).length)
		count++;
	return count;
}

static bool wrong_shape(struct form_parser *parser, const char *shape)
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

/* Parses a side of a grid, or the row or the column of an 'at'. */
static bool parse_row_or_col(struct form_parser *parser, struct span word)
{
	const struct field *field = &parser->form->fields[parser->form->field_count];

	if (has_text(word, ".."))
		return FAIL_FORM(parser,
		                 "expected one number or name, not the range '%s'; "
		                 "a line of numbers above can name the range",
		                 excerpt(word).text);
	if (!parse_unnamed_field(parser, word))
		return false;
	if (is_constant(&field->bounds) && field->bounds.min.constant < 1)
		return FAIL_FORM(parser, "'%s' is too small; rows and columns count from 1",
		                 excerpt(word).text);
	return true;
}

static bool parse_row_and_col(struct form_parser *parser, struct span *rest)
{
	struct span row = take_word(rest);
	struct span col = take_word(rest);

	return parse_row_or_col(parser, row) && parse_row_or_col(parser, col);
}

static bool parse_grid(struct form_parser *parser, struct span rest, bool is_matrix)
{
	struct statement *grid = parser->statement;
	const char *shape = is_matrix ? "matrix ROWS COLS CELL ..." : "grid ROWS COLS CELL ...";

	grid->keyword = GRID;
	grid->is_matrix = is_matrix;
	grid->types = &parser->form->types[parser->form->type_count];
	if (count_words(rest) < 3)
		return wrong_shape(parser, shape);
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
		return wrong_shape(parser, "at ROW COL SYMBOL");
	return find_grid_above(parser) && parse_row_and_col(parser, &rest) &&
	       parse_fixed_symbol(parser, rest);
}

static bool parse_border(struct form_parser *parser, struct span rest)
{
	parser->statement->keyword = BORDER;
	if (count_words(rest) != 1)
		return wrong_shape(parser, "border SYMBOL");
	return find_grid_above(parser) && parse_fixed_symbol(parser, rest);
}

static bool parse_repeat(struct form_parser *parser, struct span rest)
{
	struct statement *repeat = parser->statement;
	struct span count = take_word(&rest);
	size_t depth = 1;

	repeat->keyword = REPEAT;
	repeat->is_distinct = span_is(rest, "distinct");
	repeat->is_open = has_text(count, "..");
	if (count.length == 0 || (rest.length && !repeat->is_distinct))
		return wrong_shape(parser, "repeat COUNT [distinct]");
	for (const struct statement *outer = repeat->outer; outer; outer = outer->outer)
		depth++;
	if (depth > MAX_DEPTH)
		return FAIL_FORM(parser, "the repeats are over the limit of %d deep", MAX_DEPTH);
	if (!parse_unnamed_field(parser, count))
		return false;
	if (repeat->fields->bounds.min.constant < 0)
		return FAIL_FORM(parser, NEGATIVE_COUNT, excerpt(count).text);
	return true;
}

static bool parse_end(struct form_parser *parser, struct span rest)
{
	struct statement *statements = parser->form->statements;
	struct statement *end = parser->statement;

	end->keyword = END;
	if (rest.length)
		return wrong_shape(parser, "end");
	if (!end->outer)
		return FAIL_FORM(parser, "this 'end' has no 'repeat' above it");
	if (first_line_of(end->outer) == end)
		return FAIL(parser->error, end->outer->line, 0,
		            "a repeat must hold a line of numbers, a grid or a matrix");
	statements[end->outer - statements].end = end;
	return true;
}

static bool parse_statement(struct form_parser *parser)
{
	struct span rest = parser->statement->text;
	struct span first = take_word(&rest);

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
	/* Each field, type and term takes at least one byte of text, so the arrays never grow. */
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
