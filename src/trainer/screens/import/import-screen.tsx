import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useState } from 'react';
import { Link, Redirect, useLocation, useRoute, useSearchParams } from 'wouter';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Loading, Screen } from '../../ui/screen.tsx';
import { BegunImport } from './picker/begun-import.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ImportedScreen } from './imported-screen.tsx';
import { KeptDraft } from './kept-draft.ts';
import type { Pasted } from './picker/pasted.ts';
import { SourcePicker } from './picker/source-picker.tsx';
import importCss from '../../ui/styles/import.css?inline';
import originalCss from '../../ui/styles/original.css?inline';
import reviewCss from '../../ui/styles/review.css?inline';

/** A stylesheet that is simply imported is built into the trainer's page, which every server loads. */
export function ImportScreen() {
  return (
    <>
      <style>{importCss + reviewCss + originalCss}</style>
      <ImportSteps />
    </>
  );
}

/** The picker and the review each have an address, so that Back and Forward pass between them. */
function ImportSteps() {
  useSignals();
  const { workspace, restaurant } = useRestaurant();
  const [, navigate] = useLocation();
  const [isReview] = useRoute('/manage/menus/import/review');
  const [search] = useSearchParams();
  const [pasted, setPasted] = useState<Pasted>({ text: '' });
  const kept = KeptDraft.of(workspace.member.userId, restaurant.id);
  const state = kept.state.value;
  const query = search.size > 0 ? `?${search}` : '';
  const [picker, review] = [`/manage/menus/import${query}`, `/manage/menus/import/review${query}`];

  if (isReview && state.is === 'loading') return <Loading />;
  if (isReview && state.is === 'done') return <ImportedScreen {...state} />;
  if (isReview && state.is === 'begun') {
    const back = (
      <button type="button" className="text-button" onClick={() => navigate(picker)}>
        <Trans>← Choose another file</Trans>
      </button>
    );
    return (
      <Screen title={t`Check before importing`} width="wide" above={back}>
        <ImportPreview key={state.source.id} draft={state} kept={kept} />
      </Screen>
    );
  }
  if (isReview) return <Redirect to={picker} replace />;

  return (
    <Screen
      title={t`Import a menu`}
      above={
        <Link className="text-button" href="/manage/menus">
          <Trans>← Menus</Trans>
        </Link>
      }
    >
      <p className="lede">
        <Trans>
          A menu, a wine list or an allergen sheet, as you have it. You see what we read before
          anything is saved.
        </Trans>
      </p>
      {state.is === 'begun' && (
        <BegunImport draft={state} href={review} onDiscard={() => void kept.end()} />
      )}
      <SourcePicker
        owner={kept.owner}
        pasted={pasted}
        onPaste={setPasted}
        onOpened={(source, work) => {
          kept.begin(source, work);
          navigate(review);
        }}
      />
    </Screen>
  );
}
