import { categories, CATEGORY_KEYS } from '../assessment/categories.ts';
import type { Origin } from '../funnel/origin.ts';
import type { WebhookEvent } from './events.ts';
import { escapeSlack, inert } from './slack-text.ts';

interface Summary {
  /** Our own words and numbers alone, since Slack parses a notification's text whatever it is told. */
  headline: string;
  facts: Record<string, string>;
  note?: string;
  reportUrl?: string;
}

const joined = (...parts: string[]) => parts.filter(Boolean).join(', ');

const originFacts = (origin: Origin | null) => ({
  Source: origin?.source ?? '',
  Campaign: origin?.campaign ?? '',
});

function summarize({ type, data }: WebhookEvent): Summary {
  if (type === 'endpoint.test')
    return { headline: 'This is a test. New leads will appear here.', facts: {} };

  const who = { Contact: data.contact.name, Email: data.contact.email };
  switch (type) {
    case 'assessment.completed':
      return {
        headline: `${data.retakeOf ? 'Assessment retaken' : 'New assessment'}, scoring ${data.scores.overall} out of 100`,
        facts: {
          Restaurant: data.restaurant.name,
          Location: data.restaurant.location,
          ...who,
          'Agreed to marketing': data.marketingOptIn ? 'Yes' : 'No',
          ...originFacts(data.origin),
        },
        note: CATEGORY_KEYS.map(
          (key) => `${categories[key].label} ${data.scores.categories[key]}`,
        ).join(' · '),
        reportUrl: data.reportUrl,
      };
    case 'signup.created':
      return {
        headline: 'New Early Adopter sign-up',
        facts: {
          Restaurant: data.restaurant.name,
          Location: joined(data.restaurant.city, data.restaurant.state),
          ...who,
          Role: data.contact.role,
          ...originFacts(data.origin),
        },
      };
    case 'company.created':
      return {
        headline: 'New company in the trainer',
        facts: { Company: data.company.name, ...who, ...originFacts(data.origin) },
      };
  }
}

const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });
const markup = (text: string) => ({ type: 'mrkdwn', text, verbatim: true });
const link = (url: string, label: string) => `<${escapeSlack(url)}|${label}>`;

/** An event as a message for a Slack incoming webhook. A visitor's text is only ever in plain fields. */
export function slackMessage(event: WebhookEvent, adminUrl: string) {
  const { headline, facts, note, reportUrl } = summarize(event);
  const fields = Object.entries(facts)
    .filter(([, value]) => value)
    .map(([label, value]) => plain(`${label}: ${inert(value)}`));
  const links = [
    reportUrl && link(reportUrl, 'Open the report'),
    link(adminUrl, 'Open the admin area'),
  ];
  const footer = [note && escapeSlack(note), links.filter(Boolean).join(' · ')];

  return {
    text: headline,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'section', text: markup(`*${headline}*`), ...(fields.length > 0 && { fields }) },
      ...footer.flatMap((line) => (line ? { type: 'context', elements: [markup(line)] } : [])),
    ],
  };
}
