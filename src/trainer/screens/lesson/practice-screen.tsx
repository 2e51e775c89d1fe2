import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { isStale } from '../../../domain/menu/guest-check.ts';
import { practiceRound, type PracticeSubject } from '../../../domain/training/practice.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import { RoundSummary } from './round-end.tsx';
import { StudySession } from './study-session.tsx';

function subjectOf(query: URLSearchParams): PracticeSubject {
  const name = query.get('section');
  if (name !== null) return { is: 'section', name };
  return { is: query.get('of') === 'allergens' ? 'allergens' : 'misses' };
}

export function PracticeScreen() {
  const { fetchedAt, now } = useRestaurant();
  const [query] = useSearchParams();
  const [roundsTaken, setRoundsTaken] = useState(0);
  return (
    <StudySession
      key={`${String(query)} ${roundsTaken}`}
      plan={(learner, stale) => practiceRound(subjectOf(query), learner, stale)}
      isPractice
    >
      {({ taken }, learner) =>
        taken.length > 0 ? (
          <RoundSummary
            taken={taken}
            learner={learner}
            goOnLabel={t`Another round`}
            goOn={() => setRoundsTaken(roundsTaken + 1)}
          />
        ) : (
          <Screen title={t`Nothing to practice here`} width="form">
            {isStale(fetchedAt, now) && (
              <p className="notice">{t`This copy of the menu is over a day old, so what it calls free waits for a connection.`}</p>
            )}
            <Link className="button" href="/learn">
              {t`Choose something else`}
            </Link>
          </Screen>
        )
      }
    </StudySession>
  );
}
