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
    case 'document_too_large_unpacked': {
      const { megabytes } = refusal;
      return t`The Word file has more than ${megabytes} MB of text once unpacked. Copy just the menu into a new file.`;
    }
    case 'too_large_printed': {
      const { megabytes } = refusal;
      return t`The file is larger than ${megabytes} MB. Save a smaller copy, or just the menu’s pages.`;
    }
    case 'too_many_pages': {
      const max = formatNumber(refusal.max);
      return t`The menu has more than ${max} pages. Split it, and import each part.`;
    }
    case 'too_many_pixels': {
      const max = formatNumber(refusal.max);
      return t`The picture has more than ${max} megapixels. Save a smaller copy, or take it at the camera’s usual size.`;
    }
    case 'over_limit':
      return explainLimit(refusal.limit, formatNumber(refusal.max));
    case 'too_many_items': {
      const max = formatNumber(refusal.max);
      return t`The file has more than ${max} items. Split it, and import each part.`;
    }
    case 'not_text':
      return t`This is not a text file, an xlsx workbook, a docx file, a PDF, or a JPEG, PNG or WebP picture. Save it as one of those.`;
    case 'unsupported_format':
      return t`This kind of file cannot be read. Copy its text and paste that, or save it as CSV or xlsx.`;
    case 'damaged_workbook':
      return t`This workbook cannot be opened. Save it again as xlsx or CSV.`;
    case 'damaged_document':
      return t`This Word file is damaged and cannot be opened. Save it again as docx or PDF.`;
    case 'damaged_pdf':
      return t`This PDF is damaged and cannot be opened. Copy its text and paste that, or save it as a PDF again.`;
    case 'damaged_picture':
      return t`This picture is damaged and cannot be opened. Take it again, or save it as JPEG or PNG.`;
    case 'locked_pdf':
      return t`This PDF is locked with a password. Open it, and save or print a copy without one.`;
    case 'locked_office_file':
      return t`This file is locked with a password. Open it, and save a copy without one.`;
    case 'old_office_file':
      return t`This file is in an older Office format, such as doc or xls. Save it as docx or xlsx.`;
    case 'heic_photo':
      return t`This photo is in the HEIC format, which cannot be read. Save it as JPEG, or take a screenshot of it and choose that.`;
    case 'empty_file':
      return t`No menu items were found. The file is empty: save or download it again.`;
    case 'no_words':
      return t`No words could be read: the pages are empty, or too blurred or dark. For a photo, lay the menu flat in good light and fill the frame.`;
    case 'no_text':
      return t`This file has no text. If a script draws the page, copy the menu from your browser and paste it. If the menu is a picture, choose the picture.`;
    case 'no_printed_items':
      return t`No menu items were found among the words of this file. Check that it is the menu, or paste its text.`;
    case 'mixed_files':
      return t`Only photos can be read together, as the pages of one menu. Choose any other file by itself.`;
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
