/* What the mirror puzzle gives the tools. Each part is in the file that its comment names. */
#ifndef MIRROR_MIRROR_H
#define MIRROR_MIRROR_H

#include "input/parse.h"
#include "judge/grader.h"
#include "mirror/rules.h"
#include "output/format.h"

extern const struct kind mirror_kind;                 /* lines.c */
extern const struct syntax mirror_syntax;             /* read.c */
extern const struct text_formats mirror_text_formats; /* show.c */
extern const struct tables mirror_tables;             /* tables.c */
extern const struct pictures mirror_pictures;         /* draw.c */
extern const struct generator mirror_generator;       /* make.c */
extern const struct exam mirror_exam;                 /* exam.c */
extern const struct grader mirror_grader;             /* grader.c */
void shrink_mirror(struct shrinker *shrinker);        /* shrink.c */

/* The answer in a few words, or the size of a house that is not solved. */
struct phrase explain_mirror(const struct mirror *mirror);

/* Writes the count of mirrors, or -1 if there is no route. */
void put_mirror_count(struct writer *out, const struct mirror *mirror);

static inline struct mirror *mirror_of(const struct record *record)
{
	return record->content;
}

static inline bool solve_mirror(struct record *record)
{
	return search_mirror(mirror_of(record));
}

#endif
