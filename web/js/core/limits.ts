import { longestInput } from 'halftwist:registry';
import { FigureError } from './error.ts';

export { longestInput };

/** The module's own refusal, for input that is stopped before it gets there. */
export function tooLong(what: string, param?: string): FigureError {
  const limit = longestInput.toLocaleString('en');
  const message = `Found more than ${limit} bytes of ${what}, but that is the limit.`;
  return new FigureError(param ? { message, param } : { message });
}

/**
 * A value as text, unless it is too long to be worth copying into the module, whose memory never
 * shrinks. A character takes at least a byte, and the module has the last word.
 */
export function bounded(value: unknown, param?: string): string {
  const text = String(value);
  if (text.length > longestInput) throw tooLong(param ?? 'text', param);
  return text;
}
