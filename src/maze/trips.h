/* The file of gridparse -t: a Moving AI scenario, or lines of row col row col. */
#ifndef MAZE_TRIPS_H
#define MAZE_TRIPS_H

#include "input/parser.h"

/* The file is opened when the first maze needs it. */
struct trip_file *new_trip_file(const char *path);
void free_trip_file(struct trip_file *file);

/* Adds the trips to the maze that has just been read. */
bool read_trips(struct parser *parser);

#endif
