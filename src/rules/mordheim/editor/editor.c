#include "rules/mordheim/editor/editor.h"

#include "rules/mordheim/editor/rows.h"

static void origin_rows(const Editor *editor)
{
    const Banner banner = editor->banner;
    form_pick(editor->form, "origin", "Origin", banner.origin ? banner.origin->name : "None");
    for (int i = 0; i < banner.warband->origin_count; i++) {
        const Origin *origin = &banner.warband->origins[i];
        const Word gold = rows_price(origin->gold);
        if (form_option(editor->form, origin->key,
                        (Legend){.label = origin->name, .price = gold.text})) {
            form_put(editor->form, editor->force, "origin", cJSON_CreateString(origin->key));
        }
    }
}

static void warband_rows(const Editor *editor)
{
    Form *form = editor->form;
    const Warband *warband = editor->banner.warband;
    if (warband == &editor->company->custom) {
        form_member_text(form, editor->force, "warband_name", "Kind of warband");
    } else {
        form_remark(form, TONE_DIM, "%s (%s)", warband->name, warband->rule);
    }
    if (warband->origin_count > 0) {
        origin_rows(editor);
    }
    form_heading(form, "Treasury and stash");
    form_member_number(form, editor->force, "gold", "Gold crowns in hand", 0,
                       (Range){0, COMPANY_MOST_GOLD});
    form_remark(form, TONE_DIM, "Keep this by hand: hiring and buying here take nothing from it.");
    form_member_texts(form, editor->force, "stash", "Add to the stash");
}

static bool list_entry(const Editor *editor, const cJSON *json, const Enrolment *entry)
{
    const Sheet *sheet = &entry->sheet;
    char detail[2 * LINE_SIZE] = "";
    if (entry->size > 1) {
        TEXT_FORMAT(detail, "%d × ", entry->size);
    }
    TEXT_APPEND(detail, "%s%s", sheet->type, sheet->rank == RANK_LEADER ? ", leader" : "");
    if (sheet->misses > 0) {
        TEXT_APPEND(detail, " · misses %d game%s", sheet->misses, text_plural(sheet->misses));
    }
    for (int i = 0, shown = 0; i < sheet->item_count; i++) {
        if (sheet->items[i].cost > 0) {
            TEXT_APPEND(detail, "%s%s", shown++ ? ", " : " · ", sheet->items[i].name);
        }
    }
    const Word price = rows_price(entry->size * sheet->cost);
    return form_entry(editor->form, json, entry->piece,
                      (Legend){.label = sheet->group, .detail = detail, .price = price.text});
}

/* M-CAMP-10: only the Undead may hire another leader. */
static bool is_barred(const Editor *editor, const WarriorType *type)
{
    if (type->rank == RANK_LEADER) {
        return !type->custom && !(type->makeup.traits & trait_bit(TRAIT_UNDEAD));
    }
    return roster_count_type(editor->company, type) >= type->most ||
           (type->rank == RANK_HERO && roster_count_heroes(editor->company) >= ROSTER_MOST_HEROES);
}

/* He goes after `last`, or at the end if that is NULL. */
static void offer_type(const Editor *editor, const WarriorType *type, const cJSON *last)
{
    char detail[LINE_SIZE];
    TEXT_COPY(detail, rows_profile_text(&type->makeup.profile).text);
    if (type->rank == RANK_LEADER) {
        TEXT_APPEND(detail, " · takes over as leader");
    } else if (type->most < WARBAND_MAX_WARRIORS) {
        TEXT_APPEND(detail, " · %d of %d hired", roster_count_type(editor->company, type),
                    type->most);
    }
    const Word price = rows_price(type->cost);
    if (!form_option(editor->form, type->key,
                     (Legend){type->name, detail, price.text, is_barred(editor, type)})) {
        return;
    }
    cJSON *recruit = recruit_new(editor->codex, type, editor->force);
    if (type->rank == RANK_LEADER) {
        warrior_demote_leader(editor);
    }
    if (last) {
        form_insert_after(editor->form, editor->warriors, last, recruit);
    } else {
        form_append(editor->form, editor->force, "warriors", recruit);
    }
}

static void list_rows(const Editor *editor, bool heroes)
{
    Form *form = editor->form;
    const cJSON *last = NULL;
    form->pane = PANE_LIST;
    form_heading(form, heroes ? "Heroes" : "Henchmen");
    for (int i = 0; i < editor->company->count; i++) {
        const Enrolment *entry = &editor->company->entries[i];
        if ((entry->sheet.rank != RANK_HENCHMAN) != heroes) {
            continue;
        }
        last = cJSON_GetArrayItem(editor->warriors, i);
        if (list_entry(editor, last, entry)) {
            warrior_rows(editor, last, entry);
        }
    }
    form->pane = PANE_LIST;
    int offered = 0;
    for (int i = 0; codex_type_at(editor->codex, SIDE_FIRST, i); i++) {
        const WarriorType *type = codex_type_at(editor->codex, SIDE_FIRST, i);
        if ((type->rank != RANK_HENCHMAN) != heroes ||
            (type->rank == RANK_LEADER && roster_count_type(editor->company, type) > 0)) {
            continue;
        }
        if (offered++ == 0) {
            form_pick(form, heroes ? "add hero" : "add henchmen",
                      heroes ? "Add a hero" : "Add henchmen", NULL);
        }
        offer_type(editor, type, last);
    }
    if (offered == 0) {
        form_remark(form, TONE_DIM, "To hire %s, first make a type for them below.",
                    heroes ? "more heroes" : "henchmen");
    }
}

void editor_compose(Form *form, const Setup *setup, const cJSON *force)
{
    const Codex *codex = codex_of(setup);
    const Editor editor = {form,
                           codex,
                           &codex->companies[SIDE_FIRST],
                           codex->banners[SIDE_FIRST],
                           force,
                           json_member(force, "warriors")};
    warband_rows(&editor);
    list_rows(&editor, true);
    list_rows(&editor, false);
    custom_type_rows(&editor);
}
