#include "export/markup.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_TEXT = 2048 };

static void PRINTF_LIKE(2, 0) write_escaped(FILE *out, const char *format, va_list arguments)
{
    static const char SPECIAL[] = "<>&\"'";
    static const char *const ENTITIES[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    char text[LONGEST_TEXT];
    text_vformat(text, sizeof text, format, arguments);
    for (const char *at = text; *at; at++) {
        const char *special = strchr(SPECIAL, *at);
        /* XML has no way to write control characters, nor U+FFFE and U+FFFF. */
        if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            at += 2;
        } else if (special) {
            fputs(ENTITIES[special - SPECIAL], out);
        } else {
            fputc((unsigned char)*at < ' ' && *at != '\n' ? ' ' : *at, out);
        }
    }
}

void markup_text(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_escaped(out, format, arguments);
    va_end(arguments);
}

void markup_element(FILE *out, const char *opening, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(out, "<%s>", opening);
    write_escaped(out, format, arguments);
    fprintf(out, "</%.*s>\n", (int)strcspn(opening, " "), opening);
    va_end(arguments);
}

void markup_base64(FILE *out, const char *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        unsigned group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8U | (i < size ? (unsigned char)bytes[i] : 0U);
        }
        for (unsigned i = 0; i < 4; i++) {
            fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63U] : '=', out);
        }
    }
}
