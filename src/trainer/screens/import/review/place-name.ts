import { t } from '@lingui/core/macro';
import type { OriginalLine } from '../../../../menu-reader/layout/menu-file.ts';

/** A printed line's number means nothing to whoever holds the page. */
export function placeName({ line, place }: Pick<OriginalLine, 'line' | 'place'>): string {
  const page = place && place.page + 1;
  return page ? t`Page ${page}` : t`Line ${line}`;
}
