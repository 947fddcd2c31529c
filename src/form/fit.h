/* Reading the lines of an input, and checking that they fit a form. */
#ifndef FORM_FIT_H
#define FORM_FIT_H

#include "form/walk.h"

/* Where the lines come from. */
struct line_source {
	struct buffer *text; /* Whole lines, each with a newline. */
	/* If it is not NULL, it adds one more line to the text, and returns false at the end. */
	bool (*fetch)(void *context);
	void *context;
	/* If it is true, spaces between the characters of a row are taken out of the text. */
	bool forgives_spaces;
};

/* Fills in the input. The line of an error counts the lines of the text, from 1. */
bool fit_input(const struct form *form, const struct line_source *source, struct input *input,
               struct error *error);

#endif
