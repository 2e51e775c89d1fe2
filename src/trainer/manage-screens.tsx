import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { QueryClientProvider } from '@tanstack/react-query';
import { Redirect, Route, Switch, useRoute } from 'wouter';
import { itemsAt } from '../domain/menu/served-items.ts';
import './ui/styles/chart.css';
import { Tabs, type Tab } from './ui/frame.tsx';
import { NotFound } from './ui/not-found.tsx';
import { lastRefreshFailed } from './sync/membership.ts';
import { useRestaurant } from './sync/restaurant.ts';
import { AllergensScreen } from './screens/allergens/allergens-screen.tsx';
import { BriefingScreen } from './screens/briefing/briefing-screen.tsx';
import { ChartScreen } from './screens/chart/chart-screen.tsx';
import { ComponentScreen } from './screens/components/component-screen.tsx';
import { ComponentsScreen } from './screens/components/components-screen.tsx';
import { DietsScreen } from './screens/diets/diets-screen.tsx';
import { ImportScreen } from './screens/import/import-screen.tsx';
import { ItemScreen } from './screens/items/item-screen.tsx';
import { LineUpScreen } from './screens/line-up/line-up-screen.tsx';
import { LogScreen } from './screens/log/log-screen.tsx';
import { MenuItemsScreen } from './screens/menus/menu-items-screen.tsx';
import { MenusScreen } from './screens/menus/menus-screen.tsx';
import { PhotosScreen } from './screens/photos/photos-screen.tsx';
import { CheckScreen } from './screens/progress/check-screen.tsx';
import { PersonScreen } from './screens/progress/person-screen.tsx';
import { PreShiftScreen } from './screens/progress/pre-shift-screen.tsx';
import { ProgressScreen } from './screens/progress/progress-screen.tsx';
import { StagesScreen } from './screens/progress/stages-screen.tsx';
import { StudyTimeScreen } from './screens/progress/study-time-screen.tsx';
import { TrainingSettingsScreen } from './screens/progress/training-settings-screen.tsx';
import { queryClient } from './sync/queries.ts';
import { TeamRemindersScreen } from './screens/reminders/team-reminders-screen.tsx';
import { SettingsScreen } from './screens/settings/settings-screen.tsx';
import { InviteScreen } from './screens/team/invite-screen.tsx';
import { TeamScreen } from './screens/team/team-screen.tsx';

const manageTabs = (): Tab[] => [
  ['/manage/tonight', t`Tonight`],
  ['/manage/menus', t`Menus`],
  ['/manage/allergens', t`Allergens`],
  ['/manage/team', t`Team`],
  ['/manage/log', t`Log`],
  ['/manage/settings', t`Settings`],
];

const progressTabs = (): Tab[] => [
  ['/progress/team', t`Team`],
  ['/progress/stages', t`Stages`],
  ['/progress/pre-shift', t`Pre-shift`],
  ['/progress/time', t`Study time`],
  ['/progress/settings', t`Lessons`],
  ['/progress/reminders', t`Reminders`],
];

/** A menu is the first job, and tonight's briefing is every day's. */
function FirstTab() {
  const { workspace, restaurant } = useRestaurant();
  const hasMenu = itemsAt(workspace, restaurant.id).length > 0;
  return <Redirect to={hasMenu ? '/manage/tonight' : '/manage/menus'} replace />;
}

export function ManageScreens() {
  useSignals();
  const [isProgress] = useRoute('/progress/*?');
  return (
    <QueryClientProvider client={queryClient}>
      <Tabs
        label={isProgress ? t`Progress` : t`Manage`}
        className="wrap manage-tabs section-tabs screen-only"
        tabs={isProgress ? progressTabs() : manageTabs()}
      />
      {lastRefreshFailed.value && (
        <p role="alert" className="wrap notice error screen-only">
          <Trans>
            No connection. What you see may be out of date, and changes cannot be saved.
          </Trans>
        </p>
      )}
      <Switch>
        <Route path="/manage/tonight/line-up" component={LineUpScreen} />
        <Route path="/manage/tonight/*?" component={BriefingScreen} />
        <Route path="/manage/menus" component={MenusScreen} />
        <Route path="/manage/menus/import/*?" component={ImportScreen} />
        <Route path="/manage/menus/:menuId" component={MenuItemsScreen} />
        <Route path="/manage/menus/:menuId/items/:itemId" component={ItemScreen} />
        <Route path="/manage/menus/:menuId/photos" component={PhotosScreen} />
        <Route path="/manage/allergens" component={AllergensScreen} />
        <Route path="/manage/allergens/components" component={ComponentsScreen} />
        <Route path="/manage/allergens/components/:componentId" component={ComponentScreen} />
        <Route path="/manage/allergens/diets" component={DietsScreen} />
        <Route path="/manage/allergens/chart" component={ChartScreen} />
        <Route path="/manage/team" component={TeamScreen} />
        <Route path="/manage/team/invite" component={InviteScreen} />
        <Route path="/manage/log" component={LogScreen} />
        <Route path="/manage/settings" component={SettingsScreen} />
        <Route path="/progress/team" component={ProgressScreen} />
        <Route path="/progress/team/:memberId" component={PersonScreen} />
        <Route path="/progress/team/:memberId/check/:stage" component={CheckScreen} />
        <Route path="/progress/stages/:track" component={StagesScreen} />
        <Route path="/progress/stages">
          <Redirect to="/progress/stages/server" replace />
        </Route>
        <Route path="/progress/pre-shift" component={PreShiftScreen} />
        <Route path="/progress/time" component={StudyTimeScreen} />
        <Route path="/progress/settings" component={TrainingSettingsScreen} />
        <Route path="/progress/reminders" component={TeamRemindersScreen} />
        <Route path="/progress">
          <Redirect to="/progress/team" replace />
        </Route>
        <Route path="/manage" component={FirstTab} />
        <Route component={NotFound} />
      </Switch>
    </QueryClientProvider>
  );
}
