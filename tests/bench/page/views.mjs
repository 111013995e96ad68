import { tag } from './harness.mjs';

const walk = (attributes) => tag(`figure=walk ${attributes}`);

/** A page for each view of a room, by its name. */
export const ROOM_VIEWS = {
  ...Object.fromEntries(
    [
      'view=map',
      'view=plane',
      'view=robot',
      'view=eye',
      'view=eye surface=klein',
      'view=3d',
      'view=3d surface=klein',
      'view=3d beside=eye',
    ].map((attributes) => [`walk ${attributes}`, walk(attributes)]),
  ),
  'two in 3D, side by side': `<div style="display: grid; grid-template-columns: 3fr 2fr">
    ${walk('view=3d')}${walk('view=3d surface=torus')}</div>`,
};
