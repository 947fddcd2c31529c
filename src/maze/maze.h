/* What mazes give the tools. Each part is in the file that its comment names. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "input/parse.h"
#include "maze/rules.h"
#include "output/format.h"

extern const struct kind maze_kind;                 /* lines.c */
extern const struct syntax maze_syntax;             /* read.c */
extern const struct text_formats maze_text_formats; /* show.c */
extern const struct tables maze_tables;             /* tables.c */
extern const struct pictures maze_pictures;         /* draw.c */

/* explain.c: the answer in a few words, or the size of a maze that is not solved. */
struct phrase explain_maze(const struct maze *maze);

struct phrase explain_trip(const struct maze *maze, const struct trip *trip);

show_function show_maze_text; /* text.c */

/* Empty if the rules are the plain ones. */
struct phrase explain_maze_rules(const struct maze_rules *rules);

static inline struct maze *maze_of(const struct record *record)
{
	return record->content;
}

static inline bool solve_maze(struct record *record)
{
	return search_maze(maze_of(record));
}

#endif
