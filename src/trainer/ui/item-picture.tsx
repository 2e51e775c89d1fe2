import { styleOf } from '../../domain/reference/wine-style.ts';
import type { TaughtItem } from '../../domain/training/taught-item.ts';
import { ItemPhoto } from './item-photo.tsx';

/** What is poured, and the outline around it. */
const DRAWINGS = {
  dish: {
    filling: 'M26 70a34 34 0 0 1 68 0z',
    outline:
      'M22 70a38 38 0 0 1 76 0M12 70h96M20 70l6 8h68l6-8M60 32v-5M54 26h12M36 58a26 26 0 0 1 14-15',
  },
  wine: {
    filling: 'M40.5 34h39c1 15-7 25-19.5 25S39.5 49 40.5 34z',
    outline:
      'M44 8h32c3 10 5 20 5 27 0 15-9 26-21 26S39 50 39 35c0-7 2-17 5-27zM60 61v29M45 92q15-4 30 0',
  },
  // A shaker, since any glass would be the wrong one for most drinks.
  drink: {
    filling: 'M44.5 58h31l-4 30h-23z',
    outline: 'M54 18V8h12v10M40 36c2-11 9-18 20-18s18 7 20 18M38 36h44v6H38zM40 42l7 50h26l7-50',
  },
};

/** The photo leads. Without one, a drawing of its kind holds the place, and a wine's shows its colour. */
export function ItemPicture({ item, isHidden }: { item?: TaughtItem; isHidden?: boolean }) {
  if (item?.photo && !isHidden) return <ItemPhoto item={item} size="lead" />;
  const { filling, outline } = DRAWINGS[item?.kind ?? 'dish'];
  const colour = item?.kind === 'wine' && !isHidden && styleOf(item)?.colour;
  return (
    <div className={`drawing ${colour ? `drawing-${colour}` : ''}`}>
      <svg viewBox="0 0 120 100" aria-hidden="true">
        <path className="filling" d={filling} />
        <path d={outline} />
      </svg>
    </div>
  );
}
