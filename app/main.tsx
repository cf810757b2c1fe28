import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { keepSettings } from './storage/stored-settings';
import { closeLayersOnBack } from './ui/back';
import { countDoubleTapsOnce } from './ui/double-taps';

countDoubleTapsOnce();
closeLayersOnBack();

// Settings come first, so that the page does not flash the wrong theme, unless storage is slow to give them.
const patience = new Promise((resolve) => setTimeout(resolve, 1000));
void Promise.race([keepSettings(), patience]).then(() =>
  createRoot(document.getElementById('root')!).render(<App />),
);
