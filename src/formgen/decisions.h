/*
 * Every series of decisions in turn. They count up as the digits of a number do: after each try,
 * the last decision that has another option takes that option.
 *
 * To get the cheap series first, this is done in passes with growing limits. An option that is not
 * among the first few has a penalty, so that a wide range does not hold up the larger sizes. The
 * list ends when a pass has met no limit.
 */
#ifndef FORMGEN_DECISIONS_H
#define FORMGEN_DECISIONS_H

#include "form/form.h"

/* No try that costs more is ever allowed. */
enum { MAX_COST = 100000 };

struct decision {
	int64_t option, last_option;
};

struct price {
	int64_t cost; /* It includes the penalty. */
	int64_t penalty;
};

/* All zeros is the start. */
struct decisions {
	struct decision *items;
	size_t count, capacity;
	size_t next; /* The decision that the present try comes to next. */
	struct price spent, limit, old_limit;
	int64_t least_refused; /* The least cost that this pass has refused, or else 0. */
	bool has_succeeded;    /* The caller sets this after the first try that it can use. */
	bool is_over;
};

/* These three return false if the try gets over a limit. The options go from 0 to the last. */
bool spend(struct decisions *decisions, int64_t cost);
bool decide(struct decisions *decisions, int64_t last, enum field_role role, int64_t *option);
bool decide_number(struct decisions *decisions, struct interval range, enum field_role role,
                   int64_t *number);

/* The next try leaves out this many options of the latest decision. The present try must fail. */
void skip_options(struct decisions *decisions, int64_t count);

/* Whether no earlier pass has had the present try. */
bool is_new(const struct decisions *decisions);

/* Ends a try, and starts the next one. */
void count_up(struct decisions *decisions);

#endif
