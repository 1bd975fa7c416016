#include "app/user.h"

#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

const char *user_name(void)
{
    static char name[256];
    const struct passwd *account = getpwuid(getuid());
    if (account != NULL) {
        snprintf(name, sizeof name, "%s", account->pw_name);
    } else {
        snprintf(name, sizeof name, "uid%ld", (long)getuid());
    }
    return name;
}
