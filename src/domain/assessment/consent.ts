import { site } from '../../site.ts';

/** The version is stored with each lead. Give it a new value whenever either wording changes. */
export const consentWording = {
  version: '1',
  consent: `I agree that ${site.name} may store my answers and contact details, and email me my report.`,
  marketing: `Send me occasional training tips and ${site.name} news. I can unsubscribe at any time.`,
};
