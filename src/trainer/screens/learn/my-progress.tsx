import type { Answer } from '../../../domain/training/answer.ts';
import type { Fact } from '../../../domain/training/course.ts';
import type { Progress } from '../../../domain/training/progress.ts';
import { tally } from '../../../domain/training/readiness.ts';
import {
  badgesOf,
  DAYS_OFF_FORGIVEN,
  pointsOf,
  streakOf,
} from '../../../domain/training/rewards.ts';
import { sectionOf } from '../../../domain/menu/item.ts';
import { counted } from '../../../domain/wording.ts';

interface Props {
  log: Answer[];
  today: string;
}

export function Score({ log, today }: Props) {
  return (
    <dl className="figures">
      <div>
        <dt>Streak</dt>
        <dd>{counted(streakOf(log, today).current, 'day')}</dd>
        <dd className="small">{DAYS_OFF_FORGIVEN} days off won’t break it</dd>
      </div>
      <div>
        <dt>Points</dt>
        <dd>{pointsOf(log).toLocaleString('en-US')}</dd>
        <dd className="small">Every try earns some</dd>
      </div>
    </dl>
  );
}

export function Sections({ progress, today }: { progress: Progress<Fact>; today: string }) {
  const { facts, records } = progress;
  if (facts.length === 0) return null;
  const groups = [
    ['All allergens', facts.filter(({ isAllergen }) => isAllergen)] as const,
    ...Map.groupBy(facts, ({ item }) => sectionOf(item)),
  ];

  return (
    <section className="menu-section">
      <h2>What you know</h2>
      <p className="small">
        A fact is known once you have had it right first time, two lessons running.
      </p>
      <ul className="plain-list meters">
        {groups.map(([name, group], index) => {
          const { known, total } = tally(progress, group, today);
          const learning = group.filter(({ key }) => records.has(key)).length - known;
          return (
            <li key={index}>
              <span>{name}</span>
              <span className="small">
                {known} of {total}
                {learning > 0 && `, ${learning} on the way`}
              </span>
              <span className="meter" aria-hidden="true">
                <span style={{ width: `${(100 * known) / total}%` }} />
                <span style={{ width: `${(100 * learning) / total}%` }} />
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Badges({ log, today }: Props) {
  return (
    <section className="menu-section">
      <h2>Badges</h2>
      <ul className="plain-list badges">
        {badgesOf(log, today).map(({ name, how, isEarned }) => (
          <li key={name} className={isEarned ? 'earned' : undefined}>
            <svg viewBox="0 0 32 32" width="36" height="36" aria-hidden="true">
              <circle cx="16" cy="16" r="14.5" />
              {isEarned && <path d="m10 16.5 4 4 8-9" />}
            </svg>
            <span className="row-text">
              <strong>
                {name}
                <span className="visually-hidden">
                  {isEarned ? ', earned' : ', not yet earned'}
                </span>
              </strong>
              <span className="small">{how}</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
