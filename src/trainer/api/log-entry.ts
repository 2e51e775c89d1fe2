import * as z from 'zod/mini';
import { changesBetween, type Change } from '../../domain/menu/changes.ts';
import { blankItem } from '../../domain/menu/item.ts';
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
        saved: z.number(),
        removed: z.number(),
        /** The manager said that the dish itself had not changed. */
        wordingOnly: z.boolean(),
        /** A column, with what it was and what it became. */
        changes: z.record(z.string(), z.array(z.unknown())),
      }),
    ),
  ),
});

export type LogEntry = z.infer<typeof logEntrySchema>;

const someOfAnItem = z.partial(z.object(itemShape));

/** The fields that an entry changed: as they were, and as they became. */
export function sidesOf({ context: { changes = {} } }: LogEntry) {
  return [0, 1].map((index) => {
    const columns = Object.entries(changes).map(([column, values]) => [column, values[index]]);
    return z.parse(someOfAnItem, camelKeys(Object.fromEntries(columns)));
  });
}

export function changesIn(entry: LogEntry): Change[] {
  const [was, became] = sidesOf(entry);
  const blank = blankItem('', 'dish');
  const changes = changesBetween({ ...blank, ...was }, { ...blank, ...became });
  const { is_priority: priority, served_at: servedAt = [] } = entry.context.changes ?? {};
  if (priority)
    changes.push({ field: 'isPriority', from: Boolean(priority[0]), to: Boolean(priority[1]) });
  const [from, to] = servedAt.map(String);
  if (from && to) changes.push({ field: 'servedAt', from, to });
  return changes;
}
