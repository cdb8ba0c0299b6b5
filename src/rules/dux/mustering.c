#include "rules/dux/mustering.h"

#include "base/text.h"
#include "rules/dux/host.h"
#include "rules/dux/troop_form.h"

typedef struct {
    Form *form;
    const Setup *setup;
    const Host *host;
    const cJSON *force, *nobles;
} Editor;

static cJSON *starters(const Setup *setup, const cJSON *own_lists)
{
    (void)setup;
    (void)own_lists;
    return cJSON_Parse(
        "[{\"name\": \"Retinue\", \"morale\": 6, \"nobles\": [{\"name\": \"The Lord\", "
        "\"groups\": [{\"name\": \"The Household\", \"type\": \"men-at-arms\"}]}]}]");
}

static bool is_taken(const Setup *setup, const char *name)
{
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (text_same_name(setup->pieces[id].name, name)) {
            return true;
        }
    }
    return false;
}

/* Names `entry` as no other piece is named, and returns it. */
static cJSON *named(const Setup *setup, cJSON *entry, const char *stem)
{
    char name[NAME_SIZE];
    TEXT_COPY(name, stem);
    for (int number = 2; is_taken(setup, name); number++) {
        char cut[NAME_SIZE - 4];
        TEXT_COPY(cut, stem);
        TEXT_FORMAT(name, "%s %d", cut, number);
    }
    json_put(entry, "name", cJSON_CreateString(name));
    return entry;
}

/* `owner` is a noble, or the force. */
static void commander_rows(const Editor *editor, const cJSON *owner, const cJSON *group)
{
    Form *form = editor->form;
    const cJSON *chosen = NULL;
    int number = 0;
    form_pick(form, "commander", "Commanded by",
              owner == editor->force ? "No noble" : json_text_or(owner, "name", ""));
    for (const cJSON *noble = editor->nobles->child; noble; noble = noble->next) {
        char key[KEY_SIZE];
        TEXT_FORMAT(key, "%d", ++number);
        chosen = form_option(form, key, (Legend){.label = json_text_or(noble, "name", "")})
                     ? noble
                     : chosen;
    }
    chosen = form_option(form, "-", (Legend){.label = "No noble"}) ? editor->force : chosen;
    if (chosen && chosen != owner) {
        form_append(form, chosen, "groups", cJSON_Duplicate(group, true));
        form_delete(form, json_member(owner, "groups"), group);
    }
}

static void group_rows(const Editor *editor, const cJSON *owner, const cJSON *group, PieceId id)
{
    Form *form = editor->form;
    const Entry *entry = &editor->host->entries[id];
    const cJSON *groups = json_member(owner, "groups");
    char detail[LINE_SIZE];
    TEXT_FORMAT(detail, "%s (%s), %d figure%s", entry->type->name, GRADE_NAMES[entry->type->grade],
                entry->figures, text_plural(entry->figures));
    const int usual = host_usual_figures(&editor->host->charts, entry->type);
    if (!form_entry(
            form, group, id,
            (Legend){editor->setup->pieces[id].name, detail, NULL, entry->figures > usual})) {
        return;
    }
    form_member_text(form, group, "name", "Name");
    troop_form_rows(form, &editor->host->charts, group, entry->type);
    form_member_number(form, group, "figures", "Figures", usual, (Range){1, MOST_FIGURES});
    commander_rows(editor, owner, group);
    if (form_button(form, "duplicate", "Duplicate")) {
        form_insert_after(
            form, groups, group,
            named(editor->setup, cJSON_Duplicate(group, true), editor->setup->pieces[id].name));
    }
    if (editor->host->group_counts[SIDE_FIRST] > 1 && form_button(form, "remove", "Remove")) {
        form_delete(form, groups, group);
    }
    force_entry_rows(form, group, (BaseRange){0});
}

static const char *type_name(const Charts *charts, const cJSON *type)
{
    for (int i = 0; i < charts->troop_count && cJSON_IsString(type); i++) {
        if (text_equal(charts->troops[i].key, type->valuestring)) {
            return charts->troops[i].name;
        }
    }
    return json_text_or(type, "name", "");
}

/* The groups' pieces begin at `id`. Returns the one after them. */
static PieceId command_rows(const Editor *editor, const cJSON *owner, const char *key, PieceId id)
{
    const cJSON *groups = json_member(owner, "groups");
    for (const cJSON *group = groups ? groups->child : NULL; group; group = group->next) {
        group_rows(editor, owner, group, id++);
    }
    editor->form->pane = PANE_LIST;
    form_pick(editor->form, key, "Add a group", NULL);
    cJSON *type = troop_form_options(editor->form, &editor->host->charts);
    if (type) {
        cJSON *group =
            named(editor->setup, cJSON_CreateObject(), type_name(&editor->host->charts, type));
        cJSON_AddItemToObject(group, "type", type);
        form_append(editor->form, owner, "groups", group);
    }
    return id;
}

