/* The times of an outbreak as a bare matrix. */
#include "output/format.h"
#include "stream/virus_kind.h"

static bool show_campus(struct view *view, const struct record *record)
{
	if (!record->campus.outbreak.timed)
		return CANNOT_SHOW(view, "no times to show; put virusspread -a before gridfmt");
	separate(view);
	for (size_t row = 0; row < record->campus.grid.rows; row++) {
		put_times(view->out, &record->campus, row, ' ', "-1");
		put_char(view->out, '\n');
	}
	return true;
}

const struct format time_format = {.name = "time", .show = {[VIRUS] = show_campus}};
