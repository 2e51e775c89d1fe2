import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { DAY_MS } from '../../../domain/days.ts';
import { ALLERGENS } from '../../../domain/menu/allergens.ts';
import { itemsAt } from '../../../domain/menu/served-items.ts';
import { seededRandom } from '../../../domain/random.ts';
import { preShiftQuestions } from '../../../domain/training/spoken-questions.ts';
import type { Question } from '../../../domain/training/questions/question.ts';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import type { LogEntry } from '../../api/log-entry.ts';
import { fetchRecentEntries } from '../../api/recent-entries.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTonight } from '../../sync/use-tonight.ts';
import { useTraining } from '../../sync/use-training.ts';
import { allergenName } from '../../words/allergens.ts';
import { enumerated, formatDay } from '../../words/format.ts';
import { promptText } from '../../words/prompts.ts';
import { answerText } from '../../words/replies.ts';
import type { News } from './item-news.ts';
import { newsOf, RECENT_DAYS } from './recent-changes.ts';
import { SheetBriefing } from './sheet-briefing.tsx';
import { useTeamReport } from './use-team-report.ts';

// With the lines that the stylesheet allows each, these, the sold-outs and the questions fill one page.
// The rest of the briefing is on top of that.
const MOST_CHANGES = 7;

export function PreShiftScreen() {
  const { workspace, restaurant, today } = useRestaurant();
  const report = useTeamReport();
  const entries = useQuery({
    queryKey: ['recent changes', workspace.stamp],
    queryFn: () => fetchRecentEntries(Date.now() - RECENT_DAYS * DAY_MS),
  });
  const failed = [report, entries].find(({ isError }) => isError);
  const isReady = report.data && entries.data && !failed;

  const actions = (
    <>
      <Link
        className="button secondary compact"
        href="/manage/tonight"
      >{t`Edit the briefing`}</Link>
      <Link className="button secondary compact" href="/manage/tonight/line-up">{t`Line-up`}</Link>
      {isReady && (
        <button type="button" className="button compact" onClick={() => window.print()}>
          {t`Print`}
        </button>
      )}
    </>
  );
  return (
    <Screen
      title={t`Pre-shift`}
      actions={actions}
      above={
        <p className="eyebrow">
          {restaurant.name} · {formatDay(today)}
        </p>
      }
    >
      {failed ? (
        <LoadFailure failure={t`We couldn’t load the sheet.`} query={failed} />
      ) : isReady ? (
        <Sheet report={report.data} entries={entries.data} />
      ) : (
        <p role="status">{t`Loading...`}</p>
      )}
    </Screen>
  );
}

function Sheet({ report, entries }: { report: TeamReport; entries: LogEntry[] }) {
  const { workspace, restaurant, now, today } = useRestaurant();
  const { tonight } = useTonight();
  const items = itemsAt(workspace, restaurant.id);
  const news = newsOf(items, entries, now, today);
  // The same all day, so that the screen and the paper agree.
  const random = seededRandom(Number(today.replaceAll('-', '')));
  const questions = preShiftQuestions(useTraining(), report, random);
  const missedCount = questions.filter(({ wasMissed }) => wasMissed).length;
  const dayCount = RECENT_DAYS;

  return (
    <div className="pre-shift">
      <SheetBriefing tonight={tonight} />
      <section className="menu-section">
        <h2>
          {plural(dayCount, {
            one: 'Changes in the last # day',
            other: 'Changes in the last # days',
          })}
        </h2>
        {news.length === 0 && <p>{t`None.`}</p>}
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
        <h2>{t`Ask the team`}</h2>
        <p className="small">
          {missedCount === 0
            ? t`From the menu, as the team has no recent misses.`
            : t`Changed allergens, and what the team missed most, come first.`}
        </p>
        <ol>
          {questions.map(({ key, question }) => (
            <ToAsk key={key} question={question} />
          ))}
        </ol>
      </section>
    </div>
  );
}

function ToAsk({ question }: { question: Question }) {
  return (
    <li>
      <p className="two-lines">{promptText(question.prompt)}</p>
      <p className="two-lines">
        <strong>{answerText(question)}</strong>
      </p>
    </li>
  );
}

/** What does not fit. Each new allergen is counted before any names, which may be cut off. */
function MoreChanges({ news }: { news: News[] }) {
  const itemCount = news.length;
  const counts = ALLERGENS.flatMap((code) => {
    const allergen = allergenName(code);
    const count = news.filter(({ newAllergens }) => newAllergens?.includes(code)).length;
    return count > 0 ? t`${allergen} in ${count}` : [];
  });
  const allergenCounts = enumerated(counts);
  return (
    <p className="four-lines">
      {allergenCounts ? (
        <Trans>
          And <Plural value={itemCount} one="# more item" other="# more items" />
          <strong>, with new allergens ({allergenCounts})</strong>:
        </Trans>
      ) : (
        plural(itemCount, { one: 'And # more item:', other: 'And # more items:' })
      )}{' '}
      {news.map(({ name }) => name).join(' · ')}
    </p>
  );
}
