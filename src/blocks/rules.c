#include "blocks/rules.h"

const int8_t left_edges[16] = {
	[0] = NO_EDGE,    [1] = FLAT,       [2] = SQUARE_SOCKET, [3] = SQUARE_SOCKET,
	[4] = SQUARE_PEG, [5] = SQUARE_PEG, [6] = ROUND_SOCKET,  [7] = ROUND_SOCKET,
	[8] = ROUND_PEG,  [9] = NO_EDGE,
};
const int8_t right_edges[16] = {
	[0] = NO_EDGE,    [1] = SQUARE_SOCKET, [2] = FLAT,       [3] = SQUARE_SOCKET,
	[4] = SQUARE_PEG, [5] = ROUND_SOCKET,  [6] = SQUARE_PEG, [7] = ROUND_SOCKET,
	[8] = ROUND_PEG,  [9] = NO_EDGE,
};

enum edge left_edge(char digit)
{
	return (enum edge)left_edges[digit - '0'];
}

enum edge right_edge(char digit)
{
	return (enum edge)right_edges[digit - '0'];
}

bool pieces_fit(char left, char right)
{
	return right_edge(left) + left_edge(right) == 0;
}

size_t count_verdict(const struct blocks *list, enum chain_verdict verdict)
{
	size_t count = 0;

	for (size_t i = 0; i < list->count; i++)
		if (list->chains[i].result.verdict == verdict)
			count++;
	return count;
}
