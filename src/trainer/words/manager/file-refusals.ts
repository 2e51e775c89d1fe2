// Why a file is refused. `menu:check` prints these too, so their English is released.
import { t } from '@lingui/core/macro';
import type { Limit, Refusal } from '../../../menu-reader/refusal.ts';
import { formatNumber } from '../format.ts';

export function explainFileRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'too_large': {
      const { megabytes } = refusal;
      return t`The file is larger than ${megabytes} MB. Save just the menu, without pictures.`;
    }
    case 'too_large_unpacked': {
      const { megabytes } = refusal;
      return t`The workbook is larger than ${megabytes} MB once unpacked. Save just the menu’s sheet as CSV.`;
    }
    case 'over_limit':
      return explainLimit(refusal.limit, formatNumber(refusal.max));
    case 'too_many_items': {
      const max = formatNumber(refusal.max);
      return t`The file has more than ${max} items. Split it, and import each part.`;
    }
    case 'not_text':
      return t`This is not a text file or an xlsx workbook. Save it as CSV or xlsx.`;
    case 'unsupported_format':
      return t`This kind of file cannot be read. Copy its text and paste that, or save it as CSV or xlsx.`;
    case 'damaged_workbook':
      return t`This workbook cannot be opened. Save it again as xlsx or CSV.`;
    case 'reader_not_loaded':
      return t`We couldn’t load what reads this file. Check your connection, then reload the page.`;
    case 'unclosed_quote': {
      const { line } = refusal;
      return t`Line ${line} opens a quotation mark that is not closed properly. Mend it, and try again.`;
    }
    case 'no_name_column':
      return t`The table has no column of names. Add one, headed Name, Dish or Item.`;
    case 'no_name_column_chosen':
      return t`Choose the column that holds the names.`;
    case 'no_items':
      return t`No menu items were found. A table needs a heading such as Name, Dish or Item, with rows below it.`;
  }
}

function explainLimit(limit: Limit, max: string): string {
  switch (limit) {
    case 'sheets':
      return t`The file has more than ${max} sheets. Copy just the menu into a new file.`;
    case 'rows':
      return t`The file has more than ${max} rows. Copy just the menu into a new file.`;
    case 'columns':
      return t`The file has more than ${max} columns. Copy just the menu into a new file.`;
    case 'cells':
      return t`The file has more than ${max} cells. Copy just the menu into a new file.`;
    case 'characters':
      return t`The file has more than ${max} characters. Copy just the menu into a new file.`;
    case 'line_length':
      return t`The file has more than ${max} characters in one line or cell. Copy just the menu into a new file.`;
  }
}
