#include "export/handout.h"

#include <stdlib.h>

#include "base/text.h"
#include "core/exhibit.h"
#include "core/rules.h"
#include "export/legend.h"
#include "export/picture_file.h"

enum { MAP_PIXELS = 1600, RULE_TEXT_SIZE = 2048, GAP = 5 };
static const double BODY = 9, MOST_OF_PAGE = 0.7;

static void add_title(Pages *pages, const Setup *setup)
{
    const Table *table = &setup->table;
    char line[LINE_SIZE];
    TEXT_FORMAT(line, "A scenario for %s, on a table %s by %s", setup->system->title,
                length_label(table->width, table_shown_unit(table)).text,
                length_label(table->depth, table_shown_unit(table)).text);
    pages_line(pages, pages_style(FONT_TITLE, 28, INK_TEXT), pages_take(pages, 32), setup->title);
    pages_text(pages, pages_style(FONT_MEDIUM, 10, INK_ACTION), 0, line);
    pages_text(pages, pages_style(FONT_REGULAR, 10, INK_DIM), 0, setup->summary);
}

static void add_map(Pages *pages, const Handout *handout, const Tableau *diagram)
{
    const PictureOptions options = {MAP_PIXELS, handout->saves_ink ? STYLE_PRINT : STYLE_COLOUR,
                                    .without = {[PART_TITLE] = true, [PART_LEGEND] = true},
                                    .on_paper = true};
    Picture picture;
    if (!picture_lay_out(handout->art, diagram, options, &picture, NULL)) {
        pages_text(pages, pages_style(FONT_REGULAR, BODY, INK_BAD), 0,
                   "The table is too narrow for its map to fit on a page.");
        return;
    }
    /* The rulers hang in the margin, so that the table lines up with the text. */
    const double factor =
        fmin(pages->flow.width / picture.map.width, MOST_OF_PAGE * pages->size.y / picture.size.y);
    const Rect room = pages_take(pages, picture.size.y * factor + GAP);
    cairo_save(pages->cr);
    cairo_translate(pages->cr, rect_centre(room).x - picture.size.x * factor / 2, room.y + GAP);
    cairo_scale(pages->cr, factor, factor);
    picture_draw(&picture, pages->cr);
    cairo_restore(pages->cr);
}

/* `aside`, such as a rule's id, goes to the right of the heading. */
static void add_paragraph(Pages *pages, const char *heading, const char *aside, const char *text)
{
    const TextStyle body = pages_style(FONT_REGULAR, BODY, INK_TEXT);
    TextStyle small = pages_style(FONT_REGULAR, 7.5, INK_DIM);
    small.align = ALIGN_RIGHT;
    pages_need(pages, 13 + fmin(6 * BODY, pages_text_height(pages, body, 0, text)));
    Rect row = pages_take(pages, heading[0] ? 13 : 0);
    row.width -= pages_line(pages, small, row, aside) + GAP;
    pages_line(pages, pages_style(FONT_MEDIUM, BODY + 0.5, INK_TEXT), row, heading);
    pages_text(pages, body, 0, text);
    pages_take(pages, GAP);
}

static void add_briefing(Pages *pages, const Setup *setup)
{
    for (int i = 0; i < setup->paragraph_count; i++) {
        if (!setup->briefing[i].screen_only) {
            add_paragraph(pages, setup->briefing[i].heading, "", setup->briefing[i].text);
        }
    }
    pages_text(pages, pages_style(FONT_REGULAR, 7.5, INK_DIM), 0, setup->credit);
}

static void add_options(Pages *pages, const Setup *setup)
{
    pages_heading(pages, "Options in force", 13 * setup->option_count);
    for (int i = 0; i < setup->option_count; i++) {
        const Rect row = pages_take(pages, 13);
        TextStyle value = pages_style(FONT_MEDIUM, BODY, INK_TEXT);
        value.align = ALIGN_RIGHT;
        pages_line(pages, pages_style(FONT_REGULAR, BODY, INK_TEXT), row,
                   setup->options[i].def->label);
        pages_line(pages, value, row, option_text(setup->options[i]).text);
    }
}

static void add_rules(Pages *pages, const Handout *handout, bool victory)
{
    const Chapter *chapter = rulebook_chapter(handout->book, handout->setup->scenario->module.id);
    pages_heading(pages, victory ? "How to win" : "Special rules", 70);
    for (const Rule *rule = chapter->rules; rule < chapter->rules + chapter->rule_count; rule++) {
        char text[RULE_TEXT_SIZE];
        rule_in_force(rule, handout->setup, text, sizeof text);
        if (rule->victory == victory && text[0]) {
            add_paragraph(pages, rule->name, rule->id, text);
        }
    }
}

