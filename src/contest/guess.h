/* The one place that knows all three contest forms. */
#ifndef CONTEST_GUESS_H
#define CONTEST_GUESS_H

#include "input/parse.h"

extern const struct guesser contest_guesser;

#endif
