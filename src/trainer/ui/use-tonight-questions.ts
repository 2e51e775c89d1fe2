import { useMemo } from 'react';
import { hashOf } from '../../domain/hash.ts';
import { isStale } from '../../domain/menu/guest-check.ts';
import { seededRandom } from '../../domain/random.ts';
import { briefedOn } from '../../domain/tonight/questions/briefed.ts';
import type { quickQuestions } from '../../domain/tonight/questions/questions.ts';
import type { Tonight } from '../../domain/tonight/tonight.ts';
import { tonightAnswerText, tonightPromptText } from '../words/tonight-questions.ts';
import { useRestaurant } from '../sync/restaurant.ts';

/** The same at every refresh. `version` changes when a question or its answer does, as with a new recipe. */
export function useTonightQuestions(tonight: Tonight, rule: typeof quickQuestions, attempt = 0) {
  const { workspace, fetchedAt, now } = useRestaurant();
  const stale = isStale(fetchedAt, now);
  // Each person has a draw of their own.
  const seed =
    parseInt(workspace.member.id.slice(0, 6), 16) + Number(tonight.day.replaceAll('-', ''));
  const questions = useMemo(
    () => rule(briefedOn(tonight), { random: seededRandom(seed + attempt), isStale: stale }),
    [rule, tonight, seed, attempt, stale],
  );
  const said = questions.flatMap((one) => [tonightPromptText(one), tonightAnswerText(one)]);
  return { questions, version: hashOf(JSON.stringify([attempt, said])) };
}
