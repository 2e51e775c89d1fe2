// A state as the database, /api/studyState and a device hold it. A team has tens of thousands of
// facts, so each is a list and not an object: that is a quarter of the size. A device may still hold
// a state of the first rules, which lacks the entries that have defaults.
import * as z from 'zod/mini';
import { OUTCOMES } from './answer.ts';
import type { FactRecord } from './fact-record.ts';
import type { FactState } from './fact-state.ts';
import type { StudyState } from './study-state.ts';
import { NO_TOTALS } from './totals.ts';

const [text, number] = [z.string(), z.number()];
const maybeText = z.nullable(text);

/** A record mostly repeats its fact's version, first day and last day, and then has 0 for each. */
const SAME = 0;
const orSame = <T>(schema: z.ZodMiniType<T>) => z.union([z.literal(SAME), schema]);
const unlessSame = <T>(value: T, usual: string | null) => (value === usual ? SAME : value);
const inFull = <T>(value: T | typeof SAME, usual: string | null) =>
  value === SAME ? (usual ?? '') : value;

const recordSchema = z.tuple([
  orSame(text),
  maybeText,
  number,
  number,
  number,
  orSame(text),
  orSame(text),
  orSame(text),
  orSame(maybeText),
  number,
  number,
  number,
  number,
  z.enum(OUTCOMES),
  z.boolean(),
  z._default(z.boolean(), false),
]);

const factSchema = z.tuple([
  z.array(recordSchema),
  z.array(number),
  maybeText,
  maybeText,
  maybeText,
  maybeText,
  number,
  z.boolean(),
  z._default(z.array(number), []),
  z._default(maybeText, null),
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

type Usual = Pick<FactState, 'firstDay' | 'lastDay' | 'lastVersion'>;

function packRecord([version, record]: [string, FactRecord], fact: Usual): StoredRecord {
  const { state, reviewedOn } = record.memory;
  return [
    unlessSame(version, fact.lastVersion),
    record.formerVersion,
    state.stability,
    state.stabilityFast,
    state.difficulty,
    unlessSame(record.introducedOn, fact.firstDay),
    unlessSame(reviewedOn, fact.lastDay),
    unlessSame(record.seenOn, fact.lastDay),
    record.askedOn && unlessSame(record.askedOn, fact.lastDay),
    record.timesAsked,
    record.exposures,
    record.rightDays,
    record.wrongDays,
    record.lastOutcome,
    record.wasEverRight,
    record.knewAlready,
  ];
}

function unpackRecord(stored: StoredRecord, fact: Usual): [string, FactRecord] {
  const [version, formerVersion, stability, stabilityFast, difficulty, ...history] = stored;
  const [introducedOn, reviewedOn, seenOn, askedOn, ...counts] = history;
  const [timesAsked, exposures, rightDays, wrongDays, lastOutcome, wasEverRight, knewAlready] =
    counts;
  const record = {
    memory: {
      state: { stability, stabilityFast, difficulty },
      reviewedOn: inFull(reviewedOn, fact.lastDay),
    },
    introducedOn: inFull(introducedOn, fact.firstDay),
    seenOn: inFull(seenOn, fact.lastDay),
    askedOn: inFull(askedOn, fact.lastDay),
    timesAsked,
    exposures,
    rightDays,
    wrongDays,
    lastOutcome,
    wasEverRight,
    knewAlready,
    formerVersion,
  };
  return [inFull(version, fact.lastVersion), record];
}

const packFact = (fact: FactState): StoredFact => [
  [...fact.records].map((entry) => packRecord(entry, fact)),
  fact.times,
  fact.firstDay,
  fact.lastDay,
  fact.missedOn,
  fact.lastVersion,
  fact.timesOnLastDay,
  fact.isComeback,
  fact.turns,
  fact.missed,
];

function unpackFact(stored: StoredFact): FactState {
  const [records, times, firstDay, lastDay, missedOn, lastVersion, ...rest] = stored;
  const [timesOnLastDay, isComeback, turns, missed] = rest;
  const usual = { firstDay, lastDay, lastVersion };
  return {
    records: new Map(records.map((record) => unpackRecord(record, usual))),
    times,
    firstDay,
    lastVersion,
    lastDay,
    timesOnLastDay,
    missedOn,
    isComeback,
    turns,
    missed,
  };
}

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
