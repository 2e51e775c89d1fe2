import { mail } from '../mail/channel.ts';
import { webhook } from '../webhooks/channel.ts';
import type { Channel } from './channel.ts';

/** The sweep delivers by each of these, side by side. Notices to staff have their own: see notices.ts. */
export const channels: Channel[] = [mail, webhook];
