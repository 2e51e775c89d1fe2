import type { ReactNode } from 'react';
import type { Origin } from '../../../../domain/funnel/origin.ts';
import { sourceLabel } from '../lead-source.ts';

/** A fact with no value is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="facts lead-facts">
      {Object.entries(of)
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export const originFacts = (origin: Origin | null | undefined) => ({
  Source: sourceLabel(origin?.source),
  Campaign: origin?.campaign,
  'Landing page': origin?.page === '/' ? 'Home page' : origin?.page,
});
