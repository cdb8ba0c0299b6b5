#include "rules/mordheim/stride.h"

static const Field ROWS[] = {
    {ONE(Stride, dived), AS(FIELD_BOOL)},
};

const Fields STRIDE_FIELDS = FIELDS_OF(ROWS);
