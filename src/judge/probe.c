#include "judge/probe.h"

static enum draw draw_probe(const struct probing *probing, uint64_t draw, struct entry *probe)
{
	struct trial *trial = &probe->trial;

	if (probing->deadline > 0 && now() >= probing->deadline)
		return DRAW_END;
	start_record(&probe->record, probing->grader->kind);
	enum draw drawn = probing->make(draw, &probe->record, probing->context);

	if (drawn != DRAW_MADE)
		return drawn;
	probe->grader = probing->grader;
	probe->is_usable = true;
	if (!prepare_trial(trial, probe->grader, &probe->record, NULL) ||
	    has_seen(probing->seen, trial_input(trial)))
		return DRAW_EMPTY;
	if (probing->admit && !probing->admit(probe, probing->context))
		return DRAW_EMPTY;
	add_seen(probing->seen, trial_input(trial));
	trial->deadline = probing->deadline;
	return DRAW_MADE;
}

void try_probes(const struct probing *probing)
{
	struct queue queue = {
		.contest = probing->contest,
		.activity = probing->activity,
		.take = probing->take,
		.context = probing->context,
	};
	enum draw drawn = DRAW_EMPTY;

	open_queue(&queue, probing->batch_size);
	for (uint64_t draw = 0; drawn != DRAW_END && !queue.has_stopped; draw++) {
		drawn = draw_probe(probing, draw, next_entry(&queue));
		if (drawn == DRAW_MADE)
			add_to_queue(&queue);
		if (drawn == DRAW_END || queue.added - queue.finished == probing->batch_size)
			drain_queue(&queue);
	}
	close_queue(&queue);
}
