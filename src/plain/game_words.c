#include "plain/game_words.h"

#include <stdlib.h>

#include "lesson/score_line.h"
#include "plain/sentence.h"
#include "sandbox/game.h"
#include "ui/game_panel.h"

#define MOST_TOLD_SCORES 4

static struct numeral score_in_words(double score)
{
    return isnan(score) ? (struct numeral){"none yet"} : number_significant(score, 3);
}

static void say_driven_game(struct lines *lines, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    const struct lines *bests = &ui->sandbox->game.record.bests;
    int64_t left = challenge->lasts - ui->sandbox->snapshots[SIDE_MAIN].tick;
    if (left > 0) {
        say(lines, "%s: %s. %d ticks are left.", challenge_word(challenge, "score", "Score"),
            score_in_words(game_score(ui->sandbox, 0)).text, (int)left);
    }
    for (int i = 0; game_panel_is_due(ui) && i < bests->count; i++) {
        char *words = game_panel_design_of(ui, bests->items[i]);
        say(lines, "Your best with %s: %s.", words,
            score_in_words(score_line_mean(bests->items[i])).text);
        free(words);
    }
}

static void say_scores(struct lines *lines, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    const struct game *game = &ui->sandbox->game;
    struct text text = {0};
    if (game->scores.count == 0) {
        sentence_add(&text, "Type round to score your design.");
    } else {
        struct lines scores = {0};
        for (int i = larger_int(game->scores.count - MOST_TOLD_SCORES, 0); i < game->scores.count;
             i++) {
            say(&scores, "%s", score_in_words(score_line_mean(game->scores.items[i])).text);
        }
        sentence_add(&text, "Your latest round%s scored ", plural_ending(scores.count));
        sentence_add_list(&text, &scores);
        text_add(&text, ".");
    }
    if (!isnan(ui->game.best)) {
        sentence_add(&text, "Your best is %s.", score_in_words(ui->game.best).text);
    }
    if (!isnan(challenge->pass)) {
        sentence_add(&text, "To pass you need %s.", number_tidy(challenge->pass).text);
    }
    say_text(lines, &text);
}

static void say_design(struct lines *lines, const struct ui *ui)
{
    const struct challenge *challenge = sandbox_challenge(ui->sandbox);
    if (challenge->budget[0] != '\0') {
        char *budget = game_panel_budget(ui);
        say(lines, "%s.", budget);
        free(budget);
    }
    if (challenge->score[0] != '\0') {
        say_scores(lines, ui);
    }
    if (challenge->entrant[0] != '\0') {
        say(lines, "name TEXT names your species.");
    }
    if (ui->game.class_arena != NULL) {
        bool is_there = game_panel_is_sent(ui) && !ui->game.class_arena->awaits_receipt;
        say(lines, is_there
                       ? "The class has this design. Type close to go back to the class's tank."
                       : "The class does not have this design yet. Type send when it is ready.");
    }
}

void describe_game(struct lines *lines, const struct ui *ui)
{
    bool is_driven = challenge_is_driven(sandbox_challenge(ui->sandbox));
    if (is_driven && ui->sandbox->game.scorer.count > 0) {
        say_driven_game(lines, ui);
    } else if (!is_driven && game_panel_is_due(ui)) {
        say_design(lines, ui);
    }
    if (ui->driving.id != 0) {
        say(lines, "To steer, type left, right, up or down. Two at right angles make a slant.%s",
            ui->sandbox->kind != SANDBOX_HOSTED ? " Then step 10 swims on for 10 ticks." : "");
    }
}

void describe_class_round(struct lines *lines, const struct ui *ui)
{
    static const char *const phases[] = {
        [ROUND_WAITING] = "is waiting", [ROUND_RUNNING] = "is running", [ROUND_OVER] = "is over"};
    const struct standings *standings = ui_standings(ui);
    const struct standing *own = standings_find(standings, ui->client->guest.user);
    struct text text = {0};
    sentence_add(&text, "The class's round %d %s.", standings->round, phases[standings->phase]);
    if (own != NULL && own->rank > 0 && standings->phase == ROUND_OVER) {
        sentence_add(&text, "Your %s is number %d of %d, with %s.", own->name, own->rank,
                     standings->count, score_in_words(own->score).text);
    }
    say_text(lines, &text);
    say(lines, "Type design to work on your entry, and table for the scores.");
}

void describe_standings(struct lines *lines, const struct standings *standings)
{
    for (int i = 0; i < standings->count; i++) {
        const struct standing *row = &standings->rows[i];
        if (row->rank > 0 && standings->phase != ROUND_WAITING) {
            say(lines, "Number %d is %s, with %s. Its mean over all rounds: %s.", row->rank,
                row->name, score_in_words(row->score).text, score_in_words(row->mean).text);
        } else {
            say(lines, "%s waits for the next round.", row->name);
        }
    }
    if (standings->count == 0) {
        say(lines, "There are no entries yet.");
    }
}
