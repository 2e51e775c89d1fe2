import { useEffect, useState } from 'react';
import { SCENARIOS, suggestedScenario, type Scenario } from '../../domain/assessment/projection.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { seemsSignedIn } from '../../lib/session-hint.ts';
import { ReportSection } from './report-section.tsx';
import { scenarioTexts } from './scenario-texts.ts';

interface Props {
  overall: number;
  scenario: Scenario;
  onChange: (scenario: Scenario) => void;
}

/** For admins only. A visitor never downloads the code that would ask. */
export function ScenarioSwitch({ overall, scenario, onChange }: Props) {
  const [isAdmin, setIsAdmin] = useState(false);

  useEffect(() => {
    if (!seemsSignedIn()) return;
    loadChunk(import('../../lib/session.ts'))
      .then((session) => session.checkAccess())
      // The report is whole without the switch, so a failed check only leaves it out.
      .then(
        ({ is }) => setIsAdmin(is === 'admin'),
        () => setIsAdmin(false),
      );
  }, []);

  if (!isAdmin) return null;

  return (
    <ReportSection title="Projection scenario" intro="Only admins see this switch.">
      <div className="scenarios">
        {SCENARIOS.map((id) => (
          <div key={id}>
            <button
              type="button"
              className={id === scenario ? 'button' : 'button secondary'}
              aria-pressed={id === scenario}
              aria-describedby={`scenario-${id}`}
              onClick={() => onChange(id)}
            >
              {scenarioTexts[id].label}
            </button>
            <p id={`scenario-${id}`} className="small">
              {id === suggestedScenario(overall) && <span className="badge">Suggested</span>}{' '}
              {scenarioTexts[id].explanation}
            </p>
          </div>
        ))}
      </div>
    </ReportSection>
  );
}
