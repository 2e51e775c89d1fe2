import { t } from '@lingui/core/macro';
import { use, useMemo, useState } from 'react';
import { blocksOf, rectOf } from '../../../../menu-reader/review/crop.ts';
import { LineKey } from './line-key.tsx';
import { useChosenInView, type ViewProps } from './original-view.ts';
import { IconButton, Pager, usePaging } from '../review/pager.tsx';
import { PrintContext } from './print.ts';
import { useReview } from '../review/use-review.ts';

const ZOOMS = [1, 1.5, 2, 3, 4];

export function PageView({ at, choice, lookOf, onLine }: ViewProps) {
  const { original } = useReview();
  const { pages } = use(PrintContext);
  const [step, setStep] = useState(0);
  const paging = usePaging(pages.length, original[at[0] ?? -1]?.place?.page, choice);
  const zoom = ZOOMS[step] ?? 1;
  const frame = useChosenInView(choice, paging.page, zoom);
  const linesByPage = useMemo(
    () => Map.groupBy(original.keys(), (index) => original[index]?.place?.page),
    [original],
  );
  const page = pages[paging.page];
  if (!page) return null;
  const { width, height, url } = page;
  const chosen = at
    .flatMap((index) => original[index]?.place ?? [])
    .filter((place) => place.page === paging.page);
  const [number, count] = [paging.page + 1, pages.length];

  return (
    <>
      <div className="original-tools">
        <Pager {...paging} label={t`Pages`}>{t`Page ${number} of ${count}`}</Pager>
        {count === 1 && <p className="small">{t`Page ${number} of ${count}`}</p>}
        <div className="zoom">
          <IconButton
            label={t`Zoom out`}
            path="M4 10h12"
            isOff={step === 0}
            onClick={() => setStep(step - 1)}
          />
          <IconButton
            label={t`Zoom in`}
            path="M4 10h12M10 4v12"
            isOff={step === ZOOMS.length - 1}
            onClick={() => setStep(step + 1)}
          />
        </div>
      </div>
      <div
        ref={frame}
        className="original-frame"
        tabIndex={0}
        role="group"
        aria-label={t`Page ${number}`}
      >
        <svg
          className="page-picture"
          viewBox={`0 0 ${width} ${height}`}
          width={`${zoom * 100}%`}
          role="img"
          aria-label={t`Picture of page ${number}`}
        >
          <image href={url} width={width} height={height} preserveAspectRatio="none" />
          {linesByPage.get(paging.page)?.map((index) => {
            const place = original[index]?.place;
            return (
              place && (
                <rect
                  key={index}
                  className={at.includes(index) ? 'line' : lookOf(index)}
                  {...rectOf([place], page)}
                  onClick={() => onLine(index)}
                />
              )
            );
          })}
          {blocksOf(chosen).map((block, index) => (
            <g key={index} className="chosen">
              <rect className="halo" {...rectOf(block, page)} />
              <rect className="outline" {...rectOf(block, page)} />
            </g>
          ))}
        </svg>
      </div>
      <LineKey />
    </>
  );
}
