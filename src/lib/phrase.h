/* A few words, built on the stack. What does not fit is dropped. */
#ifndef LIB_PHRASE_H
#define LIB_PHRASE_H

#include "lib/message.h"

struct phrase {
	char text[200];
};

void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
