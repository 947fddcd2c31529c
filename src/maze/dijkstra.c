/*
 * Dijkstra's search, for any maze:
 *
 *     queue the starts
 *     until no queued state can lead to a goal more cheaply than the best route so far:
 *         take the cheapest state out of the queue; its cost is now final
 *         for each step from it:
 *             if the step gives the next state a lower cost, queue that state
 *
 * A state is a cell. With a bend, a cell has two states: one for a route that enters it along a
 * row, and one for a route that enters it along a column. Each state has a number, a total cost,
 * and some bits: whether it is done, and which step gave it that cost. Those steps are the route.
 *
 * The code departs from the plain algorithm in these ways:
 * - The queue gives out a batch of states at a time. Their costs differ by no more than the
 *   cheapest step, so no state in the batch can make another one cheaper.
 * - One loop lists the steps from several states, and another loop takes those that lower a cost.
 *   A processor cannot predict which steps these are, so the first loop only marks them with bits.
 * - Where most cells are nearly the cheapest, it aims at the goal. A state's priority then adds the
 *   least that the rest of the trip could cost. This is called A*.
 */
#include <math.h>
#include <stdlib.h>

#include "lib/number.h"
#include "maze/queue.h"
#include "maze/search.h"
#include "maze/states.h"

struct search {
	const struct maze *maze;
	const struct moves *moves;
	struct states states;
	/* The lowest cost so far of each state, or INFINITY. A wall has 0, so no step enters it. */
	double *totals;
	double *cell_costs; /* For each state. It is NULL if the costs fit in the states' bits. */
	struct queue queue;
	bool aims; /* The search is A*, and aims at this goal. */
	struct position goal;
	double lengths[MAX_STEPS];
	double turn_costs[ANY_HEADING + 1][MAX_STEPS]; /* By the heading, and by the next step. */
};

/* A step, and the total that it would give the next state. */
struct offer {
	double total;
	uint32_t from, step;
};

/* The offers from this many states are listed together, so that each has a bit in one word. */
enum { GROUP_SIZE = 64 / MAX_STEPS };

static inline double priority_of(const struct search *search, uint32_t state, double total)
{
	if (!search->aims)
		return total;

	struct position at = position_of_state(&search->states, state);

	return total + search->states.min_cost * open_distance(search->moves, at, search->goal);
}

/* The origin is IS_START, or else the bits for the step into the state and the axis before it. */
static inline void enqueue(struct search *search, uint32_t state, double total, unsigned origin)
{
	struct states *states = &search->states;
	struct entry entry = {.priority = priority_of(search, state, total), .state = state};
	unsigned bits = states->bits[state];

	if (!(bits & REACHED))
		remember_reached(states, &state, 1);
	if (bits & IS_GOAL)
		reach_goal(states, state, total);
	states->bits[state] = (uint16_t)((bits & (COST_BITS | IS_GOAL)) | REACHED | origin);
	search->totals[state] = total;
	queue_push(&search->queue, entry);
}

static bool cuts_corner(const struct states *states, uint32_t from, struct step step)
{
	if (!is_diagonal(step))
		return false;
	return is_wall_state(states, state_after(states, from, step.down < 0 ? NORTH : SOUTH)) ||
	       is_wall_state(states, state_after(states, from, step.across < 0 ? WEST : EAST));
}

/* With a bend, a route faces along its last step. Without a bend, any heading will do. */
static enum heading heading_of(const struct search *search, uint32_t state)
{
	unsigned bits = search->states.bits[state];

	if (bits & IS_START)
		return search->maze->rules.heading;
	return (enum heading)((bits & STEP_BITS) % SIDES);
}

static inline double cost_of_cell(const struct search *search, uint32_t state)
{
	if (search->cell_costs)
		return search->cell_costs[state];
	return search->states.bits[state] >> COST_SHIFT;
}

/* Lists an offer for each step. The result has a bit for each offer that lowers a total. */
static inline uint64_t list_offers(const struct search *search, uint32_t from,
                                   struct offer *restrict offers)
{
	const struct moves *moves = search->moves;
	const double *turn_costs = search->turn_costs[heading_of(search, from)];
	double so_far = search->totals[from];
	double from_cost = cost_of_cell(search, from);
	uint64_t lower = 0;

	for (uint32_t step = 0; step < moves->step_count; step++) {
		uint32_t to = state_after(&search->states, from, step);
		double rate = step_rate(moves, from_cost, cost_of_cell(search, to));
		double total = so_far + search->lengths[step] * rate + turn_costs[step];

		offers[step] = (struct offer){.total = total, .from = from, .step = step};
		lower |= (uint64_t)(total < search->totals[to]) << step;
	}
	return lower;
}

static inline void take_offer(struct search *search, struct offer offer)
{
	const struct states *states = &search->states;
	const struct moves *moves = search->moves;
	uint32_t to = state_after(states, offer.from, offer.step);

	/* An earlier offer may have been better. Only rounding can improve a state that is done. */
	if (offer.total >= search->totals[to] || (states->bits[to] & DONE))
		return;
	if (moves->needs_open_corners && cuts_corner(states, offer.from, moves->steps[offer.step]))
		return;
	enqueue(search, to, offer.total, axis_of(states, offer.from) * PREVIOUS_AXIS | offer.step);
}

