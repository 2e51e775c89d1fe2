import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { isStale, withoutReassurance } from '../../../domain/menu/guest-check.ts';
import { isManager } from '../../../domain/team/member.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTonight } from '../../sync/use-tonight.ts';
import { Freshness } from '../../ui/freshness.tsx';
import { Screen } from '../../ui/screen.tsx';
import '../../ui/styles/tonight.css';
import { allergenSummary, statusLabel } from '../../words/allergens.ts';
import { formatDay } from '../../words/format.ts';
import { namerAmong, namesAmong } from '../../words/namesakes.ts';
import { ChangeNotice } from './change-notice.tsx';
import { Feature } from './feature.tsx';

/** More would push the note off the first screen. */
const MOST_AT_A_GLANCE = 3;

export function TonightScreen() {
  // What ends at 4 a.m. is no news.
  return <Briefing key={useRestaurant().today} />;
}

function Briefing() {
  const { workspace, today } = useRestaurant();
  const { tonight, readRevision, hasReadEarlier, score, markRead } = useTonight();
  const [opened] = useState(tonight);
  // One that is posted while the screen is open has not been read either.
  const hasChanged = readRevision
    ? hasReadEarlier
    : opened.revision !== tonight.revision && !tonight.isEmpty;
  const manages = isManager(workspace.member);

  // Opening it is the first reading. A change is not read until someone says so.
  useEffect(() => {
    if (!hasChanged && !document.hidden) markRead();
  });
  const acknowledge = () => markRead();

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
        {hasChanged && (
          <ChangeNotice
            readRevision={readRevision}
            opened={opened}
            tonight={tonight}
            onRead={acknowledge}
          />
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

/** A blank beside another special's warnings would read as free of everything. */
const inBrief = (item: Served) =>
  allergenSummary(item.allergens) ||
  (allergensThatAre('unknown', item).length > 0 && statusLabel('unknown'));

function Contents({ tonight }: { tonight: Tonight }) {
  const { fetchedAt, now } = useRestaurant();
  const { note, pushed, specials, soldOut, runningLow, served } = tonight;
  const stale = isStale(fetchedAt, now);
  const trusted = (item: Served) => (stale ? withoutReassurance(item) : item);
  const namesOf = (items: Served[]) => namesAmong(served, items);
  const nameOf = namerAmong(served);
  const hasShortages = soldOut.length + runningLow.length > 0;
  const onOffer = specials.filter((special) => !soldOut.includes(special));
  const count = onOffer.length;
  const feature = (item: Served) => (
    <Feature
      key={item.id}
      item={trusted(item)}
      name={nameOf(item)}
      isPushed={item === pushed && item.isSpecial}
      isSoldOut={soldOut.includes(item)}
      isRunningLow={runningLow.includes(item)}
    />
  );

  return (
    <>
      {count > 0 && (note || hasShortages) && (
        <a className="specials-glance" href="#specials">
          <span className="eyebrow">
            {plural(count, { one: '# special, below', other: '# specials, below' })}
          </span>
          {onOffer.slice(0, MOST_AT_A_GLANCE).map((special) => (
            <span key={special.id}>
              <strong>{nameOf(special)}</strong> {inBrief(trusted(special))}
            </span>
          ))}
        </a>
      )}
      {note && (
        <section className="briefing-note">
          <h2 className="eyebrow">{t`From the manager`}</h2>
          <p>{note}</p>
        </section>
      )}
      {hasShortages && (
        <div className="shortages">
          <Shortage className="gone" title={t`Sold out`} names={namesOf(soldOut)} />
          <Shortage title={t`Running low`} names={namesOf(runningLow)} />
        </div>
      )}
      {specials.length > 0 && (
        <section id="specials" className="menu-section stack">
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
  const isReady = score && right === asked;
  const quiz = score ? t`${right} of ${asked} right: try again` : t`Quick questions`;
  return (
    <div className="save-bar briefing-way-on">
      <Link
        className={isReady ? 'button secondary' : 'button'}
        href="/tonight/questions"
        onClick={onLeave}
      >
        {isReady ? t`${right} of ${asked} right` : quiz}
      </Link>
      <Link className={isReady ? 'button' : 'button secondary'} href="/learn" onClick={onLeave}>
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
