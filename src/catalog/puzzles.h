/* The table of all puzzles, for the tools that work with every kind. */
#ifndef CATALOG_PUZZLES_H
#define CATALOG_PUZZLES_H

#include "stream/puzzle.h"

extern const struct puzzle all_puzzles[];

#endif
