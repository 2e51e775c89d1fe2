import type { Report } from '../../domain/assessment/report.ts';
import { seemsSignedIn } from '../../lib/session-hint.ts';
import { signUpLink } from '../../lib/sign-up-link.ts';
import { ReportSection } from './report-section.tsx';
import './trainer-invitation.css';

interface Props {
  report: Report;
}

/** The trainer takes an account to its team from there, or to the company form if it has none. */
function StartButton({ report: { restaurant, sample } }: Props) {
  return (
    <a className="button" href={signUpLink(sample ? '' : restaurant.name)}>
      {seemsSignedIn() ? 'Open the trainer' : 'Start free with your menu'}
    </a>
  );
}

export function TrialCall({ report }: Props) {
  return (
    <section className="trial-call screen-only">
      <div>
        <h2>Turn your menu into lessons</h2>
        <p>Import the menu you already have, and staff study it on their phones. No card needed.</p>
      </div>
      <StartButton report={report} />
    </section>
  );
}

export function TrainerInvitation({ report }: Props) {
  return (
    <ReportSection title="Train on your own menu" intro="Free today, with no card.">
      <p>
        The trainer turns your dishes, wines and allergens into a ten-minute lesson each day, and
        shows you who is ready. The sample needs no account.
      </p>
      <div className="cluster screen-only">
        <StartButton report={report} />
        <a className="text-button" href="/app/sample/lesson">
          Try a sample lesson
        </a>
      </div>
    </ReportSection>
  );
}
