#include "ui/study/request.h"

#include "base/text.h"
#include "ui/kit/textbox.h"

static const int SIZES[] = {20, 100, 400, 2000};
static const char *const SIZE_LABELS[COUNT_OF(SIZES)] = {"20", "100", "400", "2,000"};

Request request_new(void)
{
    return (Request){.size = 1, .bots = {[SIDE_FIRST] = BOT_VETERAN, [SIDE_SECOND] = BOT_VETERAN}};
}

/* The value in force and its neighbours, to start from. */
static void suggest_values(Request *request, Option option)
{
    const OptionDef *def = option.def;
    const int step = int_max(1, option.value / 4);
    const int first = int_max(def->low, int_min(option.value - step, def->high - 2 * step));
    request->values[0] = '\0';
    if (option.value < def->low) {
        TEXT_FORMAT(request->values, "off, %d", (def->low + def->high) / 8 + def->low);
        return;
    }
    for (int value = first; value <= int_min(def->high, first + 2 * step); value += step) {
        TEXT_LIST(request->values, "%s", option_text((Option){def, value}).text);
    }
}

static void draw_sweep(Gui *gui, Rect *flow, Request *request, const Setup *setup)
{
    gui_caption(gui, flow, setup->option_count ? "OPTIONS: CLICK ONE TO COMPARE VALUES" : "");
    for (const Option *option = setup->options; option < setup->options + setup->option_count;
         option++) {
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "sweep %s", option->def->key);
        Rect row = cut_top(flow, 32);
        const bool swept = request->swept == option->def;
        gui_tip(gui, swept ? (Rect){0} : row, option->def->help);
        if (gui_row(gui, row, name, swept)) {
            request->swept = swept ? NULL : option->def;
            suggest_values(request, *option);
        }
        row = inset(row, 8, 0);
        cut_right(&row, gui_text(gui, row, pen_right(gui, TYPE_BODY, INK_DIM),
                                 swept ? "" : option_text(*option).text) +
                            GAP);
        gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT), option->def->label);
        if (swept) {
            cut_top(flow, 4);
            gui_textbox(gui, flow, "values", "Values, with commas between", request->values,
                        sizeof request->values);
            cut_top(flow, 4);
        }
    }
}

void request_draw(Gui *gui, Rect *flow, Request *request, const Setup *setup)
{
    static const char *const BOT_LABELS[BOT_KIND_COUNT] = {
        [BOT_RANDOM] = "Random", [BOT_VETERAN] = "Veteran"};
    gui_caption(gui, flow, request->swept ? "GAMES FOR EACH VALUE" : "GAMES");
    const int size = gui_choice(gui, flow, "games", SIZE_LABELS, COUNT_OF(SIZES), COUNT_OF(SIZES),
                                request->size);
    request->size = size < 0 ? request->size : size;
    FOR_EACH_SIDE (side) {
        char line[LINE_SIZE];
        TEXT_FORMAT(line, "%s: %s", text_capitalised(setup->sides[side].key).text,
                    setup->sides[side].force);
        cut_top(flow, GAP);
        gui_text(gui, cut_top(flow, 30),
                 (Pen){TYPE_STRONG, gui_role(gui, role_of_side(side)), ALIGN_LEFT}, line);
        const int bot = gui_choice(gui, flow, setup->sides[side].key, BOT_LABELS, BOT_KIND_COUNT,
                                   BOT_KIND_COUNT, (int)request->bots[side]);
        request->bots[side] = bot < 0 ? request->bots[side] : (BotKind)bot;
    }
    cut_top(flow, GAP);
    draw_sweep(gui, flow, request, setup);
}

Playtest *request_playtest(const Request *request, const Match *start, Error *err)
{
    Batch batch = batch_usual(start);
    batch.games = SIZES[request->size];
    FOR_EACH_SIDE (side) {
        batch.bots[side] = request->bots[side];
    }
    return playtest_new(&batch, request->swept ? request->swept->key : NULL, request->values, err);
}