static void take_steps(struct search *search, const struct entry *group, size_t count)
{
	struct offer offers[GROUP_SIZE * MAX_STEPS];
	uint64_t lower = 0;

	for (size_t i = 0; i < count; i++) {
		size_t first = i * MAX_STEPS;

		lower |= list_offers(search, group[i].state, offers + first) << first;
	}
	for (; lower; lower &= lower - 1)
		take_offer(search, offers[lowest_bit(lower)]);
}

/* Makes the batch's states done. It drops those that were queued twice, and are done already. */
static void settle(const struct search *search, struct batch *batch)
{
	uint16_t *bits = search->states.bits;
	size_t count = 0;

	for (size_t i = 0; i < batch->count; i++) {
		struct entry entry = batch->entries[i];
		bool is_new = !(bits[entry.state] & DONE);

		/* Always storing is quicker than a branch that is hard to predict. */
		bits[entry.state] |= DONE;
		batch->entries[count] = entry;
		count += is_new;
	}
	batch->count = count;
}

/* With a bend a cell has two states, and its time is the lower of their costs. */
static void record_times(const struct search *search, const struct batch *batch)
{
	const struct maze *maze = search->maze;

	for (size_t i = 0; i < batch->count; i++) {
		uint32_t state = batch->entries[i].state;
		struct position at = position_of_state(&search->states, state);
		double *time = &maze->times.values[grid_index(&maze->grid, at)];

		if (*time == NO_VALUE || search->totals[state] < *time)
			*time = search->totals[state];
	}
}

/* This is the main loop. It returns false if memory runs out. */
static bool spread(struct search *search)
{
	for (;;) {
		struct batch *batch = queue_pop(&search->queue);

		/* Any entry will do for the test: the others are at most one step cheaper. */
		if (!batch || is_trip_solved(&search->states, batch->entries[0].priority))
			return !search->queue.out_of_memory;
		settle(search, batch);
		for (size_t i = 0; i < batch->count; i += GROUP_SIZE)
			take_steps(search, batch->entries + i,
			           smaller_of(batch->count - i, GROUP_SIZE));
		if (search->maze->with_times)
			record_times(search, batch);
	}
}

/* A start has a state on each axis. The first step pays for any turn from the start's heading. */
static void enqueue_start(struct search *search, struct position at)
{
	double cost = start_cost(search->maze, at);

	for (uint32_t axis = 0; axis < search->states.axes; axis++)
		enqueue(search, state_at(&search->states, at, axis), cost, IS_START);
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	struct ends ends = trip_ends(search->maze, trip);

	start_trip(&search->states, ends);
	search->goal = ends.goals[0];
	queue_clear(&search->queue);
	for (size_t i = 0; i < ends.start_count; i++)
		enqueue_start(search, ends.starts[i]);
	if (!spread(search))
		return false;
	for (size_t i = 0; i < search->states.reached_count; i++)
		search->totals[search->states.reached[i]] = INFINITY;
	return finish_trip(&search->states, trip);
}

/*
 * Aiming takes time. It pays only where the distance is a good guess of the cost: most cells must
 * cost little more than the cheapest, and a bend must not cost much more.
 */
static bool should_aim(const struct maze *maze, double min_cost)
{
	enum { SAMPLES = 1000 };
	size_t stride = maze->grid.cells.length / SAMPLES + 1;
	size_t cheap = 0;
	size_t expensive = 0;

	if (maze->with_times || has_many_ends(maze) || maze->rules.moves->leaps)
		return false;
	if (min_cost == 0 || maze->rules.bend > 8 * min_cost)
		return false;
	for (size_t i = 0; i < maze->grid.cells.length; i += stride) {
		if (maze->grid.cells.data[i] == MAZE_WALL)
			continue;
		if (cell_cost(maze, i) <= 2 * min_cost)
			cheap++;
		else
			expensive++;
	}
	return cheap > expensive;
}

/* How much the priorities in a batch may differ. It is the least that a step can add to one. */
static double batch_width(const struct search *search, double min_cost)
{
	/* In A*, a step towards the goal may add nothing. */
	double width = search->aims ? 0 : min_cost;

	/* With a width of 1, each whole priority still has its own key. */
	if (!has_decimals(search->maze) && width < 1)
		return 1;
	return width;
}

static void set_up(struct search *search, double min_cost)
{
	const struct maze *maze = search->maze;
	uint32_t bend = maze->rules.bend;

	for (size_t step = 0; step < search->moves->step_count; step++) {
		search->lengths[step] = step_length(search->moves, search->moves->steps[step]);
		for (enum heading heading = NORTH; heading <= ANY_HEADING; heading++)
			search->turn_costs[heading][step] = bend * turns_between(heading, step);
	}

	/* Among equal priorities, the newest state is the nearest to the goal. */
	search->aims = should_aim(maze, min_cost);
	search->queue.newest_first = search->aims;
	queue_set_width(&search->queue, batch_width(search, min_cost));
}

bool search_by_dijkstra(struct maze *maze, struct cost_range costs)
{
	struct search search = {.maze = maze, .moves = maze->rules.moves};
	bool ok = make_states(&search.states, maze, costs.min);

	if (ok) {
		search.totals = new_totals(&search.states);
		ok = search.totals != NULL;
	}
	if (ok && (maze->has_fractions || costs.max > (double)MAX_BYTE_COST)) {
		search.cell_costs = new_cell_costs(&search.states);
		ok = search.cell_costs != NULL;
	}
	set_up(&search, costs.min);
	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	queue_free(&search.queue);
	free_states(&search.states);
	free(search.totals);
	free(search.cell_costs);
	return ok;
}
