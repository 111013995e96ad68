// What a frame asks of GL, counted: a stand-in for a phone's GPU, for the tests and the benchmark.

/**
 * @typedef {object} Work One figure's frame.
 * @property {number} draws Draw calls.
 * @property {number} triangles Over all instances.
 * @property {number} meshBytes Of meshes and models, which GL is meant to keep.
 * @property {number} textureBytes Of glyphs and grids.
 * @property {number} streamBytes Of placements and flat triangles, which last for the one frame.
 * @property {number} faces Textures of paper that were drawn again.
 * @property {number} storage Textures and buffers of pixels that were made, or made again.
 */

/** Runs ahead of a page's scripts, and adds each frame's Work to `globalThis.glWork`. */
export const countingWork = () => {
  const none = () => ({
    draws: 0,
    triangles: 0,
    meshBytes: 0,
    textureBytes: 0,
    streamBytes: 0,
    faces: 0,
    storage: 0,
  });
  let work = none();
  Reflect.set(globalThis, 'glWork', []);

  /** @param {object} prototype @param {string} name @param {(...args: any[]) => void} note */
  const watch = (prototype, name, note) => {
    const call = Reflect.get(prototype, name);
    /** @this {unknown} @param {unknown[]} args */
    function watched(...args) {
      note(...args);
      return call.apply(this, args);
    }
    Reflect.set(prototype, name, watched);
  };
  const gl = WebGL2RenderingContext.prototype;
  watch(gl, 'drawArrays', () => work.draws++);
  watch(gl, 'drawElementsInstanced', (_mode, count, _type, _first, instances) => {
    work.draws++;
    work.triangles += (count / 3) * instances;
  });
  watch(gl, 'bufferData', (_target, _heap, usage, _first, bytes = 0) => {
    work[usage === gl.STATIC_DRAW ? 'meshBytes' : 'streamBytes'] += bytes;
  });
  watch(
    gl,
    'texImage2D',
    (_target, _level, _storage, width, height, _edge, format, _type, data) => {
      if (data) work.textureBytes += width * height * (format === gl.RGBA ? 4 : 1);
      else work.storage++;
    },
  );
  watch(gl, 'texSubImage2D', (_target, _level, _x, _y, width, height) => {
    work.textureBytes += width * height;
  });
  watch(gl, 'renderbufferStorageMultisample', () => work.storage++);
  watch(gl, 'generateMipmap', () => work.faces++);
  // A frame ends when it is copied to its figure's own canvas.
  watch(CanvasRenderingContext2D.prototype, 'drawImage', () => {
    if (work.draws > 0) Reflect.get(globalThis, 'glWork').push(work);
    work = none();
  });
};

/**
 * Plays every figure on the page from its start, and gives the Work of at least so many frames.
 * @param {import('playwright-core').Page} page @param {number} count @returns {Promise<Work[]>}
 */
export function workOfPlaying(page, count) {
  return page.evaluate(async (frames) => {
    const work = Reflect.get(globalThis, 'glWork');
    const figures = [...document.querySelectorAll('half-twist')];
    for (const figure of figures) figure.step = 0;
    work.length = 0;
    while (work.length < frames) {
      for (const figure of figures) if (!figure.playing) figure.play();
      await new Promise(requestAnimationFrame);
    }
    for (const figure of figures) figure.pause();
    return work;
  }, count);
}

/** The greatest of one count in any frame. @param {Work[]} frames @param {keyof Work} count */
export const mostOf = (frames, count) => Math.max(...frames.map((work) => work[count]));
