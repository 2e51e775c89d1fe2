import * as z from 'zod/mini';
import { ALLERGENS, MOST_SEVERE_FIRST } from '../menu/allergens.ts';
import { COMPONENT_KINDS } from '../menu/component.ts';
import { isDiet } from '../menu/diets.ts';
import { KINDS, STORED_REASONS } from '../menu/item.ts';
import { JOBS } from './job.ts';
import { ROLES } from './member.ts';
import { row } from '../rows.ts';

const text = z.string();
const price = z.nullable(z.number());
const laterText = z._default(text, '');
const ids = z._default(z.array(text), []);
const sizes = z._default(z.array(z.object({ label: text, price: z.number() })), []);
const status = z.enum(MOST_SEVERE_FIRST);
const allergens = z.partialRecord(z.enum(ALLERGENS), status);
/** Any key is let in, so that a later release's diet does not stop the menu from opening. */
const diets = z.record(text, status);
const marks = {
  allergens,
  diets: z._default(diets, {}),
  ownAllergens: z._default(z.nullable(allergens), null),
  ownDiets: z._default(z.nullable(diets), null),
};
const season = { startsOn: z.nullable(text), endsOn: z.nullable(text) };

export const memberShape = {
  id: text,
  userId: text,
  firstName: text,
  lastName: text,
  email: text,
  role: z.enum(ROLES),
  job: z._default(z.enum(JOBS), 'server'),
  /** When they said that they have worked this menu. */
  knewMenuAt: z._default(z.nullable(text), null),
  /** When, by restaurant, track and stage with spaces between. */
  stagesReached: z._default(z.record(text, z.number()), {}),
  /** Any text is let in, so that a later release's language does not stop the menu from opening. */
  language: z._default(z.nullable(text), null),
  /** The topics that they want no mail about. */
  stoppedMail: z._default(z.array(text), []),
  status: z.enum(['active', 'deactivated', 'left']),
  joinedAt: text,
  lastSeenAt: text,
};

export const itemShape = {
  id: text,
  menuId: text,
  version: z.number(),
  createdAt: text,
  kind: z.enum(KINDS),
  name: text,
  section: text,
  description: text,
  ingredients: text,
  leaveOut: text,
  tableLine: text,
  pairings: z.array(text),
  price,
  glassPrice: price,
  bottlePrice: price,
  producer: text,
  grapes: text,
  region: text,
  vintage: text,
  style: text,
  pronunciation: text,
  ...season,
  sizes,
  additions: sizes,
  country: laterText,
  bin: laterText,
  glassware: laterText,
  garnish: laterText,
  method: laterText,
  photoFile: laterText,
  descriptionEs: laterText,
  translatedFrom: laterText,
  parts: ids,
  optionalParts: ids,
  ...marks,
  claimedFree: z.array(z.enum(ALLERGENS)),
  claimedDiets: z.pipe(
    z._default(z.array(text), []),
    z.transform((claims) => claims.filter(isDiet)),
  ),
};

const savedItemShape = {
  ...itemShape,
  /** Its path in Storage. */
  photo: z._default(z.nullable(text), null),
  isPriority: z._default(z.boolean(), false),
  doubts: z._default(z.partialRecord(z.enum(ALLERGENS), z.enum(STORED_REASONS)), {}),
  unsureOf: z._default(text, ''),
  firstMarkedAt: z._default(z.nullable(text), null),
  formerPrices: z._default(
    z.array(row({ price, glassPrice: price, bottlePrice: price, sizes, additions: sizes })),
    [],
  ),
  formerWording: z._default(
    z.array(
      z.object({
        field: z.enum(['name', 'leaveOut']),
        text,
        since: z.number(),
        until: z.number(),
      }),
    ),
    [],
  ),
};

/** Its `endsOn` is the restaurant's day, and null while it is kept. */
const specialSchema = row({ ...savedItemShape, restaurantId: text });

/** With no `endsOn`, it stands until it is cleared. */
const shortages = z.array(
  row({ restaurantId: text, itemId: text, endsOn: z._default(z.nullable(text), null) }),
);

export const readingShape = {
  restaurantId: text,
  memberId: text,
  day: text,
  revision: text,
  readAt: text,
  /** Null until they have answered its questions. */
  askedCount: z.nullable(z.number()),
  rightCount: z.nullable(z.number()),
};

const componentShape = {
  id: text,
  version: z.number(),
  createdAt: z.optional(text),
  kind: z.enum(COMPONENT_KINDS),
  name: text,
  ingredients: text,
  parts: ids,
  ...marks,
};

/**
 * All that a member may see of their company, apart from other people. Devices keep this, so a field
 * that is added needs a default.
 */
export const workspaceSchema = row({
  member: row(memberShape),
  company: row({ id: text, name: text, avoidedFoods: z._default(z.array(text), []) }),
  restaurants: z.array(
    row({
      id: text,
      name: text,
      timeZone: text,
      readyBy: z._default(z.nullable(text), null),
      showsBoard: z._default(z.boolean(), true),
      skippedTopics: z._default(z.array(text), []),
      stageMoves: z._default(z.record(text, z.number()), {}),
    }),
  ),
  menus: z.array(
    row({
      id: text,
      name: text,
      revision: z.number(),
      restaurantIds: z.array(text),
      /** For a manager: the names of the restaurants that serve it and are not theirs. */
      servedElsewhere: z._default(z.array(text), []),
      ...season,
    }),
  ),
  soldOut: shortages,
  runningLow: z._default(shortages, []),
  /** Changes whenever the items or the components do. */
  stamp: text,
  components: z._default(z.array(row(componentShape)), []),
  items: z.array(row(savedItemShape)),
  /** They are on no menu. One that has ended is here only while equipment still counts it. */
  specials: z._default(z.array(specialSchema), []),
  briefings: z._default(
    z.array(row({ restaurantId: text, day: text, note: text, pushedId: z.nullable(text) })),
    [],
  ),
  /** The member's own, of today's briefings. */
  readings: z._default(z.array(row(readingShape)), []),
});

/** Each person as they stand at the restaurants of whoever asked. */
export const teamSchema = z.array(
  row({
    ...memberShape,
    restaurantIds: z.array(text),
    /** The restaurants whose managers deactivated them. */
    deactivatedAt: z.array(text),
    /** A director deactivated them, at every restaurant. */
    isBarred: z.boolean(),
    hasLeft: z.boolean(),
  }),
);

export type Workspace = z.infer<typeof workspaceSchema>;
export type Restaurant = Workspace['restaurants'][number];
export type Menu = Workspace['menus'][number];
export type SavedItem = Workspace['items'][number];
export type Special = Workspace['specials'][number];
export type Reading = Workspace['readings'][number];
export type Teammate = z.infer<typeof teamSchema>[number];
