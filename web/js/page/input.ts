// Pointers and keys. Nothing listens outside the figure, and only input that it uses is cancelled.
import type { Frame } from './frame.ts';
import { listenToKeys } from './keys.ts';
import { listenToPointers } from './pointers.ts';
import type { View } from './view.ts';

export function listen(view: View, frame: Frame, signal: AbortSignal): void {
  listenToPointers(view, frame, signal);
  listenToKeys(view, frame, signal);
}
