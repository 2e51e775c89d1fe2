import * as z from 'zod/mini';
import type { ReminderHours } from '../../domain/reminders/hours.ts';
import { goesOut, NUDGE_OUTLOOKS } from '../../domain/reminders/nudge.ts';
import { changedFields, row } from '../../domain/rows.ts';
import { rpc } from './client.ts';
import { sendNoticesNow } from './notices.ts';

const maybeText = z.nullable(z.string());

const hoursShape = {
  sendsReminders: z.boolean(),
  remindersFrom: maybeText,
  remindersUntil: maybeText,
  quietFrom: z.string(),
  quietUntil: z.string(),
};

const choiceShape = {
  /** Monday is 1. Null until they choose, and empty when they want none. */
  days: z.nullable(z.array(z.number())),
  time: maybeText,
};

const mineSchema = row({
  ...choiceShape,
  restaurantId: maybeText,
  wasInvited: z.boolean(),
  /** Of each restaurant where they work. */
  hours: z.array(row({ id: z.string(), ...hoursShape })),
});

const outlookSchema = z.enum(NUDGE_OUTLOOKS);

const teamSchema = z.object({
  hours: row(hoursShape),
  people: z.array(
    row({
      id: z.string(),
      firstName: z.string(),
      lastName: z.string(),
      ...choiceShape,
      /** Their reminder follows another of their restaurants. */
      isElsewhere: z.boolean(),
      hasPush: z.boolean(),
      stoppedMail: z.boolean(),
      stoppedAllergenMail: z.boolean(),
      nudge: outlookSchema,
    }),
  ),
});

export type OwnReminders = z.infer<typeof mineSchema>;
export type TeamReminders = z.infer<typeof teamSchema>;

export interface ReminderChoice {
  restaurantId: string;
  days: number[];
  time: string;
}

export const fetchOwnReminders = async () => z.parse(mineSchema, await rpc('my_reminders'));

export async function chooseReminders({ restaurantId, days, time }: ReminderChoice) {
  await rpc('choose_reminders', { restaurant: restaurantId, days, time_of_day: time });
}

export async function dismissReminderInvitation(): Promise<void> {
  await rpc('dismiss_reminder_invitation');
}

export const fetchTeamReminders = async (restaurant: string) =>
  z.parse(teamSchema, await rpc('team_reminders', { restaurant }));

export async function changeReminderHours(
  restaurant: string,
  before: ReminderHours,
  after: ReminderHours,
): Promise<void> {
  await rpc('change_reminder_hours', { restaurant, changes: changedFields(before, after) });
}

export async function nudge(restaurant: string, member: string) {
  const outlook = z.parse(outlookSchema, await rpc('nudge', { restaurant, member }));
  if (goesOut(outlook)) await sendNoticesNow();
  return outlook;
}
