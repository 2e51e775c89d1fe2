import { NO_ADVICE, splitAdvice } from '../../domain/assessment/advice.ts';
import { ReportSection } from './report-section.tsx';

export function NextSteps({ advice }: { advice: string[] }) {
  if (advice.length === 0) {
    return (
      <ReportSection title="Next steps">
        <p>{NO_ADVICE}</p>
      </ReportSection>
    );
  }

  return (
    <ReportSection title="Next steps" intro="You can start tomorrow, without buying anything.">
      <ol className="steps">
        {advice.map(splitAdvice).map(({ action, detail }) => (
          <li key={action}>
            <p>
              <strong>{action}</strong> {detail}
            </p>
          </li>
        ))}
      </ol>
    </ReportSection>
  );
}
