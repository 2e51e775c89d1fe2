import { useQuery } from '@tanstack/react-query';
import { formatDay } from '../../../domain/days.ts';
import { allergenName, ALLERGENS } from '../../../domain/menu/allergens.ts';
import { namesOfChosen } from '../../../domain/menu/namesakes.ts';
import { isInSeason } from '../../../domain/menu/season.ts';
import { itemsAt } from '../../../domain/menu/served-items.ts';
import { seededRandom } from '../../../domain/random.ts';
import { preShiftQuestions } from '../../../domain/training/pre-shift.ts';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import { counted } from '../../../domain/wording.ts';
import type { LogEntry } from '../../api/log-entry.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { soldOutAt } from '../../ui/sold-out.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTraining } from '../../sync/use-training.ts';
import { newsOf, RECENT_DAYS, type News } from './recent-changes.ts';
import { fetchRecentEntries } from './recent-entries.ts';
import { useTeamReport } from './use-team-report.ts';

// With the lines that the stylesheet allows each, these fill one page.
const MOST_CHANGES = 7;
const MOST_SOLD_OUT = 15;

export function PreShiftScreen() {
  const { workspace, restaurant, today } = useRestaurant();
  const report = useTeamReport();
  const entries = useQuery({
    queryKey: ['recent changes', workspace.stamp],
    queryFn: () => fetchRecentEntries(Date.now()),
  });
  const failed = [report, entries].find(({ isError }) => isError);
  const isReady = report.data && entries.data && !failed;

  const print = isReady && (
    <button type="button" className="button compact" onClick={() => window.print()}>
      Print
    </button>
  );
  return (
    <Screen
      title="Pre-shift"
      actions={print}
      above={
        <p className="eyebrow">
          {restaurant.name} · {formatDay(today)}
        </p>
      }
    >
      {failed ? (
        <LoadFailure what="the sheet" query={failed} />
      ) : isReady ? (
        <Sheet report={report.data} entries={entries.data} />
      ) : (
        <p role="status">Loading...</p>
      )}
    </Screen>
  );
}

function Sheet({ report, entries }: { report: TeamReport; entries: LogEntry[] }) {
  const view = useRestaurant();
  const { workspace, restaurant, now, today } = view;
  const items = itemsAt(workspace, restaurant.id);
  const news = newsOf(items, entries, now, today);
  const served = items.filter((item) => isInSeason(item, today));
  const soldOut = namesOfChosen(served, soldOutAt(view));
  // The same all day, so that the screen and the paper agree.
  const random = seededRandom(Number(today.replaceAll('-', '')));
  const questions = preShiftQuestions(
    useTraining(),
    report.mostMissed.map(({ fact }) => fact),
    random,
  );
  const missedCount = questions.filter(({ wasMissed }) => wasMissed).length;

  return (
    <div className="pre-shift">
      <section className="menu-section">
        <h2>Changes in the last {RECENT_DAYS} days</h2>
        {news.length === 0 && <p>None.</p>}
        <ul className="plain-list">
          {news.slice(0, MOST_CHANGES).map(({ name, text }, index) => (
            <li key={index} className="two-lines">
              <strong>{name}.</strong> {text}
            </li>
          ))}
        </ul>
        {news.length > MOST_CHANGES && <MoreChanges news={news.slice(MOST_CHANGES)} />}
      </section>
      <section className="menu-section">
        <h2>Sold out</h2>
        <p className="four-lines">{soldOut.slice(0, MOST_SOLD_OUT).join(' · ') || 'Nothing.'}</p>
        {soldOut.length > MOST_SOLD_OUT && (
          <p className="small">
            And {soldOut.length - MOST_SOLD_OUT} more: see the menu in the app.
          </p>
        )}
      </section>
      <section className="menu-section">
        <h2>Ask the team</h2>
        <p className="small">
          {missedCount === 0
            ? 'From the menu, as the team has no recent misses.'
            : 'What the team missed most comes first.'}
        </p>
        <ol>
          {questions.map(({ key, question, answer }) => (
            <li key={key}>
              <p className="two-lines">
                {question.prompt} {question.quote && `“${question.quote}”`}{' '}
                {'options' in question && !question.prompt.endsWith('you say?') && (
                  <span className="small">
                    {question.options.map(({ text }) => text).join(' / ')}
                  </span>
                )}
              </p>
              <p className="two-lines">
                <strong>{answer}</strong>
              </p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

/** What does not fit. Each new allergen is counted before any names, which may be cut off. */
function MoreChanges({ news }: { news: News[] }) {
  const counts = ALLERGENS.flatMap((allergen) => {
    const count = news.filter(({ newAllergens }) => newAllergens?.includes(allergen)).length;
    return count > 0 ? `${allergenName(allergen)} in ${count}` : [];
  });
  return (
    <p className="four-lines">
      And {counted(news.length, 'more item')}
      {counts.length > 0 && <strong>, with new allergens ({counts.join(', ')})</strong>}:{' '}
      {news.map(({ name }) => name).join(' · ')}
    </p>
  );
}
