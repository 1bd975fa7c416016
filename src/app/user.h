/* Who is running the program. */
#pragma once

/* The login name. It lasts until the program ends. */
const char *user_name(void);
