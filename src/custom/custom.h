/*
 * Custom problems, whose inputs a form describes. This header has what they give the tools.
 * The folder has five parts:
 *
 * - The form: form.h has its types. parse*.c and expression.c read its text, and check.c finds the
 *   errors that only some numbers show.
 * - An input: input.h has its values. To read, make or shrink an input, we go through the form
 *   with walk.h. rounds.c keeps the rounds of a repeat distinct.
 * - Reading and showing: fit.c checks lines against a form. The lines come from a file (read.c) or
 *   from a record (lines.c). show.c shows a record.
 * - Making inputs: exam.c and series.c choose plans (plan.h). make.c builds an input by a plan,
 *   with numbers from choose.c and with cells from paint.h.
 * - Judging: grader.c describes an input to the judge, and shrink*.c make it smaller.
 */
#ifndef CUSTOM_CUSTOM_H
#define CUSTOM_CUSTOM_H

#include "form/input.h"
#include "input/parse.h"
#include "judge/grader.h"
#include "output/format.h"

/* The content of a record: a form, and one input that fits it. */
struct custom {
	struct form form;
	struct writer text; /* The lines of the input. */
	struct input input; /* The values in those lines. */
};

extern const struct kind custom_kind;                 /* lines.c */
extern const struct syntax custom_syntax;             /* read.c; its settings are the form. */
extern const struct text_formats custom_text_formats; /* show.c */
extern const struct grader custom_grader;             /* grader.c */
void shrink_custom(struct shrinker *shrinker);        /* shrink.c */

static inline struct custom *custom_of(const struct record *record)
{
	return record->content;
}

/* read.c: reads, parses and checks a form. If it has an error, this says so and exits. */
void load_form(struct form *form, const char *path);

/* read.c: exits with a message about a line of the form's file. */
_Noreturn void refuse_form(const struct form *form, const struct error *error);

/* lines.c: reads the input again from its text, and returns whether it fits the form. */
bool read_own_text(struct custom *custom, struct error *error);

#endif
