#include "report/html.h"

#include <stdlib.h>

#include "export/markup.h"

static const char style_sheet[] =
    "body { font: 11pt/1.45 sans-serif; color: #000; background: #fff; max-width: 46em;"
    " margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }\n"
    "h1 { font-size: 1.7em; margin: 0 }\n"
    "h2 { font-size: 1.25em; margin: 1.3em 0 .3em; border-bottom: 1px solid #999 }\n"
    "h3 { font-size: 1em; margin: 1em 0 .2em }\n"
    "h1, h2, h3, .question { break-after: avoid }\n"
    "p { margin: .4em 0; white-space: pre-wrap }\n"
    "article + article { break-before: page; margin-top: 4em }\n"
    ".question { font-weight: bold }\n"
    ".answer { border-left: 3px solid #069; padding: .1em .7em }\n"
    ".comment { border-left: 3px solid #a60; padding: .1em .7em; font-style: italic }\n"
    ".remark, figcaption { color: #444; font-size: .9em }\n"
    ".warning { font-weight: bold; border: 2px solid #a00; padding: .3em .7em }\n"
    ".code { font: 9pt/1.3 monospace }\n"
    "table { border-collapse: collapse; font-size: 8.5pt; margin: .4em 0 }\n"
    "th, td { text-align: right; padding: .1em .6em; border-bottom: 1px solid #ccc }\n"
    "th, td:not(:last-child) { overflow-wrap: normal }\n"
    "tr, figure { break-inside: avoid }\n"
    "figure { margin: .8em 0 }\n"
    ".tank { display: inline-block; vertical-align: top; max-width: 100%; margin-right: .8em }\n"
    ".tank figcaption { width: 0; min-width: 100% }\n"
    "svg { max-width: 100%; height: auto }\n"
    "pre { font: 7pt/1.15 monospace; margin: 0; overflow-x: auto }\n"
    "section { break-inside: avoid }\n"
    "h2 small { float: right; font-weight: normal; font-size: .75em; margin-top: .3em }\n"
    ".choice { padding-left: 1.8em; text-indent: -1.8em; margin: .2em 0 .2em 1em }\n"
    ".choice::before { content: ''; display: inline-block; width: .8em; height: .8em;"
    " margin-right: .9em; border: 1px solid #000 }\n"
    ".right { font-weight: bold }\n"
    ".right::before { content: 'X'; text-indent: 0; text-align: center; line-height: .8 }\n"
    ".blanks { margin: 1em 0 .6em }\n"
    ".line { border-bottom: 1px solid #777; min-height: 1.4em; padding-top: .8em; margin: 0 }\n"
    ".grid { width: 100%; table-layout: fixed }\n"
    ".grid th, .grid td { border: 1px solid #999; height: 2.2em; text-align: center }\n"
    "@page { margin: 18mm }\n"
    "@media print { body { margin: 0; padding: 0; max-width: none } article + article { margin: 0 "
    "} }\n";

/* The policy is a second guard: the page may run nothing and fetch nothing. */
struct text html_page(const char *title, const struct text *body)
{
    struct text page = {0};
    text_add(&page, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
    markup_add_text(&page, title);
    text_print(&page, "</title>\n<style>\n%s</style>\n</head>\n<body>\n%s</body>\n</html>\n",
               style_sheet, text_string(body));
    return page;
}

void html_add(struct text *page, const char *tag, const char *style, const char *text)
{
    if (*text == '\0') {
        return;
    }
    text_print(page, "<%s dir=\"auto\"", tag);
    if (*style != '\0') {
        text_print(page, " class=\"%s\"", style);
    }
    text_add(page, ">");
    markup_add_text(page, text);
    text_print(page, "</%s>\n", tag);
}

void html_take(struct text *page, const char *tag, const char *style, char *text)
{
    html_add(page, tag, style, text);
    free(text);
}

void html_add_table(struct text *page, const struct table *table)
{
    text_add(page, "<table>\n<thead>\n");
    for (int row = 0; row < table->count; row++) {
        const char *tag = row == 0 ? "th" : "td";
        text_add(page, "<tr>");
        for (int i = 0; i < table->rows[row].count; i++) {
            text_print(page, "<%s>", tag);
            markup_add_text(page, table->rows[row].items[i]);
            text_print(page, "</%s>", tag);
        }
        text_add(page, row == 0 ? "</tr>\n</thead>\n" : "</tr>\n");
    }
    text_add(page, "</table>\n");
}
