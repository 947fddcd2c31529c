/* What the reader, the checker and the writer of a maze's stream lines share. */
#ifndef MAZE_LINES_H
#define MAZE_LINES_H

#include "maze/maze.h"
#include "stream/grid_lines.h"

enum {
	TAG_COST = GRID_TAGS,
	TAG_NEIGHBOURS,
	TAG_BEND,
	TAG_HEADING,
	TAG_INCLUSIVE,
	TAG_TRIP,
	TAG_START,
	TAG_GOAL,
	TAG_TIME,
};

bool check_maze(struct decoder *decoder);
void write_maze(struct writer *out, const struct record *record);
void write_trips(struct writer *out, const struct record *record);

#endif
