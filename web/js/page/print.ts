// A figure on paper is SVG. A page is laid out for paper only after `beforeprint`, so at first a figure
// cannot know how wide it will be. It offers a wide picture and a narrow one, and print.css shows the
// one that suits. Where the browser then tells of the new layout, that one is drawn again to fit.
import { roles } from 'halftwist:registry';
import type { Theme } from '../core/types.ts';
import { fixTheme } from '../share/colours.ts';
import { make } from './dom.ts';
import type { LiveFigure } from './live-figure.ts';
import { authorColours, coloursIn, hex } from './palette.ts';
import css from './print.css';
import type { ShadowTree } from './shadow-tree.ts';

/** A4 and Letter are about 720 px between their margins. */
const WIDTHS = { wide: 720, narrow: 440 };
const LEAST_SIDE = 100;

let sheet: CSSStyleSheet | undefined;
/** Where a printing was never said to be over, its pictures are still in the tree. */
const printings = new WeakMap<ShadowTree, AbortController>();

function adoptStyles({ shadowRoot }: HTMLElement): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  if (shadowRoot && !shadowRoot.adoptedStyleSheets.includes(sheet))
    shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
}

/** Paper is white, so a figure that is dark only because its page is prints light. */
function themeOnPaper(host: HTMLElement, { theme }: ShadowTree): Theme {
  const chosen = /dark/i.test(host.getAttribute('theme') ?? '') || fixTheme(authorColours(host));
  return theme === 'dark' && !chosen ? 'light' : theme;
}

/** They last until the printing is over. */
export function addPrints({ host, session, typeface }: LiveFigure, tree: ShadowTree): void {
  printings.get(tree)?.abort();
  const printing = new AbortController();
  const { signal } = printing;
  printings.set(tree, printing);
  const { box } = tree;
  const palette = coloursIn(host, themeOnPaper(host, tree));

  const draw = (print: HTMLElement, width: number, height: number) => {
    const moment = { step: session.step, progress: 1 };
    // The core's writer escapes all text.
    print.innerHTML = typeface.around(session.engine, () =>
      session.call((module, handle) =>
        module.still(handle, width, height, 1, palette, moment, true),
      ),
    );
  };
  const prints = Object.entries(WIDTHS).map(([name, width]) => {
    const print = make('div', { class: `print ${name}` });
    const height = session.call((module, handle) => module.svgHeight(handle, width));
    print.style.setProperty('--tall', `${height}px`);
    draw(print, width, height);
    return print;
  });
  const fit = () => {
    for (const print of prints) {
      const { clientWidth: width, clientHeight: height } = print;
      if (Math.min(width, height) >= LEAST_SIDE && !session.closed) draw(print, width, height);
    }
  };

  adoptStyles(host);
  for (const [index, { name }] of roles.entries())
    box.style.setProperty(`--printed-${name}`, hex(palette[index] as number));
  box.prepend(...prints);
  box.classList.add('printing');
  matchMedia('print').addEventListener('change', fit, { signal });
  addEventListener('afterprint', () => printing.abort(), { signal });
  signal.addEventListener('abort', () => {
    for (const print of prints) print.remove();
    for (const { name } of roles) box.style.removeProperty(`--printed-${name}`);
    box.classList.remove('printing');
  });
}
