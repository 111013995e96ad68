// The page's own buttons, at the foot of the More panel. A new one is one entry here.
import type { View } from './view.ts';

export interface Tool {
  label: string;
  use(view: View): unknown;
}

export function toolsFor(view: View): Tool[] {
  const tools: Tool[] = [];
  if (view.fullScreen)
    tools.push({ label: 'Leave full screen', use: () => document.exitFullscreen() });
  else if (document.fullscreenEnabled) tools.push({ label: 'Full screen', use: enterFullScreen });
  return tools;
}

async function enterFullScreen(view: View): Promise<void> {
  await view.host.requestFullscreen();
  view.reader.command('@more');
  view.display.stage.focus();
}
