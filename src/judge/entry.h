/* One input on its way through the judge: its trial, its name, and what is known of its puzzle. */
#ifndef JUDGE_ENTRY_H
#define JUDGE_ENTRY_H

#include "judge/grader.h"
#include "judge/trial.h"

struct entry {
	struct trial trial;
	const struct grader *grader; /* If it is NULL, the record has only a name. */
	struct record record;
	const char *path; /* The input file of a stored test, or NULL. */
	bool is_usable; /* If it is false, the user has been told why, and the trial is not run. */
};

static inline bool has_form(const struct entry *entry)
{
	return entry->grader && entry->grader->sources;
}

/* Writes a record into memory, in one of its kind's formats. The error may be NULL. */
bool render(struct writer *out, const struct grader *grader, enum format format,
            const struct record *record, struct error *error);

/*
 * Writes the record's input into the trial, and solves the record if its kind has a solver. That
 * gives the right answer, unless there is a reference. Returns false on an error.
 */
bool prepare_trial(struct trial *trial, const struct grader *grader, struct record *record,
                   struct error *error);

void free_entry(struct entry *entry);

#endif
