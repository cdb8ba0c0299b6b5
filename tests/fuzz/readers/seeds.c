#include "fuzz/readers/seeds.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"
#include "fuzz/readers/target.h"

enum { DONORS_TRIED = 12 };

Input input_copy(const void *bytes, size_t size)
{
    return (Input){memcpy(memory_zeroed(size + 1, 1), bytes, size), size};
}

static cJSON *parse_object(Input input)
{
    return input.bytes[0] == '{' ? cJSON_Parse(input.bytes) : NULL;
}

Input input_of_json(const cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    return (Input){text, strlen(text)};
}

void seeds_add(Seeds *seeds, const void *bytes, size_t size)
{
    const Input input = input_copy(bytes, size);
    seeds->seeds = memory_reserve(seeds->seeds, &seeds->capacity, seeds->count + 1, sizeof(Seed));
    seeds->seeds[seeds->count++] = (Seed){input, parse_object(input)};
}

void seeds_add_json(Seeds *seeds, const cJSON *json)
{
    const Input input = input_of_json(json);
    seeds_add(seeds, input.bytes, input.size);
    free(input.bytes);
}

void seeds_add_folder(Seeds *seeds, const char *path, const char *extensions, const char *format)
{
    Folder folder;
    Error err;
    insist(folder_list(path, extensions, &folder, &err), "the seeds can be listed", &err);
    for (int i = 0; i < folder.count; i++) {
        Input file = {0};
        file.bytes =
            file_read(file_path("%s/%s", path, folder.entries[i].name).text, &file.size, NULL);
        cJSON *json = file.bytes && format ? parse_object(file) : NULL;
        if (file.bytes && (!format || text_equal(json_text_or(json, "format", ""), format))) {
            seeds_add(seeds, file.bytes, file.size);
        }
        cJSON_Delete(json);
        free(file.bytes);
    }
    folder_free(&folder);
}

void seeds_free(Seeds *seeds)
{
    for (int i = 0; i < seeds->count; i++) {
        free(seeds->seeds[i].input.bytes);
        cJSON_Delete(seeds->seeds[i].json);
    }
    free(seeds->seeds);
    *seeds = (Seeds){0};
}

static const Seed *any_seed(const Seeds *seeds, Random *random)
{
    return &seeds->seeds[random_below(random, seeds->count)];
}

/* The rules that a scenario, a save or a position is played under; or else a force's system. */
static const char *family_of(const cJSON *json)
{
    return json_text_or(json_member(json, "scenario"), "rules",
                        json_text_or(json, "rules", json_text_or(json, "system", "")));
}

/* Parts from under other rules would only be refused. */
static const cJSON *find_donor(const Seeds *seeds, const cJSON *json, Random *random)
{
    for (int i = 0; i < DONORS_TRIED; i++) {
        const cJSON *donor = any_seed(seeds, random)->json;
        if (donor && text_equal(family_of(donor), family_of(json))) {
            return donor;
        }
    }
    return json;
}

Input seeds_mutate(const Seeds *seeds, Input input, Random *random)
{
    cJSON *json = parse_object(input);
    if (!json) {
        return mutate_text(input, any_seed(seeds, random)->input, random);
    }
    do {
        mutate_json(json, find_donor(seeds, json, random), random);
    } while (random_below(random, 3) == 0);
    const Input mutant = input_of_json(json);
    cJSON_Delete(json);
    return mutant;
}
