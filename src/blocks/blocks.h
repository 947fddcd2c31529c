/* What the blocks puzzle gives the tools. Each part is in the file that its comment names. */
#ifndef BLOCKS_BLOCKS_H
#define BLOCKS_BLOCKS_H

#include "blocks/rules.h"
#include "input/parse.h"
#include "judge/grader.h"
#include "output/format.h"

extern const struct kind blocks_kind;                 /* lines.c */
extern const struct syntax blocks_syntax;             /* read.c */
extern const struct text_formats blocks_text_formats; /* show.c */
extern const struct tables blocks_tables;             /* tables.c */
extern const struct pictures blocks_pictures;         /* draw.c */
extern const struct generator blocks_generator;       /* make.c */
extern const struct exam blocks_exam;                 /* exam.c */
extern const struct grader blocks_grader;             /* grader.c */
void shrink_blocks(struct shrinker *shrinker);        /* shrink.c */

/* These are the words for the verdicts in the stream. */
extern const char *const chain_verdict_names[CHAIN_VERDICTS];

/* Whether the list is as long as one record should be: about 128 KiB of stream. */
static inline bool fills_record(const struct blocks *list)
{
	return list->pieces.length + list->count * strlen("chain 123456 \n") >= 1 << 17;
}

/* Writes the chains so far as a record, and empties the list for its next one. */
void write_chains(struct record *record, bool more);

/* Why a chain is not valid, and which pieces would fit. */
struct phrase explain_result(struct span digits, struct chain_result result);

/* An explanation must be true, so this refuses a list whose verdicts were edited. */
bool check_results(struct view *view, const struct blocks *list);

struct window {
	size_t first, end;
};

/* Chooses which pieces of a chain to show: all of them, or else those around its fault. */
struct window chain_window(const struct chain *chain, size_t max_pieces);

static inline struct blocks *blocks_of(const struct record *record)
{
	return record->content;
}

static inline bool solve_blocks(struct record *record)
{
	struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++)
		list->chains[i].result = check_chain(chain_digits(list, &list->chains[i]));
	return true;
}

#endif
