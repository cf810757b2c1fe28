import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { keepSettings } from './storage/stored-settings';

// Settings come first, so that the page never flashes the wrong theme.
void keepSettings().then(() => createRoot(document.getElementById('root')!).render(<App />));
