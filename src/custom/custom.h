/*
 * Custom problems, whose inputs a form describes. This header has what they give the tools.
 * src/form says what a form means, and src/formgen makes and changes inputs that fit one.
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
	struct input input;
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

/* make.c: sets the selection to make the inputs of its form. It exits if the form is bad. */
void select_form(struct selection *selection);

/* make.c: a small input, for the judge's clues. */
bool make_custom_probe(const struct record *failing, uint64_t draw, struct record *probe);

#endif
