/** What brought a visit. `campaign` is empty when there was none, and `page` is the first path opened. */
export type Origin = { source: string; campaign: string; page: string };
