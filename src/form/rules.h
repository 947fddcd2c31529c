/*
 * A rule is a line of a form that reads no input, but says which inputs are legal. Each rule has a
 * file here that parses it and checks an input. formgen/keepers.h has the generator's side.
 */
#ifndef FORM_RULES_H
#define FORM_RULES_H

#include "form/parse.h"
#include "form/walk.h"

/* A function that is not needed is NULL. Each that returns false has noted an error. */
struct rule {
	enum rule_id id;
	const char *word;
	/* It gets the rest of the line. */
	bool (*parse)(struct form_parser *, struct span rest);
	/* It is called at the rule's line. The rule of a repeat's own line ends each round. */
	bool (*check)(struct walk *, const struct statement *);
	/* It is called after each round of the nearest repeat that has kept every rule. */
	void (*remember)(struct walk *, const struct statement *);
};

extern const struct rule at_rule, border_rule, distinct_rounds_rule;

/* Returns the rule of a line that starts with this word, or NULL. */
const struct rule *find_rule(struct span word);

#endif
