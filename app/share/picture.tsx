import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { Board } from '../board/Board';

/** Pixels to a board unit, so that a 9×9 is about 1200 across. */
const SCALE = 2;
const MARGIN = 12;

/** What the page's style sheets say of a drawing. As attributes, every program that reads SVG understands them. */
const PAINT = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'paint-order',
];
const LETTERING = [
  'font-family',
  'font-size',
  'font-weight',
  'letter-spacing',
  'text-anchor',
  'dominant-baseline',
];

/** XML has no way to write these, and the serializer lets them through. */
const NOT_XML = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

const isForThePage = (attribute: string) => /^(class|style|role|tabindex|aria-|data-)/.test(attribute);

/** A copy that needs no style sheet. */
function standalone(board: SVGSVGElement): SVGSVGElement {
  const copy = board.cloneNode(true) as SVGSVGElement;
  const originals = [board, ...board.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((element, n) => {
    const style = getComputedStyle(originals[n]);
    const names = element.matches('svg, g')
      ? ['opacity']
      : [...PAINT, ...(element.matches('text, tspan') ? LETTERING : [])];
    for (const name of element.getAttributeNames().filter(isForThePage)) element.removeAttribute(name);
    for (const name of names) element.setAttribute(name, style.getPropertyValue(name));
  });
  return copy;
}

/** The colours are worked out at the root element. The theme is back before the next frame is drawn. */
function inLightTheme<T>(read: () => T): T {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const result = read();
  dataset.theme = theme;
  return result;
}

/** The puzzle's clues on white, whatever the theme. */
export function svgOf(puzzle: Puzzle): string {
  const host = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  const root = createRoot(host);
  flushSync(() => root.render(<Board puzzle={puzzle} />));
  const board = host.querySelector('svg')!;
  const box = board.viewBox.baseVal;
  const [x, y, width, height] = [
    box.x - MARGIN,
    box.y - MARGIN,
    box.width + 2 * MARGIN,
    box.height + 2 * MARGIN,
  ];
  const picture = inLightTheme(() => standalone(board));
  root.unmount();
  host.remove();
  picture.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  picture.setAttribute('width', `${width}`);
  picture.setAttribute('height', `${height}`);
  picture.insertAdjacentHTML(
    'afterbegin',
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="white"/>`,
  );
  return new XMLSerializer().serializeToString(picture).replace(NOT_XML, '');
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
