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

/** The roles whose colours the page has set, each as #rrggbb. */
export function authorColours(host: Element): Record<string, string> {
  const style = getComputedStyle(host);
  const isSet = (name: string) => style.getPropertyValue(`--halftwist-${name}`) !== '';
  const colours: Record<string, string> = {};
  for (const { name } of roles) {
    if (!isSet(name) && !isSet(name.replace(/-wash$/, ''))) continue;
    const probe = probeFor(name);
    host.shadowRoot?.querySelector('.frame .probes')?.append(probe);
    colours[name] = `#${colourOf(probe).toString(16).padStart(6, '0')}`;
    probe.remove();
  }
  return colours;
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
