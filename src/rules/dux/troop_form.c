#include "rules/dux/troop_form.h"

#include "base/text.h"

/* Its loss costs what that of the ready troops most like it does (D-MOR-2). */
static cJSON *custom_type(const char *name, Arm arm, Grade grade)
{
    static const Setback LOSSES[GRADE_COUNT] = {SETBACK_MILITIA_LOST, SETBACK_SOLDIERS_LOST,
                                                SETBACK_MEN_AT_ARMS_LOST};
    static const char *const ICONS[GRADE_COUNT] = {"pitchfork", "halberd", "helm"};
    const bool shoots = arm == ARM_MISSILE;
    cJSON *type = cJSON_CreateObject();
    cJSON_AddStringToObject(type, "name", name);
    cJSON_AddStringToObject(type, "icon", shoots ? "bow" : ICONS[grade]);
    cJSON_AddStringToObject(type, "arm", ARM_NAMES[arm]);
    cJSON_AddStringToObject(type, "class", GRADE_NAMES[grade]);
    cJSON_AddStringToObject(
        type, "loss",
        SETBACK_NAMES[shoots && grade == GRADE_LEVY ? SETBACK_ARCHERS_LOST : LOSSES[grade]]);
    return type;
}

cJSON *troop_form_options(Form *form, const Charts *charts)
{
    cJSON *chosen = NULL;
    for (const TroopType *type = charts->troops; type < charts->troops + charts->troop_count;
         type++) {
        char detail[NAME_SIZE];
        TEXT_FORMAT(detail, "%s, %s", text_capitalised(GRADE_NAMES[type->grade]).text,
                    ARM_NAMES[type->arm]);
        if (type->arm != ARM_CREW &&
            form_option(form, type->key, (Legend){.label = type->name, .detail = detail})) {
            chosen = cJSON_CreateString(type->key);
        }
    }
    const Legend custom = {.label = "Custom troops", .detail = "Of any class, melee or missile"};
    return form_option(form, "custom", custom)
               ? custom_type(custom.label, ARM_MELEE, GRADE_WARRIORS)
               : chosen;
}

/* The index of the one that was chosen, or `present`. */
static int name_rows(Form *form, const char *key, const char *const *names, int count, int present)
{
    const int answered =
        form_pick_name(form, key, text_capitalised(key).text, names[present], names, count);
    return answered < 0 ? present : answered;
}

void troop_form_rows(Form *form, const Charts *charts, const cJSON *group, const TroopType *type)
{
    const cJSON *own = json_member(group, "type");
    form_pick(form, "type", "Troops", type->name);
    cJSON *chosen = troop_form_options(form, charts);
    if (chosen) {
        form_put(form, group, "type", chosen);
    }
    if (!cJSON_IsObject(own)) {
        return;
    }
    const char *name = form_text(form, "troops", "Called", type->name);
    if (name) {
        form_put(form, own, "name", cJSON_CreateString(name));
    }
    const Arm arm = (Arm)name_rows(form, "arm", ARM_NAMES, ARM_CREW, (int)type->arm);
    const Grade grade = (Grade)name_rows(form, "class", GRADE_NAMES, GRADE_COUNT, (int)type->grade);
    if (arm != type->arm || grade != type->grade) {
        form_put(form, group, "type", custom_type(type->name, arm, grade));
    }
}
