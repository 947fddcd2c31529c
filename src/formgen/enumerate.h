/* Every input of a form in turn, the smallest first. */
#ifndef FORMGEN_ENUMERATE_H
#define FORMGEN_ENUMERATE_H

#include "form/input.h"
#include "gen/sources.h"

struct enumeration;

/* The form must last as long as the enumeration does. */
struct enumeration *new_enumeration(const struct form *form);

/* Takes one quick step. No input comes twice. */
enum cursor_step enumerate(struct enumeration *enumeration);

/* Returns the input that the latest step has found. */
const struct input *enumerated_input(const struct enumeration *enumeration);

void free_enumeration(struct enumeration *enumeration);

#endif
