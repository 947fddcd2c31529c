/* What others need to know of a virus record. */
#ifndef STREAM_VIRUS_KIND_H
#define STREAM_VIRUS_KIND_H

#include "stream/record.h"

/* Writes one row's times between separators, with never for a cell that did not fall. */
void put_times(struct writer *out, const struct campus *campus, size_t row, char separator,
               const char *never);

#endif
