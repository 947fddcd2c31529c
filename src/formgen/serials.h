/*
 * Finding numbers that are new, for 'distinct NAME ...'. When few are left, chance would take too
 * long. So after a few tries, the names take the digits of a serial number, which counts up through
 * all of their combinations.
 */
#ifndef FORMGEN_SERIALS_H
#define FORMGEN_SERIALS_H

#include "form/form.h"

/* The functions take an array with one of these for each statement of the form. */
struct serial {
	uint64_t next;
	uint64_t digits; /* What is left of the serial number in the present try. */
	size_t failures; /* How often the rule has refused the present round. */
};

enum { RANDOM_TRIES = 3 };

void restart_serials(struct serial *serials, const struct form *form,
                     const struct statement *repeat);

/* This comes before each try. It gets what refused the last try of this round, or NULL. */
void step_serials(struct serial *serials, const struct form *form, const struct statement *repeat,
                  const struct statement *failed);

/* Returns the digits from which the field takes its number now, or NULL. */
uint64_t *find_digits(struct serial *serials, const struct form *form, const struct field *field);

#endif
