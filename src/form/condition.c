#include "form/condition.h"

/* A sign that is a part of another comes after that one. */
static const struct sign {
	const char *text;
	unsigned relations;
} signs[] = {
	{.text = "!=", .relations = LESS | GREATER},  {.text = "<=", .relations = LESS | EQUAL},
	{.text = ">=", .relations = GREATER | EQUAL}, {.text = "<", .relations = LESS},
	{.text = ">", .relations = GREATER},          {.text = "=", .relations = EQUAL},
};

static const struct sign *split_at_sign(struct span text, struct span *left, struct span *right)
{
	for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
		if (split_at(text, signs[i].text, left, right))
			return &signs[i];
	return NULL;
}

static bool is_side(struct span text)
{
	struct span left, right;

	return text.length > 0 && !split_at_sign(text, &left, &right);
}

bool parse_condition(struct form_parser *parser, struct span word)
{
	struct condition *condition = &parser->form->conditions[parser->form->condition_count];
	struct span left, right;
	const struct sign *sign = split_at_sign(word, &left, &right);

	if (!sign || !is_side(left) || !is_side(right))
		return FAIL_FORM(
			parser,
			"expected a comparison such as A<B, with no blanks and just one of "
			"= != < <= > >=, not '%s'",
			excerpt(word).text);
	condition->relations = sign->relations;
	parser->form->condition_count++;
	parser->statement->condition_count++;
	return parse_expression(parser, left, &condition->left) &&
	       parse_expression(parser, right, &condition->right);
}

static bool holds(const struct condition *condition, const int64_t *numbers)
{
	int64_t left, right;

	if (evaluate(&condition->left, numbers, &left) != COMPUTED ||
	    evaluate(&condition->right, numbers, &right) != COMPUTED)
		return false;
	return could_relate(condition->relations, only(left), only(right));
}

bool has_true_condition(const struct statement *statement, const int64_t *numbers)
{
	for (size_t i = 0; i < statement->condition_count; i++)
		if (holds(&statement->conditions[i], numbers))
			return true;
	return false;
}
