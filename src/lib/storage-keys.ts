/** Everything that the site keeps in a browser. The Privacy Policy describes each. */
export const storageKeys = {
  // In session storage.
  draft: 'assessmentDraft',
  report: 'reportState',
  retake: 'assessmentRetake',
  visit: 'visit',
  assumptions: (reportId: string) => `revenueAssumptions:${reportId}`,
  unsavedNote: (leadId: string) => `unsavedNote:${leadId}`,
  justSignedOut: 'justSignedOut',
  afterSignIn: 'afterSignIn',
  sampleGuestAllergies: 'sampleGuestAllergies',

  // In local storage, and only after a sign-in.
  session: 'menufluent-session',
  adminPath: 'menufluent-admin-path',
  restaurant: 'menufluent-restaurant',
  guestAllergies: 'menufluent-guest-allergies',
  /** Whether there was a briefing when the app last looked, so that the page knows what to preload. */
  hasBriefing: 'menufluent-has-briefing',
  /** Notifications were turned on in this browser. */
  wantsPush: 'menufluent-wants-push',
  unsentReadings: 'menufluent-unsent-readings',
  /** Followed by a restaurant's id: an outline of the briefing that was last read there. */
  lastRead: 'menufluent-last-read:',
  /** Followed by the answer's id. */
  unsentAnswer: 'menufluent-unsent-answer:',
  unsavedPost: (id: string) => `menufluent-unsaved-post:${id}`,
  /** The admin whose work this browser holds. A tab that holds some has it too. */
  workingAdmin: 'menufluent-working-admin',
  /** From spending an emailed link until its password is set. */
  spentLink: 'menufluent-spent-link',

  // In local storage, from opening a join link until joining.
  joinCode: 'menufluent-join-code',

  // In local storage, from choosing a language or signing in to the trainer.
  language: 'menufluent-language',

  // In IndexedDB, from signing in to the trainer until signing out.
  trainerCopy: 'menufluent-trainer',
  /** Within that, for a manager at one restaurant: a file under review, and what they did to it. */
  importedFile: (owner: string) => `import-file:${owner}`,
  importWork: (owner: string) => `import-work:${owner}`,
  importColumns: (owner: string) => `import-columns:${owner}`,
  importNames: (owner: string) => `import-names:${owner}`,
};
