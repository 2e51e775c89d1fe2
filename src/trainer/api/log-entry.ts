import * as z from 'zod/mini';
import { changesBetween, type Change } from '../../domain/menu/changes.ts';
import type { Component } from '../../domain/menu/component.ts';
import { blankItem, type Item } from '../../domain/menu/item.ts';
import { byId } from '../../domain/menu/named-parts.ts';
import { JOBS } from '../../domain/team/job.ts';
import { STAGES } from '../../domain/training/stage-defaults.ts';
import { ROLES } from '../../domain/team/member.ts';
import { camelKeys, row } from '../../domain/rows.ts';
import { itemShape } from '../../domain/team/workspace.ts';

export const logEntrySchema = row({
  id: z.number(),
  userId: z.nullable(z.string()),
  role: z.enum(ROLES),
  action: z.string(),
  restaurantId: z.nullable(z.string()),
  /** Every restaurant that it concerns, when there are several. */
  restaurantIds: z.nullish(z.array(z.string())),
  menuId: z.nullable(z.string()),
  createdAt: z.string(),
  context: z.pipe(
    z.transform(camelKeys),
    z.partial(
      z.object({
        name: z.string(),
        item: z.string(),
        member: z.string(),
        role: z.enum(ROLES),
        job: z.enum(JOBS),
        stage: z.literal(STAGES),
        saved: z.number(),
        removed: z.number(),
        /** The manager said that the dish itself had not changed. */
        wordingOnly: z.boolean(),
        /** What is sold out or running low comes back with the restaurant's next day. */
        isForToday: z.boolean(),
        note: z.string(),
        sendsReminders: z.boolean(),
        /** A column, with what it was and what it became. */
        changes: z.record(z.string(), z.array(z.unknown())),
      }),
    ),
  ),
});

export type LogEntry = z.infer<typeof logEntrySchema>;

const someOfAnItem = z.partial(z.object(itemShape));

type Side = z.infer<typeof someOfAnItem>;

/** The fields that an entry changed: as they were, and as they became. */
export function sidesOf({ context: { changes = {} } }: LogEntry): Side[] {
  return [0, 1].map((index) => {
    const columns = Object.entries(changes).map(([column, values]) => [column, values[index]]);
    const logged = z.parse(
      z.record(z.string(), z.unknown()),
      camelKeys(Object.fromEntries(columns)),
    );
    // The schema gives a later field its default, and the entry says no such thing.
    const fields = Object.entries(z.parse(someOfAnItem, logged));
    return Object.fromEntries(fields.filter(([key]) => key in logged));
  });
}

/** An entry in which only "can be left off" changed names only the parts that can be, or could be. */
function asItems(was: Side = {}, became: Side = {}): [Item, Item] {
  const parts = [...new Set([...(was.optionalParts ?? []), ...(became.optionalParts ?? [])])];
  const blank = { ...blankItem('', 'dish'), parts };
  return [
    { ...blank, ...was },
    { ...blank, ...became },
  ];
}

const avoidanceIn = (change: Change) =>
  'allergen' in change ? change.allergen : 'diet' in change ? change.diet : undefined;

/** Of an item or a component. A dish's own mark is told where its parts hide the change from staff. */
export function changesIn(entry: LogEntry, components: Component[] = []): Change[] {
  const [was = {}, became = {}] = sidesOf(entry);
  const changes = changesBetween(...asItems(was, became), byId(components));
  const own = (side: Side, other: Side): Side => ({
    allergens: (other.ownAllergens && side.ownAllergens) ?? {},
    diets: (other.ownDiets && side.ownDiets) ?? {},
  });
  const told = new Set(changes.map(avoidanceIn));
  const hidden = changesBetween(...asItems(own(was, became), own(became, was)));
  changes.push(...hidden.filter((change) => !told.has(avoidanceIn(change))));

  const { is_priority: priority, served_at: servedAt = [] } = entry.context.changes ?? {};
  if (priority)
    changes.push({ field: 'isPriority', from: Boolean(priority[0]), to: Boolean(priority[1]) });
  const [from, to] = servedAt.map(String);
  if (from && to) changes.push({ field: 'servedAt', from, to });
  return changes;
}
