import { t } from '@lingui/core/macro';
import { dayIn } from '../../../domain/days.ts';
import { MOST_SEVERE_FIRST, type AllergenStatus } from '../../../domain/menu/allergens.ts';
import { vouchersOf, type Confirmer } from '../../../domain/menu/chart.ts';
import { statusFor, type Avoidance } from '../../../domain/menu/diets.ts';
import { whatToLeaveOut } from '../../../domain/menu/leave-out.ts';
import { withNote } from '../../../domain/menu/namesakes.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { sourcesOf } from '../../../domain/menu/sources.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { allergenLabel } from '../../words/allergens.ts';
import { avoidanceLabel, isWayOfEating } from '../../words/diets.ts';
import { enumerated, formatDayWithYear } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { notesAmong } from '../../words/namesakes.ts';
import { chartKey, chartMark } from '../../words/manager/chart.ts';
import { partName } from '../../words/sources.ts';

interface Props {
  title: string;
  asOf: string;
  items: Listing[];
  columns: Avoidance[];
  confirmers: Confirmer[];
}

/** What has to come off for the dish's removables to go. */
function leaveOff(item: Listing, columns: Avoidance[]): string {
  const removable = columns.filter((one) => statusFor(item, one) === 'removable');
  if (removable.length === 0) return '';
  const parts = removable.flatMap((one) =>
    sourcesOf(item, one).flatMap(({ part }) => (part ? partName(part) : [])),
  );
  const what = enumerated([...new Set(parts), whatToLeaveOut(item, allergenLabel)].filter(Boolean));
  return what && t`Leave off: ${what}`;
}

/** The title, the date and the key are in the table's head, so that every printed page has them. */
export function ChartTable({ title, asOf, items, columns, confirmers }: Props) {
  const { timeZone } = useRestaurant().restaurant;
  const bySubject = Map.groupBy(confirmers, ({ subject }) => subject);
  const notes = notesAmong(items);
  const kinds = [...new Set(columns.map(isWayOfEating))];
  const hasMenus = new Set(items.map(({ menuName }) => menuName)).size > 1;
  const sections = Map.groupBy(items, (item) =>
    [...new Set([hasMenus && item.menuName, sectionLabel(item)])].filter(Boolean).join(' · '),
  );
  const width = columns.length + 2;

  function confirmedBy(item: Listing): string[] {
    const { makesPromises, people, isIncomplete } = vouchersOf(item, columns, bySubject);
    if (!makesPromises) return [t`Nothing confirmed`];
    const known = people.map(({ name, at }) => {
      const unbrokenDay = formatDayWithYear(dayIn(timeZone, at)).replaceAll(' ', '\u00a0');
      return enumerated([name ?? t`A former manager`, unbrokenDay]);
    });
    return isIncomplete ? [...known, t`A manager, before names were kept`] : known;
  }

  const mark = (status: AllergenStatus, isSuiting: boolean) => (
    <span className={`chart-mark ${status}`}>{chartMark(status, isSuiting)}</span>
  );

  return (
    <div className="chart" role="region" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td colSpan={width} className="chart-head">
              <p>
                <strong>{title}</strong> <span>{asOf}</span>
              </p>
              {kinds.map((isSuiting) => (
                <p key={String(isSuiting)} className="chart-key">
                  {MOST_SEVERE_FIRST.map((status) => (
                    <span key={status}>
                      {mark(status, isSuiting)} {chartKey(status, isSuiting)}
                    </span>
                  ))}
                </p>
              ))}
              <p className="chart-hint screen-only">{t`Slide the chart sideways for the other columns.`}</p>
            </td>
          </tr>
          <tr>
            <th scope="col">{t`Item`}</th>
            {columns.map((one) => (
              <th key={one} scope="col" className="turned">
                <span>{avoidanceLabel(one)}</span>
              </th>
            ))}
            <th scope="col">{t`Confirmed by`}</th>
          </tr>
        </thead>
        {[...sections].map(([section, group]) => (
          <tbody key={section}>
            <tr className="chart-section">
              <th scope="rowgroup" colSpan={width}>
                <span>{section}</span>
              </th>
            </tr>
            {group.map((item) => (
              <tr key={item.id}>
                <th scope="row">
                  {withNote(item.name, notes.get(item.id))}
                  <small>{leaveOff(item, columns)}</small>
                  {item.additions.length > 0 && <small>{t`Additions are not covered.`}</small>}
                </th>
                {columns.map((one) => (
                  <td key={one}>{mark(statusFor(item, one), isWayOfEating(one))}</td>
                ))}
                <td className="chart-by">
                  {confirmedBy(item).map((line) => (
                    <small key={line}>{line}</small>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
