export const ALERT_MODES = ['each', 'digest', 'none'] as const;

export type AlertMode = (typeof ALERT_MODES)[number];

/** When leads that wait become a mail. The database applies these, and the Alerts tab quotes them. */
export const alertTiming = {
  /** A lead waits this long for another, so that a burst is one mail. */
  quietSeconds: 10,
  /** A burst that goes on for longer is mailed as far as it has come. */
  longestBurstMinutes: 5,
  /** After this many mails in an hour, the next keep `busyGapMinutes` apart. */
  busyAfterMails: 5,
  busyGapMinutes: 15,
  /** In the site's time zone. */
  digestHour: 8,
};
