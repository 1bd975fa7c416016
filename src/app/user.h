/* Accounts and groups. They come from the files in /etc, or else from the system's directory. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* The login name of whoever runs the program. It lasts until the program ends. */
const char *user_name(void);

/* uid1234 for an account without a name. The caller frees it. */
char *user_name_of(uid_t account);
bool user_find(const char *name, uid_t *account);

bool group_exists(const char *group);
bool group_includes(const char *group, uid_t account);
