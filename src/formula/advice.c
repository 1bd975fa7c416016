#include "formula/advice.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

/* What people write for something that the language says in another way. */
struct habit {
    const char *written; /* with spaces between several */
    const char *cure;
};

static const struct habit foreign_signs[] = {
    {"&", "write `and`"},
    {"|", "write `or`"},
    {"!", "write `not`, or `!=` for not equal"},
    {"<>", "write `!=`"},
    {"=>", "write `>=`"},
    {"=<", "write `<=`"},
    {"**", "write a power with `^`, as in `distance^2`"},
    {"%", "write `mod(A, B)` for a remainder, or 0.5 for 50%"},
    {"[ ] { }", "use round brackets, as in `vector(1, 0, 0)`"},
    {"? :", "choose with `if(T, A, B)`"},
    {"\" ' `", "take the quotes out"},
    {".", "a vector has the parts `.x`, `.y` and `.z`"},
};

static const struct habit foreign_words[] = {
    {"down floor bottom ground sink gravity dive", "down is minus up, written `-up`"},
    {"top surface ceiling rise", "towards the top is `up`"},
    {"right", "to the right is `vector(1, 0, 0)`"},
    {"left", "to the left is `vector(-1, 0, 0)`"},
    {"forward forwards ahead straight", "straight ahead is `heading`"},
    {"back backward backwards", "backwards is `-heading`"},
    {"middle center", "the way to the tank's middle is `tank / 2 - position`"},
    {"x y z", "write `position.x`, `position.y` or `position.z`"},
    {"height depth", "the height above the floor is `position.y`"},
    {"width size", "the tank's size is `tank.x`, `tank.y` and `tank.z`"},
    {"neighbor neighbors others them group school", "the way to the neighbors is `mean(offset)`"},
    {"other.position other.offset", "the way to a neighbor is `offset`"},
    {"other.distance other.direction", "leave out `other.`"},
    {"kin", "write `other.kin` inside a sum"},
    {"predator.position hunter enemy shark sharks",
     "the way to a hunter is `predator.offset`, and `steer(-predator.offset)` flees it"},
    {"prey.position", "the way to it is `prey.offset`"},
    {"food.position", "the way to it is `food.offset`"},
    {"average avg", "write `mean(...)`"},
    {"closest", "write `nearest(...)`"},
    {"normalize normalise norm", "write `unit(V)`"},
    {"magnitude mag len", "write `length(V)`"},
    {"pow", "write a power with `^`, as in `distance^2`"},
    {"rand", "write `random()`"},
    {"follow chase seek toward towards go move swim",
     "`steer(mean(offset))` heads for the neighbors, and a line `sees = NAME` picks their species"},
    {"avoid flee away", "`steer(-mean(offset))` heads away from the neighbors"},
    {"turn circle spin orbit", "a push to one side is `rotate(heading, pi / 2)`"},
    {"u v", "that letter only stands for a vector, so put in one such as `heading`"},
    {"remember", "a rule remembers with a line `memory.NAME = ...`"},
    {"me my self this", "its own words stand alone, as in `velocity`"},
    {"tick ticks t", "the clock is `time`, in seconds"},
};

/* Its place among these habits, or `count` if it is none of them. */
static int find_habit(const struct habit *habits, int count, const char *typed)
{
    for (int i = 0; i < count; i++) {
        char list[WORD_ROOM];
        snprintf(list, sizeof list, "%s", habits[i].written);
        for (char *rest = list; *rest != '\0';) {
            if (words_match(string_next_word(&rest), typed)) {
                return i;
            }
        }
    }
    return count;
}

/* NULL if it is none of these habits. */
static const char *cure_for(const struct habit *habits, int count, const char *typed)
{
    int place = find_habit(habits, count, typed);
    return place < count ? habits[place].cure : NULL;
}

static void copy_token(const char *text, struct token token, char copy[WORD_ROOM])
{
    snprintf(copy, WORD_ROOM, "%.*s", token.end - token.start, text + token.start);
}

