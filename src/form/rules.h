/*
 * A rule is a line of a form that reads no input, but says which inputs are legal. Each rule has a
 * file here that parses it and checks an input. formgen/rules.h has the generator's side.
 */
#ifndef FORM_RULES_H
#define FORM_RULES_H

#include "form/parse.h"
#include "form/walk.h"

/* A function that is not needed is NULL. Each that returns false has noted an error. */
struct rule {
	enum rule_id id;
	const char *word;
	/* It can refuse the numbers of fields, whatever the cells are. */
	bool limits_numbers;
	/* It gets the rest of the line. */
	bool (*parse)(struct form_parser *, struct span rest);
	/* It is called at the rule's line. The rule of a repeat's own line ends each round. */
	bool (*check)(struct walk *, const struct statement *);
	/* It is called when the rule's grid has all of its cells. */
	bool (*check_grid)(struct walk *, const struct statement *);
	/* It is called after each round of the nearest repeat that has kept every rule. */
	void (*remember)(struct walk *, const struct statement *);
	/* It is called after the last round. */
	bool (*check_repeat)(struct walk *, const struct statement *);
};

extern const struct rule at_rule, border_rule, diagonal_rule, symmetric_rule, connected_rule;
extern const struct rule distinct_cells_rule, distinct_names_rule, distinct_rounds_rule;
extern const struct rule require_rule, total_rule, rising_rule;

/* Returns the rule of a line that starts with this word, or NULL. */
const struct rule *find_rule(struct span word);

static inline bool limits_numbers(const struct statement *statement)
{
	return statement->keyword == RULE && statement->rule->limits_numbers;
}

/* What a cell is to a 'connected'. */
enum passage { BLOCKED, PASSABLE, JOINED };

/* rule_connected.c: the second function returns an array for all cells, which the caller frees. */
enum passage passage_of(const struct walk *walk, const struct statement *rule, int64_t symbol);
unsigned char *find_passages(const struct walk *walk, const struct statement *rule,
                             const int64_t *cells);

#endif
