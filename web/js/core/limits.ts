import { longestInput } from 'halftwist:registry';
import { FigureError } from './error.ts';
import { ENGLISH } from './language.ts';

export { longestInput };

/** The module's own refusal, for input that is stopped before it gets there. */
export function tooLong(param?: string, language = ENGLISH): FigureError {
  const limit = longestInput;
  if (!param) {
    const message = language.say('Found more than {limit} bytes of text, but that is the limit.', {
      limit,
    });
    return new FigureError({ message });
  }
  const message = language.say('Found more than {limit} bytes of {param}, but that is the limit.', {
    limit,
    param,
  });
  return new FigureError({ message, param });
}

/**
 * A value as text, unless it is too long to be worth copying into the module, whose memory never
 * shrinks. A character takes at least a byte, and the module has the last word.
 */
export function bounded(value: unknown, param?: string, language = ENGLISH): string {
  const text = String(value);
  if (text.length > longestInput) throw tooLong(param, language);
  return text;
}
