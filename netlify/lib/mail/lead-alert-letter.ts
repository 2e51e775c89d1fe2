import * as z from 'zod/mini';
import { counted } from '../../../src/domain/wording.ts';
import { settings } from '../settings.ts';
import type { Block, Letter } from './letter.ts';

const leadSchema = z.object({
  id: z.string(),
  email: z.string(),
  restaurant: z.string(),
  name: z.string(),
  place: z.optional(z.string()),
  overall: z.optional(z.number()),
  role: z.optional(z.string()),
  isFounder: z.optional(z.boolean()),
  origin: z.nullable(z.object({ source: z.string(), campaign: z.string(), page: z.string() })),
});

type Lead = z.infer<typeof leadSchema>;

const payloadSchema = z.object({ mode: z.string(), count: z.number(), leads: z.array(leadSchema) });

const adminUrl = (path: string) => `${settings().SITE_URL}/${settings().ADMIN_PATH}/${path}`;

/** Goes to an admin, so it may quote the visitors. */
export function leadAlertLetter(payload: unknown): Letter {
  const { mode, count, leads } = z.parse(payloadSchema, payload);
  const only = count === 1 ? leads[0] : undefined;
  const heading = counted(count, 'new lead');
  const news = only ? `New lead: ${only.restaurant}` : heading;

  const unlisted = count - leads.length;
  const rest: Block[] = unlisted > 0 ? [{ type: 'paragraph', text: `And ${unlisted} more.` }] : [];

  return {
    subject: mode === 'digest' ? `Daily digest: ${heading}` : news,
    heading,
    replyTo: only && { name: only.name, address: only.email },
    blocks: [
      ...leads.map(entryFor),
      ...rest,
      only
        ? { type: 'button', label: 'Open this lead', url: adminUrl(`leads?lead=${only.id}`) }
        : { type: 'button', label: 'Open all leads', url: adminUrl('leads') },
      { type: 'link', label: 'Change or stop these alerts', url: adminUrl('alerts') },
      {
        type: 'note',
        text: `${only ? 'Replying answers them. ' : ''}Visitors type these details, and only a founder’s address has been confirmed.`,
      },
    ],
  };
}

function deedOf({ overall, role, isFounder }: Lead): string {
  if (isFounder) return 'Started a company in the trainer';
  if (overall === undefined) return `Joined as an Early Adopter (${role})`;
  return `Scored ${overall.toFixed(1)} in the assessment`;
}

function entryFor(lead: Lead): Block {
  const { id, restaurant, name, email, place, origin } = lead;
  const cameBy = origin && [
    `Source: ${origin.source}`,
    origin.campaign && `Campaign: ${origin.campaign}`,
    origin.page && `First page: ${origin.page}`,
  ];
  const lines = [[name, email, place], [deedOf(lead)], cameBy ?? []].map((parts) =>
    parts.filter(Boolean).join(' · '),
  );
  return {
    type: 'entry',
    label: restaurant,
    url: adminUrl(`leads?lead=${id}`),
    text: lines.filter(Boolean).join('\n'),
  };
}
