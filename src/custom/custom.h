/*
 * Custom problems, whose inputs a form describes. This header has what they give the tools.
 * src/form says what a form means, and src/formgen makes and changes inputs that fit one.
 */
#ifndef CUSTOM_CUSTOM_H
#define CUSTOM_CUSTOM_H

#include "form/input.h"
#include "gen/sources.h"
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
extern const struct sources custom_sources;           /* search.c */
void shrink_custom(struct shrinker *shrinker);        /* shrink.c */

static inline struct custom *custom_of(const struct record *record)
{
	return record->content;
}

/* read.c: reads, parses and checks a form. If it has an error, this says so and exits. */
void load_form(struct form *form, const char *path);

/* read.c: reads a file with the form of another record, and writes nothing. */
bool read_custom_file(const struct record *like, const char *path, struct record *record,
                      struct error *error);

/* lines.c: fills in an empty record. Returns false if the text does not fit the form. */
bool set_custom(struct record *record, const struct form *form, struct span text);

/* make.c: fills in an empty record by a plan. Returns false if it finds no input. */
struct plan;
bool make_planned(struct record *record, const struct form *form, const struct plan *plan,
                  struct random random);

/* make.c: sets the selection to make the inputs of its form. It exits if the form is bad. */
void select_form(struct selection *selection);

#endif
