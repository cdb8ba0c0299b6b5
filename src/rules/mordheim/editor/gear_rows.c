/* Buying and dropping a warrior's equipment. */
#include "rules/mordheim/editor/rows.h"
#include "rules/mordheim/outfit.h"

typedef struct {
    char detail[LINE_SIZE];
    Word price;
} Ticket;

static const Item *item_at(const Editor *editor, const cJSON *element)
{
    return element ? codex_find_item(editor->codex, element->valuestring) : NULL;
}

static bool is_coated(const Editor *editor, const cJSON *weapon)
{
    return weapon->next && item_at(editor, weapon->next)->kind == ITEM_COATING;
}

/* The legend points into `ticket`. */
static Legend legend_for(const Editor *editor, const Sheet *sheet, const Item *item, bool is_first,
                         Ticket *ticket)
{
    const int price = editor->banner.warband->prices[item - editor->codex->items];
    item_describe(item, ticket->detail, sizeof ticket->detail);
    ticket->price =
        is_first && item_has(item, ITEM_FIRST_FREE) ? (Word){"free"} : rows_price(price);
    return (Legend){item->name, ticket->detail, ticket->price.text, !roster_may_carry(sheet, item)};
}

static void carried_rows(const Editor *editor, const cJSON *list, const Sheet *sheet)
{
    bool seen[CODEX_MAX_ITEMS] = {false};
    for (int i = 0; i < cJSON_GetArraySize(list); i++) {
        const cJSON *element = cJSON_GetArrayItem(list, i);
        const Item *item = item_at(editor, element);
        bool *is_repeat = &seen[item - editor->codex->items];
        Ticket ticket;
        if (form_item(editor->form, "equipment", i,
                      legend_for(editor, sheet, item, !*is_repeat, &ticket))) {
            if (is_coated(editor, element)) {
                form_delete(editor->form, list, element->next);
            }
            form_delete(editor->form, list, element);
        }
        *is_repeat = true;
    }
}

/* M-GEAR-2: his latest weapon that can take a poison, or NULL. */
static const cJSON *weapon_to_coat(const Editor *editor, const cJSON *list)
{
    const cJSON *weapon = NULL;
    for (const cJSON *at = list ? list->child : NULL; at; at = at->next) {
        weapon = outfit_can_coat(item_at(editor, at)) && !is_coated(editor, at) ? at : weapon;
    }
    return weapon;
}

static void offer_item(const Editor *editor, const cJSON *json, const Sheet *sheet,
                       const Item *item)
{
    const cJSON *list = json_member(json, "equipment");
    Ticket ticket;
    const Legend legend =
        legend_for(editor, sheet, item, !sheet_item_named(sheet, item->key), &ticket);
    if (item->kind != ITEM_COATING) {
        rows_addition(editor->form, json, "equipment", item->key, legend);
        return;
    }
    const cJSON *weapon = weapon_to_coat(editor, list);
    if (weapon) {
        TEXT_LIST(ticket.detail, "on the %s", item_at(editor, weapon)->name);
        if (form_option(editor->form, item->key, legend)) {
            form_insert_after(editor->form, list, weapon, cJSON_CreateString(item->key));
        }
    }
}

void gear_rows(const Editor *editor, const cJSON *json, const Sheet *sheet)
{
    form_heading(editor->form, sheet->rank == RANK_HENCHMAN ? "Equipment, for each" : "Equipment");
    carried_rows(editor, json_member(json, "equipment"), sheet);
    form_pick(editor->form, "gear", "Buy equipment", NULL);
    for (int barred = 0; barred <= 1; barred++) {
        for (int i = 0; i < editor->codex->item_count; i++) {
            const Item *item = &editor->codex->items[i];
            if (item->cost > 0 && roster_may_carry(sheet, item) != barred) {
                offer_item(editor, json, sheet, item);
            }
        }
    }
}
