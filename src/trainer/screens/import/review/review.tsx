import { useMemo } from 'react';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import type { OriginalLine, Table } from '../../../../menu-reader/layout/menu-file.ts';
import type { Read } from '../../../../menu-reader/read-content.ts';
import { isInQuestion } from '../../../../menu-reader/review/columns.ts';

import type { Draft, Imported, Revise } from '../draft.ts';
import { ImportPlan } from '../import-plan.tsx';
import { PrintContext, printOf } from '../original/print.ts';
import { useToImport } from './use-to-import.ts';
import { ReviewHold, ReviewTools } from './review-tools.tsx';
import { SideBySide } from './side-by-side.tsx';
import { ReviewContext, useReviewState } from './use-review.ts';

interface Props {
  read: { reading: Read; original: OriginalLine[]; table?: Table };
  columns?: Column[];
  /** The reading is of columns that have since been changed. */
  isRereading: boolean;
  draft: Draft;
  revise: Revise;
  onImported: (imported: Imported) => Promise<void>;
}

/** The original beside what was read from it, and then what importing that would do. */
export function Review({ read, columns, isRereading, draft, revise, onImported }: Props) {
  const { source, work, pictureUrls } = draft;
  const review = useReviewState(read, columns, work, revise);
  const { reading, isBehind } = useToImport(read.reading, review.rows);
  const print = useMemo(
    () => printOf(source.content, pictureUrls, read),
    [source, pictureUrls, read],
  );
  const questions = columns?.filter(isInQuestion).length ?? 0;
  const isHeld = questions > 0 || review.unsaved !== undefined;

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
          <SideBySide />
        </ImportPlan>
      </PrintContext>
    </ReviewContext>
  );
}
