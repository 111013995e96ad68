import { roles } from 'halftwist:registry';
import type { Theme } from '../core/types.ts';
import { make } from './dom.ts';

/** A computed `rgb(…)` or `color(srgb …)` as 0xRRGGBB. */
function rgbOf(colour: string): number {
  const scale = colour.startsWith('rgb') ? 1 : 255;
  const levels = colour.match(/-?[\d.]+(e[-+]?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0] = Uint8ClampedArray.from(
    levels,
    (level) => scale * Number(level),
  );
  return (red << 16) | (green << 8) | blue;
}

function probeFor(role: string): HTMLElement {
  const probe = make('i');
  probe.style.setProperty('--probed', `var(--_${role})`);
  return probe;
}

const colourOf = (probe: Element) => rgbOf(getComputedStyle(probe).backgroundColor);

export const hex = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

/** The colour that each role would have in a theme, with the page's own. */
export function coloursIn(host: Element, theme: Theme): number[] {
  const probes = roles.map(({ name }) => probeFor(name));
  const frame = make(
    'div',
    { class: `frame ${theme}` },
    make('div', { class: 'probes' }, ...probes),
  );
  host.shadowRoot?.append(frame);
  const colours = probes.map(colourOf);
  frame.remove();
  return colours;
}

/**
 * The roles whose colours the page has set, and the washes that follow them, each as #rrggbb. A wash
 * depends on the theme, which is the figure's own unless one is given. `mono` takes no colours.
 */
export function authorColours(host: Element, theme?: Theme): Record<string, string> {
  const own = host.shadowRoot?.querySelector('.frame')?.classList;
  theme ??= (['dark', 'mono'] as const).find((name) => own?.contains(name)) ?? 'light';
  if (theme === 'mono') return {};
  const style = getComputedStyle(host);
  const isSet = (name: string) => style.getPropertyValue(`--halftwist-${name}`) !== '';
  const colours = coloursIn(host, theme);
  return Object.fromEntries(
    roles
      .map(({ name }, index) => [name, hex(colours[index] as number)] as const)
      .filter(([name]) => isSet(name) || isSet(name.replace('-wash', ''))),
  );
}

/** The colour of each role as CSS has resolved it: from the theme, the page or forced colours. */
export class Palette {
  readonly #probes: HTMLElement[];
  #colours: number[] | undefined;

  constructor(parent: HTMLElement, onChange: () => void, signal: AbortSignal) {
    this.#probes = roles.map(({ name }) => probeFor(name));
    parent.replaceChildren(...this.#probes);
    const changed = () => {
      this.forget();
      onChange();
    };
    parent.addEventListener('transitionend', changed, { signal });
  }

  get colours(): number[] {
    this.#colours ??= this.#probes.map(colourOf);
    return this.#colours;
  }

  forget(): void {
    this.#colours = undefined;
  }
}
