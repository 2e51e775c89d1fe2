import type { Delivery, Queue } from './queue.ts';

/** Leases what is due in one part of a channel. */
export type Lane = (most: number) => Promise<Delivery[]>;

/** One way of delivering. The outbox does the claiming, retrying and recording for it. */
export interface Channel {
  /** Its rows' `channel`, and its name in the logs. */
  name: string;
  /** How many are sent at once. */
  batchSize: number;
  /** Rejects unless it was delivered, and gives up waiting within about 15 seconds. */
  send(delivery: Delivery): Promise<void>;
  /** Whether trying again is pointless. */
  isFinal(error: unknown): boolean;
  /** Why a send failed, for an admin to read. It is stored, and never logged. */
  explain(error: unknown): string;
  /** Splits what is due into lines that are sent side by side, so that a slow one holds up no other. */
  lanes?(): Promise<Lane[]>;
  /** The steps to which it adds rules of its own in the database. */
  queue?: Partial<Queue>;
}
