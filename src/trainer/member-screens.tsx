import { t } from '@lingui/core/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect } from 'react';
import { Route, Switch, useRoute } from 'wouter';
import { restaurantDay } from '../domain/days.ts';
import { initials, isManager } from '../domain/team/member.ts';
import type { Restaurant } from '../domain/team/workspace.ts';
import { ManageGate } from './manage-gate.tsx';
import { Opening } from './opening.tsx';
import { Frame, type Tab } from './ui/frame.tsx';
import { lazyScreen } from './ui/lazy-screen.ts';
import { NotFound } from './ui/not-found.tsx';
import { mayLeave } from './ui/leave-warning.ts';
import { unsentReadings } from './sync/readings.ts';
import { renewPush } from './sync/renew-push.ts';
import { sendReadings } from './sync/send-readings.ts';
import {
  chooseRestaurant,
  chosenRestaurant,
  RestaurantContext,
  useRestaurant,
} from './sync/restaurant.ts';
import type { WorkspaceCopy } from './sync/device-cache.ts';
import { watchAnswers } from './sync/study-log.ts';
import { useTonight } from './sync/use-tonight.ts';
import { useNow } from './ui/use-now.ts';

const FirstScreen = lazyScreen(async () => (await import('./first-screen.tsx')).FirstScreen, []);
const TonightScreen = lazyScreen(
  async () => (await import('./screens/tonight/tonight-screen.tsx')).TonightScreen,
  [],
);
const QuizScreen = lazyScreen(
  async () => (await import('./screens/tonight/quiz/quiz-screen.tsx')).QuizScreen,
  ['lesson'],
);
const LessonScreen = lazyScreen(
  async () => (await import('./screens/lesson/lesson-screen.tsx')).LessonScreen,
  ['lesson'],
);
const PracticeScreen = lazyScreen(
  async () => (await import('./screens/lesson/practice-screen.tsx')).PracticeScreen,
  ['lesson'],
);
const MenuScreen = lazyScreen(
  async () => (await import('./screens/floor/menu-screen.tsx')).MenuScreen,
  ['floor'],
);
const AllergenChangesScreen = lazyScreen(
  async () =>
    (await import('./screens/allergen-changes/allergen-changes-screen.tsx')).AllergenChangesScreen,
  ['account'],
);
const AccountScreen = lazyScreen(
  async () => (await import('./screens/account/account-screen.tsx')).AccountScreen,
  ['account'],
);

const managerTabs = (): Tab[] => [
  ['/progress', t`Progress`],
  ['/manage', t`Manage`],
];

export function MemberScreens({ copy }: { copy: WorkspaceCopy }) {
  useSignals();
  const now = useNow();
  const { member, company, restaurants } = copy.workspace;
  const restaurant = restaurants.find(({ id }) => id === chosenRestaurant.value) ?? restaurants[0];
  useEffect(() => watchAnswers(), [member.id]);
  useEffect(renewPush, [member.id]);
  // Tried again at each answer from the server, which shows that there is a connection.
  const readings = unsentReadings.value;
  useEffect(() => {
    if (readings.length > 0) void sendReadings();
  }, [readings, copy.fetchedAt]);

  // Their only restaurant was deleted.
  if (!restaurant)
    return (
      <Frame heading={<span>{company.name}</span>}>
        <AccountScreen workspace={copy.workspace} />
      </Frame>
    );

  return (
    <RestaurantContext
      value={{ ...copy, restaurant, now, today: restaurantDay(restaurant.timeZone, now) }}
    >
      <RestaurantScreens />
    </RestaurantContext>
  );
}

function RestaurantScreens() {
  const { workspace, restaurant } = useRestaurant();
  const { tonight, isUnread, hasReadEarlier, markRead } = useTonight();
  const manages = isManager(workspace.member);
  // The screen that writes the briefing shows all of it.
  const [isComposing] = useRoute('/manage/tonight');
  useEffect(() => {
    if (manages && isComposing && isUnread && !hasReadEarlier) markRead();
  });
  const lastTabs: Tab[] = manages ? managerTabs() : [['/account', t`Account`]];

  return (
    <Frame
      heading={<RestaurantPicker current={restaurant} all={workspace.restaurants} />}
      tabs={[
        ['/tonight', t`Tonight`, isUnread && !isComposing],
        ['/learn', t`Learn`],
        ['/menu', t`Menu`],
        ...lastTabs,
      ]}
      initials={manages ? initials(workspace.member) : undefined}
    >
      <Opening hasBriefing={!tonight.isEmpty} isUnread={isUnread}>
        <Switch key={restaurant.id}>
          <Route path="/tonight">
            <TonightScreen />
          </Route>
          <Route path="/tonight/questions">
            <QuizScreen />
          </Route>
          <Route path="/learn">
            <FirstScreen />
          </Route>
          <Route path="/learn/lesson">
            <LessonScreen />
          </Route>
          <Route path="/learn/practice">
            <PracticeScreen />
          </Route>
          <Route path="/menu">
            <MenuScreen />
          </Route>
          <Route path="/menu/changes">
            <AllergenChangesScreen />
          </Route>
          <Route path="/account">
            <AccountScreen workspace={workspace} />
          </Route>
          {manages && <Route path={/^\/(?:manage|progress)(?:\/|$)/} component={ManageGate} />}
          <Route component={NotFound} />
        </Switch>
      </Opening>
    </Frame>
  );
}

function RestaurantPicker({ current, all }: { current: Restaurant; all: Restaurant[] }) {
  if (all.length === 1) return <span>{current.name}</span>;
  return (
    <select
      className="input"
      aria-label={t`Restaurant`}
      value={current.id}
      onChange={(event) => {
        if (mayLeave()) chooseRestaurant(event.target.value);
      }}
    >
      {all.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
