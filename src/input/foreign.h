/* Files that are not a text of rows, and the commands that convert them. */
#ifndef INPUT_FOREIGN_H
#define INPUT_FOREIGN_H

#include "lib/span.h"

/* Says what a file with this start is, and how to convert it, or returns NULL. */
const char *foreign_advice(struct span start);

#endif
