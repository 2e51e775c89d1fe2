/** A line of the file, and what a manager should know about it. */
export interface Remark<Reason> {
  line: number;
  text: string;
  reason: Reason;
}

/** Why a line became no item. */
export type SkipReason =
  | { code: 'repeat'; firstLine: number }
  | { code: 'above_headings' | 'repeated_headings' | 'legend' | 'total' | 'section_heading' }
  | { code: 'no_name' | 'note_to_guests' | 'belongs_to_no_item' | 'stray_cell' }
  | { code: 'hidden_row' | 'modifier' }
  | { code: 'contact_details' | 'page_furniture' | 'outside_chart' };

/** What was not understood, of a file that was otherwise read. */
export type WarningReason =
  | { code: 'sheet_differs'; sheetRead: string }
  | { code: 'column_about_choice' | 'column_not_tracked' | 'extra_cells' | 'garbled_letters' }
  | {
      code:
        'not_a_size' | 'not_an_addition' | 'size_not_kept' | 'sizes_not_named' | 'diet_not_known';
    }
  | { code: 'not_a_date' | 'not_a_price' | 'allergen_not_tracked' | 'allergen_not_known' }
  | { code: 'column_of_ticks' | 'no_allergen_legend' }
  | { code: 'page_not_read'; page: number }
  | { code: 'marks_not_read' | 'icons_not_read' | 'note_for_several' };
