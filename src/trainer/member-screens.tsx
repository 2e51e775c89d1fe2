import { t } from '@lingui/core/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { Redirect, Route, Switch, useRoute } from 'wouter';
import { restaurantDay } from '../domain/days.ts';
import { isManager } from '../domain/team/member.ts';
import type { Restaurant } from '../domain/team/workspace.ts';
import { ManageGate } from './manage-gate.tsx';
import { Frame, type Tab } from './ui/frame.tsx';
import { lazyScreen } from './ui/lazy-screen.ts';
import { NotFound } from './ui/not-found.tsx';
import { mayLeave } from './ui/leave-warning.ts';
import { chooseRestaurant, chosenRestaurant, RestaurantContext } from './sync/restaurant.ts';
import type { WorkspaceCopy } from './sync/device-cache.ts';
import { watchAnswers } from './sync/study-log.ts';
import { Loading } from './ui/screen.tsx';
import { useNow } from './ui/use-now.ts';

const FirstScreen = lazyScreen(async () => (await import('./first-screen.tsx')).FirstScreen);
const LessonScreen = lazyScreen(
  async () => (await import('./screens/lesson/lesson-screen.tsx')).LessonScreen,
);
const PracticeScreen = lazyScreen(
  async () => (await import('./screens/lesson/practice-screen.tsx')).PracticeScreen,
);
const MenuScreen = lazyScreen(
  async () => (await import('./screens/floor/menu-screen.tsx')).MenuScreen,
);
const AccountScreen = lazyScreen(
  async () => (await import('./screens/account/account-screen.tsx')).AccountScreen,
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
  const account = <AccountScreen workspace={copy.workspace} />;

  // Their only restaurant was deleted.
  if (!restaurant) return <Frame heading={<span>{company.name}</span>}>{account}</Frame>;

  const manages = isManager(member);
  const tabs: Tab[] = [
    ['/learn', t`Learn`],
    ['/menu', t`Menu`],
    ...(manages ? managerTabs() : []),
    ['/account', t`Account`],
  ];

  return (
    <RestaurantContext
      value={{ ...copy, restaurant, now, today: restaurantDay(restaurant.timeZone, now) }}
    >
      <Frame heading={<RestaurantPicker current={restaurant} all={restaurants} />} tabs={tabs}>
        <Opening home={manages ? '/menu' : '/learn'}>
          <Switch key={restaurant.id}>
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
            <Route path="/account">{account}</Route>
            {manages && <Route path={/^\/(?:manage|progress)(?:\/|$)/} component={ManageGate} />}
            <Route component={NotFound} />
          </Switch>
        </Opening>
      </Frame>
    </RestaurantContext>
  );
}

/**
 * Draws the screen that the trainer opens on after its frame, and in slices. Its code then arrives
 * behind this `Loading`, where Suspense would hold its own on screen for 300 ms.
 */
function Opening({ home, children }: { home: string; children: ReactNode }) {
  const isFramed = useDeferredValue(true, false);
  const [isAtEntrance] = useRoute(/^\/(sign-in|sign-up)?$/);
  if (isAtEntrance) return <Redirect to={home} replace />;
  return isFramed ? children : <Loading />;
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
