import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { tonightAt } from '../../../domain/tonight/tonight.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import { useMenuSearch } from '../../ui/use-menu-search.ts';
import { formatDay } from '../../words/format.ts';
import { namerAmong } from '../../words/namesakes.ts';
import { Note } from './note.tsx';
import { Pushed } from './pushed.tsx';
import { Readers } from './readers.tsx';
import { Shortages } from './shortages.tsx';
import { Specials } from './specials.tsx';

/** Each change is saved as it is made, and is on staff's phones within a minute. */
export function Composer() {
  const { workspace, restaurant, today } = useRestaurant();
  const tonight = useMemo(
    () => tonightAt(workspace, restaurant, today),
    [workspace, restaurant, today],
  );
  const { served } = tonight;
  const finding = { search: useMenuSearch(served), nameOf: namerAmong(served) };
  const day = formatDay(today);

  const actions = !tonight.isEmpty && (
    <>
      <Link className="button secondary compact" href="/manage/tonight/line-up">
        {t`Run line-up`}
      </Link>
      <Link className="button secondary compact" href="/tonight">
        {t`See it as staff do`}
      </Link>
    </>
  );
  return (
    <Screen title={t`Tonight`} width="wide">
      <div className="composer-head">
        <p className="small">
          {t`${day}. Staff see changes within a minute. What you do not keep ends at 4 a.m.`}
        </p>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      <div className="composer">
        <div className="stack">
          <Specials tonight={tonight} />
          <Shortages served={served} {...finding} />
        </div>
        <div className="stack">
          <Pushed tonight={tonight} {...finding} />
          <Note saved={tonight.note} />
          <Readers tonight={tonight} />
        </div>
      </div>
    </Screen>
  );
}
