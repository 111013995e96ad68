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

/** The colour of each role as CSS has resolved it: from the theme, the page or forced colours. */
export class Palette {
  readonly #probes: HTMLElement[];
  #colours: number[] | undefined;

  constructor(parent: HTMLElement, onChange: () => void, signal: AbortSignal) {
    this.#probes = roles.map(({ name }) => {
      const probe = make('i');
      probe.style.setProperty('--probed', `var(--_${name})`);
      return probe;
    });
    parent.replaceChildren(...this.#probes);
    const changed = () => {
      this.forget();
      onChange();
    };
    parent.addEventListener('transitionend', changed, { signal });
  }

  get colours(): number[] {
    this.#colours ??= this.#probes.map((probe) => rgbOf(getComputedStyle(probe).backgroundColor));
    return this.#colours;
  }

  forget(): void {
    this.#colours = undefined;
  }
}
