/* Parsing the statements of a form. */
#include "form/parse.h"

#include <stdlib.h>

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
	if (count_words(rest) < 3)
		return wrong_shape(parser, shape);
	for (size_t side = ROW_FIELD; side <= COL_FIELD; side++)
		if (!parse_side(parser, take_word(&rest)))
			return false;
	while (rest.length)
		if (!parse_cell_type(parser, take_word(&rest)))
			return false;
	/* This type is kept for a diagonal. */
	grid->types[grid->type_count].count = constant_bounds(0, MAX_VALUE);
	parser->form->type_count++;
	return true;
}

static bool parse_rule(struct form_parser *parser, const struct rule *rule, struct span rest)
{
	struct statement *statement = parser->statement;

	statement->keyword = RULE;
	statement->rule = rule;
	if (!rule->parse(parser, rest))
		return false;
	const struct statement *subject = statement->grid ? statement->grid : statement->outer;

	if (subject)
		writable(parser, subject)->rule_bits |= 1U << statement->rule->id;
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
	struct statement *end = parser->statement;

	end->keyword = END;
	if (rest.length)
		return wrong_shape(parser, "end");
	if (!end->outer)
		return FAIL_FORM(parser, "this 'end' has no 'repeat' above it");
	if (first_line_of(end->outer) == end)
		return FAIL(parser->error, end->outer->line, 0,
		            "a repeat must hold a line of numbers, a grid or a matrix");
	writable(parser, end->outer)->end = end;
	return true;
}

static bool parse_statement(struct form_parser *parser)
{
	struct span rest = parser->statement->text;
	struct span first = take_word(&rest);
	const struct rule *rule = find_rule(first);

	if (span_is(first, "grid") || span_is(first, "matrix"))
		return parse_grid(parser, rest, span_is(first, "matrix"));
	if (rule && (is_keyword(first) || !parser->form->has_only_keyword_rules))
		return parse_rule(parser, rule, rest);
	if (span_is(first, "repeat"))
		return parse_repeat(parser, rest);
	if (span_is(first, "end"))
		return parse_end(parser, rest);
	return parse_numbers(parser, parser->statement->text);
}

/* Rows that the input does not count go on to its end. */
static bool check_open_rows(const struct form *form, struct error *error)
{
	const struct statement *open = NULL;

	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		if (open && next->keyword != RULE)
			return FAIL(
				error, next->line, 0,
				"the rows of line %zu are a range, so they go on to the end of the input; "
				"only rules can follow them",
				open->line);
		if (next->keyword == GRID && next->fields[ROW_FIELD].is_open)
			open = next;
		if (open && open->outer)
			return FAIL(
				error, open->line, 0,
				"in a repeat, the rows cannot be a range; a line of numbers above must give them");
	}
	return true;
}

void free_parsed(struct form *form)
{
	free(form->fields);
	free(form->types);
	free(form->terms);
	free(form->choices);
	free(form->conditions);
}

/* Each item takes at least one byte of text, so the arrays never grow. */
static void start_arrays(struct form *form)
{
	size_t room = form->text.length;

	free_parsed(form);
	form->fields = new_object(room * sizeof *form->fields);
	form->types = new_object(room * sizeof *form->types);
	form->terms = new_object(room * sizeof *form->terms);
	form->choices = new_object(room * sizeof *form->choices);
	form->conditions = new_object(room * sizeof *form->conditions);
	form->field_count = form->type_count = form->term_count = 0;
	form->choice_count = form->condition_count = 0;
}

bool parse_form(struct form *form, struct error *error)
{
	struct form_parser parser = {.form = form, .error = error};
	struct span rest = buffer_span(&form->text);
	const struct statement *outer = NULL;

	if (form->statement_count == 0)
		return FAIL(error, 0, 0, "the form is empty; see gridform(5)");
	start_arrays(form);
	for (size_t i = 0; i < form->statement_count; i++) {
		struct statement *statement = &form->statements[i];

		*statement = (struct statement){
			.line = statement->line,
			.text = take_until(&rest, '\n'),
			.fields = &form->fields[form->field_count],
			.used.terms = &form->terms[form->term_count],
			.types = &form->types[form->type_count],
			.conditions = &form->conditions[form->condition_count],
			.outer = outer,
		};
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
	return check_open_rows(form, error);
}
