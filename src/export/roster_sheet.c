#include "export/roster_sheet.h"

#include "base/text.h"
#include "core/rules.h"
#include "export/handout.h"
#include "export/picture_file.h"

enum { GAP = 4, KEPT_WITH_HEADING = 24 };

static void add_line(Pages *pages, Ink ink, const char *text)
{
    pages_text(pages, pages_style(FONT_REGULAR, 8.5, ink), 0, text);
    pages_take(pages, GAP / 2.0);
}

static void add_title(Pages *pages, const Builder *force)
{
    const Setup *setup = builder_setup(force);
    const SideInfo *info = &setup->sides[SIDE_FIRST];
    const Reckoning *reckoning = builder_reckoning(force);
    char line[2 * LINE_SIZE];
    TEXT_FORMAT(line, "%s · %s", setup->system->title, info->summary);
    pages_line(pages, pages_style(FONT_TITLE, 26, INK_TEXT), pages_take(pages, 32), info->force);
    pages_text(pages, pages_style(FONT_MEDIUM, 10, INK_ACTION), 0, line);
    line[0] = '\0';
    for (int i = 0; i < reckoning->total_count; i++) {
        TEXT_LIST(line, "%s %d", reckoning->totals[i].label, reckoning->totals[i].value);
    }
    add_line(pages, INK_DIM, line);
    for (int i = 0; i < int_min(reckoning->breach_count, RECKONING_MAX_BREACHES); i++) {
        TEXT_FORMAT(line, "By agreement: %s %s", reckoning->breaches[i].message,
                    reckoning->breaches[i].rule);
        add_line(pages, INK_BAD, line);
    }
    pages_take(pages, 2 * GAP);
}

/* What the editor shows of the whole force: so the sheet needs to know no rules. */
static void add_holdings(Pages *pages, const Form *form)
{
    const char *heading = "The force";
    for (const FormRow *row = form->rows; row < form->rows + form->count; row++) {
        char line[FORM_TEXT_SIZE + NAME_SIZE] = "";
        if (row->pane != PANE_FORCE) {
            continue;
        }
        if (row->kind == ROW_HEADING) {
            heading = row->label;
        } else if (row->kind == ROW_NUMBER && row->number) {
            TEXT_FORMAT(line, "%s: %d", row->label, row->number);
        } else if (row->kind == ROW_ITEM) {
            TEXT_FORMAT(line, "%s%s%s", row->label, row->label[0] && row->text[0] ? ": " : "",
                        row->text);
        }
        if (line[0] && heading) {
            pages_heading(pages, heading, KEPT_WITH_HEADING);
            heading = NULL;
        }
        if (line[0]) {
            add_line(pages, INK_TEXT, line);
        }
    }
}

static void add_record(Pages *pages, const Record *record)
{
    if (record->count) {
        pages_heading(pages, "Record", KEPT_WITH_HEADING);
        add_line(pages, INK_ACTION, record_summary(record).text);
    }
    for (int i = 0; i < record->count; i++) {
        const GameRecord *game = &record->games[i];
        char line[3 * LINE_SIZE];
        TEXT_FORMAT(line, "%s%s%s", game->date, game->date[0] ? " · " : "",
                    record_game_summary(game).text);
        add_line(pages, INK_TEXT, line);
    }
}

bool roster_sheet_save(const Art *art, const Builder *force, Paper paper, const char *path,
                       Error *err)
{
    if (!file_has_extension(path, ".pdf")) {
        return fail(err, ERR_BAD_INPUT, "%s: A roster's name must end in .pdf.", path);
    }
    const Setup *setup = builder_setup(force);
    const char *name = setup->sides[SIDE_FIRST].force;
    Sink sink;
    sink_open(&sink, NULL);
    cairo_t *cr = cairo_create(pdf_begin(&sink, paper_size(paper), name));
    Pages pages = {cr, 0, art, paper_size(paper), .footer = name};
    pages_begin(&pages);
    add_title(&pages, force);
    pages_divide(&pages, 2);
    handout_add_entries(&pages, setup, SIDE_FIRST, builder_form(force));
    add_holdings(&pages, builder_form(force));
    add_record(&pages, builder_record(force));
    pages_end(&pages);
    return sink_deliver(&sink, surface_finish(cr), path, err);
}