/* His groups stay, under no noble. */
static void remove_noble(const Editor *editor, const cJSON *noble)
{
    const cJSON *groups = json_member(noble, "groups");
    for (const cJSON *group = groups ? groups->child : NULL; group; group = group->next) {
        form_append(editor->form, editor->force, "groups", cJSON_Duplicate(group, true));
    }
    form_delete(editor->form, editor->nobles, noble);
}

static void noble_rows(const Editor *editor, const cJSON *noble, PieceId id)
{
    Form *form = editor->form;
    const Entry *entry = &editor->host->entries[id];
    const Charts *charts = &editor->host->charts;
    char detail[LINE_SIZE];
    TEXT_FORMAT(detail, "%s, Status %d%s%s", entry->is_lord ? "Lord" : "Noble", entry->status,
                entry->champion[0] ? ", with " : "", entry->champion);
    if (!form_entry(form, noble, id,
                    (Legend){.label = editor->setup->pieces[id].name, .detail = detail})) {
        return;
    }
    form_member_text(form, noble, "name", "Name");
    form_member_number(form, noble, "status", "Status",
                       entry->is_lord ? charts->lord_status : charts->noble_status,
                       (Range){1, MOST_STATUS});
    if (entry->is_lord) {
        form_member_text(form, noble, "champion", "Champion, if any");
    } else {
        if (form_button(form, "duplicate", "Duplicate")) {
            cJSON *copy =
                named(editor->setup, cJSON_Duplicate(noble, true), editor->setup->pieces[id].name);
            json_put(copy, "groups", NULL);
            form_insert_after(form, editor->nobles, noble, copy);
        }
        if (form_button(form, "remove", "Remove")) {
            remove_noble(editor, noble);
        }
    }
    force_entry_rows(form, noble, NOBLE_BASES);
}

static void compose(Form *form, const Setup *setup, const cJSON *force)
{
    const Editor editor = {form, setup, host_of(setup), force, json_member(force, "nobles")};
    form->pane = PANE_FORCE;
    form_member_number(form, force, "morale", "Force Morale", 0, (Range){1, HOST_MOST_MORALE});
    PieceId id = 1;
    int number = 0;
    for (const cJSON *noble = editor.nobles->child; noble; noble = noble->next) {
        char key[KEY_SIZE], heading[NAME_SIZE];
        TEXT_FORMAT(key, "groups-%d", ++number);
        TEXT_FORMAT(heading, "Under %s", setup->pieces[id].name);
        form->pane = PANE_LIST;
        form_heading(form, heading);
        noble_rows(&editor, noble, id);
        id = command_rows(&editor, noble, key, id + 1);
    }
    form_heading(form, "Under no noble");
    command_rows(&editor, force, "groups", id);
    if (number < HOST_MAX_NOBLES && form_button(form, "noble", "Add a noble")) {
        form_append(form, force, "nobles", named(setup, cJSON_CreateObject(), "Noble"));
    }
}

static void reckon(const Setup *setup, Side side, Reckoning *reckoning)
{
    const Host *host = host_of(setup);
    int nobles = 0, groups = 0, figures = 0;
    for (PieceId id = 1; id <= int_min(setup->piece_count, HOST_MAX_PIECES); id++) {
        const Entry *entry = &host->entries[id];
        if (setup->pieces[id].side != side) {
            continue;
        }
        nobles += entry->status > 0;
        groups += entry->type != NULL;
        figures += entry->figures;
        /* A group under strength is no breach: it may have had losses. */
        const int usual = entry->type ? host_usual_figures(&host->charts, entry->type) : 0;
        if (entry->figures > usual) {
            reckoning_breach(reckoning, "D-FOR-1", "%s: %d figures, at most %d.",
                             setup->pieces[id].name, entry->figures, usual);
        }
    }
    reckoning_total(reckoning, (Total){"groups", "Groups", groups, 0});
    reckoning_total(reckoning, (Total){"nobles", "Nobles", nobles, 0});
    reckoning_total(reckoning, (Total){"figures", "Figures", figures, 0});
    reckoning_total(reckoning, (Total){"morale", "Force Morale", host->morale[side], 0});
}

const Mustering DUX_MUSTERING = {.starters = starters, .compose = compose, .reckon = reckon};
