#include "judge/entry.h"

bool render(struct writer *out, const struct grader *grader, enum format format,
            const struct record *record, struct error *error)
{
	struct view view = {.out = out};

	out->bytes.length = 0;
	bool ok = grader->formats->show[format](&view, record);

	if (error)
		*error = view.error;
	return ok;
}

bool prepare_trial(struct trial *trial, const struct grader *grader, struct record *record,
                   struct error *error)
{
	if (!render(&trial->input, grader, AS_INPUT, record, error))
		return false;
	/* A kind's shrinker looks at the solution, even if the answer comes from a reference. */
	if (grader->solve && !grader->solve(record))
		die("%s: " OUT_OF_MEMORY, record_name(record));
	trial->is_answer_given = !can_judge_any_input(trial->contest);
	return !trial->is_answer_given || render(&trial->answer, grader, AS_ANSWER, record, error);
}

void free_entry(struct entry *entry)
{
	free_trial(&entry->trial);
	free_record(&entry->record);
}
