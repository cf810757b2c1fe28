import { useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ScreenHeader } from '../shell/ScreenHeader';
import { changeSettings } from '../settings/settings';
import { Button } from '../ui/Button';
import styles from './learn.module.css';
import { STEPS } from './steps';
import { StepView } from './StepView';

function leave() {
  changeSettings({ offerTutorial: false });
  navigate('/');
}

export function LearnScreen() {
  const [current, setCurrent] = useState(0);
  const step = STEPS[current];
  const header = (
    <ScreenHeader puzzle={step.puzzle}>
      <nav aria-label="Steps" className={styles.steps}>
        {STEPS.map(({ title }, n) => (
          <button
            key={title}
            type="button"
            title={title}
            aria-label={`Step ${n + 1}: ${title}`}
            aria-current={n === current ? 'step' : undefined}
            onClick={() => setCurrent(n)}
          />
        ))}
      </nav>
      <Button variant="ghost" small onClick={leave}>
        Skip
      </Button>
    </ScreenHeader>
  );
  const next =
    current + 1 < STEPS.length
      ? { label: 'Next', go: () => setCurrent(current + 1) }
      : { label: 'Choose a puzzle', go: leave };
  return <StepView key={current} step={step} header={header} next={next} />;
}
