/* In a file of its own, so that a solver links only its own kind. */
#include "stream/record.h"

const struct kind *const all_kinds[KINDS + 1] = {
	[MIRROR] = &mirror_kind,
	[BLOCKS] = &blocks_kind,
	[VIRUS] = &virus_kind,
};
