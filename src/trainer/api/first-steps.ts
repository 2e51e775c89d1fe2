import * as z from 'zod/mini';
import { rpc } from './client.ts';

const stepsSchema = z.object({
  menu: z.boolean(),
  allergens: z.boolean(),
  invite: z.boolean(),
  lesson: z.boolean(),
});

export type StepsTaken = z.infer<typeof stepsSchema>;

/** Null once a director has hidden them, or the company is more than `days` old. */
export async function fetchFirstSteps(days: number): Promise<StepsTaken | null> {
  return z.parse(z.nullable(stepsSchema), await rpc('first_steps', { days }));
}

export async function endFirstSteps(): Promise<void> {
  await rpc('end_first_steps');
}
