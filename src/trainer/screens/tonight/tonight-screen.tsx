import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { isStale, withoutReassurance } from '../../../domain/menu/guest-check.ts';
import { namesOfChosen } from '../../../domain/menu/namesakes.ts';
import { isManager } from '../../../domain/team/member.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTonight } from '../../sync/use-tonight.ts';
import { Freshness } from '../../ui/freshness.tsx';
import { Screen } from '../../ui/screen.tsx';
import '../../ui/styles/tonight.css';
import { formatDay } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';
import { ChangeNotice } from './change-notice.tsx';
import { Feature } from './feature.tsx';

export function TonightScreen() {
  // What ends at 4 a.m. is no news.
  return <Briefing key={useRestaurant().today} />;
}

function Briefing() {
  const { workspace, today } = useRestaurant();
  const { tonight, hasReadEarlier, score, markRead } = useTonight();
  const [seen, setSeen] = useState({ tonight, isNews: hasReadEarlier });
  const hasChanged = seen.tonight.revision !== tonight.revision;
  const manages = isManager(workspace.member);

  // A change that reaches a phone lying on the bar is not read until someone says so.
  useEffect(() => {
    if (!hasChanged && !document.hidden) markRead();
  });
  function acknowledge() {
    setSeen({ tonight, isNews: false });
    markRead();
  }

  const actions = manages && !tonight.isEmpty && (
    <>
      <Link className="button secondary compact" href="/manage/tonight">{t`Edit`}</Link>
      <Link className="button secondary compact" href="/manage/tonight/line-up">{t`Line-up`}</Link>
    </>
  );
  return (
    <Screen
      title={t`Tonight`}
      above={<p className="eyebrow">{formatDay(today)}</p>}
      actions={actions}
    >
      <Freshness />
      <div role="status" className="briefing-change">
        {(hasChanged || seen.isNews) && (
          <ChangeNotice before={seen.tonight} after={tonight} onRead={acknowledge} />
        )}
      </div>
      {tonight.isEmpty ? (
        <NoBriefing manages={manages} />
      ) : (
        <>
          <Contents tonight={tonight} />
          <WayOn score={score} onLeave={acknowledge} />
        </>
      )}
    </Screen>
  );
}

function Contents({ tonight }: { tonight: Tonight }) {
  const { fetchedAt, now } = useRestaurant();
  const { note, pushed, specials, soldOut, runningLow, served } = tonight;
  const trusted = (item: Served) => (isStale(fetchedAt, now) ? withoutReassurance(item) : item);
  const namesOf = (items: Served[]) =>
    namesOfChosen(served, new Set(items.map(({ id }) => id)), priceLine);
  const feature = (item: Served) => (
    <Feature
      key={item.id}
      item={trusted(item)}
      isPushed={item === pushed && item.isSpecial}
      isSoldOut={soldOut.includes(item)}
      isRunningLow={runningLow.includes(item)}
    />
  );

  return (
    <>
      {note && (
        <section className="briefing-note">
          <h2 className="eyebrow">{t`From the manager`}</h2>
          <p>{note}</p>
        </section>
      )}
      {soldOut.length + runningLow.length > 0 && (
        <div className="shortages">
          <Shortage className="gone" title={t`Sold out`} names={namesOf(soldOut)} />
          <Shortage title={t`Running low`} names={namesOf(runningLow)} />
        </div>
      )}
      {specials.length > 0 && (
        <section className="menu-section stack">
          <h2>{t`Specials`}</h2>
          {specials.map(feature)}
        </section>
      )}
      {pushed && !pushed.isSpecial && (
        <section className="menu-section stack">
          <h2>{t`To push`}</h2>
          {feature(pushed)}
        </section>
      )}
    </>
  );
}

function Shortage({
  title,
  names,
  className,
}: {
  title: string;
  names: string[];
  className?: string;
}) {
  if (names.length === 0) return null;
  return (
    <section className={className}>
      <h2 className="eyebrow">{title}</h2>
      <ul className="plain-list">
        {names.map((name, index) => (
          <li key={index}>{name}</li>
        ))}
      </ul>
    </section>
  );
}

/** By way of Learn, which tells of any allergen that changed. */
function WayOn({
  score,
  onLeave,
}: {
  score?: { asked: number; right: number };
  onLeave: () => void;
}) {
  const { asked = 0, right = 0 } = score ?? {};
  return (
    <div className="save-bar briefing-way-on">
      <Link
        className={score ? 'button secondary' : 'button'}
        href="/tonight/questions"
        onClick={onLeave}
      >
        {score ? t`Quiz: ${right} of ${asked}` : t`Quick questions`}
      </Link>
      <Link className={score ? 'button' : 'button secondary'} href="/learn" onClick={onLeave}>
        {t`Lesson`}
      </Link>
    </div>
  );
}

function NoBriefing({ manages }: { manages: boolean }) {
  return (
    <div className="panel stack">
      <h2>{t`No briefing yet`}</h2>
      <p>{t`Specials, what is sold out and the manager’s note appear here as soon as they are posted.`}</p>
      <p>
        {manages ? (
          <Link className="button" href="/manage/tonight">{t`Write the briefing`}</Link>
        ) : (
          <Link className="button" href="/learn">{t`Today’s lesson`}</Link>
        )}
      </p>
    </div>
  );
}
