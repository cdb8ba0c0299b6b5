#include "rules/mordheim/stride.h"

static const Field ROWS[] = {
    {ONE(Stride, climbed), AS(FIELD_BOOL)}, {ONE(Stride, fell), AS(FIELD_BOOL)},
    {ONE(Stride, leapt), AS(FIELD_BOOL)},   {ONE(Stride, leap), AS_LENGTH(0, 6 * LENGTH_INCH)},
    {ONE(Stride, dived), AS(FIELD_BOOL)},
};

const Fields STRIDE_FIELDS = FIELDS_OF(ROWS);
