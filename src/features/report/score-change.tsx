import type { Change } from '../../domain/assessment/outlook.ts';
import './score-change.css';

export function LiftBadge({ lift }: { lift: string | number }) {
  return (
    <span className="badge gain">
      {`+${lift}`}
      <span className="visually-hidden"> points</span>
    </span>
  );
}

/** "60 → 76 +16" */
export function ScoreChange({ current, projected, lift }: Change) {
  return (
    <p className="score-change">
      <span className="today">{current}</span>{' '}
      <span className="arrow" aria-hidden="true">
        →
      </span>
      <span className="visually-hidden">today, projected</span>{' '}
      <span className="projected">{projected}</span> <LiftBadge lift={lift} />
    </p>
  );
}
