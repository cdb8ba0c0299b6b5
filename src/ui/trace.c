#include "ui/trace.h"

#include <cJSON.h>
#include <errno.h>
#include <stdlib.h>

#include "core/action_text.h"

bool trace_open(Trace *trace, Error *err)
{
    const char *path = getenv("SANDTABLE_TRACE");
    *trace = (Trace){0};
    if (!path || !path[0]) {
        return true;
    }
    trace->file = fopen(path, "a");
    return trace->file || fail(err, ERR_IO, "%s (SANDTABLE_TRACE): %s.", path, strerror(errno));
}

void trace_close(Trace *trace)
{
    if (trace->file) {
        fclose(trace->file);
    }
}

void trace_shown(Trace *trace)
{
    if (trace->file) {
        fputs("{\"type\":\"shown\"}\n", trace->file);
        fflush(trace->file);
    }
}

void trace_input(Trace *trace, const Input *input)
{
    trace->clicks += input->kind == INPUT_POINTER && input->pointer.kind == POINTER_RELEASE;
    trace->keys += input->kind == INPUT_KEY;
}

static void write_line(Trace *trace, cJSON *line)
{
    char *text = cJSON_PrintUnformatted(line);
    if (text) {
        fprintf(trace->file, "%s\n", text);
        fflush(trace->file);
    }
    cJSON_free(text);
    cJSON_Delete(line);
}

void trace_action(Trace *trace, const Setup *setup, const Action *action)
{
    if (trace->file) {
        cJSON *line = cJSON_CreateObject();
        cJSON_AddStringToObject(line, "type", "action");
        cJSON_AddStringToObject(line, "text", action_text(setup, action).text);
        write_line(trace, line);
    }
}

static void add_pixel(cJSON *object, const char *key, Vec pixel)
{
    cJSON_AddItemToObject(object, key, cJSON_CreateDoubleArray((double[]){pixel.x, pixel.y}, 2));
}

void trace_rest(Trace *trace, const char *screen, const Window *window, const Gui *gui,
                const Camera *camera)
{
    if (!trace->file) {
        return;
    }
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "type", "rest");
    cJSON_AddStringToObject(line, "screen", screen);
    cJSON_AddNumberToObject(line, "clicks", (double)trace->clicks);
    cJSON_AddNumberToObject(line, "keys", (double)trace->keys);
    cJSON_AddNumberToObject(line, "frames", (double)window->frames);
    add_pixel(line, "pointer", window->pointer);
    if (camera) {
        add_pixel(line, "origin", camera->origin);
        cJSON_AddNumberToObject(line, "zoom", camera->zoom);
    }
    cJSON *targets = cJSON_AddObjectToObject(line, "targets");
    for (int i = 0; i < gui->target_count; i++) {
        if (!cJSON_GetObjectItemCaseSensitive(targets, gui->targets[i].name)) {
            add_pixel(targets, gui->targets[i].name, gui->targets[i].pixel);
        }
    }
    write_line(trace, line);
}
