import { ReportSection } from './report-section.tsx';

export function TrainerInvitation() {
  return (
    <ReportSection title="Train on your own menu" intro="Free today, with no card.">
      <p>
        The trainer turns your dishes, wines and allergens into a ten-minute lesson each day, and
        shows you who is ready. The sample needs no account.
      </p>
      <div className="cluster screen-only">
        <a className="button" href="/app/sample/lesson">
          Try a sample lesson
        </a>
        <a className="text-button" href="/app/sign-up">
          Start free
        </a>
      </div>
    </ReportSection>
  );
}
