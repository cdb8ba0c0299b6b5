#include "store/document.h"

#include <stdio.h>
#include <stdlib.h>

static bool holds_an_object(const cJSON *json)
{
    for (const cJSON *child = json->child; child; child = child->next) {
        if (cJSON_IsObject(child) || holds_an_object(child)) {
            return true;
        }
    }
    return false;
}

static void print_value(FILE *out, const cJSON *json, int depth)
{
    if (!json->child) {
        char *text = cJSON_PrintUnformatted(json);
        fputs(text, out);
        cJSON_free(text);
        return;
    }
    const bool is_object = cJSON_IsObject(json), spread = holds_an_object(json);
    fputc(is_object ? '{' : '[', out);
    for (const cJSON *child = json->child; child; child = child->next) {
        if (spread) {
            fprintf(out, "\n%*s", 2 * depth + 2, "");
        }
        if (is_object) {
            print_value(out, &(cJSON){.type = cJSON_String, .valuestring = child->string}, 0);
            fputs(": ", out);
        }
        print_value(out, child, depth + 1);
        fputs(!child->next ? "" : spread ? "," : ", ", out);
    }
    if (spread) {
        fprintf(out, "\n%*s", 2 * depth, "");
    }
    fputc(is_object ? '}' : ']', out);
}

bool document_write(const cJSON *json, const char *path, Error *err)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out) {
        print_value(out, json, 0);
        fputc('\n', out);
    }
    const bool written = ((out && fclose(out) == 0) ||
                          fail(err, ERR_IO, "%s: There is too little memory to save.", path)) &&
                         file_write(path, text, size, err);
    free(text);
    return written;
}
