import type { Animator } from './animator.ts';
import { isOn, rightsOf } from './attributes.ts';
import type { PageControls, Resettable } from './controls.ts';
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
    const { session, host, display } = this.#live;
    if (!this.#sent) display.follow(session);
    const { parts, twoRows, compact, folds } = display.layout;
    const rights = rightsOf(host);
    const moreOpen = page.moreOpen && parts.includes('more');
    const remembers = rights > 0 && isOn(host, 'remember');
    const changed = (remembers || moreOpen) && (host as HTMLElement & Resettable).changed;
    display.allow(rights > 0, remembers && changed);
    const settings = {
      ...size,
      coarsePointer: this.#animator.coarsePointer.matches,
      reducedMotion: this.#animator.reducedMotion.matches,
      palette,
      parts,
      twoRows,
      compact,
      folds,
      rights,
      changed,
      moreOpen,
      tableShown: page.tableShown,
      jobRunning: session.runner.running,
      tools: moreOpen
        ? toolsFor(this.#live).flatMap(({ id, label }) => [id, session.language.say(label)])
        : [],
    };
    const text = JSON.stringify(settings);
    if (text !== this.#sent) session.call((module, handle) => module.configure(handle, settings));
    this.#sent = text;
    return settings;
  }
}
