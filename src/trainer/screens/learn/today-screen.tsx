import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { isManager } from '../../../domain/team/member.ts';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import type { StudyLog } from '../../sync/study-log.ts';
import { Screen } from '../../ui/screen.tsx';
import { WithLearner } from '../../ui/with-learner.tsx';
import { formatDay } from '../../words/format.ts';
import { LessonPanel } from './lesson-panel.tsx';
import { MyPath } from './my-path.tsx';
import { Badges, Score } from './my-progress.tsx';
import { PracticeList } from './practice-list.tsx';
import { TeamBoard } from './team-board.tsx';

export function TodayScreen() {
  return <WithLearner>{(learner, log) => <Today learner={learner} log={log} />}</WithLearner>;
}

function Today({ learner, log }: { learner: LearnerState; log: StudyLog }) {
  const { workspace, restaurant, today } = useRestaurant();
  const { firstName } = workspace.member;
  const { unsentCount, setAsideCount, lastSyncFailed } = log;
  const hasCourse = learner.progress.facts.length > 0;

  return (
    <Screen title={t`Hello, ${firstName}`} above={<p className="eyebrow">{formatDay(today)}</p>}>
      {hasCourse ? (
        <LessonPanel learner={learner} />
      ) : (
        <div className="panel stack">
          <h2>{t`No lessons yet`}</h2>
          <p>
            {isManager(workspace.member) ? (
              <Trans>
                Lessons are made from your menu. <Link href="/manage/menus">Add it</Link>
              </Trans>
            ) : (
              <Trans>They begin as soon as your manager adds the menu.</Trans>
            )}
          </p>
        </div>
      )}
      {lastSyncFailed && unsentCount > 0 && (
        <p role="status" className="notice">
          {plural(unsentCount, {
            one: 'No connection. # answer will be sent when you have one.',
            other: 'No connection. # answers will be sent when you have one.',
          })}
        </p>
      )}
      {setAsideCount > 0 && (
        <p role="status" className="notice">
          <Trans>
            {plural(setAsideCount, { one: '# answer', other: '# answers' })} could not be counted:
            this phone’s date was far out, or you are over the limit on answers. The rest are saved.
          </Trans>
        </p>
      )}
      {hasCourse && <MyPath learner={learner} />}
      <Score {...learner} />
      {hasCourse && <PracticeList {...learner} />}
      <Badges {...learner} />
      {restaurant.showsBoard && (
        <TeamBoard restaurant={restaurant.id} sentCount={learner.answerCount - unsentCount} />
      )}
    </Screen>
  );
}
