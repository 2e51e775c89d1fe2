export type Limit = 'sheets' | 'rows' | 'columns' | 'cells' | 'characters' | 'line_length';

/** Why a whole file cannot be imported. */
export type Refusal =
  | { code: 'too_large' | 'too_large_unpacked' | 'document_too_large_unpacked'; megabytes: number }
  | { code: 'over_limit'; limit: Limit; max: number }
  | { code: 'too_large_printed'; megabytes: number }
  | { code: 'too_many_items' | 'too_many_pages' | 'too_many_pixels'; max: number }
  | { code: 'not_text' | 'unsupported_format' | 'damaged_workbook' | 'reader_not_loaded' }
  | { code: 'damaged_document' | 'damaged_pdf' | 'damaged_picture' }
  | { code: 'locked_pdf' | 'locked_office_file' | 'old_office_file' | 'heic_photo' }
  | { code: 'empty_file' | 'no_words' | 'no_text' | 'no_printed_items' | 'mixed_files' }
  | { code: 'unclosed_quote'; line: number }
  | { code: 'no_name_column' | 'no_name_column_chosen' | 'no_items' };

export class MenuFileError extends Error {
  override name = 'MenuFileError';
  readonly refusal: Refusal;

  constructor(refusal: Refusal, options?: ErrorOptions) {
    super(refusal.code, options);
    this.refusal = refusal;
  }
}
