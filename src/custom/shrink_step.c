/* One step of shrinking an input of a form. */
#include "custom/shrink.h"

/* A rule may undo a change or lengthen the input, and such a step would never lead to an end. */
static bool is_progress(const struct pass *pass, const struct change *change)
{
	const struct input *best = &pass->best->input, *changed = &pass->changed;

	if (input_text(changed).length > input_text(best).length)
		return false;
	if (change->value != NO_CHANGE)
		return changed->values[change->value] != best->values[change->value];
	return !span_equals(input_text(changed), input_text(best));
}

bool attempt_change(struct pass *pass, const struct input *input, const struct change *change)
{
	const struct form *form = &pass->best->form;

	if (refit(form, input, change, &pass->changed) && is_progress(pass, change) &&
	    set_custom(&pass->shrinker->candidate, form, input_text(&pass->changed)))
		return attempt(pass->shrinker);
	pass->wasted += input->value_count;
	return false;
}
