/* Turning stored tests into entries. Their files are read one test at a time. */
#ifndef JUDGE_STORED_H
#define JUDGE_STORED_H

#include "judge/jury.h"
#include "judge/queue.h"
#include "testset/find.h"

/* Judges the reference on each stored answer. If it is WRONG, this says so and exits. */
void test_reference(struct contest *contest, struct jury *jury, const struct tests *tests);

/*
 * Adds the tests to the queue, until that stops. Unless the example is NULL, it is an input of a
 * form. Then a test that fits this form gets a record, and any other test gets a warning.
 */
void queue_tests(struct queue *queue, const struct tests *tests, const struct entry *example);

#endif
