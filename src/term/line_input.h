/* Lines from standard input, be it a terminal, a pipe or a file. It never waits by itself, so that
 * a class can be heard while the student types. */
#pragma once

#include <stdbool.h>

/* A terminal allows no more than this either. */
#define INPUT_LINE_LIMIT 4095 /* bytes */

enum input_state { INPUT_LINE, INPUT_TOO_LONG, INPUT_WAITING, INPUT_ENDED };

/* With INPUT_LINE, *line is the next one as UTF-8, for the caller to free. */
enum input_state line_input_take(char **line);

/* Call it once standard input is ready. */
void line_input_read(void);

void line_input_close(void);
