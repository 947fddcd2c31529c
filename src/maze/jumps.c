/*
 * Jump point search (Harabor and Grastien), for eight neighbours where all cells cost the same.
 * Of all equal routes it follows the one that takes its diagonal steps first. That one turns only
 * where a wall ends, so the cells between need never be queued.
 */
#include "maze/jumps.h"

/* A jump stops this far on in any case, or a short trip on open ground would sweep the map. */
enum { LONGEST_STRAIGHT = 256, LONGEST_DIAGONAL = 16 };

static bool wall_ends(const bool *at, ptrdiff_t ahead, ptrdiff_t side)
{
	return at[side] & !at[side - ahead];
}

bool may_follow(const bool *at, struct step came, struct step step)
{
	ptrdiff_t ahead = came.down + came.across;

	if (came.down && came.across)
		return step.down != -came.down && step.across != -came.across;
	ptrdiff_t along = came.down ? step.down : step.across,
		  side = came.down ? step.across : step.down;

	return along != -ahead && (side == 0 || wall_ends(at, ahead, side));
}

static size_t jump_straight(const bool *at, ptrdiff_t ahead, ptrdiff_t side, const bool *goal)
{
	for (size_t count = 1; *(at += ahead); count++)
		if (at == goal || wall_ends(at, ahead, side) || wall_ends(at, ahead, -side) ||
		    count == LONGEST_STRAIGHT)
			return count;
	return 0;
}

size_t jump(const bool *from, struct step step, ptrdiff_t width, const bool *goal)
{
	if (!step.down || !step.across)
		return jump_straight(from, step.down + step.across, step.down ? 1 : width, goal);
	for (size_t count = 1; can_step(from, step); count++) {
		from += step.down + step.across;
		if (from == goal || count == LONGEST_DIAGONAL ||
		    jump_straight(from, step.across, width, goal) ||
		    jump_straight(from, step.down, 1, goal))
			return count;
	}
	return 0;
}
