import { mean, roundHalfUp } from '../rounding.ts';
import { bandOf, type Band } from './bands.ts';
import type { CategoryKey } from './categories.ts';
import type { Scores } from './scoring.ts';

export interface Insight {
  id: string;
  title: string;
  score: number;
  message: string;
  priority: number;
}

interface Topic {
  id: string;
  title: string;
  from: CategoryKey[];
  messages: Record<Band, string>;
}

const TOPICS: Topic[] = [
  {
    id: 'onboarding',
    title: 'Getting new hires ready',
    from: ['training', 'updates'],
    messages: {
      low: 'New staff are learning on your guests. List the twenty facts they need before a first table, and check them.',
      mid: 'Training depends on who is on that day. Give every trainer the same checklist, and sign off one section at a time.',
      good: 'New hires start well. Quiz them again in their second and fourth weeks, when the details begin to fade.',
      great: 'New hires get a thorough start. Update the plan whenever the menu changes.',
    },
  },
  {
    id: 'consistency',
    title: 'One story on every shift',
    from: ['service', 'updates'],
    messages: {
      low: 'Guests hear a different menu from each server. Start every shift with five minutes on one dish.',
      mid: 'Some shifts miss the news. Keep one sheet of changes by the time clock, and have everyone initial it.',
      good: 'Most shifts sound alike. Listen in on your quietest service, where briefings get skipped first.',
      great: 'Guests get the same service all week. Let your strongest servers lead a briefing.',
    },
  },
  {
    id: 'allergen',
    title: 'Allergen knowledge',
    from: ['menu'],
    messages: {
      low: 'Staff may be guessing. Have the chef sign an allergen chart, and make “let me check” the rule for any doubt.',
      mid: 'Some of the team know the allergens and some do not. Quiz the hidden ones first: sauces, stocks and the fryer.',
      good: 'The basics are known. Spot-check specials and substitutions, where a chart goes out of date.',
      great:
        'The team knows the menu well. Recheck allergens whenever a recipe or a supplier changes.',
    },
  },
  {
    id: 'upsell',
    title: 'Confident recommendations',
    from: ['upsell'],
    messages: {
      low: 'Servers take orders but rarely guide them. Pour a taste of one wine a day, and ask which dish it suits.',
      mid: 'Suggestions happen, but not by habit. Choose one moment, such as the drink order, when everyone makes one.',
      good: 'The team recommends well. Teach one step up from each popular bottle, with a reason to choose it.',
      great:
        'Recommending is part of your service. Rotate the featured pairings to keep them fresh.',
    },
  },
  {
    id: 'feedback',
    title: 'Learning from guests',
    from: ['feedback'],
    messages: {
      low: 'What guests think is not reaching the team. Keep a notebook at the host stand, and read it out weekly.',
      mid: 'You hear from guests, but little changes. Turn one comment a week into a two-minute drill.',
      good: 'Feedback shapes your training. Track which complaints come back, and teach those first.',
      great: 'You act on what guests say. Share the praise by name, too.',
    },
  },
];

/** All five insights, the most pressing first. */
export function insightsFor({ categories }: Scores): Insight[] {
  return TOPICS.map(({ id, title, from, messages }) => {
    const score = roundHalfUp(mean(from.map((key) => categories[key])));
    return { id, title, score, message: messages[bandOf(score)], priority: 100 - score };
  }).sort((a, b) => b.priority - a.priority);
}

/** The insights under 85. */
export function improvementsFor(scores: Scores, max = 5): Insight[] {
  return insightsFor(scores)
    .filter(({ score }) => bandOf(score) !== 'great')
    .slice(0, Math.max(1, max));
}
