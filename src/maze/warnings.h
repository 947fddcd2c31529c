/* Mazes that can be read, but whose numbers may not all be meant as costs. */
#ifndef MAZE_WARNINGS_H
#define MAZE_WARNINGS_H

#include "input/parser.h"

/* Whether the current line is 0 1 2 and so on, like the first line of a table that pandas saves. */
bool has_column_numbers(const struct parser *parser);
void warn_of_column_numbers(const struct parser *parser, size_t line);

/* These look at the whole maze, and warn only if there is a reason. */
void warn_of_row_numbers(const struct parser *parser, size_t line);
void warn_of_mask(const struct parser *parser, size_t line);

#endif
