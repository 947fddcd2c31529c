/* Parsing the fields of a form, with their names. */
#include "form/parse.h"

bool is_keyword(struct span word)
{
	static const char *const keywords[] = {"grid", "matrix", "at", "border", "repeat", "end"};

	for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
		if (span_is(word, keywords[i]))
			return true;
	return false;
}

static bool is_choice(struct span text)
{
	return has_text(text, "|") || take_text(&text, "\"");
}

static bool add_field(struct form_parser *parser, struct span name, struct span text)
{
	struct form *form = parser->form;
	struct statement *statement = parser->statement;
	struct field field = {
		.index = form->field_count,
		.name = name,
		.text = text,
		.is_open = statement->keyword != NUMBERS && has_text(text, ".."),
		.statement = statement,
	};
	bool has_choices = statement->keyword == NUMBERS && is_choice(text);

	if (has_choices ? !parse_choices(parser, &field)
	                : !parse_bounds(parser, text, &field.bounds))
		return false;
	form->fields[form->field_count++] = field;
	statement->field_count++;
	return true;
}

static bool check_new_name(struct form_parser *parser, struct span name)
{
	const struct field *earlier = find_name(parser->form, name);
	struct span rest = name;

	if (take_name(&rest).length == 0 || rest.length)
		return FAIL_FORM(parser,
		                 "'%s' cannot be a name; a name is letters and digits, "
		                 "and starts with a letter, as in N=1..100",
		                 excerpt(name).text);
	if (is_keyword(name))
		return FAIL_FORM(parser, "'%s' is a keyword; choose another name",
		                 excerpt(name).text);
	if (earlier && is_in_scope(earlier->statement, parser->statement))
		return FAIL_FORM(parser, "line %zu has the name '%s' already; choose another name",
		                 earlier->statement->line, excerpt(name).text);
	return true;
}

/* In a choice or in quotes, '=' may be a part of a word. */
static bool has_name(struct span word)
{
	if (!is_choice(word))
		return has_text(word, "=");
	return take_name(&word).length > 0 && take_text(&word, "=");
}

bool parse_field(struct form_parser *parser, struct span word)
{
	struct span name, text;

	if (word.data[0] == '#' && !is_choice(word))
		return FAIL_FORM(parser, "a comment must have a line of its own");
	if (!has_name(word) || !split_at(word, "=", &name, &text))
		return add_field(parser, span_of(""), word);
	return check_new_name(parser, name) && add_field(parser, name, text);
}

bool parse_unnamed_field(struct form_parser *parser, struct span word)
{
	if (has_text(word, "="))
		return FAIL_FORM(
			parser,
			"'%s' cannot stand here; only a line of numbers, or a side that is a range, can give a name",
			excerpt(word).text);
	return add_field(parser, span_of(""), word);
}

static bool check_row_or_col(struct form_parser *parser, struct span word)
{
	const struct bounds *bounds = &parser->form->fields[parser->form->field_count - 1].bounds;

	if (is_constant(bounds) && bounds->max.constant < 1)
		return FAIL_FORM(parser, "'%s' is too small; rows and columns count from 1",
		                 excerpt(word).text);
	return true;
}

bool parse_side(struct form_parser *parser, struct span word)
{
	bool ok = has_text(word, "..") ? parse_field(parser, word)
	                               : parse_unnamed_field(parser, word);

	return ok && check_row_or_col(parser, word);
}

bool parse_place(struct form_parser *parser, struct span word)
{
	if (has_text(word, ".."))
		return FAIL_FORM(parser,
		                 "expected one number or name, not the range '%s'; "
		                 "a line of numbers above can name the range",
		                 excerpt(word).text);
	return parse_unnamed_field(parser, word) && check_row_or_col(parser, word);
}
