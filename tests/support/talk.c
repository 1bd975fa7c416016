#include "support/talk.h"

#include <ctype.h>
#include <stdlib.h>

#include "support/check.h"
#include "support/class.h"
#include "support/shell.h"

#define TURN_SECONDS 0.1
#define LONGEST_RUN_OF_SIGNS 2

bool is_picture(const char *line, size_t length)
{
    int run = 0;
    int words = 0;
    int signs = 0;
    bool is_drawn = false;
    for (size_t i = 0; i < length; i++) {
        unsigned char letter = (unsigned char)line[i];
        run = strchr("<>^|\\/-=#*~_+[]{}@", letter) != NULL ? run + 1 : 0;
        words += isalnum(letter) || letter >= 0x80;
        signs += ispunct(letter) != 0;
        is_drawn |= run > LONGEST_RUN_OF_SIGNS || iscntrl(letter);
    }
    return is_drawn || signs >= words;
}

static const char *checked(const char *said)
{
    for (const char *line = said; *line != '\0'; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        if (is_picture(line, length) || line[length] != '\n') {
            fail_msg("this line is no sentence: %.*s", (int)length, line);
        }
    }
    return said;
}

const char *plain_at(const char *home, const char *arguments, const char *script)
{
    write_file("script", script);
    return checked(output_of("mkdir -p %s && cd %s && HOME=$PWD shoal %s --plain <../script", home,
                             home, arguments));
}

const char *plain(const char *arguments, const char *script)
{
    output_of("rm -rf new");
    return plain_at("new", arguments, script);
}

const char *plain_answer(const char *arguments, const char *script, const char *last_line)
{
    const char *before = plain(arguments, script);
    const char *after = plain(arguments, kept(string_print("%s%s\n", script, last_line)));
    assert_true(string_starts_with(after, before));
    return after + strlen(before);
}

static void hear(struct conversation *conversation, struct text *heard)
{
    do {
        conversation_advance(conversation);
        if (teacher != NULL && conversation->running.ticks == 0) {
            class_settle();
            test_clock_advance(TURN_SECONDS);
        }
    } while (conversation_is_busy(conversation));
    for (int i = 0; i < conversation->output.count; i++) {
        text_print(heard, "%s\n", conversation->output.items[i]);
    }
    lines_free(&conversation->output);
}

const char *talk(struct conversation *conversation, const char *script)
{
    struct text heard = {0};
    hear(conversation, &heard);
    for (char *rest = (char *)kept(string_copy(script)); rest != NULL;) {
        conversation_take_line(conversation, strsep(&rest, "\n"));
        hear(conversation, &heard);
    }
    return checked(kept(text_take(&heard)));
}
