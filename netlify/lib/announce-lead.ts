import { alertOnceQuiet } from './alerts.ts';
import { deliverNewEvents } from './webhooks/deliver.ts';

/** Tells the team of a lead that was just stored. It never rejects: what fails is left for the sweep. */
export const announceLead = () => Promise.all([alertOnceQuiet(), deliverNewEvents()]);