static void advise_on_missing_value(const char *before, const char *here, struct problem *problem)
{
    if (*before == '\0' && *here == '\0') {
        problem_set(problem, "the formula is missing; write one after the =");
    } else if (*here == '\0' || strchr("),", *here) != NULL) {
        problem_set(problem, "something is missing %s `%s`; add a number or a word",
                    *before != '\0' ? "after" : "before", *before != '\0' ? before : here);
    } else {
        problem_set(problem, "something is missing before `%s`; add a number or a word", here);
    }
}

static void advise_on_comma(const char *text, struct token last, struct token next,
                            struct problem *problem)
{
    bool is_decimal = last.kind == TOKEN_NUMBER && last.end == next.start &&
                      text[next.end] >= '0' && text[next.end] <= '9' &&
                      strchr(text + next.end, ',') == NULL;
    if (is_decimal) {
        problem_set(problem, "a comma only separates; write decimals with a point, as in 0.5");
    } else {
        problem_set(
            problem,
            "a comma belongs in a function; write `vector(1, 0, 0)`, or join with `+` or `and`");
    }
}

static void advise_on_missing_sign(const char *before, const char *here, struct problem *problem)
{
    struct phrase phrase;
    if (words_match(here, "then") || words_match(here, "else") || words_match(here, "if")) {
        problem_set(problem, "`%s` cannot stand here; choose with `if(T, A, B)`", here);
    } else if (phrase_find(before, &phrase) && word_is_call(phrase.word)) {
        problem_set(problem, "`%s` needs brackets; write `%s`", before,
                    word_rows[phrase.word].form);
    } else if (words_match(here, "x")) {
        problem_set(problem, "`x` does not multiply; write `*`");
    } else {
        problem_set(problem,
                    "a sign is missing between `%.30s` and `%.30s`; add one, such as `*` or `+`",
                    before, here);
    }
}

/* The earlier habits are the more telling: in "go to the floor", that is the floor. */
void advise_on_sentence(const char *text, const struct dialect *dialect, struct problem *problem)
{
    int earliest = COUNT_OF(foreign_words);
    for (struct token token = token_at(text, 0, dialect); token.kind != TOKEN_END;
         token = token_at(text, token.end, dialect)) {
        char word[WORD_ROOM];
        copy_token(text, token, word);
        earliest = find_habit(foreign_words, earliest, word);
    }
    problem_set(problem, "a formula is not a sentence; %s",
                earliest < COUNT_OF(foreign_words)
                    ? foreign_words[earliest].cure
                    : "write it with signs and brackets, as in `8 * up` or `steer(mean(offset))`");
}

bool starts_as_sentence(const char *text, const struct dialect *dialect)
{
    struct token first = token_at(text, 0, dialect);
    char word[WORD_ROOM];
    copy_token(text, first, word);
    return dialect->kind == DIALECT_RULE && first.kind == TOKEN_NAME &&
           token_at(text, first.end, dialect).kind == TOKEN_NAME &&
           !dialect->knows(dialect, word) && !phrase_find(word, &(struct phrase){0});
}

void advise_on_token(const char *text, struct token last, struct token next, bool needs_value,
                     struct problem *problem)
{
    char before[WORD_ROOM];
    char here[WORD_ROOM];
    copy_token(text, last, before);
    copy_token(text, next, here);
    if (next.kind == TOKEN_STRANGE) {
        const char *cure = cure_for(foreign_signs, COUNT_OF(foreign_signs), here);
        problem_set(problem, "`%s` has no meaning in a formula; %s", here,
                    cure != NULL ? cure : "take it out");
    } else if (next.kind == TOKEN_SIGN && next.sign == WORD_WHERE) {
        problem_set(problem,
                    "`where` only ends a sum; write it as in `mean(offset where distance > 2)`");
    } else if (needs_value) {
        advise_on_missing_value(before, here, problem);
    } else if (next.kind == TOKEN_COMMA) {
        advise_on_comma(text, last, next, problem);
    } else if (next.kind == TOKEN_CLOSE) {
        problem_set(problem, "this `)` closes nothing; take it out, or add a `(` before it");
    } else {
        advise_on_missing_sign(before, here, problem);
    }
}

