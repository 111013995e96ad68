import { unmarked } from './language.ts';

export interface Fault {
  message: string;
  param?: string;
  line?: number;
  column?: number;
}

/** A failure that a reader may be told of, in their language. */
export class SaidError extends Error {
  readonly #words: string;

  constructor(words: string, options?: { cause: unknown }) {
    super(unmarked(words), options);
    this.#words = words;
  }

  /** The message, with marks round whatever had to be said in English. */
  get words(): string {
    return this.#words;
  }
}

/** Why some input was refused. The message says what was found and what was expected. */
export class FigureError extends SaidError {
  override name = 'FigureError';
  /** The parameter at fault. */
  declare readonly param?: string;
  /** The place inside its text, counted from 1. */
  declare readonly line?: number;
  declare readonly column?: number;

  constructor({ message, ...place }: Fault) {
    super(message);
    Object.assign(this, place);
  }
}

/** Reads an answer from the module, and throws it if it is a refusal. */
export function accepted<Answer>(json: string): Answer {
  const answer = JSON.parse(json);
  if (answer.error) throw new FigureError(answer.error);
  return answer;
}
