import { t } from '@lingui/core/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { allergensThatAre } from '../../domain/menu/allergens.ts';
import { endFirstSteps, fetchFirstSteps, type StepsTaken } from '../api/first-steps.ts';
import { lastRefreshFailed } from '../sync/membership.ts';
import { useRestaurant } from '../sync/restaurant.ts';
import { studyLog } from '../sync/study-log.ts';
import { explainFailure } from '../words/failures.ts';
import css from './styles/first-steps.css?inline';

export function FirstStepsList({ days }: { days: number }) {
  useSignals();
  const { fetchedAt } = useRestaurant();
  const unsentCount = studyLog.value?.unsentCount ?? 0;
  const [taken, setTaken] = useState<StepsTaken | null>();
  const [failure, setFailure] = useState<string>();
  const isOver = taken === null;

  // It keeps pace with the workspace, which is fetched after every change and once a minute, and
  // with a lesson's answers, which may be sent after the lesson has been left.
  useEffect(() => {
    // The screen already says when there is no connection.
    if (isOver || lastRefreshFailed.peek()) return;
    let isLatest = true;
    fetchFirstSteps(days).then(
      (steps) => {
        if (!isLatest) return;
        setTaken(steps);
        setFailure(undefined);
      },
      () => isLatest && setFailure(t`We couldn’t check your first steps.`),
    );
    return () => {
      isLatest = false;
    };
  }, [days, fetchedAt, unsentCount, isOver]);

  const hide = () =>
    endFirstSteps().then(
      () => setTaken(null),
      (error: unknown) => setFailure(explainFailure(error)),
    );

  if (isOver) return null;
  return (
    <>
      {taken && <Checklist taken={taken} onHide={() => void hide()} />}
      {failure && (
        <p role="status" className="notice error">
          {failure}
        </p>
      )}
    </>
  );
}

function Checklist({ taken, onHide }: { taken: StepsTaken; onHide: () => void }) {
  const { items } = useRestaurant().workspace;
  const unknown = items.filter((item) => allergensThatAre('unknown', item).length > 0);
  const [itemCount, unknownCount] = [items.length, unknown.length];
  const doneCount = Object.values(taken).filter(Boolean).length;
  // This outlasts the ticks, which must not read as "every dish is checked".
  const stillUnknown = unknown[0] && {
    note: t`Items that still say “ask the kitchen”: ${unknownCount} of ${itemCount}.`,
    href: `/manage/allergens?menu=${unknown[0].menuId}`,
  };

  const steps = [
    {
      isDone: taken.menu,
      href: '/manage/menus/import',
      title: t`Add your menu`,
      note: !taken.menu && t`A PDF, a photo, a Word file or a spreadsheet will do.`,
    },
    {
      isDone: taken.allergens,
      href: stillUnknown?.href ?? '/manage/allergens',
      title: t`Start confirming allergens`,
      note: taken.allergens
        ? stillUnknown?.note
        : t`Until you do, staff are told to ask the kitchen.`,
    },
    {
      isDone: taken.invite,
      href: '/manage/team/invite',
      title: t`Invite your team`,
      note: !taken.invite && t`Show them the QR code. This is done when someone joins.`,
    },
    {
      isDone: taken.lesson,
      href: '/learn',
      title: t`Take a first lesson`,
      note: !taken.lesson && t`Yours counts, and so does anyone’s on the team.`,
    },
  ];

  return (
    <section className="panel stack first-steps" aria-labelledby="first-steps">
      <style>{css}</style>
      <header>
        <h2 id="first-steps">{t`First steps`}</h2>
        <p className="small">{t`${doneCount} of 4 done`}</p>
      </header>
      {doneCount < steps.length ? (
        <ol className="plain-list">
          {steps.map(({ isDone, href, title, note }, index) => (
            <li key={title} className={isDone ? 'done' : undefined}>
              {isDone ? (
                <Tick />
              ) : (
                <span className="step-mark" aria-hidden="true">
                  {index + 1}
                </span>
              )}
              <Link className="row-link" href={href}>
                <span className="entry-name">{title}</span>
                {note && <span className="small">{note}</span>}
              </Link>
            </li>
          ))}
        </ol>
      ) : (
        <div className="all-taken done">
          <Tick />
          <div className="stack">
            <strong>{t`Training has begun.`}</strong>
            <p>{stillUnknown?.note ?? t`Every item’s allergens are marked.`}</p>
            {stillUnknown && (
              <Link className="button" href={stillUnknown.href}>{t`Confirm the rest`}</Link>
            )}
          </div>
        </div>
      )}
      <button type="button" className="text-button" onClick={onHide}>
        {t`Hide this list`}
      </button>
    </section>
  );
}

function Tick() {
  return (
    <span className="step-mark" role="img" aria-label={t`Done`}>
      <svg width="14" height="14" viewBox="0 0 14 14">
        <path d="m2 7.5 3.5 3.5 6.5-8" fill="none" stroke="currentColor" strokeWidth="2" />
      </svg>
    </span>
  );
}
