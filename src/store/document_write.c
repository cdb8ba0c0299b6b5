#include "store/document.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/platform.h"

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
    Spool text;
    spool_open(&text);
    print_value(text.file, json, 0);
    fputc('\n', text.file);
    const bool written =
        (spool_close(&text) ||
         fail(err, ERR_IO, "%s: There is too little memory or temporary space to save.", path)) &&
        file_write(path, text.bytes, text.size, err);
    free(text.bytes);
    return written;
}
