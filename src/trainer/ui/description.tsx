import { t } from '@lingui/core/macro';
import type { Description } from '../../domain/menu/spanish-description.ts';

/** Guests ask in the menu's own words, so those stay under a translation. */
export function DescriptionText({ text, lang, original }: Description) {
  return (
    <>
      <span lang={lang}>{text}</span>
      {original && (
        <span className="small original-words">
          {t`On the menu:`} <span lang="en">{original}</span>
        </span>
      )}
    </>
  );
}
