import { readdirSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * Dialogs lock the page's scrolling with an inline style, Share draws its picture through a data address, and a player
 * may ask for a short link to be fetched.
 */
const POLICY = [
  "default-src 'self'",
  "connect-src 'self' https://sudokupad.app/api/puzzle/",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

const offline = VitePWA({
  injectRegister: 'script-defer',
  manifest: {
    name: 'Pigeon Cage',
    short_name: 'Pigeon Cage',
    description: 'Pigeon Cage and Cage Shapes sudoku, with hints that teach.',
    lang: 'en-GB',
    background_color: '#f7f4ee',
    theme_color: '#f7f4ee',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2,json}'],
    clientsClaim: true,
    // A new release waits until every tab has closed, so a game never loses the files that it started with.
    skipWaiting: false,
    // Routes live in the fragment, so other paths belong to the host.
    navigateFallback: null,
    // No file depends on a query, and links often gain one, such as `?ref=`.
    ignoreURLParametersMatching: [/.*/],
  },
});

const daily = new URL('public/puzzles/daily/', import.meta.url);
const dates = readdirSync(daily)
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => Object.keys(JSON.parse(readFileSync(new URL(file, daily), 'utf8')) as object))
  .sort();

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/app',
    // Nothing is inlined, since the policy allows no font or script at a data address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    // Left alone, the bundler splits what screens share into some twenty files, and a game waits for them all.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'dialogs', test: /app[/\\]ui[/\\](Dialog|Switch)\./ },
            { name: 'screens', minShareCount: 2 },
          ],
        },
      },
    },
  },
  define: { DAILY_RANGE: JSON.stringify([dates[0], dates.at(-1)]) },
  // V8 folds constants into the solver's loops, but not variables.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  plugins: [react(), contentSecurityPolicy, offline],
});
