// Which robot is in the editor. Each edit is kept at once, and no robot ever takes another's place.
import { make } from '../../js/page/dom.ts';
import { byId, onClick } from '../workbench/page.ts';
import { Editor } from './editor.ts';
import { readRobot, saveRobot } from './files.ts';
import { Shelf } from './shelf.ts';
import { STARTERS } from './starters.ts';
import { WORDS } from './words.ts';

const FIRST_NAME = 'robot.js';

export class Desk {
  readonly editor = new Editor(byId('editor'), () => this.#keepEdit());

  readonly #shelf = new Shelf();
  readonly #chooser = byId<HTMLSelectElement>('robots');
  readonly #onChange: () => void;
  /** A starter's id, or a name on the shelf. */
  #name = '';
  /** The code as this tab last read or wrote it. */
  #known = '';
  /** Code that has been saved as a file, and so is safe even if the browser keeps nothing. */
  readonly #saved = new Set<string | undefined>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#load(this.#shelf.choice);
    this.#chooser.addEventListener('change', () => this.#choose(this.#chooser.value));
    const picker = byId<HTMLInputElement>('file');
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      // Or the same file could not be opened twice.
      picker.value = '';
      if (file) void this.#open(file);
    });
    onClick('open', () => picker.click());
    onClick('save', () => this.#save());
    onClick('delete', () => this.#delete());
    addEventListener('storage', () => this.#list());
    addEventListener('beforeunload', (event) => {
      const shelf = this.#shelf;
      if (shelf.unkept.some((name) => !this.#saved.has(shelf.read(name)))) event.preventDefault();
    });
  }

  get #isStarter(): boolean {
    return STARTERS.some(({ id }) => id === this.#name);
  }

  #load(name = ''): void {
    const own = this.#shelf.read(name);
    const starter = STARTERS.find(({ id }) => id === name) ?? STARTERS[0];
    this.#name = own === undefined ? starter.id : name;
    this.#known = own ?? starter.source;
    this.editor.load(this.#known);
    this.#list();
  }

  #choose(name?: string): void {
    this.#load(name);
    this.#changed();
  }

  #keepEdit(): void {
    const source = this.editor.text;
    const name = this.#name;
    const overtaken = ![undefined, this.#known].includes(this.#shelf.read(name));
    if (this.#isStarter) this.#name = this.#shelf.add(FIRST_NAME, source);
    else if (overtaken) this.#name = this.#shelf.add(name, source);
    else this.#shelf.write(name, source);
    this.#known = source;
    if (this.#name !== name) this.#list();
    if (overtaken && this.#name !== name) this.#changed(WORDS.forked(name, this.#name));
    // A word about a fork stays while the reader goes on typing.
    else this.#changed(byId('notice').textContent.replace(WORDS.unkept, '').trim());
  }

  #changed(notice = ''): void {
    this.#shelf.choice = this.#name;
    this.#say(notice);
    this.#onChange();
  }

  #say(notice: string): void {
    const text = [notice, this.#shelf.unkept.length > 0 ? WORDS.unkept : ''].join(' ').trim();
    if (byId('notice').textContent !== text) byId('notice').textContent = text;
  }

  #list(): void {
    // The robot in the editor stays in the list, even if another tab has deleted it.
    const names = new Set([...this.#shelf.names, ...(this.#isStarter ? [] : [this.#name])]);
    const yours = [...names].map((name) => new Option(name, name));
    const starters = STARTERS.map(({ id, title }) => new Option(title, id));
    this.#chooser.replaceChildren(
      make('optgroup', { label: WORDS.starters }, ...starters),
      ...(yours.length > 0 ? [make('optgroup', { label: WORDS.yours }, ...yours)] : []),
    );
    this.#chooser.value = this.#name;
    byId('delete').hidden = this.#isStarter;
  }

  async #open(file: File): Promise<void> {
    try {
      const source = await readRobot(file);
      this.#choose(this.#shelf.add(file.name, source));
    } catch (refusal) {
      this.#say((refusal as Error).message);
    }
  }

  #save(): void {
    saveRobot(this.#isStarter ? FIRST_NAME : this.#name, this.editor.text);
    this.#saved.add(this.editor.text);
  }

  #delete(): void {
    if (!confirm(WORDS.confirmDelete(this.#name))) return;
    // What another tab has made of it since is not this tab's to delete.
    if (this.#shelf.read(this.#name) === this.#known) this.#shelf.remove(this.#name);
    this.#choose();
    this.#chooser.focus();
  }
}
