/**
 * Keeps a figure out of the page until the reader comes near. Left in, it would fetch its subject as
 * soon as any other figure had started, so as to be ready for printing.
 */
export function postpone(figure: HTMLElement): void {
  const holder = figure.parentElement as HTMLElement;
  const nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && bringBack(),
    { rootMargin: '600px' },
  );
  function bringBack(): void {
    nearness.disconnect();
    removeEventListener('beforeprint', bringBack);
    holder.append(figure);
    holder.style.minHeight = '';
  }
  holder.style.minHeight = `${figure.offsetHeight}px`;
  figure.remove();
  nearness.observe(holder);
  addEventListener('beforeprint', bringBack);
}
