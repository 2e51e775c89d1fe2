import { t } from '@lingui/core/macro';
import { useQueries } from '@tanstack/react-query';
import { STATUSES } from '../../../domain/training/pace.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { chooseRestaurant, useRestaurant } from '../../sync/restaurant.ts';
import { countWho, isComplete, percent, statusName } from './figures.ts';
import { teamReportQuery } from './use-team-report.ts';

const sum = (people: PersonReport[], part: 'known' | 'total') =>
  people.flatMap(({ path }) => path.stages).reduce((total, stage) => total + stage[part], 0);

type Figure = [label: string, figureOf: (people: PersonReport[]) => string | number];

const figures = (): Figure[] => [
  [t`Staff`, (people) => people.length],
  ...STATUSES.map((status): Figure => [statusName(status), (people) => countWho(people, status)]),
  [
    t`Know all allergens`,
    (people) => people.filter(({ path }) => isComplete(path.allergens)).length,
  ],
  [
    t`Menu known`,
    (people) => percent({ known: sum(people, 'known'), total: sum(people, 'total') }),
  ],
];

/** Side by side, for whoever runs more than one. */
export function Locations() {
  const { workspace } = useRestaurant();
  const restaurants = workspace.restaurants.length > 1 ? workspace.restaurants : [];
  const reports = useQueries({
    queries: restaurants.map((restaurant) => teamReportQuery(workspace, restaurant)),
  });
  if (restaurants.length === 0) return null;

  return (
    <section className="menu-section">
      <h2>{t`Locations`}</h2>
      {reports.map(
        (query, index) =>
          query.isError && (
            <LoadFailure
              key={index}
              what={restaurants[index]?.name ?? t`a location`}
              query={query}
            />
          ),
      )}
      <div className="scroller" role="region" aria-label={t`Locations side by side`} tabIndex={0}>
        <table className="people-grid locations">
          <thead>
            <tr>
              <th scope="col">{t`Restaurant`}</th>
              {restaurants.map(({ id, name }) => (
                <th key={id} scope="col">
                  <button
                    type="button"
                    className="text-button"
                    onClick={() => chooseRestaurant(id)}
                  >
                    {name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figures().map(([label, figureOf]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {reports.map(({ data }, index) => (
                  <td key={index}>{data ? figureOf(data.people) : '…'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
