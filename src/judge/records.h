/* Turning the records of a stream into entries. A list that has several records is one input. */
#ifndef JUDGE_RECORDS_H
#define JUDGE_RECORDS_H

#include "judge/queue.h"

/* Reads standard input into the queue, until that stops. The table of graders ends with NULL. */
void queue_records(struct queue *queue, const struct grader *const *graders);

#endif
