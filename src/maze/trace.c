#include "maze/trace.h"

struct trace start_trace(const struct maze *maze, struct trip *trip, struct position goal)
{
	trip->route.to = goal;
	return (struct trace){.maze = maze, .trip = trip, .at = goal, .last_step = MAX_STEPS};
}

bool trace_back(struct trace *trace, size_t step)
{
	const struct moves *moves = trace->maze->rules.moves;
	bool is_goal = trace->last_step == MAX_STEPS;
	bool is_turn = !is_goal && (step != trace->last_step || moves->leaps);

	if (is_turn && !add_position(&trace->trip->route.turns, trace->at))
		return false;
	trace->at = step_backward(trace->at, moves->steps[step]);
	trace->last_step = step;
	return true;
}

static void reverse(const struct positions *list)
{
	for (size_t i = 0; i < list->count / 2; i++) {
		struct position early = list->items[i];

		list->items[i] = list->items[list->count - 1 - i];
		list->items[list->count - 1 - i] = early;
	}
}

void end_trace(const struct trace *trace)
{
	struct route *route = &trace->trip->route;

	route->exists = true;
	route->from = trace->at;
	reverse(&route->turns);
	walk_route(trace->maze, route, &trace->trip->cost);
}
