import './score-bar.css';

interface Props {
  label: string;
  current: number;
  projected?: number;
  large?: boolean;
}

/** Today's score in solid wine; the projected gain after it in hatched green. */
export function ScoreBar({ label, current, projected = current, large }: Props) {
  const projection = projected > current ? `, projected ${projected}` : '';
  return (
    <div
      className={large ? 'score-bar large' : 'score-bar'}
      role="img"
      aria-label={`${label}: ${current} out of 100${projection}`}
    >
      <span className="score-bar-current" style={{ width: `${current}%` }} />
      <span className="score-bar-gain" style={{ width: `${projected - current}%` }} />
    </div>
  );
}
