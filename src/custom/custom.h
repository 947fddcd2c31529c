/* What custom problems give the tools. Each part is in the file that its comment names. */
#ifndef CUSTOM_CUSTOM_H
#define CUSTOM_CUSTOM_H

#include "custom/input.h"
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
