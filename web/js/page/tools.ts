// The page's own buttons, at the foot of the More panel. A new one is one entry here.
import { en } from '../core/language.ts';
import type { LiveFigure } from './live-figure.ts';

export interface Tool {
  id: string;
  label: string;
  isOffered(live: LiveFigure): boolean;
  use(live: LiveFigure, closeMore: () => void): unknown;
}

const isFullScreen = ({ host }: LiveFigure) => host.matches(':fullscreen');

const TOOLS: Tool[] = [
  {
    id: 'full-screen',
    label: en('Full screen'),
    isOffered: (live) => document.fullscreenEnabled && !isFullScreen(live),
    async use({ host, display }, closeMore) {
      await host.requestFullscreen();
      closeMore();
      display.stage.focus();
    },
  },
  {
    id: 'leave-full-screen',
    label: en('Leave full screen'),
    isOffered: isFullScreen,
    use: () => document.exitFullscreen(),
  },
];

export function toolsFor(live: LiveFigure): Tool[] {
  return TOOLS.filter((tool) => tool.isOffered(live));
}
