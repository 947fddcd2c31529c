/* What the virus puzzle gives the tools. Each part is in the file that its comment names. */
#ifndef VIRUS_VIRUS_H
#define VIRUS_VIRUS_H

#include "input/parse.h"
#include "judge/grader.h"
#include "output/format.h"
#include "virus/rules.h"

extern const struct kind virus_kind;                 /* lines.c */
extern const struct syntax virus_syntax;             /* read.c */
extern const struct text_formats virus_text_formats; /* show.c */
extern const struct tables virus_tables;             /* tables.c */
extern const struct pictures virus_pictures;         /* draw.c */
extern const struct generator virus_generator;       /* make.c */
extern const struct exam virus_exam;                 /* exam.c */
extern const struct grader virus_grader;             /* grader.c */
void shrink_virus(struct shrinker *shrinker);        /* shrink.c */

/* The answer in a few words, or the size of a campus that is not solved. */
struct phrase explain_virus(const struct virus *virus);
struct phrase explain_rules(const struct virus_rules *rules);

/* Writes a row as it was at the start. */
void put_initial_row(struct writer *out, const struct virus *virus, size_t row);

static inline struct virus *virus_of(const struct record *record)
{
	return record->content;
}

static inline bool solve_virus(struct record *record)
{
	return search_virus(virus_of(record));
}

#endif
