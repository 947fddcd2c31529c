#include "judge/history.h"

#include <stdlib.h>

#include "lib/memory.h"

/* No clue needs more of them, and a search may go on for hours. */
enum { MAX_SIZES = 100000 };

static void add_test(struct history *history, const struct entry *entry)
{
	const struct trial *trial = &entry->trial;

	if (trial->verdict != SKIPPED &&
	    (trial->is_answer_given || trial->contest->ignores_answers))
		history->has_used_samples = true;
	if (!entry->grader && history->unfit_test.length == 0)
		buffer_add_text(&history->unfit_test, buffer_span(&entry->record.name));
}

void add_to_history(struct history *history, const struct entry *entry)
{
	if (entry->path)
		add_test(history, entry);
	if (has_form(entry))
		history->has_used_form = true;
	if (entry->trial.verdict != OK || !entry->grader || history->count == MAX_SIZES)
		return;
	if (!RESERVE(history->sizes, history->capacity, history->count + 1))
		die(OUT_OF_MEMORY);
	history->sizes[history->count++] = entry->grader->size(&entry->record);
}

size_t count_smaller(const struct history *history, size_t size)
{
	size_t count = 0;

	for (size_t i = 0; i < history->count; i++)
		if (history->sizes[i] < size)
			count++;
	return count;
}

const char *samples_hint(const struct history *history, const struct contest *contest)
{
	if (!history->has_used_form || history->has_used_samples)
		return NULL;
	if (!has_role(contest, REFERENCE))
		return "no test has checked the form; -d with the samples does";
	return "no test has checked the form and the reference; -d with the samples does";
}

void free_history(struct history *history)
{
	free(history->sizes);
	buffer_free(&history->unfit_test);
}
