import { t } from '@lingui/core/macro';
import { use } from 'react';
import type { OriginalLine, Place } from '../../../../menu-reader/layout/menu-file.ts';
import { blocksOf, cropOf, stripsOf } from '../../../../menu-reader/review/crop.ts';
import { placeName } from '../review/place-name.ts';
import { PrintContext, type PicturedPage } from './print.ts';
import { useReview } from '../review/use-review.ts';

/** In pixels: how large the page's type is drawn, and how far it may shrink to fit. */
const TYPE = { usual: 19, least: 10.5, leastInChart: 8 };

/** Where an item came from, small enough to stand beside its fields. */
export function Excerpt({ at, onShowAll }: { at: number[]; onShowAll: () => void }) {
  const { original } = useReview();
  const { pages, headings, headingsAt } = use(PrintContext);
  const lines = at.flatMap((index) => original[index] ?? []);
  const [first] = lines;
  if (!first) return null;
  const heads = headingsAt.flatMap((index) => original[index]?.place ?? []);
  const byPage = Map.groupBy(
    lines.flatMap(({ place }) => place ?? []),
    ({ page }) => pages[page],
  );
  const words = lines.map(({ cells }) => cells.join(' ')).join(' ');

  return (
    <figure className="excerpt">
      {pages.length > 0 && byPage.size > 0
        ? [...byPage].flatMap(([page, places]) =>
            page
              ? blocksOf(places).map((block, index) => (
                  <Crop
                    key={`${index} ${page.url}`}
                    page={page}
                    places={block}
                    heads={heads}
                    words={words}
                  />
                ))
              : [],
          )
        : lines.map((line, index) => <Quoted key={index} {...line} headings={headings} />)}
      <figcaption>
        <span className="small">{placeName(first)}</span>
        <button type="button" className="text-button" onClick={onShowAll}>
          {pages.length > 0 ? t`See the whole page` : t`See it in the file`}
        </button>
      </figcaption>
    </figure>
  );
}

function Crop(props: { page: PicturedPage; places: Place[]; heads: Place[]; words: string }) {
  const { page, places, heads, words } = props;
  const isChart = heads.length > 0;
  const { pieces, typeSize } = isChart ? stripsOf(heads, places, page) : cropOf(places, page);
  return (
    <div className={`crop ${isChart ? 'strips' : ''}`} role="img" aria-label={words} tabIndex={0}>
      {pieces.map(({ x, y, width, height }, index) => (
        <svg
          key={index}
          viewBox={`${x} ${y} ${width} ${height}`}
          style={{
            width: (width / typeSize) * TYPE.usual,
            minWidth: (width / typeSize) * (isChart ? TYPE.leastInChart : TYPE.least),
          }}
        >
          <image
            href={page.url}
            width={page.width}
            height={page.height}
            preserveAspectRatio="none"
          />
        </svg>
      ))}
    </div>
  );
}

function Quoted({ cells, headings }: OriginalLine & { headings: string[] }) {
  if (cells.length === 1) return <p className="quoted">{cells[0]}</p>;
  return (
    <p className="quoted cells">
      {cells.map(
        (cell, index) =>
          cell && (
            <span key={index}>
              <span className="small">{headings[index]}</span> {cell}
            </span>
          ),
      )}
    </p>
  );
}
