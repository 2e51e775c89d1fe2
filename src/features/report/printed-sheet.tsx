import { NO_OPPORTUNITIES, type PrintSheet } from '../../domain/assessment/print-sheet.ts';
import { site } from '../../site.ts';
import { Logo } from '../../ui/logo.tsx';
import { ScoreBar } from '../../ui/score-bar.tsx';
import { ScoreChange } from './score-change.tsx';
import './printed-sheet.css';

export function PrintedSheet({ sheet }: { sheet: PrintSheet }) {
  const { overall } = sheet;

  return (
    <article className="sheet">
      <div className="sheet-masthead">
        <a href="/">
          <Logo size={26} />
          {site.name}
        </a>
        {sheet.sample && <span className="badge">SAMPLE</span>}
        <span className="badge solid">BEST-CASE</span>
      </div>
      <h1 className={sheet.nameLength}>{sheet.name}</h1>
      <p className={sheet.hasLongByline ? 'sheet-muted long' : 'sheet-muted'}>{sheet.byline}</p>

      <div className="sheet-overall">
        <dl>
          <div>
            <dt>Today, out of 100</dt>
            <dd className="today">{overall.current.toFixed(1)}</dd>
          </div>
          <div>
            <dt>Best case with {site.name}</dt>
            <dd className="projected">{overall.projected.toFixed(1)}</dd>
          </div>
          <div>
            <dt>Estimated lift</dt>
            <dd className="projected">{`+${overall.lift.toFixed(1)}`}</dd>
          </div>
        </dl>
        <ScoreBar label="Overall" {...overall} large />
        <p>{[sheet.typicalLine, sheet.retake?.summary].filter(Boolean).join(' ')}</p>
      </div>

      <h2>Scores by category</h2>
      <ul className="sheet-categories plain-list">
        {sheet.rows.map((row) => (
          <li key={row.id}>
            <span>{row.label}</span>
            <ScoreBar {...row} />
            <ScoreChange {...row} />
          </li>
        ))}
      </ul>

      <h2>Top Opportunities</h2>
      {sheet.opportunities.length === 0 && <p>{NO_OPPORTUNITIES}</p>}
      <ol className="sheet-opportunities">
        {sheet.opportunities.map(({ id, label, lift, advice }) => (
          <li key={id}>
            <strong>{`${label} (+${lift}).`}</strong> {advice}
          </li>
        ))}
      </ol>

      <footer className="sheet-muted">
        {sheet.disclaimer} <a href="/disclaimer">Read the full Disclaimer.</a>
      </footer>
    </article>
  );
}
