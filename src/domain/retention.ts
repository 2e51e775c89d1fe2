/** How long things are kept. The legal pages quote these, and the sweep enforces the first four. */
export const retention = {
  /** Assessments with their report links, and Early Adopter sign-ups. */
  leadMonths: 24,
  /** Records of mail, a contact message that could never be delivered, and the activity log. */
  logDays: 180,
  /** A day's note, and who read it. */
  briefingDays: 7,
  /** A special that has not been served again. Over a year, so that a season's can come back. */
  specialDays: 400,
  /** The list of allergen changes that staff see. The activity log has them for longer. */
  allergenChangeDays: 7,
  /** An upper bound, which covers every Supabase plan. Nothing promises that a backup exists. */
  backupDays: 30,
  /** An upper bound, for the sweep to erase the history of what was deleted in the trainer. */
  erasureHours: 24,
  /** An upper bound, for a cancellation made outside the trainer. */
  afterCancellationDays: 90,
};
