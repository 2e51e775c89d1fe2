// Questions that a manager reads out. None needs its options, a photo or a keyboard.
import { shuffled, type Random } from '../random.ts';
import type { Track } from '../team/job.ts';
import { isAllergenKey } from './answer.ts';
import type { Fact } from './course.ts';
import { allergensListed } from './questions/missed-allergens.ts';
import { questionFor } from './questions/question-for.ts';
import type { Stage } from './stage-defaults.ts';
import type { Miss, TeamReport } from './team-report.ts';
import type { Training } from './training.ts';

const QUESTION_COUNT = 5;
/** Of a check's questions. */
const MOST_ON_ALLERGENS = 2;
const MOST_ON_WEAK_SPOTS = 2;

function asked(facts: Fact[], misses: Miss[], { items }: Training, random: Random, track?: Track) {
  return facts.slice(0, QUESTION_COUNT).map((fact) => {
    const miss = misses.find((one) => one.fact === fact.key);
    const missed = allergensListed(miss?.missed);
    return {
      key: fact.key,
      question: questionFor(fact, items, { level: 1, random, missed, track, isSpoken: true }),
      wasMissed: miss !== undefined,
    };
  });
}

const missedAmong = <F extends Fact>(facts: F[], misses: Miss[]) =>
  misses.flatMap((miss) => facts.find(({ key }) => key === miss.fact) ?? []);

/** Allergen changes that someone has yet to learn, the team's worst misses, then what a server meets first if those run short. */
export function preShiftQuestions(
  training: Training,
  { changes, mostMissed }: Pick<TeamReport, 'changes' | 'mostMissed'>,
  random: Random,
) {
  const facts = training.factsFor('server');
  const misses = [...changes.filter(({ fact }) => isAllergenKey(fact)), ...mostMissed];
  const others = shuffled(
    facts.filter(({ isRedundant }) => !isRedundant),
    random,
  ).sort((a, b) => a.stage - b.stage);
  return asked([...new Set([...missedAmong(facts, misses), ...others])], misses, training, random);
}

/** For signing off a stage: two weak spots, two allergens, and as many items and kinds of item as it has. */
export function checkQuestions(
  training: Training,
  { track, stage, weakSpots }: { track: Track; stage: Stage; weakSpots: Miss[] },
  random: Random,
) {
  const facts = shuffled(
    training.factsFor(track).filter((fact) => fact.stage === stage && !fact.isRedundant),
    random,
  );
  const chosen = new Set(missedAmong(facts, weakSpots).slice(0, MOST_ON_WEAK_SPOTS));
  const count = (isLike: (fact: Fact) => boolean) => [...chosen].filter(isLike).length;
  const isNewItem = ({ item }: Fact) => count((one) => one.item === item) === 0;
  const isNewKind = ({ item }: Fact) =>
    count((one) => !one.isAllergen && one.item.kind === item.kind) === 0;

  const wishes: ((fact: Fact) => boolean)[] = [
    (fact) =>
      fact.isAllergen &&
      !fact.isShared &&
      isNewItem(fact) &&
      count(({ isAllergen }) => isAllergen) < MOST_ON_ALLERGENS,
    (fact) => !fact.isAllergen && isNewItem(fact) && isNewKind(fact),
    (fact) => !fact.isAllergen && isNewItem(fact),
    () => true,
  ];
  for (const wish of wishes)
    for (const fact of facts) if (chosen.size < QUESTION_COUNT && wish(fact)) chosen.add(fact);
  return asked(shuffled([...chosen], random), weakSpots, training, random, track);
}
