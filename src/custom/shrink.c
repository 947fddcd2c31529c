/* Smaller inputs of a form: lower sizes and counts, then simpler cells and lower numbers. */
#include "custom/steps.h"

static bool build_candidate(const struct pass *pass, const struct input *input,
                            const struct change *change)
{
	struct custom *candidate = custom_of(&pass->shrinker->candidate);
	struct error misfit = {0};

	copy_form(&candidate->form, &pass->best->form);
	if (!refit(&pass->best->form, input, change, &candidate->input))
		return false;
	candidate->text.bytes.length = 0;
	put_input(&candidate->text, &candidate->input);
	if (span_equals(buffer_span(&candidate->text.bytes), buffer_span(&pass->best->text.bytes)))
		return false;
	return read_own_text(candidate, &misfit);
}

bool attempt_change(struct pass *pass, const struct input *input, const struct change *change)
{
	if (build_candidate(pass, input, change))
		return attempt(pass->shrinker);
	pass->wasted += input->value_count;
	return false;
}

static void shrink_numbers(struct pass *pass, bool of_sizes)
{
	for (size_t i = 0; i < current_part(pass)->statement->field_count; i++) {
		const struct field *field = &current_part(pass)->statement->fields[i];
		size_t value = current_part(pass)->first_value + i;
		bool is_size = field->role != ROLE_VALUE;

		if (is_size == of_sizes)
			lower_number(pass, field);
		pass->walk.numbers[field->index] = pass->best->input.values[value];
	}
}

static void shrink_parts(struct pass *pass, bool of_sizes)
{
	for (pass->part = 0; pass->part < pass->best->input.part_count && !is_over(pass);
	     pass->part++) {
		if (current_part(pass)->statement->keyword != GRID)
			shrink_numbers(pass, of_sizes);
		else if (!of_sizes)
			simplify_cells(pass);
	}
}

void shrink_custom(struct shrinker *shrinker)
{
	struct pass pass = {.shrinker = shrinker, .best = custom_of(shrinker->best)};

	/* The best and the candidate trade their contents, but their forms are alike. */
	start_walk(&pass.walk, &pass.best->form, &pass.edited);
	shrink_parts(&pass, true);
	shrink_parts(&pass, false);
	end_walk(&pass.walk);
	free_input(&pass.edited);
}