static bool advise_on_habit(const char *name, struct problem *problem)
{
    const char *cure = cure_for(foreign_words, COUNT_OF(foreign_words), name);
    if (cure != NULL) {
        problem_set(problem, "there is no word `%s`; %s", name, cure);
    }
    return cure != NULL;
}

void advise_on_function(const char *name, const struct dialect *dialect, struct problem *problem)
{
    if (dialect->knows(dialect, name)) {
        problem_set(problem,
                    "`%.40s` is not a function; take out the brackets, or put `*` before them",
                    name);
        return;
    }
    struct guess guess = {.typed = name};
    for (int word = WORD_SUM; word_is_call((enum word)word); word++) {
        guess_offer(&guess, word_rows[word].name);
    }
    if (!advise_on_habit(name, problem)) {
        problem_set_unlisted(problem, "function", &guess, "words");
    }
}

void advise_on_operand_count(enum word function, int count, const struct dialect *dialect,
                             struct problem *problem)
{
    static const char *const amounts[] = {"nothing", "one value", "two values", "three values"};
    const struct word_row *row = &word_rows[function];
    int wanted = (int)strlen(row->takes);
    if (dialect->kind == DIALECT_GOAL && word_is_sum(function)) {
        problem_set(problem, "this is not a window; write %s(METRIC, TICKS)", row->name);
    } else if ((function == WORD_MIN || function == WORD_MAX) && count == 2) {
        problem_set(problem, "`%s` goes over the neighbors; for two values, write `%s(A, B)`",
                    row->name, function == WORD_MIN ? "smaller" : "larger");
    } else if (function == WORD_COUNT) {
        problem_set(problem,
                    "`count` takes no value; write `count()` or `count(where distance < 1)`");
    } else if (function == WORD_STEER && count > 1) {
        problem_set(problem, "`steer` takes one vector; write it as in `steer(vector(1, 0, 0))`");
    } else if (word_is_sum(function) && count == 0) {
        problem_set(problem, "`%s` needs a value for each neighbor; write it as in `%s(offset)`",
                    row->name, row->name);
    } else {
        problem_set(problem, "`%s` takes %s; write `%s`%s", row->name, amounts[wanted], row->form,
                    count > wanted && wanted > 0 ? ", and decimals with a point" : "");
    }
}

static void advise_on_subject(const char *name, enum subject subject, struct problem *problem)
{
    struct text parts = {0};
    struct phrase phrase;
    for (int i = 0; phrase_at(i, &phrase); i++) {
        if (phrase.subject == subject) {
            text_print(&parts, " .%s", word_rows[phrase.word].name);
        }
    }
    problem_set(problem, "`%.40s` is not a value; after `%s`, write one of%s", name,
                subject_rows[subject].name, text_string(&parts));
    text_free(&parts);
}

void advise_on_name(struct guess *guess, struct problem *problem)
{
    const char *name = guess->typed;
    struct phrase phrase;
    if (phrase_find(name, &phrase) && word_is_call(phrase.word)) {
        problem_set(problem, "`%s` needs brackets; write `%s`", name, word_rows[phrase.word].form);
        return;
    }
    if (advise_on_habit(name, problem)) {
        return;
    }
    for (int i = 0; phrase_at(i, &phrase); i++) {
        char known[WORD_ROOM];
        phrase_write_name(phrase, known);
        guess_offer(guess, known);
    }
    bool is_bare_subject = strchr(name, '.') == NULL;
    if (subject_of_name(name) != SUBJECT_SELF && (is_bare_subject || guess->best[0] == '\0')) {
        advise_on_subject(name, subject_of_name(name), problem);
    } else {
        problem_set_unlisted(problem, "word", guess, "words");
    }
}
