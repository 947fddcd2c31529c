/* The one place that knows all three contest forms. */
#ifndef CATALOG_GUESS_H
#define CATALOG_GUESS_H

#include "input/parse.h"

extern const struct guesser contest_guesser;

#endif
