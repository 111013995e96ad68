// The markup by which a page's sentences give cues. `data-cue` alone belongs to other libraries too.
export const BUTTONS = '[data-for][data-cue]';
export const SCENES = '[data-for][data-scene]';
