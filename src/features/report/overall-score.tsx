import { bandLabels, bandOf } from '../../domain/assessment/bands.ts';
import { verdict, type Change } from '../../domain/assessment/outlook.ts';
import type { Scenario } from '../../domain/assessment/projection.ts';
import type { Scores } from '../../domain/assessment/scoring.ts';
import { site } from '../../site.ts';
import { ScoreBar } from '../../ui/score-bar.tsx';
import { scenarioTexts } from './scenario-texts.ts';
import { LiftBadge } from './score-change.tsx';

interface Props {
  scores: Scores;
  overall: Change;
  scenario: Scenario;
}

export function OverallScore({ scores, overall, scenario }: Props) {
  return (
    <div className="overall">
      <dl className="overall-figures">
        <div>
          <dt>Overall score</dt>
          <dd>
            <span className="figure today">{overall.current.toFixed(1)}</span>{' '}
            <span className="small">/ 100</span>
          </dd>
        </div>
        <div>
          <dt>With {site.name}</dt>
          <dd>
            <span className="figure projected">{overall.projected.toFixed(1)}</span>{' '}
            <LiftBadge lift={overall.lift.toFixed(1)} />
          </dd>
        </div>
      </dl>
      <ScoreBar label="Overall" {...overall} large />
      <p className="overall-verdict">
        <strong>{bandLabels[bandOf(overall.current)]}.</strong> {verdict(scores)}
      </p>
      <p className="small">
        The projection is an estimate for the {scenarioTexts[scenario].label.toLowerCase()}{' '}
        scenario, not a promise. The <a href="/disclaimer">Disclaimer</a> gives the formula.
      </p>
    </div>
  );
}
