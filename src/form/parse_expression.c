/* Parsing the arithmetic of a form: names, expressions and ranges. */
#include "form/parse.h"
#include "lib/number.h"
#include "lib/phrase.h"

static bool is_ascii_letter(char byte)
{
	return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

struct span take_name(struct span *rest)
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

const struct field *find_name(const struct form *form, struct span name)
{
	for (size_t i = form->field_count; i > 0; i--)
		if (span_equals(form->fields[i - 1].name, name))
			return &form->fields[i - 1];
	return NULL;
}

/* Whether the text starts with a letter that a range such as A..Z could start with. */
static bool is_range_of_letters(struct span name, struct span after)
{
	return name.length == 1 && take_text(&after, "..") && take_name(&after).length == 1;
}

/* Returns the likely cause of an unknown name, which the rest of its line shows. */
static struct phrase advise_on_name(const struct statement *statement, struct span name)
{
	struct span line = statement->text;
	struct span after = span_between(name.data + name.length, line.data + line.length);
	bool starts_word = name.data == line.data || is_space_or_tab(name.data[-1]);
	bool is_whole_word = starts_word && (after.length == 0 || is_space_or_tab(after.data[0]));
	struct excerpt shown = excerpt(name);
	struct phrase advice = {0};

	if (take_text(&after, "(")) {
		phrase_add(
			&advice,
			"a form has no functions; for K=1..min(N,M), write K=1..N, and 'require K<=M' on the next line");
		return advice;
	}
	if (starts_word && is_range_of_letters(name, after)) {
		phrase_add(
			&advice,
			"for a range of letters, use grid, as in 'grid N M A..Z', or 'grid 1 1..20 a..z' for one word");
		return advice;
	}
	if (name.data == line.data)
		phrase_add(&advice, "a line starts with grid, matrix, repeat, end, a rule, "
		                    "or a field such as N=1..100 with no blanks in it");
	else
		phrase_add(&advice, "an earlier field must give it, as in %s=1..100", shown.text);
	if (is_whole_word && statement->keyword == NUMBERS)
		phrase_add(&advice,
		           "; for a word of the input, write a choice such as L|D, or \"%s\"",
		           shown.text);
	return advice;
}

static bool use_name(struct form_parser *parser, struct span name, struct term *term)
{
	const struct field *field = find_name(parser->form, name);
	struct excerpt shown = excerpt(name);

	if (!field)
		return FAIL_FORM(parser, "the name '%s' is unknown; %s", shown.text,
		                 advise_on_name(parser->statement, name).text);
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
	                 "expected whole numbers and names, joined by + - * / %% with no blanks, "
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
		parser->statement->used.term_count++;
		if (!take_operand(parser, &rest, text, term))
			return false;
		expression->term_count++;
		has_name |= term->is_name;
		if (rest.length == 0)
			return has_name || fold_constant(parser, expression);
		operation = rest.data[0];
		if (operation == '\0' || !strchr("+-*/%", operation))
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

bool parse_name_of_round(struct form_parser *parser, struct span word)
{
	struct span rest = word;
	struct expression name;

	if (take_name(&rest).length == 0 || rest.length)
		return FAIL_FORM(parser, "expected a name, not '%s'", excerpt(word).text);
	if (!parse_expression(parser, word, &name))
		return false;
	if (find_name(parser->form, word)->statement->outer != parser->statement->outer)
		return FAIL_FORM(
			parser,
			"'%s' is the same in every round; the name must be given in the repeat of line %zu",
			excerpt(word).text, parser->statement->outer->line);
	return true;
}
