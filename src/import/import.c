#include "import/import.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

void import_free(Import *import)
{
    document_free(&import->document);
    free(import->warnings);
    *import = (Import){0};
}

void import_warn(Import *import, const char *format, ...)
{
    import->warnings = memory_reserve(import->warnings, &import->warning_capacity,
                                      import->warning_count + 1, sizeof(Warning));
    Warning *warning = &import->warnings[import->warning_count++];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(warning->text, sizeof warning->text, format, arguments);
    va_end(arguments);
}
