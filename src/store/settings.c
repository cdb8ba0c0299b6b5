#include "store/settings.h"

#include <math.h>

#include "base/text.h"
#include "store/user_folders.h"

static const char *const KEYS[] = {"format", "version", "units", "scale", "animation", "theme"};
static const char *const UNITS_NAMES[UNITS_COUNT] = {"game", "inches", "centimetres"};
static const char *const SIZE_NAMES[SIZE_COUNT] = {"usual", "small", "large", "largest"};
static const char *const ANIMATION_NAMES[ANIMATION_COUNT] = {"usual", "slow", "fast", "off"};
static const char *const SHADE_NAMES[SHADE_COUNT] = {"dark", "light"};

FilePath settings_path(void)
{
    return file_path("%s/settings.json", user_folder_path(USER_SETTINGS).text);
}

bool settings_from_document(const Document *document, Settings *settings, Error *err)
{
    const Json root = document_root(document);
    int units = 0, size = 0, animation = 0, theme = 0;
    *settings = (Settings){0};
    if (!document_expect(document, FORMAT_SETTINGS, err)) {
        return false;
    }
    if (!json_object(&root, KEYS, COUNT_OF(KEYS), err) ||
        !json_optional_name(&root, "units", UNITS_NAMES, UNITS_COUNT, &units, err) ||
        !json_optional_name(&root, "scale", SIZE_NAMES, SIZE_COUNT, &size, err) ||
        !json_optional_name(&root, "animation", ANIMATION_NAMES, ANIMATION_COUNT, &animation,
                            err) ||
        !json_optional_name(&root, "theme", SHADE_NAMES, SHADE_COUNT, &theme, err)) {
        return document_blame(document, err);
    }
    *settings = (Settings){(Units)units, (InterfaceSize)size, (Animation)animation, (Shade)theme};
    return true;
}

bool settings_read(const char *path, Settings *settings, Error *err)
{
    Document document = {0};
    *settings = (Settings){0};
    const bool read = !file_exists(path) || (document_read(path, &document, err) &&
                                             settings_from_document(&document, settings, err));
    document_free(&document);
    return read;
}

bool settings_write(Settings settings, const char *path, Error *err)
{
    cJSON *json = document_begin(FORMAT_SETTINGS);
    cJSON_AddStringToObject(json, "units", UNITS_NAMES[settings.units]);
    cJSON_AddStringToObject(json, "scale", SIZE_NAMES[settings.size]);
    cJSON_AddStringToObject(json, "animation", ANIMATION_NAMES[settings.animation]);
    cJSON_AddStringToObject(json, "theme", SHADE_NAMES[settings.theme]);
    const bool written =
        file_make_folder(file_folder(path).text, err) && document_write(json, path, err);
    cJSON_Delete(json);
    return written;
}

Unit settings_unit(Settings settings, Unit own)
{
    return settings.units == UNITS_OF_GAME  ? own
           : settings.units == UNITS_INCHES ? UNIT_INCH
                                            : UNIT_CM;
}

double settings_scale(Settings settings)
{
    static const double SCALES[SIZE_COUNT] = {
        [SIZE_SMALL] = 0.85, [SIZE_USUAL] = 1, [SIZE_LARGE] = 1.15, [SIZE_LARGEST] = 1.33};
    return SCALES[settings.size];
}

double settings_speed(Settings settings)
{
    static const double SPEEDS[ANIMATION_COUNT] = {[ANIMATION_SLOW] = 0.5,
                                                   [ANIMATION_USUAL] = 1,
                                                   [ANIMATION_FAST] = 2,
                                                   [ANIMATION_OFF] = INFINITY};
    return SPEEDS[settings.animation];
}
