/* Reading the lines of an input, and checking that they fit a form. */
#ifndef FORM_FIT_H
#define FORM_FIT_H

#include "form/walk.h"

/* Where the lines of the input's text come from. Each ends with a newline. */
struct line_source {
	/* If it is not NULL, it adds one more line to the text, and returns false at the end. */
	bool (*fetch)(void *context);
	void *context;
	/* If it is true, spaces between the characters of a row are taken out of the text. */
	bool forgives_spaces;
};

/* Fills in the values of the input. The line of an error counts the lines of the text, from 1. */
bool fit_input(const struct form *form, const struct line_source *source, struct input *input,
               struct error *error);

/* The same, for an input that has all of its text already. */
bool fit_text(const struct form *form, struct input *input, struct error *error);

/* Writes the text of an input that a walk has built. It fails if a reader would misread that. */
bool finish_text(struct walk *walk);

#endif
