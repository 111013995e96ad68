// A dialog in which a pattern is walked in, or learnt by the robot. Its figure is made only when
// it opens, so that a reader who never visits never downloads the floor's module.
import type { HalfTwistElement } from '../../js/halftwist.ts';

type Params = HalfTwistElement['params'];

const FIGURES = {
  eye: ({ commands }: Params) => ({ figure: 'drive', view: 'eye', commands, step: 'end' }),
  plane: ({ commands }: Params) => ({ figure: 'drive', view: 'plane', commands, step: 'end' }),
  blind: () => ({ figure: 'blind', step: '0', autoplay: '' }),
};

export type Way = keyof typeof FIGURES;

const dialog = document.querySelector('.visit') as HTMLDialogElement;
const holder = dialog.querySelector('.visited') as HTMLElement;
const buttons = [...dialog.querySelectorAll<HTMLButtonElement>('.ways-in button')];

async function enter(params: Params, way: Way): Promise<void> {
  const figure = document.createElement('half-twist') as HalfTwistElement;
  const attributes = { surface: params.surface, room: params.room, ...FIGURES[way](params) };
  for (const [name, value = ''] of Object.entries(attributes)) figure.setAttribute(name, value);
  for (const button of buttons) button.ariaPressed = String(button.value === way);
  holder.replaceChildren(figure);
  await figure.ready;
  figure.focus();
}

/** `params` are those of an atlas figure. */
export function visit(name: string, params: Params, way: Way): void {
  (dialog.querySelector('h2 span') as HTMLElement).textContent = name;
  for (const button of buttons) button.onclick = () => enter(params, button.value as Way);
  dialog.onclose = () => holder.replaceChildren();
  dialog.showModal();
  void enter(params, way);
}
