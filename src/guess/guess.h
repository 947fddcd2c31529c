/* The one place that knows all three contest layouts. */
#ifndef GUESS_GUESS_H
#define GUESS_GUESS_H

#include "input/parse.h"

extern const struct guesser contest_guesser;

#endif
