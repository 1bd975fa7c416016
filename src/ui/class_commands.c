#include "ui/class_commands.h"

#include "ui/board.h"
#include "ui/view_commands.h"

/* With lessons there is no world to go back to, so the board stays. */
bool do_class(struct ui *ui, const char *rest)
{
    (void)rest;
    ui->board.open = !ui->board.open || ui->server->collection != NULL;
    return true;
}

bool do_say(struct ui *ui, const char *rest)
{
    numbered_line_set(&ui->server->host.note, rest);
    ui_tell(ui, *rest != '\0' ? "Sent. To take it down, send an empty line."
                              : "Your message is taken down.");
    return true;
}

bool do_student(struct ui *ui, const char *rest)
{
    struct board *board = &ui->board;
    if (board->shows_only_question) {
        board->scroll = larger_int(board->scroll + direction_of(rest), 0);
    } else {
        board->cursor = board_cursor(ui->server, board->cursor + direction_of(rest));
    }
    return true;
}

bool do_question(struct ui *ui, const char *rest)
{
    struct board *board = &ui->board;
    if (direction_of(rest) == 0) {
        board->shows_only_question = *rest == '\0' && !board->shows_only_question;
    }
    board->question += direction_of(rest);
    board->scroll = 0;
    return true;
}

bool do_controls(struct ui *ui, const char *rest)
{
    bool gives = words_match(rest, "give") && ui->server->collection == NULL;
    server_give_controls(ui->server, gives ? board_cursor(ui->server, ui->board.cursor) : -1);
    return true;
}
