import { ALLERGEN_LABELS } from '../../../../src/domain/menu/allergens.ts';
import { site } from '../../../../src/site.ts';

export const en = {
  /** British, for lists with no comma before their last word, as in the app. */
  listLocale: 'en-GB',
  tagline: site.tagline,
  more: (count: number) => `${count} more`,
  allergenLabels: ALLERGEN_LABELS,
  statuses: {
    ready: 'Ready',
    'on-track': 'On track',
    behind: 'Behind',
    stopped: 'Stopped',
    'not-started': 'Not started',
  },
  reminder: {
    title: 'Time for today’s lesson',
    body: (restaurant: string) => `Spend a few minutes with the menu at ${restaurant}.`,
    action: `Open ${site.name}`,
  },
  nudge: {
    title: (from: string) => `${from} sent you a reminder`,
    body: (restaurant: string) => `Take a few minutes today to learn the menu at ${restaurant}.`,
    action: `Open ${site.name}`,
  },
  allergens: {
    title: (restaurant: string) => `Allergens changed at ${restaurant}`,
    special: (name: string) => `Special: ${name}`,
    check: 'Check before you answer a guest.',
    intro: (count: number): string =>
      count === 1
        ? 'The allergens of this item changed. Check the app before you answer a guest about it.'
        : `The allergens of ${count} items changed. Check the app before you answer a guest about them.`,
    changed: (allergens: string) => `What changed: ${allergens}`,
    rest: (count: number) => `And ${count} more.`,
    action: 'See what changed',
    caution: 'If you are not sure, ask the kitchen.',
  },
  weekly: {
    title: (restaurant: string, ready: number, total: number) =>
      `${restaurant}: ${ready} of ${total} ready`,
    heading: (restaurant: string) => `Who is ready at ${restaurant}`,
    caption: (total: number, day: string) => `of ${total} ready, as of ${day}`,
    action: 'Open Progress',
  },
  footer: {
    reasons: {
      reminder: (restaurant: string) =>
        `You get reminders for ${restaurant} by email when we cannot send them to your phone.`,
      nudge: (restaurant: string) =>
        `You get reminders from the managers of ${restaurant} by email when we cannot send them to your phone.`,
      allergens: (restaurant: string) =>
        `You get allergen changes at ${restaurant} by email when we cannot send them to your phone.`,
      weekly: (restaurant: string) => `You get this on Mondays because you manage ${restaurant}.`,
    },
    account: 'Choose your emails',
    stop: 'Stop these emails',
  },
  stopping: {
    questions: {
      reminder: 'Stop lesson reminders by email?',
      nudge: 'Stop your managers’ reminders by email?',
      allergens: 'Stop allergen changes by email?',
      weekly: 'Stop the weekly email?',
    },
    effect: 'Your other emails, and the notifications on your phone, stay as they are.',
    onlyWay:
      'Unless you have notifications on, these emails are your only way of hearing that an allergen has changed. Without either, you are not told, and your managers can see that.',
    done: 'These emails are stopped.',
    undo: 'You can turn them back on in Account.',
    broken: 'This link does not work.',
    failed: 'We could not save that. Please try again.',
    unchanged: 'Nothing has changed. You can also stop these emails in Account.',
    account: 'Open Account',
  },
};
