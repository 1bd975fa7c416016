/* Output that never waits for the terminal.
 *
 * ncurses writes a frame with a call that blocks, so a terminal that stops reading would stop the
 * program, and with it a whole class. While a frame is made, ncurses's stream therefore leads into
 * memory, and from there the frame leaves as fast as the terminal takes it. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* The stream for ncurses. Outside spool_catch it leads to the terminal. */
FILE *spool_open(void);
void spool_close(void);

/* Queues what `writer` writes to the stream, and returns how many bytes that is. */
size_t spool_catch(int (*writer)(void));
void spool_add(const char *bytes);

/* Sends as much as the terminal takes. True if nothing is left. */
bool spool_flush(void);

/* Waits this long for the terminal to take the rest, and then drops it. */
void spool_drain(double seconds);
