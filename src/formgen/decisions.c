#include "formgen/decisions.h"

#include "lib/memory.h"

enum { FREE_OPTIONS = 4 };

static bool is_within_limit(struct price price, struct price limit)
{
	return price.cost <= limit.cost && price.penalty <= limit.penalty;
}

bool spend(struct decisions *decisions, int64_t cost)
{
	decisions->spent.cost += cost;
	/* Passes below the cost of the first success would try very many series in vain. */
	if (!decisions->has_succeeded && decisions->spent.cost <= MAX_COST)
		decisions->limit.cost = greater(decisions->limit.cost, decisions->spent.cost);
	if (is_within_limit(decisions->spent, decisions->limit))
		return true;
	if (decisions->least_refused == 0 || decisions->spent.cost < decisions->least_refused)
		decisions->least_refused = decisions->spent.cost;
	return false;
}

static int64_t penalty_of(int64_t option, enum field_role role)
{
	int64_t penalty = 0;

	if (role != ROLE_VALUE)
		return option / FREE_OPTIONS;
	if (option < FREE_OPTIONS)
		return 0;
	for (; option > 1; option /= 2)
		penalty++;
	return penalty;
}

bool decide(struct decisions *decisions, int64_t last, enum field_role role, int64_t *option)
{
	if (!RESERVE(decisions->items, decisions->capacity, decisions->count + 1))
		die(OUT_OF_MEMORY);
	struct decision *decision = &decisions->items[decisions->next];

	if (decisions->next++ == decisions->count) {
		*decision = (struct decision){.last_option = last};
		decisions->count++;
	}
	int64_t penalty = penalty_of(decision->option, role);

	*option = decision->option;
	decisions->spent.penalty += penalty;
	if (spend(decisions, penalty))
		return true;
	/* The later options cost no less. */
	decision->last_option = decision->option;
	return false;
}

/* Counts the numbers of the range from the one nearest to zero, as in 0, 1, -1, 2, -2. */
static int64_t nth_smallest(struct interval range, int64_t nth)
{
	int64_t centre = clamp(0, range);
	int64_t below = centre - range.min, above = range.max - centre;
	int64_t on_both_sides = lesser(below, above);

	if (nth <= 2 * on_both_sides)
		return nth % 2 == 1 ? centre + (nth + 1) / 2 : centre - nth / 2;
	return above > below ? centre + (nth - on_both_sides) : centre - (nth - on_both_sides);
}

bool decide_number(struct decisions *decisions, struct interval range, enum field_role role,
                   int64_t *number)
{
	int64_t last = range.max - range.min;
	int64_t option;

	if (!decide(decisions, last, role, &option))
		return false;
	/* Mistakes gather at the ends of a range, so the far end is the last of the free options.
	 */
	if (role == ROLE_VALUE && option >= FREE_OPTIONS - 1)
		option = option == FREE_OPTIONS - 1 ? last : option - 1;
	*number = nth_smallest(range, option);
	return true;
}

void skip_options(struct decisions *decisions, int64_t count)
{
	struct decision *decision = &decisions->items[decisions->next - 1];

	/* Only the options after the free ones are in order. */
	if (decision->option >= FREE_OPTIONS && count > 0)
		decision->option = lesser(decision->option + count, decision->last_option);
}

static void start_pass(struct decisions *decisions)
{
	struct price *limit = &decisions->limit;

	decisions->is_over = decisions->least_refused == 0;
	decisions->old_limit = *limit;
	limit->cost = greater(limit->cost + limit->cost / 16 + 1, decisions->least_refused);
	limit->penalty++;
	decisions->least_refused = 0;
}

void count_up(struct decisions *decisions)
{
	decisions->next = 0;
	decisions->spent = (struct price){0};
	for (; decisions->count > 0; decisions->count--) {
		struct decision *last = &decisions->items[decisions->count - 1];

		if (last->option < last->last_option) {
			last->option++;
			return;
		}
	}
	start_pass(decisions);
}

bool is_new(const struct decisions *decisions)
{
	return !is_within_limit(decisions->spent, decisions->old_limit);
}
