import type { Animator } from './animator.ts';
import { CONTROLS, controlsOf } from './attributes.ts';
import type { PageControls } from './controls.ts';
import type { Size } from './display.ts';
import type { FrameSettings } from './frame.ts';
import type { LiveFigure } from './live-figure.ts';
import { toolsFor } from './tools.ts';

/** Sends a figure's settings to the shell, whenever they differ from those that it has. */
export class SettingsSender {
  readonly #live: LiveFigure;
  readonly #animator: Animator;
  #sent = '';

  constructor(live: LiveFigure, animator: Animator) {
    this.#live = live;
    this.#animator = animator;
  }

  /** The shell may have lost them. */
  forget(): void {
    this.#sent = '';
  }

  send(size: Size, palette: number[], page: PageControls): FrameSettings {
    const { session, host } = this.#live;
    const controls = controlsOf(host);
    const moreOpen = page.moreOpen && controls === 'full';
    const settings = {
      ...size,
      coarsePointer: this.#animator.coarsePointer.matches,
      reducedMotion: this.#animator.reducedMotion.matches,
      palette,
      controls: CONTROLS.indexOf(controls),
      moreOpen,
      tableShown: page.tableShown,
      jobRunning: session.runner.running,
      tools: moreOpen ? toolsFor(this.#live).flatMap(({ id, label }) => [id, label]) : [],
    };
    const text = JSON.stringify(settings);
    if (text !== this.#sent) session.call((module, handle) => module.configure(handle, settings));
    this.#sent = text;
    return settings;
  }
}
