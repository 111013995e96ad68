// A flat floor, with no map but its own: depth first, and no way back once the last field is known.
const STEPS = [
  { command: '^', back: 'v', rows: -1, cols: 0 },
  { command: '>', back: '<', rows: 0, cols: 1 },
  { command: 'v', back: '^', rows: 1, cols: 0 },
  { command: '<', back: '>', rows: 0, cols: -1 },
];

export default function robot(bot) {
  const tried = new Set(['0,0']);
  // The way back is only owed, and is driven when there is somewhere new to try.
  let owed = [];

  function searchFrom(row, col) {
    for (const { command, back, rows, cols } of STEPS) {
      const key = `${row + rows},${col + cols}`;
      if (tried.has(key)) continue;
      tried.add(key);
      for (const step of owed) bot.move(step);
      owed = [];
      if (!bot.move(command)) continue;
      searchFrom(row + rows, col + cols);
      owed.push(back);
    }
  }
  searchFrom(0, 0);
}
