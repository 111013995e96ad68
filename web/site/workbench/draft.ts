// All that an author has made of one figure. The tab keeps a draft for each.

export const RIGHTS = ['drive', 'orbit', 'seek', 'edit'];

export interface Caption {
  /** A step, `end`, a share or a mark's id. */
  from: string;
  text: string;
}

export interface Cue {
  orders: string;
  words: string;
  kind: 'button' | 'scene';
}

export type Width = 'phone' | 'column' | 'slide';

export interface Draft {
  /** The figure as it was last seen in Edit. */
  link: string;
  /** The parts that are ticked off, and the controls that are brought out of More. */
  off: string[];
  out: string[];
  rights: string[];
  autoplay: boolean;
  remember: boolean;
  /** Empty for whichever step Edit shows. */
  opensAt: string;
  alt: string;
  /** Empty for whichever suits the page. */
  theme: string;
  id: string;
  /** The colours that came with a link, as CSS. */
  style: string;
  captions: Caption[];
  cues: Cue[];
  width: Width;
}

export function blankDraft(): Draft {
  return {
    link: '',
    off: [],
    out: [],
    rights: RIGHTS,
    autoplay: false,
    remember: false,
    opensAt: '',
    alt: '',
    theme: '',
    id: '',
    style: '',
    captions: [],
    cues: [],
    width: 'column',
  };
}

const keyOf = (figure: string) => `halftwist-workbench:${figure}`;

/** For a browser whose storage is forbidden or full. */
const unsaved = new Map<string, Draft>();

export function savedDraft(figure: string): Draft | undefined {
  if (unsaved.has(figure)) return unsaved.get(figure);
  try {
    const json = sessionStorage.getItem(keyOf(figure));
    return json ? { ...blankDraft(), ...JSON.parse(json) } : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast a reload. */
export function saveDraft(figure: string, draft: Draft): boolean {
  try {
    sessionStorage.setItem(keyOf(figure), JSON.stringify(draft));
    unsaved.delete(figure);
    return true;
  } catch {
    unsaved.set(figure, draft);
    return false;
  }
}
