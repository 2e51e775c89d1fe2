import type { MailTopic } from '../../domain/team/mail-topics.ts';
import { rpc } from './client.ts';

export async function setMyMail(topic: MailTopic, isWanted: boolean): Promise<void> {
  await rpc('set_my_mail', { topic, is_wanted: isWanted });
}
