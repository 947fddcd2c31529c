/* Picking a few inputs of an exam, for a short test set. */
#ifndef GEN_PICK_H
#define GEN_PICK_H

#include "gen/generate.h"

/* Writes so many inputs of the exam, in its order. They spread over its aims and its sizes. */
void generate_picked(const struct selection *selection, uint64_t count);

#endif
