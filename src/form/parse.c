/* Parsing the statements of a form. */
#include "form/parse.h"

#include "form/rules.h"
#include "lib/memory.h"

static bool parse_numbers(struct form_parser *parser, struct span rest)
{
	parser->statement->keyword = NUMBERS;
	while (rest.length)
		if (!parse_field(parser, take_word(&rest)))
			return false;
	return true;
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

static bool parse_rule(struct form_parser *parser, const struct rule *rule, struct span rest)
{
	struct statement *statements = parser->form->statements;
	struct statement *statement = parser->statement;

	statement->keyword = RULE;
	statement->rule = rule;
	if (!rule->parse(parser, rest))
		return false;
	const struct statement *subject = statement->grid ? statement->grid : statement->outer;

	if (subject)
		statements[subject - statements].rule_bits |= 1U << statement->rule->id;
	return true;
}

static bool parse_repeat(struct form_parser *parser, struct span rest)
{
	struct statement *repeat = parser->statement;
	struct span count = take_word(&rest);
	size_t depth = 1;

	repeat->keyword = REPEAT;
	if (span_is(rest, "distinct")) {
		repeat->rule = &distinct_rounds_rule;
		repeat->rule_bits = 1U << RULE_DISTINCT_ROUNDS;
	}
	repeat->is_open = has_text(count, "..");
	if (count.length == 0 || (rest.length && !repeat->rule))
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
	const struct rule *rule = find_rule(first);

	if (span_is(first, "grid") || span_is(first, "matrix"))
		return parse_grid(parser, rest, span_is(first, "matrix"));
	if (rule)
		return parse_rule(parser, rule, rest);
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
