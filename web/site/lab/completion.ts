// Offers the members of `bot` and `bot.map`, as the page's own reference describes them.
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { completionPath } from '@codemirror/lang-javascript';

const members = [...document.querySelectorAll('#interface dt')].map((term) => {
  const [, owner, label = '', detail] = /^([\w.]+)\.(\w+)(\(.*\))?$/.exec(term.textContent) ?? [];
  return { owner, label, detail, info: term.nextElementSibling?.textContent };
});

export function completeBot(context: CompletionContext): CompletionResult | null {
  const typed = completionPath(context);
  if (!typed) return null;
  // After `const { map } = bot`, the map goes by its own name.
  const owners = [typed.path.join('.'), ['bot', ...typed.path].join('.')];
  const options = members.filter(({ owner = '' }) => owners.includes(owner));
  if (typed.path.length === 0 || options.length === 0) return null;
  return { from: context.pos - typed.name.length, options, validFor: /^\w*$/ };
}
