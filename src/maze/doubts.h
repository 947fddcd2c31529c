/* Mazes that can be read, but whose numbers may not be meant as they were read. */
#ifndef MAZE_DOUBTS_H
#define MAZE_DOUBTS_H

#include "input/parser.h"

#define XYZ_COMMAND "gdal_translate -of AAIGrid FILE grid.asc"
#define COLUMN_ADVICE                                                                              \
	"for one column, put a line with the size right above the numbers, and use -g 'R C'"

/* These stand in the grid until its trip has been chosen. */
enum { START_LETTER = 'S', GOAL_LETTER = 'E' };

/* Refuses a doubtful maze, with a way out for each reading. The line is its first line. */
bool check_doubts(struct parser *parser, size_t line);

#endif
