/* Making a failing input smaller, by steps that know its puzzle. */
#ifndef GEN_SHRINK_H
#define GEN_SHRINK_H

#include "stream/record.h"

enum reply { STILL_FAILS, DIFFERS, GIVE_UP };

/* Tries a smaller input, and may solve it in place. */
typedef enum reply failure_test(struct record *candidate, void *context);

/*
 * Replaces the record's puzzle with ever smaller ones that still fail, until no step finds one.
 * What was legal in the contest stays so. Returns false if the test gave up before that.
 */
bool shrink(struct record *record, failure_test *test, void *context);

#endif
