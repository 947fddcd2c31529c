/* What mazes give the tools. Each part is in the file that its comment names. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "input/parse.h"
#include "maze/rules.h"
#include "output/format.h"

extern const struct kind maze_kind;                 /* lines.c */
extern const struct syntax maze_syntax;             /* read.c */
extern const struct text_formats maze_text_formats; /* show.c */
extern const struct pictures maze_pictures;         /* draw.c */

/* trips.c: adds the trips of gridparse -t. */
bool read_trips(struct parser *parser);

/* As the stream spells them. */
extern const char *const heading_names[ANY_HEADING + 1];
bool find_heading(struct span name, enum heading *heading);

/* The answer in a few words, or the size of a maze that is not solved. */
struct phrase explain_maze(const struct maze *maze);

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
