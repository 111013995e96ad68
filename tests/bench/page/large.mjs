// The largest models that the limits allow, each with an edit that a reader might make.

/** 256×256, with about 30% furniture, the same every time. */
function roughRoom() {
  let state = 1;
  const field = () => {
    state = (state * 48271) % 2147483647;
    return state % 10 < 3 ? '#' : '.';
  };
  const rows = Array.from({ length: 256 }, () => Array.from({ length: 256 }, field));
  rows[128].fill('.');
  rows[128][128] = '*';
  return rows.map((row) => row.join('')).join('/');
}

const room = roughRoom();
const empty = Array(256).fill('.'.repeat(256)).join('/');
const commands = 'RRRURRRD'.repeat(125_000);
const paint = 'furnish 128,3';

export const REPLAYS = {
  'drive, a million commands': [{ figure: 'drive', room: empty, commands }, paint],
  'walk, 256×256': [{ figure: 'walk', compare: '', room: empty }, paint],
  'cover, 256×256': [{ figure: 'cover', room: empty }, paint],
  'blind, 256×256, empty': [{ figure: 'blind', surface: 'klein', room: empty }, paint],
  'blind, 256×256, furnished': [{ figure: 'blind', surface: 'projective', room }, paint],
  'blind, 256×256, doubling': [{ figure: 'blind', explorer: 'doubling', room }, paint],
  'percolation, 1024×1024': [{ figure: 'percolation', size: '1024' }, 'shuffle'],
};

export const TOYS = {
  'polyforms, 7 octagons': [{ figure: 'polyforms', cell: 'octagon', size: '7' }, 'set type fixed'],
  'tiling, 35 hexominoes': [{ figure: 'tiling', board: '10x21', pieces: 'free:6' }, 'put 1 14'],
  'words, 16 letters': [{ figure: 'words', length: '16' }, 'set same invert rotate'],
};
