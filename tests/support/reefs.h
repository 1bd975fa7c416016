/* Watching over a reef: the same checks serve a short run and a long one. */
#pragma once

/* Fails the test if anyone is ever inside rock, outside the tank or stuck, if the fish pile up at
 * one end of the wall, or if the population does not hold. */
void check_reef(const char *preset, int seed, int ticks);
