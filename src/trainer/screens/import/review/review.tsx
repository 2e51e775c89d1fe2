import { useMemo } from 'react';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import type { OriginalLine, Table } from '../../../../menu-reader/layout/menu-file.ts';
import type { Read } from '../../../../menu-reader/read-content.ts';
import { isInQuestion } from '../../../../menu-reader/review/columns.ts';
import { earlierAfter } from '../../../../menu-reader/review/earlier-corrections.ts';
import type { Draft, Imported } from '../draft.ts';
import { ImportPlan } from '../import-plan.tsx';
import type { KeptDraft } from '../kept-draft.ts';
import { PrintContext, printOf } from '../original/print.ts';
import { EarlierNote } from './earlier-note.tsx';
import { useToImport } from './use-to-import.ts';
import { recallNames, rememberNames } from './remembered-names.ts';
import { ReviewHold, ReviewTools } from './review-tools.tsx';
import { SideBySide } from './side-by-side.tsx';
import { ReviewContext, useReviewState } from './use-review.ts';

interface Props {
  read: { reading: Read; original: OriginalLine[]; table?: Table };
  columns?: Column[];
  /** The reading is of columns that have since been changed. */
  isRereading: boolean;
  draft: Draft;
  kept: KeptDraft;
}

/** The original beside what was read from it, and then what importing that would do. */
export function Review({ read, columns, isRereading, draft, kept }: Props) {
  const { revise } = kept;
  const { source, work, pictureUrls } = draft;
  const review = useReviewState(read, columns, work, revise);
  const { reading, isBehind } = useToImport(read.reading, review.rows);
  const print = useMemo(
    () => printOf(source.content, pictureUrls, read),
    [source, pictureUrls, read],
  );
  const questions = columns?.filter(isInQuestion).length ?? 0;
  const isHeld = questions > 0 || review.unsaved !== undefined;

  async function onImported(imported: Imported) {
    if (read.reading.isPrinted) {
      const earlier = await recallNames(kept.owner);
      const names = earlierAfter(earlier, review.rowsAsRead, review.rows, work.corrections);
      await kept.whileSignedIn((owner) => rememberNames(owner, names));
    }
    await kept.end(imported);
  }

  return (
    <ReviewContext value={review}>
      <PrintContext value={print}>
        <ImportPlan
          reading={reading}
          newMenuId={source.id}
          work={work}
          revise={revise}
          warningCount={review.warnings.length}
          hold={isHeld && <ReviewHold questions={questions} />}
          isBehind={isBehind || isRereading}
          tools={<ReviewTools />}
          onImported={onImported}
        >
          <EarlierNote onForget={() => revise({ earlier: undefined })} />
          <SideBySide />
        </ImportPlan>
      </PrintContext>
    </ReviewContext>
  );
}
