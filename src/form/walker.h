/*
 * The one way through a form, statement by statement. It adds the nodes of an input and checks the
 * rules. A walker supplies the values: it reads them, chooses them, or takes them from an old
 * input.
 */
#ifndef FORM_WALKER_H
#define FORM_WALKER_H

#include "form/walk.h"

/* Each function returns false after it has noted why the input does not fit. */
struct walker {
	/* It adds the number of each field. */
	bool (*numbers)(struct walk *, const struct statement *);
	/* It measures the grid and adds it. Cells may be left free. */
	bool (*start_grid)(struct walk *, const struct statement *);
	/* It fills the free cells, after the last line that could fix one. It may be NULL. */
	bool (*finish_grid)(struct walk *, const struct statement *);
	/* It adds the number of the count, and calls walk_round for each round. */
	bool (*repeat)(struct walk *, const struct statement *);
};

/* Empties the input, and builds a new one. */
bool walk_form(struct walk *walk, const struct walker *walker, void *context);

/* If the round does not fit, this takes it out of the input again. */
bool walk_round(struct walk *walk, const struct statement *repeat);

#endif