static void describe_terrain(const View *view, const Feature *feature, char text[PARAGRAPH_SIZE])
{
    Card card;
    view_terrain_card(view, feature, &card);
    text[0] = '\0';
    for (int i = 0; i < card.line_count; i++) {
        if (card.lines[i].rule[0]) {
            text_append(text, PARAGRAPH_SIZE, "%s%s: %s", text[0] ? " · " : "", card.lines[i].label,
                        card.lines[i].value);
        }
    }
}

/* A low wall and a high one are of a kind, but the rules say different things of them. */
static bool is_first_of_its_sort(const View *view, const Feature *feature, const char *text)
{
    for (const Feature *other = view->setup->table.features; other < feature; other++) {
        char its[PARAGRAPH_SIZE] = "";
        if (other->kind == feature->kind) {
            describe_terrain(view, other, its);
        }
        if (other->kind == feature->kind && text_equal(its, text)) {
            return false;
        }
    }
    return true;
}

static void add_terrain(Pages *pages, const Handout *handout)
{
    enum { SAMPLE_WIDTH = 30, SAMPLE_HEIGHT = 20, INDENT = 37, DETAIL = 4 };
    const Table *table = &handout->setup->table;
    const TextStyle small = pages_style(FONT_REGULAR, 8, INK_DIM);
    bool listed[TERRAIN_KIND_COUNT] = {0};
    View view;
    exhibit_view(handout->setup, &view);
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        char text[PARAGRAPH_SIZE];
        describe_terrain(&view, feature, text);
        if (feature == table->features) {
            pages_heading(pages, "Terrain", 60);
        }
        if (!is_first_of_its_sort(&view, feature, text)) {
            continue;
        }
        pages_need(pages, fmax(SAMPLE_HEIGHT, 12 + pages_text_height(pages, small, INDENT, text)));
        const Rect start = pages->flow;
        cairo_save(pages->cr);
        cairo_translate(pages->cr, start.x, start.y + 2);
        cairo_scale(pages->cr, 1.0 / DETAIL, 1.0 / DETAIL);
        legend_draw_sample((Canvas){pages->cr,
                                    pages->art,
                                    {.ui_scale = DETAIL * 0.7},
                                    handout->saves_ink ? THEME_PRINT : THEME_COLOUR},
                           table, feature,
                           (Rect){0, 0, DETAIL * SAMPLE_WIDTH, DETAIL * SAMPLE_HEIGHT});
        cairo_restore(pages->cr);
        Word name = text_capitalised(TERRAIN_KIND_NAMES[feature->kind]);
        if (listed[feature->kind]) {
            TEXT_APPEND(
                name.text, ", when %s high",
                length_label(feature->height - feature->level, table_shown_unit(table)).text);
        }
        listed[feature->kind] = true;
        pages_text(pages, pages_style(FONT_MEDIUM, BODY, INK_TEXT), INDENT, name.text);
        pages_text(pages, small, INDENT, text);
        pages_take(pages, fmax(0, start.y + SAMPLE_HEIGHT + 2 - pages->flow.y) + 3);
    }
}

int handout_draw(const Handout *handout, cairo_t *cr, int only)
{
    const Setup *setup = handout->setup;
    Tableau *diagram = tableau_of_plan(setup, true);
    Pages pages = {cr, only, handout->art, paper_size(handout->paper), .footer = setup->title};
    pages_begin(&pages);
    add_title(&pages, setup);
    add_map(&pages, handout, diagram);
    pages_divide(&pages, 2);
    add_briefing(&pages, setup);
    add_rules(&pages, handout, true);
    add_options(&pages, setup);
    add_rules(&pages, handout, false);
    add_terrain(&pages, handout);
    handout_add_rosters(&pages, setup);
    handout_add_markers(&pages, diagram);
    free(diagram);
    return pages_end(&pages);
}

bool handout_save(const Handout *handout, const char *path, Labour *labour, Error *err)
{
    if (!file_has_extension(path, ".pdf")) {
        return fail(err, ERR_BAD_INPUT, "%s: A handout's name must end in .pdf.", path);
    }
    Sink sink;
    sink_open(&sink, labour);
    cairo_t *cr = cairo_create(pdf_begin(&sink, paper_size(handout->paper), handout->setup->title));
    handout_draw(handout, cr, 0);
    return sink_deliver(&sink, surface_finish(cr), path, err);
}
