import { biggestDrop, stopsAlong } from '../../../domain/funnel/drops.ts';
import { BRANCHES, type Counts } from '../../../domain/funnel/steps.ts';
import { figure, howTheyStopped, share, stepLabels } from './step-words.ts';

function Stops({ counts }: { counts: Counts }) {
  const { visit = 0, opened } = counts;
  if (!opened) {
    return (
      <p className="funnel-verdict">
        {visit > 0
          ? `${figure(visit)} ${visit === 1 ? 'visit' : 'visits'}, and nobody opened the assessment.`
          : 'No visit was counted in this period. A PDF, a company or a lesson can come days after its visit.'}
      </p>
    );
  }

  const stops = stopsAlong(counts);
  const worst = biggestDrop(stops);
  const width = (count: number) => ({ width: `${(count / visit) * 100}%` });

  return (
    <>
      <p className="funnel-verdict">
        {worst ? (
          <>
            <strong>Biggest drop:</strong>
            {` ${figure(worst.stopped)} of ${figure(worst.reached)} (${share(worst.stopped, worst.reached)}) ${howTheyStopped(worst.step)}.`}
          </>
        ) : (
          'Everyone who opened the assessment completed it.'
        )}
      </p>
      <ol className="funnel-chart plain-list">
        {stops.map(({ step, reached, stopped }) => {
          const [look, did] =
            step === 'visit' ? ['elsewhere', 'did not open it'] : ['stopped', 'stopped'];
          return (
            <li key={step} className={step === worst?.step ? 'is-worst' : undefined}>
              <span>{stepLabels[step]}</span> <strong>{figure(reached)}</strong>{' '}
              <span className="funnel-bar" aria-hidden="true">
                {reached > stopped && <i className="went-on" style={width(reached - stopped)} />}
                {stopped > 0 && <i className={look} style={width(stopped)} />}
              </span>
              <span className="funnel-loss">
                {stopped > 0 && `${figure(stopped)} ${did} (${share(stopped, reached)})`}
              </span>
            </li>
          );
        })}
      </ol>
      <p className="chart-key" aria-hidden="true">
        <span>
          <i className="went-on" /> Went on
        </span>
        <span>
          <i className="stopped" /> Stopped here
        </span>
        <span>
          <i className="elsewhere" /> Other pages only
        </span>
      </p>
    </>
  );
}

export function FunnelChart({ counts }: { counts: Counts }) {
  return (
    <div className="funnel-overview">
      <section aria-labelledby="funnel-stops">
        <h3 id="funnel-stops">Where people stop in the assessment</h3>
        <Stops counts={counts} />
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
          These include people who skipped the assessment or stopped partway. Each company has one
          first lesson.
        </p>
      </section>
    </div>
  );
}
