/* What the two searches share. Each solves every trip, and returns false if memory runs out. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "maze/rules.h"

/* For four neighbours, no bend, and costs up to 9. */
bool search_by_buckets(struct maze *maze);

/* For any maze. */
bool search_by_heap(struct maze *maze);

/* A route being given from its goal back to its start. Both start at the goal. */
struct trace {
	struct position at, before;
};

/* Goes back to a cell in line with the last. After the start, end_trace gives the trip its cost. */
bool trace_back(struct maze *maze, struct trip *trip, struct trace *trace, struct position to);
void end_trace(const struct maze *maze, struct trip *trip);

#endif
