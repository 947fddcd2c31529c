/* The lines of a Moving AI scenario. */
#ifndef MAZE_SCENARIO_H
#define MAZE_SCENARIO_H

#include "input/lines.h"

/* A scenario's line has a bucket, the name of a map, these numbers, and the length of the route. */
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, SCENARIO_NUMBERS };

struct scenario_line {
	struct span map; /* The last part of the map's name. */
	uint64_t numbers[SCENARIO_NUMBERS];
};

bool is_version_line(struct span line);
bool parse_scenario_line(struct span rest, struct scenario_line *line);

/* This looks at the lines from the current one on, and then comes back. */
bool names_several_maps(struct lines *file);

bool is_for_another_map(struct span text, struct span map);

/* The part of a path after its last slash or backslash. */
struct span last_part(struct span path);

#endif
