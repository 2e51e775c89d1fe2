import { t } from '@lingui/core/macro';
import type { Distrusted } from '../../../domain/menu/guest-check.ts';
import { summaryLine } from '../../../domain/menu/item.ts';
import { descriptionFor } from '../../../domain/menu/spanish-description.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import { AllergenFacts } from '../../ui/allergen-facts.tsx';
import { ItemPhoto } from '../../ui/item-photo.tsx';
import { MayFetchVocabulary } from '../../ui/why.tsx';
import { currentLanguage } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';

interface Props {
  item: Served & Distrusted;
  /** With what tells it from a namesake. */
  name: string;
  isPushed?: boolean;
  isSoldOut: boolean;
  isRunningLow: boolean;
}

/** A special, or what to push, with all that a server needs to offer it. */
export function Feature({ item, name, isPushed, isSoldOut, isRunningLow }: Props) {
  const { tableLine, ingredients } = item;
  const { text, lang } = descriptionFor(item, currentLanguage());
  const origin = summaryLine({ ...item, description: '', ingredients: '' });
  return (
    <article className={isSoldOut ? 'feature gone' : 'feature'}>
      <ItemPhoto item={item} size="lead" />
      <div className="stack">
        <header>
          <h3>{name}</h3>
          <p>{priceLine(item)}</p>
        </header>
        {(isPushed || isSoldOut || isRunningLow) && (
          <p className="cluster">
            {isPushed && <span className="badge gain">{t`To push`}</span>}
            {isSoldOut && <span className="badge alert">{t`Sold out`}</span>}
            {isRunningLow && <span className="badge">{t`Running low`}</span>}
          </p>
        )}
        {origin && <p className="small">{origin}</p>}
        {text && <p lang={lang}>{text}</p>}
        {ingredients && <p className="small">{ingredients}</p>}
        {tableLine && <p className="table-line">{t`“${tableLine}”`}</p>}
        <MayFetchVocabulary value={false}>
          <AllergenFacts item={item} brief />
        </MayFetchVocabulary>
      </div>
    </article>
  );
}
