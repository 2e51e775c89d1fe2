// What became of a file's lines. `menu:check` prints these too, so their English is released.
import { t } from '@lingui/core/macro';
import type { SkipReason, WarningReason } from '../../../menu-reader/remark.ts';

export function explainRemark(reason: SkipReason | WarningReason): string {
  switch (reason.code) {
    case 'repeat': {
      const { firstLine } = reason;
      return t`It repeats line ${firstLine}.`;
    }
    case 'above_headings':
      return t`It is above the column headings.`;
    case 'repeated_headings':
      return t`It repeats the column headings.`;
    case 'legend':
      return t`It explains the marks.`;
    case 'total':
      return t`It is a total.`;
    case 'section_heading':
      return t`It is a section heading.`;
    case 'no_name':
      return t`It has no name.`;
    case 'note_to_guests':
      return t`It is a note to guests.`;
    case 'belongs_to_no_item':
      return t`It has no price, and belongs to no item.`;
    case 'stray_cell':
      return t`It lies far outside the table.`;
    case 'hidden_row':
      return t`The file marks it as hidden, archived or inactive.`;
    case 'modifier':
      return t`It is a modifier, and no item of its own.`;
    case 'contact_details':
      return t`It is an address, a telephone number or opening hours.`;
    case 'page_furniture':
      return t`It is in the page’s header or footer.`;
    case 'outside_chart':
      return t`It lies outside the chart.`;

    case 'page_not_read': {
      const { page } = reason;
      return t`No words could be made out on page ${page}: it is blank, damaged or too blurred. If it has items, import a sharp picture of it or add them by hand.`;
    }
    case 'marks_not_read':
      return t`The marks in this chart could not be read surely. Check each item’s allergens against the page.`;
    case 'note_for_several':
      return t`This is said of several items at once, and was not added to their allergens. Mark it where it applies.`;
    case 'icons_not_read':
      return t`The menu marks items with pictures, which are not read. Check them against the page.`;
    case 'sheet_differs': {
      const { sheetRead } = reason;
      return t`This sheet was not read: its columns differ from those of “${sheetRead}”.`;
    }
    case 'column_about_choice':
      return t`This column was not read. It is about a choice, and not about the dish as served.`;
    case 'column_not_tracked':
      return t`This column was not read. It names no allergen that we track.`;
    case 'column_of_ticks':
      return t`This column has ticks, but we cannot read its heading. Choose which allergen it is. Until then, each item with a tick in it stays in doubt.`;
    case 'no_allergen_legend':
      return t`This names no allergen that we know. The item stays in doubt until you confirm each allergen on its own page. The file has no legend for these numbers or letters: add one, such as “1 Gluten, 2 Crustaceans”, and they will be read.`;
    case 'extra_cells':
      return t`This line has more cells than there are headings. Check it.`;
    case 'garbled_letters':
      return t`The accents look wrong, here and perhaps further on: this file does not say how its letters are stored. Save it as CSV UTF-8 or xlsx, and choose it again.`;
    case 'not_a_date':
      return t`This date was left out. Write dates as 2027-03-14.`;
    case 'not_a_price':
      return t`This is not a price, so the item has none.`;
    case 'not_a_size':
      return t`This was left out, as it lacks a name or a price. Write it as “Bowl 11”.`;
    case 'not_an_addition':
      return t`This extra was left out, as it lacks a name or a price. Write it as “Bacon 2”.`;
    case 'size_not_kept':
      return t`The price was read without this size. Add it under Sizes, on the item’s page.`;
    case 'sizes_not_named':
      return t`The file does not say which size each price is for, so their names are a guess. Check them.`;
    case 'diet_not_known':
      return t`This is not a diet that we track, so it was left out.`;
    case 'allergen_not_tracked':
      return t`This is not an allergen that we track, so it was left out.`;
    case 'allergen_not_known':
      return t`This names no allergen that we know. The item stays in doubt until you confirm each allergen on its own page.`;
  }
}
