/* The sources of the judge's search, for any form. */
#include <stdlib.h>

#include "custom/custom.h"
#include "formgen/enumerate.h"
#include "formgen/mutate.h"
#include "formgen/plan.h"
#include "lib/memory.h"

struct cursor {
	struct form form;
	struct enumeration *enumeration;
};

static struct cursor *new_cursor(const struct record *like)
{
	struct cursor *cursor = new_object(sizeof *cursor);

	copy_form(&cursor->form, &custom_of(like)->form);
	cursor->enumeration = new_enumeration(&cursor->form);
	return cursor;
}

static enum cursor_step next_input(struct cursor *cursor, struct record *record)
{
	enum cursor_step step = enumerate(cursor->enumeration);

	if (step == CURSOR_INPUT &&
	    !set_custom(record, &cursor->form, input_text(enumerated_input(cursor->enumeration))))
		return CURSOR_BUSY;
	return step;
}

static void free_cursor(struct cursor *cursor)
{
	free_enumeration(cursor->enumeration);
	free_form(&cursor->form);
	free(cursor);
}

static bool make_random(const struct record *like, uint64_t draw, struct record *record)
{
	static const enum side sides[] = {SIDE_TINY,   SIDE_TINY,  SIDE_TINY,  SIDE_SMALL,
	                                  SIDE_SMALL,  SIDE_SMALL, SIDE_SMALL, SIDE_SMALL,
	                                  SIDE_MEDIUM, SIDE_MEDIUM};
	struct random random = {.state = draw};
	struct plan plan = random_plan(&random, ONE_OF(&random, sides));

	if (random_chance(&random, 8))
		plan.pattern = PATTERN_WINDING;
	return make_planned(record, &custom_of(like)->form, &plan, random);
}

/* A change may be undone by a rule, or may break one, so each draw has several tries. */
static bool make_changed(const struct record *parent, uint64_t draw, struct record *record)
{
	enum { MAX_TRIES = 8 };
	const struct custom *old = custom_of(parent);
	struct random seeds = {.state = draw};
	struct input input = {0};
	bool is_made = false;

	for (size_t tries = 0; tries < MAX_TRIES && !is_made; tries++) {
		struct random random = {.state = random_word(&seeds)};

		is_made = mutate(&old->form, &old->input, random, &input) &&
		          !span_equals(input_text(&input), input_text(&old->input)) &&
		          set_custom(record, &old->form, input_text(&input));
	}
	free_input(&input);
	return is_made;
}

static bool have_same_form(const struct record *one, const struct record *other)
{
	return is_same_form(&custom_of(one)->form, &custom_of(other)->form);
}

const struct sources custom_sources = {
	.new_cursor = new_cursor,
	.next_input = next_input,
	.free_cursor = free_cursor,
	.make_random = make_random,
	.make_changed = make_changed,
	.have_same_form = have_same_form,
	.read_file = read_custom_file,
};
