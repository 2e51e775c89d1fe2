import { biggestDrop, stopsAlong } from '../../../domain/funnel/drops.ts';
import { BRANCHES, type Counts } from '../../../domain/funnel/steps.ts';
import { figure, howTheyStopped, share, stepLabels } from './step-words.ts';

export function FunnelChart({ counts }: { counts: Counts }) {
  const stops = stopsAlong(counts);
  const worst = biggestDrop(stops);
  const width = (count: number) => ({ width: `${(count / (counts.visit ?? 1)) * 100}%` });

  return (
    <div className="funnel-overview">
      <section aria-labelledby="funnel-stops">
        <h3 id="funnel-stops">Where people stop</h3>
        {worst && (
          <p className="funnel-verdict">
            <strong>
              {worst.step === 'visit' ? 'Biggest drop:' : 'Biggest drop in the assessment:'}
            </strong>
            {` ${figure(worst.stopped)} of ${figure(worst.reached)} (${share(worst.stopped, worst.reached)}) ${howTheyStopped(worst.step)}.`}
          </p>
        )}
        <ol className="funnel-chart plain-list">
          {stops.map(({ step, reached, stopped }) => (
            <li key={step} className={step === worst?.step ? 'is-worst' : undefined}>
              <span>{stepLabels[step]}</span> <strong>{figure(reached)}</strong>{' '}
              <span className="funnel-bar" aria-hidden="true">
                {reached > stopped && <i className="went-on" style={width(reached - stopped)} />}
                {stopped > 0 && <i className="stopped" style={width(stopped)} />}
              </span>
              <span className="funnel-loss">
                {stopped > 0 && `${figure(stopped)} stopped (${share(stopped, reached)})`}
              </span>
            </li>
          ))}
        </ol>
        <p className="chart-key" aria-hidden="true">
          <i className="went-on" /> Went on <i className="stopped" /> Stopped here
        </p>
      </section>
      <section aria-labelledby="funnel-branches">
        <h3 id="funnel-branches">What else they did</h3>
        <dl className="funnel-branches">
          {BRANCHES.map((step) => (
            <div key={step}>
              <dt>{stepLabels[step]}</dt>
              <dd>{figure(counts[step])}</dd>
            </div>
          ))}
        </dl>
        <p className="small">
          Someone can sign up or make a company without the assessment. Each company has one first
          lesson.
        </p>
      </section>
    </div>
  );
}
