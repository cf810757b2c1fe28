import { lazy, Suspense } from 'react';
import { Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { HomeScreen } from './home/HomeScreen';
import { Recovery } from './Recovery';
import { useSettingsOpen, useAppearance } from './settings/settings';
import { SettingsDialog } from './settings/SettingsDialog';
import { Alerts } from './ui/alerts';
import { DialogIsScreen } from './ui/back';
import { Confirmation } from './ui/confirm';

const EditorScreen = lazy(async () => ({ default: (await import('./editor/EditorScreen')).EditorScreen }));
const GameRoute = lazy(async () => ({ default: (await import('./GameRoute')).GameRoute }));
const LearnScreen = lazy(async () => ({ default: (await import('./learn/LearnScreen')).LearnScreen }));
const PositionRoute = lazy(async () => ({ default: (await import('./PositionRoute')).PositionRoute }));
const SharedRoute = lazy(async () => ({ default: (await import('./open/SharedRoute')).SharedRoute }));
const StatisticsScreen = lazy(async () => ({
  default: (await import('./statistics/StatisticsScreen')).StatisticsScreen,
}));

function Screens() {
  const [path] = useLocation();
  return (
    <Recovery key={path.split('/')[1]}>
      <Suspense>
        <Switch>
          <Route path="/" component={HomeScreen} />
          <Route path="/p/:payload/at/:position">{(link) => <PositionRoute key={path} {...link} />}</Route>
          <Route path="/p/*">
            <DialogIsScreen value>
              <SharedRoute key={path} />
            </DialogIsScreen>
          </Route>
          <Route path="/play/:id">{({ id }) => <GameRoute key={id} id={id} />}</Route>
          <Route path="/edit/:id?">{({ id }) => <EditorScreen id={id} />}</Route>
          <Route path="/learn/:lesson?/:page?">
            {({ lesson, page }) => <LearnScreen lesson={lesson} page={page} />}
          </Route>
          <Route path="/statistics" component={StatisticsScreen} />
          <Redirect to="/" replace />
        </Switch>
      </Suspense>
    </Recovery>
  );
}

export function App() {
  useAppearance();
  const settingsOpen = useSettingsOpen();
  return (
    <Router hook={useHashLocation}>
      <Screens />
      {settingsOpen && <SettingsDialog />}
      <Confirmation />
      <Alerts />
    </Router>
  );
}
