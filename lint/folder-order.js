// A lint rule: a folder imports only from folders that come before it here, so no two can import each other.
import { dirname, relative, resolve, sep } from 'node:path';

const MODEL = [
  'src/util',
  'src/grid',
  'src/constraints',
  'src/kinds/parts',
  'src/kinds/cages',
  'src/kinds',
  'src/formula',
  'src/puzzle',
  'src/drawings',
  'src/prose',
  'src/problem',
  'src/draft',
];

const ENGINE = [
  'src/formats/common',
  'src/formats/open-rules',
  'src/formats/drawn-grid',
  'src/formats/fpuzzles',
  'src/formats/sudokupad',
  'src/formats/sudokumaker',
  'src/formats/links',
  'src/formats/typed',
  'src/formats',
  'src/solver/network',
  'src/solver/digits',
  'src/solver/sums',
  'src/solver/cages',
  'src/solver/loops',
  'src/solver',
  'src/checking/literal',
  'src/checking/conflicts',
  'src/checking',
  'src/interpreting',
  'src/hints/knowledge',
  'src/hints/proof',
  'src/hints/sudoku',
  'src/hints/tables',
  'src/hints/prover',
  'src/hints/cases',
  'src/hints/case-wording',
  'src/hints/cages',
  'src/hints/shapes',
  'src/hints/loops',
  'src/hints/constraints',
  'src/hints/ways',
  'src/hints/tallies',
  'src/hints/chains',
  'src/hints/colours',
  'src/hints',
  'src/practice',
  'src/generate',
  'src/setting',
  'src/engine',
  'src/cli',
  'src/worker',
];

const PAGE = [
  'app/ui',
  'app/engine',
  'app/board/geometry',
  'app/board/cages',
  'app/board/picture',
  'app/board/cells',
  'app/board/layers',
  'app/board',
  'app/input',
  'app/settings',
  'app/storage',
  'app/game',
  'app/library',
  'app/course',
  'app/record',
  'app/shell',
  'app/share',
  'app/editor/edits',
  'app/editor/tools',
  'app/editor/analysis',
  'app/editor',
  'app/play/controls',
  'app/play/coach',
  'app/play/panels',
  'app/play',
  'app/learn/lessons',
  'app/learn',
  'app/open',
  'app/backup',
  'app/home',
  'app/statistics',
  'app/testing',
  'app',
];

const ORDER = ['package.json', ...MODEL, ...ENGINE, ...PAGE];

/** All that the page may import from `src`, so that nothing which searches can run on its thread. */
const openToPage = (path) => MODEL.includes(folderOf(path)) || path === 'src/worker/api';

const ROOT = resolve(import.meta.dirname, '..');

const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

/** The nearest listed folder. A path that names a folder stands for its index. */
const folderOf = (path) => (path === '.' || ORDER.includes(path) ? path : folderOf(dirname(path)));

function problemWith(file, source) {
  const importer = fromRoot(file);
  if (!source.startsWith('.'))
    return (
      importer.startsWith('src/') && /^(react|zustand)/.test(source) && 'Only the page uses this package.'
    );
  const imported = fromRoot(resolve(dirname(file), source));
  const [from, to] = [folderOf(importer), folderOf(imported)];
  if (to === '.') return `Give the folder of ${imported} a place in lint/folder-order.js.`;
  if (importer.startsWith('app/') && imported.startsWith('src/') && !openToPage(imported))
    return 'The page imports only the model and the types of the worker.';
  return ORDER.indexOf(to) > ORDER.indexOf(from) && `${from} comes before ${to} in lint/folder-order.js.`;
}

const rule = {
  create(context) {
    function check({ source }) {
      const message = typeof source?.value === 'string' && problemWith(context.filename, source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { 'folder-order': rule } };
