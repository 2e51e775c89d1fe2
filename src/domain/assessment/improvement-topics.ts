import type { Band } from './bands.ts';
import type { CategoryKey } from './categories.ts';

/** How the answer to a question scored: under 50, from 50 to under 70, or 70 and over. */
export type Levels = Record<'weak' | 'fair' | 'strong', (questionId: string) => boolean>;

export interface Line {
  /** Says something of the restaurant, so it is shown only `when` the answers bear it out. */
  finding: string;
  when: (levels: Levels) => boolean;
  /** What to do. A band's step may be shown alone, so it takes nothing for granted. */
  step: string;
}

export interface Topic {
  id: string;
  title: string;
  from: CategoryKey[];
  bands: Record<Band, Line>;
  /** Shortcomings that the low and mid lines do not cover, the most serious first. */
  otherGaps: Line[];
}

const startsWell = ({ weak, strong }: Levels) =>
  ['q5', 'q6'].every(strong) && !['q7', 'q8'].some(weak);

const soundsAlike = ({ weak, strong }: Levels) => ['q9', 'q12'].every(strong) && !weak('q11');

export const TOPICS: Topic[] = [
  {
    id: 'onboarding',
    title: 'Getting new hires ready',
    from: ['training', 'updates'],
    bands: {
      low: {
        finding: 'A new hire gets five hours of menu training at most.',
        when: ({ weak }) => weak('q6'),
        step: 'List the twenty facts that a server needs before a first table, and check them.',
      },
      mid: {
        finding: 'With no written plan, training depends on who is on that day.',
        when: ({ weak }) => weak('q5'),
        step: 'Give every trainer the same checklist, and sign off one section at a time.',
      },
      good: {
        finding: 'New hires start well.',
        when: startsWell,
        step: 'Quiz each new server in their second and fourth weeks, when details begin to fade.',
      },
      great: {
        finding: 'New hires get a thorough start.',
        when: startsWell,
        step: 'Review what a new server must learn whenever the menu changes.',
      },
    },
    otherGaps: [
      {
        finding: 'Managers spend over ten hours a week re-teaching the menu.',
        when: ({ weak }) => weak('q7'),
        step: 'Note what they repeat most, and teach that in a new hire’s first week.',
      },
      {
        finding: 'A new server takes over two weeks to work a section alone.',
        when: ({ weak }) => weak('q8'),
        step: 'Teach the best sellers first, and hand over two tables before a whole section.',
      },
    ],
  },
  {
    id: 'consistency',
    title: 'Keeping every shift in step',
    from: ['service', 'updates'],
    bands: {
      low: {
        finding: 'Service varies from one shift to the next.',
        when: ({ weak }) => weak('q9'),
        step: 'Before every shift, give five minutes to one dish.',
      },
      mid: {
        finding: 'Many of your staff do not know new items on day one.',
        when: ({ weak, fair }) => weak('q19') || fair('q19'),
        step: 'Keep one sheet of changes by the time clock, and have everyone initial it.',
      },
      good: {
        finding: 'Most shifts sound alike.',
        when: soundsAlike,
        step: 'Listen in on your quietest service, and compare it with your busiest.',
      },
      great: {
        finding: 'Guests get much the same service all week.',
        when: soundsAlike,
        step: 'Let your strongest servers lead a briefing.',
      },
    },
    otherGaps: [
      {
        finding: 'A wrong description often costs you a comp or a remake.',
        when: ({ weak }) => weak('q11'),
        step: 'Note which dish it was each time, and go over that one before the next shift.',
      },
      {
        finding: 'Menu changes go live before staff are trained on them.',
        when: ({ weak }) => weak('q17'),
        step: 'Hold each change back until every shift has seen and tasted it.',
      },
      {
        finding: 'The team has no agreed wording for the dishes.',
        when: ({ weak }) => weak('q12'),
        step: 'Ask your best server how they describe each one, and write it down.',
      },
      {
        finding: 'Most shifts start with no menu briefing.',
        when: ({ weak }) => weak('q10'),
        step: 'Begin with three minutes: the specials, what has run out, and one question.',
      },
    ],
  },
  {
    id: 'allergen',
    title: 'Menu and allergen knowledge',
    from: ['menu'],
    bands: {
      low: {
        finding: 'At least half of your staff cannot name a dish’s allergens without checking.',
        when: ({ weak }) => weak('q2'),
        step: 'Have the chef sign an allergen chart, and make “let me check” the rule for any doubt.',
      },
      mid: {
        finding: 'Some of the team know the allergens and some do not.',
        when: ({ fair }) => fair('q2'),
        step: 'Quiz the hidden allergens first: sauces, stocks and the fryer.',
      },
      good: {
        finding: 'The basics are known.',
        when: ({ weak, strong }) => strong('q2') && !['q1', 'q3', 'q4'].some(weak),
        step: 'Spot-check the allergens of specials and substitutions.',
      },
      great: {
        finding: 'The team knows the menu well.',
        when: ({ weak, strong }) => ['q1', 'q2', 'q4'].every(strong) && !weak('q3'),
        step: 'Recheck allergens whenever a recipe or a supplier changes.',
      },
    },
    otherGaps: [
      {
        finding: 'Servers are not confident describing the dishes.',
        when: ({ weak }) => weak('q1'),
        step: 'Have the kitchen plate one a day, and let each server taste and describe it.',
      },
      {
        finding: 'Servers often leave the table to ask the kitchen.',
        when: ({ weak }) => weak('q3'),
        step: 'Have the kitchen list what it is asked for a week, and teach those answers.',
      },
      {
        finding: 'At least half of your staff cannot describe the wines by the glass.',
        when: ({ weak }) => weak('q4'),
        step: 'Give each wine three words and one dish, and quiz them before service.',
      },
    ],
  },
  {
    id: 'upsell',
    title: 'Making recommendations',
    from: ['upsell'],
    bands: {
      low: {
        finding: 'Servers rarely or never suggest a pairing unless they are asked.',
        when: ({ weak }) => weak('q13'),
        step: 'Pour a taste of one wine a day, and ask the team which dish it suits.',
      },
      mid: {
        finding: 'Pairings get suggested, but not by habit.',
        when: ({ fair }) => fair('q13'),
        step: 'Choose one moment, such as the drink order, when everyone makes a suggestion.',
      },
      good: {
        finding: 'The team recommends well.',
        when: ({ weak, strong }) => strong('q13') && !['q14', 'q15', 'q16'].some(weak),
        step: 'Teach one step up from each popular bottle, with a reason to choose it.',
      },
      great: {
        finding: 'Recommending is part of your service.',
        when: ({ weak, strong }) => strong('q13') && !weak('q14'),
        step: 'Feature a different pairing each week.',
      },
    },
    otherGaps: [
      {
        finding: 'At least half of your tables pass on a server’s suggestion.',
        when: ({ weak }) => weak('q15'),
        step: 'Have servers name one item, and say why it suits what the guest ordered.',
      },
      {
        finding: 'Servers are uneasy recommending a better bottle.',
        when: ({ weak }) => weak('q16'),
        step: 'Have them practice offering two, at different prices, and letting the guest choose.',
      },
      {
        finding: 'Servers routinely make two kinds of suggestion at most.',
        when: ({ weak }) => weak('q14'),
        step: 'Add one kind this week, and give everyone a line for it.',
      },
    ],
  },
  {
    id: 'feedback',
    title: 'Learning from guests',
    from: ['feedback'],
    bands: {
      low: {
        finding: 'You do not collect feedback from guests.',
        when: ({ weak }) => weak('q21'),
        step: 'Keep a notebook of guests’ comments at the host stand, and read it out weekly.',
      },
      mid: {
        finding: 'You hear from guests, but it rarely or never becomes training.',
        when: ({ weak, strong }) => strong('q21') && weak('q22'),
        step: 'Turn one guest’s comment a week into a two-minute drill.',
      },
      good: {
        finding: 'Feedback shapes your training.',
        when: ({ strong }) => ['q21', 'q22'].every(strong),
        step: 'Track which comments come back, and teach those first.',
      },
      great: {
        finding: 'You act on what guests say.',
        when: ({ strong }) => ['q21', 'q22'].every(strong),
        step: 'Share any praise by name.',
      },
    },
    otherGaps: [
      {
        finding: 'Guests often complain that staff do not know the menu.',
        when: ({ weak }) => weak('q23'),
        step: 'Write down each question that went unanswered, and quiz the team on it.',
      },
      {
        finding: 'Guests give your service low marks.',
        when: ({ weak }) => weak('q24'),
        step: 'Ask three tables tonight what one thing would have made it better.',
      },
    ],
  },
];
