/* greedy heap|stack MIB: uses so much memory, then prints the sample house's answer. */
#include <stdio.h>
#include <string.h>

#include "dice.h"

enum { MIB = 1 << 20, PAGE = 1 << 12 };

static int descend(size_t pages) /* NOLINT(misc-no-recursion): that is its purpose */
{
	volatile char frame[PAGE];

	frame[pages % PAGE] = 0; /* an unknown place, so that the compiler keeps the whole frame */
	return pages ? descend(pages - 1) + frame[pages % PAGE] : 3;
}

int main(int argc, char **argv)
{
	static volatile char *heap;

	if (argc != 3)
		return 2;
	size_t bytes = number_of(argv[2]) * MIB;

	if (strcmp(argv[1], "heap") == 0) {
		heap = malloc(bytes);
		for (; heap && bytes; bytes -= PAGE)
			heap[bytes - 1] = 1;
	}
	printf("%d\n", descend(bytes / PAGE));
	return 0;
}
