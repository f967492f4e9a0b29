/* Splits CSV with libcsv, which the library itself does without. */
#pragma once

#include "records/rows.h"

RowSplitter csv_split;
