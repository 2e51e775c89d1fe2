import { site } from '../../site.ts';
import '../../ui/score-bar.css';
import './report.css';

/** The head of a report without its figures. It is in the page itself, so it waits for no script. */
export function ReportOutline() {
  return (
    <div className="wrap report report-outline">
      <div className="report-header">
        <div>
          <h1 className="eyebrow">Assessment report</h1>
          <p role="status">Loading...</p>
        </div>
        <div className="overall">
          <div className="overall-figures" aria-hidden="true">
            {['Overall score', `With ${site.name}`].map((label) => (
              <dl key={label}>
                <dt>{label}</dt>
                <dd className="figure">–</dd>
              </dl>
            ))}
          </div>
          <div className="score-bar large" />
          <p className="overall-verdict">
            The report scores your team out of 100 in six categories, from your own answers. Beside
            each score is what training is projected to add. It also shows which answers cost the
            most points, and what you can start on tomorrow.
          </p>
        </div>
      </div>
    </div>
  );
}
