import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { assumptionFields, readAssumptions } from '../../domain/assessment/revenue-assumptions.ts';
import {
  defaultAssumptions,
  estimateRevenue,
  type Revenue,
} from '../../domain/assessment/revenue.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { TextField } from '../../ui/field.tsx';
import { ReportSection } from './report-section.tsx';

const dollars = (amount: number) =>
  amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits: 0 });

const typedSchema = z.record(z.string(), z.string());

export function RevenueEstimate({ reportId, overall }: { reportId: string; overall: number }) {
  const key = storageKeys.assumptions(reportId);
  const [typed, setTyped] = useState(() => z.safeParse(typedSchema, tabStore.read(key)).data ?? {});
  useEffect(() => void tabStore.write(key, typed), [key, typed]);
  const assumptions = readAssumptions(typed);

  return (
    <ReportSection
      title="Revenue estimate"
      intro="An estimate, not a forecast. Change the four assumptions to fit your restaurant."
    >
      <div role="status" className="revenue-result">
        {assumptions.ok ? (
          <Result {...estimateRevenue(overall, assumptions.value)} />
        ) : (
          <p>Correct the assumption marked below to see the estimate.</p>
        )}
      </div>
      <div className="revenue-assumptions">
        {assumptionFields.map(({ name, label }) => (
          <TextField
            key={name}
            name={name}
            label={label}
            inputMode="decimal"
            autoComplete="off"
            value={typed[name] ?? defaultAssumptions[name]}
            onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
            error={assumptions.ok ? undefined : assumptions.fields[name]}
          />
        ))}
      </div>
      <p className="small">
        We assume 2% more sales for every 10 points between your score and 100. That is our own rule
        of thumb, and we know of no study that measures it. See the{' '}
        <a href="/disclaimer">Disclaimer</a>.
      </p>
    </ReportSection>
  );
}

function Result({ base, upliftPct, uplift }: Revenue) {
  return (
    <>
      <p>
        <span className="figure projected">{dollars(uplift)}</span> a year
      </p>
      <p>{`Closing the whole gap to 100 could add an estimated ${upliftPct}% to yearly sales of ${dollars(base)}.`}</p>
    </>
  );
}
