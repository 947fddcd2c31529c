/* Parsing a field that is a choice, such as L|D or 0|5|10, or one word in quotes. */
#include <stdlib.h>

#include "form/parse.h"
#include "form/symbols.h"

/* Removes one word, which may be in quotes. Then rest is empty, or starts with '|'. */
static bool take_choice(struct form_parser *parser, const struct field *field, struct span *rest,
                        struct span *word)
{
	struct span after = span_after(*rest, rest->length);
	bool is_quoted = take_text(rest, "\"");
	bool is_closed = split_at(*rest, is_quoted ? "\"" : "|", word, &after);

	if (!is_closed)
		*word = *rest;
	*rest = is_quoted ? after : span_after(*rest, word->length);
	if (is_quoted && (!is_closed || (rest->length && rest->data[0] != '|')))
		return FAIL_FORM(parser,
		                 "expected one word in double quotes, with no blanks, not '%s'",
		                 excerpt(field->text).text);
	if (word->length == 0)
		return FAIL_FORM(parser,
		                 "'%s' has an empty word; write a choice with no blanks, as in L|D",
		                 excerpt(field->text).text);
	if (!is_quoted && has_text(*word, ".."))
		return FAIL_FORM(
			parser,
			"a choice cannot hold the range '%s'; "
			"write one wide range with a name, and a line such as 'require K=-1 or K>=1'",
			excerpt(*word).text);
	return is_printable(*word) || FAIL_FORM(parser, NOT_PRINTABLE, excerpt(*word).text);
}

static bool add_choice(struct form_parser *parser, struct field *field, struct span word)
{
	struct choice choice = {.text = word};

	if (field->choice_count == MAX_CHOICES)
		return FAIL_FORM(parser, "the choice is over the limit of 1,000 words");
	for (size_t i = 0; i < field->choice_count; i++)
		if (span_equals(field->choices[i].text, word))
			return FAIL_FORM(parser, "the choice has '%s' twice", excerpt(word).text);
	if (!parse_integer(word, &choice.value))
		field->has_words = true;
	parser->form->choices[parser->form->choice_count++] = choice;
	field->choice_count++;
	return true;
}

static int compare_choices(const void *left, const void *right)
{
	const struct choice *one = left, *other = right;

	if (one->value == other->value)
		return 0;
	return one->value < other->value ? -1 : 1;
}

bool parse_choices(struct form_parser *parser, struct field *field)
{
	struct choice *choices = &parser->form->choices[parser->form->choice_count];
	struct span rest = field->text;
	struct span word;

	field->choices = choices;
	do {
		if (!take_choice(parser, field, &rest, &word) || !add_choice(parser, field, word))
			return false;
	} while (take_text(&rest, "|"));
	if (field->has_words && field->name.length)
		return FAIL_FORM(
			parser,
			"'%s' has a word, so it cannot have the name '%s'; only numbers have names",
			excerpt(field->text).text, excerpt(field->name).text);
	for (size_t i = 0; i < field->choice_count && field->has_words; i++)
		choices[i].value = (int64_t)i;
	qsort(choices, field->choice_count, sizeof *choices, compare_choices);
	field->bounds = constant_bounds(choices->value, choices[field->choice_count - 1].value);
	return true;
}
