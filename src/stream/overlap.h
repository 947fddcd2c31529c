/*
 * Writing the start of a large record while its search runs. The next tool then reads the grid on
 * another processor, and does not have to wait for the answer first.
 */
#ifndef STREAM_OVERLAP_H
#define STREAM_OVERLAP_H

#include <sys/types.h>

#include "stream/record.h"

/*
 * Starts a process that calls write_record_start on its own copy of the record. Returns -1, and
 * writes nothing of the record, if it cannot, or if another writer has the output's lock.
 */
pid_t start_overlap(const struct record *record);

/* Waits until the start is written. If the process has failed, the program ends in the same way. */
void finish_overlap(pid_t writer);

#endif
