/* The words that the text and svg formats share. */
#ifndef OUTPUT_EXPLAIN_H
#define OUTPUT_EXPLAIN_H

#include "output/format.h"

/* Plain ASCII, with no character that XML would need escaped. */
struct phrase {
	char text[200];
};

/* The answer in a few words, or the size of a puzzle that is not solved. */
struct phrase explain_house(const struct house *house);
struct phrase explain_campus(const struct campus *campus);
struct phrase explain_rules(const struct virus_rules *rules);

/* Why a chain is not valid, and which pieces would fit. */
struct phrase explain_finding(struct span digits, struct finding finding);

/* An explanation must be true, so this refuses a list whose verdicts were edited. */
bool check_findings(struct view *view, const struct chain_list *list);

/* The pieces of a long chain to show: at most this many, around its fault. */
struct window {
	size_t first, end;
};
struct window chain_window(const struct chain *chain, size_t most);

#endif
