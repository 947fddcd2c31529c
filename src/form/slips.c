/* Finding the lines of a form that are legal, but that say something else than was meant. */
#include <inttypes.h>

#include "form/rules.h"
#include "form/samples.h"
#include "lib/number.h"

/* Each function that finds a slip puts it into words, and returns true. */
#define SLIP(text, ...) (phrase_add(text, __VA_ARGS__), true)

static bool has_digit(struct span word)
{
	for (size_t i = 0; i < word.length; i++)
		if (is_digit(word.data[i]))
			return true;
	return false;
}

static bool is_decimal(struct span word)
{
	uint64_t digits;

	if (!take_text(&word, "-"))
		take_text(&word, "+");
	take_number(&word, &digits);
	if (take_text(&word, "."))
		take_number(&word, &digits);
	return word.length == 0;
}

static bool is_long_word(struct span text)
{
	return take_name(&text).length >= 2;
}

static bool is_expression(const struct form *form, struct span word)
{
	bool has_name = false;

	take_text(&word, "-");
	for (;;) {
		struct span name = take_name(&word);
		uint64_t digits;

		if (name.length ? !find_name(form, name) : !take_number(&word, &digits))
			return false;
		has_name |= name.length > 0;
		if (word.length == 0)
			return has_name;
		if (!strchr("+-*/%", word.data[0]))
			return false;
		word = span_after(word, 1);
	}
}

/* A letter such as R may well be both a name and a symbol, but hardly as the only word. */
static bool is_name_among_words(const struct form *form, const struct statement *matrix,
                                struct span word)
{
	size_t words = 0;

	for (size_t i = 0; i < matrix->type_count; i++)
		if (matrix->types[i].symbols.min.constant >= FIRST_WORD)
			words++;
	return words > 1 && find_name(form, word);
}

static bool find_slip_in_word(const struct form *form, const struct statement *matrix, size_t type,
                              struct phrase *slip)
{
	struct span word = matrix->types[type].text;
	struct span after_hash = word;
	struct excerpt shown = excerpt(word);

	if (span_is(word, ".."))
		return SLIP(slip,
		            "'..' is read as a word; write a range with no blanks, as in 0..9");
	if (is_keyword(word) || find_rule(word))
		return SLIP(slip,
		            "'%s' is read as a word of the matrix; put it on a line of its own",
		            shown.text);
	if (take_text(&after_hash, "#")) {
		if (after_hash.length == 0 && type + 1 < matrix->type_count)
			after_hash = matrix->types[type + 1].text;
		if (is_long_word(after_hash))
			return SLIP(
				slip,
				"'#' and the words after it are read as cells; put a comment on a line of its own");
	}
	if (is_expression(form, word) && !is_name_among_words(form, matrix, word))
		return SLIP(
			slip,
			"'%s' is read as a word, and is not computed; write a range, as in 1..%s",
			shown.text, shown.text);
	if (has_digit(word) && !is_decimal(word))
		return SLIP(
			slip,
			"'%s' is read as one word; write a range as in 0..9, and put blanks between the cells",
			shown.text);
	return false;
}

static bool find_slip_in_characters(const struct form *form, const struct cell_type *type,
                                    struct phrase *slip)
{
	struct span first, last;

	if (split_at(type->text, "..", &first, &last) && has_digit(first) && last.length &&
	    find_name(form, last))
		return SLIP(
			slip,
			"'%s' is a range of characters, up to the letter %s; for numbers, use matrix",
			excerpt(type->text).text, excerpt(last).text);
	return false;
}

static bool has_one_symbol(const struct statement *grid)
{
	return grid->type_count == 1 && is_one_value(&grid->types->symbols) &&
	       (!grid->diagonal || grid->diagonal->symbol == grid->types->symbols.min.constant);
}

static bool find_empty_side(const struct form *form, const struct statement *grid,
                            struct phrase *slip)
{
	const struct field *empty = NULL;
	struct sampler sampler;

	start_samples(&sampler, form, grid);
	while (!empty && next_sample(&sampler)) {
		for (size_t side = ROW_FIELD; side <= COL_FIELD; side++) {
			int64_t least;

			if (evaluate(&grid->fields[side].bounds.min, sampler.walk.numbers,
			             &least) == COMPUTED &&
			    least < 1)
				empty = &grid->fields[side];
		}
	}
	end_samples(&sampler);
	return empty &&
	       SLIP(slip,
	            "the side '%s' can be below 1, but no input with such a side is made or read; "
	            "start its range at 1, or use a repeat, which may have no rounds",
	            excerpt(empty->text).text);
}

static bool find_slip_in_grid(const struct form *form, const struct statement *grid,
                              struct phrase *slip)
{
	for (size_t i = 0; i < grid->type_count; i++) {
		const struct cell_type *type = &grid->types[i];
		bool is_word = type->symbols.min.constant >= FIRST_WORD;

		if (is_word && find_slip_in_word(form, grid, i, slip))
			return true;
		if (!grid->is_matrix && find_slip_in_characters(form, type, slip))
			return true;
	}
	if (has_one_symbol(grid))
		return SLIP(slip,
		            "'%s' is the only symbol, so all cells are the same; "
		            "list every symbol, as in '. #' or '1..9', with no name before it",
		            excerpt(grid->types->text).text);
	return find_empty_side(form, grid, slip);
}

static bool find_slip_in_numbers(const struct statement *statement, struct phrase *slip)
{
	for (size_t i = 0; i < statement->field_count; i++) {
		const struct field *field = &statement->fields[i];
		struct span first, second;
		uint64_t digits;

		if (split_at(field->text, "-", &first, &second) && parse_number(first, &digits) &&
		    parse_number(second, &digits))
			return SLIP(slip,
			            "'%s' is a subtraction, which gives %" PRId64
			            "; for a range, write %s..%s",
			            excerpt(field->text).text, field->bounds.min.constant,
			            excerpt(first).text, excerpt(second).text);
	}
	return false;
}

static bool has_any_freedom(const struct form *form)
{
	for (size_t i = 0; i < form->field_count; i++) {
		const struct field *field = &form->fields[i];

		if (field->statement->keyword == GRID || field->choice_count > 1 ||
		    has_text(field->text, ".."))
			return true;
	}
	return false;
}

static bool find_slip(const struct form *form, const struct statement *statement,
                      struct phrase *slip)
{
	if (statement->keyword == GRID)
		return find_slip_in_grid(form, statement, slip);
	if (find_slip_in_numbers(statement, slip))
		return true;
	return statement == form->statements && !has_any_freedom(form) &&
	       SLIP(slip,
	            "this form has only one input; is it a sample? A form has ranges, as in N=1..100; see gridform(5)");
}

void warn_of_slips(const struct form *form)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		struct phrase slip = {.text = "warning: "};

		if (find_slip(form, next, &slip))
			say_of_form(form, next->line, slip.text);
	}
}
