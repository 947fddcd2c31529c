/* Parsing the numbers of a form: names, expressions, ranges and fields. */
#include "form/parse.h"
#include "lib/number.h"

static bool is_ascii_letter(char byte)
{
	return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* Removes a name from the front of rest. The name is empty if there is none. */
static struct span take_name(struct span *rest)
{
	struct span name = span_before(*rest, 0);

	for (; name.length < rest->length; name.length++) {
		char next = rest->data[name.length];

		if (!is_ascii_letter(next) && !(name.length > 0 && is_digit(next)))
			break;
	}
	*rest = span_after(*rest, name.length);
	return name;
}

static bool is_keyword(struct span name)
{
	static const char *const keywords[] = {"grid",   "matrix", "at",      "border",
	                                       "repeat", "end",    "distinct"};

	for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
		if (span_is(name, keywords[i]))
			return true;
	return false;
}

/* Returns the latest field with this name, even if its repeat has ended, or NULL. */
static const struct field *find_name(const struct form *form, struct span name)
{
	for (size_t i = form->field_count; i > 0; i--)
		if (span_equals(form->fields[i - 1].name, name))
			return &form->fields[i - 1];
	return NULL;
}

static bool use_name(struct form_parser *parser, struct span name, struct term *term)
{
	const struct field *field = find_name(parser->form, name);
	struct excerpt shown = excerpt(name);

	if (!field && name.data == parser->statement->text.data)
		return FAIL_FORM(parser,
		                 "'%s' is unknown; a line starts with a field such as N=1..100, "
		                 "with no blanks in it, or with grid, matrix, at, border, "
		                 "repeat or end",
		                 shown.text);
	if (!field)
		return FAIL_FORM(parser,
		                 "the name '%s' is unknown; "
		                 "an earlier field must give it, as in %s=1..100",
		                 shown.text, shown.text);
	if (!is_in_scope(field->statement, parser->statement))
		return FAIL_FORM(parser,
		                 "the name '%s' lasts only to the end of its repeat, on line %zu",
		                 shown.text, field->statement->outer->end->line);
	term->is_name = true;
	term->field = field->index;
	return true;
}

static bool bad_expression(struct form_parser *parser, struct span text)
{
	return FAIL_FORM(parser,
	                 "expected whole numbers and names, joined by + - * / with no blanks, "
	                 "not '%s'; examples are 1000, R*C-1 and the range 1..N",
	                 excerpt(text).text);
}

/* Removes a number or a name from the front of rest. The whole text is for a message. */
static bool take_operand(struct form_parser *parser, struct span *rest, struct span whole,
                         struct term *term)
{
	uint64_t digits;

	term->number = take_text(rest, "-") ? -1 : 1;
	struct span name = take_name(rest);

	if (name.length)
		return use_name(parser, name, term);
	if (!take_number(rest, &digits))
		return bad_expression(parser, whole);
	if (digits > MAX_VALUE)
		return FAIL_FORM(parser, "%s", arithmetic_error(TOO_LARGE));
	term->number *= (int64_t)digits;
	return true;
}

/* Replaces an expression that has no names by its value. */
static bool fold_constant(struct form_parser *parser, struct expression *expression)
{
	int64_t value;
	enum arithmetic result = evaluate(expression, NULL, &value);

	if (result != COMPUTED)
		return FAIL_FORM(parser, "%s", arithmetic_error(result));
	*expression = (struct expression){.constant = value};
	return true;
}

bool parse_expression(struct form_parser *parser, struct span text, struct expression *expression)
{
	struct form *form = parser->form;
	struct span rest = text;
	char operation = '+';
	bool has_name = false;

	*expression = (struct expression){.terms = &form->terms[form->term_count]};
	for (;;) {
		struct term *term = &form->terms[form->term_count++];

		term->operation = operation;
		if (!take_operand(parser, &rest, text, term))
			return false;
		expression->term_count++;
		has_name |= term->is_name;
		if (rest.length == 0)
			return has_name || fold_constant(parser, expression);
		operation = rest.data[0];
		if (operation != '+' && operation != '-' && operation != '*' && operation != '/')
			return bad_expression(parser, text);
		rest = span_after(rest, 1);
	}
}

bool parse_bounds(struct form_parser *parser, struct span text, struct bounds *bounds)
{
	struct span min = text, max = text;

	if (!split_at(text, "..", &min, &max)) {
		bool ok = parse_expression(parser, text, &bounds->min);

		bounds->max = bounds->min;
		return ok;
	}
	if (min.length == 0 || max.length == 0)
		return FAIL_FORM(parser,
		                 "the range '%s' needs both of its ends, "
		                 "with no blanks, as in 1..100",
		                 excerpt(text).text);
	if (!parse_expression(parser, min, &bounds->min) ||
	    !parse_expression(parser, max, &bounds->max))
		return false;
	if (is_constant(bounds) && bounds->min.constant > bounds->max.constant)
		return FAIL_FORM(parser, EMPTY_RANGE, excerpt(text).text);
	return true;
}

static bool add_field(struct form_parser *parser, struct span name, struct span range)
{
	struct form *form = parser->form;
	struct field field = {
		.index = form->field_count,
		.name = name,
		.statement = parser->statement,
		.in_largest = MAX_VALUE,
	};

	if (!parse_bounds(parser, range, &field.bounds))
		return false;
	form->fields[form->field_count++] = field;
	parser->statement->field_count++;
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

bool parse_field(struct form_parser *parser, struct span word)
{
	struct span name, range;

	if (word.data[0] == '#')
		return FAIL_FORM(parser, "a comment must have a line of its own");
	if (!split_at(word, "=", &name, &range))
		return add_field(parser, span_of(""), word);
	return check_new_name(parser, name) && add_field(parser, name, range);
}

bool parse_unnamed_field(struct form_parser *parser, struct span word)
{
	if (has_text(word, "="))
		return FAIL_FORM(parser,
		                 "'%s' cannot stand here; only a line of numbers can give a name",
		                 excerpt(word).text);
	return add_field(parser, span_of(""), word);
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

bool parse_row_and_col(struct form_parser *parser, struct span *rest)
{
	struct span row = take_word(rest);
	struct span col = take_word(rest);

	return parse_row_or_col(parser, row) && parse_row_or_col(parser, col);
}
