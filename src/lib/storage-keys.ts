/** Everything that the site keeps in a browser. The Privacy Policy describes each. */
export const storageKeys = {
  // In session storage.
  draft: 'assessmentDraft',
  report: 'reportState',
  assumptions: (reportId: string) => `revenueAssumptions:${reportId}`,
  justSignedOut: 'justSignedOut',
  afterSignIn: 'afterSignIn',

  // In local storage, and only after a sign-in.
  session: 'menufluent-session',
  adminPath: 'menufluent-admin-path',
  restaurant: 'menufluent-restaurant',
  /** Followed by the answer's id. */
  unsentAnswer: 'menufluent-unsent-answer:',
  unsavedPost: (id: string) => `menufluent-unsaved-post:${id}`,

  // In local storage, from opening a join link until joining.
  joinCode: 'menufluent-join-code',

  // In IndexedDB, from signing in to the trainer until signing out.
  trainerCopy: 'menufluent-trainer',
};
