import { ALERT_MODES, alertTiming, type AlertMode } from '../../../domain/admin/alerts.ts';
import { site } from '../../../site.ts';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { useAlertChoice, useChooseAlerts } from './use-alert-choice.ts';
import './alerts.css';

const { quietSeconds, busyAfterMails, busyGapMinutes, digestHour } = alertTiming;
const city = site.timeZone.replace(/.*\//, '').replaceAll('_', ' ');

const CHOICES: Record<AlertMode, { label: string; detail: string; saved: string }> = {
  each: {
    label: 'A mail for each new lead',
    detail: `Sent ${quietSeconds} seconds after a form, or within about five minutes of a new company. Leads that come together share one mail, and after ${busyAfterMails} mails in an hour you get one every ${busyGapMinutes} minutes.`,
    saved: 'You will get a mail for each new lead.',
  },
  digest: {
    label: 'A daily digest',
    detail: `One mail at ${digestHour}:00, ${city} time, if there are new leads.`,
    saved: 'You will get a daily digest.',
  },
  none: {
    label: 'Nothing',
    detail: 'New leads still appear under Leads.',
    saved: 'You will get no alerts.',
  },
};

export function AlertsTab() {
  const choice = useAlertChoice();
  const choose = useChooseAlerts();
  const shown = choose.isPending || choose.isSuccess ? choose.variables : choice.data;

  return (
    <section className="stack alerts">
      <h2>Alerts</h2>
      <p className="small">
        A new lead is the first assessment, sign-up or company from an address. This choice is yours
        alone, and the mail goes to the address that you sign in with.
      </p>
      {choice.isPending && <p role="status">Loading...</p>}
      {choice.isError && <LoadFailure what="your choice" query={choice} />}
      {choice.isSuccess && (
        <fieldset className="field">
          <legend className="field-label">Tell me of new leads by</legend>
          {ALERT_MODES.map((mode) => (
            <label key={mode} className="choice">
              <input
                type="radio"
                name="alerts"
                checked={shown === mode}
                onChange={() => choose.mutate(mode)}
              />
              <span>
                {CHOICES[mode].label} <span className="small">{CHOICES[mode].detail}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <Outcome error={choose.error} failure="Your choice was not saved.">
        {choose.isSuccess && `Saved. ${CHOICES[choose.variables].saved}`}
      </Outcome>
    </section>
  );
}
