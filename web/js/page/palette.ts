import { roles } from 'halftwist:registry';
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

/**
 * The roles whose colours the page has set, and the washes that follow them, each as #rrggbb. A wash
 * depends on the theme, which is the figure's own unless one is given.
 */
export function authorColours(host: Element, theme?: 'light' | 'dark'): Record<string, string> {
  const style = getComputedStyle(host);
  const isSet = (name: string) => style.getPropertyValue(`--halftwist-${name}`) !== '';
  const names = roles
    .map(({ name }) => name)
    .filter((name) => isSet(name) || isSet(name.replace('-wash', '')));
  const dark = theme ? theme === 'dark' : host.shadowRoot?.querySelector('.frame.dark');
  const probes = make('div', { class: 'probes' }, ...names.map(probeFor));
  const frame = make('div', { class: dark ? 'frame dark' : 'frame' }, probes);
  host.shadowRoot?.append(frame);
  const hex = (probe: Element) => `#${colourOf(probe).toString(16).padStart(6, '0')}`;
  const colours = [...probes.children].map((probe, index) => [names[index], hex(probe)]);
  frame.remove();
  return Object.fromEntries(colours);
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
