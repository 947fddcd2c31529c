/* Building a trip's route backwards, from the goal to the start, as every search finds it. */
#ifndef MAZE_TRACE_H
#define MAZE_TRACE_H

#include "maze/rules.h"

struct trace {
	const struct maze *maze;
	struct trip *trip;
	struct position at;
	size_t last_step; /* The step that leaves this cell. At the goal it is MAX_STEPS. */
};

struct trace start_trace(const struct maze *maze, struct trip *trip, struct position goal);

/* Goes back along the step that entered the present cell. Returns false if memory runs out. */
bool trace_back(struct trace *trace, size_t step);

/* The trace has come to a start. This gives the trip its route and its cost. */
void end_trace(const struct trace *trace);

#endif
