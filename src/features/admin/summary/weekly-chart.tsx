interface Week {
  start: string;
  assessments: number;
  signUps: number;
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });
const dayAndMonth = new Intl.DateTimeFormat('en-US', {
  month: 'numeric',
  day: 'numeric',
  timeZone: 'UTC',
});

export function WeeklyChart({ weeks }: { weeks: Week[] }) {
  const tallest = Math.max(
    1,
    ...weeks.flatMap(({ assessments, signUps }) => [assessments, signUps]),
  );
  const bar = (count: number, className: string) => (
    <span className={className} style={{ height: `${(count / tallest) * 100}%` }}>
      {count > 0 && <span>{compact.format(count)}</span>}
    </span>
  );

  return (
    <div>
      <h2 className="eyebrow">By week</h2>
      <ol className="weekly-chart plain-list">
        {weeks.map(({ start, assessments, signUps }) => {
          const monday = dayAndMonth.format(new Date(start));
          return (
            <li key={start}>
              <div
                role="img"
                aria-label={`Week of ${monday}: ${assessments} assessments, ${signUps} sign-ups`}
              >
                {bar(assessments, 'bar-assessments')}
                {bar(signUps, 'bar-sign-ups')}
              </div>
              <span aria-hidden="true">{monday}</span>
            </li>
          );
        })}
      </ol>
      <p className="chart-key" aria-hidden="true">
        <i className="bar-assessments" /> Assessments <i className="bar-sign-ups" /> Sign-ups
      </p>
    </div>
  );
}
