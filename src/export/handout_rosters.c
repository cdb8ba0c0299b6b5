/* Each force, from the cards that the window shows. Those with the same card share an entry. */
#include "export/handout.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/exhibit.h"
#include "render/token.h"

enum { PORTRAIT = 18, INDENT = 24, STAT_HEIGHT = 10, STAT_WIDTH = 30, GAP = 6 };

typedef struct {
    PieceId piece;
    int copies;
    Card card;
    char price[KEY_SIZE]; /* set on the first of one of the editor's entries */
    char names[PARAGRAPH_SIZE];
    char details[2 * PARAGRAPH_SIZE];
} Entry;

/* On a force's own sheet, each line of a card stands apart, and the breaches are at the top. */
static void describe(const View *view, PieceId piece, const Form *form, Entry *entry)
{
    entry->piece = piece;
    entry->price[0] = '\0';
    view_piece_card(view, piece, &entry->card);
    TEXT_COPY(entry->names, entry->card.title);
    entry->details[0] = '\0';
    for (int i = 0; form && i < form->count; i++) {
        if (form->rows[i].kind == ROW_ENTRY && form->rows[i].piece == piece) {
            TEXT_COPY(entry->price, form->rows[i].price);
        }
    }
    for (const CardLine *line = entry->card.lines;
         line < entry->card.lines + entry->card.line_count; line++) {
        if (!line->passing && !(form && line->breach)) {
            TEXT_APPEND(entry->details, "%s%s",
                        !entry->details[0] ? ""
                        : form             ? "\n"
                                           : " · ",
                        line->label);
            TEXT_APPEND(entry->details, "%s%s", line->label[0] && line->value[0] ? ": " : "",
                        line->value);
        }
    }
}

static const char *picture_of(const PieceInfo *info)
{
    return info->picture ? info->picture : "";
}

static bool are_alike(const Setup *setup, const Entry *a, const Entry *b)
{
    const PieceInfo *info = &setup->pieces[a->piece];
    return (!piece_is_stand(info) || piece_same_kind(info, &setup->pieces[b->piece])) &&
           text_equal(a->card.subtitle, b->card.subtitle) && text_equal(a->details, b->details) &&
           text_equal(picture_of(info), picture_of(&setup->pieces[b->piece])) &&
           memcmp(a->card.stats, b->card.stats, sizeof a->card.stats) == 0;
}

static void add_stats(Pages *pages, const Card *card)
{
    const Rect box = pages_take(pages, 2 * STAT_HEIGHT + 3);
    const double width = fmin(STAT_WIDTH, (box.width - INDENT) / card->stat_count);
    TextStyle label = pages_style(FONT_REGULAR, 7, INK_DIM),
              value = pages_style(FONT_MEDIUM, 9, INK_TEXT);
    label.align = value.align = ALIGN_CENTRE;
    trace_rounded(pages->cr,
                  (Rect){box.x + INDENT, box.y + 1, width * card->stat_count, box.height - 2}, 2);
    paint_stroke(pages->cr, themed_ink(THEME_PRINT, INK_LINE), 0.5);
    for (int i = 0; i < card->stat_count; i++) {
        Rect cell = {box.x + INDENT + i * width, box.y + 1.5, width, STAT_HEIGHT};
        pages_line(pages, label, cell, card->stats[i].label);
        cell.y += STAT_HEIGHT - 0.5;
        pages_line(pages, value, cell, card->stats[i].value);
    }
}

static void add_entry(Pages *pages, const Setup *setup, const Entry *entry)
{
    const TextStyle name = pages_style(FONT_MEDIUM, 9.5, INK_TEXT);
    const TextStyle kind = pages_style(FONT_REGULAR, 8, INK_DIM);
    const TextStyle details = pages_style(FONT_REGULAR, 8, INK_TEXT);
    pages_need(pages, pages_text_height(pages, name, INDENT, entry->names) +
                          pages_text_height(pages, kind, INDENT, entry->card.subtitle) +
                          pages_text_height(pages, details, INDENT, entry->details) +
                          (entry->card.stat_count ? 2 * STAT_HEIGHT + 3 : 0));
    token_draw_portrait(pages->art, pages->cr, &setup->pieces[entry->piece], NULL,
                        (Vec){pages->flow.x + PORTRAIT / 2.0, pages->flow.y + PORTRAIT / 2.0 + 2},
                        PORTRAIT, (TokenLook){0});
    TextStyle price = kind;
    price.align = ALIGN_RIGHT;
    pages_text(pages, name, INDENT, entry->names);
    pages_line(pages, price, (Rect){pages->flow.x, pages->flow.y, pages->flow.width, STAT_HEIGHT},
               entry->price);
    pages_text(pages, kind, INDENT, entry->card.subtitle);
    if (entry->card.stat_count) {
        add_stats(pages, &entry->card);
    }
    pages_text(pages, details, INDENT, entry->details);
    pages_take(pages, GAP);
}

/* Only a piece in play has a full card. They stand well apart, so that none is in a fight. */
static void parade(const Setup *setup, View *view)
{
    exhibit_view(setup, view);
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        view->game.pieces[id] =
            (Piece){PRESENCE_ON_TABLE, .pose.at = {id % 20 * inches(12), id / 20 * inches(12)}};
    }
}

void handout_add_entries(Pages *pages, const Setup *setup, Side side, const Form *form)
{
    View view;
    parade(setup, &view);
    Entry *entries = memory_zeroed((size_t)setup->piece_count, sizeof *entries);
    int count = 0;
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        const PieceInfo *info = &setup->pieces[id];
        if (info->side != side || info->kind != PIECE_FIGURE || info->conjured ||
            !setup_leads(setup, id)) {
            continue;
        }
        describe(&view, id, form, &entries[count]);
        Entry *like = entries + (!form                     ? 0
                                 : entries[count].price[0] ? count
                                                           : int_max(0, count - 1));
        while (!are_alike(setup, like, &entries[count])) {
            like++;
        }
        if (like == &entries[count]) {
            count++;
        } else if (piece_is_stand(info)) {
            TEXT_FORMAT(like->names, "%.*s × %d", (int)piece_kind_length(info->name), info->name,
                        ++like->copies + 1);
        } else {
            TEXT_LIST(like->names, "%s", entries[count].names);
        }
    }
    for (int i = 0; i < count; i++) {
        add_entry(pages, setup, &entries[i]);
    }
    free(entries);
}

void handout_add_rosters(Pages *pages, const Setup *setup)
{
    /* On a page of their own, so that the players can have them beside the table. */
    pages_turn(pages);
    pages_divide(pages, 2);
    FOR_EACH_SIDE (side) {
        char line[2 * LINE_SIZE];
        TEXT_FORMAT(line, "%s: %s", text_capitalised(setup->sides[side].key).text,
                    setup->sides[side].summary);
        pages_heading(pages, setup->sides[side].force, 120);
        pages_text(pages, pages_style(FONT_MEDIUM, 8.5, INK_ACTION), 0, line);
        pages_take(pages, GAP);
        handout_add_entries(pages, setup, side, NULL);
        pages_need(pages, side == SIDE_FIRST ? pages->size.y : 0);
    }
}
