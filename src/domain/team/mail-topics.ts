/** What the trainer mails a member about. Each can be stopped apart from the others. */
export const MAIL_TOPICS = ['reminder', 'nudge', 'allergens', 'weekly'] as const;

export type MailTopic = (typeof MAIL_TOPICS)[number];
