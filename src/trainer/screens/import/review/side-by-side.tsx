import { t } from '@lingui/core/macro';
import { useRef, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Excerpt } from '../original/excerpt.tsx';
import { Original } from '../original/original.tsx';
import { SkippedLines, Warnings } from './other-lines.tsx';
import { ReviewList } from './review-list.tsx';
import { useReview } from './use-review.ts';
import { useStepBack } from './use-step-back.ts';

/** As in review.css. */
const WIDE = '(width >= 60rem)';

function watchWidth(onChange: () => void) {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** Where there is no room for the original beside the items, each shows its own part of it. */
export function SideBySide() {
  const { chosen, choose } = useReview();
  const isWide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
  const [isShown, setIsShown] = useState(false);
  const opener = useRef<Element>(null);
  const { addStep, dropStep } = useStepBack(isShown, close);

  function close() {
    flushSync(() => setIsShown(false));
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  function show(at: number[], key?: string) {
    opener.current = document.activeElement;
    const isChosen = (key !== undefined && key === chosen.key) || choose({ key, at });
    if (!isChosen || isWide) return;
    if (!isShown) addStep();
    setIsShown(true);
  }

  const excerptOf = ({ at, key }: { at: number[]; key: string }) =>
    !isWide && <Excerpt at={at} onShowAll={() => show(at, key)} />;

  return (
    <div className="side-by-side">
      <div className="stack review-items">
        <Warnings onShow={show} />
        <ReviewList excerptOf={excerptOf} />
        <SkippedLines onShow={show} />
      </div>
      {isWide ? (
        <section className="original-pane" aria-label={t`The original`}>
          <Original />
        </section>
      ) : (
        isShown && (
          <Dialog title={t`The original`} open onClose={dropStep}>
            <Original
              onChosen={() => {
                setIsShown(false);
                dropStep();
              }}
            />
          </Dialog>
        )
      )}
    </div>
  );
}
