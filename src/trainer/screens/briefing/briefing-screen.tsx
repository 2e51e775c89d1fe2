import { Route, Switch } from 'wouter';
import { NotFound } from '../../ui/not-found.tsx';
import css from '../../ui/styles/composer.css?inline';
import { Composer } from './composer.tsx';
import { SpecialScreen } from './special-screen.tsx';

export function BriefingScreen() {
  return (
    <>
      <style>{css}</style>
      <Switch>
        <Route path="/manage/tonight" component={Composer} />
        <Route path="/manage/tonight/specials/:itemId">
          {({ itemId }) => <SpecialScreen key={itemId} itemId={itemId} />}
        </Route>
        <Route component={NotFound} />
      </Switch>
    </>
  );
}
