#include "app/user.h"

#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/system.h"

#define LARGEST_TABLE ((size_t)64 << 20)

/* The class waits while a directory server is asked, so no question is asked twice in this time. */
#define MEMORY_SECONDS 30
#define MEMORIES 256

/* The fields of a line of /etc/passwd or /etc/group. */
enum field { FIELD_NAME = 0, FIELD_NUMBER = 2, FIELD_GROUP = 3, FIELD_MEMBERS = 3 };

/* The returned string is valid until the next call. */
static const char *ask_system(const char *table, const char *key)
{
    static struct memory {
        char *question;
        char *answer;
        double until;
    } memories[MEMORIES];
    char *question = string_print("%s %s", table, key);
    struct memory *oldest = memories;
    for (struct memory *memory = memories; memory < memories + MEMORIES; memory++) {
        if (memory->until > clock_seconds() && string_equal(memory->question, question)) {
            free(question);
            return memory->answer;
        }
        oldest = memory->until < oldest->until ? memory : oldest;
    }
    free(oldest->question);
    free(oldest->answer);
    *oldest =
        (struct memory){question, system_look_up(table, key), clock_seconds() + MEMORY_SECONDS};
    return oldest->answer;
}

static char *field_of(const char *line, enum field field)
{
    for (int skipped = 0; skipped < (int)field; skipped++) {
        line += strcspn(line, ":\n");
        line += *line == ':';
    }
    return string_copy_part(line, strcspn(line, ":\n"));
}

static char *search(const char *lines, enum field by, const char *key, enum field wanted)
{
    for (const char *line = lines; *line != '\0'; line += *line == '\n') {
        char *field = field_of(line, by);
        bool matches = *key != '\0' && string_equal(field, key);
        free(field);
        if (matches) {
            return field_of(line, wanted);
        }
        line += strcspn(line, "\n");
    }
    return NULL;
}

/* One field of the line that has `key` in another. NULL if there is none; the caller frees it. */
static char *look_up(const char *table, enum field by, const char *key, enum field wanted)
{
    struct text lines = {0};
    char *path = string_print("/etc/%s", table);
    file_read(path, LARGEST_TABLE, &lines, &(struct problem){0});
    char *found = search(text_string(&lines), by, key, wanted);
    free(path);
    text_free(&lines);
    return found != NULL ? found : search(ask_system(table, key), by, key, wanted);
}

static char *look_up_account(uid_t account, enum field wanted)
{
    char *number = string_print("%lu", (unsigned long)account);
    char *found = look_up("passwd", FIELD_NUMBER, number, wanted);
    free(number);
    return found;
}

char *user_name_of(uid_t account)
{
    char *name = look_up_account(account, FIELD_NAME);
    return name != NULL ? name : string_print("uid%lu", (unsigned long)account);
}

const char *user_name(void)
{
    static char *name;
    if (name == NULL) {
        name = user_name_of(getuid());
    }
    return name;
}

bool user_find(const char *name, uid_t *account)
{
    char *number = look_up("passwd", FIELD_NAME, name, FIELD_NUMBER);
    const char *digits = number != NULL ? number : "";
    if (number == NULL && string_starts_with(name, "uid")) {
        digits = name + strlen("uid");
    }
    char *end = NULL;
    unsigned long found = strtoul(digits, &end, 10);
    bool exists = end > digits && *end == '\0';
    *account = exists ? (uid_t)found : *account;
    free(number);
    return exists;
}

bool group_exists(const char *group)
{
    char *number = look_up("group", FIELD_NAME, group, FIELD_NUMBER);
    bool exists = number != NULL;
    free(number);
    return exists;
}

/* Either may be NULL. */
static bool lists(const char *list, const char *word)
{
    while (list != NULL && word != NULL && *list != '\0') {
        size_t length = strcspn(list, ", \n");
        if (length == strlen(word) && strncmp(list, word, length) == 0) {
            return true;
        }
        list += length + (list[length] != '\0');
    }
    return false;
}

/* A directory may leave a group's members out of its line, and still know each user's groups. */
bool group_includes(const char *group, uid_t account)
{
    char *name = user_name_of(account);
    char *own_group = look_up_account(account, FIELD_GROUP);
    char *number = look_up("group", FIELD_NAME, group, FIELD_NUMBER);
    char *members = look_up("group", FIELD_NAME, group, FIELD_MEMBERS);
    bool includes = lists(own_group, number) || lists(members, name) ||
                    lists(strchr(ask_system("initgroups", name), ' '), number);
    free(name);
    free(own_group);
    free(number);
    free(members);
    return includes;
}
