/** What a person does on the floor. It decides what they learn, where a role decides what they reach. */
export const JOBS = ['server', 'bartender', 'host', 'runner'] as const;

export type Job = (typeof JOBS)[number];

/** Each has stages of its own. */
export const TRACKS = ['server', 'bartender', 'runner'] as const;

export type Track = (typeof TRACKS)[number];

/** A host is asked what a runner is: what that dish is, and whether it is safe. */
export const trackOf = (job: Job): Track => (job === 'host' ? 'runner' : job);
