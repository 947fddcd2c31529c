/* Finding what each number of a form does, from the way in which later lines use its name. */
#include <stdlib.h>

#include "form/parse.h"
#include "lib/memory.h"

/* Gives the role to each name in the expression that has none yet. */
static void assign(struct form *form, const struct expression *expression, enum field_role role)
{
	for (size_t i = 0; i < expression->term_count; i++) {
		const struct term *term = &expression->terms[i];

		if (term->is_name && form->fields[term->field].role == ROLE_VALUE)
			form->fields[term->field].role = role;
	}
}

/* Whether the expression has a name that was given before this statement. */
static bool looks_before(const struct form *form, const struct expression *expression,
                         const struct statement *statement)
{
	for (size_t i = 0; i < expression->term_count; i++) {
		const struct term *term = &expression->terms[i];

		if (term->is_name && form->fields[term->field].statement < statement)
			return true;
	}
	return false;
}

static enum field_role role_of_count(const struct form *form, const struct statement *repeat)
{
	bool has_sizes = false;

	for (const struct statement *inner = repeat + 1; inner < repeat->end; inner++) {
		if (inner->keyword != GRID && inner->keyword != REPEAT)
			continue;
		has_sizes = true;
		/* Rounds whose size is set outside of them are the layers of one solid grid. */
		for (size_t i = 0; i < inner->field_count; i++)
			if (looks_before(form, &inner->fields[i].bounds.max, repeat))
				return holds_grid(repeat) ? ROLE_ROWS : ROLE_ITEMS;
	}
	return has_sizes ? ROLE_CASES : ROLE_ITEMS;
}

/* A name that limits a count or the places in a list is the side of a grid that is not drawn. */
static void find_hidden_sides(struct form *form)
{
	bool *is_limit = new_object(form->field_count * sizeof *is_limit);
	enum field_role next_side = ROLE_ROWS;

	for (size_t i = 0; i < form->field_count; i++) {
		const struct field *field = &form->fields[i];

		if (field->role != ROLE_VALUE || is_in_list(field))
			flag_names(&field->bounds.max, is_limit);
	}
	for (size_t i = 0; i < form->field_count; i++) {
		struct field *field = &form->fields[i];

		if (is_limit[i] && field->role == ROLE_VALUE && !is_in_list(field)) {
			field->role = next_side;
			next_side = next_side == ROLE_ROWS ? ROLE_COLS : ROLE_ROWS;
		}
	}
	free(is_limit);
}

void find_roles(struct form *form)
{
	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		if (next->keyword != GRID)
			continue;
		for (size_t side = ROW_FIELD; side <= COL_FIELD; side++) {
			struct field *field = &next->fields[side];
			enum field_role role = side == ROW_FIELD ? ROLE_ROWS : ROLE_COLS;

			assign(form, &field->bounds.max, role);
			if (field->is_open)
				field->role = role;
		}
	}
	for (const struct statement *next = form->statements; next < form_end(form); next++) {
		if (next->keyword != REPEAT)
			continue;
		next->fields->role = role_of_count(form, next);
		assign(form, &next->fields->bounds.max, next->fields->role);
	}
	find_hidden_sides(form);
}
