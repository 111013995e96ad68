// The room that our caption is given, for the styles and for the height of an iframe alike.
import catalogues from 'halftwist:catalogues';

/** From each width of figure up: the lines in English and in a translation, a line's height and the padding. */
export const CAPTIONS = [
  { from: 0, lines: 4, translated: 6, line: 20, padding: 16 },
  { from: 330, lines: 3, translated: 4, line: 20, padding: 16 },
  { from: 480, lines: 3, translated: 4, line: 22, padding: 20 },
  { from: 740, lines: 2, translated: 3, line: 22, padding: 20 },
] as const;

const [, , , widest] = CAPTIONS;
export const WIDE_CAPTION = widest.lines * widest.line + widest.padding;

/** A figure that is going to be translated has its room before the catalogue has come. */
export function captionRules(): string {
  const signs = ['[messages]', ...Object.keys(catalogues).map((code) => `:lang(${code})`)];
  const rules = CAPTIONS.map(
    ({ from, lines, translated, line, padding }) =>
      `@container (width>=${from}px){.frame{--caption-lines:${lines};--line:${line}px;--padding:${padding}px}` +
      `:host(:is(${signs})) .frame,.frame.translated{--caption-lines:${translated}}}`,
  );
  return rules.join('');
}
