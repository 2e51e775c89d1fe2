import { useState } from 'react';
import { outlook } from '../../domain/assessment/outlook.ts';
import type { Scenario } from '../../domain/assessment/projection.ts';
import { nameLength, UNNAMED_RESTAURANT, type Report } from '../../domain/assessment/report.ts';
import { formatDate } from '../../domain/dates.ts';
import { deviceTimeZone } from '../../lib/device-time-zone.ts';
import { LoadFailure } from '../../ui/outcome.tsx';
import { CategoryScores } from './category-scores.tsx';
import { HeldMailNotice } from './held-mail-notice.tsx';
import { KeepReport, ReportDownloads } from './keep-report.tsx';
import { NextSteps } from './next-steps.tsx';
import { Improvements, Opportunities } from './opportunities.tsx';
import { OverallScore } from './overall-score.tsx';
import { RevenueEstimate } from './revenue-estimate.tsx';
import { ScenarioSwitch } from './scenario-switch.tsx';
import { ThenAndNow } from './then-and-now.tsx';
import { TrainerInvitation, TrialCall } from './trainer-invitation.tsx';
import { useEarlier } from './use-earlier.ts';
import './report.css';

export function ReportView({ report }: { report: Report }) {
  const [scenario, setScenario] = useState<Scenario>('typical');
  const { scores, restaurant, createdAt, timeZone = deviceTimeZone() } = report;
  const { overall, rows, opportunities } = outlook(scores, scenario);
  const date = createdAt === undefined ? undefined : formatDate(createdAt, timeZone);
  const details = [restaurant.location, date];
  const { earlier, hasFailed, refetch } = useEarlier(report);

  return (
    <article className="wrap report">
      {report.sample && (
        <p className="notice">
          <strong>This is a sample report</strong>, made from example answers.{' '}
          <a href="/assessment">Take the Free Assessment</a> to get your own.
        </p>
      )}
      <HeldMailNotice report={report} />
      <header className="report-header">
        <div>
          <p className="eyebrow">Assessment report</p>
          <h1 className={nameLength(restaurant.name)}>{restaurant.name || UNNAMED_RESTAURANT}</h1>
          <p className="small">{details.filter(Boolean).join(' · ')}</p>
        </div>
        <OverallScore scores={scores} overall={overall} scenario={scenario} />
        <ReportDownloads report={{ ...report, earlier }} />
      </header>
      <ScenarioSwitch overall={scores.overall} scenario={scenario} onChange={setScenario} />
      {earlier && <ThenAndNow earlier={earlier} scores={scores} date={date} timeZone={timeZone} />}
      {hasFailed && (
        <LoadFailure failure="We couldn’t check whether this is a retake." query={{ refetch }} />
      )}
      <TrialCall report={report} />
      <NextSteps advice={report.insights} />
      <CategoryScores rows={rows} answers={report.answers} />
      <Opportunities rows={opportunities} />
      <Improvements scores={scores} answers={report.answers} />
      <RevenueEstimate reportId={report.id ?? 'sample'} overall={scores.overall} />
      <TrainerInvitation report={report} />
      <KeepReport report={report} />
    </article>
  );
}
