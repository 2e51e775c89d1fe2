import type { Earlier, Report } from '../../domain/assessment/report.ts';
import {
  compare,
  RETAKE_CAVEAT,
  retakeVerdict,
  signed,
  type Movement,
} from '../../domain/assessment/retake.ts';
import { formatDate } from '../../domain/dates.ts';
import { ReportSection } from './report-section.tsx';
import './then-and-now.css';

interface Props {
  earlier: Earlier;
  scores: Report['scores'];
  /** The retake's own. */
  date?: string;
  timeZone?: string;
}

export function ThenAndNow({ earlier, scores, date, timeZone }: Props) {
  const { overall, rows } = compare(earlier.scores, scores);
  const figures = [
    ['Then', overall.before, formatDate(earlier.createdAt, earlier.timeZone ?? timeZone), ''],
    ['Projected', overall.projected, 'In that report', 'projected'],
    ['Now', overall.now, date, 'today'],
  ] as const;

  return (
    <ReportSection title="Then and now" intro="This retake, beside your earlier assessment.">
      <dl className="then-and-now">
        {figures.map(([label, score, when, tone]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd className={`figure ${tone}`}>{score.toFixed(1)}</dd>
            <dd className="small">{when}</dd>
          </div>
        ))}
      </dl>
      <p className="overall-verdict">{retakeVerdict(overall)}</p>
      <table className="movements" aria-label="Then and now, by category">
        <thead>
          <tr>
            {['Category', 'Then', 'Projected', 'Now', 'Change'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <MovementRow key={row.id} {...row} />
          ))}
        </tbody>
        <tfoot>
          <MovementRow label="Overall" {...overall} decimals={1} />
        </tfoot>
      </table>
      <p className="small">{RETAKE_CAVEAT}</p>
    </ReportSection>
  );
}

function MovementRow({
  label,
  decimals = 0,
  ...row
}: Movement & { label: string; decimals?: number }) {
  const tone = row.change > 0 ? 'gain' : row.change < 0 ? 'alert' : '';
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{row.before.toFixed(decimals)}</td>
      <td className="projected">{row.projected.toFixed(decimals)}</td>
      <td className="today">{row.now.toFixed(decimals)}</td>
      <td>
        <span className={`badge ${tone}`}>{signed(row.change, decimals)}</span>
      </td>
    </tr>
  );
}
