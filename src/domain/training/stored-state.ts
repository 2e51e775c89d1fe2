// A state as the database, /api/studyState and a device hold it. A team has tens of thousands of
// facts, so each is a list and not an object: that is a third of the size.
import * as z from 'zod/mini';
import { OUTCOMES } from './answer.ts';
import type { FactRecord } from './fact-record.ts';
import type { FactState } from './fact-state.ts';
import type { StudyState } from './study-state.ts';
import { NO_TOTALS } from './totals.ts';

const [text, number] = [z.string(), z.number()];
const maybeText = z.nullable(text);

const recordSchema = z.tuple([
  text,
  maybeText,
  z.tuple([number, number, number, text]),
  z.tuple([text, text, maybeText]),
  z.tuple([number, number, number, number]),
  z.enum(OUTCOMES),
  z.boolean(),
]);

const factSchema = z.tuple([
  z.array(recordSchema),
  z.array(number),
  z.tuple([maybeText, maybeText, maybeText]),
  maybeText,
  number,
  z.boolean(),
]);

export const storedStateSchema = z.object({
  /** The version of the rules that made it. */
  rules: number,
  /** It holds the log up to the answer of this number. */
  number,
  totals: z.nullable(
    z.object({
      answers: number,
      points: number,
      rightAnswers: number,
      rightAllergenAnswers: number,
      comebacks: number,
      latestDays: z.array(z.tuple([text, number])),
      answeredDays: z.record(text, number),
    }),
  ),
  facts: z.array(z.tuple([text, factSchema])),
});

export type StoredState = z.infer<typeof storedStateSchema>;
type StoredRecord = z.infer<typeof recordSchema>;
type StoredFact = z.infer<typeof factSchema>;

function packRecord([version, record]: [string, FactRecord]): StoredRecord {
  const { state, reviewedOn } = record.memory;
  return [
    version,
    record.formerVersion,
    [state.stability, state.stabilityFast, state.difficulty, reviewedOn],
    [record.introducedOn, record.seenOn, record.askedOn],
    [record.timesAsked, record.exposures, record.rightDays, record.wrongDays],
    record.lastOutcome,
    record.wasEverRight,
  ];
}

function unpackRecord([
  version,
  formerVersion,
  [stability, stabilityFast, difficulty, reviewedOn],
  [introducedOn, seenOn, askedOn],
  [timesAsked, exposures, rightDays, wrongDays],
  lastOutcome,
  wasEverRight,
]: StoredRecord): [string, FactRecord] {
  const memory = { state: { stability, stabilityFast, difficulty }, reviewedOn };
  return [
    version,
    {
      memory,
      introducedOn,
      seenOn,
      askedOn,
      timesAsked,
      exposures,
      rightDays,
      wrongDays,
      lastOutcome,
      wasEverRight,
      formerVersion,
    },
  ];
}

const packFact = (fact: FactState): StoredFact => [
  [...fact.records].map(packRecord),
  fact.times,
  [fact.firstDay, fact.lastDay, fact.missedOn],
  fact.lastVersion,
  fact.timesOnLastDay,
  fact.isComeback,
];

const unpackFact = ([
  records,
  times,
  [firstDay, lastDay, missedOn],
  lastVersion,
  timesOnLastDay,
  isComeback,
]: StoredFact): FactState => ({
  records: new Map(records.map(unpackRecord)),
  times,
  firstDay,
  lastVersion,
  lastDay,
  timesOnLastDay,
  missedOn,
  isComeback,
});

type Packed = Pick<StoredState, 'totals' | 'facts'>;

export const pack = ({ facts, totals, comebacks }: StudyState): Packed => ({
  totals: { ...totals, comebacks },
  facts: [...facts].map(([key, fact]) => [key, packFact(fact)]),
});

export function unpack(stored: Packed): StudyState {
  const { comebacks, ...totals } = stored.totals ?? { ...NO_TOTALS, comebacks: 0 };
  const facts = new Map(stored.facts.map(([key, fact]) => [key, unpackFact(fact)]));
  return { facts, totals, comebacks };
}
