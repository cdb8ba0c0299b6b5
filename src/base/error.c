#include "base/error.h"

#include <stdarg.h>

#include "base/text.h"

void error_set(Error *err, ErrorCode code, const char *rule, const char *format, ...)
{
    if (!err) {
        return;
    }
    err->code = code;
    TEXT_COPY(err->rule, rule);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(err->message, sizeof err->message, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *err, const char *format, ...)
{
    if (!err) {
        return;
    }
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    TEXT_APPEND(message, ": %s", err->message);
    TEXT_COPY(err->message, message);
}
