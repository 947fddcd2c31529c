/*
 * Dijkstra's search, for any maze:
 *
 *     queue the starts
 *     until no queued state can lead to a goal more cheaply than the best route so far:
 *         take the cheapest state out of the queue; its cost is now final
 *         for each step from it:
 *             if the step gives the next state a lower cost, queue that state
 *
 * A state is a cell. With a bend it is a cell and an axis; see maze/states.h.
 *
 * The code departs from that in these ways:
 * - It takes a batch of states at a time. The costs in a batch need not be equal. They differ by no
 *   more than the cheapest step, so no state in the batch can make another one cheaper.
 * - Where most cells are nearly the cheapest, it aims at the goal. A state's priority then adds the
 *   least that the rest of the trip could cost. This is called A*.
 */
#include <stdlib.h>

#include "maze/queue.h"
#include "maze/search.h"
#include "maze/states.h"

struct search {
	const struct maze *maze;
	const struct moves *moves;
	struct states states;
	double *costs; /* The lowest cost so far of each state that is reached. */
	struct queue queue;
	bool aims; /* The search is A*, and aims at this goal. */
	struct position goal;
	double lengths[MAX_STEPS];
	double turn_costs[ANY_HEADING + 1][MAX_STEPS]; /* By the heading, and by the next step. */
};

/* The origin tells how the route came: it is IS_START, or else STEP_BITS and PREVIOUS_AXIS. */
static inline void enqueue(struct search *search, struct entry entry, double cost, unsigned origin)
{
	struct states *states = &search->states;
	unsigned bits = states->bits[entry.state];

	if (!(bits & REACHED))
		remember_reached(states, &entry.state, 1);
	if (bits & IS_GOAL)
		reach_goal(states, entry.state, cost);
	states->bits[entry.state] = (uint16_t)((bits & (COST_BITS | IS_GOAL)) | REACHED | origin);
	search->costs[entry.state] = cost;
	queue_push(&search->queue, entry);
}

static inline double priority_of(const struct search *search, struct position at, double cost)
{
	if (!search->aims)
		return cost;
	return cost + search->states.min_cost * open_distance(search->moves, at, search->goal);
}

/* Returns a bit for each step that leads to a state that is not done. */
static inline unsigned open_steps(const struct search *search, uint32_t from)
{
	const struct states *states = &search->states;
	unsigned open = 0;

	for (size_t step = 0; step < search->moves->step_count; step++) {
		unsigned bits = states->bits[state_after(states, from, step)];

		open |= (~bits & DONE) << step;
	}

	/* The bit of step 0 is still in the place of DONE. One shift at the end moves them all. */
	return open >> lowest_bit(DONE);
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

/* Tries these steps from a state that is done, and queues each state that gets cheaper. */
static inline void relax(struct search *search, struct entry from, unsigned steps)
{
	const struct states *states = &search->states;
	const struct moves *moves = search->moves;
	const double *turn_costs = search->turn_costs[heading_of(search, from.state)];
	double cost_so_far = search->costs[from.state];
	double from_cost = cost_of_state(states, from.state, from.cell);
	unsigned axis_bit = axis_of(states, from.state) * PREVIOUS_AXIS;
	struct position at = {0};

	if (search->aims)
		at = position_of_state(states, from.state);
	for (; steps; steps &= steps - 1) {
		unsigned step = lowest_bit(steps);
		struct entry to = {
			.state = state_after(states, from.state, step),
			.cell = from.cell + states->cell_offsets[step],
		};
		double rate = step_rate(moves, from_cost, cost_of_state(states, to.state, to.cell));
		double cost = cost_so_far + search->lengths[step] * rate + turn_costs[step];

		if ((states->bits[to.state] & REACHED) && search->costs[to.state] <= cost)
			continue;
		if (moves->needs_open_corners &&
		    cuts_corner(states, from.state, moves->steps[step]))
			continue;
		to.priority = priority_of(search, step_forward(at, moves->steps[step]), cost);
		enqueue(search, to, cost, axis_bit | step);
	}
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
	for (size_t i = 0; i < batch->count; i++) {
		double *time = &search->maze->times.values[batch->entries[i].cell];
		double cost = search->costs[batch->entries[i].state];

		if (*time == NO_VALUE || cost < *time)
			*time = cost;
	}
}

/* This is the main loop. It returns false if memory runs out. */
static bool spread(struct search *search)
{
	unsigned steps[BATCH_SIZE];

	for (;;) {
		struct batch *batch = queue_pop(&search->queue);

		if (!batch || is_trip_solved(&search->states, batch->entries[0].priority))
			return !search->queue.out_of_memory;
		settle(search, batch);
		for (size_t i = 0; i < batch->count; i++)
			steps[i] = open_steps(search, batch->entries[i].state);
		for (size_t i = 0; i < batch->count; i++)
			relax(search, batch->entries[i], steps[i]);
		if (search->maze->with_times)
			record_times(search, batch);
	}
}

/* A start has a state on each axis. The first step pays for any turn from the start's heading. */
static void enqueue_start(struct search *search, struct position at)
{
	double cost = start_cost(search->maze, at);

	for (uint32_t axis = 0; axis < search->states.axes; axis++) {
		struct entry entry = {
			.priority = priority_of(search, at, cost),
			.state = state_at(&search->states, at, axis),
			.cell = (uint32_t)grid_index(&search->maze->grid, at),
		};

		enqueue(search, entry, cost, IS_START);
	}
}

static bool solve_trip(struct search *search, struct trip *trip)
{
	struct ends ends = trip_ends(search->maze, trip);

	start_trip(&search->states, ends);
	search->goal = ends.goals[0];
	queue_clear(&search->queue);
	for (size_t i = 0; i < ends.start_count; i++)
		enqueue_start(search, ends.starts[i]);
	return spread(search) && finish_trip(&search->states, trip);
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

	/* With malloc, the costs of states that no trip reaches take no memory. */
	search.costs = malloc(search.states.count * sizeof *search.costs);
	ok = ok && search.costs;
	set_up(&search, costs.min);
	for (size_t i = 0; ok && i < maze->trip_count; i++)
		ok = solve_trip(&search, &maze->trips[i]);
	queue_free(&search.queue);
	free_states(&search.states);
	free(search.costs);
	return ok;
}
