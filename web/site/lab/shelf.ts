// The reader's robots, each kept in the browser under its file name.

const PREFIX = 'halftwist-lab:';
const CHOICE = 'halftwist-lab';

/** A browser may forbid storage, or have no room left. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** What the browser would not keep. */
  readonly #unkept = new Map<string, string>();

  get names(): string[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const kept = keys
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const stem = (name: string) => name.replace(/\.js$/, '');
    return [...new Set([...kept, ...this.#unkept.keys()])].sort((a, b) =>
      stem(a).localeCompare(stem(b), 'en', { numeric: true }),
    );
  }

  /** The robots that would not outlast a reload. */
  get unkept(): string[] {
    return [...this.#unkept.keys()];
  }

  /** The robot that this tab last had open, or else that any tab had. */
  get choice(): string | undefined {
    return (
      attempt(() => sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE)) ?? undefined
    );
  }

  set choice(name: string) {
    attempt(() => sessionStorage.setItem(CHOICE, name));
    attempt(() => localStorage.setItem(CHOICE, name));
  }

  read(name: string): string | undefined {
    return (
      this.#unkept.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined
    );
  }

  write(name: string, source: string): void {
    this.#unkept.set(name, source);
    attempt(() => {
      localStorage.setItem(PREFIX + name, source);
      this.#unkept.delete(name);
    });
  }

  /** Keeps a robot beside the others, and returns the name that it got. */
  add(wanted: string, source: string): string {
    const stem = wanted.replace(/\.(m?js|txt)$/i, '');
    let name = `${stem}.js`;
    for (let copy = 2; ![undefined, source].includes(this.read(name)); copy++)
      name = `${stem}-${copy}.js`;
    this.write(name, source);
    return name;
  }

  remove(name: string): void {
    this.#unkept.delete(name);
    attempt(() => localStorage.removeItem(PREFIX + name));
  }
}
