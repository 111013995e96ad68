// What the lab's tests share, in any browser.

/** Code that goes wrong, and what the lab must say of it. */
export const FAULTS = [
  ['export default function (bot) {\n  bot.move("^");\n  let x = ;\n}', /^Line 3 SyntaxError/],
  ['function robot(bot) {\n  bot.move("^");\n\n  nowhere();\n}', /^Line 4 ReferenceError.*nowhere/],
  ['function robot(bot) {\n  bot.move("sideways");\n}', /^Line 2 .*sideways/],
  ['\nnull.x;\nfunction robot() {}', /^Line 2 TypeError/],
];

/** In the page: opens code as a file, runs it, and returns the fault that is shown. */
export const faultShownFor = async (_, source) => {
  const byId = (id) => document.getElementById(id);
  const until = async (check) => {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  await until(() => byId('robots').value);
  const before = byId('robots').value;
  const transfer = new DataTransfer();
  transfer.items.add(new File([source], 'faulty.js'));
  byId('file').files = transfer.files;
  byId('file').dispatchEvent(new Event('change'));
  await until(() => byId('robots').value !== before);
  byId('run').click();
  await until(() => byId('fault').textContent);
  return byId('fault').textContent;
};
